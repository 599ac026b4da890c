"""The fewest people who can pay one cost together.

A team can pay exactly when, for every choice of the cost's suits, its cards in those suits and
its spades cover the cost in them. So each choice of suits is one measure to be met.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

from printgen.rules.hand import Cards, Suit
from printgen.rules.ledger import PLAIN_SUITS, People, StepBudget, members

Measure = tuple[Suit, ...]
_TRIES_TO_A_STEP = 10
_LARGEST_SEARCHED = 100


class Team(NamedTuple):
    """The size of the smallest team found.

    Unless it is `proved`, the search ran out and fewer may do.
    """

    size: int
    proved: bool = True


class Teams:
    """Finds the smallest teams among one set of hands, keeping its rankings between questions."""

    def __init__(self, hands: Sequence[Cards]) -> None:
        self._hands = hands
        self._worth: dict[Measure, list[int]] = {}
        self._ranked: dict[tuple[People, Measure], tuple[list[int], list[int]]] = {}

    def smallest(self, cost: Cards, people: People, steps: StepBudget) -> Team:
        """Find the fewest of `people` who can pay the cost.

        All of them together must be able to.
        """
        suits = [suit for suit in PLAIN_SUITS if cost[suit]]
        measures = [each for n in range(len(suits), -1, -1) for each in combinations(suits, n)]
        measures = [measure for measure in measures if _worth(cost, measure)]
        needs = [_worth(cost, measure) for measure in measures]
        rankings = [self._rank(people, measure) for measure in measures]
        worths = [self._worth[measure] for measure in measures]
        # No team is smaller than any one measure needs, and the best greedy team is an upper bound.
        # The search closes the gap from above.
        least = max(bisect_left(sums, n) for (_, sums), n in zip(rankings, needs, strict=True))
        best = min(_taken_in_order(ranked, worths, needs) for ranked, _ in rankings)
        while best > least:
            tops = [sums for _, sums in rankings]
            found = _exists(best - 1, rankings[0][0], worths, tops, needs, steps)
            if not found:
                return Team(best, proved=found is False)
            best -= 1
        return Team(best)

    def _rank(self, people: People, measure: Measure) -> tuple[list[int], list[int]]:
        """Rank people from best to worst, and total what the best none, one, two… are worth."""
        if measure not in self._worth:
            self._worth[measure] = [_worth(hand, measure) for hand in self._hands]
        if (people, measure) not in self._ranked:
            worth = self._worth[measure].__getitem__
            ranked = sorted(members(people), key=worth, reverse=True)
            self._ranked[people, measure] = ranked, list(accumulate(map(worth, ranked), initial=0))
        return self._ranked[people, measure]


def _worth(cards: Cards, measure: Measure) -> int:
    return cards.spades + sum(cards[suit] for suit in measure)


def _taken_in_order(ranked: list[int], worths: list[list[int]], needs: list[int]) -> int:
    """Count how many people, taken in that order, meet every need."""
    size = 0
    while max(needs) > 0:
        needs = [need - worth[ranked[size]] for need, worth in zip(needs, worths, strict=True)]
        size += 1
    return size


def _exists(
    size: int,
    ranked: list[int],
    worths: list[list[int]],
    tops: list[list[int]],
    needs: list[int],
    steps: StepBudget,
) -> bool | None:
    """Return whether a team of that size can pay, or None if the search gives up.

    `ranked` is in order of the first measure.
    """
    tries = 0

    def fill(start: int, places: int, owed: list[int]) -> bool | None:
        nonlocal tries
        if max(owed) <= 0:
            return True
        if any(need > top[places] for need, top in zip(owed, tops, strict=True)):
            return False
        for n in range(start, len(ranked)):
            if worths[0][ranked[n]] * places < owed[0] or not places:
                break
            tries += 1
            if tries % _TRIES_TO_A_STEP == 0 and not steps.spend():
                return None
            rest = [need - worth[ranked[n]] for need, worth in zip(owed, worths, strict=True)]
            if (found := fill(n + 1, places - 1, rest)) is not False:
                return found
        return False

    return fill(0, size, needs) if size <= _LARGEST_SEARCHED else None
