// src/main.tsx
import { hasQuit, listen, Notices } from "./frame.js";
import { render } from "./preact.js";

// src/shell/event-frame.tsx
import {
  address,
  eventState as eventState6,
  go as go2,
  gone as gone3,
  isTyping,
  link,
  mode as mode2,
  problemsShown as problemsShown2
} from "./frame.js";
import { useEffect as useEffect3, useRef as useRef2 } from "./preact.js";

// src/shell/bring-in.tsx
import { signal } from "./preact.js";
import {
  Dialog,
  get,
  go,
  isAllSaved,
  keyLink,
  notify,
  notifyError,
  post,
  Refusal
} from "./frame.js";
import { useEffect, useState } from "./preact.js";
import { Fragment, jsx, jsxs } from "./preact.js";
var KINDS = ".docx,.md,.markdown,.xlsx,.xlsm,.ods,.csv,.tsv,.yaml,.yml";
var question = signal(null);
var isBusy = false;
async function chooseFiles() {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept: KINDS, multiple: true });
  input.onchange = () => bringIn([...input.files ?? []]);
  input.click();
}
async function bringIn(files) {
  if (isBusy) return notify("Some files are still being brought in. Drop these again after.");
  isBusy = true;
  const [done, failures] = [[], []];
  const standing = {};
  await isAllSaved();
  for (const [n, file] of files.entries()) {
    try {
      const brought = await send(file, files.length - n - 1, standing);
      if (brought) done.push(brought);
    } catch (error) {
      const { message, hint = "" } = error;
      failures.push(`${message.includes(file.name) ? "" : `${file.name}: `}${message} ${hint}`);
    }
  }
  isBusy = false;
  const note = done.length > 1 ? `Brought in ${done.length} files.` : done[0]?.note ?? "";
  if (failures.length) notifyError([note, ...failures].join(" ").trim());
  else if (note) notify(note);
  const entry = done[0]?.entry;
  if (entry) go(keyLink(entry.key));
}
async function send(file, others, standing) {
  let given = {};
  for (; ; ) {
    try {
      return await post("write/bring-in", file, { name: file.name, ...given });
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || !refusal.more.ask) throw refusal;
      const topic = refusal.more.ask;
      if (topic in given) throw refusal;
      const isCovered = standing[topic] && [standing[topic], ""].includes(`${refusal.more.likely ?? ""}`);
      const answers = isCovered ? { [topic]: standing[topic] } : await new Promise((resolve) => {
        const answer = (chosen, isForAll = false) => {
          question.value = null;
          if (isForAll) Object.assign(standing, chosen);
          resolve(chosen);
        };
        question.value = { file, refusal, others, answer };
      });
      if (!answers) return;
      given = { ...given, ...answers };
    }
  }
}
function BringIn() {
  useEffect(() => {
    const filesOf = (event) => [...event.dataTransfer?.files ?? []];
    const onOver = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    const onDrop = (event) => {
      if (event.defaultPrevented || !filesOf(event).length) return;
      event.preventDefault();
      event.stopPropagation();
      bringIn(filesOf(event));
    };
    const onEarlyDrop = (event) => {
      const isOurs = ({ name }) => KINDS.split(",").some((kind) => name.toLowerCase().endsWith(kind));
      const isInForm = event.target.closest?.(".write-screen");
      if (!isInForm || !filesOf(event).some(isOurs)) return;
      event.target?.dispatchEvent(new DragEvent("dragleave", { bubbles: true }));
      onDrop(event);
    };
    const stop = new AbortController();
    addEventListener("dragover", onOver, { signal: stop.signal });
    addEventListener("drop", onDrop, { signal: stop.signal });
    addEventListener("drop", onEarlyDrop, { signal: stop.signal, capture: true });
    return () => stop.abort();
  }, []);
  const asked = question.value;
  if (!asked) return null;
  return /* @__PURE__ */ jsx(Asking, { ...asked }, `${asked.others} ${asked.refusal.more.ask}`);
}
function Asking({ file, refusal, others, answer }) {
  const isReplacing = refusal.more.ask === "replace";
  const [sections, setSections] = useState([]);
  const [section, setSection] = useState(`${refusal.more.likely ?? ""}`);
  const [isForAll, setForAll] = useState(false);
  useEffect(() => {
    get("write/form").then(
      (form) => setSections(form.sections.filter((each) => each.is_list)),
      notifyError
    );
  }, []);
  return /* @__PURE__ */ jsxs(Dialog, { title: `Bring in ${file.name}?`, onClose: () => answer(), children: [
    isReplacing ? /* @__PURE__ */ jsxs("p", { children: [
      refusal.message,
      " If you replace it, the old one is kept in the folder _replaced."
    ] }) : /* @__PURE__ */ jsxs(Fragment, { children: [
      /* @__PURE__ */ jsx("p", { children: "A copy goes into the event’s folder. Its section decides who may read it." }),
      /* @__PURE__ */ jsxs("label", { class: "row", children: [
        "Section",
        /* @__PURE__ */ jsxs("select", { autofocus: true, value: section, onChange: (e) => setSection(e.currentTarget.value), children: [
          /* @__PURE__ */ jsx("option", { value: "", children: "Choose…" }),
          sections.map(({ name, label }) => /* @__PURE__ */ jsx("option", { value: name, children: label }, name))
        ] })
      ] })
    ] }),
    others > 0 && /* @__PURE__ */ jsxs("label", { class: "row", children: [
      /* @__PURE__ */ jsx("input", { type: "checkbox", checked: isForAll, onChange: () => setForAll(!isForAll) }),
      "Do the same for the other files"
    ] }),
    /* @__PURE__ */ jsxs("div", { class: "actions", children: [
      /* @__PURE__ */ jsx("button", { type: "button", onClick: () => answer(), children: "Leave it out" }),
      isReplacing && /* @__PURE__ */ jsx("button", { type: "button", onClick: () => answer({ replace: "no" }, isForAll), children: "Keep both" }),
      /* @__PURE__ */ jsx(
        "button",
        {
          type: "button",
          class: "primary",
          disabled: !isReplacing && !section,
          onClick: () => answer(isReplacing ? { replace: "yes" } : { section }, isForAll),
          children: isReplacing ? "Replace it" : "Bring it in"
        }
      )
    ] })
  ] });
}

