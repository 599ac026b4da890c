import {
  type Arrangement,
  type BoardAction,
  type BoardPart,
  type BoardPlayer,
  counted,
} from "frame";
import { useState } from "preact/hooks";
import { Chip, dropTarget, type Hand, type Send } from "./hand";
import { PartCard } from "./part-card";
import { OwnWords } from "./vetoes";

const isUnclear = (player: BoardPlayer | null) => !!player?.said.some((veto) => !veto.is_clear);

export function Board({ casting, send }: { casting: Arrangement; send: Send }) {
  const [held, hold] = useState<BoardPlayer>();
  const act = (action: BoardAction["action"], player?: BoardPlayer, part?: BoardPart) => {
    send("cast/move", { action, player: player?.key, part: part?.id });
    hold(undefined);
  };
  const put = (part?: BoardPart) =>
    held && held.key !== part?.player?.key ? act("move", held, part) : hold(undefined);
  const hand = { held, hold, put };
  const { parts, waiting, dropped_out, has_pins, is_proved } = casting;
  const unsaved = parts.filter((part) => !part.saved);
  const barred = unsaved.filter(
    (part) => (part.veto && !part.is_accepted) || isUnclear(part.player),
  );
  const differing = parts.filter((part) => part.newer.length > 0).length;
  const everyone = [...parts.flatMap(({ player }) => player ?? []), ...waiting];
  const unclear = [...new Map(everyone.filter(isUnclear).map((one) => [one.key, one])).values()];
  const cards = (players: BoardPlayer[]) => (
    <PlayerCards players={players} casting={casting} hand={hand} send={send} />
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from its buttons
    <div onKeyDown={({ key }) => key === "Escape" && hold(undefined)}>
      {unclear.length > 0 && (
        <section aria-label="Vetoes to settle">
          <h2 class="rule-heading">Vetoes to settle</h2>
          <p class="lead">
            Casting waits until you have said what these words rule out, so that no veto is broken.
          </p>
          {cards(unclear)}
        </section>
      )}
      <div class="row tools">
        <button
          type="button"
          class="primary"
          disabled={!unsaved.length || barred.length > 0}
          onClick={() => act("save")}
        >
          Save the casting
        </button>
        <button type="button" disabled={unclear.length > 0} onClick={() => act("solve")}>
          Solve again round the pins
        </button>
        <button type="button" class="quiet" disabled={!has_pins} onClick={() => act("unpin all")}>
          Unpin all
        </button>
        {unsaved.length > 0 && (
          <button type="button" class="quiet" onClick={() => act("undo")}>
            Go back to what is saved
          </button>
        )}
        <span class="muted" role="status">
          {held ? `Choose a part for ${held.name}, or press Esc.` : tally(parts, unsaved.length)}
        </span>
      </div>
      {barred.length > 0 && (
        <p class="note error">
          This cannot be saved against the veto of{" "}
          {barred.map(({ player }) => player?.name).join(" or ")}. Move them, or answer on their
          card.
        </p>
      )}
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
          <PartCard key={part.id} part={part} casting={casting} hand={hand} send={send} />
        ))}
      </ul>
      <section aria-label="Waiting" {...dropTarget(hand)}>
        <h2 class="rule-heading">Waiting, in order</h2>
        {held && (
          <div class="row tools">
            <button type="button" onClick={() => put()}>
              Have {held.name} wait
            </button>
            <button type="button" onClick={() => act("drop out", held)}>
              {held.name} has dropped out
            </button>
          </div>
        )}
        {waiting.length > 0 ? cards(waiting) : <p class="muted">Nobody.</p>}
        <NewPlayer send={send} />
      </section>
      {dropped_out.length > 0 && (
        <section aria-label="Dropped out">
          <h2 class="rule-heading">Dropped out</h2>
          <div class="row">
            {dropped_out.map((player) => (
              <Chip key={player.key} player={player} hand={hand} />
            ))}
          </div>
        </section>
      )}
    </div>
  );
}

function PlayerCards(props: {
  players: BoardPlayer[];
  casting: Arrangement;
  hand: Hand;
  send: Send;
}) {
  return (
    <ul class="players">
      {props.players.map((player) => (
        <li key={player.key} aria-label={player.name}>
          <div class="row">
            <Chip player={player} hand={props.hand} />
            <span class="muted small">{player.remark}</span>
          </div>
          <OwnWords player={player} casting={props.casting} send={props.send} />
        </li>
      ))}
    </ul>
  );
}

function NewPlayer({ send }: { send: Send }) {
  const onSubmit = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const [name = "", email = ""] = [...new FormData(form).values()].map(String);
    if (await send("cast/player", { name, email })) form.reset();
  };
  return (
    <form class="row tools new-player" onSubmit={onSubmit}>
      <label class="field">
        <span>Someone who did not sign up</span>
        <input type="text" name="name" required autocomplete="off" />
      </label>
      <label class="field">
        <span>Their address</span>
        <input type="text" name="email" inputMode="email" autocomplete="off" />
      </label>
      <button type="submit">Add them</button>
    </form>
  );
}

function tally(parts: BoardPart[], unsaved: number): string {
  const cast = parts.filter((part) => part.player);
  if (!cast.length && !unsaved) return "Nobody is cast yet.";
  const choosers = cast.filter(({ player }) => player?.choices.length);
  const ranks = choosers.map(({ id, player }) => new Map(player?.choices).get(id));
  const first = ranks.filter((rank) => rank === "1st").length;
  const unlucky = ranks.filter((rank) => !rank).length;
  const others = unlucky ? `, and ${unlucky} got none of their choices` : "";
  const luck = ranks.length ? `${first} of ${ranks.length} got their first choice${others}. ` : "";
  return (
    luck + (unsaved ? `Not yet saved: ${counted(unsaved, "part")}.` : "This is the saved cast.")
  );
}
