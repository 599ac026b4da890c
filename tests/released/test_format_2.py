"""What users stored with commit 811c1e2 opens whole, with the same marks, numbers and codes.

That commit wrote all of `format-2/`: the event's print records, its export, and in `own/` what the
app keeps outside an event. Never edit or renew them. A character and an envelope were printed and
then deleted, and Orla was renamed. Saturday was then cast and reprinted, and Sunday was not.
"""

import json
import shutil
from pathlib import Path

import pytest

from printgen.app.workspace import Workspace, event_folder
from tests.app.running import running
from tests.released.test_format_1 import as_released, reprinted, run, stored

SAMPLE = Path(__file__).parent / "format-2"


@pytest.fixture
def event(tmp_path):
    return shutil.copytree(SAMPLE / "event", tmp_path / "event")


@pytest.fixture
def client(event, tmp_path):
    shutil.copytree(SAMPLE / "own", event_folder(tmp_path / "own", event))
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        client.settled(run="saturday", errors=0)
        yield client


def test_export_has_every_released_key_and_value():
    then = stored(SAMPLE / "export.saturday.json")
    now = json.loads(run("export", SAMPLE / "event", "--run", "saturday"))
    assert json.dumps(as_released(now, then), indent=1) == json.dumps(then, indent=1)


@pytest.mark.parametrize("day", ["saturday", "sunday"])
def test_packet_numbers_and_codes_are_the_same(day):
    exported = json.loads(run("export", SAMPLE / "event", "--run", day))
    assert {one["id"]: one["packet"] for one in exported["characters"]} == {
        "wynn": 1,
        "orla-finch": 3,
    }
    assert [one["code"] for one in exported["envelopes"] + exported["notebooks"]] == ["E2", "N1"]


def test_a_run_that_is_all_on_paper_reprints_no_players_sheet(event, tmp_path):
    """The binder's set-up has moved to the run sheet, and the papers for the night are new.

    A combat card no longer names its owner.
    """
    run("build", event, "-o", tmp_path / "out", "--run", "saturday", "--changed")
    kinds = {kind for kind, _ in reprinted(tmp_path / "out")} - {"swap-slip"}
    assert kinds == {"binder", "combat-card", "door", "narrator-moves", "run-sheet"}


def test_a_run_that_is_behind_reprints_what_changed_and_keeps_its_numbers(event, tmp_path):
    where = event, "-o", tmp_path / "out", "--run", "sunday"
    then = stored(event / "printed.sunday.json")
    run("build", *where, "--changed")
    assert ("character-sheet", "orla-finch") in reprinted(tmp_path / "out")
    assert ("envelope-insert", "the-log") not in reprinted(tmp_path / "out")
    run("mark-printed", *where)
    now = stored(event / "printed.sunday.json")
    assert (now["packets"], now["codes"]) == (then["packets"], then["codes"])
    assert "Nothing has changed" in run("build", *where, "--changed")


def test_the_casting_board_has_its_players_its_waiting_list_and_its_veto(client):
    casting = client.ask("cast/board")["casting"]
    assert {part["id"]: part["player"]["name"] for part in casting["parts"]} == {
        "wynn": "Player Two",
        "orla-finch": "Player One",
    }
    assert casting["parts"][0]["player"]["vetoes"] == ["orla-finch"]
    assert [one["name"] for one in casting["waiting"]] == ["Player Three"]
    assert [one["name"] for one in casting["dropped_out"]] == ["Player Four"]


def test_the_print_screen_knows_when_the_run_was_marked(client):
    since = client.ask("print")["printing"]["since"]
    assert since["marked"] and not since["envelopes"]
    assert since["packets"] == [1, 3]  # for their combat cards


def test_an_earlier_version_gives_back_a_deleted_character_with_its_packet(client, event):
    versions = client.ask("write/versions")
    assert len(versions) == 4 and versions[-1]["label"] == "Before deleting Gone Early"
    changes = client.ask("write/version", id=versions[-1]["id"])
    kinds = {one["key"]: one["change"] for one in changes if one["section"] == "characters"}
    assert kinds == {"characters/gone-early": "deleted", "characters/orla-finch": "changed"}
    client.send("write/restore", {"id": versions[-1]["id"], "key": "characters/gone-early"})
    people = json.loads(run("export", event, "--run", "saturday"))["characters"]
    assert {one["name"]: one["packet"] for one in people}["Gone Early"] == 2
