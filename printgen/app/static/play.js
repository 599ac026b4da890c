// src/screens/play/index.tsx
import { eventState, hasErrors, useLive } from "./frame.js";

// src/screens/play/balance.tsx
import { keyLink, writeLink } from "./frame.js";
import { Fragment } from "./preact.js";
import { Fragment as Fragment2, jsx, jsxs } from "./preact.js";
function balanceOf(answer) {
  return {
    ...answer,
    people: new Map(answer.people),
    envelopes: new Map(answer.envelopes),
    signs: new Map(answer.signs),
    ka: new Map(answer.ka),
    encounters: new Map(answer.encounters)
  };
}
function hrefOf({ section, id, field }) {
  return writeLink(section, id, field);
}
function To(props) {
  return /* @__PURE__ */ jsx("a", { href: hrefOf(props), children: props.children });
}
function targetOf(balance, id, field = "cost") {
  const notebook = balance.envelopes.get(id)?.notebook;
  if (!notebook) return { section: "envelopes", id, field };
  return { section: "notebooks", id: notebook, field: field === "cost" ? "pages" : field };
}
function EnvelopeLink(props) {
  const envelope = props.balance.envelopes.get(props.id);
  return /* @__PURE__ */ jsxs(To, { ...targetOf(props.balance, props.id, props.field), children: [
    /* @__PURE__ */ jsx("span", { class: "code", children: envelope?.code }),
    " ",
    envelope?.title
  ] });
}
function People(props) {
  const { balance, ids, most = 12 } = props;
  const shown = ids.length > most ? ids.slice(0, most - 2) : ids;
  return /* @__PURE__ */ jsxs(Fragment2, { children: [
    shown.map((id, n) => /* @__PURE__ */ jsxs(Fragment, { children: [
      n > 0 && ", ",
      /* @__PURE__ */ jsx(To, { section: balance.people.get(id)?.section ?? "characters", id, children: balance.people.get(id)?.short ?? id })
    ] }, id)),
    shown.length < ids.length && ` and ${ids.length - shown.length} more`
  ] });
}
function Said({ lines, kind }) {
  return /* @__PURE__ */ jsx(Fragment2, { children: lines?.map((line) => /* @__PURE__ */ jsx("p", { class: kind, children: /* @__PURE__ */ jsx("span", { children: line.map(([text, bold, key], n) => {
    const words = key ? /* @__PURE__ */ jsx("a", { href: keyLink(key), children: text }) : text;
    return /* @__PURE__ */ jsx(Fragment, { children: bold ? /* @__PURE__ */ jsx("strong", { children: words }) : words }, n);
  }) }) }, String(line))) });
}

// src/screens/play/bids.tsx
import { SUITS, SuitSign } from "./frame.js";
import { Fragment as Fragment3, jsx as jsx2, jsxs as jsxs2 } from "./preact.js";
function Bids({ balance }) {
  const { bids } = balance.analysis;
  return /* @__PURE__ */ jsxs2(Fragment3, { children: [
    /* @__PURE__ */ jsx2("div", { class: "bids", children: SUITS.filter(({ suit }) => bids[suit]).map(({ suit, attribute }) => {
      const ceilings = Object.entries(bids[suit] ?? {});
      const ranks = [...new Set(ceilings.map(([, bid]) => bid))].sort((a, b) => b - a);
      return /* @__PURE__ */ jsxs2("table", { children: [
        /* @__PURE__ */ jsxs2("caption", { children: [
          /* @__PURE__ */ jsx2(SuitSign, { suit }),
          " ",
          attribute
        ] }),
        /* @__PURE__ */ jsx2("tbody", { children: ranks.map((rank) => /* @__PURE__ */ jsxs2("tr", { children: [
          /* @__PURE__ */ jsx2("th", { scope: "row", children: rank }),
          /* @__PURE__ */ jsx2("td", { children: /* @__PURE__ */ jsx2(
            People,
            {
              balance,
              ids: ceilings.filter(([, bid]) => bid === rank).map(([id]) => id)
            }
          ) })
        ] }, rank)) })
      ] }, suit);
    }) }),
    /* @__PURE__ */ jsx2(Said, { lines: balance.said.bids?.paragraphs, kind: "footnote" }),
    /* @__PURE__ */ jsx2(Said, { lines: balance.said.idle?.bullets, kind: "remark" })
  ] });
}

