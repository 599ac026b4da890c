// src/frame/address.ts
import { signal } from "./preact.js";
var address = signal(readAddress());
addEventListener("hashchange", () => {
  address.value = readAddress();
});
function link(screen, parts = [], query) {
  const path = [screen, ...parts].map(encodeURIComponent).join("/");
  return `#/${path}${query ? `?${new URLSearchParams(query)}` : ""}`;
}
function writeLink(section, id = "", field = "") {
  return link("write", id ? [section, id] : [section], field ? { field } : void 0);
}
function keyLink(key, query) {
  return link("write", key.split("/"), query);
}
function fileLink(file, line) {
  return link("write", ["file", file], line ? { line: String(line) } : void 0);
}
function go(to, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  address.value = readAddress();
}
function readAddress() {
  const [path = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen = "", ...parts] = path.split("/").map(decoded);
  return { screen, parts, query: new URLSearchParams(query) };
}
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

// src/frame/going-on.ts
import { signal as signal2 } from "./preact.js";
var failedCheck = signal2(
  null
);
function askToGoOn(faults) {
  failedCheck.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (goOn) => {
      failedCheck.value = null;
      resolve(goOn);
    };
    failedCheck.value = { faults, answer };
  });
}

// src/frame/key.ts
import { signal as signal3 } from "./preact.js";
var STORED = "key";
var appKey = signal3("");
function keepKey() {
  const given = new URLSearchParams(location.search).get("key");
  if (given) localStorage.setItem(STORED, given);
  history.replaceState(null, "", location.pathname + location.hash);
  const read = () => {
    appKey.value = localStorage.getItem(STORED) ?? appKey.value;
  };
  read();
  addEventListener("storage", read);
  addEventListener("pageshow", read);
}

// src/frame/api.ts
var Refusal = class extends Error {
  constructor(message, hint, status, more = {}) {
    super(message);
    this.hint = hint;
    this.status = status;
    this.more = more;
  }
  hint;
  status;
  more;
};
function apiAddress(path, query) {
  return addressOf(path, { ...query, access: appKey.value });
}
function toGuide(page) {
  return { href: apiAddress(`/help/guide/${page}.md`), target: "_blank", rel: "noopener" };
}
function addressOf(path, query = {}) {
  const pairs = Object.entries(query).flatMap(
    ([name, values]) => [values].flat().map((value) => [name, String(value)])
  );
  const base = path.startsWith("/") ? path : `api/${path}`;
  return pairs.length ? `${base}?${new URLSearchParams(pairs)}` : base;
}
async function get(path, query, asking) {
  return (await ask(addressOf(path, query), {}, asking)).json();
}
async function getBlob(path, query) {
  return (await ask(addressOf(path, query), {})).blob();
}
async function post(path, body, query, asking) {
  const sent = body instanceof Blob ? body : JSON.stringify(body ?? {});
  return (await ask(addressOf(path, query), { method: "POST", body: sent }, asking)).json();
}
async function download(path, query) {
  const response = await ask(addressOf(path, query), {});
  const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  const link2 = document.createElement("a");
  link2.href = URL.createObjectURL(await response.blob());
  link2.download = decodeURIComponent(name);
  link2.click();
  setTimeout(() => URL.revokeObjectURL(link2.href), 6e4);
}
async function ask(address2, init, asking = {}) {
  const headers = { "Printgen-Key": appKey.peek() };
  const gone2 = new Refusal("printgen is not answering.", "Start it again.", 0);
  const response = await fetchUntil(address2, { ...init, headers }, asking).catch((error) => {
    throw asking.signal?.aborted ? error : gone2;
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => Promise.reject(gone2));
  if (refusal.faults?.length && await askToGoOn(refusal.faults))
    return ask(address2, init, asking);
  throw new Refusal(refusal.message, refusal.hint, response.status, refusal);
}
async function fetchUntil(address2, init, asking) {
  const controller = new AbortController();
  const giveUp = () => controller.abort();
  asking.signal?.throwIfAborted();
  asking.signal?.addEventListener("abort", giveUp);
  if (asking.patience) AbortSignal.timeout(asking.patience * 1e3).onabort = giveUp;
  try {
    return await fetch(address2, { ...init, signal: controller.signal });
  } finally {
    asking.signal?.removeEventListener("abort", giveUp);
  }
}

// src/frame/dialog.tsx
import { useId, useLayoutEffect, useRef } from "./preact.js";
import { jsx, jsxs } from "./preact.js";
function Dialog({ title, onClose, wide, children }) {
  const dialog = useRef(null);
  const id = useId();
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened?.showModal();
    return () => opened?.close();
  }, []);
  return /* @__PURE__ */ jsxs(
    "dialog",
    {
      ref: dialog,
      class: wide ? "wide" : "",
      "aria-labelledby": id,
      onCancel: (event) => event.target === dialog.current && onClose(),
      children: [
        /* @__PURE__ */ jsx("h2", { id, children: title }),
        children,
        /* @__PURE__ */ jsx("button", { type: "button", class: "quiet close", "aria-label": "Close", onClick: onClose, children: "×" })
      ]
    }
  );
}

