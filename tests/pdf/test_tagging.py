"""What a screen reader finds in a player's PDF."""

import subprocess
import sys
from io import BytesIO

import pytest
from pypdf import PdfReader

from printgen.drawing.marks import Drawing, Link, Placed
from printgen.pdf.speech import Speech
from printgen.pdf.writer import write_pdf
from printgen.prose.wording import bundled_words
from tests.paper import build, character, copied, rejoined, squashed, write_event
from tests.pdf.structure import read_structure
from tests.pdf.tagged_event import HEBREW, LONG, ROWS, write_tagged_event

PLAYER = "players/abbie-thorne.pdf"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tagged")
    build(write_tagged_event(folder / "event"), folder / "out")
    return folder


@pytest.fixture(scope="module")
def pdf(folder):
    return (folder / "out" / PLAYER).read_bytes()


@pytest.fixture(scope="module")
def pieces(pdf):
    """By their first heading. The sheet comes before the combat card, which has the same."""
    return {piece.all("H1")[0].spoken: piece for piece in reversed(read_structure(pdf).all("Sect"))}


def test_a_sheet_reads_its_numbers_and_then_its_story_whole(pieces):
    sheet = pieces["Abbie Thorne"]
    (story,) = (p for p in sheet.all("P") if p.spoken.startswith("Mark 0"))
    assert story.spoken == LONG
    assert len(story.pages) > 1
    said = ["Physicality: 4 clubs", "4 clubs 3 hearts 5 diamonds 2 spades", "In a fight", LONG]
    places = [sheet.spoken.index(words) for words in (*said, "Find the well")]
    assert places == sorted(places)
    assert [figure.alt for figure in sheet.all("Figure")] == ["Abbie Thorne"]


def test_markdown_keeps_its_structure(pieces):
    nested = ("L", *(("LI", "Lbl: •", f"LBody: Nested {n}") for n in ("one", "two")))
    assert pieces["The Letter"].outline() == (
        "Sect",
        "P: Handout",
        "H1: The Letter",
        "P: Pay 8 diamonds or a spade, in café crème.",
        "H2: Outer",
        "H3: Inner",
        ("L", ("LI", "Lbl: 1.", ("LBody", "P: First", nested)), ("LI", "Lbl: 2.", "LBody: Second")),
        ("BlockQuote", "P: Quoted words."),
        "Figure: A map of the cellar",
        "Figure: A picture",
        f"P: {HEBREW}",
        (
            "Table",
            ("TR", "TH: When", "TH: What"),
            *(("TR", f"TH: {when}", f"TD: {what}") for when, what in ROWS),
        ),
    )
    (table,) = pieces["The Letter"].all("Table")
    assert len(table.pages) > 1
    assert [cell.scope for cell in table.all("TH")] == ["Column"] * 2 + ["Row"] * len(ROWS)


def test_an_own_template_is_tagged_from_its_tags(pieces):
    own = pieces["Own top"]
    assert own.outline()[1:-2] == (
        "H1: Own top",
        *(f"P: {side} {n}" for side in ("Left", "Right") for n in range(70)),
        "Figure: 8 boxes, 2 marked, the last 3 drawn heavily",
        "Figure: 1 heart",
        "Figure: A clock of 6 parts, 1 marked",
        "Figure: 40 per cent",
        "P: Boxed 2 clubs",
        ("Table", ("TR", "TH: Alone", "TD: "), ("TR", "TH: Short", "TD: ")),
    )
    assert [(link.spoken, link.address) for link in own.all("Link")] == [
        ("Our site", "https://example.org/a"),
        ("A QR code", "https://example.org/b"),
    ]


def test_a_card_that_runs_on_is_read_as_one(pieces, pdf):
    assert squashed(copied(pdf, "pdfium")).count("ITEMLedger") > 1
    text = LONG[:1500].rpartition(".")[0]
    assert pieces["Ledger"].outline()[:4] == ("Sect", "P: ITEM", "H1: Ledger", f"P: {text}")
    assert pieces["Ledger"].spoken.count("Ledger") == 1


def test_footers_and_file_names_are_not_spoken(pdf):
    assert "Footer words" in copied(pdf, "pdfium")
    spoken = read_structure(pdf).spoken
    assert [words for words in ("Footer words", "murderer", "♣") if words in spoken] == []


@pytest.mark.parametrize("reader", ["pypdf", "poppler", "pdfium"])
def test_text_still_copies_out_as_typed(pdf, reader):
    assert squashed("Pay 8♦ or a ♠, in café crème.") in squashed(rejoined(copied(pdf, reader)))


def test_it_passes_the_audit(folder):
    command = [sys.executable, "-m", "printgen", "audit", folder / "event", "-o", folder / "out"]
    audit = subprocess.run(command, capture_output=True, check=False)
    assert audit.returncode == 0, audit


def test_only_files_for_a_screen_are_tagged(folder):
    files = [path for path in (folder / "out").rglob("*.pdf") if path.parent.name != "players"]
    assert all(path.read_bytes().startswith(b"%PDF-1.7") for path in files)
    assert {path.stem for path in files if b"/StructTreeRoot" in path.read_bytes()} <= {
        "wrap-up",
        "brochure",
    }


def test_it_speaks_the_events_language(tmp_path):
    words = 'spoken.diamonds: {one: "{count} Karo", other: "{count} Karos"}'
    event = write_tagged_event(tmp_path / "event", f"format: 1\nlanguage: de\nwords:\n  {words}")
    build(event, tmp_path / "out", only=["players"], large_print=True)
    pdf = (tmp_path / "out" / PLAYER).read_bytes()
    spoken, reader = read_structure(pdf).spoken, PdfReader(BytesIO(pdf))
    assert "Pay 8 Karos or" in spoken
    assert LONG in spoken
    assert reader.root_object["/Lang"] == "de"
    assert reader.xmp_metadata.dc_title == {"x-default": "Abbie Thorne · The Vigil"}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("1♣ 12♥3♦", "1 club 12 hearts 3 diamonds"),
        ("A ♠ pays; bid ♥.", "A spade pays; bid hearts."),
        ("Sonja ♦", "Sonja diamonds"),
        ("♣♣♣", "3 clubs"),
    ],
)
def test_suits_are_spoken(typed, said):
    assert Speech(bundled_words()).of_text(typed).strip() == said


@pytest.mark.parametrize("style", ["direct", "fold-up"])
def test_only_real_envelopes_ask_for_their_own_tray(tmp_path, style):
    envelopes = [{"title": "The Safe", "cost": "2♦", "contents": "Empty."}]
    event = write_event(tmp_path / "event", characters=[character("Abbie")], envelopes=envelopes)
    build(event, tmp_path / "out", envelope_style=style, only=["envelopes"])
    (path,) = (tmp_path / "out").rglob("envelopes.pdf")
    preferences = PdfReader(path).root_object["/ViewerPreferences"]
    assert ("/PickTrayByPDFSize" in preferences) == (style == "direct")


def test_a_link_turns_with_its_card():
    card = Drawing(100, 50, [Link(0, 0, 20, 10, "https://example.org")])
    pdf = write_pdf([Drawing(200, 200, [Placed(10, 10, card, 90)])], "", "en")
    (link,) = PdfReader(BytesIO(pdf)).pages[0].annotations
    assert link.get_object()["/Rect"] == [50, 170, 60, 190]
