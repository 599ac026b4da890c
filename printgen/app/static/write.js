// src/screens/write/index.tsx
import { effect as effect3 } from "./preact.js";
import {
  address as address4,
  explained as explained6,
  fileLink as fileLink3,
  filesStamp,
  gone as gone2,
  headerTools,
  LivePages,
  pagesDrawn,
  pagesStamp,
  useInTurn as useInTurn3
} from "./frame.js";
import { useEffect as useEffect10, useLayoutEffect as useLayoutEffect5, useRef as useRef9, useState as useState15 } from "./preact.js";

// src/screens/write/actions.ts
import { signal as signal4 } from "./preact.js";
import {
  go,
  keyLink,
  link,
  notify as notify2,
  notifyError as notifyError2,
  post as post2
} from "./frame.js";

// src/screens/write/store.ts
import { computed, signal as signal2 } from "./preact.js";
import {
  eventState,
  get
} from "./frame.js";

// src/screens/write/prose/mention-words.ts
import { signal } from "./preact.js";
var known = signal({});
function meaningOf(typed) {
  const key = typed.trim().replace(/\s+/g, " ");
  return Object.hasOwn(known.value, key) ? known.value[key] : void 0;
}
var wordsOf = (typed) => meaningOf(typed)?.words ?? typed;
function learnMentions(mentions) {
  const all = { ...known.peek(), ...mentions };
  if (JSON.stringify(all) !== JSON.stringify(known.peek())) known.value = all;
}

// src/screens/write/store.ts
var ASKING = { patience: 8 };
var PEOPLE = ["characters", "heroes"];
var FILE = "file:";
var form = signal2(null);
var outline = signal2(null);
var problems = computed(() => eventState.value.problems);
var entries = signal2({});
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
  if (entry.read_only && entries.value[entry.key]?.read_only === false) return;
  learnMentions(entry.mentions);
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
  remember({ ...fileEntry(file), values: { text }, stamp });
}
function fileEntry(file) {
  return {
    ...{ key: fileKey(file), name: file, section: "", id: "", aside: "", cost: null },
    ...{ file, files: [file], documents: [], linked: {}, read_only: false },
    ...{ values: {}, trees: {}, mentions: {}, headings: [], unknown: [] },
    ...{ resolved: {}, cards: {}, typed_out: {}, recast: {}, casting: "" }
  };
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
function keyAt({ parts }) {
  if (parts[0] === "file") return fileKey(parts[1] ?? "");
  const key = parts.filter(Boolean).join("/") || "event";
  const { entries: listed3 = [], broken = [], is_missing } = outline.value ?? {};
  const open = entries.value[key];
  const isKept = open && (is_missing || open.files.some((file) => broken.includes(file)));
  return isKept || listed3.some((entry) => entry.key === key) ? key : void 0;
}

// src/screens/write/saving.ts
import { batch, computed as computed2, effect, signal as signal3 } from "./preact.js";
import {
  beforeLeaving,
  explained,
  notify,
  notifyError,
  post,
  Refusal
} from "./frame.js";

// src/screens/write/model.ts
var isTree = (value) => asRecord(value).type === "doc";
var isSame = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);
var asList = (value) => Array.isArray(value) ? value : value ? [value] : [];
var asPairs = (value) => Array.isArray(value) ? value : [];
var asRecord = (value) => typeof value === "string" || Array.isArray(value) ? {} : value;
function asText(value, depth = 0) {
  if (typeof value === "string") return value;
  if (isTree(value)) return value.content.map(wordsIn).join("\n\n");
  const parts = Array.isArray(value) ? value : Object.entries(value);
  const joint = !Array.isArray(value) ? ", " : depth ? ": " : "\n";
  return parts.map((part) => asText(part, depth + 1)).join(joint);
}
function wordsIn({ type, text, attrs, content = [] }) {
  if (type === "mention") return wordsOf(asText(attrs?.typed ?? ""));
  if (type === "line_break") return "\n";
  const joint = ["paragraph", "heading", "picture"].includes(type) ? "" : type === "row" ? "	" : "\n";
  return text ?? content.map(wordsIn).join(joint);
}
var counts = /* @__PURE__ */ new WeakMap();
function wordCount(value) {
  return (isTree(value) ? value.content : []).reduce((sum, block) => {
    const count = counts.get(block) ?? wordsIn(block).match(/\S*[\p{L}\p{N}]\S*/gu)?.length ?? 0;
    counts.set(block, count);
    return sum + count;
  }, 0);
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
var drafts = signal3(JSON.parse(sessionStorage.getItem(KEPT) ?? "{}"));
var unsaved = computed2(() => Object.values(drafts.value).filter((each) => !each.isSaved));
var stuck = computed2(() => unsaved.value.filter((each) => each.failure || each.clash));
var busy = signal3(0);
function whileBusy(task) {
  busy.value += 1;
  return inOrder(task).finally(() => {
    busy.value -= 1;
  });
}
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
var storedValue = (entry, field) => entry.trees[field] ?? entry.values[field] ?? "";
function typedValue(entry, field) {
  return draftOf(entry, field)?.value ?? storedValue(entry, field);
}
function change(key, field, value) {
  const entry = entries.value[key];
  const { section, name, file, stamp } = entry;
  const draft = draftOf(entry, field);
  const begun = draft && !draft.isSaved ? draft : { was: entry.values[field] ?? "", stamp };
  put({ ...begun, entry: { key, section, name, file }, field, value, isSaved: false });
  saveSoon(field === sectionNamed(section)?.name_field ? NAME_PAUSE_MS : PAUSE_MS);
}
function settle({ entry, field, clash: seen }, answer) {
  const id = idOf(entry.key, field);
  return inOrder(async () => {
    await save(id, true);
    const draft = drafts.value[id];
    if (!draft?.clash || draft.failure) return;
    const { theirs, stamp, mine, results = { mine, theirs } } = draft.clash;
    if (!isSame(theirs, seen?.theirs ?? "")) return notify("Theirs has changed again. Look first.");
    const saved = await send({ ...draft, value: results[answer] ?? mine, was: theirs, stamp });
    const now = drafts.value[id];
    batch(() => {
      remember(saved.entry);
      if (now?.value === draft.value) discard(draft);
      else if (now) put({ ...now, was: mine, clash: void 0 });
    });
  }).catch(notifyError);
}
function renewClash({ entry, field }) {
  return inOrder(async () => {
    const id = idOf(entry.key, field);
    const [clash, stored] = [drafts.value[id]?.clash, entries.value[entry.key]?.values[field]];
    if (clash && !isSame(clash.theirs, stored ?? "")) await save(id, true);
  });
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
async function save(id, despiteClash = false) {
  const draft = drafts.value[id];
  if (!draft || draft.isSaved || draft.clash && !despiteClash) return;
  const value = draft.unanswered ?? draft.value;
  const update = (changes) => {
    const now = drafts.value[id];
    const cleared = { failure: void 0, clash: void 0, unanswered: void 0 };
    if (now) put({ ...now, ...cleared, ...changes });
  };
  try {
    const { entry, unmerged } = await send({ ...draft, value });
    const isSaved = drafts.value[id]?.value === value;
    batch(() => {
      remember(entry);
      if (isSaved && unmerged !== void 0) discard(draft);
      else
        update({ was: unmerged ?? entry.values[draft.field] ?? "", stamp: entry.stamp, isSaved });
    });
  } catch (error) {
    const refusal = error instanceof Refusal ? error : void 0;
    if (refusal?.more.clash) {
      await loadEntry(draft.entry.key).catch(console.warn);
      return update({ clash: refusal.more.clash });
    }
    const isUnanswered = !refusal?.status;
    update({ failure: explained(error), unanswered: isUnanswered ? value : void 0 });
    if (isUnanswered) return;
  }
  if (value !== draft.value) await save(id);
}
async function send(draft) {
  const { entry: to, field, value, was } = draft;
  const { key, file } = to;
  if (isFileKey(key)) {
    const asked2 = { file, text: asText(value), stamp: draft.stamp ?? "" };
    const { stamp } = await post("write/text", asked2, {}, ASKING);
    return { entry: { ...fileEntry(file), values: { text: value }, stamp } };
  }
  const asked = { key, values: { [field]: value }, was: { [field]: was } };
  const { entry, note, unmerged } = await post("write/set", asked, {}, ASKING);
  if (note) notify(note);
  return { entry, unmerged: unmerged?.[field] };
}
effect(() => {
  const kept = stuck.value.map((draft) => [idOf(draft.entry.key, draft.field), draft]);
  sessionStorage.removeItem(KEPT);
  try {
    if (kept.length) sessionStorage.setItem(KEPT, JSON.stringify(Object.fromEntries(kept)));
  } catch (error) {
    console.warn(error);
  }
});
beforeLeaving.add(saveAll);
addEventListener(
  "beforeunload",
  (event) => (unsaved.value.length || busy.value) && event.preventDefault()
);
saveSoon(0);

// src/screens/write/actions.ts
var adding = signal4(null);
var actionCount = signal4(0);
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
var isAdding = false;
async function add(section, name, original) {
  if (isAdding) return;
  isAdding = true;
  const values = name ? { [section.name_field]: name } : {};
  const saved = await (original ? act("write/copy", { key: original.key, name }) : act("write/add", { section: section.name, values }));
  isAdding = false;
  if (!saved?.entry) return;
  adding.value = null;
  go(keyLink(saved.entry.key, { field: AFTER_NAME }));
}
async function remove(entry, with_cast = false) {
  const all = entriesOf(entry.section);
  const at = all.findIndex(({ key }) => key === entry.key);
  const saved = await act("write/delete", { key: entry.key, with_cast });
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

// src/screens/write/prose/use-editor.ts
import { notifyError as notifyError4 } from "./frame.js";
import { useLayoutEffect, useRef, useState } from "./preact.js";
import { baseKeymap } from "./prosemirror.js";
import { closeHistory, history, redo, undo } from "./prosemirror.js";
import { keymap } from "./prosemirror.js";
import { EditorState, Plugin } from "./prosemirror.js";
import { EditorView } from "./prosemirror.js";

// src/screens/write/prose/node-views.ts
import { effect as effect2 } from "./preact.js";
import { NodeSelection } from "./prosemirror.js";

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
function chooseFile(accept2, onChosen) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: accept2 });
  input.onchange = () => input.files?.[0] && onChosen(input.files[0]);
  input.click();
}

// src/screens/write/prose/node-views.ts
var mention = ({ attrs: { typed } }) => {
  const dom = document.createElement("span");
  const destroy = effect2(() => {
    const meaning = meaningOf(typed);
    const isWrong = meaning && !meaning.is_sound;
    const fault = meaning?.id ? "This cannot be printed" : "Nothing has this name";
    dom.className = isWrong ? "mention unknown" : "mention";
    dom.title = isWrong ? fault : `A mention, which follows any change: ${typed}`;
    if (dom.textContent !== wordsOf(typed)) dom.textContent = wordsOf(typed);
  });
  return { dom, destroy };
};
function nodeViews(key) {
  const picture3 = ({ attrs: { path } }, view, position) => {
    const dom = document.createElement("figure");
    const image = dom.appendChild(document.createElement("img"));
    Object.assign(image, { src: pictureAddress(key, path), alt: path, className: "pictured" });
    image.contentEditable = "false";
    image.onmousedown = (event) => {
      event.preventDefault();
      view.focus();
      const { doc, tr } = view.state;
      view.dispatch(tr.setSelection(NodeSelection.create(doc, position() ?? 0)));
    };
    const contentDOM = dom.appendChild(document.createElement("figcaption"));
    return {
      dom,
      contentDOM,
      stopEvent: (event) => event.type === "mousedown" && event.target === image
    };
  };
  return { mention, picture: picture3 };
}

// src/screens/write/prose/outside-change.ts
import { Fragment as Fragment2 } from "./prosemirror.js";

// src/screens/write/prose/documents.ts
import { Fragment } from "./prosemirror.js";

// src/screens/write/prose/schema.ts
import { Schema } from "./prosemirror.js";
var ALIGNMENTS = ["left", "centre", "right"];
var inline = {
  text: { group: "inline" },
  mention: {
    group: "inline",
    inline: true,
    atom: true,
    selectable: false,
    attrs: { typed: { validate: "string" } },
    leafText: (node) => wordsOf(node.attrs.typed),
    parseDOM: [{ tag: "span[data-typed]", getAttrs: ({ dataset }) => ({ typed: dataset.typed }) }],
    toDOM: ({ attrs: { typed } }) => ["span", { "data-typed": typed }, wordsOf(typed)]
  },
  line_break: {
    group: "inline",
    inline: true,
    selectable: false,
    leafText: () => "\n",
    parseDOM: [{ tag: "br" }],
    toDOM: () => ["br"]
  }
};
var tagged = (tag) => ({ parseDOM: [{ tag }], toDOM: () => [tag, 0] });
var blocks = {
  paragraph: { group: "block", content: "inline*", ...tagged("p") },
  heading: {
    group: "block",
    content: "inline*",
    defining: true,
    attrs: { level: { default: 1 } },
    parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({ tag: `h${level}`, attrs: { level } })),
    toDOM: ({ attrs }) => [`h${attrs.level}`, 0]
  },
  quote: { group: "block", content: "block+", defining: true, ...tagged("blockquote") },
  list: {
    group: "block",
    content: "item+",
    // `sign` comes after each number. A list that has none has bullets.
    attrs: { sign: { default: "" }, start: { default: 1 } },
    parseDOM: [
      { tag: "ul" },
      {
        tag: "ol",
        getAttrs: (list3) => ({
          sign: list3.dataset.sign === ")" ? ")" : ".",
          start: Number(list3.getAttribute("start") ?? 1)
        })
      }
    ],
    toDOM: ({ attrs: { sign, start } }) => sign ? ["ol", { start, "data-sign": sign }, 0] : ["ul", 0]
  },
  item: {
    content: "block+",
    defining: true,
    // Only an item that does not follow on from the one above has a number of its own.
    attrs: { number: { default: null } },
    parseDOM: [
      { tag: "li[value]", getAttrs: (item3) => ({ number: Number(item3.getAttribute("value")) }) },
      { tag: "li" }
    ],
    toDOM: ({ attrs }) => ["li", { value: attrs.number }, 0]
  },
  table: {
    group: "block",
    content: "row+",
    tableRole: "table",
    isolating: true,
    parseDOM: [{ tag: "table" }],
    toDOM: () => ["table", ["tbody", 0]]
  },
  row: { content: "cell*", tableRole: "row", ...tagged("tr") },
  cell: {
    content: "paragraph+",
    tableRole: "cell",
    isolating: true,
    // No cell spans others, but prosemirror-tables looks for these attributes.
    attrs: {
      align: { default: "left" },
      colspan: { default: 1 },
      rowspan: { default: 1 },
      colwidth: { default: null }
    },
    parseDOM: [
      { tag: "td", getAttrs: (td) => ({ align: ALIGNMENTS.find((a) => a === td.dataset.align) }) }
    ],
    toDOM: ({ attrs }) => ["td", { "data-align": attrs.align }, 0]
  },
  picture: {
    group: "block",
    content: "(text | mention)*",
    // its caption
    marks: "",
    isolating: true,
    attrs: { path: { validate: "string" } },
    parseDOM: [{ tag: "figure[data-path]", getAttrs: ({ dataset }) => ({ path: dataset.path }) }],
    toDOM: ({ attrs }) => ["figure", { "data-path": attrs.path }, 0]
  },
  divider: { group: "block", parseDOM: [{ tag: "hr" }], toDOM: () => ["hr"] }
};
var marks = { bold: tagged("strong"), italic: tagged("em") };
var schema = new Schema({
  nodes: { doc: { content: "block+" }, ...blocks, ...inline },
  marks
});
var lineSchema = new Schema({ nodes: { doc: { content: "inline*" }, ...inline } });

