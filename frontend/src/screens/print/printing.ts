// What the server says of the printing, and what the organiser has chosen in this tab.
import { computed, signal } from "@preact/signals";
import {
  download,
  eventState,
  explained,
  filesStamp,
  get,
  gone,
  type Markable,
  notify,
  type PrintChoices,
  type Printing,
  type PrintView,
  type Problem,
  post,
  type Query,
  Refusal,
  type SetView,
} from "frame";

export type Scope = Printing["scope"];

export const wishes = signal<PrintChoices>({});
export const answer = signal<(PrintView & { wishes: PrintChoices }) | null>(null);
export const printing = computed(() => answer.value?.printing ?? null);
/** Why the last action failed, and which part of the screen asked for it. */
export const failure = signal<{ at: string; problems: Problem[]; anyway?: () => void } | null>(
  null,
);
/** The part of the screen whose action is under way. */
export const acting = signal("");
export const progress = computed(() => eventState.value.printing);
export const printedStamp = computed(() => eventState.value.printed);
export const isWorking = computed(() => Boolean(acting.value || progress.value));
/** Whether `answer` is known to be true of the event as it now is. */
export const isFresh = computed(
  () =>
    answer.value?.files === filesStamp.value && answer.value.wishes === wishes.value && !gone.value,
);

export async function refresh(): Promise<void> {
  const asked = wishes.value;
  try {
    answer.value = { ...(await get("print", asked as Query)), wishes: asked };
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

export function settle(set: SetView, isPrinted: boolean): Promise<void> {
  return act("files", async () => {
    await post("print/set", { id: set.id, is_printed: isPrinted });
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
  const more = error instanceof Refusal ? error.more : {};
  const first: Problem = { severity: "error", message: explained(error), hint: "" };
  failure.value = {
    at,
    problems: [first, ...(more.problems ?? [])],
    anyway: more.result === "omissions" ? anyway : undefined,
  };
}
