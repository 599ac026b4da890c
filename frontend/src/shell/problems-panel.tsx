import { counted, eventState, gone, ProblemList, problemsShown } from "frame";

export function toggleProblems(): void {
  if (document.activeElement?.closest("#problems")) document.getElementById("tally")?.focus();
  problemsShown.value = !problemsShown.value;
}

export function Tally() {
  const { errors, warnings, busy } = eventState.value;
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  const none = gone.value ? "Not checked" : busy ? "Checking…" : "No problems";
  return (
    <button
      type="button"
      id="tally"
      class={errors ? "error" : warnings ? "warning" : ""}
      aria-busy={busy}
      aria-expanded={problemsShown.value}
      onClick={() => {
        toggleProblems();
        setTimeout(() => document.getElementById("problems")?.focus());
      }}
    >
      {counts.filter(Boolean).join(", ") || none}
    </button>
  );
}

export function ProblemsPanel() {
  const { problems, errors, warnings, busy, mode } = eventState.value;
  const unlisted = mode === "print" ? 0 : errors + warnings - problems.length;
  return (
    <aside
      id="problems"
      aria-label="Problems"
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && toggleProblems()}
    >
      <header>
        <h2>Problems</h2>
        <button
          type="button"
          class="quiet"
          aria-label="Close the problems"
          onClick={toggleProblems}
        >
          ×
        </button>
      </header>
      {errors > 0 && <p class="muted small">Nothing can be printed until each error is mended.</p>}
      <ProblemList problems={problems} mend />
      {unlisted > 0 && <p class="muted">And {unlisted} more.</p>}
      {!problems.length && <p class="muted">{busy ? "Checking…" : "None were found."}</p>}
    </aside>
  );
}
