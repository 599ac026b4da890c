"""No word lies in the strip at the foot of a sheet, which many inkjets cannot print."""

import pypdfium2
import pytest

from tests.paper import build
from tests.reference.pages import IMAGES
from tests.theme.events import event_with


def lowest_ink(path):
    """The least height above the foot of a page at which there is text."""
    with pypdfium2.PdfDocument(path) as document:
        texts = [page.get_textpage() for page in document]
        return min(text.get_rect(n)[1] for text in texts for n in range(text.count_rects()))


@pytest.mark.parametrize(
    "options",
    [{}, {"paper": "letter", "envelope_size": "C7"}, {"large_print": True, "duplex": "long-edge"}],
    ids=["a4", "letter", "large print"],
)
def test_footers_are_42_points_from_the_foot(tmp_path, options):
    out = build(IMAGES.with_name("event.yaml"), tmp_path / "out", **options)
    assert {path: low for path in out.pdfs if (low := lowest_ink(out.folder / path)) < 42} == {}


@pytest.mark.parametrize("size", ["poker", "bridge"])
def test_the_last_row_of_cards_on_letter_has_its_words_above_the_strip(tmp_path, size):
    hero = {"name": "Wren", "powers": {f"Power {n}": "Vanish." for n in range(9)}}
    event = event_with(tmp_path / "event", {}, heroes=[hero])
    out = build(event, tmp_path / "out", only="cards", paper="letter", cards=size)
    assert 36 <= lowest_ink(out.folder / "print/cards.pdf") < 60