// src/screens/play/fights.tsx
import { CardsShown, counted } from "./frame.js";
import { Fragment as Fragment4, jsx as jsx3, jsxs as jsxs3 } from "./preact.js";
var RESULTS = {
  hunters: "Hunters win",
  ka: "KA win",
  "both-fall": "Both sides fall",
  stalemate: "Stalemate"
};
var HANDS = { fresh: "Fresh hands", spent: "After the envelopes" };
function Fights({ balance }) {
  return /* @__PURE__ */ jsxs3(Fragment4, { children: [
    /* @__PURE__ */ jsx3("div", { class: "fights", children: balance.analysis.encounters.map((fight) => /* @__PURE__ */ jsx3(FightCard, { balance, fight }, fight.id)) }),
    /* @__PURE__ */ jsx3(
      Said,
      {
        lines: balance.said.fights?.paragraphs.slice(0, balance.analysis.shortages.length ? 2 : 1),
        kind: "footnote"
      }
    )
  ] });
}
function FightCard({ balance, fight }) {
  const encounter = balance.encounters.get(fight.id);
  if (!encounter) return null;
  const { power, wounds } = fight.first_round;
  const cell = (outcome) => /* @__PURE__ */ jsxs3("td", { class: outcome.result === "hunters" ? "won" : "lost", children: [
    /* @__PURE__ */ jsx3("strong", { children: RESULTS[outcome.result] }),
    " in ",
    counted(outcome.rounds, "round"),
    /* @__PURE__ */ jsx3("br", {}),
    /* @__PURE__ */ jsxs3("span", { class: "small", children: [
      /* @__PURE__ */ jsx3(People, { balance, ids: outcome.down, most: 5 }),
      outcome.down.length ? ` ${outcome.down.length > 1 ? "fall" : "falls"}` : "Nobody falls"
    ] })
  ] }, outcome.targeting);
  return /* @__PURE__ */ jsxs3("article", { children: [
    /* @__PURE__ */ jsx3("h3", { children: /* @__PURE__ */ jsx3(To, { section: "encounters", id: fight.id, children: encounter.name }) }),
    /* @__PURE__ */ jsxs3("div", { class: "sides", children: [
      /* @__PURE__ */ jsxs3("p", { children: [
        /* @__PURE__ */ jsx3(People, { balance, ids: encounter.hunters }),
        /* @__PURE__ */ jsx3("span", { class: "muted small", children: encounter.hunters.length ? `Power ${power} together: ${counted(wounds, "wound")} in the first round` : "Nobody is there to fight" })
      ] }),
      [...new Set(encounter.ka)].map((id) => {
        const [ka, fewest] = [balance.ka.get(id), fight.fewest_to_wound[id]];
        const count = encounter.ka.filter((each) => each === id).length;
        return /* @__PURE__ */ jsxs3("p", { children: [
          /* @__PURE__ */ jsx3("span", { class: "muted", children: "against " }),
          /* @__PURE__ */ jsx3(To, { section: "ka", id, field: "power", children: ka?.name }),
          count > 1 && ` ×${count}`,
          /* @__PURE__ */ jsxs3("span", { class: "muted small", children: [
            "Power ",
            ka?.power,
            ", Toughness ",
            ka?.toughness,
            ", ",
            /* @__PURE__ */ jsx3(CardsShown, { cards: ka?.cards ?? {} }),
            fewest ? `. ${counted(fewest, "hunter")} can wound it` : ". They cannot wound it"
          ] })
        ] }, id);
      })
    ] }),
    /* @__PURE__ */ jsxs3("table", { children: [
      /* @__PURE__ */ jsx3("thead", { children: /* @__PURE__ */ jsxs3("tr", { children: [
        /* @__PURE__ */ jsx3("td", {}),
        /* @__PURE__ */ jsx3("th", { scope: "col", children: "KA strike the weakest" }),
        /* @__PURE__ */ jsx3("th", { scope: "col", children: "KA strike the strongest" })
      ] }) }),
      /* @__PURE__ */ jsx3("tbody", { children: Object.entries(HANDS).map(([hands, name]) => /* @__PURE__ */ jsxs3("tr", { children: [
        /* @__PURE__ */ jsx3("th", { scope: "row", children: name }),
        fight.outcomes.filter((outcome) => outcome.hands === hands).map(cell)
      ] }, hands)) })
    ] })
  ] });
}

