// What is pasted or dropped into prose.

import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { listed, notify } from "frame";
import { upload } from "../files";
import { insert, insertApart } from "./blocks";
import { fromHtml } from "./from-html";
import { lettersOf, markdownOf } from "./letters";
import { linesOf } from "./lines";
import { scanOf } from "./scan";

const LOST = { picture: "pictures (drop their files in)", strike: "lines through words" };

export async function insertPicture(view: EditorView, key: string, file: File): Promise<void> {
  const path = await upload(key, file);
  if (path) insertApart(view, `![](${path.includes(" ") ? `<${path}>` : path})`);
  view.focus();
}

/** Whether it took anything. Word offers a picture of the text too, so words come first. */
function take(view: EditorView, key: string, data: DataTransfer | null): boolean {
  if (!data || view.state.readOnly) return false;
  const { markdown, lost } = fromHtml(data.getData("text/html"));
  const text = markdown || paragraphs(data.getData("text/plain"));
  const [file] = data.files;
  if (file && !markdown) insertPicture(view, key, file);
  else if (text) {
    const lines = linesOf(text);
    const isBlock = (at: number) => !["text", "blank"].includes(lines.at(at)?.kind ?? "");
    const [, before = "", after = ""] = /^( ?).*?( ?)$/.exec(data.getData("text/plain")) ?? [];
    if (markdown && lines.length === 1 && !isBlock(0)) {
      insert(view, before + text + after, "input.paste");
    } else insertApart(view, text, isBlock(0), isBlock(-1));
    if (lost.size) notify(`Pasted without its ${listed([...lost].map((each) => LOST[each]))}.`);
  }
  return Boolean(file || text);
}

/** Plain text with no blank line in it has a paragraph to a line, unless it is a list or a table. */
function paragraphs(pasted: string): string {
  const text = pasted.replace(/\r\n?/g, "\n");
  if (text.includes("\n\n") || text.includes("  \n")) return text;
  return text.replace(/\n(?=[^\s\d|>•*+\p{Ll}-])/gu, "\n\n");
}

/** The selection with its own marks, and with no newline where the file merely wraps. */
function copied(text: string, state: EditorState): string {
  const { from, to, empty } = state.selection.main;
  if (empty) return text;
  const own = markdownOf(lettersOf(scanOf(state.doc), from, to)).text;
  const starts = linesOf(own).map(
    (line) =>
      (line.isWrapped ? " " : "\n") + own.slice(line.isWrapped ? line.words : line.from, line.to),
  );
  return starts.join("").slice(1);
}

export function pasting(key: string) {
  let isOwnDrag = false;
  const handlers = EditorView.domEventHandlers({
    dragstart: () => {
      isOwnDrag = true;
    },
    dragend: () => {
      isOwnDrag = false;
    },
    paste: (event, view) => take(view, key, event.clipboardData),
    drop(event, view) {
      const types = event.dataTransfer?.types ?? [];
      const isRich = !isOwnDrag && (types.includes("Files") || types.includes("text/html"));
      isOwnDrag = false;
      if (!isRich) return false;
      const anchor = view.posAtCoords({ x: event.clientX, y: event.clientY }, false);
      view.dispatch({ selection: { anchor } });
      return take(view, key, event.dataTransfer);
    },
  });
  return [handlers, EditorView.clipboardOutputFilter.of(copied)];
}
