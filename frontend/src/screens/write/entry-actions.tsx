// Adding, copying, moving and deleting an entry, and what mentions it.
import {
  counted,
  Dialog,
  type EntryView,
  eventState,
  explained,
  get,
  go,
  keyLink,
  type MentionPlace,
  Message,
  type SectionView,
  type Summary,
} from "frame";
import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { act, actionCount, add, adding, move, remove, startAdding } from "./actions";
import { entriesOf, labelOf, outline, PEOPLE, titleOf } from "./store";

/** Text if they could not be looked for. */
function useMentions(key: string): MentionPlace[] | string | undefined {
  const [found, setFound] = useState<MentionPlace[] | string>();
  useEffect(() => {
    get("write/mentions", { key }).then(setFound, (error) => setFound(explained(error)));
  }, [key, actionCount.value]);
  return found;
}

export function MentionedBy({ entry }: { entry: EntryView }) {
  const found = useMentions(entry.key);
  if (!Array.isArray(found) || !found.length) return null;
  const each = [...new Map(found.map((mention) => [mention.key, mention])).values()];
  return (
    <p class="mentioned small">
      Mentioned by{" "}
      {each.map((mention, n) => (
        <Fragment key={mention.key}>
          {n > 0 && ", "}
          <a href={keyLink(mention.key, { field: mention.field })}>{titleOf(mention)}</a>
        </Fragment>
      ))}
    </p>
  );
}

/** Opens the person's entry in the cast at its Absent box, and first adds one if there is none. */
async function goToAbsent({ id, casting }: EntryView): Promise<void> {
  const { run } = eventState.value;
  const values: Record<string, string> = run ? { character: id, run } : { character: id };
  const key = casting || (await act("write/add", { section: "cast", values }))?.entry?.key;
  if (key) go(keyLink(key, { field: "absent" }));
}

export function EntryActions({ entry, section }: { entry: EntryView; section: SectionView }) {
  const [isDeleting, setDeleting] = useState(false);
  const all = entriesOf(section.name);
  const at = all.findIndex(({ key }) => key === entry.key);
  const absence = PEOPLE.includes(section.name) && (
    <button type="button" class="quiet" onClick={({ detail }) => detail < 2 && goToAbsent(entry)}>
      Absent…
    </button>
  );
  if (entry.read_only) return absence ? <div class="entry-actions">{absence}</div> : null;
  const mover = (by: number, name: string, sign: string) => (
    <button
      type="button"
      class="quiet"
      title={name}
      aria-label={name}
      aria-disabled={!all[at + by]}
      onClick={() => move(section.name, at, at + by)}
    >
      {sign}
    </button>
  );
  return (
    <div class="entry-actions">
      {!entry.documents.includes(entry.file) && mover(-1, "Move up the list", "↑")}
      {!entry.documents.includes(entry.file) && mover(1, "Move down the list", "↓")}
      {absence}
      <button
        type="button"
        class="quiet"
        onClick={({ detail }) => detail < 2 && startAdding(section, entry)}
      >
        Copy
      </button>
      {!entry.documents.length && (
        <button type="button" class="quiet" onClick={() => setDeleting(true)}>
          Delete
        </button>
      )}
      {isDeleting && <Deleting entry={entry} onClose={() => setDeleting(false)} />}
    </div>
  );
}

function Deleting({ entry, onClose }: { entry: EntryView; onClose: () => void }) {
  const mentions = useMentions(entry.key);
  const [withCast, setWithCast] = useState(true);
  const isCast = ({ section }: MentionPlace) => entry.section === "runs" && section === "cast";
  const cast = Array.isArray(mentions) ? mentions.filter(isCast) : [];
  const found =
    Array.isArray(mentions) && withCast ? mentions.filter((each) => !isCast(each)) : mentions;
  return (
    <Dialog title={`Delete ${titleOf(entry)}?`} onClose={onClose}>
      {!Array.isArray(found) ? (
        <p>{found ?? "Looking for what mentions it…"}</p>
      ) : found.length ? (
        <>
          <p>
            {entry.section === "orders" && outline.value?.major.includes(entry.id)
              ? "These belong to it or mention it. The Order stays, without what you wrote for it."
              : "These mention it. Each will show a problem until you change it."}
          </p>
          <ul>
            {found.map((mention) => (
              <li key={mention.key + mention.field}>
                <a href={keyLink(mention.key, { field: mention.field })}>{titleOf(mention)}</a>:{" "}
                {labelOf(mention.section, mention.field)}
              </li>
            ))}
          </ul>
        </>
      ) : (
        <p>Nothing {cast.length > 0 && "else "}mentions it.</p>
      )}
      {cast.length > 0 && (
        <label class="flag">
          <input type="checkbox" checked={withCast} onChange={() => setWithCast(!withCast)} />
          <span>Delete its cast too: {counted(cast.length, "part")}</span>
        </label>
      )}
      {["characters", "heroes"].includes(entry.section) && (
        <p>To leave them out of one run, keep them and choose Absent…</p>
      )}
      <div class="actions">
        <button type="button" autofocus onClick={onClose}>
          Keep it
        </button>
        <button
          type="button"
          class="primary"
          disabled={!found}
          onClick={() => {
            onClose();
            remove(entry, withCast && cast.length > 0);
          }}
        >
          Delete
        </button>
      </div>
    </Dialog>
  );
}

export function Adding({ section, original }: { section: SectionView; original?: Summary }) {
  const [name, setName] = useState("");
  const [isBusy, setBusy] = useState(false);
  const close = () => {
    adding.value = null;
  };
  const onSubmit = async (event: Event) => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    await add(section, name.trim(), original);
    setBusy(false);
  };
  return (
    <Dialog
      title={original ? `A copy of ${titleOf(original)}` : `New ${section.noun}`}
      onClose={close}
    >
      <form onSubmit={onSubmit}>
        <label class="field">
          <span>{labelOf(section.name, section.name_field)}</span>
          <input
            type="text"
            autofocus
            required
            autocomplete="off"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <p class="muted small">
          <Message text={section.about} /> You can rename it at any time.
        </p>
        <div class="actions">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button type="submit" class="primary" aria-disabled={isBusy}>
            Add
          </button>
        </div>
      </form>
    </Dialog>
  );
}
