// src/screens/cast/index.tsx
import { address, link as link2 } from "./frame.js";

// src/screens/cast/ask.tsx
import {
  download,
  notify,
  notifyError,
  ProblemNote,
  reasonsOf,
  useLive,
  writeLink
} from "./frame.js";
import { useState } from "./preact.js";
import { Fragment, jsx, jsxs } from "./preact.js";
function Ask() {
  const questions = useLive("cast/questions");
  return /* @__PURE__ */ jsxs(Fragment, { children: [
    /* @__PURE__ */ jsx(Brochure, {}),
    /* @__PURE__ */ jsx("h2", { class: "rule-heading", children: "Questions for your form" }),
    /* @__PURE__ */ jsxs("p", { class: "lead", children: [
      "Paste these into Google Forms or Microsoft Forms. Keep the titles, and the answers will be understood at once. The themes come from your",
      " ",
      /* @__PURE__ */ jsx("a", { href: writeLink("characters"), children: "characters" }),
      ", and do not say whose each is."
    ] }),
    /* @__PURE__ */ jsx("ol", { class: "questions", children: questions?.map(({ title, kind, help, options }) => /* @__PURE__ */ jsxs("li", { class: "panel", children: [
      /* @__PURE__ */ jsxs("div", { class: "row", children: [
        /* @__PURE__ */ jsx("h3", { children: title }),
        /* @__PURE__ */ jsx("span", { class: "muted small", children: kind })
      ] }),
      /* @__PURE__ */ jsx("p", { children: help }),
      options.length > 0 && /* @__PURE__ */ jsx("p", { class: "muted small", children: options.join(" · ") }),
      /* @__PURE__ */ jsxs("div", { class: "row", children: [
        /* @__PURE__ */ jsx(Copy, { what: "title", of: title, text: title }),
        /* @__PURE__ */ jsx(Copy, { what: "description", of: title, text: help }),
        options.length > 0 && /* @__PURE__ */ jsx(Copy, { what: "options", of: title, text: options.join("\n") })
      ] })
    ] }, title)) })
  ] });
}
function Brochure() {
  const [isMaking, setMaking] = useState(false);
  const [failures, setFailures] = useState([]);
  const save = async () => {
    setMaking(true);
    setFailures([]);
    await download("mail/brochure").catch((error) => {
      notifyError(error);
      setFailures(reasonsOf(error));
    });
    setMaking(false);
  };
  return /* @__PURE__ */ jsxs(Fragment, { children: [
    /* @__PURE__ */ jsx("h2", { class: "rule-heading", children: "The brochure" }),
    /* @__PURE__ */ jsxs("p", { class: "lead", children: [
      "The introduction, when and where, and each character’s",
      " ",
      /* @__PURE__ */ jsx("a", { href: writeLink("characters"), children: "teaser" }),
      ". It is for anyone to see, so publish it with your form."
    ] }),
    /* @__PURE__ */ jsx("p", { class: "lead", children: /* @__PURE__ */ jsx("button", { type: "button", class: "primary", disabled: isMaking, onClick: save, children: isMaking ? "Making and checking…" : "Download the brochure" }) }),
    failures.map((problem) => /* @__PURE__ */ jsx(ProblemNote, { problem }, problem.message))
  ] });
}
function Copy({ what, of, text }) {
  const copy = () => navigator.clipboard.writeText(text).then(() => notify(`Copied the ${what}.`), notifyError);
  return /* @__PURE__ */ jsxs("button", { type: "button", class: "small", "aria-label": `Copy ${what} of ${of}`, onClick: copy, children: [
    "Copy ",
    what
  ] });
}

// src/screens/cast/casting.tsx
import {
  eventState,
  explained,
  get,
  notifyError as notifyError2,
  ProblemNote as ProblemNote2,
  pagesStamp,
  post
} from "./frame.js";
import { useEffect, useState as useState4 } from "./preact.js";

