// src/screens/cast/index.tsx
import { address, go, link as link2 } from "./frame.js";
import { useEffect as useEffect3 } from "./preact.js";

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
      /* @__PURE__ */ jsx("a", { href: writeLink("characters", "", "themes"), children: "characters" }),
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
      /* @__PURE__ */ jsx("a", { href: writeLink("characters", "", "teaser"), children: "teaser" }),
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
import { signal } from "./preact.js";
import {
  Dialog as Dialog2,
  eventState,
  explained,
  get,
  notifyError as notifyError2,
  ProblemNote as ProblemNote2,
  pagesStamp,
  post
} from "./frame.js";
import { useEffect, useState as useState5 } from "./preact.js";

// src/screens/cast/board.tsx
import {
  counted
} from "./frame.js";
import { useState as useState3 } from "./preact.js";

// src/screens/cast/hand.tsx
import { jsx as jsx2, jsxs as jsxs2 } from "./preact.js";
var TONES = ["good", "", "warning", "error"];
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
function fitOfMove(player, part, parts) {
  const left = parts.find((one) => one.player?.key === player.key);
  const after = new Map(parts.map((one) => [one.id, one.player]));
  if (left) after.set(left.id, part.player);
  after.set(part.id, player);
  const [tone, words] = fitOf(player, part, after);
  if (!part.player) return [tone, words];
  if (!left) return [tone, `${words}. ${part.player.name} would wait`];
  const [theirs, said] = fitOf(part.player, left, after);
  const worse = TONES.indexOf(theirs) > TONES.indexOf(tone) ? theirs : tone;
  return [worse, `${words}. ${part.player.name} to ${left.name}: ${said}`];
}
function fitOf(player, part, cast) {
  const rank = new Map(player.choices).get(part.id);
  const isAvoided = (other) => other && (player.avoid.includes(other.key) || other.avoid.includes(player.key));
  if (player.vetoes.includes(part.id)) return ["error", "breaks their veto"];
  if (player.said.some((veto) => !veto.is_clear)) return ["error", "their veto is not settled"];
  if (!player.can_come) return ["warning", player.remark];
  if (part.linked.some((id) => isAvoided(cast.get(id)))) {
    return ["warning", "not kept apart as asked"];
  }
  if (rank) return ["good", `${rank} choice`];
  return ["", player.choices.length ? "not one of their choices" : "they chose nobody"];
}

// src/screens/cast/part-card.tsx
import { useRef } from "./preact.js";

// src/screens/cast/vetoes.tsx
import { Dialog } from "./frame.js";
import { useState as useState2 } from "./preact.js";
import { Fragment as Fragment2, jsx as jsx3, jsxs as jsxs3 } from "./preact.js";
function OwnWords(props) {
  const [matched, setMatched] = useState2();
  const names = new Map(props.casting.characters);
  return /* @__PURE__ */ jsxs3(Fragment2, { children: [
    props.player.said.map((veto) => {
      const meant = [...veto.themes, ...veto.characters.map((id) => names.get(id))];
      return /* @__PURE__ */ jsxs3("p", { class: `small own-words ${veto.is_clear ? "" : "unclear"}`, children: [
        "Vetoes: ",
        /* @__PURE__ */ jsx3("q", { children: veto.words }),
        " ",
        veto.is_settled && `Taken to rule out ${meant.join(", ") || "nothing"}. `,
        (veto.is_settled || !veto.is_clear) && /* @__PURE__ */ jsx3(
          "button",
          {
            type: "button",
            class: veto.is_clear ? "quiet" : "primary",
            onClick: () => setMatched(veto),
            children: veto.is_clear ? "Change" : "Say what it rules out"
          }
        )
      ] }, veto.words);
    }),
    matched && /* @__PURE__ */ jsx3(Matching, { ...props, veto: matched, onClose: () => setMatched(void 0) })
  ] });
}
function Matching(props) {
  const { player, casting, veto, onClose } = props;
  const [themes, setThemes] = useState2(veto.themes);
  const [characters, setCharacters] = useState2(veto.characters);
  const settle = () => {
    onClose();
    props.send("cast/settle", { words: veto.words, themes, characters });
  };
  const isNothing = themes.length + characters.length === 0;
  return /* @__PURE__ */ jsxs3(Dialog, { title: `What does ${player.name} rule out?`, onClose, wide: true, children: [
    /* @__PURE__ */ jsx3("p", { class: "own-words", children: /* @__PURE__ */ jsx3("q", { children: veto.words }) }),
    /* @__PURE__ */ jsxs3("p", { class: "muted small", children: [
      !veto.is_settled && !isNothing && "What is ticked is only a guess. ",
      "Your answer is remembered for anyone who writes these same words."
    ] }),
    /* @__PURE__ */ jsx3(
      Ticks,
      {
        legend: "Themes",
        options: casting.themes.map((theme) => [theme, theme]),
        ticked: themes,
        onChange: setThemes
      }
    ),
    /* @__PURE__ */ jsx3(
      Ticks,
      {
        legend: "Characters",
        options: casting.characters,
        ticked: characters,
        onChange: setCharacters
      }
    ),
    /* @__PURE__ */ jsxs3("div", { class: "actions", children: [
      /* @__PURE__ */ jsx3("button", { type: "button", onClick: onClose, children: "Not now" }),
      /* @__PURE__ */ jsx3("button", { type: "button", class: "primary", onClick: settle, children: isNothing ? "It rules out no part" : "Rule these out" })
    ] })
  ] });
}
function Ticks(props) {
  const { ticked, onChange } = props;
  if (!props.options.length) return null;
  return /* @__PURE__ */ jsxs3("fieldset", { class: "ticks", children: [
    /* @__PURE__ */ jsx3("legend", { children: props.legend }),
    props.options.map(([id, name]) => /* @__PURE__ */ jsxs3("label", { children: [
      /* @__PURE__ */ jsx3(
        "input",
        {
          type: "checkbox",
          checked: ticked.includes(id),
          onChange: ({ currentTarget }) => onChange(currentTarget.checked ? [...ticked, id] : ticked.filter((one) => one !== id))
        }
      ),
      " ",
      name
    ] }, id))
  ] });
}

