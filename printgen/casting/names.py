"""Finds the characters, themes and runs that a player's answer names."""

import re
from collections.abc import Iterator, Sequence

from printgen.casting.columns import Column
from printgen.casting.vocabulary import is_nothing
from printgen.model.event import Event
from printgen.model.parsing.ids import Directory
from printgen.text.spelling import unaccented, words_of

Among = Sequence[Directory]
Found = tuple[Directory, str]  # with an id in it

_NUMBERING = re.compile(r"^(?:[0-9]{1,3}[.):]|[-*•]) +")
_JOINED = re.compile(r" (?:and|or|then|&|\+) |[/>|]")
_ASIDE = re.compile(r" \(|: | [-–—] ")
_PARTICLES = {"the", "of", "and", "a", "to", "in", "no"}  # they may be in a name, but are none
_MOST_COMMAS = 4  # in one name


class Names:
    """The names by which players know an event's characters, themes and runs.

    A theme's id is its first spelling, and `with_theme` has the characters who have each.
    """

    def __init__(self, event: Event) -> None:
        self.event, self.with_theme = event, dict[str, list[str]]()
        self.characters, self.themes, self.runs = (
            Directory(noun, "") for noun in ("character", "theme", "run")
        )
        for person in event.people.values():
            # A form may have been sent out before they were renamed, here or by the cast.
            name, short_name = (
                person.typed.text(one).text if person.typed else ""
                for one in ("name", "short_name")
            )
            names = [person.name, name, person.id, *person.formerly]
            plain = [*map(unaccented, names)]  # as typed on a keyboard that has no ø
            loose = [short_name, *plain, *(w for one in (*names, *plain) for w in words_of(one))]
            loose = [word for word in dict.fromkeys(loose) if not word.isdecimal()]  # not ranks
            self.characters.add(person.id, names, [person.short_name], loose)
            for theme in person.themes:
                known = self.themes.matches(theme)
                if not known:
                    self.themes.add(theme, [theme.replace("~", " ")], [unaccented(theme)])
                self.with_theme.setdefault((known or [theme])[0], []).append(person.id)
        for run in event.runs:
            self.runs.add(run.id, [run.name, *run.formerly], [run.date])


def look_up(name: str, among: Among) -> list[Found]:
    """Return everything that a name could mean."""
    return [(directory, id_) for directory in among for id_ in directory.matches(name)]


def is_known(name: str, among: Among) -> bool:
    return any(directory.matches(name) for directory in among)


def is_unambiguous(found: Sequence[Found]) -> bool:
    """Return whether something was found, and no two things of one kind."""
    return 0 < len(found) == len({directory for directory, _ in found})


def option_of(column: Column, among: Among) -> str:
    """Return the known name that a column is headed with, alone or after a question, or ""."""
    options = (column.row, *(option for _, option in column.splits))
    return next((option for option in options if is_known(option, among)), "")


def mentioned(text: str, among: Among) -> Iterator[Found]:
    """Yield whatever is named by one to three words in a row of a text, longest first."""
    words = words_of(text[:500].casefold())
    for length in (3, 2, 1):
        for start in range(len(words) - length + 1):
            if not _PARTICLES.issuperset(run := words[start : start + length]):
                yield from look_up(" ".join(run), among)


def in_numbered_order(text: str) -> str:
    """Reorder a numbered list by its numbers, or return any other text as it is."""
    before, *parts = re.split(r"(?<!\S)([0-9]{1,3})[.):] +", text)
    numbered = sorted(zip(map(int, parts[::2]), parts[1::2], strict=True), key=lambda one: one[0])
    return text if before.strip() else ";".join(names for _, names in numbered)


def split_names(text: str, among: Among) -> Iterator[tuple[str, str]]:
    """Yield each name that a cell lists, known or not, with any aside that follows it.

    Forms join ticked options with a comma, which a name may hold too, so the longest run of pieces
    that makes a known name is kept whole.
    """
    for line in re.split("[;\n\u2028]", text):
        pieces, start = [_NUMBERING.sub("", piece.strip()) for piece in line.split(",")], 0
        while start < len(pieces):
            runs = (pieces[start : start + n] for n in range(_MOST_COMMAS, 1, -1))
            run = next((r for r in runs if is_known(", ".join(r), among)), [pieces[start]])
            name, start = ", ".join(run), start + len(run)
            bare, *aside = _ASIDE.split(name, maxsplit=1)
            if is_known(name, among):
                yield name, ""
            elif is_known(bare, among):
                yield bare, aside[0].rstrip(")")
            elif not is_nothing(name):
                parts = [part.strip() for part in _JOINED.split(f" {name}") if part.strip()]
                is_list = any(is_known(part, among) for part in parts)
                yield from ((part, "") for part in (parts if is_list else [name]))
