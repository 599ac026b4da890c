// src/storytellers/index.tsx
import { render } from "./preact.js";
import { useEffect as useEffect4, useState as useState7 } from "./preact.js";

// src/frame/text.ts
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// src/storytellers/clues.tsx
import { useState as useState2 } from "./preact.js";

// src/frame/search.ts
var PLAIN = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i"
};
function searchWords(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’‘ʼ`]/gu, "");
  const plain = [...bare].map((letter) => PLAIN[letter] ?? letter).join("");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}
function matchScore(query2, name, more = "") {
  const [inName, inMore] = [searchWords(name), searchWords(more)];
  const scores = searchWords(query2).map(
    (word) => Math.max(wordScore(word, inName) * 1.2, wordScore(word, inMore))
  );
  return scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score, 1);
}
function wordScore(word, among) {
  if (among.includes(word)) return 4;
  if (/^\d+$/.test(word)) return 0;
  if (among.some((each) => each.startsWith(word))) return 2;
  return among.some((each) => each.includes(word)) ? 1 : 0;
}

// src/storytellers/connection.ts
import { signal } from "./preact.js";
var POLL_PATIENCE_MS = 12e3;
var TAP_PATIENCE_MS = 4e3;
var RETRY_MS = 1e3;
var STORED = "printgen tap ";
var UNREACHABLE = "The laptop is not answering, so this may be out of date.";
var SHUT_OUT = "These pages have been turned off, or their key has changed. Scan the new code.";
var book = signal(null);
var night = signal(null);
var unsaved = signal(recall());
var trouble = signal("");
var delay = signal("");
var bookStamp = "";
var listening;
var isSending = false;
var Refused = class extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
  status;
};
async function ask(path, init = {}, patience = POLL_PATIENCE_MS, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), patience);
  try {
    const response = await fetch(path, { ...init, signal: controller.signal });
    if (!response.ok) throw new Refused(await response.text(), response.status);
    return response.status === 204 ? null : await response.json();
  } finally {
    clearTimeout(timer);
  }
}
function explain(error) {
  if (!(error instanceof Refused)) return UNREACHABLE;
  return error.status === 404 ? SHUT_OUT : error.message;
}
var pause = () => new Promise((wake) => setTimeout(wake, RETRY_MS));
async function listen() {
  const earlier = listening;
  listening = void 0;
  earlier?.abort();
  for (let seen = ""; !document.hidden || !night.value; ) {
    const own = new AbortController();
    listening = own;
    try {
      const patience = seen ? POLL_PATIENCE_MS : TAP_PATIENCE_MS;
      const view = await ask(`night?seen=${seen}`, {}, patience, own);
      if (view && view.book !== bookStamp) {
        book.value = await ask("book", {}, 5 * POLL_PATIENCE_MS, own);
        bookStamp = view.book;
      }
      if (view) show(view, !seen && trouble.value !== "");
      seen = view?.stamp ?? seen;
      trouble.value = "";
    } catch (error) {
      if (listening !== own) return;
      [seen, trouble.value] = ["", explain(error)];
      await pause();
    }
    if (listening !== own) return;
  }
}
function show(view, isCertain = false) {
  if (isCertain || view.stamp > (night.value?.stamp ?? "")) night.value = view;
}
function tap(words, tap2) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const short = [...words].slice(0, 200).join("");
  keep(id, { id, words: short, tap: tap2, run: book.value?.run ?? "", made: Date.now() });
  send();
}
function forget(id) {
  keep(id, null);
}
async function send() {
  if (isSending) return;
  isSending = true;
  for (let next = firstWaiting(); next; next = firstWaiting()) {
    const { id, words, tap: tap2, run, made } = next;
    const waited = Math.min(Math.max(Math.floor((Date.now() - made) / 1e3), 0), 1e8);
    try {
      const body = JSON.stringify({ id, words, tap: tap2, run, waited });
      const view = await ask("tap", { method: "POST", body }, TAP_PATIENCE_MS);
      if (view) show(view);
      forget(id);
      delay.value = "";
    } catch (error) {
      if (error instanceof Refused && [400, 409, 413].includes(error.status)) {
        keep(id, { ...next, refusal: error.message });
      } else {
        delay.value = explain(error);
        await pause();
      }
    }
  }
  delay.value = "";
  isSending = false;
}
var firstWaiting = () => unsaved.value.find((one) => !one.refusal);
function keep(id, one) {
  const others = unsaved.value.filter((each) => each.id !== id);
  unsaved.value = one ? [...others, one] : others;
  try {
    if (one) localStorage.setItem(STORED + id, JSON.stringify(one));
    else localStorage.removeItem(STORED + id);
  } catch {
  }
}
function recall() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(STORED));
    const found = names.map((name) => JSON.parse(localStorage.getItem(name) ?? ""));
    return found.sort((a, b) => a.made - b.made);
  } catch {
    return [];
  }
}

// src/storytellers/parts.tsx
import { signal as signal2 } from "./preact.js";
import { useEffect, useState } from "./preact.js";
import { jsx } from "./preact.js";
var readPlace = () => location.hash.slice(1).split("/").map(decoded);
var place = signal2(readPlace());
addEventListener("hashchange", () => {
  place.value = readPlace();
  scrollTo(0, 0);
});
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
var link = (...parts) => `#${parts.map(encodeURIComponent).join("/")}`;
function useAsked(path, stamp) {
  const [reply, setReply] = useState(null);
  useEffect(() => {
    let isWanted = true;
    ask(path).then((found) => isWanted && setReply(found), console.warn);
    return () => {
      isWanted = false;
    };
  }, [path, stamp, trouble.value]);
  return reply;
}
function Html({ html }) {
  return /* @__PURE__ */ jsx("div", { class: "prose", dangerouslySetInnerHTML: { __html: html } });
}
function Chip({ isOn, onTap, label, children }) {
  return /* @__PURE__ */ jsx("button", { type: "button", class: "chip", "aria-pressed": isOn, "aria-label": label, onClick: onTap, children });
}
function TickRow({ isOn, onTap, children }) {
  return /* @__PURE__ */ jsx("button", { type: "button", class: "tick", "aria-pressed": isOn, onClick: onTap, children: /* @__PURE__ */ jsx("span", { children }) });
}
function Filter({ label, value, onChange }) {
  return /* @__PURE__ */ jsx(
    "input",
    {
      type: "search",
      "aria-label": label,
      placeholder: label,
      autocomplete: "off",
      autocapitalize: "off",
      value,
      onInput: (event) => onChange(event.currentTarget.value)
    }
  );
}
function nameOf(book2, key) {
  return book2.pages.find((page) => page.key === key)?.name ?? key;
}

// src/storytellers/clues.tsx
import { Fragment, jsx as jsx2, jsxs } from "./preact.js";
function Clues(known) {
  const { book: book2, night: night2 } = known;
  const [query2, setQuery] = useState2("");
  const [, part = ""] = place.value;
  const still = book2.plots.filter((plot2) => !night2.moved[plot2.id]);
  const moved = book2.plots.filter((plot2) => night2.moved[plot2.id]);
  const opened = book2.envelopes.filter((one) => night2.opened[one.id]).length;
  const shown = book2.envelopes.filter(
    (one) => matchScore(query2, `${one.code} ${one.title}`, one.about)
  );
  const plot = (one) => /* @__PURE__ */ jsx2(Plot, { plot: one, ...known }, one.id);
  return /* @__PURE__ */ jsxs(Fragment, { children: [
    /* @__PURE__ */ jsxs("div", { class: "chips", children: [
      /* @__PURE__ */ jsx2("a", { class: "chip", href: link("clues"), "aria-current": !part, children: `Envelopes ${opened}/${book2.envelopes.length}` }),
      /* @__PURE__ */ jsx2("a", { class: "chip", href: link("clues", "plots"), "aria-current": !!part, children: `Plots ${moved.length}/${book2.plots.length}` })
    ] }),
    part ? /* @__PURE__ */ jsxs(Fragment, { children: [
      /* @__PURE__ */ jsx2("h2", { children: still.length ? "Not yet moved" : moved.length ? "Every plot has moved" : "No plots" }),
      still.map(plot),
      moved.length > 0 && /* @__PURE__ */ jsx2("h2", { children: "Moved" }),
      moved.map(plot)
    ] }) : /* @__PURE__ */ jsxs(Fragment, { children: [
      /* @__PURE__ */ jsx2(Filter, { label: "A code, title or room", value: query2, onChange: setQuery }),
      shown.map((one) => /* @__PURE__ */ jsx2(Envelope, { envelope: one, ...known }, one.id))
    ] })
  ] });
}
function Plot({ plot, book: book2, night: night2 }) {
  const how = night2.moved[plot.id];
  const about = /* @__PURE__ */ jsxs(Fragment, { children: [
    /* @__PURE__ */ jsx2("b", { children: plot.name }),
    /* @__PURE__ */ jsx2("br", {}),
    /* @__PURE__ */ jsx2("small", { children: how ?? plot.people.map((key) => nameOf(book2, key)).join(", ") })
  ] });
  if (how && !night2.moved_by_hand.includes(plot.id)) return /* @__PURE__ */ jsx2("p", { class: "card", children: about });
  const words = `${plot.name} has ${how ? "not " : ""}moved`;
  return /* @__PURE__ */ jsx2(TickRow, { isOn: !!how, onTap: () => tap(words, { kind: "plot", plot: plot.id, moved: !how }), children: about });
}
function Envelope({ envelope, book: book2, night: night2 }) {
  const [isOpen, setOpen] = useState2(false);
  const opening = night2.opened[envelope.id];
  const by = opening?.by.map((key) => nameOf(book2, key)).join(", ");
  const mark = (words, opened, by2 = "") => tap(`${envelope.code} ${words}`, { kind: "envelope", envelope: envelope.id, opened, by: by2 });
  return /* @__PURE__ */ jsxs("details", { class: opening ? "card done" : "card", onToggle: (e) => setOpen(e.currentTarget.open), children: [
    /* @__PURE__ */ jsxs("summary", { children: [
      /* @__PURE__ */ jsx2("b", { children: `${envelope.code} ${envelope.title}` }),
      /* @__PURE__ */ jsx2("br", {}),
      /* @__PURE__ */ jsx2("small", { children: opening ? `✓ Opened at ${opening.time}${by && ` by ${by}`}` : envelope.about })
    ] }),
    isOpen && /* @__PURE__ */ jsxs(Fragment, { children: [
      /* @__PURE__ */ jsxs("div", { class: "chips", children: [
        /* @__PURE__ */ jsx2(Chip, { isOn: !!opening, onTap: () => mark(opening ? "is shut" : "was opened", !opening), children: "Opened" }),
        /* @__PURE__ */ jsx2("a", { class: "chip", href: link("find", envelope.page), children: "Read it" })
      ] }),
      /* @__PURE__ */ jsx2("h3", { children: "Opened by" }),
      /* @__PURE__ */ jsx2("div", { class: "chips", children: book2.people.map(({ key, name, short_name }) => {
        const did = !!opening?.by.includes(key);
        const words = `was ${did ? "not " : ""}opened by ${name}`;
        const isShared = book2.people.some(
          (o) => o.short_name === short_name && o.key !== key
        );
        return /* @__PURE__ */ jsx2(Chip, { isOn: did, label: name, onTap: () => mark(words, !did, key), children: isShared ? name : short_name }, key);
      }) })
    ] })
  ] });
}

// src/storytellers/door.tsx
import { useState as useState3 } from "./preact.js";
import { Fragment as Fragment2, jsx as jsx3, jsxs as jsxs2 } from "./preact.js";
var WORDS = { here: "has come", absent: "is not coming", expected: "is expected" };
function Door({ book: book2, night: night2 }) {
  const [query2, setQuery] = useState3("");
  const absences = useAsked("absences", night2.absences);
  const attendanceOf = (person) => night2.door[person.key] ?? "expected";
  const count = (wanted) => book2.people.filter((person) => attendanceOf(person) === wanted).length;
  const shown = book2.people.filter(
    (one) => matchScore(query2, `${one.name} ${one.player} ${one.packet}`)
  );
  return /* @__PURE__ */ jsxs2(Fragment2, { children: [
    /* @__PURE__ */ jsx3("h1", { children: `${count("here")} of ${book2.people.length} have come` }),
    /* @__PURE__ */ jsx3("p", { class: "quiet", children: `${count("expected")} expected, ${count("absent")} not coming` }),
    /* @__PURE__ */ jsx3(Filter, { label: "A player or character", value: query2, onChange: setQuery }),
    absences?.together.map((line) => /* @__PURE__ */ jsxs2("div", { class: "card warning", children: [
      /* @__PURE__ */ jsx3("b", { children: "With these absences together" }),
      /* @__PURE__ */ jsx3(Html, { html: line })
    ] }, line)),
    shown.map((person) => /* @__PURE__ */ jsx3(
      Guest,
      {
        person,
        attendance: attendanceOf(person),
        advice: absences?.by_person[person.key]
      },
      person.key
    ))
  ] });
}
function Guest({ person, attendance, advice }) {
  const choice = (wanted, label) => {
    const next = attendance === wanted ? "expected" : wanted;
    const mark = () => tap(`${person.name} ${WORDS[next]}`, { kind: "door", person: person.key, attendance: next });
    return /* @__PURE__ */ jsx3(Chip, { isOn: attendance === wanted, onTap: mark, children: label });
  };
  return /* @__PURE__ */ jsxs2("section", { class: "card", "aria-label": person.name, children: [
    /* @__PURE__ */ jsxs2("p", { children: [
      /* @__PURE__ */ jsx3("b", { children: person.player || person.name }),
      " ",
      /* @__PURE__ */ jsx3("small", { children: [person.player && person.name, `packet ${person.packet}`].filter(Boolean).join(" · ") })
    ] }),
    /* @__PURE__ */ jsxs2("div", { class: "chips", children: [
      choice("absent", "Not coming"),
      choice("here", "Here")
    ] }),
    attendance !== "here" && /* @__PURE__ */ jsxs2("details", { open: attendance === "absent", children: [
      /* @__PURE__ */ jsx3("summary", { class: "quiet", children: "Without them" }),
      advice?.map((line) => /* @__PURE__ */ jsx3(Html, { html: line }, line)) ?? "Asking the laptop…"
    ] })
  ] });
}

// src/storytellers/fight.tsx
import { useEffect as useEffect2, useState as useState4 } from "./preact.js";

// src/storytellers/overrule.tsx
import { Fragment as Fragment3, jsx as jsx4, jsxs as jsxs3 } from "./preact.js";
var SUITS = [
  ["clubs", "♣"],
  ["spades", "♠"],
  ["hearts", "♥"],
  ["diamonds", "♦"]
];
var LARGEST = 1e5;
function Overrule({ fighter, fight }) {
  const { key, name, suit, down, spades_first } = fighter;
  const set = (words, fields) => tap(`${name} ${words}`, { ...fields, kind: "fighter", fighter: key });
  const outcome = fight.coming.find((one) => one.key === key);
  const rule = (number, value) => tap(`Round ${fight.round}: the ${number} on ${name} ruled ${value ?? "by the rules"}`, {
    kind: "ruling",
    fight: fight.id,
    round: fight.round,
    target: key,
    number,
    value
  });
  const withdraw = () => {
    if (fighter.ruled_power !== null) rule("power", null);
    if (fighter.ruled_wounds !== null) rule("wounds", null);
  };
  const move = () => fighter.escaped ? tap(`${name} comes back`, { kind: "join", fight: fight.id, who: [key] }) : tap(`${name} is taken out of the fight`, { kind: "leave", fight: fight.id, fighter: key });
  return /* @__PURE__ */ jsxs3(Fragment3, { children: [
    /* @__PURE__ */ jsxs3("div", { class: "numbers", children: [
      SUITS.map(([each, sign]) => /* @__PURE__ */ jsx4(
        NumberField,
        {
          label: `${sign} in hand`,
          value: fighter.hand[each] ?? 0,
          onChange: (n) => set(`holds ${n}${sign}`, { hand: { [each]: n } })
        },
        each
      )),
      /* @__PURE__ */ jsx4(
        NumberField,
        {
          label: "Power",
          value: fighter.power,
          onChange: (n) => set(`has Power ${n}`, { powers: { [suit]: n } })
        }
      ),
      /* @__PURE__ */ jsx4(
        NumberField,
        {
          label: "Toughness",
          least: 1,
          value: fighter.toughness,
          onChange: (n) => set(`has Toughness ${n}`, { toughness: n })
        }
      )
    ] }),
    /* @__PURE__ */ jsx4("h3", { children: "Attacks with" }),
    /* @__PURE__ */ jsx4("div", { class: "chips", children: SUITS.map(([each, sign]) => /* @__PURE__ */ jsx4(
      Chip,
      {
        isOn: each === suit,
        label: each,
        onTap: () => set(`attacks with ${sign}`, { suit: each }),
        children: sign
      },
      each
    )) }),
    !down && !fighter.escaped && /* @__PURE__ */ jsxs3(Fragment3, { children: [
      /* @__PURE__ */ jsx4("h3", { children: "This round only" }),
      /* @__PURE__ */ jsxs3("div", { class: "numbers", children: [
        /* @__PURE__ */ jsx4(
          NumberField,
          {
            label: "Power on them",
            value: outcome?.power ?? 0,
            onChange: (n) => rule("power", n)
          }
        ),
        /* @__PURE__ */ jsx4(
          NumberField,
          {
            label: "Wounds",
            value: outcome?.wounds ?? 0,
            onChange: (n) => rule("wounds", n)
          }
        )
      ] })
    ] }),
    /* @__PURE__ */ jsxs3("div", { class: "chips", children: [
      (fighter.ruled_power ?? fighter.ruled_wounds) !== null && /* @__PURE__ */ jsx4("button", { type: "button", class: "chip", onClick: withdraw, children: "Back to the rules" }),
      /* @__PURE__ */ jsx4(
        Chip,
        {
          isOn: spades_first,
          onTap: () => set(`pays ♠ ${spades_first ? "last" : "first"}`, { spades_first: !spades_first }),
          children: "Pays ♠ first"
        }
      ),
      /* @__PURE__ */ jsx4(
        Chip,
        {
          isOn: down,
          onTap: () => set(down ? "is restored" : "is incapacitated", { down: !down }),
          children: "Incapacitated"
        }
      ),
      /* @__PURE__ */ jsx4("button", { type: "button", class: "chip", onClick: move, children: fighter.escaped ? "Comes back" : "Not in this fight" })
    ] }),
    !down && !fighter.escaped && /* @__PURE__ */ jsx4("h3", { children: "Points at" })
  ] });
}
function NumberField({ label, value, least = 0, onChange }) {
  const most = Math.min(Math.max(value + 20, 40), 200);
  const values = /* @__PURE__ */ new Set([...Array.from({ length: most + 1 - least }, (_, n) => n + least), value]);
  const choose = (list) => {
    const typed = list.value || (prompt(label, String(value)) ?? "").trim();
    list.value = String(value);
    if (/^\d+$/.test(typed)) onChange(Math.min(Math.max(Number(typed), least), LARGEST));
  };
  return /* @__PURE__ */ jsxs3("label", { children: [
    /* @__PURE__ */ jsx4("small", { children: label }),
    /* @__PURE__ */ jsxs3(
      "select",
      {
        "aria-label": label,
        value: String(value),
        onChange: (event) => choose(event.currentTarget),
        children: [
          [...values].map((n) => /* @__PURE__ */ jsx4("option", { value: String(n), children: n }, n)),
          /* @__PURE__ */ jsx4("option", { value: "", children: "Another number…" })
        ]
      }
    )
  ] });
}

// src/storytellers/fight.tsx
import { Fragment as Fragment4, jsx as jsx5, jsxs as jsxs4 } from "./preact.js";
var FEW = 12;
var isStanding = (one) => !one.down && !one.escaped;
function Fights(known) {
  const { book: book2, night: night2 } = known;
  const nameOf2 = (id) => book2.encounters.find((one) => one.id === id)?.name ?? `Fight ${id.replace("#", "")}`;
  const open = night2.fights.find((one) => one.id === place.value[1]);
  if (open) return /* @__PURE__ */ jsx5(Fight, { fight: open, name: nameOf2(open.id), ...known }, open.id);
  const ids = new Set([...book2.encounters, ...night2.fights].map((one) => one.id));
  let number = 1;
  while (ids.has(`#${number}`)) number += 1;
  const choice = (id, label) => {
    const fight = night2.fights.find((one) => one.id === id);
    const start = () => fight || tap(`${nameOf2(id)} starts`, { kind: "join", fight: id });
    return /* @__PURE__ */ jsxs4("a", { class: "result", href: link("fight", id), onClick: start, children: [
      /* @__PURE__ */ jsx5("b", { children: label }),
      " ",
      /* @__PURE__ */ jsx5("small", { children: fight ? `Round ${fight.round}` : "Start" })
    ] }, id);
  };
  return /* @__PURE__ */ jsxs4(Fragment4, { children: [
    /* @__PURE__ */ jsx5("h1", { children: "Fights" }),
    [...ids].map((id) => choice(id, nameOf2(id))),
    choice(`#${number}`, "Another fight")
  ] });
}
function Fight({ fight, name, ...known }) {
  const { id, round, fighters } = fight;
  const standing = fighters.filter(isStanding);
  useEffect2(() => {
    scrollTo(0, 0);
  }, [round]);
  const point = (words, pairs) => tap(`Round ${round}: ${words}`, {
    kind: "point",
    fight: id,
    round,
    targets: Object.fromEntries(pairs)
  });
  const hunters = standing.filter((one) => !one.is_ka);
  const again = standing.filter((one) => one.last_target);
  const isPointed = standing.some((one) => one.target) || fight.coming.length > 0;
  const idle = standing.filter((one) => !one.target).map((one) => one.name);
  const end = () => tap(`${name}: round ${round} ends`, { kind: "round", fight: id, round });
  return /* @__PURE__ */ jsxs4(Fragment4, { children: [
    /* @__PURE__ */ jsxs4("h1", { children: [
      name,
      " ",
      /* @__PURE__ */ jsx5("small", { children: `Round ${round}` })
    ] }),
    round > 1 && /* @__PURE__ */ jsx5(Outcomes, { title: `Round ${round - 1} ended`, outcomes: fight.last }),
    /* @__PURE__ */ jsxs4("div", { class: "chips", children: [
      again.length > 0 && /* @__PURE__ */ jsx5(
        "button",
        {
          type: "button",
          class: "chip",
          onClick: () => point(
            "all point as before",
            again.map((one) => [one.key, one.last_target])
          ),
          children: "As last round"
        }
      ),
      hunters.length > 2 && standing.filter((one) => one.is_ka).map((ka) => /* @__PURE__ */ jsx5(
        "button",
        {
          type: "button",
          class: "chip",
          onClick: () => point(
            `all point at ${ka.name}`,
            hunters.map((one) => [one.key, ka.key])
          ),
          children: `All at ${ka.name}`
        },
        ka.key
      ))
    ] }),
    fighters.map((one) => /* @__PURE__ */ jsx5(
      Fighter,
      {
        fighter: one,
        fight,
        onPoint: (target) => point(
          `${one.name} points at ${target === one ? "themselves" : target?.name ?? "nobody"}`,
          [[one.key, target?.key ?? ""]]
        )
      },
      one.key
    )),
    /* @__PURE__ */ jsx5(Joiners, { fight, ...known }),
    isPointed && /* @__PURE__ */ jsxs4(Fragment4, { children: [
      /* @__PURE__ */ jsx5(Outcomes, { title: "If the round ends now", outcomes: fight.coming }),
      idle.length > 0 && /* @__PURE__ */ jsx5("p", { class: "quiet", children: `Not pointing, and staying in: ${idle.join(", ")}.` }),
      /* @__PURE__ */ jsx5(
        "button",
        {
          type: "button",
          class: "main",
          disabled: unsaved.value.some((one) => !one.refusal),
          onClick: end,
          children: `End round ${round}`
        }
      )
    ] })
  ] });
}
function Fighter({ fighter, fight, onPoint }) {
  const [isOpen, setOpen] = useState4(false);
  const [showsAll, setShowsAll] = useState4(false);
  const others = fight.fighters.filter((one) => one !== fighter && isStanding(one));
  const foes = others.filter((one) => one.is_ka !== fighter.is_ka || one.key === fighter.target);
  const hasFoes = others.some((one) => one.is_ka !== fighter.is_ka);
  const offered = showsAll || !hasFoes ? others : foes;
  const chip = (target, label) => {
    const isOn = fighter.target === target.key;
    return /* @__PURE__ */ jsx5(Chip, { isOn, onTap: () => onPoint(isOn ? null : target), children: label }, target.key);
  };
  const numbers = `${fighter.cards || "No cards"} · Power ${fighter.power} · Toughness ${fighter.toughness}`;
  return /* @__PURE__ */ jsxs4("section", { class: isStanding(fighter) ? "card" : "card done", "aria-label": fighter.name, children: [
    /* @__PURE__ */ jsxs4("details", { onToggle: (event) => setOpen(event.currentTarget.open), children: [
      /* @__PURE__ */ jsxs4("summary", { children: [
        /* @__PURE__ */ jsx5("b", { class: fighter.is_ka ? "ka" : "", children: fighter.name }),
        " ",
        /* @__PURE__ */ jsx5("small", { children: fighter.down ? "Incapacitated" : fighter.escaped ? "Escaped" : numbers })
      ] }),
      isOpen && /* @__PURE__ */ jsx5(Overrule, { fighter, fight })
    ] }),
    isStanding(fighter) && /* @__PURE__ */ jsxs4("fieldset", { class: "chips", "aria-label": `${fighter.name} points at`, children: [
      offered.map((one) => chip(one, one.name)),
      chip(fighter, "Self"),
      offered.length < others.length && /* @__PURE__ */ jsx5(
        "button",
        {
          type: "button",
          class: "chip",
          "aria-label": "Their own side",
          onClick: () => setShowsAll(true),
          children: "…"
        }
      )
    ] })
  ] });
}
function Joiners({ fight, book: book2, night: night2 }) {
  const [query2, setQuery] = useState4("");
  const isIn = (key) => fight.fighters.some((one) => one.key === key);
  const people = book2.people.filter(
    (one) => one.fights && !isIn(one.key) && night2.door[one.key] !== "absent"
  );
  const all = [...book2.ka.map(({ id, name }) => ({ key: `ka/${id}`, name })), ...people];
  return /* @__PURE__ */ jsxs4("details", { class: "card", open: fight.fighters.length < 2 || void 0, children: [
    /* @__PURE__ */ jsx5("summary", { children: "Bring someone in" }),
    all.length > FEW && /* @__PURE__ */ jsx5(Filter, { label: "A name", value: query2, onChange: setQuery }),
    /* @__PURE__ */ jsx5("div", { class: "chips", children: all.filter(({ name }) => matchScore(query2, name)).map(({ key, name }) => /* @__PURE__ */ jsx5(
      "button",
      {
        type: "button",
        class: "chip",
        onClick: () => tap(`${name} joins the fight`, { kind: "join", fight: fight.id, who: [key] }),
        children: name
      },
      key
    )) })
  ] });
}
function Outcomes({ title, outcomes }) {
  return /* @__PURE__ */ jsxs4("section", { class: "card outcomes", "aria-label": title, children: [
    /* @__PURE__ */ jsx5("h3", { children: title }),
    /* @__PURE__ */ jsx5("small", { children: "Each attacker discards one card first." }),
    outcomes.map((one) => /* @__PURE__ */ jsxs4("p", { class: one.falls ? "falls" : "", children: [
      /* @__PURE__ */ jsx5("b", { children: one.name }),
      " ",
      told(one)
    ] }, one.key))
  ] });
}
function told(one) {
  const struck = one.power === null ? "takes" : `is struck with Power ${one.power}, for`;
  const wounds = `${struck} ${one.wounds ? counted(one.wounds, "wound") : "no wound"}.`;
  return [
    one.escapes && "may take a fair escape.",
    one.is_held && "cannot escape, and",
    one.cannot_pay && "has no card to attack with.",
    one.power !== null || one.wounds > 0 ? wounds : one.is_held && "is not hurt.",
    one.falls && "Cannot pay: incapacitated, and discards the whole hand.",
    !one.falls && one.discards && `Discards ${one.discards}, leaving ${one.hand || "no cards"}.`
  ].filter(Boolean).join(" ");
}

// src/storytellers/find.tsx
import { signal as signal3 } from "./preact.js";
import { Fragment as Fragment5, jsx as jsx6, jsxs as jsxs5 } from "./preact.js";
var MOST_SHOWN = 60;
var LONGEST_NOTE = 2e3;
var DRAFTS = "printgen notes";
var PERSON = /^(characters|heroes|npcs)\//;
var query = signal3("");
var drafts = signal3(recallDrafts());
function recallDrafts() {
  try {
    return JSON.parse(localStorage.getItem(DRAFTS) ?? "{}");
  } catch {
    return {};
  }
}
function Find(known) {
  const { book: book2, night: night2 } = known;
  const page = book2.pages.find(({ key }) => key === place.value[1]);
  if (page) return /* @__PURE__ */ jsx6(Page, { page, ...known }, page.key);
  const scored = book2.pages.map((one) => {
    const inName = matchScore(query.value, one.name);
    return {
      one,
      score: inName ? 100 + inName : matchScore(query.value, one.name, `${one.kind} ${one.also}`)
    };
  });
  const found = scored.filter(({ score }) => score).sort((a, b) => b.score - a.score);
  return /* @__PURE__ */ jsxs5(Fragment5, { children: [
    /* @__PURE__ */ jsx6(
      Filter,
      {
        label: "Anyone, anything or a rule",
        value: query.value,
        onChange: (value) => {
          query.value = value;
        }
      }
    ),
    !query.value && night2.notes.length > 0 && /* @__PURE__ */ jsxs5("details", { class: "card", children: [
      /* @__PURE__ */ jsx6("summary", { children: `Tonight’s notes (${night2.notes.length})` }),
      night2.notes.map((note) => /* @__PURE__ */ jsxs5("p", { class: "note", children: [
        /* @__PURE__ */ jsx6("b", { children: nameOf(book2, note.person) }),
        " ",
        /* @__PURE__ */ jsx6("small", { children: note.time }),
        " ",
        note.text
      ] }, note.id))
    ] }),
    found.slice(0, MOST_SHOWN).map(({ one }) => /* @__PURE__ */ jsxs5("a", { class: "result", href: link("find", one.key), children: [
      /* @__PURE__ */ jsx6("b", { children: one.name }),
      " ",
      /* @__PURE__ */ jsx6("small", { children: one.kind })
    ] }, one.key)),
    found.length > MOST_SHOWN && /* @__PURE__ */ jsx6("p", { class: "quiet", children: "Type a few letters to find the rest." }),
    !found.length && /* @__PURE__ */ jsx6("p", { class: "quiet", children: "Nothing is called that." })
  ] });
}
function Page({ page, ...known }) {
  const seals = known.book.envelopes.filter((one) => one.page === page.key);
  return /* @__PURE__ */ jsxs5(Fragment5, { children: [
    /* @__PURE__ */ jsxs5("h1", { children: [
      page.name,
      " ",
      /* @__PURE__ */ jsx6("small", { children: page.kind })
    ] }),
    PERSON.test(page.key) && /* @__PURE__ */ jsx6(Notes, { page, ...known }),
    page.facts.map(([label, html]) => /* @__PURE__ */ jsxs5("section", { children: [
      label && /* @__PURE__ */ jsx6("h3", { children: label }),
      /* @__PURE__ */ jsx6(Html, { html })
    ] }, label)),
    seals.map((one) => /* @__PURE__ */ jsx6(Envelope, { envelope: one, ...known }, one.id)),
    /* @__PURE__ */ jsx6("a", { class: "chip", href: link("find"), children: "Find something else" })
  ] });
}
function Notes({ page, night: night2 }) {
  const draft = drafts.value[page.key] ?? "";
  const write = (text) => {
    drafts.value = { ...drafts.value, [page.key]: text };
    try {
      localStorage.setItem(DRAFTS, JSON.stringify({ ...recallDrafts(), [page.key]: text }));
    } catch {
    }
  };
  const save = () => {
    const text = draft.trim();
    tap(`Note on ${page.name}: ${text}`, { kind: "note", person: page.key, text });
    write("");
  };
  return /* @__PURE__ */ jsxs5("section", { class: "card", "aria-label": "Notes", children: [
    night2.notes.filter((note) => note.person === page.key).map((note) => /* @__PURE__ */ jsxs5("p", { class: "note", children: [
      /* @__PURE__ */ jsx6("small", { children: note.time }),
      " ",
      note.text
    ] }, note.id)),
    /* @__PURE__ */ jsx6(
      "textarea",
      {
        "aria-label": "A quick note",
        placeholder: "A quick note",
        rows: draft ? 3 : 1,
        maxLength: LONGEST_NOTE,
        value: draft,
        onInput: (event) => write(event.currentTarget.value)
      }
    ),
    draft.trim() && /* @__PURE__ */ jsx6("button", { type: "button", class: "main", onClick: save, children: "Save the note" })
  ] });
}

// src/storytellers/now.tsx
import { useEffect as useEffect3, useState as useState5 } from "./preact.js";
import { Fragment as Fragment6, jsx as jsx7, jsxs as jsxs6 } from "./preact.js";
var DAY = 24 * 60;
var SOON = 180;
function Now({ book: book2, night: night2 }) {
  const timed = book2.schedule.filter((cue) => cue.is_timed);
  const untimed = book2.schedule.filter((cue) => !cue.is_timed);
  const next = timed.find((cue) => !night2.cues[cue.id]);
  const row = (cue) => /* @__PURE__ */ jsx7(Cue, { cue, done: night2.cues[cue.id] }, cue.id);
  const done = timed.filter((cue) => night2.cues[cue.id]);
  const later = timed.filter((cue) => cue !== next && !night2.cues[cue.id]);
  return /* @__PURE__ */ jsxs6(Fragment6, { children: [
    /* @__PURE__ */ jsx7("h1", { children: next ? /* @__PURE__ */ jsx7(Next, { cue: next }) : timed.length ? "The schedule is done" : "No schedule" }),
    next && /* @__PURE__ */ jsx7("div", { class: "next", children: row(next) }),
    book2.clocks.length > 0 && /* @__PURE__ */ jsx7("h2", { children: "Clocks" }),
    book2.clocks.map((clock) => /* @__PURE__ */ jsx7(Clock, { clock, filled: night2.clocks[clock.id] ?? clock.filled }, clock.id)),
    untimed.length > 0 && /* @__PURE__ */ jsx7("h2", { children: "When it happens" }),
    untimed.map(row),
    later.length > 0 && /* @__PURE__ */ jsx7("h2", { children: "Later" }),
    later.map(row),
    done.length > 0 && /* @__PURE__ */ jsx7("h2", { children: "Done" }),
    done.map(row)
  ] });
}
function Next({ cue }) {
  const [now, setNow] = useState5(/* @__PURE__ */ new Date());
  useEffect3(() => {
    const timer = setInterval(() => setNow(/* @__PURE__ */ new Date()), 5e3);
    return () => clearInterval(timer);
  }, []);
  if (cue.minutes === null) return /* @__PURE__ */ jsx7(Fragment6, { children: "Next" });
  const ahead = cue.minutes - now.getHours() * 60 - now.getMinutes();
  const wait = (ahead + 1.5 * DAY) % DAY - DAY / 2;
  if (Math.abs(wait) > SOON) return /* @__PURE__ */ jsx7(Fragment6, { children: "Next" });
  return /* @__PURE__ */ jsx7(Fragment6, { children: wait > 0 ? `Next, in ${wait} min` : wait ? `Due ${-wait} min ago` : "Due now" });
}
function Cue({ cue, done }) {
  const words = `${done ? "Not done" : "Done"}: ${cue.time} ${cue.words}`;
  return /* @__PURE__ */ jsxs6(TickRow, { isOn: !!done, onTap: () => tap(words, { kind: "cue", cue: cue.id, done: !done }), children: [
    /* @__PURE__ */ jsx7("b", { children: cue.time }),
    " ",
    /* @__PURE__ */ jsx7("small", { children: [cue.place, done && `done at ${done}`].filter(Boolean).join(" · ") }),
    /* @__PURE__ */ jsx7(Html, { html: cue.html })
  ] });
}
function Clock({ clock, filled }) {
  const fill = (count) => tap(`${clock.name}: ${count} of ${clock.segments}`, {
    kind: "clock",
    clock: clock.id,
    filled: count
  });
  return /* @__PURE__ */ jsxs6("section", { class: "card", "aria-label": clock.name, children: [
    /* @__PURE__ */ jsxs6("details", { children: [
      /* @__PURE__ */ jsxs6("summary", { children: [
        /* @__PURE__ */ jsx7("b", { children: clock.name }),
        " ",
        /* @__PURE__ */ jsx7("small", { children: `${filled} of ${clock.segments}` })
      ] }),
      /* @__PURE__ */ jsx7(Html, { html: clock.html })
    ] }),
    /* @__PURE__ */ jsx7("div", { class: "chips segments", children: Array.from({ length: clock.segments }, (_, n) => n + 1).map((n) => /* @__PURE__ */ jsx7(Chip, { isOn: n <= filled, onTap: () => fill(n === filled ? n - 1 : n), children: n }, n)) })
  ] });
}

// src/storytellers/undo.tsx
import { useState as useState6 } from "./preact.js";
import { Fragment as Fragment7, jsx as jsx8, jsxs as jsxs7 } from "./preact.js";
var LATEST = 30;
function Undo({ night: night2 }) {
  const [showsAll, setShowsAll] = useState6(false);
  const rows = useAsked(showsAll ? "every-tap" : "taps", night2.stamp);
  return /* @__PURE__ */ jsxs7(Fragment7, { children: [
    /* @__PURE__ */ jsx8("h1", { children: "Undo a tap" }),
    !rows?.length && /* @__PURE__ */ jsx8("p", { class: "quiet", children: rows ? "Nobody has tapped yet." : "Asking the laptop…" }),
    rows?.map(({ id, time, words, undone, lapsed }) => {
      const verb = undone ? "Redo" : "Undo";
      return /* @__PURE__ */ jsxs7("div", { class: "card logged", children: [
        /* @__PURE__ */ jsxs7("p", { children: [
          /* @__PURE__ */ jsx8("small", { children: time }),
          " ",
          undone || lapsed ? /* @__PURE__ */ jsx8("s", { children: words }) : words,
          lapsed && /* @__PURE__ */ jsx8("small", { children: " It depended on a tap that was undone." })
        ] }),
        /* @__PURE__ */ jsx8(
          "button",
          {
            type: "button",
            class: "chip",
            "aria-label": `${verb}: ${words}`,
            onClick: () => tap(`${verb}: ${words}`, { kind: "undo", tap: id, undone: !undone }),
            children: verb
          }
        )
      ] }, id);
    }),
    !showsAll && rows?.length === LATEST && /* @__PURE__ */ jsx8("button", { type: "button", class: "chip", onClick: () => setShowsAll(true), children: "Show earlier taps" })
  ] });
}

// src/storytellers/index.tsx
import { Fragment as Fragment8, jsx as jsx9, jsxs as jsxs8 } from "./preact.js";
var TABS = { now: Now, door: Door, find: Find, clues: Clues, fight: Fights, undo: Undo };
var SLOW_MS = 600;
var DOUBLE_TAP = { milliseconds: 300, pixels: 24 };
var lastPlaces = /* @__PURE__ */ new Map();
function Pages() {
  const tabs = Object.entries(TABS).filter(([name]) => name !== "fight" || book.value?.has_fights);
  const [current, Tab] = tabs.find(([name]) => name === place.value[0]) ?? ["now", Now];
  if (current === place.value[0]) lastPlaces.set(current, link(...place.value));
  document.title = ["Storytellers", book.value?.title].filter(Boolean).join(" · ");
  return /* @__PURE__ */ jsxs8(Fragment8, { children: [
    /* @__PURE__ */ jsx9("main", { children: book.value && night.value ? /* @__PURE__ */ jsx9(Tab, { book: book.value, night: night.value }) : /* @__PURE__ */ jsx9("p", { class: "quiet", children: "Asking the laptop…" }) }),
    /* @__PURE__ */ jsxs8("div", { class: "dock", children: [
      /* @__PURE__ */ jsx9(Unsaved, {}),
      /* @__PURE__ */ jsx9("nav", { "aria-label": "Pages", children: tabs.map(([name]) => /* @__PURE__ */ jsx9(
        "a",
        {
          href: name !== current && lastPlaces.get(name) || link(name),
          "aria-current": name === current,
          children: name
        },
        name
      )) })
    ] })
  ] });
}
function Unsaved() {
  const waiting = unsaved.value.filter((one) => !one.refusal);
  const refused = unsaved.value.filter((one) => one.refusal);
  const [isSlow, setSlow] = useState7(false);
  useEffect4(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, [waiting[0]?.id]);
  const isLate = waiting.length > 0 && (isSlow || delay.value !== "");
  return /* @__PURE__ */ jsxs8("div", { class: "alerts", role: "alert", children: [
    (delay.value || trouble.value) && /* @__PURE__ */ jsx9("p", { children: delay.value || trouble.value }),
    isLate && /* @__PURE__ */ jsx9("p", { children: /* @__PURE__ */ jsxs8("span", { children: [
      /* @__PURE__ */ jsx9("b", { children: `${counted(waiting.length, "tap")} not saved yet.` }),
      " Still trying:",
      " ",
      waiting.map((one) => one.words).join("; ")
    ] }) }),
    refused.map(({ id, words, tap: tap2, refusal }) => /* @__PURE__ */ jsxs8("p", { children: [
      /* @__PURE__ */ jsxs8("span", { children: [
        /* @__PURE__ */ jsx9("b", { children: "Not saved." }),
        " ",
        tap2.kind === "note" ? tap2.text : words,
        ". ",
        refusal
      ] }),
      /* @__PURE__ */ jsx9("button", { type: "button", class: "chip", onClick: () => forget(id), children: "OK" })
    ] }, id))
  ] });
}
var lastTap = { time: -Infinity, x: 0, y: 0 };
function dropDoubleTap(event) {
  if (!event.detail || !(event.target instanceof Element) || !event.target.closest("button, a"))
    return;
  const tap2 = { time: performance.now(), x: event.clientX, y: event.clientY };
  const isNear = Math.hypot(tap2.x - lastTap.x, tap2.y - lastTap.y) < DOUBLE_TAP.pixels;
  if (isNear && tap2.time - lastTap.time < DOUBLE_TAP.milliseconds) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTap = tap2;
}
addEventListener("click", dropDoubleTap, true);
addEventListener("online", listen);
document.addEventListener("visibilitychange", listen);
render(/* @__PURE__ */ jsx9(Pages, {}), document.body.appendChild(document.createElement("div")));
listen();
send();
