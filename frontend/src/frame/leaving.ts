import { signal } from "@preact/signals";
import { post } from "./api";
import { notifyError } from "./notices";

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