// src/frame/failed-check.tsx
import { useState } from "./preact.js";

// src/frame/notices.tsx
import { signal as signal4 } from "./preact.js";
import { jsx as jsx2, jsxs as jsxs2 } from "./preact.js";
var SHOWN_MS = 5e3;
var notice = signal4(null);
function notify(text) {
  const own = { text, isError: false };
  notice.value = own;
  setTimeout(() => {
    if (notice.value === own) notice.value = null;
  }, SHOWN_MS);
}
function notifyError(error) {
  notice.value = { text: explained(error), isError: true };
}
function explained(error) {
  return error instanceof Refusal ? `${error.message} ${error.hint}`.trim() : String(error);
}
function Notices() {
  const dismiss = () => {
    notice.value = null;
  };
  return /* @__PURE__ */ jsx2("div", { class: "notices", role: "status", children: notice.value && /* @__PURE__ */ jsxs2("p", { class: notice.value.isError ? "failed" : "", children: [
    /* @__PURE__ */ jsx2("span", { children: notice.value.text }),
    /* @__PURE__ */ jsx2("button", { type: "button", class: "quiet", "aria-label": "Dismiss", onClick: dismiss, children: "×" })
  ] }) });
}

// src/frame/text.ts
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}
var capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
function sentence(text) {
  return `${capitalised(text)}${/[.?!]$/.test(text) ? "" : "."}`;
}
function isTyping(event) {
  if (event.metaKey || event.ctrlKey && !event.altKey) return true;
  const fields = "input, textarea, select, [contenteditable], dialog";
  return event.target instanceof Element && event.target.closest(fields) !== null;
}