// src/screens/play/markers.tsx
import { CardsShown as CardsShown2 } from "./frame.js";
import { Fragment as Fragment5, jsx as jsx4, jsxs as jsxs4 } from "./preact.js";
function Markers({ balance }) {
  return /* @__PURE__ */ jsxs4(Fragment5, { children: [
    /* @__PURE__ */ jsxs4("table", { class: "markers", children: [
      /* @__PURE__ */ jsx4("thead", { children: /* @__PURE__ */ jsxs4("tr", { children: [
        /* @__PURE__ */ jsx4("th", { children: "Sign" }),
        /* @__PURE__ */ jsx4("th", { children: "Cost" }),
        /* @__PURE__ */ jsx4("th", { children: "Can pay alone" }),
        /* @__PURE__ */ jsx4("th", { children: "Smallest team" })
      ] }) }),
      /* @__PURE__ */ jsx4("tbody", { children: balance.analysis.signs.map(({ id, alone, smallest_team, exact }) => {
        const sign = balance.signs.get(id);
        return /* @__PURE__ */ jsxs4("tr", { children: [
          /* @__PURE__ */ jsx4("td", { children: /* @__PURE__ */ jsx4(To, { section: "signs", id, field: "cost", children: sign?.title }) }),
          /* @__PURE__ */ jsx4("td", { children: sign && /* @__PURE__ */ jsx4(CardsShown2, { cards: sign.cost }) }),
          /* @__PURE__ */ jsx4("td", { children: alone.length ? /* @__PURE__ */ jsx4(People, { balance, ids: alone }) : "Nobody" }),
          /* @__PURE__ */ jsxs4("td", { children: [
            smallest_team ?? "None can",
            exact ? "" : "?"
          ] })
        ] }, id);
      }) })
    ] }),
    /* @__PURE__ */ jsx4(Said, { lines: balance.said.signs?.paragraphs, kind: "footnote" })
  ] });
}

// src/screens/play/no-shows.tsx
import { Fragment as Fragment6, jsx as jsx5, jsxs as jsxs5 } from "./preact.js";
function costlyAbsences({ analysis }) {
  const thin = analysis.plots.filter((plot) => plot.playing.length <= 2);
  return analysis.no_shows.map((each) => ({
    ...each,
    fights: analysis.encounters.filter((fight) => fight.indispensable?.includes(each.id)),
    plots: thin.filter((plot) => plot.playing.includes(each.id))
  })).filter(
    (each) => each.lost.length || each.fights.length || each.plots.length || each.rest_affordable === false
  );
}
function NoShows({ balance }) {
  return /* @__PURE__ */ jsxs5(Fragment6, { children: [
    /* @__PURE__ */ jsx5("div", { class: "no-shows", children: costlyAbsences(balance).map(({ id, lost, fights, plots, rest_affordable }) => /* @__PURE__ */ jsxs5("article", { children: [
      /* @__PURE__ */ jsxs5("h3", { children: [
        /* @__PURE__ */ jsx5("span", { class: "muted", children: "Without " }),
        /* @__PURE__ */ jsx5(To, { section: balance.people.get(id)?.section ?? "characters", id, children: balance.people.get(id)?.name })
      ] }),
      /* @__PURE__ */ jsxs5("ul", { children: [
        lost.map((envelope) => {
          const isHeld = balance.envelopes.get(envelope)?.holders.includes(id);
          return /* @__PURE__ */ jsxs5("li", { class: isHeld ? "" : "grave", children: [
            /* @__PURE__ */ jsx5(
              EnvelopeLink,
              {
                balance,
                id: envelope,
                field: isHeld ? "holder" : "cost"
              }
            ),
            isHeld ? " needs another holder" : " stays shut"
          ] }, envelope);
        }),
        rest_affordable === false && /* @__PURE__ */ jsx5("li", { class: "grave", children: "The cards no longer stretch to every envelope" }),
        fights.map((fight) => /* @__PURE__ */ jsxs5("li", { class: "grave", children: [
          /* @__PURE__ */ jsx5(To, { section: "encounters", id: fight.id, field: "hunters", children: balance.encounters.get(fight.id)?.name }),
          " ",
          "may be lost"
        ] }, fight.id)),
        plots.map((plot) => /* @__PURE__ */ jsxs5("li", { class: plot.playing.length > 1 ? "" : "grave", children: [
          /* @__PURE__ */ jsx5(To, { section: "plots", id: plot.id, field: "parts", children: balance.ties.plots.find((one) => one.id === plot.id)?.name }),
          " ",
          "has ",
          plot.playing.length > 1 ? "one player" : "no player",
          " left"
        ] }, plot.id))
      ] })
    ] }, id)) }),
    /* @__PURE__ */ jsx5(Said, { lines: balance.said.no_shows?.paragraphs, kind: "remark" })
  ] });
}

