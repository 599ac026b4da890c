// Saving as you type. What was typed stays here, and on the screen, until the server has it.
import { batch, computed, effect, signal } from "@preact/signals";
import {
  type BothVersions,
  beforeLeaving,
  type EntryView,
  explained,
  notify,
  notifyError,
  post,
  Refusal,
  type Value,
} from "frame";
import { asText, isSame } from "./model";
import {
  ASKING,
  entries,
  fileEntry,
  inOrder,
  isFileKey,
  loadEntry,
  type OpenEntry,
  remember,
  sectionNamed,
} from "./store";

const PAUSE_MS = 120;
/** Each save of a name is a rename, so half a name is seldom sent. */
const NAME_PAUSE_MS = 600;
const LONGEST_WAIT_MS = 1500;
const RETRY_MS = 2000;
const KEPT = `unsaved ${location.pathname}`;

export type Answer = "mine" | "theirs" | "both";

export interface Draft {
  entry: Pick<EntryView, "key" | "section" | "name" | "file">;
  field: string;
  value: Value;
  /** What the file had when this was begun, or last saved. */
  was: Value;
  stamp?: string;
  isSaved: boolean;
  /** What was sent with no answer, and so may have been written. */
  unanswered?: Value;
  failure?: string;
  clash?: BothVersions;
}

/** Those that could not be saved outlast a reload of the tab. */
const drafts = signal<Record<string, Draft>>(JSON.parse(sessionStorage.getItem(KEPT) ?? "{}"));
export const unsaved = computed(() => Object.values(drafts.value).filter((each) => !each.isSaved));
export const stuck = computed(() => unsaved.value.filter((each) => each.failure || each.clash));

/** How many pastes and pictures are on their way into a field. */
export const busy = signal(0);

/** Runs a task that ends in a change, which nothing may overtake or call saved meanwhile. */
export function whileBusy(task: () => Promise<void>): Promise<void> {
  busy.value += 1;
  return inOrder(task).finally(() => {
    busy.value -= 1;
  });
}

const idOf = (key: string, field: string) => `${key}\n${field}`;

function put(draft: Draft): void {
  drafts.value = { ...drafts.value, [idOf(draft.entry.key, draft.field)]: draft };
}

export function discard({ entry, field }: Draft): void {
  const { [idOf(entry.key, field)]: _, ...others } = drafts.value;
  drafts.value = others;
}

/** A saved draft still stands for the file's value, since it has the blank rows and last spaces. */
export function draftOf(entry: EntryView, field: string): Draft | undefined {
  const draft = drafts.value[idOf(entry.key, field)];
  return draft?.isSaved && !isSame(draft.was, entry.values[field] ?? "") ? undefined : draft;
}

export const storedValue = (entry: EntryView, field: string): Value =>
  entry.trees[field] ?? entry.values[field] ?? "";

export function typedValue(entry: EntryView, field: string): Value {
  return draftOf(entry, field)?.value ?? storedValue(entry, field);
}

export function change(key: string, field: string, value: Value): void {
  const entry = entries.value[key] as OpenEntry;
  const { section, name, file, stamp } = entry;
  const draft = draftOf(entry, field);
  const begun = draft && !draft.isSaved ? draft : { was: entry.values[field] ?? "", stamp };
  put({ ...begun, entry: { key, section, name, file }, field, value, isSaved: false });
  saveSoon(field === sectionNamed(section)?.name_field ? NAME_PAUSE_MS : PAUSE_MS);
}

/** Settles a clash. `answer` says whose words to keep where both changed the same ones. */
export function settle({ entry, field, clash: seen }: Draft, answer: Answer): Promise<void> {
  const id = idOf(entry.key, field);
  return inOrder(async () => {
    // Sending it again merges all that was typed since, and puts both sides in History.
    await save(id, true);
    const draft = drafts.value[id];
    if (!draft?.clash || draft.failure) return;
    const { theirs, stamp, mine, results = { mine, theirs } } = draft.clash;
    if (!isSame(theirs, seen?.theirs ?? "")) return notify("Theirs has changed again. Look first.");
    const saved = await send({ ...draft, value: results[answer] ?? mine, was: theirs, stamp });
    const now = drafts.value[id];
    batch(() => {
      remember(saved.entry);
      if (now?.value === draft.value) discard(draft);
      else if (now) put({ ...now, was: mine, clash: undefined });
    });
  }).catch(notifyError);
}

