"""The card game's rules: plain values in and out. docs/reference/rules.md gives each ruling."""

from printgen.rules.challenges import Contest, attempt, bid_ceiling, can_attempt, settle_bids
from printgen.rules.combat import Attack, Fighter, Round, fight_round
from printgen.rules.hand import (
    SUIT_SIZE,
    Cards,
    Discard,
    Suit,
    can_pay,
    discard,
    draw,
    reach,
    starting_hand,
)
from printgen.rules.ratings import Bonus, Rating, Rung, ladder, power, toughness, wounds

__all__ = [
    "SUIT_SIZE",
    "Attack",
    "Bonus",
    "Cards",
    "Contest",
    "Discard",
    "Fighter",
    "Rating",
    "Round",
    "Rung",
    "Suit",
    "attempt",
    "bid_ceiling",
    "can_attempt",
    "can_pay",
    "discard",
    "draw",
    "fight_round",
    "ladder",
    "power",
    "reach",
    "settle_bids",
    "starting_hand",
    "toughness",
    "wounds",
]
