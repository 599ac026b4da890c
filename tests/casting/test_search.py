import random
from itertools import combinations, permutations

import pytest

from printgen.casting.backtracking import Backtracking
from printgen.casting.parting import Parting
from printgen.casting.search import best_casting, smallest_clash


def tangle(seed):
    rng = random.Random(seed)
    parts = rng.randint(1, 6)
    players, veto, link = rng.randint(1, parts), rng.random() * 0.7, rng.random()
    costs = [
        {part: rng.randint(0, 9) for part in range(parts) if rng.random() > veto}
        for _ in range(players)
    ]
    links = [pair for pair in combinations(range(parts), 2) if rng.random() < link]
    linked = [{a + b - part for a, b in links if part in (a, b)} for part in range(parts)]
    apart = [pair for pair in combinations(range(players), 2) if rng.random() < 0.4]
    return costs, linked, apart


@pytest.mark.parametrize("block", range(4))
def test_the_search_agrees_with_trying_every_casting(block):
    outcomes = set()
    for seed in range(block * 150, block * 150 + 150):
        costs, linked, apart = tangle(seed)

        def score(parts, costs=costs, linked=linked, apart=apart):
            together = sum(parts[b] in linked[parts[a]] for a, b in apart)
            return together, sum(own[part] for own, part in zip(costs, parts, strict=True))

        every = [
            parts
            for parts in permutations(range(len(linked)), len(costs))
            if all(part in own for own, part in zip(costs, parts, strict=True))
        ]
        found = best_casting(costs, linked, apart)
        if every:
            assert tuple(found.parts) in every and found.is_proved, seed
            assert score(found.parts) == min(map(score, every)), seed
            outcomes.add("together" if score(found.parts)[0] else "apart")
        else:
            clashes = [
                list(group)
                for size in range(1, len(costs) + 1)
                for group in combinations(range(len(costs)), size)
                if len(set().union(*(costs[player] for player in group))) < size
            ]
            named = smallest_clash(costs, len(linked))
            assert found is None and named in clashes and len(named) == len(clashes[0]), seed
            outcomes.add("clash")
    assert outcomes == {"together", "apart", "clash"}


def test_both_searches_for_close_knit_casts_agree_with_trying_every_casting():
    outcomes = set()
    for seed in range(300):
        costs, linked, apart = tangle(seed)
        if not best_casting(costs, linked, []):
            continue
        size = len(linked)
        far = [{*range(size)} - {part, *own} for part, own in enumerate(linked)]
        # A pair that no two parts could keep apart is no reason to give up on the rest.
        apart_at_best = [(a, b) for a, b in apart if any(far[p] & {*costs[b]} for p in costs[a])]
        every = {
            parts: sum(own[part] for own, part in zip(costs, parts, strict=True))
            for parts in permutations(range(size), len(costs))
            if all(part in own for own, part in zip(costs, parts, strict=True))
            and all(parts[b] in far[parts[a]] for a, b in apart_at_best)
        }
        foes = [{a + b - n for a, b in apart_at_best if n in (a, b)} for n in range(len(costs))]
        bits = ([sum(1 << n for n in own) for own in sets] for sets in (costs, foes, far))
        any_one, cheapest = Backtracking(*bits).search(10**6), Parting(costs, linked, apart).best()
        if every:
            assert tuple(any_one) in every and tuple(cheapest.parts) in every, seed
            assert not cheapest.is_complete or every[tuple(cheapest.parts)] == min(every.values())
        else:
            assert any_one is None and cheapest.parts is None, seed
        outcomes.add((bool(every), cheapest.is_complete))
    assert outcomes >= {(True, True), (False, True)}


def planted(seed, size, wishes, contacts):
    """A close-knit cast, in which some casting keeps every wish and every veto."""
    rng = random.Random(seed)
    linked = [set() for _ in range(size)]
    for part in range(size):
        for other in rng.sample([n for n in range(size) if n != part], contacts):
            linked[part].add(other)
            linked[other].add(part)
    answer, costs, apart = rng.sample(range(size), size), [], set()
    for player, own in enumerate(answer):
        far = [n for n in range(size) if n != player and answer[n] not in linked[own]]
        apart |= {tuple(sorted((player, n))) for n in rng.sample(far, min(len(far), wishes))}
        ranks = dict(zip(rng.sample(range(size), 3), (1, 2, 3), strict=True))
        vetoed = set(rng.sample(range(size), 3)) - {own}
        costs.append({p: ranks.get(p, 3 * size + 1) for p in range(size) if p not in vetoed})
    return costs, linked, sorted(apart)


CLOSE_KNIT = [(12, 2, 3), (30, 3, 6), (40, 2, 12), (30, 2, 16), (40, 2, 17), (30, 2, 23)]


@pytest.mark.parametrize(
    ("seed", "shape"),
    [
        pytest.param(seed, shape, marks=[pytest.mark.slow] * bool(seed))
        for seed in range(3)
        for shape in CLOSE_KNIT
    ],
)
def test_everyone_is_kept_apart_whenever_that_can_be_done(seed, shape):
    costs, linked, apart = planted(seed, *shape)
    parts = best_casting(costs, linked, apart).parts
    assert not [(a, b) for a, b in apart if parts[b] in linked[parts[a]]]
    assert all(part in own for own, part in zip(costs, parts, strict=True))
    assert len(set(parts)) == len(parts)
