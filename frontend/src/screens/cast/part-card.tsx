import type { Arrangement, BoardAction, BoardPart } from "frame";
import { useRef } from "preact/hooks";
import { Chip, dropTarget, fitOfMove, type Hand, type Send } from "./hand";
import { OwnWords } from "./vetoes";

interface Props {
  part: BoardPart;
  casting: Arrangement;
  hand: Hand;
  send: Send;
}

export function PartCard({ part, casting, hand, send }: Props) {
  const { player, offer } = part;
  const card = useRef<HTMLLIElement>(null);
  const act = (action: BoardAction["action"], who = player) =>
    send("cast/move", { action, player: who?.key, part: part.id });
  const other = hand.held?.key === player?.key ? undefined : hand.held;
  const isVetoed = part.veto !== "" && !part.is_accepted;
  const isUnclear = player?.said.some((veto) => !veto.is_clear);
  const own = isVetoed || isUnclear ? "error" : part.broken.length ? "warning" : "";
  const [tone, fit] = other ? fitOfMove(other, part, casting.parts) : [own, ""];
  const quiet = (action: BoardAction["action"], label: string) => (
    <button type="button" class="quiet" onClick={() => act(action)}>
      {label}
    </button>
  );
  return (
    <li
      ref={card}
      tabIndex={-1}
      class={`part ${tone}`}
      aria-label={part.name}
      {...dropTarget(hand, part)}
    >
      <h3>
        {part.name}{" "}
        <span class="muted small">
          {[part.pronouns, part.optional && "optional"].filter(Boolean).join(" · ")}
        </span>
      </h3>
      <div class="row">
        {player ? <Chip player={player} hand={hand} /> : <span class="muted">Nobody yet</span>}
        {player && (
          <label class="small">
            <input
              type="checkbox"
              checked={part.pinned}
              onChange={() => act(part.pinned ? "unpin" : "pin")}
            />{" "}
            Pinned
          </label>
        )}
      </div>
      <p class="small muted">{part.why}</p>
      {player && <OwnWords player={player} casting={casting} send={send} />}
      {part.is_accepted && <p class="small">{part.veto} That has been accepted.</p>}
      {[...(isVetoed ? [part.veto] : []), ...part.broken].map((wish) => (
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
              <button type="button" onClick={() => act("move", offer)}>
                Give it to {offer.name}: {fitOfMove(offer, part, casting.parts)[1]}
                {offer.remark && `; ${offer.remark}`}
              </button>
            )}
            {isVetoed && (
              <button type="button" onClick={() => act("accept")}>
                {player?.name} has agreed to play {part.name}
              </button>
            )}
            {player && quiet("drop out", "Mark as dropped out")}
            {part.newer.length > 0 && quiet("take details", `Take ${part.newer.join(" and ")}`)}
            {player?.pronouns &&
              part.saved &&
              player.pronouns !== part.pronouns &&
              quiet("give pronouns", `Make the character ${player.pronouns}`)}
          </>
        )}
      </div>
    </li>
  );
}
