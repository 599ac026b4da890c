"""Finds a casting that keeps every pair apart, in a cast so close-knit that very few do.

This is a beam search. It seats one player at a time, and of the partial castings it keeps those
that leave the most room for everyone else. Players and parts are numbers here, and a set of either
is the bits of an integer. Scores are whole numbers, so that every machine gives one answer.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from math import log
from operator import add, and_
from typing import NamedTuple

from printgen.casting.backtracking import Backtracking
from printgen.casting.swaps import Pair

_UNIT = 1000  # a score is a logarithm, in thousandths
_DEAD = -(10**8)  # the score of having no part left
_ORDERS_KEPT = 25
# Widths and work are for 40 parts, and are less for more.
_USUAL_SIZE = 40
_NARROW, _WIDE, _BACKTRACKING_WORK = (100, 800), (5_000, 20_000), 2_500_000
_THRIFTS = (4, 1.5, 0.5)
_WEIGHT_OF_FREE_PARTS = 1.3  # how loosely the free parts are tied, against the room of each player


class Parted(NamedTuple):
    parts: list[int] | None  # each player's, if everyone was kept apart
    is_complete: bool  # no partial casting was dropped, so none is cheaper, or there is none


@dataclass
class _Beam:
    """Partial castings of the same players. Each list has one item for each casting."""

    free: list[int]  # the parts that nobody has
    loose: list[int]  # how many pairs of those are not linked
    spent: list[int]
    room: dict[int, list[int]]  # for players who are short of room, what their foes leave them


class Parting:
    """The search for one cast. `costs` has the parts that each player accepts."""

    def __init__(
        self,
        costs: Sequence[Mapping[int, int]],
        linked: Sequence[Collection[int]],
        apart: Sequence[Pair],
    ) -> None:
        self._costs, size = costs, len(linked)
        self._far = [_bits({*range(size)} - {part, *own}) for part, own in enumerate(linked)]
        self._foes = [0] * len(costs)
        for one, other in apart:
            # Two who are together whatever happens, as pinned players can be, must not end it.
            if any(self._far[part] & _bits(costs[other]) for part in costs[one]):
                self._foes[one] |= 1 << other
                self._foes[other] |= 1 << one
        self._allowed = [
            _bits(part for part in own if self._far[part].bit_count() >= foes.bit_count())
            for own, foes in zip(costs, self._foes, strict=True)
        ]
        self._loose = sum(far.bit_count() for far in self._far) // 2
        self._logs = [_DEAD, *(round(_UNIT * log(n)) for n in range(1, size * size + 2))]
        self._dearest = 1 + max(cost for own in costs for cost in own.values())
        self._for_a_foe = self._logs[1 + size * (size - 1) // 2] - self._logs[1 + self._loose]
        self._order = self._tightest_first()

    def best(self) -> Parted:
        """Search ever harder until everyone is kept apart, and then for better choices."""
        share = min(1, (_USUAL_SIZE / len(self._far)) ** 2)
        # Where chance alone would allow no casting, any that exists stands out too little to be
        # kept in a beam. But then few partial ones exist either, so all of them can be tried.
        is_lone = self._castings_expected() < 0
        for width in _NARROW if is_lone else _NARROW + _WIDE:
            if (found := self._search(int(width * share))).is_complete:
                return found
            if found.parts:
                thrifts = _THRIFTS if width in _NARROW else ()
                tries = (self._search(int(_NARROW[-1] * share), thrift) for thrift in thrifts)
                cheaper = next((one for one in tries if one.parts), found)
                return min(cheaper, found, key=self._cost)
        if not is_lone:
            return found
        every = Backtracking(self._allowed, self._foes, self._far)
        return Parted(every.search(int(_BACKTRACKING_WORK * share)), False)

    def _cost(self, found: Parted) -> int:
        return sum(own[part] for own, part in zip(self._costs, found.parts or (), strict=True))

    def _castings_expected(self) -> int:
        """Return, as a score, how many castings would keep everyone apart if ties were random."""
        size, logs = len(self._far), self._logs
        ways = (
            logs[own.bit_count()] + logs[size - n] - logs[size]
            for n, own in enumerate(self._allowed)
        )
        return sum(ways) - self._for_a_foe * sum(map(int.bit_count, self._foes)) // 2

    def _search(self, width: int, thrift: float = 0) -> Parted:
        """Return the cheapest casting found by keeping `width` partial ones at each step.

        With a `thrift` of 1, the dearest part counts as much as e times less room.
        """
        size, is_complete = len(self._far), True
        few = {n: [own] for n, own in enumerate(self._allowed) if 2 * own.bit_count() <= size}
        beam = _Beam([(1 << size) - 1], [self._loose], [0], few)
        waiting, steps = (1 << len(self._costs)) - 1, []
        for player in self._order:
            waiting ^= 1 << player
            for one in (player, *_members(self._foes[player] & waiting)):
                beam.room.setdefault(one, [self._allowed[one]] * len(beam.free))
            scores, origins, parts = self._seatings(beam, player, waiting, thrift)
            kept = [n for n, score in enumerate(scores) if score > _DEAD // 2]
            if len(kept) > width:
                kept, is_complete = sorted(kept, key=scores.__getitem__)[-width:], False
            if not kept:
                return Parted(None, is_complete)
            origins, parts = [origins[n] for n in kept], [parts[n] for n in kept]
            beam = self._seated(beam, player, origins, parts)
            steps.append((player, origins, parts))
        found, at = [0] * len(self._costs), beam.spent.index(min(beam.spent))
        for player, origins, parts in reversed(steps):
            found[player], at = parts[at], origins[at]
        return Parted(found, is_complete)

    def _seatings(
        self, beam: _Beam, player: int, waiting: int, thrift: float
    ) -> tuple[list[int], list[int], list[int]]:
        """Return the score, the casting that it extends and the part, of each way to seat a player.

        A score estimates in how many ways those `waiting` could then be seated.
        """
        logs, foes = self._logs, self._foes[player]
        rate = thrift * _UNIT / self._dearest
        shared = [-int(rate * spent) for spent in beam.spent] if thrift else [0] * len(beam.free)
        for one, room in beam.room.items():
            if one != player and not foes >> one & 1:
                counts = map(int.bit_count, map(and_, room, beam.free))
                shared = list(map(add, shared, map(logs.__getitem__, counts)))
        origins, parts = list[int](), list[int]()
        is_alive = [score > _DEAD // 2 for score in shared]
        for at, own in compress(enumerate(map(and_, beam.room[player], beam.free)), is_alive):
            while own:
                origins.append(at)
                parts.append(part := own.bit_length() - 1)
                own ^= 1 << part
        free, loose, far = beam.free, beam.loose, self._far
        left = [free[at] & far[part] for at, part in zip(origins, parts, strict=True)]
        pairs = sum((self._foes[one] & waiting).bit_count() for one in _members(waiting)) // 2
        weight = round(_WEIGHT_OF_FREE_PARTS * pairs)
        prices = {part: int(rate * cost) for part, cost in self._costs[player].items()}
        scores = [
            shared[at] + weight * logs[1 + loose[at] - own.bit_count()] - prices[part]
            for at, part, own in zip(origins, parts, left, strict=True)
        ]
        for foe in _members(foes & waiting):
            counts = map(int.bit_count, map(and_, map(beam.room[foe].__getitem__, origins), left))
            scores = list(map(add, scores, map(logs.__getitem__, counts)))
        return scores, origins, parts

    def _seated(self, beam: _Beam, player: int, origins: list[int], parts: list[int]) -> _Beam:
        """Return the castings at `origins`, with a player added to each in its one of `parts`."""
        far, costs = [self._far[part] for part in parts], self._costs[player]
        ways, room = list(zip(origins, parts, strict=True)), {}
        for one, own in beam.room.items():
            if one != player:
                kept = map(own.__getitem__, origins)
                room[one] = list(map(and_, kept, far) if self._foes[player] >> one & 1 else kept)
        free = [beam.free[at] ^ 1 << part for at, part in ways]
        lost = map(int.bit_count, map(and_, free, far))
        loose = [beam.loose[at] - count for at, count in zip(origins, lost, strict=True)]
        return _Beam(free, loose, [beam.spent[at] + costs[part] for at, part in ways], room)

    def _tightest_first(self) -> list[int]:
        """Order the players so that the first few can always be seated in as few ways as possible.

        It is worked out from the last player back, and is a small beam search of its own.
        """
        logs, for_a_foe = self._logs, self._for_a_foe
        room = [logs[own.bit_count()] for own in self._allowed]
        # For each group still to be ordered: its merit, how many ways it has lost, and those after.
        groups = {(1 << len(room)) - 1: (0, 0, tuple[int, ...]())}
        for _ in room:
            smaller: dict[int, tuple[int, int, tuple[int, ...]]] = {}
            for group, (merit, lost, after) in groups.items():
                for one in _members(group):
                    now = lost + room[one] - for_a_foe * (self._foes[one] & group).bit_count()
                    own, rest = merit * 2 // 3 + now, group ^ 1 << one
                    if rest not in smaller or own > smaller[rest][0]:
                        smaller[rest] = own, now, (one, *after)
            groups = dict(sorted(smaller.items(), key=lambda item: -item[1][0])[:_ORDERS_KEPT])
        return list(groups[0][2])


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def _members(bits: int) -> Iterator[int]:
    return (number for number in range(bits.bit_length()) if bits >> number & 1)