// src/screens/cast/board.tsx
import {
  counted
} from "./frame.js";
import { useRef, useState as useState2 } from "./preact.js";
import { Fragment as Fragment2, jsx as jsx2, jsxs as jsxs2 } from "./preact.js";
function Board({ casting, act }) {
  const [held, hold] = useState2();
  const put = (part) => {
    if (held && held.key !== part?.player?.key) act("move", held, part);
    hold(void 0);
  };
  const hand = { held, hold, put };
  const { parts, waiting, dropped_out, is_proved } = casting;
  const unsaved = parts.filter((part) => !part.saved).length;
  const differing = parts.filter((part) => part.newer.length > 0).length;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from its buttons
    /* @__PURE__ */ jsxs2("div", { onKeyDown: ({ key }) => key === "Escape" && hold(void 0), children: [
      /* @__PURE__ */ jsxs2("div", { class: "row tools", children: [
        /* @__PURE__ */ jsx2("button", { type: "button", class: "primary", disabled: !unsaved, onClick: () => act("save"), children: "Save the casting" }),
        /* @__PURE__ */ jsx2("button", { type: "button", onClick: () => act("solve"), children: "Solve again round the pins" }),
        unsaved > 0 && /* @__PURE__ */ jsx2("button", { type: "button", class: "quiet", onClick: () => act("undo"), children: "Go back to what is saved" }),
        /* @__PURE__ */ jsx2("span", { class: "muted", role: "status", children: held ? `Choose a part for ${held.name}, or press Esc.` : `${tally(parts)} ${unsaved ? `Not yet saved: ${counted(unsaved, "part")}.` : "This is the saved cast."}` })
      ] }),
      differing > 0 && /* @__PURE__ */ jsxs2("p", { class: "note warning", children: [
        /* @__PURE__ */ jsxs2("span", { children: [
          "The table has an address or pronouns that the cast lacks, for",
          " ",
          counted(differing, "player"),
          ". Drafts go by the cast."
        ] }),
        /* @__PURE__ */ jsx2("button", { type: "button", onClick: () => act("take details"), children: "Take them from the table" })
      ] }),
      !is_proved && /* @__PURE__ */ jsx2("p", { class: "note warning", children: "So many must be kept apart that the search stopped. A better casting may exist." }),
      /* @__PURE__ */ jsx2("ul", { class: "parts", children: parts.map((part) => /* @__PURE__ */ jsx2(PartCard, { part, hand, act }, part.id)) }),
      /* @__PURE__ */ jsxs2("section", { ...dropTarget(hand), children: [
        /* @__PURE__ */ jsx2("h2", { class: "rule-heading", children: "Waiting, in order" }),
        /* @__PURE__ */ jsxs2("div", { class: "row", children: [
          waiting.map((player) => /* @__PURE__ */ jsx2(Chip, { player, hand }, player.key)),
          !waiting.length && !held && /* @__PURE__ */ jsx2("span", { class: "muted", children: "Nobody." }),
          held && /* @__PURE__ */ jsxs2(Fragment2, { children: [
            /* @__PURE__ */ jsxs2("button", { type: "button", class: "quiet", onClick: () => put(), children: [
              "Have ",
              held.name,
              " wait"
            ] }),
            /* @__PURE__ */ jsxs2(
              "button",
              {
                type: "button",
                class: "quiet",
                onClick: () => {
                  act("drop out", held);
                  hold(void 0);
                },
                children: [
                  held.name,
                  " has dropped out"
                ]
              }
            )
          ] })
        ] })
      ] }),
      dropped_out.length > 0 && /* @__PURE__ */ jsxs2(Fragment2, { children: [
        /* @__PURE__ */ jsx2("h2", { class: "rule-heading", children: "Dropped out" }),
        /* @__PURE__ */ jsx2("div", { class: "row", children: dropped_out.map((player) => /* @__PURE__ */ jsx2(Chip, { player, hand }, player.key)) })
      ] })
    ] })
  );
}
function PartCard({ part, hand, act }) {
  const { player, offer } = part;
  const card = useRef(null);
  const other = hand.held?.key === player?.key ? void 0 : hand.held;
  const [tone, fit] = other ? fitOf(other, part) : [part.broken.length ? "error" : "", ""];
  const offered = offer && fitOf(offer, part)[1];
  return /* @__PURE__ */ jsxs2(
    "li",
    {
      ref: card,
      tabIndex: -1,
      class: `part ${tone}`,
      "aria-label": part.name,
      ...dropTarget(hand, part),
      children: [
        /* @__PURE__ */ jsxs2("h3", { children: [
          part.name,
          " ",
          /* @__PURE__ */ jsx2("span", { class: "muted small", children: part.pronouns })
        ] }),
        /* @__PURE__ */ jsxs2("div", { class: "row", children: [
          player ? /* @__PURE__ */ jsx2(Chip, { player, hand }) : /* @__PURE__ */ jsx2("span", { class: "muted", children: "Nobody yet" }),
          player && /* @__PURE__ */ jsxs2("label", { class: "small", children: [
            /* @__PURE__ */ jsx2(
              "input",
              {
                type: "checkbox",
                checked: part.pinned,
                onChange: () => act(part.pinned ? "unpin" : "pin", void 0, part)
              }
            ),
            " ",
            "Pinned"
          ] })
        ] }),
        /* @__PURE__ */ jsx2("p", { class: "small muted", children: part.why }),
        part.broken.map((wish) => /* @__PURE__ */ jsx2("p", { class: "small broken", role: "alert", children: wish }, wish)),
        /* @__PURE__ */ jsx2("div", { class: "row actions", onClickCapture: () => card.current?.focus(), children: other ? /* @__PURE__ */ jsxs2("button", { type: "button", onClick: () => hand.put(part), children: [
          other.name,
          " here: ",
          fit
        ] }) : /* @__PURE__ */ jsxs2(Fragment2, { children: [
          offer && /* @__PURE__ */ jsxs2("button", { type: "button", onClick: () => act("move", offer, part), children: [
            "Give it to ",
            offer.name,
            ": ",
            offered
          ] }),
          player && /* @__PURE__ */ jsx2("button", { type: "button", class: "quiet", onClick: () => act("drop out", player), children: "Mark as dropped out" }),
          part.newer.length > 0 && /* @__PURE__ */ jsxs2(
            "button",
            {
              type: "button",
              class: "quiet",
              onClick: () => act("take details", void 0, part),
              children: [
                "Take ",
                part.newer.join(" and ")
              ]
            }
          ),
          player?.pronouns && part.saved && player.pronouns !== part.pronouns && /* @__PURE__ */ jsxs2(
            "button",
            {
              type: "button",
              class: "quiet",
              onClick: () => act("give pronouns", player, part),
              children: [
                "Make the character ",
                player.pronouns
              ]
            }
          )
        ] }) })
      ]
    }
  );
}
function Chip({ player, hand }) {
  const isHeld = hand.held?.key === player.key;
  return /* @__PURE__ */ jsxs2(
    "button",
    {
      type: "button",
      class: "chip",
      draggable: true,
      "aria-pressed": isHeld,
      onClick: () => hand.hold(isHeld ? void 0 : player),
      onDragStart: (event) => {
        event.dataTransfer?.setData("text/plain", player.name);
        setTimeout(() => hand.hold(player));
      },
      onDragEnd: () => hand.hold(void 0),
      children: [
        player.name,
        " ",
        /* @__PURE__ */ jsx2("span", { class: "small", children: player.pronouns })
      ]
    }
  );
}
function dropTarget(hand, part) {
  return {
    onDragOver: (event) => event.preventDefault(),
    onDrop: () => hand.put(part)
  };
}
function fitOf(player, part) {
  const rank = new Map(player.choices).get(part.id);
  if (player.vetoes.includes(part.id)) return ["error", "breaks their veto"];
  if (player.near.includes(part.id)) return ["warning", "not kept apart as asked"];
  return rank ? ["good", `${rank} choice`] : ["", "not one of their choices"];
}
function tally(parts) {
  const cast = parts.filter((part) => part.player);
  const ranks = cast.map(({ id, player }) => new Map(player?.choices).get(id));
  const first = ranks.filter((rank) => rank === "1st").length;
  const unlucky = ranks.filter((rank) => !rank).length;
  const others = unlucky ? `, and ${unlucky} got none of their choices` : "";
  return `${first} of ${cast.length} got their first choice${others}.`;
}

