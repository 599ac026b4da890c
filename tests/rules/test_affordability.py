from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.rules.affordability import afford, bottlenecks, total_cost
from printgen.rules.cards import Cards, can_pay
from printgen.rules.flow import maximum_flow
from printgen.rules.ledger import Challenge, Ledger, StepBudget, members, union
from printgen.rules.payment_search import PaymentSearch
from printgen.rules.teams import Team, Teams
from tests.rules import exhaustive

PLENTY = 1_000_000


def piles(clubs, hearts, diamonds, spades):
    return st.builds(Cards, *(st.integers(0, most) for most in (clubs, hearts, diamonds, spades)))


@st.composite
def tables(draw, solo=None):
    hands = draw(st.lists(piles(4, 1, 4, 2), min_size=2, max_size=3))
    cast = (1 << len(hands)) - 1
    challenge = st.builds(
        Challenge,
        st.one_of(piles(2, 0, 2, 0), piles(0, 0, 3, 0), piles(1, 1, 1, 1)).filter(
            lambda c: c.total
        ),
        st.one_of(st.just(cast), st.integers(1, cast)),
        st.booleans() if solo is None else st.just(solo),
    )
    return hands, cast, dict(enumerate(draw(st.lists(challenge, min_size=1, max_size=4))))


def truth(hands, challenges, cast=-1):
    listed = [(c.cost, list(members(c.payers & cast)), c.solo) for c in challenges.values()]
    return exhaustive.affordable(hands, listed)


def verdict(hands, challenges, steps=PLENTY):
    cast = (1 << len(hands)) - 1
    return afford(Ledger.dealt(hands), cast, dict(enumerate(challenges)), StepBudget(steps))[0]


@settings(max_examples=300)
@given(tables())
def test_affordability_and_no_shows_agree_with_exhaustive_search(table):
    hands, cast, challenges = table
    dealt = Ledger.dealt(hands)
    affordable, plan = afford(dealt, cast, challenges, StepBudget(PLENTY))
    assert affordable is truth(hands, challenges)
    assert afford(dealt, cast, challenges, StepBudget(0))[0] in (affordable, None)
    if not plan:
        return
    for person in members(cast):
        holds = truth(hands, challenges, cast & ~(1 << person))
        assert plan.holds_without(person, (), StepBudget(PLENTY)) is holds
        assert holds or plan.relies_on() >> person & 1
    for spared in range(cast + 1):
        assert (dealt.pool(cast) - plan.spent(spared).pool(cast)).total == plan.asked.total


@settings(max_examples=200)
@given(tables())
@pytest.mark.slow
def test_the_search_alone_is_exact_and_its_payments_are_legal(table):
    hands, cast, challenges = table
    packing = PaymentSearch(Ledger.dealt(hands), cast, Cards(), challenges, StepBudget(PLENTY))
    found = packing._search([key for key, each in challenges.items() if each.solo])
    assert found is truth(hands, challenges)
    for key, (cost, payers, solo) in challenges.items() if found else ():
        shares = packing.payments[key]
        who = union(share.people for share in shares)
        paid = sum((Cards.of(s.suit, s.each * s.people.bit_count()) for s in shares), Cards())
        assert who | payers == payers
        assert not solo or who.bit_count() == 1
        assert paid.total == cost.total
        assert can_pay(paid, cost)


@settings(max_examples=150)
@given(tables())
def test_a_bottleneck_is_unaffordable_by_itself(table):
    hands, cast, challenges = table
    if not truth(hands, challenges):
        found = bottlenecks(Ledger.dealt(hands), cast, challenges, StepBudget(PLENTY))
        assert found
        for part in found:
            assert not truth(hands, {key: challenges[key] for key in part.challenges})


@given(tables(solo=False))
def test_the_shortage_is_the_fewest_cards_that_would_mend_it(table):
    hands, cast, challenges = table
    short = maximum_flow(Ledger.dealt(hands), challenges, StepBudget(PLENTY)).short
    helped = {key: c._replace(payers=c.payers | cast + 1) for key, c in challenges.items()}
    assert truth([*hands, Cards(spades=short)], helped)
    if short:
        assert not truth([*hands, Cards(spades=short - 1)], helped)
        found = bottlenecks(Ledger.dealt(hands), cast, challenges, StepBudget(PLENTY))
        assert sum(part.short for part in found) == short <= total_cost(challenges).total


@settings(max_examples=150)
@given(st.lists(piles(9, 9, 9, 3), min_size=1, max_size=7), piles(20, 12, 20, 2))
def test_who_can_pay_alone_and_the_smallest_team(hands, cost):
    cast = (1 << len(hands)) - 1
    alone = [n for n, hand in enumerate(hands) if can_pay(hand, cost)]
    assert list(members(Ledger.dealt(hands).able(cost, cast))) == alone
    sizes = [
        size
        for size in range(1, len(hands) + 1)
        if any(can_pay(sum(team, Cards()), cost) for team in combinations(hands, size))
    ]
    if sizes and cost.total:
        assert Teams(hands).smallest(cost, cast, StepBudget(PLENTY)) == Team(sizes[0])


def test_the_smallest_team_is_not_always_the_richest():
    hands = [Cards(clubs=9), Cards(diamonds=9), Cards(clubs=8), Cards(5, 0, 1), Cards(1, 0, 6)]
    hands += [Cards(diamonds=8)]
    assert Teams(hands).smallest(Cards(10, 0, 6), 0b111111, StepBudget(PLENTY)) == Team(2)


def test_a_spade_is_not_counted_for_two_suits():
    hand = Cards(clubs=2, diamonds=2, spades=2)
    clubs, diamonds = Challenge(Cards(clubs=4), 1), Challenge(Cards(diamonds=4), 1)
    assert verdict([hand], [clubs]) is verdict([hand], [diamonds]) is True
    assert verdict([hand], [clubs, diamonds]) is False
    assert verdict([hand], [Challenge(Cards(clubs=4, diamonds=4), 1)]) is False


def test_two_with_reach_five_cannot_open_three_solo_threes():
    hands = [Cards(diamonds=4, spades=1)] * 2
    assert verdict(hands, [Challenge(Cards(diamonds=3), 0b11)] * 3) is True
    assert verdict(hands, [Challenge(Cards(diamonds=3), 0b11, solo=True)] * 3) is False


@pytest.mark.parametrize(("steps", "answer"), [(0, None), (PLENTY, True)])
def test_a_search_without_steps_is_undecided_and_never_wrong(steps, answer):
    solo = [Challenge(Cards(diamonds=n), 0b11, solo=True) for n in (5, 4, 4, 3, 2, 2)]
    assert verdict([Cards(diamonds=10)] * 2, solo, steps) is answer