// src/frame/failed-check.tsx
import { Fragment, jsx as jsx3, jsxs as jsxs3 } from "./preact.js";
var MOST_MARKED = 600;
var WORDS_ARE = {
  leak: "These words are not for this page’s reader",
  "missing-text": "These words should be here",
  "wrong-number": "The page shows",
  "missing-number": "The page should show",
  "wrong-qr-code": "The address"
};
function FailedCheck() {
  const asked = failedCheck.value;
  return asked && /* @__PURE__ */ jsx3(Faults, { ...asked }, asked.faults.map(({ key }) => key).join());
}
function Faults({ faults, answer }) {
  const [at, setAt] = useState(0);
  const [isMeant, setMeant] = useState(false);
  const [failure, setFailure] = useState("");
  const fault = faults[at];
  const step = (by) => setAt((at + by + faults.length) % faults.length);
  const goOn = (event) => {
    event.preventDefault();
    post("faults/accept", { keys: faults.map(({ key }) => key) }).then(
      () => answer(true),
      (error) => setFailure(explained(error))
    );
  };
  return /* @__PURE__ */ jsx3(
    Dialog,
    {
      title: `The check found ${counted(faults.length, "fault")}`,
      wide: true,
      onClose: () => answer(false),
      children: /* @__PURE__ */ jsxs3("form", { class: "failed-check", onSubmit: goOn, children: [
        /* @__PURE__ */ jsx3(Page, { fault }, fault.key),
        /* @__PURE__ */ jsxs3("div", { class: "about", children: [
          faults.length > 1 && /* @__PURE__ */ jsxs3("p", { class: "row", children: [
            /* @__PURE__ */ jsx3("button", { type: "button", onClick: () => step(-1), children: "Previous" }),
            /* @__PURE__ */ jsxs3("span", { children: [
              at + 1,
              " of ",
              faults.length
            ] }),
            /* @__PURE__ */ jsx3("button", { type: "button", onClick: () => step(1), children: "Next" })
          ] }),
          /* @__PURE__ */ jsxs3("div", { "aria-live": "polite", children: [
            /* @__PURE__ */ jsx3("p", { class: "small", children: fault.message.charAt(0).toUpperCase() + fault.message.slice(1).replaceAll("`", "") }),
            fault.words && /* @__PURE__ */ jsxs3(Fragment, { children: [
              /* @__PURE__ */ jsxs3("b", { children: [
                WORDS_ARE[fault.code] ?? "The words",
                ":"
              ] }),
              /* @__PURE__ */ jsx3("blockquote", { dir: "auto", children: fault.words })
            ] })
          ] }),
          /* @__PURE__ */ jsxs3("label", { class: "meant", children: [
            /* @__PURE__ */ jsx3("input", { type: "checkbox", required: true, checked: isMeant, onChange: () => setMeant(!isMeant) }),
            "I have looked at ",
            faults.length > 1 ? "each" : "it",
            ", and want these files as they are."
          ] }),
          /* @__PURE__ */ jsxs3("p", { class: "muted small", children: [
            faults.some(({ code }) => code === "leak") && "A secret cannot be taken back. ",
            "Any other fault will still stop them."
          ] }),
          failure && /* @__PURE__ */ jsx3("p", { class: "note error", role: "alert", children: failure }),
          /* @__PURE__ */ jsxs3("div", { class: "actions", children: [
            /* @__PURE__ */ jsx3("button", { type: "submit", children: "Go on anyway" }),
            /* @__PURE__ */ jsx3("button", { type: "button", class: "primary", autofocus: true, onClick: () => answer(false), children: "Stop" })
          ] })
        ] })
      ] })
    }
  );
}
function Page({ fault: { pdf, page, file, code, words } }) {
  const [isLost, setLost] = useState(false);
  if (!pdf) return null;
  if (isLost) return /* @__PURE__ */ jsx3("p", { class: "muted", children: "Make the files again to see this page." });
  const marked = code === "leak" || code === "wrong-number" ? words.slice(0, MOST_MARKED) : "";
  const address2 = apiAddress("faults/page", { pdf, page, words: marked });
  return /* @__PURE__ */ jsx3("a", { href: address2, target: "_blank", rel: "noopener", title: "See it larger", children: /* @__PURE__ */ jsx3("img", { src: address2, alt: `Page ${page} of ${file}`, onError: () => setLost(true) }) });
}

// src/frame/leaving.ts
import { signal as signal5 } from "./preact.js";
var STILL_OPEN_MS = 6e4;
var beforeLeaving = /* @__PURE__ */ new Set();
var hasQuit = signal5(false);
async function isAllSaved() {
  const answers = await Promise.all([...beforeLeaving].map((save) => save()));
  return answers.every(Boolean);
}
async function mayLeave() {
  return await isAllSaved() || confirm("Some of what you typed is not saved. Leave anyway?");
}
async function quit() {
  if (!await mayLeave()) return;
  try {
    await post("/api/quit");
    hasQuit.value = true;
  } catch (error) {
    notifyError(error);
  }
}
function keepRunning() {
  const tell = () => hasQuit.value || post("/api/still-open").catch(() => {
  });
  tell();
  setInterval(tell, STILL_OPEN_MS);
  navigator.locks.request("open", { mode: "shared" }, () => new Promise(() => {
  }));
}

// src/frame/page-stack.tsx
import { Fragment as Fragment2 } from "./preact.js";
import { useEffect as useEffect2, useLayoutEffect as useLayoutEffect2, useRef as useRef2, useState as useState3 } from "./preact.js";

// src/frame/pictures.ts
var Pictures = class {
  held = /* @__PURE__ */ new Map();
  loading = 0;
  /** Each page's source by its key, ready to show. It is empty for one that cannot be drawn. */
  async load(pages, scale) {
    const dpi = Math.min(600, 24 * Math.ceil(scale * 3 * Math.max(devicePixelRatio, 1.25)));
    const wanted = pages.filter((page) => page.picture !== null);
    this.loading += 1;
    const sources = await Promise.all(
      wanted.map(({ picture }) => picture ? this.source(`picture/${picture}/${dpi}`) : "")
    ).finally(() => {
      this.loading -= 1;
    });
    return new Map(wanted.map((page, n) => [page.key, sources[n] ?? ""]));
  }
  keepOnly(sources) {
    const kept = new Set(sources);
    for (const [path, source] of this.loading ? [] : this.held) {
      if (kept.has(source)) continue;
      URL.revokeObjectURL(source);
      this.held.delete(path);
    }
  }
  async source(path) {
    try {
      const source = this.held.get(path) ?? URL.createObjectURL(await getBlob(path));
      this.held.set(path, source);
      return source;
    } catch (error) {
      if (error instanceof Refusal && error.status) return "";
      throw error;
    }
  }
};