// src/screens/cast/part-card.tsx
import { Fragment as Fragment3, jsx as jsx4, jsxs as jsxs4 } from "./preact.js";
function PartCard({ part, casting, hand, send }) {
  const { player, offer } = part;
  const card = useRef(null);
  const act = (action, who = player) => send("cast/move", { action, player: who?.key, part: part.id });
  const other = hand.held?.key === player?.key ? void 0 : hand.held;
  const isVetoed = part.veto !== "" && !part.is_accepted;
  const isUnclear2 = player?.said.some((veto) => !veto.is_clear);
  const own = isVetoed || isUnclear2 ? "error" : part.broken.length ? "warning" : "";
  const [tone, fit] = other ? fitOfMove(other, part, casting.parts) : [own, ""];
  const quiet = (action, label) => /* @__PURE__ */ jsx4("button", { type: "button", class: "quiet", onClick: () => act(action), children: label });
  return /* @__PURE__ */ jsxs4(
    "li",
    {
      ref: card,
      tabIndex: -1,
      class: `part ${tone}`,
      "aria-label": part.name,
      ...dropTarget(hand, part),
      children: [
        /* @__PURE__ */ jsxs4("h3", { children: [
          part.name,
          " ",
          /* @__PURE__ */ jsx4("span", { class: "muted small", children: [part.pronouns, part.optional && "optional"].filter(Boolean).join(" · ") })
        ] }),
        /* @__PURE__ */ jsxs4("div", { class: "row", children: [
          player ? /* @__PURE__ */ jsx4(Chip, { player, hand }) : /* @__PURE__ */ jsx4("span", { class: "muted", children: "Nobody yet" }),
          player && /* @__PURE__ */ jsxs4("label", { class: "small", children: [
            /* @__PURE__ */ jsx4(
              "input",
              {
                type: "checkbox",
                checked: part.pinned,
                onChange: () => act(part.pinned ? "unpin" : "pin")
              }
            ),
            " ",
            "Pinned"
          ] })
        ] }),
        /* @__PURE__ */ jsx4("p", { class: "small muted", children: part.why }),
        player && /* @__PURE__ */ jsx4(OwnWords, { player, casting, send }),
        part.is_accepted && /* @__PURE__ */ jsxs4("p", { class: "small", children: [
          part.veto,
          " That has been accepted."
        ] }),
        [...isVetoed ? [part.veto] : [], ...part.broken].map((wish) => /* @__PURE__ */ jsx4("p", { class: "small broken", role: "alert", children: wish }, wish)),
        /* @__PURE__ */ jsx4("div", { class: "row actions", onClickCapture: () => card.current?.focus(), children: other ? /* @__PURE__ */ jsxs4("button", { type: "button", onClick: () => hand.put(part), children: [
          other.name,
          " here: ",
          fit
        ] }) : /* @__PURE__ */ jsxs4(Fragment3, { children: [
          offer && /* @__PURE__ */ jsxs4("button", { type: "button", onClick: () => act("move", offer), children: [
            "Give it to ",
            offer.name,
            ": ",
            fitOfMove(offer, part, casting.parts)[1],
            offer.remark && `; ${offer.remark}`
          ] }),
          isVetoed && /* @__PURE__ */ jsxs4("button", { type: "button", onClick: () => act("accept"), children: [
            player?.name,
            " has agreed to play ",
            part.name
          ] }),
          player && quiet("drop out", "Mark as dropped out"),
          part.newer.length > 0 && quiet("take details", `Take ${part.newer.join(" and ")}`),
          player?.pronouns && part.saved && player.pronouns !== part.pronouns && quiet("give pronouns", `Make the character ${player.pronouns}`)
        ] }) })
      ]
    }
  );
}

