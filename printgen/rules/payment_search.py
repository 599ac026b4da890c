"""Finds who pays for what: greedily first, then by a bounded search of the solo challenges."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from printgen.rules.flow import demands_of, maximum_flow
from printgen.rules.hand import SUITS, Cards, can_pay
from printgen.rules.ledger import Challenge, Ledger, Payment, People, StepBudget, union

_GREEDY_TRIES = 6
_WIDEST_CHECKED = 40  # sets of payers whose subsets are counted against them too
_STEPS_TO_A_CHOICE = 3


class OutOfStepsError(Exception):
    """The search ended undecided."""


@dataclass(slots=True)
class PaymentSearch:
    """One search for a way to pay a set of challenges.

    `common` is the total of the costs that anyone in the cast may pay.
    """

    ledger: Ledger
    cast: People
    common: Cards
    challenges: dict[int, Challenge]
    steps: StepBudget
    payments: dict[int, Payment] = field(default_factory=dict)

    def settle(self) -> bool:
        """Return whether it can all be paid.

        If so, `ledger` and `payments` say how. Raise `OutOfStepsError` if the steps run out first.
        """
        waiting = sorted(self.challenges, key=self._urgency)
        if self._pay_in_order(waiting):
            return True
        if self._fails_quick_tests():
            return False
        for _ in range(_GREEDY_TRIES):
            if self.steps.spend(len(waiting)) and self._pay_in_order(waiting):
                return True
        solo = [key for key in sorted(waiting, key=self._urgency) if self.challenges[key].solo]
        if solo:
            flow = maximum_flow(self.ledger, self._with_common(self.challenges), self.steps)
            if flow and flow.short:
                return False
        return self._search(solo)

    def _urgency(self, key: int) -> tuple[int, int]:
        """Return a sort key that puts the fewest payers first, and then the dearest cost.

        Solo challenges that anyone may pay come last.
        """
        cost, payers, solo = self.challenges[key]
        return payers.bit_count() if not solo or payers != self.cast else 1 << 30, -cost.total

    def _with_common(self, challenges: Mapping[int, Challenge]) -> dict[int, Challenge]:
        return {**challenges, -1: Challenge(self.common, self.cast)}

    def _pay_in_order(self, waiting: list[int]) -> bool:
        """Pay in order. Those that could not be paid move to the front for the next try."""
        ledger = self.ledger.copy()
        paid = {key: ledger.pay(self.challenges[key]) for key in waiting}
        if None in paid.values() or not can_pay(ledger.pool(self.cast), self.common):
            waiting.sort(key=lambda key: paid[key] is not None)
            return False
        self.ledger = ledger
        self.payments |= {key: payment for key, payment in paid.items() if payment}
        return True

    def _fails_quick_tests(self) -> bool:
        if short_groups(self.ledger, self.challenges):
            return True
        solo = [challenge for challenge in self.challenges.values() if challenge.solo]
        return too_few_hands(self.ledger, solo)

    def _search(self, solo: list[int]) -> bool:
        """Try each choice of payers for the solo challenges, until the shared ones can be paid too.

        It goes depth first, on a stack of our own, since there may be thousands of solo challenges.
        """
        shared = {key: each for key, each in self.challenges.items() if not each.solo}
        groups = list(demands_of(self._with_common(shared)).items())
        rights = list(dict.fromkeys(each.payers for each in self.challenges.values()))
        seen: set[object] = set()
        chosen: list[Payment] = []
        stack: list[Iterator[tuple[Ledger, Payment]]] = [iter([(self.ledger, ())])]
        while stack:
            depth = len(stack) - 1
            if (choice := next(stack[-1], None)) is None:
                stack.pop()
                continue
            ledger, payment = choice
            chosen[depth:] = [payment]
            if (state := (depth, ledger.state())) in seen:
                continue
            seen.add(state)
            if depth < len(solo):
                stack.append(self._choices(ledger, self.challenges[solo[depth]], rights, groups))
            elif self._share_out(ledger, shared):
                self.payments |= dict(zip(solo, chosen[1:], strict=True))
                return True
        return False

    def _choices(
        self,
        ledger: Ledger,
        challenge: Challenge,
        rights: list[People],
        groups: list[tuple[People, Cards]],
    ) -> Iterator[tuple[Ledger, Payment]]:
        """Yield each way to pay one solo challenge, but one only among people who are alike."""
        tried: set[object] = set()
        for person in ledger.candidates(challenge.cost, challenge.payers):
            if not self.steps.spend(_STEPS_TO_A_CHOICE + len(rights) // 50):
                raise OutOfStepsError
            hand_and_rights = (
                ledger.hand(person),
                tuple(payers >> person & 1 for payers in rights),
            )
            if hand_and_rights in tried:
                continue
            tried.add(hand_and_rights)
            after = ledger.copy()
            payment = after.pay_alone(challenge.cost, person)
            if payment and all(
                can_pay(after.pool(payers), cost) for payers, cost in groups if payers >> person & 1
            ):
                yield after, payment

    def _share_out(self, ledger: Ledger, shared: dict[int, Challenge]) -> bool:
        """Pay the shared challenges from `ledger`, and return whether all can be paid.

        That includes `common`, whose cards are left in the ledger.
        """
        if shared:
            flow = maximum_flow(ledger, self._with_common(shared), self.steps)
            if flow is None:
                raise OutOfStepsError
            if flow.short:
                return False
            payments = flow.pay(ledger)
            ledger.refund(payments.pop(-1))
            self.payments |= payments
        self.ledger = ledger
        return can_pay(ledger.pool(self.cast), self.common)


def short_groups(ledger: Ledger, challenges: Mapping[int, Challenge]) -> list[People]:
    """Find sets of payers who cannot meet what is asked of them alone. Quick, but misses some."""
    demands = demands_of(challenges)
    widest = set(sorted(demands, key=int.bit_count, reverse=True)[:_WIDEST_CHECKED])

    def asked_of(payers: People) -> Cards:
        if payers not in widest:
            return demands[payers]
        return sum((cost for inner, cost in demands.items() if inner | payers == payers), Cards())

    return [payers for payers in demands if not can_pay(ledger.pool(payers), asked_of(payers))]


def too_few_hands(ledger: Ledger, solo: list[Challenge]) -> bool:
    """Return whether the solo challenges of some size outnumber the times it fits in the hands.

    If so, they cannot all be paid.
    """
    for suit in SUITS:
        for size in {challenge.cost[suit] for challenge in solo} - {0}:
            large = [challenge.payers for challenge in solo if challenge.cost[suit] >= size]
            able, fits, times = union(large), 0, 1
            while fits < len(large) and (able := ledger.able(Cards.of(suit, times * size), able)):
                fits += able.bit_count()
                times += 1
            if fits < len(large):
                return True
    return False
