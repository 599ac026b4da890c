// Letters that Unicode does not take apart into a plain letter and an accent.
const PLAIN: Record<string, string> = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i",
};

/** Words with no case, accents or apostrophes. */
export function searchWords(text: string): string[] {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’‘ʼ`]/gu, "");
  const plain = [...bare].map((letter) => PLAIN[letter] ?? letter).join("");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** 0 unless every word is found. Whole words beat their starts, and starts beat middles. */
export function matchScore(query: string, name: string, more = ""): number {
  const [inName, inMore] = [searchWords(name), searchWords(more)];
  const scores = searchWords(query).map((word) =>
    Math.max(wordScore(word, inName) * 1.2, wordScore(word, inMore)),
  );
  return scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score, 1);
}

function wordScore(word: string, among: string[]): number {
  if (among.includes(word)) return 4;
  if (/^\d+$/.test(word)) return 0; // 3 is not the start of 30
  if (among.some((each) => each.startsWith(word))) return 2;
  return among.some((each) => each.includes(word)) ? 1 : 0;
}