// src/screens/cast/board.tsx
import { jsx as jsx5, jsxs as jsxs5 } from "./preact.js";
var isUnclear = (player) => !!player?.said.some((veto) => !veto.is_clear);
function Board({ casting, send }) {
  const [held, hold] = useState3();
  const act = (action, player, part) => {
    send("cast/move", { action, player: player?.key, part: part?.id });
    hold(void 0);
  };
  const put = (part) => held && held.key !== part?.player?.key ? act("move", held, part) : hold(void 0);
  const hand = { held, hold, put };
  const { parts, waiting, dropped_out, has_pins, is_proved } = casting;
  const unsaved = parts.filter((part) => !part.saved);
  const barred = unsaved.filter(
    (part) => part.veto && !part.is_accepted || isUnclear(part.player)
  );
  const differing = parts.filter((part) => part.newer.length > 0).length;
  const everyone = [...parts.flatMap(({ player }) => player ?? []), ...waiting];
  const unclear = [...new Map(everyone.filter(isUnclear).map((one) => [one.key, one])).values()];
  const cards = (players) => /* @__PURE__ */ jsx5(PlayerCards, { players, casting, hand, send });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from its buttons
    /* @__PURE__ */ jsxs5("div", { onKeyDown: ({ key }) => key === "Escape" && hold(void 0), children: [
      unclear.length > 0 && /* @__PURE__ */ jsxs5("section", { "aria-label": "Vetoes to settle", children: [
        /* @__PURE__ */ jsx5("h2", { class: "rule-heading", children: "Vetoes to settle" }),
        /* @__PURE__ */ jsx5("p", { class: "lead", children: "Casting waits until you have said what these words rule out, so that no veto is broken." }),
        cards(unclear)
      ] }),
      /* @__PURE__ */ jsxs5("div", { class: "row tools", children: [
        /* @__PURE__ */ jsx5(
          "button",
          {
            type: "button",
            class: "primary",
            disabled: !unsaved.length || barred.length > 0,
            onClick: () => act("save"),
            children: "Save the casting"
          }
        ),
        /* @__PURE__ */ jsx5("button", { type: "button", disabled: unclear.length > 0, onClick: () => act("solve"), children: "Solve again round the pins" }),
        /* @__PURE__ */ jsx5("button", { type: "button", class: "quiet", disabled: !has_pins, onClick: () => act("unpin all"), children: "Unpin all" }),
        unsaved.length > 0 && /* @__PURE__ */ jsx5("button", { type: "button", class: "quiet", onClick: () => act("undo"), children: "Go back to what is saved" }),
        /* @__PURE__ */ jsx5("span", { class: "muted", role: "status", children: held ? `Choose a part for ${held.name}, or press Esc.` : tally(parts, unsaved.length) })
      ] }),
      barred.length > 0 && /* @__PURE__ */ jsxs5("p", { class: "note error", children: [
        "This cannot be saved against the veto of",
        " ",
        barred.map(({ player }) => player?.name).join(" or "),
        ". Move them, or answer on their card."
      ] }),
      differing > 0 && /* @__PURE__ */ jsxs5("p", { class: "note warning", children: [
        /* @__PURE__ */ jsxs5("span", { children: [
          "The table has an address or pronouns that the cast lacks, for",
          " ",
          counted(differing, "player"),
          ". Drafts go by the cast."
        ] }),
        /* @__PURE__ */ jsx5("button", { type: "button", onClick: () => act("take details"), children: "Take them from the table" })
      ] }),
      !is_proved && /* @__PURE__ */ jsx5("p", { class: "note warning", children: "So many must be kept apart that the search stopped. A better casting may exist." }),
      /* @__PURE__ */ jsx5("ul", { class: "parts", children: parts.map((part) => /* @__PURE__ */ jsx5(PartCard, { part, casting, hand, send }, part.id)) }),
      /* @__PURE__ */ jsxs5("section", { "aria-label": "Waiting", ...dropTarget(hand), children: [
        /* @__PURE__ */ jsx5("h2", { class: "rule-heading", children: "Waiting, in order" }),
        held && /* @__PURE__ */ jsxs5("div", { class: "row tools", children: [
          /* @__PURE__ */ jsxs5("button", { type: "button", onClick: () => put(), children: [
            "Have ",
            held.name,
            " wait"
          ] }),
          /* @__PURE__ */ jsxs5("button", { type: "button", onClick: () => act("drop out", held), children: [
            held.name,
            " has dropped out"
          ] })
        ] }),
        waiting.length > 0 ? cards(waiting) : /* @__PURE__ */ jsx5("p", { class: "muted", children: "Nobody." }),
        /* @__PURE__ */ jsx5(NewPlayer, { send })
      ] }),
      dropped_out.length > 0 && /* @__PURE__ */ jsxs5("section", { "aria-label": "Dropped out", children: [
        /* @__PURE__ */ jsx5("h2", { class: "rule-heading", children: "Dropped out" }),
        /* @__PURE__ */ jsx5("div", { class: "row", children: dropped_out.map((player) => /* @__PURE__ */ jsx5(Chip, { player, hand }, player.key)) })
      ] })
    ] })
  );
}
function PlayerCards(props) {
  return /* @__PURE__ */ jsx5("ul", { class: "players", children: props.players.map((player) => /* @__PURE__ */ jsxs5("li", { "aria-label": player.name, children: [
    /* @__PURE__ */ jsxs5("div", { class: "row", children: [
      /* @__PURE__ */ jsx5(Chip, { player, hand: props.hand }),
      /* @__PURE__ */ jsx5("span", { class: "muted small", children: player.remark })
    ] }),
    /* @__PURE__ */ jsx5(OwnWords, { player, casting: props.casting, send: props.send })
  ] }, player.key)) });
}
function NewPlayer({ send }) {
  const onSubmit = async (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    const [name = "", email = ""] = [...new FormData(form).values()].map(String);
    if (await send("cast/player", { name, email })) form.reset();
  };
  return /* @__PURE__ */ jsxs5("form", { class: "row tools new-player", onSubmit, children: [
    /* @__PURE__ */ jsxs5("label", { class: "field", children: [
      /* @__PURE__ */ jsx5("span", { children: "Someone who did not sign up" }),
      /* @__PURE__ */ jsx5("input", { type: "text", name: "name", required: true, autocomplete: "off" })
    ] }),
    /* @__PURE__ */ jsxs5("label", { class: "field", children: [
      /* @__PURE__ */ jsx5("span", { children: "Their address" }),
      /* @__PURE__ */ jsx5("input", { type: "text", name: "email", inputMode: "email", autocomplete: "off" })
    ] }),
    /* @__PURE__ */ jsx5("button", { type: "submit", children: "Add them" })
  ] });
}
function tally(parts, unsaved) {
  const cast = parts.filter((part) => part.player);
  if (!cast.length && !unsaved) return "Nobody is cast yet.";
  const choosers = cast.filter(({ player }) => player?.choices.length);
  const ranks = choosers.map(({ id, player }) => new Map(player?.choices).get(id));
  const first = ranks.filter((rank) => rank === "1st").length;
  const unlucky = ranks.filter((rank) => !rank).length;
  const others = unlucky ? `, and ${unlucky} got none of their choices` : "";
  const luck = ranks.length ? `${first} of ${ranks.length} got their first choice${others}. ` : "";
  return luck + (unsaved ? `Not yet saved: ${counted(unsaved, "part")}.` : "This is the saved cast.");
}

