// The storytellers' pages, for a phone. They are served apart from the app, by `tonight/`.
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../frame/text";
import { Clues } from "./clues";
import { book, delay, forget, listen, night, send, trouble, unsaved } from "./connection";
import { Door } from "./door";
import { Fights } from "./fight";
import { Find } from "./find";
import { Now } from "./now";
import { link, place } from "./parts";
import { Undo } from "./undo";
import "./storytellers.css";

const TABS = { now: Now, door: Door, find: Find, clues: Clues, fight: Fights, undo: Undo };
const SLOW_MS = 600; // after which a tap that is still on its way is said to be unsaved
const DOUBLE_TAP = { milliseconds: 300, pixels: 24 };

/** Where the reader was in each tab, so that it leads back there. */
const lastPlaces = new Map<string, string>();

function Pages() {
  const tabs = Object.entries(TABS).filter(([name]) => name !== "fight" || book.value?.has_fights);
  const [current, Tab] = tabs.find(([name]) => name === place.value[0]) ?? ["now", Now];
  if (current === place.value[0]) lastPlaces.set(current, link(...place.value));
  document.title = ["Storytellers", book.value?.title].filter(Boolean).join(" · ");
  return (
    <>
      <main>
        {book.value && night.value ? (
          <Tab book={book.value} night={night.value} />
        ) : (
          <p class="quiet">Asking the laptop…</p>
        )}
      </main>
      <div class="dock">
        <Unsaved />
        <nav aria-label="Pages">
          {tabs.map(([name]) => (
            <a
              key={name}
              href={(name !== current && lastPlaces.get(name)) || link(name)}
              aria-current={name === current}
            >
              {name}
            </a>
          ))}
        </nav>
      </div>
    </>
  );
}

function Unsaved() {
  const waiting = unsaved.value.filter((one) => !one.refusal);
  const refused = unsaved.value.filter((one) => one.refusal);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, [waiting[0]?.id]);
  const isLate = waiting.length > 0 && (isSlow || delay.value !== "");
  return (
    <div class="alerts" role="alert">
      {(delay.value || trouble.value) && <p>{delay.value || trouble.value}</p>}
      {isLate && (
        <p>
          <span>
            <b>{`${counted(waiting.length, "tap")} not saved yet.`}</b> Still trying:{" "}
            {waiting.map((one) => one.words).join("; ")}
          </span>
        </p>
      )}
      {refused.map(({ id, words, tap, refusal }) => (
        <p key={id}>
          <span>
            <b>Not saved.</b> {tap.kind === "note" ? tap.text : words}. {refusal}
          </span>
          <button type="button" class="chip" onClick={() => forget(id)}>
            OK
          </button>
        </p>
      ))}
    </div>
  );
}

// The second half of a double tap would untick the first, or land on whatever has moved there.
let lastTap = { time: -Infinity, x: 0, y: 0 };
function dropDoubleTap(event: MouseEvent) {
  if (!event.detail || !(event.target instanceof Element) || !event.target.closest("button, a"))
    return;
  const tap = { time: performance.now(), x: event.clientX, y: event.clientY };
  const isNear = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP.pixels;
  if (isNear && tap.time - lastTap.time < DOUBLE_TAP.milliseconds) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTap = tap;
}

addEventListener("click", dropDoubleTap, true);
addEventListener("online", listen);
document.addEventListener("visibilitychange", listen);
render(<Pages />, document.body.appendChild(document.createElement("div")));
listen();
send();
