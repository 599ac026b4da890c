"""A KA's stat block."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printgen.model.event import Event, Ka
from printgen.pieces import numbers
from printgen.pieces.declaration import Context, PieceKind, by_name
from printgen.pieces.fields import VisibleFields, all_fields
from printgen.pieces.files import for_storytellers
from printgen.pieces.sheets import PowerView, power_view
from printgen.pieces.subjects import Subject
from printgen.prose.tree import Image, Prose
from printgen.rules import cards

_MOST_RUNGS = 10


@dataclass(frozen=True)
class KaView:
    name: str
    form: str
    appearance: Prose
    doorway: Prose
    weakness: Prose
    abilities: tuple[PowerView, ...]
    image: Image | None
    fight: numbers.FightView
    assets: tuple[numbers.AssetView, ...]
    cards: tuple[numbers.SuitCount, ...]
    card_total: int
    notes: Prose
    fields: VisibleFields


def subjects(event: Event) -> Iterator[Subject[Ka]]:
    return (Subject(ka, also=(*ka.assets, *ka.abilities)) for ka in event.ka)


def view(subject: Subject[Ka], context: Context) -> KaView:
    ka = subject.entry
    # Far enough up the ladder to fell it at one blow, if the page has room.
    rungs = min(max(cards.reach(ka.cards, cards.Suit.CLUBS) + 2, 4), _MOST_RUNGS)
    worked = numbers.fight(ka.attributes or cards.Cards(), ka.assets, rungs)
    # The stated totals are printed. Their working is shown only if it comes to the same.
    power, toughness = (
        total if ka.attributes and total.total == stated else numbers.Total(stated, "")
        for total, stated in ((worked.power, ka.power), (worked.toughness, ka.toughness))
    )
    ladder = cards.ladder(max(ka.toughness, 1), rungs)
    return KaView(
        ka.name,
        ka.form or "",
        ka.appearance,
        ka.doorway,
        ka.weakness,
        tuple(map(power_view, ka.abilities)),
        ka.image,
        replace(worked, power=power, toughness=toughness, ladder=ladder),
        numbers.asset_views(ka.attributes or cards.Cards(), ka.assets),
        numbers.suit_counts(ka.cards),
        ka.cards.total,
        ka.notes,
        all_fields(ka),
    )


KIND = PieceKind(
    "ka",
    "KA stat block",
    file=for_storytellers("ka", "KA stat blocks", 120),
    readers="storyteller",
    subjects=subjects,
    view=view,
    bookmark=by_name,
)