// src/screens/write/prose/documents.ts
var IN_A_LINE = /\\(\[\[)|\[\[([^[\]]{1,200})\]\]|([\n\u2028])/;
var converted = /* @__PURE__ */ new WeakMap();
function proseDocument(value) {
  if (value === "") return schema.node("doc", null, schema.node("paragraph"));
  const doc = schema.nodeFromJSON(value);
  doc.check();
  return doc;
}
var sourceOf = (value) => isTree(value) ? value.source : "";
function proseValue(doc, source) {
  if (doc.childCount === 1 && isBlank(doc.child(0))) return "";
  const content = doc.children.map((block) => {
    if (!converted.has(block)) converted.set(block, block.toJSON());
    return converted.get(block);
  });
  return { type: "doc", content, source };
}
var isBlank = (block) => block.type.name === "paragraph" && !block.childCount;
function inlineNodes(text, within) {
  const nodes = text.split(IN_A_LINE).flatMap((part, n) => {
    if (!part) return [];
    if (n % 4 === 2) return within.node("mention", { typed: part });
    return n % 4 === 3 ? within.node("line_break") : within.text(part);
  });
  return Fragment.fromArray(nodes);
}
var lineDocument = (text) => lineSchema.node("doc", null, inlineNodes(text, lineSchema));
function lineValue(content, joint = "\n") {
  const parts = content.content.map((node) => {
    if (node.text) return node.text.replaceAll("[[", "\\[[");
    if (node.type.name === "mention") return `[[${node.attrs.typed}]]`;
    return node.isInline ? joint : lineValue(node.content, joint);
  });
  return content.firstChild?.isBlock ? parts.filter(Boolean).join(joint) : parts.join("");
}
function rowsOf(blocks2) {
  return blocks2.content.flatMap(
    (block) => block.type.name === "list" ? block.children.map((item3) => item3.children) : [[block]]
  ).filter((row2) => !row2.every(isBlank)).map((row2) => schema.nodes.doc.create(null, row2));
}

// src/screens/write/prose/outside-change.ts
var FROM_OUTSIDE = "from outside";
function outsideChange(state, next) {
  const tr = state.tr.setMeta(FROM_OUTSIDE, true).setMeta("addToHistory", false);
  const replace = (at2, old, fresh) => {
    const start = old.findDiffStart(fresh);
    const end = old.findDiffEnd(fresh);
    if (start === null || !end) return;
    const overlap = Math.max(0, start - Math.min(end.a, end.b));
    const slice = next.copy(fresh).slice(start, end.b + overlap);
    tr.replace(at2 + start, at2 + end.a + overlap, slice);
  };
  if (next.inlineContent) {
    replace(0, state.doc.content, next.content);
    return tr;
  }
  const [olds, news] = [state.doc.children, next.children];
  const keys = news.map(asSaved);
  let [at, taken] = [0, 0];
  let gone3 = [];
  const replaceUpTo = (end) => {
    const fresh = news.slice(taken, end);
    const last = gone3.at(-1);
    const isStarted = last && isBlank(last) && last === state.selection.$head.parent;
    if (isStarted && !fresh.some(isBlank)) fresh.push(last);
    replace(at, Fragment2.from(gone3), Fragment2.from(fresh));
    at += Fragment2.from(fresh).size;
  };
  for (const block of olds) {
    const match = isBlank(block) ? -1 : keys.indexOf(asSaved(block), taken);
    if (match < 0) gone3.push(block);
    else {
      replaceUpTo(match);
      [at, taken, gone3] = [at + block.nodeSize, match + 1, []];
    }
  }
  replaceUpTo(news.length);
  const [shown, wanted] = [tr.doc.children, news].map(
    (blocks2) => blocks2.flatMap((block) => isBlank(block) ? [] : asSaved(block)).join()
  );
  return shown === wanted ? tr : tr.replaceWith(0, tr.doc.content.size, next.content);
}
var asSaved = (block) => JSON.stringify(block.toJSON()).replace(/ +("\}(?:\]\})+)$/, "$1");

// src/screens/write/prose/use-editor.ts
var editors = /* @__PURE__ */ new WeakMap();
var editorAt = (element) => editors.get(element);
var withinLimit = new Plugin({
  filterTransaction(tr, { doc }) {
    const most = form.value?.most_letters ?? Infinity;
    if (tr.doc.content.size <= Math.max(most, doc.content.size)) return true;
    if (tr.getMeta(FROM_OUTSIDE)) return true;
    notifyError4(`That is over the limit of ${most.toLocaleString("en")} letters for one box.`);
    return false;
  }
});
function useEditor(props, setup) {
  const { value, label, entry } = props;
  const holder = useRef(null);
  const [view, setView] = useState();
  const [, setState] = useState();
  const [latest] = useState({ props, shown: value });
  latest.props = props;
  useLayoutEffect(() => {
    const mount = holder.current;
    const plugins = [
      ...setup.plugins(),
      withinLimit,
      history(),
      keymap({ ...baseKeymap, "Mod-z": undo, "Mod-y": redo, "Shift-Mod-z": redo })
    ];
    const editor = new EditorView(
      { mount },
      {
        state: EditorState.create({ doc: setup.documentOf(value), plugins }),
        nodeViews: nodeViews(entry.key),
        editable: () => !latest.props.entry.read_only,
        attributes: ({ doc }) => ({
          role: "textbox",
          tabindex: "0",
          "aria-label": latest.props.label,
          "aria-multiline": String(!doc.inlineContent),
          "aria-readonly": String(latest.props.entry.read_only)
        }),
        // The toolbar and the field's problems stay in sight, and must not hide the cursor.
        scrollThreshold: clearOfBars(mount),
        scrollMargin: clearOfBars(mount),
        dispatchTransaction(tr) {
          const isOwn = !tr.getMeta(FROM_OUTSIDE);
          if (tr.docChanged && isOwn && !editor.editable) return;
          const isOverSelection = !editor.state.selection.empty && !editor.composing;
          if (tr.docChanged && isOwn && isOverSelection) closeHistory(tr);
          const [old, state] = [editor.state, editor.state.apply(tr)];
          editor.updateState(state);
          setState(state);
          if (state.doc === old.doc || !isOwn) return;
          latest.shown = setup.valueOf(state.doc);
          latest.props.onChange(latest.shown);
        }
      }
    );
    editors.set(mount, editor);
    setView(editor);
    return () => editor.destroy();
  }, []);
  useLayoutEffect(() => {
    const editor = editorAt(holder.current);
    if (!editor || isSame(value, latest.shown)) return;
    latest.shown = value;
    editor.dispatch(outsideChange(editor.state, setup.documentOf(value)));
  }, [value]);
  useLayoutEffect(() => view?.setProps({}), [label, entry.read_only]);
  return { holder, view };
}
function clearOfBars(box) {
  return {
    top: 48,
    left: 0,
    right: 0,
    get bottom() {
      return 12 + (box.closest(".run")?.querySelector(".problems")?.clientHeight ?? 0);
    }
  };
}

// src/screens/write/cursor-words.ts
var WORDS = 8;
function wordsAtCursor(within) {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement) || !within?.contains(control)) return "";
  if (control instanceof HTMLInputElement) {
    return control.type === "text" && new RegExp("\\p{L}", "u").test(control.value) ? control.value.slice(-200) : "";
  }
  const cursor = editorAt(control)?.state.selection.$head;
  if (!cursor?.parent.inlineContent) return "";
  const before = cursor.parent.textBetween(0, cursor.parentOffset).split(/\s+/).length;
  const words = cursor.parent.textContent.split(/\s+/);
  return words.slice(Math.max(0, before - WORDS), Math.max(before, WORDS)).join(" ").slice(-200);
}

// src/screens/write/entry-actions.tsx
import {
  counted,
  Dialog,
  eventState as eventState2,
  explained as explained2,
  get as get2,
  go as go2,
  keyLink as keyLink2,
  Message
} from "./frame.js";
import { Fragment as Fragment3 } from "./preact.js";
import { useEffect, useState as useState2 } from "./preact.js";
import { Fragment as Fragment4, jsx, jsxs } from "./preact.js";
function useMentions(key) {
  const [found, setFound] = useState2();
  useEffect(() => {
    get2("write/mentions", { key }).then(setFound, (error) => setFound(explained2(error)));
  }, [key, actionCount.value]);
  return found;
}
function MentionedBy({ entry }) {
  const found = useMentions(entry.key);
  if (!Array.isArray(found) || !found.length) return null;
  const each = [...new Map(found.map((mention2) => [mention2.key, mention2])).values()];
  return /* @__PURE__ */ jsxs("p", { class: "mentioned small", children: [
    "Mentioned by",
    " ",
    each.map((mention2, n) => /* @__PURE__ */ jsxs(Fragment3, { children: [
      n > 0 && ", ",
      /* @__PURE__ */ jsx("a", { href: keyLink2(mention2.key, { field: mention2.field }), children: titleOf(mention2) })
    ] }, mention2.key))
  ] });
}
async function goToAbsent({ id, casting }) {
  const { run } = eventState2.value;
  const values = run ? { character: id, run } : { character: id };
  const key = casting || (await act("write/add", { section: "cast", values }))?.entry?.key;
  if (key) go2(keyLink2(key, { field: "absent" }));
}
function EntryActions({ entry, section }) {
  const [isDeleting, setDeleting] = useState2(false);
  const all = entriesOf(section.name);
  const at = all.findIndex(({ key }) => key === entry.key);
  const absence = PEOPLE.includes(section.name) && /* @__PURE__ */ jsx("button", { type: "button", class: "quiet", onClick: ({ detail }) => detail < 2 && goToAbsent(entry), children: "Absent…" });
  if (entry.read_only) return absence ? /* @__PURE__ */ jsx("div", { class: "entry-actions", children: absence }) : null;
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
    !entry.documents.includes(entry.file) && mover(-1, "Move up the list", "↑"),
    !entry.documents.includes(entry.file) && mover(1, "Move down the list", "↓"),
    absence,
    /* @__PURE__ */ jsx(
      "button",
      {
        type: "button",
        class: "quiet",
        onClick: ({ detail }) => detail < 2 && startAdding(section, entry),
        children: "Copy"
      }
    ),
    !entry.documents.length && /* @__PURE__ */ jsx("button", { type: "button", class: "quiet", onClick: () => setDeleting(true), children: "Delete" }),
    isDeleting && /* @__PURE__ */ jsx(Deleting, { entry, onClose: () => setDeleting(false) })
  ] });
}
function Deleting({ entry, onClose }) {
  const mentions = useMentions(entry.key);
  const [withCast, setWithCast] = useState2(true);
  const isCast = ({ section }) => entry.section === "runs" && section === "cast";
  const cast = Array.isArray(mentions) ? mentions.filter(isCast) : [];
  const found = Array.isArray(mentions) && withCast ? mentions.filter((each) => !isCast(each)) : mentions;
  return /* @__PURE__ */ jsxs(Dialog, { title: `Delete ${titleOf(entry)}?`, onClose, children: [
    !Array.isArray(found) ? /* @__PURE__ */ jsx("p", { children: found ?? "Looking for what mentions it…" }) : found.length ? /* @__PURE__ */ jsxs(Fragment4, { children: [
      /* @__PURE__ */ jsx("p", { children: entry.section === "orders" && outline.value?.major.includes(entry.id) ? "These belong to it or mention it. The Order stays, without what you wrote for it." : "These mention it. Each will show a problem until you change it." }),
      /* @__PURE__ */ jsx("ul", { children: found.map((mention2) => /* @__PURE__ */ jsxs("li", { children: [
        /* @__PURE__ */ jsx("a", { href: keyLink2(mention2.key, { field: mention2.field }), children: titleOf(mention2) }),
        ":",
        " ",
        labelOf(mention2.section, mention2.field)
      ] }, mention2.key + mention2.field)) })
    ] }) : /* @__PURE__ */ jsxs("p", { children: [
      "Nothing ",
      cast.length > 0 && "else ",
      "mentions it."
    ] }),
    cast.length > 0 && /* @__PURE__ */ jsxs("label", { class: "flag", children: [
      /* @__PURE__ */ jsx("input", { type: "checkbox", checked: withCast, onChange: () => setWithCast(!withCast) }),
      /* @__PURE__ */ jsxs("span", { children: [
        "Delete its cast too: ",
        counted(cast.length, "part")
      ] })
    ] }),
    ["characters", "heroes"].includes(entry.section) && /* @__PURE__ */ jsx("p", { children: "To leave them out of one run, keep them and choose Absent…" }),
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
            remove(entry, withCast && cast.length > 0);
          },
          children: "Delete"
        }
      )
    ] })
  ] });
}
function Adding({ section, original }) {
  const [name, setName] = useState2("");
  const [isBusy, setBusy] = useState2(false);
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
import {
  address,
  counted as counted3,
  fileLink
} from "./frame.js";
import { Fragment as Fragment10 } from "./preact.js";
import { useEffect as useEffect5, useRef as useRef6 } from "./preact.js";

// src/screens/write/controls/control.tsx
import {
  Message as Message2,
  matchScore as matchScore4,
  SUITS as SUITS2,
  SuitSign as SuitSign2
} from "./frame.js";
import { useState as useState7 } from "./preact.js";

// src/screens/write/prose/prose.tsx
import { useErrorBoundary, useMemo, useState as useState3 } from "./preact.js";

// src/screens/write/prose/paste.ts
import { explained as explained3, notify as notify3, notifyError as notifyError5, post as post4 } from "./frame.js";
import { DOMSerializer, Fragment as Fragment6, Slice as Slice2 } from "./prosemirror.js";
import {
  Plugin as Plugin2,
  PluginKey,
  Selection as Selection2,
  TextSelection
} from "./prosemirror.js";

// src/screens/write/prose/commands.ts
import { chainCommands, setBlockType, wrapIn } from "./prosemirror.js";
import { Fragment as Fragment5, Slice } from "./prosemirror.js";
import { liftListItem, sinkListItem, splitListItem, wrapInList } from "./prosemirror.js";
import { NodeSelection as NodeSelection2, Selection } from "./prosemirror.js";
import { liftTarget } from "./prosemirror.js";
var { paragraph, heading, quote, list, item, picture, cell, line_break } = schema.nodes;
function around({ selection: { $from } }, type) {
  for (let depth = $from.depth; depth > 0; depth--) {
    if ($from.node(depth).type === type)
      return { node: $from.node(depth), at: $from.before(depth) };
  }
}
var toggleHeading = (state, dispatch) => {
  const [old, wanted] = around(state, heading) ? [heading, paragraph] : [paragraph, heading];
  const { tr, selection } = state;
  state.doc.nodesBetween(selection.from, selection.to, (node, at, parent) => {
    if (node.type === old && parent?.type !== cell) tr.setNodeMarkup(at, wanted);
  });
  dispatch?.(tr);
  return tr.docChanged;
};
function isInList(state, isNumbered) {
  const found = around(state, list);
  return Boolean(found) && Boolean(found?.node.attrs.sign) === isNumbered;
}
function toggleList(isNumbered) {
  const attrs = { sign: isNumbered ? "." : "" };
  return (state, dispatch) => {
    const found = around(state, list);
    if (!found || state.selection.to > found.at + found.node.nodeSize) {
      return wrapInList(list, attrs)(state, dispatch);
    }
    if (isInList(state, isNumbered)) return liftListItem(item)(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(found.at, null, attrs));
    return true;
  };
}
var unquote = (state, dispatch) => {
  const { $from, $to } = state.selection;
  const range = $from.blockRange($to, (node) => node.type === quote);
  const target = range && liftTarget(range);
  if (!range || typeof target !== "number") return false;
  dispatch?.(state.tr.lift(range, target));
  return true;
};
var toggleQuote = chainCommands(unquote, wrapIn(quote));
function insertBlock(block) {
  return (state, dispatch) => {
    const { tr } = state;
    tr.replaceSelection(new Slice(Fragment5.from([block, paragraph.create()]), 0, 1));
    tr.doc.descendants((node, at) => {
      const isToFillIn = node === block && node.type.name === "table";
      if (isToFillIn) tr.setSelection(Selection.near(tr.doc.resolve(at)));
    });
    dispatch?.(tr.scrollIntoView());
    return true;
  };
}
var leaveCaption = (state, dispatch) => {
  const found = around(state, picture);
  if (!found) return false;
  const [{ tr }, end] = [state, found.at + found.node.nodeSize];
  const next = state.doc.nodeAt(end);
  if (!next || !isBlank(next)) tr.insert(end, paragraph.create());
  dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(end))).scrollIntoView());
  return true;
};
var breakLine = chainCommands(leaveCaption, (state, dispatch) => {
  dispatch?.(state.tr.replaceSelectionWith(line_break.create()).scrollIntoView());
  return true;
});
var enterInBlock = chainCommands(
  leaveCaption,
  (state, dispatch) => Boolean(around(state, cell)) && breakLine(state, dispatch),
  splitListItem(item, { number: null })
);
function atStartOf(type, command) {
  return (state, dispatch) => {
    const { $from } = state.selection;
    const isOwn = $from.parent.type === type;
    const isFirst = $from.depth > 1 && $from.node(-1).type === type && $from.index(-1) === 0;
    return $from.parentOffset === 0 && (isOwn || isFirst) && command(state, dispatch);
  };
}
var indent = atStartOf(item, sinkListItem(item));
var outdent = atStartOf(item, liftListItem(item));
var selectPicture = (state, dispatch) => {
  dispatch?.(
    state.tr.setSelection(NodeSelection2.create(state.doc, state.selection.$from.before()))
  );
  return true;
};
var formatAtStart = chainCommands(
  atStartOf(picture, selectPicture),
  atStartOf(heading, (state, dispatch) => {
    const above = state.doc.resolve(state.selection.$from.before()).nodeBefore;
    return !(above && isBlank(above)) && setBlockType(paragraph)(state, dispatch);
  }),
  outdent,
  atStartOf(quote, unquote)
);
var removeFormat = (state, dispatch) => state.selection.empty && formatAtStart(state, dispatch);

