// src/screens/pages/index.tsx
import {
  address,
  carryPlace,
  download,
  eventState as eventState2,
  go as go2,
  gone,
  hasErrors,
  isTyping,
  mode,
  notifyError,
  PageStack,
  problemsShown,
  useLive,
  writeLink
} from "./frame.js";
import { useEffect as useEffect2, useLayoutEffect as useLayoutEffect2, useRef as useRef3, useState as useState2 } from "./preact.js";

// src/screens/pages/contents.tsx
import { go, link, matchScore } from "./frame.js";
import { useEffect, useLayoutEffect, useRef, useState } from "./preact.js";
import { jsx, jsxs } from "./preact.js";
function viewLink(view) {
  return link("pages", view.split("/"));
}
function Contents({ views, current, onChosen }) {
  const [query, setQuery] = useState("");
  const nav = useRef(null);
  const found = matching(views, query);
  const groups = query.trim() ? ["Found"] : [...new Set(found.map((view) => view.group))];
  useEffect(() => {
    nav.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [current, views.length > 0]);
  const hadFocus = nav.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      nav.current?.querySelector("input")?.focus();
    }
  });
  const onKeyDown = (event) => {
    const stops = [...nav.current?.querySelectorAll("input, a") ?? []];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + step]?.focus();
    } else if (event.key === "Escape") {
      setQuery("");
    } else if (event.key === "Enter" && event.target === stops[0] && query.trim() && found[0]) {
      go(viewLink(found[0].view));
      setQuery("");
      onChosen();
    }
  };
  return /* @__PURE__ */ jsxs("nav", { ref: nav, class: "contents", "aria-label": "Contents", onKeyDown, children: [
    /* @__PURE__ */ jsx(
      "input",
      {
        type: "search",
        "aria-label": "Find a player, envelope or file",
        placeholder: "Find pages ( / )",
        value: query,
        onFocus: (event) => event.currentTarget.select(),
        onInput: (event) => setQuery(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ jsx("div", { class: "side-list", children: groups.map((group) => /* @__PURE__ */ jsxs("section", { children: [
      /* @__PURE__ */ jsx("h2", { children: found.length ? group : "Nothing found" }),
      /* @__PURE__ */ jsx("ul", { children: found.filter((view) => query.trim() || view.group === group).map(({ view, name, mark }) => /* @__PURE__ */ jsx("li", { children: /* @__PURE__ */ jsxs(
        "a",
        {
          href: viewLink(view),
          "aria-current": view === current ? "page" : void 0,
          onClick: onChosen,
          children: [
            name,
            " ",
            /* @__PURE__ */ jsx("span", { class: "mark", children: mark })
          ]
        }
      ) }, view)) })
    ] }, group)) })
  ] });
}
function matching(views, query) {
  const listed = views.filter((view) => view.group);
  const scored = listed.map((view) => {
    const more = view.group === "Files" ? view.view.replace("file/", "") : view.note;
    return { view, score: matchScore(query, view.name, more) };
  });
  return scored.filter(({ score }) => score).sort((a, b) => b.score - a.score).map(({ view }) => view);
}

// src/screens/pages/site.tsx
import { eventState } from "./frame.js";
import { useRef as useRef2 } from "./preact.js";
import { jsx as jsx2, jsxs as jsxs2 } from "./preact.js";
function Site({ address: address2, children }) {
  const { busy, files } = eventState.value;
  const version = useRef2(files);
  if (!busy) version.current = files;
  return /* @__PURE__ */ jsxs2("div", { class: "page-stack", children: [
    /* @__PURE__ */ jsxs2("header", { class: "bar", children: [
      children,
      /* @__PURE__ */ jsxs2("div", { class: "titles", children: [
        /* @__PURE__ */ jsx2("h1", { children: "The Narrator’s site" }),
        /* @__PURE__ */ jsx2("p", { class: "muted small", children: "What a QR code opens, as a phone shows it. Here it saves nothing" })
      ] })
    ] }),
    /* @__PURE__ */ jsx2("div", { class: "site", tabIndex: -1, children: /* @__PURE__ */ jsx2("iframe", { title: "The site", src: address2, sandbox: "allow-scripts" }, version.current) })
  ] });
}

// src/screens/pages/index.tsx
import { Fragment, jsx as jsx3, jsxs as jsxs3 } from "./preact.js";
var ZOOMS = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3];
function Pages() {
  const contents = useLive("contents");
  const views = contents?.views ?? [];
  const view = useView(views);
  const [isMenuOpen, setMenuOpen] = useState2(false);
  const [zoom, setZoom] = useState2(null);
  const shownZoom = useRef3(1);
  const root = useRef3(null);
  const stepZoom = (step) => {
    const now = shownZoom.current;
    const next = step > 0 ? ZOOMS.find((z) => z > now + 0.01) : ZOOMS.findLast((z) => z < now - 0.01);
    setZoom(step ? next ?? zoom : null);
  };
  const stepView = (step) => {
    const listed = views.filter((each) => each.group);
    const next = listed[listed.findIndex((each) => each.view === view) + step];
    if (next) go2(viewLink(next.view));
  };
  const [focus, setFocus] = useState2();
  useLayoutEffect2(() => {
    if (focus) root.current?.querySelector(focus.on)?.focus();
  }, [focus]);
  const openMenu = (isOpen) => {
    setMenuOpen(isOpen);
    setFocus({ on: isOpen ? "input" : ".sheets, .site" });
  };
  useEffect2(() => {
    const keys = {
      "/": () => openMenu(true),
      "[": () => stepView(-1),
      "]": () => stepView(1),
      "+": () => stepZoom(1),
      "=": () => stepZoom(1),
      "-": () => stepZoom(-1),
      "0": () => stepZoom(0)
    };
    const onKey = (event) => {
      const isOurs = root.current?.contains(event.target);
      if (event.key === "Escape" && isOurs) return openMenu(false);
      if (isTyping(event) || !Object.hasOwn(keys, event.key)) return;
      event.preventDefault();
      keys[event.key]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  useEffect2(() => {
    if (mode.value === "full" && hasErrors.value) problemsShown.value = true;
  }, [hasErrors.value]);
  const menuButton = /* @__PURE__ */ jsx3(
    "button",
    {
      type: "button",
      class: "contents-button",
      "aria-expanded": isMenuOpen,
      onClick: () => openMenu(!isMenuOpen),
      children: "Contents"
    }
  );
  const heading = (shown, actual) => {
    shownZoom.current = actual;
    return /* @__PURE__ */ jsxs3(Fragment, { children: [
      /* @__PURE__ */ jsxs3("header", { class: "bar", children: [
        menuButton,
        /* @__PURE__ */ jsxs3("div", { class: "titles", children: [
          /* @__PURE__ */ jsx3("h1", { children: shown.name }),
          /* @__PURE__ */ jsx3("p", { class: "muted small", children: shown.note })
        ] }),
        /* @__PURE__ */ jsxs3("div", { class: "zoom", children: [
          /* @__PURE__ */ jsx3("button", { type: "button", class: "quiet", "aria-label": "Zoom out", onClick: () => stepZoom(-1), children: "−" }),
          /* @__PURE__ */ jsx3("button", { type: "button", class: "quiet", title: "Fit the width", onClick: () => stepZoom(0), children: zoom ? `${Math.round(zoom * 100)}%` : "Fit" }),
          /* @__PURE__ */ jsx3("button", { type: "button", class: "quiet", "aria-label": "Zoom in", onClick: () => stepZoom(1), children: "+" })
        ] }),
        /* @__PURE__ */ jsx3(Actions, { shown: views.find((each) => each.view === view) ?? shown })
      ] }),
      /* @__PURE__ */ jsx3(Caution, { shown })
    ] });
  };
  const empty = hasErrors.value ? "There are no pages until the errors are mended." : void 0;
  return /* @__PURE__ */ jsxs3("div", { ref: root, class: isMenuOpen ? "pages-screen menu-open" : "pages-screen", children: [
    /* @__PURE__ */ jsx3(Contents, { views, current: view, onChosen: () => openMenu(false) }),
    view === "site/" && contents ? /* @__PURE__ */ jsx3(Site, { address: contents.site, children: menuButton }) : /* @__PURE__ */ jsx3(PageStack, { view, zoom, heading, empty })
  ] });
}
function useView(views) {
  const [section = "", ...rest] = address.value.parts;
  const asked = `${section}/${rest.join("/")}`;
  const earlier = useRef3([]);
  useEffect2(() => {
    const before = earlier.current;
    earlier.current = views;
    if (!views.length || views.some((each) => each.view === asked)) return;
    const was = before.find((each) => each.view === asked);
    if (!was) return section ? void 0 : go2(viewLink(views[0].view), true);
    const [then, now] = [before, views].map((all) => all.filter((v) => v.group === was.group));
    const renamed = now?.find((each) => !then?.some((old) => old.view === each.view));
    if (renamed) carryPlace(asked, renamed.view);
    const next = renamed ?? now?.[then?.indexOf(was) ?? 0] ?? now?.at(-1) ?? views[0];
    if (next) go2(viewLink(next.view), true);
  }, [views, asked]);
  return asked;
}
function Actions({ shown }) {
  const [waiting, setWaiting] = useState2(0);
  const [section = "", id = ""] = shown.view.split(/\/(.*)/);
  const isOff = hasErrors.value || gone.value !== null;
  const save = async () => {
    setWaiting((count) => count + 1);
    await download("download", { view: shown.view, name: shown.name }).catch(notifyError);
    setWaiting((count) => count - 1);
  };
  return /* @__PURE__ */ jsxs3(Fragment, { children: [
    mode.value === "full" && shown.name && section !== "file" && /* @__PURE__ */ jsx3("a", { class: "button", href: writeLink(section, id), children: "Edit" }),
    (shown.file || ["characters", "heroes"].includes(section)) && /* @__PURE__ */ jsx3(
      "button",
      {
        type: "button",
        class: "primary",
        "aria-disabled": isOff,
        title: hasErrors.value ? "Not until the errors are mended" : shown.file,
        onClick: () => isOff || save(),
        children: waiting ? "Preparing…" : "Download PDF"
      }
    )
  ] });
}
function Caution({ shown }) {
  if (!hasErrors.value || !shown.pages.length) return null;
  const isOld = shown.old || eventState2.value.old;
  return /* @__PURE__ */ jsx3("p", { class: "note warning caution", children: isOld ? "These pages are old. They are made again once the errors are mended." : "These pages are a draft: they leave out whatever has an error." });
}
export {
  Pages as default
};
