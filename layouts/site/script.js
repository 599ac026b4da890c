// No rule is written here: every answer is looked up in tables that the engine made.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const { tables, phrases } = JSON.parse(byId("data").textContent);
const UNDO_STEPS = 100;
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };
const STALE_ROLL = 2 * 60 * 1000; // milliseconds since its last die, after which a roll is over

// ---- The Fate ledger. Only `earned` follows the dice, so no correction can undo a spend.
//
//   fate    held, apart from what the roll on show has earned
//   drawn   spent out of that roll's earnings, once `fate` had run out
//   paid    all that its move has cost; a dearer tier costs only the difference
//   tapped  when its dice were last changed. No other tap keeps an old roll open

const NO_ROLL = { hero: [], danger: [], opening: false, chosen: "", drawn: 0, paid: 0 };
const START = { fate: 0, perils: [], others: 0, tapped: 0, followingLink: false, ...NO_ROLL };

const earned = (state) => answerFor(state)?.fate ?? 0;
const held = (state) => state.fate + Math.max(earned(state) - state.drawn, 0);
const hasRoll = (state) => state.hero.length + state.danger.length + state.paid > 0 || state.opening;
const nextRoll = (state) => ({ ...state, ...NO_ROLL, fate: held(state) });

function spend(state, cost) {
  const fromFate = Math.min(cost, state.fate);
  return { ...state, fate: state.fate - fromFate, drawn: state.drawn + cost - fromFate };
}

function gain(state) {
  const repays = state.drawn > 0 && state.drawn <= earned(state);
  return repays ? { ...state, drawn: state.drawn - 1 } : { ...state, fate: state.fate + 1 };
}

function choose(state, tier) {
  const prices = pricesFor(state);
  if (!(tier in prices)) return state; // another tab has changed the roll
  const cost = Math.max(prices[tier] - state.paid, 0);
  return { ...spend(state, cost), chosen: tier, paid: state.paid + cost };
}

function addDie(state, colour, face) {
  const isStale = state.hero.length > 0 && Date.now() - state.tapped > STALE_ROLL;
  const roll = isStale ? nextRoll(state) : state;
  return withDice(roll, colour, [...roll[colour], face]);
}

const withDice = (state, colour, faces) => ({ ...state, [colour]: faces, tapped: Date.now() });

// ---- Memory.

// One host may serve several events, so each site keeps its own count.
const KEY = `printgen 1 ${new URL(document.documentElement.dataset.root || ".", location.href).pathname}`;
let isKept = true;

function isSound(state) {
  const isCount = (count) => Number.isInteger(count) && count >= 0;
  const isFace = (face) => isCount(face) && face in tables.outcomes && face < 10;
  const isPool = (dice) => dice.length <= tables.mostDice && dice.every(isFace);
  return (
    [state.fate, state.drawn, state.paid, state.others].every(isCount) &&
    Array.isArray(state.perils) &&
    dangerDiceFor(state) !== undefined &&
    isPool(state.hero) &&
    isPool(state.danger)
  );
}

// Earlier sites saved no `paid`: their `fate` could be negative, and left out the move's price.
function upgraded(saved) {
  if ("paid" in saved) return saved;
  const ledger = { fate: Math.max(saved.fate, 0), drawn: Math.max(-saved.fate, 0), paid: 0 };
  return choose({ ...saved, ...ledger, tapped: 0 }, saved.chosen);
}

// Every state so far, the present one last. Read afresh each time: each scan opens a new tab.
function recall() {
  try {
    // Where storage is blocked or full, the tab's name outlives a reload or a change of page.
    const inName = window.name.startsWith(KEY) && window.name.slice(KEY.length);
    const states = JSON.parse(inName || localStorage.getItem(KEY) || "[]").map(upgraded);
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
    isKept = true;
  } catch {
    window.name = KEY + saved;
    isKept = false;
  }
  show();
}

