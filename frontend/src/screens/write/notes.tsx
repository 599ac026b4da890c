// What is said at a field: its problems, and a clash with another writer.
import { Mending, type Problem, ProblemNote, type Value } from "frame";
import { asText, isSame } from "./model";
import { type Draft, giveWay, overrule } from "./saving";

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

/** `isProse` texts can be joined end to end, as lists can. */
function both(mine: Value, theirs: Value, isProse: boolean): Value | undefined {
  if (Array.isArray(mine) && Array.isArray(theirs)) {
    const all = [...theirs, ...mine.filter((own) => !theirs.some((each) => isSame(each, own)))];
    const keys = all.flatMap((each) => (Array.isArray(each) ? each[0] : []));
    return new Set(keys).size === keys.length ? all : undefined;
  }
  return isProse ? `${asText(theirs).trim()}\n\n${asText(mine)}` : undefined;
}

export function Clash({ draft, isProse = false }: { draft?: Draft; isProse?: boolean }) {
  if (!draft?.clash) return null;
  const { theirs } = draft.clash;
  const joined = both(draft.value, theirs, isProse);
  return (
    <div class="note error clash" role="alert">
      <div>
        <p>
          <b>This was changed somewhere else while you typed.</b> Yours is not saved until you
          choose.
        </p>
        <Compared
          sides={[
            ["Yours", draft.value],
            ["Theirs", theirs],
          ]}
        />
        <p class="row">
          <button type="button" onClick={() => overrule(draft, draft.value)}>
            Keep mine
          </button>
          <button type="button" onClick={() => giveWay(draft)}>
            Keep theirs
          </button>
          {joined && (
            <button type="button" onClick={() => overrule(draft, joined)}>
              Keep both
            </button>
          )}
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
