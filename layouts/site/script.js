// No rule is written here: every answer is looked up in tables that the engine made.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const { tables, phrases } = JSON.parse(byId("data").textContent);
const UNDO_STEPS = 100;

// ---- Memory. `fate` leaves out what the roll on show has earned and spent.

const NO_ROLL = { hero: [], danger: [], opening: false, chosen: "" };
const START = { fate: 0, perils: [], others: 0, ...NO_ROLL };
// One host may serve several events, so each site keeps its own count.
const KEY = `printgen 1 ${new URL(document.documentElement.dataset.root || ".", location).pathname}`;
let storageWorks = true;

function isSound(state) {
  const isFace = (face) => Number.isInteger(face) && face in tables.outcomes && face < 10;
  const isPool = (dice) => dice.length <= tables.mostDice && dice.every(isFace);
  return (
    Number.isInteger(state.fate) &&
    Array.isArray(state.perils) &&
    Number.isInteger(state.others) &&
    state.perils.length + state.others in tables.dangerDice &&
    isPool(state.hero) &&
    isPool(state.danger)
  );
}

// Every state so far, the present one last. Read afresh each time: each scan opens a new tab.
function recall() {
  // Where storage is blocked or full, the tab's name outlives a reload or a change of page.
  let saved = window.name.startsWith(KEY) ? window.name.slice(KEY.length) : null;
  try {
    saved = saved || localStorage.getItem(KEY);
  } catch {
    storageWorks = false;
  }
  try {
    const states = JSON.parse(saved);
    return states.length && states.every(isSound) ? states : [START];
  } catch {
    return [START];
  }
}

function remember(states) {
  const saved = JSON.stringify(states.slice(-UNDO_STEPS));
  try {
    localStorage.setItem(KEY, saved);
    window.name = "";
  } catch {
    storageWorks = false;
    window.name = KEY + saved;
  }
  show();
}

function change(edit) {
  const states = recall();
  const before = states[states.length - 1];
  const after = { ...before, ...edit(before) };
  // Taking back a die whose Fate is already spent leaves no debt.
  after.fate = Math.max(after.fate, -read(after).earned);
  remember(isSound(after) ? [...states, after] : states);
}

// ---- Looking up a roll.

function answerFor(state) {
  if (!state.hero.length) return null;
  const highestTwo = [...state.hero].sort((a, b) => b - a).slice(0, 2);
  const highest = Math.max(...state.danger);
  const showing = state.danger.filter((face) => face === highest).length;
  const outcome = tables.outcomes[highestTwo.join("")];
  return tables.answers[tables.rolls[outcome][showing ? `${highest}x${showing}` : ""]];
}

function read(state) {
  const answer = answerFor(state);
  const earned = answer ? answer.fate : 0;
  const held = Math.max(0, state.fate + earned);
  const byFate = tables.moves[answer?.tier ?? ""][state.opening ? "opening" : "plain"];
  const prices = byFate[Math.min(held, byFate.length - 1)];
  const free = Object.keys(prices).find((tier) => !prices[tier]);
  const chosen = state.chosen in prices ? state.chosen : free;
  return { answer, earned, prices, chosen, fate: held - (prices[chosen] ?? 0) };
}

// ---- Showing it.

function say(key, count) {
  const form = count === 0 ? "none" : count === 1 ? "one" : "other";
  const phrase = phrases[key] ?? phrases[`${key}.${form}`] ?? phrases[`${key}.other`];
  return phrase.replace(/\{(count|face)\}/g, count);
}

// Text that has not changed is left alone, or a screen reader would say it again.
function put(id, text) {
  if (byId(id).textContent !== String(text)) byId(id).textContent = text;
}

function showPerils(state) {
  const perils = state.perils.length + state.others;
  const dice = tables.dangerDice[perils];
  for (const box of all("[name=peril]")) box.checked = state.perils.includes(box.value);
  put("others", state.others);
  put("to-roll", say("site.roll.danger_dice", dice));
  put("limited", dice < perils ? say("site.roll.limited", dice) : "");
  byId("fewer").disabled = !state.others;
  byId("more").disabled = state.others >= tables.mostOtherPerils;
  return dice;
}

