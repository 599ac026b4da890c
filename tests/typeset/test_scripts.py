"""Arabic, Hebrew, Devanagari and Thai, alone and among Latin letters."""

import re
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
import uharfbuzz

from printgen.audit.page_text import paragraphs, read_pages
from printgen.text.word_runs import words_of
from printgen.theme.styles import Family, bundled_theme
from tests.audit.spoiling import findings
from tests.model.events import read_path
from tests.paper import build, character, copied, write_event
from tests.typeset.setting import READERS, context_of, drawn_lines, lines_of, paragraph, pdf_of

NOTO = Path("/usr/share/fonts/truetype/noto")
FONTS = ("NotoNaskhArabic", "NotoSerifDevanagari", "NotoSerifThai")
HEBREW, ARABIC = "שלום לך אחי הגדול", "ذهب الولد إلى السوق ولا أحد يعرف"
HINDI, THAI = "किताब हिन्दी क्षत्रिय कर्म श्री", "น้ำที่นี่เย็นมากผู้ใหญ่กำลังไปตลาด"
MIXED = [
    "Pay דוד כהן 3♣ and محمد عبد الله too.",
    "قال Ann Lee إن السعر (25 دينارًا) فقط.",
    "السَّلَامُ عليكم، می\u200cخواهم ۱۲۳",
    "שָׁלוֹם, דוד!",
    f"A LARP-खेल: {HINDI}।",
    f"{THAI} LARP กัน",
]

pytestmark = pytest.mark.skipif(
    not (NOTO / f"{FONTS[0]}-Regular.ttf").is_file(),
    reason="needs Debian's fonts-noto-core, which .ci/run installs",
)


@cache
def with_noto():
    families = (Family(NOTO / f"{n}-Regular.ttf", NOTO / f"{n}-Bold.ttf") for n in FONTS)
    return context_of(replace(bundled_theme(), fallback=tuple(families)))


def text_of(words, style="body", **look):
    return paragraph(words, style, with_noto(), **look)


def seen(words):
    """Its words as they stand from left to right."""
    found = []
    for line in sorted(drawn_lines(text_of(words), 500), key=lambda line: line.x):
        ((text, font),) = line.runs
        found += text.split()[:: -1 if font.shaper.right_to_left else 1]
    return found


@pytest.mark.parametrize(("words", "name"), list(zip((ARABIC, HINDI, THAI), FONTS, strict=True)))
@pytest.mark.parametrize(("style", "cut"), [("body", "Regular"), ("label", "Bold")])
def test_the_glyphs_are_those_of_the_whole_phrase_in_the_right_cut(words, name, style, cut):
    font = uharfbuzz.Font(uharfbuzz.Face((NOTO / f"{name}-{cut}.ttf").read_bytes()))
    buffer = uharfbuzz.Buffer()
    buffer.add_str(words)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    (line,) = drawn_lines(text_of(words, style), 500)
    ((text, sized),) = line.runs
    parts = re.split("( )", text)[:: -1 if sized.shaper.right_to_left else 1]
    codes = [glyph.code for part in parts for glyph in sized.shaper.shape(part).glyphs]
    assert [sized.face.face.charToGlyph[ord(code)] for code in codes] == [
        info.codepoint for info in buffer.glyph_infos
    ]
    width = sum(place.x_advance for place in buffer.glyph_positions) / font.face.upem
    assert line.width == pytest.approx(width * sized.size, rel=0.01)


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("Pay דוד כהן 3♣ now", ["Pay", "כהן", "דוד", "3", "♣", "now"]),
        ("דוד is your brother", ["דוד", "is", "your", "brother"]),
        ("אמר Ann Lee שיש 25 ספרים", ["ספרים", "25", "שיש", "Ann", "Lee", "אמר"]),
        ("\u200fAnn Lee באה", ["באה", "Ann", "Lee"]),
        ("See \u2067Ann שלום\u2069 now", ["See", "שלום", "Ann", "now"]),
        ("🂡 a שלום לך b c", ["🂡", "a", "לך", "שלום", "b", "c"]),
    ],
)
def test_mixed_directions_stand_in_order(words, order):
    assert seen(words) == order


