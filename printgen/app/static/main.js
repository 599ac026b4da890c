// src/main.tsx
import { FailedCheck, hasQuit, keepKey, keepRunning, listen, Notices } from "./frame.js";
import { render } from "./preact.js";

// src/shell/event-frame.tsx
import {
  address as address3,
  eventState as eventState8,
  go as go3,
  gone as gone4,
  isTyping,
  link as link2,
  mode as mode2,
  problemsShown as problemsShown2,
  toGuide
} from "./frame.js";
import { useEffect as useEffect4, useRef as useRef2 } from "./preact.js";

// src/shell/arrivals.tsx
import { signal } from "./preact.js";
import {
  address,
  copyToCompare,
  Dialog as Dialog2,
  explained as explained2,
  filesStamp,
  get,
  gone,
  isAllSaved,
  notify as notify2,
  notifyError,
  post as post2,
  useInTurn as useInTurn2
} from "./frame.js";
import { useEffect as useEffect2, useState as useState2 } from "./preact.js";

// src/shell/review.tsx
import {
  counted,
  Dialog,
  explained,
  go,
  keyLink,
  Message,
  notify,
  post,
  useInTurn
} from "./frame.js";
import { useEffect, useState } from "./preact.js";
import { Fragment, jsx, jsxs } from "./preact.js";
var NOTHING = { readings: {}, targets: {}, keeps_link: false, ticks: {}, answers: {} };
var MOST_OPEN = 8;
var ANSWERS = {
  deleted: { mine: "Keep it", theirs: "Delete it" },
  "deleted here": { mine: "Leave it deleted", theirs: "Bring it back" },
  namesake: { both: "Keep both", mine: "Keep only the one here", theirs: "Replace the one here" },
  file: { mine: "Keep the one here", theirs: "Take the other" }
};
var SIDES = { mine: "Keep what is here", theirs: "Take the other", both: "Keep both" };
function Review({ id, refused, isWaiting, onClose }) {
  const [made, setMade] = useState(NOTHING);
  const [shown, setShown] = useState();
  const [failure, setFailure] = useState("");
  const [isTaking, setTaking] = useState(false);
  const look = useInTurn(
    () => post("review/show", { id, ...made }).then(
      (view2) => setShown({ view: view2, of: made }),
      (error) => setFailure(explained(error))
    )
  );
  useEffect(look, [made]);
  const leave2 = () => {
    if (!isWaiting) post("review/leave", { id }).catch(console.warn);
    onClose();
  };
  const view = shown?.view;
  if (!view) {
    return /* @__PURE__ */ jsx(Dialog, { title: "Bringing in", onClose: leave2, children: /* @__PURE__ */ jsx("p", { class: failure ? "note error" : "muted", children: failure || "Reading…" }) });
  }
  const decide = (change) => {
    setFailure("");
    setMade({ ...made, ...change });
  };
  const taken = view.differences.filter((one) => isTicked(one, made));
  const open = taken.flatMap(questionsOf).filter((question) => !made.answers[question]).length;
  const isUnplaced = view.files.some(({ section }) => section === "");
  const isReady = shown.of === made && !open && !isUnplaced && !view.refusal && !isTaking;
  const take = async () => {
    setTaking(true);
    try {
      const saved = await post("review/take", { id, ...made, stamp: view.stamp });
      notify(saved.note);
      if (saved.entry && !isWaiting) go(keyLink(saved.entry.key));
      onClose();
    } catch (error) {
      setFailure(explained(error));
      setTaking(false);
      look();
    }
  };
  const deciding = { view, made, decide };
  return /* @__PURE__ */ jsxs(Dialog, { title: isWaiting ? "Two versions" : `Bring in ${view.title}`, onClose: leave2, wide: true, children: [
    /* @__PURE__ */ jsxs("div", { class: "review", children: [
      isWaiting && /* @__PURE__ */ jsxs("p", { children: [
        "The other version is ",
        view.title,
        "."
      ] }),
      view.files.map((file) => /* @__PURE__ */ jsx(DroppedFile, { file, ...deciding }, file.name)),
      /* @__PURE__ */ jsx(Notes, { notes: [...refused, ...view.notes] }),
      /* @__PURE__ */ jsx(Differences, { ...deciding }),
      /* @__PURE__ */ jsx(GainedReaders, { view }),
      view.may_link && /* @__PURE__ */ jsx(Link, { ...deciding })
    ] }),
    (failure || view.refusal) && /* @__PURE__ */ jsx("p", { class: "note error", role: "alert", children: failure || view.refusal }),
    /* @__PURE__ */ jsxs("div", { class: "actions", children: [
      open > 0 && /* @__PURE__ */ jsxs("span", { class: "muted", children: [
        counted(open, "question"),
        " to answer"
      ] }),
      /* @__PURE__ */ jsx("button", { type: "button", onClick: leave2, children: isWaiting ? "Not now" : "Cancel" }),
      /* @__PURE__ */ jsx(
        "button",
        {
          type: "button",
          class: "primary",
          disabled: !isReady || !(taken.length || isWaiting),
          onClick: take,
          children: isWaiting && !taken.length ? "Keep the event as it is" : "Bring it in"
        }
      )
    ] })
  ] });
}
var isTicked = (one, made) => made.keeps_link || (made.ticks[one.id] ?? one.is_ticked);
var questionsOf = (one) => one.answers.length ? [one.id] : one.fields.flatMap(({ question }) => question || []);
function DroppedFile({ file, view, made, decide }) {
  const said = made.readings[file.name]?.[1] ?? null;
  const read = (section, isSeveral) => decide({ readings: { ...made.readings, [file.name]: [section, isSeveral] } });
  return /* @__PURE__ */ jsxs(Fragment, { children: [
    file.section !== null && /* @__PURE__ */ jsxs("div", { class: "row dropped-file", children: [
      /* @__PURE__ */ jsxs("label", { class: "row", children: [
        /* @__PURE__ */ jsxs("span", { children: [
          /* @__PURE__ */ jsx("b", { children: file.name }),
          " is for"
        ] }),
        /* @__PURE__ */ jsxs(
          "select",
          {
            value: file.section,
            onChange: (event) => read(event.currentTarget.value, said),
            children: [
              /* @__PURE__ */ jsx("option", { value: "", children: "Choose a section…" }),
              file.section === "event" && /* @__PURE__ */ jsx("option", { value: "event", children: "Event" }),
              view.sections.map(([name, label]) => /* @__PURE__ */ jsx("option", { value: name, children: label }, name))
            ]
          }
        )
      ] }),
      file.is_several !== null && file.section && /* @__PURE__ */ jsxs("label", { class: "row small", children: [
        /* @__PURE__ */ jsx(
          "input",
          {
            type: "checkbox",
            checked: said ?? file.is_several,
            onChange: (event) => read(file.section ?? "", event.currentTarget.checked)
          }
        ),
        "It has several, one under each main heading"
      ] })
    ] }),
    file.fault && /* @__PURE__ */ jsx("p", { class: "note error", children: /* @__PURE__ */ jsx("span", { children: /* @__PURE__ */ jsx(Message, { text: file.fault }) }) })
  ] });
}
function Notes({ notes }) {
  if (!notes.length) return null;
  return /* @__PURE__ */ jsx("div", { class: "note warning", children: /* @__PURE__ */ jsx("ul", { children: notes.map((note) => /* @__PURE__ */ jsx("li", { children: /* @__PURE__ */ jsx(Message, { text: note }) }, note)) }) });
}
function Differences(deciding) {
  const { view, made, decide } = deciding;
  const { differences } = view;
  if (!differences.length) {
    const isRead = view.files.every(({ section, fault }) => section !== "" && !fault);
    return isRead ? /* @__PURE__ */ jsx("p", { children: "The event already has all that is in this." }) : null;
  }
  const tickAll = (isOn) => decide({ ticks: Object.fromEntries(differences.map(({ id }) => [id, isOn])) });
  return /* @__PURE__ */ jsxs(Fragment, { children: [
    differences.length > 1 && !made.keeps_link && /* @__PURE__ */ jsxs("p", { class: "row small", children: [
      /* @__PURE__ */ jsx("button", { type: "button", class: "quiet", onClick: () => tickAll(true), children: "Tick all" }),
      /* @__PURE__ */ jsx("button", { type: "button", class: "quiet", onClick: () => tickAll(false), children: "Untick all" })
    ] }),
    /* @__PURE__ */ jsx("ul", { class: "differences", children: differences.map((one) => /* @__PURE__ */ jsx(Difference, { one, ...deciding }, one.source_key || one.id)) })
  ] });
}
function saidOf({ kind, noun, answers, source_key }) {
  if (kind === "deleted") return answers.length ? "deleted there, but changed here" : "deleted";
  return {
    new: `new ${noun}`,
    changed: source_key ? "filled in" : "changed",
    "deleted here": "deleted here, but changed there",
    namesake: `there is already a ${noun} like this here`,
    order: "in a new order",
    file: answers.length ? "there is another version here" : "the whole file"
  }[kind];
}
function Difference({ one, ...deciding }) {
  const { view, made, decide } = deciding;
  const isOn = isTicked(one, made);
  const isAsking = isOn && questionsOf(one).length > 0;
  const answer = (question, chosen) => decide({ answers: { ...made.answers, [question]: chosen } });
  return /* @__PURE__ */ jsxs("li", { class: isOn ? "" : "muted", children: [
    /* @__PURE__ */ jsxs("div", { class: "row", children: [
      /* @__PURE__ */ jsxs("label", { class: "row", children: [
        /* @__PURE__ */ jsx(
          "input",
          {
            type: "checkbox",
            checked: isOn,
            disabled: made.keeps_link,
            onChange: () => decide({ ticks: { ...made.ticks, [one.id]: !isOn } })
          }
        ),
        /* @__PURE__ */ jsxs("span", { children: [
          /* @__PURE__ */ jsx("b", { children: one.name }),
          " ",
          /* @__PURE__ */ jsx("span", { class: "muted", children: saidOf(one) })
        ] })
      ] }),
      one.source_key && view.entries[one.section]?.length ? /* @__PURE__ */ jsxs(
        "select",
        {
          "aria-label": `What ${one.name} becomes`,
          value: one.here || "new",
          onChange: ({ currentTarget }) => decide({ targets: { ...made.targets, [one.source_key]: currentTarget.value } }),
          children: [
            /* @__PURE__ */ jsxs("option", { value: "new", children: [
              "A new ",
              one.noun
            ] }),
            view.entries[one.section]?.map(([key, name]) => /* @__PURE__ */ jsxs("option", { value: key, children: [
              "Fill in ",
              name
            ] }, key))
          ]
        }
      ) : null
    ] }),
    isOn && one.answers.length > 0 && /* @__PURE__ */ jsx("div", { class: "row answers", role: "radiogroup", "aria-label": one.name, children: one.answers.map((each) => /* @__PURE__ */ jsxs("label", { class: "row", children: [
      /* @__PURE__ */ jsx(
        "input",
        {
          type: "radio",
          name: one.id,
          checked: made.answers[one.id] === each,
          onChange: () => answer(one.id, each)
        }
      ),
      ANSWERS[one.kind]?.[each]
    ] }, each)) }),
    one.fields.length > 0 && /* @__PURE__ */ jsxs("details", { open: isAsking || view.differences.length <= MOST_OPEN, children: [
      /* @__PURE__ */ jsx("summary", { class: "small", children: one.fields.map(({ label }) => label).join(", ") }),
      one.fields.map((field) => /* @__PURE__ */ jsx(
        Field,
        {
          field,
          chosen: made.answers[field.question],
          onAnswer: isOn ? (chosen) => answer(field.question, chosen) : void 0
        },
        field.label
      ))
    ] })
  ] });
}
function Field(props) {
  const { label, heading, readers, words, question, results } = props.field;
  const isOwnHeading = heading && heading.toLowerCase() !== label.toLowerCase();
  return /* @__PURE__ */ jsxs("div", { class: "reviewed-field", children: [
    /* @__PURE__ */ jsxs("p", { class: "small", children: [
      /* @__PURE__ */ jsx("b", { children: label }),
      isOwnHeading && `, from “${heading}”`,
      /* @__PURE__ */ jsx("span", { class: "muted", children: readers })
    ] }),
    question && props.onAnswer ? /* @__PURE__ */ jsx("div", { class: "versions", role: "radiogroup", "aria-label": label, children: ["mine", "theirs", "both"].map(
      (each) => results[each] && /* @__PURE__ */ jsxs("label", { children: [
        /* @__PURE__ */ jsxs("span", { class: "row", children: [
          /* @__PURE__ */ jsx(
            "input",
            {
              type: "radio",
              name: question,
              checked: props.chosen === each,
              onChange: () => props.onAnswer?.(each)
            }
          ),
          /* @__PURE__ */ jsx("b", { children: SIDES[each] })
        ] }),
        /* @__PURE__ */ jsx(Words, { words: results[each] })
      ] }, each)
    ) }) : /* @__PURE__ */ jsx(Words, { words })
  ] });
}
function Words({ words }) {
  const isAllNew = words.every(([how]) => how === "in");
  return /* @__PURE__ */ jsxs("span", { class: "words", children: [
    words.map(([how, text], n) => {
      if (how === "out") return /* @__PURE__ */ jsx("del", { children: text }, n);
      return how === "in" && !isAllNew ? /* @__PURE__ */ jsx("ins", { children: text }, n) : text;
    }),
    !words.length && /* @__PURE__ */ jsx("i", { class: "muted", children: "Nothing" })
  ] });
}
function GainedReaders({ view }) {
  if (!view.gained.length) return null;
  return /* @__PURE__ */ jsx("div", { class: "note warning gained", role: "status", children: /* @__PURE__ */ jsxs("div", { children: [
    /* @__PURE__ */ jsx("b", { children: "Some words gain a reader." }),
    /* @__PURE__ */ jsx("ul", { children: view.gained.map(({ words, where, readers }, n) => /* @__PURE__ */ jsxs("li", { children: [
      "“",
      words,
      "” in ",
      where,
      " will be read by ",
      /* @__PURE__ */ jsx("b", { children: readers }),
      "."
    ] }, n)) })
  ] }) });
}
function Link({ made, decide }) {
  return /* @__PURE__ */ jsxs("label", { class: "row keeps-link", children: [
    /* @__PURE__ */ jsx(
      "input",
      {
        type: "checkbox",
        checked: made.keeps_link,
        onChange: () => decide({ keeps_link: !made.keeps_link })
      }
    ),
    /* @__PURE__ */ jsxs("span", { children: [
      /* @__PURE__ */ jsx("b", { children: "Keep the link" }),
      ", to go on in Word or a spreadsheet.",
      " ",
      /* @__PURE__ */ jsx("span", { class: "muted", children: "A copy goes into the event’s folder, and its words are changed there. Other fields are edited here." })
    ] })
  ] });
}

