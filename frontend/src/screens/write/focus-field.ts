// Takes the cursor to a field that the address names.
import type { Node } from "prosemirror-model";
import { TextSelection } from "prosemirror-state";
import { TYPED_IN } from "./controls/props";
import { editorAt } from "./prose/use-editor";

export const CONTROLS = `${TYPED_IN}, .add`;

/** Puts the cursor in a field, on the words `find` if it has them. */
export function focusField(field: HTMLElement, find: string | null): void {
  field.closest("details")?.setAttribute("open", "");
  field.scrollIntoView({ block: "nearest" });
  const controls = [...field.querySelectorAll<HTMLElement>(CONTROLS)];
  const found = find ? controls.find((each) => select(each, find)) : undefined;
  const control = found ?? controls[0];
  const editor = control && editorAt(control);
  if (editor) {
    const { doc, tr } = editor.state;
    if (!found && doc.inlineContent)
      tr.setSelection(TextSelection.create(doc, 0, doc.content.size));
    editor.focus();
    editor.dispatch(tr.scrollIntoView());
  } else control?.focus();
  if (control instanceof HTMLInputElement) control.select();
}

/** Returns whether a control has the words. In an editor, it selects them too. */
function select(control: HTMLElement, words: string): boolean {
  const editor = editorAt(control);
  if (!editor) return control instanceof HTMLInputElement && control.value.includes(words);
  const { doc, tr } = editor.state;
  const look = (block: Node, start: number) => {
    const at = block.textBetween(0, block.content.size, "", "\ufffc").indexOf(words);
    if (at < 0 || tr.selectionSet) return;
    tr.setSelection(TextSelection.create(doc, start + at, start + at + words.length));
  };
  if (doc.inlineContent) look(doc, 0);
  doc.descendants((node, at) => void (node.isTextblock && look(node, at + 1)));
  editor.dispatch(tr);
  return tr.selectionSet;
}
