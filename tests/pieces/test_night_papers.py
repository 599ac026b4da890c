"""The papers that are used during the game."""

import re

import pytest

from tests.audit.spoiling import codes, findings, retype
from tests.paper import build, character, write_event
from tests.tonight.phones import hunt, hunter


def flat(text):
    return " ".join(text.split())


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("night")
    return build(hunt(folder / "e"), folder / "out")


def no_shows(tmp_path, **sections):
    """Returns the binder's advice on no-shows."""
    out = build(hunt(tmp_path / "e", **sections), tmp_path / "out", only="binder")
    return flat(out.text("storyteller/binder.pdf")).rpartition("Nothing needs printing")[2]


def test_the_door_sheet_lists_who_is_expected_and_nothing_of_the_story(tmp_path):
    people = [
        character("Abbie", player="Zoë", secrets=["Poison"], disguises=[{"name": "Mrs Grey"}]),
        character("Bert", player="Émile"),
        character("Carl", player="Sam"),
    ]
    event = write_event(
        tmp_path / "e", characters=people, cast=[{"character": "carl", "absent": True}]
    )
    text = flat(build(event, tmp_path / "out", only="door").text("print/door.pdf"))
    assert "Émile Bert 2 Zoë Abbie 1" in text and not re.search("Poison|Grey|Carl|Sam", text)


def test_a_fights_page_has_both_sides_numbers(out):
    page = flat(out.pages("storyteller/ka.pdf")[-1])
    assert "The Crypt" in page and "Down" in page and "Bert" not in page
    for line in ("Boar8♣1♠188", "Abbie8♣3♥4♦2♠128", "Carl5♣2♥3♦4♠135"):
        assert line in page.replace(" ", "")


def test_a_ka_in_no_encounter_has_a_page_with_every_character(tmp_path):
    out = build(hunt(tmp_path / "e", encounters=[]), tmp_path / "out", only="ka")
    assert re.search(
        "other fight.*Boar.*Abbie.*Bert.*Carl", flat(out.pages("storyteller/ka.pdf")[-1])
    )


def test_the_binder_logs_each_envelope(out):
    log = flat(out.text("storyteller/binder.pdf")).partition("Opened by")[2]
    assert log.startswith(" When E1 Runes E2 Letter")


def test_a_no_show_hands_on_each_clue_that_nobody_else_has(tmp_path):
    shared = {"title": "Psalm", "open_when": "Dusk", "holder": ["abbie", "bert"]}
    letter = {"title": "Letter", "cost": "1♦", "holder": "bert"}
    text = no_shows(tmp_path, envelopes=[letter, shared], plots=[])
    assert "Hand on E1 (Letter) and the card “Brass key” to Carl (or else Abbie)." in text
    assert "Hand on the cued handout “Telegram” to Abbie (or else Bert)." in text
    assert "Abbie: The rest do not win The Crypt" in text and "(Psalm)" not in text


def test_a_clue_goes_to_someone_who_can_open_it(tmp_path):
    people = [hunter("Abbie", 1, 1, 9, 1), hunter("Bert", 1, 1, 1, 1), hunter("Carl", 1, 1, 7, 1)]
    envelopes = [
        {"title": "Cipher", "cost": "8♦", "holder": "abbie"},
        {"title": "Seal", "cost": "1♣", "only": ["bert"]},
        {"title": "Vault", "cost": "12♦"},
    ]
    text = no_shows(tmp_path, characters=people, envelopes=envelopes, plots=[], handouts=[])
    assert "Hand on E1 (Cipher) to Carl (or else Bert)." in text
    assert "Let Carl (or else Abbie) open E2 (Seal)." in text
    assert text.count("The rest cannot pay for E3 (Vault)") == 1


def test_the_narrator_has_a_strip_for_each_hero(tmp_path):
    heroes = [{"name": name, "health": 6} for name in ("Wren", "Ash", "Tam", "Ode", "Pip", "Yew")]
    event = write_event(tmp_path / "e", heroes=heroes)
    out = build(event, tmp_path / "out", only="narrator-moves")
    _, second = out.pages("storyteller/narrator-moves.pdf")
    assert re.findall(r"(\w+) Critical Health Encumbrance", flat(second)) == [
        h["name"] for h in heroes
    ]


@pytest.mark.parametrize("large_print", [False, True])
def test_the_nights_papers_pass_the_audit(tmp_path, large_print):
    event = hunt(tmp_path / "e", heroes=[{"name": "Wren", "health": 30, "luck": 9}])
    build(event, tmp_path / "out", large_print=large_print)
    assert findings(event, tmp_path / "out") == []


def test_the_audit_finds_a_wrong_number_on_a_fights_page(tmp_path):
    event = hunt(tmp_path / "e")
    build(event, tmp_path / "out")
    retype(tmp_path / "out/storyteller/ka.pdf", 2, "13", "31")
    assert codes(findings(event, tmp_path / "out")) == {"wrong-number"}
