// What arrives from elsewhere: dropped files, a returned zip, and second versions of a file.
import { signal } from "@preact/signals";
import {
  address,
  copyToCompare,
  Dialog,
  explained,
  filesStamp,
  get,
  gone,
  isAllSaved,
  notify,
  notifyError,
  post,
  type RecentView,
  useInTurn,
  type WaitingVersion,
} from "frame";
import { useEffect, useState } from "preact/hooks";
import { Review } from "./review";

const KINDS = ".docx,.md,.markdown,.xlsx,.xlsm,.ods,.csv,.tsv,.yaml,.yml,.zip";

/** The arrival that is being reviewed, and what is to be said of the files that were refused. */
const reviewed = signal<{ id: string; refused: string[]; isWaiting?: boolean } | null>(null);
const otherEvents = signal<RecentView[] | null>(null);
let isBusy = false;

export async function chooseFiles(): Promise<void> {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept: KINDS, multiple: true });
  input.onchange = () => bringIn([...(input.files ?? [])]);
  input.click();
}

export async function chooseOtherEvent(): Promise<void> {
  const { recent } = await get("/api/start");
  // An event that is open for printing alone keeps its secrets.
  otherEvents.value = recent.filter(
    ({ id, found, mode }) => found && mode === "full" && !location.pathname.includes(id),
  );
}

async function bringIn(files: File[]): Promise<void> {
  if (isBusy || reviewed.value) return notify("Finish with the other files first.");
  const zip = files.find(({ name }) => /\.zip$/i.test(name));
  if (zip && files.length > 1) return notifyError("Drop a zip by itself.");
  isBusy = true;
  const { screen, parts } = address.value;
  const shown = screen === "write" ? (parts[0] ?? "") : "";
  const refused: string[] = [];
  let id = "";
  await isAllSaved();
  for (const file of files) {
    try {
      id = await post("review/file", file, { id, name: file.name, shown });
    } catch (error) {
      const said = explained(error);
      refused.push(said.includes(file.name) ? said : `${file.name}: ${said}`);
    }
  }
  isBusy = false;
  if (id) reviewed.value = { id, refused };
  else if (refused.length) notifyError(refused.join(" "));
}

export function Arrivals() {
  useDroppedFiles();
  const waiting = useSecondVersions();
  const shown = reviewed.value;
  const close = () => {
    reviewed.value = null;
    waiting.look();
  };
  return (
    <>
      {waiting.first && (
        <div class="note error banner" role="alert">
          <p>
            There are two versions of some words: those in the event, and {waiting.first.title}.
          </p>
          <button
            type="button"
            onClick={async () => {
              await isAllSaved();
              reviewed.value = { id: waiting.first?.id ?? "", refused: [], isWaiting: true };
            }}
          >
            Compare them
          </button>
        </div>
      )}
      {otherEvents.value && <OtherEvents events={otherEvents.value} />}
      {shown && <Review key={shown.id} {...shown} onClose={close} />}
    </>
  );
}

/** Has the server merge what it can whenever a file changes, and returns what is left to ask. */
function useSecondVersions() {
  const [questions, setQuestions] = useState<WaitingVersion[]>([]);
  const look = useInTurn(async () => {
    const settled = await post("review/settle");
    if (settled.notes.length) notify(`${settled.notes.join(" ")} Undo takes it back.`);
    setQuestions(settled.questions);
    const asked = settled.questions.find(({ title }) => title === copyToCompare.value);
    if (asked) reviewed.value = { id: asked.id, refused: [], isWaiting: true };
    copyToCompare.value = "";
  });
  useEffect(look, [filesStamp.value, gone.value === null, copyToCompare.value]);
  return { first: questions[0], look };
}

function OtherEvents({ events }: { events: RecentView[] }) {
  const close = () => {
    otherEvents.value = null;
  };
  const choose = async (path: string) => {
    close();
    await isAllSaved();
    reviewed.value = { id: await post("review/event", { path }), refused: [] };
  };
  return (
    <Dialog title="Copy entries from another event" onClose={close}>
      <p>
        {events.length > 0 && "Choose one, and then tick what to copy. "}An event is listed here
        once you have opened it. You can also drop its zip on this window.
      </p>
      <ul class="other-events">
        {events.map(({ id, title, path }) => (
          <li key={id}>
            <button type="button" onClick={() => choose(path).catch(notifyError)}>
              {title || path}
            </button>
            <span class="small muted">{path}</span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function useDroppedFiles(): void {
  useEffect(() => {
    const filesOf = (event: DragEvent) => [...(event.dataTransfer?.files ?? [])];
    const onOver = (event: DragEvent) =>
      event.dataTransfer?.types.includes("Files") && event.preventDefault();
    const onDrop = (event: DragEvent) => {
      if (event.defaultPrevented || !filesOf(event).length) return;
      event.preventDefault();
      event.stopPropagation();
      bringIn(filesOf(event));
    };
    // A field would take a document for a picture.
    const onEarlyDrop = (event: DragEvent) => {
      const isOurs = ({ name }: File) =>
        KINDS.split(",").some((kind) => name.toLowerCase().endsWith(kind));
      const isInForm = (event.target as Element).closest?.(".write-screen");
      if (!isInForm || !filesOf(event).some(isOurs)) return;
      event.target?.dispatchEvent(new DragEvent("dragleave", { bubbles: true }));
      onDrop(event);
    };
    const stop = new AbortController();
    addEventListener("dragover", onOver, { signal: stop.signal });
    addEventListener("drop", onDrop, { signal: stop.signal });
    addEventListener("drop", onEarlyDrop, { signal: stop.signal, capture: true });
    return () => stop.abort();
  }, []);
}
