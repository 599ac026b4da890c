"""The best casting, and the reason when there is none. Players and parts are numbers here."""

import heapq
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from printgen.casting.assignment import FORBIDDEN, Assignment

Pair = tuple[int, int]

# A search stops after so much work, and not at a time, so that every machine gives one answer.
_WORK, _WORK_FOR_EACH_PART, _WORK_OF_A_STEP = 1_000_000, 45_000, 250
_GROUPS_TRIED = 200_000


class SearchResult(NamedTuple):
    parts: list[int]  # each player's
    is_proved: bool  # False if the search stopped before it had ruled out every better casting


class _Branch(NamedTuple):
    """Some castings, and the best of them if nobody else had to be kept apart."""

    together: int  # how many pairs are not kept apart in any of them
    cost: int
    order: int  # the newest first, among equals
    best: Assignment
    given_up: frozenset[Pair]


def best_casting(
    costs: Sequence[Mapping[int, int]], linked: Sequence[Collection[int]], apart: Sequence[Pair]
) -> SearchResult | None:
    """Gives each player one of the parts that they have a cost for, or is None if it cannot.

    As few pairs in `apart` as possible get parts that are `linked`. Then the cost is least.
    """
    size = len(linked)
    rows = [[own.get(part, FORBIDDEN) for part in range(size)] for own in costs]
    start = Assignment.cheapest(rows + [[0] * size] * (size - len(rows)))
    if start.total >= FORBIDDEN // 2:
        return None
    order = count(0, -1)
    branches = [_Branch(0, start.total, 0, start, frozenset())]
    best, best_score = start.columns, (len(apart) + 1, 0)
    work = _WORK + _WORK_FOR_EACH_PART * size
    while branches and branches[0][:2] < best_score and work > 0:
        branch = heapq.heappop(branches)
        # Follow the likeliest branch to its end, so that there is always an answer to give.
        while branch[:2] < best_score and work > -_WORK_FOR_EACH_PART * size:
            parts = branch.best.columns
            together = [(a, b) for a, b in apart if parts[b] in linked[parts[a]]]
            if (len(together), branch.cost) < best_score:
                best, best_score = parts, (len(together), branch.cost)
            pair = next((pair for pair in together if pair not in branch.given_up), None)
            if pair is None:
                break
            ways = []
            for solved, given_up in _ways(branch, pair, parts[pair[0]], linked):
                work -= solved.work + _WORK_OF_A_STEP + 4 * size
                if (cost := solved.total) < FORBIDDEN // 2:
                    ways.append(_Branch(len(given_up), cost, next(order), solved, given_up))
            branch, *others = sorted(ways)
            for other in others:
                heapq.heappush(branches, other)
        else:
            if branch[:2] < best_score:
                heapq.heappush(branches, branch)
    return SearchResult(best[: len(costs)], not (branches and branches[0][:2] < best_score))


def _ways(
    branch: _Branch, pair: Pair, part: int, linked: Sequence[Collection[int]]
) -> Iterator[tuple[Assignment, frozenset[Pair]]]:
    """The first player moves; or stays, and the second goes out of reach; or they are together."""
    (first, second), everything = pair, set(range(len(linked)))
    stays = (first, everything - {part})
    yield branch.best.without((first, [part])), branch.given_up
    yield branch.best.without(stays, (second, linked[part])), branch.given_up
    near = (second, everything.difference(linked[part]))
    yield branch.best.without(stays, near), branch.given_up | {pair}


def smallest_clash(allowed: Sequence[Collection[int]], parts: int) -> list[int]:
    """The fewest players who between them will play fewer parts than they are. There must be some.

    In a very large tangle it is a group from which nobody can be left out, perhaps not the least.
    """
    rows = [[0 if part in own else 1 for part in range(parts)] for own in allowed]
    columns = Assignment.cheapest(rows + [[0] * parts] * (parts - len(rows))).columns
    holder = {columns[p]: p for p, own in enumerate(allowed) if columns[p] in own}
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