// A step that Undo can take back.
function change(edit) {
  const states = recall();
  const after = edit(states[states.length - 1]);
  remember(isSound(after) ? [...states, after] : states);
}

// A note on the present state, which is no step of its own.
function amend(fields, states = recall()) {
  remember([...states.slice(0, -1), { ...states[states.length - 1], ...fields }]);
}

// Taking back a die, or a new roll, opens the earlier roll again however old it is.
function undo() {
  const states = recall();
  if (states.length < 2) return;
  const [before, undone] = states.slice(-2);
  const dice = (state) => `${state.hero}/${state.danger}`;
  amend(dice(before) === dice(undone) ? {} : { tapped: Date.now() }, states.slice(0, -1));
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

function dangerDiceFor(state) {
  return tables.dangerDice[state.perils.length + state.others];
}

// The whole price of each tier that is within reach, mildest first.
function pricesFor(state) {
  const byFate = tables.moves[answerFor(state)?.tier ?? ""][state.opening ? "opening" : "plain"];
  return byFate[Math.min(held(state) + state.paid, byFate.length - 1)];
}

// The tier that was tapped, if it is still paid for; or else the dearest one that is.
function tierOnShow(state) {
  const prices = pricesFor(state);
  const paidFor = Object.keys(prices).filter((tier) => prices[tier] <= state.paid);
  if (paidFor.includes(state.chosen)) return state.chosen;
  return paidFor.sort((a, b) => prices[b] - prices[a])[0];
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
  const dice = dangerDiceFor(state);
  for (const box of all("[name=peril]")) box.checked = state.perils.includes(box.value);
  put("others", state.others);
  put("to-roll", say("site.roll.danger_dice", dice));
  put("limited", dice < perils ? say("site.roll.limited", dice) : "");
  byId("fewer").disabled = !state.others;
  byId("more").disabled = state.others >= tables.mostOtherPerils;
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
      change((state) => withDice(state, colour, state[colour].filter((_, n) => n !== place)));
      keys[face - 1].focus({ preventScroll: true });
    };
    return die;
  });
  tray.replaceChildren(...dice);
  for (const key of keys) key.disabled = faces.length >= tables.mostDice;
}

function showVerdict(answer, diceToCome) {
  let advice = "";
  if (diceToCome < 0) advice = say("site.roll.danger_extra", -diceToCome);
  else if (answer?.reads_danger && diceToCome) advice = say("site.roll.danger_to_come", diceToCome);
  else if (answer?.reads_danger && !answer.tier) advice = say("dice.no_danger_dice");
  put("outcome", answer ? say(`dice.outcomes.${answer.outcome}.name`) : "");
  put("result", say(answer ? `dice.outcomes.${answer.outcome}.result` : "site.roll.waiting"));
  put("luck", answer?.luck ? say("site.roll.luck", answer.luck) : "");
  put("earned", answer?.fate ? say("site.roll.fate", answer.fate) : "");
  put("advice", advice);
}

function showMoves(state) {
  const prices = pricesFor(state);
  const chosen = tierOnShow(state);
  byId("allowed").hidden = !chosen;
  put("paid", state.paid > (prices[chosen] ?? 0) ? say("site.roll.paid", state.paid) : "");
  for (const option of all("[data-tier]")) {
    const tier = option.dataset.tier;
    const owed = prices[tier] - state.paid;
    const [wording, count] = owed > 0 ? ["price", owed] : [prices[tier] ? "spent" : "free", prices[tier]];
    option.hidden = !(tier in prices);
    option.setAttribute("aria-pressed", String(tier === chosen));
    option.querySelector("small").textContent = say(`site.roll.${wording}`, count);
  }
  for (const list of all("[data-moves]")) list.hidden = list.dataset.moves !== chosen;
}

