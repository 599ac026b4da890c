// Bold and italic as a word processor has them. Their marks are hidden, so each edit is made to the
// letters, and the marks are put back wherever they then belong.
import {
  EditorState,
  StateEffect,
  StateField,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { type Command, EditorView } from "@codemirror/view";
import { type Letter, lettersOf, markdownOf, readsAs, styled } from "./letters";
import { lineAt } from "./lines";
import { scan, scanOf } from "./scan";

const setNextStyle = StateEffect.define<number>();

/** The style of what is typed next, until the cursor moves. */
const nextStyle = StateField.define<number | null>({
  create: () => null,
  update: (style, change) =>
    change.effects.find((effect) => effect.is(setNextStyle))?.value ??
    (change.docChanged || !change.newSelection.eq(change.startState.selection) ? null : style),
});

/** The style that all of the selection has, or that typing would have. */
export function currentStyle(state: EditorState): number {
  const { from, to, empty } = state.selection.main;
  const found = scanOf(state.doc);
  if (empty) {
    const before = lettersOf(found, Math.min(from, lineAt(found.lines, from).words), from);
    return state.field(nextStyle) ?? before.at(-1)?.style ?? 0;
  }
  const isWord = ({ sign }: Letter) => /[\p{L}\p{N}]/u.test(sign);
  const styles = lettersOf(found, from, to).filter(isWord);
  return styles.reduce((all, { style }) => all & style, styles[0]?.style ?? 0);
}

export function toggleStyle(toggled: number): Command {
  return (view) => {
    const { state } = view;
    const { from, to, empty } = state.selection.main;
    const wanted = ~currentStyle(state) & toggled;
    if (empty) {
      view.dispatch({ effects: setNextStyle.of(currentStyle(state) ^ toggled) });
      return true;
    }
    const letters = lettersOf(scanOf(state.doc), from, to);
    for (const letter of letters) letter.style = (letter.style & ~toggled) | wanted;
    const { changes, start, end } = replacement(state, from, to, letters);
    view.dispatch({ changes, selection: { anchor: start, head: end } });
    return true;
  };
}

/** Rewrites the marks of the paragraphs round `from` and `to`, with `letters` between the two. */
function replacement(state: EditorState, from: number, to: number, letters: Letter[]) {
  const found = scanOf(state.doc);
  const blanks = found.lines.filter((line) => line.kind === "blank");
  const first = blanks.findLast((line) => line.to < from)?.to ?? 0;
  const last = blanks.find((line) => line.from > to)?.from ?? found.text.length;
  const before = lettersOf(found, first, from);
  const all = [...before, ...letters, ...lettersOf(found, to, last)];
  const { text, places } = markdownOf(all);
  const plainly = (typed: string) =>
    found.text.slice(first, from) + typed + found.text.slice(to, last);
  return {
    changes: difference(found.text.slice(first, last), text, first),
    start: first + (places[before.length] ?? 0),
    end: first + (places[before.length + letters.length] ?? 0),
    isSameAsTyping: (typed: string) => plainly(typed) === text || readsAs(plainly(typed), all),
  };
}

/** One change, as small as can be, that makes `old` into `text`. */
export function difference(old: string, text: string, offset = 0) {
  const most = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === text[start]) start++;
  while (end < most - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  const insert = text.slice(start, text.length - end);
  return { from: offset + start, to: offset + old.length - end, insert };
}

function keepMarksPaired(change: Transaction): TransactionSpec | readonly TransactionSpec[] {
  const edits: [number, number, string][] = [];
  change.changes.iterChanges((from, to, _, __, text) => edits.push([from, to, text.toString()]));
  const isEdit = change.isUserEvent("input") || change.isUserEvent("delete");
  if (!isEdit || !edits[0] || edits[1] || change.isUserEvent("input.type.compose")) return change;

  const [from, to, typed] = edits[0];
  const state = change.startState;
  // Marks may be typed by hand too. What follows a closing one is plain.
  if (/^[*_]$/.test(typed)) {
    return [change, { effects: setNextStyle.of(scanOf(state.doc).styles[to] ?? 0) }];
  }
  const isTyped = change.isUserEvent("input.type") || change.isUserEvent("input.complete");
  const style = currentStyle(state);
  const effects = isTyped ? [setNextStyle.of(style)] : [];
  const letters = isTyped ? styled(typed, style) : lettersOf(scan(typed));
  const { changes, end, isSameAsTyping } = replacement(state, from, to, letters);
  if (isSameAsTyping(typed)) return [change, { effects }];
  const userEvent = change.annotation(Transaction.userEvent);
  return { changes, selection: { anchor: end }, effects, userEvent, scrollIntoView: true };
}

let composed = { from: 0, style: 0 };

/** Nothing may be rewritten while an accent is being composed, so its style is given afterwards. */
const styleComposed = EditorView.domEventObservers({
  compositionstart: (_, { state }) => {
    composed = { from: state.selection.main.from, style: currentStyle(state) };
  },
  compositionend: (_, view) => {
    const { from, style } = composed;
    setTimeout(() => {
      const { state } = view;
      const to = state.selection.main.head;
      if (!style || view.composing || to <= from) return;
      const letters = lettersOf(scanOf(state.doc), from, to).map(({ sign }) => ({ sign, style }));
      const { changes, end } = replacement(state, from, to, letters);
      view.dispatch({ changes, selection: { anchor: end }, effects: setNextStyle.of(style) });
    });
  },
});

export const emphasis = [
  nextStyle,
  styleComposed,
  EditorState.transactionFilter.of(keepMarksPaired),
];
