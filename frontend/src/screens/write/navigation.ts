// Which entry the address means, and the addresses of entries.
import { type Address, go, link } from "frame";
import type { Summary } from "./model";
import { entries, entriesOf, fileKey, isBroken, outline, problems, sectionNamed } from "./store";

const AS_TEXT = "file";
/** In place of a field: whichever comes first, but for the name. */
export const AFTER_NAME = "next";

export function entryLink({ key, section, id }: Summary, more: Record<string, string> = {}) {
  if (!sectionNamed(section)?.is_list) return link("write", [section], orNothing(more));
  const isFirst = entriesOf(section).find((each) => each.id === id)?.key === key;
  return link("write", [section, id], orNothing(id && isFirst ? more : { key, ...more }));
}

export function keyLink(key: string, more?: Record<string, string>): string | undefined {
  const found = outline.value?.entries.find((entry) => entry.key === key);
  return found && entryLink(found, more);
}

export function fileLink(file: string, line?: number): string {
  return link("write", [AS_TEXT, file], line ? { line: String(line) } : undefined);
}

const orNothing = (query: Record<string, string>) =>
  Object.keys(query).length ? query : undefined;

let opened = { place: "", key: "" };

/** An entry stays open while its id changes under it, or a restart changes its key. */
export function keyAt({ parts: [section = "event", id], query }: Address): string | undefined {
  if (section === AS_TEXT) return fileKey(id ?? "");
  const place = [section, id, query.get("key")].join("/");
  const all = entriesOf(section);
  const open = place === opened.place ? opened.key : "";
  const found =
    all.find(({ key }) => key === open) ??
    all.find(({ id }) => id === entries.value[open]?.id) ??
    all.find(({ key }) => key === query.get("key")) ??
    all.find((entry) => entry.id === id || !sectionNamed(section)?.is_list);
  if (found) opened = { place, key: found.key };
  return found?.key;
}

/** Goes on from a problem's place in a file to its field, or else to that line of the text. */
export function followPlace(file: string, line: number): void {
  const { key, field } = problems.value.find((at) => at.file === file && at.line === line) ?? {};
  const inFile = outline.value?.entries.find(
    (entry) => entry.files?.includes(file) && entry.read_only,
  );
  const toField = key && keyLink(key, field ? { field } : {});
  if (isBroken(file)) go(fileLink(file, line), true);
  else go(toField || (inFile ? entryLink(inFile) : fileLink(file, line)), true);
}
