// src/screens/start/index.tsx
import {
  Dialog as Dialog3,
  get as get2,
  notifyError,
  post as post2,
  quit,
  toGuide
} from "./frame.js";
import { useEffect as useEffect2, useRef as useRef2, useState as useState3 } from "./preact.js";

// src/screens/start/folder-browser.tsx
import { Dialog, explained, get } from "./frame.js";
import { useEffect, useLayoutEffect, useRef, useState } from "./preact.js";
import { jsx, jsxs } from "./preact.js";
var KINDS = { folder: "", event: "Event", zip: "Zip", file: "YAML file" };
function FolderBrowser({ title, from, opensEvents, onChosen, onClose }) {
  const [listing, setListing] = useState();
  const [typed, setTyped] = useState(from);
  const [failure, setFailure] = useState("");
  const list = useRef(null);
  const fail = (error) => setFailure(explained(error));
  const choose = (path) => onChosen(path).catch(fail);
  const show = async (path) => {
    const found = await get("/api/folder", { path });
    setListing(found);
    setTyped(found.path);
    setFailure("");
    return found.path;
  };
  const visit = (path) => show(path).catch(fail);
  useEffect(() => {
    visit(from);
  }, []);
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("dialog")) list.current?.focus();
    list.current?.scrollTo(0, 0);
  }, [listing]);
  const entries = listing?.entries.filter(
    ({ kind }) => opensEvents || kind === "folder" || kind === "event"
  );
  const onKeyDown = (event) => {
    const buttons = [...list.current?.querySelectorAll("button") ?? []];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target) + step]?.focus();
  };
  return /* @__PURE__ */ jsxs(Dialog, { title, onClose, wide: true, children: [
    /* @__PURE__ */ jsxs(
      "form",
      {
        class: "address",
        onSubmit: (event) => {
          event.preventDefault();
          if (opensEvents && /\.(zip|ya?ml)"?\s*$/i.test(typed)) choose(typed);
          else visit(typed);
        },
        children: [
          /* @__PURE__ */ jsx(
            "input",
            {
              "aria-label": "Folder",
              spellcheck: false,
              value: typed,
              onInput: (event) => setTyped(event.currentTarget.value)
            }
          ),
          /* @__PURE__ */ jsx(
            "button",
            {
              type: "button",
              "aria-disabled": !listing?.parent,
              onClick: () => listing?.parent && visit(listing.parent),
              children: "Up"
            }
          )
        ]
      }
    ),
    /* @__PURE__ */ jsxs("div", { class: "browser", children: [
      /* @__PURE__ */ jsx("div", { class: "places", children: listing?.places.map(({ name, path }) => /* @__PURE__ */ jsx(
        "button",
        {
          type: "button",
          class: "quiet",
          "aria-current": path === listing.path,
          onClick: () => visit(path),
          children: name
        },
        name
      )) }),
      /* @__PURE__ */ jsxs("ul", { ref: list, tabIndex: -1, "aria-label": "In this folder", onKeyDown, children: [
        entries?.map(({ name, path, kind }) => /* @__PURE__ */ jsx("li", { children: /* @__PURE__ */ jsxs(
          "button",
          {
            type: "button",
            class: `quiet ${kind}`,
            onClick: () => opensEvents && kind !== "folder" ? choose(path) : visit(path),
            children: [
              /* @__PURE__ */ jsx("span", { children: name }),
              /* @__PURE__ */ jsx("span", { class: "muted small", children: KINDS[kind] })
            ]
          }
        ) }, path)),
        entries?.length === 0 && /* @__PURE__ */ jsxs("li", { class: "empty", children: [
          "No folders",
          opensEvents && " or events",
          " here."
        ] }),
        listing?.more && /* @__PURE__ */ jsx("li", { class: "empty", children: "There are more. Type the name above." })
      ] })
    ] }),
    failure && /* @__PURE__ */ jsx("p", { class: "note error", role: "alert", children: failure }),
    /* @__PURE__ */ jsx("div", { class: "actions", children: /* @__PURE__ */ jsx(
      "button",
      {
        type: "button",
        class: "primary",
        onClick: () => opensEvents ? choose(typed) : show(typed).then(choose, fail),
        children: opensEvents ? "Open this folder" : "Keep it here"
      }
    ) })
  ] });
}

