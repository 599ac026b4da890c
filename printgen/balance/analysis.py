"""Everything that the balance report says, as plain values."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from printgen.balance.cast import Holdings, PeopleSet
from printgen.balance.encounters import EncounterResult, judge_encounters
from printgen.balance.envelopes import EnvelopeResult, judge_envelopes, merge_copies
from printgen.balance.evening import Evening, NoShow, judge_evening, judge_no_shows
from printgen.balance.plots import PlotResult, judge_plots
from printgen.balance.routes import Route, find_routes
from printgen.balance.sign_costs import SignResult, judge_signs
from printgen.model.event import Event, Sign
from printgen.rules.challenges import BID_SUITS, bid_ceiling
from printgen.rules.hand import Cards, Suit
from printgen.rules.ledger import People, StepBudget, members, union

# Each stage's budget: enough to settle a table-sized event outright, plus more for each entry.
_STEPS_TO_A_STAGE = 30_000
_STEPS_TO_AN_ENTRY = 15


class SuitBudget(NamedTuple):
    """How many cards of one suit the cast holds, and how many all the envelopes ask for."""

    suit: Suit
    held: int
    asked: int


@dataclass(frozen=True, slots=True)
class Analysis:
    """The results of every balance question about one event.

    `affordable` is for every envelope at once; None means that the search could not decide.
    """

    affordable: bool | None
    playing: PeopleSet
    suits: tuple[SuitBudget, ...]
    evening: Evening
    envelopes: tuple[EnvelopeResult, ...]
    no_shows: tuple[NoShow, ...]
    bids: Mapping[Suit, Mapping[int, PeopleSet]]  # by ceiling, highest first
    idle: Mapping[Suit, PeopleSet]  # those whom no envelope or fight asks for the suit
    encounters: tuple[EncounterResult, ...]
    plots: tuple[PlotResult, ...]
    signs: tuple[SignResult, ...]


def analyse(event: Event) -> Analysis:
    """Answer every balance question about an event. Each stage has its own budget of steps."""
    cast = Holdings(event)

    def steps() -> StepBudget:
        entries = len(cast.people) + sum(event.alike.values())
        return StepBudget(_STEPS_TO_A_STAGE + _STEPS_TO_AN_ENTRY * entries)

    routes = find_routes(event, cast, cast.present, steps())
    copies = judge_envelopes(event, cast, routes, steps())
    envelopes = merge_copies(event, cast, copies)
    evening = judge_evening(event, cast, routes, steps())
    encounters = judge_encounters(event, cast, evening.plan)
    held = cast.dealt.pool(cast.playing)
    asked = sum(
        (routes[id_].challenge.cost for id_, n in event.alike.items() for _ in range(n)), Cards()
    )
    fighting = union(encounter.hunters.bits for encounter in encounters)
    return Analysis(
        False if any(route.obstacle for route in routes.values()) else evening.affordable,
        cast.group(cast.playing),
        tuple(SuitBudget(suit, held[suit], asked[suit]) for suit in Suit),
        evening,
        envelopes,
        judge_no_shows(cast, envelopes, copies, evening, steps()),
        {suit: _bids(cast, suit, event.rules.spades_raise_bids) for suit in BID_SUITS},
        _idle(cast, routes, fighting, event.signs),
        encounters,
        tuple(judge_plots(event, envelopes)),
        tuple(judge_signs(event, cast, steps())),
    )


def _bids(cast: Holdings, suit: Suit, spades_raise_bids: bool) -> dict[int, PeopleSet]:
    ranks: dict[int, People] = defaultdict(int)
    for n in members(cast.playing):
        ranks[bid_ceiling(cast.hands[n], suit, spades_raise_bids=spades_raise_bids)] |= 1 << n
    return {ceiling: cast.group(ranks[ceiling]) for ceiling in sorted(ranks, reverse=True)}


def _idle(
    cast: Holdings, routes: Mapping[str, Route], fighting: People, signs: Iterable[Sign]
) -> dict[Suit, PeopleSet]:
    """Return, for each suit, the characters whom no envelope, sign or fight asks for it."""
    busy = dict.fromkeys(Suit, 0)
    for cost, payers, solo in {r.challenge for r in routes.values() if not r.obstacle}:
        for suit, _ in cost.items():
            busy[suit] |= cast.dealt.able(cost, payers) if solo else payers
    for cost in {sign.cost for sign in signs if sign.cost}:
        busy |= {suit: cast.playing for suit, _ in cost.items()}
    busy[Suit.CLUBS] |= fighting
    for person in members(fighting):
        for suit, _ in cast.hunters[person].attacks:
            busy[suit] |= 1 << person
    busy[Suit.SPADES] = union(busy.values())
    return {suit: cast.group(cast.playing & ~people) for suit, people in busy.items()}
