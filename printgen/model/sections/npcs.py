"""The `npcs` section: people of the story who get no packet."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.parsing.declarations import Field, Readers, declare, derived
from printgen.model.parsing.kinds import FLAG, LINE, PICTURE, PROSE, PROSE_LIST
from printgen.model.parsing.resolver import Resolver
from printgen.model.sections.groups import everyone
from printgen.model.sections.items import ITEMS, Item
from printgen.model.sections.people import SHEET, names_of
from printgen.model.sections.section import Entry, Section, notes_field
from printgen.prose.tree import Image, Prose

OWNER, STORYTELLER = Readers.OWNER, Readers.STORYTELLER
_BRIEF = "npc-brief"
_KNOWN = f"{SHEET} cast-list {_BRIEF}"


@dataclass(frozen=True, kw_only=True)
class Npc(Entry):
    noun, main_field, owner_noun = "NPC", "brief", "those who know them"

    name: str = declare(LINE, OWNER, "The NPC's name", on=f"{_KNOWN} badge", required=True)
    short_name: str = declare(LINE, OWNER, "By default, the first name, after any title", on="")
    pronouns: str = declare(LINE, OWNER, "As for a character", on=_KNOWN, also="pronoun")
    concept: Prose = declare(PROSE, OWNER, "What those who know them could say", on=_KNOWN)
    portrait: Image | None = declare(PICTURE, OWNER, "Their picture")
    badge: str = declare(
        LINE, STORYTELLER, "A line or two for their badge. With it, they get one", on="badge"
    )
    listed: bool = declare(FLAG, STORYTELLER, "Put them in the who's who, for everyone")
    player: str = declare(
        LINE, STORYTELLER, "Who plays them. With one, they get a badge", on=_BRIEF
    )
    brief: Prose = declare(PROSE, STORYTELLER, "How to play them", on=_BRIEF)
    goals: tuple[Prose, ...] = declare(
        PROSE_LIST, STORYTELLER, "What they want", on=_BRIEF, also="goal"
    )
    items: tuple[Item, ...] = declare(ITEMS, STORYTELLER, "What they start with", also="item")
    notes: Prose = notes_field(on=_BRIEF)
    known_by: tuple[str, ...] = derived(())  # those who have them as a contact

    def owners(self) -> tuple[str, ...]:
        return self.known_by

    def readers_of(self, field: Field) -> Readers:
        if field.name == "parts":  # their parts in plots are as secret as their brief
            return STORYTELLER
        return Readers.PUBLIC if self.listed and field.readers is OWNER else field.readers


def _resolve(resolver: Resolver) -> Iterator[Npc]:
    known_by = defaultdict(list)
    for person in resolver.once(everyone):
        for contact in person.contacts:
            known_by[contact.person].append(person.id)
    for id_, role in resolver.cast.npcs.items():
        names = names_of(id_, role, resolver)
        yield Npc.resolved(role.typed, resolver, id=id_, known_by=tuple(known_by[id_]), **names)


SECTION = Section(
    "npcs",
    Npc,
    "People of the story who get no packet",
    directory=lambda resolver: resolver.cast.npc_directory,
    resolve=_resolve,
)
