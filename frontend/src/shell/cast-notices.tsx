// What every screen must say of the cast: a veto that it breaks, and whose it is.
import {
  address,
  counted,
  eventState,
  go,
  isAllSaved,
  link,
  Message,
  notifyError,
  post,
  useLive,
} from "frame";
import { useState } from "preact/hooks";

export function BrokenVetoes() {
  const { problems, run } = eventState.value;
  const [first, ...more] = problems.filter(({ code }) => code === "broken-veto");
  if (!first) return null;
  const ownRun = first.field ?? "";
  const { screen, parts } = address.value;
  const isShown = screen === "cast" && ownRun === run && (parts[0] ?? "cast") === "cast";
  const open = async () => {
    if (ownRun !== run) await post("run", { run: ownRun }).catch(notifyError);
    go(link("cast", ["cast"]));
  };
  return (
    <div class="note error banner" role="alert">
      <p>
        <Message text={first.message} />{" "}
        {more.length > 0 && `So it is with ${counted(more.length, "other part")}.`}
      </p>
      {!isShown && (
        <button type="button" onClick={open}>
          Open the board
        </button>
      )}
    </div>
  );
}

export function WhoseCast() {
  const players = useLive("cast/unassigned");
  const [answered, setAnswered] = useState<string[]>();
  if (!players?.length || players === answered) return null;
  const { runs } = eventState.value;
  const answer = async (event: MouseEvent, run: string) => {
    if (event.detail > 1) return;
    await isAllSaved();
    await post("cast/assign", { run }).then(() => setAnswered(players), notifyError);
  };
  return (
    <div class="note warning banner offer" role="status">
      <p>
        {counted(players.length, "player")} in the cast {players.length > 1 ? "have" : "has"} no
        run. Whose cast is it? Any other run will start empty.
      </p>
      {runs.map(({ id, name }) => (
        <button key={id} type="button" onClick={(event) => answer(event, id)}>
          It is for {name}
        </button>
      ))}
      <button type="button" class="quiet" onClick={(event) => answer(event, "")}>
        They play in every run
      </button>
    </div>
  );
}
