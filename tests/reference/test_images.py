"""Each kind of piece looks as its reference image does."""

from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import FloatObject

from printgen.templates.rendering import bundled_sources
from printgen.templates.template_source import imports
from tests.reference.pages import IMAGES, difference, draw, first_pages

KINDS = sorted(path.stem for path in IMAGES.glob("*.png"))
RENEW = "if it is meant, run `python -m tests.reference.pages` and look at the new image"


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return first_pages(tmp_path_factory.mktemp("reference"))


def reference(kind):
    with Image.open(IMAGES / f"{kind}.png") as image:
        return image.convert("RGB")


def test_every_kind_of_piece_has_an_image(pages):
    templates = bundled_sources()
    parts = {"footer.xml"}.union(*map(imports, templates.values()))
    kinds = {name.removesuffix(".xml") for name in templates.keys() - parts}
    assert kinds - pages.keys() == set(), "give tests/reference/event.yaml one of these"
    assert sorted(pages) == KINDS, RENEW


@pytest.mark.parametrize("kind", KINDS)
def test_a_piece_looks_as_it_did(pages, kind, tmp_path):
    drawn = draw(*pages[kind])
    if box := difference(drawn, reference(kind)):
        drawn.save(tmp_path / f"{kind}.png")
        pytest.fail(f"{tmp_path / kind}.png has changed within {box}; {RENEW}")


@pytest.mark.parametrize("kind", ["character-sheet", "combat-card"])
def test_text_that_is_smoothed_another_way_is_no_difference(pages, kind):
    assert not difference(draw(*pages[kind], optimize_mode="lcd"), reference(kind))


def move_a_line_of_text_one_point(operations):
    matrix = next(numbers for numbers, operator in operations[::-1] if operator == b"Tm")
    matrix[5] = FloatObject(matrix[5] + 1)


def drop_a_line_of_text(operations):
    operations.remove(next(step for step in operations[::-1] if step[1] == b"TJ"))


def drop_a_hairline(operations):
    index = max(n for n, (_, operator) in enumerate(operations) if operator == b"S")
    operations[index] = [], b"n"


@pytest.mark.parametrize(
    "spoil", [None, move_a_line_of_text_one_point, drop_a_line_of_text, drop_a_hairline]
)
def test_a_small_fault_is_a_difference(pages, spoil):
    path, number, box = pages["character-sheet"]
    writer, spoiled = PdfWriter(clone_from=path), BytesIO()
    contents = writer.pages[number - 1].get_contents()
    if spoil:
        spoil(contents.operations)
    writer.pages[number - 1].replace_contents(contents)
    writer.write(spoiled)
    assert bool(difference(draw(spoiled, number, box), reference("character-sheet"))) == bool(spoil)