// src/shell/event-menu.tsx
import { download, eventState, isAllSaved as isAllSaved2, mayLeave, mode, notify as notify2, notifyError as notifyError2, quit } from "./frame.js";
import { useRef } from "./preact.js";
import { Fragment as Fragment2, jsx as jsx2, jsxs as jsxs2 } from "./preact.js";
function EventMenu() {
  const menu = useRef(null);
  const title = /* @__PURE__ */ jsxs2(Fragment2, { children: [
    /* @__PURE__ */ jsx2("span", { "aria-hidden": "true", children: "♦" }),
    /* @__PURE__ */ jsx2("span", { class: "name", children: eventState.value.title || "printgen" })
  ] });
  const item = (name, action) => /* @__PURE__ */ jsx2(
    "button",
    {
      type: "button",
      class: "quiet",
      onClick: () => {
        menu.current?.hidePopover();
        action().catch(notifyError2);
      },
      children: name
    }
  );
  return /* @__PURE__ */ jsxs2("div", { class: "event-menu", children: [
    /* @__PURE__ */ jsxs2("button", { type: "button", class: "quiet event-title", popovertarget: "event-menu", title: "Menu", children: [
      title,
      /* @__PURE__ */ jsx2("span", { class: "unseen", children: "menu" }),
      /* @__PURE__ */ jsx2("span", { class: "arrow" })
    ] }),
    /* @__PURE__ */ jsxs2("div", { ref: menu, id: "event-menu", popover: "auto", children: [
      eventState.value.stamp && mode.value === "print" && /* @__PURE__ */ jsx2("p", { class: "muted small", children: "Open for printing alone" }),
      item("Open another event", leave),
      mode.value === "full" && item("Bring in documents or spreadsheets…", chooseFiles),
      mode.value === "full" && item("Save as a zip, to send to someone", saveZip),
      item("Quit printgen", quit)
    ] })
  ] });
}
async function leave() {
  if (await mayLeave()) location.assign("/");
}
async function saveZip() {
  if (!await isAllSaved2()) throw "Some of what you typed is not saved, so a zip would lack it.";
  await download("zip");
  notify2("The zip is among your downloads. It holds every secret.");
}

