"""One round of combat."""

from collections.abc import Mapping
from dataclasses import dataclass

from printgen.rules.hand import Cards, Suit, discard, reach
from printgen.rules.ratings import wounds


@dataclass(frozen=True, slots=True)
class Fighter:
    """A character or a KA. With `spades_first` they choose to pay in spades while they can."""

    hand: Cards
    toughness: int
    spades_first: bool = False


@dataclass(frozen=True, slots=True)
class Attack:
    target: str
    power: int
    suit: Suit = Suit.CLUBS


@dataclass(frozen=True, slots=True)
class Round:
    """How a round ended. `power` and `wounds` are by target, for those who were struck."""

    hands: Mapping[str, Cards]
    attacked: tuple[str, ...]
    escaped: tuple[str, ...]
    power: Mapping[str, int]
    wounds: Mapping[str, int]
    incapacitated: tuple[str, ...]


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

    def pay(name: str, suit: Suit, count: int) -> bool:
        spades = min(count, hands[name].spades) if fighters[name].spades_first else 0
        result = discard(hands[name], suit, count, spades=spades)
        hands[name] = result.hand
        return not result.incapacitated

    attacked = tuple(name for name, attack in attacks.items() if reach(hands[name], attack.suit))
    power: dict[str, int] = {}
    for name in attacked:
        attack = attacks[name]
        pay(name, attack.suit, 1)
        power[attack.target] = power.get(attack.target, 0) + attack.power

    dealt = {name: wounds(total, fighters[name].toughness) for name, total in power.items()}
    fallen = tuple(name for name, count in dealt.items() if not pay(name, Suit.CLUBS, count))
    return Round(hands, attacked, escaped, power, dealt, fallen)
