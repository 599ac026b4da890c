"""Whether a cast can pay for a set of challenges with one evening's cards, and how."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from printgen.rules.flow import Bottleneck, maximum_flow
from printgen.rules.hand import Cards, Suit, can_pay, shortfall
from printgen.rules.ledger import Challenge, Ledger, Payment, People, StepBudget, members, union
from printgen.rules.payment_search import OutOfStepsError, PaymentSearch, short_groups

_FEW = 8  # so few challenges that a quick look at them is not counted in steps
_STEPS_TO_A_TRIAL = 1_000


@dataclass(frozen=True)
class PaymentPlan:
    """One way to pay for every challenge.

    Those open to the whole cast are not shared out: `common` is their total, and `left` is
    everyone's cards before it is paid.
    """

    dealt: Ledger
    cast: People
    challenges: Mapping[int, Challenge]
    payments: Mapping[int, Payment]
    left: Ledger
    common: Cards

    @cached_property
    def asked(self) -> Cards:
        return total_cost(self.challenges)

    @cached_property
    def _paid_by(self) -> Mapping[int, list[int]]:
        paid_by: dict[int, list[int]] = defaultdict(list)
        for key, payment in self.payments.items():
            for person in members(union(share.people for share in payment)):
                paid_by[person].append(key)
        return dict(paid_by)

    def relies_on(self) -> People:
        """Return the people whose absence could break this plan.

        Nobody else can be indispensable.
        """
        if not can_pay(self.left.pool(self.cast) - self.left.most(self.cast), self.common):
            return self.cast
        return self.left.differs_from(self.dealt)

    def holds_without(
        self, person: int, dropped: Collection[int], steps: StepBudget
    ) -> bool | None:
        """Return whether, without `person`, the others can pay for all but `dropped`.

        None is undecided. Mending this plan is tried before a new search.
        """
        cast = self.cast & ~(1 << person)
        saved = total_cost({key: self.challenges[key] for key in dropped})
        if not can_pay(self.dealt.pool(cast), self.asked - saved):
            return False
        ledger, common = self.left.copy(), self.common
        theirs = [key for key in self._paid_by.get(person, ()) if key not in dropped]
        for key in (*dropped, *theirs):
            if key in self.payments:
                ledger.refund(self.payments[key])
            else:
                common -= self.challenges[key].cost
        mended = all(ledger.pay(_among(self.challenges[key], cast)) for key in theirs)
        if mended and can_pay(ledger.pool(cast), common):
            return True
        if len(self.challenges) > _FEW and not steps.spend(2 * len(self.challenges)):
            return None
        rest = {key: each for key, each in self.challenges.items() if key not in dropped}
        return afford(self.dealt, cast, rest, steps)[0]

    def spent(self, spared: People) -> Ledger:
        """Return everyone's cards once it is all paid: by others before `spared`, spades last."""
        ledger = self.left.copy()
        theirs = {key for person in members(spared) for key in self._paid_by.get(person, ())}
        for key in sorted(theirs):
            trial = ledger.copy()
            trial.refund(self.payments[key])
            moved = trial.pay(self.challenges[key], first=self.cast & ~spared)
            if moved and can_pay(trial.pool(self.cast), self.common):
                ledger = trial
        ledger.pay(Challenge(self.common, self.cast), first=self.cast & ~spared)
        return ledger


def total_cost(challenges: Mapping[int, Challenge]) -> Cards:
    return sum((challenge.cost for challenge in challenges.values()), Cards())


def afford(
    dealt: Ledger, cast: People, challenges: Mapping[int, Challenge], steps: StepBudget
) -> tuple[bool | None, PaymentPlan | None]:
    """Decide whether `cast` can pay for every challenge, with a plan if so. None is undecided.

    Keys are from 0 up, and no cost is empty. The quick tests need no steps.
    """
    if not can_pay(dealt.pool(cast), total_cost(challenges)):
        return False, None
    search = PaymentSearch(dealt.copy(), cast, Cards(), {}, steps)
    for key, challenge in challenges.items():
        cost, payers, solo = challenge = _among(challenge, cast)
        payers = search.ledger.able(cost, payers) if solo else payers
        if payers == cast and not solo:
            search.common += cost
        elif payers.bit_count() > 1:
            search.challenges[key] = challenge
        # One payer has no choice to make, since keeping a spade is never the worse way.
        elif payers and (paid := search.ledger.pay_alone(cost, payers.bit_length() - 1)):
            search.payments[key] = paid
        else:
            return False, None
    try:
        if not search.settle():
            return False, None
    except OutOfStepsError:
        return None, None
    return True, PaymentPlan(dealt, cast, challenges, search.payments, search.ledger, search.common)


