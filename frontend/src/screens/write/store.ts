// The event as the server last described it.
import { computed, signal } from "@preact/signals";
import {
  type EntryView,
  eventState,
  type FormsView,
  get,
  type Outline,
  type SectionView,
  type Summary,
} from "frame";
import { learnMentions } from "./prose/mention-words";

export const ASKING = { patience: 8 };
export const PEOPLE = ["characters", "heroes"];
const FILE = "file:";

export const form = signal<FormsView | null>(null);
export const outline = signal<Outline | null>(null);
export const problems = computed(() => eventState.value.problems);
/** A file that is edited as text is one too, and has a stamp. */
export type OpenEntry = EntryView & { stamp?: string };
/** Those that have been opened, by key. */
export const entries = signal<Record<string, OpenEntry>>({});

export const fileKey = (file: string) => FILE + file;
export const isFileKey = (key: string) => key.startsWith(FILE);

let queue: Promise<unknown> = Promise.resolve();

/** Entries are read and written one at a time, so that an old answer never replaces a newer. */
export function inOrder<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

export function remember(entry: OpenEntry): void {
  // A slip made in another program must not stop the typing here, which is saved once it is mended.
  if (entry.read_only && entries.value[entry.key]?.read_only === false) return;
  learnMentions(entry.mentions);
  entries.value = { ...entries.value, [entry.key]: entry };
}

export async function loadOutline(): Promise<void> {
  const fresh = await get("write/outline", {}, ASKING);
  if (!form.value || fresh.invictus !== outline.value?.invictus)
    form.value = await get("write/form", {}, ASKING);
  outline.value = fresh;
}

export async function loadEntry(key: string): Promise<void> {
  if (!isFileKey(key)) return remember(await get("write/entry", { key }, ASKING));
  const file = key.slice(FILE.length);
  const { text, stamp } = await get("write/text", { file }, ASKING);
  remember({ ...fileEntry(file), values: { text }, stamp });
}

/** An entry with no fields, which stands for a file that is edited as text. */
export function fileEntry(file: string): EntryView {
  return {
    ...{ key: fileKey(file), name: file, section: "", id: "", aside: "", cost: null },
    ...{ file, files: [file], documents: [], linked: {}, read_only: false },
    ...{ values: {}, trees: {}, mentions: {}, headings: [], unknown: [] },
    ...{ resolved: {}, cards: {}, typed_out: {}, recast: {}, casting: "" },
  };
}

export function sectionNamed(name: string): SectionView | undefined {
  return form.value?.sections.find((section) => section.name === name);
}

export const isBroken = (file: string) => Boolean(outline.value?.broken.includes(file));

export function entriesOf(section: string): Summary[] {
  return outline.value?.entries.filter((entry) => entry.section === section) ?? [];
}

export function titleOf({ section, name }: { section: string; name: string }): string {
  const found = sectionNamed(section);
  return found && !found.is_list ? found.label : name || `Unnamed ${found?.noun ?? "entry"}`;
}

export function labelOf(section: string, field: string): string {
  return sectionNamed(section)?.fields.find(({ name }) => name === field)?.label ?? field;
}
