// What each mention prints, as the server last said.
import { signal } from "@preact/signals";
import type { MentionWords } from "frame";

const known = signal<Record<string, MentionWords>>({});

/** `typed` is what is between the mention's brackets. */
export function meaningOf(typed: string): MentionWords | undefined {
  const key = typed.trim().replace(/\s+/g, " ");
  return Object.hasOwn(known.value, key) ? known.value[key] : undefined;
}

export const wordsOf = (typed: string) => meaningOf(typed)?.words ?? typed;

export function learnMentions(mentions: Record<string, MentionWords>): void {
  const all = { ...known.peek(), ...mentions };
  if (JSON.stringify(all) !== JSON.stringify(known.peek())) known.value = all;
}