/** Sends a clashing draft again if the other side has moved on, which may end the clash. */
export function renewClash({ entry, field }: Draft): Promise<void> {
  return inOrder(async () => {
    const id = idOf(entry.key, field);
    const [clash, stored] = [drafts.value[id]?.clash, entries.value[entry.key]?.values[field]];
    if (clash && !isSame(clash.theirs, stored ?? "")) await save(id, true);
  });
}

let timer: number | undefined;
let due = Infinity;

function saveSoon(delay: number): void {
  clearTimeout(timer);
  due = Math.min(due, Date.now() + Math.max(delay, LONGEST_WAIT_MS));
  timer = setTimeout(saveAll, Math.min(delay, due - Date.now()));
}

/** Whether everything is now saved. */
export function saveAll(): Promise<boolean> {
  clearTimeout(timer);
  due = Infinity;
  return inOrder(async () => {
    for (const id of Object.keys(drafts.value)) await save(id);
    if (unsaved.value.some((draft) => draft.failure)) saveSoon(RETRY_MS);
    return !unsaved.value.length;
  });
}

async function save(id: string, despiteClash = false): Promise<void> {
  const draft = drafts.value[id];
  if (!draft || draft.isSaved || (draft.clash && !despiteClash)) return;
  // What may have been written goes first, so that it is not taken for someone else's change.
  const value = draft.unanswered ?? draft.value;
  const update = (changes: Partial<Draft>) => {
    const now = drafts.value[id];
    const cleared = { failure: undefined, clash: undefined, unanswered: undefined };
    if (now) put({ ...now, ...cleared, ...changes });
  };
  try {
    const { entry, unmerged } = await send({ ...draft, value });
    const isSaved = drafts.value[id]?.value === value;
    batch(() => {
      remember(entry);
      // The box lacks the other writer's words until the typing pauses and the draft goes.
      if (isSaved && unmerged !== undefined) discard(draft);
      else
        update({ was: unmerged ?? entry.values[draft.field] ?? "", stamp: entry.stamp, isSaved });
    });
  } catch (error) {
    const refusal = error instanceof Refusal ? error : undefined;
    if (refusal?.more.clash) {
      await loadEntry(draft.entry.key).catch(console.warn);
      return update({ clash: refusal.more.clash });
    }
    const isUnanswered = !refusal?.status;
    update({ failure: explained(error), unanswered: isUnanswered ? value : undefined });
    if (isUnanswered) return;
  }
  if (value !== draft.value) await save(id);
}

/** `unmerged` is the value as it would be stored, if it was saved with someone else's changes. */
async function send(draft: Draft): Promise<{ entry: OpenEntry; unmerged?: Value }> {
  const { entry: to, field, value, was } = draft;
  const { key, file } = to;
  if (isFileKey(key)) {
    const asked = { file, text: asText(value), stamp: draft.stamp ?? "" };
    const { stamp } = await post("write/text", asked, {}, ASKING);
    return { entry: { ...fileEntry(file), values: { text: value }, stamp } };
  }
  const asked = { key, values: { [field]: value }, was: { [field]: was } };
  const { entry, note, unmerged } = await post("write/set", asked, {}, ASKING);
  if (note) notify(note);
  return { entry: entry as EntryView, unmerged: unmerged?.[field] };
}

effect(() => {
  const kept = stuck.value.map((draft) => [idOf(draft.entry.key, draft.field), draft]);
  sessionStorage.removeItem(KEPT);
  try {
    if (kept.length) sessionStorage.setItem(KEPT, JSON.stringify(Object.fromEntries(kept)));
  } catch (error) {
    console.warn(error); // too large to keep, though the tab still asks before it is closed
  }
});
beforeLeaving.add(saveAll);
addEventListener(
  "beforeunload",
  (event) => (unsaved.value.length || busy.value) && event.preventDefault(),
);
saveSoon(0);
