"""A character's own sheet. With `system: none` it has no attributes, hand or fight."""

from dataclasses import dataclass

from printgen.model.event import Character
from printgen.pieces import numbers
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.fields import VisibleFields, owner_fields
from printgen.pieces.files import PACKETS
from printgen.pieces.public import Profile
from printgen.pieces.sheets import Carried, Checklist, Story, carried, checklist, each_sheet, story
from printgen.pieces.subjects import Subject

_RUNGS = 5


@dataclass(frozen=True)
class CharacterSheet:
    person: Profile
    attributes: tuple[numbers.SuitCount, ...]
    hand: tuple[numbers.SuitCount, ...]
    fight: numbers.FightView | None
    assets: tuple[numbers.AssetView, ...]
    items: tuple[Carried, ...]
    story: Story
    checklist: Checklist
    fields: VisibleFields


def view(subject: Subject[Character], context: Context) -> CharacterSheet:
    character, has_rules = subject.entry, context.event.is_invictus
    return CharacterSheet(
        context.public.profiles[character.id],
        numbers.suit_counts(character.attributes),
        numbers.suit_counts(character.hand),
        numbers.fight(character.attributes, character.assets, _RUNGS) if has_rules else None,
        numbers.asset_views(character.attributes, character.assets),
        carried(character.items),
        story(character, context),
        checklist(character, context),
        owner_fields(character),
    )


KIND = PieceKind(
    "character-sheet",
    "Character sheet",
    file=PACKETS,
    page="sheet",
    readers="holder",
    subjects=lambda event: each_sheet(event, Character),
    view=view,
)
