import { Dialog, explained, type FolderListing, get } from "frame";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  title: string;
  from: string;
  /** Otherwise it chooses a folder, and lists nothing else. */
  opensEvents?: boolean;
  onChosen: (path: string) => Promise<void>;
  onClose: () => void;
}

const KINDS = { folder: "", event: "Event", zip: "Zip", file: "YAML file" };

export function FolderBrowser({ title, from, opensEvents, onChosen, onClose }: Props) {
  const [listing, setListing] = useState<FolderListing>();
  const [typed, setTyped] = useState(from);
  const [failure, setFailure] = useState("");
  const list = useRef<HTMLUListElement>(null);

  const fail = (error: unknown) => setFailure(explained(error));
  const choose = (path: string) => onChosen(path).catch(fail);
  const show = async (path: string) => {
    const found = await get("/api/folder", { path });
    setListing(found);
    setTyped(found.path);
    setFailure("");
    return found.path;
  };
  const visit = (path: string) => show(path).catch(fail);
  useEffect(() => {
    visit(from);
  }, []);
  // The button that was pressed has gone with the folder that it was in.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("dialog")) list.current?.focus();
    list.current?.scrollTo(0, 0);
  }, [listing]);

  const entries = listing?.entries.filter(
    ({ kind }) => opensEvents || kind === "folder" || kind === "event",
  );
  const onKeyDown = (event: KeyboardEvent) => {
    const buttons = [...(list.current?.querySelectorAll("button") ?? [])];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  };

  return (
    <Dialog title={title} onClose={onClose} wide>
      <form
        class="address"
        onSubmit={(event) => {
          event.preventDefault();
          if (opensEvents && /\.(zip|ya?ml)"?\s*$/i.test(typed)) choose(typed);
          else visit(typed);
        }}
      >
        <input
          aria-label="Folder"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button
          type="button"
          aria-disabled={!listing?.parent}
          onClick={() => listing?.parent && visit(listing.parent)}
        >
          Up
        </button>
      </form>
      <div class="browser">
        <div class="places">
          {listing?.places.map(({ name, path }) => (
            <button
              type="button"
              key={name}
              class="quiet"
              aria-current={path === listing.path}
              onClick={() => visit(path)}
            >
              {name}
            </button>
          ))}
        </div>
        <ul ref={list} tabIndex={-1} aria-label="In this folder" onKeyDown={onKeyDown}>
          {entries?.map(({ name, path, kind }) => (
            <li key={path}>
              <button
                type="button"
                class={`quiet ${kind}`}
                onClick={() => (opensEvents && kind !== "folder" ? choose(path) : visit(path))}
              >
                <span>{name}</span>
                <span class="muted small">{KINDS[kind]}</span>
              </button>
            </li>
          ))}
          {entries?.length === 0 && (
            <li class="empty">No folders{opensEvents && " or events"} here.</li>
          )}
          {listing?.more && <li class="empty">There are more. Type the name above.</li>}
        </ul>
      </div>
      {failure && (
        <p class="note error" role="alert">
          {failure}
        </p>
      )}
      <div class="actions">
        <button
          type="button"
          class="primary"
          onClick={() => (opensEvents ? choose(typed) : show(typed).then(choose, fail))}
        >
          {opensEvents ? "Open this folder" : "Keep it here"}
        </button>
      </div>
    </Dialog>
  );
}
