"""Power, Toughness, and the wounds that come of comparing them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printgen.rules.hand import Cards, Suit

_KINDS = ("gear", "trait", "marvel")


@dataclass(frozen=True, slots=True)
class Bonus:
    """What one piece of gear, trait or marvel adds. `suit` is the attack that its Power helps."""

    kind: Literal["gear", "trait", "marvel"]
    power: int = 0
    toughness: int = 0
    suit: Suit = Suit.CLUBS


@dataclass(frozen=True, slots=True)
class Rating:
    """A sum with its working: the attribute, then the gear, trait and marvel that count."""

    terms: tuple[int, ...]
    counted: tuple[int, ...] = ()  # for each term after the first, its index among the bonuses

    @property
    def base(self) -> int:
        return self.terms[0]

    @property
    def total(self) -> int:
        return sum(self.terms)


class Rung(NamedTuple):
    """Any total Power from `low` to `high`, both included, deals `wounds`."""

    low: int
    high: int
    wounds: int


def power(attributes: Cards, bonuses: Sequence[Bonus], suit: Suit = Suit.CLUBS) -> Rating:
    """Rate an attack: its attribute, plus the best bonus of each kind that helps that attack.

    A 0 is no bonus. A negative one counts when it is the best of its kind.
    """
    values = [bonus.power if bonus.suit == suit else 0 for bonus in bonuses]
    return _best_of_each_kind(attributes[suit], bonuses, values)


def toughness(attributes: Cards, bonuses: Sequence[Bonus]) -> Rating:
    """Rate Toughness: Physicality plus the best bonus of each kind.

    The bonuses are chosen as for Power, but apart from it.
    """
    return _best_of_each_kind(attributes.clubs, bonuses, [bonus.toughness for bonus in bonuses])


def wounds(power: int, toughness: int) -> int:
    """Count the clubs to discard: one for each multiple of Toughness that the Power exceeds."""
    _require_toughness(toughness)
    return max(0, (power - 1) // toughness)


def ladder(toughness: int, rungs: int) -> tuple[Rung, ...]:
    """Return the first `rungs` rungs of the wound ladder for that Toughness.

    The first runs from Power 0 to the Toughness, and does not wound.
    """
    _require_toughness(toughness)
    return tuple(Rung(n * toughness + 1 if n else 0, (n + 1) * toughness, n) for n in range(rungs))


def _best_of_each_kind(base: int, bonuses: Sequence[Bonus], values: list[int]) -> Rating:
    best: dict[str, int] = {}
    for index, (bonus, value) in enumerate(zip(bonuses, values, strict=True)):
        if bonus.kind not in _KINDS:
            raise ValueError(f"a bonus is gear, a trait or a marvel, not {bonus.kind!r}")
        if value and (bonus.kind not in best or value > values[best[bonus.kind]]):
            best[bonus.kind] = index
    counted = tuple(best[kind] for kind in _KINDS if kind in best)
    return Rating((base, *(values[index] for index in counted)), counted)


def _require_toughness(toughness: int) -> None:
    if toughness < 1:
        raise ValueError(f"Toughness must be at least 1, not {toughness}")
