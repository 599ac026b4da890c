"""The test sheet, put through a printer that drifts and read as its own words say."""

import re

import pytest

from tests.paper import Output, build, write_event
from tests.printjob.events import MM, PAPERS, cast, run

SHEET, COMBAT = "calibration.pdf", "print/combat-cards.pdf"


def calibrate(folder, *flags):
    result = run("calibrate", "-o", folder, *flags)
    assert result.exit_code == 0, result.output
    return Output(folder)


def strokes(sheet, number):
    """Each black outline: where it starts, from the top left, and its points from there."""
    page, found = sheet.reader(SHEET).pages[number - 1], []
    for operands, operator in page.get_contents().operations:
        if operator == b"cm":
            x, y = float(operands[4]), float(page.mediabox.height) - float(operands[5])
            points, black = [], False
        elif operator == b"RG":
            black = not any(operands)
        elif operator in (b"l", b"c"):
            points.append(tuple(map(float, operands[-2:])))
        elif operator == b"S" and black:
            found.append((x, y, points))
    return found


def at_the_creases(sheet, number, paper, drift):
    """The names of the steps that the paper's own two middle lines run along."""
    letters, names = sheet.letters(SHEET, number), []
    middle = [side / 2 for side in PAPERS[paper]]
    for way in (0, 1):
        steps = [
            (stroke[way] + drift[way] * MM, stroke[1 - way], stroke[2][0][1 - way])
            for stroke in strokes(sheet, number)
            if len(stroke[2]) == 1 and not stroke[2][0][way] and 9 < stroke[2][0][1 - way] < 25
        ]
        _, start, length = min(steps, key=lambda step: abs(step[0] - middle[way]))
        box = [(middle[0], start, 56, length), (start, middle[1], length, 50)][way]
        names.append("".join(letter.text for letter in letters if letter.inside(box, -0.5)))
    return names


def look_up(sheet, number, letter):
    words = sheet.pages(SHEET)[1].split()
    words = words[words.index("Front") :]
    width = words.index("-5")
    rows = [words[at : at + width] for at in range(0, 12 * width, width)]
    return next(row[rows[0].index(letter)] for row in rows if row[0] == number)


@pytest.mark.parametrize(
    ("paper", "flip", "front", "back"),
    [
        ("a4", "long-edge", (0, 0), (0, 0)),
        ("a4", "short-edge", (2, -1), (-2, 3)),
        ("letter", "long-edge", (-3.3, 1.8), (0.6, -2.1)),
        ("letter", "short-edge", (5, -5), (9, -9)),
    ],
)
def test_the_numbers_read_off_it_cancel_the_printers_drift(tmp_path, paper, flip, front, back):
    printer = "--paper", paper, "--duplex", flip
    sheet = calibrate(tmp_path / "first", *printer)
    numbers = at_the_creases(sheet, 1, paper, front)
    letters = at_the_creases(sheet, 2, paper, back)
    offset = "{}mm, {}mm".format(*numbers)
    back_offset = "{}mm, {}mm".format(*map(look_up, [sheet] * 2, numbers, letters))

    settings = {"paper": paper, "duplex": flip}
    true = write_event(tmp_path / "a", characters=cast(1), print=settings)
    settings |= {"offset": offset, "back_offset": back_offset}
    entered = write_event(tmp_path / "b", characters=cast(1), print=settings)
    true, entered = (build(event, event / "_o", only="combat-cards") for event in (true, entered))
    check = calibrate(
        tmp_path / "again", *printer, "--offset", offset, "--back-offset", back_offset
    )
    for page, drift in enumerate((front, back), 1):
        wanted, drawn = (output.letters(COMBAT, page)[0] for output in (true, entered))
        landed = drawn.left + drift[0] * MM, drawn.top + drift[1] * MM
        assert landed == pytest.approx((wanted.left, wanted.top), abs=0.5 * MM)
        [ring] = [stroke for stroke in strokes(check, page) if len(stroke[2]) == 4]
        landed = [ring[way] + drift[way] * MM for way in (0, 1)]
        assert landed == pytest.approx([side / 2 for side in PAPERS[paper]], abs=0.5 * MM)


def test_one_side_with_a_bar_of_100_mm(tmp_path):
    assert run("calibrate", "--duplex", "off", "-o", tmp_path / SHEET).exit_code == 0
    sheet = Output(tmp_path)
    assert len(sheet.pages(SHEET)) == 1 and "100 mm" in sheet.text(SHEET)
    assert any(
        points[0] == pytest.approx((100 * MM, 0), abs=0.01) for *_, points in strokes(sheet, 1)
    )


@pytest.mark.parametrize("flags", [("--paper", "a5"), ("--duplex", "both"), ("--offset", "3mm")])
def test_wrong_usage(tmp_path, flags):
    result = run("calibrate", "-o", tmp_path, *flags)
    assert result.exit_code == 2 and flags[0] in result.stderr and not any(tmp_path.iterdir())


def test_a_place_that_cannot_be_written(tmp_path):
    (tmp_path / "file").write_text("mine")
    result = run("calibrate", "-o", tmp_path / "file")
    assert result.exit_code == 1 and re.search("could not be written", result.stderr)
    assert (tmp_path / "file").read_text() == "mine"
