"""Each envelope by itself: who opens it alone, the smallest team, and who is indispensable."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from printgen.balance.cast import Cast, Group, has_cost
from printgen.balance.routes import Chain, Obstacle, Route
from printgen.model.event import Event
from printgen.rules.affordability import Plan
from printgen.rules.ledger import Challenge, People, Steps, members, union
from printgen.rules.teams import Team, Teams

_STEPS_TO_A_QUESTION = 1_000


@dataclass(frozen=True, slots=True)
class EnvelopeResult:
    """`alone` and `smallest_team` are for its own cost; the rest count the envelopes around it.

    It is not `exact` if a search ran out: a smaller team may do, or more may be indispensable.
    """

    id: str
    openable: bool | None
    allowed: Group
    alone: Group
    smallest_team: int | None
    indispensable: Group
    obstacle: Obstacle | None = None
    exact: bool = True


def judge_envelopes(
    event: Event, cast: Cast, routes: Mapping[str, Route], steps: Steps
) -> tuple[EnvelopeResult, ...]:
    teams = Teams(cast.hands)
    chains: dict[Chain, tuple[People, bool]] = {}

    @cache
    def openers(challenge: Challenge) -> tuple[People, Team]:
        cost, payers, _ = challenge
        if alone := cast.dealt.able(cost, payers):
            return alone, Team(1)
        return 0, teams.smallest(cost, payers, steps.part(_STEPS_TO_A_QUESTION))

    results: dict[str, EnvelopeResult] = {}
    for id_, route in routes.items():
        envelope, payers = event.envelopes_by_id[id_], route.challenge.payers
        if route.obstacle:
            nobody = cast.group(0)
            results[id_] = EnvelopeResult(
                id_, False, cast.group(payers), nobody, None, nobody, route.obstacle
            )
            continue
        if route.plan and route.chain not in chains:
            chains[route.chain] = _indispensable(route.plan, steps.part(_STEPS_TO_A_QUESTION))
        needed, exact = chains[route.chain] if route.plan else (0, False)
        needed |= cast.named([envelope.holder])
        if not has_cost(envelope) and payers.bit_count() == 1:
            needed |= payers
        if envelope.inside in results:
            needed |= results[envelope.inside].indispensable.bits
        alone, team = openers(route.challenge)
        results[id_] = EnvelopeResult(
            id_,
            True if route.plan else None,
            cast.group(payers),
            cast.group(alone),
            team.size,
            cast.group(needed),
            exact=exact and team.proved,
        )
    return tuple(results[envelope.id] for envelope in event.envelopes if envelope.id in results)


def _indispensable(plan: Plan, steps: Steps) -> tuple[People, bool]:
    sole = (challenge.payers for challenge in plan.challenges.values())
    needed, exact = union(payers for payers in sole if payers.bit_count() == 1), True
    for person in members(plan.relies_on() & ~needed):
        if len(plan.challenges) > 1 and not steps.spend(3):
            return needed, False
        holds = plan.holds_without(person, (), steps)
        exact &= holds is not None
        needed |= (holds is False) << person
    return needed, exact
