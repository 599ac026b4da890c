import {
  apiAddress,
  type BuildView,
  counted,
  type FileView,
  mode,
  notifyError,
  type PileView,
  post,
} from "frame";
import { useEffect, useState } from "preact/hooks";
import { isFresh, isWorking, save } from "./printing";

/** With no `build` the row is only a forecast, and offers no file. */
export function Row({ row, build, isNext }: { row: FileView; build?: BuildView; isNext: boolean }) {
  const isSecret = isSecretNow(row);
  return (
    <li class={build ? "" : "forecast"}>
      {build && !build.is_marked ? (
        <Tick row={row} build={build} />
      ) : (
        <span class="done">{build && "✓"}</span>
      )}
      <div>
        <b>{row.title}</b>
        {isSecret && <span class="tag">may hold secrets</span>}
        <p class="small">
          {row.load}, {row.sides}. <span class="muted">{row.then}</span>
        </p>
        {row.skipped > 0 && (
          <p class="small skipped">Part-used sheet first: it starts at label {row.skipped + 1}.</p>
        )}
      </div>
      <span class="sheets">{counted(row.sheets, row.unit)}</span>
      {build && <Open row={row} build={build} isSecret={isSecret} isNext={isNext} />}
      {row.piles.length > 0 && <Piles piles={row.piles} build={build} />}
    </li>
  );
}

/** Where each pile begins in a job. One can be opened alone, as after a paper jam. */
function Piles({ piles, build }: { piles: PileView[]; build?: BuildView }) {
  // A new table for each build, since WebKit does not widen a column when links arrive in it.
  return (
    <table key={build?.id} class="piles small">
      <tbody>
        {piles.map((pile) => (
          <tr key={pile.path}>
            <td class="sheets">
              {pile.sheets > 1
                ? `Sheets ${pile.first_sheet}–${pile.first_sheet + pile.sheets - 1}`
                : `Sheet ${pile.first_sheet}`}
            </td>
            <td>
              {pile.title}
              {pile.then && <span class="muted"> · {pile.then}</span>}
            </td>
            <td>
              {build && piles.length > 1 && (
                <Open row={pile} build={build} isSecret={isSecretNow(pile)} isAlone />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function isSecretNow(file: FileView | PileView): boolean {
  return mode.value === "print" && file.has_secrets;
}

function Tick({ row, build }: { row: FileView; build: BuildView }) {
  const [isTicked, setTicked] = useState(row.ticked);
  useEffect(() => setTicked(row.ticked), [row.ticked]);
  const tick = (ticked: boolean) => {
    setTicked(ticked);
    post("print/tick", { build: build.id, path: row.path, ticked }).catch((error) => {
      setTicked(row.ticked);
      notifyError(error);
    });
  };
  return (
    <input
      type="checkbox"
      aria-label={`Printed: ${row.title}`}
      checked={isTicked}
      onChange={(event) => tick(event.currentTarget.checked)}
    />
  );
}

interface OpenProps {
  row: FileView | PileView;
  build: BuildView;
  isSecret: boolean;
  isNext?: boolean;
  isAlone?: boolean;
}

function Open({ row, build, isSecret, isNext, isAlone }: OpenProps) {
  const path = `print/file/${build.id}/${row.path}`;
  const [isReady, verb] = [isFresh.value && !isWorking.value, isSecret ? "Save" : "Open"];
  return (
    <a
      class={isAlone ? "" : isNext ? "button primary" : "button"}
      href={apiAddress(path)}
      target="_blank"
      rel="noopener"
      aria-label={`${verb} ${row.title}${isAlone ? " alone" : ""}`}
      aria-disabled={!isReady}
      onClick={(event) => {
        if (!isReady || isSecret) event.preventDefault();
        if (isReady && isSecret) save("files", row.path.replace(/.*\//, ""), path);
      }}
    >
      {verb}
      {isAlone && " alone"}
    </a>
  );
}
