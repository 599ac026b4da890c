// The first steps in a blank event.
import { signal } from "@preact/signals";
import { link } from "frame";
import { startAdding } from "./actions";
import { entriesOf, outline, PEOPLE, sectionNamed } from "./store";

/** It begins only in an event with nobody in it, and then stays to the end. */
const stage = signal<"waiting" | "guiding" | "closed">("waiting");

const STEPS = [
  {
    section: "characters",
    action: "Write the first character",
    about:
      "Each character gets a packet. If yours are in Word or a spreadsheet, drop the file here.",
  },
  {
    section: "envelopes",
    action: "Write the first envelope",
    about: "An envelope holds a clue. Its label says what it takes to open it.",
  },
];

export function Guide() {
  const isBlank = !PEOPLE.some((name) => entriesOf(name).length);
  if (isBlank && !outline.value?.broken.length && stage.value === "waiting")
    stage.value = "guiding";
  if (stage.value !== "guiding") return null;
  const at = STEPS.findIndex(({ section }) => !entriesOf(section).length);
  const step = STEPS[at];
  const section = sectionNamed(step?.section ?? "");
  const close = () => {
    stage.value = "closed";
  };
  return (
    <aside class="guide" aria-label="First steps">
      <div>
        <b>{step ? (at ? "Next, an envelope" : "Start here") : "Then the rest of the game"}</b>
        <p>
          {step?.about ??
            "Add more with + and More… in the list. Then see whether the cast can open it all."}
        </p>
      </div>
      {section ? (
        <button type="button" class={at ? "" : "primary"} onClick={() => startAdding(section)}>
          {step?.action}
        </button>
      ) : (
        <a class="button" href={link("play")} onClick={close}>
          Will it play?
        </a>
      )}
      <button type="button" class="quiet" aria-label="Close the first steps" onClick={close}>
        ×
      </button>
    </aside>
  );
}
