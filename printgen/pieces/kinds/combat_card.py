"""A character's numbers for a fight, with the rules of combat on the back."""

from dataclasses import dataclass

from printgen.model.event import Character
from printgen.pieces import numbers
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.fields import VisibleFields, owner_fields
from printgen.pieces.files import PrintFile
from printgen.pieces.public import Crest
from printgen.pieces.subjects import Subject, each_of, playing

_RUNGS = 5


@dataclass(frozen=True)
class CombatCard:
    name: str
    crest: Crest | None
    fight: numbers.FightView
    fields: VisibleFields


def view(subject: Subject[Character], context: Context) -> CombatCard:
    character = subject.entry
    fight = numbers.fight(character.attributes, character.assets, _RUNGS)
    # Shown by someone in disguise, their Order's colour would unmask them.
    crest = None if context.event.has_disguises else context.public.profiles[character.id].crest
    return CombatCard(character.name, crest, fight, owner_fields(character))


FILE = PrintFile(
    "combat-cards", "Combat cards", place=20, medium="cards", two_sided=True, emailed=True
)
KIND = PieceKind(
    "combat-card",
    "Combat card",
    file=FILE,
    readers="holder",
    subjects=lambda event: each_of(playing(event, Character)),
    view=view,
    hides_owner=lambda event: True,
    invictus=True,
    two_sided=True,
)
