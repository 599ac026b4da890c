import { apiAddress, Dialog } from "frame";

export type Shift = [number, number];

interface Props {
  front: Shift;
  /** Left out for a printer that prints one side. */
  back?: Shift;
  onSave: (values: Record<string, string>) => void;
  onClose: () => void;
}

export function CalibrateDialog({ front, back, onSave, onClose }: Props) {
  const submit = (form: HTMLFormElement) => {
    const typed = new FormData(form);
    const names = back ? ["offset", "back_offset"] : ["offset"];
    const shifts = names.map((name) => {
      const sides = typed.getAll(name).map(Number);
      return [name, sides.some(Boolean) ? sides.map((mm) => `${mm}mm`).join(", ") : ""];
    });
    onSave(Object.fromEntries(shifts));
    onClose();
  };
  return (
    <Dialog title="Line up the printer" onClose={onClose}>
      <form
        class="calibrate"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <p>Do this if labels print off their cuts, or the backs of cards miss their fronts.</p>
        <ol>
          <li>
            <p>Print the test sheet at Actual size{back && ", on both sides"}.</p>
            <a
              class="button"
              href={apiAddress("print/calibration.pdf")}
              target="_blank"
              rel="noopener"
            >
              Open the test sheet
            </a>
          </li>
          <li>
            <p>Fold it as it says, and copy the numbers from its boxes.</p>
            <Pair name="offset" side="Front" shift={front} />
            {back && <Pair name="back_offset" side="Back" shift={back} />}
          </li>
          <li>To check, save, then print the sheet again. The creases should cross in its ring.</li>
        </ol>
        <div class="actions">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="primary">
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function Pair({ name, side, shift }: { name: string; side: string; shift: Shift }) {
  return (
    <div class="pair">
      {["across", "down"].map((way, n) => (
        <label key={way} class="field">
          <span>
            {side}: {way}, in mm
          </span>
          <input name={name} type="number" step="any" min={-50} max={50} defaultValue={shift[n]} />
        </label>
      ))}
    </div>
  );
}
