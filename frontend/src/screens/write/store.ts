// The event as the server last described it.
import { signal } from "@preact/signals";
import { get } from "frame";
import type { Entry, FieldProblem, Form, Outline, Section, Summary } from "./model";

export const ASKING = { patience: 8 };
export const PEOPLE = ["characters", "heroes"];
const FILE = "file:";

export const form = signal<Form | null>(null);
export const outline = signal<Outline | null>(null);
export const problems = signal<FieldProblem[]>([]);
/** Those that have been opened, by key. A file that is edited as text is one too. */
export const entries = signal<Record<string, Entry>>({});

export const fileKey = (file: string) => FILE + file;
export const isFileKey = (key: string) => key.startsWith(FILE);

let queue: Promise<unknown> = Promise.resolve();

/** Entries are read and written one at a time, so that an old answer never replaces a newer. */
export function inOrder<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

export function remember(entry: Entry): void {
  entries.value = { ...entries.value, [entry.key]: entry };
}

export async function loadOutline(): Promise<void> {
  const fresh = await get<Outline>("write/outline", {}, ASKING);
  if (!form.value || fresh.invictus !== outline.value?.invictus)
    form.value = await get<Form>("write/form", {}, ASKING);
  outline.value = fresh;
}

export async function loadProblems(): Promise<void> {
  problems.value = (await get<{ problems: FieldProblem[] }>("write/problems")).problems;
}

export async function loadEntry(key: string): Promise<void> {
  if (!isFileKey(key)) return remember(await get<Entry>("write/entry", { key }, ASKING));
  const file = key.slice(FILE.length);
  const { text, stamp } = await get<Record<string, string>>("write/text", { file }, ASKING);
  const summary = { key, file, name: file, section: "", id: "", read_only: false };
  remember({
    ...summary,
    values: { text: text ?? "" },
    stamp,
    unknown: [],
    resolved: {},
    cards: {},
  });
}

export function sectionNamed(name: string): Section | undefined {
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
