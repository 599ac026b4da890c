// Plots against characters, and who knows whom.
import "./ties.css";
import { counted, type Tied, type Ties } from "frame";
import { type ComponentChildren, Fragment } from "preact";
import { type Balance, Said, To } from "./balance";

/** Past this many columns, each row lists its names instead. */
const MOST_COLUMNS = 100;

const MARKS = {
  part: ["●", "has a part"],
  away: ["○", "has a part, but is absent"],
  mutual: ["●", "know each other"],
  knows: ["→", "knows them, one way"],
  shares: ["·", "share a plot, and nothing more"],
} as const;
type Mark = keyof typeof MARKS;

interface Row {
  key: string;
  name: string;
  heading: ComponentChildren;
  /** By each person's place in the list. */
  marks: Map<number, Mark>;
}

const isPlaying = (person: Tied) => person.section !== "npcs" && !person.absent;

function Names({ people, field, most = 12 }: { people: Tied[]; field?: string; most?: number }) {
  return (
    <>
      {people.slice(0, most).map(({ id, section, name }, n) => (
        <Fragment key={id}>
          {n > 0 && ", "}
          <To section={section} id={id} field={field}>
            {name}
          </To>
        </Fragment>
      ))}
      {people.length > most && ` and ${people.length - most} more`}
    </>
  );
}

const among = ({ people }: Ties, places: number[]) => places.flatMap((n) => people[n] ?? []);

/** Those who are tied to nobody, and the groups that are cut off from the largest. */
function looseEnds(ties: Ties) {
  const circles = ties.circles.toSorted((one, other) => other.length - one.length);
  const alone = circles.length > 1 ? circles.filter((circle) => circle.length === 1).flat() : [];
  const apart = circles.slice(1).filter((circle) => circle.length > 1);
  return { alone: among(ties, alone), apart: apart.map((circle) => among(ties, circle)) };
}

export function Plots({ balance }: { balance: Balance }) {
  const { ties } = balance;
  const rows = ties.plots.map(({ id, name, within }) => ({
    key: id,
    name,
    heading: (
      <To section="plots" id={id} field="parts">
        {name}
      </To>
    ),
    marks: new Map(within.map((n) => [n, ties.people[n]?.absent ? "away" : "part"] as const)),
  }));
  const left = among(ties, ties.in_no_plot);
  return (
    <>
      {left.length > 0 && (
        <p class="note warning">
          <span>
            In no plot: <Names people={left} />
          </span>
        </p>
      )}
      <Grid ties={ties} rows={rows} noun="Plot" total="Plots" counts={["part", "away"]} />
      <h3>What a no-show takes out of each</h3>
      <Said lines={balance.said.plots?.bullets} kind="remark" />
    </>
  );
}

export function Contacts({ ties }: { ties: Ties }) {
  const { people, plots } = ties;
  const knowing = people.map((person) => new Set(person.knows));
  const marks = people.map(() => new Map<number, Mark>());
  for (const { within } of people.length > MOST_COLUMNS ? [] : plots) {
    for (const n of within) for (const other of within) marks[n]?.set(other, "shares");
  }
  const rows = people.flatMap((person, n) => {
    const own = marks[n];
    if (!own || person.section === "npcs") return [];
    own.delete(n);
    for (const other of person.knows) own.set(other, knowing[other]?.has(n) ? "mutual" : "knows");
    const heading = <Names people={[person]} field="contacts" />;
    return { key: person.id, name: person.name, heading, marks: own };
  });
  const { alone, apart } = looseEnds(ties);
  return (
    <>
      {alone.length > 0 && (
        <p class="note warning">
          <span>
            Tied to no other player, by a contact or a plot:{" "}
            <Names people={alone} field="contacts" />
          </span>
        </p>
      )}
      {apart.map((circle) => (
        <p key={circle[0]?.id} class="note warning">
          <span>
            {counted(circle.length, "player")} are tied only to each other:{" "}
            <Names people={circle} field="contacts" />
          </span>
        </p>
      ))}
      <Grid
        ties={ties}
        rows={rows}
        noun="Character"
        total="Known by"
        counts={["mutual", "knows"]}
      />
    </>
  );
}

/** A column for each character, and for each NPC who has a mark. The foot sums the `counts`. */
function Grid(props: { ties: Ties; rows: Row[]; noun: string; total: string; counts: Mark[] }) {
  const { ties, rows, noun, total, counts } = props;
  const sums = new Map<number, number>();
  const counting = (row: Row) => [...row.marks].filter(([, mark]) => counts.includes(mark));
  for (const [n] of rows.flatMap(counting)) sums.set(n, (sums.get(n) ?? 0) + 1);
  const columns = [...ties.people.entries()].filter(
    ([n, { section }]) => section !== "npcs" || sums.has(n),
  );
  if (columns.length > MOST_COLUMNS) {
    return rows.map((row) => (
      <p key={row.key} class="remark">
        <strong>{row.heading}:</strong>{" "}
        <Names
          people={among(
            ties,
            counting(row).map(([n]) => n),
          )}
          most={MOST_COLUMNS}
        />
      </p>
    ));
  }
  const isShared = (name: string) => columns.filter(([, { short }]) => short === name).length > 1;
  const used = new Set(rows.flatMap((row) => [...row.marks.values()]));
  return (
    <>
      <section class="ties-frame" tabIndex={0} aria-label={`Each ${noun} against the characters`}>
        <table class={`ties ${columns.length > 24 ? "close" : ""}`}>
          <thead>
            <tr>
              <th scope="col">{noun}</th>
              {columns.map(([, { id, section, name, short, absent }]) => (
                <th key={id} scope="col" class={absent ? "absent" : section} title={name}>
                  <To section={section} id={id}>
                    {isShared(short) ? name : short}
                    {section === "npcs" && " (NPC)"}
                  </To>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.key}>
                <th scope="row">{row.heading}</th>
                {columns.map(([n, { name }]) => {
                  const mark = row.marks.get(n);
                  const title = mark && `${row.name} · ${name}: ${MARKS[mark][1]}`;
                  return (
                    <td key={n} class={mark} title={title} aria-label={title}>
                      {mark && MARKS[mark][0]}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{total}</th>
              {columns.map(([n, person]) => (
                <td key={n} class={isPlaying(person) && !sums.has(n) ? "none" : ""}>
                  {sums.get(n) ?? 0}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
      <p class="legend">
        {Object.entries(MARKS)
          .filter(([mark]) => used.has(mark as Mark))
          .map(([mark, [sign, meaning]]) => (
            <span key={mark}>
              <b class={`sign ${mark}`}>{sign}</b> {meaning}
            </span>
          ))}
      </p>
    </>
  );
}
