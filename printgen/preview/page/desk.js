// The pages. Only those near the window have pictures, and a picture is replaced only by a
// different one that is ready to show.
import { ask, byId, make, recall, remember, write } from "/common.js";

const ACTUAL_SIZE = 96 / 72; // CSS pixels to a point
const ZOOMS = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3];
const LARGEST_FIT = 1.15;
const MARGINS = 40;
const AT_ONCE = 2;

const desk = byId("desk");
const list = byId("leaves");
const near = new Set();
let figures = new Map(); // by key, in order
let view = "";
let edition = "";
let zoom = recall("zoom"); // null fits the width
let scale = 0;
let widest = 595;
let place = null;
let placedAt = null; // where we scrolled to, which is not the reader moving
let drawing = 0;
let told = "";

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && target.isConnected) near.add(target);
      else release(target);
    }
    tellWhatIsInView();
    drawNext();
  },
  { root: desk, rootMargin: "50% 100%" },
);

export function showLeaves(name, stamp, leaves) {
  const old = name === view ? figures : new Map();
  if (name !== view) place = recall(`place ${name}`);
  const before = figures;
  [view, edition, figures] = [name, stamp, new Map()];
  const children = [];
  let group = "";
  for (const leaf of leaves) {
    if (leaf.group !== group) children.push(make("h3", "", (group = leaf.group)));
    const figure = old.get(leaf.key) ?? newFigure(leaf.key);
    figure.style.setProperty("--width", leaf.width);
    figure.style.setProperty("--height", leaf.height);
    write(figure.firstChild, leaf.caption);
    figures.set(leaf.key, figure);
    children.push(figure);
  }
  for (const [key, figure] of before) {
    if (figures.get(key) === figure) continue;
    observer.unobserve(figure);
    release(figure);
  }
  const same = (a, b) => a === b || (a.tagName === "H3" && a.isEqualNode(b));
  const shown = [...list.children];
  if (shown.length !== children.length || !children.every((child, n) => same(child, shown[n]))) {
    list.replaceChildren(...children);
  }
  widest = leaves.reduce((most, leaf) => Math.max(most, leaf.width), 400);
  rescale();
}

/** One step in or out, or with 0 to fit the width. */
export function stepZoom(step) {
  const now = scale / ACTUAL_SIZE;
  if (step > 0) zoom = ZOOMS.find((z) => z > now + 0.01) ?? ZOOMS.at(-1);
  else if (step < 0) zoom = ZOOMS.findLast((z) => z < now - 0.01) ?? ZOOMS[0];
  else zoom = null;
  remember("zoom", zoom);
  rescale();
  desk.scrollLeft = (desk.scrollWidth - desk.clientWidth) / 2;
}

/** The server sets these first after a save. `again` is for when another tab may have spoken. */
export function tellWhatIsInView(again = false) {
  const keys = nearestFirst().slice(0, 40).map((figure) => ["key", figure.dataset.key]);
  const query = new URLSearchParams([["view", view], ...keys.sort()]).toString();
  if (view && (again || query !== told)) ask("/looking", (told = query)).catch(() => (told = ""));
}

function newFigure(key) {
  const figure = make("figure", "", make("figcaption"), make("div", "paper"));
  figure.dataset.key = key;
  observer.observe(figure);
  return figure;
}

function release(figure) {
  near.delete(figure);
  figure.lastChild.replaceChildren();
  delete figure.dataset.drawn;
}

function rescale() {
  const fit = Math.min((desk.clientWidth - MARGINS) / widest, LARGEST_FIT * ACTUAL_SIZE);
  scale = zoom ? zoom * ACTUAL_SIZE : Math.max(fit, 0.2);
  list.style.setProperty("--scale", `${scale}px`);
  write(byId("zoom-fit"), zoom ? `${Math.round(zoom * 100)}%` : "Fit");
  returnToPlace();
  drawNext();
}

function notePlace() {
  if (desk.scrollTop === placedAt) return;
  placedAt = null;
  const all = [...figures.values()];
  const index = all.findIndex((f) => f.offsetTop + f.offsetHeight > desk.scrollTop);
  if (index < 0) return;
  const { dataset, offsetTop, offsetHeight } = all[index];
  const part = (desk.scrollTop - offsetTop) / offsetHeight;
  place = desk.scrollTop ? { key: dataset.key, index, part } : null;
  remember(`place ${view}`, place);
}

function returnToPlace() {
  const all = [...figures.values()];
  const figure = place && (figures.get(place.key) ?? all[place.index] ?? all.at(-1));
  const top = figure ? figure.offsetTop + place.part * figure.offsetHeight : 0;
  if (Math.abs(desk.scrollTop - top) >= 1) desk.scrollTop = top;
  placedAt = desk.scrollTop;
}

function nearestFirst() {
  const [top, foot] = [desk.scrollTop, desk.scrollTop + desk.clientHeight];
  const seen = (f) => Math.min(foot, f.offsetTop + f.offsetHeight) - Math.max(top, f.offsetTop);
  return [...near].sort((a, b) => seen(b) - seen(a));
}

function drawNext() {
  // In steps, so that dragging the window's edge does not draw every page at every width.
  const dpi = Math.min(600, 24 * Math.ceil((scale * 72 * Math.max(devicePixelRatio, 1.25)) / 24));
  const wanted = `${edition} ${dpi}`;
  for (const figure of nearestFirst()) {
    if (drawing >= AT_ONCE) return;
    if (figure.dataset.drawn === wanted || figure.hasAttribute("aria-busy")) continue;
    drawing += 1;
    figure.setAttribute("aria-busy", "true");
    draw(figure, dpi).then(() => {
      drawing -= 1;
      figure.removeAttribute("aria-busy");
      if (near.has(figure)) figure.dataset.drawn = wanted;
      drawNext();
    });
  }
}

async function draw(figure, dpi) {
  const paper = figure.lastChild;
  try {
    const address = await ask("/address", { view, key: figure.dataset.key });
    const source = `/picture/${address}-${dpi}.png`;
    let picture = paper.querySelector("img");
    if (picture?.getAttribute("src") !== source) {
      picture = Object.assign(new Image(), { src: source });
      await picture.decode();
      if (near.has(figure)) paper.replaceChildren(picture);
    }
    picture.alt = figure.firstChild.textContent;
  } catch {
    // An old picture may stay only while the page says that it is old.
    if (!paper.querySelector("img") || !document.body.classList.contains("old")) {
      paper.replaceChildren(make("p", "", "This page cannot be drawn just now."));
    }
  }
}

desk.addEventListener("scroll", notePlace, { passive: true });
new ResizeObserver(rescale).observe(desk);
