"""Matches a sign-up table's columns to fields, by the user's mapping, by heading or by value."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from printgen.casting import vocabulary
from printgen.casting.timestamps import has_clock, times_in
from printgen.casting.vocabulary import plain, tick_in
from printgen.model.parsing.declarations import fields_of
from printgen.model.sections.signups import SignupColumns
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of

Mapped = Mapping[str, Sequence[str]]  # the headings of each field

FIELDS = tuple(fields_of(SignupColumns))
WISHES = ("choices", "likes", "vetoes", "avoid", "runs")  # each may have many columns
NOT_READ = ""  # in place of a field: the headings that a person has seen, and left out

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_RANK = re.compile(
    rf"(?<![^\W_])(?:([0-9]{{1,3}})(?:st|nd|rd|th)?|({'|'.join(_ORDINALS)}))(?![^\W_])"
)
_GRID_ROW = re.compile(r"(.*?) ?\[([^\[\]]+)\]")
_BEFORE_OPTION = re.compile(r" [-–—] | >> |: |/| \((?=.*\)$)")
_SAMPLE = 50  # cells, by which a column's kind is known


@dataclass(frozen=True)
class Column:
    number: int  # from 1
    heading: str
    cells: Sequence[str] = field(default=(), compare=False)  # those that are filled in
    code: str = ""  # another heading, such as Qualtrics' `Q4`
    follows: int = 0  # for one that has no heading: the number of the last column that has

    @cached_property
    def question(self) -> str:
        """The heading without its grid row. Google Forms heads a grid's rows `Question [row]`."""
        match = _GRID_ROW.fullmatch(self.heading[:500])
        return match[1] if match else self.heading

    @cached_property
    def row(self) -> str:
        """The grid row that the heading names in brackets, or else the whole heading."""
        match = _GRID_ROW.fullmatch(self.heading[:500])
        return match[2] if match else self.heading

    @cached_property
    def splits(self) -> list[tuple[str, str]]:
        """Each way to part the heading into a question and one of its options."""
        if self.row != self.heading:
            return [(self.question, self.row)]
        cuts = _BEFORE_OPTION.finditer(self.heading[:500])
        return [
            (self.heading[: cut.start()], self.heading[cut.end() :].strip(" )")) for cut in cuts
        ]

    @cached_property
    def title(self) -> str:
        """What a person matches to a field: the question of a grid, or else the heading."""
        for question, option in self.splits[-1:]:
            are_ticks = all(tick_in(cell) is not None or cell == option for cell in self.cells)
            if (are_ticks or self.row != self.heading) and not plain_field(option):
                return question
        return self.heading

    @property
    def is_bookkeeping(self) -> bool:
        """Whether the column is the form's own, such as a timestamp, or is headed `_...`."""
        return self.heading.startswith("_") or plain(self.heading) in vocabulary.BOOKKEEPING

    @cached_property
    def has_times(self) -> bool:
        """Whether it holds the times of the answers, and not birthdays or a choice of days."""
        cells = self.cells[:_SAMPLE]
        if vocabulary.SENT_AT.search(plain(self.heading)):
            return any(
                times_in(cell) or re.match("[0-9]{5}([.,]|$)|[0-9]+[-/]", cell) for cell in cells
            )
        found = {cell for cell in cells if (times_in if self.number == 1 else has_clock)(cell)}
        return 2 * len(found) > len(cells)

    @property
    def has_addresses(self) -> bool:
        cells = self.cells[:_SAMPLE]
        found = sum(1 for cell in cells if re.search(r"\w@\w", cell) and len(cell.split()) < 6)
        return 2 * found > len(cells) or bool(found and _names_field(self, "email"))

    def is_called(self, heading: str) -> bool:
        """Return whether `heading` loosely matches this column's heading, code or question."""
        return (key_of(heading) or heading) in self._keys

    @cached_property
    def _keys(self) -> set[str]:
        names = self.heading, self.code, *(question for question, _ in self.splits)
        return {key_of(name) or name for name in names if name}


def rank_in(text: str) -> int | None:
    """Return the first rank in a text, or None. `2`, `2nd choice` and `Second` are all 2."""
    match = _RANK.search(text.casefold())
    return (int(match[1]) if match[1] else _ORDINALS.index(match[2]) + 1) if match else None


def plain_field(heading: str) -> tuple[str, int] | None:
    """Return the field that a heading names with no need of mapping, or None.

    It comes with the heading's place in that field's list of usual headings, where lower is better.
    """
    column = Column(0, one_line(heading[:200]))
    # Microsoft Forms numbers a question that has the name of one of its own columns.
    whole = plain(column.question).rstrip("0123456789")
    asked = (column.question, *(question for question, _ in column.splits))
    unranked = {plain(_RANK.sub("", one.casefold())).rstrip("0123456789") for one in asked}
    for name, headings in vocabulary.HEADINGS.items() if not heading.startswith("_") else ():
        if name in WISHES and not unranked.isdisjoint(headings):
            return name, 0
        if whole in headings:
            return name, headings.index(whole)
    return None


