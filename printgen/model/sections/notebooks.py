"""The `notebooks` section: sealed pages that are opened one after another."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, count

from printgen.inputs.nodes import Listing, Node, Pair, Record, Scalar
from printgen.inputs.values import BadValueError, parse_cards
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Kind, Readers, declare, derived
from printgen.model.parsing.ids import id_of
from printgen.model.parsing.kinds import CARDS, LINE, PROSE
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import Reading, TypedEntry
from printgen.model.sections.envelopes import Envelope, holders_of, require_a_trigger
from printgen.model.sections.groups import GROUP
from printgen.model.sections.locations import WHERE
from printgen.model.sections.section import Entry, Section
from printgen.model.sections.starts import Start, check_one_place, inside_field
from printgen.prose.tree import Prose
from printgen.rules.cards import Cards

_OUTSIDE = "stapled-cover binder"
_PLACES = ("holder", "location", "inside")


@dataclass(frozen=True, kw_only=True)
class Page(Entry):
    noun, name_field, main_field = "page", "", "contents"

    open_when: str = declare(
        LINE, Readers.LABEL, "When it may be opened, such as `You see blood`", on=_OUTSIDE
    )
    cost: Cards | None = declare(CARDS, Readers.LABEL, "The cards that open it, such as `2♦`")
    contents: Prose = declare(
        PROSE,
        Readers.SEALED,
        "The words inside",
        on="stapled-note binder",
        required=True,
        also="content",
    )
    in_place: bool = derived(True)


def _read_pages(node: Node, reading: Reading) -> tuple[TypedEntry, ...]:
    """Read a notebook's pages. In a single text, each line is a trigger, a colon and the words."""
    if isinstance(node, Scalar):
        node = Listing(tuple(_page_lines(node, reading)), node.location)
    found = [
        reading.inner(Page, item, f"page {number} of {reading.typed.subject}")
        for number, item in enumerate(shapes.items(node), 1)
    ]
    if None in found:
        reading.typed.failed.add(reading.field)
    return tuple(page for page in found if page)


def _page_lines(cell: Scalar, reading: Reading) -> Iterator[Record]:
    for line in shapes.split(shapes.text(cell, reading) or cell, "[\n\u2028]"):
        at, fields = line.location, page_from(line.text)
        if len(fields) < 2:
            message = reading.about("this line does not say what opens its page")
            hint = "write one page to a line, as `You see blood: its words` or `2♦: its words`"
            reading.error("wrong-shape", message, at, hint)
            continue
        yield Record(tuple(Pair(Scalar(k, at), Scalar(v, at)) for k, v in fields.items()), at)


def page_from(line: str) -> dict[str, str]:
    """Return the fields of the page that a line such as `2♦: its words` stands for.

    A space must follow the colon, so that a time such as 22:15 is not split.
    """
    trigger, _, words = (part.strip() for part in line.partition(": "))
    if not words:
        return {"contents": line}
    return {trigger_field(trigger): trigger, "contents": words}


def trigger_field(trigger: str) -> str:
    """Return `cost` if the words that open a page are playing cards, or else `open_when`."""
    with suppress(BadValueError):
        if parse_cards(trigger):
            return "cost"
    return "open_when"


def _resolve_pages(
    written: Sequence[TypedEntry], _: TypedEntry, resolver: Resolver
) -> tuple[Page, ...]:
    for typed in written:
        require_a_trigger(typed, resolver.problems)
    numbered = enumerate(written, 1)
    return tuple(Page.resolved(one, resolver, id=id_of(one) or str(n)) for n, one in numbered)


_PAGES = Kind("entries", _read_pages, {}, (), _resolve_pages, for_templates=False, holds=Page)


@dataclass(frozen=True, kw_only=True)
class Notebook(Entry):
    noun, name_field, owner_noun = "notebook", "title", "its holders"

    title: str = declare(LINE, Readers.OWNER, "What it is called", on=_OUTSIDE, required=True)
    holder: str | None = declare(
        GROUP,
        Readers.ORGANISER,
        "Who starts with it: people or Orders, each with a copy",
        default=None,
    )
    where: str = declare(
        WHERE,
        Readers.STORYTELLER,
        "In place of `holder`: where it lies",
        on="binder",
        name="location",
    )
    inside: str | None = inside_field("In place of `holder`: the envelope that it is sealed in")
    pages: tuple[Page, ...] = declare(
        _PAGES, Readers.OWNER, "Its pages, in the order that they are opened", required=True
    )
    holders: tuple[str, ...] = derived((), exported=True)
    code: str = derived("", exported=True)

    def owners(self) -> tuple[str, ...]:
        return self.holders

    @property
    def start(self) -> Start:
        return Start(
            people=self.holders, rooms=(self.where,) * bool(self.where), inside=self.inside
        )

    @property
    def recorded_as(self) -> str:
        """The key under which the print record keeps its code."""
        return _recorded_as(self.id)

    def as_notes(self) -> Iterator[Envelope]:
        """Yield each page as a stapled `Envelope` that waits for the page before."""
        for number, page in enumerate(self.pages, 1):
            yield Envelope(
                id=f"{self.id}#{number}",
                title=self.title,
                code=f"{self.code}.{number}",
                cost=page.cost,
                open_when=page.open_when,
                contents=page.contents,
                holder=self.holder,
                holders=self.holders,
                where=self.where,
                inside=self.inside,
                style="stapled",
                page=number,
                after=f"{self.id}#{number - 1}" if number > 1 else None,
                notes=page.notes,
                silence=(*self.silence, *page.silence),
                location=page.location,
                places={**page.places, **{name: self.place_of(name) for name in _PLACES}},
                made_from=(page, self),
            )


def _recorded_as(id_: str) -> str:
    """Return a notebook's key in the print record's codes, where an envelope may share its id."""
    return f"{id_}#"


def _resolve(resolver: Resolver) -> Iterator[Notebook]:
    on_paper = resolver.numbering.codes
    printed = (re.fullmatch("N([0-9]{1,9})", code) for code in on_paper.values())
    numbers = count(max((int(match[1]) for match in printed if match), default=0) + 1)
    for id_, typed in resolver.identified("notebooks").items():
        code = on_paper.get(_recorded_as(id_)) or f"N{next(numbers)}"
        check_one_place(typed, resolver.problems, *combinations(_PLACES, 2))
        holders = () if typed.text("inside") else holders_of(typed, resolver)
        first = next(iter(holders), None)
        yield Notebook.resolved(typed, resolver, id=id_, code=code, holder=first, holders=holders)


SECTION = Section("notebooks", Notebook, "Sealed pages that are opened in order", resolve=_resolve)
