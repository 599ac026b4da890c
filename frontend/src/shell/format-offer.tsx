import { Dialog, eventState, mode, notify, notifyError, post } from "frame";
import { useRef, useState } from "preact/hooks";

const NEWEST = 2;
const DECLINED = `format ${NEWEST} declined ${location.pathname}`;

export function useIsOldFormat(): boolean {
  const format = useRef(NEWEST);
  format.current = eventState.value.format ?? format.current;
  return mode.value === "full" && format.current < NEWEST;
}

/** It is shown until it is taken or declined. After that, the menu has it. */
export function FormatOffer({ isShown }: { isShown: boolean }) {
  const [isDeclined, setDeclined] = useState(() => localStorage.getItem(DECLINED) !== null);
  const [isAsking, setAsking] = useState(false);
  if (!useIsOldFormat() || isDeclined || !isShown) return null;
  const decline = () => {
    localStorage.setItem(DECLINED, "");
    setDeclined(true);
    document.querySelector("main")?.focus();
  };
  return (
    <div class="note banner offer">
      <span>This event is in the older format. It works as it is.</span>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        Update it…
      </button>
      <button type="button" class="quiet" onClick={decline}>
        Not now
      </button>
      {isAsking && <FormatDialog onClose={() => setAsking(false)} />}
    </div>
  );
}

/** With `onUpdated`, it stays open until the update is made. */
export function FormatDialog({
  onClose,
  onUpdated,
}: {
  onClose: () => void;
  onUpdated?: () => void;
}) {
  const update = async () => {
    if (!onUpdated) onClose();
    try {
      await post("write/set", { key: "event", values: { format: String(NEWEST) } });
      notify(`The event is now in format ${NEWEST}.`);
      document.querySelector("main")?.focus();
      onUpdated?.();
    } catch (error) {
      notifyError(error);
    }
  };
  return (
    <Dialog title={`Update to format ${NEWEST}?`} onClose={onClose}>
      <p>
        In the older format, printgen passes over the newer kinds of file and column, in case you
        keep notes of your own in them. In format {NEWEST} it reads them as part of the event.
      </p>
      <p>
        One line of the event changes, and you can undo it. A co-writer will need this printgen or a
        later one.
      </p>
      <div class="actions">
        <button type="button" onClick={onClose}>
          Leave it
        </button>
        <button type="button" class="primary" onClick={update}>
          Update
        </button>
      </div>
    </Dialog>
  );
}
