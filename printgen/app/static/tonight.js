// src/screens/tonight/index.tsx
import {
  Dialog,
  get,
  mode,
  notify,
  notifyError,
  post,
  useInTurn
} from "./frame.js";
import { useEffect, useRef, useState } from "./preact.js";
import { Fragment, jsx, jsxs } from "./preact.js";
var ASK_EVERY_MS = 1e3;
function Tonight() {
  const [status, setStatus] = useState();
  const [question, setQuestion] = useState();
  const [isBusy, setBusy] = useState(false);
  const changes = useRef(0);
  const refresh = useInTurn(async () => {
    const before = changes.current;
    const now = await get("tonight");
    if (before === changes.current) setStatus(now);
  });
  useEffect(() => {
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  if (!status) return /* @__PURE__ */ jsx("p", { class: "empty", children: "Reading the event…" });
  const change = async (ask) => {
    if (isBusy) return;
    setQuestion(void 0);
    setBusy(true);
    await ask().then(setStatus, notifyError);
    changes.current += 1;
    setBusy(false);
  };
  const startAfresh = async () => {
    const name = await post("tonight/afresh", { sure: true });
    if (name) notify(`The earlier record is kept in the event’s folder, as ${name}.`);
    return get("tonight");
  };
  const { site, storytellers, has_site } = status;
  return /* @__PURE__ */ jsxs("div", { class: "tonight", children: [
    /* @__PURE__ */ jsxs("section", { "aria-label": "Phones", children: [
      /* @__PURE__ */ jsx("h1", { children: "Tonight" }),
      /* @__PURE__ */ jsx(Switch, { isOn: !!site, onSwitch: (on) => change(() => post("tonight/serve", { on })), children: has_site ? "Serve the Narrator’s site to phones" : "Let phones connect" }),
      /* @__PURE__ */ jsxs("p", { class: "muted", children: [
        has_site ? "Anyone on this Wi-Fi can then open it. It holds no secrets, and needs no internet." : "This game has no Narrator’s site, so phones get only the storytellers’ pages.",
        site && " Keep this computer awake, and printgen running."
      ] }),
      /* @__PURE__ */ jsx("div", { class: "remarks", role: "status", children: status.remarks.map(({ text, tone }) => /* @__PURE__ */ jsx("p", { class: `note ${tone}`, children: text }, text)) }),
      site && has_site && /* @__PURE__ */ jsx(Addresses, { pages: site, name: "the Narrator’s site" }),
      site && /* @__PURE__ */ jsxs("details", { open: !status.has_phones, children: [
        /* @__PURE__ */ jsx("summary", { children: "If no phone can connect" }),
        /* @__PURE__ */ jsx("ol", { children: status.if_none_connects.map((tip) => /* @__PURE__ */ jsx("li", { children: tip }, tip)) })
      ] })
    ] }),
    mode.value === "full" && /* @__PURE__ */ jsxs("section", { class: "panel", "aria-label": "The storytellers’ pages", children: [
      /* @__PURE__ */ jsx(
        Switch,
        {
          isOn: !!storytellers,
          isDisabled: !site,
          onSwitch: (on) => change(() => post("tonight/storytellers", { on })),
          children: "Serve the storytellers’ pages too"
        }
      ),
      /* @__PURE__ */ jsxs("p", { class: "muted", children: [
        "The schedule, the door, envelopes, fights, clocks and notes, shared between your phones. They show every secret to whoever has their address.",
        !site && " Turn on the first switch, and then this one."
      ] }),
      storytellers && /* @__PURE__ */ jsxs(Fragment, { children: [
        /* @__PURE__ */ jsxs("details", { children: [
          /* @__PURE__ */ jsx("summary", { children: "Show the code, when no player is looking" }),
          /* @__PURE__ */ jsx(Addresses, { pages: storytellers, name: "the storytellers’ pages" })
        ] }),
        /* @__PURE__ */ jsxs("div", { class: "row", children: [
          /* @__PURE__ */ jsx("a", { class: "button", href: storytellers.here, target: "_blank", rel: "noreferrer", children: "Open on this computer" }),
          /* @__PURE__ */ jsx("button", { type: "button", onClick: () => setQuestion("key"), children: "Change the key" })
        ] }),
        /* @__PURE__ */ jsx("p", { class: "muted small", children: status.not_encrypted })
      ] }),
      status.has_record && /* @__PURE__ */ jsx("button", { type: "button", onClick: () => setQuestion("afresh"), children: "Start the night afresh" })
    ] }),
    question && /* @__PURE__ */ jsxs(
      Dialog,
      {
        title: question === "key" ? "Change the key?" : "Start the night afresh?",
        onClose: () => setQuestion(void 0),
        children: [
          /* @__PURE__ */ jsx("p", { children: question === "key" ? "The old address stops working at once, and each storyteller must scan the new code." : "Every tick, fight and note so far is set aside in a file of its own, as after a rehearsal. A sequel will not get those notes." }),
          /* @__PURE__ */ jsxs("div", { class: "actions", children: [
            /* @__PURE__ */ jsx("button", { type: "button", onClick: () => setQuestion(void 0), children: "Cancel" }),
            /* @__PURE__ */ jsx(
              "button",
              {
                type: "button",
                class: "primary",
                onClick: () => change(
                  question === "key" ? () => post("tonight/new-key", { sure: true }) : startAfresh
                ),
                children: question === "key" ? "Change it" : "Start afresh"
              }
            )
          ] })
        ]
      }
    )
  ] });
}
function Switch({ isOn, isDisabled, onSwitch, children }) {
  return /* @__PURE__ */ jsx(
    "button",
    {
      type: "button",
      role: "switch",
      class: "switch",
      "aria-checked": isOn,
      disabled: isDisabled,
      onClick: (event) => event.detail < 2 && onSwitch(!isOn),
      children
    }
  );
}
function Addresses({ pages, name }) {
  const [chosen, setChosen] = useState("");
  const shown = pages.addresses.find(({ address }) => address === chosen) ?? pages.addresses[0];
  if (!shown) return null;
  const size = shown.code.length;
  const squares = shown.code.flatMap(
    (row, y) => [...row].map((module, x) => module === "1" ? `M${x} ${y}h1v1h-1z` : "")
  );
  return /* @__PURE__ */ jsxs("figure", { class: "address", children: [
    /* @__PURE__ */ jsx("svg", { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": `QR code for ${name}`, children: /* @__PURE__ */ jsx("path", { d: squares.join(""), "shape-rendering": "crispEdges" }) }),
    /* @__PURE__ */ jsxs("figcaption", { children: [
      /* @__PURE__ */ jsx("p", { children: "Scan this with a phone’s camera, or type:" }),
      /* @__PURE__ */ jsx("code", { children: shown.address }),
      pages.addresses.length > 1 && /* @__PURE__ */ jsxs("label", { class: "field", children: [
        /* @__PURE__ */ jsx("span", { children: "This computer is on several networks. If one fails, try another." }),
        /* @__PURE__ */ jsx("select", { value: shown.address, onChange: (e) => setChosen(e.currentTarget.value), children: pages.addresses.map(({ address }) => /* @__PURE__ */ jsx("option", { value: address, children: new URL(address).hostname }, address)) })
      ] })
    ] })
  ] });
}
export {
  Tonight as default
};
