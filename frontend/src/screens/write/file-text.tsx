// A file as text, for when it cannot be read as entries.
import { address, type EntryView, link, ProblemNote } from "frame";
import { useEffect, useRef, useState } from "preact/hooks";
import { asText } from "./model";
import { Clash } from "./notes";
import { change, draftOf, typedValue } from "./saving";
import { isBroken, problems } from "./store";

export function FileText({ entry }: { entry: EntryView }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [line, setLine] = useState(1);
  const inFile = problems.value.filter(
    ({ place, key }) => place?.file === entry.file && (!key || isBroken(entry.file)),
  );
  const slips = inFile.filter(({ code }) => code?.startsWith("yaml"));
  const own = slips.length ? slips : inFile;
  const linesToCursor = () => box.current?.value.slice(0, box.current.selectionStart).split("\n");
  const follow = () => setLine(linesToCursor()?.length ?? 1);
  const goTo = (wanted: number) => {
    const above = box.current?.value.split("\n").slice(0, Math.max(0, (wanted || 1) - 1)) ?? [];
    const start = above.reduce((sum, { length }) => sum + length + 1, 0);
    box.current?.blur(); // a browser scrolls to the cursor only as it focuses
    box.current?.setSelectionRange(start, start);
    box.current?.focus();
    follow();
  };
  const keepIndent = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const indent = /^ */.exec(linesToCursor()?.at(-1) ?? "");
    document.execCommand("insertText", false, `\n${indent}`); // which Undo can take back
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
      <textarea
        ref={box}
        class="source"
        aria-label={entry.file}
        spellcheck={false}
        value={asText(typedValue(entry, "text"))}
        onInput={(event) => change(entry.key, "text", event.currentTarget.value)}
        onKeyDown={keepIndent}
        onKeyUp={follow}
        onClick={follow}
      />
      <p class="small muted">The cursor is on line {line}.</p>
    </div>
  );
}
