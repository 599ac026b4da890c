"""Everyone's hands at once, kept so that a question about thousands of them is one about a few.

People are numbered from 0, and a set of them is an integer with one bit each. A hand has few
possible counts of a suit, so the ledger keeps the set of people who hold each count.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printgen.rules.hand import SUITS, Cards, Suit, can_pay, payment

People = int
PLAIN_SUITS = (Suit.CLUBS, Suit.HEARTS, Suit.DIAMONDS)


def members(people: People) -> Iterator[int]:
    """Yield the number of each person in the set, lowest first."""
    while people:
        lowest = people & -people
        yield lowest.bit_length() - 1
        people ^= lowest


def union(sets: Iterable[People]) -> People:
    people = 0
    for each in sets:
        people |= each
    return people


class Challenge(NamedTuple):
    """A cost and who may pay it. If it is `solo`, one of them must pay it all."""

    cost: Cards
    payers: People
    solo: bool = False


class Share(NamedTuple):
    """Part of a payment: `each` cards of a suit from every one of `people`."""

    suit: Suit
    people: People
    each: int


Payment = tuple[Share, ...]


@dataclass(slots=True)
class StepBudget:
    """How much work a search may still do. Steps, unlike seconds, are alike on every machine."""

    left: int
    whole: "StepBudget | None" = None

    def spend(self, steps: int = 1) -> bool:
        """Spend that many steps and return True. If too few remain, spend none."""
        if steps > self.left or (self.whole and not self.whole.spend(steps)):
            return False
        self.left -= steps
        return True

    def part(self, steps: int) -> "StepBudget":
        """Make a smaller budget that also draws on this one, so one question cannot use it all."""
        return StepBudget(steps, self)


class Ledger:
    """Everyone's hands: for each suit and count, the people who hold that many."""

    def __init__(self, piles: dict[Suit, tuple[People, ...]]) -> None:
        self._piles = piles

    @classmethod
    def dealt(cls, hands: Sequence[Cards]) -> "Ledger":
        piles = {}
        for suit in SUITS:
            counts = [hand[suit] for hand in hands]
            holding = [0] * (max(counts, default=0) + 1)
            for person, count in enumerate(counts):
                holding[count] |= 1 << person
            piles[suit] = tuple(holding)
        return cls(piles)

    def copy(self) -> "Ledger":
        return Ledger(dict(self._piles))

    def state(self) -> tuple[tuple[People, ...], ...]:
        """Return a hashable snapshot of everyone's hands."""
        return tuple(self._piles.values())

    def pool(self, people: People) -> Cards:
        """Add up the cards of all those people."""
        counts = []
        for pile in self._piles.values():
            total = 0
            for count, holders in enumerate(pile):
                if holders := holders & people:
                    total += count * holders.bit_count()
            counts.append(total)
        return Cards(*counts)

    def hand(self, person: int) -> Cards:
        return self.pool(1 << person)

    def most(self, people: People) -> Cards:
        """Return the most of each suit that any one of them holds."""
        return Cards(
            *(
                max((count for count, holders in enumerate(pile) if holders & people), default=0)
                for pile in self._piles.values()
            )
        )

    def differs_from(self, other: "Ledger") -> People:
        """Return the people whose hands are not the same in the other ledger."""
        return union(
            ours ^ theirs
            for suit in SUITS
            for ours, theirs in zip(self._piles[suit], other._piles[suit], strict=True)
        )

    def able(self, cost: Cards, people: People) -> People:
        """Return those of `people` who could pay the cost alone."""
        return union(self._able_by_spades(cost, people))

    def candidates(self, cost: Cards, people: People) -> Iterator[int]:
        """Yield those who could pay alone, best first.

        That is by the fewest spades needed, then by the least to spare in the cost's main suit.
        """
        main = max(SUITS, key=cost.__getitem__)
        pile = self._piles[main]
        for able in self._able_by_spades(cost, people):
            for holders in pile:
                yield from members(able & holders)

    def pay(self, challenge: Challenge, first: People = 0) -> Payment | None:
        """Pay a challenge with spades last, and from `first` before anyone else.

        If it cannot be paid, return None and change nothing.
        """
        cost, payers, solo = challenge
        if not solo:
            return self._pay_together(cost, payers & first, payers & ~first)
        for people in (payers & first, payers & ~first):
            if people and (person := next(self.candidates(cost, people), None)) is not None:
                return self.pay_alone(cost, person)
        return None

    def pay_alone(self, cost: Cards, person: int) -> Payment | None:
        cards = payment(self.hand(person), cost)
        if cards is None:
            return None
        shares = tuple(Share(suit, 1 << person, count) for suit, count in cards.items())
        for suit, people, each in shares:
            self._move(suit, people, -each)
        return shares

    def take(self, suit: Suit, people: People, count: int) -> Payment:
        """Take cards one at a time from whoever of them has most."""
        pile = list(self._piles[suit])
        shares = []
        for held in range(len(pile) - 1, 0, -1):
            if count and (givers := pile[held] & people):
                if givers.bit_count() > count:
                    spared = givers
                    for _ in range(count):
                        # Clear the lowest bit, so that only the first `count` people give.
                        spared &= spared - 1
                    givers ^= spared
                pile[held] ^= givers
                pile[held - 1] |= givers
                count -= givers.bit_count()
                shares.append(Share(suit, givers, 1))
        self._piles[suit] = tuple(pile)
        return tuple(shares)

    def refund(self, paid: Payment) -> None:
        for suit, people, each in paid:
            self._move(suit, people, each)

    def _move(self, suit: Suit, people: People, change: int) -> None:
        pile = list(self._piles[suit])
        for count, holders in enumerate(self._piles[suit]):
            if moved := holders & people:
                pile[count] ^= moved
                pile[count + change] |= moved
        self._piles[suit] = tuple(pile)

    def _pay_together(self, cost: Cards, first: People, others: People) -> Payment | None:
        near = self.pool(first) if first else Cards()
        far = self.pool(others)
        if not can_pay(near + far, cost):
            return None
        from_near = {suit: min(cost[suit], near[suit]) for suit in PLAIN_SUITS}
        from_far = {suit: min(cost[suit] - from_near[suit], far[suit]) for suit in PLAIN_SUITS}
        spades = cost.total - sum(from_near.values()) - sum(from_far.values())
        from_near[Suit.SPADES] = min(spades, near.spades)
        from_far[Suit.SPADES] = spades - from_near[Suit.SPADES]
        for suit in PLAIN_SUITS:
            # `first` give even their spades before the others give a card of the suit.
            instead = min(from_far[suit], near.spades - from_near[Suit.SPADES])
            from_far[suit] -= instead
            from_near[Suit.SPADES] += instead
        return tuple(
            share
            for people, counts in ((first, from_near), (others, from_far))
            for suit, count in counts.items()
            if count
            for share in self.take(suit, people, count)
        )

    def _able_by_spades(self, cost: Cards, people: People) -> list[People]:
        """Group those who could pay alone by how many spades each would need, fewest first."""
        spades = self._piles[Suit.SPADES]
        needing = {cost.spades: people}
        for suit in PLAIN_SUITS:
            if asked := cost[suit]:
                before, needing = needing, {}
                for count, holders in enumerate(self._piles[suit]):
                    lacking = asked - count if asked > count else 0
                    for needed, group in before.items():
                        if needed + lacking < len(spades) and (both := group & holders):
                            needing[needed + lacking] = needing.get(needed + lacking, 0) | both
        able, enough = [], 0
        for count in range(len(spades) - 1, -1, -1):
            enough |= spades[count]
            if both := needing.get(count, 0) & enough:
                able.append(both)
        return able[::-1]
