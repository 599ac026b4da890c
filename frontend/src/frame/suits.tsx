export type Suit = "clubs" | "hearts" | "diamonds" | "spades";
export type Cards = Partial<Record<Suit, number>>;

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

export function CardCounts({ cards }: { cards: Cards }) {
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
