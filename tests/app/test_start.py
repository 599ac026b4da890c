"""Starting, opening and sending events."""

import os
import stat
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
import yaml
from PIL import Image

from printgen.app import zips
from printgen.app.start import folders
from printgen.app.workspace import Workspace
from tests.app.running import Client, running, small_event
from tests.paper import character

EVENT = "event: {title: The Vigil}\n"


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    (tmp_path / "Documents").mkdir()
    monkeypatch.setattr(folders, "usual_folder", lambda: tmp_path / "Documents")
    return tmp_path / "Documents"


def entered(app, id):
    return Client(app.server, app.http, id)


def zipped(members):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_a_blank_event_keeps_its_title_and_gets_a_new_folder_inside_the_chosen_one(app, documents):
    titles = ['Room # 3: "go"', "../../up", "CON", "No", "1984", "..", "Søren’s\x7f", "No"]
    for title in titles:
        path = entered(app, app.send("new", {"name": title, "parent": str(documents)})).session.path
        assert path.parent == documents
        typed = yaml.safe_load((path / "event.yaml").read_bytes())
        assert typed == {"event": {"format": 2, "title": title}}
    assert len(list(documents.iterdir())) == len(titles)


def test_an_example_is_copied_in_format_2(app, documents):
    asked = {"name": "Mine", "parent": str(documents), "example": "minimal"}
    client = entered(app, app.send("new", asked))
    assert client.settled(errors=0)["title"] == "The Lighthouse"
    assert client.ask("write/entry", key="event")["values"]["format"] == "2"
    alone = entered(app, app.send("new", asked | {"name": "Unseen", "for_printing": True}))
    assert alone.get("write/outline").status_code == 403
    assert app.post("new", asked | {"example": "../.."}).status_code == 400


def test_opening_takes_a_path_as_people_give_it(app, event, documents):
    spellings = [str(event), f' "{event}" ', str(event / "event.yaml"), f"{event}{os.sep}"]
    assert len({app.send("open", {"path": path}) for path in spellings}) == 1
    for path, why in (
        (documents, "no event in"),
        (event / "gone", "no folder"),
        ("\0", "no folder"),
    ):
        assert why in app.post("open", {"path": str(path)}).json()["message"]
    listed = app.ask("folder", path=str(event.parent))["entries"]
    assert {entry["name"]: entry["kind"] for entry in listed}["event"] == "event"


def test_a_recent_event_opens_after_a_restart_as_it_last_did(event, tmp_path):
    with running(Workspace(tmp_path / "own")) as app:
        id = app.send("open", {"path": str(event), "for_printing": True})
        entered(app, id).settled()
    with running(Workspace(tmp_path / "own")) as app:
        [recent] = app.ask("start")["recent"]
        assert (recent["title"], recent["found"]) == ("The Vigil", True)
        assert entered(app, id).ask("state")["mode"] == "print"
        assert app.open(event).ask("state")["mode"] == "print"
        app.send("forget", {"id": id})
        assert app.ask("start")["recent"] == []
    assert list(files_in(event)) == ["event.yaml"]


def test_a_zip_carries_what_the_event_reads_and_its_records_and_nothing_else(app, event, documents):
    abbie = character("Abbie", portrait="_art/face.png")
    unfinished = {"text": "![](_art/map.png)"}
    small_event(event, characters=[abbie], handouts=[unfinished], event={"title": "V", "format": 2})
    record = '{"format": 1, "packets": {}, "codes": {}, "pieces": []}'
    wanted = {"npcs.csv": "name\nLen\n", "printed.json": record, "played.sunday.json": "{}"}
    unwanted = (
        "signups.csv",
        "notes.md",
        "_replaced/schedule-1.csv",
        "_shared/0123456789abcdef.json",
    )
    unwanted += ("output/vigil/start-here.pdf", ".git/config", "event.yaml.bak", "art/Zoë.txt")
    for name, text in (wanted | dict.fromkeys(unwanted, "Name,Email\nPat,Unsent\n")).items():
        (event / name).parent.mkdir(parents=True, exist_ok=True)
        (event / name).write_text(text)
    (event / "_art").mkdir()
    for name in ("face", "map", "holiday"):
        Image.new("RGB", (40, 40)).save(event / f"_art/{name}.png")
    if os.name != "nt":
        (documents / "diary.yaml").write_text("npcs: [Unsent]")
        (event / "diary.yaml").symlink_to(documents / "diary.yaml")
    client = app.open(event)
    for name in ("Vigil", "Vigil 2"):  # the second never lands on the first
        packed = client.get("zip").content
        copy = entered(app, app.send("open-zip", packed, name="Vigil.zip")).session.path
        files = {path: data for path, data in files_in(copy).items() if "_shared" not in path}
        assert copy == documents / name and files.items() <= files_in(event).items()
        assert files.keys() == {"event.yaml", "_art/face.png", "_art/map.png", *wanted}
        assert not any(b"Unsent" in data for data in files_in(copy).values())
        assert len(files_in(copy)) == len(files) + 1  # the newest shared state


