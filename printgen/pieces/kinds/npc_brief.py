"""The storytellers' file of NPCs: their briefs, then the badges and item cards to cut out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printgen.model.event import Details, Event, Npc
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.fields import VisibleFields, all_fields
from printgen.pieces.files import for_storytellers
from printgen.pieces.kinds import badge, item_card
from printgen.pieces.public import NameTag, Profile
from printgen.pieces.sheets import Carried, carried
from printgen.pieces.subjects import Subject
from printgen.prose.tree import Prose


@dataclass(frozen=True)
class NpcView:
    person: Profile
    brief: Prose
    goals: tuple[Prose, ...]
    parts: tuple[tuple[str, Prose], ...]  # each after its plot's name
    known_by: tuple[tuple[str, Prose], ...]  # a character's name, and what their sheet says
    items: tuple[Carried, ...]
    notes: Prose
    fields: VisibleFields


@dataclass(frozen=True)
class NpcBriefs:
    npcs: tuple[NpcView, ...]
    played: bool


def subjects(event: Event) -> Iterator[Subject[Npc | Details]]:
    """Yield a brief for each NPC who has a player to hand it to, and one for all the rest."""
    yield from (Subject(npc) for npc in event.npcs if npc.player)
    if others := [npc for npc in event.npcs if not npc.player]:
        yield Subject(event.details, also=others)


def view(subject: Subject[Npc | Details], context: Context) -> NpcBriefs:
    npcs = (one for one in (subject.entry, *subject.also) if isinstance(one, Npc))
    return NpcBriefs(tuple(_npc_view(npc, context) for npc in npcs), not subject.also)


def _npc_view(npc: Npc, context: Context) -> NpcView:
    knowing = (context.event.people[id_] for id_ in npc.known_by)
    return NpcView(
        _as_played(npc, context),
        npc.brief,
        npc.goals,
        tuple((plot.name, text) for plot, text in context.event.parts.get(npc.id, ())),
        tuple((one.name, c.text) for one in knowing for c in one.contacts if c.person == npc.id),
        carried(npc.items),
        npc.notes,
        all_fields(npc),
    )


def _as_played(npc: Npc, context: Context) -> Profile:
    return replace(context.public.profiles[npc.id], player=npc.player, badge=npc.badge)


FILE = for_storytellers("npcs", "NPCs", 115)
KIND = PieceKind(
    "npc-brief",
    "NPC brief",
    file=FILE,
    readers="storyteller",
    subjects=subjects,
    view=view,
    bookmark=lambda subject, words: subject.name or words.say("npc.unplayed"),
)
BADGE = PieceKind(
    badge.KIND.name,
    badge.KIND.title,
    file=FILE,
    place=10,
    medium="badges",
    readers="storyteller",
    subjects=lambda event: (Subject(npc) for npc in event.npcs if npc.player or npc.badge),
    view=lambda subject, context: NameTag(_as_played(subject.entry, context)),
)
ITEM_CARD = replace(
    item_card.KIND,
    file=FILE,
    place=20,
    medium="cards",
    readers="storyteller",
    subjects=lambda event: (
        Subject(item, id=f"{npc.id}/{item.id}", copies=item.count)
        for npc in event.npcs
        for item in npc.items
    ),
)