def afford_in_turn(
    dealt: Ledger, cast: People, challenges: Mapping[int, Challenge], after: Mapping[int, int]
) -> PaymentPlan:
    """Pay for the challenges in order, skipping any that cannot be paid, and return that plan.

    `after` maps a key to one that must have been paid before it.
    """
    ledger, common = dealt, Cards()
    opened: dict[int, Challenge] = {}
    payments: dict[int, Payment] = {}
    for key, challenge in challenges.items():
        if key in after and after[key] not in opened:
            continue
        if challenge.payers == cast and not challenge.solo:
            if can_pay(ledger.pool(cast), common + challenge.cost):
                common += challenge.cost
                opened[key] = challenge
            continue
        trial = ledger.copy()
        if (paid := trial.pay(challenge)) and can_pay(trial.pool(cast), common):
            ledger, payments[key], opened[key] = trial, paid, challenge
    return PaymentPlan(dealt, cast, opened, payments, ledger, common)


def bottlenecks(
    dealt: Ledger, cast: People, challenges: Mapping[int, Challenge], steps: StepBudget
) -> tuple[Bottleneck, ...]:
    """Find the groups of challenges that make a set unaffordable. It must be known to be so."""
    shared = {key: _narrowed(dealt, _among(each, cast)) for key, each in challenges.items()}
    restricted = any(challenge.payers != cast for challenge in shared.values())
    flow = maximum_flow(dealt, shared, steps) if restricted else None
    if flow and flow.short:
        return flow.bottlenecks()
    if not can_pay(dealt.pool(cast), total_cost(shared)):
        return (_shortage(dealt, cast, shared),)
    if groups := short_groups(dealt, shared):
        return (_shortage(dealt, max(groups, key=int.bit_count), shared),)
    rivals = _fewest_that_fail(dealt, cast, challenges, steps)
    payers = union(challenge.payers for challenge in rivals.values()) & cast
    return (Bottleneck(tuple(sorted(rivals)), total_cost(rivals), payers, 0),)


def _among(challenge: Challenge, cast: People) -> Challenge:
    return Challenge(challenge.cost, challenge.payers & cast, challenge.solo)


def _narrowed(dealt: Ledger, challenge: Challenge) -> Challenge:
    """Leave out whoever could never pay a solo challenge, when few can: many would cost steps."""
    able = dealt.able(challenge.cost, challenge.payers) if challenge.solo else 0
    return challenge._replace(payers=able) if 0 < able.bit_count() <= _FEW else challenge


def _shortage(dealt: Ledger, payers: People, challenges: Mapping[int, Challenge]) -> Bottleneck:
    theirs = {key: each for key, each in challenges.items() if each.payers | payers == payers}
    asked, held = total_cost(theirs), dealt.pool(payers)
    scarce = [s for s, count in asked.items() if count > held[s] or s is Suit.SPADES]
    return Bottleneck(
        tuple(sorted(key for key, each in theirs.items() if any(each.cost[s] for s in scarce))),
        sum((Cards.of(suit, asked[suit]) for suit in scarce), Cards()),
        payers,
        shortfall(held, asked),
    )


def _fewest_that_fail(
    dealt: Ledger, cast: People, challenges: Mapping[int, Challenge], steps: StepBudget
) -> dict[int, Challenge]:
    """Shrink an unaffordable set of challenges, dropping those that the failure does not need.

    All the shared ones are tried together first, and then each challenge by itself.
    """
    rivals = dict(challenges)
    shared = {key for key, each in rivals.items() if not each.solo}
    for dropped in (shared, *({key} for key in challenges)):
        if not any(key in rivals for key in dropped):
            continue
        if not steps.spend(len(rivals)):
            break
        rest = {key: each for key, each in rivals.items() if key not in dropped}
        if afford(dealt, cast, rest, steps.part(_STEPS_TO_A_TRIAL))[0] is False:
            rivals = rest
    return rivals
