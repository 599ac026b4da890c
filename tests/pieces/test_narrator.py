"""The Narrator's sheet, and where its codes lead."""

import pytest
import zxingcpp

import printgen
from printgen.model.site_address import local_address, local_name
from tests.paper import build, character, write_event

SHEET = "storyteller/narrator-moves.pdf"
PUBLISHER = "https://morningstarfables.com/invictus/rules/narrator-moves"


def scanned(out):
    pages = (out.picture(SHEET, n + 1, dpi=150).convert("L") for n in range(len(out.pages(SHEET))))
    return sorted(code.text for page in pages for code in zxingcpp.read_barcodes(page))


def links(out):
    notes = (note for page in out.reader(SHEET).pages for note in page.get("/Annots", ()))
    return {note.get_object()["/A"]["/URI"] for note in notes}


def test_with_no_site_the_codes_lead_to_the_laptop_and_one_to_the_publisher(tmp_path):
    out = build(write_event(tmp_path / "e"), tmp_path / "out")
    local = local_address(local_name("the-vigil", ""))
    wanted = [*(f"{local}{tier}/" for tier in ("doom", "hard", "soft")), PUBLISHER]
    assert scanned(out) == wanted
    assert links(out) == set(wanted)
    assert "Tonight is running on a laptop" in " ".join(out.text(SHEET).split())
    assert len(out.pages(SHEET)) == 2


@pytest.mark.parametrize(
    "site, settings",
    [
        ("https://example.org/vigil", {}),
        ("https://example.org/vigil/index.html", {}),
        ("https://example.org/vigil/", {"paper": "letter", "ink_saver": True}),
        ("https://example.org/" + "a-long-folder/" * 8, {"large_print": True}),
    ],
)
def test_with_a_site_each_tiers_code_leads_to_a_page_that_exists(tmp_path, site, settings):
    event = write_event(tmp_path / "e", event={"title": "The Vigil", "site": site})
    out = build(event, tmp_path / "out", **settings)
    wanted = [
        f"{site.removesuffix('index.html').rstrip('/')}/{tier}/"
        for tier in ("doom", "hard", "soft")
    ]
    assert scanned(out) == wanted
    assert links(out) == set(wanted)
    assert all(f"site/{tier}/index.html" in out.files for tier in ("doom", "hard", "soft"))


def test_a_site_that_names_another_page_is_a_warning(tmp_path):
    event = write_event(
        tmp_path / "e", event={"title": "T", "site": "https://a.example/moves.html"}
    )
    assert [p.severity for p in printgen.check(event) if p.code == "bad-site"] == ["warning"]


def test_a_card_game_is_told_that_it_needs_no_dice(tmp_path):
    cards = write_event(tmp_path / "cards", characters=[character("Ann")])
    both = write_event(tmp_path / "both", characters=[character("Ann")], heroes=[{"name": "Wren"}])
    assert "rolls no dice" in build(cards, tmp_path / "a", only="narrator-moves").text(SHEET)
    assert "rolls no dice" not in build(both, tmp_path / "b", only="narrator-moves").text(SHEET)