// src/shell/format-choice.tsx
import { Dialog as Dialog2, eventState as eventState2, Message, notifyError as notifyError3, post as post2 } from "./frame.js";
import { useState as useState2 } from "./preact.js";
import { jsx as jsx3, jsxs as jsxs3 } from "./preact.js";
function FormatChoice() {
  const [done, setDone] = useState2([]);
  const problem = eventState2.value.problems.find(({ code }) => code === "ambiguous-format");
  const choose = (meaning) => post2("problems/format", { meaning }).then(setDone, notifyError3);
  if (done.length) {
    return /* @__PURE__ */ jsx3(Dialog2, { title: "The event means what it did", onClose: () => setDone([]), children: /* @__PURE__ */ jsx3("ul", { children: done.map((sentence) => /* @__PURE__ */ jsx3("li", { children: /* @__PURE__ */ jsx3(Message, { text: sentence }) }, sentence)) }) });
  }
  if (!problem) return null;
  return /* @__PURE__ */ jsx3("div", { class: "note error banner", role: "alert", children: /* @__PURE__ */ jsxs3("div", { children: [
    /* @__PURE__ */ jsx3("p", { children: /* @__PURE__ */ jsx3(Message, { text: problem.message }) }),
    /* @__PURE__ */ jsx3("p", { class: "muted", children: problem.hint }),
    /* @__PURE__ */ jsxs3("p", { class: "row", children: [
      /* @__PURE__ */ jsx3("button", { type: "button", onClick: () => choose("new"), children: "Read them as part of the event" }),
      /* @__PURE__ */ jsx3("button", { type: "button", onClick: () => choose("old"), children: "Keep what they meant" })
    ] })
  ] }) });
}

// src/shell/problems-panel.tsx
import { counted, eventState as eventState3, gone, Mending, ProblemNote, problemsShown } from "./frame.js";
import { jsx as jsx4, jsxs as jsxs4 } from "./preact.js";
function toggleProblems() {
  if (document.activeElement?.closest("#problems")) document.getElementById("tally")?.focus();
  problemsShown.value = !problemsShown.value;
}
function Tally() {
  const { errors, warnings, busy } = eventState3.value;
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  const none = gone.value ? "Not checked" : busy ? "Checking…" : "No problems";
  return /* @__PURE__ */ jsx4(
    "button",
    {
      type: "button",
      id: "tally",
      class: errors ? "error" : warnings ? "warning" : "",
      "aria-busy": busy,
      "aria-expanded": problemsShown.value,
      onClick: () => {
        toggleProblems();
        setTimeout(() => document.getElementById("problems")?.focus());
      },
      children: counts.filter(Boolean).join(", ") || none
    }
  );
}
function ProblemsPanel() {
  const { problems, errors, warnings, busy, mode: mode3 } = eventState3.value;
  const unlisted = mode3 === "print" ? 0 : errors + warnings - problems.length;
  return /* @__PURE__ */ jsxs4(
    "aside",
    {
      id: "problems",
      "aria-label": "Problems",
      tabIndex: -1,
      onKeyDown: (event) => event.key === "Escape" && toggleProblems(),
      children: [
        /* @__PURE__ */ jsxs4("header", { children: [
          /* @__PURE__ */ jsx4("h2", { children: "Problems" }),
          /* @__PURE__ */ jsx4(
            "button",
            {
              type: "button",
              class: "quiet",
              "aria-label": "Close the problems",
              onClick: toggleProblems,
              children: "×"
            }
          )
        ] }),
        errors > 0 && /* @__PURE__ */ jsx4("p", { class: "muted small", children: "Nothing can be printed until each error is mended." }),
        problems.map((problem, n) => /* @__PURE__ */ jsx4(ProblemNote, { problem, children: /* @__PURE__ */ jsx4(Mending, { problem }) }, n)),
        unlisted > 0 && /* @__PURE__ */ jsxs4("p", { class: "muted", children: [
          "And ",
          unlisted,
          " more."
        ] }),
        !problems.length && /* @__PURE__ */ jsx4("p", { class: "muted", children: busy ? "Checking…" : "None were found." })
      ]
    }
  );
}

