"""All that the site may know of an event. Anyone can read the site, so nothing else reaches it."""

import re
from dataclasses import dataclass

from printgen.diagnostics import Problems
from printgen.model.event import Event, Move
from printgen.prose import Paragraph, Prose, source_of
from printgen.rules.dice import Tier
from printgen.wording import Words

_PLAYER_REFERENCE = re.compile(r"\[\[[^\[\]]*\.\s*player\s*\]\]", re.IGNORECASE)


@dataclass(frozen=True)
class TierView:
    id: str
    moves: tuple[Prose, ...]


@dataclass(frozen=True)
class SiteView:
    title: str
    tiers: tuple[TierView, ...]
    max_danger_dice: int | None


def site_view(event: Event, words: Words) -> SiteView:
    tiers = []
    for tier in Tier:
        built_in = (Prose((Paragraph(spans),)) for spans in words.each(f"dice.tiers.{tier}.moves"))
        own = (Prose(move.text.blocks) for move in public_moves(event) if move.tier == tier)
        tiers.append(TierView(tier.value, (*built_in, *own)))
    return SiteView(event.details.title, tuple(tiers), event.rules.max_danger_dice)


def public_moves(event: Event) -> list[Move]:
    return [move for move in event.moves if not move.secret and not _names_a_player(move)]


def warn_of_moves_kept_off_the_site(event: Event, problems: Problems) -> None:
    code = "move-names-player"
    for move in event.moves:
        if not move.secret and _names_a_player(move) and code not in move.silence:
            message = "This move names a player, so it is printed but left off the public site"
            hint = "name the character instead, or add `secret: true`"
            problems.warn(code, message, move.place_of("text"), hint)


def _names_a_player(move: Move) -> bool:
    return bool(_PLAYER_REFERENCE.search(source_of(move.text)))
