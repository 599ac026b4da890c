// What is pasted or dropped into an editor. The server reads all that comes from other programs.
import { explained, notify, notifyError, post, type Value } from "frame";
import { DOMSerializer, Fragment, type Node, Slice } from "prosemirror-model";
import {
  type EditorState,
  Plugin,
  PluginKey,
  Selection,
  type SelectionBookmark,
  TextSelection,
  type Transaction,
} from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { upload } from "../files";
import { whileBusy } from "../saving";
import { around } from "./commands";
import { inlineNodes, isBlank, lineValue, proseDocument, rowsOf } from "./documents";
import { learnMentions } from "./mention-words";
import { schema } from "./schema";

const GOOGLE = "application/x-vnd.google-docs-document-slice-clip+wrapped";
const COPIED_HERE = /^(?:<[^<>]*>|\s)*?<[^<>]* data-printgen="([^"]*)"/;
const { paragraph, picture, cell, item } = schema.nodes;

/** Takes what was pasted as several rows of a list. */
export type OnRows = (rows: Node[], isInPlace: boolean) => void;

/** Where each paste that is being read will go, while typing carries on. */
const WAITING = new PluginKey<Map<symbol, SelectionBookmark>>("waiting pastes");

/** Puts in a slice when it is ready, at the place that is selected now. */
function insertLater(view: EditorView, read: () => Promise<Slice | undefined>, onRows?: OnRows) {
  const ticket = Symbol();
  view.dispatch(view.state.tr.setMeta(WAITING, ticket));
  return whileBusy(async () => {
    const slice = await read().catch((error) => {
      notifyError(`Nothing was pasted. ${explained(error)}`);
    });
    if (view.isDestroyed) {
      if (slice) notifyError("Nothing was pasted, since its box was closed too soon.");
      return;
    }
    const { state } = view;
    const place = WAITING.getState(state)?.get(ticket)?.resolve(state.doc);
    WAITING.getState(state)?.delete(ticket);
    if (slice && place) insertAt(view, place, slice, onRows);
  });
}

function insertAt(view: EditorView, place: Selection, slice: Slice, onRows?: OnRows): void {
  const { state } = view;
  const rows = slice.content.firstChild?.isBlock ? rowsOf(slice.content) : [];
  const isAll = place.content().content.size >= state.doc.content.size || isEmpty(state.doc);
  if (onRows && rows.length > 1) {
    onRows(rows, isAll);
    return;
  }
  const tr = pasted(state.apply(state.tr.setSelection(place)), slice);
  const own = state.tr;
  for (const step of tr.steps) own.step(step);
  // A cursor that has moved on meanwhile stays where it is.
  if (state.selection.eq(place)) own.setSelection(tr.selection.getBookmark().resolve(own.doc));
  view.dispatch(own.scrollIntoView());
}

const isEmpty = (doc: Node) => doc.children.every(isBlank);

/** Replaces the selection. Where blocks cannot go, as in a cell or a caption, their words do. */
export function pasted(state: EditorState, slice: Slice): Transaction {
  const { parent } = state.selection.$from;
  const { content } = slice;
  const isOneLine = state.schema !== schema || parent.type === picture;
  const isPlain = content.content.every((node) => node.isInline || node.type === paragraph);
  if (isOneLine || (around(state, cell) && !isPlain)) {
    const words = inlineNodes(lineValue(content, isOneLine ? " " : "\n"), state.schema);
    return state.tr.replaceSelection(new Slice(words, 0, 0));
  }
  const only = content.childCount === 1 ? content.child(0).type.name : "";
  const joins =
    (only === "heading" && parent.childCount) || (only === "list" && around(state, item));
  return state.tr.replaceSelection(joins ? Slice.maxOpen(content) : slice);
}

/** The first and last paragraphs join the words that they are pasted between. */
export function sliceOf(blocks: Fragment): Slice {
  const isOpen = (block: Node | null) => Number(block?.type === paragraph);
  return new Slice(blocks, isOpen(blocks.firstChild), isOpen(blocks.lastChild));
}

async function readPictures(key: string, files: File[]): Promise<Slice | undefined> {
  const paths = await Promise.all(files.map((file) => upload(key, file)));
  const pictures = paths.flatMap((path) => (path ? picture.create({ path }) : []));
  return pictures[0] && sliceOf(Fragment.from([...pictures, paragraph.create()]));
}

export function insertPictures(view: EditorView, key: string, files: File[]): void {
  if (view.state.schema !== schema || around(view.state, cell) || around(view.state, picture)) {
    notifyError("A picture cannot go here. Put it among a story's paragraphs.");
  } else insertLater(view, () => readPictures(key, files));
}

