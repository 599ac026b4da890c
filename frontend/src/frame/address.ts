import { signal } from "@preact/signals";

/** `#/screen/part/part?name=value`, taken apart. */
export interface Address {
  screen: string;
  parts: string[];
  query: URLSearchParams;
}

export const address = signal(readAddress());
addEventListener("hashchange", () => {
  address.value = readAddress();
});

export function link(screen: string, parts: string[] = [], query?: Record<string, string>): string {
  const path = [screen, ...parts].map(encodeURIComponent).join("/");
  return `#/${path}${query ? `?${new URLSearchParams(query)}` : ""}`;
}

/** To an entry in Write, and a field in it. A section with no entries, such as `event`, has no id. */
export function writeLink(section: string, id = "", field = ""): string {
  return link("write", id ? [section, id] : [section], field ? { field } : undefined);
}

/** To the entry with that key, such as `characters/ada`. */
export function keyLink(key: string, query?: Record<string, string>): string {
  return link("write", key.split("/"), query);
}

/** To one of the event's files, as text. */
export function fileLink(file: string, line?: number): string {
  return link("write", ["file", file], line ? { line: String(line) } : undefined);
}

/** With `replace`, the Back button skips the address that is left. */
export function go(to: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  address.value = readAddress();
}

function readAddress(): Address {
  const [path = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen = "", ...parts] = path.split("/").map(decoded);
  return { screen, parts, query: new URLSearchParams(query) };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
