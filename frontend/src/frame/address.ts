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

/** To whichever entry and field hold this place in a file. */
export function placeLink(file: string, line: number, column: number, sheet?: string): string {
  const query = { file, line: String(line), column: String(column) };
  return link("write", [], sheet ? { ...query, sheet } : query);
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
