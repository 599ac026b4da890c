// Changes to whole entries. Each waits for what was typed to be saved.
import { signal } from "@preact/signals";
import {
  go,
  keyLink,
  link,
  notify,
  notifyError,
  type Posts,
  post,
  type SavedView,
  type SectionView,
  type Summary,
} from "frame";
import { AFTER_NAME } from "./navigation";
import { saveAll } from "./saving";
import { entriesOf, inOrder, loadOutline, outline, remember, titleOf } from "./store";

/** The section whose new entry is being named, and the entry that it is to be a copy of. */
export const adding = signal<{ section: SectionView; original?: Summary } | null>(null);
/** Counts the changes after which the open entry must be read again. */
export const actionCount = signal(0);

/** The routes that change entries, and answer with the one to show. */
type Change = { [P in keyof Posts]: Posts[P]["reply"] extends SavedView ? P : never }[keyof Posts];

export async function act<P extends Change>(
  route: P,
  body?: Posts[P]["body"],
): Promise<SavedView | undefined> {
  try {
    await saveAll();
    const saved = await inOrder(async () => {
      const answer = await post(route, body);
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

/** The name comes first, since the entry's id is made from it. */
export function startAdding(section: SectionView, original?: Summary): void {
  const naming = section.fields.find(({ name }) => name === section.name_field);
  // A casting is named by a character, who is chosen in its form.
  const isNamed = naming && !naming.refers_to.length && !(original && naming.kind === "prose");
  if (isNamed) adding.value = { section, original };
  else add(section, "", original);
}

let isAdding = false;

export async function add(section: SectionView, name: string, original?: Summary): Promise<void> {
  if (isAdding) return; // as after a double click
  isAdding = true;
  const values = name ? { [section.name_field]: name } : {};
  const saved = await (original
    ? act("write/copy", { key: original.key, name })
    : act("write/add", { section: section.name, values }));
  isAdding = false;
  if (!saved?.entry) return;
  adding.value = null;
  go(keyLink(saved.entry.key, { field: AFTER_NAME }));
}

export async function remove(entry: Summary, with_cast = false): Promise<void> {
  const all = entriesOf(entry.section);
  const at = all.findIndex(({ key }) => key === entry.key);
  const saved = await act("write/delete", { key: entry.key, with_cast });
  if (!saved) return;
  const next = all[at + 1] ?? all[at - 1];
  go(next ? keyLink(next.key) : link("write", [entry.section]), true);
  notify(`${titleOf(entry)} is deleted. Undo brings it back. ${saved.note}`);
}

export async function move(section: string, from: number, to: number): Promise<void> {
  const all = entriesOf(section);
  const before = all[to > from ? to + 1 : to]?.key ?? null;
  const key = all[from]?.key;
  if (key && all[to] && from !== to) await act("write/move", { key, before });
}

export async function step(way: "undo" | "redo"): Promise<void> {
  await saveAll();
  await loadOutline().catch(notifyError);
  const label = outline.value?.[way];
  if (!label) return notify(`There is nothing to ${way}.`);
  const saved = await act(`write/${way}`);
  if (!saved) return;
  notify(`${way === "undo" ? "Undone" : "Redone"}: ${label}`);
  if (saved.entry) go(keyLink(saved.entry.key));
}

export function openFile(file: string): void {
  post("write/open", { file }).then(() => notify(`Opening ${file}…`), notifyError);
}

export async function takeOut(file: string, section: string): Promise<void> {
  if (await act("write/take-out", { file })) go(link("write", [section]), true);
}
