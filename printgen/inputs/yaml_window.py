"""Finds the one item of a YAML file that an edit has changed, so that only it is parsed again.

A file with no anchors reads the same item by item as it does whole. Anything unusual gives no
window, and the caller then parses the whole file.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from printgen.diagnostics import Location
from printgen.inputs.nodes import Listing, Node, Pair, Record, Scalar
from printgen.text.shared_ends import shared_ends

_KEY = re.compile(r"[\w ]+:\s*(?:#.*)?")
_DASH = re.compile(r" *- +(?=[^\s#-])")


class TopLevelKey(NamedTuple):
    """The line of a top-level key, and of each item of the list under it. Lines count from 0."""

    line: int
    items: Sequence[int]


class Window(NamedTuple):
    """A small document with the changed item first, on the lines that it has in the whole file."""

    text: str
    key: int  # the item's section, among the top-level keys
    item: int
    start: int  # the item's first line
    shift: int  # how many lines it has gained
    keys: int  # how many top-level keys the text must turn out to have
    items: int  # and how many items the first of them


def changed_window(old: list[str], new: list[str], keys: Sequence[TopLevelKey]) -> Window | None:
    """Return the window on the only item in which the new lines differ from the old, if any."""
    head, tail = shared_ends(old, new)
    first = head - (head + tail == len(old))  # lines that are only added belong to the item above
    key = bisect_right([one.line for one in keys], first) - 1
    if key < 0 or (item := bisect_right(keys[key].items, first) - 1) < 0:
        return None
    key_line, items = keys[key]
    has_sibling, is_last_key = item + 1 < len(items), key + 1 == len(keys)
    start, shift = items[item], len(new) - len(old)
    end = items[item + 1] if has_sibling else len(old) if is_last_key else keys[key + 1].line
    dash = _DASH.match(old[start])
    if len(old) - tail > end or end + shift <= start or not _KEY.fullmatch(old[key_line]):
        return None
    if not dash or not new[start].startswith(dash[0]):
        return None
    # What follows decides where the item ends, so a stand-in for it is kept.
    after = []
    if end < len(old):
        following = _DASH.match(old[end]) if has_sibling else re.match(r"(?=\w)", old[end])
        if not following:
            return None
        after = [f"{following[0]}next:"]
    above = "\n" * key_line + old[key_line] + "\n" * (start - key_line)
    text = above + "\n".join((*new[start : end + shift], *after))
    is_key_next = bool(after) and not has_sibling
    return Window(text, key, item, start, shift, 1 + is_key_next, 1 + has_sibling)


def top_level_keys(root: Record) -> list[TopLevelKey]:
    return [
        TopLevelKey(
            key.location.line - 1,
            [one.location.line - 1 for one in value.items] if isinstance(value, Listing) else [],
        )
        for key, value in root.pairs
    ]


def with_item_replaced(
    root: Record, window: Window, parsed: Node, shown: tuple[str, ...]
) -> Record | None:
    """Return the root with the item from the `parsed` window, or None if that is not one item.

    `shown` is the new file's lines. Nodes that keep their lines are used again.
    """
    if not isinstance(parsed, Record) or len(parsed.pairs) != window.keys:
        return None
    found, (key, listed) = parsed.pairs[0].value, root.pairs[window.key]
    assert isinstance(listed, Listing)
    if not isinstance(found, Listing) or len(found.items) != window.items:
        return None

    def place(at: Location, by: int) -> Location:
        last_line = at.last_line + window.shift
        return Location(at.file, at.line + by, at.column, at.length, None, shown, last_line)

    def moved(node: Any) -> Any:
        if not window.shift:
            return node
        at = place(node.location, window.shift)
        if isinstance(node, Scalar):
            return replace(node, location=at)
        if isinstance(node, Listing):
            return Listing(tuple(map(moved, node.items)), at)
        return Record(tuple(Pair(moved(k), moved(value)) for k, value in node.pairs), at)

    items, number = listed.items, window.item
    items = (*items[:number], found.items[0], *map(moved, items[number + 1 :]))
    at = place(listed.location, 0)
    at = at if number else replace(at, length=len(shown[window.start]) - at.column + 1)
    at = at if window.items > 1 else replace(at, last_line=found.location.last_line)
    later = (Pair(moved(k), moved(value)) for k, value in root.pairs[window.key + 1 :])
    pairs = (*root.pairs[: window.key], Pair(key, Listing(items, at)), *later)
    is_at_end = window.items == window.keys == 1
    whole = place(root.location, 0)
    return Record(
        pairs, replace(whole, last_line=parsed.location.last_line) if is_at_end else whole
    )
