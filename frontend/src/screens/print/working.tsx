import { type Problem, ProblemList } from "frame";
import type { ComponentChildren } from "preact";
import { acting, failure, isFresh, isWorking, progress } from "./printing";

const MOST_SHOWN = 8;
/** Each stage of a build: what it is called here, and the part of the bar that it fills. */
const STAGES: Record<string, [string, number, number]> = {
  Drawing: ["Writing the files", 0.05, 0.4],
  Reading: ["Reading them back, to check them", 0.4, 1],
};

/** The progress of the action that was started `at` this part of the screen, or why it failed. */
export function Outcome({ at }: { at: string }) {
  const { task = "", share = 0 } = progress.value ?? {};
  const [doing, from, to] = STAGES[task] ?? ["Setting the pages", 0, 0.05];
  const failed = failure.value?.at === at ? failure.value : undefined;
  return (
    <>
      {progress.value && (acting.value || "files") === at && (
        <label class="working">
          <span role="status">{doing}…</span>
          <progress value={from + share * (to - from)} />
        </label>
      )}
      <div role="alert">
        <Notes problems={failed?.problems ?? []} />
      </div>
      {failed?.anyway && <Action onClick={failed.anyway}>Download it anyway</Action>}
    </>
  );
}

export function Notes({ problems, placed }: { problems: Problem[]; placed?: boolean }) {
  const first = problems.slice(0, MOST_SHOWN);
  const kinds = new Set(first.map((one) => one.severity === "warning" && one.code));
  const shown = problems.filter(
    (one, n) => n < MOST_SHOWN || (one.severity === "warning" && one.code && kinds.has(one.code)),
  );
  const more = problems.length - shown.length;
  return (
    <div class="notes small">
      <ProblemList problems={shown} brief={!placed} />
      {more > 0 && <p class="muted">And {more} more.</p>}
    </div>
  );
}

/** A button that waits its turn. It is never `disabled`, which would drop the focus. */
export function Action(props: {
  primary?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}) {
  const isReady = isFresh.value && !isWorking.value;
  return (
    <button
      type="button"
      class={props.primary ? "primary" : ""}
      aria-disabled={!isReady}
      onClick={() => isReady && props.onClick()}
    >
      {props.children}
    </button>
  );
}
