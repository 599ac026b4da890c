// Brings a change that was made elsewhere into an editor, without moving its cursor.
import { Fragment, type Node } from "prosemirror-model";
import type { EditorState, Transaction } from "prosemirror-state";
import { isBlank } from "./documents";

export const FROM_OUTSIDE = "from outside";

/** Replaces only the stretches that differ, so that undo still works on the others. */
export function outsideChange(state: EditorState, next: Node): Transaction {
  const tr = state.tr.setMeta(FROM_OUTSIDE, true).setMeta("addToHistory", false);
  const replace = (at: number, old: Fragment, fresh: Fragment) => {
    const start = old.findDiffStart(fresh);
    const end = old.findDiffEnd(fresh);
    if (start === null || !end) return;
    const overlap = Math.max(0, start - Math.min(end.a, end.b));
    const slice = next.copy(fresh).slice(start, end.b + overlap);
    tr.replace(at + start, at + end.a + overlap, slice);
  };
  if (next.inlineContent) {
    replace(0, state.doc.content, next.content);
    return tr;
  }
  const [olds, news] = [state.doc.children, next.children];
  const keys = news.map(asSaved);
  let [at, taken] = [0, 0];
  let gone: Node[] = [];
  const replaceUpTo = (end: number) => {
    const fresh = news.slice(taken, end);
    // A paragraph that has just been started is not saved, and must not go from under the cursor.
    const last = gone.at(-1);
    const isStarted = last && isBlank(last) && last === state.selection.$head.parent;
    if (isStarted && !fresh.some(isBlank)) fresh.push(last);
    replace(at, Fragment.from(gone), Fragment.from(fresh));
    at += Fragment.from(fresh).size;
  };
  for (const block of olds) {
    const match = isBlank(block) ? -1 : keys.indexOf(asSaved(block), taken);
    if (match < 0) gone.push(block);
    else {
      replaceUpTo(match);
      [at, taken, gone] = [at + block.nodeSize, match + 1, []];
    }
  }
  replaceUpTo(news.length);
  const [shown, wanted] = [tr.doc.children, news].map((blocks) =>
    blocks.flatMap((block) => (isBlank(block) ? [] : asSaved(block))).join(),
  );
  // Fitting a slice into a list or a table can leave another shape than was meant.
  return shown === wanted ? tr : tr.replaceWith(0, tr.doc.content.size, next.content);
}

/** Equal for blocks that differ only by a space at the end, which is typed but not saved. */
const asSaved = (block: Node) => JSON.stringify(block.toJSON()).replace(/ +("\}(?:\]\})+)$/, "$1");
