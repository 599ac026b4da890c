"""Matches a sign-up table's columns to fields, by the user's mapping or by plain headings."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printgen.model.parsing.declarations import fields_of
from printgen.model.sections.signups import SignupColumns
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of

Mapped = Mapping[str, Sequence[str]]  # the headings of each field

FIELDS = tuple(fields_of(SignupColumns))
WISHES = ("choices", "likes", "vetoes", "avoid")

# Where a table has several headings for a player, an address or pronouns, the first here is read.
_PLAIN = {
    "player": ("player", "player_name", "players", "your_name", "full_name", "name"),
    "email": ("email", "e_mail", "email_address", "e_mail_address"),
    "pronouns": ("player_pronouns", "pronouns", "your_pronouns"),
    "choices": ("choices", "choice"),
    "likes": ("likes", "like"),
    "vetoes": ("vetoes", "veto", "vetos"),
    "avoid": ("avoid",),
}
# What the makers of forms add by themselves.
_BOOKKEEPING = ("timestamp", "id", "start_time", "completion_time", "last_modified_time")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_RANK = re.compile(
    rf"(?<![^\W_])(?:([0-9]{{1,3}})(?:st|nd|rd|th)?|({'|'.join(_ORDINALS)}))(?![^\W_])"
)
_GRID_ROW = re.compile(r"(.*?) ?\[([^\[\]]+)\]")


class Column(NamedTuple):
    number: int  # from 1
    heading: str

    @property
    def question(self) -> str:
        """The heading without its grid row. Google Forms heads a grid's rows `Question [row]`."""
        match = _GRID_ROW.fullmatch(self.heading)
        return match[1] if match else self.heading

    @property
    def row(self) -> str:
        """The grid row that the heading names in brackets, or else the whole heading."""
        match = _GRID_ROW.fullmatch(self.heading)
        return match[2] if match else self.heading

    @property
    def is_bookkeeping(self) -> bool:
        """Whether the column is the form's own, such as a timestamp, or is headed `_...`."""
        return self.heading.startswith("_") or key_of(self.heading) in _BOOKKEEPING

    def is_called(self, heading: str) -> bool:
        """Return whether `heading` loosely matches this column's heading or its question."""
        return key_of(heading) in (key_of(self.heading), key_of(self.question))


def rank_in(text: str) -> int | None:
    """Return the first rank in a text, or None. `2`, `2nd choice` and `Second` are all 2."""
    match = _RANK.search(text.casefold())
    return (int(match[1]) if match[1] else _ORDINALS.index(match[2]) + 1) if match else None


def columns_of(headings: Sequence[str]) -> list[Column]:
    return [Column(n, one_line(text)) for n, text in enumerate(headings, 1) if text.strip()]


def plain_field(heading: str) -> tuple[str, int] | None:
    """Return the field that a heading names with no need of mapping, or None.

    It comes with the heading's place in that field's list of usual headings, where lower is better.
    """
    question = Column(0, one_line(heading[:200])).question.casefold()
    whole, unranked = (
        key_of(question),
        key_of(re.sub(r"(?<=\w)[0-9]+$", "", _RANK.sub("", question))),
    )
    for field, names in _PLAIN.items():
        key = unranked if field in WISHES else whole
        if key in names and not heading.startswith("_"):
            return field, 0 if field in WISHES else names.index(key)
    return None


def match_columns(columns: Sequence[Column], mapped: Mapped) -> dict[str, list[Column]]:
    """Return the columns of each field, as mapped or else by their plain headings.

    A field that is mapped takes no plain heading, and no other field takes its columns that way.
    """
    found = {
        field: list(dict.fromkeys(c for h in headings for c in columns if c.is_called(h)))
        for field, headings in mapped.items()
    }
    taken = {column for own in found.values() for column in own}
    plain = [(named, c) for c in columns if c not in taken and (named := plain_field(c.heading))]
    for field in FIELDS:
        own = sorted((place, column) for (name, place), column in plain if name == field)
        if field not in mapped:
            found[field] = [column for _, column in (own if field in WISHES else own[:1])]
    return {field: found[field] for field in FIELDS}
