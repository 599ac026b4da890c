import "prosemirror-view/style/prosemirror.css";
import "prosemirror-gapcursor/style/gapcursor.css";
import "./write.css";
import "./controls/controls.css";
import "./prose/prose.css";
import { effect } from "@preact/signals";
import {
  address,
  explained,
  fileLink,
  filesStamp,
  gone,
  headerTools,
  LivePages,
  pagesDrawn,
  pagesStamp,
  useInTurn,
} from "frame";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { actionCount, adding } from "./actions";
import { wordsAtCursor } from "./cursor-words";
import { Adding } from "./entry-actions";
import { EntryForm } from "./entry-form";
import { FileText } from "./file-text";
import { Guide } from "./guide";
import { keyAt } from "./navigation";
import { NotSaved, SaveStatus } from "./save-status";
import { unsaved } from "./saving";
import { SectionPage } from "./section-page";
import { Sidebar } from "./sidebar";
import {
  entries,
  inOrder,
  isFileKey,
  loadEntry,
  loadOutline,
  outline,
  PEOPLE,
  sectionNamed,
} from "./store";

/** A narrow window shows one at a time. */
const PANES = { list: "Entries", form: "Form", pages: "On paper" };

const saveStatus = <SaveStatus />;
effect(() => {
  headerTools.value = address.value.screen === "write" || unsaved.value.length ? saveStatus : null;
});

export default function Write() {
  const [pane, setPane] = useState("form");
  const [failure, setFailure] = useState("");
  const scroller = useRef<HTMLDivElement>(null);
  const [turn, setTurn] = useState(0);
  const words = () => wordsAtCursor(scroller.current);
  const follow = () => words() && setTurn(turn + 1);
  const { parts, query } = address.value;
  const key = keyAt(address.value);
  const entry = key ? entries.value[key] : undefined;
  const summary = outline.value?.entries.find((each) => each.key === key);
  const section = sectionNamed(entry?.section ?? parts[0] ?? "event");

  const changes = [pagesStamp.value, actionCount.value, gone.value === null];
  const fail = (error: unknown) => setFailure(explained(error));
  const readEntry = useInTurn(async () => {
    if (key) await inOrder(() => loadEntry(key)).then(() => setFailure(""), fail);
  });
  useEffect(readEntry, [key, filesStamp.value, ...changes]);
  const readOutline = useInTurn(async () => {
    if (outline.value) await pagesDrawn();
    await loadOutline().catch(fail);
  });
  useEffect(readOutline, changes);
  useLayoutEffect(() => setPane("form"), [query]);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) scroller.current?.focus();
  }, [key]);
  const toForm = () => {
    setPane("form");
    setTimeout(
      () => scroller.current?.contains(document.activeElement) || scroller.current?.focus(),
    );
  };

  return (
    <div class={`write-screen shows-${pane}`}>
      <div class="panes">
        {Object.entries(PANES).map(([name, label]) => (
          <button
            key={name}
            type="button"
            class={`quiet to-${name}`}
            aria-pressed={name === pane}
            onClick={() => setPane(name)}
          >
            {label}
          </button>
        ))}
      </div>
      <Sidebar current={key} onSearch={() => setPane("list")} onChosen={toForm} />
      <div class="form">
        <NotSaved />
        <div
          ref={scroller}
          class="scroller"
          tabIndex={-1}
          onFocusCapture={follow}
          onPointerUp={follow}
        >
          {!isFileKey(key ?? "") && <BrokenFiles />}
          {entry && isFileKey(entry.key) ? (
            <FileText key={key} entry={entry} />
          ) : entry && section ? (
            <EntryForm key={key} entry={entry} section={section} />
          ) : key || !outline.value ? (
            <p class="empty">{failure}</p>
          ) : section && !parts[1] ? (
            <SectionPage section={section} />
          ) : (
            <p class="empty">This is not in the event now.</p>
          )}
        </div>
        {outline.value && <Guide />}
      </div>
      <div class="beside">
        {summary && section?.is_list ? (
          <LivePages section={summary.section} id={summary.id} following={{ words, turn }} />
        ) : (
          outline.value && <LivePages {...sample(summary?.section)} following={{ words, turn }} />
        )}
      </div>
      {adding.value && <Adding {...adding.value} />}
    </div>
  );
}

/** The look and the settings are seen best on a character's pages. */
function sample(name?: string): { section: string; id?: string } {
  const person = outline.value?.entries.find((each) => PEOPLE.includes(each.section));
  return person && name !== "event" ? person : { section: "event" };
}

function BrokenFiles() {
  return (
    <>
      {outline.value?.is_missing && (
        <p class="note error">
          The event has been moved, renamed or deleted. Put it back, and what you type here is
          saved.
        </p>
      )}
      {outline.value?.broken.map((file) => (
        <p key={file} class="note error">
          <span>
            <b>{file}</b> has a slip in it, so its entries cannot be saved.
          </span>
          <a class="button" href={fileLink(file)}>
            Mend it
          </a>
        </p>
      ))}
    </>
  );
}