function show() {
  const states = recall();
  const state = states[states.length - 1];
  const unearned = state.drawn - earned(state);
  showPerils(state);
  showDice("hero", state.hero);
  showDice("danger", state.danger);
  showVerdict(answerFor(state), dangerDiceFor(state) - state.danger.length);
  showMoves(state);
  put("fate", held(state));
  put("unearned", unearned > 0 ? say("site.roll.unearned", unearned) : "");
  byId("opening").checked = state.opening;
  byId("next").disabled = !(hasRoll(state) || state.drawn);
  byId("spend").disabled = !held(state);
  byId("undo").disabled = states.length < 2;
  byId("not-kept").hidden = isKept;
}

// ---- The controls.

// The second half of a double tap is dropped, whatever has moved under the thumb. The dice keys,
// and − and +, are the exceptions: two quick taps there are two dice, or two steps.
let lastTap = { time: -Infinity, x: 0, y: 0, key: null, label: null };

function dropDoubleTap(event) {
  const { label } = lastTap;
  lastTap.label = null;
  // A key press has no count of clicks, and a label passes its own click on to its box.
  if (!event.detail || event.target === label?.control) return;
  const tap = {
    time: performance.now(),
    x: event.clientX,
    y: event.clientY,
    key: event.target.closest(".keys, .step"),
    label: event.target.matches("input") ? null : event.target.closest("label"),
  };
  const isSoon = tap.time - lastTap.time < DOUBLE_TAP.milliseconds;
  const isNear = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP.pixels;
  if (isSoon && isNear && !(tap.key && tap.key === lastTap.key)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = tap;
  }
}

const setting = (fields) => () => change((state) => ({ ...state, ...fields(state) }));
const ticked = () => all("[name=peril]:checked").map((box) => box.value);
for (const box of all("[name=peril]")) box.onchange = setting(() => ({ perils: ticked() }));
for (const key of all("[data-colour]")) {
  key.onclick = () => change((state) => addDie(state, key.dataset.colour, +key.dataset.face));
}
for (const option of all("[data-tier]")) {
  option.onclick = () => change((state) => choose(state, option.dataset.tier));
}
for (const link of all("[data-shows]")) {
  link.setAttribute("href", link.href); // in full, as the page's own address may change
  link.onclick = showLinkedMoves;
}
byId("opening").onchange = setting(() => ({ opening: byId("opening").checked }));
byId("fewer").onclick = setting((state) => ({ others: state.others - 1 }));
byId("more").onclick = setting((state) => ({ others: state.others + 1 }));
byId("spend").onclick = () => change((state) => spend(state, Math.min(held(state), 1)));
byId("gain").onclick = () => change(gain);
byId("next").onclick = () => change(nextRoll);
byId("undo").onclick = undo;

// Every page holds every tier, so a link needs no network once the page has loaded.
function showLinkedMoves(event) {
  // A file cannot take another's address, and needs no network either.
  if (location.protocol === "file:") return amend({ followingLink: true });
  event.preventDefault();
  const link = event.currentTarget;
  const card = byId(link.dataset.shows);
  history.replaceState(null, "", link.href);
  if (!document.documentElement.dataset.root) return (card ?? document.body).scrollIntoView();
  for (const each of all(".tier")) each.hidden = Boolean(card) && each !== card;
  for (const each of all("nav a")) each.removeAttribute("aria-current");
  if (card) link.setAttribute("aria-current", "page");
  scrollTo(0, 0);
}

// A scan starts a new roll. A reload, Back and the site's own links carry on with this one.
function arrive() {
  const state = recall().pop();
  const isScan = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  amend({ followingLink: false }); // saving also finds out whether anything can be saved
  if (isScan && !state.followingLink && hasRoll(state)) change(nextRoll);
}

addEventListener("click", dropDoubleTap, true);
addEventListener("storage", show);
addEventListener("pageshow", show);
document.addEventListener("visibilitychange", show);
for (const part of all("[data-needs-script]")) part.hidden = false;
arrive();