// src/screens/write/prose/paste.ts
var GOOGLE = "application/x-vnd.google-docs-document-slice-clip+wrapped";
var COPIED_HERE = /^(?:<[^<>]*>|\s)*?<[^<>]* data-printgen="([^"]*)"/;
var { paragraph: paragraph2, picture: picture2, cell: cell2, item: item2 } = schema.nodes;
var WAITING = new PluginKey("waiting pastes");
function insertLater(view, read, onRows) {
  const ticket = /* @__PURE__ */ Symbol();
  view.dispatch(view.state.tr.setMeta(WAITING, ticket));
  return whileBusy(async () => {
    const slice = await read().catch((error) => {
      notifyError5(`Nothing was pasted. ${explained3(error)}`);
    });
    if (view.isDestroyed) {
      if (slice) notifyError5("Nothing was pasted, since its box was closed too soon.");
      return;
    }
    const { state } = view;
    const place = WAITING.getState(state)?.get(ticket)?.resolve(state.doc);
    WAITING.getState(state)?.delete(ticket);
    if (slice && place) insertAt(view, place, slice, onRows);
  });
}
function insertAt(view, place, slice, onRows) {
  const { state } = view;
  const rows = slice.content.firstChild?.isBlock ? rowsOf(slice.content) : [];
  const isAll = place.content().content.size >= state.doc.content.size || isEmpty(state.doc);
  if (onRows && rows.length > 1) {
    onRows(rows, isAll);
    return;
  }
  const tr = pasted(state.apply(state.tr.setSelection(place)), slice);
  const own = state.tr;
  for (const step2 of tr.steps) own.step(step2);
  if (state.selection.eq(place)) own.setSelection(tr.selection.getBookmark().resolve(own.doc));
  view.dispatch(own.scrollIntoView());
}
var isEmpty = (doc) => doc.children.every(isBlank);
function pasted(state, slice) {
  const { parent } = state.selection.$from;
  const { content } = slice;
  const isOneLine = state.schema !== schema || parent.type === picture2;
  const isPlain = content.content.every((node) => node.isInline || node.type === paragraph2);
  if (isOneLine || around(state, cell2) && !isPlain) {
    const words = inlineNodes(lineValue(content, isOneLine ? " " : "\n"), state.schema);
    return state.tr.replaceSelection(new Slice2(words, 0, 0));
  }
  const only = content.childCount === 1 ? content.child(0).type.name : "";
  const joins = only === "heading" && parent.childCount || only === "list" && around(state, item2);
  return state.tr.replaceSelection(joins ? Slice2.maxOpen(content) : slice);
}
function sliceOf(blocks2) {
  const isOpen = (block) => Number(block?.type === paragraph2);
  return new Slice2(blocks2, isOpen(blocks2.firstChild), isOpen(blocks2.lastChild));
}
async function readPictures(key, files) {
  const paths = await Promise.all(files.map((file) => upload(key, file)));
  const pictures = paths.flatMap((path) => path ? picture2.create({ path }) : []);
  return pictures[0] && sliceOf(Fragment6.from([...pictures, paragraph2.create()]));
}
function insertPictures(view, key, files) {
  if (view.state.schema !== schema || around(view.state, cell2) || around(view.state, picture2)) {
    notifyError5("A picture cannot go here. Put it among a story's paragraphs.");
  } else insertLater(view, () => readPictures(key, files));
}
function takeFromElsewhere(view, key, data, onRows) {
  const [html = "", text = "", google = ""] = ["text/html", "text/plain", GOOGLE].map(
    (type) => data.getData(type)
  );
  const files = [...data.files];
  const { state } = view;
  if (files[0] && !(html && text.trim())) insertPictures(view, key, files);
  else if (!html && !/[\r\n]/.test(text.trim())) {
    const marks2 = state.storedMarks ?? state.selection.$from.marks();
    const words = inlineNodes(text.replace(/[\r\n]/g, ""), state.schema).content;
    const slice = new Slice2(Fragment6.from(words.map((node) => node.mark(marks2))), 0, 0);
    if (text) view.dispatch(state.tr.replaceSelection(slice).scrollIntoView());
  } else {
    const read = async () => {
      const { tree, mentions, notes } = await post4("write/paste", { key, html, text, google });
      learnMentions(mentions);
      if (notes.length) (tree ? notify3 : notifyError5)(notes.join(" "));
      return tree ? withSpaces(sliceOf(proseDocument(tree).content), text) : void 0;
    };
    insertLater(view, read, onRows);
  }
  return true;
}
function withSpaces(slice, text) {
  const only = slice.content.firstChild;
  if (slice.content.childCount > 1 || only?.type !== paragraph2) return slice;
  const space = (isThere) => Fragment6.from(isThere ? schema.text(" ") : null);
  const words = space(text.startsWith(" ")).append(only.content).append(space(text.endsWith(" ")));
  return sliceOf(Fragment6.from(only.copy(words)));
}
async function withOwnPaths(content, key, source) {
  const nodes = content.content.map(async (node) => {
    if (node.isInline) return node;
    if (node.type !== picture2) return node.copy(await withOwnPaths(node.content, key, source));
    const { path } = await post4("write/copy-picture", { key, source, path: node.attrs.path });
    return picture2.create({ path }, node.content);
  });
  return Fragment6.from(await Promise.all(nodes));
}
function serializerFor(key) {
  const { nodes, marks: marks2 } = DOMSerializer.fromSchema(schema);
  const [usual, marking] = [DOMSerializer.fromSchema(schema), new DOMSerializer(nodes, marks2)];
  marking.serializeFragment = (content, options) => {
    const copy = usual.serializeFragment(content, options);
    if (content.firstChild?.isInline) {
      const span = (options?.document ?? document).createElement("span");
      span.append(...copy.childNodes);
      copy.append(span);
    }
    copy.firstElementChild?.setAttribute("data-printgen", key);
    return copy;
  };
  return marking;
}
function pasting(key, rowsTaker) {
  const sourceOf2 = (data) => COPIED_HERE.exec(data?.getData("text/html").slice(0, 2e3) ?? "")?.[1];
  const take = (view, event, data) => {
    event.preventDefault();
    return takeFromElsewhere(view, key, data, rowsTaker());
  };
  const takeOwn = (view, data, slice) => {
    const source = sourceOf2(data) ?? key;
    if (source === key || !slice.content.toString().includes("picture")) {
      insertAt(view, view.state.selection, slice, rowsTaker());
    } else {
      const moved2 = withOwnPaths(slice.content, key, source);
      insertLater(view, async () => new Slice2(await moved2, slice.openStart, slice.openEnd));
    }
    return true;
  };
  return new Plugin2({
    key: WAITING,
    state: {
      init: () => /* @__PURE__ */ new Map(),
      apply(tr, places, old) {
        const moved2 = new Map([...places].map(([id, place]) => [id, after(tr, place)]));
        const ticket = tr.getMeta(WAITING);
        return ticket ? moved2.set(ticket, old.selection.getBookmark()) : moved2;
      }
    },
    props: {
      clipboardSerializer: serializerFor(key),
      handlePaste: (view, event, slice) => takeOwn(view, event.clipboardData, slice),
      handleDOMEvents: {
        paste(view, event) {
          const data = event.clipboardData;
          return view.editable && data && !sourceOf2(data) ? take(view, event, data) : false;
        },
        drop(view, event) {
          const data = event.dataTransfer;
          if (!view.editable || !data || view.dragging || sourceOf2(data)) return false;
          const { doc, tr } = view.state;
          const at = view.posAtCoords({ left: event.clientX, top: event.clientY });
          if (at) view.dispatch(tr.setSelection(Selection2.near(doc.resolve(at.pos))));
          view.focus();
          return take(view, event, data);
        }
      }
    }
  });
}
function after(tr, place) {
  if (!tr.docChanged) return place;
  const { from, to } = place.resolve(tr.before);
  const [start, end] = [from, to].map((at) => tr.mapping.mapResult(at, -1));
  const $start = tr.doc.resolve(start?.pos ?? 0);
  const $end = end?.deletedBefore || start?.deletedAfter ? $start : tr.doc.resolve(end?.pos ?? 0);
  return TextSelection.between($start, $end).getBookmark();
}

// src/screens/write/prose/plugins.ts
import { chainCommands as chainCommands2, toggleMark } from "./prosemirror.js";
import { dropCursor } from "./prosemirror.js";
import { gapCursor } from "./prosemirror.js";
import { undoInputRule } from "./prosemirror.js";
import { keymap as keymap2 } from "./prosemirror.js";
import { goToNextCell as goToNextCell2, tableEditing } from "./prosemirror.js";

