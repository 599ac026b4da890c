// Picking a player up, by a drag or a click, and how a part would suit them.
import type { BoardPart, BoardPlayer, BoardView, Posts, Query } from "frame";

type BoardRoute = {
  [P in keyof Posts]: Posts[P]["reply"] extends BoardView ? P : never;
}[keyof Posts];

/** Changes the board, and says whether that was done. */
export type Send = <P extends BoardRoute>(
  route: P,
  body?: Posts[P]["body"],
  query?: Query,
) => Promise<boolean>;

export interface Hand {
  held?: BoardPlayer;
  hold: (player?: BoardPlayer) => void;
  put: (part?: BoardPart) => void;
}

const TONES = ["good", "", "warning", "error"] as const;
type Fit = [tone: (typeof TONES)[number], words: string];

export function Chip({ player, hand }: { player: BoardPlayer; hand: Hand }) {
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

export function dropTarget(hand: Hand, part?: BoardPart) {
  return {
    onDragOver: (event: DragEvent) => event.preventDefault(),
    onDrop: () => hand.put(part),
  };
}

/** How a move would suit the player, and whoever it moves out of the part. The worse sets the tone. */
export function fitOfMove(player: BoardPlayer, part: BoardPart, parts: BoardPart[]): Fit {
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

function fitOf(player: BoardPlayer, part: BoardPart, cast: Map<string, BoardPlayer | null>): Fit {
  const rank = new Map(player.choices).get(part.id);
  const isAvoided = (other?: BoardPlayer | null) =>
    other && (player.avoid.includes(other.key) || other.avoid.includes(player.key));
  if (player.vetoes.includes(part.id)) return ["error", "breaks their veto"];
  if (player.said.some((veto) => !veto.is_clear)) return ["error", "their veto is not settled"];
  if (!player.can_come) return ["warning", player.remark];
  if (part.linked.some((id) => isAvoided(cast.get(id)))) {
    return ["warning", "not kept apart as asked"];
  }
  if (rank) return ["good", `${rank} choice`];
  return ["", player.choices.length ? "not one of their choices" : "they chose nobody"];
}
