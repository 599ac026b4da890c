// Keeps a ProseMirror editor in step with a field's value.
import { notifyError, type Value } from "frame";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { baseKeymap } from "prosemirror-commands";
import { closeHistory, history, redo, undo } from "prosemirror-history";
import { keymap } from "prosemirror-keymap";
import type { Node } from "prosemirror-model";
import { EditorState, Plugin } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import type { ControlProps } from "../controls/props";
import { isSame } from "../model";
import { form } from "../store";
import { nodeViews } from "./node-views";
import { FROM_OUTSIDE, outsideChange } from "./outside-change";

export interface EditorSetup {
  documentOf: (value: Value) => Node;
  valueOf: (doc: Node) => Value;
  plugins: () => Plugin[];
}

const editors = new WeakMap<Element, EditorView>();

/** The editor whose box is that element, if it is one. */
export const editorAt = (element: Element) => editors.get(element);

const withinLimit = new Plugin({
  filterTransaction(tr, { doc }) {
    const most = form.value?.most_letters ?? Infinity;
    if (tr.doc.content.size <= Math.max(most, doc.content.size)) return true;
    if (tr.getMeta(FROM_OUTSIDE)) return true;
    notifyError(`That is over the limit of ${most.toLocaleString("en")} letters for one box.`);
    return false;
  },
});

/** Mounts an editor on `holder`. The component is drawn again whenever its state changes. */
export function useEditor(props: ControlProps, setup: EditorSetup) {
  const { value, label, entry } = props;
  const holder = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [, setState] = useState<EditorState>();
  const [latest] = useState({ props, shown: value });
  latest.props = props;

  useLayoutEffect(() => {
    const mount = holder.current as HTMLElement;
    const plugins = [
      ...setup.plugins(),
      withinLimit,
      history(),
      keymap({ ...baseKeymap, "Mod-z": undo, "Mod-y": redo, "Shift-Mod-z": redo }),
    ];
    const editor: EditorView = new EditorView(
      { mount },
      {
        state: EditorState.create({ doc: setup.documentOf(value), plugins }),
        nodeViews: nodeViews(entry.key),
        editable: () => !latest.props.entry.read_only,
        attributes: ({ doc }) => ({
          role: "textbox",
          tabindex: "0",
          "aria-label": latest.props.label,
          "aria-multiline": String(!doc.inlineContent),
          "aria-readonly": String(latest.props.entry.read_only),
        }),
        // The toolbar and the field's problems stay in sight, and must not hide the cursor.
        scrollThreshold: clearOfBars(mount),
        scrollMargin: clearOfBars(mount),
        dispatchTransaction(tr) {
          const isOwn = !tr.getMeta(FROM_OUTSIDE);
          if (tr.docChanged && isOwn && !editor.editable) return;
          // Typing over a selection is a step of its own to undo, however soon it comes.
          const isOverSelection = !editor.state.selection.empty && !editor.composing;
          if (tr.docChanged && isOwn && isOverSelection) closeHistory(tr);
          const [old, state] = [editor.state, editor.state.apply(tr)];
          editor.updateState(state);
          setState(state);
          if (state.doc === old.doc || !isOwn) return;
          latest.shown = setup.valueOf(state.doc);
          latest.props.onChange(latest.shown);
        },
      },
    );
    editors.set(mount, editor);
    setView(editor);
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = editorAt(holder.current as HTMLElement);
    if (!editor || isSame(value, latest.shown)) return;
    latest.shown = value;
    editor.dispatch(outsideChange(editor.state, setup.documentOf(value)));
  }, [value]);

  useLayoutEffect(() => view?.setProps({}), [label, entry.read_only]);

  return { holder, view };
}

function clearOfBars(box: HTMLElement) {
  return {
    top: 48,
    left: 0,
    right: 0,
    get bottom() {
      return 12 + (box.closest(".run")?.querySelector(".problems")?.clientHeight ?? 0);
    },
  };
}
