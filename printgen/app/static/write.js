// src/screens/write/index.tsx
import { effect as effect2 } from "./preact.js";
import {
  address as address3,
  explained as explained5,
  fileLink as fileLink3,
  filesStamp,
  gone as gone2,
  headerTools,
  LivePages,
  Message as Message4,
  pagesStamp,
  useInTurn as useInTurn3
} from "./frame.js";
import { useEffect as useEffect10, useLayoutEffect as useLayoutEffect4, useRef as useRef5, useState as useState10 } from "./preact.js";

// src/screens/write/actions.ts
import { signal as signal3 } from "./preact.js";
import {
  go,
  keyLink,
  link,
  notify as notify2,
  notifyError as notifyError2,
  post as post2
} from "./frame.js";

// src/screens/write/store.ts
import { computed, signal } from "./preact.js";
import {
  eventState,
  get
} from "./frame.js";
var ASKING = { patience: 8 };
var PEOPLE = ["characters", "heroes"];
var FILE = "file:";
var form = signal(null);
var outline = signal(null);
var problems = computed(() => eventState.value.problems);
var entries = signal({});
var fileKey = (file) => FILE + file;
var isFileKey = (key) => key.startsWith(FILE);
var queue = Promise.resolve();
function inOrder(task) {
  const result = queue.then(task);
  queue = result.catch(() => {
  });
  return result;
}
function remember(entry) {
  entries.value = { ...entries.value, [entry.key]: entry };
}
async function loadOutline() {
  const fresh = await get("write/outline", {}, ASKING);
  if (!form.value || fresh.invictus !== outline.value?.invictus)
    form.value = await get("write/form", {}, ASKING);
  outline.value = fresh;
}
async function loadEntry(key) {
  if (!isFileKey(key)) return remember(await get("write/entry", { key }, ASKING));
  const file = key.slice(FILE.length);
  const { text, stamp } = await get("write/text", { file }, ASKING);
  const summary = { key, file, files: [file], name: file, section: "", id: "", aside: "" };
  const nothing = { unknown: [], resolved: {}, cards: {}, typed_out: {}, recast: {}, cost: null };
  remember({ ...summary, ...nothing, read_only: false, values: { text }, stamp });
}
function sectionNamed(name) {
  return form.value?.sections.find((section) => section.name === name);
}
var isBroken = (file) => Boolean(outline.value?.broken.includes(file));
function entriesOf(section) {
  return outline.value?.entries.filter((entry) => entry.section === section) ?? [];
}
function titleOf({ section, name }) {
  const found = sectionNamed(section);
  return found && !found.is_list ? found.label : name || `Unnamed ${found?.noun ?? "entry"}`;
}
function labelOf(section, field) {
  return sectionNamed(section)?.fields.find(({ name }) => name === field)?.label ?? field;
}

// src/screens/write/navigation.ts
var AFTER_NAME = "next";
function keyAt({ parts: parts2 }) {
  if (parts2[0] === "file") return fileKey(parts2[1] ?? "");
  const key = parts2.filter(Boolean).join("/") || "event";
  return outline.value?.entries.find((entry) => entry.key === key)?.key;
}

// src/screens/write/saving.ts
import { batch, computed as computed2, effect, signal as signal2 } from "./preact.js";
import {
  beforeLeaving,
  explained,
  notify,
  notifyError,
  post,
  Refusal
} from "./frame.js";

// src/screens/write/model.ts
var isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
var asList = (value) => Array.isArray(value) ? value : value ? [value] : [];
var asPairs = (value) => Array.isArray(value) ? value : [];
var asRecord = (value) => typeof value === "string" || Array.isArray(value) ? {} : value;
function asText(value, depth = 0) {
  if (typeof value === "string") return value;
  const parts2 = Array.isArray(value) ? value : Object.entries(value);
  const joint = !Array.isArray(value) ? ", " : depth ? ": " : "\n";
  return parts2.map((part) => asText(part, depth + 1)).join(joint);
}
function moved(items, from, to) {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
}

// src/screens/write/saving.ts
var PAUSE_MS = 120;
var NAME_PAUSE_MS = 600;
var LONGEST_WAIT_MS = 1500;
var RETRY_MS = 2e3;
var KEPT = `unsaved ${location.pathname}`;
var drafts = signal2(JSON.parse(sessionStorage.getItem(KEPT) ?? "{}"));
var unsaved = computed2(() => Object.values(drafts.value).filter((each) => !each.isSaved));
var stuck = computed2(() => unsaved.value.filter((each) => each.failure || each.clash));
var idOf = (key, field) => `${key}
${field}`;
function put(draft) {
  drafts.value = { ...drafts.value, [idOf(draft.entry.key, draft.field)]: draft };
}
function discard({ entry, field }) {
  const { [idOf(entry.key, field)]: _, ...others } = drafts.value;
  drafts.value = others;
}
function draftOf(entry, field) {
  const draft = drafts.value[idOf(entry.key, field)];
  return draft?.isSaved && !isSame(draft.was, entry.values[field] ?? "") ? void 0 : draft;
}
function typedValue(entry, field) {
  return draftOf(entry, field)?.value ?? entry.values[field] ?? "";
}
function change(key, field, value) {
  const entry = entries.value[key];
  const { section, name, file, stamp } = entry;
  const draft = draftOf(entry, field);
  const begun = draft && !draft.isSaved ? draft : { was: entry.values[field] ?? "", stamp };
  put({ ...begun, entry: { key, section, name, file }, field, value, isSaved: false });
  saveSoon(field === sectionNamed(section)?.name_field ? NAME_PAUSE_MS : PAUSE_MS);
}
function overrule(draft, value) {
  const { theirs = "", stamp } = draft.clash ?? {};
  put({ ...draft, value, was: theirs, stamp, clash: void 0 });
  saveSoon(0);
}
function giveWay(draft) {
  return inOrder(async () => {
    await send(draft).catch((error) => error.more?.clash || Promise.reject(error));
    discard(draft);
  }).catch(notifyError);
}
var timer;
var due = Infinity;
function saveSoon(delay) {
  clearTimeout(timer);
  due = Math.min(due, Date.now() + Math.max(delay, LONGEST_WAIT_MS));
  timer = setTimeout(saveAll, Math.min(delay, due - Date.now()));
}
function saveAll() {
  clearTimeout(timer);
  due = Infinity;
  return inOrder(async () => {
    for (const id of Object.keys(drafts.value)) await save(id);
    if (unsaved.value.some((draft) => draft.failure)) saveSoon(RETRY_MS);
    return !unsaved.value.length;
  });
}
async function save(id) {
  const sent = drafts.value[id];
  if (!sent || sent.isSaved || sent.clash) return;
  const update = (changes) => {
    const now = drafts.value[id];
    if (now) put({ ...now, failure: void 0, ...changes });
  };
  try {
    const entry = await send(sent);
    const isSaved = drafts.value[id]?.value === sent.value;
    batch(() => {
      remember(entry);
      update({ was: entry.values[sent.field] ?? "", stamp: entry.stamp, isSaved, unanswered: [] });
    });
  } catch (error) {
    const refusal = error instanceof Refusal ? error : void 0;
    const clash = refusal?.more.clash;
    const ours = [.../* @__PURE__ */ new Set([...sent.unanswered ?? [], sent.value])];
    if (!clash) return update({ failure: explained(error), unanswered: ours });
    const words = (value) => asText(value).trim();
    if (!ours.some((value) => words(value) === words(clash.theirs))) return update({ clash });
    if (isSame(clash.theirs, sent.was) && clash.stamp === sent.stamp) return update({ clash });
    update({ was: clash.theirs, stamp: clash.stamp });
    await save(id);
  }
}
async function send({ entry: to, field, value, was, stamp }) {
  const { key, file } = to;
  if (isFileKey(key)) {
    const saved = await post(
      "write/text",
      { file, text: asText(value), stamp: stamp ?? "" },
      {},
      ASKING
    );
    return {
      ...entries.value[key],
      key,
      values: { text: value },
      stamp: saved.stamp
    };
  }
  const asked = { key, values: { [field]: value }, was: { [field]: was } };
  const { entry, note } = await post("write/set", asked, {}, ASKING);
  if (note) notify(note);
  return entry;
}
effect(() => {
  const kept = stuck.value.map((draft) => [idOf(draft.entry.key, draft.field), draft]);
  if (kept.length) sessionStorage.setItem(KEPT, JSON.stringify(Object.fromEntries(kept)));
  else sessionStorage.removeItem(KEPT);
});
beforeLeaving.add(saveAll);
addEventListener("beforeunload", (event) => unsaved.value.length && event.preventDefault());
saveSoon(0);

// src/screens/write/actions.ts
var adding = signal3(null);
var actionCount = signal3(0);
async function act(route, body) {
  try {
    await saveAll();
    const saved = await inOrder(async () => {
      const answer = await post2(route, body);
      if (answer.entry) remember(answer.entry);
      return answer;
    });
    await loadOutline();
    actionCount.value += 1;
    if (saved.note) notify2(saved.note);
    return saved;
  } catch (error) {
    notifyError2(error);
  }
}
function startAdding(section, original) {
  const naming = section.fields.find(({ name }) => name === section.name_field);
  const isNamed = naming && !naming.refers_to.length && !(original && naming.kind === "prose");
  if (isNamed) adding.value = { section, original };
  else add(section, "", original);
}
async function add(section, name, original) {
  const values = name ? { [section.name_field]: name } : {};
  const saved = await (original ? act("write/copy", { key: original.key, name }) : act("write/add", { section: section.name, values }));
  if (!saved?.entry) return;
  adding.value = null;
  go(keyLink(saved.entry.key, { field: AFTER_NAME }));
}
async function remove(entry) {
  const all = entriesOf(entry.section);
  const at = all.findIndex(({ key }) => key === entry.key);
  const saved = await act("write/delete", { key: entry.key });
  if (!saved) return;
  const next = all[at + 1] ?? all[at - 1];
  go(next ? keyLink(next.key) : link("write", [entry.section]), true);
  notify2(`${titleOf(entry)} is deleted. Undo brings it back. ${saved.note}`);
}
async function move(section, from, to) {
  const all = entriesOf(section);
  const before = all[to > from ? to + 1 : to]?.key ?? null;
  const key = all[from]?.key;
  if (key && all[to] && from !== to) await act("write/move", { key, before });
}
async function step(way) {
  await saveAll();
  await loadOutline().catch(notifyError2);
  const label = outline.value?.[way];
  if (!label) return notify2(`There is nothing to ${way}.`);
  const saved = await act(`write/${way}`);
  if (!saved) return;
  notify2(`${way === "undo" ? "Undone" : "Redone"}: ${label}`);
  if (saved.entry) go(keyLink(saved.entry.key));
}
function openFile(file) {
  post2("write/open", { file }).then(() => notify2(`Opening ${file}…`), notifyError2);
}
async function takeOut(file, section) {
  if (await act("write/take-out", { file })) go(link("write", [section]), true);
}

// src/screens/write/cursor-words.ts
import { EditorView } from "./codemirror.js";

// src/screens/write/prose/mentions.ts
import {
  autocompletion
} from "./codemirror.js";
import { computed as computed3 } from "./preact.js";
import { capitalised, matchScore, searchWords } from "./frame.js";

// src/screens/write/prose/lines.ts
var STARTS = [
  ["blank", /^\s*$/],
  ["divider", /^ *([-*_])( *\1){2,} *$/],
  ["heading", /^ *#{1,6} (?!of )/],
  ["bullet", /^\s*([-*•]|\+(?! +\d)) /],
  ["number", /^\s*\d{1,3}[.)] /],
  ["quote", /^ *> ?/],
  ["table", /^ *(?=\|)/],
  ["text", /^\s*/]
];
function linesOf(text) {
  const lines = [];
  let from = 0;
  let opening = "blank";
  let isBroken2 = false;
  for (const line of text.split("\n")) {
    let [kind, start] = STARTS.find(([, start2]) => start2.test(line));
    if (kind === "number" && opening === "text" && !/^\s*1\D/.test(line)) {
      [kind, start] = ["text", /^\s*/];
    }
    const carriesOn = kind === "text" && ["text", "bullet", "number"].includes(opening);
    const words = from + (start.exec(line)?.[0].length ?? 0);
    lines.push({ kind, from, words, to: from + line.length, isWrapped: carriesOn && !isBroken2 });
    opening = carriesOn ? opening : kind;
    isBroken2 = /( {2}|\\)$/.test(line);
    from += line.length + 1;
  }
  return lines;
}
function lineAt(lines, position) {
  return lines.findLast((line) => line.from <= position);
}
function openingAt(lines, position) {
  return lines.findLast((line) => line.from <= position && !line.isWrapped);
}

