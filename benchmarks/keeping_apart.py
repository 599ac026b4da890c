"""Counts the close-knit casts in which the search keeps everyone apart, and its processor time.

Each has a planted answer. Every player has three choices, up to three vetoes and two wishes.

python benchmarks/keeping_apart.py [CASES [PLAYERS [PERCENT_TIED ...]]]
"""

import random
import sys
import time
from itertools import combinations, product
from statistics import median

from printgen.casting.search import best_casting


def planted(
    seed: int, size: int, percent: int
) -> tuple[list[dict[int, int]], list[set[int]], list[tuple[int, int]]]:
    """Return the costs, links and wishes of a cast with `percent` of its pairs of parts tied."""
    rng, linked = random.Random(f"{seed}/{size}/{percent}"), [set[int]() for _ in range(size)]
    pairs = list(combinations(range(size), 2))
    for one, other in rng.sample(pairs, len(pairs) * percent // 100):
        linked[one].add(other)
        linked[other].add(one)
    answer, costs, apart = rng.sample(range(size), size), [], set[tuple[int, int]]()
    for player, own in enumerate(answer):
        far = [n for n in range(size) if n != player and answer[n] not in linked[own]]
        apart |= {(min(player, n), max(player, n)) for n in rng.sample(far, min(len(far), 2))}
        ranks = dict(zip(rng.sample(range(size), 3), (1, 2, 3), strict=True))
        vetoed = set(rng.sample(range(size), 3)) - {own}
        costs.append({p: ranks.get(p, 3 * size + 1) for p in range(size) if p not in vetoed})
    return costs, linked, sorted(apart)


def main(cases: int = 10, players: int = 0, *percents: int) -> None:
    sizes = [players] if players else [12, 20, 30, 40]
    for size, percent in product(sizes, percents or (50, 67, 75, 80, 90)):
        found, seconds = 0, []
        for seed in range(cases):
            costs, linked, apart = planted(seed, size, percent)
            start, best = time.process_time(), best_casting(costs, linked, apart)
            seconds.append(time.process_time() - start)
            assert best and all(part in own for own, part in zip(costs, best.parts, strict=True))
            found += not any(best.parts[b] in linked[best.parts[a]] for a, b in apart)
        times = f"median {median(seconds):.1f} s, most {max(seconds):.1f} s"
        slow = sum(one > 2 for one in seconds)
        print(f"{size} players, {percent}% tied: {found} of {cases}, {times}, {slow} over 2 s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
