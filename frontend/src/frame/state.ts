import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Gets, get, type Query, Refusal } from "./api";
import type { EventState } from "./api-types";

const PATIENCE = 5; // seconds; the server answers every two
const RETRY_MS = 1000;

const NOTHING_YET: EventState = {
  stamp: "",
  files: "",
  pages: "",
  mode: "print",
  title: "",
  run: "",
  runs: [],
  printed: "",
  printing: null,
  busy: true,
  progress: 0,
  old: false,
  made: "",
  errors: 0,
  warnings: 0,
  problems: [],
};

export const eventState = signal(NOTHING_YET);
export const mode = computed(() => eventState.value.mode);
export const filesStamp = computed(() => eventState.value.files);
export const pagesStamp = computed(() => eventState.value.pages);
export const hasErrors = computed(() => eventState.value.errors > 0);
/** Why the server cannot be reached, or null while it can. */
export const gone = signal<Refusal | null>(null);
/** Shown in the header in place of "Up to date", and kept when the screen changes. */
export const headerTools = signal<ComponentChildren>(null);

let listening: AbortController | undefined;

/** A hidden tab stops asking, since a browser allows only six connections to one server. */
export async function listen(): Promise<void> {
  listening?.abort();
  if (document.hidden && eventState.value.stamp) return;
  listening = new AbortController();
  const { signal } = listening;
  while (!signal.aborted) {
    try {
      const seen = gone.value ? "" : eventState.value.stamp;
      const state = await get("state", { seen }, { signal, patience: PATIENCE });
      if (eventState.value.stamp && state.mode !== mode.value) return location.reload();
      if (state.stamp !== eventState.value.stamp) eventState.value = state;
      gone.value = null;
    } catch (error) {
      if (signal.aborted) return;
      gone.value = error instanceof Refusal ? error : new Refusal(String(error), "", 0);
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

/** Asks again whenever the pages may have changed, and keeps the last answer meanwhile. */
export function useLive<P extends keyof Gets>(path: P, query?: Query): Gets[P] | undefined {
  const [answer, setAnswer] = useState<Gets[P]>();
  const refresh = useInTurn(() => get(path, query).then(setAnswer));
  useEffect(refresh, [path, JSON.stringify(query), pagesStamp.value, gone.value === null]);
  return answer;
}

/** Runs the latest `task` one at a time: calls made during a run come to one more run. */
export function useInTurn(task: () => Promise<unknown>): () => void {
  const [turn] = useState({ task, isRunning: false, isAsked: false });
  turn.task = task;
  const run = async () => {
    turn.isRunning = true;
    while (turn.isAsked) {
      turn.isAsked = false;
      await turn.task().catch(console.warn); // the header says when the server has gone
    }
    turn.isRunning = false;
  };
  return () => {
    turn.isAsked = true;
    if (!turn.isRunning) run();
  };
}
