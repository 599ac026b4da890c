"""Whole fights, played out round by round. There is no chance in them, only whom the KA strike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printgen.rules.combat import Attack, Fighter, fight_round
from printgen.rules.hand import Cards, Suit, reach
from printgen.rules.ratings import wounds

Targeting = Literal["weakest", "strongest"]
Result = Literal["hunters", "ka", "both-fall", "stalemate"]
TARGETINGS: tuple[Targeting, ...] = ("weakest", "strongest")


class Combatant(NamedTuple):
    """One fighter at the start of a fight.

    `attacks` are the suits that they may attack with and the Power of each, best first.
    """

    hand: Cards
    toughness: int
    attacks: tuple[tuple[Suit, int], ...]

    @property
    def power(self) -> int:
        """The Power of their first blow, or 0 if they can strike none."""
        blow = _best_attack(self, self.hand)
        return blow[1] if blow else 0


@dataclass(frozen=True, slots=True)
class Fight:
    """How a whole fight ended.

    The fallen are given by their place in their side, each with the round of the fall.
    """

    result: Result
    rounds: int
    hunters_down: Mapping[int, int]
    ka_down: Mapping[int, int]


def fewest_to_wound(powers: Iterable[int], toughness: int) -> int | None:
    """Return the fewest attackers whose Powers together deal a wound, or None if all cannot."""
    total = 0
    for count, power in enumerate(sorted(powers, reverse=True), 1):
        total += power
        if wounds(total, toughness):
            return count
    return None


def play_out(hunters: Sequence[Combatant], ka: Sequence[Combatant], targeting: Targeting) -> Fight:
    """Play a fight to its end. Everyone attacks while they can pay, and nobody flees.

    The hunters all strike the first KA that they can wound. The KA all strike the hunter of least
    or greatest Toughness until that one falls. Power never rises, so after one round without a
    wound there will be none: a stalemate. Every other round uses up cards, so the fight ends.
    """
    everyone = {str(n): each for n, each in enumerate((*hunters, *ka))}
    hands = {name: each.hand for name, each in everyone.items()}
    names = list(everyone)
    monsters, armed = names[len(hunters) :], names[: len(hunters)]
    sign = 1 if targeting == "weakest" else -1
    victims = sorted(
        armed,
        key=lambda name: (sign * everyone[name].toughness, sign * reach(hands[name], Suit.CLUBS)),
    )[::-1]  # the next one is last
    down: dict[str, int] = {}
    rounds = 0
    while victims and monsters:
        rounds += 1
        blows = _blows(armed, everyone, hands)
        armed = list(blows)
        total = sum(power for _, power in blows.values())
        quarry = next((n for n in monsters if wounds(total, everyone[n].toughness)), monsters[0])
        attacks = {name: Attack(quarry, power, suit) for name, (suit, power) in blows.items()}
        for name, (suit, power) in _blows(monsters, everyone, hands).items():
            attacks[name] = Attack(victims[-1], power, suit)
        engaged = (*attacks, quarry, victims[-1])
        played = fight_round(
            {n: Fighter(hands[n], everyone[n].toughness) for n in engaged}, attacks
        )
        hands.update(played.hands)
        for name in played.incapacitated:
            down[name] = rounds
            if name == quarry:
                monsters.remove(name)
            else:
                victims.pop()
        if not any(played.wounds.values()):
            break
    return Fight(
        _result(hunters_stand=bool(victims), ka_stand=bool(monsters)),
        rounds,
        {int(name): when for name, when in down.items() if int(name) < len(hunters)},
        {int(n) - len(hunters): when for n, when in down.items() if int(n) >= len(hunters)},
    )


def _blows(
    names: list[str], everyone: Mapping[str, Combatant], hands: Mapping[str, Cards]
) -> dict[str, tuple[Suit, int]]:
    return {name: blow for name in names if (blow := _best_attack(everyone[name], hands[name]))}


def _best_attack(combatant: Combatant, hand: Cards) -> tuple[Suit, int] | None:
    for suit, power in combatant.attacks:
        if power > 0 and reach(hand, suit):
            return suit, power
    return None


def _result(*, hunters_stand: bool, ka_stand: bool) -> Result:
    if hunters_stand:
        return "stalemate" if ka_stand else "hunters"
    return "ka" if ka_stand else "both-fall"
