"""The `envelopes` section: sealed challenges and clues, their codes, and which is inside which."""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from printgen.diagnostics import Hint, Problems
from printgen.model.parsing.declarations import Readers, declare, derived
from printgen.model.parsing.kinds import CARDS, FLAG, LINE, PROSE, choice, whole
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry, lacks_column
from printgen.model.sections.assets import GEAR, MARVELS, TRAITS, Asset
from printgen.model.sections.groups import EVERYONE, GROUP, group_of
from printgen.model.sections.items import ITEMS, Item
from printgen.model.sections.locations import WHERE, is_a_location
from printgen.model.sections.section import Entry, Section, directory_of
from printgen.model.sections.starts import (
    Start,
    break_loops,
    check_one_place,
    inside_field,
    outermost,
)
from printgen.prose.tree import Prose
from printgen.rules.cards import Cards
from printgen.text.spelling import key_of, quoted

LABEL, SEALED = Readers.LABEL, Readers.SEALED
_OUTSIDE, _INSIDE = "envelope-label stapled-cover binder", "envelope-insert stapled-note binder"


@dataclass(frozen=True, kw_only=True)
class Envelope(Entry):
    """Something sealed: an envelope as written, a notebook's page, or a holder's copy of one."""

    noun, name_field, main_field = "envelope", "title", "contents"

    title: str = declare(LINE, LABEL, "What its label calls it", on=_OUTSIDE, required=True)
    code: str = declare(
        LINE,
        Readers.PUBLIC,
        "E1, E2 and so on unless given. Once printing is recorded, those never change",
        on=_OUTSIDE,
    )
    cost: Cards | None = declare(
        CARDS, LABEL, "The cards that open it: `8♦`, `8D`, `8 diamonds`, `8 Thought` or `3♣ + 2♦`"
    )
    open_when: str = declare(
        LINE, LABEL, "When it may be opened, such as `At midnight`", on=_OUTSIDE
    )
    label: Prose = declare(PROSE, LABEL, "The words on the outside", on=_OUTSIDE)
    collaborate: bool = declare(
        FLAG, LABEL, "Several characters may pay together", default=True, invictus=True
    )
    contents: Prose = declare(PROSE, SEALED, "The words inside", on=_INSIDE, also="content")
    consequence: Prose = declare(
        PROSE, SEALED, "What happens to whoever opens it", on=_INSIDE, also="consequences"
    )
    items: tuple[Item, ...] = declare(ITEMS, SEALED, "The items inside", also="item")
    gear: tuple[Asset, ...] = declare(GEAR, SEALED, "Gear inside. It counts on nobody's sheet")
    traits: tuple[Asset, ...] = declare(
        TRAITS, SEALED, "Traits inside. They count on nobody's sheet", also="trait"
    )
    marvels: tuple[Asset, ...] = declare(
        MARVELS,
        SEALED,
        "Marvels inside. They count on nobody's sheet",
        also="marvel wonder wonders",
        invictus=True,
    )
    count: int = declare(
        whole(1), Readers.ORGANISER, "How many there are, all alike and with one code", default=1
    )
    holder: str | None = declare(
        GROUP,
        Readers.ORGANISER,
        "Whose packet it starts in. Several people, or an Order, get a copy each",
        default=None,
    )
    style: Literal["stapled", "envelope"] | None = declare(
        choice("stapled", "envelope", staple="stapled"),
        Readers.ORGANISER,
        "`stapled` is a small folded note, which needs no envelope. By default, as `print` says",
    )
    inside: str | None = inside_field(
        "It starts in this envelope, and its label is as secret as that one's contents"
    )
    where: str = declare(
        WHERE, Readers.STORYTELLER, "Where to put it", on="binder", name="location"
    )
    only: tuple[str, ...] = declare(
        GROUP,
        Readers.STORYTELLER,
        "Who may try. The label names any Orders; for characters it says to ask a storyteller",
    )
    only_people: tuple[str, ...] = derived(())
    only_orders: tuple[str, ...] = derived(())
    holders: tuple[str, ...] = derived((), exported=True)  # in packet order; `holder` is the first
    # The rest are for one that printgen makes: a notebook's page, or one holder's copy.
    page: int = derived(0)
    after: str | None = derived(None)  # the id of the page before
    made_from: tuple[Entry, ...] = derived((), compare=False)

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The entries that it is made from: the envelope, or the page and then its notebook."""
        return self.made_from or (self,)

    @property
    def start(self) -> Start:
        rooms = (self.where,) if self.where and not (self.inside or self.holders) else ()
        return Start(people=self.holders, rooms=rooms, inside=self.inside)

    @property
    def assets(self) -> tuple[Asset, ...]:
        return self.gear + self.traits + self.marvels

    @property
    def original(self) -> str:
        """The id that all its copies share."""
        return self.id.partition("@")[0]

    @property
    def copy_for(self) -> str:
        """The id of the holder, if it is one of several copies."""
        return self.id.partition("@")[2]

    @property
    def waits_for(self) -> str | None:
        """The id of the envelope or page that must be opened first, if any."""
        return self.after or self.inside

    def style_under(self, envelope_style: str) -> str:
        """Return the style in which it is printed, given the event's `envelope_style`."""
        if self.style == "stapled":
            return "stapled"
        return "labels" if self.style and envelope_style == "stapled" else envelope_style


