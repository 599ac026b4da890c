import { CardsShown, counted, type EnvelopeJson } from "frame";
import { type Balance, EnvelopeLink, People, Said, To } from "./balance";

/** With a larger cast, people are named and not given a column each. */
const MOST_COLUMNS = 32;

const ROLES = {
  alone: "can open it alone",
  helps: "may help to pay",
  needed: "cannot be done without",
};

export function Openers({ balance }: { balance: Balance }) {
  const cast = [...balance.people].filter(([, person]) => person.hand);
  const columns = cast.length > MOST_COLUMNS ? undefined : cast;
  const openings = balance.analysis.envelopes;
  return (
    <>
      <Said lines={balance.said.envelopes?.bullets} kind="note error" />
      <section class="scrolls" tabIndex={0} aria-label="Envelopes and who can open them">
        <table class="openers">
          <thead>
            <tr>
              <th scope="col">Envelope</th>
              <th scope="col">Cost</th>
              <th scope="col">Takes</th>
              {columns?.map(([id, { section, short }]) => (
                <th key={id} scope="col" class="person">
                  <To section={section} id={id}>
                    {short}
                  </To>
                </th>
              ))}
              {!columns && <th scope="col">Can open it alone</th>}
              {!columns && <th scope="col">Cannot be done without</th>}
            </tr>
          </thead>
          <tbody>
            {openings.map((opening) => (
              <Row
                key={opening.id}
                balance={balance}
                opening={opening}
                ids={columns?.map(([id]) => id)}
              />
            ))}
          </tbody>
        </table>
      </section>
      {columns && (
        <p class="legend">
          {Object.entries(ROLES).map(([role, meaning]) => (
            <span key={role}>
              <i class={`dot ${role}`} /> {meaning}
            </span>
          ))}
        </p>
      )}
      {openings.some((opening) => !opening.exact) && (
        <p class="footnote">A question mark is where the search was cut short: fewer may do.</p>
      )}
    </>
  );
}

function Row({
  balance,
  opening,
  ids,
}: {
  balance: Balance;
  opening: EnvelopeJson;
  ids?: string[];
}) {
  const envelope = balance.envelopes.get(opening.id);
  if (!envelope) return null;
  const isFree = Object.keys(envelope.cost).length === 0;
  const outer = balance.envelopes.get(envelope.inside ?? "");
  const before = balance.envelopes.get(envelope.after ?? "");
  const team = opening.smallest_team ?? 0;
  const rolesOf = (id: string) => {
    const mayHelp = opening.openable && !envelope.solo && (envelope.allowed?.includes(id) ?? true);
    const isShut = opening.shut_for.includes(id);
    const paying = opening.alone.includes(id) ? "alone" : mayHelp && !isShut && "helps";
    return ([paying, opening.indispensable.includes(id) && "needed"] as const).filter((r) => !!r);
  };
  return (
    <tr class={opening.openable === false ? "shut" : ""}>
      <th scope="row">
        <EnvelopeLink balance={balance} id={opening.id} />
        {outer && <span class="muted small"> inside {outer.code}</span>}
        {before && <span class="muted small"> after {before.code}</span>}
        {envelope.made > 1 && <span class="muted small"> · {envelope.made} copies</span>}
      </th>
      <td>
        {isFree ? <span class="muted">Free</span> : <CardsShown cards={envelope.cost} />}
        {envelope.solo && !isFree && <span class="muted small"> solo</span>}
      </td>
      <td class="takes">
        {opening.openable === false ? "Stays shut" : team ? counted(team, "player") : "Undecided"}
        {opening.exact ? "" : "?"}
      </td>
      {ids?.map((id) => {
        const roles = rolesOf(id);
        const meaning = roles.map((role) => ROLES[role]).join(", and ");
        const label = `${balance.people.get(id)?.short} ${meaning}`;
        return (
          <td key={id} class="person">
            {meaning && (
              <i class={`dot ${roles.join(" ")}`} role="img" aria-label={label} title={label} />
            )}
          </td>
        );
      })}
      {!ids &&
        [opening.alone, opening.indispensable].map((people) => (
          <td key={people === opening.alone}>
            <People balance={balance} ids={people} most={5} />
          </td>
        ))}
    </tr>
  );
}
