import { signal } from "@preact/signals";
import { post } from "./api";
import { notifyError } from "./notices";

const STILL_OPEN_MS = 60_000;

/** Each saves what it can, and says whether it is now safe to leave the event or quit. */
export const beforeLeaving = new Set<() => Promise<boolean>>();
export const hasQuit = signal(false);

export async function isAllSaved(): Promise<boolean> {
  const answers = await Promise.all([...beforeLeaving].map((save) => save()));
  return answers.every(Boolean);
}

export async function mayLeave(): Promise<boolean> {
  return (await isAllSaved()) || confirm("Some of what you typed is not saved. Leave anyway?");
}

export async function quit(): Promise<void> {
  if (!(await mayLeave())) return;
  try {
    await post("/api/quit");
    hasQuit.value = true;
  } catch (error) {
    notifyError(error);
  }
}

/** Tells printgen that this tab is open, even when hidden. An installed one stops without any. */
export function keepRunning(): void {
  const tell = () => hasQuit.value || post("/api/still-open").catch(() => {}); // the header says so
  tell();
  setInterval(tell, STILL_OPEN_MS);
  // Chrome and Edge do not put a tab to sleep while it holds a lock.
  navigator.locks.request("open", { mode: "shared" }, () => new Promise(() => {}));
}
