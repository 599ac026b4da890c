from hypothesis import given
from hypothesis import strategies as st

from printgen.rules.cards import Cards, Suit, wounds
from printgen.rules.fights import Combatant, Fight, fewest_to_wound, play_out


def fighter(clubs, toughness, power):
    return Combatant(Cards(clubs), toughness, ((Suit.CLUBS, power),))


@given(st.integers(0, 26), st.integers(1, 9), st.integers(10, 40))
def test_a_ka_falls_in_the_round_that_the_formula_gives(cards, toughness, power):
    fight = play_out([fighter(99, 99, power)], [fighter(cards, toughness, 1)], "weakest")
    assert (fight.result, fight.rounds) == ("hunters", cards // (wounds(power, toughness) + 1) + 1)


def test_each_ending():
    assert play_out([fighter(1, 1, 9)], [fighter(1, 1, 9)], "weakest").result == "both-fall"
    assert play_out([fighter(3, 1, 1)], [fighter(9, 9, 2)], "weakest") == Fight("ka", 2, {0: 2}, {})
    # Both run out of cards after two rounds, and stand facing each other.
    fight = play_out([fighter(2, 9, 9)], [fighter(4, 8, 9)], "weakest")
    assert fight == Fight("stalemate", 3, {}, {})


def test_the_targeting_chooses_by_toughness():
    hunters = [fighter(2, 3, 1), fighter(2, 2, 1), fighter(2, 4, 1)]
    ka = [fighter(9, 99, 50)]
    assert list(play_out(hunters, ka, "weakest").hunters_down) == [1, 0, 2]
    assert list(play_out(hunters, ka, "strongest").hunters_down) == [2, 0, 1]


def test_several_ka_add_their_power_and_hunters_pass_over_one_they_cannot_wound():
    fight = play_out([fighter(9, 5, 9)], [fighter(9, 20, 3), fighter(1, 2, 3)], "weakest")
    assert fight == Fight("stalemate", 2, {}, {1: 1})
    assert play_out([fighter(1, 5, 1)], [fighter(9, 20, 3)] * 2, "weakest").result == "ka"


def test_a_hunter_falls_back_on_another_suit():
    hunter = Combatant(Cards(clubs=1, diamonds=1), 9, ((Suit.DIAMONDS, 9), (Suit.CLUBS, 5)))
    assert play_out([hunter], [fighter(4, 4, 1)], "weakest") == Fight("hunters", 2, {}, {0: 2})


def test_the_fewest_who_can_wound():
    assert [fewest_to_wound([3, 5, 4], n) for n in (4, 5, 9, 12)] == [1, 2, 3, None]
