"""Glyphs fall where HarfBuzz puts them, and copy out as they were typed."""

import string

import pypdfium2
import pytest
from PIL import ImageOps

from printgen.pdf.faces import load_face
from printgen.theme.styles import bundled_theme
from tests.paper import copied
from tests.typeset.setting import READERS, bundled, paragraph, pdf_of

CUTS = [("body", {}), ("body", {"italic": True}), ("heading", {}), ("plain", {}), ("eyebrow", {})]
AWKWARD = "office fjord affluent Thief AVATAR To. Ty, “A” P.J. f’ (f) D’Arcy Łódź Nguyễn Ψυχή 3♥"


def ink(text, width=500):
    with pypdfium2.PdfDocument(pdf_of(text, width=width)) as document:
        return ImageOps.invert(document[0].render(scale=4).to_pil().convert("L"))


def test_pairs_are_kerned():
    apart = sum(paragraph(letter).natural_width() for letter in "AVATAR")
    assert paragraph("AVATAR").natural_width() < 0.95 * apart


def test_letters_join_in_ligatures_unless_they_are_spaced():
    face = load_face(bundled_theme().families["serif"].regular)

    def glyphs(word, tracking=0):
        return [glyph.code for glyph in face.shaper(tracking, "en", False).shape(word).glyphs]

    assert glyphs("fi") != glyphs("f") + glyphs("i") == glyphs("fi", tracking=0.1)


@pytest.mark.parametrize("style", ["body", "plain", "title", "label"])
def test_an_accent_with_no_letter_of_its_own_stands_clear_above_a_capital(style):
    picture = ink(paragraph("Q\u0301", style)).point(lambda level: 255 * (level > 150))
    left, top, right, _ = ink(paragraph("Q", style)).getbbox()
    accent = picture.crop((0, 0, picture.width, top - 1)).getbbox()
    assert accent and left < (accent[0] + accent[2]) / 2 < right


@pytest.mark.parametrize(("style", "look"), CUTS)
def test_a_line_is_drawn_as_wide_as_it_was_measured(style, look):
    text = paragraph("AVATAR To office fjord Wavy " * 2 + "H", style, **look)
    assert ink(text).getbbox()[2] / 4 - 20 == pytest.approx(text.natural_width(), abs=1.5)


@pytest.mark.parametrize("reader", READERS)
def test_text_copies_out_as_typed(reader):
    typed = f"{AWKWARD} Ọ̀ṣun Ẹ́ q\u0301x"
    texts = [paragraph(typed, style, **look) for style, look in CUTS]
    assert copied(pdf_of(*texts, width=900), reader).split() == typed.split() * len(CUTS)


@pytest.mark.parametrize("reader", READERS)
def test_no_kern_is_taken_for_a_space(reader):
    letters = string.ascii_letters + ".,’"
    typed = " ".join(f"n{a}{b}n" for a in letters for b in "AJTVYafjoy.,’")
    texts = [paragraph(typed, style, bundled("zxx"), **look) for style, look in CUTS[:4]]
    assert copied(pdf_of(*texts), reader).split() == typed.split() * 4


@pytest.mark.parametrize("reader", READERS)
def test_more_glyphs_than_one_subset_holds(reader):
    letters = [chr(code) for code in (*range(0x100, 0x17F), *range(0x1EA0, 0x1EFA))]
    letters += map(chr, range(0x410, 0x450))
    typed = " ".join(f"A{letter}V" for letter in letters)
    assert copied(pdf_of(paragraph(typed)), reader).split() == typed.split()


def test_a_files_bytes_do_not_depend_on_what_was_shaped_before():
    first = pdf_of(paragraph("A quiet office."))
    pdf_of(paragraph("Zebras WAX jocund, ffl!"))
    assert pdf_of(paragraph("A quiet office.")) == first
    assert "Z" not in copied(first, "pypdf")
