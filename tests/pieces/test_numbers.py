"""Every number on paper is the engine's."""

import json
from fractions import Fraction

import pytest

from tests.paper import DATA, build, character, squashed, write_event


@pytest.fixture(scope="module")
def boar(tmp_path_factory):
    return build(DATA / "boar.yaml", tmp_path_factory.mktemp("boar"))


def test_a_sheet_shows_its_sums_and_its_own_ladder(boar):
    sheet = squashed(boar.pages("players/carl.pdf")[1])
    assert "5♣2♥3♦4♠" in sheet
    assert "13POWER5+1+2+5" in sheet
    assert "5TOUGHNESS" in sheet
    assert "0–5none6–101♣11–152♣16–203♣" in sheet


def test_a_combat_card_has_its_owners_ladder_and_the_round_behind(boar):
    cards = squashed(boar.text("print/combat-cards.pdf"))
    assert "12POWER8TOUGHNESSPoweratyouDiscard0–8none9–161♣17–242♣25–323♣" in cards
    assert cards.count("fairescape") == 3


def test_a_ka_has_a_ladder_that_reaches_a_felling_blow(boar):
    block = squashed(boar.text("storyteller/ka.pdf"))
    assert "18POWER8TOUGHNESS9CARDS" in block
    assert "17–242♣25–323♣" in block
    assert "73–809♣" in block


def test_the_binder_plays_the_fight(boar):
    assert "Power 25 to bear on Boar, for 3 wounds" in boar.text("storyteller/binder.pdf")


def test_a_sheet_shows_which_bonuses_count(tmp_path):
    gear = [{"name": "Baton", "power": 1}, {"name": "Pistol", "power": 3}]
    marvels = [{"name": "Song", "power": 6, "attribute": "Influence"}]
    event = write_event(tmp_path / "e", characters=[character("Ann", gear=gear, marvels=marvels)])
    sheet = squashed(build(event, tmp_path / "out", only="players").pages("players/ann.pdf")[1])
    assert "7POWER4+3" in sheet
    assert "Baton+1Power,doesnotstack" in sheet
    assert "Pistol+3PowerMarvels" in sheet
    assert "9PowerwithInfluence♥" in sheet


def test_a_heros_sheet_has_the_odds_and_the_danger_that_they_carry(tmp_path):
    hero = {"name": "Wren", "actions": {"Sneak": 3, "Sing": 0}, "health": 5, "harm": 3}
    event = write_event(tmp_path / "e", heroes=[{**hero, "encumbered": True}])
    out = build(event, tmp_path / "out")
    odds = json.loads((DATA / "odds.json").read_text("utf-8"))["hero"]["3"]
    shares = (Fraction(odds[outcome]) for outcome in ("miss", "swing", "hit", "crit"))
    percents = "".join(f"{int(share * 100 + Fraction(1, 2))}%" for share in shares)
    sheet = squashed(out.pages("players/wren.pdf")[0])
    assert f"Sneak3{percents}Sing0" in sheet
    assert sheet.count("%") == 4
    assert "DANGERDICE2CriticalHealth.Encumbrance." in sheet
    assert percents in squashed(out.text("storyteller/narrator-moves.pdf"))
    assert "norollforaratingof0" in sheet
    assert len(out.pieces("players/wren.pdf", kind="dice-rules")) == 1
    assert "print/combat-cards.pdf" not in out.files