// src/screens/play/openers.tsx
import { CardsShown as CardsShown3, counted as counted2 } from "./frame.js";
import { Fragment as Fragment7, jsx as jsx6, jsxs as jsxs6 } from "./preact.js";
var MOST_COLUMNS = 32;
var ROLES = {
  alone: "can open it alone",
  helps: "may help to pay",
  needed: "cannot be done without"
};
function Openers({ balance }) {
  const cast = [...balance.people].filter(([, person]) => person.hand);
  const columns = cast.length > MOST_COLUMNS ? void 0 : cast;
  const openings = balance.analysis.envelopes;
  return /* @__PURE__ */ jsxs6(Fragment7, { children: [
    /* @__PURE__ */ jsx6(Said, { lines: balance.said.envelopes?.bullets, kind: "note error" }),
    /* @__PURE__ */ jsx6("section", { class: "scrolls", tabIndex: 0, "aria-label": "Envelopes and who can open them", children: /* @__PURE__ */ jsxs6("table", { class: "openers", children: [
      /* @__PURE__ */ jsx6("thead", { children: /* @__PURE__ */ jsxs6("tr", { children: [
        /* @__PURE__ */ jsx6("th", { scope: "col", children: "Envelope" }),
        /* @__PURE__ */ jsx6("th", { scope: "col", children: "Cost" }),
        /* @__PURE__ */ jsx6("th", { scope: "col", children: "Takes" }),
        columns?.map(([id, { section, short }]) => /* @__PURE__ */ jsx6("th", { scope: "col", class: "person", children: /* @__PURE__ */ jsx6(To, { section, id, children: short }) }, id)),
        !columns && /* @__PURE__ */ jsx6("th", { scope: "col", children: "Can open it alone" }),
        !columns && /* @__PURE__ */ jsx6("th", { scope: "col", children: "Cannot be done without" })
      ] }) }),
      /* @__PURE__ */ jsx6("tbody", { children: openings.map((opening) => /* @__PURE__ */ jsx6(
        Row,
        {
          balance,
          opening,
          ids: columns?.map(([id]) => id)
        },
        opening.id
      )) })
    ] }) }),
    columns && /* @__PURE__ */ jsx6("p", { class: "legend", children: Object.entries(ROLES).map(([role, meaning]) => /* @__PURE__ */ jsxs6("span", { children: [
      /* @__PURE__ */ jsx6("i", { class: `dot ${role}` }),
      " ",
      meaning
    ] }, role)) }),
    openings.some((opening) => !opening.exact) && /* @__PURE__ */ jsx6("p", { class: "footnote", children: "A question mark is where the search was cut short: fewer may do." })
  ] });
}
function Row({
  balance,
  opening,
  ids
}) {
  const envelope = balance.envelopes.get(opening.id);
  if (!envelope) return null;
  const isFree = Object.keys(envelope.cost).length === 0;
  const outer = balance.envelopes.get(envelope.inside ?? "");
  const before = balance.envelopes.get(envelope.after ?? "");
  const team = opening.smallest_team ?? 0;
  const rolesOf = (id) => {
    const mayHelp = opening.openable && !envelope.solo && (envelope.allowed?.includes(id) ?? true);
    const isShut = opening.shut_for.includes(id);
    const paying = opening.alone.includes(id) ? "alone" : mayHelp && !isShut && "helps";
    return [paying, opening.indispensable.includes(id) && "needed"].filter((r) => !!r);
  };
  return /* @__PURE__ */ jsxs6("tr", { class: opening.openable === false ? "shut" : "", children: [
    /* @__PURE__ */ jsxs6("th", { scope: "row", children: [
      /* @__PURE__ */ jsx6(EnvelopeLink, { balance, id: opening.id }),
      outer && /* @__PURE__ */ jsxs6("span", { class: "muted small", children: [
        " inside ",
        outer.code
      ] }),
      before && /* @__PURE__ */ jsxs6("span", { class: "muted small", children: [
        " after ",
        before.code
      ] }),
      envelope.made > 1 && /* @__PURE__ */ jsxs6("span", { class: "muted small", children: [
        " · ",
        envelope.made,
        " copies"
      ] })
    ] }),
    /* @__PURE__ */ jsxs6("td", { children: [
      isFree ? /* @__PURE__ */ jsx6("span", { class: "muted", children: "Free" }) : /* @__PURE__ */ jsx6(CardsShown3, { cards: envelope.cost }),
      envelope.solo && !isFree && /* @__PURE__ */ jsx6("span", { class: "muted small", children: " solo" })
    ] }),
    /* @__PURE__ */ jsxs6("td", { class: "takes", children: [
      opening.openable === false ? "Stays shut" : team ? counted2(team, "player") : "Undecided",
      opening.exact ? "" : "?"
    ] }),
    ids?.map((id) => {
      const roles = rolesOf(id);
      const meaning = roles.map((role) => ROLES[role]).join(", and ");
      const label = `${balance.people.get(id)?.short} ${meaning}`;
      return /* @__PURE__ */ jsx6("td", { class: "person", children: meaning && /* @__PURE__ */ jsx6("i", { class: `dot ${roles.join(" ")}`, role: "img", "aria-label": label, title: label }) }, id);
    }),
    !ids && [opening.alone, opening.indispensable].map((people) => /* @__PURE__ */ jsx6("td", { children: /* @__PURE__ */ jsx6(People, { balance, ids: people, most: 5 }) }, people === opening.alone))
  ] });
}

