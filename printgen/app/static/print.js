// src/screens/print/index.tsx
import { filesStamp as filesStamp3, gone as gone3, useInTurn as useInTurn3 } from "./frame.js";
import { useEffect as useEffect4 } from "./preact.js";

// src/screens/print/checks.tsx
import { askToGoOn, counted as counted3, listed as listed3, mode as mode3 } from "./frame.js";

// src/screens/print/files.tsx
import { counted as counted2, eventState as eventState2, mode as mode2 } from "./frame.js";
import { useState as useState3 } from "./preact.js";

// src/screens/print/file-row.tsx
import {
  apiAddress,
  counted,
  mode,
  notifyError,
  post as post2
} from "./frame.js";
import { useEffect, useState } from "./preact.js";

// src/screens/print/printing.ts
import { computed, signal } from "./preact.js";
import {
  download,
  eventState,
  explained,
  filesStamp,
  get,
  gone,
  notify,
  post,
  Refusal
} from "./frame.js";
var wishes = signal({});
var answer = signal(null);
var printing = computed(() => answer.value?.printing ?? null);
var failure = signal(
  null
);
var acting = signal("");
var progress = computed(() => eventState.value.printing);
var printedStamp = computed(() => eventState.value.printed);
var isWorking = computed(() => Boolean(acting.value || progress.value));
var isFresh = computed(
  () => answer.value?.files === filesStamp.value && answer.value.wishes === wishes.value && !gone.value
);
async function refresh() {
  const asked = wishes.value;
  try {
    answer.value = { ...await get("print", asked), wishes: asked };
  } catch (error) {
    if (!gone.value) fail("files", error);
  }
}
function make(scope) {
  return act("files", async () => {
    await post("print/build", { ...wishes.value, scope });
    wishes.value = {};
    await refresh();
  });
}
function mark(build) {
  return act("files", async () => {
    await post("print/mark", { build: build.id });
    wishes.value = {};
    await refresh();
  });
}
function settle(set, isPrinted) {
  return act("files", async () => {
    await post("print/set", { id: set.id, is_printed: isPrinted });
    wishes.value = {};
    await refresh();
  });
}
function save(at, what, path, query) {
  const action = async () => {
    await download(path, query);
    notify(`Look for ${what} in your downloads.`);
  };
  return act(at, action, () => save(at, what, path, { ...query, anyway: 1 }));
}
function when(seconds) {
  const [day, time] = [
    { weekday: "long", day: "numeric", month: "long" },
    { timeStyle: "short" }
  ];
  const date = new Date(seconds * 1e3);
  const isToday = date.toDateString() === (/* @__PURE__ */ new Date()).toDateString();
  return isToday ? `today at ${date.toLocaleTimeString("en-GB", time)}` : `on ${date.toLocaleDateString("en-GB", day)}`;
}
async function act(at, action, anyway) {
  if (isWorking.value) return;
  acting.value = at;
  failure.value = null;
  await action().catch((error) => fail(at, error, anyway));
  acting.value = "";
}
function fail(at, error, anyway) {
  const more = error instanceof Refusal ? error.more : {};
  const first = { severity: "error", message: explained(error), hint: "" };
  failure.value = {
    at,
    problems: [first, ...more.problems ?? []],
    anyway: more.result === "omissions" ? anyway : void 0
  };
}

