import { apiAddress, type BuildView, counted, type FileView, mode, notifyError, post } from "frame";
import { useEffect, useState } from "preact/hooks";
import { isFresh, isWorking, save } from "./printing";

/** With no `build` the row is only a forecast, and offers no file. */
export function Row({ row, build, isNext }: { row: FileView; build?: BuildView; isNext: boolean }) {
  const isSecret = mode.value === "print" && row.has_secrets;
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
    </li>
  );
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

function Open(props: { row: FileView; build: BuildView; isSecret: boolean; isNext: boolean }) {
  const { row, build, isSecret, isNext } = props;
  const path = `print/file/${build.id}/${row.path}`;
  const [isReady, verb] = [isFresh.value && !isWorking.value, isSecret ? "Save" : "Open"];
  return (
    <a
      class={isNext ? "button primary" : "button"}
      href={apiAddress(path)}
      target="_blank"
      rel="noopener"
      aria-label={`${verb} ${row.title}`}
      aria-disabled={!isReady}
      onClick={(event) => {
        if (!isReady || isSecret) event.preventDefault();
        if (isReady && isSecret) save("files", row.path.replace(/.*\//, ""), path);
      }}
    >
      {verb}
    </a>
  );
}
