import random
from itertools import combinations, permutations

import pytest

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
