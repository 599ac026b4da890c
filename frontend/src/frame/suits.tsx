import type { CardCounts as Cards } from "./api-types";

export type { Cards };
export type Suit = keyof Cards;

export const SUITS: readonly { suit: Suit; sign: string; attribute: string }[] = [
  { suit: "clubs", sign: "♣", attribute: "Physicality" },
  { suit: "hearts", sign: "♥", attribute: "Influence" },
  { suit: "diamonds", sign: "♦", attribute: "Thought" },
  { suit: "spades", sign: "♠", attribute: "Hope" },
];

export function SuitSign({ suit }: { suit: Suit }) {
  return (
    <span class={`suit ${suit}`} role="img" aria-label={suit}>
      {SUITS.find((each) => each.suit === suit)?.sign}
    </span>
  );
}

export function CardsShown({ cards }: { cards: Cards }) {
  return (
    <span class="card-counts">
      {SUITS.filter(({ suit }) => cards[suit]).map(({ suit }) => (
        <span key={suit}>
          {cards[suit]}
          <SuitSign suit={suit} />
        </span>
      ))}
    </span>
  );
}
