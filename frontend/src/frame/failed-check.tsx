import { useState } from "preact/hooks";
import { apiAddress, post } from "./api";
import type { Fault } from "./api-types";
import { Dialog } from "./dialog";
import { failedCheck } from "./going-on";
import { explained } from "./notices";
import { counted } from "./text";

const MOST_MARKED = 600; // letters, since they travel in the picture's address
const WORDS_ARE: Record<string, string> = {
  leak: "These words are not for this page’s reader",
  "missing-text": "These words should be here",
  "wrong-number": "The page shows",
  "missing-number": "The page should show",
  "wrong-qr-code": "The address",
};

/** Shows each fault of a failed check on its page, and lets a storyteller go on despite them. */
export function FailedCheck() {
  const asked = failedCheck.value;
  return asked && <Faults key={asked.faults.map(({ key }) => key).join()} {...asked} />;
}

function Faults({ faults, answer }: { faults: Fault[]; answer: (goOn: boolean) => void }) {
  const [at, setAt] = useState(0);
  const [isMeant, setMeant] = useState(false);
  const [failure, setFailure] = useState("");
  const fault = faults[at] as Fault;
  const step = (by: number) => setAt((at + by + faults.length) % faults.length);
  const goOn = (event: Event) => {
    event.preventDefault();
    post("faults/accept", { keys: faults.map(({ key }) => key) }).then(
      () => answer(true),
      (error) => setFailure(explained(error)),
    );
  };
  return (
    <Dialog
      title={`The check found ${counted(faults.length, "fault")}`}
      wide
      onClose={() => answer(false)}
    >
      <form class="failed-check" onSubmit={goOn}>
        <Page key={fault.key} fault={fault} />
        <div class="about">
          {faults.length > 1 && (
            <p class="row">
              <button type="button" onClick={() => step(-1)}>
                Previous
              </button>
              <span>
                {at + 1} of {faults.length}
              </span>
              <button type="button" onClick={() => step(1)}>
                Next
              </button>
            </p>
          )}
          <div aria-live="polite">
            <p class="small">
              {fault.message.charAt(0).toUpperCase() + fault.message.slice(1).replaceAll("`", "")}
            </p>
            {fault.words && (
              <>
                <b>{WORDS_ARE[fault.code] ?? "The words"}:</b>
                <blockquote dir="auto">{fault.words}</blockquote>
              </>
            )}
          </div>
          <label class="meant">
            <input type="checkbox" required checked={isMeant} onChange={() => setMeant(!isMeant)} />
            I have looked at {faults.length > 1 ? "each" : "it"}, and want these files as they are.
          </label>
          <p class="muted small">
            {faults.some(({ code }) => code === "leak") && "A secret cannot be taken back. "}
            Any other fault will still stop them.
          </p>
          {failure && (
            <p class="note error" role="alert">
              {failure}
            </p>
          )}
          <div class="actions">
            <button type="submit">Go on anyway</button>
            <button type="button" class="primary" autofocus onClick={() => answer(false)}>
              Stop
            </button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}

function Page({ fault: { pdf, page, file, code, words } }: { fault: Fault }) {
  const [isLost, setLost] = useState(false);
  if (!pdf) return null;
  if (isLost) return <p class="muted">Make the files again to see this page.</p>;
  const marked = code === "leak" || code === "wrong-number" ? words.slice(0, MOST_MARKED) : "";
  const address = apiAddress("faults/page", { pdf, page, words: marked });
  return (
    <a href={address} target="_blank" rel="noopener" title="See it larger">
      <img src={address} alt={`Page ${page} of ${file}`} onError={() => setLost(true)} />
    </a>
  );
}
