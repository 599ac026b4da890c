// Which entry the address means.
import type { Address } from "frame";
import { fileKey, outline } from "./store";

/** In place of a field: whichever comes first, but for the name. */
export const AFTER_NAME = "next";

/** The key in the address, if the event has that entry. */
export function keyAt({ parts }: Address): string | undefined {
  if (parts[0] === "file") return fileKey(parts[1] ?? "");
  const key = parts.filter(Boolean).join("/") || "event";
  return outline.value?.entries.find((entry) => entry.key === key)?.key;
}
