"""The `cast` section: who plays whom. An `Event` holds only the entries of its own run."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import FLAG, LINE, reference
from printgen.model.parsing.resolver import Resolver
from printgen.model.sections.groups import everyone
from printgen.model.sections.people import PEOPLE
from printgen.model.sections.section import Entry, Section

PUBLIC = Readers.PUBLIC
# `Person.resolved` applies these, so they are printed and audited as the person's.
_APPLIED = ("player", "name", "short_name", "pronouns", "large_print", "absent")


@dataclass(frozen=True, kw_only=True)
class Casting(Entry):
    """One entry of `cast`: who plays a character, and what changes about them for that player."""

    noun, name_field = "casting", "character"
    id_fields = ("character", "run")

    character: str = declare(
        reference(*PEOPLE), PUBLIC, "A character or Hero, by id or first given name", required=True
    )
    run: str | None = declare(reference("runs"), Readers.ORGANISER, "The one run that this is for")
    player: str = declare(LINE, Readers.ROOM, "Who plays them", on="", also="player_name")
    player_pronouns: str = declare(
        LINE,
        Readers.ROOM,
        "The player's own. The character's do not change",
        on="cast-list",
    )
    email: str = declare(LINE, Readers.ORGANISER, "The player's address", on="")
    name: str = declare(LINE, PUBLIC, "A new name, which brings a new short name with it", on="")
    short_name: str = declare(LINE, PUBLIC, "A new short name", on="")
    pronouns: str = declare(LINE, PUBLIC, "New pronouns", on="", also="pronoun")
    large_print: bool = declare(FLAG, Readers.ORGANISER, "Print their packet in large type")
    absent: bool = declare(
        FLAG,
        PUBLIC,
        "They get no packet and balance leaves them out. Their number and references to them stay",
    )

    def owners(self) -> tuple[str, ...]:
        return (self.character,)

    def exported(self, data: dict[str, Any]) -> dict[str, Any]:
        return {
            name: data[name] for name in data if name not in ("id", "formerly", "notes", "silence")
        }


def _resolve(resolver: Resolver) -> Iterator[Casting]:
    for person in resolver.once(everyone):
        if typed := resolver.cast.roles[person.id].casting:
            applied = {name: getattr(person, name) for name in _APPLIED}
            yield Casting.resolved(typed, resolver, id=person.id, character=person.id, **applied)


SECTION = Section("cast", Casting, "Who plays whom", shorthand="player", resolve=_resolve)
