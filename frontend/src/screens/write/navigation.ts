// Which entry the address means.
import type { Address } from "frame";
import { entries, fileKey, outline } from "./store";

/** In place of a field: whichever comes first, but for the name. */
export const AFTER_NAME = "next";

/** The key in the address, if the event has that entry. */
export function keyAt({ parts }: Address): string | undefined {
  if (parts[0] === "file") return fileKey(parts[1] ?? "");
  const key = parts.filter(Boolean).join("/") || "event";
  const { entries: listed = [], broken = [], is_missing } = outline.value ?? {};
  const open = entries.value[key];
  // An entry that cannot be read for now stays open, so that no typing is lost.
  const isKept = open && (is_missing || open.files.some((file) => broken.includes(file)));
  return isKept || listed.some((entry) => entry.key === key) ? key : undefined;
}
