import pytest

from printgen.checks.printable_text import check_text
from printgen.diagnostics import Problems
from tests.model.events import envelope, prose, read, read_files


def checked(outcome, covers=lambda character: ord(character) < 0x3000):
    problems = Problems()
    check_text(outcome.clean, problems, covers)
    return list(problems)


def test_a_missing_glyph_is_pointed_at_inside_a_block(tmp_path):
    (problem,) = checked(prose(tmp_path, "Łucja and Жанна.\n\nThe sign says *龍門*."))
    assert (problem.code, problem.line, problem.column) == ("missing-glyph", 7, 22)
    assert "龍 (U+9F8D" in problem.message
    assert "門" in problem.message
    assert "fonts: {fallback: [NotoSansSC-Regular.ttf]}" in problem.hint


def test_with_the_font_added_there_is_no_problem(tmp_path):
    assert checked(prose(tmp_path, "龍門"), covers=lambda character: True) == []


def test_spaces_and_breaks_need_no_glyph(tmp_path):
    assert checked(prose(tmp_path, "a\u00a0b\u00adc\u200bd  \ne"), covers=str.isascii) == []


def test_a_name_is_reported_where_it_was_typed_and_not_at_each_reference(tmp_path):
    (problem,) = checked(read(tmp_path, "heroes:\n- id: a\n  goals: 'Be [[a]]'\n  name: Li 明"))
    assert (problem.line, problem.column) == (4, 12)


def test_a_glyph_in_a_cell_or_a_contact(tmp_path):
    files = {
        "heroes.csv": "name,goals\nA,x 🐗",
        "b.yaml": "heroes:\n- name: B\n  contacts:\n    A: |\n      x\n      🐗",
    }
    assert [(p.line, p.column) for p in checked(read_files(tmp_path, files))] == [(6, 7), (2, 2)]


@pytest.mark.parametrize(
    ("word", "script"), [("שלום", "Hebrew"), ("سلام", "Arabic"), ("สวัสดี", "Thai")]
)
def test_without_the_extra_its_scripts_are_refused(tmp_path, monkeypatch, word, script):
    monkeypatch.setattr("printgen.text.writing_systems.has_icu", lambda: False)
    (problem,) = checked(prose(tmp_path, f"Say {word}"), covers=lambda character: True)
    assert (problem.code, problem.severity, problem.column) == ("unsupported-script", "error", 11)
    assert script in problem.message and "pip install pyicu-wheels" in problem.hint


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["label: Clue TODO"], [(4, 17)]),
        (["open_when: (TBD)"], [(4, 17)]),
        (["notes: TODO write this"], []),
        (["label: A MASTODON, todo el mundo"], []),
        (["label: TBD", "silence: unfinished-text"], []),
    ],
)
def test_unfinished_text(tmp_path, lines, expected):
    problems = checked(envelope(tmp_path, *lines))
    assert [(p.line, p.column) for p in problems if p.severity == "warning"] == expected


def test_a_picture_that_would_be_printed_as_text(tmp_path):
    typed, code = "See ![][image1]", "printed-picture"
    problems = Problems()
    event = envelope(tmp_path, f"label: {typed}", f"notes: {typed}").clean
    check_text(event, problems, str.isascii)
    assert [(p.severity, p.code, p.line) for p in problems] == [("error", code, 4)]
