import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { styleNonce } from "frame";
import { useLayoutEffect, useRef } from "preact/hooks";
import { difference } from "./prose/emphasis";

interface Options {
  text: string;
  onChange: (text: string) => void;
  label: string;
  isReadOnly: boolean;
  extensions: () => Extension;
}

/** A CodeMirror editor in `holder`. When `text` changes from outside, the cursor keeps its place. */
export function useEditor(options: Options) {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(options);
  latest.current = options;
  const text = options.text.replace(/\r\n?/g, "\n");

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: holder.current as HTMLElement,
      doc: text,
      extensions: [
        options.extensions(),
        history(),
        keymap.of([...historyKeymap, ...standardKeymap]),
        EditorView.lineWrapping,
        EditorView.cspNonce.of(styleNonce),
        EditorState.readOnly.of(options.isReadOnly),
        EditorView.contentAttributes.of(() => ({ "aria-label": latest.current.label })),
        EditorView.updateListener.of(({ transactions, state }) => {
          const isOwn = (each: Transaction) =>
            each.docChanged && !each.annotation(Transaction.remote);
          if (transactions.some(isOwn)) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [options.isReadOnly]);

  useLayoutEffect(() => {
    const old = view.current?.state.doc.toString();
    if (old === undefined || old === text) return;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    view.current?.dispatch({ changes: difference(old, text), annotations, filter: false });
  }, [text]);

  return { holder, view };
}
