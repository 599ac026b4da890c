from io import BytesIO

import pytest
from PIL import Image, ImageChops

from tests.paper import build
from tests.preview.previews import previewing, small_event


@pytest.fixture(scope="module")
def event(tmp_path_factory):
    return small_event(tmp_path_factory.mktemp("event"), print={"duplex": "long-edge"})


@pytest.fixture(scope="module")
def preview(event):
    with previewing(event) as preview:
        yield preview


@pytest.fixture(scope="module")
def built(event, tmp_path_factory):
    return build(event, tmp_path_factory.mktemp("built") / "out")


def test_every_download_has_the_bytes_of_a_build(preview, built):
    offered = {entry["file"] for entry in preview.ask("/contents") if entry.get("file")}
    assert offered == set(built.pdfs)
    for path in offered:
        assert preview.get(f"/download/{path}").body == (built.folder / path).read_bytes()


def test_a_file_shows_each_of_its_pages_once(preview, built):
    for path in built.pdfs:
        assert len(preview.ask("/leaves", view=f"file/{path}")) == built.files[path]["pages"]


@pytest.mark.parametrize("path", ["print/packets.pdf", "print/combat-cards.pdf", "start-here.pdf"])
def test_a_picture_is_the_page_of_the_built_pdf(preview, built, path):
    for number, address in enumerate(list(preview.addresses(f"file/{path}").values())[:2], 1):
        shown = Image.open(BytesIO(preview.get(f"/picture/{address}-72.png").body))
        printed = built.picture(path, number, dpi=72)
        assert shown.size == printed.size
        assert ImageChops.difference(shown, printed).getbbox() is None


def test_a_player_gets_her_own_pieces_and_the_envelopes_she_holds(preview):
    leaves = preview.ask("/leaves", view="player/abbie-thorne")
    groups = list(dict.fromkeys(leaf["group"] for leaf in leaves))
    assert groups[:3] == ["Sheets", "Cards", "Badge and label"]
    assert groups[3:] == ["Envelope E1 · Letter", "Envelope E2 · Key"]
    captions = {leaf["caption"] for leaf in leaves}
    assert {"Combat card · back", "Gun", "Badge", "Packet label", "Insert"} <= captions
    assert not [leaf for leaf in leaves if "carl" in leaf["key"]]
    carl = preview.ask("/leaves", view="player/carl-okafor")
    assert {leaf["group"] for leaf in carl} == {"Sheets", "Cards", "Badge and label"}


def test_an_envelope_shows_its_label_and_its_insert(preview):
    captions = [leaf["caption"] for leaf in preview.ask("/leaves", view="envelope/ledger")]
    assert captions == ["Envelope label", "Insert", "Insert · outside"]


def test_it_listens_on_loopback_only(preview):
    assert preview.server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Host", "example.org"),
        ("Host", "example.org:{port}"),
        ("Host", "localhost.example.org:{port}"),
        ("Host", "127.0.0.1:{port}.example.org"),
        ("Host", "localhost:1"),
        ("Host", ""),
        ("Origin", "https://example.org"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
    ],
)
def test_it_refuses_other_sites(preview, header, value):
    for target in ("/", "/state", "/contents", "/download/storyteller/binder.pdf"):
        response = preview.get(target, {header: value.format(port=preview.port)})
        assert response.status == 403
        assert response.body.startswith(b"The preview answers only itself")


def test_it_answers_to_localhost(preview):
    assert preview.get("/", {"Host": f"LOCALHOST:{preview.port}"}).status == 200


@pytest.mark.parametrize(
    "target",
    [
        "/event.yaml",
        "/../server.py",
        "/%2e%2e/server.py",
        "/download/event.yaml",
        "/download/../event.yaml",
        "/download/{event}/event.yaml",
        "/download/manifest.json",
        "/download/%00",
        f"/picture/{'0' * 32}-96.png",
        f"/picture/{'0' * 32}-99999.png",
        "/address",
        "/address?view=file/nothing&key=1",
    ],
)
def test_it_serves_nothing_but_its_own_output(preview, event, target):
    assert preview.get(target.format(event=event.as_posix())).status == 404


def test_no_answer_may_be_stored_framed_or_borrowed(preview):
    answers = [preview.get(t) for t in ("/", "/state", "/download/start-here.pdf", "/nothing")]
    answers.append(preview.get("/", method="PUT"))
    assert [answer.status for answer in answers] == [200, 200, 200, 404, 501]
    for answer in answers:
        policy = answer.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert answer.headers["Cache-Control"] == "no-store"
        assert answer.headers["Cross-Origin-Resource-Policy"] == "same-origin"
