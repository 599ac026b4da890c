import { EditorView } from "@codemirror/view";
import { readable } from "./prose/mentions";

const WORDS = 8;

/** The words up to the cursor, or after it at the start of a line, as they will be printed. */
export function wordsAtCursor(within: HTMLElement | null): string {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement) || !within?.contains(control)) return "";
  if (control instanceof HTMLInputElement) {
    return control.type === "text" && /\p{L}/u.test(control.value) ? control.value.slice(-200) : "";
  }
  const state = control.matches(".cm-content") && EditorView.findFromDOM(control)?.state;
  if (!state) return "";
  const { head } = state.selection.main;
  const { from, text } = state.doc.lineAt(head);
  const before = readable(text.slice(0, head - from)).split(/\s+/).length;
  const words = readable(text).split(/\s+/);
  return words
    .slice(Math.max(0, before - WORDS), Math.max(before, WORDS))
    .join(" ")
    .slice(-200);
}
