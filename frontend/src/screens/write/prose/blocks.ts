// Paragraphs, headings, lists and quotes: their buttons, and what Enter and Backspace do in them.
import { EditorState, type Transaction } from "@codemirror/state";
import type { Command, EditorView } from "@codemirror/view";
import { type Line, type LineKind, lineAt, openingAt } from "./lines";
import { scanOf } from "./scan";

const SIGNS = { heading: "# ", bullet: "- ", number: "1. ", quote: "> " };
export type BlockKind = keyof typeof SIGNS;

export function currentBlock(state: EditorState): LineKind {
  return openingAt(scanOf(state.doc).lines, state.selection.main.from).kind;
}

export function toggleBlock(kind: BlockKind): Command {
  return (view) => {
    const { state } = view;
    const { from, to } = state.selection.main;
    const { lines } = scanOf(state.doc);
    const first = openingAt(lines, from);
    const next = lines.find((line) => line.from > to && !line.isWrapped);
    const chosen = lines.slice(lines.indexOf(first), next && lines.indexOf(next));
    let count = 0;
    const changes = state.changes(
      chosen.flatMap((line) => {
        if (line.kind === "blank" && chosen.length > 1) return [];
        if (line.isWrapped) return { from: line.from - 1, to: line.words, insert: " " };
        if (first.kind === kind) return asParagraph(lines, line, line === chosen.at(-1));
        const insert = kind === "number" ? `${++count}. ` : SIGNS[kind];
        return { from: line.from, to: line.words, insert };
      }),
    );
    view.dispatch({ changes, selection: state.selection.map(changes, 1) });
    return true;
  };
}

/** Takes a line's sign away, and parts it from its neighbours so that it does not join them. */
function asParagraph(lines: Line[], line: Line, isLast = true) {
  const gap = (step: number) =>
    (lines[lines.indexOf(line) + step]?.kind ?? "blank") === "blank" ? "" : "\n";
  const after = lines[lines.indexOf(line) + 1];
  return [
    { from: line.from, to: line.words, insert: gap(-1) },
    ...(isLast && after && !after.isWrapped ? [{ from: after.from, insert: gap(1) }] : []),
  ];
}

export function insert(view: EditorView, text: string, userEvent = "input"): true {
  view.dispatch(view.state.replaceSelection(text), { userEvent, scrollIntoView: true });
  return true;
}

/** Inserts Markdown, in paragraphs of its own where it has blocks that need a line's start. */
export function insertApart(view: EditorView, text: string, before = true, after = true): void {
  const { from, to } = view.state.selection.main;
  const { lines } = scanOf(view.state.doc);
  const start = before && from > lineAt(lines, from).from ? "\n\n" : "";
  const end = after && to < lineAt(lines, to).to ? "\n\n" : "";
  insert(view, start + text + end, "input.paste");
}

export const newParagraph: Command = (view) => {
  const { text, lines } = scanOf(view.state.doc);
  const { kind, from, words, to } = openingAt(lines, view.state.selection.main.from);
  if (kind === "table" && view.state.selection.main.from < text.length) return insert(view, "\n");
  if (kind === "heading" || !(kind in SIGNS)) return insert(view, "\n\n");
  if (words === to) return removeSign(view);
  return insert(view, `\n${text.slice(from, words).replace(/\d+/, (n) => `${Number(n) + 1}`)}`);
};

export const newLine: Command = (view) =>
  insert(view, currentBlock(view.state) === "quote" ? "\n> " : "  \n");

/** Backspace at the start of a heading, item or quote makes it a plain paragraph. */
export const removeSign: Command = (view) => {
  const { lines } = scanOf(view.state.doc);
  const { head, empty } = view.state.selection.main;
  const line = lineAt(lines, head);
  if (!empty || head !== line.words || !(line.kind in SIGNS)) return false;
  const changes = view.state.changes(asParagraph(lines, line));
  view.dispatch({ changes, selection: view.state.selection.map(changes, 1) });
  return true;
};

/** The cursor never rests before a hidden sign, where typing would bring the sign out as text. */
export const cursorAfterSigns = EditorState.transactionFilter.of((change: Transaction) => {
  const { head, empty } = change.newSelection.main;
  if (!change.selection || !empty) return change;
  const { lines } = scanOf(change.newDoc);
  const line = lineAt(lines, head);
  if (!(line.kind in SIGNS) || head >= line.words) return change;
  const isLeaving = !change.docChanged && change.startState.selection.main.head === line.words;
  const above = lines.findLast(({ to, kind }) => to < line.from && kind !== "blank");
  const anchor = isLeaving && above ? above.to : line.words;
  return [change, { selection: { anchor }, sequential: true }];
});