function showDice(colour, faces) {
  const keys = all(`[data-colour=${colour}]`);
  const tray = byId(`${colour}-tray`);
  const dice = faces.map((face, place) => {
    const die = document.createElement("button");
    die.className = "die";
    die.dataset.face = face;
    die.setAttribute("aria-label", say("site.roll.remove", face));
    die.onclick = () => {
      change((state) => ({ [colour]: state[colour].filter((_, n) => n !== place), chosen: "" }));
      keys[face - 1].focus({ preventScroll: true });
    };
    return die;
  });
  tray.replaceChildren(...dice);
  tray.scrollLeft = tray.scrollWidth;
  for (const key of keys) key.disabled = faces.length >= tables.mostDice;
}

function showVerdict(answer, diceToCome) {
  let advice = "";
  if (answer?.reads_danger && diceToCome > 0) advice = say("site.roll.danger_to_come", diceToCome);
  else if (answer?.reads_danger && !answer.tier) advice = say("dice.no_danger_dice");
  put("outcome", answer ? say(`dice.outcomes.${answer.outcome}.name`) : "");
  put("result", say(answer ? `dice.outcomes.${answer.outcome}.result` : "site.roll.waiting"));
  put("luck", answer?.luck ? say("site.roll.luck", answer.luck) : "");
  put("earned", answer?.fate ? say("site.roll.fate", answer.fate) : "");
  put("advice", advice);
}

function showMoves(prices, chosen) {
  byId("allowed").hidden = !chosen;
  for (const option of all("[data-tier]")) {
    const tier = option.dataset.tier;
    const wording = !prices[tier] ? "free" : tier === chosen ? "spent" : "price";
    option.hidden = !(tier in prices);
    option.setAttribute("aria-pressed", tier === chosen);
    option.querySelector("small").textContent = say(`site.roll.${wording}`, prices[tier]);
  }
  for (const list of all("[data-moves]")) list.hidden = list.dataset.moves !== chosen;
}

function show() {
  const states = recall();
  const state = states[states.length - 1];
  const { answer, prices, chosen, fate } = read(state);
  const dangerDice = showPerils(state);
  showDice("hero", state.hero);
  showDice("danger", state.danger);
  showVerdict(answer, dangerDice - state.danger.length);
  showMoves(prices, chosen);
  put("fate", fate);
  byId("opening").checked = state.opening;
  byId("next").disabled = !(state.hero.length || state.danger.length || state.opening);
  byId("spend").disabled = !fate;
  byId("undo").disabled = states.length < 2;
  byId("not-kept").hidden = storageWorks;
}

// ---- The controls.

const ticked = () => all("[name=peril]:checked").map((box) => box.value);
for (const box of all("[name=peril]")) box.onchange = () => change(() => ({ perils: ticked() }));
for (const key of all("[data-colour]")) {
  const { colour, face } = key.dataset;
  key.onclick = () => change((state) => ({ [colour]: [...state[colour], +face], chosen: "" }));
}
for (const option of all("[data-tier]")) {
  option.onclick = () => change(() => ({ chosen: option.dataset.tier }));
}
byId("opening").onchange = () => change(() => ({ opening: byId("opening").checked, chosen: "" }));
byId("fewer").onclick = () => change((state) => ({ others: state.others - 1 }));
byId("more").onclick = () => change((state) => ({ others: state.others + 1 }));
byId("spend").onclick = () => change((state) => ({ fate: state.fate - 1 }));
byId("gain").onclick = () => change((state) => ({ fate: state.fate + 1 }));
byId("next").onclick = () => change((state) => ({ ...NO_ROLL, fate: read(state).fate }));
byId("undo").onclick = () => remember(recall().slice(0, -1));

addEventListener("storage", show);
addEventListener("pageshow", show);
document.addEventListener("visibilitychange", show);
for (const part of all("[data-needs-script]")) part.hidden = false;
show();
