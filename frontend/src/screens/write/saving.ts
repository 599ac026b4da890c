// Saving as you type. What was typed stays here, and on the screen, until the server has it.
import { batch, computed, effect, signal } from "@preact/signals";
import {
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
  inOrder,
  isFileKey,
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

export interface Draft {
  entry: Pick<EntryView, "key" | "section" | "name" | "file">;
  field: string;
  value: Value;
  /** What the file had when this was begun, or last saved. */
  was: Value;
  stamp?: string;
  isSaved: boolean;
  /** What was sent with no answer, and so may have been written. */
  unanswered?: Value[];
  failure?: string;
  clash?: { theirs: Value; stamp?: string };
}

/** Those that could not be saved outlast a reload of the tab. */
const drafts = signal<Record<string, Draft>>(JSON.parse(sessionStorage.getItem(KEPT) ?? "{}"));
export const unsaved = computed(() => Object.values(drafts.value).filter((each) => !each.isSaved));
export const stuck = computed(() => unsaved.value.filter((each) => each.failure || each.clash));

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

export function typedValue(entry: EntryView, field: string): Value {
  return draftOf(entry, field)?.value ?? entry.values[field] ?? "";
}

export function change(key: string, field: string, value: Value): void {
  const entry = entries.value[key] as OpenEntry;
  const { section, name, file, stamp } = entry;
  const draft = draftOf(entry, field);
  const begun = draft && !draft.isSaved ? draft : { was: entry.values[field] ?? "", stamp };
  put({ ...begun, entry: { key, section, name, file }, field, value, isSaved: false });
  saveSoon(field === sectionNamed(section)?.name_field ? NAME_PAUSE_MS : PAUSE_MS);
}

/** Settles a clash, by writing `value` over what the other writer left. */
export function overrule(draft: Draft, value: Value): void {
  const { theirs = "", stamp } = draft.clash ?? {};
  put({ ...draft, value, was: theirs, stamp, clash: undefined });
  saveSoon(0);
}

/** Settles a clash the other way. Refusing a draft puts it in an earlier version, as it now is. */
export function giveWay(draft: Draft): Promise<void> {
  return inOrder(async () => {
    await send(draft).catch((error) => error.more?.clash || Promise.reject(error));
    discard(draft);
  }).catch(notifyError);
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

async function save(id: string): Promise<void> {
  const sent = drafts.value[id];
  if (!sent || sent.isSaved || sent.clash) return;
  const update = (changes: Partial<Draft>) => {
    const now = drafts.value[id];
    if (now) put({ ...now, failure: undefined, ...changes });
  };
  try {
    const entry = await send(sent);
    const isSaved = drafts.value[id]?.value === sent.value;
    batch(() => {
      remember(entry);
      update({ was: entry.values[sent.field] ?? "", stamp: entry.stamp, isSaved, unanswered: [] });
    });
  } catch (error) {
    const refusal = error instanceof Refusal ? error : undefined;
    const clash = refusal?.more.clash;
    const ours = [...new Set([...(sent.unanswered ?? []), sent.value])];
    if (!clash) return update({ failure: explained(error), unanswered: ours });
    const words = (value: Value) => asText(value).trim();
    if (!ours.some((value) => words(value) === words(clash.theirs))) return update({ clash });
    if (isSame(clash.theirs, sent.was) && clash.stamp === sent.stamp) return update({ clash });
    update({ was: clash.theirs, stamp: clash.stamp });
    await save(id);
  }
}

async function send({ entry: to, field, value, was, stamp }: Draft): Promise<OpenEntry> {
  const { key, file } = to;
  if (isFileKey(key)) {
    const saved = await post(
      "write/text",
      { file, text: asText(value), stamp: stamp ?? "" },
      {},
      ASKING,
    );
    return {
      ...(entries.value[key] as OpenEntry),
      key,
      values: { text: value },
      stamp: saved.stamp,
    };
  }
  const asked = { key, values: { [field]: value }, was: { [field]: was } };
  const { entry, note } = await post("write/set", asked, {}, ASKING);
  if (note) notify(note);
  return entry as EntryView;
}

effect(() => {
  const kept = stuck.value.map((draft) => [idOf(draft.entry.key, draft.field), draft]);
  if (kept.length) sessionStorage.setItem(KEPT, JSON.stringify(Object.fromEntries(kept)));
  else sessionStorage.removeItem(KEPT);
});
beforeLeaving.add(saveAll);
addEventListener("beforeunload", (event) => unsaved.value.length && event.preventDefault());
saveSoon(0);
