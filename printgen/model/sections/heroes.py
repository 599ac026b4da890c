"""The `heroes` section: the people of the dice game."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from printgen import limits
from printgen.inputs.nodes import Listing, Node, Record, Scalar, report_twice
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Kind, Readers, declare
from printgen.model.parsing.kinds import FLAG, mapping_schema, whole
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import Reading, TypedEntry
from printgen.model.sections.belongings import ABILITIES, Ability
from printgen.model.sections.people import Person, people_directory, resolve_people
from printgen.model.sections.section import Section
from printgen.text.spelling import key_of

OWNER = Readers.OWNER
_COUNT = replace(whole(0), default=0)


def _read_ratings(node: Node, reading: Reading) -> tuple[tuple[Scalar, int], ...]:
    if isinstance(node, Scalar):
        lines = shapes.names(node, reading)
        parts = (part for line in lines for part in shapes.split(line, r"(?<=[0-9]), +"))
        node = Listing(tuple(parts), node.location)
    ratings = []
    first: dict[str, Scalar] = {}
    for name, value in shapes.pairs(node, reading, bare_names=False):
        if not isinstance(value, Record | Listing) and not (name and value):
            message = reading.about("a rating needs both a name and a number of dice")
            reading.error("missing-field", message, name.location, "write, for example, Brawn: 2")
        elif (dice := _COUNT.read(value, reading)) is not None:
            ratings.append((name, dice))
            if (earlier := first.setdefault(key_of(name.text), name)) is not name:
                report_twice(earlier, name, reading.problems)
    return tuple(ratings)


_RATINGS = Kind(
    "ratings",
    _read_ratings,
    mapping_schema(_COUNT.schema),
    default=(),
    resolve=lambda ratings, _, resolver: tuple((resolver.line(k), dice) for k, dice in ratings),
    texts=lambda ratings, _: ((name, None) for name, _ in ratings),
    export=dict,
    each=_COUNT,
)


@dataclass(frozen=True, kw_only=True)
class Hero(Person):
    noun = "Hero"

    attributes: tuple[tuple[str, int], ...] = declare(
        _RATINGS, OWNER, "Their dice for each Attribute", on="hero-sheet binder"
    )
    actions: tuple[tuple[str, int], ...] = declare(
        _RATINGS, OWNER, "Their dice for each Action", on="hero-sheet binder"
    )
    health: int | None = declare(whole(1), OWNER, "How many health boxes they have")
    harm: int = declare(_COUNT, OWNER, "How many of those start marked")
    exhaustion: int = declare(_COUNT, OWNER, "Their level of Exhaustion")
    encumbered: bool = declare(FLAG, OWNER, "They start Encumbered")
    luck: int = declare(_COUNT, OWNER, "The Luck that they start with")
    powers: tuple[Ability, ...] = declare(ABILITIES, OWNER, "Their powers")

    @classmethod
    def resolved(cls, typed: TypedEntry, resolver: Resolver, **given: Any) -> Self:
        harm, health = typed.values.get("harm", 0), typed.values.get("health", 0)
        if harm > health and "health" not in typed.failed:
            boxes = f"only {health} health" if health else "no `health`"
            message = f"{typed.subject} has {harm} harm, but {boxes}"
            hint = "`health` is all the boxes, and `harm` is how many of them are marked"
            resolver.problems.error("harm-range", message, typed.place_of("harm"), hint)
        return super().resolved(typed, resolver, harm=min(harm, health), **given)


SECTION = Section(
    "heroes",
    Hero,
    "The Heroes of the dice game",
    most=limits.PEOPLE,
    directory=people_directory,
    resolve=partial(resolve_people, Hero),
)
