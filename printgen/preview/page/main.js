import { ask, byId, counted, write } from "/common.js";
import { hashOf, markCurrent, showContents, stepView } from "/contents.js";
import { showLeaves, stepZoom, tellWhatIsInView } from "/desk.js";
import { showProblems, toggleProblems } from "/problems.js";

const RETRY_MS = 1000;

let state = { stamp: "", pages: "", busy: true, problems: [] };
let entries = [];
let entry = null;
let isGone = false;
let turn = 0;
let listening = null;

function viewInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

/** A view that has gone was most likely renamed, so the one now in its place is next best. */
function choose(fresh) {
  const named = fresh.find((e) => e.view === viewInAddress());
  const within = (all) => all.filter((e) => e.section === entry?.section);
  const inItsPlace = within(fresh)[within(entries).findIndex((e) => e.view === entry.view)];
  return named ?? inItsPlace ?? fresh.find((e) => e.section === "players") ?? fresh[0];
}

async function showView() {
  const own = ++turn;
  const stamp = state.pages;
  const asked = viewInAddress();
  let [fresh, leaves] = await Promise.all([ask("/contents"), ask("/leaves", { view: asked })]);
  const chosen = choose(fresh);
  if (!chosen) return;
  if (chosen.view !== asked) leaves = await ask("/leaves", { view: chosen.view });
  if (own !== turn) return;
  [entries, entry] = [fresh, chosen];
  if (entry.view !== asked) history.replaceState(null, "", hashOf(entry.view));
  showContents(entries);
  markCurrent(entry.view);
  showHeading(leaves.length);
  showStatus();
  showLeaves(entry.view, stamp, leaves);
}

function showHeading(count) {
  const { view, section, name, note, mark, file } = entry;
  const which = { players: `Packet ${mark}`, envelopes: `Envelope ${mark}` }[section];
  write(byId("name"), name);
  write(byId("note"), [which ?? counted(count, "page"), note].filter(Boolean).join(" · "));
  if (file && view !== `file/${file}`) {
    const link = Object.assign(document.createElement("a"), { href: hashOf(`file/${file}`) });
    link.textContent = file;
    byId("note").append(" · ", link);
  }
  byId("bar").hidden = false;
}

function whyOld() {
  const { errors, made } = state;
  if (isGone) return "The preview has stopped, so this page is old. Run printgen preview again.";
  if (!errors || !entry) return "";
  const since = made && `, from ${made}`;
  return `These pages are old${since}. Mend the ${errors > 1 ? "errors" : "error"} and save.`;
}

function showStatus() {
  const { title, busy, progress, errors, made } = state;
  write(byId("title"), title || "printgen preview");
  document.title = `${errors ? "(!) " : ""}${title ? `${title} · ` : ""}printgen preview`;
  const resting = made && !errors ? `Up to date at ${made}` : "";
  const working = progress ? `Updating… ${progress}%` : "Updating…";
  write(byId("work"), isGone ? "" : busy ? working : resting);
  const notice = whyOld();
  write(byId("notice"), notice);
  document.body.classList.toggle("old", Boolean(notice));
  document.body.classList.toggle("busy", busy && !isGone);
  document.body.classList.toggle("bare", !entry);
  byId("empty").hidden = Boolean(entry);
  const waiting = "There are no pages yet. Mend each error and save, and they will appear here.";
  write(byId("empty"), isGone ? "" : errors ? waiting : "Setting the pages…");

  const download = byId("download");
  download.hidden = !entry?.file;
  download.title = notice ? "Not while the pages are old" : (entry?.file ?? "");
  download.ariaDisabled = notice ? "true" : null;
  if (notice || !entry?.file) download.removeAttribute("href");
  else download.href = `/download/${hashOf(entry.file).slice(1)}`;
}

/** A hidden tab stops asking, since a browser allows only six connections to one server. */
async function listen() {
  listening?.abort();
  if (document.hidden && state.stamp) return;
  const { signal } = (listening = new AbortController());
  while (!signal.aborted) {
    try {
      const before = state;
      state = await ask("/state", { seen: isGone ? "" : state.stamp }, signal);
      const isBack = isGone;
      isGone = false;
      showProblems(state);
      showStatus();
      if (isBack || state.pages !== before.pages) await showView();
      if (isBack) tellWhatIsInView(true);
    } catch {
      if (signal.aborted) return;
      isGone = true;
      showStatus();
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

function openMenu(open) {
  document.body.classList.toggle("menu", open);
  byId("menu").ariaExpanded = String(open);
  if (open) byId("filter").focus();
}

function toThePages() {
  openMenu(false);
  byId("desk").focus();
}

const KEYS = {
  "/": () => (openMenu(true), byId("filter").select()),
  "[": () => stepView(-1),
  "]": () => stepView(1),
  "+": () => stepZoom(1),
  "=": () => stepZoom(1),
  "-": () => stepZoom(-1),
  0: () => stepZoom(0),
  p: toggleProblems,
};

addEventListener("keydown", (event) => {
  if (event.key === "Escape") return toThePages();
  // Many keyboards need AltGr or Option for a bracket, and Windows reports AltGr as Ctrl and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (isShortcut || event.target === byId("filter") || !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  KEYS[event.key]();
});
addEventListener("hashchange", () => showView().catch(() => {})); // `listen` says if it has gone
addEventListener("focus", () => tellWhatIsInView(true));
document.addEventListener("visibilitychange", listen);
byId("contents").addEventListener("click", ({ target }) => target.closest("a") && toThePages());
byId("desk").addEventListener("pointerdown", () => openMenu(false));
byId("menu").addEventListener("click", () => openMenu(byId("menu").ariaExpanded !== "true"));
byId("skip").addEventListener("click", toThePages);
byId("zoom-in").addEventListener("click", () => stepZoom(1));
byId("zoom-out").addEventListener("click", () => stepZoom(-1));
byId("zoom-fit").addEventListener("click", () => stepZoom(0));

byId("desk").focus();
listen();
