import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from printgen.prose.tree import Divider, Figure, Heading, ItemList, Paragraph, Quote, Span, Table
from tests.model.events import envelope, prose


def contents(folder, text):
    return prose(folder, text).clean.envelopes[0].contents


@pytest.mark.parametrize(
    "text",
    [
        "D&D night, R&D; &amp; &#65;",
        "Use <sword> now, a<b, <br>",
        '<img src="x">',
        "50% of it",
        "{{ 7*7 }} and {{ 7*7 }} or 5*3*2",
        "a*b and c*d, 2 * 3 * 4",
        r"C:\new and \\server\share\_old\.git and C:\*.txt",
        r"D:\My Games\_drafts\.old",
        "snake_case_word and ____ blanks ____",
        "[a link](https://example.org/_a_/b) <https://example.org>",
        "[note]: https://example.org",
        "`code` and ~~ waves ~~ and ```",
        "1984. It began",
        "+ 2 to all",
        "-",
        "7.",
        "#1 fan",
        "a | b",
        '"Straight" quotes -- it\'s so...',
        "Łucja Dvořák, Жанна, Ψυχή, Nguyễn",
        "x" * 200,
    ],
)
def test_printed_as_typed(tmp_path, text):
    assert contents(tmp_path, text).blocks == (Paragraph((Span(text),)),)


def test_emphasis_and_escapes(tmp_path):
    (paragraph,) = contents(tmp_path, r"*a* **b _c_** un*like*ly \*d\* 1\.").blocks
    assert paragraph.spans == (
        Span("a", italic=True),
        Span(" "),
        Span("b ", bold=True),
        Span("c", bold=True, italic=True),
        Span(" un"),
        Span("like", italic=True),
        Span("ly *d* 1."),
    )


def test_indentation_is_not_code_and_a_year_is_not_a_list(tmp_path):
    text = "One.\n\n    Indented\n    by four.\n\nIt was in\n1984. It began\n12. Then"
    assert (
        contents(tmp_path, text).text
        == "One.\nIndented by four.\nIt was in 1984. It began 12. Then"
    )


def test_blocks(tmp_path):
    text = "## Head\n\n3. three\n\n   more\n7) seven\n\n- dot\n\n> one\n> two\n\n---\n\nend  \nline"
    heading, three, seven, bullets, quote, divider, end = contents(tmp_path, text).blocks
    assert heading == Heading(2, (Span("Head"),))
    lists = [block for block in (three, seven, bullets) if isinstance(block, ItemList)]
    assert [item.marker for block in lists for item in block.items] == ["3.", "7)", ""]
    assert len(three.items[0].blocks) == 2
    assert quote == Quote((Paragraph((Span("one\ntwo"),)),))
    assert (divider, end) == (Divider(), Paragraph((Span("end\nline"),)))


def test_a_table_keeps_surplus_cells(tmp_path):
    (table,) = contents(tmp_path, "| a | b |\n|:-:|--:|\n| 1 | 2 | 3 |\n| x \\| y |").blocks
    assert isinstance(table, Table)
    assert table.alignments == ("centre", "right")
    assert table.rows[1:] == (((Span("1"),), (Span("2 | 3"),)), ((Span("x | y"),), ()))


def test_a_picture_parts_a_paragraph_and_keeps_its_words(tmp_path):
    Image.new("RGB", (4, 2)).save(tmp_path / "old map.png")
    before, figure, after = contents(tmp_path, 'See ![[[carl]] drew](old map.png "it") now').blocks
    assert (before, after) == (Paragraph((Span("See"),)), Paragraph((Span("now"),)))
    assert isinstance(figure, Figure)
    assert (figure.caption, figure.image.width) == ("Carl Voss drew it", 4)


@pytest.mark.parametrize("start", ["", " >"])
def test_a_blank_line_is_a_paragraph_without_a_bar_too(tmp_path, start):
    event = envelope(tmp_path, f"label:{start}", "  One", "  two.", "", "  Three.").clean
    assert event.envelopes[0].label.text == "One two.\nThree."


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a\u00a0b\u202fc", "a\u00a0b\u00a0c"),
        ("a\u2003b\u3000c\td", "a b c d"),
        ("a\u200bb\u00adc", "a\u200bb\u00adc"),
        ("a\ufeffb\u200ec\u2060d ♦\ufe0f", "abcd ♦"),
        ("a\vb\u2028c\x85d", "a\nb\nc\nd"),
        ("a\u2029b\fc", "a\nb\nc"),
        ("Dvor\u030ca\u0301k", "Dvořák"),
    ],
)
def test_odd_characters_become_what_was_meant(tmp_path, typed, printed):
    box = envelope(tmp_path, f"label: {typed}", f"open_when: {typed}").clean.envelopes[0]
    assert box.label.text == printed
    assert box.open_when == re.sub(r"\s", " ", re.sub("[\u200b\u00ad]", "", printed))


@pytest.mark.parametrize(
    "typed", ["a\x1bb", "a\x00b", "a\x9bb", "a\ufdd0b", "a\uffffb", r'"a\eb"', r'"a\uFDD1b"']
)
def test_control_codes_are_reported_and_never_reach_the_event(tmp_path, typed):
    outcome = envelope(tmp_path, f"label: {typed}")
    assert (outcome.only.code, outcome.only.line) == ("control-character", 4)
    assert outcome.event.envelopes[0].label.text == "ab"


def test_quotes_too_deep_are_refused_and_not_cut(tmp_path):
    assert prose(tmp_path, "> " * 80 + "deep").only.code == "too-deep"
    assert contents(tmp_path, "> " * 40 + "deep").text == "deep"


SIGNS = [
    *("*", "**", "_", "#", "# ", "> ", "- ", "1. ", "|", "|-|-|", "---", "===", "`", "```", "\\"),
    *("\n", "\n", "\n\n", "\n    ", " ", " ", "\t", "[", "]", "(", ")", "<", ">", "&", "\u2028"),
]
MARKED = st.lists(st.sampled_from([*SIGNS, *["WORD"] * 12]), max_size=60).map("".join)


@given(MARKED)
def test_every_word_survives_in_order(tmp_path_factory, text):
    numbers = iter(range(100))
    text = re.sub("WORD", lambda _: f"w{next(numbers)}x", text)
    outcome = prose(tmp_path_factory.mktemp("prose"), text)
    if not any(problem.severity == "error" for problem in outcome.problems):
        printed = outcome.event.envelopes[0].contents.text
        assert re.findall(r"w\d+x", printed) == re.findall(r"w\d+x", text)


@pytest.mark.parametrize("typed", ["The password is M*A*S*H.", "You b*st*rd!", "F*ck*ng hell"])
def test_stars_that_stand_among_or_for_letters_are_kept(tmp_path, typed):
    assert contents(tmp_path, typed).text == typed
