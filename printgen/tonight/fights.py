"""The night's fights, as the taps so far leave them. `rules/combat.py` works out each round."""

from dataclasses import dataclass, field, replace
from typing import Literal

from printgen.rules.combat import Attack, Fighter, Round, fight_round
from printgen.rules.hand import Cards, Suit
from printgen.tonight.taps import (
    MOST_FIGHTERS,
    Entrant,
    FighterTap,
    FightTap,
    JoinTap,
    LeaveTap,
    PointTap,
    RoundTap,
    RulingTap,
    TapRefusedError,
)


@dataclass(frozen=True)
class Participant:
    """A fighter as they now stand. A character keeps this from one fight to the next."""

    name: str
    is_ka: bool
    hand: Cards
    toughness: int
    powers: dict[Suit, int]
    suit: Suit
    spades_first: bool = False
    down: bool = False


@dataclass(frozen=True)
class PlayedRound:
    targets: dict[str, str]
    result: Round


@dataclass
class LiveFight:
    members: list[str] = field(default_factory=list)
    escaped: set[str] = field(default_factory=set)
    past: list[PlayedRound] = field(default_factory=list)
    # These two are of the round that is being pointed.
    targets: dict[str, str] = field(default_factory=dict)
    rulings: dict[tuple[str, Literal["power", "wounds"]], int] = field(default_factory=dict)

    @property
    def round(self) -> int:
        return len(self.past) + 1


class Fights:
    """Every fight so far, by id, and everyone who has fought, by key."""

    def __init__(self) -> None:
        self.by_id: dict[str, LiveFight] = {}
        self.fighters: dict[str, Participant] = {}

    def apply(self, tap: FightTap) -> bool:
        """Carry out a tap, and return whether it changed anything. One that is refused does not."""
        match tap:
            case JoinTap():
                return self._join(tap)
            case LeaveTap():
                return self._leave(tap)
            case PointTap():
                return self._point(tap)
            case FighterTap():
                return self._overrule(tap)
            case RulingTap():
                return self._rule(tap)
            case RoundTap():
                return self._end_round(tap)

    def standing(self, fight: LiveFight) -> list[str]:
        """Return those who are still in a fight: neither down nor escaped."""
        return [k for k in fight.members if k not in fight.escaped and not self.fighters[k].down]

    def pointing(self, fight: LiveFight) -> dict[str, str]:
        """Return whom each fighter points at, leaving out any who have since fallen or left."""
        standing = self.standing(fight)
        return {k: fight.targets[k] for k in standing if fight.targets.get(k) in standing}

    def outcome(self, fight: LiveFight) -> Round:
        """Return how the present round would end, as people are pointing now."""
        targets = self.pointing(fight)
        fighters, attacks = {}, {}
        for key in self.standing(fight):
            one = self.fighters[key]
            ruled = fight.rulings.get((key, "power")), fight.rulings.get((key, "wounds"))
            fighters[key] = Fighter(one.hand, one.toughness, one.spades_first, *ruled)
            if targets.get(key, key) != key:
                attacks[key] = Attack(targets[key], one.powers.get(one.suit, 0), one.suit)
        result = fight_round(fighters, attacks)
        # Whoever has not been tapped stays: an escape must be declared.
        escaped = (k for k in result.escaped if k in targets and k not in result.incapacitated)
        return replace(result, escaped=tuple(escaped))

    def _fight(self, id_: str, round_: int | None = None) -> LiveFight:
        if (fight := self.by_id.get(id_)) is None:
            raise TapRefusedError("That fight has been taken back.")
        if round_ not in (None, fight.round):
            raise TapRefusedError(f"That was for round {round_}, and this is round {fight.round}.")
        return fight

    def _join(self, tap: JoinTap) -> bool:
        if tap.who:
            fight = self._fight(tap.fight)
        elif tap.fight in self.by_id:
            return False
        else:
            fight = self.by_id[tap.fight] = LiveFight()
        new = [e for e in tap.entrants if e.key not in fight.members or e.key in fight.escaped]
        if tap.who and len({*fight.members, *(one.key for one in new)}) > MOST_FIGHTERS:
            raise TapRefusedError(f"A fight takes up to {MOST_FIGHTERS}. Start another.")
        for entrant in new:
            self.fighters.setdefault(entrant.key, _participant(entrant))
            fight.escaped.discard(entrant.key)
            if entrant.key not in fight.members:
                fight.members.append(entrant.key)
        return bool(new) or not tap.who

    def _leave(self, tap: LeaveTap) -> bool:
        fight = self._fight(tap.fight)
        if tap.fighter not in fight.members:
            return False
        fight.members.remove(tap.fighter)
        return True

    def _point(self, tap: PointTap) -> bool:
        fight = self._fight(tap.fight, tap.round)
        if not {*tap.targets, *filter(None, tap.targets.values())} <= {*self.standing(fight)}:
            raise TapRefusedError("One of them is no longer in the fight.")
        changed = {k: one for k, one in tap.targets.items() if fight.targets.get(k, "") != one}
        fight.targets |= changed
        return bool(changed)

    def _overrule(self, tap: FighterTap) -> bool:
        if (before := self.fighters.get(tap.fighter)) is None:
            raise TapRefusedError("They are in no fight.")
        given = tap.model_dump(include={"toughness", "suit", "spades_first", "down"})
        after = replace(
            before,
            hand=Cards() if tap.down else _cards(dict(before.hand.items()) | tap.hand),
            powers=before.powers | tap.powers,
            **{name: value for name, value in given.items() if value is not None},
        )
        self.fighters[tap.fighter] = after
        return after != before

    def _rule(self, tap: RulingTap) -> bool:
        rulings = self._fight(tap.fight, tap.round).rulings
        before = rulings.pop((tap.target, tap.number), None)
        if tap.value is not None:
            rulings[tap.target, tap.number] = tap.value
        return before != tap.value

    def _end_round(self, tap: RoundTap) -> bool:
        if tap.round < self._fight(tap.fight).round:
            return False  # another storyteller has just ended it
        fight = self._fight(tap.fight, tap.round)
        targets, result = self.pointing(fight), self.outcome(fight)
        if not targets and not result.wounds:
            raise TapRefusedError("Nobody is pointing.")
        for key, hand in result.hands.items():
            down = key in result.incapacitated
            self.fighters[key] = replace(self.fighters[key], hand=hand, down=down)
        fight.escaped.update(result.escaped)
        fight.past.append(PlayedRound(targets, result))
        fight.targets, fight.rulings = {}, {}
        return True


def _cards(counts: dict[Suit, int]) -> Cards:
    return Cards(*(counts.get(suit, 0) for suit in Suit))


def _participant(entrant: Entrant) -> Participant:
    usual = next(iter(entrant.powers), Suit.CLUBS)
    hand = _cards(entrant.hand)
    return Participant(entrant.name, entrant.is_ka, hand, entrant.toughness, entrant.powers, usual)