// src/screens/play/supply.tsx
import { SUITS as SUITS2, SuitSign as SuitSign2 } from "./frame.js";
import { Fragment as Fragment8, jsx as jsx7, jsxs as jsxs7 } from "./preact.js";
var MOST_PARTS = 40;
function Supply({ balance }) {
  const { suits, affordable } = balance.analysis;
  const longest = Math.max(1, ...Object.values(suits).flatMap(({ held, asked }) => [held, asked]));
  const said = balance.said.evening;
  return /* @__PURE__ */ jsxs7(Fragment8, { children: [
    /* @__PURE__ */ jsx7(Said, { lines: said?.bullets, kind: "note error" }),
    /* @__PURE__ */ jsx7("div", { class: "supply", children: SUITS2.map(({ suit, sign, attribute }) => {
      const { held, asked } = suits[suit] ?? { held: 0, asked: 0 };
      const hands = [...balance.people].map(([id, { section, name, short, hand }]) => {
        const [field, count] = [attribute.toLowerCase(), hand?.[suit] ?? 0];
        return { section, id, field, name, label: short, count };
      });
      const costs = [...balance.envelopes].map(([id, { code, title, cost, made }]) => {
        const count = (cost[suit] ?? 0) * made;
        return { ...targetOf(balance, id), name: title, label: code, count };
      });
      return /* @__PURE__ */ jsxs7("section", { "aria-label": attribute, children: [
        /* @__PURE__ */ jsxs7("h3", { children: [
          /* @__PURE__ */ jsx7(SuitSign2, { suit }),
          " ",
          attribute
        ] }),
        /* @__PURE__ */ jsxs7("div", { class: "bars", children: [
          /* @__PURE__ */ jsx7(Bar, { kind: "held", parts: hands, total: held, longest, sign }),
          /* @__PURE__ */ jsx7(Bar, { kind: "asked", parts: costs, total: asked, longest, sign })
        ] }),
        /* @__PURE__ */ jsxs7("p", { class: held < asked && !affordable ? "spare short" : "spare", children: [
          /* @__PURE__ */ jsx7("strong", { children: Math.abs(held - asked) }),
          " ",
          held >= asked ? "to spare" : affordable ? "in spades" : "short"
        ] })
      ] }, suit);
    }) }),
    /* @__PURE__ */ jsx7(Said, { lines: said?.paragraphs.slice(1), kind: "footnote" })
  ] });
}
function Bar(props) {
  const parts = props.parts.filter((part) => part.count > 0);
  return /* @__PURE__ */ jsxs7("div", { class: `bar ${props.kind}`, children: [
    /* @__PURE__ */ jsxs7("span", { class: "total", children: [
      /* @__PURE__ */ jsx7("strong", { children: props.total }),
      " ",
      props.kind
    ] }),
    /* @__PURE__ */ jsx7("div", { children: /* @__PURE__ */ jsx7("div", { class: "parts", style: { width: `${100 * props.total / props.longest}%` }, children: parts.length > MOST_PARTS ? /* @__PURE__ */ jsx7("span", { style: { flex: 1 } }) : (
      // The table below has the same links, without a hundred stops for the Tab key.
      parts.map((part) => /* @__PURE__ */ jsx7(
        "a",
        {
          href: hrefOf(part),
          tabIndex: -1,
          title: `${part.name}: ${part.count}${props.sign}`,
          style: { flex: part.count },
          children: /* @__PURE__ */ jsx7("span", { children: part.label })
        },
        part.id
      ))
    ) }) })
  ] });
}

