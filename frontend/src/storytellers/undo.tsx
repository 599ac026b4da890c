import { useState } from "preact/hooks";
import type { TapRow } from "../frame/api-types";
import { tap } from "./connection";
import { type Known, useAsked } from "./parts";

const LATEST = 30;

/** Every storyteller's taps, newest first. */
export function Undo({ night }: Known) {
  const [showsAll, setShowsAll] = useState(false);
  const rows = useAsked<TapRow[]>(showsAll ? "every-tap" : "taps", night.stamp);
  return (
    <>
      <h1>Undo a tap</h1>
      {!rows?.length && (
        <p class="quiet">{rows ? "Nobody has tapped yet." : "Asking the laptop…"}</p>
      )}
      {rows?.map(({ id, time, words, undone, lapsed }) => {
        const verb = undone ? "Redo" : "Undo";
        return (
          <div key={id} class="card logged">
            <p>
              <small>{time}</small> {undone || lapsed ? <s>{words}</s> : words}
              {lapsed && <small> It depended on a tap that was undone.</small>}
            </p>
            <button
              type="button"
              class="chip"
              aria-label={`${verb}: ${words}`}
              onClick={() => tap(`${verb}: ${words}`, { kind: "undo", tap: id, undone: !undone })}
            >
              {verb}
            </button>
          </div>
        );
      })}
      {!showsAll && rows?.length === LATEST && (
        <button type="button" class="chip" onClick={() => setShowsAll(true)}>
          Show earlier taps
        </button>
      )}
    </>
  );
}
