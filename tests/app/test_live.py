"""The pages keep up with the event's files."""

import gc
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

import printgen
from printgen.app.live.snapshot import LiveBuildSession
from printgen.editing.file_states import FileHistory
from printgen.reading import loading
from tests.app.running import edit, opened, small_event, until, whole_builds_held
from tests.paper import character

ABBIE, CARL, PACKETS = "characters/abbie-thorne", "characters/carl-okafor", "file/print/packets.pdf"


@pytest.fixture
def file(event):
    return event / "event.yaml"


@pytest.fixture
def client(event):
    with opened(event) as client:
        yield client


def read(client, title):
    """Waits for the watcher and the reading, but not for the whole build."""
    until(lambda: client.ask("state")["title"] == title)


def test_only_the_edited_page_gets_a_new_address(client, file):
    before = client.pictures(PACKETS)
    edit(file, "The crypt", "The cellar")
    client.settled()
    changed = [key for key, address in client.pictures(PACKETS).items() if before[key] != address]
    assert changed == ["character-sheet/carl-okafor/carl-okafor/0"]


def test_a_single_file_saved_by_rename_and_its_own_look(file):
    with opened(file) as client:
        for old, new in (("The Vigil", "The Wake"), ("The Wake", "The Feast")):
            spare = file.with_name("spare.tmp")
            spare.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
            spare.replace(file)
            read(client, new)
        before = client.pictures(ABBIE)
        file.with_name("layouts").mkdir()
        theme = "format: 1\ncolours: {ink: '#000080'}\n"
        (file.with_name("layouts") / "theme.yaml").write_text(theme)
        until(lambda: client.pictures(ABBIE) != before)


def test_a_spreadsheet_comes_and_goes(client, event):
    def players():
        return [v["name"] for v in client.ask("contents")["views"] if v["group"] == "Players"]

    table = event / "characters.csv"
    table.write_text("name,physicality,influence,thought,hope\nDee Lund,4,3,5,2\n")
    until(lambda: "Dee Lund" in players())
    table.unlink()
    until(lambda: players() == ["Abbie Thorne", "Carl Okafor"])


def test_a_picture_changes_and_then_goes(tmp_path):
    small_event(tmp_path, characters=[character("Abbie Thorne", portrait="face.png")])
    Image.new("RGB", (40, 40), "red").save(tmp_path / "face.png")
    with opened(tmp_path) as client:
        before = client.pictures(ABBIE)
        Image.new("RGB", (40, 40), "blue").save(tmp_path / "face.png")
        client.settled(errors=0)
        assert client.pictures(ABBIE) != before
        (tmp_path / "face.png").unlink()
        assert client.settled(errors=1)["problems"][0]["code"] == "missing-file"


def test_an_error_stops_the_downloads_but_not_the_other_pages(client, file):
    before = client.pictures(CARL)
    edit(file, "background: The oar.", "backgruond: The boat.")
    problem = client.settled(errors=1)["problems"][0]
    assert problem["place"]["quote"] == ["  ", "backgruond", ": The boat."]  # with its indentation
    assert problem["place"]["shown"] == f"event.yaml:{problem['place']['line']}:3"
    assert "background" in problem["hint"]
    assert client.pictures(CARL) == before
    assert client.download(PACKETS).status_code == 409
    edit(file, "The crypt", "The cellar")
    client.settled(errors=1)
    assert client.pictures(CARL) != before
    edit(file, "backgruond", "background")
    assert client.download(PACKETS).status_code == 200


def test_a_file_that_does_not_parse_leaves_the_last_pages_marked_as_old(client, file):
    before = client.pictures(ABBIE)
    edit(file, "background: The oar.", "background: [The boat.")
    client.settled(errors=1, old=True)
    assert client.pictures(ABBIE) == before
    edit(file, "[The boat", "The boat")
    client.settled(errors=0, old=False)


def test_it_outlives_a_fault_of_its_own(client, file, monkeypatch):
    before = client.pictures(PACKETS)
    with monkeypatch.context() as patch:
        patch.setattr(LiveBuildSession, "_plan", lambda *_: 1 / 0)
        edit(file, "The Vigil", "The Wake")
        assert "ZeroDivisionError" in client.settled(errors=1)["problems"][0]["details"]
    assert client.pictures(PACKETS) == before
    assert client.ask("pages", view=PACKETS)["old"]
    edit(file, "The Wake", "The Feast")
    client.settled(errors=0, title="The Feast")


