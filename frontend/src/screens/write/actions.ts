// Changes to whole entries. Each waits for what was typed to be saved.
import { signal } from "@preact/signals";
import { go, link, notify, notifyError, post } from "frame";
import type { Saved, Section, Summary, Values } from "./model";
import { AFTER_NAME, entryLink } from "./navigation";
import { saveAll } from "./saving";
import { entriesOf, inOrder, loadOutline, outline, remember, titleOf } from "./store";

/** The section whose new entry is being named. */
export const adding = signal<Section | null>(null);
/** Counts the changes after which the open entry must be read again. */
export const actionCount = signal(0);

export async function act(route: string, body: unknown = {}): Promise<Saved | undefined> {
  try {
    await saveAll();
    const saved = await inOrder(async () => {
      const answer = await post<Saved>(`write/${route}`, body);
      if (answer.entry) remember(answer.entry);
      return answer;
    });
    await loadOutline();
    actionCount.value += 1;
    if (saved.note) notify(saved.note);
    return saved;
  } catch (error) {
    notifyError(error);
  }
}

export function startAdding(section: Section): void {
  const naming = section.fields.find(({ name }) => name === section.name_field);
  // A casting is named by a character, who is chosen in its form.
  if (naming && !naming.refers_to.length) adding.value = section;
  else add(section, {});
}

export async function add(section: Section, values: Values): Promise<void> {
  const { entry } = (await act("add", { section: section.name, values })) ?? {};
  if (!entry) return;
  adding.value = null;
  go(entryLink(entry, { field: AFTER_NAME }));
}

export async function copy({ key }: Summary, section: Section): Promise<void> {
  const { entry } = (await act("copy", { key })) ?? {};
  if (entry) go(entryLink(entry, { field: section.name_field }));
}

export async function remove(entry: Summary): Promise<void> {
  const all = entriesOf(entry.section);
  const at = all.findIndex(({ key }) => key === entry.key);
  const saved = await act("delete", { key: entry.key });
  if (!saved) return;
  const next = all[at + 1] ?? all[at - 1];
  go(next ? entryLink(next) : link("write", [entry.section]), true);
  notify(`${titleOf(entry)} is deleted. Undo brings it back. ${saved.note}`);
}

export async function move(section: string, from: number, to: number): Promise<void> {
  const all = entriesOf(section);
  const before = all[to > from ? to + 1 : to]?.key ?? null;
  if (all[to] && from !== to) await act("move", { key: all[from]?.key, before });
}

export async function step(way: "undo" | "redo"): Promise<void> {
  await saveAll();
  await loadOutline().catch(notifyError);
  const label = outline.value?.[way];
  if (!label) return notify(`There is nothing to ${way}.`);
  const saved = await act(way);
  if (!saved) return;
  notify(`${way === "undo" ? "Undone" : "Redone"}: ${label}`);
  if (saved.entry) go(entryLink(saved.entry));
}

export function openFile(file: string): void {
  post("write/open", { file }).then(() => notify(`Opening ${file}…`), notifyError);
}

export async function takeOut(file: string, section: string): Promise<void> {
  if (await act("take-out", { file })) go(link("write", [section]), true);
}
