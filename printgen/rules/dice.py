"""The dice game's rules and exact odds. docs/reference/rules.md gives each ruling."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor

__all__ = [
    "CRITICAL_HEALTH",
    "MoveOption",
    "Outcome",
    "Peril",
    "Resolution",
    "Roll",
    "Tier",
    "allowed_moves",
    "carried_perils",
    "danger_dice",
    "danger_odds",
    "hero_odds",
    "joint_odds",
    "outcome",
    "percent",
    "resolve",
    "spend_fate",
]

CRITICAL_HEALTH = 2  # boxes left, or fewer
_FACES = range(1, 7)
_HIGHEST_LOW_FACE = 3  # a Miss on the Hero dice, a soft move on the danger dice


class Outcome(StrEnum):
    MISS = "miss"
    SWING = "swing"
    HIT = "hit"
    CRIT = "crit"

    @property
    def reads_danger(self) -> bool:
        return self in (Outcome.MISS, Outcome.SWING)


class Tier(StrEnum):
    SOFT = "soft"
    HARD = "hard"
    DOOM = "doom"


class Peril(StrEnum):
    """The perils that always add a danger die. The Narrator may count others."""

    FRAY = "fray"
    CRITICAL_HEALTH = "critical_health"
    ENCUMBRANCE = "encumbrance"
    EXHAUSTION = "exhaustion"
    MONSTER = "monster"
    HAZARDS = "hazards"


class Roll(StrEnum):
    """The kinds of roll. All are read in the same way, and the Narrator makes none of them."""

    ACTION = "action"
    REACTION = "reaction"
    DOWNTIME = "downtime"

    @property
    def player_chooses(self) -> bool:
        """Whether the player picks the rating to roll. Otherwise the Narrator does."""
        return self is Roll.ACTION


@dataclass(frozen=True, slots=True)
class Resolution:
    """A roll as it fell. `tier` is None when danger is not read or no danger die was rolled."""

    outcome: Outcome
    luck: int
    reads_danger: bool
    tier: Tier | None
    fate: int


@dataclass(frozen=True, slots=True)
class MoveOption:
    """A tier of move that the Narrator may make, and the Fate that it costs."""

    tier: Tier
    fate: int


def outcome(hero_dice: Sequence[int]) -> Outcome:
    """Read the Hero dice: two sixes are a Crit, one a Hit, a 4 or 5 a Swing, and less a Miss."""
    _require_dice(len(hero_dice))
    _require_faces(hero_dice)
    if sixes := hero_dice.count(6):
        return Outcome.CRIT if sixes > 1 else Outcome.HIT
    return Outcome.SWING if max(hero_dice) > _HIGHEST_LOW_FACE else Outcome.MISS


def resolve(hero_dice: Sequence[int], danger_dice: Sequence[int] = ()) -> Resolution:
    """Read the faces of a roll: its outcome, the Luck and Fate gained, and the tier rolled."""
    result = outcome(hero_dice)
    _require_faces(danger_dice)
    if not (result.reads_danger and danger_dice):
        return Resolution(result, int(result is Outcome.CRIT), result.reads_danger, None, 0)
    tier = Tier.HARD if max(danger_dice) > _HIGHEST_LOW_FACE else Tier.SOFT
    return Resolution(result, 0, True, tier, danger_dice.count(6))


def allowed_moves(
    tier: Tier | None, fate: int = 0, *, opening: bool = False
) -> tuple[MoveOption, ...]:
    """Return the rolled tier and each above it that can be had, mildest first.

    `fate` is all that the Narrator holds, this roll's included. An opening makes a doom move free.
    With no rolled tier there is nothing for Fate to raise, so only an opening is listed.
    """
    _require_count(fate, "Fate")
    if tier == Tier.DOOM:
        raise ValueError("no roll gives a doom move: it takes Fate or an opening")
    tiers = list(Tier)[list(Tier).index(tier) :] if tier else []
    prices = {raised: price for price, raised in enumerate(tiers) if price <= fate}
    if opening:
        prices[Tier.DOOM] = 0
    return tuple(MoveOption(raised, price) for raised, price in prices.items())


def spend_fate(fate: int, rolled: Tier | None, wanted: Tier, *, opening: bool = False) -> int:
    """Return the Fate left after making a move of the tier wanted."""
    for option in allowed_moves(rolled, fate, opening=opening):
        if option.tier == wanted:
            return fate - option.fate
    raise ValueError(f"{fate} Fate does not raise {rolled or 'no rolled tier'} to {wanted}")


def carried_perils(
    health: int | None, harm: int = 0, exhaustion: int = 0, encumbered: bool = False
) -> tuple[Peril, ...]:
    """Return the perils that a Hero brings to every risky roll.

    `health` is their boxes, if known.
    """
    carried = {
        Peril.CRITICAL_HEALTH: health is not None and health - harm <= CRITICAL_HEALTH,
        Peril.ENCUMBRANCE: encumbered,
        Peril.EXHAUSTION: exhaustion > 0,
    }
    return tuple(peril for peril, applies in carried.items() if applies)


def danger_dice(perils: int, limit: int | None = None) -> int:
    """Count the danger dice: one for each peril, up to the house rule `max_danger_dice` if set."""
    _require_count(perils, "the number of perils")
    if limit is None:
        return perils
    _require_count(limit, "the limit")
    return min(perils, limit)


def hero_odds(dice: int) -> dict[Outcome, Fraction]:
    all_low, no_six = _all_low_and_no_six(dice)
    one_six = Fraction(dice * 5 ** (dice - 1), 6**dice)
    return {
        Outcome.MISS: all_low,
        Outcome.SWING: no_six - all_low,
        Outcome.HIT: one_six,
        Outcome.CRIT: 1 - no_six - one_six,
    }


def danger_odds(dice: int) -> dict[str, Fraction]:
    """Return the odds for that many danger dice, given that danger is read.

    The keys are `soft`, `hard` without a 6, any `six`, and the mean `fate`.
    """
    all_low, no_six = _all_low_and_no_six(dice)
    return {"soft": all_low, "hard": no_six - all_low, "six": 1 - no_six, "fate": Fraction(dice, 6)}


def joint_odds(hero_dice: int, danger_dice: int) -> dict[str, Fraction]:
    """Return the odds of each possible result (`miss/soft`, `hit/none`…), and the mean `fate`.

    That mean is over all rolls, whether or not danger is read.
    """
    danger = danger_odds(danger_dice)
    joint: dict[str, Fraction] = {}
    for result, chance in hero_odds(hero_dice).items():
        if result.reads_danger:
            joint |= {f"{result}/{key}": chance * danger[key] for key in ("soft", "hard", "six")}
        else:
            joint[f"{result}/none"] = chance
    joint["fate"] = danger["fate"] * (1 - joint["hit/none"] - joint["crit/none"])
    return {key: chance for key, chance in joint.items() if chance}


def percent(chance: Fraction) -> str:
    """Format a chance as a whole percentage, with a half rounding up.

    The unlikely never looks impossible, nor the likely certain: they are `<1%` and `>99%`.
    """
    rounded = floor(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def _all_low_and_no_six(dice: int) -> tuple[Fraction, Fraction]:
    _require_dice(dice)
    return Fraction(_HIGHEST_LOW_FACE, 6) ** dice, Fraction(5, 6) ** dice


def _require_dice(dice: int) -> None:
    if dice < 1:
        raise ValueError(f"the rules do not cover a roll of {dice} dice")


def _require_faces(dice: Sequence[int]) -> None:
    for face in dice:
        if face not in _FACES:
            raise ValueError(f"a die shows 1 to 6, not {face!r}")


def _require_count(count: int, what: str) -> None:
    if count < 0:
        raise ValueError(f"{what} cannot be negative, but is {count}")
