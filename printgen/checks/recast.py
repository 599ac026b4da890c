"""Finds the old name of a character whom `cast` has renamed, where it was typed out."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from printgen.checks.silence import is_silenced
from printgen.diagnostics import Location, Problems
from printgen.model.authored import authored
from printgen.model.event import Event
from printgen.model.parsing.short_names import short_name_of
from printgen.text.odd_characters import one_line

_NOT_OF_THE_STORY = ("player", "player_pronouns", "email")
_MOST_PLACES = 50  # in one text


def whole_words(*names: str) -> re.Pattern[str]:
    """Matches a `[[reference]]` too, so that a name within one is passed over."""
    either = "|".join(
        r"\s+".join(map(re.escape, n.split())) for n in sorted(names, key=len, reverse=True)
    )
    return re.compile(rf"\[\[[^\[\]]{{1,200}}\]\]|(?<!\w)(?P<name>{either})(?!\w)")


def check_recast(event: Event, problems: Problems) -> None:
    old = _old_names(event)
    if not old:
        return
    # `Kit` in `Kit Marlowe` is another person.
    names = (person.name for person in event.people_and_npcs.values())
    others = (name for name in names if not old.keys().isdisjoint(name.split()))
    pattern = whole_words(*old, *others)
    # A casting's notes are joined to its character's, and may well say who they were.
    of_cast = {casting.place_of("notes") for casting in event.cast}
    for piece in authored(event):
        is_of_story = piece.location not in of_cast and piece.field not in _NOT_OF_THE_STORY
        if not is_of_story or is_silenced("old-name", piece):
            continue
        printed = [
            name for m in pattern.finditer(piece.text) if (name := one_line(m["name"] or "")) in old
        ]
        if not printed:
            continue
        # The last ones, since a contact's place starts at the name of whom it is about.
        typed = [found for found in _typed(piece.location, pattern) if found[0] in old][
            -len(printed) :
        ]
        for name, place in typed[:_MOST_PLACES]:
            new, reference = old[name]
            message = f"`{name}` is typed out here, but `cast` has renamed that character {new}"
            hint = f"write `{reference}`; or if it is someone else, add `silence: old-name`"
            problems.warn("old-name", message, place, hint)


def _old_names(event: Event) -> dict[str, tuple[str, str]]:
    """Each name that nobody has now, with the new one and the reference that prints it."""
    everyone = event.people_and_npcs.values()
    in_use = {word for p in everyone for word in (p.name, p.short_name, *p.name.split())}
    old = {}
    for id_, person in event.people.items():
        if person.typed and (name := one_line(person.typed.text("name").text)) and "[[" not in name:
            short = one_line(person.typed.text("short_name").text) or short_name_of(name)
            if name == person.name and short == person.short_name:
                continue
            if (surname := name.split()[-1]).istitle() and len(surname) > 2:
                old[surname] = person.name, f"[[{id_}]]"
            old[name] = person.name, f"[[{id_}]]"
            if short != name:
                old[short] = person.name, f"[[{id_}.short_name]]"
    return {name: new for name, new in old.items() if name not in in_use}


def _typed(at: Location, pattern: re.Pattern[str]) -> Iterator[tuple[str, Location]]:
    """Each match in the file's own text of a value."""
    if at.cell is not None:
        for match in pattern.finditer(at.cell, at.offset, at.offset + at.length):
            yield (
                one_line(match["name"] or ""),
                replace(at, offset=match.start(), length=len(match[0])),
            )
        return
    lines = at.lines[at.line - 1 : max(at.line, at.last_line)]
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    for match in pattern.finditer("\n".join(lines), at.column - 1):
        number = bisect_right(starts, match.start()) - 1
        column, length = match.start() - starts[number] + 1, len(match[0].partition("\n")[0])
        place = replace(at, line=at.line + number, column=column, length=length)
        yield one_line(match["name"] or ""), place
