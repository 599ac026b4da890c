"""A first pass over YAML that builds nothing, so that a file over a limit is refused cheaply."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from printgen import limits
from printgen.diagnostics import Location, Problems

_SPLIT = "use fewer aliases, or split the file into several"
# Each refusal is a diagnostic's code, message and hint.
_TOO_DEEP = (
    "too-deep",
    f"this is over the limit of {limits.NESTING} levels of nesting",
    "look for brackets that are never closed",
)
_TOO_LONG = "with its aliases written out, this file is over the limit of 20 MB"
_TOO_MANY = "this file is over the limit of a million values (nodes), counting aliases"


class RefusalError(Exception):
    """Valid YAML that cannot be an event. Its `args` are a mark, a code, a message and a hint."""

    def report(self, file: Location, problems: Problems) -> None:
        mark, code, message, hint = self.args
        place = replace(file, line=mark.line + 1, column=mark.column + 1)
        problems.error(code, message, place, hint)


@dataclass
class Survey:
    """What the first pass saw that the nodes will not show."""

    # Where YAML took a word that starts with `!` or `&` for its own, so that it would be lost.
    swallowed: list[tuple[Any, str]] = field(default_factory=list)
    # The lines, from 0, that hold an anchor which an alias uses.
    anchor_lines: set[int] = field(default_factory=set)


def _events(loader: Any) -> Iterator[Any]:
    try:
        yield from iter(loader.get_event, None)
    except yaml.MarkedYAMLError as error:
        # The parser looks ahead, so it may meet its own limit before we meet ours.
        if "depth" in (error.problem or ""):
            raise RefusalError(error.problem_mark, *_TOO_DEEP) from None
        raise


def survey(loader: Any, most_entries: Callable[[str], int]) -> Survey:
    """Check YAML against the limits, and note its tags and anchors. Raises `RefusalError`.

    Values, letters and depth are counted as they would be with every alias written out.
    `most_entries` gives the longest that the list under a top-level key may be.
    """
    found = Survey()
    section, room = "", limits.NODES
    entries: dict[str, int] = {}  # by section, in all the documents so far
    is_list = False
    values = letters = deepest = 0
    # Each open list or mapping: its anchor, and the three counts as they were when it opened.
    unfinished: list[tuple[str | None, int, int, int]] = []
    # By anchor, the values, letters and depth that each of its aliases adds.
    sizes: dict[str, tuple[int, int, int]] = {}
    unused: dict[str, Any] = {}
    anchor_lines: dict[str, int] = {}
    for event in _events(loader):
        kind = type(event)
        if len(unfinished) == 1:
            if kind is yaml.ScalarEvent:
                section = event.value
            is_list = kind is yaml.SequenceStartEvent
            if is_list or kind is yaml.MappingStartEvent:
                # A mapping is one entry, or else a key and a value for each of many.
                entries[section] = entries.get(section, 0) + (not is_list)
                most = most_entries(section)
                room = most - entries[section] if is_list else 2 * most * (entries[section] <= most)
        elif len(unfinished) == 2 and not isinstance(event, yaml.CollectionEndEvent):
            room -= 1
            entries[section] = entries.get(section, 0) + is_list
            if room < 0 and most_entries(section) < limits.NODES:
                raise RefusalError(event.start_mark, *_too_many(section, most_entries(section)))
        if kind is yaml.ScalarEvent:
            values += 1
            letters += len(event.value)
            if event.anchor:
                sizes[event.anchor] = (1, len(event.value), 0)
                if not event.style:  # in quotes or a block, it cannot be the text's first word
                    unused[event.anchor] = event.start_mark
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            unfinished.append((event.anchor, values, letters, deepest))
            values += 1
            deepest = len(unfinished)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            anchor, values_before, letters_before, deepest_before = unfinished.pop()
            if anchor:
                depth = deepest - len(unfinished)
                sizes[anchor] = (values - values_before, letters - letters_before, depth)
            deepest = max(deepest, deepest_before)
            continue
        elif kind is yaml.AliasEvent:
            if any(event.anchor == anchor for anchor, *_ in unfinished):
                loop = f"the alias *{event.anchor} is inside its own anchor &{event.anchor}, a loop"
                hint = "nothing can hold itself: remove the alias"
                raise RefusalError(event.start_mark, "alias-loop", loop, hint)
            more_values, more_letters, depth = sizes.get(event.anchor, (1, 0, 0))
            values += more_values
            letters += more_letters
            deepest = max(deepest, len(unfinished) + depth)
            unused.pop(event.anchor, None)
            found.anchor_lines.add(anchor_lines.get(event.anchor, -1))
        else:
            continue
        if kind is not yaml.AliasEvent:
            if event.anchor:
                anchor_lines[event.anchor] = event.start_mark.line
            if event.tag and not _is_standard(event.tag):
                found.swallowed.append((event.start_mark, "!"))
        if deepest > limits.NESTING:
            raise RefusalError(event.start_mark, *_TOO_DEEP)
        if values > limits.NODES:
            raise RefusalError(event.start_mark, "too-many-values", _TOO_MANY, _SPLIT)
        if letters > limits.FILE_BYTES:
            raise RefusalError(event.start_mark, "file-too-large", _TOO_LONG, _SPLIT)
    found.swallowed += [(mark, "&") for mark in unused.values()]
    return found


def report_too_many(section: str, most: int, location: Location, problems: Problems) -> None:
    """Report that a section has more entries than its limit."""
    code, message, hint = _too_many(section, most)
    problems.error(code, message, location, hint)


def _too_many(section: str, most: int) -> tuple[str, str, str]:
    message = f"this event is over the limit of {most:,} {section}"
    return "too-many-entries", message, "split it into smaller events"


def _is_standard(tag: str) -> bool:
    names = ("str", "int", "float", "bool", "null", "seq", "map", "merge", "timestamp")
    return tag.removeprefix("tag:yaml.org,2002:") in names
