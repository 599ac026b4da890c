import { signal } from "@preact/signals";
import {
  type BoardView,
  Dialog,
  eventState,
  explained,
  get,
  notifyError,
  type Problem,
  ProblemNote,
  pagesStamp,
  post,
} from "frame";
import { useEffect, useState } from "preact/hooks";
import { Board } from "./board";
import { Columns } from "./columns";
import type { Send } from "./hand";

export const TABLES = [".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".zip"];
export const droppedTable = signal<File | null>(null);

export function Casting() {
  const [answer, setAnswer] = useState<BoardView | string>("Reading the sign-ups…");
  const [news, setNews] = useState<Problem[]>([]);
  const [isMatching, setMatching] = useState(false);
  const [isForgetting, setForgetting] = useState(false);
  const [turns] = useState({ last: Promise.resolve(true) });
  const [run] = useState(eventState.peek().run);
  // One at a time, so that an old answer never replaces a newer one.
  const inTurn = (ask: () => Promise<BoardView>, fail: (error: unknown) => void) => {
    turns.last = turns.last.then(async () => {
      try {
        setAnswer(await ask());
        return true;
      } catch (error) {
        fail(error);
        return false;
      }
    });
    return turns.last;
  };
  const send: Send = (route, body, query) =>
    inTurn(async () => {
      const view = await post(route, body, { ...query, run });
      setNews(view.news);
      return view;
    }, notifyError);
  const take = (file?: File | null) => file && send("cast/signups", file, { name: file.name });
  useEffect(() => {
    inTurn(
      () => get("cast/board"),
      (error) => setAnswer(explained(error)),
    );
  }, [pagesStamp.value]);
  useEffect(() => {
    take(droppedTable.value);
    droppedTable.value = null;
  }, [droppedTable.value]);

  if (typeof answer === "string") return <p class="empty">{answer}</p>;
  const { file, shared_with, elsewhere, columns, problems, casting } = answer;
  const errors = [...news, ...problems].filter((problem) => problem.severity === "error");
  const warnings = problems.filter((problem) => problem.severity === "warning");
  const also = shared_with.join(" and ");
  const chooser = (label: string) => (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        accept={TABLES.join()}
        onChange={({ currentTarget }) => {
          take(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
  return (
    <div class="casting">
      {file ? (
        <div class="row source">
          <span>
            From <b>{file}</b>
            {also && `, which also serves ${also}`}
          </span>
          {chooser("Use a newer table")}
          {casting && (
            <button type="button" onClick={() => setMatching(!isMatching)}>
              {isMatching ? "Back to the board" : "Match the columns"}
            </button>
          )}
          <button type="button" class="quiet" onClick={() => setForgetting(true)}>
            Forget the sign-ups
          </button>
        </div>
      ) : (
        <div class="drop">
          <p>Drop the answers to your form here, as a CSV file, a workbook or a zip.</p>
          <div class="row">
            {chooser("Choose the table")}
            {elsewhere.map((one) => (
              <button
                key={one.run}
                type="button"
                onClick={() => send("cast/share", { run: one.run })}
              >
                Use {one.file}
                {one.name && `, as ${one.name} does`}
              </button>
            ))}
          </div>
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
      {casting && !(isMatching && file) ? (
        <Board casting={casting} send={send} />
      ) : (
        columns.length > 0 && (
          <Columns
            key={JSON.stringify(columns)}
            columns={columns}
            onMatched={(fields) => send("cast/columns", fields).then(() => setMatching(false))}
          />
        )
      )}
      {isForgetting && (
        <Dialog title="Forget the sign-ups?" onClose={() => setForgetting(false)}>
          <p>
            The saved cast stays. The waiting list, the drop-outs and whatever is not saved go
            {also && `, for ${also} too`}. So does every veto: nothing will be checked against them
            again. This cannot be undone.
          </p>
          <div class="actions">
            <button type="button" autofocus onClick={() => setForgetting(false)}>
              Keep them
            </button>
            <button
              type="button"
              class="primary"
              onClick={() => {
                setForgetting(false);
                send("cast/forget");
              }}
            >
              Forget them
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** The table is not in the event, so there is nowhere to go to. */
function noted(problem: Problem) {
  return (
    <ProblemNote key={`${problem.id} ${problem.place?.line}`} problem={problem} brief>
      {!!problem.place?.line && <span class="muted small">Row {problem.place.line}</span>}
    </ProblemNote>
  );
}
