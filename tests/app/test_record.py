"""One record of all that goes out, which the app and the command line share."""

import json
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest

import printgen
from printgen.app.workspace import Workspace
from printgen.diagnostics import Problems
from printgen.reprints.record import read_record
from tests.app.running import edit, running, small_event
from tests.app.test_downloads import TOLD, download, move_to_carl
from tests.app.test_printing import made, opened, printed, shown, text_of
from tests.paper import build, character
from tests.printjob.events import run


def test_the_command_line_on_another_computer_gives_the_apps_slip(app, event, tmp_path):
    printed(client := app.open(event))
    edit(event / "event.yaml", "The oar.", TOLD)
    download(client)
    move_to_carl(event / "event.yaml")
    here = opened(client, made(client, scope="changes"), "start-here.pdf").content
    ZipFile(BytesIO(client.get("zip").content)).extractall(tmp_path / "far")
    there = printgen.build(tmp_path / "far" / event.name, tmp_path / "out", changed=True)
    assert (there.folder / "start-here.pdf").read_bytes() == here
    assert "now secret from their players are in players/abbie-thorne.pdf" in text_of(here)


@pytest.mark.parametrize("how", ["app", "command"])
def test_a_shops_set_is_marked_whatever_has_been_made_since(app, event, tmp_path, how):
    client = app.open(event)
    assert client.get("print/shop", build=made(client)["id"]).status_code == 200
    edit(event / "event.yaml", "Zoë", "Jo")
    edit(event / "event.yaml", "characters:\n", f"characters:\n- {json.dumps(character('Zed'))}\n")
    made(client)
    [waiting] = shown(client)["sets"]
    assert waiting["way"] == "shop" and shown(client)["since"] is None
    if how == "app":
        client.send("print/set", {"id": waiting["id"], "is_printed": True})
    else:
        assert run("mark-printed", event, "-o", tmp_path / "none", "--shop").exit_code == 0
    now = shown(client)
    assert (now["sets"], now["scope"], now["since"]["packets"]) == ([], "changes", [3, 2])
    assert client.post("print/set", {"id": waiting["id"], "is_printed": True}).status_code == 409


def test_a_set_that_was_opened_can_be_marked_later_or_forgotten(app, event):
    client = app.open(event)
    for words in (("The oar.", "The boat."), ("The crypt.", "The tower.")):
        opened(client, made(client), "print/packets.pdf")
        assert not any(
            one["when"] > shown(client)["build"]["made"] for one in shown(client)["sets"]
        )
        edit(event / "event.yaml", *words)
    made(client)
    second, first = shown(client)["sets"]
    client.send("print/set", {"id": first["id"], "is_printed": False})
    assert shown(client)["sets"] == [second]
    client.send("print/set", {"id": second["id"], "is_printed": True})
    assert shown(client)["since"]["packets"] == [2]


def test_every_way_out_is_recorded(app, event):
    abbie = character("Abbie", player="Sam", teaser="A baker.")
    cast = [{"character": "abbie", "email": "sam@example.org"}]
    client = app.open(small_event(event, characters=[abbie, character("Carl")], cast=cast))
    client.settled()
    ways = {
        "players/abbie.pdf": lambda: client.post("mail/write"),
        "players/carl.pdf": lambda: client.download("characters/carl"),
        "print/brochure.pdf": lambda: client.download("file/print/brochure.pdf"),
        "site/": lambda: client.get("print/site"),
    }
    for count, way in enumerate(ways.values(), 1):
        assert way().status_code == 200
        record = read_record(event, Problems())
        assert [file.path for file in record.sent if file.when] == list(ways)[:count]
    assert client.download("file/print/badges.pdf").status_code == 200
    assert [one.stems for one in read_record(event, Problems()).sets] == [("badges",)]
    assert shown(client)["since"] is None  # none of that is a printing


def test_no_way_out_lets_a_failed_file_through_or_records_it(app, event, tmp_path):
    small_event(event, cast=[{"character": "abbie", "email": "sam@example.org"}])
    (event / "layouts").mkdir()
    sheet = '<page format="1"><text>Nothing much</text></page>'
    (event / "layouts/character-sheet.xml").write_text(sheet, "utf-8")
    client = app.open(event)
    client.settled()
    assert client.download("characters/abbie-thorne").status_code == 409
    assert client.download("file/print/packets.pdf").status_code == 409
    assert client.post("mail/write").status_code == 409
    assert run("mail", event, "-o", tmp_path / "out").exit_code == 1
    assert not list(tmp_path.rglob("*.eml")) and not (event / "printed.json").exists()
    assert run("mail", event, "-o", tmp_path / "out", "--anyway").exit_code == 0
    assert len(read_record(event, Problems()).sent) == len(list(tmp_path.rglob("*.eml"))) == 1


def test_used_labels_outlast_a_reload_and_other_stock_says_that_it_has_none(tmp_path, event):
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        shown(client, sheet=shown(client)["sheet"]["key"], used=5)
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        assert (shown(client)["sheet"]["used"], shown(client)["sheet"]["is_reset"]) == (5, False)
        client.send("print/settings", {"labels": "L7165"})
        assert (shown(client)["sheet"]["used"], shown(client)["sheet"]["is_reset"]) == (0, True)


def test_a_copy_with_a_new_title_can_be_called_a_new_event(app, event, tmp_path):
    build(event, tmp_path / "out", only="badges")
    run("mark-printed", event, "-o", tmp_path / "out")
    shutil.copy(event / "printed.json", event / "printed.sunday.json")
    client = app.open(event)
    client.send("write/set", {"key": "event", "values": {"title": "The Wake"}})
    [problem] = [one for one in client.settled()["problems"] if one["code"] == "other-record"]
    assert problem["place"]["file"] == "event.yaml"
    assert "This is a new event" in json.dumps(problem)
    client.send("problems/mend", {"id": problem["id"]})
    assert "other-record" not in json.dumps(client.settled()["problems"])
    assert shown(client)["since"] is None and not list(event.glob("printed*"))
