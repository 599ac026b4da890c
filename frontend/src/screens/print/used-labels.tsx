import { counted, notify } from "frame";
import { printing, wishes } from "./printing";
import { StockPicture } from "./stock-picture";

/** The count is for one printing, and is never saved in the event. */
export function UsedLabels() {
  const sheet = printing.value?.sheet;
  if (!sheet) return null;
  const used = wishes.value.sheet === sheet.key ? (wishes.value.used ?? 0) : sheet.used;
  const set = (count: number) => {
    const isSpent = count >= sheet.cells.length;
    if (isSpent) notify("No label comes after that one, so start on a fresh sheet.");
    const scope = printing.value?.scope;
    wishes.value = { scope, sheet: sheet.key, used: isSpent ? 0 : Math.max(count, 0) };
  };
  return (
    <>
      <h2 class="rule-heading">A part-used sheet?</h2>
      <div class="used-labels">
        <StockPicture
          stock={sheet}
          used={used}
          onCell={(index) => set(index + 1 === used ? index : index + 1)}
        />
        <div>
          <p class="small">
            <b>{sheet.file}</b> can start on one. Click the last label that is gone.
          </p>
          <label class="field">
            <span>Labels to skip</span>
            <input
              type="number"
              min={0}
              max={sheet.cells.length - 1}
              value={used}
              onInput={({ currentTarget: { value } }) => value && set(Math.trunc(Number(value)))}
              onBlur={({ currentTarget: { value } }) => value || set(0)}
            />
          </label>
        </div>
      </div>
      {sheet.is_reset && used === 0 && (
        <p class="note small" role="status">
          You counted used labels on other stock. On this stock none are skipped.
        </p>
      )}
      {used > 0 && (
        <p class="muted small">
          The first {used === 1 ? "label is" : `${counted(used, "label")} are`} skipped, row by row,
          gone or not. This is for this printing only.
        </p>
      )}
    </>
  );
}
