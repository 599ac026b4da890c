"""What a slip says of secrets, absences and names, and a record that two computers share."""

import re
import shutil

import pytest

import printgen
from printgen.diagnostics import Problems
from printgen.reprints.joining import joined
from printgen.reprints.record import COPIES, read_record
from tests.cli.test_print_record import Game
from tests.paper import build, character, write_event
from tests.printjob.events import envelope, run

LEDGER = "You buried the ledger under the pear tree."
ALARM = "now secret from their players are in players/ada-moss.pdf"
WATCH = {"name": "Watch", "briefing": "The password tonight is marzipan."}


def three(tmp_path, **sections):
    """Ada has no id, so a new name makes her another entry."""
    ada = character("Ada Moss", secrets=[LEDGER], goals=["Find the old boat."], order="Watch")
    people = [ada, character("Bex Hart", order="Watch"), character("Cy Dunn")]
    return Game(tmp_path, characters=people, orders=[WATCH], **sections), *people


CHANGES = {
    "present": lambda game, ada: None,
    "absent": lambda game, ada: game.sections.update(cast=[{"character": "Ada", "absent": True}]),
    "renamed": lambda game, ada: ada.update(name="Ida Moss"),
    "deleted": lambda game, ada: game.sections["characters"].remove(ada),
    "unprinted": lambda game, ada: game.sections.update(print={"packet": ["sheet", "cast-list"]}),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_secret_is_out_whatever_became_of_its_holder_and_their_own_words_are_not(
    tmp_path, change
):
    game, ada, bex, _ = three(tmp_path)
    CHANGES[change](game, ada)
    assert "secret" not in game.slip()
    assert "words-now-secret" not in {one.code for one in printgen.check(game.event)}
    game.mark()
    bex["secrets"] = ada.pop("secrets")
    assert ALARM in game.slip()
    game.mark()
    assert ALARM not in game.slip()


def test_a_secret_that_moves_as_its_holder_is_renamed_is_out(tmp_path):
    game, ada, bex, _ = three(tmp_path)
    ada["name"], bex["secrets"] = "Ida Moss", ada.pop("secrets")
    assert ALARM in game.slip()


def test_a_player_who_moves_to_another_part_knows_the_old_one(tmp_path):
    game, *_ = three(tmp_path, cast=[{"character": "Ada", "player": "Pat"}])
    game.sections["cast"] = [{"character": "Ada", "player": "Jo"}]
    assert "another part" not in game.slip()
    game.sections["cast"].append({"character": "Cy", "player": "Pat"})
    assert "Now playing another part: Pat." in game.slip()
    game.mark()
    assert "another part" not in game.slip()


def test_a_no_shows_cued_clue_is_kept_and_no_sheet_is_printed_to_note_them(tmp_path):
    wire = {
        "title": "A wire",
        "text": "IN THE CLOCK",
        "to": "bex",
        "cue": "21:15",
        "in_world": True,
    }
    people = [character("Ada", contacts={"bex": "Your lodger."}), character("Bex"), character("Cy")]
    game = Game(tmp_path, characters=people, handouts=[wire])
    mark = game.first.pieces("print/cued.pdf")[0]["revision"]
    game.sections["cast"] = [{"character": "bex", "absent": True}]
    slip = game.slip()
    assert f"keep {mark}. Its reader is absent" in slip and f"take out {mark}" not in slip
    assert "Packet 1" not in slip and "Destroy none of it" in slip
    assert "Bex is absent, so hand" in game.latest.text("storyteller/run-sheet.pdf")
    game.mark()
    assert mark not in game.slip()
    game.sections["cast"] = []
    assert mark not in game.slip() and "print/cued.pdf" not in game.latest.files
    game.sections |= {"cast": [{"character": "bex", "absent": True}], "handouts": []}
    assert f"take out {mark}" in game.slip()


def test_a_sheet_that_notes_an_absence_is_printed_again_on_a_return(tmp_path):
    cast = [{"character": "bex", "absent": True}]
    game = Game(tmp_path, ada={"contacts": {"bex": "Your lodger."}}, cast=cast)
    cast.clear()
    game.slip()
    assert ("character-sheet", "ada") in game.printed


def test_a_slip_names_what_is_public_and_nothing_else(tmp_path):
    boxes = [envelope("Iron Box"), envelope("Tin", inside="Iron Box")]
    game, ada, *_ = three(tmp_path, envelopes=boxes)
    game.sections["orders"] = [WATCH | {"briefing": "It is now nougat."}]
    ada |= {"items": [{"name": "Dagger"}], "disguises": [{"name": "Sister Grey"}]}
    for box in boxes:
        box["cost"] = "3♠"
    slip = game.slip()
    assert "(Watch): take out" in slip and "Envelope label (Iron Box): stick" in slip
    assert not re.search("Tin|Dagger|Grey", slip)
    badges = [part.count("Badge") for part in re.split(r"Packet \d", slip.split("Envelope E")[-1])]
    assert badges[1:] == [1, 1, 1]  # though Ada has two
    assert run("audit", game.event, "-o", game.out).exit_code == 0


def test_an_older_record_that_a_sync_puts_back_changes_nothing(tmp_path):
    game = Game(tmp_path)
    older = (game.event / "printed.json").read_bytes()
    game.bex["player"] = "Jo"
    game.slip(), game.mark()
    newest = read_record(game.event, Problems())
    (game.event / "printed.json").write_bytes(older)
    assert read_record(game.event, Problems()) == newest
    assert len(list((game.event / COPIES).iterdir())) == 1
    (game.event / "printed.json").unlink()  # which is how to start afresh
    assert read_record(game.event, Problems()) is None
    game.build(only="badges"), game.mark()
    assert {piece.kind for piece in read_record(game.event, Problems()).pieces} == {"badge"}


@pytest.mark.parametrize("is_printed", [False, True])
def test_what_two_computers_did_meanwhile_is_joined(tmp_path, is_printed):
    game = Game(tmp_path, cast=[{"character": "ada", "email": "a@example.org"}])
    far = shutil.copytree(game.event, tmp_path / "far" / game.event.name)
    secret = {"characters": [game.ada | {"secrets": [LEDGER]}, game.bex]}
    write_event(far, **game.sections | secret)
    assert run("mail", far, "-o", tmp_path / "theirs").exit_code == 0
    if is_printed:
        build(far, tmp_path / "theirs", changed=True)
        assert run("mark-printed", far, "-o", tmp_path / "theirs").exit_code == 0
    game.bex["player"] = "Jo"
    game.slip(), game.mark()
    ours, theirs = (read_record(side, Problems()) for side in (game.event, far))
    assert joined(ours, theirs).paper == joined(theirs, ours).paper == ours.paper

    shutil.copy(far / "printed.json", game.event)  # as a sync does
    shutil.copytree(far / COPIES, game.event / COPIES, dirs_exist_ok=True)
    game.bex["secrets"] = [LEDGER]
    slip = game.slip()
    assert "are in players/ada.pdf" in slip and "Packet label" not in slip
    assert ("on two computers" in slip) == is_printed
    game.mark()
    assert "on two computers" not in game.slip()