/** Whether it took anything. Word offers a picture of the text too, so words come first. */
function takeFromElsewhere(view: EditorView, key: string, data: DataTransfer, onRows?: OnRows) {
  const [html = "", text = "", google = ""] = ["text/html", "text/plain", GOOGLE].map((type) =>
    data.getData(type),
  );
  const files = [...data.files];
  const { state } = view;
  if (files[0] && !(html && text.trim())) insertPictures(view, key, files);
  else if (!html && !/[\r\n]/.test(text.trim())) {
    const marks = state.storedMarks ?? state.selection.$from.marks();
    const words = inlineNodes(text.replace(/[\r\n]/g, ""), state.schema).content;
    const slice = new Slice(Fragment.from(words.map((node) => node.mark(marks))), 0, 0);
    if (text) view.dispatch(state.tr.replaceSelection(slice).scrollIntoView());
  } else {
    const read = async () => {
      const { tree, mentions, notes } = await post("write/paste", { key, html, text, google });
      learnMentions(mentions);
      if (notes.length) (tree ? notify : notifyError)(notes.join(" "));
      return tree ? withSpaces(sliceOf(proseDocument(tree as Value).content), text) : undefined;
    };
    insertLater(view, read, onRows);
  }
  return true;
}

/** A word is often copied with its space, which a paragraph does not keep. */
function withSpaces(slice: Slice, text: string): Slice {
  const only = slice.content.firstChild;
  if (slice.content.childCount > 1 || only?.type !== paragraph) return slice;
  const space = (isThere: boolean) => Fragment.from(isThere ? schema.text(" ") : null);
  const words = space(text.startsWith(" "))
    .append(only.content)
    .append(space(text.endsWith(" ")));
  return sliceOf(Fragment.from(only.copy(words)));
}

/** Gives each picture its path from the entry `key`, in place of that from the entry `source`. */
async function withOwnPaths(content: Fragment, key: string, source: string): Promise<Fragment> {
  const nodes = content.content.map(async (node) => {
    if (node.isInline) return node;
    if (node.type !== picture) return node.copy(await withOwnPaths(node.content, key, source));
    const { path } = await post("write/copy-picture", { key, source, path: node.attrs.path });
    return picture.create({ path }, node.content);
  });
  return Fragment.from(await Promise.all(nodes));
}

/** Marks what is copied with its entry's key, so that it is pasted back just as it was. */
function serializerFor(key: string): DOMSerializer {
  const { nodes, marks } = DOMSerializer.fromSchema(schema);
  const [usual, marking] = [DOMSerializer.fromSchema(schema), new DOMSerializer(nodes, marks)];
  marking.serializeFragment = (content, options) => {
    const copy = usual.serializeFragment(content, options);
    if (content.firstChild?.isInline) {
      const span = (options?.document ?? document).createElement("span");
      span.append(...copy.childNodes);
      copy.append(span);
    }
    copy.firstElementChild?.setAttribute("data-printgen", key);
    return copy;
  };
  return marking;
}

/** `rowsTaker` gives the list's handler, if the editor is a row of one. */
export function pasting(key: string, rowsTaker: () => OnRows | undefined): Plugin {
  const sourceOf = (data: DataTransfer | null) =>
    COPIED_HERE.exec(data?.getData("text/html").slice(0, 2000) ?? "")?.[1];
  const take = (view: EditorView, event: Event, data: DataTransfer) => {
    event.preventDefault();
    return takeFromElsewhere(view, key, data, rowsTaker());
  };
  const takeOwn = (view: EditorView, data: DataTransfer | null, slice: Slice) => {
    const source = sourceOf(data) ?? key;
    if (source === key || !slice.content.toString().includes("picture")) {
      insertAt(view, view.state.selection, slice, rowsTaker());
    } else {
      const moved = withOwnPaths(slice.content, key, source);
      insertLater(view, async () => new Slice(await moved, slice.openStart, slice.openEnd));
    }
    return true;
  };
  return new Plugin<Map<symbol, SelectionBookmark>>({
    key: WAITING,
    state: {
      init: () => new Map(),
      apply(tr, places, old) {
        const moved = new Map([...places].map(([id, place]) => [id, after(tr, place)]));
        const ticket = tr.getMeta(WAITING);
        return ticket ? moved.set(ticket, old.selection.getBookmark()) : moved;
      },
    },
    props: {
      clipboardSerializer: serializerFor(key),
      handlePaste: (view, event, slice) => takeOwn(view, event.clipboardData, slice),
      handleDOMEvents: {
        paste(view, event) {
          const data = event.clipboardData;
          return view.editable && data && !sourceOf(data) ? take(view, event, data) : false;
        },
        drop(view, event) {
          const data = event.dataTransfer;
          if (!view.editable || !data || view.dragging || sourceOf(data)) return false;
          const { doc, tr } = view.state;
          const at = view.posAtCoords({ left: event.clientX, top: event.clientY });
          if (at) view.dispatch(tr.setSelection(Selection.near(doc.resolve(at.pos))));
          view.focus();
          return take(view, event, data);
        },
      },
    },
  });
}

/** Moves a waiting paste's place, so that what is typed meanwhile comes after it, and stays. */
function after(tr: Transaction, place: SelectionBookmark): SelectionBookmark {
  if (!tr.docChanged) return place;
  const { from, to } = place.resolve(tr.before);
  const [start, end] = [from, to].map((at) => tr.mapping.mapResult(at, -1));
  const $start = tr.doc.resolve(start?.pos ?? 0);
  const $end = end?.deletedBefore || start?.deletedAfter ? $start : tr.doc.resolve(end?.pos ?? 0);
  return TextSelection.between($start, $end).getBookmark();
}