// src/screens/print/file-row.tsx
import { jsx, jsxs } from "./preact.js";
function Row({ row, build, isNext }) {
  const isSecret = isSecretNow(row);
  return /* @__PURE__ */ jsxs("li", { class: build ? "" : "forecast", children: [
    build && !build.is_marked ? /* @__PURE__ */ jsx(Tick, { row, build }) : /* @__PURE__ */ jsx("span", { class: "done", children: build && "✓" }),
    /* @__PURE__ */ jsxs("div", { children: [
      /* @__PURE__ */ jsx("b", { children: row.title }),
      isSecret && /* @__PURE__ */ jsx("span", { class: "tag", children: "may hold secrets" }),
      /* @__PURE__ */ jsxs("p", { class: "small", children: [
        row.load,
        ", ",
        row.sides,
        ". ",
        /* @__PURE__ */ jsx("span", { class: "muted", children: row.then })
      ] }),
      row.skipped > 0 && /* @__PURE__ */ jsxs("p", { class: "small skipped", children: [
        "Part-used sheet first: it starts at label ",
        row.skipped + 1,
        "."
      ] })
    ] }),
    /* @__PURE__ */ jsx("span", { class: "sheets", children: counted(row.sheets, row.unit) }),
    build && /* @__PURE__ */ jsx(Open, { row, build, isSecret, isNext }),
    row.piles.length > 0 && /* @__PURE__ */ jsx(Piles, { piles: row.piles, build })
  ] });
}
function Piles({ piles, build }) {
  return /* @__PURE__ */ jsx("table", { class: "piles small", children: /* @__PURE__ */ jsx("tbody", { children: piles.map((pile) => /* @__PURE__ */ jsxs("tr", { children: [
    /* @__PURE__ */ jsx("td", { class: "sheets", children: pile.sheets > 1 ? `Sheets ${pile.first_sheet}–${pile.first_sheet + pile.sheets - 1}` : `Sheet ${pile.first_sheet}` }),
    /* @__PURE__ */ jsxs("td", { children: [
      pile.title,
      pile.then && /* @__PURE__ */ jsxs("span", { class: "muted", children: [
        " · ",
        pile.then
      ] })
    ] }),
    /* @__PURE__ */ jsx("td", { children: build && piles.length > 1 && /* @__PURE__ */ jsx(Open, { row: pile, build, isSecret: isSecretNow(pile), isAlone: true }) })
  ] }, pile.path)) }) }, build?.id);
}
function isSecretNow(file) {
  return mode.value === "print" && file.has_secrets;
}
function Tick({ row, build }) {
  const [isTicked, setTicked] = useState(row.ticked);
  useEffect(() => setTicked(row.ticked), [row.ticked]);
  const tick = (ticked) => {
    setTicked(ticked);
    post2("print/tick", { build: build.id, path: row.path, ticked }).catch((error) => {
      setTicked(row.ticked);
      notifyError(error);
    });
  };
  return /* @__PURE__ */ jsx(
    "input",
    {
      type: "checkbox",
      "aria-label": `Printed: ${row.title}`,
      checked: isTicked,
      onChange: (event) => tick(event.currentTarget.checked)
    }
  );
}
function Open({ row, build, isSecret, isNext, isAlone }) {
  const path = `print/file/${build.id}/${row.path}`;
  const [isReady, verb] = [isFresh.value && !isWorking.value, isSecret ? "Save" : "Open"];
  return /* @__PURE__ */ jsxs(
    "a",
    {
      class: isAlone ? "" : isNext ? "button primary" : "button",
      href: apiAddress(path),
      target: "_blank",
      rel: "noopener",
      "aria-label": `${verb} ${row.title}${isAlone ? " alone" : ""}`,
      "aria-disabled": !isReady,
      onClick: (event) => {
        if (!isReady || isSecret) event.preventDefault();
        if (isReady && isSecret) save("files", row.path.replace(/.*\//, ""), path);
      },
      children: [
        verb,
        isAlone && " alone"
      ]
    }
  );
}

// src/screens/print/mark-dialog.tsx
import { Dialog as Dialog2, listed as listed2 } from "./frame.js";

// src/screens/print/sets.tsx
import { Dialog, listed } from "./frame.js";
import { useState as useState2 } from "./preact.js";

// src/screens/print/working.tsx
import { ProblemList } from "./frame.js";
import { Fragment, jsx as jsx2, jsxs as jsxs2 } from "./preact.js";
var MOST_SHOWN = 8;
var STAGES = {
  Drawing: ["Writing the files", 0.05, 0.4],
  Reading: ["Reading them back, to check them", 0.4, 1]
};
function Outcome({ at }) {
  const { task = "", share = 0 } = progress.value ?? {};
  const [doing, from, to] = STAGES[task] ?? ["Setting the pages", 0, 0.05];
  const failed = failure.value?.at === at ? failure.value : void 0;
  return /* @__PURE__ */ jsxs2(Fragment, { children: [
    progress.value && (acting.value || "files") === at && /* @__PURE__ */ jsxs2("label", { class: "working", children: [
      /* @__PURE__ */ jsxs2("span", { role: "status", children: [
        doing,
        "…"
      ] }),
      /* @__PURE__ */ jsx2("progress", { value: from + share * (to - from) })
    ] }),
    /* @__PURE__ */ jsx2("div", { role: "alert", children: /* @__PURE__ */ jsx2(Notes, { problems: failed?.problems ?? [] }) }),
    failed?.anyway && /* @__PURE__ */ jsx2(Action, { onClick: failed.anyway, children: "Download it anyway" })
  ] });
}
function Notes({ problems, placed }) {
  const first = problems.slice(0, MOST_SHOWN);
  const kinds = new Set(first.map((one) => one.severity === "warning" && one.code));
  const shown = problems.filter(
    (one, n) => n < MOST_SHOWN || one.severity === "warning" && one.code && kinds.has(one.code)
  );
  const more = problems.length - shown.length;
  return /* @__PURE__ */ jsxs2("div", { class: "notes small", children: [
    /* @__PURE__ */ jsx2(ProblemList, { problems: shown, brief: !placed }),
    more > 0 && /* @__PURE__ */ jsxs2("p", { class: "muted", children: [
      "And ",
      more,
      " more."
    ] })
  ] });
}
function Action(props) {
  const isReady = isFresh.value && !isWorking.value;
  return /* @__PURE__ */ jsx2(
    "button",
    {
      type: "button",
      class: props.primary ? "primary" : "",
      "aria-disabled": !isReady,
      onClick: () => isReady && props.onClick(),
      children: props.children
    }
  );
}

// src/screens/print/sets.tsx
import { jsx as jsx3, jsxs as jsxs3 } from "./preact.js";
var LEFT = {
  shop: "zipped for a copy shop",
  printer: "opened",
  download: "downloaded",
  mail: "sent"
};
function described(set) {
  const files = set.titles.length ? `Some files (${listed(set.titles)})` : "All the files";
  return `${files} were ${LEFT[set.way]} ${when(set.when)}`;
}
function WaitingSet(props) {
  const { set, then } = props;
  const [answer2, setAnswer] = useState2();
  const close = () => setAnswer(void 0);
  return /* @__PURE__ */ jsxs3("div", { class: set.way === "shop" ? "note warning" : "note", children: [
    /* @__PURE__ */ jsxs3("div", { children: [
      /* @__PURE__ */ jsxs3("p", { class: "small", children: [
        described(set),
        ". If that paper is printed, say so, and you need print only what has changed since."
      ] }),
      /* @__PURE__ */ jsxs3("p", { class: "row print-unticked", children: [
        /* @__PURE__ */ jsx3(Action, { onClick: () => setAnswer(true), children: set.way === "shop" ? "The shop’s paper is printed" : "I printed that set" }),
        /* @__PURE__ */ jsx3(Action, { onClick: () => setAnswer(false), children: "It was not used" })
      ] })
    ] }),
    answer2 !== void 0 && /* @__PURE__ */ jsxs3(Dialog, { title: answer2 ? "Mark that set as printed?" : "Forget that set?", onClose: close, children: [
      /* @__PURE__ */ jsxs3("p", { children: [
        described(set),
        ".",
        " ",
        answer2 ? "This records that all of that paper is in its packets and envelopes, in place of any that was there." : "Once forgotten, it can never be marked as printed."
      ] }),
      /* @__PURE__ */ jsxs3("div", { class: "actions", children: [
        /* @__PURE__ */ jsx3("button", { type: "button", onClick: close, children: "Not yet" }),
        /* @__PURE__ */ jsx3(
          "button",
          {
            type: "button",
            class: "primary",
            onClick: () => {
              close();
              then(settle(set, answer2));
            },
            children: answer2 ? "Mark as printed" : "Forget it"
          }
        )
      ] })
    ] })
  ] });
}

// src/screens/print/mark-dialog.tsx
import { jsx as jsx4, jsxs as jsxs4 } from "./preact.js";
function MarkDialog(props) {
  const { atShop } = props;
  const left = props.build.files.filter((row) => !row.ticked).map((row) => row.title);
  const isUnticked = left.length === props.build.files.length;
  return /* @__PURE__ */ jsxs4(Dialog2, { title: "Mark as printed?", onClose: props.onClose, children: [
    /* @__PURE__ */ jsx4("p", { children: "This records that every file is on paper, and in its packet or envelope. From then on you can print only what changes." }),
    left.length > 0 && /* @__PURE__ */ jsxs4("p", { class: "note warning print-unticked", children: [
      isUnticked ? "You have ticked none of them." : `You have not ticked ${listed2(left)}.`,
      " A file that you skip now will not be among the changes later."
    ] }),
    atShop && /* @__PURE__ */ jsxs4("p", { class: "note warning print-unticked", children: [
      described(atShop),
      ", before these were made. Which paper do you have?"
    ] }),
    /* @__PURE__ */ jsxs4("div", { class: "actions", children: [
      /* @__PURE__ */ jsx4("button", { type: "button", onClick: props.onClose, children: "Not yet" }),
      atShop && /* @__PURE__ */ jsx4("button", { type: "button", onClick: () => props.onMarkSet(atShop), children: "The shop’s paper" }),
      /* @__PURE__ */ jsx4("button", { type: "button", class: atShop ? "" : "primary", onClick: props.onMark, children: atShop ? "These newer files" : "Mark as printed" })
    ] })
  ] });
}

// src/screens/print/files.tsx
import { Fragment as Fragment2, jsx as jsx5, jsxs as jsxs5 } from "./preact.js";
var HEADING = "print-files";
var SCOPES = [
  ["changes", "Only the changes"],
  ["all", "Everything again"]
];
function thenToFiles(action) {
  const toHeading = () => {
    const heading = document.getElementById(HEADING);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: "nearest" });
  };
  setTimeout(toHeading);
  action.then(() => document.activeElement === document.body && toHeading());
}
function Files() {
  const now = printing.value;
  return /* @__PURE__ */ jsxs5("section", { class: "files", "aria-labelledby": HEADING, "aria-busy": !isFresh.value, children: [
    /* @__PURE__ */ jsxs5("h2", { class: "rule-heading", id: HEADING, tabIndex: -1, children: [
      "What to print",
      mode2.value === "print" && " · this list spoils nothing"
    ] }),
    now ? /* @__PURE__ */ jsx5(Listing, { now }) : answer.value ? /* @__PURE__ */ jsx5(Blocked, {}) : /* @__PURE__ */ jsx5("p", { class: "muted", children: "Counting the sheets…" }),
    !now && /* @__PURE__ */ jsx5(Outcome, { at: "files" })
  ] });
}
function Blocked() {
  const errors = eventState2.value.problems.filter(({ severity }) => severity === "error");
  return /* @__PURE__ */ jsxs5(Fragment2, { children: [
    /* @__PURE__ */ jsx5("p", { class: "panel failed", role: "status", children: /* @__PURE__ */ jsx5("b", { children: "Nothing can be printed while the event has errors" }) }),
    /* @__PURE__ */ jsx5(Notes, { problems: errors, placed: true })
  ] });
}
function Listing({ now }) {
  const [marking, setMarking] = useState3();
  const [accepted, setAccepted] = useState3("");
  const { build: made, earlier } = now;
  const result = made?.verdict.result;
  const isFit = result === "passed" || result === "omissions" && accepted === made?.id;
  const build = made && isFit ? made : void 0;
  const rows = made?.files ?? now.planned;
  const next = build?.is_marked ? void 0 : build?.files.find((row) => !row.ticked);
  const again = () => thenToFiles(make(made?.is_marked ? "all" : now.scope));
  return /* @__PURE__ */ jsxs5(Fragment2, { children: [
    now.since?.has_news && /* @__PURE__ */ jsx5(Scopes, { scope: wishes.value.scope ?? now.scope }),
    /* @__PURE__ */ jsxs5("div", { class: "panel lead", children: [
      /* @__PURE__ */ jsx5("div", { role: "status", children: build ? /* @__PURE__ */ jsx5(Ready, { build }) : made ? /* @__PURE__ */ jsx5(Unfit, {}) : /* @__PURE__ */ jsx5(NotMade, { now }) }),
      result === "omissions" && made && !build && /* @__PURE__ */ jsx5(Action, { onClick: () => thenToFiles(Promise.resolve(setAccepted(made.id))), children: "Print them anyway" }),
      !build && rows.length > 0 && /* @__PURE__ */ jsxs5(Action, { primary: true, onClick: again, children: [
        "Make the files",
        (made || earlier) && " again"
      ] })
    ] }),
    /* @__PURE__ */ jsx5(Outcome, { at: "files" }),
    /* @__PURE__ */ jsxs5("div", { class: "notes", children: [
      earlier && /* @__PURE__ */ jsxs5("div", { class: earlier.files.some((row) => row.ticked) ? "note warning" : "note", children: [
        /* @__PURE__ */ jsxs5("div", { class: "small", children: [
          "Had you already printed the files made ",
          when(earlier.made),
          "? Say so first, and you need print only the changes."
        ] }),
        /* @__PURE__ */ jsx5(Action, { onClick: () => setMarking(earlier), children: "I printed those" })
      ] }),
      now.sets.map((set) => /* @__PURE__ */ jsx5(WaitingSet, { set, then: thenToFiles }, set.id))
    ] }),
    /* @__PURE__ */ jsx5(Notes, { problems: now.problems }),
    /* @__PURE__ */ jsx5("ol", { children: rows.map((row) => /* @__PURE__ */ jsx5(Row, { row, build, isNext: row === next }, row.path)) }),
    build && /* @__PURE__ */ jsxs5("div", { class: "finish", children: [
      /* @__PURE__ */ jsxs5("p", { class: "row", children: [
        build.is_marked ? /* @__PURE__ */ jsx5(Action, { onClick: again, children: "Make everything again" }) : /* @__PURE__ */ jsx5(Action, { primary: !next, onClick: () => setMarking(build), children: "I have printed these" }),
        !build.is_marked && /* @__PURE__ */ jsx5(Action, { onClick: () => save("shop", "the zip", "print/shop", { build: build.id }), children: "Zip for a copy shop" })
      ] }),
      /* @__PURE__ */ jsx5(Outcome, { at: "shop" })
    ] }),
    made && /* @__PURE__ */ jsxs5("p", { class: "muted small folder", children: [
      "The files are in ",
      made.folder
    ] }),
    marking && /* @__PURE__ */ jsx5(
      MarkDialog,
      {
        build: marking.id === made?.id ? made : marking,
        atShop: now.sets.find((set) => set.way === "shop" && set.when < marking.made),
        onClose: () => setMarking(void 0),
        onMarkSet: (set) => {
          setMarking(void 0);
          thenToFiles(settle(set, true));
        },
        onMark: () => {
          setMarking(void 0);
          thenToFiles(mark(marking));
        }
      }
    )
  ] });
}
function Scopes({ scope }) {
  return /* @__PURE__ */ jsx5("fieldset", { class: "scopes", "aria-label": "How much to print", children: SCOPES.map(([value, title]) => /* @__PURE__ */ jsxs5("label", { children: [
    /* @__PURE__ */ jsx5(
      "input",
      {
        type: "radio",
        name: "scope",
        checked: scope === value,
        onChange: () => {
          wishes.value = { ...wishes.value, scope: value };
        }
      }
    ),
    title
  ] }, value)) });
}
function NotMade({ now }) {
  const sheets = now.planned.reduce((sum, row) => sum + row.sheets, 0);
  const isPrinted = now.since && !now.since.has_news;
  const state = now.earlier ? "The files are out of date" : isPrinted ? "All of this is already printed" : "The files are not made yet";
  return /* @__PURE__ */ jsxs5(Fragment2, { children: [
    /* @__PURE__ */ jsx5("b", { children: state }),
    /* @__PURE__ */ jsxs5("p", { class: "small", children: [
      counted2(now.planned.length, "job"),
      ", ",
      counted2(sheets, "sheet"),
      " in all. Check your printer and stock first."
    ] })
  ] });
}
function Unfit() {
  return /* @__PURE__ */ jsxs5(Fragment2, { children: [
    /* @__PURE__ */ jsx5("b", { children: "These files failed their check" }),
    /* @__PURE__ */ jsx5("p", { class: "small", children: "The reasons are under Checks." })
  ] });
}
function Ready({ build }) {
  if (build.is_marked) {
    return /* @__PURE__ */ jsxs5(Fragment2, { children: [
      /* @__PURE__ */ jsx5("b", { children: "✓ Marked as printed" }),
      /* @__PURE__ */ jsx5("p", { class: "small", children: "If anything changes, come back here to print only that." })
    ] });
  }
  return /* @__PURE__ */ jsxs5(Fragment2, { children: [
    /* @__PURE__ */ jsx5("b", { children: "Print each job in turn, and tick it off" }),
    /* @__PURE__ */ jsxs5("p", { class: "small", children: [
      "In the printer’s window choose ",
      /* @__PURE__ */ jsx5("b", { children: "Actual size" }),
      " or ",
      /* @__PURE__ */ jsx5("b", { children: "100%" }),
      ", never “Fit”. Try labels on plain paper first."
    ] }),
    mode2.value === "print" && /* @__PURE__ */ jsx5("p", { class: "small", children: "A file that may hold secrets is saved, and not shown. Your browser or printer may still show its first page, so look away, or hand it to someone who is not playing." })
  ] });
}

