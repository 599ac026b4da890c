import { CardsShown, counted, type EncounterJson, type OutcomeJson } from "frame";
import { type Balance, People, Said, To } from "./balance";

const RESULTS = {
  hunters: "Hunters win",
  ka: "KA win",
  "both-fall": "Both sides fall",
  stalemate: "Stalemate",
};
const HANDS = { fresh: "Fresh hands", spent: "After the envelopes" };

export function Fights({ balance }: { balance: Balance }) {
  return (
    <>
      <div class="fights">
        {balance.analysis.encounters.map((fight) => (
          <FightCard key={fight.id} balance={balance} fight={fight} />
        ))}
      </div>
      <Said
        lines={balance.said.fights?.paragraphs.slice(0, balance.analysis.shortages.length ? 2 : 1)}
        kind="footnote"
      />
    </>
  );
}

function FightCard({ balance, fight }: { balance: Balance; fight: EncounterJson }) {
  const encounter = balance.encounters.get(fight.id);
  if (!encounter) return null;
  const { power, wounds } = fight.first_round;
  const cell = (outcome: OutcomeJson) => (
    <td key={outcome.targeting} class={outcome.result === "hunters" ? "won" : "lost"}>
      <strong>{RESULTS[outcome.result]}</strong> in {counted(outcome.rounds, "round")}
      <br />
      <span class="small">
        <People balance={balance} ids={outcome.down} most={5} />
        {outcome.down.length ? ` ${outcome.down.length > 1 ? "fall" : "falls"}` : "Nobody falls"}
      </span>
    </td>
  );
  return (
    <article>
      <h3>
        <To section="encounters" id={fight.id}>
          {encounter.name}
        </To>
      </h3>
      <div class="sides">
        <p>
          <People balance={balance} ids={encounter.hunters} />
          <span class="muted small">
            {encounter.hunters.length
              ? `Power ${power} together: ${counted(wounds, "wound")} in the first round`
              : "Nobody is there to fight"}
          </span>
        </p>
        {[...new Set(encounter.ka)].map((id) => {
          const [ka, fewest] = [balance.ka.get(id), fight.fewest_to_wound[id]];
          const count = encounter.ka.filter((each) => each === id).length;
          return (
            <p key={id}>
              <span class="muted">against </span>
              <To section="ka" id={id} field="power">
                {ka?.name}
              </To>
              {count > 1 && ` ×${count}`}
              <span class="muted small">
                Power {ka?.power}, Toughness {ka?.toughness}, <CardsShown cards={ka?.cards ?? {}} />
                {fewest ? `. ${counted(fewest, "hunter")} can wound it` : ". They cannot wound it"}
              </span>
            </p>
          );
        })}
      </div>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">KA strike the weakest</th>
            <th scope="col">KA strike the strongest</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(HANDS).map(([hands, name]) => (
            <tr key={hands}>
              <th scope="row">{name}</th>
              {fight.outcomes.filter((outcome) => outcome.hands === hands).map(cell)}
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}
