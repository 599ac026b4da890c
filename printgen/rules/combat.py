"""One round of combat."""

from collections.abc import Mapping
from dataclasses import dataclass

from printgen.rules.hand import Cards, Discard, Suit, discard, reach
from printgen.rules.ratings import wounds


@dataclass(frozen=True, slots=True)
class Fighter:
    """A character or a KA. With `spades_first` they choose to pay in spades while they can."""

    hand: Cards
    toughness: int
    spades_first: bool = False
    # A storyteller's ruling on the total Power that strikes them this round, or on its wounds.
    ruled_power: int | None = None
    ruled_wounds: int | None = None


@dataclass(frozen=True, slots=True)
class Attack:
    target: str
    power: int
    suit: Suit = Suit.CLUBS


@dataclass(frozen=True, slots=True)
class Round:
    """How a round ended. `power`, `wounds` and `discards` are by target, for those who were struck.

    `discards` are the cards that the wounds took, and not the one that paid for an attack.
    """

    hands: Mapping[str, Cards]
    attacked: tuple[str, ...]
    escaped: tuple[str, ...]
    power: Mapping[str, int]
    wounds: Mapping[str, int]
    incapacitated: tuple[str, ...]
    discards: Mapping[str, Cards]


def fight_round(fighters: Mapping[str, Fighter], attacks: Mapping[str, Attack]) -> Round:
    """Play one round. Whoever is not in `attacks` points at themselves.

    They take fair escape unless somebody points at them. An attacker with no card to pay still
    points, but strikes no blow.
    """
    for name, attack in attacks.items():
        if name not in fighters or attack.target not in fighters:
            raise ValueError(f"{name} and {attack.target} are not both in the fight")
        if attack.target == name:
            raise ValueError(f"{name} points at themselves, so makes no attack")
    pointed_at = {attack.target for attack in attacks.values()}
    escaped = tuple(name for name in fighters if name not in attacks and name not in pointed_at)

    hands = {name: fighter.hand for name, fighter in fighters.items()}

    def pay(name: str, suit: Suit, count: int) -> Discard:
        spades = min(count, hands[name].spades) if fighters[name].spades_first else 0
        result = discard(hands[name], suit, count, spades=spades)
        hands[name] = result.hand
        return result

    attacked = tuple(name for name, attack in attacks.items() if reach(hands[name], attack.suit))
    power: dict[str, int] = {}
    for name in attacked:
        attack = attacks[name]
        pay(name, attack.suit, 1)
        power[attack.target] = power.get(attack.target, 0) + attack.power

    power |= {name: f.ruled_power for name, f in fighters.items() if f.ruled_power is not None}
    dealt = {name: wounds(total, fighters[name].toughness) for name, total in power.items()}
    dealt |= {name: f.ruled_wounds for name, f in fighters.items() if f.ruled_wounds is not None}
    results = {name: pay(name, Suit.CLUBS, count) for name, count in dealt.items()}
    fallen = tuple(name for name, result in results.items() if result.incapacitated)
    discards = {name: result.paid for name, result in results.items()}
    return Round(hands, attacked, escaped, power, dealt, fallen, discards)