// src/shell/run-choice.tsx
import { eventState as eventState4, notifyError as notifyError4, post as post3 } from "./frame.js";
import { jsx as jsx5, jsxs as jsxs5 } from "./preact.js";
function RunChoice() {
  const { run, runs } = eventState4.value;
  if (runs.length === 0) return null;
  return /* @__PURE__ */ jsxs5(
    "select",
    {
      class: "run-choice",
      "aria-label": "Run",
      value: run,
      onChange: ({ currentTarget }) => post3("run", { run: currentTarget.value }).catch(notifyError4),
      children: [
        /* @__PURE__ */ jsx5("option", { value: "", children: "No run" }),
        runs.map(({ id, name }) => /* @__PURE__ */ jsxs5("option", { value: id, children: [
          "Run: ",
          name
        ] }, id))
      ]
    }
  );
}
function NoRunChosen() {
  const { run, runs } = eventState4.value;
  if (run || runs.length === 0) return null;
  return /* @__PURE__ */ jsxs5("p", { class: "note banner", role: "status", children: [
    "No run is chosen, so this is only the cast that all runs share. Choose one above:",
    " ",
    runs.map(({ name }) => name).join(", "),
    "."
  ] });
}

// src/shell/screen.tsx
import { useEffect as useEffect2, useState as useState3 } from "./preact.js";
import { jsx as jsx6 } from "./preact.js";
var loaded = /* @__PURE__ */ new Map();
function loadScreen(name) {
  let screen = loaded.get(name);
  if (!screen) {
    const link2 = document.createElement("link");
    const styled = new Promise((done) => Object.assign(link2, { onload: done, onerror: done }));
    document.head.append(Object.assign(link2, { rel: "stylesheet", href: `/static/${name}.css` }));
    const script = `/static/${name}.js`;
    screen = Promise.all([import(script), styled]).then(([module]) => module.default);
    loaded.set(name, screen);
  }
  return screen;
}
function Screen({ name }) {
  const [shown, setShown] = useState3();
  useEffect2(() => {
    let isWanted = true;
    loadScreen(name).then((Component) => isWanted && setShown({ name, Component }));
    return () => {
      isWanted = false;
    };
  }, [name]);
  return shown?.name === name ? /* @__PURE__ */ jsx6(shown.Component, {}) : null;
}

// src/shell/status.tsx
import { eventState as eventState5, gone as gone2, headerTools } from "./frame.js";
import { jsx as jsx7 } from "./preact.js";
function Status() {
  const { busy, progress, old, made } = eventState5.value;
  const updating = progress ? `Updating… ${progress}%` : "Updating…";
  const resting = old ? "The pages are old" : `Up to date at ${made}`;
  const text = gone2.value ? "Not answering" : busy ? updating : resting;
  return /* @__PURE__ */ jsx7("div", { class: "status", children: headerTools.value ?? /* @__PURE__ */ jsx7("span", { class: gone2.value ? "alarm" : "", children: text }) });
}