// src/screens/start/new-event.tsx
import { Dialog as Dialog2, explained as explained2, post } from "./frame.js";
import { useState as useState2 } from "./preact.js";

// src/screens/start/opening.ts
async function enter(opened) {
  location.assign(`/event/${await opened}/`);
}

// src/screens/start/new-event.tsx
import { Fragment, jsx as jsx2, jsxs as jsxs2 } from "./preact.js";
var BEGINNINGS = [
  {
    example: null,
    pip: "+",
    name: "A blank event",
    about: "Begin with one character and one envelope."
  },
  {
    example: "minimal",
    pip: "♣",
    name: "The Lighthouse",
    about: "A small example for two players, to make your own."
  },
  {
    example: "parlor",
    pip: "♦",
    name: "Supper for Thirteen",
    about: "A whole evening of the card game, for twelve."
  },
  {
    example: "tabletop",
    pip: "♠",
    name: "The Ferry at Winter's End",
    about: "An example of the dice game, with Heroes."
  },
  {
    example: "mystery",
    pip: "?",
    name: "The Prize Marrow",
    about: "A small mystery for five, to start any game that is not Invictus."
  }
];
function ForPrinting(props) {
  return /* @__PURE__ */ jsxs2("label", { class: "panel for-printing", children: [
    /* @__PURE__ */ jsx2(
      "input",
      {
        type: "checkbox",
        checked: props.isChosen,
        onChange: (event) => props.onChange(event.currentTarget.checked)
      }
    ),
    /* @__PURE__ */ jsxs2("span", { children: [
      /* @__PURE__ */ jsx2("strong", { children: "I am playing too, so open it for printing alone." }),
      " ",
      /* @__PURE__ */ jsx2("span", { class: "muted", children: "You can print everything, and the screen shows no secret." })
    ] })
  ] });
}
function NewEvent(props) {
  const { example, name: called } = props.beginning;
  const [name, setName] = useState2(example ? called : "");
  const [parent, setParent] = useState2(props.folder);
  const [forPrinting, setForPrinting] = useState2(props.forPrinting && example !== null);
  const [isBrowsing, setBrowsing] = useState2(false);
  const [isWorking, setWorking] = useState2(false);
  const [failure, setFailure] = useState2("");
  const start = (event) => {
    event.preventDefault();
    if (isWorking) return;
    setWorking(true);
    enter(
      post("/api/new", { name: name.trim(), parent, example, for_printing: forPrinting })
    ).catch((error) => {
      setFailure(explained2(error));
      setWorking(false);
    });
  };
  return /* @__PURE__ */ jsxs2(Fragment, { children: [
    /* @__PURE__ */ jsx2(
      Dialog2,
      {
        title: example ? `Your own copy of ${called}` : "A new event",
        onClose: props.onClose,
        children: /* @__PURE__ */ jsxs2("form", { onSubmit: start, children: [
          /* @__PURE__ */ jsxs2("label", { class: "field", children: [
            /* @__PURE__ */ jsx2("span", { children: example ? "Name of its folder" : "Title (you can change it later)" }),
            /* @__PURE__ */ jsx2(
              "input",
              {
                required: true,
                pattern: ".*\\S.*",
                maxLength: 200,
                value: name,
                onInput: (event) => setName(event.currentTarget.value)
              }
            )
          ] }),
          /* @__PURE__ */ jsxs2("div", { class: "field", children: [
            /* @__PURE__ */ jsx2("span", { children: "It gets a folder of its own in" }),
            /* @__PURE__ */ jsxs2("div", { class: "parent-folder", children: [
              /* @__PURE__ */ jsx2("span", { children: parent }),
              /* @__PURE__ */ jsx2("button", { type: "button", onClick: () => setBrowsing(true), children: "Change…" })
            ] })
          ] }),
          example && /* @__PURE__ */ jsx2(ForPrinting, { isChosen: forPrinting, onChange: setForPrinting }),
          failure && /* @__PURE__ */ jsx2("p", { class: "note error", role: "alert", children: failure }),
          /* @__PURE__ */ jsx2("div", { class: "actions", children: /* @__PURE__ */ jsx2("button", { type: "submit", class: "primary", children: forPrinting ? "Open it for printing" : "Start writing" }) })
        ] })
      }
    ),
    isBrowsing && /* @__PURE__ */ jsx2(
      FolderBrowser,
      {
        title: "Where to keep it",
        from: parent,
        onChosen: async (path) => {
          setParent(path);
          setBrowsing(false);
        },
        onClose: () => setBrowsing(false)
      }
    )
  ] });
}

