// The email's wording, which is saved as it is typed.
import { signal } from "@preact/signals";
import { beforeLeaving, explained, post } from "frame";
import { useState } from "preact/hooks";

const PHRASES = {
  subject: "Subject",
  message: "Message",
  when: "When, if there is a date",
  where: "Where, if there is a venue",
  costume: "Costume, if they have one",
  closing: "Closing",
};
const PAUSE_MS = 400;

/** It outlives the screen, so that words which cannot be saved are still there on coming back. */
export const unsavedWording = signal<Record<string, string>>({});
const failure = signal("");
let saving = Promise.resolve(true);
let timer = 0;

/** Says whether everything that was typed is now saved. */
export function saveWording(): Promise<boolean> {
  clearTimeout(timer);
  saving = saving.then(async () => {
    let fault = "";
    // One at a time, so that a slip in one box does not hold up the others.
    for (const [key, text] of Object.entries(unsavedWording.value)) {
      try {
        await post("mail/wording", { [key]: text });
        const { [key]: newest, ...others } = unsavedWording.value;
        if (newest === text) unsavedWording.value = others;
      } catch (error) {
        fault = explained(error);
      }
    }
    failure.value = fault;
    return !fault;
  });
  return saving;
}

beforeLeaving.add(saveWording);
addEventListener("beforeunload", (event) => {
  if (!Object.keys(unsavedWording.value).length) return;
  saveWording();
  event.preventDefault();
});

export function Wording(props: { saved: Record<string, string> }) {
  // The server trims what it saves, which must not move the cursor.
  const [typed, setTyped] = useState(unsavedWording.peek());
  const type = (key: string, text: string) => {
    setTyped({ ...typed, [key]: text });
    unsavedWording.value = { ...unsavedWording.value, [key]: text };
    clearTimeout(timer);
    timer = window.setTimeout(saveWording, PAUSE_MS);
  };
  const leave = async (key: string) => {
    if ((await saveWording()) && typed[key]?.trim() === "") {
      setTyped(({ [key]: _, ...others }) => others);
    }
  };
  const isSaved = Object.keys(unsavedWording.value).length === 0;
  const [startsOpen] = useState(!isSaved);
  return (
    <details class="wording" open={startsOpen}>
      <summary>Change the wording</summary>
      <p class="muted small">
        {"These are filled in: {player} {character} {title} {date} {venue} {costume}."} Empty a box
        to get its usual words back.
      </p>
      {Object.entries(PHRASES).map(([key, label]) => (
        <label key={key} class="field">
          <span>{label}</span>
          <textarea
            rows={key === "message" ? 6 : key === "costume" || key === "closing" ? 2 : 1}
            value={typed[key] ?? props.saved[key]}
            onInput={(event) => type(key, event.currentTarget.value)}
            onBlur={() => leave(key)}
          />
        </label>
      ))}
      <p class={failure.value ? "note error" : "muted small"} role="status">
        {failure.value
          ? `Not saved. ${failure.value}`
          : Object.keys(typed).length > 0 && (isSaved ? "Saved." : "Saving…")}
      </p>
    </details>
  );
}
