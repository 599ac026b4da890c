"""Parses YAML for rewriting: each value keeps its span of the text, and aliases stay aliases."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, TypeAlias

import yaml

from printgen import limits
from printgen.diagnostics import Problems
from printgen.inputs.nodes import NOWHERE
from printgen.inputs.yaml_file import LOADER, make_parseable, with_lists_kept
from printgen.inputs.yaml_survey import RefusalError, survey
from printgen.inputs.yaml_window import TopLevelKey, changed_window
from printgen.model.parsing.resolver import with_paragraphs_kept
from printgen.text.odd_characters import without_illegal
from printgen.text.spelling import key_of

# A value as plain data. Aliases and `<<` are written out, and a text has no line break at either
# end. Values are shared, so never change one in place.
Data: TypeAlias = "str | list[Data] | dict[str, Data]"

MERGE = "<<"
SPACE_AND_COMMENTS = r"(?:\s|#.*)*+"
_ANCHOR_AND_TAG = re.compile(rf"(?:[&!][^\s,\]}}]*+{SPACE_AND_COMMENTS})*+")


class NotYamlError(Exception):
    """The text is not YAML that can be rewritten, or a rewrite would not read back rightly."""


@dataclass(slots=True, eq=False)
class YamlSpan:
    """One YAML value and where it lies. `start` is before any anchor or tag, and `body` after."""

    start: int
    body: int
    end: int
    data: Data
    style: str = ""  # its first sign: one of ' " | > [ {, or nothing
    anchor: str = ""
    alias: str = ""
    # A list's items, or a mapping's keys and values by turns.
    children: list["YamlSpan"] = field(default_factory=list)
    is_linked: bool = False  # it is or holds an anchor or an alias

    @property
    def pairs(self) -> list[tuple["YamlSpan", "YamlSpan"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))


def parse(text: str, is_trusted: bool = False) -> list[YamlSpan]:
    """Return a span for each document of the text, or raise `NotYamlError`.

    Text that we wrote ourselves `is_trusted` to be within the limits, and is not checked for them.
    """
    safe, restore = make_parseable(without_illegal(text, NOWHERE, Problems()))
    try:
        if not is_trusted:
            survey(LOADER(safe), lambda _: limits.NODES)
        return _Parser(safe, restore).documents()
    except (yaml.YAMLError, RefusalError, ValueError, OverflowError, KeyError) as error:
        raise NotYamlError from error


def parse_again(old: str, roots: Sequence[YamlSpan], new: str) -> list[YamlSpan]:
    """Return what `parse` would for a text that we made from `old`, whose spans are `roots`."""
    with suppress(NotYamlError):
        if len(roots) == 1 and (root := _with_item_parsed(old, roots[0], new)):
            return [root]
    return parse(new, is_trusted=True)


def _with_item_parsed(old: str, root: YamlSpan, new: str) -> YamlSpan | None:
    """Return the new text's root, if only one item of a top-level list has changed."""
    if root.is_linked or root.style or not isinstance(root.data, dict):
        return None
    lines = old.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]

    def line_of(span: YamlSpan) -> int:
        return bisect_right(starts, span.start) - 1

    pairs = root.pairs
    keys = [
        TopLevelKey(line_of(key), list(map(line_of, value.children)) * _is_block_list(value))
        for key, value in pairs
    ]
    window = changed_window(lines, new.split("\n"), keys) if len(root.data) == len(keys) else None
    found = parse(window.text, is_trusted=True) if window else []
    if not window or len(found) != 1 or found[0].is_linked or len(found[0].pairs) != window.keys:
        return None
    items = found[0].children[1]
    if not _is_block_list(items) or len(items.children) != window.items:
        return None
    key, listed = pairs[window.key]
    start = len(window.text) - len(window.text.split("\n", window.start)[-1])
    growth, later = len(new) - len(old), listed.children[window.item + 1 :]
    own = [*listed.children[: window.item], _moved(items.children[0], starts[window.start] - start)]
    own += (_moved(one, growth) for one in later)
    listed = replace(listed, end=own[-1].end, data=[one.data for one in own], children=own)
    children = [*root.children[: 2 * window.key + 1], listed]
    children += (_moved(one, growth) for one in root.children[len(children) :])
    data = root.data | {str(key.data): listed.data}
    return replace(root, end=children[-1].end, data=data, children=children)


