// Earlier versions: how each differs from now, and putting one back.
import { Dialog, type EntryChange, explained, get, go, keyLink, notify, type Version } from "frame";
import { useEffect, useState } from "preact/hooks";
import { act } from "./actions";
import { Compared } from "./notes";
import { saveAll } from "./saving";
import { labelOf, titleOf } from "./store";

const SINCE = { changed: "changed since", deleted: "deleted since", added: "added since" };
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function History({ onClose }: { onClose: () => void }) {
  const [versions, setVersions] = useState<Version[]>();
  const [id, setId] = useState<string>();
  const [shown, setShown] = useState<{ id: string; changes: EntryChange[] }>();
  const [failure, setFailure] = useState("");
  const fail = (error: unknown) => setFailure(explained(error));
  useEffect(() => {
    saveAll()
      .then(() => get("write/versions"))
      .then((versions) => {
        setVersions(versions);
        setId(versions[0]?.id);
      }, fail);
  }, []);
  useEffect(() => {
    const asking = new AbortController();
    if (id) {
      get("write/version", { id }, asking).then(
        (changes) => setShown({ id, changes }),
        (error) => asking.signal.aborted || fail(error),
      );
    }
    return () => asking.abort();
  }, [id]);

  const restore = async (key?: string) => {
    onClose();
    const saved = await act("write/restore", { id: id ?? "", key });
    if (saved) notify("It is back as it was. Undo takes this back.");
    if (saved?.entry) go(keyLink(saved.entry.key));
  };
  const changes = shown?.id === id ? shown?.changes : undefined;
  return (
    <Dialog title="Earlier versions" onClose={onClose} wide>
      {failure && <p class="note error">{failure}</p>}
      {versions?.length === 0 && <p>There are none yet. They are kept as you write.</p>}
      {id && (
        <div class="history">
          <fieldset>
            <legend class="unseen">Version</legend>
            {versions?.map((version) => (
              <label key={version.id}>
                <input
                  type="radio"
                  name="version"
                  class="unseen"
                  checked={version.id === id}
                  onChange={() => setId(version.id)}
                />
                <b>{TIME.format(new Date(version.time))}</b>
                <span class="small muted">{version.label}</span>
              </label>
            ))}
          </fieldset>
          <div>
            {changes?.length === 0 && <p class="muted">Nothing typed has changed since.</p>}
            <p class="small muted">
              Word files and spreadsheets have no versions here, and stay as they are.
            </p>
            {changes?.map((change) => (
              <section key={change.key}>
                <header>
                  <p>
                    <b>{titleOf(change)}</b> <span class="muted">{SINCE[change.change]}</span>
                  </p>
                  {change.change !== "added" && (
                    <button type="button" onClick={() => restore(change.key)}>
                      Restore this
                    </button>
                  )}
                </header>
                {change.change !== "added" &&
                  change.fields.map(({ field, then, now }) => (
                    <Compared
                      key={field}
                      sides={[
                        [`${labelOf(change.section, field)}, then`, then],
                        ["Now", now],
                      ]}
                    />
                  ))}
              </section>
            ))}
          </div>
        </div>
      )}
      <div class="actions">
        <button type="button" disabled={!changes?.length} onClick={() => restore()}>
          Restore the whole event
        </button>
      </div>
    </Dialog>
  );
}
