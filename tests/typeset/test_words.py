"""What an author typed is what the paper says."""

import unicodedata

import pytest

import printgen
from tests.paper import build, character, squashed, write_event

SHEET = "players/ann.pdf"


def sheet_of(tmp_path, settings=None, **fields):
    event = write_event(tmp_path / "e", characters=[character("Ann", **fields)])
    out = build(event, tmp_path / "out", only="players", **(settings or {}))
    return out, [piece["page"] for piece in out.pieces(SHEET, kind="character-sheet")]


def test_markup_and_template_syntax_are_only_words(tmp_path):
    typed = [
        *("D&D night", "R&amp;D", "Use <sword> now", "a<b", "50% of it", "{{ 7*7 }}", "{% if %}"),
        *('<img src="x">', "C:\\new", "snake_case_word", "{name}", "]]> x -->", "(a) \\ b)"),
    ]
    out, _ = sheet_of(tmp_path, background="\n\n".join(typed), player="<b>Jo & {name}")
    text = squashed(out.text(SHEET))
    for words in [*typed, "<b>Jo & {name}"]:
        assert squashed(words) in text


@pytest.mark.parametrize("name", ["Łucja Dvořák", "Жанна", "Ψυχή", "Nguyễn"])
@pytest.mark.parametrize("large_print", [False, True])
def test_a_name_is_right_in_every_style(tmp_path, name, large_print):
    typed = unicodedata.normalize("NFD", name)
    person = character(typed, id="ann", background=f"*{typed}* **{typed}** ***{typed}***")
    event = write_event(tmp_path / "e", characters=[person])
    out = build(event, tmp_path / "out", only="players", large_print=large_print)
    pages = {piece["page"] for piece in out.pieces(SHEET, kind="character-sheet")}
    text = squashed("".join(out.pages(SHEET)[page - 1] for page in pages))
    assert text.count(squashed(name)) == 4 + len(pages)  # the title, the story, each footer


def test_quotes_are_curled(tmp_path):
    out, _ = sheet_of(tmp_path, background="\"It's *her* 'gift',\" he said, in the '80s.")
    assert "“It’s her ‘gift’,” he said, in the ’80s." in out.text(SHEET)


def test_a_long_sheet_has_every_word_in_order_and_no_stray_line(tmp_path):
    words = [f"w{number}x" for number in range(4400)]
    story = "\n\n".join(" ".join(words[start : start + 55]) for start in range(0, 4400, 55))
    goals = [f"goal{number}x" for number in range(80)]
    out, pages = sheet_of(tmp_path, background=f"{story}\n\n{'m' * 200}", goals=goals)
    every_page = out.pages(SHEET)
    text = [every_page[page - 1] for page in pages]
    wanted = {*words, *goals}
    assert [word for word in " ".join(text).split() if word in wanted] == words + goals
    assert "m" * 200 in squashed(" ".join(text))
    assert all(len(page.splitlines()) > 5 for page in text)


@pytest.mark.parametrize("lines", range(36, 48))
def test_no_heading_is_left_at_the_foot_of_a_page(tmp_path, lines):
    text = "\n\n".join(["Filler."] * (lines - 14) + ["## Heading", "Body follows."] + ["End."] * 9)
    event = write_event(
        tmp_path / "e",
        characters=[character("Ann")],
        handouts=[{"title": "Letter", "to": "Ann", "text": text + " more" * 200}],
    )
    pages = build(event, tmp_path / "out", only="players").pages(SHEET)
    (page,) = (page for page in pages if "Heading" in page)
    assert "Body follows." in page


def test_a_table_stays_with_the_sentence_that_leads_into_it(tmp_path):
    table = "Filler.\n\nLead {0} in.\n\n| Who |\n|---|\n| Row {0} one |\n| Row {0} two |"
    text = "\n\n".join("Filler.\n\n" * (n % 5) + table.format(n) for n in range(40))
    event = write_event(
        tmp_path / "e",
        characters=[character("Ann")],
        handouts=[{"title": "Letter", "to": "Ann", "text": text}],
    )
    pages = build(event, tmp_path / "out", only="players").pages(SHEET)
    for n in range(40):
        (page,) = (page for page in pages if f"Lead {n} in." in page)
        assert f"Row {n} one" in page


def test_large_print_reflows_in_a_sans_serif_of_sixteen_points_or_more(tmp_path):
    out, pages = sheet_of(tmp_path, background="Some *quiet* words. " * 200, large_print=True)
    for page in pages:
        assert min(one.size for one in out.letters(SHEET, page) if one.bottom < 780) >= 16
    fonts = out.reader(SHEET).pages[0]["/Resources"]["/Font"].values()
    names = " ".join(font.get_object()["/BaseFont"] for font in fonts)
    assert "Atkinson" in names
    assert not any(face in names for face in ("Italic", "Garamond", "Cinzel"))


def test_the_ink_saver_prints_no_colour(tmp_path):
    out, _ = sheet_of(tmp_path, {"ink_saver": True}, order="Chorus")
    colours = out.picture(SHEET, 1, dpi=40).getcolors(1 << 24)
    assert all(max(colour) - min(colour) < 3 for _, colour in colours)


def test_a_glyph_that_no_font_has_is_an_error_at_its_place(tmp_path):
    event = tmp_path / "vigil.yaml"
    event.write_text("event:\n  title: Vigil\n  introduction: Go 北 now\n", encoding="utf-8")
    (problem,) = printgen.check(event)
    assert (problem.code, problem.line, problem.column) == ("missing-glyph", 3, 20)
    assert "theme.yaml" in problem.hint


def test_a_label_that_cannot_fit_is_an_error_that_says_how_much_to_cut(tmp_path):
    def problems(count):
        envelope = {"title": "Runes", "cost": "2♦", "label": "wordy " * count, "contents": "Hi."}
        event = write_event(tmp_path, characters=[character("Ann")], envelopes=[envelope])
        return printgen.check(event)

    (problem,) = problems(200)
    assert problem.code == "text-overflow"
    assert "Runes" in problem.message
    cut = int(problem.hint.split()[2])
    assert problems(200 - cut - 3) == []
    assert problems(200 - cut + 30) != []


def test_a_label_with_a_letter_whose_capital_no_font_has_stays_as_typed(tmp_path):
    event = write_event(tmp_path, characters=[character("Ann", stats={"გზა road": "2"})])
    assert "გზა road" in build(event, tmp_path / "out", only="players").text("players/ann.pdf")
