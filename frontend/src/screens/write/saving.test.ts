import type { EntryView, Value } from "frame";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { change, discard, draftOf, saveAll, settle, stuck, typedValue, unsaved } from "./saving";
import { entries, fileEntry, remember } from "./store";

const KEY = "characters/ada";
const entryWith = (story: Value) => ({ ...fileEntry("event.yaml"), key: KEY, values: { story } });
const entry = () => entries.value[KEY] as EntryView;
const saved = (story: Value, more = {}) => Response.json({ entry: entryWith(story), ...more });

/** Each save as `[was, value]`, and the answers that the server will give in turn. */
let sent: Value[][];
let answers: (() => Response)[];

beforeEach(() => {
  [sent, answers] = [[], []];
  vi.useFakeTimers();
  vi.stubGlobal("fetch", async (_: string, { body }: { body?: string }) => {
    if (!body) return Response.json(entryWith("theirs"));
    const { was, values } = JSON.parse(body);
    sent.push([was.story, values.story]);
    return answers.shift()?.() ?? saved(values.story);
  });
  remember(entryWith("old"));
});

afterEach(() => {
  const draft = draftOf(entry(), "story");
  if (draft) discard(draft);
});

test("what is typed during a save is sent next, and is never replaced by the answer", async () => {
  change(KEY, "story", "a");
  answers.push(() => {
    change(KEY, "story", "ab");
    return saved("a");
  });
  expect(await saveAll()).toBe(false);
  expect(typedValue(entry(), "story")).toBe("ab");
  expect(await saveAll()).toBe(true);
  expect(sent.at(-1)).toEqual(["a", "ab"]);
});

test("a save that had no answer is sent again before what followed it", async () => {
  change(KEY, "story", "a");
  answers.push(() => {
    throw new TypeError("no answer");
  });
  await saveAll();
  expect(stuck.value).toHaveLength(1);
  change(KEY, "story", "ab");
  expect(await saveAll()).toBe(true);
  expect(sent.join(" ")).toBe("old,a old,a a,ab");
});

test("typing on after a merge does not write over the other side", async () => {
  change(KEY, "story", "a");
  answers.push(
    () => {
      change(KEY, "story", "ab");
      return saved("a + theirs", { unmerged: { story: "a" } });
    },
    () => saved("ab + theirs", { unmerged: { story: "ab" } }),
  );
  await saveAll();
  await saveAll();
  expect(sent.at(-1)).toEqual(["a", "ab"]);
  expect(typedValue(entry(), "story")).toBe("ab + theirs");
});

test("a clash waits for an answer, and then saves the server's result for it", async () => {
  const results = { mine: "mine", theirs: "theirs", both: "both" };
  const clash = () => Response.json({ clash: { ...results, results } }, { status: 409 });
  change(KEY, "story", "mine");
  answers.push(clash, clash);
  await saveAll();
  await saveAll();
  expect(sent).toHaveLength(1);
  await Promise.all(stuck.value.map((draft) => settle(draft, "both")));
  expect(sent.at(-1)).toEqual(["theirs", "both"]);
  expect([typedValue(entry(), "story"), unsaved.value]).toEqual(["both", []]);
});
