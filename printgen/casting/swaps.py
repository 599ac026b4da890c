"""Improves a casting by swaps, where there are too many for the exact search to rule out.

Players and parts are numbers here, and there are as many of one as of the other.
"""

from collections.abc import Collection, Sequence
from itertools import count
from random import Random

from printgen.casting.assignment import FORBIDDEN

Pair = tuple[int, int]
Score = tuple[int, int]  # how many pairs are together, and the cost

# Work is counted in swaps weighed, so that every machine gives one answer.
_WORK_ON_PAIRS, _WORK_ON_COSTS, _WORK_FOR_EACH_PART = 8_000_000, 1_000_000, 30_000
_WORK_OF_A_STEP = 100
_LONGEST_BAN = 8  # steps
_MOST_TRIED = 12  # in one step, besides the players who are in trouble


class Swaps:
    """A tabu search: each step makes the best swap that does not undo a recent one.

    A veto may be broken on the way, but never in `best`.
    """

    def __init__(
        self,
        costs: Sequence[Sequence[int]],
        linked: Sequence[Collection[int]],
        apart: Sequence[Pair],
        start: list[int],
    ) -> None:
        self._costs, self._apart = costs, apart
        self._linked = [frozenset(others) for others in linked]
        self._foes: list[set[int]] = [set() for _ in costs]
        for one, other in apart:
            self._foes[one].add(other)
            self._foes[other].add(one)
        self._movable = [n for n, own in enumerate(costs) if len(own) - own.count(FORBIDDEN) > 1]
        self._random = Random(1)
        self.best = start
        self.score: Score = len(self._together(start)), self._cost(start)

    def improve(self, fewest: int) -> None:
        """Part as many pairs as can be, and then lower the cost. `fewest` must stay together."""
        more = _WORK_FOR_EACH_PART * len(self.best)
        vetoes = [[2 * (cost == FORBIDDEN) for cost in own] for own in self._costs]
        self._search(vetoes, 1, _WORK_ON_PAIRS + more, fewest)
        # A pair together weighs a little more than the dearest part.
        pair = 1 + 5 * max(c for own in self._costs for c in own if c != FORBIDDEN) // 4
        costs = [[min(cost, 3 * pair) for cost in own] for own in self._costs]
        self._search(costs, pair, _WORK_ON_COSTS + more, -1)

    def _together(self, parts: Sequence[int]) -> list[Pair]:
        return [(a, b) for a, b in self._apart if parts[b] in self._linked[parts[a]]]

    def _cost(self, parts: Sequence[int]) -> int:
        return sum(own[part] for own, part in zip(self._costs, parts, strict=True))

    def _search(self, weights: list[list[int]], pair: int, work: int, enough: int) -> None:
        """Swap from `best` until `work` is spent, or only `enough` pairs are together.

        `weights` has what each player weighs in each part. `pair` is added for each foe near it.
        """
        parts, linked, random = self.best[:], self._linked, self._random
        for player, part in enumerate(parts):
            self._weigh(weights, player, linked[part], pair)
        banned = [[0] * len(parts) for _ in parts]  # from each part, until this step
        for step in count(1):
            together = self._together(parts)
            wrong = {player for both in together for player in both}
            vetoed = [n for n in self._movable if self._costs[n][parts[n]] == FORBIDDEN]
            if not vetoed and len(together) <= self.score[0]:
                score = len(together), self._cost(parts)
                if score < self.score:
                    self.best, self.score = parts[:], score
            if work <= 0 or self.score[0] <= enough:
                return
            tried = [n for n in self._movable if n in wrong or n in vetoed]
            if enough < 0 and len(together) <= self.score[0]:  # any swap may lower the cost
                tried += random.sample(self._movable, min(len(self._movable), _MOST_TRIED))
            work -= _WORK_OF_A_STEP + len(self._apart) + (len(tried) + 2) * len(self._movable)
            if swaps := self._best_swaps(tried, parts, weights, pair, banned, step):
                one, other = random.choice(swaps)
                mine, theirs = linked[parts[one]], linked[parts[other]]
                lost, gained = mine - theirs, theirs - mine
                for player, change in ((one, pair), (other, -pair)):
                    banned[player][parts[player]] = step + random.randint(1, _LONGEST_BAN)
                    self._weigh(weights, player, lost, -change)
                    self._weigh(weights, player, gained, change)
                    work -= len(self._foes[player]) * (len(lost) + len(gained)) // 2
                parts[one], parts[other] = parts[other], parts[one]

    def _weigh(
        self, weights: list[list[int]], player: int, near: frozenset[int], change: int
    ) -> None:
        """Change what the parts `near` a player weigh for that player's foes."""
        for foe in self._foes[player]:
            own = weights[foe]
            for part in near:
                own[part] += change

    def _best_swaps(
        self,
        tried: list[int],
        parts: list[int],
        weights: list[list[int]],
        pair: int,
        banned: list[list[int]],
        step: int,
    ) -> list[Pair]:
        """Return the swaps of a `tried` player that add the least weight, and are not banned."""
        others = [(n, parts[n], weights[n], weights[n][parts[n]]) for n in self._movable]
        best, least = list[Pair](), FORBIDDEN
        for one in tried:
            part, own = parts[one], weights[one]
            was, bans = own[part], banned[one]
            for other, theirs, their_weights, their_was in others:
                change = own[theirs] + their_weights[part] - was - their_was
                if change > least or other == one or step <= max(bans[theirs], banned[other][part]):
                    continue
                # Two foes who swap linked parts are as much together as before.
                if other in self._foes[one] and theirs in self._linked[part]:
                    change += 2 * pair
                if change < least:
                    best, least = [], change
                if change == least:
                    best.append((one, other))
        return best
