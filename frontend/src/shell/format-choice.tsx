// An event of format 1 that would now be read differently, and the two ways on.
import { Dialog, eventState, Message, notifyError, post } from "frame";
import { useState } from "preact/hooks";

export function FormatChoice() {
  const [done, setDone] = useState<string[]>([]);
  const problem = eventState.value.problems.find(({ code }) => code === "ambiguous-format");
  const choose = (meaning: "old" | "new") =>
    post("problems/format", { meaning }).then(setDone, notifyError);
  if (done.length) {
    return (
      <Dialog title="The event means what it did" onClose={() => setDone([])}>
        <ul>
          {done.map((sentence) => (
            <li key={sentence}>
              <Message text={sentence} />
            </li>
          ))}
        </ul>
      </Dialog>
    );
  }
  if (!problem) return null;
  return (
    <div class="note error banner" role="alert">
      <div>
        <p>
          <Message text={problem.message} />
        </p>
        <p class="muted">{problem.hint}</p>
        <p class="row">
          <button type="button" onClick={() => choose("new")}>
            Read them as part of the event
          </button>
          <button type="button" onClick={() => choose("old")}>
            Keep what they meant
          </button>
        </p>
      </div>
    </div>
  );
}
