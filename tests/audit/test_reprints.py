"""A reprint excuses what the full build lacks, and never what it gives away."""

import shutil

import pytest
from PIL import Image
from typer.testing import CliRunner

from printgen.cli import app
from tests.audit.spoiling import codes, findings, report_on
from tests.paper import build, character, write_event

PACT = "Meet at the mill and burn the ledger."


def sections():
    ada = character("Ada Vale", id="ada", concept="A baker who poisoned the old abbot.")
    bex = character("Bex Vale", order="Watch", secrets=["I keep a wolf in the cellar."])
    return {
        "characters": [ada, bex],
        "orders": [{"name": "Watch", "briefing": "The password tonight is marzipan."}],
        "envelopes": [{"title": "Box", "cost": "2D", "contents": "A moth in a jar."}],
        "handouts": [{"title": "The Pact", "to": "ada", "text": PACT}],
    }


class Game:
    def __init__(self, folder):
        self.event, self.out, self.sections = folder / "event", folder / "out", sections()
        self.ada, self.bex = self.sections["characters"]

    def run(self, command):
        return CliRunner().invoke(app, [command, str(self.event), "-o", str(self.out)])

    def reprint(self):
        build(write_event(self.event, **self.sections), self.out, changed=True)

    def leaks(self):
        return " ".join(d.message for d in findings(self.event, self.out) if d.code == "leak")

    def has_only_warnings(self):
        result = self.run("audit")
        assert result.exit_code == 0, result.output
        return "is out of date" in result.output and "No file repeats" not in result.output


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("printed"))
    build(write_event(game.event, **game.sections), game.out)
    assert game.run("mark-printed").exit_code == 0
    return game.event.parent


@pytest.fixture
def game(printed, tmp_path):
    return Game(shutil.copytree(printed, tmp_path / "game"))


def test_a_handout_that_changes_hands_is_a_leak_before_the_reprint_and_after(game):
    game.sections["handouts"][0]["to"] = "Bex Vale"
    write_event(game.event, **game.sections)
    assert "ada.pdf" in game.leaks()
    game.reprint()
    result = game.run("audit")
    assert result.exit_code == 1 and "No file repeats" not in result.output
    assert "ada.pdf" in game.leaks() and "partial" not in game.leaks()


def test_a_concept_that_becomes_a_secret_is_a_leak_in_the_old_whos_who(game):
    game.ada |= {"concept": "A baker.", "secrets": ["You poisoned the old abbot."]}
    game.reprint()
    assert "bex-vale.pdf" in game.leaks()


def test_a_second_reprint_passes_like_the_first(game):
    game.ada |= {"goals": ["Find the missing bell rope."], "physicality": 6}
    game.reprint()
    assert game.run("mark-printed").exit_code == 0
    game.bex["goals"] = ["Ring the bell at midnight."]
    game.reprint()
    assert game.has_only_warnings()
    (game.out / "print/envelope-inserts.pdf").unlink()
    assert "missing-file" in codes(findings(game.event, game.out))


def test_words_that_were_deleted_leave_doubt(game):
    del game.bex["secrets"]
    game.reprint()
    assert game.has_only_warnings()


def test_a_new_name_or_title_is_no_leak(game):
    game.bex["name"], game.sections["envelopes"][0]["title"] = "Rebecca Vale", "Crate"
    game.reprint()
    assert game.has_only_warnings()


def test_a_deleted_player_had_their_orders_briefing_by_right(game):
    game.sections["characters"].pop()
    game.reprint()
    assert game.has_only_warnings()


def test_a_cued_handout_that_loses_a_reader_is_only_out_of_date(tmp_path):
    game = Game(tmp_path)
    game.sections["handouts"][0] |= {"to": ["ada", "Bex Vale"], "cue": "At the bell"}
    build(write_event(game.event, **game.sections), game.out)
    assert game.run("mark-printed").exit_code == 0
    game.sections["handouts"][0]["to"] = "ada"
    game.reprint()
    assert codes(findings(game.event, game.out)) == {"replaced-by-partial"}


def test_a_partial_build_that_is_no_reprint_excuses_nothing(game):
    game.ada["physicality"] = 9
    build(write_event(game.event, **game.sections), game.out, only="badges")
    assert codes(findings(game.event, game.out)) == {"edited-since-build", "wrong-number"}