// src/screens/play/ties.tsx
import { counted as counted3 } from "./frame.js";
import { Fragment as Fragment9 } from "./preact.js";
import { Fragment as Fragment10, jsx as jsx8, jsxs as jsxs8 } from "./preact.js";
var MOST_COLUMNS2 = 100;
var MARKS = {
  part: ["●", "has a part"],
  away: ["○", "has a part, but is absent"],
  mutual: ["●", "know each other"],
  knows: ["→", "knows them, one way"],
  shares: ["·", "share a plot, and nothing more"]
};
var isPlaying = (person) => person.section !== "npcs" && !person.absent;
function Names({ people, field, most = 12 }) {
  return /* @__PURE__ */ jsxs8(Fragment10, { children: [
    people.slice(0, most).map(({ id, section, name }, n) => /* @__PURE__ */ jsxs8(Fragment9, { children: [
      n > 0 && ", ",
      /* @__PURE__ */ jsx8(To, { section, id, field, children: name })
    ] }, id)),
    people.length > most && ` and ${people.length - most} more`
  ] });
}
var among = ({ people }, places) => places.flatMap((n) => people[n] ?? []);
function looseEnds(ties) {
  const circles = ties.circles.toSorted((one, other) => other.length - one.length);
  const alone = circles.length > 1 ? circles.filter((circle) => circle.length === 1).flat() : [];
  const apart = circles.slice(1).filter((circle) => circle.length > 1);
  return { alone: among(ties, alone), apart: apart.map((circle) => among(ties, circle)) };
}
function Plots({ balance }) {
  const { ties } = balance;
  const rows = ties.plots.map(({ id, name, within }) => ({
    key: id,
    name,
    heading: /* @__PURE__ */ jsx8(To, { section: "plots", id, field: "parts", children: name }),
    marks: new Map(within.map((n) => [n, ties.people[n]?.absent ? "away" : "part"]))
  }));
  const left = among(ties, ties.in_no_plot);
  return /* @__PURE__ */ jsxs8(Fragment10, { children: [
    left.length > 0 && /* @__PURE__ */ jsx8("p", { class: "note warning", children: /* @__PURE__ */ jsxs8("span", { children: [
      "In no plot: ",
      /* @__PURE__ */ jsx8(Names, { people: left })
    ] }) }),
    /* @__PURE__ */ jsx8(Grid, { ties, rows, noun: "Plot", total: "Plots", counts: ["part", "away"] }),
    /* @__PURE__ */ jsx8("h3", { children: "What a no-show takes out of each" }),
    /* @__PURE__ */ jsx8(Said, { lines: balance.said.plots?.bullets, kind: "remark" })
  ] });
}
function Contacts({ ties }) {
  const { people, plots } = ties;
  const knowing = people.map((person) => new Set(person.knows));
  const marks = people.map(() => /* @__PURE__ */ new Map());
  for (const { within } of people.length > MOST_COLUMNS2 ? [] : plots) {
    for (const n of within) for (const other of within) marks[n]?.set(other, "shares");
  }
  const rows = people.flatMap((person, n) => {
    const own = marks[n];
    if (!own || person.section === "npcs") return [];
    own.delete(n);
    for (const other of person.knows) own.set(other, knowing[other]?.has(n) ? "mutual" : "knows");
    const heading = /* @__PURE__ */ jsx8(Names, { people: [person], field: "contacts" });
    return { key: person.id, name: person.name, heading, marks: own };
  });
  const { alone, apart } = looseEnds(ties);
  return /* @__PURE__ */ jsxs8(Fragment10, { children: [
    alone.length > 0 && /* @__PURE__ */ jsx8("p", { class: "note warning", children: /* @__PURE__ */ jsxs8("span", { children: [
      "Tied to no other player, by a contact or a plot:",
      " ",
      /* @__PURE__ */ jsx8(Names, { people: alone, field: "contacts" })
    ] }) }),
    apart.map((circle) => /* @__PURE__ */ jsx8("p", { class: "note warning", children: /* @__PURE__ */ jsxs8("span", { children: [
      counted3(circle.length, "player"),
      " are tied only to each other:",
      " ",
      /* @__PURE__ */ jsx8(Names, { people: circle, field: "contacts" })
    ] }) }, circle[0]?.id)),
    /* @__PURE__ */ jsx8(
      Grid,
      {
        ties,
        rows,
        noun: "Character",
        total: "Known by",
        counts: ["mutual", "knows"]
      }
    )
  ] });
}
function Grid(props) {
  const { ties, rows, noun, total, counts } = props;
  const sums = /* @__PURE__ */ new Map();
  const counting = (row) => [...row.marks].filter(([, mark]) => counts.includes(mark));
  for (const [n] of rows.flatMap(counting)) sums.set(n, (sums.get(n) ?? 0) + 1);
  const columns = [...ties.people.entries()].filter(
    ([n, { section }]) => section !== "npcs" || sums.has(n)
  );
  if (columns.length > MOST_COLUMNS2) {
    return rows.map((row) => /* @__PURE__ */ jsxs8("p", { class: "remark", children: [
      /* @__PURE__ */ jsxs8("strong", { children: [
        row.heading,
        ":"
      ] }),
      " ",
      /* @__PURE__ */ jsx8(
        Names,
        {
          people: among(
            ties,
            counting(row).map(([n]) => n)
          ),
          most: MOST_COLUMNS2
        }
      )
    ] }, row.key));
  }
  const isShared = (name) => columns.filter(([, { short }]) => short === name).length > 1;
  const used = new Set(rows.flatMap((row) => [...row.marks.values()]));
  return /* @__PURE__ */ jsxs8(Fragment10, { children: [
    /* @__PURE__ */ jsx8("section", { class: "ties-frame", tabIndex: 0, "aria-label": `Each ${noun} against the characters`, children: /* @__PURE__ */ jsxs8("table", { class: `ties ${columns.length > 24 ? "close" : ""}`, children: [
      /* @__PURE__ */ jsx8("thead", { children: /* @__PURE__ */ jsxs8("tr", { children: [
        /* @__PURE__ */ jsx8("th", { scope: "col", children: noun }),
        columns.map(([, { id, section, name, short, absent }]) => /* @__PURE__ */ jsx8("th", { scope: "col", class: absent ? "absent" : section, title: name, children: /* @__PURE__ */ jsxs8(To, { section, id, children: [
          isShared(short) ? name : short,
          section === "npcs" && " (NPC)"
        ] }) }, id))
      ] }) }),
      /* @__PURE__ */ jsx8("tbody", { children: rows.map((row) => /* @__PURE__ */ jsxs8("tr", { children: [
        /* @__PURE__ */ jsx8("th", { scope: "row", children: row.heading }),
        columns.map(([n, { name }]) => {
          const mark = row.marks.get(n);
          const title = mark && `${row.name} · ${name}: ${MARKS[mark][1]}`;
          return /* @__PURE__ */ jsx8("td", { class: mark, title, "aria-label": title, children: mark && MARKS[mark][0] }, n);
        })
      ] }, row.key)) }),
      /* @__PURE__ */ jsx8("tfoot", { children: /* @__PURE__ */ jsxs8("tr", { children: [
        /* @__PURE__ */ jsx8("th", { scope: "row", children: total }),
        columns.map(([n, person]) => /* @__PURE__ */ jsx8("td", { class: isPlaying(person) && !sums.has(n) ? "none" : "", children: sums.get(n) ?? 0 }, n))
      ] }) })
    ] }) }),
    /* @__PURE__ */ jsx8("p", { class: "legend", children: Object.entries(MARKS).filter(([mark]) => used.has(mark)).map(([mark, [sign, meaning]]) => /* @__PURE__ */ jsxs8("span", { children: [
      /* @__PURE__ */ jsx8("b", { class: `sign ${mark}`, children: sign }),
      " ",
      meaning
    ] }, mark)) })
  ] });
}

