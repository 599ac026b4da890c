import { type BuildView, counted, eventState, type Markable, mode, type Printing } from "frame";
import { useState } from "preact/hooks";
import { Row } from "./file-row";
import { MarkDialog } from "./mark-dialog";
import {
  answer,
  isFresh,
  make,
  mark,
  printing,
  type Scope,
  save,
  settle,
  when,
  wishes,
} from "./printing";
import { WaitingSet } from "./sets";
import { Action, Notes, Outcome } from "./working";

const HEADING = "print-files";
const SCOPES: [Scope, string][] = [
  ["changes", "Only the changes"],
  ["all", "Everything again"],
];

/** The button that starts an action is gone once it is done, so the focus goes to the list. */
export function thenToFiles(action: Promise<void>): void {
  const toHeading = () => {
    const heading = document.getElementById(HEADING);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: "nearest" });
  };
  setTimeout(toHeading); // after a closing dialog has given the focus back
  action.then(() => document.activeElement === document.body && toHeading());
}

export function Files() {
  const now = printing.value;
  return (
    <section class="files" aria-labelledby={HEADING} aria-busy={!isFresh.value}>
      <h2 class="rule-heading" id={HEADING} tabIndex={-1}>
        What to print{mode.value === "print" && " · this list spoils nothing"}
      </h2>
      {now ? (
        <Listing now={now} />
      ) : answer.value ? (
        <Blocked />
      ) : (
        <p class="muted">Counting the sheets…</p>
      )}
      {!now && <Outcome at="files" />}
    </section>
  );
}

function Blocked() {
  const errors = eventState.value.problems.filter(({ severity }) => severity === "error");
  return (
    <>
      <p class="panel failed" role="status">
        <b>Nothing can be printed while the event has errors</b>
      </p>
      <Notes problems={errors} placed />
    </>
  );
}

function Listing({ now }: { now: Printing }) {
  const [marking, setMarking] = useState<Markable>();
  const [accepted, setAccepted] = useState("");
  const { build: made, earlier } = now;
  const result = made?.verdict.result;
  const isFit = result === "passed" || (result === "omissions" && accepted === made?.id);
  const build = made && isFit ? made : undefined;
  const rows = made?.files ?? now.planned;
  const next = build?.is_marked ? undefined : build?.files.find((row) => !row.ticked);
  const again = () => thenToFiles(make(made?.is_marked ? "all" : now.scope));
  return (
    <>
      {now.since?.has_news && <Scopes scope={wishes.value.scope ?? now.scope} />}
      <div class="panel lead">
        <div role="status">
          {build ? <Ready build={build} /> : made ? <Unfit /> : <NotMade now={now} />}
        </div>
        {result === "omissions" && made && !build && (
          <Action onClick={() => thenToFiles(Promise.resolve(setAccepted(made.id)))}>
            Print them anyway
          </Action>
        )}
        {!build && rows.length > 0 && (
          <Action primary onClick={again}>
            Make the files{(made || earlier) && " again"}
          </Action>
        )}
      </div>
      <Outcome at="files" />
      <div class="notes">
        {earlier && (
          <div class={earlier.files.some((row) => row.ticked) ? "note warning" : "note"}>
            <div class="small">
              Had you already printed the files made {when(earlier.made)}? Say so first, and you
              need print only the changes.
            </div>
            <Action onClick={() => setMarking(earlier)}>I printed those</Action>
          </div>
        )}
        {now.sets.map((set) => (
          <WaitingSet key={set.id} set={set} then={thenToFiles} />
        ))}
      </div>
      <Notes problems={now.problems} />
      <ol>
        {rows.map((row) => (
          <Row key={row.path} row={row} build={build} isNext={row === next} />
        ))}
      </ol>
      {build && (
        <div class="finish">
          <p class="row">
            {build.is_marked ? (
              <Action onClick={again}>Make everything again</Action>
            ) : (
              <Action primary={!next} onClick={() => setMarking(build)}>
                I have printed these
              </Action>
            )}
            {!build.is_marked && (
              <Action onClick={() => save("shop", "the zip", "print/shop", { build: build.id })}>
                Zip for a copy shop
              </Action>
            )}
          </p>
          <Outcome at="shop" />
        </div>
      )}
      {made && <p class="muted small folder">The files are in {made.folder}</p>}
      {marking && (
        <MarkDialog
          build={marking.id === made?.id ? made : marking}
          atShop={now.sets.find((set) => set.way === "shop" && set.when < marking.made)}
          onClose={() => setMarking(undefined)}
          onMarkSet={(set) => {
            setMarking(undefined);
            thenToFiles(settle(set, true));
          }}
          onMark={() => {
            setMarking(undefined);
            thenToFiles(mark(marking));
          }}
        />
      )}
    </>
  );
}

function Scopes({ scope }: { scope: Scope }) {
  return (
    <fieldset class="scopes" aria-label="How much to print">
      {SCOPES.map(([value, title]) => (
        <label key={value}>
          <input
            type="radio"
            name="scope"
            checked={scope === value}
            onChange={() => {
              wishes.value = { ...wishes.value, scope: value };
            }}
          />
          {title}
        </label>
      ))}
    </fieldset>
  );
}

function NotMade({ now }: { now: Printing }) {
  const sheets = now.planned.reduce((sum, row) => sum + row.sheets, 0);
  const isPrinted = now.since && !now.since.has_news;
  const state = now.earlier
    ? "The files are out of date"
    : isPrinted
      ? "All of this is already printed"
      : "The files are not made yet";
  return (
    <>
      <b>{state}</b>
      <p class="small">
        {counted(now.planned.length, "job")}, {counted(sheets, "sheet")} in all. Check your printer
        and stock first.
      </p>
    </>
  );
}

function Unfit() {
  return (
    <>
      <b>These files failed their check</b>
      <p class="small">The reasons are under Checks.</p>
    </>
  );
}

function Ready({ build }: { build: BuildView }) {
  if (build.is_marked) {
    return (
      <>
        <b>✓ Marked as printed</b>
        <p class="small">If anything changes, come back here to print only that.</p>
      </>
    );
  }
  return (
    <>
      <b>Print each job in turn, and tick it off</b>
      <p class="small">
        In the printer’s window choose <b>Actual size</b> or <b>100%</b>, never “Fit”. Try labels on
        plain paper first.
      </p>
      {mode.value === "print" && (
        <p class="small">
          A file that may hold secrets is saved, and not shown. Your browser or printer may still
          show its first page, so look away, or hand it to someone who is not playing.
        </p>
      )}
    </>
  );
}
