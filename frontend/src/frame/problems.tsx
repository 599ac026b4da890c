import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { placeLink } from "./address";
import { Refusal } from "./api";
import { mode, type Problem } from "./state";
import { sentence } from "./text";

/** Whether the list of all the event's problems is open. */
export const problemsShown = signal(false);

/** The problems that the server gave as its reasons for refusing. */
export function reasonsOf(error: unknown): Problem[] {
  return (error instanceof Refusal && (error.more.problems as Problem[])) || [];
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

function Place({ problem }: { problem: Problem }) {
  const { file, sheet, line = 1, column = 1, place, quote } = problem;
  if (!file) return null;
  return (
    <>
      {quote && (
        <pre>
          {quote[0]}
          <mark>{quote[1]}</mark>
          {quote[2]}
        </pre>
      )}
      <p class="place">
        {mode.value === "full" && <a href={placeLink(file, line, column, sheet)}>Go to it</a>}
        <span class="muted">{place}</span>
      </p>
    </>
  );
}
