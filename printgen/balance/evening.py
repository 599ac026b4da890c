"""Whether all the envelopes can be paid for together, with everyone there or with one away."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from printgen.balance.cast import Holdings, PeopleSet
from printgen.balance.envelopes import EnvelopeResult
from printgen.balance.routes import Route
from printgen.model.event import Event
from printgen.rules.affordability import PaymentPlan, afford, afford_in_turn, bottlenecks
from printgen.rules.hand import Cards
from printgen.rules.ledger import StepBudget, members


@dataclass(frozen=True, slots=True)
class Shortage:
    """Envelopes that compete for too few cards.

    `short` is 0 if the cards exist, but not in single hands.
    """

    envelopes: tuple[str, ...]
    asked: Cards
    payers: PeopleSet
    held: Cards
    short: int


@dataclass(frozen=True, slots=True)
class Evening:
    """Whether the envelopes that can each be opened can all be paid for together.

    `plan` pays for them all if they are `affordable`, and otherwise for all but `unpaid`.
    """

    affordable: bool | None
    shortages: tuple[Shortage, ...]
    unpaid: tuple[str, ...]
    plan: PaymentPlan
    ids: tuple[str, ...]  # of the plan's challenges, by key


@dataclass(frozen=True, slots=True)
class NoShow:
    """What one absence costs. `rest_affordable` is None unless the whole evening is affordable."""

    id: str
    lost: tuple[str, ...]
    rest_affordable: bool | None


def judge_evening(
    event: Event, cast: Holdings, routes: Mapping[str, Route], steps: StepBudget
) -> Evening:
    """Try to pay for every openable envelope at once. Failing that, find the shortages."""
    costly = (id_ for id_, r in routes.items() if not r.obstacle and r.challenge.cost.total)
    ids = tuple(id_ for id_ in costly for _ in range(event.alike[id_]))
    challenges = {key: routes[id_].challenge for key, id_ in enumerate(ids)}
    affordable, plan = afford(cast.dealt, cast.playing, challenges, steps.part(steps.left // 2))
    if plan:
        return Evening(True, (), (), plan, ids)

    position = {envelope.id: n for n, envelope in enumerate(event.seals)}

    def originals(keys: Iterable[int]) -> list[str]:
        return list(dict.fromkeys(event.envelopes_by_id[ids[key]].original for key in keys))

    found = () if affordable is None else bottlenecks(cast.dealt, cast.playing, challenges, steps)
    shortages = tuple(
        Shortage(
            tuple(sorted(originals(part.challenges), key=position.__getitem__)),
            part.asked,
            cast.group(part.payers),
            cast.dealt.pool(part.payers),
            part.short,
        )
        for part in found
    )
    plan = afford_in_turn(cast.dealt, cast.playing, challenges, _costly_outer(event, routes, ids))
    unpaid = tuple(originals(key for key in challenges if key not in plan.challenges))
    # Taking them in turn may, by luck, succeed where the search gave up.
    return Evening(affordable if unpaid else True, shortages, unpaid, plan, ids)


def judge_no_shows(
    cast: Holdings,
    envelopes: Sequence[EnvelopeResult],
    copies: Sequence[EnvelopeResult],
    evening: Evening,
    steps: StepBudget,
) -> tuple[NoShow, ...]:
    """Work out, for each person who is coming, what their absence alone would cost."""
    lost, lost_copies = _lost_without(envelopes), _lost_without(copies)
    keys: dict[str, list[int]] = defaultdict(list)
    for key, id_ in enumerate(evening.ids):
        keys[id_].append(key)
    relied_on, allowance = evening.plan.relies_on(), steps.left // 5

    def rest_affordable(person: int) -> bool | None:
        if not evening.affordable:
            return None
        if not relied_on >> person & 1:
            return True
        dropped = {key for id_ in lost_copies[person] for key in keys.get(id_, ())}
        return evening.plan.holds_without(person, dropped, steps.part(allowance))

    return tuple(
        NoShow(cast.ids[person], tuple(lost[person]), rest_affordable(person))
        for person in members(cast.present)
    )


def _lost_without(results: Sequence[EnvelopeResult]) -> dict[int, list[str]]:
    lost: dict[int, list[str]] = defaultdict(list)
    for result in results:
        for person in members(result.indispensable.bits):
            lost[person].append(result.id)
    return lost


def _costly_outer(event: Event, routes: Mapping[str, Route], ids: Sequence[str]) -> dict[int, int]:
    """Map each challenge's key to that of the nearest enclosing envelope that has a cost."""
    keys = {id_: key for key, id_ in reversed(list(enumerate(ids)))}  # the first of several alike
    nearest: dict[str, int] = {}
    for id_ in routes:
        outer = event.envelopes_by_id[id_].waits_for or ""
        if (key := keys.get(outer, nearest.get(outer))) is not None:
            nearest[id_] = key
    return {key: nearest[id_] for key, id_ in enumerate(ids) if id_ in nearest}