// src/screens/cast/columns.tsx
import { useState as useState3 } from "./preact.js";
import { Fragment as Fragment3, jsx as jsx3, jsxs as jsxs3 } from "./preact.js";
var FIELDS = {
  "": "Not read",
  player: "The player's name",
  email: "Their address",
  pronouns: "Their own pronouns",
  choices: "Characters they want, best first",
  likes: "Themes they like",
  vetoes: "What they will not play",
  avoid: "Players to keep them from"
};
function Columns({ columns, onMatched }) {
  const [fields, setFields] = useState3(new Map(columns.map((c) => [c.heading, c.field])));
  const hasName = [...fields.values()].includes("player");
  return /* @__PURE__ */ jsxs3(Fragment3, { children: [
    /* @__PURE__ */ jsx3("h2", { class: "rule-heading", children: "Match the columns" }),
    /* @__PURE__ */ jsx3("p", { class: "lead", children: "Say what each column holds. The event remembers it for the next table." }),
    columns.map(({ heading, example }) => /* @__PURE__ */ jsxs3("label", { class: "column", children: [
      /* @__PURE__ */ jsxs3("span", { children: [
        /* @__PURE__ */ jsx3("b", { children: heading }),
        " ",
        /* @__PURE__ */ jsx3("span", { class: "muted small", children: example })
      ] }),
      /* @__PURE__ */ jsx3(
        "select",
        {
          value: fields.get(heading),
          onChange: (event) => setFields(new Map(fields).set(heading, event.currentTarget.value)),
          children: Object.entries(FIELDS).map(([field, label]) => /* @__PURE__ */ jsx3("option", { value: field, children: label }, field))
        }
      )
    ] }, heading)),
    /* @__PURE__ */ jsxs3("div", { class: "row tools", children: [
      /* @__PURE__ */ jsx3(
        "button",
        {
          type: "button",
          class: "primary",
          disabled: !hasName,
          onClick: () => onMatched(Object.fromEntries(fields)),
          children: "Propose a casting"
        }
      ),
      !hasName && /* @__PURE__ */ jsx3("span", { class: "muted", children: "Choose the column with the player's name." })
    ] })
  ] });
}