// src/screens/print/checks.tsx
import { jsx as jsx6, jsxs as jsxs6 } from "./preact.js";
var MOST_NAMED = 10;
var RESULTS = {
  passed: [
    "✓ Read back from the finished files",
    "No word is missing, and no page repeats words that its reader may not see."
  ],
  omissions: ["Words are missing", "The finished files lack something that the event says."],
  failed: ["Do not print or send these files", "Reading them back found a fault."]
};
var IN_DOUBT = ["Read back, but not all of it", "No leak was found, but see the notes below."];
var ACCEPTED = ["Going on despite the check", "A storyteller has accepted the faults below."];
function Checks() {
  const verdict = printing.value?.build?.verdict;
  const inDoubt = verdict?.result === "passed" && !verdict.is_sure;
  const [title, meaning] = verdict?.is_accepted ? ACCEPTED : inDoubt ? IN_DOUBT : RESULTS[verdict?.result ?? "failed"];
  const look = verdict?.is_accepted ? "omissions" : inDoubt ? "unsure" : verdict?.result;
  return /* @__PURE__ */ jsxs6("section", { "aria-label": "Checks", children: [
    /* @__PURE__ */ jsx6("h2", { class: "rule-heading", children: "Checks" }),
    verdict ? /* @__PURE__ */ jsxs6("div", { class: `panel ${isFresh.value ? look : "unsure"}`, children: [
      /* @__PURE__ */ jsx6("b", { children: title }),
      /* @__PURE__ */ jsx6("p", { children: meaning }),
      /* @__PURE__ */ jsxs6("p", { class: "muted small", children: [
        counted3(verdict.files, "file"),
        ", ",
        counted3(verdict.pages, "page"),
        ".",
        !verdict.errors && " It cannot see a secret that is reworded, in a picture, or typed where others may read."
      ] }),
      verdict.faults.length > 0 && /* @__PURE__ */ jsx6(Action, { onClick: () => askToGoOn(verdict.faults), children: "See the page and the words" }),
      verdict.result === "failed" && mode3.value === "print" && /* @__PURE__ */ jsx6("p", { class: "small", children: "A storyteller can open the event, look at the page, and choose to go on." })
    ] }) : /* @__PURE__ */ jsx6("p", { class: "panel muted", children: "Once the files are made, they are read back for missing words and stray secrets." }),
    /* @__PURE__ */ jsx6(Notes, { problems: verdict?.problems ?? [] })
  ] });
}
function SincePrinting() {
  const now = printing.value;
  if (!now?.since) return null;
  const { marked, has_news, sheets, stale, told } = now.since;
  return /* @__PURE__ */ jsxs6("section", { "aria-label": "Since you printed", children: [
    /* @__PURE__ */ jsxs6("h2", { class: "rule-heading", children: [
      "Since you printed",
      marked && `, ${when(marked)}`
    ] }),
    /* @__PURE__ */ jsxs6("div", { class: isFresh.value ? "panel" : "panel unsure", children: [
      /* @__PURE__ */ jsxs6("b", { children: [
        !has_news && "Nothing on paper has changed",
        has_news && (sheets ? `${counted3(sheets, "sheet")} to print` : "Something must be moved or taken out")
      ] }),
      /* @__PURE__ */ jsx6("p", { children: touched(now.since) }),
      stale.length > 0 && /* @__PURE__ */ jsxs6("p", { class: "small", children: [
        "If you send out PDFs, ",
        players(stale),
        " will need a new one."
      ] }),
      told.length > 0 && /* @__PURE__ */ jsxs6("p", { class: "small", children: [
        /* @__PURE__ */ jsx6("b", { children: "Words that are now secret" }),
        " are in",
        " ",
        told.length > MOST_NAMED ? `${told.length} files that may have been sent` : listed3(told),
        "."
      ] }),
      has_news && !(now.build && now.scope === "changes") && /* @__PURE__ */ jsx6(Action, { primary: now.scope !== "changes", onClick: () => thenToFiles(make("changes")), children: "Print only the changes" })
    ] })
  ] });
}
function players(names) {
  return names.length > MOST_NAMED ? counted3(names.length, "player") : listed3(names);
}
function touched({ packets, envelopes }) {
  const parts = [named("packet", packets), named("envelope", envelopes)].filter(Boolean);
  return parts.length ? `For ${parts.join(", and ")}.` : "";
}
function named(noun, names) {
  if (names.length > MOST_NAMED) return counted3(names.length, noun);
  return names.length ? `${noun}${names.length > 1 ? "s" : ""} ${listed3(names.map(String))}` : "";
}

