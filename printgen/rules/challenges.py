"""Static challenges and bids."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from printgen.rules.hand import Cards, Suit, can_pay, discard, reach

BID_SUITS = (Suit.HEARTS, Suit.DIAMONDS)


@dataclass(frozen=True, slots=True)
class Contest:
    """The end of a bidding war. Only the winner pays; `hand` is what they have left."""

    winner: str
    bid: int
    paid: Cards
    hand: Cards


def can_attempt(hands: Sequence[Cards], cost: Cards, *, collaborate: bool = True) -> bool:
    """Return whether these hands can meet a static challenge.

    They pay together or, without `collaborate`, one of them pays alone.
    """
    if collaborate:
        return bool(hands) and can_pay(sum(hands, Cards()), cost)
    return any(can_pay(hand, cost) for hand in hands)


def attempt(
    hands: Sequence[Cards], cost: Cards, *, collaborate: bool = True
) -> tuple[Cards, ...] | None:
    """Return the hands after a static challenge, paid in the order given and with spades last.

    None means that it cannot be afforded, so it is not attempted and nobody loses a card.
    """
    if not can_attempt(hands, cost, collaborate=collaborate):
        return None
    left = list(hands)
    able = range(len(left))
    if not collaborate:
        first = next(n for n in able if can_pay(left[n], cost))
        able = range(first, first + 1)
    for suit, owed in cost.items():
        for pile in (suit, Suit.SPADES):
            for n in able:
                given = min(owed, left[n][pile])
                left[n] -= Cards.of(pile, given)
                owed -= given
    return tuple(left)


def bid_ceiling(hand: Cards, suit: Suit, *, spades_raise_bids: bool = False) -> int:
    """Return the highest bid that a hand may make, in hearts or diamonds."""
    if suit not in BID_SUITS:
        raise ValueError(f"bids are made in hearts or diamonds, not {suit}")
    return reach(hand, suit) if spades_raise_bids else hand[suit]


def settle_bids(
    hands: Mapping[str, Cards],
    suit: Suit,
    bids: Sequence[tuple[str, int]],
    *,
    spades: int = 0,
    spades_raise_bids: bool = False,
) -> Contest:
    """Check each `(bidder, bid)` in turn and make the last one pay, `spades` of it by choice."""
    if not bids:
        raise ValueError("nobody has bid")
    standing = 0
    for bidder, bid in bids:
        ceiling = bid_ceiling(hands[bidder], suit, spades_raise_bids=spades_raise_bids)
        if bid <= standing:
            raise ValueError(f"{bidder} must bid more than {standing}, not {bid}")
        if bid > ceiling:
            raise ValueError(f"{bidder} can bid at most {ceiling}, not {bid}")
        standing = bid
    winner = bids[-1][0]
    result = discard(hands[winner], suit, standing, spades=spades)
    return Contest(winner, standing, result.paid, result.hand)
