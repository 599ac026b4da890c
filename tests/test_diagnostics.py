from printgen.diagnostics import Diagnostic, Location, Problems
from printgen.diagnostics.terminal_text import show, show_all


def shown(location, message="m", hint="h"):
    return show(Diagnostic("error", "layout", message, hint, location))


def test_the_form_of_a_diagnostic():
    location = Location("characters.yaml", 12, 14, 2, lines=("",) * 11 + ("    thought: 14",))
    assert shown(location, "Thought is too high", "a deck has only 13 diamonds") == (
        "error[layout]: Thought is too high\n"
        "  --> characters.yaml:12:14\n"
        "   |\n"
        "12 |     thought: 14\n"
        "   |              ^^\n"
        "   = hint: a deck has only 13 diamonds"
    )


def test_a_table_names_its_sheet_row_and_column():
    location = Location("cast.xlsx", 3, 28, sheet="Heroes", cell="one\ntwo [[x]]")
    assert shown(location.narrowed_to("[[x]]")).splitlines()[1:5] == [
        " --> cast.xlsx, sheet Heroes, row 3, column AB",
        "  |",
        "3 | two [[x]]",
        "  |     ^^^^^",
    ]


def test_a_flag_has_no_line():
    assert shown(Location("--paper")) == "error[layout]: m\n --> --paper\n  = hint: h"


def test_nothing_reaches_the_terminal_that_it_would_obey():
    text = shown(Location("a\x1b.yaml", 1, 3, lines=("\x1b\tx\u202e",)), "\x9b2J\n\ud800", "\x07\r")
    assert text.replace("\n", "").isprintable()
    assert text.splitlines()[3:5] == ["1 | <U+001B> x<U+202E>", "  |          ^"]


def test_carets_allow_for_wide_letters():
    assert shown(Location("a", 1, 3, lines=("龍 門",))).splitlines()[4] == "  |    ^^"


def test_a_long_line_is_shown_round_the_fault():
    rows = shown(Location("a", 1, 5001, lines=("a" * 5000 + "X" + "b" * 5000,))).splitlines()
    assert len(rows[3]) < 120
    assert rows[3].index("X") == rows[4].index("^")


def test_find_stays_within_the_value():
    location = Location("a", 1, 4, lines=("x: |", "  x", "y: z"), last_line=2)
    assert (location.find("x").line, location.find("x").column) == (2, 3)
    assert location.find("z") is None


def test_problems_come_once_each_in_file_order():
    problems = Problems()
    for line in (9, 2, 9):
        problems.warn("layout", "m", Location("a", line), "h")
    assert [problem.line for problem in problems] == [2, 9]
    assert not problems.has_errors


def test_a_warning_that_repeats_is_told_once_with_its_list():
    problems = Problems()
    for line, name in enumerate(("Ada", "Bex", "Cy\x1b"), 1):
        problems.warn("no-plot", f"{name} has no plot", Location("a.yaml", line), "give them one")
        problems.error("bad-value", f"{name} is wrong", Location("b.yaml", line), "mend it")
    warnings, *errors = show_all(problems)
    assert (warnings.count("warning[no-plot]"), warnings.count("give them one")) == (1, 1)
    assert warnings.split("\n")[-3:] == [
        "  and 2 more of this kind:",
        "    a.yaml:2:1: Bex has no plot",
        "    a.yaml:3:1: Cy<U+001B> has no plot",
    ]
    assert len(errors) == 3
