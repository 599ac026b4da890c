// A file as text, for when it cannot be read as entries.
import { insertNewlineAndIndent } from "@codemirror/commands";
import { highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { address, type EntryView, link, ProblemNote } from "frame";
import { useEffect } from "preact/hooks";
import { asText } from "./model";
import { Clash } from "./notes";
import { change, draftOf, typedValue } from "./saving";
import { isBroken, problems } from "./store";
import { useEditor } from "./use-editor";

export function FileText({ entry }: { entry: EntryView }) {
  const { holder, view } = useEditor({
    text: asText(typedValue(entry, "text")),
    onChange: (text) => change(entry.key, "text", text),
    label: entry.file,
    isReadOnly: false,
    extensions: () => [
      lineNumbers(),
      highlightActiveLine(),
      keymap.of([{ key: "Enter", run: insertNewlineAndIndent }]),
    ],
  });
  const inFile = problems.value.filter(
    ({ place, key }) => place?.file === entry.file && (!key || isBroken(entry.file)),
  );
  const slips = inFile.filter(({ code }) => code?.startsWith("yaml"));
  const own = slips.length ? slips : inFile;
  const goTo = (line: number) => {
    const doc = view.current?.state.doc;
    if (!doc) return;
    const anchor = doc.line(Math.max(1, Math.min(line || 1, doc.lines))).from;
    view.current?.dispatch({ selection: { anchor }, scrollIntoView: true });
    view.current?.focus();
  };
  const { query } = address.value;
  useEffect(() => goTo(Number(query.get("line") ?? own[0]?.place?.line)), [query]);
  return (
    <div class="file-text">
      <h1>{entry.file}</h1>
      {isBroken(entry.file) ? (
        <p class="muted">This file cannot be read as it is. Mend it here; it saves as you type.</p>
      ) : (
        <p class="note good">
          <span>This file can be read.</span>
          <a href={link("write", ["event"])}>Back to the forms</a>
        </p>
      )}
      {own.slice(0, 3).map((problem, n) => (
        <ProblemNote key={n} problem={problem} brief>
          <button type="button" class="quiet fix" onClick={() => goTo(problem.place?.line ?? 1)}>
            Line {problem.place?.line ?? 1}
          </button>
        </ProblemNote>
      ))}
      <Clash draft={draftOf(entry, "text")} />
      <div ref={holder} class="source" />
    </div>
  );
}
