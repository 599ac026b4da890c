import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";
import { fileLink, keyLink } from "./address";
import { post, Refusal } from "./api";
import type { Problem } from "./api-types";
import { isAllSaved } from "./leaving";
import { notify, notifyError } from "./notices";
import { mode } from "./state";
import { sentence } from "./text";

/** Whether the list of all the event's problems is open. */
export const problemsShown = signal(false);

/** The stale copy of a file whose review has been asked for. */
export const copyToCompare = signal("");

/** The problems that the server gave as its reasons for refusing. */
export function reasonsOf(error: unknown): Problem[] {
  return (error instanceof Refusal && error.more.problems) || [];
}

/** An engine's message, with what it has in `backticks` set apart. */
export function Message({ text }: { text: string }) {
  const parts = sentence(text).split(/`([^`]*)`/);
  return <>{parts.map((part, n) => (n % 2 ? <code key={part}>{part}</code> : part))}</>;
}

/** `brief` leaves out the place, for a problem that is shown at its field. */
export function ProblemNote(props: {
  problem: Problem;
  brief?: boolean;
  children?: ComponentChildren;
}) {
  const { severity, message, hint, details } = props.problem;
  return (
    <div class={`note ${severity}`}>
      <div>
        <p>
          <span class="unseen">{severity}: </span>
          <Message text={message} />
        </p>
        {hint && (
          <p class="muted">
            <Message text={hint} />
          </p>
        )}
        {!props.brief && <Place problem={props.problem} />}
        {details && (
          <details>
            <summary>Details</summary>
            <pre>{details}</pre>
          </details>
        )}
      </div>
      {props.children}
    </div>
  );
}

/** Tells each error, and each kind of warning once, with the others of that kind folded under it. */
export function ProblemList(props: { problems: Problem[]; brief?: boolean; mend?: boolean }) {
  const note = (problem: Problem, n: number) => (
    <ProblemNote key={n} problem={problem} brief={props.brief}>
      {props.mend && <Mending problem={problem} />}
    </ProblemNote>
  );
  const kinds = new Map<string | number, Problem[]>();
  props.problems.forEach((problem, n) => {
    const kind = (problem.severity === "warning" && problem.code) || n;
    kinds.set(kind, [...(kinds.get(kind) ?? []), problem]);
  });
  return (
    <>
      {[...kinds].map(([kind, all]) => (
        <Fragment key={kind}>
          {all.slice(0, 1).map(note)}
          {all.length > 1 && (
            <details class="alike">
              <summary>And {all.length - 1} more of this kind</summary>
              {all.slice(1).map(note)}
            </details>
          )}
        </Fragment>
      ))}
    </>
  );
}

function Place({ problem }: { problem: Problem }) {
  const { place, key, field } = problem;
  if (!place) return null;
  const isText = /\.(ya?ml|md|markdown)$/i.test(place.file);
  const inForm = key && !problem.code?.startsWith("yaml");
  const to = inForm
    ? keyLink(key, field ? { field } : undefined)
    : isText && fileLink(place.file, place.line);
  return (
    <>
      {place.quote && (
        <pre>
          {place.quote[0]}
          <mark>{place.quote[1]}</mark>
          {place.quote[2]}
        </pre>
      )}
      <p class="place">
        {mode.value === "full" && to && <a href={to}>Go to it</a>}
        <span class="muted">{place.shown}</span>
      </p>
    </>
  );
}

/** Asks for a font file, for the letters that the theme's own fonts lack. */
function addFont(): void {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept: ".ttf,.otf" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    const added = () => notify(`${file.name} is added, under Theme, Fonts, Fallback.`);
    post("write/fallback-font", file, { name: file.name }).then(added, notifyError);
  };
  input.click();
}

/**
 * The buttons that mend one of the event's own problems, or accept it.
 *
 * Between two fields, Tab passes them by, since the next space typed would press one. The list of
 * all problems has the same buttons for the keyboard.
 */
export function Mending({ problem, atField }: { problem: Problem; atField?: boolean }) {
  const { id = "", fix, copy, may_silence } = problem;
  const button = (how: "fix" | "silence", label: string) => (
    <button
      type="button"
      class={how === "fix" ? "quiet fix" : "quiet"}
      tabIndex={atField ? -1 : undefined}
      onClick={async () => {
        await isAllSaved();
        if (copy) {
          problemsShown.value = false;
          copyToCompare.value = copy;
          return;
        }
        await post("problems/mend", { id, how }).then((note) => note && notify(note), notifyError);
      }}
    >
      {label}
    </button>
  );
  const needsFont = problem.code === "missing-glyph";
  if (!fix && !may_silence && !needsFont) return null;
  return (
    <div class="mending">
      {fix && button("fix", fix)}
      {needsFont && (
        <button
          type="button"
          class="quiet fix"
          tabIndex={atField ? -1 : undefined}
          onClick={addFont}
        >
          Add a font…
        </button>
      )}
      {may_silence && button("silence", "It is deliberate")}
    </div>
  );
}
