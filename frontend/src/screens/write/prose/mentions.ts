// What a `[[mention]]` prints, and the list that `@` opens.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { computed } from "@preact/signals";
import { capitalised, matchScore, searchWords, type TargetView } from "frame";
import { form, outline, sectionNamed } from "../store";
import { scanOf } from "./scan";

const FORMS = ["they", "them", "their", "theirs", "themself"];
const EXAMPLES = ["_ knows", "ask _", "_ key", "it is _", "by _"];
const VERBS = ["is/are", "was/were", "has/have", "does/do"];
const GENDERED = [
  "brother/sister/sibling",
  "son/daughter/child",
  "father/mother/parent",
  "husband/wife/spouse",
  "man/woman/person",
];
const RANKS: Record<string, number> = { characters: 2, heroes: 2, npcs: 1 };
const MOST_OFFERED = 30;

type Named = TargetView & { section: string; noun: string };

export const mentionable = computed<Named[]>(() =>
  (form.value?.mentionable ?? []).flatMap((section) =>
    (outline.value?.targets[section] ?? []).map((target) => ({
      ...target,
      section,
      noun: sectionNamed(section)?.noun ?? "",
    })),
  ),
);

const plain = (name = "") => searchWords(name).join(" ");
/** As in a build, a character wins a tie, and then an NPC. */
const byName = computed(() => {
  const ways = ["short_name", "name", "id"] as const;
  const all = mentionable.value.toReversed();
  const ranks = [0, 1, 2].map((rank) =>
    all.filter(({ section }) => (RANKS[section] ?? 0) === rank),
  );
  return new Map(
    ranks.flatMap((rank) =>
      ways.flatMap((way) => rank.map((each) => [plain(each[way]), each] as const)),
    ),
  );
});

function parts(typed: string): [Named | undefined, string] {
  const dot = (typed.split("/")[0] ?? "").search(/\.(?=[^.]+\.?$)/);
  const whose = dot > 0 ? byName.value.get(plain(typed.slice(0, dot))) : undefined;
  return whose ? [whose, typed.slice(dot + 1).trim()] : [byName.value.get(plain(typed)), "name"];
}

/** The words for what is between the brackets, and whose they are. */
export function printed(typed: string): { words: string; whose?: string } {
  const [target, asked] = parts(typed);
  if (!target) return { words: typed };
  const { name, short_name, pronouns = [] } = target;
  const choices = asked.split("/");
  const known: Record<string, string | undefined> = {
    ...Object.fromEntries(FORMS.map((each, n) => [each, pronouns[n]])),
    name,
    short_name,
    pronouns: pronouns.slice(0, 2).join("/"),
  };
  const chosen =
    choices.length === 3
      ? choices.at(["he", "she"].indexOf(pronouns[0] ?? ""))
      : choices[Number(pronouns[0] === "they")];
  const words = (choices[1] ? chosen : known[asked.toLowerCase()]) ?? `${name}’s ${asked}`;
  return { words: /^[A-Z]/.test(asked) && !choices[1] ? capitalised(words) : words, whose: name };
}

function option(typed: string, detail: string): Completion {
  return { label: printed(typed).words, detail, apply: `[[${typed}]]` };
}

function pronounsOf({ id, name, short_name, pronouns }: Named, startsSentence: boolean) {
  if (!pronouns) return [];
  const cased = (word: string) => (startsSentence ? capitalised(word) : word);
  const who = short_name || name;
  const example = (n: number) => EXAMPLES[n]?.replace("_", pronouns[n] ?? "");
  return [
    ...FORMS.map((each, n) => option(`${id}.${cased(each)}`, `${who}: “${example(n)}”`)),
    ...VERBS.map((pair) => option(`${id}.${pair}`, `${who}: ${pair.replace("/", " or ")}`)),
    ...GENDERED.map((words) => option(`${id}.${words}`, `${who}: ${words.replaceAll("/", ", ")}`)),
  ];
}

function offer(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/(?<![\p{L}\p{N}])@(?:[\p{L}\p{N}][\p{L}\p{N}'’ -]{0,40})?/u);
  if (!typed) return null;
  const query = typed.text.slice(1);
  const { text, tokens } = scanOf(context.state.doc);
  const startsSentence = /(^|[.!?]["”’*]*\s|\n\n|\n[-#>]+ )[\s"“*]*$/.test(
    text.slice(0, typed.from),
  );
  const found = mentionable.value
    .map((target) => ({ target, score: matchScore(query, target.name, target.short_name) }))
    .filter(({ target, score }) => score && parts(target.id)[0] === target)
    .sort((one, other) => other.score - one.score)
    .map(({ target }) => target)
    .slice(0, MOST_OFFERED);
  const names = found.map(({ id, noun }) => option(id, noun));
  const short = found
    .filter(({ name, short_name }) => query && short_name && short_name !== name)
    .slice(0, 1)
    .map(({ id }) => option(`${id}.short_name`, "short name"));
  // `@she` is whoever was mentioned last, and `@ruth her` is Ruth.
  const earlier = tokens.filter(({ kind, to }) => kind === "mention" && to <= typed.from);
  const recent = new Set(earlier.reverse().flatMap(({ target }) => parts(target)[0] ?? []));
  const [, who = "", word = ""] = /^(?:(.*) )?(.*)$/.exec(query) ?? [];
  const people = who ? mentionable.value.filter(({ name }) => matchScore(who, name)) : [...recent];
  const words = people
    .slice(0, MOST_OFFERED)
    .flatMap((target) => pronounsOf(target, startsSentence))
    .filter(({ label }) => word && plain(label).startsWith(plain(word)));
  const isExact = ({ label }: Completion) => plain(label) === plain(word);
  const theirs = query && found[0] ? pronounsOf(found[0], startsSentence) : [];
  const options = [
    ...words.filter(isExact),
    ...names.slice(0, 4),
    ...short,
    ...words.filter((each) => !isExact(each)),
    ...theirs,
    ...names.slice(4),
  ];
  return { from: typed.from, options, filter: false };
}

export const mentions = autocompletion({
  override: [offer],
  icons: false,
  activateOnTypingDelay: 0,
  interactionDelay: 0,
});

/** Markdown as the words that it prints. */
export const readable = (markdown: string) =>
  markdown.replace(/\[\[(.*?)\]\]/g, (_, typed) => printed(typed).words).replace(/[*#]+/g, "");