def test_a_right_to_left_paragraph_is_aligned_right_and_starts_on_its_first_line():
    text = text_of(f"{HEBREW} " * 5 + "סוף")
    assert [line.x + line.width for line in drawn_lines(text, 150)] == pytest.approx([150] * 4)
    assert lines_of(text, 150)[-1].endswith("סוף")
    assert drawn_lines(text_of("דוד is your brother"), 150)[0].x == 0


def test_thai_breaks_between_words():
    words = ["น้ำ", "ที่", "นี่", "เย็น", "มาก", "ผู้ใหญ่", "กำลัง", "ไป", "ตลาด"]
    for width in range(45, 120, 5):
        lines = lines_of(text_of(THAI), width)
        assert len(lines) > 1 and all(re.fullmatch(f"({'|'.join(words)})+", n) for n in lines)


def test_a_word_that_is_too_long_is_not_parted_inside_a_syllable():
    assert all(line.startswith("क्ष") for line in lines_of(text_of("क्षि" * 30), 50))


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("words", [HEBREW, ARABIC, HINDI, THAI])
def test_each_copies_out_as_typed(words, reader):
    assert copied(pdf_of(text_of(words)), reader).strip("\u202a\u202b\u202c\f\n") == words


@pytest.mark.parametrize("words", MIXED)
def test_the_audit_reads_mixed_text_as_typed(words):
    (page,) = read_pages(pdf_of(text_of(words)))
    assert list(map(words_of, paragraphs(page))) == [words_of(words)]


def test_an_event_in_four_scripts_builds_and_passes_its_audit(tmp_path):
    names = ["محمد عبد الله", "דוד כהן", "प्रिया शर्मा", "สมชาย ใจดี"]
    stories = [f"{words} " * 25 for words in (ARABIC, HEBREW, HINDI, THAI)]
    cast = [
        character(name, background=story, goals=MIXED[n::4], secrets=[f"**{name}** {story[:40]}"])
        for n, (name, story) in enumerate(zip(names, stories, strict=True))
    ]
    event = write_event(tmp_path / "e", characters=cast)
    (event / "layouts").mkdir()
    for file in [f"{name}-Regular.ttf" for name in FONTS] + [f"{FONTS[0]}-Bold.ttf"]:
        shutil.copy(NOTO / file, event / "layouts")
    arabic = f"{{regular: {FONTS[0]}-Regular.ttf, bold: {FONTS[0]}-Bold.ttf}}"
    theme = (
        f"format: 1\nfonts:\n  fallback: [{arabic}, {FONTS[1]}-Regular.ttf, {FONTS[2]}-Regular.ttf]"
    )
    (event / "layouts/theme.yaml").write_text(theme, "utf-8")
    out = build(event, tmp_path / "out", only="players,badges")
    assert not [finding.message for finding in findings(event, out.folder)]
    fonts = out.reader("print/badges.pdf").pages[0]["/Resources"]["/Font"].values()
    assert any("NotoNaskhArabic-Bold" in font.get_object()["/BaseFont"] for font in fonts)
    files = [out.folder / path for path in out.pdfs if path.startswith("players/")]
    contents = [file.read_bytes() for file in files]
    for file, data in zip(files, contents[1:] + contents[:1], strict=True):
        file.write_bytes(data)
    leaks = [found.message for found in findings(event, out.folder) if found.code == "leak"]
    assert all(any(f"` of {name}:" in leak for leak in leaks) for name in names)


def test_joiners_and_direction_marks_are_kept_only_in_scripts_that_need_them(tmp_path):
    cast = [character("علی\u200cرضا\u200f", concept="a\u200db\u200e", player="\u202eשלום")]
    (person,) = read_path(write_event(tmp_path, characters=cast)).event.characters
    assert (person.id, person.name) == ("علیرضا", "علی\u200cرضا\u200f")
    assert (person.concept.text, person.player) == ("ab", "שלום")


def test_a_right_to_left_table_and_list_start_on_the_right(tmp_path):
    story = "| שם | גיל |\n|--|--|\n| דוד | 87 |\n\n9. אחת"
    event = write_event(tmp_path / "e", characters=[character("Ann", background=story)])
    out, path = build(event, tmp_path / "out", only="players"), "players/ann.pdf"
    page = out.pieces(path, kind="character-sheet")[0]["page"]
    at = {one.text: one.right for one in out.letters(path, page) if one.right < 360}
    assert at["ש"] > at["ג"] == pytest.approx(at["7"], abs=2)
    assert at["9"] > at["א"] > 300