// src/screens/print/send.tsx
import { link, mode as mode4 } from "./frame.js";
import { useRef, useState as useState4 } from "./preact.js";
import { Fragment as Fragment3, jsx as jsx7, jsxs as jsxs7 } from "./preact.js";
function Send() {
  const [chosen, setChosen] = useState4("");
  const list = useRef(null);
  if (!printing.value) return null;
  const { players: players2, has_site } = printing.value;
  const optionOf = ({ id, name }) => `${id} ${name}`;
  const player = players2.find((each) => optionOf(each) === chosen);
  const isShared = (name) => players2.filter((each) => each.name === name).length > 1;
  const saveTheirs = () => {
    if (!player) return list.current?.reportValidity();
    save("send", `the PDF for ${player.name}`, "print/player", {
      id: player.id,
      name: player.name
    });
  };
  return /* @__PURE__ */ jsxs7("section", { class: "send", "aria-label": "To send", children: [
    /* @__PURE__ */ jsx7("h2", { class: "rule-heading", children: "To send" }),
    players2.length > 0 && /* @__PURE__ */ jsxs7(Fragment3, { children: [
      /* @__PURE__ */ jsxs7("div", { class: "with-button", children: [
        /* @__PURE__ */ jsxs7("label", { class: "field", children: [
          /* @__PURE__ */ jsx7("span", { children: "One player’s PDF" }),
          /* @__PURE__ */ jsxs7(
            "select",
            {
              ref: list,
              required: true,
              value: player ? chosen : "",
              onChange: (event) => setChosen(event.currentTarget.value),
              children: [
                /* @__PURE__ */ jsx7("option", { value: "", children: "Choose whose…" }),
                players2.map((each) => /* @__PURE__ */ jsxs7("option", { value: optionOf(each), children: [
                  each.name,
                  each.player && ` (${each.player})`,
                  isShared(each.name) && `, packet ${each.packet}`
                ] }, each.id))
              ]
            }
          )
        ] }),
        /* @__PURE__ */ jsx7(Action, { onClick: saveTheirs, children: "Download" })
      ] }),
      /* @__PURE__ */ jsxs7("p", { class: "muted small", children: [
        "It holds their secrets. Send it to them alone",
        mode4.value === "print" && ", unread",
        "."
      ] })
    ] }),
    has_site && /* @__PURE__ */ jsxs7(Fragment3, { children: [
      /* @__PURE__ */ jsx7(Action, { onClick: () => save("send", "the site’s zip", "print/site"), children: "Download the Narrator’s site" }),
      /* @__PURE__ */ jsxs7("p", { class: "muted small", children: [
        "Phones can reach it in two ways. ",
        /* @__PURE__ */ jsx7("a", { href: link("tonight"), children: "Tonight" }),
        " serves it from this computer, with no internet. Or unpack this zip on any web host, give that address as the event’s Site, and print the Narrator’s sheet again. It holds no secrets."
      ] })
    ] }),
    /* @__PURE__ */ jsx7(Outcome, { at: "send" })
  ] });
}

