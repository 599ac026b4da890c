import { eventState, notifyError, post } from "frame";

export function RunChoice() {
  const { run, runs } = eventState.value;
  if (runs.length === 0) return null;
  return (
    <select
      class="run-choice"
      aria-label="Run"
      value={run}
      onChange={({ currentTarget }) => post("run", { run: currentTarget.value }).catch(notifyError)}
    >
      <option value="">No run</option>
      {runs.map(({ id, name }) => (
        <option key={id} value={id}>
          Run: {name}
        </option>
      ))}
    </select>
  );
}

export function NoRunChosen() {
  const { run, runs } = eventState.value;
  if (run || runs.length === 0) return null;
  return (
    <p class="note banner" role="status">
      No run is chosen, so this is only the cast that all runs share. Choose one above:{" "}
      {runs.map(({ name }) => name).join(", ")}.
    </p>
  );
}
