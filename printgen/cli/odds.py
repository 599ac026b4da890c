"""`printgen odds`."""

from typing import TYPE_CHECKING, Annotated

import typer

from printgen.cli.common import JsonOption, emit_json

if TYPE_CHECKING:
    from collections.abc import Mapping
    from fractions import Fraction

    from printgen.prose.tree import ProseBlock

MOST_DICE = 100
_LONGEST_FRACTION = 30
_NO_DICE = "The rules do not cover a roll of 0 Hero dice, so it has no odds."
_MEANINGS = {
    "miss": "Miss: highest die 1-3",
    "swing": "Swing: highest die 4-5",
    "hit": "Hit: one 6",
    "crit": "Crit: more than one 6",
    "soft": "Soft move",
    "hard": "Hard move",
    "six": "Hard move, and Fate",
    "none": "No danger",
}

HeroDice = Annotated[int, typer.Argument(min=0, max=MOST_DICE, help="How many Hero dice.")]
DangerDice = Annotated[int, typer.Argument(min=0, max=MOST_DICE, help="How many danger dice.")]


def odds(hero_dice: HeroDice, danger_dice: DangerDice = 0, as_json: JsonOption = False) -> None:
    """Give the exact odds of a roll in the dice game."""
    from printgen.cli.terminal import show_prose
    from printgen.prose.tree import Paragraph, Prose, Span
    from printgen.rules import dice

    if hero_dice == 0:
        if as_json:
            emit_json({"hero": None, "danger": None, "joint": None, "message": _NO_DICE})
        typer.echo(_NO_DICE, err=True)
        raise typer.Exit(2)

    hero = {str(outcome): chance for outcome, chance in dice.hero_odds(hero_dice).items()}
    danger = dice.danger_odds(danger_dice) if danger_dice else {}
    joint = dice.joint_odds(hero_dice, danger_dice) if danger_dice else {}
    if as_json:
        tables = {"hero": hero, "danger": danger, "joint": joint}
        emit_json({name: {k: str(v) for k, v in t.items()} or None for name, t in tables.items()})
        return

    blocks = [_table(_count(hero_dice, "Hero"), hero)]
    if danger:
        fate = (
            f"On average the Narrator gains {float(danger.pop('fate')):.2f} Fate when danger is "
            f"read, which is {float(joint['fate']):.2f} a roll."
        )
        whole = {
            tier: joint[f"miss/{tier}"] + joint[f"swing/{tier}"] for tier in ("soft", "hard", "six")
        }
        blocks += [
            _table(f"{_count(danger_dice, 'danger')}, on a Miss or Swing", danger),
            _table("Of all rolls", {"none": hero["hit"] + hero["crit"], **whole}),
            Paragraph((Span(fate),)),
        ]
    show_prose(Prose(tuple(blocks)))


def _count(dice: int, kind: str) -> str:
    return f"{dice} {kind} {'die' if dice == 1 else 'dice'}"


def _table(title: str, chances: "Mapping[str, Fraction]") -> "ProseBlock":
    """Return a table of outcomes, with each chance as a percentage and as an exact fraction."""
    from printgen.prose.tree import Span, Table
    from printgen.rules.dice import percent

    rows = [(title, "Chance", "Exactly")]
    for key, chance in chances.items():
        exact = str(chance) if len(str(chance)) <= _LONGEST_FRACTION else "see --json"
        rows.append((_MEANINGS[key], percent(chance), exact))
    return Table(("left", "right", "right"), tuple(tuple((Span(c),) for c in row) for row in rows))