// src/screens/print/settings.tsx
import {
  capitalised,
  counted as counted5,
  filesStamp as filesStamp2,
  get as get3,
  gone as gone2,
  notifyError as notifyError3,
  post as post3,
  useInTurn as useInTurn2
} from "./frame.js";
import { useEffect as useEffect3, useState as useState6 } from "./preact.js";

// src/screens/print/calibrate.tsx
import { apiAddress as apiAddress2, Dialog as Dialog3 } from "./frame.js";
import { jsx as jsx8, jsxs as jsxs8 } from "./preact.js";
function CalibrateDialog({ front, back, onSave, onClose }) {
  const submit = (form) => {
    const typed = new FormData(form);
    const names = back ? ["offset", "back_offset"] : ["offset"];
    const shifts = names.map((name) => {
      const sides = typed.getAll(name).map(Number);
      return [name, sides.some(Boolean) ? sides.map((mm) => `${mm}mm`).join(", ") : ""];
    });
    onSave(Object.fromEntries(shifts));
    onClose();
  };
  return /* @__PURE__ */ jsx8(Dialog3, { title: "Line up the printer", onClose, children: /* @__PURE__ */ jsxs8(
    "form",
    {
      class: "calibrate",
      onSubmit: (event) => {
        event.preventDefault();
        submit(event.currentTarget);
      },
      children: [
        /* @__PURE__ */ jsx8("p", { children: "Do this if labels print off their cuts, or the backs of cards miss their fronts." }),
        /* @__PURE__ */ jsxs8("ol", { children: [
          /* @__PURE__ */ jsxs8("li", { children: [
            /* @__PURE__ */ jsxs8("p", { children: [
              "Print the test sheet at Actual size",
              back && ", on both sides",
              "."
            ] }),
            /* @__PURE__ */ jsx8(
              "a",
              {
                class: "button",
                href: apiAddress2("print/calibration.pdf"),
                target: "_blank",
                rel: "noopener",
                children: "Open the test sheet"
              }
            )
          ] }),
          /* @__PURE__ */ jsxs8("li", { children: [
            /* @__PURE__ */ jsx8("p", { children: "Fold it as it says, and copy the numbers from its boxes." }),
            /* @__PURE__ */ jsx8(Pair, { name: "offset", side: "Front", shift: front }),
            back && /* @__PURE__ */ jsx8(Pair, { name: "back_offset", side: "Back", shift: back })
          ] }),
          /* @__PURE__ */ jsx8("li", { children: "To check, save, then print the sheet again. The creases should cross in its ring." })
        ] }),
        /* @__PURE__ */ jsxs8("div", { class: "actions", children: [
          /* @__PURE__ */ jsx8("button", { type: "button", onClick: onClose, children: "Cancel" }),
          /* @__PURE__ */ jsx8("button", { type: "submit", class: "primary", children: "Save" })
        ] })
      ]
    }
  ) });
}
function Pair({ name, side, shift }) {
  return /* @__PURE__ */ jsx8("div", { class: "pair", children: ["across", "down"].map((way, n) => /* @__PURE__ */ jsxs8("label", { class: "field", children: [
    /* @__PURE__ */ jsxs8("span", { children: [
      side,
      ": ",
      way,
      ", in mm"
    ] }),
    /* @__PURE__ */ jsx8("input", { name, type: "number", step: "any", min: -50, max: 50, defaultValue: shift[n] })
  ] }, way)) });
}

