"""Searches for the best casting, or for the reason why there is none.

Players and parts are numbers here.
"""

import heapq
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from printgen.casting.assignment import FORBIDDEN, Assignment
from printgen.casting.backtracking import MOST_PARTS
from printgen.casting.parting import Parting
from printgen.casting.swaps import Pair, Swaps

# A search stops after so much work, and not at a time, so that every machine gives one answer.
_FIRST_WORK, _WORK_FOR_EACH_PART, _LAST_WORK = 50_000, 12_000, 1_500_000
_WORK_OF_A_STEP = 250
_GROUPS_TRIED = 200_000


class SearchResult(NamedTuple):
    parts: list[int]  # each player's
    is_proved: bool  # False if the search stopped before it had ruled out every better casting


class _Branch(NamedTuple):
    """A set of castings still to be searched, and the cheapest of them.

    That one may bring together more pairs than are `given_up`, so `together` and `cost` are a lower
    bound for the whole set. Branches sort by that bound.
    """

    together: int  # how many pairs are not kept apart in any of them
    cost: int
    order: int  # the newest first, among equals
    best: Assignment
    given_up: frozenset[Pair]


def best_casting(
    costs: Sequence[Mapping[int, int]], linked: Sequence[Collection[int]], apart: Sequence[Pair]
) -> SearchResult | None:
    """Give each player one of the parts that they have a cost for, or return None if impossible.

    First, as few pairs in `apart` as possible get parts that are `linked`. Then the cost is least.

    The search is branch and bound. It finds the cheapest assignment regardless of `apart`, takes a
    pair that this brings together, and splits the castings three ways over that pair. If that takes
    too long, `Parting` looks for a casting that keeps every pair apart, and the best so far is
    improved by swaps.
    """
    size = len(linked)
    rows = [[own.get(part, FORBIDDEN) for part in range(size)] for own in costs]
    # Rows of zeros take the spare parts, since the table must be square.
    rows += [[0] * size] * (size - len(rows))
    start = Assignment.cheapest(rows)
    if start.total >= FORBIDDEN // 2:
        return None
    exact = _ExactSearch(start, linked, apart)
    exact.run(_FIRST_WORK + _WORK_FOR_EACH_PART * size)
    if not exact.is_finished and size <= MOST_PARTS:
        parts, is_complete = Parting(costs, linked, apart).best()
        if parts and is_complete:
            return SearchResult(parts, True)
        if parts:
            together = sum(parts[b] in linked[parts[a]] for a, b in apart)
            cost = sum(own[part] for own, part in zip(costs, parts, strict=True))
            exact.offer(parts + sorted({*range(size)} - {*parts}), (together, cost))
    if not exact.is_finished:
        swaps = Swaps(rows, linked, apart, exact.best)
        swaps.improve(exact.branches[0].together)
        exact.offer(swaps.best, swaps.score)
        exact.run(_LAST_WORK)  # with a better casting to beat, more branches can be ruled out
    return SearchResult(exact.best[: len(costs)], exact.is_finished)


