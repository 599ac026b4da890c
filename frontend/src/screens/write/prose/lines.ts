// What each line of Markdown is: part of a paragraph, a heading, an item of a list and so on.

export type LineKind =
  "blank" | "text" | "heading" | "bullet" | "number" | "quote" | "divider" | "table";

export interface Line {
  kind: LineKind;
  from: number;
  /** Where the words start, after the indentation and any sign such as `- `. */
  words: number;
  to: number;
  /** It carries on the line before, so that the newline between them is printed as a space. */
  isWrapped: boolean;
}

const STARTS: [LineKind, RegExp][] = [
  ["blank", /^\s*$/],
  ["divider", /^ *([-*_])( *\1){2,} *$/],
  ["heading", /^ *#{1,6} (?!of )/],
  ["bullet", /^\s*([-*•]|\+(?! +\d)) /],
  ["number", /^\s*\d{1,3}[.)] /],
  ["quote", /^ *> ?/],
  ["table", /^ *(?=\|)/],
  ["text", /^\s*/],
];

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let from = 0;
  let opening: LineKind = "blank"; // of the paragraph or item that the last line was in
  let isBroken = false;
  for (const line of text.split("\n")) {
    let [kind, start] = STARTS.find(([, start]) => start.test(line)) as [LineKind, RegExp];
    // Only a list that starts at 1 may interrupt a paragraph.
    if (kind === "number" && opening === "text" && !/^\s*1\D/.test(line)) {
      [kind, start] = ["text", /^\s*/];
    }
    const carriesOn: boolean = kind === "text" && ["text", "bullet", "number"].includes(opening);
    const words = from + (start.exec(line)?.[0].length ?? 0);
    lines.push({ kind, from, words, to: from + line.length, isWrapped: carriesOn && !isBroken });
    opening = carriesOn ? opening : kind;
    isBroken = /( {2}|\\)$/.test(line);
    from += line.length + 1;
  }
  return lines;
}

export function lineAt(lines: Line[], position: number): Line {
  return lines.findLast((line) => line.from <= position) as Line;
}

/** The line that opens the paragraph or item at this position. */
export function openingAt(lines: Line[], position: number): Line {
  return lines.findLast((line) => line.from <= position && !line.isWrapped) as Line;
}
