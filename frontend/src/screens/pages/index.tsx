import "./pages.css";
import {
  address,
  carryPlace,
  download,
  eventState,
  go,
  gone,
  hasErrors,
  isTyping,
  type ListedView,
  mode,
  notifyError,
  PageStack,
  type PagesView,
  problemsShown,
  useLive,
  writeLink,
} from "frame";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Contents, viewLink } from "./contents";
import { Site } from "./site";

const ZOOMS = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3];

export default function Pages() {
  const contents = useLive("contents");
  const views = contents?.views ?? [];
  const view = useView(views);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [zoom, setZoom] = useState<number | null>(null);
  const shownZoom = useRef(1);
  const root = useRef<HTMLDivElement>(null);

  const stepZoom = (step: number) => {
    const now = shownZoom.current;
    const next =
      step > 0 ? ZOOMS.find((z) => z > now + 0.01) : ZOOMS.findLast((z) => z < now - 0.01);
    setZoom(step ? (next ?? zoom) : null);
  };
  const stepView = (step: number) => {
    const listed = views.filter((each) => each.group);
    const next = listed[listed.findIndex((each) => each.view === view) + step];
    if (next) go(viewLink(next.view));
  };
  // Focus moves once the contents have been shown or hidden, since a hidden control takes none.
  const [focus, setFocus] = useState<{ on: string }>();
  useLayoutEffect(() => {
    if (focus) root.current?.querySelector<HTMLElement>(focus.on)?.focus();
  }, [focus]);
  const openMenu = (isOpen: boolean) => {
    setMenuOpen(isOpen);
    setFocus({ on: isOpen ? "input" : ".sheets, .site" });
  };

  useEffect(() => {
    const keys: Record<string, () => void> = {
      "/": () => openMenu(true),
      "[": () => stepView(-1),
      "]": () => stepView(1),
      "+": () => stepZoom(1),
      "=": () => stepZoom(1),
      "-": () => stepZoom(-1),
      "0": () => stepZoom(0),
    };
    const onKey = (event: KeyboardEvent) => {
      const isOurs = root.current?.contains(event.target as Node);
      if (event.key === "Escape" && isOurs) return openMenu(false);
      if (isTyping(event) || !Object.hasOwn(keys, event.key)) return;
      event.preventDefault();
      keys[event.key]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  // Whoever edits in another program is watching this window for what they broke.
  useEffect(() => {
    if (mode.value === "full" && hasErrors.value) problemsShown.value = true;
  }, [hasErrors.value]);

  const menuButton = (
    <button
      type="button"
      class="contents-button"
      aria-expanded={isMenuOpen}
      onClick={() => openMenu(!isMenuOpen)}
    >
      Contents
    </button>
  );
  const heading = (shown: PagesView, actual: number) => {
    shownZoom.current = actual;
    return (
      <>
        <header class="bar">
          {menuButton}
          <div class="titles">
            <h1>{shown.name}</h1>
            <p class="muted small">{shown.note}</p>
          </div>
          <div class="zoom">
            <button type="button" class="quiet" aria-label="Zoom out" onClick={() => stepZoom(-1)}>
              −
            </button>
            <button type="button" class="quiet" title="Fit the width" onClick={() => stepZoom(0)}>
              {zoom ? `${Math.round(zoom * 100)}%` : "Fit"}
            </button>
            <button type="button" class="quiet" aria-label="Zoom in" onClick={() => stepZoom(1)}>
              +
            </button>
          </div>
          <Actions shown={views.find((each) => each.view === view) ?? shown} />
        </header>
        <Caution shown={shown} />
      </>
    );
  };

  const empty = hasErrors.value ? "There are no pages until the errors are mended." : undefined;
  return (
    <div ref={root} class={isMenuOpen ? "pages-screen menu-open" : "pages-screen"}>
      <Contents views={views} current={view} onChosen={() => openMenu(false)} />
      {view === "site/" && contents ? (
        <Site address={contents.site}>{menuButton}</Site>
      ) : (
        <PageStack view={view} zoom={zoom} heading={heading} empty={empty} />
      )}
    </div>
  );
}

/** The view in the address. One that has gone was most likely renamed in another program, and is followed. */
function useView(views: ListedView[]): string {
  const [section = "", ...rest] = address.value.parts;
  const asked = `${section}/${rest.join("/")}`;
  const earlier = useRef<ListedView[]>([]);
  useEffect(() => {
    const before = earlier.current;
    earlier.current = views;
    if (!views.length || views.some((each) => each.view === asked)) return;
    const was = before.find((each) => each.view === asked);
    if (!was) return section ? undefined : go(viewLink((views[0] as ListedView).view), true);
    const [then, now] = [before, views].map((all) => all.filter((v) => v.group === was.group));
    const renamed = now?.find((each) => !then?.some((old) => old.view === each.view));
    if (renamed) carryPlace(asked, renamed.view);
    const next = renamed ?? now?.[then?.indexOf(was) ?? 0] ?? now?.at(-1) ?? views[0];
    if (next) go(viewLink(next.view), true);
  }, [views, asked]);
  return asked;
}

/** `shown` is the view that was last chosen, even if its pages have yet to arrive. */
function Actions({ shown }: { shown: ListedView }) {
  const [waiting, setWaiting] = useState(0);
  const [section = "", id = ""] = shown.view.split(/\/(.*)/);
  const isOff = hasErrors.value || gone.value !== null;
  const save = async () => {
    setWaiting((count) => count + 1);
    await download("download", { view: shown.view, name: shown.name }).catch(notifyError);
    setWaiting((count) => count - 1);
  };
  return (
    <>
      {mode.value === "full" && shown.name && section !== "file" && (
        <a class="button" href={writeLink(section, id)}>
          Edit
        </a>
      )}
      {(shown.file || ["characters", "heroes"].includes(section)) && (
        <button
          type="button"
          class="primary"
          aria-disabled={isOff}
          title={hasErrors.value ? "Not until the errors are mended" : shown.file}
          onClick={() => isOff || save()}
        >
          {waiting ? "Preparing…" : "Download PDF"}
        </button>
      )}
    </>
  );
}

function Caution({ shown }: { shown: PagesView }) {
  if (!hasErrors.value || !shown.pages.length) return null;
  const isOld = shown.old || eventState.value.old;
  return (
    <p class="note warning caution">
      {isOld
        ? "These pages are old. They are made again once the errors are mended."
        : "These pages are a draft: they leave out whatever has an error."}
    </p>
  );
}
