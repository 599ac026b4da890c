import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.inputs import values
from printgen.inputs.values import parse_colour, parse_length, parse_whole
from printgen.rules.cards import Cards
from printgen.text.spelling import suggest
from tests.model.events import read


@pytest.mark.parametrize(
    "typed", ["8♦", "8 ♦", "♦8", "8♢", "8♦\ufe0f", "8D", "8d", "8 diamonds", "8 Thought", "８ x ♦"]
)
def test_eight_diamonds(tmp_path, typed):
    event = read(tmp_path, f"envelopes:\n- title: A\n  cost: {typed}").clean
    assert event.envelopes[0].cost == Cards(diamonds=8)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("8H", Cards(hearts=8)),
        ("8 hope", Cards(spades=8)),
        ("3♣ + 2♦", Cards(clubs=3, diamonds=2)),
        ("8♣ 1♠", Cards(clubs=8, spades=1)),
        ("♣3, ♦2", Cards(clubs=3, diamonds=2)),
        ("1 club and 2 hearts", Cards(clubs=1, hearts=2)),
        ("[3C, 2D]", Cards(clubs=3, diamonds=2)),
        ("{diamonds: 8}", Cards(diamonds=8)),
    ],
)
def test_other_costs(tmp_path, typed, cards):
    assert (
        read(tmp_path, f"envelopes:\n- title: A\n  cost: {typed}").clean.envelopes[0].cost == cards
    )


@pytest.mark.parametrize(
    "typed", ["8", "0♦", "8♦♦", "eight", "-8♦", "1.5♦", "8♦ or 3♣", "2♦ 3♦", "1001♦", "3 4♦", "8?"]
)
def test_a_bad_cost_shows_the_form(tmp_path, typed):
    problem = read(tmp_path, f"envelopes:\n- title: A\n  cost: {typed}").only
    assert (problem.code, problem.line, problem.column) == ("bad-cards", 3, 9)
    assert "8D" in problem.hint


@given(st.tuples(*[st.integers(0, 1000)] * 4).filter(any))
def test_cards_are_read_as_they_are_printed(counts):
    assert values.parse_cards(str(Cards(*counts))) == Cards(*counts)


@given(st.text("0123456789 ♦♣dDh+,.-?minpt#;x²٣", max_size=12))
def test_a_parser_gives_a_value_or_a_plain_message(typed):
    parsers = (values.parse_cards, values.parse_offset, parse_length, parse_whole, parse_colour)
    for parse in parsers:
        try:
            assert parse(typed) is not None
        except values.BadValueError as fault:
            assert fault.hint


@pytest.mark.parametrize(
    ("typed", "number"),
    [("+2", 2), ("1.20E+01", 12), ("5.0", 5), ("5,00", 5), ("−1", -1), ("010", 10), (" 7 ", 7)],
)
def test_whole_numbers(typed, number):
    assert parse_whole(typed) == number


@pytest.mark.parametrize("typed", ["5.5", "1.000", "1,000", "0x10", "1_0", "5.5E+00", "five", "2²"])
def test_what_is_not_plainly_a_whole_number(typed):
    with pytest.raises(ValueError, match="not a whole number"):
        parse_whole(typed)


def test_lengths_colours_and_suggestions():
    assert [parse_length(t) for t in ("1in", "2.54 cm", "72", '1"')] == pytest.approx([72] * 4)
    assert [parse_colour(t) for t in ("#F00", "#FF0000", "Red")] == ["#ff0000"] * 3
    assert parse_colour("dark red") == "#8b0000"
    assert suggest("Physicallity", ["hope", "physicality"]) == "physicality"
    assert suggest("email", ["hope", "physicality"]) is None
