// Deleting, copying or moving several entries of a section at once.
import { Dialog, get, go, link, notify, notifyError, type SectionView } from "frame";
import { useState } from "preact/hooks";
import { act } from "./actions";
import { entriesOf, titleOf } from "./store";
import "./several.css";

interface Props {
  section: SectionView;
  current?: string;
  onClose: () => void;
}

export function Several({ section, current, onClose }: Props) {
  const all = entriesOf(section.name);
  const [ticked, setTicked] = useState<string[]>([]);
  const [before, setBefore] = useState("");
  /** The titles of what mentions the entries, once Delete has been pressed. */
  const [mentioning, setMentioning] = useState<string[] | null>(null);
  const [isBusy, setBusy] = useState(false);
  const keys = all.map(({ key }) => key).filter((key) => ticked.includes(key));
  const others = all.filter(({ key }) => !keys.includes(key));
  const many = keys.length === 1 ? "1 entry" : `${keys.length} entries`;

  const change = async (action: "delete" | "copy" | "move", done: string) => {
    const [first, ...rest] = keys;
    if (isBusy || !first) return;
    setBusy(true);
    const place = others.some(({ key }) => key === before) ? before : null;
    const saved = await act("write/several", { keys: [first, ...rest], action, before: place });
    setBusy(false);
    if (!saved) return;
    onClose();
    if (action === "delete" && keys.includes(current ?? ""))
      go(link("write", [section.name]), true);
    notify(`${done} ${many}. Undo takes it back.`);
  };
  const askFirst = async () => {
    const found = await Promise.all(keys.map((key) => get("write/mentions", { key })));
    const staying = found.flat().filter(({ key }) => !keys.includes(key));
    setMentioning([...new Map(staying.map((each) => [each.key, titleOf(each)])).values()]);
  };

  if (mentioning) {
    return (
      <Dialog title={`Delete ${many}?`} onClose={onClose}>
        <p>{all.flatMap((each) => (keys.includes(each.key) ? titleOf(each) : [])).join(", ")}.</p>
        <p>
          {mentioning.length
            ? `These mention them, and will show a problem until you change them: ${mentioning.join(", ")}.`
            : "Nothing else mentions them."}
        </p>
        <div class="actions">
          <button type="button" autofocus onClick={() => setMentioning(null)}>
            Keep them
          </button>
          <button
            type="button"
            class="primary"
            onClick={({ detail }) => detail < 2 && change("delete", "Deleted")}
          >
            Delete
          </button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={`${section.label}: choose several`} onClose={onClose}>
      <label class="flag">
        <input
          type="checkbox"
          checked={!others.length}
          onChange={() => setTicked(others.length ? all.map(({ key }) => key) : [])}
        />
        <b>All {all.length}</b>
      </label>
      <div class="several">
        {all.map((entry) => (
          <label key={entry.key} class="flag">
            <input
              type="checkbox"
              checked={keys.includes(entry.key)}
              onChange={({ currentTarget: { checked } }) =>
                setTicked(checked ? [...keys, entry.key] : keys.filter((key) => key !== entry.key))
              }
            />
            <span>
              {titleOf(entry)} <small class="muted">{entry.aside}</small>
            </span>
          </label>
        ))}
      </div>
      <div class="actions">
        <select
          aria-label="Where to move them"
          value={before}
          onChange={(event) => setBefore(event.currentTarget.value)}
        >
          <option value="">To the end</option>
          {others.map((entry) => (
            <option key={entry.key} value={entry.key}>
              Before {titleOf(entry)}
            </option>
          ))}
        </select>
        <button type="button" disabled={!keys.length} onClick={() => change("move", "Moved")}>
          Move
        </button>
        <button type="button" disabled={!keys.length} onClick={() => change("copy", "Copied")}>
          Copy
        </button>
        <button type="button" disabled={!keys.length} onClick={() => askFirst().catch(notifyError)}>
          Delete…
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
