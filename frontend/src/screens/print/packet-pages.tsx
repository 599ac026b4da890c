// Which pages a packet has, and in what order.
import { useRef } from "preact/hooks";

const TITLES: Record<string, string> = {
  primer: "Primer",
  sheet: "Character sheet",
  order: "Their group’s write-up",
  handouts: "Handouts",
  "cast-list": "Who’s who",
  rules: "Rules summary",
};

interface Props {
  choices: string[];
  chosen: string[];
  onChange: (pages: string[]) => void;
}

/** The chosen pages in their order, with each other page after the one that it followed `before`. */
function inOrder(chosen: string[], before: string[]): string[] {
  const pages = chosen.filter((page) => before.includes(page));
  before.forEach((page, at) => {
    if (!pages.includes(page)) pages.splice(pages.indexOf(before[at - 1] ?? "") + 1, 0, page);
  });
  return pages;
}

export function PacketPages({ choices, chosen, onChange }: Props) {
  const shown = useRef(choices);
  const known = [...new Set([...shown.current, ...choices])];
  const offered = inOrder(
    chosen,
    known.filter((page) => choices.includes(page)),
  );
  shown.current = offered;
  const kept = offered.filter((page) => chosen.includes(page));
  const save = (pages: string[]) => onChange(pages.join() === choices.join() ? [] : pages);
  const toggle = (page: string) =>
    save(offered.filter((one) => kept.includes(one) !== (one === page)));
  const earlier = (page: string, at: number) =>
    save(kept.toSpliced(at, 1).toSpliced(at - 1, 0, page));
  return (
    <details class="packet-pages">
      <summary>
        Pages in a packet{" "}
        <span class="muted">
          {kept.length} of {choices.length}
        </span>
      </summary>
      {offered.map((page) => {
        const [at, title] = [kept.indexOf(page), TITLES[page] ?? page];
        const isKept = at >= 0;
        return (
          <div key={page}>
            <label class="flag">
              <input
                type="checkbox"
                checked={isKept}
                disabled={isKept && kept.length === 1}
                onChange={() => toggle(page)}
              />
              <span>{title}</span>
            </label>
            {isKept && at > 0 && (
              <button
                type="button"
                class="quiet"
                aria-label={`Move ${title} earlier`}
                onClick={() => earlier(page, at)}
              >
                ↑
              </button>
            )}
          </div>
        );
      })}
    </details>
  );
}
