"""Numbers, QR codes and `site/`: each is spoilt in a sound build, and the audit must say so."""

import shutil

import pytest
from PIL import Image
from pypdf.generic import NameObject, TextStringObject

from printgen.audit.builds import audit
from printgen.diagnostics import Problems
from printgen.reading.loading import load
from tests.audit.spoiling import codes, editing, findings, retype, rewrite_page
from tests.paper import Output, build, character, write_event

NARRATOR, SITE = "storyteller/narrator-moves.pdf", "https://example.org/vigil"


def sections(site=SITE):
    gun = {"name": "Revolver", "power": 2}
    return {
        "event": {"title": "The Vigil", "site": site},
        "characters": [character("Ada Lark", id="ada", gear=[gun], secrets=["I sank the ferry."])],
        "envelopes": [{"title": "Runes", "cost": "7♦", "contents": "They spell 1234567890."}],
        "heroes": [{"name": "Wren", "attributes": {"Might": 3, "Wits": 2}}],
        "ka": [{"name": "Boar", "power": 17, "toughness": 9, "cards": "8♣ 2♠"}],
        "moves": [{"tier": "soft", "text": "A cracked bell rings."}],
    }


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    event = write_event(folder / "event", **sections())
    report = audit(load(event, Problems()), build(event, folder / "out").folder)
    assert (report.verdict, report.qr_codes) == ("passed", 3)
    return folder


@pytest.fixture
def event(sound):
    return sound / "event"


@pytest.fixture
def out(sound, tmp_path):
    return shutil.copytree(sound / "out", tmp_path / "out")


def only(code, event, out):
    found = findings(event, out)
    assert codes(found) == {code}, [d.message for d in found]
    return " ".join(d.message for d in found)


@pytest.mark.parametrize(
    ("path", "page", "old", "nth", "new", "said"),
    [
        ("print/packets.pdf", 2, "5", 0, "3", "the attributes as 4, 3, 3, 2"),
        ("players/ada.pdf", 2, "5", 1, "3", "the hand as 4♣ 3♥ 3♦ 2♠"),
        ("players/ada.pdf", 2, "6", 0, "4", "Power and Toughness as 4, 4"),
        ("print/combat-cards.pdf", 1, "4", 0, "6", "Power and Toughness as 6, 6"),
        ("print/combat-cards.pdf", 1, "5–8", 0, "5–9", "the ladder as 0–4 5–9"),
        ("print/combat-cards.pdf", 1, "2", 0, "3", "the ladder as 0–4 5–8 1♣ 9–12 3♣"),
        ("print/cards.pdf", 1, "+2", 0, "2+", "the bonus"),
        ("print/envelope-labels.pdf", 1, "7", 0, "77", "the cost as 77♦"),
        ("storyteller/binder.pdf", "E1 · Runes", "7", 0, "1", "E1's cost as 1♦"),
        (
            "storyteller/binder.pdf",
            "Toughness",
            "6",
            0,
            "4",
            "Ada Lark's hand, Power and Toughness",
        ),
        ("storyteller/ka.pdf", 1, "17", 0, "71", "Power and Toughness as 71, 9"),
        ("players/wren.pdf", 1, "3", 0, "2", "the dice for Might as 2"),
    ],
)
@pytest.mark.slow
def test_one_number_retyped(event, out, path, page, old, nth, new, said):
    if isinstance(page, str):
        page = next(n for n, text in enumerate(Output(out).pages(path), 1) if page in text)
    retype(out / path, page, old, new, nth)
    assert said in only("missing-number" if new == "2+" else "wrong-number", event, out)


def test_qr_codes_for_another_site(event, out, tmp_path):
    other = write_event(tmp_path / "other", **sections("https://example.org/wake"))
    built = build(other, tmp_path / "built", only="narrator-moves").folder
    shutil.copy(built / NARRATOR, out / NARRATOR)
    found = [d.message for d in findings(event, out) if d.code == "wrong-qr-code"]
    assert len(found) == 3 and f"/wake/soft/, where there should be {SITE}/soft/" in found[0]


def first_qr_link(pdf):
    links = (link.get_object() for link in pdf.pages[0].annotations)
    return next(link for link in links if link["/A"]["/URI"] == f"{SITE}/soft/")


def test_a_qr_code_under_a_link_to_somewhere_else(event, out):
    with editing(out / NARRATOR) as pdf:
        first_qr_link(pdf)["/A"][NameObject("/URI")] = TextStringObject(f"{SITE}/doom/")
    assert "under a link to" in only("wrong-qr-code", event, out)


def test_a_qr_code_that_is_painted_over(event, out):
    x, y, right, top = first_qr_link(Output(out).reader(NARRATOR))["/Rect"]
    patch = f" 1 g {x} {y} {right - x} {(top - y) / 2} re f".encode()
    rewrite_page(out / NARRATOR, 1, lambda data, height: b"q " + data + b" Q" + patch)
    assert "cannot be scanned" in only("wrong-qr-code", event, out)


STRANGERS = {
    "the manifest": lambda event, out: shutil.copy(out / "manifest.json", out / "site/a.txt"),
    "a zip": lambda event, out: shutil.make_archive(out / "site/soft/old", "zip", event),
    "the event": lambda event, out: shutil.copy(event / "event.yaml", out / "site"),
    "a public PDF": lambda event, out: shutil.copy(out / "print/signs.pdf", out / "site"),
    "a hidden folder": lambda event, out: (out / "site/.git").mkdir(),
}


@pytest.mark.parametrize("stranger", STRANGERS)
def test_something_private_in_the_site(event, out, stranger):
    STRANGERS[stranger](event, out)
    report = audit(load(event, Problems()), out)
    assert report.verdict == "failed" and "private-file" in codes(report.problems)
    assert "Ada" not in "".join(report.summary())


@pytest.mark.parametrize("name", ["map.png", "plans.txt"])
def test_any_other_stranger_in_the_site_leaves_doubt(event, out, name):
    (out / "site/CNAME").write_text("example.org\n")
    (out / "site/.nojekyll").touch()
    if name == "map.png":
        Image.new("L", (9, 9)).save(out / "site" / name)
    else:
        (out / "site" / name).write_text("The butler did it.")
    report = audit(load(event, Problems()), out)
    assert [name in found.message for found in report.problems] == [True]
    assert report.verdict == "unsure" and "No file repeats" not in "".join(report.summary())
