import {
  type BoardView,
  eventState,
  explained,
  get,
  notifyError,
  type Posts,
  type Problem,
  ProblemNote,
  pagesStamp,
  post,
  type Query,
} from "frame";
import { useEffect, useState } from "preact/hooks";
import { type Act, Board } from "./board";
import { Columns } from "./columns";

export function Casting() {
  const [answer, setAnswer] = useState<BoardView | string>("Reading the sign-ups…");
  const [isMatching, setMatching] = useState(false);
  const [turns] = useState({ last: Promise.resolve() });
  const [run] = useState(eventState.peek().run);
  // One at a time, so that an old answer never replaces a newer one.
  const inTurn = (ask: () => Promise<BoardView>, fail: (error: unknown) => void) => {
    turns.last = turns.last.then(ask).then(setAnswer, fail);
  };
  const send = <P extends keyof Posts & `cast/${string}`>(
    route: P,
    body?: Posts[P]["body"],
    query?: Query,
  ) => inTurn(() => post(route, body, { ...query, run }), notifyError);
  const take = (file?: File) => file && send("cast/signups", file, { name: file.name });
  const act: Act = (action, player, part) =>
    send("cast/move", { action, player: player?.key, part: part?.id });
  useEffect(() => {
    inTurn(
      () => get("cast/board"),
      (error) => setAnswer(explained(error)),
    );
  }, [pagesStamp.value]);

  if (typeof answer === "string") return <p class="empty">{answer}</p>;
  const { file, columns, problems, casting } = answer;
  const errors = problems.filter((problem) => problem.severity === "error");
  const warnings = problems.filter((problem) => problem.severity === "warning");
  const chooser = (label: string) => (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        accept=".csv,.tsv,.xlsx,.ods"
        onChange={({ currentTarget }) => {
          take(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file chooser does the same
    <div
      class="casting"
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        event.stopPropagation();
        take(event.dataTransfer?.files[0]);
      }}
    >
      {file ? (
        <div class="row source">
          <span>
            From <b>{file}</b>
          </span>
          {chooser("Use a newer table")}
          {casting && (
            <button type="button" onClick={() => setMatching(!isMatching)}>
              {isMatching ? "Back to the board" : "Match the columns"}
            </button>
          )}
          <button type="button" class="quiet" onClick={() => send("cast/forget")}>
            Forget the sign-ups
          </button>
        </div>
      ) : (
        <div class="drop">
          <p>Drop the answers to your form here, as a CSV file or a workbook.</p>
          {chooser("Choose the table")}
          <p class="muted small">
            They stay on this computer, outside the event, and reach no printed piece.
          </p>
        </div>
      )}
      {errors.map(noted)}
      {warnings.length > 0 && (
        <details open={warnings.length < 4}>
          <summary>To check in the table ({warnings.length})</summary>
          {warnings.map(noted)}
        </details>
      )}
      {casting && !isMatching ? (
        <Board casting={casting} act={act} />
      ) : (
        columns.length > 0 && (
          <Columns
            key={JSON.stringify(columns)}
            columns={columns}
            onMatched={(fields) => {
              send("cast/columns", fields);
              setMatching(false);
            }}
          />
        )
      )}
    </div>
  );
}

/** The table is not in the event, so there is nowhere to go to. */
function noted(problem: Problem) {
  return (
    <ProblemNote key={problem.id} problem={problem} brief>
      <span class="muted small">Row {problem.place?.line}</span>
    </ProblemNote>
  );
}