// src/screens/write/prose/mentions.ts
import { computed as computed3 } from "./preact.js";
import { capitalised, matchScore, searchWords } from "./frame.js";
var MOST_OFFERED = 30;
var ASKED = /(?<![\p{sc=Latin}\p{N}])@([\p{L}\p{N}][\p{L}\p{N}'’ -]{0,40})?$/u;
var SENTENCE_START = /(^|[.!?]["”’]*\s)[\s"“]*$/;
var mentionable = computed3(
  () => (form.value?.mentionable ?? []).flatMap(
    (section) => (outline.value?.targets[section] ?? []).filter((target) => !target.is_shadowed).map((target) => ({ ...target, noun: sectionNamed(section)?.noun ?? "" }))
  )
);
var plain = (name = "") => searchWords(name).join(" ");
function offer(id, form2, words, detail) {
  return { words, detail, mention: { typed: form2 ? `${id}.${form2}` : id, id } };
}
function pronounsOf({ id, name, short_name, pronouns = [] }, isFirstWord) {
  return (outline.value?.offers[pronouns.join("/")] ?? []).map(({ form: form2, words, example }) => {
    const cased = isFirstWord && !form2.includes("/") ? capitalised : String;
    return offer(id, cased(form2), cased(words), `${short_name || name}: ${example}`);
  });
}
function mentionedBefore({ doc }, end) {
  const ids = [];
  doc.nodesBetween(0, end, (node) => {
    if (node.type.name === "mention") ids.push(meaningOf(node.attrs.typed)?.id);
  });
  return [...new Set(ids.reverse())].flatMap(
    (id) => mentionable.value.find((target) => target.id === id) ?? []
  );
}
function mentionOffers(state) {
  const { parent, parentOffset, pos } = state.selection.$head;
  const before = parent.textBetween(Math.max(0, parentOffset - 60), parentOffset, "", "￼");
  const asked = ASKED.exec(before);
  if (!asked) return;
  const [from, query] = [pos - asked[0].length, asked[1] ?? ""];
  const isFirstWord = SENTENCE_START.test(before.slice(0, asked.index));
  const found = mentionable.value.map((target) => ({ target, score: matchScore(query, target.name, target.short_name) })).filter(({ score }) => score).sort((one, other) => other.score - one.score).map(({ target }) => target).slice(0, MOST_OFFERED);
  const names = found.map(
    ({ id, name, noun, aside }) => offer(id, "", name, aside ? `${noun}, ${aside}` : noun)
  );
  const short = found.filter(({ name, short_name }) => query && short_name && short_name !== name).slice(0, 1).map(({ id, short_name = "" }) => offer(id, "short_name", short_name, "short name"));
  const [, who = "", word = ""] = /^(?:(.*) )?(.*)$/.exec(query) ?? [];
  const people = who ? mentionable.value.filter(({ name }) => matchScore(who, name)) : mentionedBefore(state, from);
  const words = people.slice(0, MOST_OFFERED).flatMap((target) => pronounsOf(target, isFirstWord)).filter((each) => word && plain(each.words).startsWith(plain(word)));
  const isExact = (each) => plain(each.words) === plain(word);
  const offers = [
    ...words.filter(isExact),
    ...names.slice(0, 4),
    ...short,
    ...words.filter((each) => !isExact(each)),
    ...query && found[0] ? pronounsOf(found[0], isFirstWord) : [],
    ...names.slice(4)
  ];
  return { from, offers };
}

// src/screens/write/prose/suggestions.tsx
import { useLayoutEffect as useLayoutEffect2, useRef as useRef2 } from "./preact.js";
import { Plugin as Plugin3, PluginKey as PluginKey2 } from "./prosemirror.js";
import { jsx as jsx2, jsxs as jsxs2 } from "./preact.js";
var KEY = new PluginKey2("suggestions");
var shownOffers = (state) => KEY.getState(state) ?? null;
function accept({ words, mention: mention2 }, from) {
  return (state, dispatch) => {
    const { tr, selection } = state;
    if (mention2) {
      const { typed, id } = mention2;
      learnMentions({ [typed]: { words, id, is_sound: true } });
      const marks2 = state.doc.nodeAt(from)?.marks;
      tr.replaceWith(from, selection.head, state.schema.node("mention", { typed }, [], marks2));
    } else tr.insertText(words, from, selection.head);
    dispatch?.(tr.setMeta(KEY, null));
    return true;
  };
}
function suggestions(find) {
  const show = (view, shown) => view.dispatch(view.state.tr.setMeta(KEY, shown));
  const offered = (state) => {
    const found = state.selection.empty ? find(state) : void 0;
    if (!found?.offers[0]) return null;
    return { ...found, active: found.offers[0].mention ? 0 : -1 };
  };
  return new Plugin3({
    key: KEY,
    state: {
      init: () => null,
      apply(tr, shown, old, state) {
        if (tr.getMeta(KEY) !== void 0) return tr.getMeta(KEY);
        if (tr.docChanged) return tr.getMeta(FROM_OUTSIDE) && !shown ? null : offered(state);
        return state.selection.eq(old.selection) ? shown : null;
      }
    },
    props: {
      handleDOMEvents: {
        blur: (view) => void (shownOffers(view.state) && show(view, null)),
        click(view) {
          if (!view.state.doc.childCount && view.editable) show(view, offered(view.state));
        }
      },
      handleKeyDown(view, { key, shiftKey, altKey }) {
        const shown = shownOffers(view.state);
        if (!shown || shiftKey || altKey) return false;
        const { offers, active, from } = shown;
        const step2 = { ArrowDown: active + 1, ArrowUp: Math.max(active, 0) - 1 }[key];
        const chosen = ["Enter", "Tab"].includes(key) && offers[active];
        if (chosen) return accept(chosen, from)(view.state, view.dispatch);
        if (key === "Escape") show(view, null);
        else if (step2 === void 0) return false;
        else show(view, { ...shown, active: (step2 + offers.length) % offers.length });
        return true;
      },
      attributes(state) {
        const active = shownOffers(state)?.active ?? -1;
        return active < 0 ? {} : { "aria-activedescendant": `offer-${active}` };
      }
    }
  });
}
function Suggestions({ view }) {
  const list3 = useRef2(null);
  const shown = view?.hasFocus() && shownOffers(view.state);
  useLayoutEffect2(() => {
    const box = list3.current?.offsetParent?.getBoundingClientRect();
    if (!view || !shown || !list3.current || !box) return;
    const { left, bottom } = view.coordsAtPos(shown.from);
    const furthest = Math.max(0, box.width - list3.current.offsetWidth);
    list3.current.style.left = `${Math.min(left - box.left, furthest)}px`;
    list3.current.style.top = `${bottom - box.top}px`;
    list3.current.children[shown.active]?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  if (!view || !shown) return null;
  return /* @__PURE__ */ jsx2(
    "div",
    {
      ref: list3,
      class: "offers",
      role: "listbox",
      "aria-label": "Suggestions",
      tabIndex: -1,
      onMouseDown: (event) => event.preventDefault(),
      children: shown.offers.map((offer2, n) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the editor takes the keys
        /* @__PURE__ */ jsxs2(
          "div",
          {
            id: `offer-${n}`,
            role: "option",
            tabIndex: -1,
            "aria-selected": n === shown.active,
            onClick: () => accept(offer2, shown.from)(view.state, view.dispatch),
            children: [
              offer2.words,
              " ",
              /* @__PURE__ */ jsx2("small", { children: offer2.detail })
            ]
          },
          n
        )
      ))
    }
  );
}

// src/screens/write/prose/tables.ts
import { Plugin as Plugin4 } from "./prosemirror.js";
import {
  addRow,
  deleteColumn,
  deleteRow,
  deleteTable,
  goToNextCell,
  isInTable,
  selectedRect
} from "./prosemirror.js";
var { table, row, cell: cell3, paragraph: paragraph3 } = schema.nodes;
var NEXT_ALIGNMENT = { left: "centre", centre: "right", right: "left" };
var insertTable = (state, dispatch) => {
  const cells = [0, 1].map(() => cell3.create(null, paragraph3.create()));
  const rows = [0, 1].map(() => row.create(null, cells));
  return insertBlock(table.create(null, rows))(state, dispatch);
};
var nextCell = (state, dispatch) => {
  if (!isInTable(state)) return false;
  if (goToNextCell(1)(state, dispatch)) return true;
  const rect = selectedRect(state);
  if (!rect.table.lastChild?.textContent) return false;
  const tr = addRow(state.tr, rect, rect.bottom);
  const select2 = (moved2) => dispatch?.(tr.setSelection(moved2.selection.getBookmark().resolve(tr.doc)).scrollIntoView());
  return goToNextCell(1)(state.apply(tr), select2);
};
var orWholeTable = (command) => (state, dispatch) => isWhole(state, command) ? deleteTable(state, dispatch) : command(state, dispatch);
function isWhole(state, command) {
  const { left, right, top, bottom, map } = selectedRect(state);
  return command === deleteRow ? bottom - top === map.height : right - left === map.width;
}
var removeRow = orWholeTable(deleteRow);
var removeColumn = orWholeTable(deleteColumn);
var alignColumn = (state, dispatch) => {
  const { left, map, tableStart } = selectedRect(state);
  const at = tableStart + (map.map[left] ?? 0);
  const align = NEXT_ALIGNMENT[state.doc.nodeAt(at)?.attrs.align];
  dispatch?.(state.tr.setNodeAttribute(at, "align", align));
  return true;
};
var columnsAligned = new Plugin4({
  appendTransaction(_, old, state) {
    if (old.doc === state.doc) return null;
    const { tr } = state;
    state.doc.descendants((node, at, parent, column) => {
      if (node.type === cell3) {
        const align = state.doc.resolve(at).node(-1).child(0).maybeChild(column)?.attrs.align;
        if (parent && align && align !== node.attrs.align) tr.setNodeAttribute(at, "align", align);
      }
      return !node.isTextblock && node.type !== cell3;
    });
    return tr.docChanged ? tr : null;
  }
});

// src/screens/write/prose/typing-rules.ts
import { InputRule, inputRules, wrappingInputRule } from "./prosemirror.js";
import { canJoin, findWrapping } from "./prosemirror.js";
var { paragraph: paragraph4, heading: heading2, quote: quote2, list: list2, divider } = schema.nodes;
function blockRule(pattern, type) {
  return new InputRule(pattern, (state, [, letter = ""], start, end) => {
    const tr = state.tr.insertText(letter, start, end);
    const $start = tr.doc.resolve(start);
    const [range, at] = [$start.blockRange(), $start.before()];
    if (!range || $start.parent.type !== paragraph4) return null;
    if (type.isTextblock) {
      const fits = range.parent.canReplaceWith(range.startIndex, range.endIndex, type);
      return fits ? tr.setNodeMarkup(at, type) : null;
    }
    const wrapping = findWrapping(range, type);
    if (!wrapping) return null;
    const above = tr.wrap(range, wrapping).doc.resolve(at).nodeBefore;
    return above?.hasMarkup(type) && canJoin(tr.doc, at) ? tr.join(at) : tr;
  });
}
function markRule(pattern, type) {
  return new InputRule(pattern, (state, [whole, stars = ""], start, end) => {
    const typedEnd = start + whole.length - stars.length;
    if (typedEnd > end || !state.doc.resolve(start).parent.type.allowsMarkType(type)) return null;
    const tr = state.tr.delete(typedEnd, end).addMark(start, typedEnd, type.create());
    return tr.delete(start, start + stars.length).removeStoredMark(type);
  });
}
var mentionRule = new InputRule(
  /\[\[([^[\]\ufffc]{1,200})\]\]$/,
  (state, [, typed], start, end) => {
    const marks2 = state.doc.resolve(end).marks();
    return state.tr.replaceWith(start, end, state.schema.node("mention", { typed }, [], marks2));
  }
);
var dividerRule = new InputRule(/^---$/, (state, _, start, end) => {
  const $start = state.doc.resolve(start);
  const fits = $start.node(-1).canReplaceWith($start.index(-1), $start.index(-1), divider);
  if (!fits || $start.parent.type !== paragraph4) return null;
  return state.tr.delete(start, end).insert($start.before(), divider.create());
});
var lineRules = inputRules({ rules: [mentionRule] });
var proseRules = inputRules({
  rules: [
    mentionRule,
    dividerRule,
    blockRule(/^- ([\p{L}"“‘'@[*])$/u, list2),
    blockRule(/^> ([\p{L}"“‘'@[*])$/u, quote2),
    blockRule(/^# ([\p{Lu}\p{Lo}])$/u, heading2),
    wrappingInputRule(/^[*•] $/, list2, null, (_, above) => !above.attrs.sign),
    wrappingInputRule(
      /^(\d{1,2})([.)]) $/,
      list2,
      ([, start, sign]) => ({ start: Number(start), sign }),
      ([, start, sign], { attrs, childCount }) => attrs.sign === sign && attrs.start + childCount === Number(start)
    ),
    markRule(/(?<=^|[\s("“])(\*\*)[\p{L}\ufffc](?:[^*]*[^*\s])?\*\*$/u, schema.marks.bold),
    markRule(/(?<=^|[\s("“])(\*)[\p{L}\ufffc](?:[^*]*[^*\s])?\*$/u, schema.marks.italic)
  ]
});

// src/screens/write/prose/plugins.ts
var toggleStyle = (name) => toggleMark(schema.marks[name], null, { removeWhenPresent: false });
function prosePlugins(startRow) {
  const nextRow = ({ selection }) => selection.$from.depth <= 1 && startRow();
  return [
    suggestions(mentionOffers),
    proseRules,
    keymap2({
      "Mod-b": toggleStyle("bold"),
      "Mod-i": toggleStyle("italic"),
      "Mod-u": () => true,
      // the browser would underline, and paper has no underlining
      Enter: chainCommands2(enterInBlock, nextRow),
      "Shift-Enter": breakLine,
      Backspace: chainCommands2(undoInputRule, removeFormat),
      Tab: chainCommands2(nextCell, indent),
      "Shift-Tab": chainCommands2(goToNextCell2(-1), outdent)
    }),
    gapCursor(),
    dropCursor(),
    tableEditing(),
    columnsAligned
  ];
}

// src/screens/write/prose/toolbar.tsx
import { addColumnAfter, addRowAfter, deleteTable as deleteTable2, isInTable as isInTable2 } from "./prosemirror.js";
import { jsx as jsx3 } from "./preact.js";
function styleTool(name, style) {
  const type = schema.marks[style];
  const isOn = ({ doc, storedMarks, selection: { empty, from, to, $from } }) => empty ? Boolean(type.isInSet(storedMarks ?? $from.marks())) : doc.rangeHasMark(from, to, type);
  const face = name.charAt(0);
  return { name, face, keys: `Ctrl+${face}`, run: toggleStyle(style), isOn };
}
var startMention = (state, dispatch) => {
  const isAfterWord = /[\p{L}\p{N}]$/u.test(state.selection.$from.nodeBefore?.text ?? "");
  dispatch?.(state.tr.insertText(isAfterWord ? " @" : "@"));
  return true;
};
var isIn = (name) => (state) => Boolean(around(state, schema.nodes[name]));
var lastUsed = "";
var STYLES = [styleTool("Bold", "bold"), styleTool("Italic", "italic")];
var MENTION = { name: "Mention", face: "@", run: startMention };
var FOR_TABLES = [
  { name: "Add a row", face: "+ Row", run: addRowAfter },
  { name: "Add a column", face: "+ Column", run: addColumnAfter },
  { name: "Remove the row", face: "− Row", run: removeRow },
  { name: "Remove the column", face: "− Column", run: removeColumn },
  { name: "Align the column", face: "Align", run: alignColumn },
  { name: "Remove the table", face: "− Table", run: deleteTable2 }
];
function toolsAt(view, entry) {
  if (isInTable2(view.state)) return [...STYLES, ...FOR_TABLES, MENTION];
  if (isIn("picture")(view.state)) return [MENTION];
  const choosePicture = () => {
    chooseFile(PICTURES, (file) => insertPictures(view, entry, [file]));
    return true;
  };
  return [
    ...STYLES,
    { name: "Heading", run: toggleHeading, isOn: isIn("heading") },
    { name: "List", run: toggleList(false), isOn: (state) => isInList(state, false) },
    {
      name: "Numbered list",
      face: "1. 2.",
      run: toggleList(true),
      isOn: (state) => isInList(state, true)
    },
    { name: "Quote", run: toggleQuote, isOn: isIn("quote") },
    { name: "Table", run: insertTable },
    { name: "Picture", run: choosePicture },
    { name: "Divider", face: "—", run: insertBlock(schema.nodes.divider.create()) },
    MENTION
  ];
}
function Toolbar({ view, entry }) {
  const onKeyDown = (event) => {
    const { previousElementSibling, nextElementSibling } = event.target;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    next?.focus();
    if (event.key === "Escape") view.focus();
  };
  return /* @__PURE__ */ jsx3("div", { class: "toolbar", role: "toolbar", "aria-label": "Formatting", onKeyDown, children: toolsAt(view, entry).map(({ name, face, keys, run, isOn }) => /* @__PURE__ */ jsx3(
    "button",
    {
      type: "button",
      class: `quiet ${name.toLowerCase()}-tool`,
      tabIndex: -1,
      title: keys ? `${name} (${keys})` : name,
      "aria-label": name,
      "aria-pressed": isOn && view.hasFocus() && isOn(view.state),
      onMouseDown: (event) => event.preventDefault(),
      onClick: ({ detail }) => {
        view.focus();
        if (detail < 2 || name !== "Table" && name === lastUsed)
          run(view.state, view.dispatch);
        lastUsed = name;
      },
      children: face ?? name
    },
    name
  )) });
}

// src/screens/write/prose/prose.tsx
import { jsx as jsx4, jsxs as jsxs3 } from "./preact.js";
function Prose(props) {
  const { value, onChange, label, entry } = props;
  const [failure] = useErrorBoundary(console.warn);
  if (!failure && (value === "" || isTree(value))) return /* @__PURE__ */ jsx4(ProseEditor, { ...props });
  return /* @__PURE__ */ jsx4(
    "textarea",
    {
      rows: 8,
      "aria-label": label,
      readOnly: entry.read_only,
      value: sourceOf(value) || asText(value),
      onInput: (event) => onChange(event.currentTarget.value)
    }
  );
}
function ProseEditor(props) {
  const { entry, isMain } = props;
  const [latest] = useState3({ props, source: "" });
  latest.props = props;
  const setup = useMemo(() => {
    const onRows = (rows, isInPlace) => latest.props.onRows?.(
      rows.map((row2) => proseValue(row2, "")),
      isInPlace
    );
    return {
      documentOf(value) {
        latest.source = sourceOf(value);
        return proseDocument(value);
      },
      valueOf: (doc) => proseValue(doc, latest.source),
      plugins: () => [
        ...prosePlugins(() => latest.props.onEnter?.() ?? false),
        pasting(entry.key, () => latest.props.onRows && onRows)
      ]
    };
  }, []);
  const { holder, view } = useEditor(props, setup);
  const toolbar = useMemo(() => view && /* @__PURE__ */ jsx4(Toolbar, { view, entry: entry.key }), [view?.state]);
  const toToolbar = (event) => {
    if (!event.altKey || event.key !== "F10") return;
    event.preventDefault();
    holder.current?.parentElement?.querySelector("button")?.focus();
  };
  return /* @__PURE__ */ jsxs3("div", { class: isMain ? "editor prose main" : "editor prose", onKeyDownCapture: toToolbar, children: [
    /* @__PURE__ */ jsx4("div", { class: "tools", children: !entry.read_only && toolbar }),
    /* @__PURE__ */ jsx4("div", { ref: holder }),
    /* @__PURE__ */ jsx4(Suggestions, { view })
  ] });
}

// src/screens/write/controls/chips.tsx
import { keyLink as keyLink3 } from "./frame.js";

// src/screens/write/controls/picker.tsx
import { matchScore as matchScore2, notifyError as notifyError6 } from "./frame.js";
import { useEffect as useEffect2, useId, useRef as useRef3, useState as useState4 } from "./preact.js";
import { jsx as jsx5, jsxs as jsxs4 } from "./preact.js";
var MOST_SHOWN = 60;
function Picker({ label, placeholder, options, onPick, onNew }) {
  const id = useId();
  const [query, setQuery] = useState4("");
  const [isOpen, setOpen] = useState4(false);
  const [active, setActive] = useState4(0);
  const name = query.trim();
  const typed = useRef3("");
  typed.current = name;
  const rows = options.map((option) => ({ ...option, score: matchScore2(query, option.label) })).filter(({ score }) => score).sort((one, other) => other.score - one.score).slice(0, MOST_SHOWN).map(({ label: label2, group, value }) => ({
    label: label2,
    group,
    pick: (hasLeft) => onPick(value, hasLeft)
  }));
  if (onNew && name)
    rows.push({ label: `Add “${name}”`, group: "new", pick: (hasLeft) => onNew(name, hasLeft) });
  const show = (open, text = "") => {
    setQuery(text);
    setOpen(open);
    setActive(0);
  };
  const pick = (at, hasLeft = false) => {
    typed.current = "";
    rows[at]?.pick(hasLeft);
    show(false);
  };
  const leave = (hasLeft) => {
    setOpen(false);
    if (!typed.current || !document.hasFocus()) return false;
    const exact = rows.findIndex((row2) => row2.label.toLowerCase() === name.toLowerCase());
    if (!rows.length) notifyError6(`“${name}” is not in the event, so it was not added.`);
    pick(active || (exact < 0 && onNew ? rows.length - 1 : Math.max(exact, 0)), hasLeft);
    return rows.length > 0;
  };
  const onKeyDown = (event) => {
    if (event.isComposing) return;
    const step2 = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step2 && isOpen) setActive((active + step2 + rows.length) % (rows.length || 1));
    else if (step2) setOpen(true);
    else if (event.key === "Enter" && isOpen && rows.length) pick(active);
    else if (event.key === "Escape") show(false);
    else if (event.key !== "Tab" || event.shiftKey || !leave(false)) return;
    event.preventDefault();
  };
  useEffect2(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active, isOpen]);
  return /* @__PURE__ */ jsxs4("div", { class: "picker", children: [
    /* @__PURE__ */ jsx5(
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
        onBlur: () => leave(true),
        onKeyDown
      }
    ),
    isOpen && /* @__PURE__ */ jsxs4("div", { id, role: "listbox", tabIndex: -1, onMouseDown: (event) => event.preventDefault(), children: [
      rows.map((row2, n) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the box takes the keys
        /* @__PURE__ */ jsxs4(
          "div",
          {
            id: `${id}-${n}`,
            role: "option",
            tabIndex: -1,
            "aria-selected": n === active,
            onClick: () => pick(n),
            children: [
              row2.label,
              " ",
              /* @__PURE__ */ jsx5("small", { children: row2.group })
            ]
          },
          n
        )
      )),
      !rows.length && /* @__PURE__ */ jsx5("p", { class: "muted", children: onNew ? "Type a name to add one." : "Nothing to choose. Add it in the list on the left." })
    ] })
  ] });
}

// src/screens/write/controls/props.ts
import { capitalised as capitalised2 } from "./frame.js";
var TYPED_IN = "input, select, textarea, [role=textbox]";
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
import { jsx as jsx6, jsxs as jsxs5 } from "./preact.js";
function Named({
  typed,
  control,
  entry
}) {
  const option = optionFor(typed, optionsOf(control), entry);
  const target = control.refers_to.flatMap(entriesOf).find(({ id }) => id === option?.value);
  const words = option?.label ?? typed;
  return target ? /* @__PURE__ */ jsx6("a", { href: keyLink3(target.key), children: words }) : /* @__PURE__ */ jsx6("span", { children: words });
}
function Chips({ control, value, onChange, label, entry }) {
  const item3 = control.item;
  const names = asList(value).map((each) => asText(each));
  const among = {
    ...item3,
    choices: [.../* @__PURE__ */ new Set([...control.choices, ...item3.choices])],
    refers_to: [.../* @__PURE__ */ new Set([...control.refers_to, ...item3.refers_to])]
  };
  const add2 = (name) => onChange([...names, name]);
  const remove2 = (event, at) => {
    event.currentTarget.closest(".chips")?.querySelector("input")?.focus();
    onChange(names.toSpliced(at, 1));
  };
  const isFree = ({ value: value2 }) => among.refers_to.includes("ka") || !names.some((name) => (entry.resolved[name] ?? name) === value2);
  return /* @__PURE__ */ jsxs5("div", { class: "chips", children: [
    names.map((name, n) => /* @__PURE__ */ jsxs5("span", { class: "chip", children: [
      /* @__PURE__ */ jsx6(Named, { typed: name, control: among, entry }),
      !entry.read_only && /* @__PURE__ */ jsx6(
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
    !entry.read_only && /* @__PURE__ */ jsx6(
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
import { useId as useId2, useLayoutEffect as useLayoutEffect3, useRef as useRef4 } from "./preact.js";
import { Selection as Selection3 } from "./prosemirror.js";

// src/screens/write/reorder.ts
var dragged = null;
function handleProps({ list: list3, index }) {
  return {
    draggable: true,
    onDragStart: (event) => {
      dragged = { list: list3, from: index };
      event.dataTransfer?.clearData();
      event.dataTransfer?.setData("application/x-row", list3);
    },
    onDragEnd: () => {
      dragged = null;
    }
  };
}
function rowProps({ list: list3, index, onMove }) {
  const mark = (event, side) => {
    event.currentTarget.dataset.drop = side;
  };
  return {
    onDragOver: (event) => {
      if (dragged?.list !== list3) return;
      event.preventDefault();
      mark(event, index < dragged.from ? "above" : index > dragged.from ? "below" : "");
    },
    onDragLeave: (event) => mark(event, ""),
    onDrop: (event) => {
      mark(event, "");
      if (dragged?.list !== list3) return;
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
import { jsx as jsx7, jsxs as jsxs6 } from "./preact.js";
function Rows({ items, onChange, label, isReadOnly, row: row2, adder }) {
  const list3 = useId2();
  const box = useRef4(null);
  const focusNext = useRef4(null);
  const ids = useRef4([]);
  ids.current = items.map((_, n) => ids.current[n] ?? Math.random());
  useLayoutEffect3(() => {
    focusNext.current?.();
    focusNext.current = null;
  });
  const focusIn = (at, which = 0) => {
    const within = box.current?.querySelectorAll(":scope > ol > li")[at];
    const controls = (within ?? box.current)?.querySelectorAll(
      within ? TYPED_IN : ":scope > .adder :is(input, button)"
    );
    const control = [...controls ?? []].at(which) ?? within?.querySelector("button");
    const editor = control && editorAt(control);
    editor?.dispatch(editor.state.tr.setSelection(Selection3.atEnd(editor.state.doc)));
    (editor ?? control)?.focus();
  };
  const last = useRef4(null);
  const splice = (at, count, rows, next) => {
    const after2 = items.toSpliced(at, count, ...rows);
    last.current = { before: items, ids: ids.current, after: after2, at };
    ids.current = ids.current.toSpliced(at, count, ...rows.map(Math.random));
    focusNext.current = () => focusIn(next);
    onChange(after2);
  };
  const undoSplice = (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
    const step2 = last.current;
    if (!isUndo || !step2 || !isSame(step2.after, items)) return;
    event.preventDefault();
    event.stopPropagation();
    [last.current, ids.current] = [null, step2.ids];
    focusNext.current = () => focusIn(Math.min(step2.at, step2.before.length - 1));
    onChange(step2.before);
  };
  const pasteAt = (index) => (rows, isInPlace) => {
    const at = isInPlace ? index : index + 1;
    splice(at, Number(isInPlace), rows, at + rows.length - 1);
  };
  const insert = (item3, at = items.length, focus = "first") => {
    ids.current.splice(at, 0, Math.random());
    if (focus !== "none") focusNext.current = () => focusIn(at, focus === "last" ? -1 : 0);
    onChange(items.toSpliced(at, 0, item3));
    return true;
  };
  const remove2 = (at, next = at) => splice(at, 1, [], next);
  const onMove = (from, to) => {
    if (isReadOnly || to < 0 || to >= items.length) return;
    const focused = document.activeElement;
    ids.current = moved(ids.current, from, to);
    focusNext.current = () => focused.focus();
    onChange(moved(items, from, to));
  };
  return /* @__PURE__ */ jsxs6("div", { class: "rows", ref: box, onKeyDownCapture: undoSplice, children: [
    /* @__PURE__ */ jsx7("ol", { children: items.map((item3, index) => /* @__PURE__ */ jsxs6(
      "li",
      {
        ...rowProps({ list: list3, index, onMove }),
        onKeyDownCapture: (event) => {
          if (event.key !== "Backspace" || item3 !== "" || event.repeat || isReadOnly) return;
          event.preventDefault();
          event.stopPropagation();
          remove2(index, Math.max(0, index - 1));
        },
        children: [
          !isReadOnly && /* @__PURE__ */ jsx7(
            "span",
            {
              class: "handle",
              title: "Drag, or press Alt and an arrow key",
              ...handleProps({ list: list3, index, onMove })
            }
          ),
          /* @__PURE__ */ jsx7("div", { class: "content", children: row2(
            item3,
            (changed) => onChange(items.with(index, changed)),
            index,
            insert,
            pasteAt(index)
          ) }),
          !isReadOnly && /* @__PURE__ */ jsx7(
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
    !isReadOnly && /* @__PURE__ */ jsx7("div", { class: "adder", children: adder(insert) })
  ] });
}
function AddButton({ label, onClick }) {
  return /* @__PURE__ */ jsx7("button", { type: "button", class: "quiet add", "aria-label": `Add to ${label}`, onClick, children: "+ Add" });
}

// src/screens/write/controls/simple.tsx
import { capitalised as capitalised3, SUITS, SuitSign } from "./frame.js";
import { useId as useId3, useRef as useRef5 } from "./preact.js";

// src/screens/write/prose/rich-line.tsx
import { matchScore as matchScore3 } from "./frame.js";
import { useMemo as useMemo2, useState as useState5 } from "./preact.js";
import { undoInputRule as undoInputRule2 } from "./prosemirror.js";
import { keymap as keymap3 } from "./prosemirror.js";
import { jsx as jsx8, jsxs as jsxs7 } from "./preact.js";
function RichLine(props) {
  const [latest] = useState5({ props });
  latest.props = props;
  const setup = useMemo2(() => {
    const offers = (state) => {
      const { control, usual } = latest.props;
      const typed = state.doc.textContent;
      const like = usual.filter((words) => words !== typed && matchScore3(typed, words));
      const whole = { from: 0, offers: like.map((words) => ({ words, detail: "" })) };
      const isAtEnd = state.selection.head === state.doc.content.size;
      return control.takes_mentions && mentionOffers(state) || (isAtEnd ? whole : void 0);
    };
    const onRows = (rows, isInPlace) => latest.props.onRows?.(
      rows.map((row2) => lineValue(row2.content, " ")),
      isInPlace
    );
    const ignored = ["Shift-Enter", "Mod-Enter", "Mod-b", "Mod-i", "Mod-u"];
    return {
      documentOf: (value) => lineDocument(asText(value)),
      valueOf: (doc) => lineValue(doc.content),
      plugins: () => [
        suggestions(offers),
        lineRules,
        keymap3({
          ...Object.fromEntries(ignored.map((key) => [key, () => true])),
          Enter: () => latest.props.onEnter?.() ?? true,
          Backspace: undoInputRule2
        }),
        pasting(props.entry.key, () => latest.props.onRows && onRows)
      ]
    };
  }, []);
  const { holder, view } = useEditor(props, setup);
  return /* @__PURE__ */ jsxs7("div", { class: "editor line", "data-placeholder": props.value ? void 0 : props.control.default, children: [
    /* @__PURE__ */ jsx8("div", { ref: holder }),
    /* @__PURE__ */ jsx8(Suggestions, { view })
  ] });
}

// src/screens/write/controls/simple.tsx
import { Fragment as Fragment7, jsx as jsx9, jsxs as jsxs8 } from "./preact.js";
var PRONOUNS = ["she/her", "he/him", "they/them"];
var PLAIN = /^(.*pronouns|player|email|site|code|time)$/;
function Line(props) {
  const { control, value, onChange, label, entry, onEnter } = props;
  const id = useId3();
  const places = control.refers_to.flatMap((section) => outline.value?.targets[section] ?? []);
  const offered = control.name?.endsWith("pronouns") ? PRONOUNS : [...control.choices, ...places.map(({ name }) => name)];
  const isRich = useRef5(control.takes_mentions && !PLAIN.test(control.name ?? ""));
  isRich.current ||= /[\n\u2028]/.test(asText(value));
  if (isRich.current) return /* @__PURE__ */ jsx9(RichLine, { ...props, usual: offered });
  return /* @__PURE__ */ jsxs8(Fragment7, { children: [
    /* @__PURE__ */ jsx9(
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
        onKeyDown: (event) => event.key === "Enter" && !event.isComposing && onEnter?.()
      }
    ),
    offered.length > 0 && /* @__PURE__ */ jsx9("datalist", { id, children: offered.map((each) => /* @__PURE__ */ jsx9("option", { value: each }, each)) })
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
  const button = (by, name, sign) => /* @__PURE__ */ jsx9(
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
  return /* @__PURE__ */ jsxs8("div", { class: "stepper", children: [
    button(-1, "Less", "−"),
    /* @__PURE__ */ jsx9(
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
  if (!cards) return /* @__PURE__ */ jsx9(Line, { ...props });
  const written = (all) => SUITS.flatMap(({ suit, sign }) => all[suit] ? `${all[suit]}${sign}` : []).join(" + ");
  return /* @__PURE__ */ jsx9("div", { class: "suits", children: SUITS.map(({ suit, attribute }) => /* @__PURE__ */ jsxs8("div", { children: [
    /* @__PURE__ */ jsx9(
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
    /* @__PURE__ */ jsxs8("span", { class: "small muted", children: [
      /* @__PURE__ */ jsx9(SuitSign, { suit }),
      " ",
      attribute
    ] })
  ] }, suit)) });
}
function Flag({ control, value, onChange, label, entry }) {
  const isYes = (text = "") => (entry.resolved[text] ?? text) === "yes";
  return /* @__PURE__ */ jsxs8("label", { class: "flag", children: [
    /* @__PURE__ */ jsx9(
      "input",
      {
        type: "checkbox",
        checked: isYes(asText(value) || control.default),
        disabled: entry.read_only,
        onChange: ({ currentTarget: { checked } }) => onChange(checked === isYes(control.default) ? "" : checked ? "yes" : "no")
      }
    ),
    /* @__PURE__ */ jsx9("span", { children: label })
  ] });
}
function Choice({ control, value, onChange, label, entry }) {
  const typed = asText(value);
  const options = optionsOf(control);
  const chosen = optionFor(typed, options, entry);
  const within = (name) => options.filter(({ group }) => group === name).map((each) => /* @__PURE__ */ jsx9("option", { value: each.value, children: each.label }, each.value));
  return /* @__PURE__ */ jsxs8(
    "select",
    {
      "aria-label": label,
      value: chosen?.value ?? typed,
      disabled: entry.read_only,
      onChange: (event) => onChange(event.currentTarget.value),
      children: [
        /* @__PURE__ */ jsx9("option", { value: "", children: control.default && !control.required ? `${capitalised3(control.default)} (usual)` : "—" }),
        typed && !chosen && /* @__PURE__ */ jsx9("option", { value: typed, children: control.kind === "font" ? typed.split("/").at(-1) : typed }),
        [...new Set(options.map(({ group }) => group))].map(
          (name) => name ? /* @__PURE__ */ jsx9("optgroup", { label: name, children: within(name) }, name) : within(name)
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
  return /* @__PURE__ */ jsxs8("div", { class: "colour", children: [
    /* @__PURE__ */ jsx9(
      "input",
      {
        type: "color",
        "aria-label": `Choose ${label}`,
        value: pen.fillStyle,
        disabled: entry.read_only,
        onInput: (event) => onChange(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ jsx9(Line, { ...props })
  ] });
}

// src/screens/write/controls/uploads.tsx
import { useState as useState6 } from "./preact.js";
import { jsx as jsx10, jsxs as jsxs9 } from "./preact.js";
function Upload(props) {
  const { control, value, onChange, label, entry } = props;
  const [state, setState] = useState6("");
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
    /* @__PURE__ */ jsxs9(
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
          isFile && !isFont && /* @__PURE__ */ jsx10("img", { src: pictureAddress(entry.key, path), alt: "" }),
          hasChoices ? /* @__PURE__ */ jsx10(Choice, { ...props }) : isFile && /* @__PURE__ */ jsx10("span", { class: "small", children: path }),
          !entry.read_only && /* @__PURE__ */ jsx10(
            "button",
            {
              type: "button",
              class: "quiet",
              "aria-label": `${label}: choose a file`,
              onClick: () => chooseFile(isFont ? ".ttf,.otf" : PICTURES, send2),
              children: state === "sending" ? "Copying…" : invitation
            }
          ),
          isFile && !hasChoices && !entry.read_only && /* @__PURE__ */ jsx10(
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
import { jsx as jsx11, jsxs as jsxs10 } from "./preact.js";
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
var TEXT = {
  kind: "line",
  shape: "text",
  choices: [],
  limits: null,
  refers_to: [],
  takes_mentions: false
};
var MANY_KEYS = 30;
function componentFor(control) {
  if (control.shape === "text") return BY_KIND[control.kind] ?? Line;
  if (control.shape === "record") return RecordFields;
  if (control.shape === "mapping") return control.keys?.length ? KnownKeys : Mapping;
  return ["reference", "choice"].includes(control.item?.kind ?? "") ? Chips : List;
}
function AnyControl(props) {
  const Chosen = componentFor(props.control);
  return /* @__PURE__ */ jsx11(Chosen, { ...props });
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
  const help = control.help && !suit && control.name !== "name" && /* @__PURE__ */ jsx11("span", { class: "help", children: /* @__PURE__ */ jsx11(Message2, { text: control.kind === "cards" ? control.help.replace(/:.*/, "") : control.help }) });
  const focus = (event) => event.currentTarget.parentElement?.querySelector(TYPED_IN)?.focus();
  return /* @__PURE__ */ jsxs10(
    "div",
    {
      class: `labelled ${size} kind-${control.kind} ${state} ${props.value ? "" : "blank"}`,
      "data-field": control.name,
      children: [
        control.kind !== "flag" && // biome-ignore lint/a11y: each control has its own name, and this only saves aiming
        /* @__PURE__ */ jsxs10("p", { class: "label", onClick: focus, children: [
          /* @__PURE__ */ jsxs10("span", { children: [
            suit && /* @__PURE__ */ jsx11(SuitSign2, { suit }),
            " ",
            control.label,
            aside && /* @__PURE__ */ jsxs10("span", { class: "aside", children: [
              " · ",
              aside
            ] })
          ] }),
          size === "long" && help
        ] }),
        /* @__PURE__ */ jsx11(AnyControl, { ...props, label }),
        (size === "short" || control.kind === "flag") && help
      ]
    }
  );
}
function Several(props) {
  const { fields, read, entry, label } = props;
  return /* @__PURE__ */ jsx11("div", { class: "fields", children: fields.map((field) => /* @__PURE__ */ jsx11(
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
  return /* @__PURE__ */ jsx11(
    Several,
    {
      ...props,
      fields: [...fields.filter(isShort), ...fields.filter((field) => !isShort(field))],
      read: (name) => values[name] ?? "",
      onChange: (pair) => props.onChange({ ...values, ...Object.fromEntries([pair]) })
    }
  );
}
function KnownKeys(props) {
  const [query, setQuery] = useState7("");
  const [emptied] = useState7(/* @__PURE__ */ new Set());
  const pairs = new Map(asPairs(props.value));
  const keys = props.control.keys ?? [];
  const isMany = keys.length > MANY_KEYS;
  const isWanted = ({ name, label, default: usual }) => !isMany || (query ? matchScore4(query, usual, label) : pairs.has(name) || emptied.has(name));
  const onChange = ([name, value]) => {
    if (asText(value)) pairs.set(name, value);
    else if (pairs.delete(name)) emptied.add(name);
    props.onChange([...pairs]);
  };
  return /* @__PURE__ */ jsxs10("div", { class: isMany ? "keys many" : "keys", children: [
    isMany && /* @__PURE__ */ jsx11(
      "input",
      {
        type: "search",
        "aria-label": `Find in ${props.label}`,
        placeholder: "Type some of the printed words that you want to change",
        onInput: (event) => setQuery(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ jsx11(
      Several,
      {
        ...props,
        fields: keys.filter(isWanted).slice(0, query ? MANY_KEYS : void 0).map(
          (key) => isMany && key.default ? { ...key, label: key.default, default: "Your words for it" } : key
        ),
        read: (name) => pairs.get(name) ?? "",
        onChange: (pair) => onChange(pair)
      }
    )
  ] });
}
function List({ control, value, onChange, label, entry }) {
  const item3 = control.item ?? TEXT;
  const isRecord = item3.shape === "record";
  const isPicked = isRecord && control.refers_to.length > 0;
  const nameField = item3.fields?.[0]?.name ?? "name";
  return /* @__PURE__ */ jsx11(
    Rows,
    {
      items: asList(value),
      onChange,
      label,
      isReadOnly: entry.read_only,
      row: (each, set, n, insert, paste) => isRecord && typeof each === "string" ? /* @__PURE__ */ jsx11("p", { class: "shared", children: /* @__PURE__ */ jsx11(Named, { typed: each, control, entry }) }) : /* @__PURE__ */ jsx11(
        AnyControl,
        {
          control: item3,
          value: each,
          onChange: set,
          label: `${label} ${n + 1}`,
          entry,
          onEnter: () => insert("", n + 1),
          onRows: paste
        }
      ),
      adder: (insert) => isPicked ? /* @__PURE__ */ jsx11(
        Picker,
        {
          label: `Add to ${label}`,
          placeholder: "+ Choose one, or type a new name",
          options: optionsOf(control),
          onPick: (id) => insert(id, void 0, "none"),
          onNew: (name, hasLeft) => insert({ [nameField]: name }, void 0, hasLeft ? "none" : "first")
        }
      ) : /* @__PURE__ */ jsx11(AddButton, { label, onClick: () => insert(isRecord ? {} : "") })
    }
  );
}
function Mapping({ control, value, onChange, label, entry }) {
  const pairs = asPairs(value);
  const isPicked = control.refers_to.length > 0;
  const taken = pairs.map(([name]) => entry.resolved[name] ?? name);
  const keyControl = { ...TEXT, choices: control.choices, refers_to: control.refers_to };
  const KeyControl = isPicked ? Choice : Line;
  const row2 = ([name, held], set, n) => /* @__PURE__ */ jsxs10("div", { class: "pair", children: [
    /* @__PURE__ */ jsx11(
      KeyControl,
      {
        control: { ...keyControl, default: isPicked ? "" : "Name" },
        value: name,
        onChange: (typed) => set([asText(typed), held]),
        label: `${label} ${n + 1}: name`,
        entry
      }
    ),
    /* @__PURE__ */ jsx11(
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
  return /* @__PURE__ */ jsx11(
    Rows,
    {
      items: pairs,
      onChange,
      label,
      isReadOnly: entry.read_only,
      row: row2,
      adder: (insert) => isPicked ? /* @__PURE__ */ jsx11(
        Picker,
        {
          label: `Add to ${label}`,
          placeholder: "+ Choose someone",
          options: optionsOf(control).filter(
            ({ value: value2 }) => ![...taken, entry.id].includes(value2)
          ),
          onPick: (id, hasLeft) => insert([id, ""], void 0, hasLeft ? "none" : "last")
        }
      ) : /* @__PURE__ */ jsx11(AddButton, { label, onClick: () => insert(["", ""]) })
    }
  );
}

// src/screens/write/field-notes.tsx
import { listed } from "./frame.js";
import { useState as useState8 } from "./preact.js";
import { Fragment as Fragment8, jsx as jsx12, jsxs as jsxs11 } from "./preact.js";
function LinkedFiles({ entry }) {
  const { key, section, documents } = entry;
  if (!documents.length) return null;
  const called = (file) => documents[1] ? file.split("/").at(-1) : "the file";
  const others = (outline.value?.entries ?? []).filter(
    (other) => other.key !== key && other.documents.some((file) => documents.includes(file))
  ).length;
  return /* @__PURE__ */ jsx12("div", { class: "note linked-files", children: /* @__PURE__ */ jsxs11("div", { children: [
    /* @__PURE__ */ jsxs11("p", { children: [
      "The fields marked “linked” are written in ",
      /* @__PURE__ */ jsx12("b", { children: listed(documents) }),
      ", and change here when you save there. Take the text over to edit them here instead.",
      others > 0 && ` That goes for ${others} other ${others > 1 ? "entries" : "entry"} as well.`
    ] }),
    /* @__PURE__ */ jsxs11("p", { class: "row", children: [
      /* @__PURE__ */ jsx12("button", { type: "button", onClick: () => act("write/take-over", { key }), children: "Take the text over" }),
      documents.map((file) => /* @__PURE__ */ jsxs11("button", { type: "button", onClick: () => openFile(file), children: [
        "Open ",
        called(file)
      ] }, file)),
      documents.map((file) => /* @__PURE__ */ jsxs11("button", { type: "button", class: "quiet", onClick: () => takeOut(file, section), children: [
        "Take ",
        called(file),
        " out of the event"
      ] }, file))
    ] })
  ] }) });
}
function FieldHeadings({ entry, field }) {
  const [left, setLeft] = useState8([]);
  const { key, section, headings } = entry;
  const here = labelOf(section, field);
  const isOfferedByAProblem = (to) => problems.value.some(
    (one) => one.key === key && one.field === field && one.fix?.endsWith(labelOf(section, to))
  );
  return /* @__PURE__ */ jsx12(Fragment8, { children: headings.filter((heading3) => heading3.field === field && !left.includes(heading3.words)).filter(({ to }) => !isOfferedByAProblem(to)).map(({ words, to, start }) => /* @__PURE__ */ jsxs11("div", { class: "note field-heading", children: [
    /* @__PURE__ */ jsx12("div", { children: /* @__PURE__ */ jsxs11("p", { children: [
      "The words under “",
      words,
      "” are part of ",
      here,
      ", for whoever reads that."
    ] }) }),
    /* @__PURE__ */ jsxs11("div", { class: "mending", children: [
      /* @__PURE__ */ jsxs11(
        "button",
        {
          type: "button",
          class: "quiet fix",
          tabIndex: -1,
          onClick: ({ detail }) => detail < 2 && act("write/move-words", { key, field, to, start }),
          children: [
            "Move them to ",
            labelOf(section, to)
          ]
        }
      ),
      /* @__PURE__ */ jsx12(
        "button",
        {
          type: "button",
          class: "quiet",
          tabIndex: -1,
          onClick: () => setLeft([...left, words]),
          children: "Leave them"
        }
      )
    ] })
  ] }, `${to} ${start}`)) });
}

// src/screens/write/focus-field.ts
import { TextSelection as TextSelection2 } from "./prosemirror.js";
var CONTROLS = `${TYPED_IN}, .add`;
function focusField(field, find) {
  field.closest("details")?.setAttribute("open", "");
  field.scrollIntoView({ block: "nearest" });
  const controls = [...field.querySelectorAll(CONTROLS)];
  const found = find ? controls.find((each) => select(each, find)) : void 0;
  const control = found ?? controls[0];
  const editor = control && editorAt(control);
  if (editor) {
    const { doc, tr } = editor.state;
    if (!found && doc.inlineContent)
      tr.setSelection(TextSelection2.create(doc, 0, doc.content.size));
    editor.focus();
    editor.dispatch(tr.scrollIntoView());
  } else control?.focus();
  if (control instanceof HTMLInputElement) control.select();
}
function select(control, words) {
  const editor = editorAt(control);
  if (!editor) return control instanceof HTMLInputElement && control.value.includes(words);
  const { doc, tr } = editor.state;
  const look = (block, start) => {
    const at = block.textBetween(0, block.content.size, "", "￼").indexOf(words);
    if (at < 0 || tr.selectionSet) return;
    tr.setSelection(TextSelection2.create(doc, start + at, start + at + words.length));
  };
  if (doc.inlineContent) look(doc, 0);
  doc.descendants((node, at) => void (node.isTextblock && look(node, at + 1)));
  editor.dispatch(tr);
  return tr.selectionSet;
}

// src/screens/write/name-notes.tsx
import {
  counted as counted2,
  get as get3,
  keyLink as keyLink4,
  listed as listed2,
  useInTurn
} from "./frame.js";
import { useEffect as useEffect3, useState as useState9 } from "./preact.js";
import { jsx as jsx13, jsxs as jsxs12 } from "./preact.js";
function TypedOut({ entry, field }) {
  const found = entry.typed_out[field];
  if (!found) return null;
  const names = [...new Set(found.quotes.map(([, name]) => `“${name}”`))];
  const mend = () => act("write/set", {
    key: entry.key,
    values: { [field]: found.value },
    was: { [field]: entry.values[field] ?? "" }
  });
  return /* @__PURE__ */ jsxs12("div", { class: "note typed-out", children: [
    /* @__PURE__ */ jsxs12("p", { children: [
      listed2(names),
      " ",
      names[1] ? "are" : "is",
      " typed out, and will not follow a new name."
    ] }),
    /* @__PURE__ */ jsx13("button", { type: "button", class: "quiet fix", onClick: mend, children: names[1] ? "Make them mentions" : "Make it a mention" })
  ] });
}
function FormerName({ entry }) {
  const [places, setPlaces] = useState9([]);
  const [ticks, setTicks] = useState9({});
  const look = useInTurn(async () => {
    const hasOldName = entry.values.formerly || entry.recast.name;
    setPlaces(hasOldName ? await get3("write/former-name", { key: entry.key }) : []);
  });
  useEffect3(look, [outline.value]);
  if (!places.length) return null;
  const idOf2 = (place) => [place.key, place.field, ...place.quote].join("\n");
  const isTicked = (place) => !place.locked_in && (ticks[idOf2(place)] ?? place.is_likely);
  const ticked = places.filter(isTicked);
  const change2 = () => act("write/former-name", {
    key: entry.key,
    places: ticked.map(({ key, field, number }) => [key, field, number])
  });
  return /* @__PURE__ */ jsxs12("div", { class: "note warning former-name", role: "status", children: [
    /* @__PURE__ */ jsxs12("div", { children: [
      /* @__PURE__ */ jsx13("p", { children: /* @__PURE__ */ jsxs12("b", { children: [
        "An old name is still typed out in ",
        counted2(places.length, "place"),
        "."
      ] }) }),
      /* @__PURE__ */ jsx13("ul", { children: places.map((place, n) => /* @__PURE__ */ jsxs12("li", { children: [
        /* @__PURE__ */ jsx13(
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
        /* @__PURE__ */ jsx13("a", { href: keyLink4(place.key, { field: place.field, find: place.quote[1] }), children: titleOf(place) }),
        ": …",
        place.quote[0],
        /* @__PURE__ */ jsx13("mark", { children: place.quote[1] }),
        place.quote[2],
        "…",
        place.locked_in && ` (change it in ${place.locked_in})`
      ] }, n)) })
    ] }),
    /* @__PURE__ */ jsx13("button", { type: "button", class: "quiet fix", disabled: !ticked.length, onClick: change2, children: "Change those that are ticked" })
  ] });
}
function Recast({ entry, field }) {
  const said = entry.recast[field];
  if (!said || said.value === entry.values[field]) return null;
  return /* @__PURE__ */ jsxs12("p", { class: "small muted recast", children: [
    labelOf(entry.section, field),
    " is printed as ",
    /* @__PURE__ */ jsx13("b", { children: said.value }),
    ", from",
    " ",
    /* @__PURE__ */ jsx13("a", { href: keyLink4(said.key, { field }), children: "the cast" }),
    "."
  ] });
}

// src/screens/write/notes.tsx
import { Mending, ProblemNote } from "./frame.js";
import { useEffect as useEffect4 } from "./preact.js";
import { Fragment as Fragment9, jsx as jsx14, jsxs as jsxs13 } from "./preact.js";
function Problems({ found }) {
  return /* @__PURE__ */ jsx14(Fragment9, { children: found.map((problem, n) => /* @__PURE__ */ jsx14(ProblemNote, { problem, brief: true, children: /* @__PURE__ */ jsx14(Mending, { problem, atField: true }) }, n)) });
}
function Clash({ draft }) {
  const entry = draft && entries.value[draft.entry.key];
  useEffect4(() => void (draft?.clash && renewClash(draft)), [entry]);
  if (!draft?.clash) return null;
  const theirs = entry ? storedValue(entry, draft.field) : draft.clash.theirs;
  const button = (answer) => /* @__PURE__ */ jsxs13("button", { type: "button", onClick: () => settle(draft, answer), children: [
    "Keep ",
    answer
  ] });
  return /* @__PURE__ */ jsx14("div", { class: "note error clash", role: "alert", children: /* @__PURE__ */ jsxs13("div", { children: [
    /* @__PURE__ */ jsxs13("p", { children: [
      /* @__PURE__ */ jsx14("b", { children: "This was changed somewhere else while you typed." }),
      " Yours is not saved until you choose. ",
      draft.clash.results && "Changes to different paragraphs or rows are all kept."
    ] }),
    /* @__PURE__ */ jsx14(
      Compared,
      {
        sides: [
          ["Yours", draft.value],
          ["Theirs", theirs]
        ]
      }
    ),
    /* @__PURE__ */ jsxs13("p", { class: "row", children: [
      button("mine"),
      button("theirs"),
      draft.clash.results?.both && button("both")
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
  return /* @__PURE__ */ jsx14("div", { class: "compared", children: [one, other].map((words, n) => /* @__PURE__ */ jsxs13("div", { children: [
    /* @__PURE__ */ jsx14("span", { class: "small muted", children: sides[n]?.[0] }),
    /* @__PURE__ */ jsxs13("p", { tabIndex: 0, children: [
      start > CONTEXT && "…",
      words.slice(Math.max(0, start - CONTEXT), start).join(""),
      /* @__PURE__ */ jsx14("mark", { children: words.slice(start, words.length - end).join("") }),
      words.slice(words.length - end, words.length - end + CONTEXT).join(""),
      end > CONTEXT && "…",
      !words.join("") && /* @__PURE__ */ jsx14("i", { class: "muted", children: "Nothing" })
    ] })
  ] }, n)) });
}

// src/screens/write/entry-form.tsx
import { Fragment as Fragment11, jsx as jsx15, jsxs as jsxs14 } from "./preact.js";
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
  const box = useRef6(null);
  const own = problems.value.filter(({ key }) => key === entry.key);
  const isField = (name2) => section.fields.some((field) => field.name === name2);
  const usual = section.fields.filter(({ name: name2 }) => !SELDOM.includes(name2));
  const seldom = section.fields.filter(({ name: name2 }) => SELDOM.includes(name2));
  const isHidden = section.name === "signs" && Boolean(asText(typedValue(entry, "under")));
  const labels = { owner: ownerOf(section) };
  if (isHidden) labels.public = "Whoever lifts the sign over it";
  const groups = (form.value?.readers ?? []).map(({ name: name2, label }) => ({
    label: labels[name2] ?? label,
    fields: usual.filter((field) => field.readers === name2)
  })).filter(({ fields }) => fields.length);
  if (section.name === "plots") groups.reverse();
  const name = section.name !== "cast" && isField(section.name_field) && lineDocument(asText(typedValue(entry, section.name_field))).textContent;
  const { query } = address.value;
  useEffect5(() => {
    const asked = query.get("field");
    const isAsked = (name2) => asked === AFTER_NAME ? name2 !== section.name_field : name2 === asked;
    const fields = box.current?.querySelectorAll(".run > .fields > *");
    const field = [...fields ?? []].find(({ dataset }) => isAsked(dataset.field));
    if (field) focusField(field, query.get("find"));
  }, [query]);
  return /* @__PURE__ */ jsxs14("div", { ref: box, children: [
    /* @__PURE__ */ jsxs14("header", { class: "entry-head", children: [
      /* @__PURE__ */ jsx15("h1", { children: titleOf({ section: entry.section, name: name || entry.name }) }),
      section.is_list && /* @__PURE__ */ jsx15(EntryActions, { entry, section })
    ] }),
    /* @__PURE__ */ jsx15(LinkedFiles, { entry }),
    /* @__PURE__ */ jsx15(Problems, { found: own.filter(({ field }) => !isField(field)) }),
    /* @__PURE__ */ jsx15(Unknown, { entry }),
    groups.map(({ label, fields }) => /* @__PURE__ */ jsxs14("section", { children: [
      /* @__PURE__ */ jsx15("h2", { class: "rule-heading", children: section.is_list || groups[1] ? `${label} may read` : section.about }),
      /* @__PURE__ */ jsx15(Fields, { entry, section, fields })
    ] }, label)),
    seldom.length > 0 && /* @__PURE__ */ jsxs14("details", { class: "seldom", open: own.some(({ field }) => SELDOM.includes(field ?? "")), children: [
      /* @__PURE__ */ jsx15("summary", { children: "Seldom needed" }),
      /* @__PURE__ */ jsx15(Fields, { entry, section, fields: seldom }),
      entry.id && /* @__PURE__ */ jsxs14("p", { class: "small muted", children: [
        "Its id is ",
        /* @__PURE__ */ jsx15("code", { children: entry.id }),
        ", whatever it is called."
      ] }),
      entry.file && !entry.documents.includes(entry.file) && /* @__PURE__ */ jsx15("p", { class: "small", children: /* @__PURE__ */ jsxs14("a", { href: fileLink(entry.file), children: [
        "Edit ",
        entry.file,
        " as text"
      ] }) })
    ] }),
    section.is_list && /* @__PURE__ */ jsx15(MentionedBy, { entry })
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
    const words = isMain && wordCount(value);
    const source = entry.linked[field.name];
    return /* @__PURE__ */ jsx15(
      Labelled,
      {
        control: field,
        entry: source ? { ...entry, read_only: true } : entry,
        label: field.label,
        value,
        onChange: (changed) => change(entry.key, field.name, changed),
        isMain,
        aside: [words && counted3(words, "word"), source && "linked"].filter(Boolean).join(" · "),
        state: found(field)[0]?.severity
      },
      field.name
    );
  };
  return /* @__PURE__ */ jsx15(Fragment11, { children: runs.filter((run) => run.length).map((run) => /* @__PURE__ */ jsxs14("div", { class: "run", children: [
    /* @__PURE__ */ jsx15("div", { class: "fields", children: run.map(control) }),
    /* @__PURE__ */ jsx15("div", { onClickCapture: backToField, children: run.map(({ name }) => /* @__PURE__ */ jsx15(Clash, { draft: draftOf(entry, name) }, name)) }),
    /* @__PURE__ */ jsxs14("div", { class: "problems", onClickCapture: backToField, children: [
      /* @__PURE__ */ jsx15(Problems, { found: run.flatMap(found) }),
      run.map(({ name }) => /* @__PURE__ */ jsxs14(Fragment10, { children: [
        name === section.name_field && /* @__PURE__ */ jsx15(FormerName, { entry }),
        /* @__PURE__ */ jsx15(FieldHeadings, { entry, field: name }),
        /* @__PURE__ */ jsx15(TypedOut, { entry, field: name }),
        /* @__PURE__ */ jsx15(Recast, { entry, field: name })
      ] }, name))
    ] })
  ] }, run[0]?.name)) });
}
function Unknown({ entry }) {
  return /* @__PURE__ */ jsx15(Fragment11, { children: entry.unknown.map(([name, text]) => /* @__PURE__ */ jsxs14("div", { class: "note", children: [
    /* @__PURE__ */ jsxs14("div", { children: [
      /* @__PURE__ */ jsxs14("p", { children: [
        /* @__PURE__ */ jsx15("b", { children: name }),
        " is in the file, but is not printed."
      ] }),
      /* @__PURE__ */ jsx15("pre", { children: text })
    ] }),
    !entry.read_only && !entry.linked[name] && /* @__PURE__ */ jsx15(
      "button",
      {
        type: "button",
        onClick: () => act("write/set", { key: entry.key, values: { [name]: "" } }),
        children: "Remove it"
      }
    )
  ] }, name)) });
}

// src/screens/write/file-text.tsx
import { address as address2, link as link2, ProblemNote as ProblemNote2 } from "./frame.js";
import { useEffect as useEffect6, useRef as useRef7, useState as useState10 } from "./preact.js";
import { jsx as jsx16, jsxs as jsxs15 } from "./preact.js";
function FileText({ entry }) {
  const box = useRef7(null);
  const [line, setLine] = useState10(1);
  const inFile = problems.value.filter(
    ({ place, key }) => place?.file === entry.file && (!key || isBroken(entry.file))
  );
  const slips = inFile.filter(({ code }) => code?.startsWith("yaml"));
  const own = slips.length ? slips : inFile;
  const linesToCursor = () => box.current?.value.slice(0, box.current.selectionStart).split("\n");
  const follow = () => setLine(linesToCursor()?.length ?? 1);
  const goTo = (wanted) => {
    const above = box.current?.value.split("\n").slice(0, Math.max(0, (wanted || 1) - 1)) ?? [];
    const start = above.reduce((sum, { length }) => sum + length + 1, 0);
    box.current?.blur();
    box.current?.setSelectionRange(start, start);
    box.current?.focus();
    follow();
  };
  const keepIndent = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const indent2 = /^ */.exec(linesToCursor()?.at(-1) ?? "");
    document.execCommand("insertText", false, `
${indent2}`);
  };
  const { query } = address2.value;
  useEffect6(() => goTo(Number(query.get("line") ?? own[0]?.place?.line)), [query]);
  return /* @__PURE__ */ jsxs15("div", { class: "file-text", children: [
    /* @__PURE__ */ jsx16("h1", { children: entry.file }),
    isBroken(entry.file) ? /* @__PURE__ */ jsx16("p", { class: "muted", children: "This file cannot be read as it is. Mend it here; it saves as you type." }) : /* @__PURE__ */ jsxs15("p", { class: "note good", children: [
      /* @__PURE__ */ jsx16("span", { children: "This file can be read." }),
      /* @__PURE__ */ jsx16("a", { href: link2("write", ["event"]), children: "Back to the forms" })
    ] }),
    own.slice(0, 3).map((problem, n) => /* @__PURE__ */ jsx16(ProblemNote2, { problem, brief: true, children: /* @__PURE__ */ jsxs15("button", { type: "button", class: "quiet fix", onClick: () => goTo(problem.place?.line ?? 1), children: [
      "Line ",
      problem.place?.line ?? 1
    ] }) }, n)),
    /* @__PURE__ */ jsx16(Clash, { draft: draftOf(entry, "text") }),
    /* @__PURE__ */ jsx16(
      "textarea",
      {
        ref: box,
        class: "source",
        "aria-label": entry.file,
        spellcheck: false,
        value: asText(typedValue(entry, "text")),
        onInput: (event) => change(entry.key, "text", event.currentTarget.value),
        onKeyDown: keepIndent,
        onKeyUp: follow,
        onClick: follow
      }
    ),
    /* @__PURE__ */ jsxs15("p", { class: "small muted", children: [
      "The cursor is on line ",
      line,
      "."
    ] })
  ] });
}

// src/screens/write/guide.tsx
import { signal as signal5 } from "./preact.js";
import { link as link3 } from "./frame.js";
import { jsx as jsx17, jsxs as jsxs16 } from "./preact.js";
var stage = signal5("waiting");
var STEPS = [
  {
    section: "characters",
    action: "Write the first character",
    about: "Each character gets a packet. If yours are in Word or a spreadsheet, drop the file here."
  },
  {
    section: "envelopes",
    action: "Write the first envelope",
    about: "An envelope holds a clue. Its label says what it takes to open it."
  }
];
function Guide() {
  const isBlank2 = !PEOPLE.some((name) => entriesOf(name).length);
  if (isBlank2 && !outline.value?.broken.length && stage.value === "waiting")
    stage.value = "guiding";
  if (stage.value !== "guiding") return null;
  const at = STEPS.findIndex(({ section: section2 }) => !entriesOf(section2).length);
  const step2 = STEPS[at];
  const section = sectionNamed(step2?.section ?? "");
  const close = () => {
    stage.value = "closed";
  };
  return /* @__PURE__ */ jsxs16("aside", { class: "guide", "aria-label": "First steps", children: [
    /* @__PURE__ */ jsxs16("div", { children: [
      /* @__PURE__ */ jsx17("b", { children: step2 ? at ? "Next, an envelope" : "Start here" : "Then the rest of the game" }),
      /* @__PURE__ */ jsx17("p", { children: step2?.about ?? "Add more with + and More… in the list. Then see whether the cast can open it all." })
    ] }),
    section ? /* @__PURE__ */ jsx17("button", { type: "button", class: at ? "" : "primary", onClick: () => startAdding(section), children: step2?.action }) : /* @__PURE__ */ jsx17("a", { class: "button", href: link3("play"), onClick: close, children: "Will it play?" }),
    /* @__PURE__ */ jsx17("button", { type: "button", class: "quiet", "aria-label": "Close the first steps", onClick: close, children: "×" })
  ] });
}

// src/screens/write/save-status.tsx
import { Dialog as Dialog3, gone, notify as notify5, notifyError as notifyError7 } from "./frame.js";
import { useEffect as useEffect8, useState as useState12 } from "./preact.js";

// src/screens/write/history.tsx
import { Dialog as Dialog2, explained as explained4, get as get4, go as go3, keyLink as keyLink5, notify as notify4 } from "./frame.js";
import { useEffect as useEffect7, useState as useState11 } from "./preact.js";
import { jsx as jsx18, jsxs as jsxs17 } from "./preact.js";
var SINCE = { changed: "changed since", deleted: "deleted since", added: "added since" };
var TIME = new Intl.DateTimeFormat(void 0, { dateStyle: "medium", timeStyle: "short" });
function History({ onClose }) {
  const [versions, setVersions] = useState11();
  const [id, setId] = useState11();
  const [shown, setShown] = useState11();
  const [failure, setFailure] = useState11("");
  const fail = (error) => setFailure(explained4(error));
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
    if (saved?.entry) go3(keyLink5(saved.entry.key));
  };
  const changes = shown?.id === id ? shown?.changes : void 0;
  return /* @__PURE__ */ jsxs17(Dialog2, { title: "Earlier versions", onClose, wide: true, children: [
    failure && /* @__PURE__ */ jsx18("p", { class: "note error", children: failure }),
    versions?.length === 0 && /* @__PURE__ */ jsx18("p", { children: "There are none yet. They are kept as you write." }),
    id && /* @__PURE__ */ jsxs17("div", { class: "history", children: [
      /* @__PURE__ */ jsxs17("fieldset", { children: [
        /* @__PURE__ */ jsx18("legend", { class: "unseen", children: "Version" }),
        versions?.map((version) => /* @__PURE__ */ jsxs17("label", { children: [
          /* @__PURE__ */ jsx18(
            "input",
            {
              type: "radio",
              name: "version",
              class: "unseen",
              checked: version.id === id,
              onChange: () => setId(version.id)
            }
          ),
          /* @__PURE__ */ jsx18("b", { children: TIME.format(new Date(version.time)) }),
          /* @__PURE__ */ jsx18("span", { class: "small muted", children: version.label })
        ] }, version.id))
      ] }),
      /* @__PURE__ */ jsxs17("div", { children: [
        changes?.length === 0 && /* @__PURE__ */ jsx18("p", { class: "muted", children: "Nothing typed has changed since." }),
        /* @__PURE__ */ jsx18("p", { class: "small muted", children: "Word files and spreadsheets have no versions here, and stay as they are." }),
        changes?.map((change2) => /* @__PURE__ */ jsxs17("section", { children: [
          /* @__PURE__ */ jsxs17("header", { children: [
            /* @__PURE__ */ jsxs17("p", { children: [
              /* @__PURE__ */ jsx18("b", { children: titleOf(change2) }),
              " ",
              /* @__PURE__ */ jsx18("span", { class: "muted", children: SINCE[change2.change] })
            ] }),
            change2.change !== "added" && /* @__PURE__ */ jsx18("button", { type: "button", onClick: () => restore(change2.key), children: "Restore this" })
          ] }),
          change2.change !== "added" && change2.fields.map(({ field, then, now }) => /* @__PURE__ */ jsx18(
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
    /* @__PURE__ */ jsx18("div", { class: "actions", children: /* @__PURE__ */ jsx18("button", { type: "button", disabled: !changes?.length, onClick: () => restore(), children: "Restore the whole event" }) })
  ] });
}

// src/screens/write/save-status.tsx
import { Fragment as Fragment12, jsx as jsx19, jsxs as jsxs18 } from "./preact.js";
function SaveStatus() {
  const [shown, setShown] = useState12();
  const close = () => setShown(void 0);
  const isStuck = stuck.value.length > 0 || unsaved.value.length > 0 && gone.value !== null;
  useEffect8(() => {
    const onKey = (event) => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      const isInText = event.target.closest(
        "input[type=text], input[type=search], textarea, [role=textbox], dialog"
      );
      if (key === "s")
        saveAll().then((isSaved) => isSaved && notify5("Saved, as it is whenever you type."));
      else if ((key === "z" || key === "y") && !isInText)
        step(key === "y" || event.shiftKey ? "redo" : "undo");
      else return;
      event.preventDefault();
    };
    let pressedIn = null;
    const note = ({ type, target }) => {
      pressedIn = type === "keydown" ? target : null;
    };
    const keepToBox = (event) => {
      if (!event.inputType.startsWith("history") || !pressedIn || event.target === pressedIn)
        return;
      event.preventDefault();
      event.stopPropagation();
    };
    const stop = new AbortController();
    const early = { signal: stop.signal, capture: true };
    addEventListener("keydown", onKey, { signal: stop.signal });
    for (const type of ["keydown", "keyup", "pointerdown"]) addEventListener(type, note, early);
    addEventListener("beforeinput", keepToBox, early);
    return () => stop.abort();
  }, []);
  const stepper = (way, name) => /* @__PURE__ */ jsx19(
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
  return /* @__PURE__ */ jsxs18(Fragment12, { children: [
    /* @__PURE__ */ jsx19("span", { id: "save-status", role: isStuck ? "alert" : void 0, children: isStuck ? /* @__PURE__ */ jsx19("button", { type: "button", class: "quiet alarm", onClick: () => setShown("unsaved"), children: "Not saved" }) : unsaved.value.length || busy.value ? "Saving…" : "Saved" }),
    stepper("undo", "Undo"),
    outline.value?.redo && stepper("redo", "Redo"),
    /* @__PURE__ */ jsx19("button", { type: "button", class: "quiet", onClick: () => setShown("history"), children: "History" }),
    shown === "history" && /* @__PURE__ */ jsx19(History, { onClose: close }),
    shown === "unsaved" && /* @__PURE__ */ jsx19(Unsaved, { onClose: close })
  ] });
}
function NotSaved() {
  const [isShown, setShown] = useState12(false);
  const [first] = stuck.value;
  return /* @__PURE__ */ jsxs18(Fragment12, { children: [
    first && /* @__PURE__ */ jsxs18("div", { class: "note error not-saved", children: [
      /* @__PURE__ */ jsxs18("p", { children: [
        /* @__PURE__ */ jsx19("b", { children: "Not saved." }),
        " ",
        first.failure ? `${first.failure} What you typed is kept in this tab, and is saved as soon as it can be.` : `${placeOf(first)} was changed somewhere else too.`
      ] }),
      /* @__PURE__ */ jsx19("button", { type: "button", onClick: () => setShown(true), children: "Show it" })
    ] }),
    isShown && /* @__PURE__ */ jsx19(Unsaved, { onClose: () => setShown(false) })
  ] });
}
var placeOf = ({ entry, field }) => `${titleOf(entry)}: ${labelOf(entry.section, field)}`;
function Unsaved({ onClose }) {
  const copy = ({ value }) => navigator.clipboard.writeText(asText(value)).then(() => notify5("Copied."), notifyError7);
  return /* @__PURE__ */ jsxs18(Dialog3, { title: "What is not saved", onClose, wide: true, children: [
    unsaved.value.map((draft) => /* @__PURE__ */ jsxs18("section", { class: "unsaved", children: [
      /* @__PURE__ */ jsx19("b", { children: placeOf(draft) }),
      /* @__PURE__ */ jsx19(Clash, { draft }),
      !draft.clash && /* @__PURE__ */ jsxs18(Fragment12, { children: [
        /* @__PURE__ */ jsx19("p", { class: "muted", children: draft.failure }),
        /* @__PURE__ */ jsx19("textarea", { readOnly: true, rows: 4, "aria-label": placeOf(draft), value: asText(draft.value) }),
        /* @__PURE__ */ jsxs18("p", { class: "row", children: [
          /* @__PURE__ */ jsx19("button", { type: "button", onClick: () => copy(draft), children: "Copy the text" }),
          /* @__PURE__ */ jsx19("button", { type: "button", class: "quiet", onClick: () => discard(draft), children: "Throw it away" })
        ] })
      ] })
    ] }, draft.entry.key + draft.field)),
    !unsaved.value.length && /* @__PURE__ */ jsx19("p", { children: "Nothing is waiting to be saved." })
  ] });
}

// src/screens/write/section-page.tsx
import { address as address3, go as go4, keyLink as keyLink6, Message as Message3 } from "./frame.js";
import { Fragment as Fragment13, jsx as jsx20, jsxs as jsxs19 } from "./preact.js";
function SectionPage({ section }) {
  const listed3 = (PEOPLE.includes(section.name) ? PEOPLE : [section.name]).flatMap(entriesOf);
  const own = sectionNamed(listed3[0]?.section ?? "") ?? section;
  const field = address3.value.query.get("field");
  return /* @__PURE__ */ jsxs19("div", { class: "section-page", children: [
    /* @__PURE__ */ jsx20("h1", { children: own.label }),
    /* @__PURE__ */ jsx20("p", { class: "muted", children: /* @__PURE__ */ jsx20(Message3, { text: own.about }) }),
    /* @__PURE__ */ jsxs19("ul", { children: [
      listed3.map((entry) => /* @__PURE__ */ jsxs19("li", { children: [
        /* @__PURE__ */ jsx20("a", { href: keyLink6(entry.key, field ? { field } : void 0), children: titleOf(entry) }),
        " ",
        /* @__PURE__ */ jsx20("small", { class: "muted", children: entry.aside })
      ] }, entry.key)),
      section.name === "cast" && /* @__PURE__ */ jsx20(Uncast, {})
    ] }),
    own.is_list && /* @__PURE__ */ jsxs19("button", { type: "button", onClick: () => startAdding(own), children: [
      "New ",
      own.noun
    ] })
  ] });
}
function Uncast() {
  const add2 = async ({ id }) => {
    const saved = await act("write/add", { section: "cast", values: { character: id } });
    if (saved?.entry) go4(keyLink6(saved.entry.key, { field: "email" }));
  };
  const people = PEOPLE.flatMap(entriesOf).filter(({ key }) => outline.value?.uncast.includes(key));
  return /* @__PURE__ */ jsx20(Fragment13, { children: people.map((person) => /* @__PURE__ */ jsx20("li", { children: /* @__PURE__ */ jsxs19("button", { type: "button", class: "quiet", onClick: ({ detail }) => detail < 2 && add2(person), children: [
    "+ Add ",
    titleOf(person),
    " to the cast"
  ] }) }, person.key)) });
}

// src/screens/write/sidebar.tsx
import { signal as signal6 } from "./preact.js";
import {
  CardsShown,
  explained as explained5,
  fileLink as fileLink2,
  get as get6,
  go as go7,
  isTyping,
  keyLink as keyLink7,
  link as link6,
  notifyError as notifyError9,
  useInTurn as useInTurn2
} from "./frame.js";
import { useEffect as useEffect9, useLayoutEffect as useLayoutEffect4, useRef as useRef8, useState as useState14 } from "./preact.js";

// src/screens/write/more-sections.tsx
import { Dialog as Dialog4, go as go5, link as link4, Message as Message4 } from "./frame.js";
import { jsx as jsx21, jsxs as jsxs20 } from "./preact.js";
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
    else go5(link4("write", [section.name]));
  };
  return /* @__PURE__ */ jsx21(Dialog4, { title: "What else does your game have?", onClose, wide: true, children: byPurpose(sections).filter(([, some]) => some.length).map(([purpose, some]) => /* @__PURE__ */ jsxs20("section", { class: "more-sections", children: [
    /* @__PURE__ */ jsx21("h3", { class: "rule-heading", children: purpose }),
    some.map((section) => /* @__PURE__ */ jsxs20(
      "button",
      {
        type: "button",
        class: "quiet",
        onClick: () => choose(section),
        children: [
          /* @__PURE__ */ jsx21("b", { children: section.label }),
          /* @__PURE__ */ jsx21("span", { class: "small muted", children: /* @__PURE__ */ jsx21(Message4, { text: section.about }) })
        ]
      },
      section.name
    ))
  ] }, purpose)) });
}

// src/screens/write/several.tsx
import { Dialog as Dialog5, get as get5, go as go6, link as link5, notify as notify6, notifyError as notifyError8 } from "./frame.js";
import { useState as useState13 } from "./preact.js";
import { jsx as jsx22, jsxs as jsxs21 } from "./preact.js";
function Several2({ section, current, onClose }) {
  const all = entriesOf(section.name);
  const [ticked, setTicked] = useState13([]);
  const [before, setBefore] = useState13("");
  const [mentioning, setMentioning] = useState13(null);
  const [isBusy, setBusy] = useState13(false);
  const keys = all.map(({ key }) => key).filter((key) => ticked.includes(key));
  const others = all.filter(({ key }) => !keys.includes(key));
  const many = keys.length === 1 ? "1 entry" : `${keys.length} entries`;
  const change2 = async (action, done) => {
    const [first, ...rest] = keys;
    if (isBusy || !first) return;
    setBusy(true);
    const place = others.some(({ key }) => key === before) ? before : null;
    const saved = await act("write/several", { keys: [first, ...rest], action, before: place });
    setBusy(false);
    if (!saved) return;
    onClose();
    if (action === "delete" && keys.includes(current ?? ""))
      go6(link5("write", [section.name]), true);
    notify6(`${done} ${many}. Undo takes it back.`);
  };
  const askFirst = async () => {
    const found = await Promise.all(keys.map((key) => get5("write/mentions", { key })));
    const staying = found.flat().filter(({ key }) => !keys.includes(key));
    setMentioning([...new Map(staying.map((each) => [each.key, titleOf(each)])).values()]);
  };
  if (mentioning) {
    return /* @__PURE__ */ jsxs21(Dialog5, { title: `Delete ${many}?`, onClose, children: [
      /* @__PURE__ */ jsxs21("p", { children: [
        all.flatMap((each) => keys.includes(each.key) ? titleOf(each) : []).join(", "),
        "."
      ] }),
      /* @__PURE__ */ jsx22("p", { children: mentioning.length ? `These mention them, and will show a problem until you change them: ${mentioning.join(", ")}.` : "Nothing else mentions them." }),
      /* @__PURE__ */ jsxs21("div", { class: "actions", children: [
        /* @__PURE__ */ jsx22("button", { type: "button", autofocus: true, onClick: () => setMentioning(null), children: "Keep them" }),
        /* @__PURE__ */ jsx22(
          "button",
          {
            type: "button",
            class: "primary",
            onClick: ({ detail }) => detail < 2 && change2("delete", "Deleted"),
            children: "Delete"
          }
        )
      ] })
    ] });
  }
  return /* @__PURE__ */ jsxs21(Dialog5, { title: `${section.label}: choose several`, onClose, children: [
    /* @__PURE__ */ jsxs21("label", { class: "flag", children: [
      /* @__PURE__ */ jsx22(
        "input",
        {
          type: "checkbox",
          checked: !others.length,
          onChange: () => setTicked(others.length ? all.map(({ key }) => key) : [])
        }
      ),
      /* @__PURE__ */ jsxs21("b", { children: [
        "All ",
        all.length
      ] })
    ] }),
    /* @__PURE__ */ jsx22("div", { class: "several", children: all.map((entry) => /* @__PURE__ */ jsxs21("label", { class: "flag", children: [
      /* @__PURE__ */ jsx22(
        "input",
        {
          type: "checkbox",
          checked: keys.includes(entry.key),
          onChange: ({ currentTarget: { checked } }) => setTicked(checked ? [...keys, entry.key] : keys.filter((key) => key !== entry.key))
        }
      ),
      /* @__PURE__ */ jsxs21("span", { children: [
        titleOf(entry),
        " ",
        /* @__PURE__ */ jsx22("small", { class: "muted", children: entry.aside })
      ] })
    ] }, entry.key)) }),
    /* @__PURE__ */ jsxs21("div", { class: "actions", children: [
      /* @__PURE__ */ jsxs21(
        "select",
        {
          "aria-label": "Where to move them",
          value: before,
          onChange: (event) => setBefore(event.currentTarget.value),
          children: [
            /* @__PURE__ */ jsx22("option", { value: "", children: "To the end" }),
            others.map((entry) => /* @__PURE__ */ jsxs21("option", { value: entry.key, children: [
              "Before ",
              titleOf(entry)
            ] }, entry.key))
          ]
        }
      ),
      /* @__PURE__ */ jsx22("button", { type: "button", disabled: !keys.length, onClick: () => change2("move", "Moved"), children: "Move" }),
      /* @__PURE__ */ jsx22("button", { type: "button", disabled: !keys.length, onClick: () => change2("copy", "Copied"), children: "Copy" }),
      /* @__PURE__ */ jsx22("button", { type: "button", disabled: !keys.length, onClick: () => askFirst().catch(notifyError8), children: "Delete…" }),
      /* @__PURE__ */ jsx22("button", { type: "button", onClick: onClose, children: "Cancel" })
    ] })
  ] });
}

// src/screens/write/sidebar.tsx
import { Fragment as Fragment14, jsx as jsx23, jsxs as jsxs22 } from "./preact.js";
var ALWAYS = ["event", "characters", "envelopes", "plots", "handouts", "theme"];
var MANY = 30;
var choosingSeveral = signal6(null);
function Sidebar({ current, onSearch, onChosen }) {
  const box = useRef8(null);
  const nav = useRef8(null);
  const [query, setQuery] = useState14("");
  const [found, setFound] = useState14();
  const [isAskingMore, setAskingMore] = useState14(false);
  const find = () => get6("write/search", { q: query });
  const search = useInTurn2(
    async () => setFound(query.trim() ? await find().catch(explained5) : void 0)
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
      if (box.current?.offsetParent) box.current.select();
      else setTimeout(() => box.current?.select());
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const onKeyDown = async (event) => {
    const stops = [...nav.current?.querySelectorAll("input, a, .more, .fold") ?? []];
    const seen = stops.filter((stop) => stop.offsetParent);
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
      const [first] = (await find().catch(notifyError9))?.results ?? [];
      if (first) go7(linkTo(first));
    }
  };
  return /* @__PURE__ */ jsxs22(Fragment14, { children: [
    /* @__PURE__ */ jsxs22(
      "nav",
      {
        ref: nav,
        class: "entries",
        "aria-label": "Entries",
        onKeyDown,
        onClick: (event) => event.target.closest("a") && onChosen(),
        children: [
          /* @__PURE__ */ jsx23(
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
          /* @__PURE__ */ jsx23("div", { class: "side-list", children: query.trim() && found ? /* @__PURE__ */ jsx23(Results, { found }) : /* @__PURE__ */ jsx23(Sections, { current, onMore: () => setAskingMore(true) }) })
        ]
      }
    ),
    choosingSeveral.value && /* @__PURE__ */ jsx23(
      Several2,
      {
        section: choosingSeveral.value,
        current,
        onClose: () => {
          choosingSeveral.value = null;
        }
      }
    ),
    isAskingMore && /* @__PURE__ */ jsx23(
      MoreSections,
      {
        sections: sectionsBy(current).offered,
        onClose: () => setAskingMore(false),
        onChosen
      }
    )
  ] });
}
var linkTo = ({ key, field, quote: quote3 }) => keyLink7(key, { field, find: quote3[1] });
function Results({ found }) {
  if (typeof found === "string") return /* @__PURE__ */ jsx23("p", { class: "empty", children: found });
  if (!found.results.length) return /* @__PURE__ */ jsx23("p", { class: "empty", children: "Nothing has those words." });
  return /* @__PURE__ */ jsxs22("ul", { class: "results", children: [
    found.results.map(({ key, section, name, field, quote: quote3 }, n) => /* @__PURE__ */ jsx23("li", { children: /* @__PURE__ */ jsxs22("a", { href: linkTo({ key, field, quote: quote3 }), children: [
      /* @__PURE__ */ jsx23("b", { children: titleOf({ section, name }) }),
      /* @__PURE__ */ jsxs22("span", { class: "small muted", children: [
        labelOf(section, field),
        ": ",
        quote3[0],
        /* @__PURE__ */ jsx23("mark", { children: quote3[1] }),
        quote3[2]
      ] })
    ] }) }, n)),
    found.more && /* @__PURE__ */ jsx23("li", { class: "empty", children: "There are more. Type another word." })
  ] });
}
function sectionsBy(current) {
  const all = byPurpose(form.value?.sections ?? []).flatMap(([, sections]) => sections);
  const listed3 = all.filter(
    ({ name, is_list }) => [...ALWAYS, current].includes(name) || is_list && entriesOf(name).length
  );
  const isOffered = (one) => !outline.value?.unoffered.includes(one.name);
  return { listed: listed3, offered: all.filter((one) => !listed3.includes(one) && isOffered(one)) };
}
function Sections({ current, onMore }) {
  return /* @__PURE__ */ jsxs22(Fragment14, { children: [
    outline.value?.broken.map((file) => /* @__PURE__ */ jsxs22("a", { href: fileLink2(file), "aria-current": current === fileKey(file) || void 0, children: [
      /* @__PURE__ */ jsxs22("span", { children: [
        "Mend ",
        file
      ] }),
      /* @__PURE__ */ jsx23("span", { class: "dot error" })
    ] }, file)),
    sectionsBy(current).listed.map((section) => /* @__PURE__ */ jsx23(Group, { section, current }, section.name)),
    /* @__PURE__ */ jsx23("button", { type: "button", class: "quiet more", onClick: onMore, children: "More…" })
  ] });
}
function Group({ section, current }) {
  const all = entriesOf(section.name);
  const isCrowded = (outline.value?.entries.length ?? 0) > MANY && !PEOPLE.includes(section.name);
  const [isFolded, setFolded] = useState14(all.length > 0 && (isCrowded || section.name === "cast"));
  const holdsCurrent = all.some(({ key }) => key === current);
  useLayoutEffect4(() => {
    if (holdsCurrent) setFolded(false);
  }, [holdsCurrent]);
  if (!section.is_list) {
    return /* @__PURE__ */ jsx23("h2", { class: "alone", children: /* @__PURE__ */ jsxs22(
      "a",
      {
        href: link6("write", [section.name]),
        "aria-current": current === section.name || void 0,
        children: [
          section.label,
          /* @__PURE__ */ jsx23(Dot, { of: [section.name] })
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
  return /* @__PURE__ */ jsxs22("section", { children: [
    /* @__PURE__ */ jsxs22("div", { class: "section-head", children: [
      /* @__PURE__ */ jsx23("h2", { children: /* @__PURE__ */ jsxs22(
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
            isFolded && /* @__PURE__ */ jsx23("small", { children: all.length }),
            isFolded && /* @__PURE__ */ jsx23(Dot, { of: all.map(({ key }) => key) })
          ]
        }
      ) }),
      all.length > 1 && /* @__PURE__ */ jsx23(
        "button",
        {
          type: "button",
          class: "quiet",
          "aria-label": `Choose several ${section.label.toLowerCase()}`,
          title: "Delete, copy or move several",
          tabIndex: holdsCurrent ? 0 : -1,
          onClick: () => {
            choosingSeveral.value = section;
          },
          children: "⋯"
        }
      ),
      /* @__PURE__ */ jsx23(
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
    /* @__PURE__ */ jsx23("ul", { children: all.map((entry, index) => {
      if (isFolded && entry.key !== current) return null;
      const row2 = { list: section.name, index, onMove };
      return /* @__PURE__ */ jsx23("li", { ...rowProps(row2), children: /* @__PURE__ */ jsxs22(
        "a",
        {
          href: keyLink7(entry.key),
          tabIndex: entry === stop ? 0 : -1,
          "aria-current": entry.key === current || void 0,
          ...handleProps(row2),
          children: [
            /* @__PURE__ */ jsx23("span", { children: titleOf(entry) }),
            /* @__PURE__ */ jsx23(Marks, { entry })
          ]
        }
      ) }, entry.key);
    }) })
  ] });
}
var kindOf = (file) => /\.docx$/i.test(file) ? "Word" : /\.(md|markdown)$/i.test(file) ? "Markdown" : "Table";
function Marks({ entry }) {
  return /* @__PURE__ */ jsxs22("span", { class: "marks", children: [
    entry.documents[0] && /* @__PURE__ */ jsx23("small", { children: kindOf(entry.documents[0]) }),
    entry.aside && /* @__PURE__ */ jsx23("small", { children: entry.aside }),
    entry.cost && /* @__PURE__ */ jsx23(CardsShown, { cards: entry.cost }),
    /* @__PURE__ */ jsx23(Dot, { of: [entry.key] })
  ] });
}
function Dot({ of }) {
  const own = problems.value.filter(({ key }) => of.includes(key ?? "")).map(({ severity }) => severity);
  const worst = own.includes("error") ? "error" : own[0];
  return worst ? /* @__PURE__ */ jsx23("span", { class: `dot ${worst}`, role: "img", "aria-label": `with ${worst}s` }) : null;
}

// src/screens/write/index.tsx
import { Fragment as Fragment15, jsx as jsx24, jsxs as jsxs23 } from "./preact.js";
var PANES = { list: "Entries", form: "Form", pages: "On paper" };
var saveStatus = /* @__PURE__ */ jsx24(SaveStatus, {});
effect3(() => {
  headerTools.value = address4.value.screen === "write" || unsaved.value.length ? saveStatus : null;
});
function Write() {
  const [pane, setPane] = useState15("form");
  const [failure, setFailure] = useState15("");
  const scroller = useRef9(null);
  const [turn, setTurn] = useState15(0);
  const words = () => wordsAtCursor(scroller.current);
  const follow = () => words() && setTurn(turn + 1);
  const { parts, query } = address4.value;
  const key = keyAt(address4.value);
  const entry = key ? entries.value[key] : void 0;
  const summary = outline.value?.entries.find((each) => each.key === key);
  const section = sectionNamed(entry?.section ?? parts[0] ?? "event");
  const changes = [pagesStamp.value, actionCount.value, gone2.value === null];
  const fail = (error) => setFailure(explained6(error));
  const readEntry = useInTurn3(async () => {
    if (key) await inOrder(() => loadEntry(key)).then(() => setFailure(""), fail);
  });
  useEffect10(readEntry, [key, filesStamp.value, ...changes]);
  const readOutline = useInTurn3(async () => {
    if (outline.value) await pagesDrawn();
    await loadOutline().catch(fail);
  });
  useEffect10(readOutline, changes);
  useLayoutEffect5(() => setPane("form"), [query]);
  useLayoutEffect5(() => {
    scroller.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) scroller.current?.focus();
  }, [key]);
  const toForm = () => {
    setPane("form");
    setTimeout(
      () => scroller.current?.contains(document.activeElement) || scroller.current?.focus()
    );
  };
  return /* @__PURE__ */ jsxs23("div", { class: `write-screen shows-${pane}`, children: [
    /* @__PURE__ */ jsx24("div", { class: "panes", children: Object.entries(PANES).map(([name, label]) => /* @__PURE__ */ jsx24(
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
    /* @__PURE__ */ jsx24(Sidebar, { current: key, onSearch: () => setPane("list"), onChosen: toForm }),
    /* @__PURE__ */ jsxs23("div", { class: "form", children: [
      /* @__PURE__ */ jsx24(NotSaved, {}),
      /* @__PURE__ */ jsxs23(
        "div",
        {
          ref: scroller,
          class: "scroller",
          tabIndex: -1,
          onFocusCapture: follow,
          onPointerUp: follow,
          children: [
            !isFileKey(key ?? "") && /* @__PURE__ */ jsx24(BrokenFiles, {}),
            entry && isFileKey(entry.key) ? /* @__PURE__ */ jsx24(FileText, { entry }, key) : entry && section ? /* @__PURE__ */ jsx24(EntryForm, { entry, section }, key) : key || !outline.value ? /* @__PURE__ */ jsx24("p", { class: "empty", children: failure }) : section && !parts[1] ? /* @__PURE__ */ jsx24(SectionPage, { section }) : /* @__PURE__ */ jsx24("p", { class: "empty", children: "This is not in the event now." })
          ]
        }
      ),
      outline.value && /* @__PURE__ */ jsx24(Guide, {})
    ] }),
    /* @__PURE__ */ jsx24("div", { class: "beside", children: summary && section?.is_list ? /* @__PURE__ */ jsx24(LivePages, { section: summary.section, id: summary.id, following: { words, turn } }) : outline.value && /* @__PURE__ */ jsx24(LivePages, { ...sample(summary?.section), following: { words, turn } }) }),
    adding.value && /* @__PURE__ */ jsx24(Adding, { ...adding.value })
  ] });
}
function sample(name) {
  const person = outline.value?.entries.find((each) => PEOPLE.includes(each.section));
  return person && name !== "event" ? person : { section: "event" };
}
function BrokenFiles() {
  return /* @__PURE__ */ jsxs23(Fragment15, { children: [
    outline.value?.is_missing && /* @__PURE__ */ jsx24("p", { class: "note error", children: "The event has been moved, renamed or deleted. Put it back, and what you type here is saved." }),
    outline.value?.broken.map((file) => /* @__PURE__ */ jsxs23("p", { class: "note error", children: [
      /* @__PURE__ */ jsxs23("span", { children: [
        /* @__PURE__ */ jsx24("b", { children: file }),
        " has a slip in it, so its entries cannot be saved."
      ] }),
      /* @__PURE__ */ jsx24("a", { class: "button", href: fileLink3(file), children: "Mend it" })
    ] }, file))
  ] });
}
export {
  Write as default
};