// src/screens/print/packet-pages.tsx
import { useRef as useRef2 } from "./preact.js";
import { jsx as jsx9, jsxs as jsxs9 } from "./preact.js";
var TITLES = {
  primer: "Primer",
  sheet: "Character sheet",
  order: "Their group’s write-up",
  handouts: "Handouts",
  "cast-list": "Who’s who",
  rules: "Rules summary"
};
function inOrder(chosen, before) {
  const pages = chosen.filter((page) => before.includes(page));
  before.forEach((page, at) => {
    if (!pages.includes(page)) pages.splice(pages.indexOf(before[at - 1] ?? "") + 1, 0, page);
  });
  return pages;
}
function PacketPages({ choices, chosen, onChange }) {
  const shown = useRef2(choices);
  const known = [.../* @__PURE__ */ new Set([...shown.current, ...choices])];
  const offered = inOrder(
    chosen,
    known.filter((page) => choices.includes(page))
  );
  shown.current = offered;
  const kept = offered.filter((page) => chosen.includes(page));
  const save2 = (pages) => onChange(pages.join() === choices.join() ? [] : pages);
  const toggle = (page) => save2(offered.filter((one) => kept.includes(one) !== (one === page)));
  const earlier = (page, at) => save2(kept.toSpliced(at, 1).toSpliced(at - 1, 0, page));
  return /* @__PURE__ */ jsxs9("details", { class: "packet-pages", children: [
    /* @__PURE__ */ jsxs9("summary", { children: [
      "Pages in a packet",
      " ",
      /* @__PURE__ */ jsxs9("span", { class: "muted", children: [
        kept.length,
        " of ",
        choices.length
      ] })
    ] }),
    offered.map((page) => {
      const [at, title] = [kept.indexOf(page), TITLES[page] ?? page];
      const isKept = at >= 0;
      return /* @__PURE__ */ jsxs9("div", { children: [
        /* @__PURE__ */ jsxs9("label", { class: "flag", children: [
          /* @__PURE__ */ jsx9(
            "input",
            {
              type: "checkbox",
              checked: isKept,
              disabled: isKept && kept.length === 1,
              onChange: () => toggle(page)
            }
          ),
          /* @__PURE__ */ jsx9("span", { children: title })
        ] }),
        isKept && at > 0 && /* @__PURE__ */ jsx9(
          "button",
          {
            type: "button",
            class: "quiet",
            "aria-label": `Move ${title} earlier`,
            onClick: () => earlier(page, at),
            children: "↑"
          }
        )
      ] }, page);
    })
  ] });
}

// src/screens/print/stock-dialog.tsx
import { Dialog as Dialog4, get as get2, notifyError as notifyError2, useInTurn } from "./frame.js";
import { useEffect as useEffect2, useState as useState5 } from "./preact.js";

// src/screens/print/stock-picture.tsx
import { jsx as jsx10, jsxs as jsxs10 } from "./preact.js";
function StockPicture({ stock, within, used = 0, onCell }) {
  const [width, height] = stock.page;
  const [across, down] = [Math.max(within ?? 0, width), Math.max(within ?? 0, height)];
  const box = [(width - across) / 2 - 6, (height - down) / 2 - 6, across + 12, down + 12];
  return /* @__PURE__ */ jsxs10("svg", { class: `stock-picture ${stock.shape}`, viewBox: box.join(" "), "aria-hidden": "true", children: [
    /* @__PURE__ */ jsx10("rect", { class: "page", width, height }),
    stock.shape === "envelope" && /* @__PURE__ */ jsx10("path", { class: "page", d: `M0 0L${width / 2} ${height * 0.58}L${width} 0` }),
    stock.cells.map(([x, y, wide, tall], index) => (
      // biome-ignore lint/a11y/noStaticElementInteractions: a number field beside it does the same
      /* @__PURE__ */ jsx10(
        "rect",
        {
          class: index < used ? "cell used" : "cell",
          x,
          y,
          width: wide,
          height: tall,
          rx: stock.shape === "cut" ? 0 : Math.min(wide, tall, 90) / 8,
          onClick: () => onCell?.(index)
        },
        `${x},${y}`
      )
    ))
  ] });
}

