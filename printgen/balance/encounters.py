"""Plays out each encounter with fresh hands and with spent ones, under each targeting."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from printgen.balance.cast import Holdings, PeopleSet, as_monster
from printgen.model.event import Encounter, Event
from printgen.rules.affordability import PaymentPlan
from printgen.rules.fights import (
    TARGETINGS,
    Combatant,
    Fight,
    Result,
    Targeting,
    fewest_to_wound,
    play_out,
)
from printgen.rules.hand import Cards
from printgen.rules.ledger import People, members
from printgen.rules.ratings import wounds

Hands = Literal["fresh", "spent"]
LARGEST_PARTY_REPLAYED = 20  # each absence is a fight of its own, so the work grows as the square


@dataclass(frozen=True, slots=True)
class FightResult:
    """How one fight ended. `down` and `ka_down` pair each id with the round in which it fell."""

    hands: Hands
    targeting: Targeting
    result: Result
    rounds: int
    down: tuple[tuple[str, int], ...]
    ka_down: tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class EnvelopePayments:
    """Who paid for the envelopes before a fight with spent hands."""

    outsiders: PeopleSet
    outsiders_paid: Cards
    hunters: tuple[tuple[str, Cards], ...]


@dataclass(frozen=True, slots=True)
class EncounterResult:
    """How one encounter goes.

    `power` and `wounds` are of all the hunters on the first KA, in the first round. `indispensable`
    are those whose absence turns a win with fresh hands into something else; None if the party is
    too large to try.
    """

    id: str
    hunters: PeopleSet
    power: int
    wounds: int
    fewest_to_wound: tuple[tuple[str, int | None], ...]
    outcomes: tuple[FightResult, ...]
    bill: EnvelopePayments
    indispensable: PeopleSet | None


def judge_encounters(
    event: Event, cast: Holdings, plan: PaymentPlan
) -> tuple[EncounterResult, ...]:
    """Play out every encounter. Spent hands are what is left once `plan` is paid for."""
    monsters = {ka.id: as_monster(ka) for ka in event.ka}
    play = cache(play_out)

    @cache
    def after_envelopes(party: People) -> tuple[tuple[Combatant, ...], EnvelopePayments]:
        ledger = plan.spent(party)
        payers = ledger.differs_from(cast.dealt)
        hands = {person: ledger.hand(person) for person in members(payers & party)}
        bill = EnvelopePayments(
            cast.group(payers & ~party),
            cast.dealt.pool(~party) - ledger.pool(~party),
            tuple((cast.ids[person], cast.hands[person] - hand) for person, hand in hands.items()),
        )
        hunters = (
            cast.hunters[n]._replace(hand=hands.get(n, cast.hands[n])) for n in members(party)
        )
        return tuple(hunters), bill

    results = []
    for encounter in event.encounters:
        party = cast.named(encounter.hunters) & cast.playing
        ids = list(cast.group(party))
        ka = tuple(monsters[id_] for id_ in encounter.ka)
        fresh = tuple(cast.hunters[person] for person in members(party))
        spent, bill = after_envelopes(party)
        starts: dict[Hands, tuple[Combatant, ...]] = {"fresh": fresh, "spent": spent}
        powers = [hunter.power for hunter in fresh]
        results.append(
            EncounterResult(
                encounter.id,
                cast.group(party),
                sum(powers),
                wounds(sum(powers), ka[0].toughness) if ka else 0,
                tuple(
                    (id_, fewest_to_wound(powers, monsters[id_].toughness))
                    for id_ in dict.fromkeys(encounter.ka)
                ),
                tuple(
                    _outcome(hands, targeting, play(hunters, ka, targeting), ids, encounter.ka)
                    for hands, hunters in starts.items()
                    for targeting in TARGETINGS
                ),
                bill,
                cast.group(cast.named(ids[n] for n in _indispensable_hunters(fresh, ka)))
                if len(fresh) <= LARGEST_PARTY_REPLAYED
                else None,
            )
        )
    return tuple(results)


def _outcome(
    hands: Hands, targeting: Targeting, fight: Fight, hunters: list[str], ka: tuple[str, ...]
) -> FightResult:
    return FightResult(
        hands,
        targeting,
        fight.result,
        fight.rounds,
        tuple((hunters[n], when) for n, when in fight.hunters_down.items()),
        tuple((ka[n], when) for n, when in fight.ka_down.items()),
    )


def needs_more_than(here: People, encounter: Encounter, event: Event, cast: Holdings) -> bool:
    """Return whether a fight that its hunters win may be lost with only those who are `here`."""
    party = cast.named(encounter.hunters) & cast.playing
    if not party & ~here or not party & here:
        return bool(party & ~here)
    monsters = {one.id: one for one in event.ka}
    ka = tuple(as_monster(monsters[id_]) for id_ in encounter.ka)
    more, fewer = (tuple(cast.hunters[n] for n in members(one)) for one in (party, party & here))
    return any(_wins(more, ka, way) and not _wins(fewer, ka, way) for way in TARGETINGS)


def _wins(party: tuple[Combatant, ...], ka: tuple[Combatant, ...], targeting: Targeting) -> bool:
    return play_out(party, ka, targeting).result == "hunters"


def _indispensable_hunters(hunters: tuple[Combatant, ...], ka: tuple[Combatant, ...]) -> list[int]:
    won = [targeting for targeting in TARGETINGS if _wins(hunters, ka, targeting)]
    return [
        n
        for n in range(len(hunters))
        if not all(_wins(hunters[:n] + hunters[n + 1 :], ka, targeting) for targeting in won)
    ]
