from contextlib import contextmanager
from threading import Event

import pytest
from PIL import Image

import printgen
from printgen.options import Options
from printgen.pipeline import Press
from printgen.preview.edition import Edition
from printgen.preview.glance import HandPress
from printgen.preview.pictures import Pictures
from tests.paper import character
from tests.preview.previews import PATIENCE, edit, previewing, small_event, until

ABBIE, CARL, PACKETS = "player/abbie-thorne", "player/carl-okafor", "file/print/packets.pdf"


@pytest.fixture
def file(tmp_path):
    return small_event(tmp_path) / "event.yaml"


@contextmanager
def full_builds_held(monkeypatch):
    """Each is kept from ending, but goes on reporting its progress."""
    plan, go = Press.plan, Event()

    def held(press, *arguments):
        result = plan(press, *arguments)
        for _ in range(PATIENCE * 50):
            if go.wait(0.02):
                break
            press._progress("Setting", 0, 1)
        return result

    monkeypatch.setattr(Press, "plan", held)
    try:
        yield
    finally:
        go.set()


def test_only_the_edited_page_gets_a_new_address(file):
    with previewing(file.parent) as preview:
        before = preview.addresses(PACKETS)
        with preview.rebuilding():
            edit(file, "The crypt", "The vault")
        changed = [k for k, address in preview.addresses(PACKETS).items() if before[k] != address]
    assert changed == ["character-sheet/carl-okafor/carl-okafor/0"]


def test_a_single_file_saved_by_rename_twice(file):
    with previewing(file) as preview:
        for old, new in (("The Vigil", "The Wake"), ("The Wake", "The Feast")):
            draft = file.with_name("draft.tmp")
            draft.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
            draft.replace(file)
            preview.settled(title=new)


def test_a_spreadsheet_comes_and_goes(file):
    def players():
        return [e["name"] for e in preview.ask("/contents") if e["section"] == "players"]

    table = file.with_name("characters.csv")
    with previewing(file.parent) as preview:
        table.write_text("name,physicality,influence,thought,hope\nDee Lund,4,3,5,2\n")
        until(lambda: "Dee Lund" in players())
        table.unlink()
        until(lambda: players() == ["Abbie Thorne", "Carl Okafor"])


def test_a_picture_changes_and_then_goes(tmp_path):
    small_event(tmp_path, characters=[character("Abbie Thorne", portrait="face.png")])
    Image.new("RGB", (40, 40), "red").save(tmp_path / "face.png")
    with previewing(tmp_path) as preview:
        before = preview.addresses(ABBIE)
        with preview.rebuilding():
            Image.new("RGB", (40, 40), "blue").save(tmp_path / "face.png")
        assert preview.addresses(ABBIE) != before
        (tmp_path / "face.png").unlink()
        assert preview.settled(errors=1)["problems"][0]["code"] == "missing-file"


def test_the_events_own_look_is_followed(file):
    with previewing(file) as preview:
        before = preview.addresses(ABBIE)
        file.with_name("layouts").mkdir()
        theme = "format: 1\ncolours: {ink: '#000080'}\n"
        (file.with_name("layouts") / "theme.yaml").write_text(theme)
        until(lambda: preview.addresses(ABBIE) != before)


def test_an_error_keeps_the_pages_but_not_the_downloads(file):
    with previewing(file.parent) as preview:
        before = preview.addresses(ABBIE)
        edit(file, "background: The oar.", "backgruond: The boat.")
        problem = preview.settled(errors=1)["problems"][0]
        assert problem["quote"] == ["", "backgruond", ": The boat."]
        assert problem["place"] == f"event.yaml:{problem['line']}:3"
        assert "background" in problem["hint"]
        assert preview.addresses(ABBIE) == before
        assert preview.get("/download/print/packets.pdf").status == 409
        edit(file, "backgruond", "background")
        preview.settled(errors=0)
        assert preview.addresses(ABBIE) != before
        assert preview.get("/download/print/packets.pdf").status == 200


def test_an_error_out_of_view_takes_back_the_pages_set_early(file):
    with previewing(file.parent) as preview:
        before = preview.addresses(CARL)
        preview.ask("/looking", view=CARL)
        text = file.read_text("utf-8").replace("The crypt", "The vault")
        file.write_text(
            text.replace("contents: All", f"label: {'far too long ' * 200}\n  contents: All"),
            "utf-8",
        )
        assert preview.settled(errors=1)["problems"][0]["code"] in (
            "text-overflow",
            "stock-too-small",
        )
        assert preview.addresses(CARL) == before


def test_it_outlives_a_fault_of_its_own(file, monkeypatch):
    with previewing(file.parent) as preview:
        before = preview.addresses(ABBIE)
        preview.ask("/looking", view=ABBIE)
        with monkeypatch.context() as patch:
            patch.setattr(Press, "_compositor_for", lambda *_: 1 / 0)
            edit(file, "The Vigil", "The Wake")
            assert "ZeroDivisionError" in preview.settled(errors=1)["problems"][0]["details"]
        assert preview.addresses(ABBIE) == before
        edit(file, "The Wake", "The Feast")
        preview.settled(errors=0, title="The Feast")


def test_the_pages_in_view_do_not_wait_for_the_rest(file, monkeypatch, tmp_path_factory):
    with previewing(file.parent) as preview:
        before = {view: preview.addresses(view) for view in (ABBIE, CARL)}
        preview.ask("/looking", view=ABBIE)
        with full_builds_held(monkeypatch):
            for old, new in (("The Vigil", "The Wake"), ("The Wake", "The Feast")):
                edit(file, old, new)
                until(lambda: preview.ask("/state")["title"] == new)  # noqa: B023
            early = preview.addresses(ABBIE)
            assert early != before[ABBIE]
            assert preview.addresses(CARL) == before[CARL]
            preview.ask("/looking", view=CARL)
            until(lambda: preview.addresses(CARL) != before[CARL])
            assert preview.ask("/state")["busy"]
        download = preview.get("/download/print/packets.pdf").body
        assert preview.addresses(ABBIE) == early
    built = printgen.build(file.parent, tmp_path_factory.mktemp("built") / "out").folder
    assert download == (built / "print" / "packets.pdf").read_bytes()


@pytest.mark.parametrize("style", ["labels", "fold-up"])
def test_a_page_set_early_is_the_page_that_the_full_build_gives(tmp_path, style):
    file = small_event(tmp_path, print={"envelope_style": style}) / "event.yaml"
    press, hand_press, address = Press(), HandPress(), Pictures().address
    early = Edition(press.plan(file, Options()))
    for old, new in (("The Vigil", "The Wake"), ("Burn it", "Eat it"), ("hope: 2", "hope: 3")):
        edit(file, old, new)
    full = Edition(press.plan(file, Options()))
    for view in {entry["view"] for entry in full.contents()} - {"file/start-here.pdf"}:
        keys = list(full.leaves(view))[:2]
        assert early.glance(hand_press, file, view, keys).proofs
        for key in keys:
            shown, final = (address(e.leaves(view)[key].drawing) for e in (early, full))
            assert shown == final, (view, key)
