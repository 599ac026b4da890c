import json
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from printgen.cli.balance import balance
from printgen.cli.odds import odds

DATA = Path(__file__).parents[1] / "data"
app = typer.Typer()
app.command()(balance)
app.command()(odds)


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_balance_reports_in_words_and_as_json():
    words, document = (
        run("balance", DATA / "boar.yaml"),
        run("balance", DATA / "boar.yaml", "--json"),
    )
    assert words.exit_code == document.exit_code == 0
    assert "The cast can afford the envelope." in words.stdout
    assert json.loads(document.stdout)["envelopes"][0]["smallest_team"] == 2


def test_odds_as_json_equal_the_enumerated_table():
    table = json.loads((DATA / "odds.json").read_text(encoding="utf-8"))
    assert json.loads(run("odds", 3, 2, "--json").stdout) == {
        "hero": table["hero"]["3"],
        "danger": table["danger"]["2"],
        "joint": table["joint"]["3+2"],
    }
    assert json.loads(run("odds", 1, "--json").stdout)["danger"] is None


def test_odds_never_round_to_certainty():
    assert "13%" in run("odds", 3).stdout
    shown = run("odds", 100, 100).stdout
    assert "<1%" in shown
    assert "100%" not in shown


def test_zero_dice_are_not_covered():
    assert "rules do not cover" in run("odds", 0).stderr
    assert json.loads(run("odds", 0, "--json").stdout)["hero"] is None


@pytest.mark.parametrize("dice", [(0,), (101,), (2, 101), ("two",), ("--", -1)])
def test_counts_out_of_range_are_wrong_usage(dice):
    assert run("odds", *dice).exit_code == 2