class _ExactSearch:
    """A search by branch and bound, which can be stopped and taken up again."""

    def __init__(
        self, start: Assignment, linked: Sequence[Collection[int]], apart: Sequence[Pair]
    ) -> None:
        self._linked, self._apart, self._order = linked, apart, count(0, -1)
        self.branches = [_Branch(0, start.total, 0, start, frozenset())]
        self.best, self._score = start.columns, (len(apart) + 1, 0)

    @property
    def is_finished(self) -> bool:
        """Whether no branch that is left could beat `best`."""
        return not (self.branches and self.branches[0][:2] < self._score)

    def offer(self, parts: list[int], score: tuple[int, int]) -> None:
        """Keep a casting, if its pairs together and its cost beat those of `best`."""
        if score < self._score:
            self.best, self._score = parts, score

    def run(self, work: int) -> None:
        """Search until it is finished, or `work` is spent."""
        linked = self._linked
        while not self.is_finished and work > 0:
            branch = heapq.heappop(self.branches)
            # Follow the likeliest branch to its end, where a good casting is most often found.
            while branch[:2] < self._score:
                parts = branch.best.columns
                together = [(a, b) for a, b in self._apart if parts[b] in linked[parts[a]]]
                self.offer(parts, (len(together), branch.cost))
                pair = next((pair for pair in together if pair not in branch.given_up), None)
                if pair is None:
                    break
                if work <= 0:
                    heapq.heappush(self.branches, branch)
                    break
                ways = []
                for solved, given_up in _split_branch(branch, pair, parts[pair[0]], linked):
                    work -= solved.work + _WORK_OF_A_STEP + 4 * len(linked)
                    if (cost := solved.total) < FORBIDDEN // 2:
                        order = next(self._order)
                        ways.append(_Branch(len(given_up), cost, order, solved, given_up))
                branch, *others = sorted(ways)
                for other in others:
                    heapq.heappush(self.branches, other)


def most_left_empty(allowed: Sequence[Collection[int]], parts: int, spare: Collection[int]) -> int:
    """Return how many of the `spare` parts can go unplayed while everyone has an allowed part."""
    rows = [[int(p in spare) if p in own else FORBIDDEN for p in range(parts)] for own in allowed]
    used = Assignment.cheapest(rows + [[0] * parts] * (parts - len(rows))).total
    return max(0, len(spare) - used)


def _split_branch(
    branch: _Branch, pair: Pair, part: int, linked: Sequence[Collection[int]]
) -> Iterator[tuple[Assignment, frozenset[Pair]]]:
    """Split a branch three ways over a pair, yielding each way's best and its pairs given up.

    The first player leaves `part`; or stays, and the second takes a part not linked to it; or
    stays, and the two are left together.
    """
    (first, second), everything = pair, set(range(len(linked)))
    stays = (first, everything - {part})
    yield branch.best.without((first, [part])), branch.given_up
    yield branch.best.without(stays, (second, linked[part])), branch.given_up
    near = (second, everything.difference(linked[part]))
    yield branch.best.without(stays, near), branch.given_up | {pair}


def smallest_clash(allowed: Sequence[Collection[int]], parts: int) -> list[int]:
    """Return the smallest group of players who between them accept too few parts to go round.

    There must be such a group. In a very large tangle, the answer is a group from which nobody can
    be left out, but perhaps not the smallest.
    """
    rows = [[0 if part in own else 1 for part in range(parts)] for own in allowed]
    columns = Assignment.cheapest(rows + [[0] * parts] * (parts - len(rows))).columns
    holder = {columns[p]: p for p, own in enumerate(allowed) if columns[p] in own}
    # With as many cast as can be, each player left over clashes with the holders of the parts that
    # they accept, the holders of the parts that those accept, and so on.
    groups = []
    for left_out in (p for p, own in enumerate(allowed) if columns[p] not in own):
        group, seen = [left_out], set[int]()
        for player in group:  # grows as it goes
            group += (holder[part] for part in allowed[player] if part not in seen)
            seen.update(allowed[player])
        groups.append(group)
    best = min(groups, key=len)
    # Any clash lies within those groups. Try the sets of parts that their members would play.
    masks = {p: sum(1 << part for part in allowed[p]) for p in sorted(set().union(*groups))}
    wanted, tried = [(0, 0)], {0}
    for _ in range(_GROUPS_TRIED // len(masks)):
        if not wanted or wanted[0][0] + 1 >= len(best):
            break
        size, mask = heapq.heappop(wanted)
        if len(within := [p for p, own in masks.items() if own | mask == mask]) > size:
            return within[: size + 1]
        for wider in {own | mask for own in masks.values()} - tried:
            tried.add(wider)
            heapq.heappush(wanted, (wider.bit_count(), wider))
    return sorted(best)
