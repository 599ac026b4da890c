import { acceptCompletion } from "@codemirror/autocomplete";
import { EditorView, keymap, tooltips } from "@codemirror/view";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ControlProps } from "../controls/props";
import { asText } from "../model";
import { useEditor } from "../use-editor";
import { cursorAfterSigns, newLine, newParagraph, removeSign } from "./blocks";
import { display, redraw } from "./display";
import { emphasis } from "./emphasis";
import { mentionable, mentions } from "./mentions";
import { pasting } from "./paste";
import { Toolbar, toolsFor } from "./toolbar";

/** The toolbar and the field's problems stay in sight, and must not hide the cursor. */
function clearOfBars({ dom }: EditorView) {
  const notes = dom.closest(".run")?.querySelector(".problems");
  return { top: 48, bottom: 12 + (notes?.clientHeight ?? 0) };
}

export function Prose({ value, onChange, label, entry, isMain, onEnter }: ControlProps) {
  const tools = useMemo(() => toolsFor(entry.key), []);
  const [, setState] = useState<unknown>();
  const [latest] = useState({ onEnter });
  latest.onEnter = onEnter;
  const toToolbar = () => {
    holder.current?.parentElement?.querySelector("button")?.focus();
    return true;
  };
  const { holder, view } = useEditor({
    text: asText(value),
    onChange,
    label,
    isReadOnly: entry.read_only,
    extensions: () => [
      display(entry.key),
      EditorView.scrollMargins.of(clearOfBars),
      EditorView.contentAttributes.of({ spellcheck: "true" }),
      entry.read_only
        ? []
        : [
            mentions,
            emphasis,
            cursorAfterSigns,
            pasting(entry.key),
            tooltips({ position: "absolute" }),
            keymap.of([
              ...tools.filter(({ key }) => key).map(({ key, run }) => ({ key, run })),
              { key: "Tab", run: acceptCompletion },
              { key: "Alt-F10", run: toToolbar },
              { key: "Backspace", run: removeSign },
              {
                key: "Enter",
                run: (own) => latest.onEnter?.() ?? newParagraph(own),
                shift: newLine,
              },
            ]),
            EditorView.updateListener.of(({ state, view }) => setState(view.hasFocus && state)),
          ],
    ],
  });
  useEffect(() => view.current?.dispatch({ effects: redraw.of(null) }), [mentionable.value]);
  return (
    <div class={isMain ? "prose main" : "prose"}>
      {!entry.read_only && (
        <div class="tools">
          <Toolbar tools={tools} view={view.current} />
        </div>
      )}
      <div ref={holder} />
    </div>
  );
}