// src/shell/event-frame.tsx
import { jsx as jsx8, jsxs as jsxs6 } from "./preact.js";
var NAMES = {
  write: "Write",
  play: "Will it play?",
  cast: "Players",
  pages: "Pages",
  print: "Print"
};
var SCREENS = {
  full: ["write", "play", "cast", "pages", "print"],
  print: ["print", "pages"]
};
var lastAddresses = /* @__PURE__ */ new Map();
function EventFrame() {
  const main = useRef2(null);
  const { stamp, title, errors, run } = eventState6.value;
  const screens = stamp ? SCREENS[mode2.value] : [];
  const screen = screens.find((name) => name === address.value.screen);
  const isOfOneRun = screen === "cast" || screen === "print";
  if (screen) lastAddresses.set(screen, link(screen, address.value.parts));
  useEffect3(() => {
    if (!screen && screens[0]) go2(link(screens[0]), true);
  }, [screen, screens[0]]);
  useEffect3(() => screens.forEach(loadScreen), [screens[0]]);
  useEffect3(() => {
    const parts = [screen && NAMES[screen], title, "printgen"].filter(Boolean);
    document.title = `${errors ? "(!) " : ""}${parts.join(" · ")}`;
  }, [screen, title, errors]);
  useEffect3(() => {
    const onKey = (event) => event.key === "p" && !isTyping(event) && toggleProblems();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return /* @__PURE__ */ jsxs6("div", { class: "frame", children: [
    /* @__PURE__ */ jsx8("button", { type: "button", class: "skip", onClick: () => main.current?.focus(), children: "Skip the header" }),
    /* @__PURE__ */ jsxs6("header", { class: "top", children: [
      /* @__PURE__ */ jsx8(EventMenu, {}),
      /* @__PURE__ */ jsx8("nav", { "aria-label": "Screens", children: screens.map((name) => /* @__PURE__ */ jsx8(
        "a",
        {
          href: lastAddresses.get(name) ?? link(name),
          "aria-current": name === screen ? "page" : void 0,
          children: NAMES[name]
        },
        name
      )) }),
      /* @__PURE__ */ jsx8(RunChoice, {}),
      /* @__PURE__ */ jsx8(Status, {}),
      /* @__PURE__ */ jsx8(Tally, {})
    ] }),
    gone3.value && /* @__PURE__ */ jsx8(Gone, {}),
    /* @__PURE__ */ jsx8(FormatChoice, {}),
    isOfOneRun && /* @__PURE__ */ jsx8(NoRunChosen, {}),
    mode2.value === "full" && /* @__PURE__ */ jsx8(BringIn, {}),
    /* @__PURE__ */ jsxs6("div", { class: "beneath", children: [
      /* @__PURE__ */ jsx8("main", { ref: main, tabIndex: -1, children: screen && /* @__PURE__ */ jsx8(Screen, { name: screen }, isOfOneRun ? run : "") }),
      problemsShown2.value && /* @__PURE__ */ jsx8(ProblemsPanel, {})
    ] })
  ] });
}
function Gone() {
  return /* @__PURE__ */ jsx8("p", { class: "note error banner", role: "alert", children: gone3.value?.status ? /* @__PURE__ */ jsxs6("span", { children: [
    gone3.value.message,
    " ",
    /* @__PURE__ */ jsx8("a", { href: "/", children: "Go to the start page" })
  ] }) : "printgen is not answering, so what you see may be old. Start it again." });
}

// src/main.tsx
import { Fragment as Fragment3, jsx as jsx9, jsxs as jsxs7 } from "./preact.js";
var isStart = document.documentElement.dataset.page === "start";
function App() {
  if (hasQuit.value) {
    return /* @__PURE__ */ jsxs7("main", { class: "farewell", children: [
      /* @__PURE__ */ jsx9("h1", { children: "printgen has stopped" }),
      /* @__PURE__ */ jsx9("p", { children: "You can close this tab." })
    ] });
  }
  return /* @__PURE__ */ jsxs7(Fragment3, { children: [
    isStart ? /* @__PURE__ */ jsx9(Screen, { name: "start" }) : /* @__PURE__ */ jsx9(EventFrame, {}),
    /* @__PURE__ */ jsx9(Notices, {})
  ] });
}
history.replaceState(null, "", location.pathname + location.hash);
if (!isStart) {
  document.addEventListener("visibilitychange", listen);
  listen();
}
render(/* @__PURE__ */ jsx9(App, {}), document.getElementById("app"));