// src/screens/write/prose/scan.ts
var BOLD = 1;
var ITALIC = 2;
var PATH = /(?:(?<![A-Za-z])[A-Za-z]:\\|\\\\)[^\s|[\]]*|https?:\/\/[^\s|[\]]*/g;
var PUNCTUATION = /[\p{P}\p{S}]/u;
var TOKEN = /\\[!-/:-@[\]-`{-~]|\[\[([^[\]]{1,200})\]\]|!\[((?:\\.|[^[\]\\]|\[\[[^[\]]+\]\])*)\]\(((?:[^()\n]|\([^()\n]*\))+)\)/g;
var mask = (text) => "﷐".repeat(text.length);
var scans = /* @__PURE__ */ new WeakMap();
function scanOf(doc) {
  const found = scans.get(doc) ?? scan(doc.toString());
  scans.set(doc, found);
  return found;
}
function scan(text) {
  const lines = linesOf(text);
  const tokens = [];
  const masked = text.replace(PATH, (path) => path.replace(/\\[*_]?|(?<=[/.])[*_]+/g, mask)).replace(TOKEN, (whole, mention, caption = "", path, from) => {
    const kind = mention ? "mention" : path ? "picture" : "escape";
    tokens.push({ kind, from, to: from + whole.length, target: mention ?? path ?? "", caption });
    return mask(whole);
  }).replace(/\S+/g, maskLoneStars);
  const found = { text, lines, tokens, masked, styles: new Uint8Array(text.length), marks: [] };
  let runs = [];
  for (const line of lines) {
    if (line.kind !== "text") runs = [];
    for (const run of masked.slice(line.words, line.to).matchAll(/\*+|_+/g)) {
      pair(runAt(masked, line.words + run.index, run[0].length), runs, found);
    }
  }
  return found;
}
function maskLoneStars(word) {
  const isAlone = word.match(/\*+/g)?.length === 1;
  return word.replace(isAlone ? /(?<=[a-z\d])\*+(?=[a-z\d])/gi : /(?<=\d)\*+(?=\d)/g, mask);
}
function runAt(text, from, length) {
  const [before = " ", sign = "", after = " "] = [text[from - 1], text[from], text[from + length]];
  const isEdge = (letter) => /\s/.test(letter) || PUNCTUATION.test(letter);
  const leans = (on, off) => /\S/.test(on) && (!isEdge(on) || isEdge(off));
  const opens = leans(after, before) && (sign === "*" || isEdge(before));
  const closes = leans(before, after) && (sign === "*" || isEdge(after));
  return { sign, from, to: from + length, length, opens, closes };
}
function pair(run, open, { styles, marks }) {
  const fits = (opener) => opener.sign === run.sign && !((opener.closes || run.opens) && (opener.length + run.length) % 3 === 0 && run.length % 3);
  while (run.closes && run.from < run.to) {
    const index = open.findLastIndex(fits);
    const opener = open[index];
    if (!opener) break;
    const width = Math.min(2, opener.to - opener.from, run.to - run.from);
    for (let at = opener.to; at < run.from; at++) {
      styles[at] = (styles[at] ?? 0) | (width === 2 ? BOLD : ITALIC);
    }
    for (let n = 0; n < width; n++) {
      marks[--opener.to] = "open";
      marks[run.from++] = "close";
    }
    open.length = opener.from < opener.to ? index + 1 : index;
  }
  if (run.opens && run.from < run.to) open.push(run);
}

// src/screens/write/prose/mentions.ts
var FORMS = ["they", "them", "their", "theirs", "themself"];
var EXAMPLES = ["_ knows", "ask _", "_ key", "it is _", "by _"];
var VERBS = ["is/are", "was/were", "has/have", "does/do"];
var GENDERED = [
  "brother/sister/sibling",
  "son/daughter/child",
  "father/mother/parent",
  "husband/wife/spouse",
  "man/woman/person"
];
var RANKS = { characters: 2, heroes: 2, npcs: 1 };
var MOST_OFFERED = 30;
var mentionable = computed3(
  () => (form.value?.mentionable ?? []).flatMap(
    (section) => (outline.value?.targets[section] ?? []).map((target) => ({
      ...target,
      section,
      noun: sectionNamed(section)?.noun ?? ""
    }))
  )
);
var plain = (name = "") => searchWords(name).join(" ");
var byName = computed3(() => {
  const ways = ["short_name", "name", "id"];
  const all = mentionable.value.toReversed();
  const ranks = [0, 1, 2].map(
    (rank2) => all.filter(({ section }) => (RANKS[section] ?? 0) === rank2)
  );
  return new Map(
    ranks.flatMap(
      (rank2) => ways.flatMap((way) => rank2.map((each) => [plain(each[way]), each]))
    )
  );
});
function parts(typed) {
  const dot = (typed.split("/")[0] ?? "").search(/\.(?=[^.]+\.?$)/);
  const whose = dot > 0 ? byName.value.get(plain(typed.slice(0, dot))) : void 0;
  return whose ? [whose, typed.slice(dot + 1).trim()] : [byName.value.get(plain(typed)), "name"];
}
function printed(typed) {
  const [target, asked] = parts(typed);
  if (!target) return { words: typed };
  const { name, short_name, pronouns = [] } = target;
  const choices = asked.split("/");
  const known = {
    ...Object.fromEntries(FORMS.map((each, n) => [each, pronouns[n]])),
    name,
    short_name,
    pronouns: pronouns.slice(0, 2).join("/")
  };
  const chosen = choices.length === 3 ? choices.at(["he", "she"].indexOf(pronouns[0] ?? "")) : choices[Number(pronouns[0] === "they")];
  const words = (choices[1] ? chosen : known[asked.toLowerCase()]) ?? `${name}’s ${asked}`;
  return { words: /^[A-Z]/.test(asked) && !choices[1] ? capitalised(words) : words, whose: name };
}
function option(typed, detail) {
  return { label: printed(typed).words, detail, apply: `[[${typed}]]` };
}
function pronounsOf({ id, name, short_name, pronouns }, startsSentence) {
  if (!pronouns) return [];
  const cased = (word) => startsSentence ? capitalised(word) : word;
  const who = short_name || name;
  const example = (n) => EXAMPLES[n]?.replace("_", pronouns[n] ?? "");
  return [
    ...FORMS.map((each, n) => option(`${id}.${cased(each)}`, `${who}: “${example(n)}”`)),
    ...VERBS.map((pair2) => option(`${id}.${pair2}`, `${who}: ${pair2.replace("/", " or ")}`)),
    ...GENDERED.map((words) => option(`${id}.${words}`, `${who}: ${words.replaceAll("/", ", ")}`))
  ];
}
function offer(context) {
  const typed = context.matchBefore(/(?<![\p{L}\p{N}])@(?:[\p{L}\p{N}][\p{L}\p{N}'’ -]{0,40})?/u);
  if (!typed) return null;
  const query = typed.text.slice(1);
  const { text, tokens } = scanOf(context.state.doc);
  const startsSentence = /(^|[.!?]["”’*]*\s|\n\n|\n[-#>]+ )[\s"“*]*$/.test(
    text.slice(0, typed.from)
  );
  const found = mentionable.value.map((target) => ({ target, score: matchScore(query, target.name, target.short_name) })).filter(({ target, score }) => score && parts(target.id)[0] === target).sort((one, other) => other.score - one.score).map(({ target }) => target).slice(0, MOST_OFFERED);
  const names = found.map(({ id, noun }) => option(id, noun));
  const short = found.filter(({ name, short_name }) => query && short_name && short_name !== name).slice(0, 1).map(({ id }) => option(`${id}.short_name`, "short name"));
  const earlier = tokens.filter(({ kind, to }) => kind === "mention" && to <= typed.from);
  const recent = new Set(earlier.reverse().flatMap(({ target }) => parts(target)[0] ?? []));
  const [, who = "", word = ""] = /^(?:(.*) )?(.*)$/.exec(query) ?? [];
  const people = who ? mentionable.value.filter(({ name }) => matchScore(who, name)) : [...recent];
  const words = people.slice(0, MOST_OFFERED).flatMap((target) => pronounsOf(target, startsSentence)).filter(({ label }) => word && plain(label).startsWith(plain(word)));
  const isExact = ({ label }) => plain(label) === plain(word);
  const theirs = query && found[0] ? pronounsOf(found[0], startsSentence) : [];
  const options = [
    ...words.filter(isExact),
    ...names.slice(0, 4),
    ...short,
    ...words.filter((each) => !isExact(each)),
    ...theirs,
    ...names.slice(4)
  ];
  return { from: typed.from, options, filter: false };
}
var mentions = autocompletion({
  override: [offer],
  icons: false,
  activateOnTypingDelay: 0,
  interactionDelay: 0
});
var readable = (markdown) => markdown.replace(/\[\[(.*?)\]\]/g, (_, typed) => printed(typed).words).replace(/[*#]+/g, "");

// src/screens/write/cursor-words.ts
var WORDS = 8;
function wordsAtCursor(within) {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement) || !within?.contains(control)) return "";
  if (control instanceof HTMLInputElement) {
    return control.type === "text" && /\p{L}/u.test(control.value) ? control.value.slice(-200) : "";
  }
  const state = control.matches(".cm-content") && EditorView.findFromDOM(control)?.state;
  if (!state) return "";
  const { head } = state.selection.main;
  const { from, text } = state.doc.lineAt(head);
  const before = readable(text.slice(0, head - from)).split(/\s+/).length;
  const words = readable(text).split(/\s+/);
  return words.slice(Math.max(0, before - WORDS), Math.max(before, WORDS)).join(" ").slice(-200);
}

// src/screens/write/entry-actions.tsx
import {
  Dialog,
  explained as explained2,
  get as get2,
  keyLink as keyLink2,
  Message
} from "./frame.js";
import { Fragment } from "./preact.js";
import { useEffect, useState } from "./preact.js";
import { Fragment as Fragment2, jsx, jsxs } from "./preact.js";
function useMentions(key) {
  const [found, setFound] = useState();
  useEffect(() => {
    get2("write/mentions", { key }).then(setFound, (error) => setFound(explained2(error)));
  }, [key, actionCount.value]);
  return found;
}
function MentionedBy({ entry }) {
  const found = useMentions(entry.key);
  if (!Array.isArray(found) || !found.length) return null;
  const each = [...new Map(found.map((mention) => [mention.key, mention])).values()];
  return /* @__PURE__ */ jsxs("p", { class: "mentioned small", children: [
    "Mentioned by",
    " ",
    each.map((mention, n) => /* @__PURE__ */ jsxs(Fragment, { children: [
      n > 0 && ", ",
      /* @__PURE__ */ jsx("a", { href: keyLink2(mention.key, { field: mention.field }), children: titleOf(mention) })
    ] }, mention.key))
  ] });
}
function EntryActions({ entry, section }) {
  const [isDeleting, setDeleting] = useState(false);
  const all = entriesOf(section.name);
  const at = all.findIndex(({ key }) => key === entry.key);
  if (entry.read_only) return null;
  const mover = (by, name, sign) => /* @__PURE__ */ jsx(
    "button",
    {
      type: "button",
      class: "quiet",
      title: name,
      "aria-label": name,
      "aria-disabled": !all[at + by],
      onClick: () => move(section.name, at, at + by),
      children: sign
    }
  );
  return /* @__PURE__ */ jsxs("div", { class: "entry-actions", children: [
    mover(-1, "Move up the list", "↑"),
    mover(1, "Move down the list", "↓"),
    /* @__PURE__ */ jsx("button", { type: "button", class: "quiet", onClick: () => startAdding(section, entry), children: "Copy" }),
    /* @__PURE__ */ jsx("button", { type: "button", class: "quiet", onClick: () => setDeleting(true), children: "Delete" }),
    isDeleting && /* @__PURE__ */ jsx(Deleting, { entry, onClose: () => setDeleting(false) })
  ] });
}
function Deleting({ entry, onClose }) {
  const found = useMentions(entry.key);
  return /* @__PURE__ */ jsxs(Dialog, { title: `Delete ${titleOf(entry)}?`, onClose, children: [
    !Array.isArray(found) ? /* @__PURE__ */ jsx("p", { children: found ?? "Looking for what mentions it…" }) : found.length ? /* @__PURE__ */ jsxs(Fragment2, { children: [
      /* @__PURE__ */ jsx("p", { children: entry.section === "orders" && outline.value?.major.includes(entry.id) ? "These belong to it or mention it. The Order stays, without what you wrote for it." : "These mention it. Each will show a problem until you change it." }),
      /* @__PURE__ */ jsx("ul", { children: found.map((mention) => /* @__PURE__ */ jsxs("li", { children: [
        /* @__PURE__ */ jsx("a", { href: keyLink2(mention.key, { field: mention.field }), children: titleOf(mention) }),
        ":",
        " ",
        labelOf(mention.section, mention.field)
      ] }, mention.key + mention.field)) })
    ] }) : /* @__PURE__ */ jsx("p", { children: "Nothing mentions it." }),
    ["characters", "heroes"].includes(entry.section) && /* @__PURE__ */ jsx("p", { children: "To leave them out of one run, keep them and mark them absent in the cast." }),
    /* @__PURE__ */ jsxs("div", { class: "actions", children: [
      /* @__PURE__ */ jsx("button", { type: "button", autofocus: true, onClick: onClose, children: "Keep it" }),
      /* @__PURE__ */ jsx(
        "button",
        {
          type: "button",
          class: "primary",
          disabled: !found,
          onClick: () => {
            onClose();
            remove(entry);
          },
          children: "Delete"
        }
      )
    ] })
  ] });
}
function Adding({ section, original }) {
  const [name, setName] = useState("");
  const [isBusy, setBusy] = useState(false);
  const close = () => {
    adding.value = null;
  };
  const onSubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    await add(section, name.trim(), original);
    setBusy(false);
  };
  return /* @__PURE__ */ jsx(
    Dialog,
    {
      title: original ? `A copy of ${titleOf(original)}` : `New ${section.noun}`,
      onClose: close,
      children: /* @__PURE__ */ jsxs("form", { onSubmit, children: [
        /* @__PURE__ */ jsxs("label", { class: "field", children: [
          /* @__PURE__ */ jsx("span", { children: labelOf(section.name, section.name_field) }),
          /* @__PURE__ */ jsx(
            "input",
            {
              type: "text",
              autofocus: true,
              required: true,
              autocomplete: "off",
              value: name,
              onInput: (event) => setName(event.currentTarget.value)
            }
          )
        ] }),
        /* @__PURE__ */ jsxs("p", { class: "muted small", children: [
          /* @__PURE__ */ jsx(Message, { text: section.about }),
          " You can rename it at any time."
        ] }),
        /* @__PURE__ */ jsxs("div", { class: "actions", children: [
          /* @__PURE__ */ jsx("button", { type: "button", onClick: close, children: "Cancel" }),
          /* @__PURE__ */ jsx("button", { type: "submit", class: "primary", "aria-disabled": isBusy, children: "Add" })
        ] })
      ] })
    }
  );
}

// src/screens/write/entry-form.tsx
import { EditorView as EditorView7 } from "./codemirror.js";
import {
  address,
  counted as counted2,
  fileLink,
  listed as listed3
} from "./frame.js";
import { Fragment as Fragment5 } from "./preact.js";
import { useEffect as useEffect5, useRef as useRef3 } from "./preact.js";

// src/screens/write/controls/control.tsx
import {
  Message as Message2,
  matchScore as matchScore3,
  SUITS as SUITS2,
  SuitSign as SuitSign2
} from "./frame.js";
import { useState as useState5 } from "./preact.js";

// src/screens/write/prose/prose.tsx
import { acceptCompletion } from "./codemirror.js";
import { EditorView as EditorView6, keymap as keymap2, tooltips } from "./codemirror.js";
import { useEffect as useEffect2, useMemo, useState as useState2 } from "./preact.js";

// src/screens/write/use-editor.ts
import { history, historyKeymap, standardKeymap } from "./codemirror.js";
import { EditorState as EditorState2, Transaction as Transaction2 } from "./codemirror.js";
import { EditorView as EditorView3, keymap } from "./codemirror.js";
import { styleNonce } from "./frame.js";
import { useLayoutEffect, useRef } from "./preact.js";

// src/screens/write/prose/emphasis.ts
import {
  EditorState,
  StateEffect,
  StateField,
  Transaction
} from "./codemirror.js";
import { EditorView as EditorView2 } from "./codemirror.js";

// src/screens/write/prose/letters.ts
function styled(text, style) {
  return text.split("").map((sign) => ({ sign, style }));
}
function lettersOf(found, from = 0, to = found.text.length) {
  return found.text.slice(from, to).split("").map((sign, n) => ({ sign, style: found.styles[from + n] ?? 0 })).filter((_, n) => !found.marks[from + n]);
}
function readsAs(markdown, letters) {
  const read = lettersOf(scan(markdown));
  const isSame2 = ({ sign, style }, n) => sign === read[n]?.sign && (style === read[n].style || /\s/.test(sign));
  return read.length === letters.length && letters.every(isSame2);
}
function markdownOf(letters) {
  const plain2 = scan(letters.map(({ sign }) => sign).join(""));
  const possible = inWholeWords(possibleStyles(letters, plain2), plain2);
  const joined = marked(acrossSpaces(possible));
  return readsAs(joined.text, possible) ? joined : marked(possible);
}
function possibleStyles(letters, { lines, masked }) {
  const styles = letters.map(({ style }, at) => /[\s|]/.test(masked[at] ?? "") ? 0 : style);
  for (const { from, words } of lines) styles.fill(0, from, words);
  const settle = (at, beside) => {
    if (PUNCTUATION.test(masked[at] ?? "") && /[\p{L}\p{N}\ufdd0]/u.test(masked[beside] ?? "")) {
      styles[at] = (styles[at] ?? 0) & (styles[beside] ?? 0);
    }
  };
  for (let at = 0; at < styles.length; at++) {
    settle(at, at - 1);
    settle(at, at + 1);
  }
  return letters.map(({ sign }, at) => ({ sign, style: styles[at] ?? 0 }));
}
function inWholeWords(letters, { masked }) {
  for (const { 0: found, index } of masked.matchAll(/[^\s|]+/g)) {
    const word = letters.slice(index, index + found.length);
    const style = Math.max(...new Set(word.map((letter) => letter.style)));
    if (word.every((letter) => letter.style === style) || readsAs(marked(word).text, word))
      continue;
    for (const letter of word) letter.style = style;
  }
  return letters;
}
function acrossSpaces(letters) {
  const spread = [...letters];
  const text = letters.map(({ sign }) => sign).join("");
  for (const { 0: gap, index } of text.matchAll(/[^\S\n]+/g)) {
    const style = (letters[index - 1]?.style ?? 0) & (letters[index + gap.length]?.style ?? 0);
    spread.splice(index, gap.length, ...styled(gap, style));
  }
  return spread;
}
function marked(letters) {
  const markOf = (style) => style === BOLD ? "**" : "*";
  const places = [];
  const open = [];
  let text = "";
  for (const [at, { sign, style }] of [...letters, { sign: "", style: 0 }].entries()) {
    while (open.some((each) => !(style & each))) text += markOf(open.pop());
    places.push(text.length);
    const opening = [BOLD, ITALIC].filter((each) => style & each && !open.includes(each));
    const next = opening[1] && letters.slice(at).find((later) => later.style !== style);
    if (next && next.style === ITALIC) opening.reverse();
    open.push(...opening);
    text += opening.map(markOf).join("") + sign;
  }
  return { text, places };
}

// src/screens/write/prose/emphasis.ts
var setNextStyle = StateEffect.define();
var nextStyle = StateField.define({
  create: () => null,
  update: (style, change2) => change2.effects.find((effect3) => effect3.is(setNextStyle))?.value ?? (change2.docChanged || !change2.newSelection.eq(change2.startState.selection) ? null : style)
});
function currentStyle(state) {
  const { from, to, empty } = state.selection.main;
  const found = scanOf(state.doc);
  if (empty) {
    const before = lettersOf(found, Math.min(from, lineAt(found.lines, from).words), from);
    return state.field(nextStyle) ?? before.at(-1)?.style ?? 0;
  }
  const isWord = ({ sign }) => /[\p{L}\p{N}]/u.test(sign);
  const styles = lettersOf(found, from, to).filter(isWord);
  return styles.reduce((all, { style }) => all & style, styles[0]?.style ?? 0);
}
function toggleStyle(toggled) {
  return (view) => {
    const { state } = view;
    const { from, to, empty } = state.selection.main;
    const wanted = ~currentStyle(state) & toggled;
    if (empty) {
      view.dispatch({ effects: setNextStyle.of(currentStyle(state) ^ toggled) });
      return true;
    }
    const letters = lettersOf(scanOf(state.doc), from, to);
    for (const letter of letters) letter.style = letter.style & ~toggled | wanted;
    const { changes, start, end } = replacement(state, from, to, letters);
    view.dispatch({ changes, selection: { anchor: start, head: end } });
    return true;
  };
}
function replacement(state, from, to, letters) {
  const found = scanOf(state.doc);
  const blanks = found.lines.filter((line) => line.kind === "blank");
  const first = blanks.findLast((line) => line.to < from)?.to ?? 0;
  const last = blanks.find((line) => line.from > to)?.from ?? found.text.length;
  const before = lettersOf(found, first, from);
  const all = [...before, ...letters, ...lettersOf(found, to, last)];
  const { text, places } = markdownOf(all);
  const plainly = (typed) => found.text.slice(first, from) + typed + found.text.slice(to, last);
  return {
    changes: difference(found.text.slice(first, last), text, first),
    start: first + (places[before.length] ?? 0),
    end: first + (places[before.length + letters.length] ?? 0),
    isSameAsTyping: (typed) => plainly(typed) === text || readsAs(plainly(typed), all)
  };
}
function difference(old, text, offset = 0) {
  const most = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === text[start]) start++;
  while (end < most - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  const insert2 = text.slice(start, text.length - end);
  return { from: offset + start, to: offset + old.length - end, insert: insert2 };
}
function keepMarksPaired(change2) {
  const edits = [];
  change2.changes.iterChanges((from2, to2, _, __, text) => edits.push([from2, to2, text.toString()]));
  const isEdit = change2.isUserEvent("input") || change2.isUserEvent("delete");
  if (!isEdit || !edits[0] || edits[1] || change2.isUserEvent("input.type.compose")) return change2;
  const [from, to, typed] = edits[0];
  const state = change2.startState;
  if (/^[*_]$/.test(typed)) {
    return [change2, { effects: setNextStyle.of(scanOf(state.doc).styles[to] ?? 0) }];
  }
  const isTyped = change2.isUserEvent("input.type") || change2.isUserEvent("input.complete");
  const style = currentStyle(state);
  const effects = isTyped ? [setNextStyle.of(style)] : [];
  const letters = isTyped ? styled(typed, style) : lettersOf(scan(typed));
  const { changes, end, isSameAsTyping } = replacement(state, from, to, letters);
  if (isSameAsTyping(typed)) return [change2, { effects }];
  const userEvent = change2.annotation(Transaction.userEvent);
  return { changes, selection: { anchor: end }, effects, userEvent, scrollIntoView: true };
}
var composed = { from: 0, style: 0 };
var styleComposed = EditorView2.domEventObservers({
  compositionstart: (_, { state }) => {
    composed = { from: state.selection.main.from, style: currentStyle(state) };
  },
  compositionend: (_, view) => {
    const { from, style } = composed;
    setTimeout(() => {
      const { state } = view;
      const to = state.selection.main.head;
      if (!style || view.composing || to <= from) return;
      const letters = lettersOf(scanOf(state.doc), from, to).map(({ sign }) => ({ sign, style }));
      const { changes, end } = replacement(state, from, to, letters);
      view.dispatch({ changes, selection: { anchor: end }, effects: setNextStyle.of(style) });
    });
  }
});
var emphasis = [
  nextStyle,
  styleComposed,
  EditorState.transactionFilter.of(keepMarksPaired)
];

// src/screens/write/use-editor.ts
function useEditor(options) {
  const holder = useRef(null);
  const view = useRef(null);
  const latest = useRef(options);
  latest.current = options;
  const text = options.text.replace(/\r\n?/g, "\n");
  useLayoutEffect(() => {
    const editor = new EditorView3({
      parent: holder.current,
      doc: text,
      extensions: [
        options.extensions(),
        history(),
        keymap.of([...historyKeymap, ...standardKeymap]),
        EditorView3.lineWrapping,
        EditorView3.cspNonce.of(styleNonce),
        EditorState2.readOnly.of(options.isReadOnly),
        EditorView3.contentAttributes.of(() => ({ "aria-label": latest.current.label })),
        EditorView3.updateListener.of(({ transactions, state }) => {
          const isOwn = (each) => each.docChanged && !each.annotation(Transaction2.remote);
          if (transactions.some(isOwn)) latest.current.onChange(state.doc.toString());
        })
      ]
    });
    view.current = editor;
    return () => editor.destroy();
  }, [options.isReadOnly]);
  useLayoutEffect(() => {
    const old = view.current?.state.doc.toString();
    if (old === void 0 || old === text) return;
    const annotations = [Transaction2.remote.of(true), Transaction2.addToHistory.of(false)];
    view.current?.dispatch({ changes: difference(old, text), annotations, filter: false });
  }, [text]);
  return { holder, view };
}

// src/screens/write/prose/blocks.ts
import { EditorState as EditorState3 } from "./codemirror.js";
var SIGNS = { heading: "# ", bullet: "- ", number: "1. ", quote: "> " };
function currentBlock(state) {
  return openingAt(scanOf(state.doc).lines, state.selection.main.from).kind;
}
function toggleBlock(kind) {
  return (view) => {
    const { state } = view;
    const { from, to } = state.selection.main;
    const { lines } = scanOf(state.doc);
    const first = openingAt(lines, from);
    const next = lines.find((line) => line.from > to && !line.isWrapped);
    const chosen = lines.slice(lines.indexOf(first), next && lines.indexOf(next));
    let count = 0;
    const changes = state.changes(
      chosen.flatMap((line) => {
        if (line.kind === "blank" && chosen.length > 1) return [];
        if (line.isWrapped) return { from: line.from - 1, to: line.words, insert: " " };
        if (first.kind === kind) return asParagraph(lines, line, line === chosen.at(-1));
        const insert2 = kind === "number" ? `${++count}. ` : SIGNS[kind];
        return { from: line.from, to: line.words, insert: insert2 };
      })
    );
    view.dispatch({ changes, selection: state.selection.map(changes, 1) });
    return true;
  };
}
function asParagraph(lines, line, isLast = true) {
  const gap = (step2) => (lines[lines.indexOf(line) + step2]?.kind ?? "blank") === "blank" ? "" : "\n";
  const after = lines[lines.indexOf(line) + 1];
  return [
    { from: line.from, to: line.words, insert: gap(-1) },
    ...isLast && after && !after.isWrapped ? [{ from: after.from, insert: gap(1) }] : []
  ];
}
function insert(view, text, userEvent = "input") {
  view.dispatch(view.state.replaceSelection(text), { userEvent, scrollIntoView: true });
  return true;
}
function insertApart(view, text, before = true, after = true) {
  const { from, to } = view.state.selection.main;
  const { lines } = scanOf(view.state.doc);
  const start = before && from > lineAt(lines, from).from ? "\n\n" : "";
  const end = after && to < lineAt(lines, to).to ? "\n\n" : "";
  insert(view, start + text + end, "input.paste");
}
var newParagraph = (view) => {
  const { text, lines } = scanOf(view.state.doc);
  const { kind, from, words, to } = openingAt(lines, view.state.selection.main.from);
  if (kind === "table" && view.state.selection.main.from < text.length) return insert(view, "\n");
  if (kind === "heading" || !(kind in SIGNS)) return insert(view, "\n\n");
  if (words === to) return removeSign(view);
  return insert(view, `
${text.slice(from, words).replace(/\d+/, (n) => `${Number(n) + 1}`)}`);
};
var newLine = (view) => insert(view, currentBlock(view.state) === "quote" ? "\n> " : "  \n");
var removeSign = (view) => {
  const { lines } = scanOf(view.state.doc);
  const { head, empty } = view.state.selection.main;
  const line = lineAt(lines, head);
  if (!empty || head !== line.words || !(line.kind in SIGNS)) return false;
  const changes = view.state.changes(asParagraph(lines, line));
  view.dispatch({ changes, selection: view.state.selection.map(changes, 1) });
  return true;
};
var cursorAfterSigns = EditorState3.transactionFilter.of((change2) => {
  const { head, empty } = change2.newSelection.main;
  if (!change2.selection || !empty) return change2;
  const { lines } = scanOf(change2.newDoc);
  const line = lineAt(lines, head);
  if (!(line.kind in SIGNS) || head >= line.words) return change2;
  const isLeaving = !change2.docChanged && change2.startState.selection.main.head === line.words;
  const above = lines.findLast(({ to, kind }) => to < line.from && kind !== "blank");
  const anchor = isLeaving && above ? above.to : line.words;
  return [change2, { selection: { anchor }, sequential: true }];
});

// src/screens/write/prose/display.ts
import { StateEffect as StateEffect2, StateField as StateField2 } from "./codemirror.js";
import { Decoration, EditorView as EditorView4, WidgetType } from "./codemirror.js";

// src/screens/write/files.ts
import { apiAddress, notifyError as notifyError3, post as post3 } from "./frame.js";
var PICTURES = "image/*,.heic,.heif";
function pictureAddress(key, path) {
  return apiAddress("write/picture", { key, path });
}
async function upload(key, file) {
  try {
    return (await post3("write/upload", file, { key, name: file.name })).path;
  } catch (error) {
    notifyError3(error);
  }
}
function chooseFile(accept, onChosen) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => input.files?.[0] && onChosen(input.files[0]);
  input.click();
}

// src/screens/write/prose/display.ts
var redraw = StateEffect2.define();
var HIDDEN = Decoration.replace({});
var Piece = class extends WidgetType {
  constructor(tag, properties) {
    super();
    this.tag = tag;
    this.properties = properties;
  }
  tag;
  properties;
  eq = (other) => JSON.stringify(other.properties) === JSON.stringify(this.properties);
  toDOM = () => Object.assign(document.createElement(this.tag), this.properties);
  ignoreEvent = () => false;
};
function drawn(className, textContent, title = "") {
  return Decoration.replace({ widget: new Piece("span", { className, textContent, title }) });
}
function styleClass(style = 0) {
  return `${style & BOLD ? "bold" : ""} ${style & ITALIC ? "italic" : ""}`;
}
function token({ kind, from, to, target, caption }, style, key) {
  if (kind === "escape") return HIDDEN.range(from, from + 1);
  if (kind === "picture") {
    const src = pictureAddress(key, target.replace(/^<(.*)>$/, "$1"));
    const widget = new Piece("img", { src, alt: caption || target, className: "pictured" });
    return Decoration.replace({ widget }).range(from, to);
  }
  const { words, whose } = printed(target);
  const title = whose ? `Follows ${whose}` : "Nothing has this name";
  return drawn(`mention ${style} ${whose ? "" : "unknown"}`, words, title).range(from, to);
}
function* blocks({ text, lines }) {
  let isGap = false;
  for (const { kind, from, words, to, isWrapped } of lines) {
    isGap = kind === "blank" && !isGap && from > 0 && to < text.length;
    const sign = text.slice(from, words);
    const depth = Math.min(3, Math.ceil(sign.search(/\S|$/) / 4));
    if (isWrapped) yield drawn("", " ").range(from - 1, words);
    else yield Decoration.line({ class: `is-${isGap ? "gap" : kind} depth-${depth}` }).range(from);
    if (kind === "heading" || kind === "quote") yield HIDDEN.range(from, words);
    if (kind === "bullet") yield drawn("sign", "•").range(from, words);
    if (kind === "number") yield drawn("sign", sign.trim()).range(from, words);
  }
}
function decorate(doc, key) {
  const found = scanOf(doc);
  const { text, styles, marks, tokens } = found;
  const shown = [...blocks(found)];
  const atoms = shown.filter(({ from, to }) => to > from);
  shown.push(...tokens.map((each) => token(each, styleClass(styles[each.from]), key)));
  for (let from = 0, to = 1; from < text.length; from = to++) {
    while (to < text.length && styles[to] === styles[from] && !marks[to] === !marks[from]) to++;
    if (marks[from]) shown.push(HIDDEN.range(from, to));
    else if (styles[from]) {
      shown.push(Decoration.mark({ class: styleClass(styles[from]) }).range(from, to));
    }
  }
  const ends = new Map(tokens.map(({ from, to }) => [from, to]));
  for (let from = 0, to = 0; from < text.length; from = to) {
    while (marks[to] === "open") to++;
    const isPair = (text.codePointAt(to) ?? 0) > 65535 || text.startsWith("\n\n", to);
    to = ends.get(to) ?? to + (isPair ? 2 : 1);
    while (marks[to] === "close") to++;
    if (to - from > 1) atoms.push(HIDDEN.range(from, to));
  }
  return { shown: Decoration.set(shown, true), atoms: Decoration.set(atoms, true) };
}
function display(key) {
  return StateField2.define({
    create: ({ doc }) => decorate(doc, key),
    update: (old, { docChanged, effects, newDoc }) => docChanged || effects.some((effect3) => effect3.is(redraw)) ? decorate(newDoc, key) : old,
    provide: (field) => [
      EditorView4.decorations.from(field, ({ shown }) => shown),
      EditorView4.atomicRanges.of((view) => view.state.field(field).atoms)
    ]
  });
}

// src/screens/write/prose/paste.ts
import { EditorView as EditorView5 } from "./codemirror.js";
import { listed, notify as notify3 } from "./frame.js";

// src/screens/write/prose/from-html.ts
var rules = { createHTML: (html) => html };
var policy = typeof trustedTypes === "undefined" ? rules : trustedTypes.createPolicy("paste", rules);
var BLOCK = /^(P|DIV|H[1-6]|LI|UL|OL|BLOCKQUOTE|PRE|D[DT]|SECTION|ARTICLE|FIGCAPTION|TABLE|HR)$/;
var UNSEEN = /display:none|mso-hide:all|mso-list:ignore|mso-(special-character|element):comment(;|-list|$)/;
function escaped(text) {
  const signs = new RegExp(`(${PATH.source})|[*_|]|\\[(?=\\[)|(?<=\\])\\(`, "g");
  return text.replace(signs, (sign, path) => path ?? `\\${sign}`);
}
function escapedStarts(text) {
  return text.replace(/^ *(\d+(?=[.)] )|(?=[#>]|[-+] |[-=]+ *$))/gm, "$1\\");
}
function fromHtml(html) {
  const sheet = [...html.matchAll(/<style[^>]*>([\s\S]*?)<\/style>/gi)].map((found) => found[1]);
  const classes = [...sheet.join("").matchAll(/\.([\w-]+)\s*\{([^}]*)\}/g)];
  const bare = html.replace(/<style[\s\S]*?<\/style>|<(link|base|meta)\b[^>]*>/gi, "").replace(/<[a-z][^>]*>/gi, (tag) => tag.replace(/\sstyle\s*=/gi, " data-css="));
  const { body } = new DOMParser().parseFromString(policy.createHTML(bare), "text/html");
  const reader = new Reader(new Map(classes.map(([, name = "", css = ""]) => [name, css])));
  return { markdown: reader.markdown(body), lost: reader.lost };
}
var Reader = class _Reader {
  constructor(classes) {
    this.classes = classes;
  }
  classes;
  lost = /* @__PURE__ */ new Set();
  blocks = [];
  letters = [];
  sign = "";
  markdown(root) {
    for (const child of root.childNodes) this.read(child, 0);
    this.endBlock();
    const isItem = (block) => /^ *[-\d]/.test(block?.sign ?? "");
    const gap = (n) => isItem(this.blocks[n - 1]) && isItem(this.blocks[n]) ? "\n" : "\n\n";
    return this.blocks.map(({ sign, text }, n) => (n ? gap(n) : "") + sign + text).join("");
  }
  css(element) {
    const named = [...element.classList].map((name) => this.classes.get(name));
    const css = [element.getAttribute("data-css"), ...named].filter(Boolean).join(";");
    return css.replace(/\s/g, "").toLowerCase();
  }
  read(node, style, keepsLines = false) {
    if (node instanceof Text) {
      const text = keepsLines ? node.data : node.data.replace(/\s+/g, " ");
      this.letters = this.letters.concat(styled(escaped(text), style));
    }
    if (!(node instanceof Element)) return;
    const [tag, css] = [node.tagName, this.css(node)];
    if (UNSEEN.test(css) || /^(SCRIPT|TITLE|XML|DEL)$/.test(tag)) return;
    if (node.classList.contains("MsoCommentReference")) return;
    if (tag === "IMG") this.lost.add("picture");
    if (/^(S|STRIKE)$/.test(tag) || css.includes("line-through")) this.lost.add("strike");
    if (tag === "BR") this.letters.push({ sign: "\n", style: 0 });
    if (BLOCK.test(tag)) this.endBlock();
    if (tag === "HR") this.blocks.push({ sign: "", text: "---" });
    if (node instanceof HTMLTableElement && this.readTable(node)) return;
    if (BLOCK.test(tag)) this.sign = signOf(node, css) || this.sign;
    const keeps = keepsLines || tag === "PRE" || css.includes("white-space:pre");
    for (const child of node.childNodes) this.read(child, styleOf(tag, css, style), keeps);
    if (BLOCK.test(tag) || /^T[DH]$/.test(tag)) {
      this.endBlock();
      this.sign = "";
    }
  }
  /** A table of one row or column only frames its text, and is read as paragraphs. */
  readTable(table) {
    const width = Math.max(...[...table.rows].map((row) => row.cells.length));
    if (width < 2 || table.rows.length < 2) return false;
    const words = (cell) => {
      const reader = Object.assign(new _Reader(this.classes), { lost: this.lost });
      return cell ? reader.markdown(cell).replace(/\s+/g, " ") : "";
    };
    const rows = [...table.rows].map(
      ({ cells }) => `| ${Array.from({ length: width }, (_, n) => words(cells[n])).join(" | ")} |`
    );
    rows.splice(1, 0, `${"|---".repeat(width)}|`);
    this.blocks.push({ sign: "", text: rows.join("\n") });
    return true;
  }
  endBlock() {
    const isHeading = this.sign.startsWith("#");
    const isRepeat = ({ sign }, n) => sign === " " && this.letters[n - 1]?.sign === " ";
    const letters = this.letters.filter((letter, n) => !isRepeat(letter, n)).map(({ sign, style }) => ({ sign, style: isHeading ? style & ~BOLD : style }));
    this.letters = [];
    const text = markdownOf(escapedLetters(letters)).text.trim();
    if (!text) return;
    const lineBreak = isHeading ? " " : this.sign === "> " ? "\n> " : "  \n";
    const paragraphs2 = this.sign ? [text] : text.split(/\s*\n\s*\n\s*/);
    for (const each of paragraphs2) {
      this.blocks.push({ sign: this.sign, text: each.replace(/\s*\n\s*/g, lineBreak) });
    }
  }
};
function escapedLetters(letters) {
  const lines = letters.map(({ sign }) => sign).join("");
  let at = 0;
  const safe = lines.replace(/^( *)(.*)/gm, (_, gap, words) => gap + escapedStarts(words));
  return safe.split("").map((sign) => ({
    sign,
    style: letters[sign === lines[at] ? at++ : at]?.style ?? 0
  }));
}
function styleOf(tag, css, outer) {
  const weight = /(?:^|;)font-weight:(\w+)/.exec(css)?.[1];
  const slant = /(?:^|;)font-style:(\w+)/.exec(css)?.[1];
  const isBold = weight ? /bold|[6-9]00/.test(weight) : outer & BOLD || /^(B|STRONG)$/.test(tag);
  const isItalic = slant ? slant !== "normal" : outer & ITALIC || /^(I|EM|CITE)$/.test(tag);
  return (isBold ? BOLD : 0) | (isItalic ? ITALIC : 0);
}
function signOf(block, css) {
  const indent = (level2) => "    ".repeat(Math.min(Math.max(Number(level2) - 1, 0), 5));
  if (block.tagName === "H1" || block.classList.contains("MsoTitle")) return "# ";
  if (/^H\d$/.test(block.tagName)) return "## ";
  if (block.tagName === "LI") {
    const list = block.parentElement;
    let depth = 0;
    for (let up = list; up; up = up.parentElement) depth += Number(/^[OU]L$/.test(up.tagName));
    const items = [...list?.children ?? []].filter((each) => each.tagName === "LI");
    const number = list instanceof HTMLOListElement && list.start + items.indexOf(block);
    return indent(block.getAttribute("aria-level") ?? depth) + (number ? `${number}. ` : "- ");
  }
  const level = /mso-list:l\d+level(\d)/.exec(css)?.[1];
  if (!level) return block.closest("blockquote") && !block.closest("li") ? "> " : "";
  const marker = block.querySelector('[data-css*="Ignore" i]')?.textContent?.trim() ?? "";
  if (/^\d{1,3}[.)]$/.test(marker)) return `${indent(level)}${marker} `;
  return `${indent(level)}- ${/^\(?[\w.]+[.)\d]$/.test(marker) ? `${escapedStarts(`${marker} `)}` : ""}`;
}

// src/screens/write/prose/paste.ts
var LOST = { picture: "pictures (drop their files in)", strike: "lines through words" };
async function insertPicture(view, key, file) {
  const path = await upload(key, file);
  if (path) insertApart(view, `![](${path.includes(" ") ? `<${path}>` : path})`);
  view.focus();
}
function take(view, key, data) {
  if (!data || view.state.readOnly) return false;
  const { markdown, lost } = fromHtml(data.getData("text/html"));
  const text = markdown || paragraphs(data.getData("text/plain"));
  const [file] = data.files;
  if (file && !markdown) insertPicture(view, key, file);
  else if (text) {
    const lines = linesOf(text);
    const isBlock = (at) => !["text", "blank"].includes(lines.at(at)?.kind ?? "");
    const [, before = "", after = ""] = /^( ?).*?( ?)$/.exec(data.getData("text/plain")) ?? [];
    if (markdown && lines.length === 1 && !isBlock(0)) {
      insert(view, before + text + after, "input.paste");
    } else insertApart(view, text, isBlock(0), isBlock(-1));
    if (lost.size) notify3(`Pasted without its ${listed([...lost].map((each) => LOST[each]))}.`);
  }
  return Boolean(file || text);
}
function paragraphs(pasted) {
  const text = pasted.replace(/\r\n?/g, "\n");
  if (text.includes("\n\n") || text.includes("  \n")) return text;
  return text.replace(/\n(?=[^\s\d|>•*+\p{Ll}-])/gu, "\n\n");
}
function copied(text, state) {
  const { from, to, empty } = state.selection.main;
  if (empty) return text;
  const own = markdownOf(lettersOf(scanOf(state.doc), from, to)).text;
  const starts = linesOf(own).map(
    (line) => (line.isWrapped ? " " : "\n") + own.slice(line.isWrapped ? line.words : line.from, line.to)
  );
  return starts.join("").slice(1);
}
function pasting(key) {
  let isOwnDrag = false;
  const handlers = EditorView5.domEventHandlers({
    dragstart: () => {
      isOwnDrag = true;
    },
    dragend: () => {
      isOwnDrag = false;
    },
    paste: (event, view) => take(view, key, event.clipboardData),
    drop(event, view) {
      const types = event.dataTransfer?.types ?? [];
      const isRich = !isOwnDrag && (types.includes("Files") || types.includes("text/html"));
      isOwnDrag = false;
      if (!isRich) return false;
      const anchor = view.posAtCoords({ x: event.clientX, y: event.clientY }, false);
      view.dispatch({ selection: { anchor } });
      return take(view, key, event.dataTransfer);
    }
  });
  return [handlers, EditorView5.clipboardOutputFilter.of(copied)];
}

// src/screens/write/prose/toolbar.tsx
import { startCompletion } from "./codemirror.js";
import { jsx as jsx2 } from "./preact.js";
var styleTool = (name, style) => ({
  name,
  face: name.charAt(0),
  key: `Mod-${name.charAt(0).toLowerCase()}`,
  run: toggleStyle(style),
  isOn: (state) => Boolean(currentStyle(state) & style)
});
var blockTool = (name, kind) => ({
  name,
  run: toggleBlock(kind),
  isOn: (state) => currentBlock(state) === kind
});
function toolsFor(key) {
  const picture = (view) => {
    chooseFile(PICTURES, (file) => insertPicture(view, key, file));
    return true;
  };
  const mention = (view) => {
    const { from } = view.state.selection.main;
    insert(view, /[\p{L}\p{N}]/u.test(view.state.sliceDoc(from - 1, from)) ? " @" : "@");
    return startCompletion(view);
  };
  return [
    styleTool("Bold", BOLD),
    styleTool("Italic", ITALIC),
    blockTool("Heading", "heading"),
    blockTool("List", "bullet"),
    { ...blockTool("Numbered list", "number"), face: "1. 2." },
    blockTool("Quote", "quote"),
    { name: "Picture", run: picture },
    { name: "Mention", face: "@ Mention", run: mention }
  ];
}
function Toolbar({ tools, view }) {
  const onKeyDown = (event) => {
    const { previousElementSibling, nextElementSibling } = event.target;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    next?.focus();
    if (event.key === "Escape") view?.focus();
  };
  return /* @__PURE__ */ jsx2("div", { class: "toolbar", role: "toolbar", "aria-label": "Formatting", onKeyDown, children: tools.map(({ name, face, key, run, isOn }) => /* @__PURE__ */ jsx2(
    "button",
    {
      type: "button",
      class: `quiet ${name.toLowerCase()}-tool`,
      tabIndex: -1,
      title: key ? `${name} (Ctrl+${face})` : name,
      "aria-label": name,
      "aria-pressed": isOn && Boolean(view?.hasFocus && isOn(view.state)),
      onMouseDown: (event) => event.preventDefault(),
      onClick: () => {
        view?.focus();
        if (view) run(view);
      },
      children: face ?? name
    },
    name
  )) });
}

// src/screens/write/prose/prose.tsx
import { jsx as jsx3, jsxs as jsxs2 } from "./preact.js";
function clearOfBars({ dom }) {
  const notes = dom.closest(".run")?.querySelector(".problems");
  return { top: 48, bottom: 12 + (notes?.clientHeight ?? 0) };
}
function Prose({ value, onChange, label, entry, isMain, onEnter }) {
  const tools = useMemo(() => toolsFor(entry.key), []);
  const [, setState] = useState2();
  const [latest] = useState2({ onEnter });
  latest.onEnter = onEnter;
  const toToolbar = () => {
    holder.current?.parentElement?.querySelector("button")?.focus();
    return true;
  };
  const { holder, view } = useEditor({
    text: asText(value),
    onChange,
    label,
    isReadOnly: entry.read_only,
    extensions: () => [
      display(entry.key),
      EditorView6.scrollMargins.of(clearOfBars),
      EditorView6.contentAttributes.of({ spellcheck: "true" }),
      entry.read_only ? [] : [
        mentions,
        emphasis,
        cursorAfterSigns,
        pasting(entry.key),
        tooltips({ position: "absolute" }),
        keymap2.of([
          ...tools.filter(({ key }) => key).map(({ key, run }) => ({ key, run })),
          { key: "Tab", run: acceptCompletion },
          { key: "Alt-F10", run: toToolbar },
          { key: "Backspace", run: removeSign },
          {
            key: "Enter",
            run: (own) => latest.onEnter?.() ?? newParagraph(own),
            shift: newLine
          }
        ]),
        EditorView6.updateListener.of(({ state, view: view2 }) => setState(view2.hasFocus && state))
      ]
    ]
  });
  useEffect2(() => view.current?.dispatch({ effects: redraw.of(null) }), [mentionable.value]);
  return /* @__PURE__ */ jsxs2("div", { class: isMain ? "prose main" : "prose", children: [
    !entry.read_only && /* @__PURE__ */ jsx3("div", { class: "tools", children: /* @__PURE__ */ jsx3(Toolbar, { tools, view: view.current }) }),
    /* @__PURE__ */ jsx3("div", { ref: holder })
  ] });
}

// src/screens/write/controls/chips.tsx
import { keyLink as keyLink3 } from "./frame.js";

// src/screens/write/controls/picker.tsx
import { matchScore as matchScore2 } from "./frame.js";
import { useEffect as useEffect3, useId, useState as useState3 } from "./preact.js";
import { jsx as jsx4, jsxs as jsxs3 } from "./preact.js";
var MOST_SHOWN = 60;
function Picker({ label, placeholder, options, onPick, onNew }) {
  const id = useId();
  const [query, setQuery] = useState3("");
  const [isOpen, setOpen] = useState3(false);
  const [active, setActive] = useState3(0);
  const name = query.trim();
  const rows = options.map((option2) => ({ ...option2, score: matchScore2(query, option2.label) })).filter(({ score }) => score).sort((one, other) => other.score - one.score).slice(0, MOST_SHOWN).map(({ label: label2, group, value }) => ({ label: label2, group, pick: () => onPick(value) }));
  if (onNew && name) rows.push({ label: `Add “${name}”`, group: "new", pick: () => onNew(name) });
  const show = (open, typed = "") => {
    setQuery(typed);
    setOpen(open);
    setActive(0);
  };
  const pick = (at) => {
    rows[at]?.pick();
    show(false);
  };
  const onKeyDown = (event) => {
    const step2 = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step2 && isOpen) setActive((active + step2 + rows.length) % (rows.length || 1));
    else if (step2) setOpen(true);
    else if (event.key === "Enter" && isOpen && rows.length) pick(active);
    else if (event.key === "Escape") show(false);
    else return;
    event.preventDefault();
  };
  useEffect3(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active, isOpen]);
  return /* @__PURE__ */ jsxs3("div", { class: "picker", children: [
    /* @__PURE__ */ jsx4(
      "input",
      {
        type: "text",
        role: "combobox",
        "aria-label": label,
        "aria-expanded": isOpen,
        "aria-controls": id,
        "aria-activedescendant": isOpen ? `${id}-${active}` : void 0,
        autocomplete: "off",
        placeholder,
        value: query,
        onInput: (event) => show(true, event.currentTarget.value),
        onClick: () => setOpen(true),
        onBlur: () => setOpen(false),
        onKeyDown
      }
    ),
    isOpen && /* @__PURE__ */ jsxs3("div", { id, role: "listbox", tabIndex: -1, onMouseDown: (event) => event.preventDefault(), children: [
      rows.map((row, n) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the box takes the keys
        /* @__PURE__ */ jsxs3(
          "div",
          {
            id: `${id}-${n}`,
            role: "option",
            tabIndex: -1,
            "aria-selected": n === active,
            onClick: () => pick(n),
            children: [
              row.label,
              " ",
              /* @__PURE__ */ jsx4("small", { children: row.group })
            ]
          },
          n
        )
      )),
      !rows.length && /* @__PURE__ */ jsx4("p", { class: "muted", children: onNew ? "Type a name to add one." : "Nothing to choose. Add it in the list on the left." })
    ] })
  ] });
}

// src/screens/write/controls/props.ts
import { capitalised as capitalised2 } from "./frame.js";
function optionsOf({ choices, refers_to }) {
  return [
    ...choices.map((value) => ({ value, label: capitalised2(value), group: "" })),
    ...refers_to.flatMap(
      (section) => (outline.value?.targets[section] ?? []).map(({ id, name, aside }) => ({
        value: id,
        label: aside ? `${name} (${aside})` : name,
        group: sectionNamed(section)?.label ?? ""
      }))
    )
  ];
}
function optionFor(typed, options, entry) {
  const wanted = (entry.resolved[typed] ?? typed).toLowerCase();
  return options.find(({ value }) => value.toLowerCase() === wanted);
}

// src/screens/write/controls/chips.tsx
import { jsx as jsx5, jsxs as jsxs4 } from "./preact.js";
function Named({
  typed,
  control,
  entry
}) {
  const option2 = optionFor(typed, optionsOf(control), entry);
  const target = control.refers_to.flatMap(entriesOf).find(({ id }) => id === option2?.value);
  const words = option2?.label ?? typed;
  return target ? /* @__PURE__ */ jsx5("a", { href: keyLink3(target.key), children: words }) : /* @__PURE__ */ jsx5("span", { children: words });
}
function Chips({ control, value, onChange, label, entry }) {
  const item = control.item;
  const names = asList(value).map((each) => asText(each));
  const among = {
    ...item,
    choices: [.../* @__PURE__ */ new Set([...control.choices, ...item.choices])],
    refers_to: [.../* @__PURE__ */ new Set([...control.refers_to, ...item.refers_to])]
  };
  const add2 = (name) => onChange([...names, name]);
  const remove2 = (event, at) => {
    event.currentTarget.closest(".chips")?.querySelector("input")?.focus();
    onChange(names.toSpliced(at, 1));
  };
  const isFree = ({ value: value2 }) => among.refers_to.includes("ka") || !names.some((name) => (entry.resolved[name] ?? name) === value2);
  return /* @__PURE__ */ jsxs4("div", { class: "chips", children: [
    names.map((name, n) => /* @__PURE__ */ jsxs4("span", { class: "chip", children: [
      /* @__PURE__ */ jsx5(Named, { typed: name, control: among, entry }),
      !entry.read_only && /* @__PURE__ */ jsx5(
        "button",
        {
          type: "button",
          class: "quiet",
          "aria-label": `Remove ${name}`,
          onClick: (event) => remove2(event, n),
          children: "×"
        }
      )
    ] }, n)),
    !entry.read_only && /* @__PURE__ */ jsx5(
      Picker,
      {
        label: `Add to ${label}`,
        placeholder: "Add…",
        options: optionsOf(among).filter(isFree),
        onPick: add2,
        onNew: control.kind === "lines" ? add2 : void 0
      }
    )
  ] });
}

// src/screens/write/controls/rows.tsx
import { useId as useId2, useLayoutEffect as useLayoutEffect2, useRef as useRef2 } from "./preact.js";

// src/screens/write/reorder.ts
var dragged = null;
function handleProps({ list, index }) {
  return {
    draggable: true,
    onDragStart: (event) => {
      dragged = { list, from: index };
      event.dataTransfer?.clearData();
      event.dataTransfer?.setData("application/x-row", list);
    },
    onDragEnd: () => {
      dragged = null;
    }
  };
}
function rowProps({ list, index, onMove }) {
  const mark = (event, side) => {
    event.currentTarget.dataset.drop = side;
  };
  return {
    onDragOver: (event) => {
      if (dragged?.list !== list) return;
      event.preventDefault();
      mark(event, index < dragged.from ? "above" : index > dragged.from ? "below" : "");
    },
    onDragLeave: (event) => mark(event, ""),
    onDrop: (event) => {
      mark(event, "");
      if (dragged?.list !== list) return;
      event.preventDefault();
      onMove(dragged.from, index);
    },
    onKeyDown: (event) => {
      const step2 = event.altKey && { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step2 || event.defaultPrevented) return;
      event.preventDefault();
      onMove(index, index + step2);
    }
  };
}

// src/screens/write/controls/rows.tsx
import { jsx as jsx6, jsxs as jsxs5 } from "./preact.js";
var TYPED_IN = "input, select, .cm-content";
function Rows({ items, onChange, label, isReadOnly, row, adder }) {
  const list = useId2();
  const box = useRef2(null);
  const focusNext = useRef2(null);
  const ids = useRef2([]);
  ids.current = items.map((_, n) => ids.current[n] ?? Math.random());
  useLayoutEffect2(() => {
    focusNext.current?.();
    focusNext.current = null;
  });
  const focusIn = (at, which = 0) => {
    const within = box.current?.querySelectorAll(":scope > ol > li")[at];
    const controls = (within ?? box.current)?.querySelectorAll(
      within ? TYPED_IN : ":scope > .adder :is(input, button)"
    );
    ([...controls ?? []].at(which) ?? within?.querySelector("button"))?.focus();
  };
  const insert2 = (item, at = items.length, focus = "first") => {
    ids.current.splice(at, 0, Math.random());
    if (focus !== "none") focusNext.current = () => focusIn(at, focus === "last" ? -1 : 0);
    onChange(items.toSpliced(at, 0, item));
    return true;
  };
  const remove2 = (at, next = at) => {
    ids.current.splice(at, 1);
    focusNext.current = () => focusIn(next);
    onChange(items.toSpliced(at, 1));
  };
  const onMove = (from, to) => {
    if (isReadOnly || to < 0 || to >= items.length) return;
    const focused = document.activeElement;
    ids.current = moved(ids.current, from, to);
    focusNext.current = () => focused.focus();
    onChange(moved(items, from, to));
  };
  return /* @__PURE__ */ jsxs5("div", { class: "rows", ref: box, children: [
    /* @__PURE__ */ jsx6("ol", { children: items.map((item, index) => /* @__PURE__ */ jsxs5(
      "li",
      {
        ...rowProps({ list, index, onMove }),
        onKeyDownCapture: (event) => {
          if (event.key !== "Backspace" || item !== "" || event.repeat || isReadOnly) return;
          event.preventDefault();
          event.stopPropagation();
          remove2(index, Math.max(0, index - 1));
        },
        children: [
          !isReadOnly && /* @__PURE__ */ jsx6(
            "span",
            {
              class: "handle",
              title: "Drag, or press Alt and an arrow key",
              ...handleProps({ list, index, onMove })
            }
          ),
          /* @__PURE__ */ jsx6("div", { class: "content", children: row(item, (changed) => onChange(items.with(index, changed)), index, insert2) }),
          !isReadOnly && /* @__PURE__ */ jsx6(
            "button",
            {
              type: "button",
              class: "quiet remove",
              "aria-label": `Remove ${label} ${index + 1}`,
              onClick: () => remove2(index),
              children: "×"
            }
          )
        ]
      },
      ids.current[index]
    )) }),
    !isReadOnly && /* @__PURE__ */ jsx6("div", { class: "adder", children: adder(insert2) })
  ] });
}
function AddButton({ label, onClick }) {
  return /* @__PURE__ */ jsx6("button", { type: "button", class: "quiet add", "aria-label": `Add to ${label}`, onClick, children: "+ Add" });
}

// src/screens/write/controls/simple.tsx
import { capitalised as capitalised3, SUITS, SuitSign } from "./frame.js";
import { useId as useId3 } from "./preact.js";
import { Fragment as Fragment3, jsx as jsx7, jsxs as jsxs6 } from "./preact.js";
var PRONOUNS = ["she/her", "he/him", "they/them"];
function Line({ control, value, onChange, label, entry, onEnter }) {
  const id = useId3();
  const places = control.refers_to.flatMap((section) => outline.value?.targets[section] ?? []);
  const offered = control.name?.endsWith("pronouns") ? PRONOUNS : [...control.choices, ...places.map(({ name }) => name)];
  return /* @__PURE__ */ jsxs6(Fragment3, { children: [
    /* @__PURE__ */ jsx7(
      "input",
      {
        type: "text",
        "aria-label": label,
        value: asText(value),
        placeholder: control.default,
        readOnly: entry.read_only,
        autocomplete: "off",
        list: offered.length ? id : void 0,
        onInput: (event) => onChange(event.currentTarget.value),
        onKeyDown: (event) => event.key === "Enter" && onEnter?.()
      }
    ),
    offered.length > 0 && /* @__PURE__ */ jsx7("datalist", { id, children: offered.map((each) => /* @__PURE__ */ jsx7("option", { value: each }, each)) })
  ] });
}
function Stepper({ control, value, onChange, label, entry }) {
  const [least, most] = control.limits ?? [0, Infinity];
  const text = asText(value);
  const usual = control.required ? "" : control.default;
  const step2 = (by) => {
    const now = Number(text || usual) || 0;
    if (!entry.read_only) onChange(String(Math.max(least, Math.min(most, now + by))));
  };
  const button = (by, name, sign) => /* @__PURE__ */ jsx7(
    "button",
    {
      type: "button",
      class: "quiet",
      tabIndex: -1,
      "aria-label": `${name} ${label}`,
      disabled: entry.read_only,
      onClick: () => step2(by),
      children: sign
    }
  );
  return /* @__PURE__ */ jsxs6("div", { class: "stepper", children: [
    button(-1, "Less", "−"),
    /* @__PURE__ */ jsx7(
      "input",
      {
        type: "text",
        role: "spinbutton",
        inputMode: "numeric",
        "aria-label": label,
        "aria-valuenow": text ? Number(text) : void 0,
        value: text,
        placeholder: usual,
        readOnly: entry.read_only,
        onFocus: (event) => event.currentTarget.select(),
        onInput: (event) => onChange(event.currentTarget.value),
        onKeyDown: (event) => {
          const by = !event.altKey && { ArrowUp: 1, ArrowDown: -1 }[event.key];
          if (!by) return;
          event.preventDefault();
          step2(by);
        }
      }
    ),
    button(1, "More", "+")
  ] });
}
function cardsIn(text) {
  if (!/^(\d+[♣♥♦♠]( \+ |$))*$/.test(text)) return void 0;
  const count = (sign) => [...text.matchAll(RegExp(`(\\d+)${sign}`, "g"))].reduce((sum, [, n]) => sum + Number(n), 0);
  return Object.fromEntries(SUITS.map(({ suit, sign }) => [suit, count(sign)]));
}
function CardsBySuit(props) {
  const { control, value, onChange, label, entry } = props;
  const cards = cardsIn(asText(value)) ?? entry.cards[control.name ?? ""];
  if (!cards) return /* @__PURE__ */ jsx7(Line, { ...props });
  const written = (all) => SUITS.flatMap(({ suit, sign }) => all[suit] ? `${all[suit]}${sign}` : []).join(" + ");
  return /* @__PURE__ */ jsx7("div", { class: "suits", children: SUITS.map(({ suit, attribute }) => /* @__PURE__ */ jsxs6("div", { children: [
    /* @__PURE__ */ jsx7(
      Stepper,
      {
        ...props,
        control: { ...control, limits: [0, 999], default: "0", required: false },
        label: `${label} in ${suit}`,
        value: String(cards[suit] || ""),
        onChange: (typed) => {
          const count = Number(asText(typed).replace(/\D/g, "").slice(0, 3));
          onChange(written({ ...cards, [suit]: count }));
        }
      }
    ),
    /* @__PURE__ */ jsxs6("span", { class: "small muted", children: [
      /* @__PURE__ */ jsx7(SuitSign, { suit }),
      " ",
      attribute
    ] })
  ] }, suit)) });
}
function Flag({ control, value, onChange, label, entry }) {
  const isYes = (text = "") => (entry.resolved[text] ?? text) === "yes";
  return /* @__PURE__ */ jsxs6("label", { class: "flag", children: [
    /* @__PURE__ */ jsx7(
      "input",
      {
        type: "checkbox",
        checked: isYes(asText(value) || control.default),
        disabled: entry.read_only,
        onChange: ({ currentTarget: { checked } }) => onChange(checked === isYes(control.default) ? "" : checked ? "yes" : "no")
      }
    ),
    /* @__PURE__ */ jsx7("span", { children: label })
  ] });
}
function Choice({ control, value, onChange, label, entry }) {
  const typed = asText(value);
  const options = optionsOf(control);
  const chosen = optionFor(typed, options, entry);
  const within = (name) => options.filter(({ group }) => group === name).map((each) => /* @__PURE__ */ jsx7("option", { value: each.value, children: each.label }, each.value));
  return /* @__PURE__ */ jsxs6(
    "select",
    {
      "aria-label": label,
      value: chosen?.value ?? typed,
      disabled: entry.read_only,
      onChange: (event) => onChange(event.currentTarget.value),
      children: [
        /* @__PURE__ */ jsx7("option", { value: "", children: control.default && !control.required ? `${capitalised3(control.default)} (usual)` : "—" }),
        typed && !chosen && /* @__PURE__ */ jsx7("option", { value: typed, children: control.kind === "font" ? typed.split("/").at(-1) : typed }),
        [...new Set(options.map(({ group }) => group))].map(
          (name) => name ? /* @__PURE__ */ jsx7("optgroup", { label: name, children: within(name) }, name) : within(name)
        )
      ]
    }
  );
}
function Colour(props) {
  const { control, value, onChange, label, entry } = props;
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.fillStyle = "#ffffff";
  pen.fillStyle = asText(value) || (control.default ?? "");
  return /* @__PURE__ */ jsxs6("div", { class: "colour", children: [
    /* @__PURE__ */ jsx7(
      "input",
      {
        type: "color",
        "aria-label": `Choose ${label}`,
        value: pen.fillStyle,
        disabled: entry.read_only,
        onInput: (event) => onChange(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ jsx7(Line, { ...props })
  ] });
}

// src/screens/write/controls/uploads.tsx
import { useState as useState4 } from "./preact.js";
import { jsx as jsx8, jsxs as jsxs7 } from "./preact.js";
function Upload(props) {
  const { control, value, onChange, label, entry } = props;
  const [state, setState] = useState4("");
  const path = asText(value);
  const isFont = control.kind === "font";
  const hasChoices = control.choices.length > 0;
  const isFile = path !== "" && !control.choices.includes(path.toLowerCase());
  const send2 = async (file) => {
    setState(file ? "sending" : "");
    const saved = file && !entry.read_only && await upload(entry.key, file);
    if (saved) onChange(saved);
    setState("");
  };
  const invitation = isFont ? "Add a font…" : isFile ? "Change…" : "Drop or choose…";
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its button does the same by keyboard
    /* @__PURE__ */ jsxs7(
      "div",
      {
        class: `upload ${state} ${hasChoices ? "with-choices" : ""}`,
        onDragOver: (event) => {
          event.preventDefault();
          setState("over");
        },
        onDragLeave: () => setState(""),
        onDrop: (event) => {
          event.preventDefault();
          send2(event.dataTransfer?.files[0]);
        },
        children: [
          isFile && !isFont && /* @__PURE__ */ jsx8("img", { src: pictureAddress(entry.key, path), alt: "" }),
          hasChoices ? /* @__PURE__ */ jsx8(Choice, { ...props }) : isFile && /* @__PURE__ */ jsx8("span", { class: "small", children: path }),
          !entry.read_only && /* @__PURE__ */ jsx8(
            "button",
            {
              type: "button",
              class: "quiet",
              "aria-label": `${label}: choose a file`,
              onClick: () => chooseFile(isFont ? ".ttf,.otf" : PICTURES, send2),
              children: state === "sending" ? "Copying…" : invitation
            }
          ),
          isFile && !hasChoices && !entry.read_only && /* @__PURE__ */ jsx8(
            "button",
            {
              type: "button",
              class: "quiet remove",
              "aria-label": `Remove ${label}`,
              onClick: () => onChange(""),
              children: "×"
            }
          )
        ]
      }
    )
  );
}

// src/screens/write/controls/control.tsx
import { jsx as jsx9, jsxs as jsxs8 } from "./preact.js";
var BY_KIND = {
  prose: Prose,
  whole: Stepper,
  flag: Flag,
  choice: Choice,
  reference: Choice,
  cards: CardsBySuit,
  colour: Colour,
  picture: Upload,
  sigil: Upload,
  font: Upload
};
var SELDOM = [
  "code",
  "formerly",
  "silence",
  "format",
  "ignore",
  "styles",
  "orders",
  "ink_saver"
];
var TEXT = { kind: "line", shape: "text", choices: [], limits: null, refers_to: [] };
var MANY_KEYS = 30;
function componentFor(control) {
  if (control.shape === "text") return BY_KIND[control.kind] ?? Line;
  if (control.shape === "record") return RecordFields;
  if (control.shape === "mapping") return control.keys?.length ? KnownKeys : Mapping;
  return ["reference", "choice"].includes(control.item?.kind ?? "") ? Chips : List;
}
function AnyControl(props) {
  const Chosen = componentFor(props.control);
  return /* @__PURE__ */ jsx9(Chosen, { ...props });
}
function isShort(control) {
  if (control.item?.kind === "choice") return true;
  return control.shape === "text" && !["prose", "cards", "flag"].includes(control.kind);
}
function suitOf(field) {
  return SUITS2.find(({ attribute }) => attribute.toLowerCase() === field)?.suit;
}
function Labelled(props) {
  const { control, label, aside, state = "" } = props;
  const suit = suitOf(control.name);
  const size = isShort(control) ? "short" : "long";
  const help = control.help && !suit && control.name !== "name" && /* @__PURE__ */ jsx9("span", { class: "help", children: /* @__PURE__ */ jsx9(Message2, { text: control.kind === "cards" ? control.help.replace(/:.*/, "") : control.help }) });
  const focus = (event) => event.currentTarget.parentElement?.querySelector("input, select, .cm-content")?.focus();
  return /* @__PURE__ */ jsxs8(
    "div",
    {
      class: `labelled ${size} kind-${control.kind} ${state} ${props.value ? "" : "blank"}`,
      "data-field": control.name,
      children: [
        control.kind !== "flag" && // biome-ignore lint/a11y: each control has its own name, and this only saves aiming
        /* @__PURE__ */ jsxs8("p", { class: "label", onClick: focus, children: [
          /* @__PURE__ */ jsxs8("span", { children: [
            suit && /* @__PURE__ */ jsx9(SuitSign2, { suit }),
            " ",
            control.label,
            aside && /* @__PURE__ */ jsxs8("span", { class: "aside", children: [
              " · ",
              aside
            ] })
          ] }),
          size === "long" && help
        ] }),
        /* @__PURE__ */ jsx9(AnyControl, { ...props, label }),
        (size === "short" || control.kind === "flag") && help
      ]
    }
  );
}
function Several(props) {
  const { fields, read, entry, label } = props;
  return /* @__PURE__ */ jsx9("div", { class: "fields", children: fields.map((field) => /* @__PURE__ */ jsx9(
    Labelled,
    {
      control: field,
      entry,
      label: field.kind === "flag" ? field.label : `${label}: ${field.label}`,
      value: read(field.name),
      onChange: (value) => props.onChange([field.name, value])
    },
    field.name
  )) });
}
function RecordFields(props) {
  const values = asRecord(props.value);
  const isShown = ({ name }) => name in values || ![...SELDOM, "notes"].includes(name);
  const fields = (props.control.fields ?? []).filter(isShown);
  return /* @__PURE__ */ jsx9(
    Several,
    {
      ...props,
      fields: [...fields.filter(isShort), ...fields.filter((field) => !isShort(field))],
      read: (name) => values[name] ?? "",
      onChange: (pair2) => props.onChange({ ...values, ...Object.fromEntries([pair2]) })
    }
  );
}
function KnownKeys(props) {
  const [query, setQuery] = useState5("");
  const [emptied] = useState5(/* @__PURE__ */ new Set());
  const pairs = new Map(asPairs(props.value));
  const keys = props.control.keys ?? [];
  const isMany = keys.length > MANY_KEYS;
  const isWanted = ({ name, label, default: usual }) => !isMany || (query ? matchScore3(query, usual, label) : pairs.has(name) || emptied.has(name));
  const onChange = ([name, value]) => {
    if (asText(value)) pairs.set(name, value);
    else if (pairs.delete(name)) emptied.add(name);
    props.onChange([...pairs]);
  };
  return /* @__PURE__ */ jsxs8("div", { class: isMany ? "keys many" : "keys", children: [
    isMany && /* @__PURE__ */ jsx9(
      "input",
      {
        type: "search",
        "aria-label": `Find in ${props.label}`,
        placeholder: "Type some of the printed words that you want to change",
        onInput: (event) => setQuery(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ jsx9(
      Several,
      {
        ...props,
        fields: keys.filter(isWanted).slice(0, query ? MANY_KEYS : void 0).map(
          (key) => isMany && key.default ? { ...key, label: key.default, default: "Your words for it" } : key
        ),
        read: (name) => pairs.get(name) ?? "",
        onChange: (pair2) => onChange(pair2)
      }
    )
  ] });
}
function List({ control, value, onChange, label, entry }) {
  const item = control.item ?? TEXT;
  const isRecord = item.shape === "record";
  const isPicked = isRecord && control.refers_to.length > 0;
  const nameField = item.fields?.[0]?.name ?? "name";
  return /* @__PURE__ */ jsx9(
    Rows,
    {
      items: asList(value),
      onChange,
      label,
      isReadOnly: entry.read_only,
      row: (each, set, n, insert2) => isRecord && typeof each === "string" ? /* @__PURE__ */ jsx9("p", { class: "shared", children: /* @__PURE__ */ jsx9(Named, { typed: each, control, entry }) }) : /* @__PURE__ */ jsx9(
        AnyControl,
        {
          control: item,
          value: each,
          onChange: set,
          label: `${label} ${n + 1}`,
          entry,
          onEnter: () => insert2("", n + 1)
        }
      ),
      adder: (insert2) => isPicked ? /* @__PURE__ */ jsx9(
        Picker,
        {
          label: `Add to ${label}`,
          placeholder: "+ Choose one, or type a new name",
          options: optionsOf(control),
          onPick: (id) => insert2(id, void 0, "none"),
          onNew: (name) => insert2({ [nameField]: name })
        }
      ) : /* @__PURE__ */ jsx9(AddButton, { label, onClick: () => insert2(isRecord ? {} : "") })
    }
  );
}
function Mapping({ control, value, onChange, label, entry }) {
  const pairs = asPairs(value);
  const isPicked = control.refers_to.length > 0;
  const taken = pairs.map(([name]) => entry.resolved[name] ?? name);
  const keyControl = { ...TEXT, choices: control.choices, refers_to: control.refers_to };
  const KeyControl = isPicked ? Choice : Line;
  const row = ([name, held], set, n) => /* @__PURE__ */ jsxs8("div", { class: "pair", children: [
    /* @__PURE__ */ jsx9(
      KeyControl,
      {
        control: { ...keyControl, default: isPicked ? "" : "Name" },
        value: name,
        onChange: (typed) => set([asText(typed), held]),
        label: `${label} ${n + 1}: name`,
        entry
      }
    ),
    /* @__PURE__ */ jsx9(
      AnyControl,
      {
        control: control.item ?? TEXT,
        value: held,
        onChange: (changed) => set([name, changed]),
        label: `${label} ${n + 1}`,
        entry
      }
    )
  ] });
  return /* @__PURE__ */ jsx9(
    Rows,
    {
      items: pairs,
      onChange,
      label,
      isReadOnly: entry.read_only,
      row,
      adder: (insert2) => isPicked ? /* @__PURE__ */ jsx9(
        Picker,
        {
          label: `Add to ${label}`,
          placeholder: "+ Choose someone",
          options: optionsOf(control).filter(
            ({ value: value2 }) => ![...taken, entry.id].includes(value2)
          ),
          onPick: (id) => insert2([id, ""], void 0, "last")
        }
      ) : /* @__PURE__ */ jsx9(AddButton, { label, onClick: () => insert2(["", ""]) })
    }
  );
}

// src/screens/write/name-notes.tsx
import {
  counted,
  get as get3,
  keyLink as keyLink4,
  listed as listed2,
  useInTurn
} from "./frame.js";
import { useEffect as useEffect4, useState as useState6 } from "./preact.js";
import { jsx as jsx10, jsxs as jsxs9 } from "./preact.js";
function TypedOut({ entry, field }) {
  const found = entry.typed_out[field];
  if (!found) return null;
  const names = [...new Set(found.quotes.map(([, name]) => `“${name}”`))];
  const mend = () => act("write/set", {
    key: entry.key,
    values: { [field]: found.value },
    was: { [field]: entry.values[field] ?? "" }
  });
  return /* @__PURE__ */ jsxs9("div", { class: "note typed-out", children: [
    /* @__PURE__ */ jsxs9("p", { children: [
      listed2(names),
      " ",
      names[1] ? "are" : "is",
      " typed out, and will not follow a new name."
    ] }),
    /* @__PURE__ */ jsx10("button", { type: "button", class: "quiet fix", onClick: mend, children: names[1] ? "Make them mentions" : "Make it a mention" })
  ] });
}
function FormerName({ entry }) {
  const [places, setPlaces] = useState6([]);
  const [ticks, setTicks] = useState6({});
  const look = useInTurn(async () => {
    const hasOldName = entry.values.formerly || entry.recast.name;
    setPlaces(hasOldName ? await get3("write/former-name", { key: entry.key }) : []);
  });
  useEffect4(look, [outline.value]);
  if (!places.length) return null;
  const idOf2 = (place) => [place.key, place.field, ...place.quote].join("\n");
  const isTicked = (place) => !place.locked_in && (ticks[idOf2(place)] ?? place.is_likely);
  const ticked = places.filter(isTicked);
  const change2 = () => act("write/former-name", {
    key: entry.key,
    places: ticked.map(({ key, field, number }) => [key, field, number])
  });
  return /* @__PURE__ */ jsxs9("div", { class: "note warning former-name", role: "status", children: [
    /* @__PURE__ */ jsxs9("div", { children: [
      /* @__PURE__ */ jsx10("p", { children: /* @__PURE__ */ jsxs9("b", { children: [
        "An old name is still typed out in ",
        counted(places.length, "place"),
        "."
      ] }) }),
      /* @__PURE__ */ jsx10("ul", { children: places.map((place, n) => /* @__PURE__ */ jsxs9("li", { children: [
        /* @__PURE__ */ jsx10(
          "input",
          {
            type: "checkbox",
            "aria-label": `Change ${place.quote[1]} in ${titleOf(place)}`,
            checked: isTicked(place),
            disabled: Boolean(place.locked_in),
            onChange: () => setTicks({ ...ticks, [idOf2(place)]: !isTicked(place) })
          }
        ),
        " ",
        /* @__PURE__ */ jsx10("a", { href: keyLink4(place.key, { field: place.field, find: place.quote[1] }), children: titleOf(place) }),
        ": …",
        readable(place.quote[0]),
        /* @__PURE__ */ jsx10("mark", { children: place.quote[1] }),
        readable(place.quote[2]),
        "…",
        place.locked_in && ` (change it in ${place.locked_in})`
      ] }, n)) })
    ] }),
    /* @__PURE__ */ jsx10("button", { type: "button", class: "quiet fix", disabled: !ticked.length, onClick: change2, children: "Change those that are ticked" })
  ] });
}
function Recast({ entry, field }) {
  const said = entry.recast[field];
  if (!said || said.value === entry.values[field]) return null;
  return /* @__PURE__ */ jsxs9("p", { class: "small muted recast", children: [
    labelOf(entry.section, field),
    " is printed as ",
    /* @__PURE__ */ jsx10("b", { children: said.value }),
    ", from",
    " ",
    /* @__PURE__ */ jsx10("a", { href: keyLink4(said.key, { field }), children: "the cast" }),
    "."
  ] });
}

// src/screens/write/notes.tsx
import { Mending, ProblemNote } from "./frame.js";
import { Fragment as Fragment4, jsx as jsx11, jsxs as jsxs10 } from "./preact.js";
function Problems({ found }) {
  return /* @__PURE__ */ jsx11(Fragment4, { children: found.map((problem, n) => /* @__PURE__ */ jsx11(ProblemNote, { problem, brief: true, children: /* @__PURE__ */ jsx11(Mending, { problem, atField: true }) }, n)) });
}
function both(mine, theirs, isProse) {
  if (Array.isArray(mine) && Array.isArray(theirs)) {
    const all = [...theirs, ...mine.filter((own) => !theirs.some((each) => isSame(each, own)))];
    const keys = all.flatMap((each) => Array.isArray(each) ? each[0] : []);
    return new Set(keys).size === keys.length ? all : void 0;
  }
  return isProse ? `${asText(theirs).trim()}

${asText(mine)}` : void 0;
}
function Clash({ draft, isProse = false }) {
  if (!draft?.clash) return null;
  const { theirs } = draft.clash;
  const joined = both(draft.value, theirs, isProse);
  return /* @__PURE__ */ jsx11("div", { class: "note error clash", role: "alert", children: /* @__PURE__ */ jsxs10("div", { children: [
    /* @__PURE__ */ jsxs10("p", { children: [
      /* @__PURE__ */ jsx11("b", { children: "This was changed somewhere else while you typed." }),
      " Yours is not saved until you choose."
    ] }),
    /* @__PURE__ */ jsx11(
      Compared,
      {
        sides: [
          ["Yours", draft.value],
          ["Theirs", theirs]
        ]
      }
    ),
    /* @__PURE__ */ jsxs10("p", { class: "row", children: [
      /* @__PURE__ */ jsx11("button", { type: "button", onClick: () => overrule(draft, draft.value), children: "Keep mine" }),
      /* @__PURE__ */ jsx11("button", { type: "button", onClick: () => giveWay(draft), children: "Keep theirs" }),
      joined && /* @__PURE__ */ jsx11("button", { type: "button", onClick: () => overrule(draft, joined), children: "Keep both" })
    ] })
  ] }) });
}
var CONTEXT = 12;
function Compared({ sides }) {
  const [one = [], other = []] = sides.map(([, value]) => asText(value).split(/(?=\s\S)/));
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (end < most - start && one.at(-1 - end) === other.at(-1 - end)) end++;
  return /* @__PURE__ */ jsx11("div", { class: "compared", children: [one, other].map((words, n) => /* @__PURE__ */ jsxs10("div", { children: [
    /* @__PURE__ */ jsx11("span", { class: "small muted", children: sides[n]?.[0] }),
    /* @__PURE__ */ jsxs10("p", { tabIndex: 0, children: [
      start > CONTEXT && "…",
      words.slice(Math.max(0, start - CONTEXT), start).join(""),
      /* @__PURE__ */ jsx11("mark", { children: words.slice(start, words.length - end).join("") }),
      words.slice(words.length - end, words.length - end + CONTEXT).join(""),
      end > CONTEXT && "…",
      !words.join("") && /* @__PURE__ */ jsx11("i", { class: "muted", children: "Nothing" })
    ] })
  ] }, n)) });
}

// src/screens/write/entry-form.tsx
import { Fragment as Fragment6, jsx as jsx12, jsxs as jsxs11 } from "./preact.js";
var CONTROLS = "input, select, .cm-content, .add";
function rank(field, section) {
  if (isShort(field)) return field.kind === "picture" ? 1 : 0;
  if (field.name === "notes") return 7;
  if (field.kind === "cards" || field.item?.kind === "whole") return 2;
  if (field.name === section.main_field) return 3;
  if (field.kind === "flag") return 6;
  return (field.item ?? field).kind === "prose" ? 4 : 5;
}
function ownerOf({ name, owner_noun }) {
  if (name === "npcs") return "Their contacts, or everyone if listed,";
  if (PEOPLE.includes(name)) return "Only this player";
  return `Only ${owner_noun === "owner" ? "its owner" : owner_noun.replace(/`(.*)`/, "“$1”")}`;
}
function EntryForm({ entry, section }) {
  const box = useRef3(null);
  const own = problems.value.filter(({ key }) => key === entry.key);
  const isField = (name2) => section.fields.some((field) => field.name === name2);
  const usual = section.fields.filter(({ name: name2 }) => !SELDOM.includes(name2));
  const seldom = section.fields.filter(({ name: name2 }) => SELDOM.includes(name2));
  const groups = (form.value?.readers ?? []).map(({ name: name2, label }) => ({
    label: name2 === "owner" ? ownerOf(section) : label,
    fields: usual.filter((field) => field.readers === name2)
  })).filter(({ fields }) => fields.length);
  if (section.name === "plots") groups.reverse();
  const name = section.name !== "cast" && isField(section.name_field) && asText(typedValue(entry, section.name_field));
  const { files } = entry;
  const { query } = address.value;
  useEffect5(() => {
    const asked = query.get("field");
    const isAsked = (name2) => asked === AFTER_NAME ? name2 !== section.name_field : name2 === asked;
    const fields = box.current?.querySelectorAll(".run > .fields > *");
    const field = [...fields ?? []].find(({ dataset }) => isAsked(dataset.field));
    if (field) focusField(field, query.get("find"));
  }, [query]);
  return /* @__PURE__ */ jsxs11("div", { ref: box, children: [
    /* @__PURE__ */ jsxs11("header", { class: "entry-head", children: [
      /* @__PURE__ */ jsx12("h1", { children: titleOf({ section: entry.section, name: name || entry.name }) }),
      section.is_list && /* @__PURE__ */ jsx12(EntryActions, { entry, section })
    ] }),
    entry.read_only && !isBroken(entry.file) && /* @__PURE__ */ jsxs11("div", { class: "note", children: [
      /* @__PURE__ */ jsxs11("p", { children: [
        "This is written in ",
        /* @__PURE__ */ jsx12("b", { children: listed3(files) }),
        ". Change it there, and it changes here when you save."
      ] }),
      /* @__PURE__ */ jsxs11("div", { class: "open-files", children: [
        files.map((file) => /* @__PURE__ */ jsx12("button", { type: "button", onClick: () => openFile(file), children: files[1] ? `Open ${file.split("/").at(-1)}` : "Open the file" }, file)),
        files.map((file) => /* @__PURE__ */ jsxs11(
          "button",
          {
            type: "button",
            class: "quiet",
            onClick: () => takeOut(file, entry.section),
            children: [
              "Take ",
              files[1] ? file.split("/").at(-1) : "the file",
              " out of the event"
            ]
          },
          file
        ))
      ] })
    ] }),
    /* @__PURE__ */ jsx12(Problems, { found: own.filter(({ field }) => !isField(field)) }),
    /* @__PURE__ */ jsx12(Unknown, { entry }),
    groups.map(({ label, fields }) => /* @__PURE__ */ jsxs11("section", { children: [
      /* @__PURE__ */ jsx12("h2", { class: "rule-heading", children: section.is_list || groups[1] ? `${label} may read` : section.about }),
      /* @__PURE__ */ jsx12(Fields, { entry, section, fields })
    ] }, label)),
    seldom.length > 0 && /* @__PURE__ */ jsxs11("details", { class: "seldom", open: own.some(({ field }) => SELDOM.includes(field ?? "")), children: [
      /* @__PURE__ */ jsx12("summary", { children: "Seldom needed" }),
      /* @__PURE__ */ jsx12(Fields, { entry, section, fields: seldom }),
      entry.id && /* @__PURE__ */ jsxs11("p", { class: "small muted", children: [
        "Its id is ",
        /* @__PURE__ */ jsx12("code", { children: entry.id }),
        ", whatever it is called."
      ] }),
      entry.file && !entry.read_only && /* @__PURE__ */ jsx12("p", { class: "small", children: /* @__PURE__ */ jsxs11("a", { href: fileLink(entry.file), children: [
        "Edit ",
        entry.file,
        " as text"
      ] }) })
    ] }),
    section.is_list && /* @__PURE__ */ jsx12(MentionedBy, { entry })
  ] });
}
function Fields({
  entry,
  section,
  fields
}) {
  const sorted = fields.toSorted((one, other) => rank(one, section) - rank(other, section));
  const short = sorted.filter(isShort);
  const runs = [
    short.filter(({ name }) => !suitOf(name)),
    short.filter(({ name }) => suitOf(name)),
    ...sorted.filter((field) => !isShort(field)).map((field) => [field])
  ];
  const backToField = ({ target }) => target.closest("button")?.closest(".run")?.querySelector(CONTROLS)?.focus({ preventScroll: true });
  const found = (field) => problems.value.filter((problem) => problem.key === entry.key && problem.field === field.name);
  const control = (field) => {
    const value = typedValue(entry, field.name);
    const isMain = field.name === section.main_field && field.kind === "prose";
    const words = isMain && asText(value).match(/\S*[\p{L}\p{N}]\S*/gu)?.length;
    return /* @__PURE__ */ jsx12(
      Labelled,
      {
        control: field,
        entry,
        label: field.label,
        value,
        onChange: (changed) => change(entry.key, field.name, changed),
        isMain,
        aside: words ? counted2(words, "word") : "",
        state: found(field)[0]?.severity
      },
      field.name
    );
  };
  return /* @__PURE__ */ jsx12(Fragment6, { children: runs.filter((run) => run.length).map((run) => /* @__PURE__ */ jsxs11("div", { class: "run", children: [
    /* @__PURE__ */ jsx12("div", { class: "fields", children: run.map(control) }),
    /* @__PURE__ */ jsx12("div", { onClickCapture: backToField, children: run.map(({ name, kind }) => /* @__PURE__ */ jsx12(Clash, { draft: draftOf(entry, name), isProse: kind === "prose" }, name)) }),
    /* @__PURE__ */ jsxs11("div", { class: "problems", onClickCapture: backToField, children: [
      /* @__PURE__ */ jsx12(Problems, { found: run.flatMap(found) }),
      run.map(({ name }) => /* @__PURE__ */ jsxs11(Fragment5, { children: [
        name === section.name_field && /* @__PURE__ */ jsx12(FormerName, { entry }),
        /* @__PURE__ */ jsx12(TypedOut, { entry, field: name }),
        /* @__PURE__ */ jsx12(Recast, { entry, field: name })
      ] }, name))
    ] })
  ] }, run[0]?.name)) });
}
function Unknown({ entry }) {
  return /* @__PURE__ */ jsx12(Fragment6, { children: entry.unknown.map(([name, text]) => /* @__PURE__ */ jsxs11("div", { class: "note", children: [
    /* @__PURE__ */ jsxs11("div", { children: [
      /* @__PURE__ */ jsxs11("p", { children: [
        /* @__PURE__ */ jsx12("b", { children: name }),
        " is in the file, but is not printed."
      ] }),
      /* @__PURE__ */ jsx12("pre", { children: text })
    ] }),
    !entry.read_only && /* @__PURE__ */ jsx12(
      "button",
      {
        type: "button",
        onClick: () => act("write/set", { key: entry.key, values: { [name]: "" } }),
        children: "Remove it"
      }
    )
  ] }, name)) });
}
function focusField(field, find) {
  field.closest("details")?.setAttribute("open", "");
  field.scrollIntoView({ block: "nearest" });
  const controls = [...field.querySelectorAll(CONTROLS)];
  const textOf = (control2) => viewOf(control2)?.state.doc.toString() ?? control2.value;
  const control = controls.find((each) => find && textOf(each).includes(find)) ?? controls[0];
  if (!control) return;
  control.focus({ preventScroll: true });
  const anchor = find ? textOf(control).indexOf(find) : -1;
  const head = anchor + (find?.length ?? 0);
  if (anchor >= 0) viewOf(control)?.dispatch({ selection: { anchor, head }, scrollIntoView: true });
  if (control instanceof HTMLInputElement) control.select();
  if (anchor < 0) control.scrollIntoView({ block: "nearest" });
}
var viewOf = (control) => control.matches(".cm-content") ? EditorView7.findFromDOM(control) : null;

// src/screens/write/file-text.tsx
import { insertNewlineAndIndent } from "./codemirror.js";
import { highlightActiveLine, keymap as keymap3, lineNumbers } from "./codemirror.js";
import { address as address2, link as link2, ProblemNote as ProblemNote2 } from "./frame.js";
import { useEffect as useEffect6 } from "./preact.js";
import { jsx as jsx13, jsxs as jsxs12 } from "./preact.js";
function FileText({ entry }) {
  const { holder, view } = useEditor({
    text: asText(typedValue(entry, "text")),
    onChange: (text) => change(entry.key, "text", text),
    label: entry.file,
    isReadOnly: false,
    extensions: () => [
      lineNumbers(),
      highlightActiveLine(),
      keymap3.of([{ key: "Enter", run: insertNewlineAndIndent }])
    ]
  });
  const inFile = problems.value.filter(
    ({ place, key }) => place?.file === entry.file && (!key || isBroken(entry.file))
  );
  const slips = inFile.filter(({ code }) => code?.startsWith("yaml"));
  const own = slips.length ? slips : inFile;
  const goTo = (line) => {
    const doc = view.current?.state.doc;
    if (!doc) return;
    const anchor = doc.line(Math.max(1, Math.min(line || 1, doc.lines))).from;
    view.current?.dispatch({ selection: { anchor }, scrollIntoView: true });
    view.current?.focus();
  };
  const { query } = address2.value;
  useEffect6(() => goTo(Number(query.get("line") ?? own[0]?.place?.line)), [query]);
  return /* @__PURE__ */ jsxs12("div", { class: "file-text", children: [
    /* @__PURE__ */ jsx13("h1", { children: entry.file }),
    isBroken(entry.file) ? /* @__PURE__ */ jsx13("p", { class: "muted", children: "This file cannot be read as it is. Mend it here; it saves as you type." }) : /* @__PURE__ */ jsxs12("p", { class: "note good", children: [
      /* @__PURE__ */ jsx13("span", { children: "This file can be read." }),
      /* @__PURE__ */ jsx13("a", { href: link2("write", ["event"]), children: "Back to the forms" })
    ] }),
    own.slice(0, 3).map((problem, n) => /* @__PURE__ */ jsx13(ProblemNote2, { problem, brief: true, children: /* @__PURE__ */ jsxs12("button", { type: "button", class: "quiet fix", onClick: () => goTo(problem.place?.line ?? 1), children: [
      "Line ",
      problem.place?.line ?? 1
    ] }) }, n)),
    /* @__PURE__ */ jsx13(Clash, { draft: draftOf(entry, "text") }),
    /* @__PURE__ */ jsx13("div", { ref: holder, class: "source" })
  ] });
}

// src/screens/write/guide.tsx
import { signal as signal4 } from "./preact.js";
import { link as link3 } from "./frame.js";
import { jsx as jsx14, jsxs as jsxs13 } from "./preact.js";
var stage = signal4("waiting");
var STEPS = [
  {
    section: "characters",
    action: "Write the first character",
    about: "Each character gets a packet: their story, their goals and their secrets."
  },
  {
    section: "envelopes",
    action: "Write the first envelope",
    about: "An envelope holds a clue. Its label says what it takes to open it."
  }
];
function Guide() {
  const isBlank = !PEOPLE.some((name) => entriesOf(name).length);
  if (isBlank && !outline.value?.broken.length && stage.value === "waiting")
    stage.value = "guiding";
  if (stage.value !== "guiding") return null;
  const at = STEPS.findIndex(({ section: section2 }) => !entriesOf(section2).length);
  const step2 = STEPS[at];
  const section = sectionNamed(step2?.section ?? "");
  const close = () => {
    stage.value = "closed";
  };
  return /* @__PURE__ */ jsxs13("aside", { class: "guide", "aria-label": "First steps", children: [
    /* @__PURE__ */ jsxs13("div", { children: [
      /* @__PURE__ */ jsx14("b", { children: step2 ? at ? "When this character is ready" : "Start here" : "When this envelope is ready" }),
      /* @__PURE__ */ jsx14("p", { children: step2?.about ?? "Add more with + and More… in the list. Then see whether the cast can open it all." })
    ] }),
    section ? /* @__PURE__ */ jsx14("button", { type: "button", class: at ? "" : "primary", onClick: () => startAdding(section), children: step2?.action }) : /* @__PURE__ */ jsx14("a", { class: "button", href: link3("play"), onClick: close, children: "Will it play?" }),
    /* @__PURE__ */ jsx14("button", { type: "button", class: "quiet", "aria-label": "Close the first steps", onClick: close, children: "×" })
  ] });
}

// src/screens/write/save-status.tsx
import { Dialog as Dialog3, gone, notify as notify5, notifyError as notifyError4 } from "./frame.js";
import { useEffect as useEffect8, useState as useState8 } from "./preact.js";

// src/screens/write/history.tsx
import { Dialog as Dialog2, explained as explained3, get as get4, go as go2, keyLink as keyLink5, notify as notify4 } from "./frame.js";
import { useEffect as useEffect7, useState as useState7 } from "./preact.js";
import { jsx as jsx15, jsxs as jsxs14 } from "./preact.js";
var SINCE = { changed: "changed since", deleted: "deleted since", added: "added since" };
var TIME = new Intl.DateTimeFormat(void 0, { dateStyle: "medium", timeStyle: "short" });
function History({ onClose }) {
  const [versions, setVersions] = useState7();
  const [id, setId] = useState7();
  const [shown, setShown] = useState7();
  const [failure, setFailure] = useState7("");
  const fail = (error) => setFailure(explained3(error));
  useEffect7(() => {
    saveAll().then(() => get4("write/versions")).then((versions2) => {
      setVersions(versions2);
      setId(versions2[0]?.id);
    }, fail);
  }, []);
  useEffect7(() => {
    const asking = new AbortController();
    if (id) {
      get4("write/version", { id }, asking).then(
        (changes2) => setShown({ id, changes: changes2 }),
        (error) => asking.signal.aborted || fail(error)
      );
    }
    return () => asking.abort();
  }, [id]);
  const restore = async (key) => {
    onClose();
    const saved = await act("write/restore", { id: id ?? "", key });
    if (saved) notify4("It is back as it was. Undo takes this back.");
    if (saved?.entry) go2(keyLink5(saved.entry.key));
  };
  const changes = shown?.id === id ? shown?.changes : void 0;
  return /* @__PURE__ */ jsxs14(Dialog2, { title: "Earlier versions", onClose, wide: true, children: [
    failure && /* @__PURE__ */ jsx15("p", { class: "note error", children: failure }),
    versions?.length === 0 && /* @__PURE__ */ jsx15("p", { children: "There are none yet. They are kept as you write." }),
    id && /* @__PURE__ */ jsxs14("div", { class: "history", children: [
      /* @__PURE__ */ jsxs14("fieldset", { children: [
        /* @__PURE__ */ jsx15("legend", { class: "unseen", children: "Version" }),
        versions?.map((version) => /* @__PURE__ */ jsxs14("label", { children: [
          /* @__PURE__ */ jsx15(
            "input",
            {
              type: "radio",
              name: "version",
              class: "unseen",
              checked: version.id === id,
              onChange: () => setId(version.id)
            }
          ),
          /* @__PURE__ */ jsx15("b", { children: TIME.format(new Date(version.time)) }),
          /* @__PURE__ */ jsx15("span", { class: "small muted", children: version.label })
        ] }, version.id))
      ] }),
      /* @__PURE__ */ jsxs14("div", { children: [
        changes?.length === 0 && /* @__PURE__ */ jsx15("p", { class: "muted", children: "Nothing typed has changed since." }),
        /* @__PURE__ */ jsx15("p", { class: "small muted", children: "Word files and spreadsheets have no versions here, and stay as they are." }),
        changes?.map((change2) => /* @__PURE__ */ jsxs14("section", { children: [
          /* @__PURE__ */ jsxs14("header", { children: [
            /* @__PURE__ */ jsxs14("p", { children: [
              /* @__PURE__ */ jsx15("b", { children: titleOf(change2) }),
              " ",
              /* @__PURE__ */ jsx15("span", { class: "muted", children: SINCE[change2.change] })
            ] }),
            change2.change !== "added" && /* @__PURE__ */ jsx15("button", { type: "button", onClick: () => restore(change2.key), children: "Restore this" })
          ] }),
          change2.change !== "added" && change2.fields.map(({ field, then, now }) => /* @__PURE__ */ jsx15(
            Compared,
            {
              sides: [
                [`${labelOf(change2.section, field)}, then`, then],
                ["Now", now]
              ]
            },
            field
          ))
        ] }, change2.key))
      ] })
    ] }),
    /* @__PURE__ */ jsx15("div", { class: "actions", children: /* @__PURE__ */ jsx15("button", { type: "button", disabled: !changes?.length, onClick: () => restore(), children: "Restore the whole event" }) })
  ] });
}

// src/screens/write/save-status.tsx
import { Fragment as Fragment7, jsx as jsx16, jsxs as jsxs15 } from "./preact.js";
function SaveStatus() {
  const [shown, setShown] = useState8();
  const close = () => setShown(void 0);
  const isStuck = stuck.value.length > 0 || unsaved.value.length > 0 && gone.value !== null;
  useEffect8(() => {
    const onKey = (event) => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      const isInText = event.target.closest(
        "input[type=text]:not([role]), input[type=search], textarea, .cm-content, dialog"
      );
      if (key === "s")
        saveAll().then((isSaved) => isSaved && notify5("Saved, as it is whenever you type."));
      else if ((key === "z" || key === "y") && !isInText)
        step(key === "y" || event.shiftKey ? "redo" : "undo");
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const stepper = (way, name) => /* @__PURE__ */ jsx16(
    "button",
    {
      type: "button",
      class: "quiet",
      title: outline.value?.[way] ?? void 0,
      "aria-disabled": !outline.value?.[way],
      onClick: () => step(way),
      children: name
    }
  );
  return /* @__PURE__ */ jsxs15(Fragment7, { children: [
    /* @__PURE__ */ jsx16("span", { id: "save-status", role: isStuck ? "alert" : void 0, children: isStuck ? /* @__PURE__ */ jsx16("button", { type: "button", class: "quiet alarm", onClick: () => setShown("unsaved"), children: "Not saved" }) : unsaved.value.length ? "Saving…" : "Saved" }),
    stepper("undo", "Undo"),
    outline.value?.redo && stepper("redo", "Redo"),
    /* @__PURE__ */ jsx16("button", { type: "button", class: "quiet", onClick: () => setShown("history"), children: "History" }),
    shown === "history" && /* @__PURE__ */ jsx16(History, { onClose: close }),
    shown === "unsaved" && /* @__PURE__ */ jsx16(Unsaved, { onClose: close })
  ] });
}
function NotSaved() {
  const [isShown, setShown] = useState8(false);
  const [first] = stuck.value;
  return /* @__PURE__ */ jsxs15(Fragment7, { children: [
    first && /* @__PURE__ */ jsxs15("div", { class: "note error not-saved", children: [
      /* @__PURE__ */ jsxs15("p", { children: [
        /* @__PURE__ */ jsx16("b", { children: "Not saved." }),
        " ",
        first.failure ? `${first.failure} What you typed is kept in this tab, and is saved as soon as it can be.` : `${placeOf(first)} was changed somewhere else too.`
      ] }),
      /* @__PURE__ */ jsx16("button", { type: "button", onClick: () => setShown(true), children: "Show it" })
    ] }),
    isShown && /* @__PURE__ */ jsx16(Unsaved, { onClose: () => setShown(false) })
  ] });
}
var placeOf = ({ entry, field }) => `${titleOf(entry)}: ${labelOf(entry.section, field)}`;
function Unsaved({ onClose }) {
  const copy = ({ value }) => navigator.clipboard.writeText(asText(value)).then(() => notify5("Copied."), notifyError4);
  return /* @__PURE__ */ jsxs15(Dialog3, { title: "What is not saved", onClose, wide: true, children: [
    unsaved.value.map((draft) => /* @__PURE__ */ jsxs15("section", { class: "unsaved", children: [
      /* @__PURE__ */ jsx16("b", { children: placeOf(draft) }),
      /* @__PURE__ */ jsx16(Clash, { draft }),
      !draft.clash && /* @__PURE__ */ jsxs15(Fragment7, { children: [
        /* @__PURE__ */ jsx16("p", { class: "muted", children: draft.failure }),
        /* @__PURE__ */ jsx16("textarea", { readOnly: true, rows: 4, "aria-label": placeOf(draft), value: asText(draft.value) }),
        /* @__PURE__ */ jsxs15("p", { class: "row", children: [
          /* @__PURE__ */ jsx16("button", { type: "button", onClick: () => copy(draft), children: "Copy the text" }),
          /* @__PURE__ */ jsx16("button", { type: "button", class: "quiet", onClick: () => discard(draft), children: "Throw it away" })
        ] })
      ] })
    ] }, draft.entry.key + draft.field)),
    !unsaved.value.length && /* @__PURE__ */ jsx16("p", { children: "Nothing is waiting to be saved." })
  ] });
}

// src/screens/write/sidebar.tsx
import {
  CardsShown,
  explained as explained4,
  fileLink as fileLink2,
  get as get5,
  go as go4,
  isTyping,
  keyLink as keyLink6,
  link as link5,
  notifyError as notifyError5,
  useInTurn as useInTurn2
} from "./frame.js";
import { useEffect as useEffect9, useLayoutEffect as useLayoutEffect3, useRef as useRef4, useState as useState9 } from "./preact.js";

// src/screens/write/more-sections.tsx
import { Dialog as Dialog4, go as go3, link as link4, Message as Message3 } from "./frame.js";
import { jsx as jsx17, jsxs as jsxs16 } from "./preact.js";
var PURPOSES = {
  "The story": [
    "event",
    "characters",
    "heroes",
    "envelopes",
    "plots",
    "handouts",
    "npcs",
    "notebooks"
  ],
  Fights: ["ka", "encounters", "gear", "traits", "marvels"],
  "The place and the evening": ["locations", "signs", "items", "schedule", "clocks"],
  "Everything else": ["orders", "moves"],
  Settings: ["runs", "cast", "theme", "words", "rules", "print", "signups"]
};
var purposeOf = ({ name }) => Object.keys(PURPOSES).find((purpose) => PURPOSES[purpose]?.includes(name)) ?? "Everything else";
function byPurpose(sections) {
  return Object.entries(PURPOSES).map(([purpose, names]) => [
    purpose,
    sections.filter((section) => purposeOf(section) === purpose).toSorted((one, other) => names.indexOf(one.name) - names.indexOf(other.name))
  ]);
}
function MoreSections({ sections, onClose, onChosen }) {
  const choose = (section) => {
    onClose();
    onChosen();
    if (section.is_list) startAdding(section);
    else go3(link4("write", [section.name]));
  };
  return /* @__PURE__ */ jsx17(Dialog4, { title: "What else does your game have?", onClose, wide: true, children: byPurpose(sections).filter(([, some]) => some.length).map(([purpose, some]) => /* @__PURE__ */ jsxs16("section", { class: "more-sections", children: [
    /* @__PURE__ */ jsx17("h3", { class: "rule-heading", children: purpose }),
    some.map((section) => /* @__PURE__ */ jsxs16(
      "button",
      {
        type: "button",
        class: "quiet",
        onClick: () => choose(section),
        children: [
          /* @__PURE__ */ jsx17("b", { children: section.label }),
          /* @__PURE__ */ jsx17("span", { class: "small muted", children: /* @__PURE__ */ jsx17(Message3, { text: section.about }) })
        ]
      },
      section.name
    ))
  ] }, purpose)) });
}

// src/screens/write/sidebar.tsx
import { Fragment as Fragment8, jsx as jsx18, jsxs as jsxs17 } from "./preact.js";
var ALWAYS = ["event", "characters", "envelopes", "plots", "handouts", "theme"];
var MANY = 30;
function Sidebar({ current, onSearch, onChosen }) {
  const box = useRef4(null);
  const nav = useRef4(null);
  const [query, setQuery] = useState9("");
  const [found, setFound] = useState9();
  const [isAskingMore, setAskingMore] = useState9(false);
  const find = () => get5("write/search", { q: query });
  const search = useInTurn2(
    async () => setFound(query.trim() ? await find().catch(explained4) : void 0)
  );
  useEffect9(search, [query, outline.value]);
  useEffect9(() => {
    nav.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  useEffect9(() => {
    const onKey = (event) => {
      const isAnywhere = event.key === "k" && (event.ctrlKey || event.metaKey);
      if (!isAnywhere && (event.key !== "/" || isTyping(event))) return;
      event.preventDefault();
      onSearch();
      if (box.current?.checkVisibility()) box.current.select();
      else setTimeout(() => box.current?.select());
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const onKeyDown = async (event) => {
    const stops = [...nav.current?.querySelectorAll("input, a, .more, .fold") ?? []];
    const seen = stops.filter((stop) => stop.checkVisibility());
    const step2 = !event.altKey && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step2) {
      event.preventDefault();
      const open = event.target === box.current && seen.find((stop) => stop.ariaCurrent);
      (open || seen[seen.indexOf(event.target) + step2])?.focus();
    } else if (event.key === "Escape") {
      setQuery("");
      box.current?.focus();
    } else if (event.key === "Enter" && event.target === box.current && query) {
      event.preventDefault();
      const [first] = (await find().catch(notifyError5))?.results ?? [];
      if (first) go4(linkTo(first));
    }
  };
  return /* @__PURE__ */ jsxs17(Fragment8, { children: [
    /* @__PURE__ */ jsxs17(
      "nav",
      {
        ref: nav,
        class: "entries",
        "aria-label": "Entries",
        onKeyDown,
        onClick: (event) => event.target.closest("a") && onChosen(),
        children: [
          /* @__PURE__ */ jsx18(
            "input",
            {
              ref: box,
              type: "search",
              "aria-label": "Find anything",
              placeholder: "Find anything ( / )",
              value: query,
              onInput: (event) => setQuery(event.currentTarget.value)
            }
          ),
          /* @__PURE__ */ jsx18("div", { class: "side-list", children: query.trim() && found ? /* @__PURE__ */ jsx18(Results, { found }) : /* @__PURE__ */ jsx18(Sections, { current, onMore: () => setAskingMore(true) }) })
        ]
      }
    ),
    isAskingMore && /* @__PURE__ */ jsx18(
      MoreSections,
      {
        sections: sectionsBy(current).offered,
        onClose: () => setAskingMore(false),
        onChosen
      }
    )
  ] });
}
var linkTo = ({ key, field, quote }) => keyLink6(key, { field, find: quote[1] });
function Results({ found }) {
  if (typeof found === "string") return /* @__PURE__ */ jsx18("p", { class: "empty", children: found });
  if (!found.results.length) return /* @__PURE__ */ jsx18("p", { class: "empty", children: "Nothing has those words." });
  return /* @__PURE__ */ jsxs17("ul", { class: "results", children: [
    found.results.map(({ key, section, name, field, quote }, n) => /* @__PURE__ */ jsx18("li", { children: /* @__PURE__ */ jsxs17("a", { href: linkTo({ key, field, quote }), children: [
      /* @__PURE__ */ jsx18("b", { children: titleOf({ section, name }) }),
      /* @__PURE__ */ jsxs17("span", { class: "small muted", children: [
        labelOf(section, field),
        ": ",
        readable(quote[0]),
        /* @__PURE__ */ jsx18("mark", { children: quote[1] }),
        readable(quote[2])
      ] })
    ] }) }, n)),
    found.more && /* @__PURE__ */ jsx18("li", { class: "empty", children: "There are more. Type another word." })
  ] });
}
function sectionsBy(current) {
  const all = byPurpose(form.value?.sections ?? []).flatMap(([, sections]) => sections);
  const listed4 = all.filter(
    ({ name, is_list }) => [...ALWAYS, current].includes(name) || is_list && entriesOf(name).length
  );
  const isOffered = (one) => !outline.value?.unoffered.includes(one.name);
  return { listed: listed4, offered: all.filter((one) => !listed4.includes(one) && isOffered(one)) };
}
function Sections({ current, onMore }) {
  return /* @__PURE__ */ jsxs17(Fragment8, { children: [
    outline.value?.broken.map((file) => /* @__PURE__ */ jsxs17("a", { href: fileLink2(file), "aria-current": current === fileKey(file) || void 0, children: [
      /* @__PURE__ */ jsxs17("span", { children: [
        "Mend ",
        file
      ] }),
      /* @__PURE__ */ jsx18("span", { class: "dot error" })
    ] }, file)),
    sectionsBy(current).listed.map((section) => /* @__PURE__ */ jsx18(Group, { section, current }, section.name)),
    /* @__PURE__ */ jsx18("button", { type: "button", class: "quiet more", onClick: onMore, children: "More…" })
  ] });
}
function Group({ section, current }) {
  const all = entriesOf(section.name);
  const isCrowded = (outline.value?.entries.length ?? 0) > MANY && !PEOPLE.includes(section.name);
  const [isFolded, setFolded] = useState9(all.length > 0 && (isCrowded || section.name === "cast"));
  const holdsCurrent = all.some(({ key }) => key === current);
  useLayoutEffect3(() => {
    if (holdsCurrent) setFolded(false);
  }, [holdsCurrent]);
  if (!section.is_list) {
    return /* @__PURE__ */ jsx18("h2", { class: "alone", children: /* @__PURE__ */ jsxs17(
      "a",
      {
        href: link5("write", [section.name]),
        "aria-current": current === section.name || void 0,
        children: [
          section.label,
          /* @__PURE__ */ jsx18(Dot, { of: [section.name] })
        ]
      }
    ) });
  }
  const onMove = async (from, to) => {
    const focused = document.activeElement;
    await move(section.name, from, to);
    setTimeout(() => focused.focus());
  };
  const stop = all.find(({ key }) => key === current) ?? all[0];
  return /* @__PURE__ */ jsxs17("section", { children: [
    /* @__PURE__ */ jsxs17("div", { class: "section-head", children: [
      /* @__PURE__ */ jsx18("h2", { children: /* @__PURE__ */ jsxs17(
        "button",
        {
          type: "button",
          class: "quiet fold",
          title: section.about,
          "aria-expanded": all.length ? !isFolded : void 0,
          onClick: () => all.length ? setFolded(!isFolded) : startAdding(section),
          tabIndex: isFolded ? 0 : -1,
          children: [
            section.label,
            " ",
            isFolded && /* @__PURE__ */ jsx18("small", { children: all.length }),
            isFolded && /* @__PURE__ */ jsx18(Dot, { of: all.map(({ key }) => key) })
          ]
        }
      ) }),
      /* @__PURE__ */ jsx18(
        "button",
        {
          type: "button",
          class: "quiet",
          "aria-label": `New ${section.noun}`,
          title: `New ${section.noun}`,
          onClick: () => startAdding(section),
          children: "+"
        }
      )
    ] }),
    /* @__PURE__ */ jsx18("ul", { children: all.map((entry, index) => {
      if (isFolded && entry.key !== current) return null;
      const row = { list: section.name, index, onMove };
      return /* @__PURE__ */ jsx18("li", { ...rowProps(row), children: /* @__PURE__ */ jsxs17(
        "a",
        {
          href: keyLink6(entry.key),
          tabIndex: entry === stop ? 0 : -1,
          "aria-current": entry.key === current || void 0,
          ...handleProps(row),
          children: [
            /* @__PURE__ */ jsx18("span", { children: titleOf(entry) }),
            /* @__PURE__ */ jsx18(Marks, { entry })
          ]
        }
      ) }, entry.key);
    }) })
  ] });
}
var kindOf = (file) => /\.docx$/i.test(file) ? "Word" : /\.(md|markdown)$/i.test(file) ? "Markdown" : "Table";
function Marks({ entry }) {
  return /* @__PURE__ */ jsxs17("span", { class: "marks", children: [
    entry.read_only && !isBroken(entry.file) && /* @__PURE__ */ jsx18("small", { children: kindOf(entry.files.at(-1) ?? entry.file) }),
    entry.aside && /* @__PURE__ */ jsx18("small", { children: entry.aside }),
    entry.cost && /* @__PURE__ */ jsx18(CardsShown, { cards: entry.cost }),
    /* @__PURE__ */ jsx18(Dot, { of: [entry.key] })
  ] });
}
function Dot({ of }) {
  const own = problems.value.filter(({ key }) => of.includes(key ?? "")).map(({ severity }) => severity);
  const worst = own.includes("error") ? "error" : own[0];
  return worst ? /* @__PURE__ */ jsx18("span", { class: `dot ${worst}`, role: "img", "aria-label": `with ${worst}s` }) : null;
}

// src/screens/write/index.tsx
import { Fragment as Fragment9, jsx as jsx19, jsxs as jsxs18 } from "./preact.js";
var PANES = { list: "Entries", form: "Form", pages: "On paper" };
var saveStatus = /* @__PURE__ */ jsx19(SaveStatus, {});
effect2(() => {
  headerTools.value = address3.value.screen === "write" || unsaved.value.length ? saveStatus : null;
});
function Write() {
  const [pane, setPane] = useState10("form");
  const [failure, setFailure] = useState10("");
  const scroller = useRef5(null);
  const [turn, setTurn] = useState10(0);
  const words = () => wordsAtCursor(scroller.current);
  const follow = () => words() && setTurn(turn + 1);
  const { parts: parts2, query } = address3.value;
  const key = keyAt(address3.value);
  const entry = key ? entries.value[key] : void 0;
  const summary = outline.value?.entries.find((each) => each.key === key);
  const section = sectionNamed(entry?.section ?? parts2[0] ?? "event");
  const changes = [filesStamp.value, pagesStamp.value, actionCount.value, gone2.value === null];
  const fail = (error) => setFailure(explained5(error));
  const readEntry = useInTurn3(async () => {
    if (key) await inOrder(() => loadEntry(key)).then(() => setFailure(""), fail);
  });
  useEffect10(readEntry, [key, ...changes]);
  useEffect10(
    useInTurn3(() => loadOutline().catch(fail)),
    changes
  );
  useLayoutEffect4(() => setPane("form"), [query]);
  useLayoutEffect4(() => {
    scroller.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) scroller.current?.focus();
  }, [key]);
  const toForm = () => {
    setPane("form");
    setTimeout(
      () => scroller.current?.contains(document.activeElement) || scroller.current?.focus()
    );
  };
  return /* @__PURE__ */ jsxs18("div", { class: `write-screen shows-${pane}`, children: [
    /* @__PURE__ */ jsx19("div", { class: "panes", children: Object.entries(PANES).map(([name, label]) => /* @__PURE__ */ jsx19(
      "button",
      {
        type: "button",
        class: `quiet to-${name}`,
        "aria-pressed": name === pane,
        onClick: () => setPane(name),
        children: label
      },
      name
    )) }),
    /* @__PURE__ */ jsx19(Sidebar, { current: key, onSearch: () => setPane("list"), onChosen: toForm }),
    /* @__PURE__ */ jsxs18("div", { class: "form", children: [
      /* @__PURE__ */ jsx19(NotSaved, {}),
      /* @__PURE__ */ jsxs18(
        "div",
        {
          ref: scroller,
          class: "scroller",
          tabIndex: -1,
          onFocusCapture: follow,
          onPointerUp: follow,
          children: [
            !isFileKey(key ?? "") && /* @__PURE__ */ jsx19(BrokenFiles, {}),
            entry && isFileKey(entry.key) ? /* @__PURE__ */ jsx19(FileText, { entry }, key) : entry && section ? /* @__PURE__ */ jsx19(EntryForm, { entry, section }, key) : key || !outline.value ? /* @__PURE__ */ jsx19("p", { class: "empty", children: failure }) : /* @__PURE__ */ jsxs18("div", { class: "empty", children: [
              /* @__PURE__ */ jsx19("p", { children: parts2[1] || !section ? "This is not in the event now." : /* @__PURE__ */ jsx19(Message4, { text: section.about }) }),
              section?.is_list && /* @__PURE__ */ jsxs18("button", { type: "button", onClick: () => startAdding(section), children: [
                "New ",
                section.noun
              ] })
            ] })
          ]
        }
      ),
      outline.value && /* @__PURE__ */ jsx19(Guide, {})
    ] }),
    /* @__PURE__ */ jsx19("div", { class: "beside", children: summary && section?.is_list ? /* @__PURE__ */ jsx19(LivePages, { section: summary.section, id: summary.id, following: { words, turn } }) : outline.value && /* @__PURE__ */ jsx19(LivePages, { ...sample(summary?.section), following: { words, turn } }) }),
    adding.value && /* @__PURE__ */ jsx19(Adding, { ...adding.value })
  ] });
}
function sample(name) {
  const person = outline.value?.entries.find((each) => PEOPLE.includes(each.section));
  return person && name !== "event" ? person : { section: "event" };
}
function BrokenFiles() {
  return /* @__PURE__ */ jsx19(Fragment9, { children: outline.value?.broken.map((file) => /* @__PURE__ */ jsxs18("p", { class: "note error", children: [
    /* @__PURE__ */ jsxs18("span", { children: [
      /* @__PURE__ */ jsx19("b", { children: file }),
      " has a slip in it, so its entries cannot be changed."
    ] }),
    /* @__PURE__ */ jsx19("a", { class: "button", href: fileLink3(file), children: "Mend it" })
  ] }, file)) });
}
export {
  Write as default
};