def test_the_reprinted_sections_of_a_binder_must_have_its_numbers(game):
    game.ada["physicality"] = 9
    game.reprint()
    assert game.has_only_warnings()
    game.ada["physicality"] = 7
    write_event(game.event, **game.sections)
    wrong = {one.file for one in report_on(game.event, game.out).blocking()}
    assert "partial/storyteller/binder.pdf" in wrong


@pytest.mark.parametrize("field", [{"portrait": "map.png"}, {"background": "- ![](map.png)"}])
def test_a_changed_picture_outdates_the_build_and_the_drafts(tmp_path, field):
    game = Game(tmp_path)
    game.ada |= field
    game.sections["cast"] = [{"character": "ada", "player": "Pat", "email": "pat@example.org"}]
    write_event(game.event, **game.sections)
    Image.new("RGB", (40, 30), "tan").save(game.event / "map.png")
    build(game.event, game.out)
    assert game.run("mail").exit_code == game.run("mark-printed").exit_code == 0
    assert not findings(game.event, game.out)
    Image.new("RGB", (40, 30), "navy").save(game.event / "map.png")
    assert codes(findings(game.event, game.out)) == {"edited-since-build", "outdated-draft"}
    game.reprint()
    assert not list((game.out / "mail").glob("*.eml"))


@pytest.mark.parametrize("style", ["stapled", "fold-up"])
def test_a_reprint_excuses_the_outside_of_a_folded_piece_too(tmp_path, style):
    game = Game(tmp_path)
    game.sections["print"] = {"envelope_style": style}
    build(write_event(game.event, **game.sections), game.out)
    assert game.run("mark-printed").exit_code == 0
    game.sections["envelopes"][0] |= {"cost": "3D", "label": "It rattles when shaken."}
    game.sections["envelopes"].append({"title": "Jar", "cost": "1C", "contents": "A dead wasp."})
    game.reprint()
    assert game.has_only_warnings()


def test_a_leak_names_what_has_no_name_by_what_it_is(game):
    page = {"open_when": "At dusk", "contents": PACT}
    game.sections["notebooks"] = [{"title": "Diary", "holder": "ada", "pages": [page]}]
    game.sections["schedule"] = [{"text": game.bex.pop("secrets")[0]}]
    del game.sections["handouts"]
    write_event(game.event, **game.sections)
    assert "the `contents` of a page of Diary" in game.leaks()
    assert "the `text` of a schedule entry" in game.leaks()


def test_the_reprinted_sections_of_a_binder_must_have_its_new_words(game):
    game.ada["notes"] = "Watch her closely."
    game.reprint()
    assert game.has_only_warnings()
    game.ada["notes"] += "\n\nShe will try to leave early."
    write_event(game.event, **game.sections)
    (lost,) = (d for d in findings(game.event, game.out) if d.code == "missing-text")
    assert "partial" in lost.message and "She will try to leave early." in lost.message


def test_a_holder_drops_out_and_a_note_becomes_an_envelope(tmp_path):
    game = Game(tmp_path)
    note = {"title": "Memory", "open_when": "Dusk", "contents": "The barn was on fire."}
    game.sections["envelopes"][0]["holder"] = ["ada", "Bex Vale"]
    game.sections["envelopes"].append(note | {"style": "stapled"})
    build(write_event(game.event, **game.sections), game.out)
    assert game.run("mark-printed").exit_code == 0
    game.sections["envelopes"][1] = note
    game.sections["cast"] = [{"character": "ada", "absent": True}]
    game.reprint()
    assert game.has_only_warnings()


def test_an_item_that_is_moved_to_another_room_is_no_leak(tmp_path):
    game, rope = Game(tmp_path), {"name": "Knotted rope", "text": "Long enough to reach the water."}
    cellar, attic = game.sections["locations"] = [
        {"name": "Cellar", "items": [rope]},
        {"name": "Attic"},
    ]
    build(write_event(game.event, **game.sections), game.out)
    assert game.run("mark-printed").exit_code == 0
    attic["items"] = cellar.pop("items")
    game.reprint()
    assert game.has_only_warnings()
