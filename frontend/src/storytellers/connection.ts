// Keeps this phone in step with the laptop. Nothing is shown as done until the laptop has saved it.
import { signal } from "@preact/signals";
import type { Book, NightView, SentTap } from "../frame/api-types";

export type Tap = SentTap["tap"];
export interface Unsaved {
  id: string;
  words: string;
  tap: Tap;
  run: string;
  made: number;
  /** Why the laptop will never take it. Without this, it is sent again. */
  refusal?: string;
}

const POLL_PATIENCE_MS = 12_000; // the laptop answers every eight seconds
const TAP_PATIENCE_MS = 4000;
const RETRY_MS = 1000;
// Each unsaved tap is stored apart, so that two tabs cannot overwrite each other's.
const STORED = "printgen tap ";
const UNREACHABLE = "The laptop is not answering, so this may be out of date.";
const SHUT_OUT = "These pages have been turned off, or their key has changed. Scan the new code.";

export const book = signal<Book | null>(null);
export const night = signal<NightView | null>(null);
export const unsaved = signal<Unsaved[]>(recall());
/** Why there is no news from the laptop, or empty while there is. */
export const trouble = signal("");
/** Why the waiting taps have not been saved, once a try has failed. */
export const delay = signal("");

let bookStamp = "";
let listening: AbortController | undefined;
let isSending = false;

class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** The reply as JSON, or null if there was no news. Older phones have no `AbortSignal.timeout`. */
export async function ask<Reply>(
  path: string,
  init: RequestInit = {},
  patience = POLL_PATIENCE_MS,
  controller = new AbortController(),
): Promise<Reply | null> {
  const timer = setTimeout(() => controller.abort(), patience);
  try {
    const response = await fetch(path, { ...init, signal: controller.signal });
    if (!response.ok) throw new Refused(await response.text(), response.status);
    return response.status === 204 ? null : await response.json();
  } finally {
    clearTimeout(timer);
  }
}

function explain(error: unknown): string {
  if (!(error instanceof Refused)) return UNREACHABLE;
  return error.status === 404 ? SHUT_OUT : error.message;
}

const pause = () => new Promise((wake) => setTimeout(wake, RETRY_MS));

/** Call it again when the phone wakes: the request that was waiting may be dead. */
export async function listen(): Promise<void> {
  const earlier = listening;
  listening = undefined;
  earlier?.abort();
  for (let seen = ""; !document.hidden || !night.value; ) {
    const own = new AbortController();
    listening = own;
    try {
      const patience = seen ? POLL_PATIENCE_MS : TAP_PATIENCE_MS;
      const view = await ask<NightView>(`night?seen=${seen}`, {}, patience, own);
      if (view && view.book !== bookStamp) {
        book.value = await ask<Book>("book", {}, 5 * POLL_PATIENCE_MS, own);
        bookStamp = view.book;
      }
      // After a restart the laptop's clock may have been put back, so its first answer stands.
      if (view) show(view, !seen && trouble.value !== "");
      seen = view?.stamp ?? seen;
      trouble.value = "";
    } catch (error) {
      if (listening !== own) return;
      [seen, trouble.value] = ["", explain(error)];
      await pause();
    }
    if (listening !== own) return;
  }
}

function show(view: NightView, isCertain = false): void {
  if (isCertain || view.stamp > (night.value?.stamp ?? "")) night.value = view;
}

/** `words` name the tap in the list from which it can be undone. */
export function tap(words: string, tap: Tap): void {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const short = [...words].slice(0, 200).join("");
  keep(id, { id, words: short, tap, run: book.value?.run ?? "", made: Date.now() });
  send();
}

export function forget(id: string): void {
  keep(id, null);
}

/** Sends the waiting taps in order, until each is saved or refused. */
export async function send(): Promise<void> {
  if (isSending) return;
  isSending = true;
  for (let next = firstWaiting(); next; next = firstWaiting()) {
    const { id, words, tap, run, made } = next;
    const waited = Math.min(Math.max(Math.floor((Date.now() - made) / 1000), 0), 1e8);
    try {
      const body = JSON.stringify({ id, words, tap, run, waited });
      const view = await ask<NightView>("tap", { method: "POST", body }, TAP_PATIENCE_MS);
      if (view) show(view);
      forget(id);
      delay.value = "";
    } catch (error) {
      if (error instanceof Refused && [400, 409, 413].includes(error.status)) {
        keep(id, { ...next, refusal: error.message });
      } else {
        delay.value = explain(error);
        await pause();
      }
    }
  }
  delay.value = "";
  isSending = false;
}

const firstWaiting = () => unsaved.value.find((one) => !one.refusal);

function keep(id: string, one: Unsaved | null): void {
  const others = unsaved.value.filter((each) => each.id !== id);
  unsaved.value = one ? [...others, one] : others;
  try {
    if (one) localStorage.setItem(STORED + id, JSON.stringify(one));
    else localStorage.removeItem(STORED + id);
  } catch {
    // Storage is blocked, so the tap waits only for as long as this page is open.
  }
}

function recall(): Unsaved[] {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(STORED));
    const found: Unsaved[] = names.map((name) => JSON.parse(localStorage.getItem(name) ?? ""));
    return found.sort((a, b) => a.made - b.made);
  } catch {
    return [];
  }
}