@pytest.mark.parametrize("style", ["labels", "fold-up"])
@pytest.mark.slow
def test_pages_do_not_wait_for_the_whole_build_and_are_those_that_it_gives(tmp_path, style):
    file = small_event(tmp_path, print={"envelope_style": style}) / "event.yaml"
    with opened(tmp_path) as client:
        views = [view["view"] for view in client.ask("contents")["views"] if view["group"]]
        views = [view for view in views if view.startswith(("characters", "file/print"))]
        before = client.pictures(PACKETS)

        def first_pages():
            return [client.ask("pages", view=view)["pages"][0]["picture"] for view in views]

        with whole_builds_held():
            for old, new in (("Burn it", "Eat it"), ("hope: 2", "hope: 3"), ("Vigil", "Wake")):
                edit(file, old, new)
            read(client, "The Wake")
            early = first_pages()
            assert client.ask("state")["busy"]
        client.settled()
        assert dict(zip(views, early, strict=True)) == dict(zip(views, first_pages(), strict=True))
        assert early[views.index(PACKETS)] not in before.values()


def test_a_download_asked_for_during_an_update_is_of_the_new_event(client, file, tmp_path):
    with ThreadPoolExecutor() as pool:
        with whole_builds_held():
            edit(file, "The Vigil", "The Wake")
            read(client, "The Wake")
            asked = pool.submit(client.download, PACKETS)
        downloaded = asked.result().content
    built = printgen.build(file.parent, tmp_path / "out", only=["packets"]).folder
    assert downloaded == (built / "print" / "packets.pdf").read_bytes()


def test_an_id_that_passes_to_another_never_shows_one_under_the_others_name(tmp_path):
    ann, bea = character("Ann", background="The oar."), character("Bea", background="The crypt.")
    small_event(tmp_path, characters=[ann | {"id": "1"}, bea | {"id": "2"}], envelopes=[])
    with opened(tmp_path) as client:
        anns = next(iter(client.pictures("characters/1").values()))
        packets = client.pictures(PACKETS)
        with whole_builds_held():
            swapped = [ann | {"id": "2"}, bea | {"id": "1"}]
            small_event(tmp_path, characters=swapped, envelopes=[])
            shown = until(
                lambda: (now := client.ask("pages", view="characters/1"))["name"] == "Bea" and now
            )
            assert shown["pages"][0]["picture"] != anns
            # The file's captions are from before, so its pages must be too.
            key = "character-sheet/1/1/0"
            assert client.pictures(PACKETS)[key] == packets[key]
        assert client.get("download", view="characters/1", name="Ann").status_code == 404
        assert client.get("download", view="characters/1", name="Bea").status_code == 200


def test_an_earlier_reading_is_freed_without_a_search_for_cycles(app, event):
    opened, readings = app.open(event), []
    gc.disable()
    try:
        for story in ("One.", "Two.", "Three."):
            opened.send("write/set", {"key": ABBIE, "values": {"background": story}})
            plan, snapshot = opened.session.live.final_plan(), opened.session.live.snapshot
            opened.pictures(ABBIE)
            held = plan.loaded.event, snapshot.event
            readings.append([weakref.ref(one) for each in held for one in (each, *each.present)])
        assert [one() for one in readings[0] if one()] == []
    finally:
        gc.enable()


def test_a_save_in_the_app_is_read_once_however_slow_its_history(client, monkeypatch):
    readings, load, note_write = [], loading.read_event, FileHistory.note_write

    def slowly(*arguments):
        time.sleep(0.3)  # long enough for the watcher to be told of the write
        note_write(*arguments)

    monkeypatch.setattr(FileHistory, "note_write", slowly)
    monkeypatch.setattr(loading, "read_event", lambda *it: readings.append(it) or load(*it))
    client.send("write/set", {"key": ABBIE, "values": {"background": "The mast."}})
    client.settled()
    assert len(readings) == 1
