"""The headlines, and the links, of Will it play?."""

import shutil

import pytest
from typer.testing import CliRunner

from printgen.bundle import EXAMPLES
from printgen.cli import app as cli
from printgen.diagnostics import Problems
from printgen.reading.event import read_event
from tests.app.running import small_event
from tests.paper import character

FOUR = [character(name) for name in ("Ada", "Bo", "Cy", "Di")]


def headlines(client):
    client.settled()
    return {one["title"]: one for one in client.ask("balance")["headlines"]}


def words(lines):
    return ["".join(text for text, _, _ in line) for line in lines]


def links(headline):
    return {key: text for line in headline["lines"] for text, _, key in line if key}


@pytest.mark.parametrize("example", ["tabletop", "mystery"])
def test_an_absent_holder_is_found_where_nobody_has_cards(app, tmp_path, example):
    event = shutil.copytree(EXAMPLES / example, tmp_path / "event")
    client = app.open(event)
    assert headlines(client)["Envelopes"]["tone"] == "good"
    holder = next(iter(read_event(event, Problems()).people))
    values = {"title": "Sealed", "contents": "Hush.", "open_when": "At ten.", "holder": [holder]}
    key = client.send("write/add", {"section": "envelopes", "values": values})["entry"]["key"]
    client.send("write/add", {"section": "cast", "values": {"character": holder, "absent": "yes"}})
    shown = headlines(client)["Envelopes"]
    assert shown["tone"] == "error" and links(shown)[key].endswith("Sealed")
    printed = " ".join(CliRunner().invoke(cli, ["balance", str(event)]).stdout.split())
    said = client.ask("balance")["said"]
    findings = words(said["evening"]["bullets"] + said["no_shows"]["paragraphs"])
    assert any("who is absent" in line for line in findings)
    assert all(line in printed for line in findings) and "spades" not in printed


def test_a_plot_with_one_player_is_never_green(app, tmp_path):
    plots = [{"name": "Debt", "parts": ["Ada"]}, {"name": "Feud", "parts": ["Bo", "Cy", "Di"]}]
    envelopes = [{"title": "Ledger", "cost": "1♦", "contents": "Paid."}]
    event = small_event(tmp_path, characters=FOUR, plots=plots, envelopes=envelopes)
    shown = headlines(client := app.open(event))
    assert (shown["No-shows"]["tone"], shown["Plots"]["tone"]) == ("warning", "warning")
    assert links(shown["No-shows"]) == {"characters/ada": "Ada"}
    assert links(shown["Plots"]) == {"plots/debt": "Debt"}
    said = client.ask("balance")["said"]["no_shows"]
    assert words(said["bullets"]) == ["Without Ada, no player is left in Debt."]
    client.send("write/delete", {"key": "plots/debt"})
    assert words(headlines(client)["Plots"]["lines"]) == ["In no plot: Ada."]
    client.send("write/set", {"key": "characters/ada", "values": {"optional": "yes"}})
    assert [headlines(client)[title]["tone"] for title in ("No-shows", "Plots")] == ["good"] * 2


def test_every_envelope_sign_and_fight_that_is_named_has_its_title_and_link(app, tmp_path):
    event = small_event(
        tmp_path,
        envelopes=[{"title": f"Box {n}", "cost": "70♦", "contents": "Gold."} for n in range(5)],
        signs=[{"title": "Gate", "cost": "70♣"}],
        ka=[character("The Boar", power=60, toughness=40, cards="3♣")],
        encounters=[{"name": "The Crypt", "ka": ["The Boar"]}],
    )
    shown = headlines(app.open(event))
    assert links(shown["Envelopes"]) == {
        f"envelopes/box-{n}": f"E{n + 1} Box {n}" for n in range(5)
    }
    assert links(shown["Challenge markers"]) == {"signs/gate": "Gate"}
    assert links(shown["Fights"]) == {"encounters/the-crypt": "The Crypt"}
    assert "good" not in {one["tone"] for one in shown.values()}
