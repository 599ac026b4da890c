"""The bundled examples, read back from the paper."""

import re
import subprocess
import sys

import pypdfium2
import pytest

import printgen
from printgen.bundle import EXAMPLES
from printgen.diagnostics import Problems
from printgen.reading.event import read_event
from tests.audit.spoiling import findings
from tests.paper import build, squashed
from tests.slow import slow, slow_except

PAPERS = {"a4": (595, 842), "letter": (612, 792)}


@pytest.fixture(scope="module")
def parlor():
    return read_event(EXAMPLES / "parlor", Problems())


@pytest.fixture(scope="module", params=slow_except(PAPERS, "a4"))
def paper(request):
    return request.param


@pytest.fixture(scope="module")
def printed(paper, tmp_path_factory):
    return build(EXAMPLES / "parlor", tmp_path_factory.mktemp(paper), paper=paper, strict=True)


@pytest.mark.parametrize("name", ["minimal", "tabletop", "mystery"])
def test_a_small_example_has_no_warning_and_passes_the_audit(name, tmp_path):
    assert not findings(EXAMPLES / name, build(EXAMPLES / name, tmp_path, strict=True).folder)


def test_so_does_the_large_one(printed):
    assert not findings(EXAMPLES / "parlor", printed.folder)


@pytest.mark.parametrize("name", ["minimal", "tabletop", "mystery", *slow("parlor")])
def test_no_example_has_a_warning_in_large_print_on_letter(name):
    assert printgen.check(EXAMPLES / name, paper="letter", large_print=True) == []


def test_the_mystery_is_a_whole_game(parlor):
    people = parlor.characters
    assert (len(people), len(parlor.envelopes), len(parlor.ka)) == (12, 18, 3)
    assert len({person.order for person in people}) == 5
    offices = [office for person in people for office in person.office]
    assert (offices.count("synod"), offices.count("magnate")) == (5, 1)
    for person in people:
        assert 400 <= len(person.background.text.split()) <= 800, person.name
        assert person.goals and person.contacts and person.secrets


def test_the_folder_has_the_promised_files(printed):
    piles = "packets combat-cards cards badges packet-labels envelope-labels envelope-inserts"
    piles += " stapled brochure door"
    wanted = {
        f"print/{stem}.pdf" for stem in [*piles.split(), "orders", "signs", "room-signs", "cued"]
    }
    wanted |= {
        f"storyteller/{stem}.pdf"
        for stem in ("binder", "ka", "narrator-moves", "npcs", "run-sheet", "wrap-up")
    }
    others = {path for path in printed.pdfs if not path.startswith("players/")}
    assert others == {"start-here.pdf", *wanted}
    assert len(printed.pdfs) - len(others) == 12
    on_disk = {p.relative_to(printed.folder).as_posix() for p in printed.folder.rglob("*.*")}
    assert on_disk == {*printed.files, "manifest.json"}


def test_each_file_is_ready_for_a_printer_and_a_screen_reader(printed, paper):
    for path in printed.pdfs:
        reader = printed.reader(path)
        catalogue = reader.trailer["/Root"]
        assert "Supper for Thirteen" in reader.metadata.title
        assert catalogue["/Lang"].startswith("en")
        assert catalogue["/ViewerPreferences"]["/PrintScaling"] == "/None"
        assert reader.outline, path
        assert len(reader.pages) == printed.files[path]["pages"]
        sizes = {tuple(sorted(round(n) for n in page.mediabox[2:])) for page in reader.pages}
        assert sizes == {PAPERS[paper]}, path


def test_every_font_is_embedded(printed):
    for path in printed.pdfs:
        reader = printed.reader(path)
        objects = [reader.get_object(number) for number in reader.xref[0]]
        fonts = [o for o in objects if isinstance(o, dict) and o.get("/Type") == "/Font"]
        assert fonts
        assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts), path


def test_a_packet_has_every_part_and_the_rules_that_protect_players(printed, parlor):
    for person in (parlor.people["hal"], parlor.people["odile"]):  # who have handouts
        path = f"players/{person.id}.pdf"
        kinds = list(dict.fromkeys(piece["kind"] for piece in printed.pieces(path)))
        sheets = "primer character-sheet order-briefing handout cast-list card-rules combat-card"
        assert kinds[:7] == sheets.split()
        assert len(printed.pieces(path, kind="card-rules")) == 1
        text = printed.text(path)
        for words in ("OK check-in", "dies only if you choose", "The Codex", "fair escape"):
            assert words in text
        for written in (*person.goals, *person.secrets):
            assert squashed(written.text) in squashed(text)


def test_every_sheet_says_whose_it_is_and_which_page(printed, parlor):
    with pypdfium2.PdfDocument(printed.folder / "print/packets.pdf") as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    for person in parlor.characters:
        sheet = printed.pieces("print/packets.pdf", owner=person.id, kind="character-sheet")
        for number, piece in enumerate(sheet, 1):
            assert f"page {number} of {len(sheet)}" in pages[piece["page"] - 1]
        for piece in printed.pieces("print/packets.pdf", owner=person.id):
            page = pages[piece["page"] - 1]
            assert (f"For {person.name} only" in page) != (piece["kind"] == "in-world-handout")
            assert piece["revision"] in page


def test_words_keep_off_the_edge_and_are_large_enough_to_read(printed):
    paths = ["players/ansel.pdf", *(p for p in printed.pdfs if p.startswith("storyteller/"))]
    for path in paths:
        for piece in printed.pieces(path):
            x, y, _, height = piece["box"]
            if x or y:
                continue  # cards have their own tests
            letters = printed.letters(path, piece["page"])
            body = [letter for letter in letters if letter.bottom < height - 48]
            assert all(letter.inside(piece["box"], 27) for letter in letters)
            assert all(letter.inside(piece["box"], 35) for letter in body)
            assert min(letter.size for letter in body) >= 8
            assert min(letter.size for letter in letters) >= 7


def test_the_binders_contents_and_bookmarks_lead_to_its_chapters(printed):
    reader = printed.reader("storyteller/binder.pdf")
    pages = [squashed(page.extract_text()) for page in reader.pages]
    _, *chapters, whos_who = reader.outline
    titles = [chapter.title for chapter in chapters]
    assert {"The roster", "The envelope key", "The fights", "Clocks"} <= set(titles)
    for chapter in chapters:
        page = pages[reader.get_destination_page_number(chapter)]
        assert page.startswith(squashed(chapter.title))
        (letter,) = re.findall("only·([A-Z])[0-9]*·" + squashed(chapter.title), page)
        listed = "Stories and contacts" if letter == "S" else chapter.title
        assert letter + squashed(listed) in pages[0]
    assert squashed(whos_who.title) == "Who'swho"


@pytest.mark.slow
def test_two_builds_in_two_processes_give_the_same_bytes(printed, paper, tmp_path):
    command = [sys.executable, "-m", "printgen", "build", "--paper", paper]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    (again,) = (tmp_path / "output").iterdir()
    for path in [*printed.files, "manifest.json"]:
        assert (again / path).read_bytes() == (printed.folder / path).read_bytes(), path
