"""Merges two people's versions of one value, given the version that both started from.

A text is merged paragraph by paragraph, a list item by item, and a mapping key by key. Libraries
for merging text work on lines: they call edits to neighbouring lines a clash, and double a line
that one side moved and the other edited. So each item is first matched with the one it came from.
"""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple, TypeVar

from printgen.editing.forms import Control, Value
from printgen.editing.values import blank, texts_in

Answer = Literal["mine", "theirs", "both"]  # what to keep where both changed the same thing
Key = TypeVar("Key", bound=Hashable)

_ALIKE = 0.5  # the share of their words that two items have in common, if one came from the other
_MOST_COMPARED = 40_000  # pairs of items
_BETWEEN = ((re.compile(r"\n[^\S\n]*\n"), "\n\n"), (re.compile(r"\n"), "\n"))


class Merged(NamedTuple):
    """A merged value, and whether any part of it had to be settled by the answer."""

    value: Value
    is_clash: bool


def merge_values(
    control: Control, base: Value, mine: Value, theirs: Value, answer: Answer
) -> Merged:
    """Keep the changes of both sides. Where they clash, keep what `answer` says."""
    merger = _Merger(answer)
    versions = merger.versions(control, base, mine, theirs)
    return Merged(versions[0] if versions else blank(control), merger.is_clash)


def merge_results(control: Control, base: Value, mine: Value, theirs: Value) -> dict[Answer, Value]:
    """Return what a value becomes for each answer. With no clash, there is only "theirs".

    A `base` of None is not known, so any two values that differ clash as a whole.
    """
    if base is None and not (mine and theirs):
        return {"theirs": mine or theirs}
    results: dict[Answer, Value] = {"mine": mine, "theirs": theirs}
    if base is not None:
        merged, is_clash = merge_values(control, base, mine, theirs, "theirs")
        if not is_clash:
            return {"theirs": merged}
        results = {
            "mine": merge_values(control, base, mine, theirs, "mine").value,
            "theirs": merged,
        }
    both = merge_values(control, base or blank(control), mine, theirs, "both").value
    return results if both in results.values() else results | {"both": both}


def merge_order(base: Sequence[Key], mine: Sequence[Key], theirs: Sequence[Key]) -> list[Key]:
    """Return every key of either side: in my order, with their moves and their new keys."""
    blocks = SequenceMatcher(None, base, theirs, autojunk=False).get_matching_blocks()
    unmoved = {key for _, start, size in blocks for key in theirs[start : start + size]}
    old, own, other = set(base), set(mine), set(theirs)
    placed = {key for key in theirs if key not in own or (key in old and key not in unmoved)}
    after: dict[Key | None, list[Key]] = defaultdict(list)
    anchor = None
    for key in theirs:
        if key in placed:
            after[anchor].append(key)
        else:
            anchor = key
    order, waiting = list[Key](), after[None]
    for key in (key for key in mine if key not in placed):
        if key in old or key in other:  # my own new keys come before theirs in the same gap
            order += waiting
            waiting = after[key]
        order.append(key)
    return order + waiting


