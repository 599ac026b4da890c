// What the server says of the printing, and what the organiser has chosen in this tab.
import { computed, signal } from "@preact/signals";
import {
  download,
  eventState,
  explained,
  filesStamp,
  get,
  gone,
  notify,
  type Problem,
  post,
  type Query,
  Refusal,
} from "frame";

export type Scope = "all" | "changes";

/** Lengths are in points. */
export interface Stock {
  value: string;
  name: string;
  about: string;
  page: [number, number];
  cells: [number, number, number, number][];
  shape: "sheet" | "cut" | "envelope";
}

export interface FileRow {
  path: string;
  title: string;
  load: string;
  sides: string;
  sheets: number;
  unit: string;
  then: string;
  skipped: number;
  has_secrets: boolean;
  ticked?: boolean;
}

export interface Markable {
  id: string;
  made: number;
  files: Pick<FileRow, "title" | "ticked">[];
}

export interface Verdict {
  result: "passed" | "omissions" | "failed";
  is_sure: boolean;
  files: number;
  pages: number;
  problems: Problem[];
}

export interface Build extends Markable {
  is_marked: boolean;
  folder: string;
  files: FileRow[];
  verdict: Verdict;
}

export interface Since {
  marked: number | null;
  has_news: boolean;
  sheets: number;
  packets: number[];
  envelopes: string[];
  stale: string[];
  /** Those of them whose PDF has words that are now secret. */
  told: string[];
}

export interface Printing {
  scope: Scope;
  /** Only while its files match the event and the choices here. */
  build: Build | null;
  earlier: Markable | null;
  planned: FileRow[];
  problems: Problem[];
  sheet: (Stock & { key: string; file: string; used: number }) | null;
  since: Since | null;
  has_site: boolean;
  players: { id: string; name: string; player: string }[];
}

interface Wishes {
  scope?: Scope;
  used?: number;
  sheet?: string;
}

interface Answer {
  files: string;
  /** Null while the event has errors. */
  printing: Printing | null;
}

interface News {
  printing?: { task: string; share: number } | null;
  printed?: string;
}

export const wishes = signal<Wishes>({});
export const answer = signal<(Answer & { wishes: Wishes }) | null>(null);
export const printing = computed(() => answer.value?.printing ?? null);
/** Why the last action failed, and which part of the screen asked for it. */
export const failure = signal<{ at: string; problems: Problem[]; anyway?: () => void } | null>(
  null,
);
/** The part of the screen whose action is under way. */
export const acting = signal("");
export const progress = computed(() => (eventState.value as News).printing ?? null);
export const printedStamp = computed(() => (eventState.value as News).printed);
export const isWorking = computed(() => Boolean(acting.value || progress.value));
/** Whether `answer` is known to be true of the event as it now is. */
export const isFresh = computed(
  () =>
    answer.value?.files === filesStamp.value && answer.value.wishes === wishes.value && !gone.value,
);

export async function refresh(): Promise<void> {
  const asked = wishes.value;
  try {
    answer.value = { ...(await get<Answer>("print", asked as Query)), wishes: asked };
  } catch (error) {
    if (!gone.value) fail("files", error);
  }
}

export function make(scope: Scope): Promise<void> {
  return act("files", async () => {
    await post("print/build", { ...wishes.value, scope });
    wishes.value = {};
    await refresh();
  });
}

export function mark(build: Markable): Promise<void> {
  return act("files", async () => {
    await post("print/mark", { build: build.id });
    wishes.value = {};
    await refresh();
  });
}

export function save(at: string, what: string, path: string, query?: Query): Promise<void> {
  const action = async () => {
    await download(path, query);
    notify(`Look for ${what} in your downloads.`);
  };
  return act(at, action, () => save(at, what, path, { ...query, anyway: 1 }));
}

export function when(seconds: number): string {
  const [day, time] = [
    { weekday: "long", day: "numeric", month: "long" },
    { timeStyle: "short" },
  ] as const;
  const date = new Date(seconds * 1000);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday
    ? `today at ${date.toLocaleTimeString("en-GB", time)}`
    : `on ${date.toLocaleDateString("en-GB", day)}`;
}

async function act(at: string, action: () => Promise<void>, anyway?: () => void): Promise<void> {
  if (isWorking.value) return;
  acting.value = at;
  failure.value = null;
  await action().catch((error) => fail(at, error, anyway));
  acting.value = "";
}

function fail(at: string, error: unknown, anyway?: () => void): void {
  const more: Partial<Verdict> = error instanceof Refusal ? error.more : {};
  const first: Problem = { severity: "error", message: explained(error), hint: "" };
  failure.value = {
    at,
    problems: [first, ...(more.problems ?? [])],
    anyway: more.result === "omissions" ? anyway : undefined,
  };
}
