// The control for a short text that may have mentions in it, or more than one line.
import { matchScore, type Value } from "frame";
import { useMemo, useState } from "preact/hooks";
import { undoInputRule } from "prosemirror-inputrules";
import { keymap } from "prosemirror-keymap";
import type { Node } from "prosemirror-model";
import type { EditorState } from "prosemirror-state";
import type { ControlProps } from "../controls/props";
import { asText } from "../model";
import { lineDocument, lineValue } from "./documents";
import { mentionOffers } from "./mentions";
import { pasting } from "./paste";
import { Suggestions, suggestions } from "./suggestions";
import { lineRules } from "./typing-rules";
import { useEditor } from "./use-editor";

/** `usual` are whole values to offer, such as the names of rooms. */
export function RichLine(props: ControlProps & { usual: string[] }) {
  const [latest] = useState({ props });
  latest.props = props;
  const setup = useMemo(() => {
    const offers = (state: EditorState) => {
      const { control, usual } = latest.props;
      const typed = state.doc.textContent;
      const like = usual.filter((words) => words !== typed && matchScore(typed, words));
      const whole = { from: 0, offers: like.map((words) => ({ words, detail: "" })) };
      const isAtEnd = state.selection.head === state.doc.content.size;
      return (control.takes_mentions && mentionOffers(state)) || (isAtEnd ? whole : undefined);
    };
    const onRows = (rows: Node[], isInPlace: boolean) =>
      latest.props.onRows?.(
        rows.map((row) => lineValue(row.content, " ")),
        isInPlace,
      );
    const ignored = ["Shift-Enter", "Mod-Enter", "Mod-b", "Mod-i", "Mod-u"];
    return {
      documentOf: (value: Value) => lineDocument(asText(value)),
      valueOf: (doc: Node) => lineValue(doc.content),
      plugins: () => [
        suggestions(offers),
        lineRules,
        keymap({
          ...Object.fromEntries(ignored.map((key) => [key, () => true])),
          Enter: () => latest.props.onEnter?.() ?? true,
          Backspace: undoInputRule,
        }),
        pasting(props.entry.key, () => latest.props.onRows && onRows),
      ],
    };
  }, []);
  const { holder, view } = useEditor(props, setup);
  return (
    <div class="editor line" data-placeholder={props.value ? undefined : props.control.default}>
      <div ref={holder} />
      <Suggestions view={view} />
    </div>
  );
}