// src/screens/play/index.tsx
import { Fragment as Fragment11, jsx as jsx9, jsxs as jsxs9 } from "./preact.js";
function Play() {
  const answer = useLive("balance");
  if (!answer) {
    const isStuck = hasErrors.value && !eventState.value.busy;
    return /* @__PURE__ */ jsx9("p", { class: "empty", children: isStuck ? "Mend the errors first." : "Working it out…" });
  }
  const balance = balanceOf(answer);
  const { envelopes, encounters } = balance.analysis;
  if (!balance.people.size) {
    return /* @__PURE__ */ jsxs9("p", { class: "empty", children: [
      "Once the event has ",
      /* @__PURE__ */ jsx9(To, { section: "characters", children: "characters" }),
      ", this shows whether they can open the envelopes, and what a no-show would cost."
    ] });
  }
  const hasCards = [...balance.people.values()].some((person) => person.hand);
  const { evening, signs, no_shows } = balance.said;
  return /* @__PURE__ */ jsxs9("div", { class: "play-screen", children: [
    /* @__PURE__ */ jsx9("h1", { children: "Will it play?" }),
    hasErrors.value && /* @__PURE__ */ jsx9("p", { class: "note warning", children: "The event has errors, so these findings may change once it is mended." }),
    /* @__PURE__ */ jsx9("div", { class: "verdicts", children: balance.headlines.map(({ lines, ...headline }) => /* @__PURE__ */ jsx9(Verdict, { ...headline, children: /* @__PURE__ */ jsx9(Said, { lines, kind: "" }) }, headline.to)) }),
    hasCards && /* @__PURE__ */ jsx9(Part, { id: "supply", title: "Cards held, and cards that envelopes ask for", children: /* @__PURE__ */ jsx9(Supply, { balance }) }),
    (hasCards || evening) && /* @__PURE__ */ jsx9(Part, { id: "openers", title: "Who can open what", children: !envelopes.length ? /* @__PURE__ */ jsx9(NoneYet, { section: "envelopes" }) : hasCards ? /* @__PURE__ */ jsx9(Openers, { balance }) : /* @__PURE__ */ jsxs9(Fragment11, { children: [
      /* @__PURE__ */ jsx9(Said, { lines: evening?.bullets, kind: "note error" }),
      /* @__PURE__ */ jsx9(
        Said,
        {
          lines: evening?.paragraphs.slice(evening.bullets.length ? 1 : 0),
          kind: "remark"
        }
      )
    ] }) }),
    signs && /* @__PURE__ */ jsx9(Part, { id: "markers", title: "Challenge markers", children: /* @__PURE__ */ jsx9(Markers, { balance }) }),
    (hasCards || encounters.length > 0) && /* @__PURE__ */ jsx9(Part, { id: "fights", title: "The fights", children: encounters.length ? /* @__PURE__ */ jsx9(Fights, { balance }) : /* @__PURE__ */ jsx9(NoneYet, { section: "encounters" }) }),
    (no_shows || costlyAbsences(balance).length > 0) && /* @__PURE__ */ jsx9(Part, { id: "no-shows", title: "If one player does not come", children: /* @__PURE__ */ jsx9(NoShows, { balance }) }),
    /* @__PURE__ */ jsx9(Part, { id: "plots", title: "Who is in which plot", children: balance.ties.plots.length ? /* @__PURE__ */ jsx9(Plots, { balance }) : /* @__PURE__ */ jsx9(NoneYet, { section: "plots" }) }),
    /* @__PURE__ */ jsx9(Part, { id: "contacts", title: "Who knows whom", children: /* @__PURE__ */ jsx9(Contacts, { ties: balance.ties }) }),
    hasCards && /* @__PURE__ */ jsx9(Part, { id: "bids", title: "How high each can bid", children: /* @__PURE__ */ jsx9(Bids, { balance }) })
  ] });
}
function Verdict(props) {
  const show = () => {
    const part = document.getElementById(props.to);
    part?.focus({ preventScroll: true });
    part?.scrollIntoView();
  };
  return /* @__PURE__ */ jsxs9("div", { class: `verdict ${props.tone}`, children: [
    /* @__PURE__ */ jsx9("button", { type: "button", class: "quiet", onClick: show, children: props.title }),
    props.children
  ] });
}
function Part(props) {
  return /* @__PURE__ */ jsxs9("section", { id: props.id, tabIndex: -1, children: [
    /* @__PURE__ */ jsx9("h2", { class: "rule-heading", children: props.title }),
    props.children
  ] });
}
function NoneYet({ section }) {
  return /* @__PURE__ */ jsxs9("p", { class: "muted", children: [
    "The event has no ",
    /* @__PURE__ */ jsx9(To, { section, children: section }),
    " yet."
  ] });
}
export {
  Play as default
};
