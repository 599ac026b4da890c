import { CardsShown } from "frame";
import { type Balance, People, Said, To } from "./balance";

export function Markers({ balance }: { balance: Balance }) {
  return (
    <>
      <table class="markers">
        <thead>
          <tr>
            <th>Sign</th>
            <th>Cost</th>
            <th>Can pay alone</th>
            <th>Smallest team</th>
          </tr>
        </thead>
        <tbody>
          {balance.analysis.signs.map(({ id, alone, smallest_team, exact }) => {
            const sign = balance.signs.get(id);
            return (
              <tr key={id}>
                <td>
                  <To section="signs" id={id} field="cost">
                    {sign?.title}
                  </To>
                </td>
                <td>{sign && <CardsShown cards={sign.cost} />}</td>
                <td>{alone.length ? <People balance={balance} ids={alone} /> : "Nobody"}</td>
                <td>
                  {smallest_team ?? "None can"}
                  {exact ? "" : "?"}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Said lines={balance.said.signs?.paragraphs} kind="footnote" />
    </>
  );
}
