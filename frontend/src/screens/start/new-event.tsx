import { Dialog, explained, post, type Starting } from "frame";
import { useState } from "preact/hooks";
import { FolderBrowser } from "./folder-browser";
import { enter } from "./opening";

export interface Beginning {
  example: Starting["example"];
  pip: string;
  name: string;
  about: string;
}

export const BEGINNINGS: Beginning[] = [
  {
    example: null,
    pip: "+",
    name: "A blank event",
    about: "Begin with one character and one envelope.",
  },
  {
    example: "minimal",
    pip: "♣",
    name: "The Lighthouse",
    about: "A small example for two players, to make your own.",
  },
  {
    example: "parlor",
    pip: "♦",
    name: "Supper for Thirteen",
    about: "A whole evening of the card game, for twelve.",
  },
  {
    example: "tabletop",
    pip: "♠",
    name: "The Ferry at Winter's End",
    about: "An example of the dice game, with Heroes.",
  },
  {
    example: "mystery",
    pip: "?",
    name: "The Prize Marrow",
    about: "A small mystery for five, to start any game that is not Invictus.",
  },
];

export function ForPrinting(props: { isChosen: boolean; onChange: (isChosen: boolean) => void }) {
  return (
    <label class="panel for-printing">
      <input
        type="checkbox"
        checked={props.isChosen}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        <strong>I am playing too, so open it for printing alone.</strong>{" "}
        <span class="muted">You can print everything, and the screen shows no secret.</span>
      </span>
    </label>
  );
}

export function NewEvent(props: {
  beginning: Beginning;
  folder: string;
  forPrinting: boolean;
  onClose: () => void;
}) {
  const { example, name: called } = props.beginning;
  const [name, setName] = useState(example ? called : "");
  const [parent, setParent] = useState(props.folder);
  const [forPrinting, setForPrinting] = useState(props.forPrinting && example !== null);
  const [isBrowsing, setBrowsing] = useState(false);
  const [isWorking, setWorking] = useState(false);
  const [failure, setFailure] = useState("");

  const start = (event: Event) => {
    event.preventDefault();
    if (isWorking) return;
    setWorking(true);
    enter(
      post("/api/new", { name: name.trim(), parent, example, for_printing: forPrinting }),
    ).catch((error) => {
      setFailure(explained(error));
      setWorking(false);
    });
  };

  return (
    <>
      <Dialog
        title={example ? `Your own copy of ${called}` : "A new event"}
        onClose={props.onClose}
      >
        <form onSubmit={start}>
          <label class="field">
            <span>{example ? "Name of its folder" : "Title (you can change it later)"}</span>
            <input
              required
              pattern=".*\S.*"
              maxLength={200}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <div class="field">
            <span>It gets a folder of its own in</span>
            <div class="parent-folder">
              <span>{parent}</span>
              <button type="button" onClick={() => setBrowsing(true)}>
                Change…
              </button>
            </div>
          </div>
          {example && <ForPrinting isChosen={forPrinting} onChange={setForPrinting} />}
          {failure && (
            <p class="note error" role="alert">
              {failure}
            </p>
          )}
          <div class="actions">
            <button type="submit" class="primary">
              {forPrinting ? "Open it for printing" : "Start writing"}
            </button>
          </div>
        </form>
      </Dialog>
      {isBrowsing && (
        <FolderBrowser
          title="Where to keep it"
          from={parent}
          onChosen={async (path) => {
            setParent(path);
            setBrowsing(false);
          }}
          onClose={() => setBrowsing(false)}
        />
      )}
    </>
  );
}
