"""Several holders, and notebooks."""

import pytest

from printgen import limits
from printgen.model.event import Numbering
from tests.model.events import CAST, envelope, read_files, read_with_cast

DIARY = """\
    notebooks:
      - title: Diary
        holder: [carl, Shamar]
        pages:
          - {open_when: At dusk, contents: Tracks.}
          - {cost: 2D, contents: Tusks.}
    """


def codes(event):
    return [(copy.code, copy.holder, copy.inside or copy.after) for copy in event.copies]


@pytest.mark.parametrize(
    "typed", ["[carl, abbie]", "[carl, Shamar, abbie]", "carl; abbie", "everyone"]
)
def test_export_keeps_one_holder_and_lists_them_all(tmp_path, typed):
    (box,) = envelope(tmp_path, f"holder: {typed}").exported["envelopes"]
    assert (box["holder"], box["holders"]) == ("abbie-thorne", ["abbie-thorne", "carl-voss"])


def test_an_order_of_one_holds_the_envelope_itself(tmp_path):
    assert codes(envelope(tmp_path, "holder: Shamar").clean) == [("E1", "abbie-thorne", None)]


def test_an_order_of_none_is_a_warning(tmp_path):
    outcome = envelope(tmp_path, "holder: League")
    assert (outcome.only.code, outcome.only.line) == ("no-readers", 4)
    assert codes(outcome.event) == [("E1", None, None)]


def test_what_lies_inside_is_copied_too(tmp_path):
    text = "envelopes: [{title: A, cost: 1D, holder: everyone}, {title: B, cost: 1D, inside: A}]"
    assert codes(read_with_cast(tmp_path, text).clean) == [
        ("E1-1", "abbie-thorne", None),
        ("E1-2", "carl-voss", None),
        ("E2-1", None, "a@abbie-thorne"),
        ("E2-2", None, "a@carl-voss"),
    ]


@pytest.mark.parametrize(
    ("absent", "left"), [(["abbie-thorne"], "E1-2"), (["abbie-thorne", "carl-voss"], "E1-1")]
)
def test_an_absent_holder_has_no_copy_unless_it_is_the_last(tmp_path, absent, left):
    cast = ", ".join(f"{{character: {name}, absent: true}}" for name in absent)
    text = f"envelopes: [{{title: A, cost: 1D, holder: everyone}}]\ncast: [{cast}]"
    assert [copy.code for copy in read_with_cast(tmp_path, text).clean.copies] == [left]


def test_each_holders_page_follows_their_own_copy_of_the_one_before(tmp_path):
    assert codes(read_with_cast(tmp_path, DIARY).clean) == [
        ("N1.1-1", "abbie-thorne", None),
        ("N1.1-2", "carl-voss", None),
        ("N1.2-1", "abbie-thorne", "diary#1@abbie-thorne"),
        ("N1.2-2", "carl-voss", "diary#1@carl-voss"),
    ]


def test_a_printed_notebooks_code_stays_and_is_never_passed_on(tmp_path):
    text = DIARY + "  - {title: Log, pages: [{cost: 1D, contents: Rain.}]}"
    numbering = Numbering(codes={"log#": "N1", "gone#": "N2", "diary": "E1"})
    event = read_with_cast(tmp_path, text, numbering=lambda _: numbering).clean
    assert [notebook.code for notebook in event.notebooks] == ["N3", "N1"]


def test_a_cell_has_a_page_to_a_line(tmp_path):
    table = 'title,holder,pages\nDiary,"abbie, carl","At 22:15: Look up: now.\n2♦: Tusks."\n'
    files = {"event.yaml": "event: {title: T, format: 2}\n" + CAST, "notebooks.csv": table}
    (diary,) = read_files(tmp_path, files).exported["notebooks"]
    assert diary["holders"] == ["abbie-thorne", "carl-voss"]
    assert [(page["open_when"], page["cost"], page["contents"]) for page in diary["pages"]] == [
        ("At 22:15", None, "Look up: now."),
        ("", {"diamonds": 2}, "Tusks."),
    ]


@pytest.mark.parametrize(
    ("pages", "code", "said"),
    [
        ("[{contents: Rain.}]", "missing-field", "page 1 of Diary has neither"),
        ("[{cost: 1D}]", "missing-field", "page 1 of Diary has no `contents`"),
        ("[]", "missing-field", "Diary has no `pages`"),
        ("[Rain.]", "wrong-shape", "must hold fields"),
        ("Rain.", "wrong-shape", "does not say what opens"),
        ("[{cost: lots, contents: Rain.}]", "bad-cards", "of page 1 of Diary"),
    ],
)
def test_a_bad_page_is_one_error_on_its_line(tmp_path, pages, code, said):
    problem = read_with_cast(tmp_path, f"\nnotebooks: [{{title: Diary, pages: {pages}}}]").only
    assert (problem.code, problem.line) == (code, 2) and said in problem.message


@pytest.mark.parametrize("code", ["n1.2-1", "N1.2"])
def test_a_typed_code_may_not_be_that_of_a_page_or_a_copy(tmp_path, code):
    text = DIARY + f"envelopes: [{{title: A, cost: 1D, code: {code}}}]"
    problem = read_with_cast(tmp_path, text).only
    assert (problem.code, problem.line) == ("duplicate-code", 7)


def test_copies_count_towards_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 3)
    assert read_with_cast(tmp_path, DIARY).only.code == "event-too-large"
