"""The who's who: in every packet or, for a large cast, on the wall."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printgen.model.event import Details, Entry, Event, Npc, Person
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import PACKETS, SIGNS
from printgen.pieces.public import Profile
from printgen.pieces.subjects import Subject

LONGEST_IN_PACKETS = 60  # past this, a list in every packet would grow with the square of the cast


@dataclass(frozen=True)
class CastView:
    people: tuple[Profile, ...]
    posted: bool  # on the wall, as against in a packet


def _listed(event: Event) -> tuple[Person | Npc, ...]:
    return (*event.present, *(npc for npc in event.npcs if npc.listed))


def _with_castings(event: Event) -> tuple[Entry, ...]:
    """Return those who are listed, and the castings that give a player's own pronouns.

    Those pronouns are printed beside the player's name.
    """
    shown = (one for one in event.cast if one.player_pronouns and one.player and not one.absent)
    return (*_listed(event), *shown)


def is_posted(event: Event) -> bool:
    """Return whether the cast is so large that its list goes on the wall, not in packets."""
    return len(_listed(event)) > LONGEST_IN_PACKETS


def in_packets(event: Event) -> Iterator[Subject[Details]]:
    """Yield a list for each packet, unless it is posted or would have only one name."""
    also = _with_castings(event)
    if len(_listed(event)) > 1 and not is_posted(event):
        yield from (Subject(event.details, one, also=also) for one in event.present)


def on_the_wall(event: Event) -> Subject[Details]:
    """Return the subject of a list that is in nobody's packet."""
    return Subject(event.details, id="cast-list", also=_with_castings(event))


def view(subject: Subject[Details], context: Context) -> CastView:
    listed = (one for one in subject.also if isinstance(one, Person | Npc))
    people = tuple(context.public.profiles[person.id] for person in listed)
    return CastView(people, posted=subject.holder is None)


KIND = PieceKind(
    "cast-list",
    "Who's who",
    file=PACKETS,
    page="cast-list",
    readers="holder",
    subjects=in_packets,
    view=view,
    sharing="common",
)
POSTED = replace(
    KIND,
    file=SIGNS,
    page="",
    place=50,
    subjects=lambda event: [on_the_wall(event)] * is_posted(event),
)