// src/screens/print/stock-dialog.tsx
import { jsx as jsx11, jsxs as jsxs11 } from "./preact.js";
function StockDialog({ setting, title, chosen, onChoose, onClose }) {
  const [search, setSearch] = useState5("");
  const [found, setFound] = useState5();
  const find = (search2) => get2("print/stock", { setting, search: search2 });
  const ask = useInTurn(() => find(search).then(setFound, notifyError2));
  useEffect2(ask, [search]);
  const choices = found?.choices ?? [];
  const within = Math.max(...choices.flatMap((stock) => stock.page));
  const choose = (stock) => {
    onChoose(stock.value);
    onClose();
  };
  const isEnvelope = chosen.shape === "envelope";
  return /* @__PURE__ */ jsxs11(Dialog4, { title, onClose, wide: true, children: [
    setting !== "paper" && /* @__PURE__ */ jsxs11("label", { class: "field", children: [
      /* @__PURE__ */ jsx11("span", { children: isEnvelope ? "Find a size" : "Find the maker, number or size on your box" }),
      /* @__PURE__ */ jsx11(
        "input",
        {
          autofocus: true,
          placeholder: isEnvelope ? "C6" : "Herma 4625, or 105 x 42",
          value: search,
          onInput: (event) => setSearch(event.currentTarget.value),
          onKeyDown: (event) => {
            if (event.key !== "Enter") return;
            find(event.currentTarget.value).then(
              ({ choices: [only, other] }) => only && !other && choose(only),
              notifyError2
            );
          }
        }
      )
    ] }),
    /* @__PURE__ */ jsx11("div", { class: `stock-choices ${setting}`, children: choices.map((stock) => /* @__PURE__ */ jsxs11(
      "button",
      {
        type: "button",
        "aria-pressed": stock.value === chosen.value,
        onClick: () => choose(stock),
        children: [
          /* @__PURE__ */ jsx11(StockPicture, { stock, within }),
          /* @__PURE__ */ jsx11("b", { children: stock.name }),
          /* @__PURE__ */ jsx11("span", { class: "muted small", children: stock.about })
        ]
      },
      stock.value
    )) }),
    /* @__PURE__ */ jsxs11("p", { class: "muted small", role: "status", children: [
      found?.count === 0 && `Nothing matches.${isEnvelope ? "" : " Try the size of one label: any maker’s sheet with the same layout will do."}`,
      found && found.count > choices.length && `These are ${choices.length} of ${found.count}. Type more to narrow them down.`
    ] })
  ] });
}

// src/screens/print/used-labels.tsx
import { counted as counted4, notify as notify2 } from "./frame.js";
import { Fragment as Fragment4, jsx as jsx12, jsxs as jsxs12 } from "./preact.js";
function UsedLabels() {
  const sheet = printing.value?.sheet;
  if (!sheet) return null;
  const used = wishes.value.sheet === sheet.key ? wishes.value.used ?? 0 : sheet.used;
  const set = (count) => {
    const isSpent = count >= sheet.cells.length;
    if (isSpent) notify2("No label comes after that one, so start on a fresh sheet.");
    const scope = printing.value?.scope;
    wishes.value = { scope, sheet: sheet.key, used: isSpent ? 0 : Math.max(count, 0) };
  };
  return /* @__PURE__ */ jsxs12(Fragment4, { children: [
    /* @__PURE__ */ jsx12("h2", { class: "rule-heading", children: "A part-used sheet?" }),
    /* @__PURE__ */ jsxs12("div", { class: "used-labels", children: [
      /* @__PURE__ */ jsx12(
        StockPicture,
        {
          stock: sheet,
          used,
          onCell: (index) => set(index + 1 === used ? index : index + 1)
        }
      ),
      /* @__PURE__ */ jsxs12("div", { children: [
        /* @__PURE__ */ jsxs12("p", { class: "small", children: [
          /* @__PURE__ */ jsx12("b", { children: sheet.file }),
          " can start on one. Click the last label that is gone."
        ] }),
        /* @__PURE__ */ jsxs12("label", { class: "field", children: [
          /* @__PURE__ */ jsx12("span", { children: "Labels to skip" }),
          /* @__PURE__ */ jsx12(
            "input",
            {
              type: "number",
              min: 0,
              max: sheet.cells.length - 1,
              value: used,
              onInput: ({ currentTarget: { value } }) => value && set(Math.trunc(Number(value))),
              onBlur: ({ currentTarget: { value } }) => value || set(0)
            }
          )
        ] })
      ] })
    ] }),
    sheet.is_reset && used === 0 && /* @__PURE__ */ jsx12("p", { class: "note small", role: "status", children: "You counted used labels on other stock. On this stock none are skipped." }),
    used > 0 && /* @__PURE__ */ jsxs12("p", { class: "muted small", children: [
      "The first ",
      used === 1 ? "label is" : `${counted4(used, "label")} are`,
      " skipped, row by row, gone or not. This is for this printing only."
    ] })
  ] });
}

// src/screens/print/wanted-files.tsx
import { jsx as jsx13, jsxs as jsxs13 } from "./preact.js";
function WantedFiles({ setting: { choices, titles, value }, onChange }) {
  const omitted = value;
  const wanted = choices.filter((file) => !omitted.includes(file));
  const toggle = (file) => onChange(omitted.includes(file) ? omitted.filter((one) => one !== file) : [...omitted, file]);
  return /* @__PURE__ */ jsxs13("details", { class: "packet-pages", children: [
    /* @__PURE__ */ jsxs13("summary", { children: [
      "Files to make",
      " ",
      /* @__PURE__ */ jsxs13("span", { class: "muted", children: [
        wanted.length,
        " of ",
        choices.length
      ] })
    ] }),
    choices.map((file) => /* @__PURE__ */ jsx13("div", { children: /* @__PURE__ */ jsxs13("label", { class: "flag", children: [
      /* @__PURE__ */ jsx13("input", { type: "checkbox", checked: wanted.includes(file), onChange: () => toggle(file) }),
      /* @__PURE__ */ jsx13("span", { children: titles[file] })
    ] }) }, file))
  ] });
}

