"""The site's view of an event. Anyone can read the site, so nothing else may reach it."""

from dataclasses import dataclass

from printgen.model.event import Event
from printgen.prose.tree import Paragraph, Prose
from printgen.prose.wording import Words
from printgen.rules.dice import Tier


@dataclass(frozen=True)
class SiteTier:
    id: str
    moves: tuple[Prose, ...]


@dataclass(frozen=True)
class SiteView:
    title: str
    tiers: tuple[SiteTier, ...]
    max_danger_dice: int | None


def site_view(event: Event, words: Words) -> SiteView:
    """Return the site's view: each tier's built-in moves, and the event's that are not secret."""
    public = [move for move in event.moves if not move.secret]
    tiers = []
    for tier in Tier:
        built_in = (Prose((Paragraph(spans),)) for spans in words.each(f"dice.tiers.{tier}.moves"))
        own = (Prose(move.text.blocks) for move in public if move.tier == tier)
        tiers.append(SiteTier(tier.value, (*built_in, *own)))
    return SiteView(event.details.title, tuple(tiers), event.rules.max_danger_dice)
