"""What Pages shows is what a build prints."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from tests.app.running import opened, small_event
from tests.paper import build, write_event


@pytest.fixture(scope="module")
def event(tmp_path_factory):
    return small_event(tmp_path_factory.mktemp("event"), print={"duplex": "long-edge"})


@pytest.fixture(scope="module")
def client(event):
    with opened(event) as client:
        yield client


@pytest.fixture(scope="module")
def built(event, tmp_path_factory):
    return build(event, tmp_path_factory.mktemp("built") / "out")


@pytest.mark.slow
def test_every_download_has_the_bytes_of_a_build(client, built):
    offered = {view["view"]: view["file"] for view in client.ask("contents")["views"]}
    assert set(offered.values()) - {""} == set(built.pdfs)
    for view, path in offered.items():
        if path:
            assert client.download(view).content == (built.folder / path).read_bytes()


def test_a_file_shows_each_of_its_pages_once(client, built):
    for path in built.pdfs:
        keys = [page["key"] for page in client.ask("pages", view=f"file/{path}")["pages"]]
        assert len(set(keys)) == len(keys) == built.files[path]["pages"]


@pytest.mark.parametrize("path", ["print/packets.pdf", "print/combat-cards.pdf", "start-here.pdf"])
def test_a_picture_is_the_page_of_the_built_pdf(client, built, path):
    for number, address in enumerate(list(client.pictures(f"file/{path}").values())[:2], 1):
        shown = Image.open(BytesIO(client.get(f"picture/{address}/72").content))
        printed = built.picture(path, number, dpi=72)
        assert shown.size == printed.size
        assert ImageChops.difference(shown, printed).getbbox() is None


def test_a_player_gets_her_own_pieces_and_the_envelopes_she_holds(client):
    pages = client.ask("pages", view="characters/abbie-thorne")["pages"]
    groups = list(dict.fromkeys(page["group"] for page in pages))
    assert groups[:3] == ["Sheets", "Cards", "Badge and label"]
    assert groups[3:] == ["Envelope E1 · Letter", "Envelope E2 · Key"]
    captions = {page["caption"] for page in pages}
    assert {"Combat card · back", "Gun", "Badge", "Packet label", "Insert"} <= captions
    assert not [page for page in pages if "carl" in page["key"]]
    carl = client.ask("pages", view="characters/carl-okafor")["pages"]
    assert {page["group"] for page in carl} == {"Sheets", "Cards", "Badge and label"}


def test_an_envelope_shows_its_label_and_its_insert(client):
    captions = [page["caption"] for page in client.ask("pages", view="envelopes/ledger")["pages"]]
    assert captions == ["Envelope label", "Insert", "Insert · outside"]


def test_the_site_is_the_built_site_and_has_no_origin(client, built):
    address = client.ask("contents")["site"]
    paths = [path for path in built.files if path.startswith("site/")]
    assert paths
    for path in paths:
        answer = client.http.get(address + path.removeprefix("site/"))
        as_built = answer.content.replace(
            b"http://127.0.0.1:* http://localhost:*", b"&#39;self&#39;"
        )
        assert as_built == (built.folder / path).read_bytes()
        assert answer.headers["Content-Security-Policy"].startswith("sandbox allow-scripts;")


def test_a_schedule_entry_shows_the_run_sheet_however_many_words_it_has(app, tmp_path):
    text = "one two three four five six seven eight"
    client = app.open(write_event(tmp_path / "e", schedule=[{"time": "20:00", "text": text}]))
    client.settled()
    pages = client.ask("pages", view="schedule/one-two-three-four-five-six")["pages"]
    assert [page["caption"] for page in pages] == ["Run sheet"]


def test_a_fight_is_shown_on_its_own_page_of_the_binder(app, event):
    (event / "fight.yaml").write_text(
        "ka: [{name: Eel, power: 3, toughness: 3, cards: 3C}]\nencounters: [{name: Weir, ka: Eel}]",
        "utf-8",
    )
    client = app.open(event)
    client.settled(errors=0)
    shown = client.ask("pages", view="encounters/weir", words="Weir")
    [page] = shown["pages"]
    assert page["caption"] == "Fight page" and shown["found"]["key"] == page["key"]
