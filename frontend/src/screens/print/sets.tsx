// Files that have left to be printed, and that nobody has yet said are on paper.
import { Dialog, listed, type SetView } from "frame";
import { useState } from "preact/hooks";
import { settle, when } from "./printing";
import { Action } from "./working";

const LEFT: Record<SetView["way"], string> = {
  shop: "zipped for a copy shop",
  printer: "opened",
  download: "downloaded",
  mail: "sent",
};

export function described(set: SetView): string {
  const files = set.titles.length ? `Some files (${listed(set.titles)})` : "All the files";
  return `${files} were ${LEFT[set.way]} ${when(set.when)}`;
}

export function WaitingSet(props: { set: SetView; then: (action: Promise<void>) => void }) {
  const { set, then } = props;
  const [answer, setAnswer] = useState<boolean>();
  const close = () => setAnswer(undefined);
  return (
    <div class={set.way === "shop" ? "note warning" : "note"}>
      <div>
        <p class="small">
          {described(set)}. If that paper is printed, say so, and you need print only what has
          changed since.
        </p>
        <p class="row print-unticked">
          <Action onClick={() => setAnswer(true)}>
            {set.way === "shop" ? "The shop’s paper is printed" : "I printed that set"}
          </Action>
          <Action onClick={() => setAnswer(false)}>It was not used</Action>
        </p>
      </div>
      {answer !== undefined && (
        <Dialog title={answer ? "Mark that set as printed?" : "Forget that set?"} onClose={close}>
          <p>
            {described(set)}.{" "}
            {answer
              ? "This records that all of that paper is in its packets and envelopes, in place of any that was there."
              : "Once forgotten, it can never be marked as printed."}
          </p>
          <div class="actions">
            <button type="button" onClick={close}>
              Not yet
            </button>
            <button
              type="button"
              class="primary"
              onClick={() => {
                close();
                then(settle(set, answer));
              }}
            >
              {answer ? "Mark as printed" : "Forget it"}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
