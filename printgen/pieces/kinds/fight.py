"""A fight's page: both sides' numbers, and room to keep each round."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.event import Character, Details, Encounter, Event, Ka
from printgen.pieces import numbers
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.kinds import ka
from printgen.pieces.subjects import Subject
from printgen.rules.cards import Cards

MOST_HUNTERS = 60  # past this, their lines are left blank, to be copied from the binder's roster


@dataclass(frozen=True)
class FighterLine:
    name: str
    power: int
    other_attacks: tuple[numbers.AttackView, ...]
    toughness: int
    hand: tuple[numbers.SuitCount, ...]


@dataclass(frozen=True)
class FightPage:
    name: str  # empty on the page for the KA that are in no encounter
    location: str
    ka: tuple[FighterLine, ...]
    hunters: tuple[FighterLine, ...]  # none, if there are too many


def subjects(event: Event) -> Iterator[Subject[Encounter | Details]]:
    """Yield a page for each encounter, and one for any KA that are in none.

    Absent hunters keep their lines, so that a no-show reprints no fight.
    """
    monsters = {one.id: one for one in event.ka}
    for encounter in event.encounters:
        hunters = [event.people[id_] for id_ in encounter.hunters]
        listed = hunters if len(hunters) <= MOST_HUNTERS else []
        yield Subject(encounter, also=(*(monsters[id_] for id_ in encounter.ka), *listed))
    placed = {id_ for encounter in event.encounters for id_ in encounter.ka}
    if event.characters and (others := [one for one in event.ka if one.id not in placed]):
        everyone = event.characters if len(event.characters) <= MOST_HUNTERS else ()
        yield Subject(event.details, id="@other", also=(*others, *everyone))


def view(subject: Subject[Encounter | Details], context: Context) -> FightPage:
    return FightPage(
        subject.name,
        subject.entry.where if isinstance(subject.entry, Encounter) else "",
        tuple(_line(o, o.power, o.toughness, o.cards) for o in subject.also if isinstance(o, Ka)),
        tuple(
            _line(one, one.power().total, one.toughness.total, one.hand)
            for one in subject.also
            if isinstance(one, Character)
        ),
    )


def _line(one: Character | Ka, power: int, toughness: int, hand: Cards) -> FighterLine:
    others = numbers.other_attacks(one.attributes or Cards(), one.assets)
    return FighterLine(one.name, power, others, toughness, numbers.suit_counts(hand))


KIND = PieceKind(
    "fight",
    "Fight page",
    file=ka.KIND.file,
    place=10,
    readers="storyteller",
    subjects=subjects,
    view=view,
    prints=("name",),
    bookmark=lambda subject, words: subject.name or words.say("fight_page.other"),
)
