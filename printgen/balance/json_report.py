"""The analysis as the JSON of `printgen balance --json`."""

from functools import cache
from typing import Literal, cast

from typing_extensions import TypedDict

from printgen.balance.analysis import Analysis
from printgen.balance.cast import PeopleSet
from printgen.balance.encounters import EncounterResult, Hands
from printgen.rules.hand import Cards


class CardCounts(TypedDict, total=False):
    clubs: int
    hearts: int
    diamonds: int
    spades: int


class SuitSupply(TypedDict):
    held: int
    asked: int


class ShortageJson(TypedDict):
    envelopes: list[str]
    asked: CardCounts
    payers: list[str]
    short: int | None


class ChallengeJson(TypedDict):
    id: str
    alone: list[str]
    smallest_team: int | None
    exact: bool


class EnvelopeJson(ChallengeJson):
    openable: bool | None
    indispensable: list[str]
    obstacle: str | None
    copies: int
    shut_for: list[str]


class SignJson(ChallengeJson):
    payable: bool


class NoShowJson(TypedDict):
    id: str
    lost: list[str]
    rest_affordable: bool | None


class PlotJson(TypedDict):
    id: str
    playing: list[str]
    absent: list[str]
    shut: list[str]
    needs: dict[str, list[str]]


class FirstRound(TypedDict):
    power: int
    wounds: int


class OutcomeJson(TypedDict):
    hands: Hands
    targeting: Literal["weakest", "strongest"]
    rounds: int
    result: Literal["hunters", "ka", "both-fall", "stalemate"]
    down: list[str]
    down_in_round: dict[str, int]
    ka_down: list[str]


class EncounterJson(TypedDict):
    id: str
    first_round: FirstRound
    fewest_to_wound: dict[str, int | None]
    indispensable: list[str] | None
    hunters_paid: dict[str, CardCounts]
    outcomes: list[OutcomeJson]


class AnalysisJson(TypedDict):
    affordable: bool | None
    suits: dict[str, SuitSupply]
    shortages: list[ShortageJson]
    envelopes: list[EnvelopeJson]
    signs: list[SignJson]
    no_shows: list[NoShowJson]
    plots: list[PlotJson]
    bids: dict[str, dict[str, int]]
    idle: dict[str, list[str]]
    encounters: list[EncounterJson]


def as_json(analysis: Analysis) -> AnalysisJson:
    @cache  # thousands of envelopes may share one long list
    def ids(group: PeopleSet) -> list[str]:
        return list(group)

    return {
        "affordable": analysis.affordable,
        "suits": {str(s.suit): {"held": s.held, "asked": s.asked} for s in analysis.suits},
        "shortages": [
            {
                "envelopes": list(shortage.envelopes),
                "asked": cards_as_json(shortage.asked),
                "payers": ids(shortage.payers),
                "short": shortage.short or None,
            }
            for shortage in analysis.evening.shortages
        ],
        "envelopes": [
            {
                "id": result.id,
                "openable": result.openable,
                "alone": ids(result.alone),
                "smallest_team": result.smallest_team,
                "indispensable": ids(result.indispensable),
                "obstacle": result.obstacle.kind if result.obstacle else None,
                "exact": result.exact,
                "copies": result.copies,
                "shut_for": ids(result.shut_for),
            }
            for result in analysis.envelopes
        ],
        "signs": [
            {
                "id": result.sign.id,
                "payable": result.smallest_team is not None,
                "alone": ids(result.alone),
                "smallest_team": result.smallest_team,
                "exact": result.exact,
            }
            for result in analysis.signs
        ],
        "no_shows": [
            {"id": each.id, "lost": list(each.lost), "rest_affordable": each.rest_affordable}
            for each in analysis.no_shows
        ],
        "plots": [
            {
                "id": plot.id,
                "playing": list(plot.playing),
                "absent": list(plot.absent),
                "shut": list(plot.shut),
                "needs": {person: list(envelopes) for person, envelopes in plot.needs},
            }
            for plot in analysis.plots
        ],
        "bids": {
            str(suit): {id_: ceiling for ceiling, group in ranks.items() for id_ in group}
            for suit, ranks in analysis.bids.items()
        },
        "idle": {str(suit): ids(group) for suit, group in analysis.idle.items()},
        "encounters": [_encounter(result) for result in analysis.encounters],
    }


def _encounter(result: EncounterResult) -> EncounterJson:
    return {
        "id": result.id,
        "first_round": {"power": result.power, "wounds": result.wounds},
        "fewest_to_wound": dict(result.fewest_to_wound),
        "indispensable": None if result.indispensable is None else list(result.indispensable),
        "hunters_paid": {id_: cards_as_json(paid) for id_, paid in result.bill.hunters},
        "outcomes": [
            {
                "hands": outcome.hands,
                "targeting": outcome.targeting,
                "rounds": outcome.rounds,
                "result": outcome.result,
                "down": [id_ for id_, _ in outcome.down],
                "down_in_round": dict(outcome.down),
                "ka_down": [id_ for id_, _ in outcome.ka_down],
            }
            for outcome in result.outcomes
        ],
    }


def cards_as_json(cards: Cards) -> CardCounts:
    return cast(CardCounts, {str(suit): count for suit, count in cards.items()})
