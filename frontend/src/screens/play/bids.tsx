import { SUITS, SuitSign } from "frame";
import { type Balance, People, Said } from "./balance";

export function Bids({ balance }: { balance: Balance }) {
  const { bids } = balance.analysis;
  return (
    <>
      <div class="bids">
        {SUITS.filter(({ suit }) => bids[suit]).map(({ suit, attribute }) => {
          const ceilings = Object.entries(bids[suit] ?? {});
          const ranks = [...new Set(ceilings.map(([, bid]) => bid))].sort((a, b) => b - a);
          return (
            <table key={suit}>
              <caption>
                <SuitSign suit={suit} /> {attribute}
              </caption>
              <tbody>
                {ranks.map((rank) => (
                  <tr key={rank}>
                    <th scope="row">{rank}</th>
                    <td>
                      <People
                        balance={balance}
                        ids={ceilings.filter(([, bid]) => bid === rank).map(([id]) => id)}
                      />
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          );
        })}
      </div>
      <Said lines={balance.said.bids?.paragraphs} kind="footnote" />
      <Said lines={balance.said.idle?.bullets} kind="remark" />
    </>
  );
}
