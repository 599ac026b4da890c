// What is offered after `@`: names, and the words that follow someone's pronouns.
import { computed } from "@preact/signals";
import { capitalised, matchScore, searchWords, type TargetView } from "frame";
import type { EditorState } from "prosemirror-state";
import { form, outline, sectionNamed } from "../store";
import { meaningOf } from "./mention-words";

const MOST_OFFERED = 30;
// An email address is no mention, but Chinese has no space to put before one.
const ASKED = /(?<![\p{sc=Latin}\p{N}])@([\p{L}\p{N}][\p{L}\p{N}'’ -]{0,40})?$/u;
const SENTENCE_START = /(^|[.!?]["”’]*\s)[\s"“]*$/;

/** Words to put in. With `mention`, they are what that mention of the entry `id` prints. */
export interface Offer {
  words: string;
  detail: string;
  mention?: { typed: string; id: string };
}

/** What could take the place of the text between `from` and the cursor. */
export interface Offers {
  from: number;
  offers: Offer[];
}

const mentionable = computed(() =>
  (form.value?.mentionable ?? []).flatMap((section) =>
    (outline.value?.targets[section] ?? [])
      .filter((target) => !target.is_shadowed)
      .map((target) => ({ ...target, noun: sectionNamed(section)?.noun ?? "" })),
  ),
);

const plain = (name = "") => searchWords(name).join(" ");

function offer(id: string, form: string, words: string, detail: string): Offer {
  return { words, detail, mention: { typed: form ? `${id}.${form}` : id, id } };
}

function pronounsOf({ id, name, short_name, pronouns = [] }: TargetView, isFirstWord: boolean) {
  return (outline.value?.offers[pronouns.join("/")] ?? []).map(({ form, words, example }) => {
    const cased = isFirstWord && !form.includes("/") ? capitalised : String;
    return offer(id, cased(form), cased(words), `${short_name || name}: ${example}`);
  });
}

/** Those who are mentioned before that position, the latest first. */
function mentionedBefore({ doc }: EditorState, end: number): TargetView[] {
  const ids: (string | undefined)[] = [];
  doc.nodesBetween(0, end, (node) => {
    if (node.type.name === "mention") ids.push(meaningOf(node.attrs.typed)?.id);
  });
  return [...new Set(ids.reverse())].flatMap(
    (id) => mentionable.value.find((target) => target.id === id) ?? [],
  );
}

export function mentionOffers(state: EditorState): Offers | undefined {
  const { parent, parentOffset, pos } = state.selection.$head;
  const before = parent.textBetween(Math.max(0, parentOffset - 60), parentOffset, "", "\ufffc");
  const asked = ASKED.exec(before);
  if (!asked) return;
  const [from, query] = [pos - asked[0].length, asked[1] ?? ""];
  const isFirstWord = SENTENCE_START.test(before.slice(0, asked.index));
  const found = mentionable.value
    .map((target) => ({ target, score: matchScore(query, target.name, target.short_name) }))
    .filter(({ score }) => score)
    .sort((one, other) => other.score - one.score)
    .map(({ target }) => target)
    .slice(0, MOST_OFFERED);
  const names = found.map(({ id, name, noun, aside }) =>
    offer(id, "", name, aside ? `${noun}, ${aside}` : noun),
  );
  const short = found
    .filter(({ name, short_name }) => query && short_name && short_name !== name)
    .slice(0, 1)
    .map(({ id, short_name = "" }) => offer(id, "short_name", short_name, "short name"));
  // `@she` is whoever was mentioned last, and `@ruth her` is Ruth.
  const [, who = "", word = ""] = /^(?:(.*) )?(.*)$/.exec(query) ?? [];
  const people = who
    ? mentionable.value.filter(({ name }) => matchScore(who, name))
    : mentionedBefore(state, from);
  const words = people
    .slice(0, MOST_OFFERED)
    .flatMap((target) => pronounsOf(target, isFirstWord))
    .filter((each) => word && plain(each.words).startsWith(plain(word)));
  const isExact = (each: Offer) => plain(each.words) === plain(word);
  const offers = [
    ...words.filter(isExact),
    ...names.slice(0, 4),
    ...short,
    ...words.filter((each) => !isExact(each)),
    ...(query && found[0] ? pronounsOf(found[0], isFirstWord) : []),
    ...names.slice(4),
  ];
  return { from, offers };
}