// src/screens/cast/columns.tsx
import { useState as useState4 } from "./preact.js";
import { Fragment as Fragment4, jsx as jsx6, jsxs as jsxs6 } from "./preact.js";
var FIELDS = {
  "": "Not read",
  player: "The player's name",
  email: "Their address",
  pronouns: "Their own pronouns",
  choices: "Characters they want, best first",
  likes: "Themes they like",
  vetoes: "What they will not play",
  avoid: "Players to keep them from",
  runs: "The runs they can come to"
};
function Columns({ columns, onMatched }) {
  const [fields, setFields] = useState4(new Map(columns.map((c) => [c.heading, c.field])));
  const hasName = [...fields.values()].includes("player");
  return /* @__PURE__ */ jsxs6(Fragment4, { children: [
    /* @__PURE__ */ jsx6("h2", { class: "rule-heading", children: "Match the columns" }),
    /* @__PURE__ */ jsx6("p", { class: "lead", children: "Say what each column holds. The event remembers it for the next table." }),
    columns.map(({ heading, example }) => /* @__PURE__ */ jsxs6("label", { class: "column", children: [
      /* @__PURE__ */ jsxs6("span", { children: [
        /* @__PURE__ */ jsx6("b", { children: heading }),
        " ",
        /* @__PURE__ */ jsx6("span", { class: "muted small", children: example })
      ] }),
      /* @__PURE__ */ jsx6(
        "select",
        {
          value: fields.get(heading),
          onChange: (event) => setFields(new Map(fields).set(heading, event.currentTarget.value)),
          children: Object.entries(FIELDS).map(([field, label]) => /* @__PURE__ */ jsx6("option", { value: field, children: label }, field))
        }
      )
    ] }, heading)),
    /* @__PURE__ */ jsxs6("div", { class: "row tools", children: [
      /* @__PURE__ */ jsx6(
        "button",
        {
          type: "button",
          class: "primary",
          disabled: !hasName,
          onClick: () => onMatched(Object.fromEntries(fields)),
          children: "Propose a casting"
        }
      ),
      !hasName && /* @__PURE__ */ jsx6("span", { class: "muted", children: "Choose the column with the player's name." })
    ] })
  ] });
}

