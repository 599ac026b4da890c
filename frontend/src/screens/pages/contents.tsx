import { go, type ListedView, link, matchScore } from "frame";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export function viewLink(view: string): string {
  return link("pages", view.split("/"));
}

interface Props {
  views: ListedView[];
  current: string;
  onChosen: () => void;
}

export function Contents({ views, current, onChosen }: Props) {
  const [query, setQuery] = useState("");
  const nav = useRef<HTMLElement>(null);
  const found = matching(views, query);
  const groups = query.trim() ? ["Found"] : [...new Set(found.map((view) => view.group))];

  useEffect(() => {
    nav.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [current, views.length > 0]);
  // The link that had focus may have gone with an edit.
  const hadFocus = nav.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      nav.current?.querySelector("input")?.focus();
    }
  });

  const onKeyDown = (event: KeyboardEvent) => {
    const stops = [...(nav.current?.querySelectorAll<HTMLElement>("input, a") ?? [])];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
    } else if (event.key === "Escape") {
      setQuery("");
    } else if (event.key === "Enter" && event.target === stops[0] && query.trim() && found[0]) {
      go(viewLink(found[0].view));
      setQuery("");
      onChosen();
    }
  };

  return (
    <nav ref={nav} class="contents" aria-label="Contents" onKeyDown={onKeyDown}>
      <input
        type="search"
        aria-label="Find a player, envelope or file"
        placeholder="Find pages ( / )"
        value={query}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <div class="side-list">
        {groups.map((group) => (
          <section key={group}>
            <h2>{found.length ? group : "Nothing found"}</h2>
            <ul>
              {found
                .filter((view) => query.trim() || view.group === group)
                .map(({ view, name, mark }) => (
                  <li key={view}>
                    <a
                      href={viewLink(view)}
                      aria-current={view === current ? "page" : undefined}
                      onClick={onChosen}
                    >
                      {name} <span class="mark">{mark}</span>
                    </a>
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </nav>
  );
}

/** Best first. A file's count of pages is not searched, or `packet 3` would find it. */
function matching(views: ListedView[], query: string): ListedView[] {
  const listed = views.filter((view) => view.group);
  const scored = listed.map((view) => {
    const more = view.group === "Files" ? view.view.replace("file/", "") : view.note;
    return { view, score: matchScore(query, view.name, more) };
  });
  return scored
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .map(({ view }) => view);
}