// src/frame/scroll-place.ts
var MOST_IN_VIEW = 40;
var placedAt = /* @__PURE__ */ new WeakMap();
function placeOf(view) {
  return JSON.parse(sessionStorage.getItem(stored(view)) ?? "null");
}
function carryPlace(from, to) {
  sessionStorage.setItem(stored(to), JSON.stringify(placeOf(from)));
}
function notePlace(scroller, view) {
  const top = scroller.scrollTop;
  if (top === placedAt.get(scroller)) return;
  placedAt.delete(scroller);
  const all = figures(scroller);
  const index = all.findIndex((figure2) => figure2.offsetTop + figure2.offsetHeight > top);
  const figure = all[index];
  if (!figure) return;
  const part = (top - figure.offsetTop) / figure.offsetHeight;
  const place = top ? { key: figure.dataset.key, index, part } : null;
  sessionStorage.setItem(stored(view), JSON.stringify(place));
}
function returnToPlace(scroller, view) {
  const [all, place] = [figures(scroller), placeOf(view)];
  const figure = place && (all.find((each) => each.dataset.key === place.key) ?? all[place.index] ?? all.at(-1));
  const top = figure ? figure.offsetTop + place.part * figure.offsetHeight : 0;
  if (Math.abs(scroller.scrollTop - top) >= 1) scroller.scrollTop = top;
  placedAt.set(scroller, scroller.scrollTop);
}
function bringIntoView(scroller, { key, part }) {
  const figure = figures(scroller).find((each) => each.dataset.key === key);
  if (!figure) return;
  const { scrollTop, clientHeight } = scroller;
  const y = figure.offsetTop + part * figure.offsetHeight;
  if (y > scrollTop + 0.05 * clientHeight && y < scrollTop + 0.92 * clientHeight) return;
  scroller.scrollTop = Math.max(figure.offsetTop - 12, y - 0.6 * clientHeight);
}
function figuresInView(scroller, reach) {
  const top = scroller.scrollTop - reach * scroller.clientHeight;
  const foot = scroller.scrollTop + (1 + reach) * scroller.clientHeight;
  return figures(scroller).filter((figure) => figure.offsetTop < foot && figure.offsetTop + figure.offsetHeight > top).slice(0, MOST_IN_VIEW).map((figure) => figure.dataset.key ?? "");
}
function figures(scroller) {
  return [...scroller.querySelectorAll("figure")];
}
function stored(view) {
  return `place ${location.pathname} ${view}`;
}

