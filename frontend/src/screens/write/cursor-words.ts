import { editorAt } from "./prose/use-editor";

const WORDS = 8;

/** The words up to the cursor, or after it at the start of a line, as they will be printed. */
export function wordsAtCursor(within: HTMLElement | null): string {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement) || !within?.contains(control)) return "";
  if (control instanceof HTMLInputElement) {
    return control.type === "text" && /\p{L}/u.test(control.value) ? control.value.slice(-200) : "";
  }
  const cursor = editorAt(control)?.state.selection.$head;
  if (!cursor?.parent.inlineContent) return "";
  const before = cursor.parent.textBetween(0, cursor.parentOffset).split(/\s+/).length;
  const words = cursor.parent.textContent.split(/\s+/);
  return words
    .slice(Math.max(0, before - WORDS), Math.max(before, WORDS))
    .join(" ")
    .slice(-200);
}
