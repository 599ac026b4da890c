"""The `encounters` section: fights, which the balance report plays out."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import LINE, references
from printgen.model.parsing.resolver import Resolver
from printgen.model.sections.characters import Character
from printgen.model.sections.groups import GROUP, everyone, group_of
from printgen.model.sections.locations import WHERE
from printgen.model.sections.section import Entry, Section

STORYTELLER = Readers.STORYTELLER


@dataclass(frozen=True, kw_only=True)
class Encounter(Entry):
    noun = "encounter"

    name: str = declare(LINE, STORYTELLER, "Its name", on="binder", required=True)
    ka: tuple[str, ...] = declare(
        references("ka"), STORYTELLER, "Name one twice for two of them", required=True, also="kas"
    )
    hunters: tuple[str, ...] = declare(
        GROUP, STORYTELLER, "Characters or Orders. Every character unless given", also="hunter"
    )
    where: str = declare(WHERE, STORYTELLER, "Where it happens", on="binder", name="location")


def _resolve(resolver: Resolver) -> Iterator[Encounter]:
    people = resolver.once(everyone)
    whole_cast = tuple(person.id for person in people if isinstance(person, Character))
    characters = set(whole_cast)
    heroes = {person.id for person in people} - characters
    for id_, typed in resolver.identified("encounters").items():
        hunters = whole_cast
        if names := typed.values.get("hunters"):
            named, reached = group_of(names, resolver)
            if hero := next((name for name in named if name in heroes), None):
                message = f"`{hero}` is a Hero of the dice game, so has no cards to fight with"
                hint = "list only characters"
                resolver.problems.error("hero-hunter", message, typed.place_of("hunters"), hint)
            # They stay in the order given, as that is the order of the report.
            hunters = tuple(one for one in dict.fromkeys((*named, *reached)) if one in characters)
        encounter = Encounter.resolved(typed, resolver, id=id_, hunters=hunters)
        if encounter.ka:
            yield encounter


SECTION = Section(
    "encounters", Encounter, "Fights, which the balance report plays out", resolve=_resolve
)