def _is_block_list(span: YamlSpan) -> bool:
    return isinstance(span.data, list) and not span.style


def _moved(span: YamlSpan, by: int) -> YamlSpan:
    """Return a span that has no links, moved along its text."""
    children = span.children and [_moved(child, by) for child in span.children]
    start, body, end = span.start + by, span.body + by, span.end + by
    return YamlSpan(start, body, end, span.data, span.style, "", "", children)


def inherited(merged: Data) -> dict[str, Data]:
    """Return the fields that the value of a `<<` brings. An earlier mapping wins."""
    found: dict[str, Data] = {}
    for source in merged if isinstance(merged, list) else [merged]:
        if not isinstance(source, dict):
            raise NotYamlError
        found |= without_keys_of(found, source)
    return found


def without_keys_of(own: dict[str, Data], other: dict[str, Data]) -> dict[str, Data]:
    """Return the pairs of `other` whose keys are not in `own`, even loosely spelt."""
    taken = set(map(key_of, own))
    return {key: value for key, value in other.items() if key_of(key) not in taken}


class _Parser:
    def __init__(self, text: str, restore: dict[int, str]) -> None:
        self._text, self._restore = text, restore
        self._next = LOADER(text).get_event
        self._lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._anchors: dict[str, Data] = {}

    def documents(self) -> list[YamlSpan]:
        found = []
        for event in iter(self._next, None):
            if isinstance(event, yaml.NodeEvent):
                self._anchors = {}
                found.append(self._span(event))
        return found

    def _offset(self, mark: Any) -> int:
        offset: int = self._lines[mark.line] + mark.column
        return min(offset, len(self._text))

    def _span(self, event: Any) -> YamlSpan:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if type(event) is yaml.AliasEvent and (alias := event.anchor):
            return YamlSpan(start, start, end, self._anchors[alias], alias=alias, is_linked=True)
        span = YamlSpan(start, start, end, "", anchor=event.anchor or "")
        if (event.anchor or event.tag) and (signs := _ANCHOR_AND_TAG.match(self._text, start)):
            span.body = min(signs.end(), end) if type(event) is yaml.ScalarEvent else signs.end()
        if type(event) is yaml.ScalarEvent:
            self._scalar(span, event)
        else:
            self._collection(span, event)
        if span.anchor:
            if span.anchor in self._anchors:
                raise NotYamlError
            self._anchors[span.anchor], span.is_linked = span.data, True
        return span

    def _scalar(self, span: YamlSpan, event: Any) -> None:
        text = event.value.translate(self._restore) if self._restore else event.value
        span.style = event.style or ""
        source = self._text[span.body : span.end]
        if span.style in ("|", ">"):
            span.end = span.body + len(source.rstrip(" \n"))
        if not span.style and text in ("~", "null"):
            text = ""
        if span.style in ("", ">") and "\n" in source:
            text = with_paragraphs_kept(with_lists_kept(text, source.split("\n")).strip("\n"))
        span.data = text.strip("\n")

    def _collection(self, span: YamlSpan, opening: Any) -> None:
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            span.children.append(self._span(event))
        span.is_linked = any(child.is_linked for child in span.children)
        span.end = self._offset(event.end_mark) if opening.flow_style else span.children[-1].end
        if type(opening) is yaml.SequenceStartEvent:
            span.style = "[" if opening.flow_style else ""
            span.data = [child.data for child in span.children]
            return
        own: dict[str, Data] = {}
        for key, value in span.pairs:
            if not isinstance(key.data, str):
                raise NotYamlError
            own.setdefault(key.data, value.data)
        if MERGE in own:
            own |= without_keys_of(own, inherited(own.pop(MERGE)))
        span.style, span.data = "{" if opening.flow_style else "", own
