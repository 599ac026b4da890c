// Finds the mentions, pictures and emphasis in prose, by the rules that the printed page follows.
import type { Text } from "@codemirror/state";
import { type Line, linesOf } from "./lines";

export const BOLD = 1;
export const ITALIC = 2;

export interface Token {
  kind: "escape" | "mention" | "picture";
  from: number;
  to: number;
  /** What is between a mention's brackets, or a picture's path. */
  target: string;
  caption: string;
}

export interface Scan {
  text: string;
  lines: Line[];
  tokens: Token[];
  /** The text, with a letter in place of whatever cannot be a sign of emphasis. */
  masked: string;
  /** For each position: BOLD, ITALIC, both or neither. */
  styles: Uint8Array;
  /** For each position: whether it is a `*` or `_` that opens or closes emphasis. */
  marks: ("open" | "close" | undefined)[];
}

/** In a Windows path or a web address, no backslash is an escape. */
export const PATH = /(?:(?<![A-Za-z])[A-Za-z]:\\|\\\\)[^\s|[\]]*|https?:\/\/[^\s|[\]]*/g;
export const PUNCTUATION = /[\p{P}\p{S}]/u;
const TOKEN =
  /\\[!-/:-@[\]-`{-~]|\[\[([^[\]]{1,200})\]\]|!\[((?:\\.|[^[\]\\]|\[\[[^[\]]+\]\])*)\]\(((?:[^()\n]|\([^()\n]*\))+)\)/g;

const mask = (text: string) => "\ufdd0".repeat(text.length);
const scans = new WeakMap<Text, Scan>();

export function scanOf(doc: Text): Scan {
  const found = scans.get(doc) ?? scan(doc.toString());
  scans.set(doc, found);
  return found;
}

export function scan(text: string): Scan {
  const lines = linesOf(text);
  const tokens: Token[] = [];
  const masked = text
    .replace(PATH, (path) => path.replace(/\\[*_]?|(?<=[/.])[*_]+/g, mask))
    .replace(TOKEN, (whole, mention, caption = "", path, from) => {
      const kind = mention ? "mention" : path ? "picture" : "escape";
      tokens.push({ kind, from, to: from + whole.length, target: mention ?? path ?? "", caption });
      return mask(whole);
    })
    .replace(/\S+/g, maskLoneStars);
  const found = { text, lines, tokens, masked, styles: new Uint8Array(text.length), marks: [] };
  let runs: Run[] = [];
  for (const line of lines) {
    if (line.kind !== "text") runs = [];
    for (const run of masked.slice(line.words, line.to).matchAll(/\*+|_+/g)) {
      pair(runAt(masked, line.words + run.index, run[0].length), runs, found);
    }
  }
  return found;
}

/** `7*7` is a sum and `f*ck` a word, but `un*like*ly` is emphasis. */
function maskLoneStars(word: string): string {
  const isAlone = word.match(/\*+/g)?.length === 1;
  return word.replace(isAlone ? /(?<=[a-z\d])\*+(?=[a-z\d])/gi : /(?<=\d)\*+(?=\d)/g, mask);
}

/** A run of `*` or `_`. `from` and `to` close in as its signs are paired. */
interface Run {
  sign: string;
  from: number;
  to: number;
  length: number;
  opens: boolean;
  closes: boolean;
}

function runAt(text: string, from: number, length: number): Run {
  const [before = " ", sign = "", after = " "] = [text[from - 1], text[from], text[from + length]];
  const isEdge = (letter: string) => /\s/.test(letter) || PUNCTUATION.test(letter);
  const leans = (on: string, off: string) => /\S/.test(on) && (!isEdge(on) || isEdge(off));
  const opens = leans(after, before) && (sign === "*" || isEdge(before));
  const closes = leans(before, after) && (sign === "*" || isEdge(after));
  return { sign, from, to: from + length, length, opens, closes };
}

/** Closes what this run can, as CommonMark does, and leaves the rest of it open. */
function pair(run: Run, open: Run[], { styles, marks }: Scan): void {
  const fits = (opener: Run) =>
    opener.sign === run.sign &&
    !((opener.closes || run.opens) && (opener.length + run.length) % 3 === 0 && run.length % 3);
  while (run.closes && run.from < run.to) {
    const index = open.findLastIndex(fits);
    const opener = open[index];
    if (!opener) break;
    const width = Math.min(2, opener.to - opener.from, run.to - run.from);
    for (let at = opener.to; at < run.from; at++) {
      styles[at] = (styles[at] ?? 0) | (width === 2 ? BOLD : ITALIC);
    }
    for (let n = 0; n < width; n++) {
      marks[--opener.to] = "open";
      marks[run.from++] = "close";
    }
    open.length = opener.from < opener.to ? index + 1 : index;
  }
  if (run.opens && run.from < run.to) open.push(run);
}
