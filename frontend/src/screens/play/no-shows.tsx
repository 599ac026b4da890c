import { type Balance, EnvelopeLink, Said, To } from "./balance";

/** Each player whose absence costs something, or might. */
export function costlyAbsences({ analysis }: Balance) {
  const thin = analysis.plots.filter((plot) => plot.playing.length <= 2);
  return analysis.no_shows
    .map((each) => ({
      ...each,
      fights: analysis.encounters.filter((fight) => fight.indispensable?.includes(each.id)),
      plots: thin.filter((plot) => plot.playing.includes(each.id)),
    }))
    .filter(
      (each) =>
        each.lost.length ||
        each.fights.length ||
        each.plots.length ||
        each.rest_affordable === false,
    );
}

export function NoShows({ balance }: { balance: Balance }) {
  return (
    <>
      <div class="no-shows">
        {costlyAbsences(balance).map(({ id, lost, fights, plots, rest_affordable }) => (
          <article key={id}>
            <h3>
              <span class="muted">Without </span>
              <To section={balance.people.get(id)?.section ?? "characters"} id={id}>
                {balance.people.get(id)?.name}
              </To>
            </h3>
            <ul>
              {lost.map((envelope) => {
                const isHeld = balance.envelopes.get(envelope)?.holders.includes(id);
                return (
                  <li key={envelope} class={isHeld ? "" : "grave"}>
                    <EnvelopeLink
                      balance={balance}
                      id={envelope}
                      field={isHeld ? "holder" : "cost"}
                    />
                    {isHeld ? " needs another holder" : " stays shut"}
                  </li>
                );
              })}
              {rest_affordable === false && (
                <li class="grave">The cards no longer stretch to every envelope</li>
              )}
              {fights.map((fight) => (
                <li key={fight.id} class="grave">
                  <To section="encounters" id={fight.id} field="hunters">
                    {balance.encounters.get(fight.id)?.name}
                  </To>{" "}
                  may be lost
                </li>
              ))}
              {plots.map((plot) => (
                <li key={plot.id} class={plot.playing.length > 1 ? "" : "grave"}>
                  <To section="plots" id={plot.id} field="parts">
                    {balance.ties.plots.find((one) => one.id === plot.id)?.name}
                  </To>{" "}
                  has {plot.playing.length > 1 ? "one player" : "no player"} left
                </li>
              ))}
            </ul>
          </article>
        ))}
      </div>
      <Said lines={balance.said.no_shows?.paragraphs} kind="remark" />
    </>
  );
}
