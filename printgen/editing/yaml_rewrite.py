"""Makes a YAML text hold new data, and keeps every byte that it can.

The old text and the new data are walked together. What has not changed is copied. An alias stays
an alias while its anchor has the value that it needs, and is otherwise written out, so a change to
one entry never reaches another.
"""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from printgen.editing.yaml_text import YamlSlot, child_text, key_text, scalar_text, value_text
from printgen.editing.yaml_tree import (
    MERGE,
    SPACE_AND_COMMENTS,
    Data,
    NotYamlError,
    YamlSpan,
    inherited,
    parse,
    parse_again,
    without_keys_of,
)

_SKIP = re.compile(SPACE_AND_COMMENTS)
IsField = Callable[[str], bool]  # whether a key with a blank value is as good as no key


class Child(NamedTuple):
    """The offsets in the text of one item of a list, or one pair of a mapping."""

    lead: int  # of the comments just above it, which move with it
    start: int
    slot: int  # just after the dash or the colon
    end: int
    key: YamlSpan | None
    value: YamlSpan


Wanted = tuple[int | None, str | None, Data]  # the old child if any, the key if any, and the value


def rewrite(
    text: str, roots: Sequence[YamlSpan], wanted: Sequence[Data], is_field: IsField
) -> tuple[str, list[YamlSpan]]:
    """Rewrite YAML text to hold the `wanted` data, and return it with its parsed documents.

    `wanted` has a value for each old document, and may have a new mapping after those. Raises
    `NotYamlError` unless the new text reads back as `wanted`.
    """
    # A `|` text can swallow a comment below it, so the second try does without them.
    for allows_bar in (True, False):
        new = _Rewriter(text, YamlSlot(allows_bar=allows_bar), is_field).documents(roots, wanted)
        try:
            found = parse_again(text, roots, new)
            if any(root.is_linked for root in roots):
                new = _without_anchors(new, found, _aliases(roots) - _aliases(found))
                found = parse(new)
        except NotYamlError:
            continue
        if _agrees([root.data for root in found if root.data], [one for one in wanted if one]):
            return new, found
    raise NotYamlError


def linked_spans(spans: Sequence[YamlSpan]) -> Iterator[YamlSpan]:
    """Yield each span, at any depth, that is or holds an anchor or an alias."""
    for span in spans:
        if span.is_linked:
            yield span
            yield from linked_spans(span.children)


def _aliases(roots: Sequence[YamlSpan]) -> set[str]:
    return {span.alias for span in linked_spans(roots) if span.alias}


def _without_anchors(text: str, roots: Sequence[YamlSpan], names: set[str]) -> str:
    """Remove the named anchors, which would earn a warning now that no alias uses them."""
    for span in reversed([span for span in linked_spans(roots) if span.anchor in names]):
        start = text.index(f"&{span.anchor}", span.start)
        end = start + 1 + len(span.anchor)
        start, end = (start, end + 1) if text[end : end + 1] == " " else (start - 1, end)
        text = text[:start] + text[end:]
    return text


def _agrees(found: Data, wanted: Data) -> bool:
    """Return whether the data read back is what was wanted, allowing extra blank fields.

    A blank value is the only way to clear a field that `<<` brings.
    """
    if found == wanted:
        return True
    if isinstance(found, list) and isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(_agrees, found, wanted))
    if isinstance(found, dict) and isinstance(wanted, dict):
        is_whole = wanted.keys() <= found.keys()
        return is_whole and all(_agrees(found[key], wanted.get(key, "")) for key in found)
    return False


def _is_same(one: object, other: object) -> bool:
    """Return whether two values are equal and have their keys in the same order."""
    return one is other or (one == other and repr(one) == repr(other))