// src/screens/cast/casting.tsx
import { jsx as jsx4, jsxs as jsxs4 } from "./preact.js";
function Casting() {
  const [answer, setAnswer] = useState4("Reading the sign-ups…");
  const [isMatching, setMatching] = useState4(false);
  const [turns] = useState4({ last: Promise.resolve() });
  const [run] = useState4(eventState.peek().run);
  const inTurn = (ask, fail) => {
    turns.last = turns.last.then(ask).then(setAnswer, fail);
  };
  const send = (route, body, query) => inTurn(() => post(route, body, { ...query, run }), notifyError2);
  const take = (file2) => file2 && send("cast/signups", file2, { name: file2.name });
  const act = (action, player, part) => send("cast/move", { action, player: player?.key, part: part?.id });
  useEffect(() => {
    inTurn(
      () => get("cast/board"),
      (error) => setAnswer(explained(error))
    );
  }, [pagesStamp.value]);
  if (typeof answer === "string") return /* @__PURE__ */ jsx4("p", { class: "empty", children: answer });
  const { file, columns, problems, casting } = answer;
  const errors = problems.filter((problem) => problem.severity === "error");
  const warnings = problems.filter((problem) => problem.severity === "warning");
  const chooser = (label) => /* @__PURE__ */ jsxs4("label", { class: "button", children: [
    label,
    /* @__PURE__ */ jsx4(
      "input",
      {
        type: "file",
        class: "unseen",
        accept: ".csv,.tsv,.xlsx,.ods",
        onChange: ({ currentTarget }) => {
          take(currentTarget.files?.[0]);
          currentTarget.value = "";
        }
      }
    )
  ] });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file chooser does the same
    /* @__PURE__ */ jsxs4(
      "div",
      {
        class: "casting",
        onDragOver: (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
        onDrop: (event) => {
          event.preventDefault();
          event.stopPropagation();
          take(event.dataTransfer?.files[0]);
        },
        children: [
          file ? /* @__PURE__ */ jsxs4("div", { class: "row source", children: [
            /* @__PURE__ */ jsxs4("span", { children: [
              "From ",
              /* @__PURE__ */ jsx4("b", { children: file })
            ] }),
            chooser("Use a newer table"),
            casting && /* @__PURE__ */ jsx4("button", { type: "button", onClick: () => setMatching(!isMatching), children: isMatching ? "Back to the board" : "Match the columns" }),
            /* @__PURE__ */ jsx4("button", { type: "button", class: "quiet", onClick: () => send("cast/forget"), children: "Forget the sign-ups" })
          ] }) : /* @__PURE__ */ jsxs4("div", { class: "drop", children: [
            /* @__PURE__ */ jsx4("p", { children: "Drop the answers to your form here, as a CSV file or a workbook." }),
            chooser("Choose the table"),
            /* @__PURE__ */ jsx4("p", { class: "muted small", children: "They stay on this computer, outside the event, and reach no printed piece." })
          ] }),
          errors.map(noted),
          warnings.length > 0 && /* @__PURE__ */ jsxs4("details", { open: warnings.length < 4, children: [
            /* @__PURE__ */ jsxs4("summary", { children: [
              "To check in the table (",
              warnings.length,
              ")"
            ] }),
            warnings.map(noted)
          ] }),
          casting && !isMatching ? /* @__PURE__ */ jsx4(Board, { casting, act }) : columns.length > 0 && /* @__PURE__ */ jsx4(
            Columns,
            {
              columns,
              onMatched: (fields) => {
                send("cast/columns", fields);
                setMatching(false);
              }
            },
            JSON.stringify(columns)
          )
        ]
      }
    )
  );
}
function noted(problem) {
  return /* @__PURE__ */ jsx4(ProblemNote2, { problem, brief: true, children: /* @__PURE__ */ jsxs4("span", { class: "muted small", children: [
    "Row ",
    problem.place?.line
  ] }) }, problem.id);
}

