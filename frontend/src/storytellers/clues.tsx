import { useState } from "preact/hooks";
import type { BookEnvelope, BookPlot } from "../frame/api-types";
import { matchScore } from "../frame/search";
import { tap } from "./connection";
import { Chip, Filter, type Known, link, nameOf, place, TickRow } from "./parts";

/** Who opened which envelope, and which plots have not yet moved. */
export function Clues(known: Known) {
  const { book, night } = known;
  const [query, setQuery] = useState("");
  const [, part = ""] = place.value;
  const still = book.plots.filter((plot) => !night.moved[plot.id]);
  const moved = book.plots.filter((plot) => night.moved[plot.id]);
  const opened = book.envelopes.filter((one) => night.opened[one.id]).length;
  const shown = book.envelopes.filter((one) =>
    matchScore(query, `${one.code} ${one.title}`, one.about),
  );
  const plot = (one: BookPlot) => <Plot key={one.id} plot={one} {...known} />;
  return (
    <>
      <div class="chips">
        <a class="chip" href={link("clues")} aria-current={!part}>
          {`Envelopes ${opened}/${book.envelopes.length}`}
        </a>
        <a class="chip" href={link("clues", "plots")} aria-current={!!part}>
          {`Plots ${moved.length}/${book.plots.length}`}
        </a>
      </div>
      {part ? (
        <>
          <h2>
            {still.length ? "Not yet moved" : moved.length ? "Every plot has moved" : "No plots"}
          </h2>
          {still.map(plot)}
          {moved.length > 0 && <h2>Moved</h2>}
          {moved.map(plot)}
        </>
      ) : (
        <>
          <Filter label="A code, title or room" value={query} onChange={setQuery} />
          {shown.map((one) => (
            <Envelope key={one.id} envelope={one} {...known} />
          ))}
        </>
      )}
    </>
  );
}

function Plot({ plot, book, night }: Known & { plot: BookPlot }) {
  const how = night.moved[plot.id];
  const about = (
    <>
      <b>{plot.name}</b>
      <br />
      <small>{how ?? plot.people.map((key) => nameOf(book, key)).join(", ")}</small>
    </>
  );
  if (how && !night.moved_by_hand.includes(plot.id)) return <p class="card">{about}</p>;
  const words = `${plot.name} has ${how ? "not " : ""}moved`;
  return (
    <TickRow isOn={!!how} onTap={() => tap(words, { kind: "plot", plot: plot.id, moved: !how })}>
      {about}
    </TickRow>
  );
}

export function Envelope({ envelope, book, night }: Known & { envelope: BookEnvelope }) {
  const [isOpen, setOpen] = useState(false);
  const opening = night.opened[envelope.id];
  const by = opening?.by.map((key) => nameOf(book, key)).join(", ");
  const mark = (words: string, opened: boolean, by = "") =>
    tap(`${envelope.code} ${words}`, { kind: "envelope", envelope: envelope.id, opened, by });
  return (
    <details class={opening ? "card done" : "card"} onToggle={(e) => setOpen(e.currentTarget.open)}>
      <summary>
        <b>{`${envelope.code} ${envelope.title}`}</b>
        <br />
        <small>
          {opening ? `✓ Opened at ${opening.time}${by && ` by ${by}`}` : envelope.about}
        </small>
      </summary>
      {isOpen && (
        <>
          <div class="chips">
            <Chip isOn={!!opening} onTap={() => mark(opening ? "is shut" : "was opened", !opening)}>
              Opened
            </Chip>
            <a class="chip" href={link("find", envelope.page)}>
              Read it
            </a>
          </div>
          <h3>Opened by</h3>
          <div class="chips">
            {book.people.map(({ key, name, short_name }) => {
              const did = !!opening?.by.includes(key);
              const words = `was ${did ? "not " : ""}opened by ${name}`;
              const isShared = book.people.some(
                (o) => o.short_name === short_name && o.key !== key,
              );
              return (
                <Chip key={key} isOn={did} label={name} onTap={() => mark(words, !did, key)}>
                  {isShared ? name : short_name}
                </Chip>
              );
            })}
          </div>
        </>
      )}
    </details>
  );
}
