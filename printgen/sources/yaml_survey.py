"""A first pass over YAML that builds nothing, so that a monstrous file is refused cheaply."""

from dataclasses import dataclass, field
from typing import Any

import yaml

from printgen.sources import limits


class RefusalError(Exception):
    """A file that is valid YAML but cannot be an event. `kind` says why."""

    def __init__(self, kind: str, mark: Any, anchor: str = "") -> None:
        self.kind = kind
        self.mark = mark
        self.anchor = anchor


@dataclass
class Survey:
    # Where YAML took a word that starts with `!` or `&` for its own, so that it would be lost.
    swallowed: list[tuple[Any, str]] = field(default_factory=list)
    # The lines, from 0, that hold an anchor which an alias uses.
    anchor_lines: set[int] = field(default_factory=set)


def survey(loader: Any) -> Survey:
    """Counts values, letters and depth as they would be with every alias written out."""
    found = Survey()
    values = letters = deepest = 0
    unfinished: list[tuple[str | None, int, int, int]] = []
    sizes: dict[str, tuple[int, int, int]] = {}
    unused: dict[str, Any] = {}
    anchor_lines: dict[str, int] = {}
    for event in iter(loader.get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            values += 1
            letters += len(event.value)
            if event.anchor:
                sizes[event.anchor] = (1, len(event.value), 0)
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
                raise RefusalError("loop", event.start_mark, event.anchor)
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
            raise RefusalError("deep", event.start_mark)
        if values > limits.NODES or letters > limits.FILE_BYTES:
            raise RefusalError("many" if values > limits.NODES else "long", event.start_mark)
    found.swallowed += [(mark, "&") for mark in unused.values()]
    return found


def _is_standard(tag: str) -> bool:
    names = ("str", "int", "float", "bool", "null", "seq", "map", "merge", "timestamp")
    return tag.removeprefix("tag:yaml.org,2002:") in names
