// The reader's place in each view, kept by a page's key so that it outlasts edits and reloads.

interface Place {
  key: string;
  index: number;
  /** How far down that page the window starts. */
  part: number;
}

const MOST_IN_VIEW = 40;

/** Where we last scrolled to, which is not the reader moving. */
const placedAt = new WeakMap<HTMLElement, number>();

export function placeOf(view: string): Place | null {
  return JSON.parse(sessionStorage.getItem(stored(view)) ?? "null");
}

/** For an entry whose id has changed. */
export function carryPlace(from: string, to: string): void {
  sessionStorage.setItem(stored(to), JSON.stringify(placeOf(from)));
}

export function notePlace(scroller: HTMLElement, view: string): void {
  const top = scroller.scrollTop;
  if (top === placedAt.get(scroller)) return;
  placedAt.delete(scroller);
  const all = figures(scroller);
  const index = all.findIndex((figure) => figure.offsetTop + figure.offsetHeight > top);
  const figure = all[index];
  if (!figure) return;
  const part = (top - figure.offsetTop) / figure.offsetHeight;
  const place = top ? { key: figure.dataset.key, index, part } : null;
  sessionStorage.setItem(stored(view), JSON.stringify(place));
}

export function returnToPlace(scroller: HTMLElement, view: string): void {
  const [all, place] = [figures(scroller), placeOf(view)];
  const figure =
    place && (all.find((each) => each.dataset.key === place.key) ?? all[place.index] ?? all.at(-1));
  const top = figure ? figure.offsetTop + place.part * figure.offsetHeight : 0;
  if (Math.abs(scroller.scrollTop - top) >= 1) scroller.scrollTop = top;
  placedAt.set(scroller, scroller.scrollTop);
}

/** Scrolls to a height on a page, unless it is well within the window. */
export function bringIntoView(scroller: HTMLElement, { key, part }: Omit<Place, "index">): void {
  const figure = figures(scroller).find((each) => each.dataset.key === key);
  if (!figure) return;
  const { scrollTop, clientHeight } = scroller;
  const y = figure.offsetTop + part * figure.offsetHeight;
  if (y > scrollTop + 0.05 * clientHeight && y < scrollTop + 0.92 * clientHeight) return;
  scroller.scrollTop = Math.max(figure.offsetTop - 12, y - 0.6 * clientHeight);
}

/** The keys of the pages in the window, or within `reach` windows of it. */
export function figuresInView(scroller: HTMLElement, reach: number): string[] {
  const top = scroller.scrollTop - reach * scroller.clientHeight;
  const foot = scroller.scrollTop + (1 + reach) * scroller.clientHeight;
  return figures(scroller)
    .filter((figure) => figure.offsetTop < foot && figure.offsetTop + figure.offsetHeight > top)
    .slice(0, MOST_IN_VIEW)
    .map((figure) => figure.dataset.key ?? "");
}

function figures(scroller: HTMLElement): HTMLElement[] {
  return [...scroller.querySelectorAll("figure")];
}

function stored(view: string): string {
  return `place ${location.pathname} ${view}`;
}
