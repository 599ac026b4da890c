"""What it takes to open each envelope by itself: its cost and those of the ones around it.

Each holder's copy counts as an envelope, and a notebook's page as lying inside the page before.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from printgen.balance.cast import Holdings, has_cost
from printgen.model.event import Envelope, Event
from printgen.rules.affordability import PaymentPlan, afford
from printgen.rules.hand import Cards, shortfall
from printgen.rules.ledger import Challenge, People, StepBudget

_LONGEST_CHAIN = 100
_STEPS_TO_A_CHAIN = 2_000

Chain = tuple[Challenge, ...]


@dataclass(frozen=True, slots=True)
class Obstacle:
    """Why an envelope stays shut. `at` is the envelope where the trouble starts.

    `holder`: its holder is absent. `nobody`: nobody here may try. `short`: all who may try are
    `short` cards short together. `solo`: none of them can pay alone. `chain`: the envelopes
    around it use up the cards. `outer`: one around it stays shut.
    """

    kind: Literal["holder", "nobody", "short", "solo", "chain", "outer"]
    at: str
    short: int = 0


@dataclass(frozen=True, slots=True)
class Route:
    """What it takes to open one envelope: its own challenge, and the chain of costs that leads in.

    It has a `plan` or an `obstacle`, or neither if the search could not decide.
    """

    challenge: Challenge
    chain: Chain = ()
    plan: PaymentPlan | None = None
    obstacle: Obstacle | None = None


def outermost_first(event: Event) -> list[Envelope]:
    """Return every copy of every envelope, each after the one that must be opened before it."""
    within: dict[str | None, list[Envelope]] = defaultdict(list)
    for envelope in event.copies:
        within[envelope.waits_for].append(envelope)
    ordered = within.pop(None, [])
    for envelope in ordered:  # the list grows as it is walked
        ordered.extend(within.pop(envelope.id, ()))
    return ordered


def find_routes(event: Event, cast: Holdings, here: People, steps: StepBudget) -> dict[str, Route]:
    """Return each envelope's route for the people `here`, outermost first."""
    routes: dict[str, Route] = {}
    solved: dict[Chain, tuple[bool | None, PaymentPlan | None]] = {}
    for envelope in outermost_first(event):
        challenge = cast.challenge(envelope, here)
        outer = routes.get(envelope.waits_for or "")
        obstacle = own_obstacle(envelope, challenge, cast, here)
        if not obstacle and outer and outer.obstacle:
            obstacle = Obstacle("outer", outer.obstacle.at)
        if obstacle or (outer and len(outer.chain) > _LONGEST_CHAIN):
            routes[envelope.id] = Route(challenge, outer.chain if outer else (), None, obstacle)
            continue
        chain = _joined(outer.chain if outer else (), challenge)
        if chain not in solved:
            payers, part = here & cast.characters, steps.part(_STEPS_TO_A_CHAIN)
            solved[chain] = afford(cast.dealt, payers, dict(enumerate(chain)), part)
        affordable, plan = solved[chain]
        obstacle = Obstacle("chain", envelope.id) if affordable is False else None
        routes[envelope.id] = Route(challenge, chain, plan, obstacle)
    return routes


def own_obstacle(
    envelope: Envelope, challenge: Challenge, cast: Holdings, here: People
) -> Obstacle | None:
    """Return what stops the people `here` from opening an envelope, apart from those round it."""
    cost, payers, solo = challenge
    if cast.named([envelope.holder]) & ~here:
        return Obstacle("holder", envelope.id)
    if not payers:
        return Obstacle("nobody", envelope.id)
    if not has_cost(envelope):
        return None
    if short := shortfall(cast.dealt.pool(payers), cost):
        return Obstacle("short", envelope.id, short)
    if solo and not cast.dealt.able(cost, payers):
        return Obstacle("solo", envelope.id)
    return None


def _joined(chain: Chain, challenge: Challenge) -> Chain:
    """Add a challenge to a chain.

    Shared costs with the same payers become one cost, which keeps a deep chain short.
    """
    if challenge.cost == Cards():
        return chain
    for n, link in enumerate(chain):
        if link.payers == challenge.payers and not (link.solo or challenge.solo):
            return (*chain[:n], link._replace(cost=link.cost + challenge.cost), *chain[n + 1 :])
    return (*chain, challenge)
