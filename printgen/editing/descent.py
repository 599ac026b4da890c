"""Judges, from their text alone, whether one version of a file was made from another."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

Lines = Counter[bytes]

# What printgen writes by itself is the same on every computer, so it shows no descent.
_UNTYPED = re.compile(
    rb"^[ -]*(id:.*|formerly:.*(\n *- [^:\n]*$)*|\w+:( [|>][-+]?)?)", re.MULTILINE
)


def lines_of(data: bytes) -> Lines:
    """Return a file's lines, with only what a person has typed in each."""
    typed = _UNTYPED.sub(b"", b"\n".join(data.splitlines()))
    return Counter(filter(None, map(bytes.strip, typed.split(b"\n"))))


def distance(one: Lines, other: Lines) -> int:
    """Return how many pairs of neighbouring words only one of two versions has."""
    return _gained(one, other).total() + _gained(other, one).total()


def are_related(one: Lines, other: Lines) -> bool:
    """Return whether two versions have at least half the words of the shorter in common."""
    own, others = _pairs(one), _pairs(other)
    return 2 * (own & others).total() >= min(own.total(), others.total())


def shows_additions(version: Lines, state: Lines, parent: Lines) -> bool:
    """Return whether a version has most of the words that `state` added to its `parent`.

    A deletion shows nothing, since two people may well delete the same thing.
    """
    added = _gained(parent, state)
    return 2 * (added & _gained(parent, version)).total() > added.total()


def is_nearest(version: Lines, state: Lines, earlier: Sequence[Lines]) -> bool:
    """Return whether a version is as like a state as it is like any of the `earlier` ones."""
    own = distance(version, state)
    return all(own <= distance(version, one) for one in earlier)


def _gained(old: Lines, new: Lines) -> Counter[tuple[bytes, bytes]]:
    return _pairs(new - old) - _pairs(old - new)


def _pairs(lines: Lines) -> Counter[tuple[bytes, bytes]]:
    words = ([b"", *re.findall(rb"[\w\x80-\xff]+", line)] for line in lines.elements())
    return Counter(pair for line in words for pair in pairwise(line))