// src/screens/cast/send.tsx
import {
  counted as counted2,
  download as download2,
  explained as explained2,
  get as get2,
  gone,
  link,
  Message,
  notify as notify2,
  notifyError as notifyError3,
  ProblemNote as ProblemNote3,
  pagesStamp as pagesStamp2,
  post as post2,
  reasonsOf as reasonsOf2,
  useInTurn,
  writeLink as writeLink2
} from "./frame.js";
import { useEffect as useEffect2, useState as useState5 } from "./preact.js";
import { Fragment as Fragment4, jsx as jsx5, jsxs as jsxs5 } from "./preact.js";
var PHRASES = {
  subject: "Subject",
  message: "Message",
  when: "When, if there is a date",
  where: "Where, if there is a venue",
  costume: "Costume, if they have one",
  closing: "Closing"
};
function Send() {
  const [mail, setMail] = useState5("Reading the event…");
  const [shownFile, setShownFile] = useState5("");
  const [failures, setFailures] = useState5([]);
  const [isWriting, setWriting] = useState5(false);
  const [typed, setTyped] = useState5({});
  const refresh = useInTurn(() => get2("mail").then(setMail, (error) => setMail(explained2(error))));
  useEffect2(refresh, [pagesStamp2.value, gone.value === null]);
  if (typeof mail === "string") return /* @__PURE__ */ jsx5("p", { class: "empty", children: mail });
  const sent = mail.players.filter(({ fault }) => !fault);
  const left = mail.players.filter(({ fault }) => fault);
  const shown = sent.find(({ file }) => file === shownFile) ?? sent[0] ?? left[0];
  const isHeldUp = mail.unsaved.length > 0;
  const isCurrent = mail.drafts === "current" && !isHeldUp;
  const isReworded = Object.keys(typed).length > 0;
  const save = (name) => download2("mail/file", { name }).catch((error) => {
    notifyError3(error);
    refresh();
  });
  const write = async () => {
    setWriting(true);
    setFailures([]);
    try {
      setMail(await post2("mail/write"));
    } catch (error) {
      notifyError3(error);
      setFailures(reasonsOf2(error));
      refresh();
    }
    setWriting(false);
  };
  const reword = async (event) => {
    event.preventDefault();
    try {
      await post2("mail/wording", typed);
      setMail(await get2("mail"));
      setTyped({});
      notify2("Saved the wording.");
    } catch (error) {
      notifyError3(error);
    }
  };
  return /* @__PURE__ */ jsxs5("div", { class: "sending", children: [
    /* @__PURE__ */ jsxs5("section", { "aria-label": "Drafts", children: [
      /* @__PURE__ */ jsx5("p", { class: "lead", children: "Each draft has that player’s own PDF attached. Open it in Outlook or Thunderbird, and send it yourself. For other mail programs, the zip has a table for a mail merge." }),
      isHeldUp && /* @__PURE__ */ jsx5("p", { class: "note warning", role: "alert", children: /* @__PURE__ */ jsxs5("span", { children: [
        "The casting of ",
        mail.unsaved.join(", "),
        " is not saved, so a draft could go to the wrong player. Save it or undo it, on ",
        /* @__PURE__ */ jsx5("a", { href: link("cast", ["cast"]), children: "the board" }),
        "."
      ] }) }),
      /* @__PURE__ */ jsxs5("div", { class: "row", children: [
        /* @__PURE__ */ jsx5(
          "button",
          {
            type: "button",
            class: "primary",
            disabled: isWriting || isHeldUp || isReworded || sent.length === 0 && mail.drafts === "none",
            onClick: write,
            children: isWriting ? "Writing and checking…" : `Write ${counted2(sent.length, "draft")}`
          }
        ),
        /* @__PURE__ */ jsx5("button", { type: "button", disabled: !isCurrent, onClick: () => save(""), children: "Download all as a zip" })
      ] }),
      /* @__PURE__ */ jsxs5("p", { class: "small", role: "status", children: [
        isReworded && "Save or undo your wording first. ",
        isCurrent && `Written and checked, in ${mail.folder}. Nothing has been sent.`,
        mail.drafts === "old" && "The earlier drafts may be out of date. Write them again."
      ] }),
      [...failures, ...mail.problems].map((problem) => /* @__PURE__ */ jsx5(ProblemNote3, { problem }, problem.message)),
      /* @__PURE__ */ jsx5("ul", { class: "letters", children: sent.map((one) => /* @__PURE__ */ jsxs5("li", { class: "row", children: [
        /* @__PURE__ */ jsxs5(
          "button",
          {
            type: "button",
            class: "whose",
            "aria-pressed": one === shown,
            onClick: () => setShownFile(one.file),
            children: [
              /* @__PURE__ */ jsx5("b", { children: one.name }),
              " ",
              one.player,
              " ",
              /* @__PURE__ */ jsx5("span", { class: "muted", children: one.address }),
              one.changed && /* @__PURE__ */ jsx5("em", { children: " changed since the last drafts" })
            ]
          }
        ),
        /* @__PURE__ */ jsx5(
          "button",
          {
            type: "button",
            disabled: !isCurrent,
            "aria-label": `Download the draft for ${one.name}`,
            onClick: () => save(one.file),
            children: "Draft"
          }
        )
      ] }, one.file)) }),
      left.length > 0 && /* @__PURE__ */ jsxs5(Fragment4, { children: [
        /* @__PURE__ */ jsx5("h2", { class: "rule-heading", children: "No draft for" }),
        /* @__PURE__ */ jsx5("ul", { class: "letters", children: left.map(({ file, name, player, fault }) => /* @__PURE__ */ jsxs5("li", { children: [
          /* @__PURE__ */ jsx5("b", { children: name }),
          " ",
          player && `(${player})`,
          " ",
          /* @__PURE__ */ jsx5("span", { class: "muted", children: /* @__PURE__ */ jsx5(Message, { text: fault }) })
        ] }, file)) }),
        /* @__PURE__ */ jsxs5("p", { class: "small", children: [
          "Addresses come from ",
          /* @__PURE__ */ jsx5("a", { href: link("cast", ["cast"]), children: "the sign-ups" }),
          ", or type them in",
          " ",
          /* @__PURE__ */ jsx5("a", { href: writeLink2("cast"), children: "the cast" }),
          "."
        ] })
      ] })
    ] }),
    /* @__PURE__ */ jsxs5("section", { "aria-label": "Wording", children: [
      shown && /* @__PURE__ */ jsxs5("article", { class: "panel letter", "aria-label": `The message for ${shown.name}`, children: [
        /* @__PURE__ */ jsxs5("p", { class: "muted small", children: [
          "To: ",
          shown.address || "no address yet"
        ] }),
        /* @__PURE__ */ jsx5("h3", { children: shown.subject }),
        /* @__PURE__ */ jsx5("p", { children: shown.message })
      ] }),
      /* @__PURE__ */ jsxs5("details", { children: [
        /* @__PURE__ */ jsx5("summary", { children: "Change the wording" }),
        /* @__PURE__ */ jsxs5("form", { onSubmit: reword, children: [
          /* @__PURE__ */ jsxs5("p", { class: "muted small", children: [
            "These are filled in: {player} {character} {title} {date} {venue} {costume}.",
            " Empty a box to get its usual words back."
          ] }),
          Object.entries(PHRASES).map(([name, label]) => {
            const key = name;
            return /* @__PURE__ */ jsxs5("label", { class: "field", children: [
              /* @__PURE__ */ jsx5("span", { children: label }),
              /* @__PURE__ */ jsx5(
                "textarea",
                {
                  rows: key === "message" ? 6 : key === "costume" || key === "closing" ? 2 : 1,
                  value: typed[key] ?? mail.wording[key],
                  onInput: (event) => setTyped({ ...typed, [key]: event.currentTarget.value })
                }
              )
            ] }, key);
          }),
          /* @__PURE__ */ jsxs5("div", { class: "row", children: [
            /* @__PURE__ */ jsx5("button", { type: "submit", class: "primary", disabled: !isReworded, children: "Save the wording" }),
            /* @__PURE__ */ jsx5("button", { type: "button", disabled: !isReworded, onClick: () => setTyped({}), children: "Undo" })
          ] })
        ] })
      ] })
    ] })
  ] });
}

// src/screens/cast/index.tsx
import { jsx as jsx6, jsxs as jsxs6 } from "./preact.js";
var STEPS = [
  { id: "ask", name: "Ask for sign-ups", Step: Ask },
  { id: "cast", name: "Cast the players", Step: Casting },
  { id: "send", name: "Send", Step: Send }
];
function Players() {
  const shown = STEPS.find(({ id }) => id === address.value.parts[0]) ?? STEPS[1];
  return /* @__PURE__ */ jsxs6("div", { class: "cast-screen", children: [
    /* @__PURE__ */ jsx6("nav", { class: "steps", "aria-label": "Steps", children: STEPS.map(({ id, name }, index) => /* @__PURE__ */ jsxs6("a", { href: link2("cast", [id]), "aria-current": id === shown.id ? "step" : void 0, children: [
      /* @__PURE__ */ jsx6("b", { children: index + 1 }),
      " ",
      name
    ] }, id)) }),
    /* @__PURE__ */ jsx6("h1", { children: shown.name }),
    /* @__PURE__ */ jsx6(shown.Step, {})
  ] });
}
export {
  Players as default
};