def holders_of(typed: TypedEntry, resolver: Resolver) -> tuple[str, ...]:
    """Return the ids of the people that `holder` comes to, and warn if it comes to nobody."""
    names, problems = typed.values.get("holder", ()), resolver.problems
    named, people = group_of(names, resolver)
    if named and not people and not problems.has_errors:
        message = f"nobody belongs to the holders of {typed.subject}, so it is in no packet"
        hint = "add someone to `holder`, or give a character that Order"
        problems.warn("no-readers", message, typed.place_of("holder"), hint)
    return people


def _resolve(resolver: Resolver) -> Iterator[Envelope]:
    written, finder = resolver.identified("envelopes"), resolver.finder
    envelopes, people, orders = resolver.directories("envelopes", *GROUP.refers_to)
    outer = {id_: finder.one(typed.text("inside"), envelopes) for id_, typed in written.items()}
    break_loops(outer, "inside", written, resolver.problems)
    codes, found = _codes(written, resolver), dict[str, Envelope]()
    for id_, typed in written.items():
        require_a_trigger(typed, resolver.problems)
        check_one_place(typed, resolver.problems, ("holder", "inside"))
        names = typed.values.get("only", ())
        is_open = [key_of(name.text) for name in names] == [EVERYONE]
        only = list(finder.each(() if is_open else names, people, orders))
        only_people, only_orders = (
            tuple(dict.fromkeys(found for directory, found in only if directory is among))
            for among in (people, orders)
        )
        holders = holders_of(typed, resolver)
        holders = () if outer[id_] else holders
        found[id_] = Envelope.resolved(
            typed,
            resolver,
            id=id_,
            code=codes[id_],
            holder=next(iter(holders), None),
            holders=holders,
            inside=outer[id_],
            only=only_people + only_orders,
            only_people=only_people,
            only_orders=only_orders,
        )
    for id_, envelope in found.items():
        _check_room(envelope, found[outermost(id_, outer)], resolver)
        yield envelope


def _check_room(inner: Envelope, outer: Envelope, resolver: Resolver) -> None:
    """Report an envelope that names one location while the envelope round it is in another.

    Free text, such as `In the false bottom`, contradicts nothing.
    """
    rooms = {inner.where, outer.where}
    if len(rooms) > 1 and all(is_a_location(room, resolver) for room in rooms):
        message = (
            f"{inner.title} is in {inner.where}, but the envelope round it is in {outer.where}"
        )
        hint = "take `location` off the inner one, which lies wherever the outer one does"
        resolver.problems.error("two-places", message, inner.place_of("location"), hint)


def require_a_trigger(typed: TypedEntry, problems: Problems) -> None:
    """Report an envelope or a page that has neither a `cost` nor an `open_when`."""
    can_open = (
        typed.values.get("cost") or typed.text("open_when") or typed.failed & {"cost", "open_when"}
    )
    if not can_open and not lacks_column(typed, ("cost", "open_when"), problems):
        message = f"{typed.subject} has neither a `cost` nor an `open_when`"
        example = "`cost: 8♦` or `open_when: At midnight`"
        if not typed.invictus:
            message, example = f"{typed.subject} has no `open_when`", "`open_when: At midnight`"
        hint = Hint(f"say what opens it, such as {example}", "say what opens it")
        problems.error(
            "missing-field",
            message,
            typed.location,
            hint,
            "cost" if typed.invictus else "open_when",
        )


def _codes(written: Mapping[str, TypedEntry], resolver: Resolver) -> dict[str, str]:
    """Return each envelope's code: its own, or else the one on paper, or else the next free one."""
    on_paper = resolver.numbering.codes
    codes: dict[str, str] = {}
    holders: dict[str, str] = {}
    for identifier, typed in written.items():
        if code := resolver.line(typed.text("code")):
            first = holders.setdefault(code.casefold(), identifier)
            if first == identifier:
                codes[identifier] = code
                continue
            earlier = written[first].place_of("code")
            message = f"two envelopes have the code {quoted(code)}: here and at {earlier}"
            hint = "change one, or leave it out to have one chosen"
            resolver.problems.error("duplicate-code", message, typed.place_of("code"), hint)
    for identifier, code in on_paper.items():
        if identifier in written and identifier not in codes:
            first = holders.setdefault(code.casefold(), identifier)
            if first == identifier:
                codes[identifier] = code
            else:
                other = written[identifier].subject
                message = f"{quoted(code)} is printed on {other}, which now gets a new code"
                hint = "reprint both envelopes, or choose another code for this one"
                location = written[first].place_of("code")
                resolver.problems.warn("code-reused", message, location, hint)
    printed = (re.fullmatch("[Ee]([0-9]{1,9})", code) for code in on_paper.values())
    numbers = itertools.count(max((int(match[1]) for match in printed if match), default=0) + 1)
    fresh = (f"E{number}" for number in numbers if f"e{number}" not in holders)
    return {identifier: codes.get(identifier) or next(fresh) for identifier in written}


_ADVICE = "use an envelope's id or title, or a `code` that you gave it"
SECTION = Section(
    "envelopes",
    Envelope,
    "Sealed challenges and clues",
    directory=directory_of("envelopes", "envelope", _ADVICE, "title", "code"),
    resolve=_resolve,
)
