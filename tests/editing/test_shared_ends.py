"""Two long texts are compared only where they differ, with the same answers as if whole."""

import random
from collections import Counter

from printgen.editing.file_states import _lines_beyond
from printgen.text.shared_ends import shared_ends


def pairs():
    rng = random.Random(1)
    for _ in range(3000):
        old = bytes(rng.choices(b"ab\n\n\r", k=rng.randrange(14)))
        start, stop = sorted(rng.choices(range(len(old) + 1), k=2))
        yield old, old[:start] + bytes(rng.choices(b"ab\n", k=rng.randrange(4))) + old[stop:]


def shared_start(old, new):
    return max(n for n in range(min(len(old), len(new)) + 1) if old[:n] == new[:n])


def test_the_shared_ends_are_the_longest_that_do_not_overlap():
    for old, new in pairs():
        head = shared_start(old, new)
        tail = shared_start(old[head:][::-1], new[head:][::-1])
        assert shared_ends(old, new) == (head, tail)


def test_the_added_lines_are_those_of_a_whole_count():
    for old, new in pairs():
        assert _lines_beyond(new, old) == Counter(new.splitlines()) - Counter(old.splitlines())