def match_up(old: Sequence[object], new: Sequence[object]) -> list[int | None]:
    """Return, for each new item, the index of the old item that it replaces, or None.

    The very same object is matched first, then an equal one, then one of the same type, and then
    the next that is left over.
    """
    found = [n if n < len(old) and old[n] is new[n] else None for n in range(len(new))]
    tests: tuple[Callable[[object], Hashable], ...] = (id, repr, type, lambda _: 0)
    for test in tests:
        if None not in found:
            break
        spare: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for number in sorted(set(range(len(old))).difference(found)):
            spare[test(old[number])].append(number)
        for number, item in enumerate(new):
            if found[number] is None and (same := spare[test(item)]):
                found[number] = same.popleft()
    return found


class _Rewriter:
    def __init__(self, text: str, top: YamlSlot, is_field: IsField) -> None:
        self._text, self._top, self._is_field = text, top, is_field
        self._anchors: dict[str, Data] = {}  # their values in the new text, so far

    def documents(self, roots: Sequence[YamlSpan], wanted: Sequence[Data]) -> str:
        new, done = "", 0
        for root, data in zip(roots, wanted, strict=False):
            self._anchors = {}
            if isinstance(root.data, dict) and isinstance(data, dict) and root.children:
                start, middle, end = self._collection(root, data, self._top, done)
                new, done = new + self._text[done:start] + middle, end
        new += self._text[done:]
        for data in wanted[len(roots) :]:
            assert isinstance(data, dict)
            new += "\n" if new and not new.endswith("\n") else ""
            new += "".join(f"{child_text(*pair, self._top)}\n" for pair in data.items())
        return new

    def _value(self, child: Child, data: Data, place: YamlSlot) -> str:
        """Return the new text for all that follows the child's dash or colon."""
        text, span = self._text, child.value
        is_kept = _is_same(self._anchors.get(span.alias) if span.alias else span.data, data)
        if is_kept and not (span.children and span.is_linked):
            new = text[child.slot : child.end]
        elif span.children and data and type(data) is type(span.data) and not self._is_bare(span):
            start, middle, end = self._collection(span, data, place, child.slot)
            new = text[child.slot : start] + middle + text[end : child.end]
        elif isinstance(data, str) and isinstance(span.data, str) and span.body < span.end:
            old, comment, after = self._parts(child, place)
            style = "" if span.alias or not span.data else span.style
            if not span.style and comment and data.endswith(comment.strip()):
                comment = ""  # it was meant as part of the text, and now is
            new = text[child.slot : span.body] + scalar_text(data, place, comment, style, old)
            new += after
        elif isinstance(data, list) and span.data in data and span.children and not span.style:
            new = self._as_item(child, data, place)
        else:
            comments = [] if place.in_flow else self._comments_of(child)
            new = value_text(data, place, "".join(f"  {one}" for one in comments[:1]))
            new += "".join(f"\n{' ' * place.column}{one}" for one in comments[1:])
            return new.lstrip() if place.in_flow and not child.key else new
        if span.anchor:
            self._anchors[span.anchor] = data
        return new

    def _comments_of(self, child: Child) -> list[str]:
        """Return every comment after the child's dash or colon, at any depth."""
        between, done = [], child.slot
        for span in _scalars(child.value):
            is_block = span.style in ("|", ">")  # which may have a comment on its first line
            start = f"{self._text[span.body : span.end]}\n".index("\n") if is_block else 0
            between.append(self._text[done : span.body + start])
            done = span.end
        return re.findall("#.*", "\n".join((*between, self._text[done : child.end])))

    def _as_item(self, child: Child, items: list[Data], place: YamlSlot) -> str:
        """Return a list's text, in which an entry that stood alone under its key is an item."""
        start, own, end = self._collection(child.value, child.value.data, place, child.slot)
        column = start - self._text.rfind("\n", 0, start) - 1
        inner = replace(place, column=column, after_dash=True)
        texts = [child_text(None, item, inner) for item in items]
        texts[items.index(child.value.data)] = "- " + re.sub(r"\n(?=.)", "\n  ", own)
        listed = f"\n{' ' * column}".join(texts)
        return self._text[child.slot : start] + listed + self._text[end : child.end]

    def _is_bare(self, span: YamlSpan) -> bool:
        """Return whether a mapping in brackets has no braces of its own, as in `[a: b]`.

        Such a mapping has no room for another pair.
        """
        return span.style == "{" and self._text[span.body] != "{"

    def _parts(self, child: Child, place: YamlSlot) -> tuple[str, str, str]:
        """Return a value's source, the comment on its line, and the comments below it."""
        span = child.value
        source = self._text[span.body : span.end]
        comment, newline, below = self._text[span.end : child.end].partition("\n")
        if span.style in ("|", ">"):
            header = re.match(r"(\S+)(.*)", source)
            assert header
            source, comment = header[1] + source[header.end() :], header[2]
        return source, comment if "#" in comment else "", newline + below

    def _collection(
        self, span: YamlSpan, data: Data, place: YamlSlot, floor: int
    ) -> tuple[int, str, int]:
        """Rewrite a list or a mapping: return its children's start, new text and old end.

        Comments before the offset `floor` are not taken to belong to the first child.
        """
        text, is_list = self._text, isinstance(data, list)
        children, column = self._children(span, floor)
        place = replace(place, in_flow=bool(span.style), after_dash=is_list)
        place = place if span.style else replace(place, column=column)
        wanted: list[Wanted]
        if isinstance(data, dict):
            wanted = self._pairs(children, data)
        else:
            found = match_up([child.value.data for child in children], data)
            wanted = [(old, None, item) for old, item in zip(found, data, strict=True)]
        newline = "\n" + " " * column
        gaps = [text[a.end : b.lead] for a, b in pairwise(children)]
        usual = next((gap for gap in gaps[::-1] if "#" not in gap), ", " if span.style else newline)
        gaps.insert(0, usual)
        # Gaps stay where they are while children move, and a deleted child leaves its comments.
        kept = deque(sorted(old for old, _, _ in wanted if old is not None))
        pieces: list[str] = []
        done = 0
        for old, key, value in wanted:
            if old is None:
                pieces += usual, child_text(key, value, place)
                continue
            position = kept.popleft()
            for gone in range(done, position):
                pieces += self._comments(gaps[gone], children[gone], place)
            pieces += gaps[position], self._child(children[old], key, value, place)
            done = position + 1
        for gone in range(done, len(children)):
            pieces += self._comments(gaps[gone], children[gone], place)
        return children[0].lead, self._joined(pieces, place), children[-1].end

    def _joined(self, pieces: list[str], place: YamlSlot) -> str:
        """Join pieces that are gaps and children by turns.

        The first child needs no gap, but keeps any comment in it.
        """
        if not place.in_flow:
            return "".join(pieces).lstrip()
        first = next((n for n in range(0, len(pieces), 2) if pieces[n + 1]), len(pieces))
        comments = (gap for gap in pieces[: first + 1] if "#" in gap)
        return "".join((*map(_without_comma, comments), *pieces[first + 1 :]))

    def _comments(self, gap: str, gone: Child, place: YamlSlot) -> tuple[str, ...]:
        """Return the comments that a deleted child leaves behind, as a gap and an empty child."""
        if place.in_flow:
            return (_without_comma(gap), "") if "#" in gap else ()
        # Those inside an item of a list are about it, and go with it.
        inside = self._comments_of(gone) if gone.key or not gone.value.children else []
        own = f"\n{' ' * place.column}".join(inside)
        left = (gap + self._text[gone.lead : gone.start] + own).rstrip()
        return (left, "") if left else ()

    def _child(self, child: Child, key: str | None, data: Data, place: YamlSlot) -> str:
        text, old = self._text, child.key
        head = text[child.lead : child.slot]
        if old and key is not None and key != old.data:
            head = text[child.lead : old.start] + key_text(key) + text[old.end : child.slot]
        elif old and old.anchor:
            self._anchors[old.anchor] = old.data
        if old and child.slot == old.end and data:
            head += ":"  # `{a, b}` has keys alone
        return head + self._value(child, data, place)

    def _pairs(self, children: list[Child], data: dict[str, Data]) -> list[Wanted]:
        """Match a mapping's new pairs to its old children, in the order to write them.

        A new key in the position of one that has gone is taken for its renaming. A `<<` stays if
        the fields that it should no longer bring can be cleared with blanks.
        """
        first: dict[str, int] = {}
        fixed: list[tuple[int, str, Data]] = []
        own = data
        for number, child in enumerate(children):
            assert child.key
            key = str(child.key.data)
            if key in first:  # an error that is the author's to mend
                fixed.append((number, key, child.value.data))
            first.setdefault(key, number)
        if (merge := first.pop(MERGE, None)) is not None:
            merged = self._merged(children[merge].value)
            brought = inherited(merged or [])
            unwanted = without_keys_of(data, brought)
            if merged and all(map(self._is_field, unwanted)):
                fixed.append((merge, MERGE, merged))
                own = {k: v for k, v in data.items() if k in first or brought.get(k) != v}
                own |= dict.fromkeys(unwanted, "")
        renamed = deque(number for key, number in first.items() if key not in own)
        wanted: list[Wanted] = []
        for key, value in own.items():
            old = first.get(key)
            is_next = bool(renamed) and renamed[0] == len(wanted)
            wanted.append((renamed.popleft() if old is None and is_next else old, key, value))
        for number, key, value in sorted(fixed, key=lambda one: one[0]):
            if key == MERGE or key in own:
                wanted.insert(number, (number, key, value))
        return wanted

    def _merged(self, span: YamlSpan) -> "Data | None":
        """Return what a `<<` will bring in the new text, or None if its anchor has gone."""
        if span.alias:
            return self._anchors.get(span.alias)
        if not isinstance(span.data, list):
            return span.data
        return [source for source in map(self._merged, span.children) if source is not None]

    def _children(self, span: YamlSpan, floor: int) -> tuple[list[Child], int]:
        """Return the children of a list or a mapping, and the column in which they start."""
        text, children = self._text, list[Child]()
        column = span.body - text.rfind("\n", 0, span.body) - 1
        deeper = re.compile(rf".*(?:\n(?:[ \t]*\n)* {{{column + 1},}}#.*)*")
        is_list = isinstance(span.data, list)
        for key, value in [(None, item) for item in span.children] if is_list else span.pairs:
            if key:
                start, colon = key.start, self._skip(key.end)
                slot = colon + 1 if text[colon : colon + 1] == ":" else key.end
            elif span.style:
                start = slot = value.start
            else:
                start = self._skip(children[-1].end if children else span.body)
                slot = start + 1
            lead, end = start, max(slot, value.end)
            if not span.style and (below := deeper.match(text, end)):
                end = below.end()
                lead = self._lead(start, column, children[-1].end if children else floor)
            children.append(Child(lead, start, slot, end, key, value))
        return children, column

    def _lead(self, start: int, column: int, floor: int) -> int:
        """Return the offset at which the comment lines just above a child begin."""
        text, indent = self._text, " " * column
        while start - column > floor and text.startswith(indent, start - column):
            above = text.rfind("\n", 0, start - column - 1) + 1
            if above < floor or not text.startswith(f"{indent}#", above):
                break
            start = above + column
        return start

    def _skip(self, offset: int) -> int:
        skipped = _SKIP.match(self._text, offset)
        return skipped.end() if skipped else offset


def _without_comma(gap: str) -> str:
    return re.sub(rf"\A({SPACE_AND_COMMENTS}),", r"\1", gap)


def _scalars(span: YamlSpan) -> list[YamlSpan]:
    return [one for child in span.children for one in _scalars(child)] if span.children else [span]
