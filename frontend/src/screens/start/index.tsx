import "./start.css";
import {
  Dialog,
  get,
  notifyError,
  post,
  type Query,
  quit,
  type RecentView,
  type StartPage,
  toGuide,
} from "frame";
import { useEffect, useRef, useState } from "preact/hooks";
import { FolderBrowser } from "./folder-browser";
import { BEGINNINGS, type Beginning, ForPrinting, NewEvent } from "./new-event";
import { enter } from "./opening";

export default function Start() {
  const [known, setKnown] = useState<StartPage>();
  const [beginning, setBeginning] = useState<Beginning>();
  const [isBrowsing, setBrowsing] = useState(false);
  const [forPrinting, setForPrinting] = useState(false);
  const [isUnpacking, setUnpacking] = useState(false);
  const zipInput = useRef<HTMLInputElement>(null);

  const refresh = () => get("/api/start").then(setKnown, notifyError);
  useEffect(() => {
    refresh();
  }, []);

  const open = (path: string, printing: boolean | null = forPrinting || null) =>
    enter(post("/api/open", { path, for_printing: printing }));
  const openZip = async (file?: File) => {
    if (!file) return;
    if (!/\.zip$/i.test(file.name)) {
      return notifyError("Only a zip can be dropped here. For a folder, choose Open a folder.");
    }
    const query: Query = { name: file.name, for_printing: forPrinting ? "yes" : "" };
    setUnpacking(true);
    await enter(post("/api/open-zip", file, query)).catch(notifyError);
    setUnpacking(false);
  };
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      event.preventDefault();
      if (event.type === "drop") openZip(event.dataTransfer?.files[0]);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag);
    return () => {
      for (const type of ["dragover", "drop"] as const) removeEventListener(type, onDrag);
    };
  });

  if (!known) return null;
  return (
    <div class="start-screen">
      <header>
        <h1>
          <span aria-hidden="true">♦</span> printgen
        </h1>
        <p class="muted">Write a game, see whether it will play, and print it.</p>
        <div class="row">
          <a class="button quiet" {...toGuide("starting")}>
            Help
          </a>
          <button type="button" class="quiet" onClick={quit}>
            Quit
          </button>
        </div>
      </header>
      <main>
        {known.recent.length > 0 && (
          <section>
            <h2 class="rule-heading">Carry on with</h2>
            <ul class="recent">
              {known.recent.map((event) => (
                <RecentEvent key={event.id} event={event} open={open} onForgotten={refresh} />
              ))}
            </ul>
          </section>
        )}
        <section>
          <h2 class="rule-heading">Start a new event</h2>
          <div class="beginnings">
            {BEGINNINGS.map((each) => (
              <button type="button" key={each.name} onClick={() => setBeginning(each)}>
                <span class="pip" aria-hidden="true">
                  {each.pip}
                </span>
                <strong>{each.name}</strong>
                <span class="muted small">{each.about}</span>
              </button>
            ))}
          </div>
        </section>
        <section>
          <h2 class="rule-heading">Open an event</h2>
          <div class="row">
            <button type="button" onClick={() => setBrowsing(true)}>
              Open a folder…
            </button>
            <button type="button" onClick={() => isUnpacking || zipInput.current?.click()}>
              {isUnpacking ? "Unpacking…" : "Open a zip…"}
            </button>
            <span class="muted small">
              or drop a zip on this page. It is unpacked into {known.folder}.
            </span>
            <input
              ref={zipInput}
              type="file"
              accept=".zip"
              hidden
              onChange={({ currentTarget }) => {
                openZip(currentTarget.files?.[0]);
                currentTarget.value = "";
              }}
            />
          </div>
          <ForPrinting isChosen={forPrinting} onChange={setForPrinting} />
        </section>
      </main>
      <footer class="muted small">
        Everything stays on this computer. <a href="/static/licences.txt">Licences</a>
      </footer>
      {beginning && (
        <NewEvent
          beginning={beginning}
          folder={known.folder}
          forPrinting={forPrinting}
          onClose={() => setBeginning(undefined)}
        />
      )}
      {isBrowsing && (
        <FolderBrowser
          title={forPrinting ? "Open an event for printing alone" : "Open an event"}
          from={known.folder}
          opensEvents
          onChosen={open}
          onClose={() => setBrowsing(false)}
        />
      )}
    </div>
  );
}

function RecentEvent(props: {
  event: RecentView;
  open: (path: string, printing?: boolean) => Promise<void>;
  onForgotten: () => void;
}) {
  const { id, path, title, mode, found } = props.event;
  const [isAsking, setAsking] = useState(false);
  const name = title || path.split(/[\\/]/).at(-1);
  const open = (printing?: boolean) => props.open(path, printing).catch(notifyError);
  const forget = async () => {
    await post("/api/forget", { id }).catch(notifyError);
    document.querySelector<HTMLElement>(".beginnings button")?.focus();
    props.onForgotten();
  };
  return (
    <li>
      <button type="button" class="quiet event" disabled={!found} onClick={() => open()}>
        <strong>{name}</strong>
        <span class="muted small">
          {mode === "print" && <span class="tag">For printing alone</span>}
          {found ? path : `No longer at ${path}`}
        </span>
      </button>
      {found && (
        <button
          type="button"
          class="quiet small"
          onClick={() => (mode === "print" ? setAsking(true) : open(true))}
        >
          {mode === "print" ? "Show everything" : "Open for printing alone"}
        </button>
      )}
      <button
        type="button"
        class="quiet"
        title="Take it off this list. Its files are kept."
        aria-label={`Take ${name} off this list`}
        onClick={forget}
      >
        ×
      </button>
      {isAsking && (
        <Dialog title="Show every secret?" onClose={() => setAsking(false)}>
          <p>You will see each character’s story and what is in each envelope of {name}.</p>
          <div class="actions">
            <button type="button" onClick={() => setAsking(false)}>
              Keep them hidden
            </button>
            <button type="button" class="primary" onClick={() => open(false)}>
              Show everything
            </button>
          </div>
        </Dialog>
      )}
    </li>
  );
}
