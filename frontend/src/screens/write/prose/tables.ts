// Tables, whose first row is their heading, and whose columns each have one alignment.
import { type Command, type EditorState, Plugin, type Transaction } from "prosemirror-state";
import {
  addRow,
  deleteColumn,
  deleteRow,
  deleteTable,
  goToNextCell,
  isInTable,
  selectedRect,
} from "prosemirror-tables";
import { insertBlock } from "./commands";
import { schema } from "./schema";

const { table, row, cell, paragraph } = schema.nodes;
const NEXT_ALIGNMENT: Record<string, string> = { left: "centre", centre: "right", right: "left" };

export const insertTable: Command = (state, dispatch) => {
  const cells = [0, 1].map(() => cell.create(null, paragraph.create()));
  const rows = [0, 1].map(() => row.create(null, cells));
  return insertBlock(table.create(null, rows))(state, dispatch);
};

/** Tab adds a row at the end. From an empty last row it goes on to the next field. */
export const nextCell: Command = (state, dispatch) => {
  if (!isInTable(state)) return false;
  if (goToNextCell(1)(state, dispatch)) return true;
  const rect = selectedRect(state);
  if (!rect.table.lastChild?.textContent) return false;
  const tr = addRow(state.tr, rect, rect.bottom);
  const select = (moved: Transaction) =>
    dispatch?.(tr.setSelection(moved.selection.getBookmark().resolve(tr.doc)).scrollIntoView());
  return goToNextCell(1)(state.apply(tr), select);
};

const orWholeTable =
  (command: Command): Command =>
  (state, dispatch) =>
    isWhole(state, command) ? deleteTable(state, dispatch) : command(state, dispatch);

function isWhole(state: EditorState, command: Command): boolean {
  const { left, right, top, bottom, map } = selectedRect(state);
  return command === deleteRow ? bottom - top === map.height : right - left === map.width;
}

export const removeRow = orWholeTable(deleteRow);
export const removeColumn = orWholeTable(deleteColumn);

export const alignColumn: Command = (state, dispatch) => {
  const { left, map, tableStart } = selectedRect(state);
  const at = tableStart + (map.map[left] ?? 0);
  const align = NEXT_ALIGNMENT[state.doc.nodeAt(at)?.attrs.align];
  dispatch?.(state.tr.setNodeAttribute(at, "align", align));
  return true;
};

/** Gives every cell the alignment of its column's first, which is the one that is printed. */
export const columnsAligned = new Plugin({
  appendTransaction(_, old, state) {
    if (old.doc === state.doc) return null;
    const { tr } = state;
    state.doc.descendants((node, at, parent, column) => {
      if (node.type === cell) {
        const align = state.doc.resolve(at).node(-1).child(0).maybeChild(column)?.attrs.align;
        if (parent && align && align !== node.attrs.align) tr.setNodeAttribute(at, "align", align);
      }
      return !node.isTextblock && node.type !== cell;
    });
    return tr.docChanged ? tr : null;
  },
});
