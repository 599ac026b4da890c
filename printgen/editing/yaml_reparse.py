"""Parses a changed text quickly, by reading again only those items of a list that differ."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import AnyStr

from printgen.editing.yaml_tree import NotYamlError, YamlSpan, parse

_DASH = re.compile(" *- +")


def shared_ends(old: AnyStr, new: AnyStr) -> tuple[int, int]:
    """How much the two have in common at the start, and then at the end."""
    head = _shared_start(old, new)
    return head, _shared_start(old[head:][::-1], new[head:][::-1])


def _shared_start(old: AnyStr, new: AnyStr) -> int:
    least, most = 0, min(len(old), len(new))
    while least < most:
        middle = (least + most + 1) // 2
        is_same = old[least:middle] == new[least:middle]
        least, most = (middle, most) if is_same else (least, middle - 1)
    return least


def reparse(old: str, roots: Sequence[YamlSpan], new: str) -> list[YamlSpan]:
    """What `parse(new)` gives, knowing that `old` gave `roots`."""
    if len(roots) == 1 and isinstance(roots[0].data, dict) and not roots[0].style:
        with suppress(NotYamlError):
            return [_spliced(old, roots[0], new)]
    return parse(new, is_trusted=True)


def _spliced(old: str, root: YamlSpan, new: str) -> YamlSpan:
    """An item's dash at the start of a line leaves YAML in the same state, whatever came before."""

    def line_of(span: YamlSpan) -> int:
        return old.rfind("\n", 0, span.start) + 1

    (head, tail), growth = shared_ends(old, new), len(new) - len(old)
    at = bisect_right(root.children, head, key=lambda span: span.start) - 1
    section, later = root.children[at], root.children[at + 1 :]
    keys = [key.data for key, _ in root.pairs]
    is_plain = not root.is_linked and keys == list(root.data)
    if not is_plain or at < 1 or not isinstance(section.data, list) or section.style:
        raise NotYamlError
    items = section.children
    starts = [*map(line_of, items), line_of(later[0]) if later else len(old)]
    first = min(bisect_left(starts, head), len(items)) - 1
    last = max(bisect_left(starts, len(old) - tail), first + 1)
    if first < 0 or last > len(items):
        raise NotYamlError
    text = new[starts[first] : starts[last] + growth]
    is_closed = text.endswith("\n") or starts[last] == len(old)
    if not is_closed or not all(_DASH.fullmatch(old, line_of(s), s.start) for s in items):
        raise NotYamlError
    match parse(text, is_trusted=True):
        case [YamlSpan(data=list(), style="", is_linked=False) as part] if part.start == old.index(
            "-", starts[first]
        ) - starts[first] and not re.search(r"(?m)^(\.\.\.|---|%)", text):
            fresh = [_moved(span, starts[first]) for span in part.children]
        case _:
            raise NotYamlError
    items = [*items[:first], *fresh, *(_moved(span, growth) for span in items[last:])]
    section = replace(section, end=items[-1].end, data=[s.data for s in items], children=items)
    children = [*root.children[:at], section, *(_moved(span, growth) for span in later)]
    root = replace(root, end=children[-1].end, children=children)
    return replace(root, data={str(key.data): value.data for key, value in root.pairs})


def _moved(span: YamlSpan, by: int) -> YamlSpan:
    children = [_moved(child, by) for child in span.children] if span.children else span.children
    return YamlSpan(
        span.start + by, span.body + by, span.end + by, span.data, span.style, "", "", children
    )
