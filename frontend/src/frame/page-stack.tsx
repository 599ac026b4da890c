// The real pages of one view. Only those near the window have pictures, and a heading, its
// captions and its pictures are replaced together, so that none is ever shown with another's.
import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { get } from "./api";
import type { PagesView, PageView } from "./api-types";
import { Pictures } from "./pictures";
import { bringIntoView, figuresInView, notePlace, placeOf, returnToPlace } from "./scroll-place";
import { eventState, gone, pagesStamp, useInTurn } from "./state";

export { carryPlace } from "./scroll-place";

/** CSS pixels to a point, at actual size. */
const ACTUAL_SIZE = 96 / 72;
const LARGEST_FIT = 1.15 * ACTUAL_SIZE;
const MARGINS = 48;
const PATIENCE_MS = 1000;

/** What is being edited. The words are read whenever the pages are drawn again, or `turn` changes. */
export interface Following {
  words: () => string;
  turn: number;
}

interface Props {
  view: string;
  /** 1 is actual size. Without it, the pages fit the width. */
  zoom?: number | null;
  heading?: (shown: PagesView, zoom: number) => ComponentChildren;
  empty?: string;
  following?: Following;
}

let drawing: Promise<unknown> = Promise.resolve();

/** Waits a moment for the pages in view, which any large request would only hold up. */
export function pagesDrawn(): Promise<unknown> {
  const patience = new Promise((wake) => setTimeout(wake, PATIENCE_MS));
  return Promise.race([drawing.catch(() => {}), patience]);
}

export function PageStack({ view, zoom, heading, empty, following }: Props) {
  const scroller = useRef<HTMLElement>(null);
  const [pictures] = useState(() => new Pictures());
  const [width, setWidth] = useState(0);
  const [drawn, setDrawn] = useState<{ shown: PagesView; sources: Map<string, string> }>();
  const latest = useRef(drawn);
  const shown = drawn?.shown;

  const scaleFor = (pages: PageView[]) => {
    const widest = pages.reduce((most, page) => Math.max(most, page.width), 300);
    const fit = Math.max(0.2, Math.min((width - MARGINS) / widest, LARGEST_FIT));
    return zoom ? zoom * ACTUAL_SIZE : fit;
  };
  const scale = scaleFor(shown?.pages ?? []);

  /** `reach` is how far beyond the window to draw, in windows. */
  async function draw(reach: number) {
    if (!scroller.current || !width) return;
    const before = latest.current;
    const isSamePlace = before?.shown.view === view;
    const near = isSamePlace ? figuresInView(scroller.current, reach) : (placeOf(view)?.key ?? []);
    const words = (!reach && following?.words()) || "";
    const fresh = await get("pages", { view, near, words, at: placeOf(view)?.index ?? 0 });
    if (!fresh.name && before?.shown.view === view) {
      // Most likely another program renamed it, and its new id is on its way.
      latest.current = { ...before, shown: { ...before.shown, old: true, found: null } };
      return setDrawn(latest.current);
    }
    const sources = await pictures.load(fresh.pages, scaleFor(fresh.pages));
    if (!reach && before?.shown.view === view && before.shown.name === fresh.name) {
      const captions = new Map(before.shown.pages.map((page) => [page.key, page.caption]));
      for (const { key, caption, unset } of fresh.pages) {
        const old = captions.get(key) === caption && !unset && before.sources.get(key);
        if (old && !sources.has(key)) sources.set(key, old);
      }
    }
    latest.current = { shown: fresh, sources };
    setDrawn(latest.current);
  }

  // What is in the window comes first, and what is just beyond it once there is time.
  const isUrgent = useRef(false);
  const redraw = useInTurn(async () => {
    const reach = isUrgent.current ? 0 : 0.6;
    isUrgent.current = false;
    const work = draw(reach);
    if (!reach) drawing = work;
    await work;
    await new Promise((painted) => setTimeout(painted));
    if (!reach) redraw();
  });
  useLayoutEffect(() => {
    isUrgent.current = true;
    redraw();
  }, [view, pagesStamp.value, zoom, width, gone.value === null, following?.turn]);

  useLayoutEffect(() => {
    if (scroller.current && shown) returnToPlace(scroller.current, shown.view);
  }, [shown, scale]);
  useLayoutEffect(() => {
    if (!scroller.current || !shown?.found) return;
    bringIntoView(scroller.current, shown.found);
    notePlace(scroller.current, shown.view);
  }, [shown]);
  useEffect(() => pictures.keepOnly(latest.current?.sources.values() ?? []), [drawn]);
  useEffect(() => {
    const observer = new ResizeObserver(() => setWidth(scroller.current?.clientWidth ?? 0));
    if (scroller.current) observer.observe(scroller.current);
    return () => {
      observer.disconnect();
      pictures.keepOnly([]);
    };
  }, []);

  const onScroll = () => {
    if (!scroller.current || !shown) return;
    notePlace(scroller.current, shown.view);
    const lacking = figuresInView(scroller.current, 0.3).some((key) => !drawn.sources.has(key));
    if (lacking) redraw();
  };

  const isOld = shown?.old || eventState.value.old || gone.value !== null;
  return (
    <div class="page-stack">
      {shown && heading?.(shown, scale / ACTUAL_SIZE)}
      <section
        ref={scroller}
        class={isOld ? "sheets old" : "sheets"}
        aria-label="The pages"
        tabIndex={0}
        style={{ "--scale": `${scale}px` }}
        onScroll={onScroll}
      >
        {shown?.pages.map((page, n) => (
          <Fragment key={page.key}>
            {page.group !== (shown.pages[n - 1]?.group ?? "") && <h3>{page.group}</h3>}
            <Figure page={page} source={drawn?.sources.get(page.key)} />
          </Fragment>
        ))}
        {!shown?.pages.length && (
          <p class="empty">
            {!shown || eventState.value.busy ? "Setting the pages…" : (empty ?? "No pages yet.")}
          </p>
        )}
      </section>
    </div>
  );
}

function Figure({ page, source }: { page: PageView; source?: string }) {
  return (
    <figure data-key={page.key} style={{ "--width": page.width, "--height": page.height }}>
      <figcaption>{page.caption}</figcaption>
      <div class="paper">
        {source && <img src={source} alt={page.caption} decoding="sync" />}
        {(page.unset || source === "") && <p>This cannot be drawn until its problem is mended.</p>}
      </div>
    </figure>
  );
}