// src/screens/cast/casting.tsx
import { jsx as jsx7, jsxs as jsxs7 } from "./preact.js";
var TABLES = [".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".zip"];
var droppedTable = signal(null);
function Casting() {
  const [answer, setAnswer] = useState5("Reading the sign-ups…");
  const [news, setNews] = useState5([]);
  const [isMatching, setMatching] = useState5(false);
  const [isForgetting, setForgetting] = useState5(false);
  const [turns] = useState5({ last: Promise.resolve(true) });
  const [run] = useState5(eventState.peek().run);
  const inTurn = (ask, fail) => {
    turns.last = turns.last.then(async () => {
      try {
        setAnswer(await ask());
        return true;
      } catch (error) {
        fail(error);
        return false;
      }
    });
    return turns.last;
  };
  const send = (route, body, query) => inTurn(async () => {
    const view = await post(route, body, { ...query, run });
    setNews(view.news);
    return view;
  }, notifyError2);
  const take = (file2) => file2 && send("cast/signups", file2, { name: file2.name });
  useEffect(() => {
    inTurn(
      () => get("cast/board"),
      (error) => setAnswer(explained(error))
    );
  }, [pagesStamp.value]);
  useEffect(() => {
    take(droppedTable.value);
    droppedTable.value = null;
  }, [droppedTable.value]);
  if (typeof answer === "string") return /* @__PURE__ */ jsx7("p", { class: "empty", children: answer });
  const { file, shared_with, elsewhere, columns, problems, casting } = answer;
  const errors = [...news, ...problems].filter((problem) => problem.severity === "error");
  const warnings = problems.filter((problem) => problem.severity === "warning");
  const also = shared_with.join(" and ");
  const chooser = (label) => /* @__PURE__ */ jsxs7("label", { class: "button", children: [
    label,
    /* @__PURE__ */ jsx7(
      "input",
      {
        type: "file",
        class: "unseen",
        accept: TABLES.join(),
        onChange: ({ currentTarget }) => {
          take(currentTarget.files?.[0]);
          currentTarget.value = "";
        }
      }
    )
  ] });
  return /* @__PURE__ */ jsxs7("div", { class: "casting", children: [
    file ? /* @__PURE__ */ jsxs7("div", { class: "row source", children: [
      /* @__PURE__ */ jsxs7("span", { children: [
        "From ",
        /* @__PURE__ */ jsx7("b", { children: file }),
        also && `, which also serves ${also}`
      ] }),
      chooser("Use a newer table"),
      casting && /* @__PURE__ */ jsx7("button", { type: "button", onClick: () => setMatching(!isMatching), children: isMatching ? "Back to the board" : "Match the columns" }),
      /* @__PURE__ */ jsx7("button", { type: "button", class: "quiet", onClick: () => setForgetting(true), children: "Forget the sign-ups" })
    ] }) : /* @__PURE__ */ jsxs7("div", { class: "drop", children: [
      /* @__PURE__ */ jsx7("p", { children: "Drop the answers to your form here, as a CSV file, a workbook or a zip." }),
      /* @__PURE__ */ jsxs7("div", { class: "row", children: [
        chooser("Choose the table"),
        elsewhere.map((one) => /* @__PURE__ */ jsxs7(
          "button",
          {
            type: "button",
            onClick: () => send("cast/share", { run: one.run }),
            children: [
              "Use ",
              one.file,
              one.name && `, as ${one.name} does`
            ]
          },
          one.run
        ))
      ] }),
      /* @__PURE__ */ jsx7("p", { class: "muted small", children: "They stay on this computer, outside the event, and reach no printed piece." })
    ] }),
    errors.map(noted),
    warnings.length > 0 && /* @__PURE__ */ jsxs7("details", { open: warnings.length < 4, children: [
      /* @__PURE__ */ jsxs7("summary", { children: [
        "To check in the table (",
        warnings.length,
        ")"
      ] }),
      warnings.map(noted)
    ] }),
    casting && !(isMatching && file) ? /* @__PURE__ */ jsx7(Board, { casting, send }) : columns.length > 0 && /* @__PURE__ */ jsx7(
      Columns,
      {
        columns,
        onMatched: (fields) => send("cast/columns", fields).then(() => setMatching(false))
      },
      JSON.stringify(columns)
    ),
    isForgetting && /* @__PURE__ */ jsxs7(Dialog2, { title: "Forget the sign-ups?", onClose: () => setForgetting(false), children: [
      /* @__PURE__ */ jsxs7("p", { children: [
        "The saved cast stays. The waiting list, the drop-outs and whatever is not saved go",
        also && `, for ${also} too`,
        ". So does every veto: nothing will be checked against them again. This cannot be undone."
      ] }),
      /* @__PURE__ */ jsxs7("div", { class: "actions", children: [
        /* @__PURE__ */ jsx7("button", { type: "button", autofocus: true, onClick: () => setForgetting(false), children: "Keep them" }),
        /* @__PURE__ */ jsx7(
          "button",
          {
            type: "button",
            class: "primary",
            onClick: () => {
              setForgetting(false);
              send("cast/forget");
            },
            children: "Forget them"
          }
        )
      ] })
    ] })
  ] });
}
function noted(problem) {
  return /* @__PURE__ */ jsx7(ProblemNote2, { problem, brief: true, children: !!problem.place?.line && /* @__PURE__ */ jsxs7("span", { class: "muted small", children: [
    "Row ",
    problem.place.line
  ] }) }, `${problem.id} ${problem.place?.line}`);
}

// src/screens/cast/send.tsx
import {
  counted as counted2,
  download as download2,
  explained as explained3,
  get as get2,
  gone,
  link,
  Message,
  notifyError as notifyError3,
  ProblemNote as ProblemNote3,
  pagesStamp as pagesStamp2,
  post as post3,
  reasonsOf as reasonsOf2,
  useInTurn,
  writeLink as writeLink2
} from "./frame.js";
import { useEffect as useEffect2, useState as useState7 } from "./preact.js";

// src/screens/cast/wording.tsx
import { signal as signal2 } from "./preact.js";
import { beforeLeaving, explained as explained2, post as post2 } from "./frame.js";
import { useState as useState6 } from "./preact.js";
import { jsx as jsx8, jsxs as jsxs8 } from "./preact.js";
var PHRASES = {
  subject: "Subject",
  message: "Message",
  when: "When, if there is a date",
  where: "Where, if there is a venue",
  costume: "Costume, if they have one",
  closing: "Closing"
};
var PAUSE_MS = 400;
var unsavedWording = signal2({});
var failure = signal2("");
var saving = Promise.resolve(true);
var timer = 0;
function saveWording() {
  clearTimeout(timer);
  saving = saving.then(async () => {
    let fault = "";
    for (const [key, text] of Object.entries(unsavedWording.value)) {
      try {
        await post2("mail/wording", { [key]: text });
        const { [key]: newest, ...others } = unsavedWording.value;
        if (newest === text) unsavedWording.value = others;
      } catch (error) {
        fault = explained2(error);
      }
    }
    failure.value = fault;
    return !fault;
  });
  return saving;
}
beforeLeaving.add(saveWording);
addEventListener("beforeunload", (event) => {
  if (!Object.keys(unsavedWording.value).length) return;
  saveWording();
  event.preventDefault();
});
function Wording(props) {
  const [typed, setTyped] = useState6(unsavedWording.peek());
  const type = (key, text) => {
    setTyped({ ...typed, [key]: text });
    unsavedWording.value = { ...unsavedWording.value, [key]: text };
    clearTimeout(timer);
    timer = window.setTimeout(saveWording, PAUSE_MS);
  };
  const leave = async (key) => {
    if (await saveWording() && typed[key]?.trim() === "") {
      setTyped(({ [key]: _, ...others }) => others);
    }
  };
  const isSaved = Object.keys(unsavedWording.value).length === 0;
  const [startsOpen] = useState6(!isSaved);
  return /* @__PURE__ */ jsxs8("details", { class: "wording", open: startsOpen, children: [
    /* @__PURE__ */ jsx8("summary", { children: "Change the wording" }),
    /* @__PURE__ */ jsxs8("p", { class: "muted small", children: [
      "These are filled in: {player} {character} {title} {date} {venue} {costume}.",
      " Empty a box to get its usual words back."
    ] }),
    Object.entries(PHRASES).map(([key, label]) => /* @__PURE__ */ jsxs8("label", { class: "field", children: [
      /* @__PURE__ */ jsx8("span", { children: label }),
      /* @__PURE__ */ jsx8(
        "textarea",
        {
          rows: key === "message" ? 6 : key === "costume" || key === "closing" ? 2 : 1,
          value: typed[key] ?? props.saved[key],
          onInput: (event) => type(key, event.currentTarget.value),
          onBlur: () => leave(key)
        }
      )
    ] }, key)),
    /* @__PURE__ */ jsx8("p", { class: failure.value ? "note error" : "muted small", role: "status", children: failure.value ? `Not saved. ${failure.value}` : Object.keys(typed).length > 0 && (isSaved ? "Saved." : "Saving…") })
  ] });
}

// src/screens/cast/send.tsx
import { Fragment as Fragment5, jsx as jsx9, jsxs as jsxs9 } from "./preact.js";
function Send() {
  const [mail, setMail] = useState7("Reading the event…");
  const [shownFile, setShownFile] = useState7("");
  const [failures, setFailures] = useState7([]);
  const [isWriting, setWriting] = useState7(false);
  const refresh = useInTurn(() => get2("mail").then(setMail, (error) => setMail(explained3(error))));
  useEffect2(refresh, [pagesStamp2.value, gone.value === null]);
  if (typeof mail === "string") return /* @__PURE__ */ jsx9("p", { class: "empty", children: mail });
  const sent = mail.players.filter(({ fault }) => !fault);
  const left = mail.players.filter(({ fault }) => fault);
  const shown = sent.find(({ file }) => file === shownFile) ?? sent[0] ?? left[0];
  const isHeldUp = mail.waits !== "";
  const isReworded = Object.keys(unsavedWording.value).length > 0;
  const isCurrent = mail.drafts === "current" && !isHeldUp && !isReworded;
  const save = (name) => download2("mail/file", { name }).catch((error) => {
    notifyError3(error);
    refresh();
  });
  const write = async () => {
    setWriting(true);
    setFailures([]);
    try {
      if (await saveWording()) setMail(await post3("mail/write"));
    } catch (error) {
      notifyError3(error);
      setFailures(reasonsOf2(error));
      refresh();
    }
    setWriting(false);
  };
  return /* @__PURE__ */ jsxs9("div", { class: "sending", children: [
    /* @__PURE__ */ jsxs9("section", { "aria-label": "Drafts", children: [
      /* @__PURE__ */ jsxs9("p", { class: "lead", children: [
        "Each draft has that player’s own PDF attached. Open it in Outlook, Apple Mail or Thunderbird, and send it yourself. For other mail programs, the zip has a table for a mail merge. The addresses are in ",
        /* @__PURE__ */ jsx9("a", { href: writeLink2("cast", "", "email"), children: "the cast" }),
        "."
      ] }),
      isHeldUp && /* @__PURE__ */ jsx9("p", { class: "note warning", role: "alert", children: /* @__PURE__ */ jsxs9("span", { children: [
        mail.waits,
        " See ",
        /* @__PURE__ */ jsx9("a", { href: link("cast", ["cast"]), children: "the board" }),
        "."
      ] }) }),
      /* @__PURE__ */ jsxs9("div", { class: "row", children: [
        /* @__PURE__ */ jsx9(
          "button",
          {
            type: "button",
            class: "primary",
            disabled: isWriting || isHeldUp || sent.length === 0 && mail.drafts === "none",
            onClick: write,
            children: isWriting ? "Writing and checking…" : `Write ${counted2(sent.length, "draft")}`
          }
        ),
        /* @__PURE__ */ jsx9("button", { type: "button", disabled: !isCurrent, onClick: () => save(""), children: "Download all as a zip" })
      ] }),
      /* @__PURE__ */ jsxs9("p", { class: "small", role: "status", children: [
        isCurrent && `Written and checked, in ${mail.folder}. Nothing has been sent.`,
        mail.drafts === "old" && "The earlier drafts may be out of date. Write them again."
      ] }),
      [...failures, ...mail.problems].map((problem) => /* @__PURE__ */ jsx9(ProblemNote3, { problem }, problem.message)),
      /* @__PURE__ */ jsx9("ul", { class: "letters", children: sent.map((one) => /* @__PURE__ */ jsxs9("li", { class: "row", children: [
        /* @__PURE__ */ jsxs9(
          "button",
          {
            type: "button",
            class: "whose",
            "aria-pressed": one === shown,
            onClick: () => setShownFile(one.file),
            children: [
              /* @__PURE__ */ jsx9("b", { children: one.name }),
              " ",
              one.player,
              " ",
              /* @__PURE__ */ jsx9("span", { class: "muted", children: one.address }),
              one.changed && /* @__PURE__ */ jsx9("em", { children: " changed since the earlier drafts" })
            ]
          }
        ),
        /* @__PURE__ */ jsx9(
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
      left.length > 0 && /* @__PURE__ */ jsxs9(Fragment5, { children: [
        /* @__PURE__ */ jsx9("h2", { class: "rule-heading", children: "No draft for" }),
        /* @__PURE__ */ jsx9("ul", { class: "letters", children: left.map((one) => /* @__PURE__ */ jsx9(NoDraft, { letter: one }, one.file)) })
      ] })
    ] }),
    /* @__PURE__ */ jsxs9("section", { "aria-label": "Wording", children: [
      shown && /* @__PURE__ */ jsxs9("article", { class: "panel letter", "aria-label": `The message for ${shown.name}`, children: [
        /* @__PURE__ */ jsxs9("p", { class: "muted small", children: [
          "To: ",
          shown.address || "no address yet"
        ] }),
        /* @__PURE__ */ jsx9("h3", { children: shown.subject }),
        /* @__PURE__ */ jsx9("p", { children: shown.message })
      ] }),
      /* @__PURE__ */ jsx9(Wording, { saved: mail.wording })
    ] })
  ] });
}
function NoDraft({ letter }) {
  const { id, name, player, fault, is_held } = letter;
  const [address2, setAddress] = useState7("");
  const onSubmit = (event) => {
    event.preventDefault();
    post3("mail/address", { part: id, player, address: address2 }).catch(notifyError3);
  };
  return /* @__PURE__ */ jsxs9("li", { children: [
    /* @__PURE__ */ jsx9("b", { children: name }),
    " ",
    player && `(${player})`,
    " ",
    /* @__PURE__ */ jsx9("span", { class: is_held ? "broken" : "muted", children: /* @__PURE__ */ jsx9(Message, { text: fault }) }),
    " ",
    is_held || !player ? /* @__PURE__ */ jsx9("a", { href: link("cast", ["cast"]), children: "Go to the board" }) : /* @__PURE__ */ jsxs9("form", { class: "address", onSubmit, children: [
      /* @__PURE__ */ jsx9(
        "input",
        {
          type: "text",
          inputMode: "email",
          required: true,
          "aria-label": `The address of ${player}, who plays ${name}`,
          value: address2,
          onInput: (event) => setAddress(event.currentTarget.value)
        }
      ),
      /* @__PURE__ */ jsx9("button", { type: "submit", children: "Save the address" })
    ] })
  ] });
}

// src/screens/cast/index.tsx
import { jsx as jsx10, jsxs as jsxs10 } from "./preact.js";
var STEPS = [
  { id: "ask", name: "Ask for sign-ups", Step: Ask },
  { id: "cast", name: "Cast the players", Step: Casting },
  { id: "send", name: "Send", Step: Send }
];
function Players() {
  const shown = STEPS.find(({ id }) => id === address.value.parts[0]) ?? STEPS[1];
  useDroppedTables();
  return /* @__PURE__ */ jsxs10("div", { class: "cast-screen", onClickCapture: ignoreSecondClick, children: [
    /* @__PURE__ */ jsx10("nav", { class: "steps", "aria-label": "Steps", children: STEPS.map(({ id, name }, index) => /* @__PURE__ */ jsxs10("a", { href: link2("cast", [id]), "aria-current": id === shown.id ? "step" : void 0, children: [
      /* @__PURE__ */ jsx10("b", { children: index + 1 }),
      " ",
      name
    ] }, id)) }),
    /* @__PURE__ */ jsx10("h1", { children: shown.name }),
    /* @__PURE__ */ jsx10(shown.Step, {})
  ] });
}
function ignoreSecondClick(event) {
  const control = event.target.closest("button, .part label");
  if (event.detail > 1 && control) {
    event.preventDefault();
    event.stopPropagation();
  }
}
function useDroppedTables() {
  useEffect3(() => {
    const onDrop = (event) => {
      const [file, ...more] = event.dataTransfer?.files ?? [];
      if (!file || more.length || !TABLES.some((kind) => file.name.toLowerCase().endsWith(kind))) {
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      droppedTable.value = file;
      go(link2("cast", ["cast"]));
    };
    addEventListener("drop", onDrop, true);
    return () => removeEventListener("drop", onDrop, true);
  }, []);
}
export {
  Players as default
};