// src/screens/print/settings.tsx
import { Fragment as Fragment5, jsx as jsx14, jsxs as jsxs14 } from "./preact.js";
var TITLES2 = {
  duplex: "Both sides",
  envelope_style: "Sealed envelopes",
  envelope_size: "Envelope size",
  "duplex/off": "No, one side only",
  "duplex/long-edge": "Yes, flip on the long edge",
  "duplex/short-edge": "Yes, flip on the short edge",
  "envelope_style/labels": "Stick labels on envelopes",
  "envelope_style/direct": "Print straight onto envelopes",
  "envelope_style/fold-up": "No envelopes: fold up sheets",
  "envelope_style/stapled": "No envelopes: staple small notes"
};
var SHOWN_APART = ["skip_labels", "offset", "back_offset"];
var saving = Promise.resolve();
function titleOf(key) {
  const name = key.replace(/.*\//, "").replaceAll("_", " ");
  return TITLES2[key] ?? capitalised(name);
}
function Settings() {
  const [settings, setSettings] = useState6([]);
  const [isCalibrating, setCalibrating] = useState6(false);
  const ask = useInTurn2(() => get3("print/settings").then(setSettings));
  useEffect3(ask, [filesStamp2.value, gone2.value === null]);
  const save2 = (values) => {
    saving = saving.then(() => post3("print/settings", values)).then(ask, (error) => {
      notifyError3(error);
      setSettings((saved) => [...saved]);
    });
  };
  const now = Object.fromEntries(settings.map(({ name, value }) => [name, value]));
  const apart = now.envelope_style === "fold-up" ? [...SHOWN_APART, "envelope_size"] : SHOWN_APART;
  const [front, back] = [now.offset, now.back_offset];
  const isMoved = [front, back].flat().some(Boolean);
  return /* @__PURE__ */ jsxs14("section", { class: "settings", "aria-label": "Your printer and stock", children: [
    /* @__PURE__ */ jsxs14("div", { children: [
      /* @__PURE__ */ jsx14("h2", { class: "rule-heading", children: "Your printer and stock" }),
      /* @__PURE__ */ jsx14("div", { class: "controls", children: settings.filter(({ name }) => !apart.includes(name)).map((setting) => /* @__PURE__ */ jsx14(Control, { setting, save: save2 }, setting.name)) }),
      settings.length > 0 && /* @__PURE__ */ jsxs14("p", { class: "row", children: [
        /* @__PURE__ */ jsx14("button", { type: "button", onClick: () => setCalibrating(true), children: "Line up the printer" }),
        isMoved && /* @__PURE__ */ jsxs14("span", { class: "muted small", children: [
          "Moved by ",
          front.join(", "),
          " mm",
          back.some(Boolean) && `, and backs by ${back.join(", ")} mm`
        ] })
      ] })
    ] }),
    /* @__PURE__ */ jsxs14("div", { children: [
      /* @__PURE__ */ jsx14(UsedLabels, {}),
      Number(now.skip_labels) > 0 && /* @__PURE__ */ jsxs14("div", { class: "note warning small", children: [
        /* @__PURE__ */ jsxs14("div", { children: [
          "The event remembers ",
          counted5(Number(now.skip_labels), "used label"),
          " from before. They are not skipped here."
        ] }),
        /* @__PURE__ */ jsx14("button", { type: "button", onClick: () => save2({ skip_labels: "" }), children: "Forget" })
      ] })
    ] }),
    isCalibrating && /* @__PURE__ */ jsx14(
      CalibrateDialog,
      {
        front,
        back: now.duplex === "off" ? void 0 : back,
        onSave: save2,
        onClose: () => setCalibrating(false)
      }
    )
  ] });
}
function Control({ setting, save: save2 }) {
  const { name, kind, about, choices, value, picture } = setting;
  const onChange = (typed) => save2({ [name]: typed });
  if (picture) return /* @__PURE__ */ jsx14(Pictured, { name, stock: picture, onChoose: onChange });
  if (kind === "pages")
    return /* @__PURE__ */ jsx14(PacketPages, { choices, chosen: value, onChange });
  if (kind === "files") return /* @__PURE__ */ jsx14(WantedFiles, { setting, onChange });
  if (kind === "flag") {
    return /* @__PURE__ */ jsxs14("label", { class: "flag", children: [
      /* @__PURE__ */ jsx14(
        "input",
        {
          type: "checkbox",
          checked: Boolean(value),
          onChange: (event) => onChange(event.currentTarget.checked ? "true" : "")
        }
      ),
      /* @__PURE__ */ jsxs14("span", { children: [
        titleOf(name),
        " ",
        /* @__PURE__ */ jsx14("span", { class: "muted small", children: about })
      ] })
    ] });
  }
  const text = [value ?? ""].flat().join(", ");
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two
    /* @__PURE__ */ jsxs14("label", { class: "field", title: about, children: [
      /* @__PURE__ */ jsx14("span", { children: titleOf(name) }),
      kind === "choice" ? /* @__PURE__ */ jsx14("select", { value: text, onChange: (event) => onChange(event.currentTarget.value), children: choices.map((choice) => /* @__PURE__ */ jsx14("option", { value: choice, children: titleOf(`${name}/${choice}`) }, choice)) }) : /* @__PURE__ */ jsx14(
        "input",
        {
          defaultValue: text,
          placeholder: about,
          onChange: (event) => onChange(event.currentTarget.value)
        },
        text
      )
    ] })
  );
}
function Pictured(props) {
  const { name, stock, onChoose } = props;
  const [isOpen, setOpen] = useState6(false);
  return /* @__PURE__ */ jsxs14(Fragment5, { children: [
    /* @__PURE__ */ jsxs14("button", { type: "button", class: "pictured", "aria-haspopup": "dialog", onClick: () => setOpen(true), children: [
      /* @__PURE__ */ jsx14(StockPicture, { stock }),
      /* @__PURE__ */ jsxs14("span", { children: [
        /* @__PURE__ */ jsxs14("span", { class: "muted", children: [
          titleOf(name),
          ":"
        ] }),
        " ",
        /* @__PURE__ */ jsx14("b", { children: stock.name }),
        " ",
        /* @__PURE__ */ jsx14("span", { class: "muted small about", children: stock.about })
      ] })
    ] }),
    isOpen && /* @__PURE__ */ jsx14(
      StockDialog,
      {
        setting: name,
        title: titleOf(name),
        chosen: stock,
        onChoose,
        onClose: () => setOpen(false)
      }
    )
  ] });
}

// src/screens/print/index.tsx
import { jsx as jsx15, jsxs as jsxs15 } from "./preact.js";
function Print() {
  const ask = useInTurn3(refresh);
  useEffect4(ask, [filesStamp3.value, printedStamp.value, wishes.value, gone3.value === null]);
  useEffect4(() => {
    failure.value = null;
  }, [filesStamp3.value, gone3.value === null]);
  useEffect4(() => {
    addEventListener("focus", ask);
    return () => removeEventListener("focus", ask);
  }, []);
  return /* @__PURE__ */ jsxs15("div", { class: "print-screen", children: [
    /* @__PURE__ */ jsx15("h1", { class: "unseen", children: "Print" }),
    /* @__PURE__ */ jsx15(Settings, {}),
    /* @__PURE__ */ jsx15(Files, {}),
    /* @__PURE__ */ jsxs15("div", { class: "aside", children: [
      /* @__PURE__ */ jsx15(Checks, {}),
      /* @__PURE__ */ jsx15(SincePrinting, {}),
      /* @__PURE__ */ jsx15(Send, {})
    ] })
  ] });
}
export {
  Print as default
};
