// Which pages a packet has, and in what order.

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

export function PacketPages({ choices, chosen, onChange }: Props) {
  const offered = [...new Set([...chosen, ...choices])].filter((page) => choices.includes(page));
  const kept = offered.filter((page) => chosen.includes(page));
  const save = (pages: string[]) => onChange(pages.join() === choices.join() ? [] : pages);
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
      {offered.map((page, at) => {
        const [isKept, title] = [kept.includes(page), TITLES[page] ?? page];
        return (
          <div key={page}>
            <label class="flag">
              <input
                type="checkbox"
                checked={isKept}
                disabled={isKept && kept.length === 1}
                onChange={() => save(isKept ? kept.toSpliced(at, 1) : [...kept, page])}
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