def _names_field(column: Column, name: str) -> bool:
    return (plain_field(column.heading) or ("",))[0] == name


def match_columns(columns: Sequence[Column], mapped: Mapped) -> dict[str, list[Column]]:
    """Return the columns of each field, as mapped or else as their headings and values show.

    A field that is mapped takes no other column, except that plain vetoes are always read.
    """
    found = _mapped_columns(columns, mapped)
    taken = {column for own in found.values() for column in own}
    free = [column for column in columns if column not in taken and column.cells]
    for name in (name for name in WISHES if name == "vetoes" or not found.get(name)):
        found.setdefault(name, []).extend(c for c in free if _names_field(c, name))
    for own in (found[name] for name in WISHES):
        numbers = {column.number for column in own}
        own += (column for column in free if column.follows in numbers)
    taken = {column for own in found.values() for column in own}
    free = [column for column in free if column not in taken]
    found["player"] = found.get("player") or _name_columns(free)
    found["pronouns"] = found.get("pronouns") or _best_headed(free, "pronouns")
    if not found.get("email"):
        addresses = address_columns(free, columns)
        found["email"] = addresses if len(addresses) == 1 else []
        if not addresses:  # then each answer is reported as no address
            found["email"] = _best_headed(free, "email")
    return {name: found[name] for name in FIELDS}


def _mapped_columns(columns: Sequence[Column], mapped: Mapped) -> dict[str, list[Column]]:
    """Return the columns that each field is mapped to. A whole heading beats a loose match."""
    whole = {heading for headings in mapped.values() for heading in headings}

    def called(name: str, heading: str) -> list[Column]:
        exact = [column for column in columns if column.heading == heading]
        loose = [c for c in columns if c.is_called(heading) and c.heading not in whole]
        if name == NOT_READ:
            return exact + [column for column in loose if column.title == heading]
        if name in WISHES:
            return exact + loose
        # Of two alike, the later is the one that the form asked for.
        same = exact or [c for c in loose if key_of(c.heading) == key_of(heading)]
        return ([column for column in same if column.cells] or same)[-1:] or loose

    return {
        name: list(dict.fromkeys(c for heading in headings for c in called(name, heading)))
        for name, headings in mapped.items()
    }


def _best_headed(columns: Sequence[Column], name: str) -> list[Column]:
    """Return the column with a field's plainest heading, or the columns of that one question."""
    named = ((plain_field(column.heading), column) for column in reversed(columns))
    ranked = [(found[1], column) for found, column in named if found and found[0] == name]
    if not ranked:
        return []
    best = min(ranked, key=lambda one: one[0])[1]
    return (
        [best] if best.row == best.heading else [c for c in columns if c.question == best.question]
    )


def _name_columns(columns: Sequence[Column]) -> list[Column]:
    given, family = (
        [column for column in columns if plain(column.row) in headings][-1:]
        for headings in (vocabulary.GIVEN_NAME, vocabulary.SURNAME)
    )
    whole = [column for column in _best_headed(columns, "player") if column not in family]
    if given and family and (not whole or whole[0].number < given[0].number):
        return given + family
    return whole or given or _best_headed(columns, "player")


def address_columns(free: Sequence[Column], every: Sequence[Column]) -> list[Column]:
    """Return the likeliest columns of the players' addresses: more than one, if it is in doubt.

    The address that a form asks for beats the one that they signed in with, which the form puts
    straight after its own columns.
    """
    found = [
        column
        for column in free
        if column.has_addresses
        and not column.heading.startswith("_")
        and not vocabulary.SOMEONE_ELSES.search(plain(column.heading))
    ]
    times = {column.number for column in every if column.has_times}
    asked = [column for column in found if column.number - 1 not in times] or found
    plainest = [column for column in asked if _names_field(column, "email")][-1:]
    worded = [column for column in asked if vocabulary.ADDRESS.search(plain(column.heading))]
    # A question that does not speak of mail may ask for anyone's address.
    return plainest or worded or found


def time_column(columns: Sequence[Column]) -> Column | None:
    """Return the column of the times at which the answers were sent, if there is one."""
    found = [column for column in columns if column.has_times]
    named = [column for column in found if vocabulary.SENT_AT.search(plain(column.heading))]
    if named or not found:
        return next(iter(named), None)
    # Two side by side are when an answer was started, and when it was finished.
    return found[1] if found[1:] and found[1].number == found[0].number + 1 else found[0]