// src/frame/state.ts
import { computed, signal as signal6 } from "./preact.js";
import { useEffect, useState as useState2 } from "./preact.js";
var PATIENCE = 5;
var RETRY_MS = 1e3;
var NOTHING_YET = {
  stamp: "",
  files: "",
  pages: "",
  mode: "print",
  title: "",
  run: "",
  runs: [],
  printed: "",
  printing: null,
  busy: true,
  progress: 0,
  old: false,
  made: "",
  errors: 0,
  warnings: 0,
  problems: []
};
var eventState = signal6(NOTHING_YET);
var mode = computed(() => eventState.value.mode);
var filesStamp = computed(() => eventState.value.files);
var pagesStamp = computed(() => eventState.value.pages);
var hasErrors = computed(() => eventState.value.errors > 0);
var gone = signal6(null);
var headerTools = signal6(null);
var listening;
async function listen() {
  listening?.abort();
  if (document.hidden && eventState.value.stamp) return;
  listening = new AbortController();
  const { signal: signal8 } = listening;
  while (!signal8.aborted) {
    try {
      const seen = gone.value ? "" : eventState.value.stamp;
      const state = await get("state", { seen }, { signal: signal8, patience: PATIENCE });
      if (eventState.value.stamp && state.mode !== mode.value) return location.reload();
      if (state.stamp !== eventState.value.stamp) eventState.value = state;
      gone.value = null;
    } catch (error) {
      if (signal8.aborted) return;
      gone.value = error instanceof Refusal ? error : new Refusal(String(error), "", 0);
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}
function useLive(path, query) {
  const [answer, setAnswer] = useState2();
  const refresh = useInTurn(() => get(path, query).then(setAnswer));
  useEffect(refresh, [path, JSON.stringify(query), pagesStamp.value, gone.value === null]);
  return answer;
}
function useInTurn(task) {
  const [turn] = useState2({ task, isRunning: false, isAsked: false });
  turn.task = task;
  const run = async () => {
    turn.isRunning = true;
    while (turn.isAsked) {
      turn.isAsked = false;
      await turn.task().catch(console.warn);
    }
    turn.isRunning = false;
  };
  return () => {
    turn.isAsked = true;
    if (!turn.isRunning) run();
  };
}

// src/frame/page-stack.tsx
import { jsx as jsx4, jsxs as jsxs4 } from "./preact.js";
var ACTUAL_SIZE = 96 / 72;
var LARGEST_FIT = 1.15 * ACTUAL_SIZE;
var MARGINS = 48;
var PATIENCE_MS = 1e3;
var drawing = Promise.resolve();
function pagesDrawn() {
  const patience = new Promise((wake) => setTimeout(wake, PATIENCE_MS));
  return Promise.race([drawing.catch(() => {
  }), patience]);
}
function PageStack({ view, zoom, heading, empty, following }) {
  const scroller = useRef2(null);
  const [pictures] = useState3(() => new Pictures());
  const [width, setWidth] = useState3(0);
  const [drawn, setDrawn] = useState3();
  const latest = useRef2(drawn);
  const shown = drawn?.shown;
  const scaleFor = (pages) => {
    const widest = pages.reduce((most, page) => Math.max(most, page.width), 300);
    const fit = Math.max(0.2, Math.min((width - MARGINS) / widest, LARGEST_FIT));
    return zoom ? zoom * ACTUAL_SIZE : fit;
  };
  const scale = scaleFor(shown?.pages ?? []);
  async function draw(reach) {
    if (!scroller.current || !width) return;
    const before = latest.current;
    const isSamePlace = before?.shown.view === view;
    const near = isSamePlace ? figuresInView(scroller.current, reach) : placeOf(view)?.key ?? [];
    const words = !reach && following?.words() || "";
    const fresh = await get("pages", { view, near, words, at: placeOf(view)?.index ?? 0 });
    if (!fresh.name && before?.shown.view === view) {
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
  const isUrgent = useRef2(false);
  const redraw = useInTurn(async () => {
    const reach = isUrgent.current ? 0 : 0.6;
    isUrgent.current = false;
    const work = draw(reach);
    if (!reach) drawing = work;
    await work;
    await new Promise((painted) => setTimeout(painted));
    if (!reach) redraw();
  });
  useLayoutEffect2(() => {
    isUrgent.current = true;
    redraw();
  }, [view, pagesStamp.value, zoom, width, gone.value === null, following?.turn]);
  useLayoutEffect2(() => {
    if (scroller.current && shown) returnToPlace(scroller.current, shown.view);
  }, [shown, scale]);
  useLayoutEffect2(() => {
    if (!scroller.current || !shown?.found) return;
    bringIntoView(scroller.current, shown.found);
    notePlace(scroller.current, shown.view);
  }, [shown]);
  useEffect2(() => pictures.keepOnly(latest.current?.sources.values() ?? []), [drawn]);
  useEffect2(() => {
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
  return /* @__PURE__ */ jsxs4("div", { class: "page-stack", children: [
    shown && heading?.(shown, scale / ACTUAL_SIZE),
    /* @__PURE__ */ jsxs4(
      "section",
      {
        ref: scroller,
        class: isOld ? "sheets old" : "sheets",
        "aria-label": "The pages",
        tabIndex: 0,
        style: { "--scale": `${scale}px` },
        onScroll,
        children: [
          shown?.pages.map((page, n) => /* @__PURE__ */ jsxs4(Fragment2, { children: [
            page.group !== (shown.pages[n - 1]?.group ?? "") && /* @__PURE__ */ jsx4("h3", { children: page.group }),
            /* @__PURE__ */ jsx4(Figure, { page, source: drawn?.sources.get(page.key) })
          ] }, page.key)),
          !shown?.pages.length && /* @__PURE__ */ jsx4("p", { class: "empty", children: !shown || eventState.value.busy ? "Setting the pages…" : empty ?? "No pages yet." })
        ]
      }
    )
  ] });
}
function Figure({ page, source }) {
  return /* @__PURE__ */ jsxs4("figure", { "data-key": page.key, style: { "--width": page.width, "--height": page.height }, children: [
    /* @__PURE__ */ jsx4("figcaption", { children: page.caption }),
    /* @__PURE__ */ jsxs4("div", { class: "paper", children: [
      source && /* @__PURE__ */ jsx4("img", { src: source, alt: page.caption, decoding: "sync" }),
      (page.unset || source === "") && /* @__PURE__ */ jsx4("p", { children: "This cannot be drawn until its problem is mended." })
    ] })
  ] });
}

// src/frame/live-pages.tsx
import { jsx as jsx5, jsxs as jsxs5 } from "./preact.js";
function LivePages({ section, id = "", following }) {
  return /* @__PURE__ */ jsx5(
    PageStack,
    {
      view: `${section}/${id}`,
      following,
      empty: "Nothing of this is on paper yet.",
      heading: ({ name, pages }) => pages.length > 0 && /* @__PURE__ */ jsxs5("p", { class: "beside-form", children: [
        /* @__PURE__ */ jsxs5("span", { children: [
          "On paper: ",
          name
        ] }),
        /* @__PURE__ */ jsx5("a", { href: link("pages", [section, id]), children: "Open in Pages" })
      ] })
    }
  );
}

// src/frame/problems.tsx
import { signal as signal7 } from "./preact.js";
import { Fragment as Fragment3 } from "./preact.js";
import { Fragment as Fragment4, jsx as jsx6, jsxs as jsxs6 } from "./preact.js";
var problemsShown = signal7(false);
var copyToCompare = signal7("");
function reasonsOf(error) {
  return error instanceof Refusal && error.more.problems || [];
}
function Message({ text }) {
  const parts = sentence(text).split(/`([^`]*)`/);
  return /* @__PURE__ */ jsx6(Fragment4, { children: parts.map((part, n) => n % 2 ? /* @__PURE__ */ jsx6("code", { children: part }, part) : part) });
}
function ProblemNote(props) {
  const { severity, message, hint, details } = props.problem;
  return /* @__PURE__ */ jsxs6("div", { class: `note ${severity}`, children: [
    /* @__PURE__ */ jsxs6("div", { children: [
      /* @__PURE__ */ jsxs6("p", { children: [
        /* @__PURE__ */ jsxs6("span", { class: "unseen", children: [
          severity,
          ": "
        ] }),
        /* @__PURE__ */ jsx6(Message, { text: message })
      ] }),
      hint && /* @__PURE__ */ jsx6("p", { class: "muted", children: /* @__PURE__ */ jsx6(Message, { text: hint }) }),
      !props.brief && /* @__PURE__ */ jsx6(Place, { problem: props.problem }),
      details && /* @__PURE__ */ jsxs6("details", { children: [
        /* @__PURE__ */ jsx6("summary", { children: "Details" }),
        /* @__PURE__ */ jsx6("pre", { children: details })
      ] })
    ] }),
    props.children
  ] });
}
function ProblemList(props) {
  const note = (problem, n) => /* @__PURE__ */ jsx6(ProblemNote, { problem, brief: props.brief, children: props.mend && /* @__PURE__ */ jsx6(Mending, { problem }) }, n);
  const kinds = /* @__PURE__ */ new Map();
  props.problems.forEach((problem, n) => {
    const kind = problem.severity === "warning" && problem.code || n;
    kinds.set(kind, [...kinds.get(kind) ?? [], problem]);
  });
  return /* @__PURE__ */ jsx6(Fragment4, { children: [...kinds].map(([kind, all]) => /* @__PURE__ */ jsxs6(Fragment3, { children: [
    all.slice(0, 1).map(note),
    all.length > 1 && /* @__PURE__ */ jsxs6("details", { class: "alike", children: [
      /* @__PURE__ */ jsxs6("summary", { children: [
        "And ",
        all.length - 1,
        " more of this kind"
      ] }),
      all.slice(1).map(note)
    ] })
  ] }, kind)) });
}
function Place({ problem }) {
  const { place, key, field } = problem;
  if (!place) return null;
  const isText = /\.(ya?ml|md|markdown)$/i.test(place.file);
  const inForm = key && !problem.code?.startsWith("yaml");
  const to = inForm ? keyLink(key, field ? { field } : void 0) : isText && fileLink(place.file, place.line);
  return /* @__PURE__ */ jsxs6(Fragment4, { children: [
    place.quote && /* @__PURE__ */ jsxs6("pre", { children: [
      place.quote[0],
      /* @__PURE__ */ jsx6("mark", { children: place.quote[1] }),
      place.quote[2]
    ] }),
    /* @__PURE__ */ jsxs6("p", { class: "place", children: [
      mode.value === "full" && to && /* @__PURE__ */ jsx6("a", { href: to, children: "Go to it" }),
      /* @__PURE__ */ jsx6("span", { class: "muted", children: place.shown })
    ] })
  ] });
}
function addFont() {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept: ".ttf,.otf" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    const added = () => notify(`${file.name} is added, under Theme, Fonts, Fallback.`);
    post("write/fallback-font", file, { name: file.name }).then(added, notifyError);
  };
  input.click();
}
function Mending({ problem, atField }) {
  const { id = "", fix, copy, may_silence } = problem;
  const button = (how, label) => /* @__PURE__ */ jsx6(
    "button",
    {
      type: "button",
      class: how === "fix" ? "quiet fix" : "quiet",
      tabIndex: atField ? -1 : void 0,
      onClick: async () => {
        await isAllSaved();
        if (copy) {
          problemsShown.value = false;
          copyToCompare.value = copy;
          return;
        }
        await post("problems/mend", { id, how }).then((note) => note && notify(note), notifyError);
      },
      children: label
    }
  );
  const needsFont = problem.code === "missing-glyph";
  if (!fix && !may_silence && !needsFont) return null;
  return /* @__PURE__ */ jsxs6("div", { class: "mending", children: [
    fix && button("fix", fix),
    needsFont && /* @__PURE__ */ jsx6(
      "button",
      {
        type: "button",
        class: "quiet fix",
        tabIndex: atField ? -1 : void 0,
        onClick: addFont,
        children: "Add a font…"
      }
    ),
    may_silence && button("silence", "It is deliberate")
  ] });
}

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
function matchScore(query, name, more = "") {
  const [inName, inMore] = [searchWords(name), searchWords(more)];
  const scores = searchWords(query).map(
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

// src/frame/suits.tsx
import { jsx as jsx7, jsxs as jsxs7 } from "./preact.js";
var SUITS = [
  { suit: "clubs", sign: "♣", attribute: "Physicality" },
  { suit: "hearts", sign: "♥", attribute: "Influence" },
  { suit: "diamonds", sign: "♦", attribute: "Thought" },
  { suit: "spades", sign: "♠", attribute: "Hope" }
];
function SuitSign({ suit }) {
  return /* @__PURE__ */ jsx7("span", { class: `suit ${suit}`, role: "img", "aria-label": suit, children: SUITS.find((each) => each.suit === suit)?.sign });
}
function CardsShown({ cards }) {
  return /* @__PURE__ */ jsx7("span", { class: "card-counts", children: SUITS.filter(({ suit }) => cards[suit]).map(({ suit }) => /* @__PURE__ */ jsxs7("span", { children: [
    cards[suit],
    /* @__PURE__ */ jsx7(SuitSign, { suit })
  ] }, suit)) });
}
export {
  CardsShown,
  Dialog,
  FailedCheck,
  LivePages,
  Mending,
  Message,
  Notices,
  PageStack,
  ProblemList,
  ProblemNote,
  Refusal,
  SUITS,
  SuitSign,
  address,
  apiAddress,
  appKey,
  askToGoOn,
  beforeLeaving,
  capitalised,
  carryPlace,
  copyToCompare,
  counted,
  download,
  eventState,
  explained,
  failedCheck,
  fileLink,
  filesStamp,
  get,
  getBlob,
  go,
  gone,
  hasErrors,
  hasQuit,
  headerTools,
  isAllSaved,
  isTyping,
  keepKey,
  keepRunning,
  keyLink,
  link,
  listed,
  listen,
  matchScore,
  mayLeave,
  mode,
  notify,
  notifyError,
  pagesDrawn,
  pagesStamp,
  post,
  problemsShown,
  quit,
  reasonsOf,
  searchWords,
  sentence,
  toGuide,
  useInTurn,
  useLive,
  writeLink
};