// src/shell/arrivals.tsx
import { Fragment as Fragment2, jsx as jsx2, jsxs as jsxs2 } from "./preact.js";
var KINDS = ".docx,.md,.markdown,.xlsx,.xlsm,.ods,.csv,.tsv,.yaml,.yml,.zip";
var reviewed = signal(null);
var otherEvents = signal(null);
var isBusy = false;
async function chooseFiles() {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept: KINDS, multiple: true });
  input.onchange = () => bringIn([...input.files ?? []]);
  input.click();
}
async function chooseOtherEvent() {
  const { recent } = await get("/api/start");
  otherEvents.value = recent.filter(
    ({ id, found, mode: mode3 }) => found && mode3 === "full" && !location.pathname.includes(id)
  );
}
async function bringIn(files) {
  if (isBusy || reviewed.value) return notify2("Finish with the other files first.");
  const zip = files.find(({ name }) => /\.zip$/i.test(name));
  if (zip && files.length > 1) return notifyError("Drop a zip by itself.");
  isBusy = true;
  const { screen, parts } = address.value;
  const shown = screen === "write" ? parts[0] ?? "" : "";
  const refused = [];
  let id = "";
  await isAllSaved();
  for (const file of files) {
    try {
      id = await post2("review/file", file, { id, name: file.name, shown });
    } catch (error) {
      const said = explained2(error);
      refused.push(said.includes(file.name) ? said : `${file.name}: ${said}`);
    }
  }
  isBusy = false;
  if (id) reviewed.value = { id, refused };
  else if (refused.length) notifyError(refused.join(" "));
}
function Arrivals() {
  useDroppedFiles();
  const waiting = useSecondVersions();
  const shown = reviewed.value;
  const close = () => {
    reviewed.value = null;
    waiting.look();
  };
  return /* @__PURE__ */ jsxs2(Fragment2, { children: [
    waiting.first && /* @__PURE__ */ jsxs2("div", { class: "note error banner", role: "alert", children: [
      /* @__PURE__ */ jsxs2("p", { children: [
        "There are two versions of some words: those in the event, and ",
        waiting.first.title,
        "."
      ] }),
      /* @__PURE__ */ jsx2(
        "button",
        {
          type: "button",
          onClick: async () => {
            await isAllSaved();
            reviewed.value = { id: waiting.first?.id ?? "", refused: [], isWaiting: true };
          },
          children: "Compare them"
        }
      )
    ] }),
    otherEvents.value && /* @__PURE__ */ jsx2(OtherEvents, { events: otherEvents.value }),
    shown && /* @__PURE__ */ jsx2(Review, { ...shown, onClose: close }, shown.id)
  ] });
}
function useSecondVersions() {
  const [questions, setQuestions] = useState2([]);
  const look = useInTurn2(async () => {
    const settled = await post2("review/settle");
    if (settled.notes.length) notify2(`${settled.notes.join(" ")} Undo takes it back.`);
    setQuestions(settled.questions);
    const asked = settled.questions.find(({ title }) => title === copyToCompare.value);
    if (asked) reviewed.value = { id: asked.id, refused: [], isWaiting: true };
    copyToCompare.value = "";
  });
  useEffect2(look, [filesStamp.value, gone.value === null, copyToCompare.value]);
  return { first: questions[0], look };
}
function OtherEvents({ events }) {
  const close = () => {
    otherEvents.value = null;
  };
  const choose = async (path) => {
    close();
    await isAllSaved();
    reviewed.value = { id: await post2("review/event", { path }), refused: [] };
  };
  return /* @__PURE__ */ jsxs2(Dialog2, { title: "Copy entries from another event", onClose: close, children: [
    /* @__PURE__ */ jsxs2("p", { children: [
      events.length > 0 && "Choose one, and then tick what to copy. ",
      "An event is listed here once you have opened it. You can also drop its zip on this window."
    ] }),
    /* @__PURE__ */ jsx2("ul", { class: "other-events", children: events.map(({ id, title, path }) => /* @__PURE__ */ jsxs2("li", { children: [
      /* @__PURE__ */ jsx2("button", { type: "button", onClick: () => choose(path).catch(notifyError), children: title || path }),
      /* @__PURE__ */ jsx2("span", { class: "small muted", children: path })
    ] }, id)) })
  ] });
}
function useDroppedFiles() {
  useEffect2(() => {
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
}

// src/shell/cast-notices.tsx
import {
  address as address2,
  counted as counted2,
  eventState,
  go as go2,
  isAllSaved as isAllSaved2,
  link,
  Message as Message2,
  notifyError as notifyError2,
  post as post3,
  useLive
} from "./frame.js";
import { useState as useState3 } from "./preact.js";
import { jsx as jsx3, jsxs as jsxs3 } from "./preact.js";
function BrokenVetoes() {
  const { problems, run } = eventState.value;
  const [first, ...more] = problems.filter(({ code }) => code === "broken-veto");
  if (!first) return null;
  const ownRun = first.field ?? "";
  const { screen, parts } = address2.value;
  const isShown = screen === "cast" && ownRun === run && (parts[0] ?? "cast") === "cast";
  const open = async () => {
    if (ownRun !== run) await post3("run", { run: ownRun }).catch(notifyError2);
    go2(link("cast", ["cast"]));
  };
  return /* @__PURE__ */ jsxs3("div", { class: "note error banner", role: "alert", children: [
    /* @__PURE__ */ jsxs3("p", { children: [
      /* @__PURE__ */ jsx3(Message2, { text: first.message }),
      " ",
      more.length > 0 && `So it is with ${counted2(more.length, "other part")}.`
    ] }),
    !isShown && /* @__PURE__ */ jsx3("button", { type: "button", onClick: open, children: "Open the board" })
  ] });
}
function WhoseCast() {
  const players = useLive("cast/unassigned");
  const [answered, setAnswered] = useState3();
  if (!players?.length || players === answered) return null;
  const { runs } = eventState.value;
  const answer = async (event, run) => {
    if (event.detail > 1) return;
    await isAllSaved2();
    await post3("cast/assign", { run }).then(() => setAnswered(players), notifyError2);
  };
  return /* @__PURE__ */ jsxs3("div", { class: "note warning banner offer", role: "status", children: [
    /* @__PURE__ */ jsxs3("p", { children: [
      counted2(players.length, "player"),
      " in the cast ",
      players.length > 1 ? "have" : "has",
      " no run. Whose cast is it? Any other run will start empty."
    ] }),
    runs.map(({ id, name }) => /* @__PURE__ */ jsxs3("button", { type: "button", onClick: (event) => answer(event, id), children: [
      "It is for ",
      name
    ] }, id)),
    /* @__PURE__ */ jsx3("button", { type: "button", class: "quiet", onClick: (event) => answer(event, ""), children: "They play in every run" })
  ] });
}

// src/shell/event-menu.tsx
import { download, eventState as eventState3, isAllSaved as isAllSaved3, mayLeave as mayLeave2, mode, notify as notify3, notifyError as notifyError3, quit } from "./frame.js";
import { useRef } from "./preact.js";

// src/shell/sequel.tsx
import { signal as signal2 } from "./preact.js";
import { Dialog as Dialog3, eventState as eventState2, explained as explained3, get as get2, mayLeave, post as post4 } from "./frame.js";
import { useState as useState4 } from "./preact.js";
import { jsx as jsx4, jsxs as jsxs4 } from "./preact.js";
var offered = signal2(null);
async function offerSequel() {
  if (await mayLeave()) offered.value = await get2("sequel");
}
function Sequel() {
  return offered.value && /* @__PURE__ */ jsx4(Choices, { offer: offered.value });
}
function Choices({ offer }) {
  const [title, setTitle] = useState4("");
  const [ticks, setTicks] = useState4({});
  const [failure, setFailure] = useState4("");
  const [isStarting, setStarting] = useState4(false);
  const close = () => {
    offered.value = null;
  };
  const tick = (id, label, usual = true) => /* @__PURE__ */ jsxs4("label", { class: "row", children: [
    /* @__PURE__ */ jsx4(
      "input",
      {
        type: "checkbox",
        checked: ticks[id] ?? usual,
        onChange: () => setTicks({ ...ticks, [id]: !(ticks[id] ?? usual) })
      }
    ),
    /* @__PURE__ */ jsx4("span", { children: label })
  ] }, id);
  const start = async (event) => {
    event.preventDefault();
    setStarting(true);
    try {
      const id = await post4("sequel", {
        title,
        sections: offer.sections.filter((one) => ticks[one.name] ?? one.is_usual).map((s) => s.name),
        left: offer.people.filter(({ key }) => ticks[key] === false).map(({ key }) => key),
        dropped: offer.people.flatMap(
          ({ key, lines }) => lines.filter(([field, number]) => ticks[`${key} ${field} ${number}`] === false).map(([field, number]) => [key, field, number])
        )
      });
      location.assign(`/event/${id}/`);
    } catch (error) {
      setFailure(explained3(error));
      setStarting(false);
    }
  };
  return /* @__PURE__ */ jsx4(Dialog3, { title: "Start a sequel", onClose: close, wide: true, children: /* @__PURE__ */ jsxs4("form", { onSubmit: start, children: [
    /* @__PURE__ */ jsxs4("div", { class: "review sequel", children: [
      /* @__PURE__ */ jsxs4("p", { children: [
        "It is a new event, in a folder beside this one. ",
        eventState2.value.title,
        " stays as it is. Notes made on the night go to each character’s notes."
      ] }),
      /* @__PURE__ */ jsxs4("label", { class: "field", children: [
        /* @__PURE__ */ jsx4("span", { children: "Its title" }),
        /* @__PURE__ */ jsx4("input", { autofocus: true, required: true, onInput: (event) => setTitle(event.currentTarget.value) })
      ] }),
      /* @__PURE__ */ jsx4("h3", { class: "rule-heading", children: "Besides the people, the print settings and the look, keep" }),
      /* @__PURE__ */ jsx4("div", { class: "row", children: offer.sections.map(
        ({ name, label, count, is_usual }) => tick(name, `${label} (${count})`, is_usual)
      ) }),
      /* @__PURE__ */ jsx4("h3", { class: "rule-heading", children: "Untick who has left, and the goals and secrets that are over" }),
      /* @__PURE__ */ jsx4("ul", { class: "differences", children: offer.people.map(({ key, name, lines }) => /* @__PURE__ */ jsxs4("li", { children: [
        tick(key, /* @__PURE__ */ jsx4("b", { children: name })),
        /* @__PURE__ */ jsx4("div", { class: "answers", children: ticks[key] !== false && lines.map(
          ([field, number, words]) => tick(
            `${key} ${field} ${number}`,
            `${field === "goals" ? "Goal" : "Secret"}: ${words}`
          )
        ) })
      ] }, key)) })
    ] }),
    failure && /* @__PURE__ */ jsx4("p", { class: "note error", role: "alert", children: failure }),
    /* @__PURE__ */ jsxs4("div", { class: "actions", children: [
      /* @__PURE__ */ jsx4("button", { type: "button", onClick: close, children: "Cancel" }),
      /* @__PURE__ */ jsx4("button", { type: "submit", class: "primary", disabled: isStarting, children: "Start the sequel" })
    ] })
  ] }) });
}

// src/shell/event-menu.tsx
import { Fragment as Fragment3, jsx as jsx5, jsxs as jsxs5 } from "./preact.js";
function EventMenu() {
  const menu = useRef(null);
  const title = /* @__PURE__ */ jsxs5(Fragment3, { children: [
    /* @__PURE__ */ jsx5("span", { "aria-hidden": "true", children: "♦" }),
    /* @__PURE__ */ jsx5("span", { class: "name", children: eventState3.value.title || "printgen" })
  ] });
  const item = (name, action) => /* @__PURE__ */ jsx5(
    "button",
    {
      type: "button",
      class: "quiet",
      onClick: () => {
        menu.current?.hidePopover();
        action().catch(notifyError3);
      },
      children: name
    }
  );
  return /* @__PURE__ */ jsxs5("div", { class: "event-menu", children: [
    /* @__PURE__ */ jsxs5("button", { type: "button", class: "quiet event-title", popovertarget: "event-menu", title: "Menu", children: [
      title,
      /* @__PURE__ */ jsx5("span", { class: "unseen", children: "menu" }),
      /* @__PURE__ */ jsx5("span", { class: "arrow" })
    ] }),
    /* @__PURE__ */ jsxs5("div", { ref: menu, id: "event-menu", popover: "auto", children: [
      eventState3.value.stamp && mode.value === "print" && /* @__PURE__ */ jsx5("p", { class: "muted small", children: "Open for printing alone" }),
      item("Open another event", leave),
      mode.value === "full" && item("Bring in documents, spreadsheets or a zip…", chooseFiles),
      mode.value === "full" && item("Copy entries from another event…", chooseOtherEvent),
      mode.value === "full" && item("Save as a zip, to send to someone", saveZip),
      mode.value === "full" && item("Start a sequel…", offerSequel),
      item("Quit printgen", quit)
    ] })
  ] });
}
async function leave() {
  if (await mayLeave2()) location.assign("/");
}
async function saveZip() {
  if (!await isAllSaved3()) throw "Some of what you typed is not saved, so a zip would lack it.";
  await download("zip");
  notify3("The zip is among your downloads. It holds every secret.");
}

// src/shell/format-choice.tsx
import { Dialog as Dialog4, eventState as eventState4, Message as Message3, notifyError as notifyError4, post as post5 } from "./frame.js";
import { useState as useState5 } from "./preact.js";
import { jsx as jsx6, jsxs as jsxs6 } from "./preact.js";
function FormatChoice() {
  const [done, setDone] = useState5([]);
  const problem = eventState4.value.problems.find(({ code }) => code === "ambiguous-format");
  const choose = (meaning) => post5("problems/format", { meaning }).then(setDone, notifyError4);
  if (done.length) {
    return /* @__PURE__ */ jsx6(Dialog4, { title: "The event means what it did", onClose: () => setDone([]), children: /* @__PURE__ */ jsx6("ul", { children: done.map((sentence) => /* @__PURE__ */ jsx6("li", { children: /* @__PURE__ */ jsx6(Message3, { text: sentence }) }, sentence)) }) });
  }
  if (!problem) return null;
  return /* @__PURE__ */ jsx6("div", { class: "note error banner", role: "alert", children: /* @__PURE__ */ jsxs6("div", { children: [
    /* @__PURE__ */ jsx6("p", { children: /* @__PURE__ */ jsx6(Message3, { text: problem.message }) }),
    /* @__PURE__ */ jsx6("p", { class: "muted", children: problem.hint }),
    /* @__PURE__ */ jsxs6("p", { class: "row", children: [
      /* @__PURE__ */ jsx6("button", { type: "button", onClick: () => choose("new"), children: "Read them as part of the event" }),
      /* @__PURE__ */ jsx6("button", { type: "button", onClick: () => choose("old"), children: "Keep what they meant" })
    ] })
  ] }) });
}

// src/shell/problems-panel.tsx
import { counted as counted3, eventState as eventState5, gone as gone2, ProblemList, problemsShown } from "./frame.js";
import { jsx as jsx7, jsxs as jsxs7 } from "./preact.js";
function toggleProblems() {
  if (document.activeElement?.closest("#problems")) document.getElementById("tally")?.focus();
  problemsShown.value = !problemsShown.value;
}
function Tally() {
  const { errors, warnings, busy } = eventState5.value;
  const counts = [errors && counted3(errors, "error"), warnings && counted3(warnings, "warning")];
  const none = gone2.value ? "Not checked" : busy ? "Checking…" : "No problems";
  return /* @__PURE__ */ jsx7(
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
  const { problems, errors, warnings, busy, mode: mode3 } = eventState5.value;
  const unlisted = mode3 === "print" ? 0 : errors + warnings - problems.length;
  return /* @__PURE__ */ jsxs7(
    "aside",
    {
      id: "problems",
      "aria-label": "Problems",
      tabIndex: -1,
      onKeyDown: (event) => event.key === "Escape" && toggleProblems(),
      children: [
        /* @__PURE__ */ jsxs7("header", { children: [
          /* @__PURE__ */ jsx7("h2", { children: "Problems" }),
          /* @__PURE__ */ jsx7(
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
        errors > 0 && /* @__PURE__ */ jsx7("p", { class: "muted small", children: "Nothing can be printed until each error is mended." }),
        /* @__PURE__ */ jsx7(ProblemList, { problems, mend: true }),
        unlisted > 0 && /* @__PURE__ */ jsxs7("p", { class: "muted", children: [
          "And ",
          unlisted,
          " more."
        ] }),
        !problems.length && /* @__PURE__ */ jsx7("p", { class: "muted", children: busy ? "Checking…" : "None were found." })
      ]
    }
  );
}

// src/shell/run-choice.tsx
import { eventState as eventState6, notifyError as notifyError5, post as post6 } from "./frame.js";
import { jsx as jsx8, jsxs as jsxs8 } from "./preact.js";
function RunChoice() {
  const { run, runs } = eventState6.value;
  if (runs.length === 0) return null;
  return /* @__PURE__ */ jsxs8(
    "select",
    {
      class: "run-choice",
      "aria-label": "Run",
      value: run,
      onChange: ({ currentTarget }) => post6("run", { run: currentTarget.value }).catch(notifyError5),
      children: [
        /* @__PURE__ */ jsx8("option", { value: "", children: "No run" }),
        runs.map(({ id, name }) => /* @__PURE__ */ jsxs8("option", { value: id, children: [
          "Run: ",
          name
        ] }, id))
      ]
    }
  );
}
function NoRunChosen() {
  const { run, runs } = eventState6.value;
  if (run || runs.length === 0) return null;
  return /* @__PURE__ */ jsxs8("p", { class: "note banner", role: "status", children: [
    "No run is chosen, so this is only the cast that all runs share. Choose one above:",
    " ",
    runs.map(({ name }) => name).join(", "),
    "."
  ] });
}

// src/shell/screen.tsx
import { useEffect as useEffect3, useState as useState6 } from "./preact.js";
import { jsx as jsx9, jsxs as jsxs9 } from "./preact.js";
var loaded = /* @__PURE__ */ new Map();
var failures = 0;
function loadScreen(name) {
  let screen = loaded.get(name);
  if (!screen) {
    const link3 = document.createElement("link");
    const styled = new Promise((done) => Object.assign(link3, { onload: done, onerror: done }));
    document.head.append(Object.assign(link3, { rel: "stylesheet", href: `/static/${name}.css` }));
    const script = `/static/${name}.js${failures ? `?try=${failures}` : ""}`;
    screen = Promise.all([import(script), styled]).then(
      ([module]) => module.default,
      (error) => {
        console.warn(error);
        failures += 1;
        loaded.delete(name);
        link3.remove();
        return null;
      }
    );
    loaded.set(name, screen);
  }
  return screen;
}
function Screen({ name }) {
  const [shown, setShown] = useState6();
  const [tries, setTries] = useState6(0);
  useEffect3(() => {
    let isWanted = true;
    loadScreen(name).then((Component) => isWanted && setShown({ name, Component }));
    return () => {
      isWanted = false;
    };
  }, [name, tries]);
  if (shown?.name !== name) return null;
  if (shown.Component) return /* @__PURE__ */ jsx9(shown.Component, {});
  return /* @__PURE__ */ jsxs9("p", { class: "empty", children: [
    "This screen could not be fetched. Check that printgen is running.",
    " ",
    /* @__PURE__ */ jsx9("button", { type: "button", onClick: () => setTries(tries + 1), children: "Try again" })
  ] });
}

// src/shell/status.tsx
import { eventState as eventState7, gone as gone3, headerTools } from "./frame.js";
import { jsx as jsx10 } from "./preact.js";
function Status() {
  const { busy, progress, old, made } = eventState7.value;
  const updating = progress ? `Updating… ${progress}%` : "Updating…";
  const resting = old ? "The pages are old" : `Up to date at ${made}`;
  const text = gone3.value ? "Not answering" : busy ? updating : resting;
  return /* @__PURE__ */ jsx10("div", { class: "status", children: headerTools.value ?? /* @__PURE__ */ jsx10("span", { class: gone3.value ? "alarm" : "", children: text }) });
}

// src/shell/event-frame.tsx
import { jsx as jsx11, jsxs as jsxs10 } from "./preact.js";
var NAMES = {
  write: "Write",
  play: "Will it play?",
  cast: "Players",
  pages: "Pages",
  print: "Print",
  tonight: "Tonight"
};
var GUIDE_PAGES = {
  write: "writing",
  play: "will-it-play",
  cast: "players",
  pages: "pages",
  print: "printing",
  tonight: "tonight"
};
var SCREENS = {
  full: ["write", "play", "cast", "pages", "print", "tonight"],
  print: ["print", "pages", "tonight"]
};
var lastAddresses = /* @__PURE__ */ new Map();
function EventFrame() {
  const main = useRef2(null);
  const { stamp, title, errors, run } = eventState8.value;
  const screens = stamp ? SCREENS[mode2.value] : [];
  const screen = screens.find((name) => name === address3.value.screen);
  const isOfOneRun = screen === "cast" || screen === "print";
  if (screen) lastAddresses.set(screen, link2(screen, address3.value.parts));
  useEffect4(() => {
    if (!screen && screens[0]) go3(link2(screens[0]), true);
  }, [screen, screens[0]]);
  useEffect4(() => screens.forEach(loadScreen), [screens[0]]);
  useEffect4(() => {
    const parts = [screen && NAMES[screen], title, "printgen"].filter(Boolean);
    document.title = `${errors ? "(!) " : ""}${parts.join(" · ")}`;
  }, [screen, title, errors]);
  useEffect4(() => {
    const onKey = (event) => event.key === "p" && !isTyping(event) && toggleProblems();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return /* @__PURE__ */ jsxs10("div", { class: "frame", children: [
    /* @__PURE__ */ jsx11("button", { type: "button", class: "skip", onClick: () => main.current?.focus(), children: "Skip the header" }),
    /* @__PURE__ */ jsxs10("header", { class: "top", children: [
      /* @__PURE__ */ jsx11(EventMenu, {}),
      /* @__PURE__ */ jsx11("nav", { "aria-label": "Screens", children: screens.map((name) => /* @__PURE__ */ jsx11(
        "a",
        {
          href: lastAddresses.get(name) ?? link2(name),
          "aria-current": name === screen ? "page" : void 0,
          children: NAMES[name]
        },
        name
      )) }),
      /* @__PURE__ */ jsx11(RunChoice, {}),
      /* @__PURE__ */ jsx11(Status, {}),
      /* @__PURE__ */ jsx11("a", { class: "button quiet help-link", ...toGuide(screen ? GUIDE_PAGES[screen] : "trouble"), children: "Help" }),
      /* @__PURE__ */ jsx11(Tally, {})
    ] }),
    gone4.value && /* @__PURE__ */ jsx11(Gone, {}),
    /* @__PURE__ */ jsx11(FormatChoice, {}),
    mode2.value === "full" && eventState8.value.runs.length > 0 && /* @__PURE__ */ jsx11(WhoseCast, {}),
    isOfOneRun && /* @__PURE__ */ jsx11(NoRunChosen, {}),
    /* @__PURE__ */ jsx11(BrokenVetoes, {}),
    mode2.value === "full" && /* @__PURE__ */ jsx11(Arrivals, {}),
    /* @__PURE__ */ jsx11(Sequel, {}),
    /* @__PURE__ */ jsxs10("div", { class: "beneath", children: [
      /* @__PURE__ */ jsx11("main", { ref: main, tabIndex: -1, children: screen && /* @__PURE__ */ jsx11(Screen, { name: screen }, isOfOneRun ? run : "") }),
      problemsShown2.value && /* @__PURE__ */ jsx11(ProblemsPanel, {})
    ] })
  ] });
}
function Gone() {
  return /* @__PURE__ */ jsx11("p", { class: "note error banner", role: "alert", children: gone4.value?.status ? /* @__PURE__ */ jsxs10("span", { children: [
    gone4.value.message,
    " ",
    /* @__PURE__ */ jsx11("a", { href: "/", children: "Go to the start page" })
  ] }) : "printgen is not answering, so what you see may be old. Start it again." });
}

// src/main.tsx
import { Fragment as Fragment4, jsx as jsx12, jsxs as jsxs11 } from "./preact.js";
var isStart = document.documentElement.dataset.page === "start";
var isTooOld = !("popover" in HTMLElement.prototype);
function App() {
  if (isTooOld) {
    return /* @__PURE__ */ jsxs11("main", { class: "farewell", children: [
      /* @__PURE__ */ jsx12("h1", { children: "This browser is too old for printgen" }),
      /* @__PURE__ */ jsx12("p", { children: "Update it. printgen needs Safari 17, Firefox 125, or Chrome or Edge 114, or later." })
    ] });
  }
  if (hasQuit.value) {
    return /* @__PURE__ */ jsxs11("main", { class: "farewell", children: [
      /* @__PURE__ */ jsx12("h1", { children: "printgen has stopped" }),
      /* @__PURE__ */ jsx12("p", { children: "You can close this tab." })
    ] });
  }
  return /* @__PURE__ */ jsxs11(Fragment4, { children: [
    isStart ? /* @__PURE__ */ jsx12(Screen, { name: "start" }) : /* @__PURE__ */ jsx12(EventFrame, {}),
    /* @__PURE__ */ jsx12(FailedCheck, {}),
    /* @__PURE__ */ jsx12(Notices, {})
  ] });
}
if (!isTooOld) {
  keepKey();
  keepRunning();
  if (!isStart) {
    document.addEventListener("visibilitychange", listen);
    listen();
  }
}
render(/* @__PURE__ */ jsx12(App, {}), document.getElementById("app"));
