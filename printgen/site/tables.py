"""Tables of every answer that the site's script can give, worked out by `rules/dice.py`.

The script only sorts the dice and looks them up: Hero dice by their highest two, and danger dice by
their highest face and how many show it.
"""

from dataclasses import asdict

from printgen.rules import dice
from printgen.rules.dice import Peril, Tier

FACES = range(1, 7)
MOST_DICE = 20  # of each colour, and so of perils


def answer_tables(max_danger_dice: int | None) -> dict[str, object]:
    """Return the tables in which the script looks up a roll, ready to be written as JSON."""
    pools = [(high,) for high in FACES] + [(a, b) for a in FACES for b in FACES if b <= a]
    pool_for = {dice.outcome(pool): pool for pool in pools}
    dangers = {"": ()} | {f"{f}x{n}": (f,) * n for f in FACES for n in range(1, MOST_DICE + 1)}
    resolved = {
        outcome: {key: dice.resolve(pool, danger) for key, danger in dangers.items()}
        for outcome, pool in pool_for.items()
    }
    # Most rolls come to the same few answers, so each is listed once and found by its number.
    answers = list(dict.fromkeys(answer for row in resolved.values() for answer in row.values()))
    return {
        "mostDice": MOST_DICE,
        "mostOtherPerils": MOST_DICE - len(Peril),
        "dangerDice": [dice.danger_dice(n, max_danger_dice) for n in range(MOST_DICE + 1)],
        "outcomes": {"".join(map(str, pool)): dice.outcome(pool) for pool in pools},
        "answers": [asdict(answer) for answer in answers],
        "rolls": {
            outcome: {key: answers.index(answer) for key, answer in row.items()}
            for outcome, row in resolved.items()
        },
        "moves": {
            tier or "": {
                "plain": _moves_by_fate(tier, False),
                "opening": _moves_by_fate(tier, True),
            }
            for tier in dict.fromkeys(answer.tier for answer in answers)
        },
    }


def _moves_by_fate(tier: Tier | None, opening: bool) -> list[dict[Tier, int]]:
    """Return the price of each tier of move allowed, in a row for each amount of Fate held.

    The last row also serves for any greater amount.
    """
    return [
        {option.tier: option.fate for option in dice.allowed_moves(tier, fate, opening=opening)}
        for fate in range(len(Tier))
    ]
