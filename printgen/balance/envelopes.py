"""Judges each envelope by itself: who opens it alone, the smallest team, who is indispensable."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from operator import and_

from printgen.balance.cast import Holdings, PeopleSet, has_cost
from printgen.balance.routes import Chain, Obstacle, Route
from printgen.model.event import Event
from printgen.rules.affordability import PaymentPlan
from printgen.rules.ledger import Challenge, People, StepBudget, members, union
from printgen.rules.teams import Team, Teams

_STEPS_TO_A_QUESTION = 1_000


@dataclass(frozen=True, slots=True)
class EnvelopeResult:
    """Who can open one envelope, or why nobody can.

    `alone` and `smallest_team` are for its own cost; the rest count the envelopes around it. It is
    not `exact` if a search ran out: a smaller team may do, or more may be indispensable.
    """

    id: str
    openable: bool | None
    allowed: PeopleSet
    alone: PeopleSet
    smallest_team: int | None
    indispensable: PeopleSet
    obstacle: Obstacle | None = None
    exact: bool = True
    copies: int = 1
    # The holders whose copies stay shut, when someone else's can be opened.
    shut_for: PeopleSet = field(default_factory=PeopleSet)


def judge_envelopes(
    event: Event, cast: Holdings, routes: Mapping[str, Route], steps: StepBudget
) -> tuple[EnvelopeResult, ...]:
    """Return a result for each copy of each envelope, in the event's order."""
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
        if envelope.waits_for in results:
            needed |= results[envelope.waits_for].indispensable.bits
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
    return tuple(results[envelope.id] for envelope in event.copies)


def merge_copies(
    event: Event, cast: Holdings, results: Iterable[EnvelopeResult]
) -> tuple[EnvelopeResult, ...]:
    """Merge the results for an envelope's copies into one for each seal.

    Its words are lost only if every copy stays shut.
    """
    grouped: dict[str, list[EnvelopeResult]] = defaultdict(list)
    for result in results:
        grouped[event.envelopes_by_id[result.id].original].append(result)
    return tuple(_merged(id_, copies, event, cast) for id_, copies in grouped.items())


def _merged(id_: str, copies: list[EnvelopeResult], event: Event, cast: Holdings) -> EnvelopeResult:
    allowed = cast.group(union(copy.allowed.bits for copy in copies))
    opened = [copy for copy in copies if not copy.obstacle]
    if not opened:
        nearest = min(copies, key=lambda copy: copy.obstacle.short if copy.obstacle else 0)
        return replace(nearest, id=id_, allowed=allowed, copies=len(copies))
    shut = (event.envelopes_by_id[copy.id].copy_for for copy in copies if copy.obstacle)
    return EnvelopeResult(
        id_,
        any(copy.openable for copy in opened) or None,
        allowed,
        cast.group(union(copy.alone.bits for copy in opened)),
        min((copy.smallest_team for copy in opened if copy.smallest_team), default=None),
        cast.group(reduce(and_, (copy.indispensable.bits for copy in opened))),
        exact=all(copy.exact for copy in opened),
        copies=len(copies),
        shut_for=cast.group(cast.named(shut)),
    )


def _indispensable(plan: PaymentPlan, steps: StepBudget) -> tuple[People, bool]:
    """Return those without whom a plan's challenges cannot be paid, and whether that is exact."""
    sole = (challenge.payers for challenge in plan.challenges.values())
    needed, exact = union(payers for payers in sole if payers.bit_count() == 1), True
    for person in members(plan.relies_on() & ~needed):
        if len(plan.challenges) > 1 and not steps.spend(3):
            return needed, False
        holds = plan.holds_without(person, (), steps)
        exact &= holds is not None
        needed |= (holds is False) << person
    return needed, exact
