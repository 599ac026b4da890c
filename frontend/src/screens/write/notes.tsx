// What is said at a field: its problems, and a clash with another writer.
import { Mending, type Problem, ProblemNote, type Value } from "frame";
import { useEffect } from "preact/hooks";
import { asText } from "./model";
import { type Answer, type Draft, renewClash, settle, storedValue } from "./saving";
import { entries } from "./store";

export function Problems({ found }: { found: Problem[] }) {
  return (
    <>
      {found.map((problem, n) => (
        <ProblemNote key={n} problem={problem} brief>
          <Mending problem={problem} atField />
        </ProblemNote>
      ))}
    </>
  );
}

export function Clash({ draft }: { draft?: Draft }) {
  const entry = draft && entries.value[draft.entry.key];
  useEffect(() => void (draft?.clash && renewClash(draft)), [entry]);
  if (!draft?.clash) return null;
  const theirs = entry ? storedValue(entry, draft.field) : draft.clash.theirs;
  const button = (answer: Answer) => (
    <button type="button" onClick={() => settle(draft, answer)}>
      Keep {answer}
    </button>
  );
  return (
    <div class="note error clash" role="alert">
      <div>
        <p>
          <b>This was changed somewhere else while you typed.</b> Yours is not saved until you
          choose. {draft.clash.results && "Changes to different paragraphs or rows are all kept."}
        </p>
        <Compared
          sides={[
            ["Yours", draft.value],
            ["Theirs", theirs],
          ]}
        />
        <p class="row">
          {button("mine")}
          {button("theirs")}
          {draft.clash.results?.both && button("both")}
        </p>
      </div>
    </div>
  );
}

const CONTEXT = 12; // words

/** Two values side by side, cut down to where they differ. */
export function Compared({ sides }: { sides: [[string, Value], [string, Value]] }) {
  const [one = [], other = []] = sides.map(([, value]) => asText(value).split(/(?=\s\S)/));
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (end < most - start && one.at(-1 - end) === other.at(-1 - end)) end++;
  return (
    <div class="compared">
      {[one, other].map((words, n) => (
        <div key={n}>
          <span class="small muted">{sides[n]?.[0]}</span>
          <p tabIndex={0}>
            {start > CONTEXT && "…"}
            {words.slice(Math.max(0, start - CONTEXT), start).join("")}
            <mark>{words.slice(start, words.length - end).join("")}</mark>
            {words.slice(words.length - end, words.length - end + CONTEXT).join("")}
            {end > CONTEXT && "…"}
            {!words.join("") && <i class="muted">Nothing</i>}
          </p>
        </div>
      ))}
    </div>
  );
}
