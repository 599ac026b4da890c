import {
  Dialog,
  get,
  mode,
  notify,
  notifyError,
  post,
  type ServedPages,
  type TonightStatus,
  useInTurn,
} from "frame";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import "./tonight.css";

const ASK_EVERY_MS = 1000;

export default function Tonight() {
  const [status, setStatus] = useState<TonightStatus>();
  const [question, setQuestion] = useState<"key" | "afresh">();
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
  if (!status) return <p class="empty">Reading the event…</p>;

  const change = async (ask: () => Promise<TonightStatus>) => {
    if (isBusy) return;
    setQuestion(undefined);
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
  return (
    <div class="tonight">
      <section aria-label="Phones">
        <h1>Tonight</h1>
        <Switch isOn={!!site} onSwitch={(on) => change(() => post("tonight/serve", { on }))}>
          {has_site ? "Serve the Narrator’s site to phones" : "Let phones connect"}
        </Switch>
        <p class="muted">
          {has_site
            ? "Anyone on this Wi-Fi can then open it. It holds no secrets, and needs no internet."
            : "This game has no Narrator’s site, so phones get only the storytellers’ pages."}
          {site && " Keep this computer awake, and printgen running."}
        </p>
        <div class="remarks" role="status">
          {status.remarks.map(({ text, tone }) => (
            <p key={text} class={`note ${tone}`}>
              {text}
            </p>
          ))}
        </div>
        {site && has_site && <Addresses pages={site} name="the Narrator’s site" />}
        {site && (
          <details open={!status.has_phones}>
            <summary>If no phone can connect</summary>
            <ol>
              {status.if_none_connects.map((tip) => (
                <li key={tip}>{tip}</li>
              ))}
            </ol>
          </details>
        )}
      </section>
      {mode.value === "full" && (
        <section class="panel" aria-label="The storytellers’ pages">
          <Switch
            isOn={!!storytellers}
            isDisabled={!site}
            onSwitch={(on) => change(() => post("tonight/storytellers", { on }))}
          >
            Serve the storytellers’ pages too
          </Switch>
          <p class="muted">
            The schedule, the door, envelopes, fights, clocks and notes, shared between your phones.
            They show every secret to whoever has their address.
            {!site && " Turn on the first switch, and then this one."}
          </p>
          {storytellers && (
            <>
              <details>
                <summary>Show the code, when no player is looking</summary>
                <Addresses pages={storytellers} name="the storytellers’ pages" />
              </details>
              <div class="row">
                <a class="button" href={storytellers.here} target="_blank" rel="noreferrer">
                  Open on this computer
                </a>
                <button type="button" onClick={() => setQuestion("key")}>
                  Change the key
                </button>
              </div>
              <p class="muted small">{status.not_encrypted}</p>
            </>
          )}
          {status.has_record && (
            <button type="button" onClick={() => setQuestion("afresh")}>
              Start the night afresh
            </button>
          )}
        </section>
      )}
      {question && (
        <Dialog
          title={question === "key" ? "Change the key?" : "Start the night afresh?"}
          onClose={() => setQuestion(undefined)}
        >
          <p>
            {question === "key"
              ? "The old address stops working at once, and each storyteller must scan the new code."
              : "Every tick, fight and note so far is set aside in a file of its own, as after a rehearsal. A sequel will not get those notes."}
          </p>
          <div class="actions">
            <button type="button" onClick={() => setQuestion(undefined)}>
              Cancel
            </button>
            <button
              type="button"
              class="primary"
              onClick={() =>
                change(
                  question === "key" ? () => post("tonight/new-key", { sure: true }) : startAfresh,
                )
              }
            >
              {question === "key" ? "Change it" : "Start afresh"}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

interface SwitchProps {
  isOn: boolean;
  isDisabled?: boolean;
  onSwitch: (on: boolean) => void;
  children: ComponentChildren;
}

function Switch({ isOn, isDisabled, onSwitch, children }: SwitchProps) {
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      aria-checked={isOn}
      disabled={isDisabled}
      onClick={(event) => event.detail < 2 && onSwitch(!isOn)}
    >
      {children}
    </button>
  );
}

function Addresses({ pages, name }: { pages: ServedPages; name: string }) {
  const [chosen, setChosen] = useState("");
  const shown = pages.addresses.find(({ address }) => address === chosen) ?? pages.addresses[0];
  if (!shown) return null;
  const size = shown.code.length;
  const squares = shown.code.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <figure class="address">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${name}`}>
        <path d={squares.join("")} shape-rendering="crispEdges" />
      </svg>
      <figcaption>
        <p>Scan this with a phone’s camera, or type:</p>
        <code>{shown.address}</code>
        {pages.addresses.length > 1 && (
          <label class="field">
            <span>This computer is on several networks. If one fails, try another.</span>
            <select value={shown.address} onChange={(e) => setChosen(e.currentTarget.value)}>
              {pages.addresses.map(({ address }) => (
                <option key={address} value={address}>
                  {new URL(address).hostname}
                </option>
              ))}
            </select>
          </label>
        )}
      </figcaption>
    </figure>
  );
}
