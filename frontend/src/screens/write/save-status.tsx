// The header's word on saving, with Undo and History.
import { Dialog, gone, notify, notifyError } from "frame";
import { useEffect, useState } from "preact/hooks";
import { step } from "./actions";
import { History } from "./history";
import { asText } from "./model";
import { Clash } from "./notes";
import { busy, type Draft, discard, saveAll, stuck, unsaved } from "./saving";
import { labelOf, outline, titleOf } from "./store";

export function SaveStatus() {
  const [shown, setShown] = useState<"history" | "unsaved">();
  const close = () => setShown(undefined);
  const isStuck = stuck.value.length > 0 || (unsaved.value.length > 0 && gone.value !== null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      // Text has an undo of its own.
      const isInText = (event.target as Element).closest(
        "input[type=text], input[type=search], textarea, [role=textbox], dialog",
      );
      if (key === "s")
        saveAll().then((isSaved) => isSaved && notify("Saved, as it is whenever you type."));
      else if ((key === "z" || key === "y") && !isInText)
        step(key === "y" || event.shiftKey ? "redo" : "undo");
      else return;
      event.preventDefault();
    };
    // A browser has one undo for the whole page, and goes on to whichever box was typed in before.
    let pressedIn: EventTarget | null = null;
    const note = ({ type, target }: Event) => {
      pressedIn = type === "keydown" ? target : null;
    };
    const keepToBox = (event: InputEvent) => {
      if (!event.inputType.startsWith("history") || !pressedIn || event.target === pressedIn)
        return;
      event.preventDefault();
      event.stopPropagation();
    };
    const stop = new AbortController();
    const early = { signal: stop.signal, capture: true };
    addEventListener("keydown", onKey, { signal: stop.signal });
    for (const type of ["keydown", "keyup", "pointerdown"]) addEventListener(type, note, early);
    addEventListener("beforeinput", keepToBox, early);
    return () => stop.abort();
  }, []);
  const stepper = (way: "undo" | "redo", name: string) => (
    <button
      type="button"
      class="quiet"
      title={outline.value?.[way] ?? undefined}
      aria-disabled={!outline.value?.[way]}
      onClick={() => step(way)}
    >
      {name}
    </button>
  );
  return (
    <>
      <span id="save-status" role={isStuck ? "alert" : undefined}>
        {isStuck ? (
          <button type="button" class="quiet alarm" onClick={() => setShown("unsaved")}>
            Not saved
          </button>
        ) : unsaved.value.length || busy.value ? (
          "Saving…"
        ) : (
          "Saved"
        )}
      </span>
      {stepper("undo", "Undo")}
      {outline.value?.redo && stepper("redo", "Redo")}
      <button type="button" class="quiet" onClick={() => setShown("history")}>
        History
      </button>
      {shown === "history" && <History onClose={close} />}
      {shown === "unsaved" && <Unsaved onClose={close} />}
    </>
  );
}

/** Above the form, for as long as something cannot be saved. */
export function NotSaved() {
  const [isShown, setShown] = useState(false);
  const [first] = stuck.value;
  return (
    <>
      {first && (
        <div class="note error not-saved">
          <p>
            <b>Not saved.</b>{" "}
            {first.failure
              ? `${first.failure} What you typed is kept in this tab, and is saved as soon as it can be.`
              : `${placeOf(first)} was changed somewhere else too.`}
          </p>
          <button type="button" onClick={() => setShown(true)}>
            Show it
          </button>
        </div>
      )}
      {isShown && <Unsaved onClose={() => setShown(false)} />}
    </>
  );
}

const placeOf = ({ entry, field }: Draft) => `${titleOf(entry)}: ${labelOf(entry.section, field)}`;

function Unsaved({ onClose }: { onClose: () => void }) {
  const copy = ({ value }: Draft) =>
    navigator.clipboard.writeText(asText(value)).then(() => notify("Copied."), notifyError);
  return (
    <Dialog title="What is not saved" onClose={onClose} wide>
      {unsaved.value.map((draft) => (
        <section key={draft.entry.key + draft.field} class="unsaved">
          <b>{placeOf(draft)}</b>
          <Clash draft={draft} />
          {!draft.clash && (
            <>
              <p class="muted">{draft.failure}</p>
              <textarea readOnly rows={4} aria-label={placeOf(draft)} value={asText(draft.value)} />
              <p class="row">
                <button type="button" onClick={() => copy(draft)}>
                  Copy the text
                </button>
                <button type="button" class="quiet" onClick={() => discard(draft)}>
                  Throw it away
                </button>
              </p>
            </>
          )}
        </section>
      ))}
      {!unsaved.value.length && <p>Nothing is waiting to be saved.</p>}
    </Dialog>
  );
}
