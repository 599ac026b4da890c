import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.rules import cards
from printgen.rules.cards import Attack, Bonus, Cards, Fighter, Rung, Suit
from tests.rules import exhaustive

hands = st.builds(Cards, *[st.integers(0, 13)] * 4)
few = st.builds(Cards, *[st.integers(0, 2)] * 4)
suits = st.sampled_from(Suit)


def test_cards_read_as_they_are_written():
    assert str(Cards(clubs=8, spades=1)) == "8♣ 1♠"
    assert Cards(3, 4, 5, 2)[Suit.DIAMONDS] == 5
    assert Cards(hearts=2).items() == ((Suit.HEARTS, 2),)
    assert [suit.attribute for suit in Suit] == ["physicality", "influence", "thought", "hope"]
    assert str(cards.starting_hand(Cards(3, 4, 5, 2))) == "3♣ 4♥ 5♦ 2♠"


@given(hands, suits, st.integers(0, 20))
def test_a_draw_stops_at_thirteen(hand, suit, count):
    after = cards.draw(hand, suit, count)
    assert after[suit] == min(13, hand[suit] + count)
    assert after.total - hand.total == after[suit] - hand[suit]


@given(hands, suits, st.integers(0, 30))
def test_a_discard_is_paid_in_full_or_incapacitates(hand, suit, count):
    result = cards.discard(hand, suit, count)
    assert result.hand + result.paid == hand
    assert result.incapacitated == (count > sum(hand[s] for s in {suit, Suit.SPADES}))
    assert result.paid.total == (hand.total if result.incapacitated else count)


def test_spades_pay_by_choice_and_nothing_pays_for_them():
    assert cards.discard(Cards(clubs=3, spades=2), Suit.CLUBS, 2).hand == Cards(1, 0, 0, 2)
    assert cards.discard(Cards(clubs=3, spades=2), Suit.CLUBS, 2, spades=2).hand == Cards(3)
    assert cards.discard(Cards(9, 9, 9, 0), Suit.SPADES).incapacitated
    assert not cards.discard(Cards(clubs=1), Suit.CLUBS).incapacitated
    with pytest.raises(ValueError, match="spades"):
        cards.discard(Cards(clubs=3), Suit.CLUBS, spades=1)


@given(st.lists(few, max_size=3), few.filter(lambda cost: cost.total), st.booleans())
def test_a_static_challenge_is_paid_whole_or_not_attempted(team, cost, collaborate):
    after = cards.attempt(team, cost, collaborate=collaborate)
    possible = exhaustive.affordable(team, [(cost, range(len(team)), not collaborate)])
    assert (after is not None) == possible
    if after:
        paid = [before - left for before, left in zip(team, after, strict=True) if before != left]
        assert sum(each.total for each in paid) == cost.total
        assert collaborate or len(paid) == 1


def test_only_the_winner_of_a_bid_pays():
    table = {"one": Cards(hearts=2, spades=3), "two": Cards(hearts=1)}
    won = cards.settle_bids(table, Suit.HEARTS, [("two", 1), ("one", 2)], spades=1)
    assert (won.winner, won.bid, won.hand) == ("one", 2, Cards(hearts=1, spades=2))
    with pytest.raises(ValueError, match="more than 1"):
        cards.settle_bids(table, Suit.HEARTS, [("two", 1), ("one", 1)])
    with pytest.raises(ValueError, match="at most 2"):
        cards.settle_bids(table, Suit.HEARTS, [("one", 3)])
    assert cards.settle_bids(table, Suit.HEARTS, [("one", 5)], spades_raise_bids=True).bid == 5
    with pytest.raises(ValueError, match="hearts or diamonds"):
        cards.bid_ceiling(table["one"], Suit.CLUBS)


def test_one_bonus_of_each_kind_counts_and_toughness_chooses_apart():
    owned = [
        Bonus("marvel", power=5),
        Bonus("gear", power=1, toughness=3),
        Bonus("gear", power=2, toughness=1),
        Bonus("trait", power=4, suit=Suit.DIAMONDS),
    ]
    power = cards.power(Cards(5, 2, 3, 4), owned)
    assert (power.base, power.terms, power.counted, power.total) == (5, (5, 2, 5), (2, 0), 12)
    assert cards.power(Cards(5, 2, 3, 4), owned, Suit.DIAMONDS).terms == (3, 4)
    assert cards.toughness(Cards(5, 2, 3, 4), owned).counted == (1,)


@pytest.mark.parametrize(
    ("values", "total"), [([-2], 3), ([-2, 0], 3), ([-2, -1], 4), ([-2, 1], 6)]
)
def test_a_penalty_counts_when_it_is_the_best_of_its_kind(values, total):
    assert cards.toughness(Cards(5), [Bonus("trait", toughness=n) for n in values]).total == total


@pytest.mark.parametrize(("power", "wounds"), [(0, 0), (8, 0), (9, 1), (16, 1), (24, 2), (25, 3)])
def test_power_must_exceed_each_multiple(power, wounds):
    assert cards.wounds(power, 8) == wounds


@given(st.integers(1, 30), st.integers(1, 8))
def test_the_ladder_has_no_gap_and_agrees_with_wounds(toughness, rungs):
    ladder = cards.ladder(toughness, rungs)
    assert ladder[0] == Rung(0, toughness, 0)
    listed = [rung.wounds for rung in ladder for _ in range(rung.low, rung.high + 1)]
    assert listed == [cards.wounds(power, toughness) for power in range(toughness * rungs + 1)]


def test_the_worked_round():
    played = cards.fight_round(
        {
            "abbie": Fighter(Cards(8, 3, 4, 2), 8),
            "bert": Fighter(Cards(3, 4, 5, 2), 3),
            "carl": Fighter(Cards(2, 2, 3, 4), 5),
            "boar": Fighter(Cards(clubs=8, spades=1), 8),
        },
        {"abbie": Attack("boar", 12), "carl": Attack("boar", 13), "boar": Attack("carl", 18)},
    )
    assert (played.escaped, played.incapacitated) == (("bert",), ())
    assert (played.power, played.wounds) == ({"boar": 25, "carl": 18}, {"boar": 3, "carl": 3})
    assert played.hands["carl"] == Cards(0, 2, 3, 2)


def test_both_sides_can_fall():
    pair = dict.fromkeys("ab", Fighter(Cards(clubs=1, hearts=5), 1))
    played = cards.fight_round(pair, {"a": Attack("b", 2), "b": Attack("a", 2)})
    assert set(played.incapacitated) == {"a", "b"}
    assert played.hands == {"a": Cards(), "b": Cards()}


def test_an_attacker_with_no_card_stands_and_still_bars_escape():
    pair = {"a": Fighter(Cards(hearts=5), 1), "b": Fighter(Cards(clubs=1), 1)}
    played = cards.fight_round(pair, {"a": Attack("b", 99)})
    assert (played.attacked, played.escaped, played.incapacitated) == ((), (), ())


def test_a_fighter_may_spend_spades_first():
    pair = {"a": Fighter(Cards(2, 0, 0, 2), 1, spades_first=True), "b": Fighter(Cards(1), 9)}
    assert cards.fight_round(pair, {"a": Attack("b", 1)}).hands["a"] == Cards(2, 0, 0, 1)
