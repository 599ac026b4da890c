import { SUITS, SuitSign } from "frame";
import { type Balance, hrefOf, Said, type Target, targetOf } from "./balance";

/** More parts than this would be too thin to see. */
const MOST_PARTS = 40;

interface Part extends Target {
  label: string;
  name: string;
  count: number;
}

export function Supply({ balance }: { balance: Balance }) {
  const { suits, affordable } = balance.analysis;
  const longest = Math.max(1, ...Object.values(suits).flatMap(({ held, asked }) => [held, asked]));
  const said = balance.said.evening;
  return (
    <>
      <Said lines={said?.bullets} kind="note error" />
      <div class="supply">
        {SUITS.map(({ suit, sign, attribute }) => {
          const { held, asked } = suits[suit] ?? { held: 0, asked: 0 };
          const hands = [...balance.people].map(([id, { section, name, short, hand }]) => {
            const [field, count] = [attribute.toLowerCase(), hand?.[suit] ?? 0];
            return { section, id, field, name, label: short, count };
          });
          const costs = [...balance.envelopes].map(([id, { code, title, cost, made }]) => {
            const count = (cost[suit] ?? 0) * made;
            return { ...targetOf(balance, id), name: title, label: code, count };
          });
          return (
            <section key={suit} aria-label={attribute}>
              <h3>
                <SuitSign suit={suit} /> {attribute}
              </h3>
              <div class="bars">
                <Bar kind="held" parts={hands} total={held} longest={longest} sign={sign} />
                <Bar kind="asked" parts={costs} total={asked} longest={longest} sign={sign} />
              </div>
              <p class={held < asked && !affordable ? "spare short" : "spare"}>
                <strong>{Math.abs(held - asked)}</strong>{" "}
                {held >= asked ? "to spare" : affordable ? "in spades" : "short"}
              </p>
            </section>
          );
        })}
      </div>
      <Said lines={said?.paragraphs.slice(1)} kind="footnote" />
    </>
  );
}

function Bar(props: { kind: string; parts: Part[]; total: number; longest: number; sign: string }) {
  const parts = props.parts.filter((part) => part.count > 0);
  return (
    <div class={`bar ${props.kind}`}>
      <span class="total">
        <strong>{props.total}</strong> {props.kind}
      </span>
      <div>
        <div class="parts" style={{ width: `${(100 * props.total) / props.longest}%` }}>
          {parts.length > MOST_PARTS ? (
            <span style={{ flex: 1 }} />
          ) : (
            // The table below has the same links, without a hundred stops for the Tab key.
            parts.map((part) => (
              <a
                key={part.id}
                href={hrefOf(part)}
                tabIndex={-1}
                title={`${part.name}: ${part.count}${props.sign}`}
                style={{ flex: part.count }}
              >
                <span>{part.label}</span>
              </a>
            ))
          )}
        </div>
      </div>
    </div>
  );
}
