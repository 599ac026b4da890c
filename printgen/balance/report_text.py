"""Builds the report's phrases, tables and shortened lists of names."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal

from printgen.model.event import Event, Hero
from printgen.prose.tree import Heading, ItemList, ListItem, Paragraph, Span, Spans, Table
from printgen.prose.wording import Words

MOST_NAMES = 6
MOST_LINES = 30


class ReportText:
    """Words the report for one event, from the phrases under `balance`.

    `name` has each person's short name, or their full name if the short one is shared.
    """

    def __init__(self, event: Event, words: Words) -> None:
        self.event = event
        self.words = words
        self.has_cards = event.is_invictus and bool(event.characters)
        shared = Counter(person.short_name.casefold() for person in event.people.values())
        self.name = {
            id_: self.entry(
                "heroes" if isinstance(person, Hero) else "characters",
                id_,
                person.short_name if shared[person.short_name.casefold()] == 1 else person.name,
            )
            for id_, person in event.people.items()
        }

    def entry(self, section: str, id_: str, name: str) -> str:
        """Return the words for an entry. Every name passes through here, for a screen to link."""
        return name

    def say(self, key: str, /, **blanks: object) -> str:
        return self.words.say(f"balance.{key}", **blanks)

    def spans(self, key: str, /, **blanks: object) -> Spans:
        return self.words.spans(f"balance.{key}", **blanks)

    def paragraph(self, key: str, /, **blanks: object) -> Paragraph:
        return Paragraph(self.spans(key, **blanks))

    def some(
        self, texts: Iterable[str], count: int, most: int = MOST_NAMES, joiner: str = "and"
    ) -> str:
        """List all `count` texts or, if that is over `most`, the first few and how many more."""
        if count <= most:
            return self.words.listing(list(texts), joiner)
        shown = list(islice(texts, most - 2))
        return self.words.listing([*shown, self.say("more", count=count - len(shown))], joiner)

    def people(self, ids: Iterable[str], count: int, most: int = MOST_NAMES) -> str:
        """List people by name, shortened as `some` does."""
        return self.some((self.name[id_] for id_ in ids), count, most)

    def any_of(self, ids: Sequence[str]) -> str:
        """List people by name, joined by "or"."""
        return self.some((self.name[id_] for id_ in ids), len(ids), joiner="or")

    def envelope(self, id_: str) -> str:
        envelope = self.event.envelopes_by_id[id_]
        name = self.say("envelope", code=envelope.code, title=envelope.title)
        if envelope.page:
            return self.entry("notebooks", envelope.original.partition("#")[0], name)
        return self.entry("envelopes", envelope.original, name)

    def envelopes(self, ids: Sequence[str]) -> str:
        """List envelopes by code and title or, if there are more than three, by code alone."""
        if len(ids) <= 3:
            return self.words.listing([self.envelope(id_) for id_ in ids])
        return self.some((self.event.envelopes_by_id[id_].code for id_ in ids), len(ids), 20)

    def bullets(self, lines: Sequence[Spans], most: int = MOST_LINES) -> ItemList:
        """Make a bulleted list.

        If it has over `most` lines, the last says how many are left out.
        """
        if len(lines) > most:
            shown = lines[: most - 2]
            lines = [*shown, self.spans("more_lines", count=len(lines) - len(shown))]
        return ItemList(tuple(ListItem("", (Paragraph(line),)) for line in lines))

    def table(self, key: str, columns: str, rows: Iterable[Sequence[str]]) -> Table:
        """Make a table of `rows` under headings that are phrases.

        `columns` names each heading under `key`; a trailing # marks a column of figures.
        """
        names = columns.split()
        alignments: list[Literal["left", "centre", "right"]] = [
            "centre" if name.endswith("#") else "left" for name in names
        ]
        heading = tuple(self.spans(f"{key}.{name.removesuffix('#')}") for name in names)
        body = (tuple((Span(cell),) if cell else () for cell in row) for row in rows)
        return Table(tuple(alignments), (heading, *body))


def heading(text: str) -> Heading:
    return Heading(2, (Span(text),))