def test_the_zip_of_a_single_file_has_only_what_it_uses(app, tmp_path):
    abbie = character("Abbie", portrait="face.png", background="![](map.png)")
    folder = small_event(tmp_path / "desk", characters=[abbie])
    (folder / "event.yaml").rename(folder / "vigil.yaml")
    for name in ("face.png", "map.png", "holiday.png"):
        Image.new("RGB", (40, 40)).save(folder / name)
    (folder / "Layouts").mkdir()
    (folder / "Layouts/theme.yaml").write_text("format: 1\n", "utf-8")
    answer = app.open(folder / "vigil.yaml").get("zip")
    assert answer.status_code == 200, answer.text
    names = ZipFile(BytesIO(answer.content)).namelist()
    used = ["Layouts/theme.yaml", "face.png", "map.png", "vigil.yaml"]
    assert sorted(n for n in names if "/_shared/" not in n) == [f"vigil/{name}" for name in used]


def test_a_zip_as_other_programs_make_it(app, documents):
    members = {"Game\\event.yaml": EVENT, "__MACOSX/._Game": "", "Game/.DS_Store": ""}
    (documents / "game.ZIP").write_bytes(zipped(members))
    opened = entered(app, app.send("open", {"path": str(documents / "game.ZIP")}))
    assert files_in(opened.session.path) == {"event.yaml": EVENT.encode()}


def link():
    member = ZipInfo("link")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("members", "why"),
    [
        ({"../up.yaml": ""}, "cannot safely"),
        ({"a/../../up.yaml": ""}, "cannot safely"),
        ({"..\\up.yaml": ""}, "cannot safely"),
        ({"/up.yaml": ""}, "cannot safely"),
        ({"C:up.yaml": ""}, "cannot safely"),
        ({"NUL.yaml": ""}, "cannot safely"),
        ({link(): ".."}, "cannot safely"),
        ({"large.txt": " " * 200_000}, "over the limit"),
        ({f"{n}.txt": "" for n in range(21)}, "over the limit"),
        ({"a": "", "a/b": ""}, "could not be written"),
    ],
)
def test_a_bad_zip_is_refused_and_leaves_nothing(app, tmp_path, monkeypatch, members, why):
    monkeypatch.setattr(zips, "MOST_BYTES", 100_000)
    monkeypatch.setattr(zips.limits, "FILES", 20)
    answer = app.post("open-zip", zipped({"event.yaml": EVENT} | members), name="../bad.zip")
    assert answer.status_code in (400, 409)
    assert why in answer.json()["message"]
    assert list(tmp_path.rglob("*")) == [tmp_path / "Documents"]


def test_a_zip_that_is_damaged_or_holds_no_event(app, documents):
    whole = zipped({"event.yaml": EVENT})
    for data, why in (
        (whole[:-30], "damaged"),
        (whole[:45] + b"\xff\xff" + whole[47:], "damaged"),
        (zipped({"notes.txt": ""}), "no event"),
        (zipped({}), "no event"),
    ):
        assert why in app.post("open-zip", data, name="game.zip").json()["message"]
    assert not list(documents.iterdir())


@pytest.mark.parametrize(
    ("record", "opened"), [("printed.json", "."), ("event.printed.json", "event.yaml")]
)
def test_an_event_that_has_been_printed_opens_as_it_was_printed(app, documents, record, opened):
    printed = '{"format": 1, "packets": {}, "codes": {}, "pieces": []}'
    packed = zipped({"event.yaml": EVENT, "more.yaml": "", record: printed})
    session = entered(app, app.send("open-zip", packed, name="Game.zip")).session
    assert session.path == documents / "Game" / opened
    assert folders.event_at(documents / "Game/event.yaml") == session.path


def test_a_folder_of_events_is_not_opened_as_one(app, documents):
    for name in ("fair", "old/vigil"):
        (documents / name).mkdir(parents=True)
        small_event(documents / name)
    refused = app.post("open", {"path": str(documents)}).json()
    assert refused["message"] == "There is no event in Documents itself."
    assert refused["hint"] == "Open one of those inside it: fair, old/vigil."


def test_a_new_event_is_not_kept_inside_another(app, event):
    before = files_in(event)
    refused = app.post("new", {"name": "Inner", "parent": str(event)}).json()
    assert "would be read as one" in refused["message"] and files_in(event) == before
