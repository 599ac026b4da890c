// The list of entries, and the search over every word.
import { signal } from "@preact/signals";
import {
  CardsShown,
  explained,
  fileLink,
  get,
  go,
  isTyping,
  keyLink,
  link,
  notifyError,
  type SearchResults,
  type SearchResultView,
  type SectionView,
  type Summary,
  useInTurn,
} from "frame";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { move, startAdding } from "./actions";
import { byPurpose, MoreSections } from "./more-sections";
import { handleProps, rowProps } from "./reorder";
import { Several } from "./several";
import { entriesOf, fileKey, form, labelOf, outline, PEOPLE, problems, titleOf } from "./store";

/** Listed even when they are empty. */
const ALWAYS = ["event", "characters", "envelopes", "plots", "handouts", "theme"];
/** With more entries than this, only the people are unfolded at first. */
const MANY = 30;

const choosingSeveral = signal<SectionView | null>(null);

interface Props {
  current?: string;
  /** Called before the search box is focused, in case it is out of sight. */
  onSearch: () => void;
  onChosen: () => void;
}

export function Sidebar({ current, onSearch, onChosen }: Props) {
  const box = useRef<HTMLInputElement>(null);
  const nav = useRef<HTMLElement>(null);
  const [query, setQuery] = useState("");
  const [found, setFound] = useState<SearchResults | string>();
  const [isAskingMore, setAskingMore] = useState(false);
  const find = () => get("write/search", { q: query });
  const search = useInTurn(async () =>
    setFound(query.trim() ? await find().catch(explained) : undefined),
  );
  useEffect(search, [query, outline.value]);
  useEffect(() => {
    nav.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isAnywhere = event.key === "k" && (event.ctrlKey || event.metaKey);
      if (!isAnywhere && (event.key !== "/" || isTyping(event))) return;
      event.preventDefault();
      onSearch();
      if (box.current?.offsetParent) box.current.select();
      else setTimeout(() => box.current?.select());
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const onKeyDown = async (event: KeyboardEvent) => {
    const stops = [...(nav.current?.querySelectorAll<HTMLElement>("input, a, .more, .fold") ?? [])];
    const seen = stops.filter((stop) => stop.offsetParent);
    const step = !event.altKey && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const open = event.target === box.current && seen.find((stop) => stop.ariaCurrent);
      (open || seen[seen.indexOf(event.target as HTMLElement) + step])?.focus();
    } else if (event.key === "Escape") {
      setQuery("");
      box.current?.focus();
    } else if (event.key === "Enter" && event.target === box.current && query) {
      event.preventDefault();
      const [first] = (await find().catch(notifyError))?.results ?? [];
      if (first) go(linkTo(first));
    }
  };

  return (
    <>
      <nav
        ref={nav}
        class="entries"
        aria-label="Entries"
        onKeyDown={onKeyDown}
        onClick={(event) => (event.target as Element).closest("a") && onChosen()}
      >
        <input
          ref={box}
          type="search"
          aria-label="Find anything"
          placeholder="Find anything ( / )"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <div class="side-list">
          {query.trim() && found ? (
            <Results found={found} />
          ) : (
            <Sections current={current} onMore={() => setAskingMore(true)} />
          )}
        </div>
      </nav>
      {choosingSeveral.value && (
        <Several
          section={choosingSeveral.value}
          current={current}
          onClose={() => {
            choosingSeveral.value = null;
          }}
        />
      )}
      {isAskingMore && (
        <MoreSections
          sections={sectionsBy(current).offered}
          onClose={() => setAskingMore(false)}
          onChosen={onChosen}
        />
      )}
    </>
  );
}

const linkTo = ({ key, field, quote }: Pick<SearchResultView, "key" | "field" | "quote">) =>
  keyLink(key, { field, find: quote[1] });

function Results({ found }: { found: SearchResults | string }) {
  if (typeof found === "string") return <p class="empty">{found}</p>;
  if (!found.results.length) return <p class="empty">Nothing has those words.</p>;
  return (
    <ul class="results">
      {found.results.map(({ key, section, name, field, quote }, n) => (
        <li key={n}>
          <a href={linkTo({ key, field, quote })}>
            <b>{titleOf({ section, name })}</b>
            <span class="small muted">
              {labelOf(section, field)}: {quote[0]}
              <mark>{quote[1]}</mark>
              {quote[2]}
            </span>
          </a>
        </li>
      ))}
      {found.more && <li class="empty">There are more. Type another word.</li>}
    </ul>
  );
}

/** Those that are in use are listed, and the others are offered. */
function sectionsBy(current?: string) {
  const all = byPurpose(form.value?.sections ?? []).flatMap(([, sections]) => sections);
  const listed = all.filter(
    ({ name, is_list }) =>
      [...ALWAYS, current].includes(name) || (is_list && entriesOf(name).length),
  );
  const isOffered = (one: SectionView) => !outline.value?.unoffered.includes(one.name);
  return { listed, offered: all.filter((one) => !listed.includes(one) && isOffered(one)) };
}

function Sections({ current, onMore }: { current?: string; onMore: () => void }) {
  return (
    <>
      {outline.value?.broken.map((file) => (
        <a key={file} href={fileLink(file)} aria-current={current === fileKey(file) || undefined}>
          <span>Mend {file}</span>
          <span class="dot error" />
        </a>
      ))}
      {sectionsBy(current).listed.map((section) => (
        <Group key={section.name} section={section} current={current} />
      ))}
      <button type="button" class="quiet more" onClick={onMore}>
        More…
      </button>
    </>
  );
}

function Group({ section, current }: { section: SectionView; current?: string }) {
  const all = entriesOf(section.name);
  const isCrowded = (outline.value?.entries.length ?? 0) > MANY && !PEOPLE.includes(section.name);
  const [isFolded, setFolded] = useState(all.length > 0 && (isCrowded || section.name === "cast"));
  const holdsCurrent = all.some(({ key }) => key === current);
  useLayoutEffect(() => {
    if (holdsCurrent) setFolded(false);
  }, [holdsCurrent]);
  if (!section.is_list) {
    return (
      <h2 class="alone">
        <a
          href={link("write", [section.name])}
          aria-current={current === section.name || undefined}
        >
          {section.label}
          <Dot of={[section.name]} />
        </a>
      </h2>
    );
  }
  const onMove = async (from: number, to: number) => {
    const focused = document.activeElement as HTMLElement;
    await move(section.name, from, to);
    setTimeout(() => focused.focus());
  };
  // Tab stops once in each section, and the arrow keys do the rest.
  const stop = all.find(({ key }) => key === current) ?? all[0];
  return (
    <section>
      <div class="section-head">
        <h2>
          <button
            type="button"
            class="quiet fold"
            title={section.about}
            aria-expanded={all.length ? !isFolded : undefined}
            onClick={() => (all.length ? setFolded(!isFolded) : startAdding(section))}
            tabIndex={isFolded ? 0 : -1}
          >
            {section.label} {isFolded && <small>{all.length}</small>}
            {isFolded && <Dot of={all.map(({ key }) => key)} />}
          </button>
        </h2>
        {all.length > 1 && (
          <button
            type="button"
            class="quiet"
            aria-label={`Choose several ${section.label.toLowerCase()}`}
            title="Delete, copy or move several"
            tabIndex={holdsCurrent ? 0 : -1}
            onClick={() => {
              choosingSeveral.value = section;
            }}
          >
            ⋯
          </button>
        )}
        <button
          type="button"
          class="quiet"
          aria-label={`New ${section.noun}`}
          title={`New ${section.noun}`}
          onClick={() => startAdding(section)}
        >
          +
        </button>
      </div>
      <ul>
        {all.map((entry, index) => {
          if (isFolded && entry.key !== current) return null;
          const row = { list: section.name, index, onMove };
          return (
            <li key={entry.key} {...rowProps(row)}>
              <a
                href={keyLink(entry.key)}
                tabIndex={entry === stop ? 0 : -1}
                aria-current={entry.key === current || undefined}
                {...handleProps(row)}
              >
                <span>{titleOf(entry)}</span>
                <Marks entry={entry} />
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

const kindOf = (file: string) =>
  /\.docx$/i.test(file) ? "Word" : /\.(md|markdown)$/i.test(file) ? "Markdown" : "Table";

function Marks({ entry }: { entry: Summary }) {
  return (
    <span class="marks">
      {entry.documents[0] && <small>{kindOf(entry.documents[0])}</small>}
      {entry.aside && <small>{entry.aside}</small>}
      {entry.cost && <CardsShown cards={entry.cost} />}
      <Dot of={[entry.key]} />
    </span>
  );
}

function Dot({ of }: { of: string[] }) {
  const own = problems.value
    .filter(({ key }) => of.includes(key ?? ""))
    .map(({ severity }) => severity);
  const worst = own.includes("error") ? "error" : own[0];
  return worst ? <span class={`dot ${worst}`} role="img" aria-label={`with ${worst}s`} /> : null;
}
