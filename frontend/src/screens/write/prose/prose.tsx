// The control for prose.
import type { Value } from "frame";
import { useErrorBoundary, useMemo, useState } from "preact/hooks";
import type { Node } from "prosemirror-model";
import type { ControlProps } from "../controls/props";
import { asText, isTree } from "../model";
import { proseDocument, proseValue, sourceOf } from "./documents";
import { pasting } from "./paste";
import { prosePlugins } from "./plugins";
import { Suggestions } from "./suggestions";
import { Toolbar } from "./toolbar";
import { useEditor } from "./use-editor";

/** A text that the editor cannot hold is shown as it is typed in its file, and never hidden. */
export function Prose(props: ControlProps) {
  const { value, onChange, label, entry } = props;
  const [failure] = useErrorBoundary(console.warn);
  if (!failure && (value === "" || isTree(value))) return <ProseEditor {...props} />;
  return (
    <textarea
      rows={8}
      aria-label={label}
      readOnly={entry.read_only}
      value={sourceOf(value) || asText(value)}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function ProseEditor(props: ControlProps) {
  const { entry, isMain } = props;
  const [latest] = useState({ props, source: "" });
  latest.props = props;
  const setup = useMemo(() => {
    const onRows = (rows: Node[], isInPlace: boolean) =>
      latest.props.onRows?.(
        rows.map((row) => proseValue(row, "")),
        isInPlace,
      );
    return {
      documentOf(value: Value) {
        latest.source = sourceOf(value);
        return proseDocument(value);
      },
      valueOf: (doc: Node) => proseValue(doc, latest.source),
      plugins: () => [
        ...prosePlugins(() => latest.props.onEnter?.() ?? false),
        pasting(entry.key, () => latest.props.onRows && onRows),
      ],
    };
  }, []);
  const { holder, view } = useEditor(props, setup);
  // The whole form is drawn again at each key, and it may have dozens of these.
  const toolbar = useMemo(() => view && <Toolbar view={view} entry={entry.key} />, [view?.state]);
  const toToolbar = (event: KeyboardEvent) => {
    if (!event.altKey || event.key !== "F10") return;
    event.preventDefault();
    holder.current?.parentElement?.querySelector("button")?.focus();
  };
  return (
    <div class={isMain ? "editor prose main" : "editor prose"} onKeyDownCapture={toToolbar}>
      <div class="tools">{!entry.read_only && toolbar}</div>
      <div ref={holder} />
      <Suggestions view={view} />
    </div>
  );
}
