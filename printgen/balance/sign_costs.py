"""Who can pay for each challenge marker. It is paid each time, so is no part of the budget."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from printgen.balance.cast import Holdings, PeopleSet
from printgen.model.event import Event, Sign
from printgen.rules import hand
from printgen.rules.hand import Cards
from printgen.rules.ledger import StepBudget
from printgen.rules.teams import Team, Teams

_STEPS_TO_A_QUESTION = 1_000


@dataclass(frozen=True, slots=True)
class SignResult:
    """Who can pay for one challenge marker, with fresh hands.

    There is no `smallest_team` if the whole cast cannot pay.
    """

    sign: Sign
    alone: PeopleSet
    smallest_team: int | None
    exact: bool


def judge_signs(event: Event, cast: Holdings, steps: StepBudget) -> Iterator[SignResult]:
    teams = Teams(cast.hands)

    @cache
    def payers(cost: Cards) -> tuple[PeopleSet, int | None, bool]:
        alone = cast.dealt.able(cost, cast.playing)
        if not can_pay(cast, cost):
            return cast.group(alone), None, True
        search = steps.part(_STEPS_TO_A_QUESTION)
        team = Team(1) if alone else teams.smallest(cost, cast.playing, search)
        return cast.group(alone), team.size, team.proved

    return (SignResult(sign, *payers(sign.cost)) for sign in event.signs if sign.cost)


def can_pay(cast: Holdings, cost: Cards) -> bool:
    """Return whether the characters who are playing can pay the cost between them."""
    return bool(cast.playing) and hand.can_pay(cast.dealt.pool(cast.playing), cost)
