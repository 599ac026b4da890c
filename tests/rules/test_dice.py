import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from printgen.rules import dice
from printgen.rules.dice import Outcome, Peril, Resolution, Roll, Tier

ODDS = json.loads((Path(__file__).parents[1] / "data" / "odds.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("table", "odds"),
    [("hero", dice.hero_odds), ("danger", dice.danger_odds), ("joint", dice.joint_odds)],
)
def test_the_odds_equal_the_enumerated_table(table, odds):
    for pool, expected in ODDS[table].items():
        found = odds(*map(int, pool.split("+")))
        assert {key: str(chance) for key, chance in found.items()} == expected


def test_reading_every_roll_gives_the_same_odds():
    tally = Counter()
    for faces in product(range(1, 7), repeat=5):
        roll = dice.resolve(faces[:3], faces[3:])
        tally[f"{roll.outcome}/{'six' if roll.fate else roll.tier or 'none'}"] += 1
        tally["fate"] += roll.fate
    assert {key: Fraction(count, 6**5) for key, count in tally.items()} == dice.joint_odds(3, 2)


@pytest.mark.parametrize(
    ("hero", "danger", "expected"),
    [
        ([6, 6, 6], [6], Resolution(Outcome.CRIT, 1, False, None, 0)),
        ([6, 1], [6], Resolution(Outcome.HIT, 0, False, None, 0)),
        ([4], [6, 6, 1], Resolution(Outcome.SWING, 0, True, Tier.HARD, 2)),
        ([3], [3], Resolution(Outcome.MISS, 0, True, Tier.SOFT, 0)),
        ([3], [], Resolution(Outcome.MISS, 0, True, None, 0)),
    ],
)
def test_a_roll_is_read(hero, danger, expected):
    assert dice.resolve(hero, danger) == expected


@pytest.mark.parametrize(
    ("tier", "fate", "opening", "prices"),
    [
        (Tier.SOFT, 0, False, {"soft": 0}),
        (Tier.SOFT, 1, False, {"soft": 0, "hard": 1}),
        (Tier.SOFT, 5, False, {"soft": 0, "hard": 1, "doom": 2}),
        (Tier.HARD, 0, False, {"hard": 0}),
        (Tier.HARD, 1, False, {"hard": 0, "doom": 1}),
        (Tier.HARD, 1, True, {"hard": 0, "doom": 0}),
        (None, 3, False, {}),
        (None, 0, True, {"doom": 0}),
    ],
)
def test_a_doom_move_takes_fate_or_an_opening(tier, fate, opening, prices):
    assert {m.tier: m.fate for m in dice.allowed_moves(tier, fate, opening=opening)} == prices


def test_fate_is_spent_and_never_borrowed():
    assert dice.spend_fate(3, Tier.SOFT, Tier.DOOM) == 1
    with pytest.raises(ValueError, match="does not raise"):
        dice.spend_fate(0, Tier.HARD, Tier.DOOM)


def test_perils():
    assert dice.carried_perils(6, 3, 0, False) == dice.carried_perils(None, 9, 0, False) == ()
    carried = (Peril.CRITICAL_HEALTH, Peril.ENCUMBRANCE, Peril.EXHAUSTION)
    assert dice.carried_perils(6, 4, 3, True) == carried
    assert [dice.danger_dice(5), dice.danger_dice(5, 3), dice.danger_dice(5, 0)] == [5, 3, 0]


def test_the_player_chooses_only_for_an_action():
    assert [roll for roll in Roll if roll.player_chooses] == [Roll.ACTION]


def test_half_a_percent_rounds_up():
    assert [dice.percent(Fraction(n, 8)) for n in (1, 3, 5)] == ["13%", "38%", "63%"]
    shown = [dice.percent(Fraction(n, 1000)) for n in (0, 1, 999, 1000)]
    assert shown == ["0%", "<1%", ">99%", "100%"]


@pytest.mark.parametrize("ask", [lambda: dice.hero_odds(0), lambda: dice.outcome([])])
def test_zero_dice_are_undefined(ask):
    with pytest.raises(ValueError, match="do not cover"):
        ask()


def test_a_die_has_six_faces():
    with pytest.raises(ValueError, match="1 to 6"):
        dice.resolve([6], [7])
