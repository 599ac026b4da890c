"""A card for gear, a trait or a marvel: a character's, or one that is sealed in an envelope."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.event import Asset, Character, Event, Start
from printgen.pieces import numbers
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.fields import VisibleFields, owner_fields
from printgen.pieces.files import CARDS
from printgen.pieces.public import Crest
from printgen.pieces.rooms import copies_at
from printgen.pieces.subjects import Subject, playing


@dataclass(frozen=True)
class AssetCard:
    asset: numbers.AssetView
    crest: Crest | None  # there is none, since it would tell whose the card was
    fields: VisibleFields


def subjects(event: Event) -> Iterator[Subject[Asset]]:
    for character in playing(event, Character):
        yield from (Subject(asset, character) for asset in character.assets)
    for envelope in event.envelopes:
        for asset in envelope.assets:
            yield from copies_at(Start(inside=envelope.id), asset, event)


def view(subject: Subject[Asset], context: Context) -> AssetCard:
    owner = subject.holder
    if not isinstance(owner, Character):
        return AssetCard(numbers.unowned(subject.entry), None, owner_fields(subject.entry))
    # Of two that are alike only the first counts, so this card's is found by its place.
    place = [other.id for other in context.packets[owner.id][KIND.name]].index(subject.id)
    asset = numbers.asset_views(owner.attributes, owner.assets)[place]
    return AssetCard(asset, None, owner_fields(subject.entry))


KIND: PieceKind[Asset] = PieceKind(
    "asset-card",
    "Card",
    file=CARDS,
    place=10,
    readers="holder",
    subjects=subjects,
    view=view,
    hides_owner=lambda event: True,
    back=lambda asset: asset.back,
)
