// Prose as letters that each have a style, as a word processor sees it, and back as Markdown.
import { BOLD, ITALIC, PUNCTUATION, type Scan, scan } from "./scan";

export interface Letter {
  sign: string;
  style: number;
}

export function styled(text: string, style: number): Letter[] {
  return text.split("").map((sign) => ({ sign, style }));
}

export function lettersOf(found: Scan, from = 0, to = found.text.length): Letter[] {
  return found.text
    .slice(from, to)
    .split("")
    .map((sign, n) => ({ sign, style: found.styles[from + n] ?? 0 }))
    .filter((_, n) => !found.marks[from + n]);
}

/** Whether this Markdown comes to these letters. Nobody can see the style of a space. */
export function readsAs(markdown: string, letters: Letter[]): boolean {
  const read = lettersOf(scan(markdown));
  const isSame = ({ sign, style }: Letter, n: number) =>
    sign === read[n]?.sign && (style === read[n].style || /\s/.test(sign));
  return read.length === letters.length && letters.every(isSame);
}

/** `places` has the position in `text` before each letter, and after the last. */
export function markdownOf(letters: Letter[]): { text: string; places: number[] } {
  const plain = scan(letters.map(({ sign }) => sign).join(""));
  const possible = inWholeWords(possibleStyles(letters, plain), plain);
  const joined = marked(acrossSpaces(possible));
  // Emphasis that starts inside a word cannot run on past the end of it.
  return readsAs(joined.text, possible) ? joined : marked(possible);
}

/** No style on spaces or the signs of a block, or on punctuation where a mark would not count. */
function possibleStyles(letters: Letter[], { lines, masked }: Scan): Letter[] {
  const styles = letters.map(({ style }, at) => (/[\s|]/.test(masked[at] ?? "") ? 0 : style));
  for (const { from, words } of lines) styles.fill(0, from, words);
  const settle = (at: number, beside: number) => {
    if (PUNCTUATION.test(masked[at] ?? "") && /[\p{L}\p{N}\ufdd0]/u.test(masked[beside] ?? "")) {
      styles[at] = (styles[at] ?? 0) & (styles[beside] ?? 0);
    }
  };
  for (let at = 0; at < styles.length; at++) {
    settle(at, at - 1);
    settle(at, at + 1);
  }
  return letters.map(({ sign }, at) => ({ sign, style: styles[at] ?? 0 }));
}

/** A word whose mixture of styles cannot be written takes one, so that no mark is printed. */
function inWholeWords(letters: Letter[], { masked }: Scan): Letter[] {
  for (const { 0: found, index } of masked.matchAll(/[^\s|]+/g)) {
    const word = letters.slice(index, index + found.length);
    const style = Math.max(...new Set(word.map((letter) => letter.style)));
    if (word.every((letter) => letter.style === style) || readsAs(marked(word).text, word))
      continue;
    for (const letter of word) letter.style = style;
  }
  return letters;
}

function acrossSpaces(letters: Letter[]): Letter[] {
  const spread = [...letters];
  const text = letters.map(({ sign }) => sign).join("");
  for (const { 0: gap, index } of text.matchAll(/[^\S\n]+/g)) {
    const style = (letters[index - 1]?.style ?? 0) & (letters[index + gap.length]?.style ?? 0);
    spread.splice(index, gap.length, ...styled(gap, style));
  }
  return spread;
}

function marked(letters: Letter[]): { text: string; places: number[] } {
  const markOf = (style?: number) => (style === BOLD ? "**" : "*");
  const places: number[] = [];
  const open: number[] = [];
  let text = "";
  for (const [at, { sign, style }] of [...letters, { sign: "", style: 0 }].entries()) {
    while (open.some((each) => !(style & each))) text += markOf(open.pop());
    places.push(text.length);
    const opening = [BOLD, ITALIC].filter((each) => style & each && !open.includes(each));
    // Of two that open together, the one that lasts longer goes outside.
    const next = opening[1] && letters.slice(at).find((later) => later.style !== style);
    if (next && next.style === ITALIC) opening.reverse();
    open.push(...opening);
    text += opening.map(markOf).join("") + sign;
  }
  return { text, places };
}
