// What the keys and the toolbar do to prose.
import { chainCommands, setBlockType, wrapIn } from "prosemirror-commands";
import { Fragment, type Node, type NodeType, Slice } from "prosemirror-model";
import { liftListItem, sinkListItem, splitListItem, wrapInList } from "prosemirror-schema-list";
import { type Command, type EditorState, NodeSelection, Selection } from "prosemirror-state";
import { liftTarget } from "prosemirror-transform";
import { isBlank } from "./documents";
import { schema } from "./schema";

const { paragraph, heading, quote, list, item, picture, cell, line_break } = schema.nodes;

/** The innermost node of that type that the selection starts in, and its position. */
export function around({ selection: { $from } }: EditorState, type: NodeType) {
  for (let depth = $from.depth; depth > 0; depth--) {
    if ($from.node(depth).type === type)
      return { node: $from.node(depth), at: $from.before(depth) };
  }
}

/** Swaps paragraphs and headings. A picture has words too, and must stay a picture. */
export const toggleHeading: Command = (state, dispatch) => {
  const [old, wanted] = around(state, heading) ? [heading, paragraph] : [paragraph, heading];
  const { tr, selection } = state;
  state.doc.nodesBetween(selection.from, selection.to, (node, at, parent) => {
    if (node.type === old && parent?.type !== cell) tr.setNodeMarkup(at, wanted);
  });
  dispatch?.(tr);
  return tr.docChanged;
};

export function isInList(state: EditorState, isNumbered: boolean): boolean {
  const found = around(state, list);
  return Boolean(found) && Boolean(found?.node.attrs.sign) === isNumbered;
}

export function toggleList(isNumbered: boolean): Command {
  const attrs = { sign: isNumbered ? "." : "" };
  return (state, dispatch) => {
    const found = around(state, list);
    if (!found || state.selection.to > found.at + found.node.nodeSize) {
      return wrapInList(list, attrs)(state, dispatch);
    }
    if (isInList(state, isNumbered)) return liftListItem(item)(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(found.at, null, attrs));
    return true;
  };
}

const unquote: Command = (state, dispatch) => {
  const { $from, $to } = state.selection;
  const range = $from.blockRange($to, (node) => node.type === quote);
  const target = range && liftTarget(range);
  if (!range || typeof target !== "number") return false;
  dispatch?.(state.tr.lift(range, target));
  return true;
};

export const toggleQuote = chainCommands(unquote, wrapIn(quote));

/** Puts a block in at the cursor, with a paragraph after it to go on in. */
export function insertBlock(block: Node): Command {
  return (state, dispatch) => {
    const { tr } = state;
    tr.replaceSelection(new Slice(Fragment.from([block, paragraph.create()]), 0, 1));
    tr.doc.descendants((node, at) => {
      const isToFillIn = node === block && node.type.name === "table";
      if (isToFillIn) tr.setSelection(Selection.near(tr.doc.resolve(at)));
    });
    dispatch?.(tr.scrollIntoView());
    return true;
  };
}

const leaveCaption: Command = (state, dispatch) => {
  const found = around(state, picture);
  if (!found) return false;
  const [{ tr }, end] = [state, found.at + found.node.nodeSize];
  const next = state.doc.nodeAt(end);
  if (!next || !isBlank(next)) tr.insert(end, paragraph.create());
  dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(end))).scrollIntoView());
  return true;
};

export const breakLine = chainCommands(leaveCaption, (state, dispatch) => {
  dispatch?.(state.tr.replaceSelectionWith(line_break.create()).scrollIntoView());
  return true;
});

/** Enter, where it does something other than start a paragraph. */
export const enterInBlock = chainCommands(
  leaveCaption,
  (state, dispatch) => Boolean(around(state, cell)) && breakLine(state, dispatch),
  splitListItem(item, { number: null }),
);

/** Runs the command only if the selection starts at the very start of a node of that type. */
function atStartOf(type: NodeType, command: Command): Command {
  return (state, dispatch) => {
    const { $from } = state.selection;
    const isOwn = $from.parent.type === type;
    const isFirst = $from.depth > 1 && $from.node(-1).type === type && $from.index(-1) === 0;
    return $from.parentOffset === 0 && (isOwn || isFirst) && command(state, dispatch);
  };
}

/** As in a word processor, Tab indents only from the start of an item. */
export const indent = atStartOf(item, sinkListItem(item));
export const outdent = atStartOf(item, liftListItem(item));

const selectPicture: Command = (state, dispatch) => {
  dispatch?.(
    state.tr.setSelection(NodeSelection.create(state.doc, state.selection.$from.before())),
  );
  return true;
};

const formatAtStart = chainCommands(
  atStartOf(picture, selectPicture),
  atStartOf(heading, (state, dispatch) => {
    const above = state.doc.resolve(state.selection.$from.before()).nodeBefore;
    return !(above && isBlank(above)) && setBlockType(paragraph)(state, dispatch);
  }),
  outdent,
  atStartOf(quote, unquote),
);

/** Backspace at the start of a heading, an item or a quote takes off only its formatting. */
export const removeFormat: Command = (state, dispatch) =>
  state.selection.empty && formatAtStart(state, dispatch);
