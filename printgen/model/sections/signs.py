"""The `signs` section: words on a wall, and markers for a challenge that has nothing to open."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from graphlib import TopologicalSorter
from typing import Literal

from printgen.model.parsing.declarations import Field, Readers, declare
from printgen.model.parsing.kinds import CARDS, LINE, PROSE, choice, reference
from printgen.model.parsing.resolver import Resolver
from printgen.model.sections.locations import WHERES
from printgen.model.sections.section import Entry, Section, directory_of, notes_field
from printgen.model.sections.starts import Start, break_loops, report_two_places
from printgen.prose.tree import Prose
from printgen.rules.cards import Cards

PUBLIC = Readers.PUBLIC
_SIGN = "room-sign hidden-sign"
_SIZES = ("quarter", "half", "page")


@dataclass(frozen=True, kw_only=True)
class Sign(Entry):
    noun, name_field, main_field = "sign", "title", "text"

    title: str = declare(LINE, PUBLIC, "Its heading", on=f"{_SIGN} run-sheet", required=True)
    text: Prose = declare(PROSE, PUBLIC, "What it says", on=_SIGN)
    cost: Cards | None = declare(
        CARDS, PUBLIC, "Makes it a challenge, paid each time, with nothing to open: `2♣`"
    )
    size: Literal["page", "half", "quarter"] = declare(
        choice("page", "half", "quarter", full="page", fullpage="page", halfpage="half"),
        PUBLIC,
        "How much of a sheet it takes. With none, a page's type on as little paper as it needs",
        default="page",
    )
    where: tuple[str, ...] = declare(
        WHERES,
        Readers.ORGANISER,
        "Where it goes up: one place or several, with a copy for each",
        on="run-sheet",
        name="location",
        also="locations",
    )
    under: str | None = declare(
        reference("signs"),
        Readers.STORYTELLER,
        "The sign that hides it. It is then sealed, title and all, and lies wherever that one does",
        holds_back=True,
    )
    notes: Prose = notes_field(on="run-sheet")

    @property
    def start(self) -> Start:
        return Start(rooms=self.where, under=self.under)

    def readers_of(self, field: Field) -> Readers:
        return Readers.SEALED if self.under and field.readers is PUBLIC else field.readers


def _resolve(resolver: Resolver) -> Iterator[Sign]:
    """Yield the signs, each hidden one with the rooms of the sign over it."""
    written, (directory,) = resolver.identified("signs"), resolver.directories("signs")
    over = {id_: resolver.finder.one(one.text("under"), directory) for id_, one in written.items()}
    break_loops(over, "under", written, resolver.problems)
    signs: dict[str, Sign] = {}
    uppers = {id_: [over[id_]] if over[id_] else [] for id_ in written}
    for id_ in filter(None, TopologicalSorter(uppers).static_order()):
        sign = Sign.resolved(written[id_], resolver, id=id_, under=over[id_])
        signs[id_] = _beneath(sign, signs[sign.under], resolver) if sign.under else sign
    return (signs[id_] for id_ in written)


def _beneath(sign: Sign, upper: Sign, resolver: Resolver) -> Sign:
    """Return the sign as it lies under `upper`, and report what would keep it from being hidden."""
    assert sign.typed
    if sign.where and set(sign.where) != set(upper.where):
        report_two_places(sign.typed, "location", "under", resolver.problems)
    size = sign.size if "size" in sign.typed.values else upper.size
    if _SIZES.index(size) > _SIZES.index(upper.size):
        message = f"{sign.typed.subject} is larger than the sign over it, so it would show"
        hint = f"make it `{upper.size}`, or make the upper one `{size}`"
        resolver.problems.error("sign-shows", message, sign.place_of("size"), hint)
    return replace(sign, where=upper.where, size=size)


SECTION = Section(
    "signs",
    Sign,
    "Signs and challenge markers for the rooms",
    directory=directory_of("signs", "sign", "use a sign's id or title", "title"),
    resolve=_resolve,
)
