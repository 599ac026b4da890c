// Documents, spreadsheets and YAML that are dropped on the app, or chosen from its menu.
import { signal } from "@preact/signals";
import {
  Dialog,
  get,
  go,
  isAllSaved,
  keyLink,
  notify,
  notifyError,
  post,
  Refusal,
  type SavedView,
  type SectionView,
} from "frame";
import { useEffect, useState } from "preact/hooks";

const KINDS = ".docx,.md,.markdown,.xlsx,.xlsm,.ods,.csv,.tsv,.yaml,.yml";

interface Answers {
  section?: string;
  replace?: "yes" | "no";
}

interface Question {
  file: File;
  refusal: Refusal;
  others: number;
  answer: (answers?: Answers, isForAll?: boolean) => void;
}

const question = signal<Question | null>(null);
let isBusy = false;

export async function chooseFiles(): Promise<void> {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept: KINDS, multiple: true });
  input.onchange = () => bringIn([...(input.files ?? [])]);
  input.click();
}

async function bringIn(files: File[]): Promise<void> {
  if (isBusy) return notify("Some files are still being brought in. Drop these again after.");
  isBusy = true;
  const [done, failures] = [[] as SavedView[], [] as string[]];
  const standing: Answers = {};
  await isAllSaved();
  for (const [n, file] of files.entries()) {
    try {
      const brought = await send(file, files.length - n - 1, standing);
      if (brought) done.push(brought);
    } catch (error) {
      const { message, hint = "" } = error as Refusal;
      failures.push(`${message.includes(file.name) ? "" : `${file.name}: `}${message} ${hint}`);
    }
  }
  isBusy = false;
  const note = done.length > 1 ? `Brought in ${done.length} files.` : (done[0]?.note ?? "");
  if (failures.length) notifyError([note, ...failures].join(" ").trim());
  else if (note) notify(note);
  const entry = done[0]?.entry;
  if (entry) go(keyLink(entry.key));
}

/** Asks whatever the server needs to know, unless `standing` has the answer for every file. */
async function send(file: File, others: number, standing: Answers): Promise<SavedView | undefined> {
  let given: Answers = {};
  for (;;) {
    try {
      return await post("write/bring-in", file, { name: file.name, ...given });
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || !refusal.more.ask) throw refusal;
      const topic = refusal.more.ask;
      if (topic in given) throw refusal;
      // A document that would fill in an entry elsewhere is asked about by itself.
      const isCovered =
        standing[topic] && [standing[topic], ""].includes(`${refusal.more.likely ?? ""}`);
      const answers = isCovered
        ? { [topic]: standing[topic] }
        : await new Promise<Answers | undefined>((resolve) => {
            const answer = (chosen?: Answers, isForAll = false) => {
              question.value = null;
              if (isForAll) Object.assign(standing, chosen);
              resolve(chosen);
            };
            question.value = { file, refusal, others, answer };
          });
      if (!answers) return;
      given = { ...given, ...answers };
    }
  }
}

export function BringIn() {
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
  const asked = question.value;
  if (!asked) return null;
  return <Asking key={`${asked.others} ${asked.refusal.more.ask}`} {...asked} />;
}

function Asking({ file, refusal, others, answer }: Question) {
  const isReplacing = refusal.more.ask === "replace";
  const [sections, setSections] = useState<SectionView[]>([]);
  const [section, setSection] = useState(`${refusal.more.likely ?? ""}`);
  const [isForAll, setForAll] = useState(false);
  useEffect(() => {
    get("write/form").then(
      (form) => setSections(form.sections.filter((each) => each.is_list)),
      notifyError,
    );
  }, []);
  return (
    <Dialog title={`Bring in ${file.name}?`} onClose={() => answer()}>
      {isReplacing ? (
        <p>{refusal.message} If you replace it, the old one is kept in the folder _replaced.</p>
      ) : (
        <>
          <p>A copy goes into the event’s folder. Its section decides who may read it.</p>
          <label class="row">
            Section
            <select autofocus value={section} onChange={(e) => setSection(e.currentTarget.value)}>
              <option value="">Choose…</option>
              {sections.map(({ name, label }) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        </>
      )}
      {others > 0 && (
        <label class="row">
          <input type="checkbox" checked={isForAll} onChange={() => setForAll(!isForAll)} />
          Do the same for the other files
        </label>
      )}
      <div class="actions">
        <button type="button" onClick={() => answer()}>
          Leave it out
        </button>
        {isReplacing && (
          <button type="button" onClick={() => answer({ replace: "no" }, isForAll)}>
            Keep both
          </button>
        )}
        <button
          type="button"
          class="primary"
          disabled={!isReplacing && !section}
          onClick={() => answer(isReplacing ? { replace: "yes" } : { section }, isForAll)}
        >
          {isReplacing ? "Replace it" : "Bring it in"}
        </button>
      </div>
    </Dialog>
  );
}
