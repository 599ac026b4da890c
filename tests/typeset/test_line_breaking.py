"""Where lines end."""

import random
from itertools import pairwise

import pytest

from tests.paper import build, character, copied, write_event
from tests.typeset.setting import bundled, drawn_lines, lines_of, paragraph, pdf_of

SHY = "\u00ad"
STORY = (
    "The extraordinary correspondence concerning inheritance disappeared immediately afterwards, "
    "although everybody remembered something completely different about it."
)
WIDTHS = range(90, 400, 7)


def partings(words, *style, **look):
    """Every pair of halves that any width parts a word into."""
    text = paragraph(words, *style, **look)
    pairs = (pair for width in WIDTHS for pair in pairwise(lines_of(text, width)))
    ends = ((above.split(" ")[-1], below.split(" ")[0]) for above, below in pairs)
    return {(head, tail) for head, tail in ends if head + tail in words or SHY in head}


def test_hyphens_even_a_narrow_column():
    def gaps(language):
        text = paragraph(STORY * 3, context=bundled(language))
        return sum(w - line.width for w in WIDTHS[:12] for line in drawn_lines(text, w)[:-1])

    assert gaps("en") < 0.7 * gaps("zxx")


def test_a_word_is_parted_only_where_its_line_would_end_in_a_wide_gap():
    text = paragraph(STORY)
    for width in WIDTHS:
        for line in lines_of(text, width):
            if line.endswith(SHY) and " " in line:
                assert width - paragraph(line.rpartition(" ")[0]).natural_width() > 29


def test_words_are_parted_as_the_events_language_parts_them():
    words = "die die zusammengebrochenen alten und dann noch viel mehr davon"
    heads = {head for head, _ in partings(words, context=bundled("de-AT"))}
    assert f"zusammen{SHY}" in heads
    assert all(
        head[:-1] in ["zusam", "zusammen", "zusammenge", "zusammengebro", "zusammengebroche"]
        for head in heads
    )


@pytest.mark.parametrize(
    "word",
    [
        *("Featherstone", "Anne-Marguerite", "counter5ign", "“swordfishes”", "NIGHTINGALE"),
        *("somebody@example.org", "example.org/vigil", "1920–1935", "AB-12345", "the-x.org/a-b"),
    ],
)
def test_names_codes_and_addresses_are_never_parted(word):
    text = paragraph(f"it is {word} to me " * 6)
    assert all(" ".join(lines_of(text, width)).count(word) == 6 for width in WIDTHS[5:])


@pytest.mark.parametrize(
    "look", [{"context": bundled("en", True)}, {"style": "subheading"}, {"align": 0.5}]
)
def test_large_print_headings_and_centred_words_have_no_hyphens(look):
    assert not any(SHY in head for head, _ in partings(STORY, **look))


def test_lines_break_after_dashes_and_hyphens_and_never_before():
    words = "so the half-remembered song—nobody sang it – was lost ; truly " * 4
    assert {("half-", "remembered"), ("song—", "nobody")} <= partings(words)
    text = paragraph(words)
    assert not any(line[0] in "-–—;" for width in WIDTHS for line in lines_of(text, width))


def test_a_typed_soft_hyphen_shows_only_where_it_is_used():
    words = f"we saw Feather{SHY}stonehaugh there " * 5
    assert partings(words) == {(f"Feather{SHY}", "stonehaugh")}
    assert SHY not in "".join(lines_of(paragraph(words), 2000))


def test_an_added_hyphen_copies_out_as_a_soft_one():
    text = copied(pdf_of(paragraph(STORY), width=120), "pypdf")
    assert SHY in text and text.replace(f"{SHY}\n", "").split() == STORY.split()


def test_no_last_line_is_a_scrap():
    for words in (STORY, STORY.removesuffix(" different about it.")):
        for width in WIDTHS[8:]:
            *_, above, last = lines_of(paragraph(words), width)
            assert last != "it." and (" " in last or not above.endswith(SHY))


def test_a_heading_is_balanced():
    text = paragraph("The Last Will and Testament of the Night Porter", "chapter")
    first, second = drawn_lines(text, text.natural_width() - 10)
    assert second.width > 0.7 * first.width


def test_no_word_is_parted_between_pages():
    text = paragraph(STORY * 4)
    assert any(line.endswith(SHY) for line in lines_of(text, 130))
    for count in range(3, 20):
        head, _ = text.set(130, count * text.line_height)
        assert not head or not head.marks[0].lines[-1].runs[-1][0].endswith(SHY)


@pytest.mark.parametrize("seed", range(4))
def test_any_text_keeps_every_letter_and_its_width(seed):
    chance = random.Random(seed)
    parts = [*STORY.split(), *"    \n-–—/.«»;\u00a0\u200b♥", SHY, "AVAWAY" * 6, "ffi", "q\u0301"]
    for _ in range(60):
        words = "".join(chance.choices(parts, k=chance.randint(1, 40)))
        text = paragraph(words, chance.choice(("body", "heading", "eyebrow")))
        width = chance.uniform(30, 300)
        unseen = dict.fromkeys(map(ord, f" \n\u200b{SHY}"))
        assert "".join(lines_of(text, width)).translate(unseen) == words.translate(unseen)
        for line in drawn_lines(text, width):
            shaped = (
                sum(font.shaper.advances(word)) * font.size
                for run, font in line.runs
                for word in run.replace(" ", "\0 \0").split("\0")
            )
            assert line.width == pytest.approx(sum(shaped), abs=0.01)
            assert line.width <= width + 0.02


def test_german_nouns_are_hyphenated_but_never_the_events_names(tmp_path):
    story = "und die Geheimgesellschaft von Schwarzenberger war da " * 30
    cast = [character("Ann", background=story), character("Bo Schwarzenberger")]
    event = write_event(tmp_path / "e", characters=cast)
    (event / "layouts").mkdir()
    (event / "layouts/words.yaml").write_text("format: 1\nlanguage: de", "utf-8")
    out = build(event, tmp_path / "out", only="players", people="ann")
    text = copied((out.folder / "players/ann.pdf").read_bytes(), "pypdf")
    assert text.count("Schwarzenberger") >= 30 > text.count("Geheimgesellschaft")
