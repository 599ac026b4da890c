// The list of files, players and envelopes, and its filter.
import { byId, make, recall, remember, write } from "/common.js";

const filter = byId("filter");
const sections = [...document.querySelectorAll("#sections details")];
let listed = "";
let current = "";

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const links = () => [...document.querySelectorAll("#sections li:not([hidden]) a")];
const reachable = () => links().filter((link) => link.closest("details").open);

export const hashOf = (view) => `#${view.split("/").map(encodeURIComponent).join("/")}`;

export function showContents(entries) {
  const text = JSON.stringify(entries);
  if (text === listed) return;
  listed = text;
  const focused = document.activeElement.dataset.view;
  for (const section of sections) {
    const own = entries.filter((entry) => entry.section === section.id);
    section.lastElementChild.replaceChildren(...own.map(row));
  }
  applyFilter();
  markCurrent(current);
  if (focused) links().find((link) => link.dataset.view === focused)?.focus();
}

export function markCurrent(view) {
  for (const link of document.querySelectorAll("#sections a")) {
    link.ariaCurrent = link.dataset.view === view ? "page" : null;
    link.tabIndex = link.ariaCurrent ? 0 : -1; // the arrow keys reach the others
    if (link.ariaCurrent && view !== current) link.scrollIntoView({ block: "nearest" });
  }
  current = view;
}

/** To the next or the previous of those that the filter leaves. */
export function stepView(step) {
  const all = links();
  all[all.findIndex((link) => link.dataset.view === current) + step]?.click();
}

function row({ view, section, name, note = "", mark }) {
  const isFile = section === "files";
  const words = make("span", "words", name, !isFile && note && make("small", "", note));
  const link = make("a", "", make("span", "mark", isFile ? `${mark} p.` : mark), words);
  link.href = hashOf(view);
  link.dataset.view = view;
  const item = make("li", "", link);
  item.dataset.words = plain(`${name} ${note} ${isFile ? "" : mark}`);
  return item;
}

function applyFilter() {
  const words = plain(filter.value).split(/\s+/).filter(Boolean);
  for (const section of sections) {
    const items = [...section.lastElementChild.children];
    for (const item of items) item.hidden = !words.every((w) => item.dataset.words.includes(w));
    const count = items.filter((item) => !item.hidden).length;
    write(section.querySelector("summary span"), String(count));
    section.hidden = !count;
    if (words.length) section.open = true;
  }
  byId("no-match").hidden = !words.length || links().length > 0;
  remember("filter", filter.value);
}

filter.value = recall("filter") ?? "";
filter.addEventListener("input", applyFilter);
byId("contents").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target === filter) reachable()[0]?.click();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [filter, ...document.querySelectorAll("#sections :is(summary, a)")].filter(
    (stop) => !stop.closest("[hidden], details:not([open]) ul"),
  );
  const isStop = (stop) => stop.tagName !== "SUMMARY";
  const at = stops.indexOf(event.target);
  (step > 0 ? stops.slice(at + 1).find(isStop) : stops.slice(0, at).findLast(isStop))?.focus();
});