// src/screens/start/index.tsx
import { jsx as jsx3, jsxs as jsxs3 } from "./preact.js";
function Start() {
  const [known, setKnown] = useState3();
  const [beginning, setBeginning] = useState3();
  const [isBrowsing, setBrowsing] = useState3(false);
  const [forPrinting, setForPrinting] = useState3(false);
  const [isUnpacking, setUnpacking] = useState3(false);
  const zipInput = useRef2(null);
  const refresh = () => get2("/api/start").then(setKnown, notifyError);
  useEffect2(() => {
    refresh();
  }, []);
  const open = (path, printing = forPrinting || null) => enter(post2("/api/open", { path, for_printing: printing }));
  const openZip = async (file) => {
    if (!file) return;
    if (!/\.zip$/i.test(file.name)) {
      return notifyError("Only a zip can be dropped here. For a folder, choose Open a folder.");
    }
    const query = { name: file.name, for_printing: forPrinting ? "yes" : "" };
    setUnpacking(true);
    await enter(post2("/api/open-zip", file, query)).catch(notifyError);
    setUnpacking(false);
  };
  useEffect2(() => {
    const onDrag = (event) => {
      event.preventDefault();
      if (event.type === "drop") openZip(event.dataTransfer?.files[0]);
    };
    for (const type of ["dragover", "drop"]) addEventListener(type, onDrag);
    return () => {
      for (const type of ["dragover", "drop"]) removeEventListener(type, onDrag);
    };
  });
  if (!known) return null;
  return /* @__PURE__ */ jsxs3("div", { class: "start-screen", children: [
    /* @__PURE__ */ jsxs3("header", { children: [
      /* @__PURE__ */ jsxs3("h1", { children: [
        /* @__PURE__ */ jsx3("span", { "aria-hidden": "true", children: "♦" }),
        " printgen"
      ] }),
      /* @__PURE__ */ jsx3("p", { class: "muted", children: "Write a game, see whether it will play, and print it." }),
      /* @__PURE__ */ jsxs3("div", { class: "row", children: [
        /* @__PURE__ */ jsx3("a", { class: "button quiet", ...toGuide("starting"), children: "Help" }),
        /* @__PURE__ */ jsx3("button", { type: "button", class: "quiet", onClick: quit, children: "Quit" })
      ] })
    ] }),
    /* @__PURE__ */ jsxs3("main", { children: [
      known.recent.length > 0 && /* @__PURE__ */ jsxs3("section", { children: [
        /* @__PURE__ */ jsx3("h2", { class: "rule-heading", children: "Carry on with" }),
        /* @__PURE__ */ jsx3("ul", { class: "recent", children: known.recent.map((event) => /* @__PURE__ */ jsx3(RecentEvent, { event, open, onForgotten: refresh }, event.id)) })
      ] }),
      /* @__PURE__ */ jsxs3("section", { children: [
        /* @__PURE__ */ jsx3("h2", { class: "rule-heading", children: "Start a new event" }),
        /* @__PURE__ */ jsx3("div", { class: "beginnings", children: BEGINNINGS.map((each) => /* @__PURE__ */ jsxs3("button", { type: "button", onClick: () => setBeginning(each), children: [
          /* @__PURE__ */ jsx3("span", { class: "pip", "aria-hidden": "true", children: each.pip }),
          /* @__PURE__ */ jsx3("strong", { children: each.name }),
          /* @__PURE__ */ jsx3("span", { class: "muted small", children: each.about })
        ] }, each.name)) })
      ] }),
      /* @__PURE__ */ jsxs3("section", { children: [
        /* @__PURE__ */ jsx3("h2", { class: "rule-heading", children: "Open an event" }),
        /* @__PURE__ */ jsxs3("div", { class: "row", children: [
          /* @__PURE__ */ jsx3("button", { type: "button", onClick: () => setBrowsing(true), children: "Open a folder…" }),
          /* @__PURE__ */ jsx3("button", { type: "button", onClick: () => isUnpacking || zipInput.current?.click(), children: isUnpacking ? "Unpacking…" : "Open a zip…" }),
          /* @__PURE__ */ jsxs3("span", { class: "muted small", children: [
            "or drop a zip on this page. It is unpacked into ",
            known.folder,
            "."
          ] }),
          /* @__PURE__ */ jsx3(
            "input",
            {
              ref: zipInput,
              type: "file",
              accept: ".zip",
              hidden: true,
              onChange: ({ currentTarget }) => {
                openZip(currentTarget.files?.[0]);
                currentTarget.value = "";
              }
            }
          )
        ] }),
        /* @__PURE__ */ jsx3(ForPrinting, { isChosen: forPrinting, onChange: setForPrinting })
      ] })
    ] }),
    /* @__PURE__ */ jsxs3("footer", { class: "muted small", children: [
      "Everything stays on this computer. ",
      /* @__PURE__ */ jsx3("a", { href: "/static/licences.txt", children: "Licences" })
    ] }),
    beginning && /* @__PURE__ */ jsx3(
      NewEvent,
      {
        beginning,
        folder: known.folder,
        forPrinting,
        onClose: () => setBeginning(void 0)
      }
    ),
    isBrowsing && /* @__PURE__ */ jsx3(
      FolderBrowser,
      {
        title: forPrinting ? "Open an event for printing alone" : "Open an event",
        from: known.folder,
        opensEvents: true,
        onChosen: open,
        onClose: () => setBrowsing(false)
      }
    )
  ] });
}
function RecentEvent(props) {
  const { id, path, title, mode, found } = props.event;
  const [isAsking, setAsking] = useState3(false);
  const name = title || path.split(/[\\/]/).at(-1);
  const open = (printing) => props.open(path, printing).catch(notifyError);
  const forget = async () => {
    await post2("/api/forget", { id }).catch(notifyError);
    document.querySelector(".beginnings button")?.focus();
    props.onForgotten();
  };
  return /* @__PURE__ */ jsxs3("li", { children: [
    /* @__PURE__ */ jsxs3("button", { type: "button", class: "quiet event", disabled: !found, onClick: () => open(), children: [
      /* @__PURE__ */ jsx3("strong", { children: name }),
      /* @__PURE__ */ jsxs3("span", { class: "muted small", children: [
        mode === "print" && /* @__PURE__ */ jsx3("span", { class: "tag", children: "For printing alone" }),
        found ? path : `No longer at ${path}`
      ] })
    ] }),
    found && /* @__PURE__ */ jsx3(
      "button",
      {
        type: "button",
        class: "quiet small",
        onClick: () => mode === "print" ? setAsking(true) : open(true),
        children: mode === "print" ? "Show everything" : "Open for printing alone"
      }
    ),
    /* @__PURE__ */ jsx3(
      "button",
      {
        type: "button",
        class: "quiet",
        title: "Take it off this list. Its files are kept.",
        "aria-label": `Take ${name} off this list`,
        onClick: forget,
        children: "×"
      }
    ),
    isAsking && /* @__PURE__ */ jsxs3(Dialog3, { title: "Show every secret?", onClose: () => setAsking(false), children: [
      /* @__PURE__ */ jsxs3("p", { children: [
        "You will see each character’s story and what is in each envelope of ",
        name,
        "."
      ] }),
      /* @__PURE__ */ jsxs3("div", { class: "actions", children: [
        /* @__PURE__ */ jsx3("button", { type: "button", onClick: () => setAsking(false), children: "Keep them hidden" }),
        /* @__PURE__ */ jsx3("button", { type: "button", class: "primary", onClick: () => open(false), children: "Show everything" })
      ] })
    ] })
  ] });
}
export {
  Start as default
};