class _Merger:
    def __init__(self, answer: Answer) -> None:
        self._answer, self.is_clash = answer, False

    def versions(
        self, control: Control, base: Value, mine: Value, theirs: Value, depth: int = 0
    ) -> list[Value]:
        """Return the merged value: none if it was deleted, or two if both are to be kept.

        None stands for a value that a side does not have. `depth` is 1 within a paragraph.
        """
        if theirs in (base, mine) or mine == base:
            kept = [theirs if mine == base else mine]
        elif mine and theirs and (parts := self._in_parts(control, base, mine, theirs, depth)):
            kept = parts
        else:
            self.is_clash = True
            sides = {"mine": [mine], "theirs": [theirs], "both": [mine, theirs]}
            kept = [one for one in sides[self._answer] if one]
        return [one for one in kept if one is not None]

    def _in_parts(
        self, control: Control, base: Value, mine: Value, theirs: Value, depth: int
    ) -> list[Value]:
        """Merge a value part by part, or return nothing if it has no parts."""
        if type(mine) is not type(theirs):
            return []
        sides = base if type(base) is type(mine) else type(mine)(), mine, theirs
        if isinstance(mine, dict):
            fields = self._by_key(lambda key: control.fields[key], *sides)
            return [{key: versions[0] for key, versions in fields.items()}]
        if control.shape == "mapping":
            pairs = self._by_key(control.inner, dict(sides[0]), dict(mine), dict(theirs))
            return [[[key, versions[0]] for key, versions in pairs.items()]]
        if isinstance(mine, list):
            return [self._by_item(control.inner(), sides, 0)]
        if control.kind.name != "prose" or depth == len(_BETWEEN):
            return []
        pattern, joint = _BETWEEN[depth]
        if depth and not any(pattern.search(side) for side in sides):
            return []
        self.is_clash |= not sides[0]  # two texts that were written apart do not make one
        if not sides[0] and self._answer != "both":
            return []
        parts = [pattern.split(side) if side else [] for side in sides]
        return [joint.join(self._by_item(control, parts, depth + 1))]

    def _by_key(
        self,
        control_of: Callable[[Key], Control],
        base: Mapping[Key, Value],
        mine: Mapping[Key, Value],
        theirs: Mapping[Key, Value],
        depth: int = 0,
    ) -> dict[Key, list[Value]]:
        merged = {
            key: self.versions(
                control_of(key), base.get(key), mine.get(key), theirs.get(key), depth
            )
            for key in merge_order(list(base), list(mine), list(theirs))
        }
        return {key: versions for key, versions in merged.items() if versions}

    def _by_item(self, item: Control, sides: Sequence[list[Value]], depth: int) -> list[Value]:
        base, mine, theirs = sides
        own, other = _origins(base, mine), _origins(base, theirs)
        # What both have added, perhaps in slightly other words, is one item.
        added = [number for number in range(len(mine)) if number not in own]
        own |= {number: len(base) + number for number in added}
        also = [number for number in range(len(theirs)) if number not in other]
        twins = _matches([mine[n] for n in added], [theirs[n] for n in also])
        for place, number in enumerate(also):
            other[number] = own[added[twins[place]]] if place in twins else -1 - number
        merged = self._by_key(
            lambda _: item,
            dict(enumerate(base)),
            {own[number]: one for number, one in enumerate(mine)},
            {other[number]: one for number, one in enumerate(theirs)},
            depth,
        )
        return [one for versions in merged.values() for one in versions]


def _origins(old: list[Value], new: list[Value]) -> dict[int, int]:
    """Return the number of the old item that each new one came from, if any.

    An item that is like no other came from the one whose place it has taken.
    """
    found = _matches(old, new)
    taken = set(found.values())
    for number in range(len(new)):
        place = found.get(number - 1, len(old)) + 1 if number else 0
        if number not in found and place < len(old) and place not in taken:
            found[number] = place
            taken.add(place)
    return found


def _matches(old: list[Value], new: list[Value]) -> dict[int, int]:
    """Match new items with old ones, by number: first those that are equal, then the most alike."""
    spare = defaultdict[str, deque[int]](deque)
    for number, item in enumerate(old):
        spare[repr(item)].append(number)
    found = {n: spare[repr(item)].popleft() for n, item in enumerate(new) if spare[repr(item)]}
    olds = {n: _words(old[n]) for numbers in spare.values() for n in numbers}
    news = {n: _words(item) for n, item in enumerate(new) if n not in found}
    if len(olds) * len(news) > _MOST_COMPARED:
        return found
    shares = (
        (-_likeness(was, now), number, place)
        for number, now in news.items()
        for place, was in olds.items()
        if was & now
    )
    for share, number, place in sorted(shares):
        if -share > _ALIKE and number not in found and place in olds:
            found[number] = place
            del olds[place]
    return found


def _likeness(old: set[str], new: set[str]) -> float:
    """Return the share of their words that two items have in common.

    An item that has only grown or shrunk counts as alike, however much it has.
    """
    share = 2 * len(old & new) / (len(old) + len(new))
    return max(share, _ALIKE + share / 100) if old <= new or new <= old else share


def _words(item: Value) -> set[str]:
    """Return the words by which an item is known: its name, if it is a thing that has one."""
    named = item.get("name", item) if isinstance(item, dict) else item
    return {word for text in texts_in(named) for word in re.findall(r"\w+", text.casefold())}
