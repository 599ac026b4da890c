import {
  type Arrangement,
  type BoardAction,
  type BoardPart,
  type BoardPlayer,
  counted,
} from "frame";
import { useRef, useState } from "preact/hooks";

/** The player who has been picked up, by a drag or a click. */
export type Act = (action: BoardAction["action"], player?: BoardPlayer, part?: BoardPart) => void;

interface Hand {
  held?: BoardPlayer;
  hold: (player?: BoardPlayer) => void;
  put: (part?: BoardPart) => void;
}

export function Board({ casting, act }: { casting: Arrangement; act: Act }) {
  const [held, hold] = useState<BoardPlayer>();
  const put = (part?: BoardPart) => {
    if (held && held.key !== part?.player?.key) act("move", held, part);
    hold(undefined);
  };
  const hand = { held, hold, put };
  const { parts, waiting, dropped_out, is_proved } = casting;
  const unsaved = parts.filter((part) => !part.saved).length;
  const differing = parts.filter((part) => part.newer.length > 0).length;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from its buttons
    <div onKeyDown={({ key }) => key === "Escape" && hold(undefined)}>
      <div class="row tools">
        <button type="button" class="primary" disabled={!unsaved} onClick={() => act("save")}>
          Save the casting
        </button>
        <button type="button" onClick={() => act("solve")}>
          Solve again round the pins
        </button>
        {unsaved > 0 && (
          <button type="button" class="quiet" onClick={() => act("undo")}>
            Go back to what is saved
          </button>
        )}
        <span class="muted" role="status">
          {held
            ? `Choose a part for ${held.name}, or press Esc.`
            : `${tally(parts)} ${unsaved ? `Not yet saved: ${counted(unsaved, "part")}.` : "This is the saved cast."}`}
        </span>
      </div>
      {differing > 0 && (
        <p class="note warning">
          <span>
            The table has an address or pronouns that the cast lacks, for{" "}
            {counted(differing, "player")}. Drafts go by the cast.
          </span>
          <button type="button" onClick={() => act("take details")}>
            Take them from the table
          </button>
        </p>
      )}
      {!is_proved && (
        <p class="note warning">
          So many must be kept apart that the search stopped. A better casting may exist.
        </p>
      )}
      <ul class="parts">
        {parts.map((part) => (
          <PartCard key={part.id} part={part} hand={hand} act={act} />
        ))}
      </ul>
      <section {...dropTarget(hand)}>
        <h2 class="rule-heading">Waiting, in order</h2>
        <div class="row">
          {waiting.map((player) => (
            <Chip key={player.key} player={player} hand={hand} />
          ))}
          {!waiting.length && !held && <span class="muted">Nobody.</span>}
          {held && (
            <>
              <button type="button" class="quiet" onClick={() => put()}>
                Have {held.name} wait
              </button>
              <button
                type="button"
                class="quiet"
                onClick={() => {
                  act("drop out", held);
                  hold(undefined);
                }}
              >
                {held.name} has dropped out
              </button>
            </>
          )}
        </div>
      </section>
      {dropped_out.length > 0 && (
        <>
          <h2 class="rule-heading">Dropped out</h2>
          <div class="row">
            {dropped_out.map((player) => (
              <Chip key={player.key} player={player} hand={hand} />
            ))}
          </div>
        </>
      )}
    </div>
  );
}

function PartCard({ part, hand, act }: { part: BoardPart; hand: Hand; act: Act }) {
  const { player, offer } = part;
  const card = useRef<HTMLLIElement>(null);
  const other = hand.held?.key === player?.key ? undefined : hand.held;
  const [tone, fit] = other ? fitOf(other, part) : [part.broken.length ? "error" : "", ""];
  const offered = offer && fitOf(offer, part)[1];
  return (
    <li
      ref={card}
      tabIndex={-1}
      class={`part ${tone}`}
      aria-label={part.name}
      {...dropTarget(hand, part)}
    >
      <h3>
        {part.name} <span class="muted small">{part.pronouns}</span>
      </h3>
      <div class="row">
        {player ? <Chip player={player} hand={hand} /> : <span class="muted">Nobody yet</span>}
        {player && (
          <label class="small">
            <input
              type="checkbox"
              checked={part.pinned}
              onChange={() => act(part.pinned ? "unpin" : "pin", undefined, part)}
            />{" "}
            Pinned
          </label>
        )}
      </div>
      <p class="small muted">{part.why}</p>
      {part.broken.map((wish) => (
        <p key={wish} class="small broken" role="alert">
          {wish}
        </p>
      ))}
      {/* Each of these buttons goes once it is used, so focus moves to the card. */}
      <div class="row actions" onClickCapture={() => card.current?.focus()}>
        {other ? (
          <button type="button" onClick={() => hand.put(part)}>
            {other.name} here: {fit}
          </button>
        ) : (
          <>
            {offer && (
              <button type="button" onClick={() => act("move", offer, part)}>
                Give it to {offer.name}: {offered}
              </button>
            )}
            {player && (
              <button type="button" class="quiet" onClick={() => act("drop out", player)}>
                Mark as dropped out
              </button>
            )}
            {part.newer.length > 0 && (
              <button
                type="button"
                class="quiet"
                onClick={() => act("take details", undefined, part)}
              >
                Take {part.newer.join(" and ")}
              </button>
            )}
            {player?.pronouns && part.saved && player.pronouns !== part.pronouns && (
              <button
                type="button"
                class="quiet"
                onClick={() => act("give pronouns", player, part)}
              >
                Make the character {player.pronouns}
              </button>
            )}
          </>
        )}
      </div>
    </li>
  );
}

function Chip({ player, hand }: { player: BoardPlayer; hand: Hand }) {
  const isHeld = hand.held?.key === player.key;
  return (
    <button
      type="button"
      class="chip"
      draggable
      aria-pressed={isHeld}
      onClick={() => hand.hold(isHeld ? undefined : player)}
      onDragStart={(event) => {
        event.dataTransfer?.setData("text/plain", player.name);
        // Chromium cancels a drag if the page moves as it starts.
        setTimeout(() => hand.hold(player));
      }}
      onDragEnd={() => hand.hold(undefined)}
    >
      {player.name} <span class="small">{player.pronouns}</span>
    </button>
  );
}

function dropTarget(hand: Hand, part?: BoardPart) {
  return {
    onDragOver: (event: DragEvent) => event.preventDefault(),
    onDrop: () => hand.put(part),
  };
}

/** How a part would suit a player, and the colour for that. */
function fitOf(player: BoardPlayer, part: BoardPart): [string, string] {
  const rank = new Map(player.choices).get(part.id);
  if (player.vetoes.includes(part.id)) return ["error", "breaks their veto"];
  if (player.near.includes(part.id)) return ["warning", "not kept apart as asked"];
  return rank ? ["good", `${rank} choice`] : ["", "not one of their choices"];
}

function tally(parts: BoardPart[]): string {
  const cast = parts.filter((part) => part.player);
  const ranks = cast.map(({ id, player }) => new Map(player?.choices).get(id));
  const first = ranks.filter((rank) => rank === "1st").length;
  const unlucky = ranks.filter((rank) => !rank).length;
  const others = unlucky ? `, and ${unlucky} got none of their choices` : "";
  return `${first} of ${cast.length} got their first choice${others}.`;
}
