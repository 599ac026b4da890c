import type { Api, RefusalReply } from "./api-types";
import { askToGoOn } from "./going-on";
import { appKey } from "./key";

export type Gets = Api["get"];
export type Posts = Api["post"];
/** Paths are relative to the open event's routes, as in `get("pages")`. */
export type Query = Record<string, string | number | readonly string[]>;

export interface Asking {
  signal?: AbortSignal;
  /** Seconds, after which the server counts as gone. */
  patience?: number;
}

/** `status` is 0 when the server did not answer. `more` is the whole of its refusal. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly hint: string,
    readonly status: number,
    readonly more: Partial<RefusalReply> = {},
  ) {
    super(message);
  }
}

/** The address for a link or a picture. It holds the key, since neither can send a header. */
export function apiAddress(path: string, query?: Query): string {
  return addressOf(path, { ...query, access: appKey.value });
}

/** The attributes of a link to a page of the guide. It opens a new tab, so no typing is left behind. */
export function toGuide(page: string) {
  return { href: apiAddress(`/help/guide/${page}.md`), target: "_blank", rel: "noopener" };
}

function addressOf(path: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, String(value)]),
  );
  const base = path.startsWith("/") ? path : `api/${path}`;
  return pairs.length ? `${base}?${new URLSearchParams(pairs)}` : base;
}

export async function get<P extends keyof Gets>(
  path: P,
  query?: Query,
  asking?: Asking,
): Promise<Gets[P]> {
  return (await ask(addressOf(path, query), {}, asking)).json();
}

export async function getBlob(path: string, query?: Query): Promise<Blob> {
  return (await ask(addressOf(path, query), {})).blob();
}

/** A `Blob` or `File` is sent as it is, and anything else as JSON. */
export async function post<P extends keyof Posts>(
  path: P,
  body?: Posts[P]["body"],
  query?: Query,
  asking?: Asking,
): Promise<Posts[P]["reply"]> {
  const sent = body instanceof Blob ? body : JSON.stringify(body ?? {});
  return (await ask(addressOf(path, query), { method: "POST", body: sent }, asking)).json();
}

/** Unlike a link, this outlasts a redrawing of the screen, and throws if it is refused. */
export async function download(path: string, query?: Query): Promise<void> {
  const response = await ask(addressOf(path, query), {});
  const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function ask(address: string, init: RequestInit, asking: Asking = {}): Promise<Response> {
  const headers = { "Printgen-Key": appKey.peek() };
  const gone = new Refusal("printgen is not answering.", "Start it again.", 0);
  const response = await fetchUntil(address, { ...init, headers }, asking).catch((error) => {
    throw asking.signal?.aborted ? error : gone;
  });
  if (response.ok) return response;
  // An answer that is not JSON is from a later run, whose key this tab does not have yet.
  const refusal = await response.json().catch(() => Promise.reject(gone));
  if (refusal.faults?.length && (await askToGoOn(refusal.faults)))
    return ask(address, init, asking);
  throw new Refusal(refusal.message, refusal.hint, response.status, refusal);
}

/** Gives up at the signal or when patience runs out. `AbortSignal.any` would need Safari 17.4. */
async function fetchUntil(address: string, init: RequestInit, asking: Asking): Promise<Response> {
  const controller = new AbortController();
  const giveUp = () => controller.abort();
  asking.signal?.throwIfAborted();
  asking.signal?.addEventListener("abort", giveUp);
  if (asking.patience) AbortSignal.timeout(asking.patience * 1000).onabort = giveUp;
  try {
    return await fetch(address, { ...init, signal: controller.signal });
  } finally {
    asking.signal?.removeEventListener("abort", giveUp);
  }
}
