import pytest

from printgen.diagnostics import Location
from printgen.model.event import PrintSettings
from printgen.model.sections.print_settings import apply_flags


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("paper", "Letter", "letter"),
        ("duplex", "short edge", "short-edge"),
        ("duplex", False, "off"),
        ("labels", 5163, "5163"),
        ("skip_labels", "3", 3),
        ("skip_labels", 0, 0),
        ("large_print", True, True),
        ("ink_saver", False, False),
        ("offset", "25.4mm,0", (72, 0)),
        ("offset", "0.1in, -2pt", (7.2, -2)),
        ("offset", "2,54cm, 0", (72, 0)),
        ("offset", "0 1in", (0, 72)),
        ("back_offset", (3, -1.5), (3, -1.5)),
        ("back_offset", ("1in", 0), (72, 0)),
    ],
)
def test_a_flag_wins(name, given, value):
    settings = apply_flags(
        PrintSettings(ink_saver=True, skip_labels=2, cards="poker"), {name: given}
    )
    assert getattr(settings, name) == pytest.approx(value)
    assert settings.place_of(name) == Location("--" + name.replace("_", "-"))
    assert settings.cards == "poker"


def test_a_flag_that_was_not_given_changes_nothing():
    assert apply_flags(PrintSettings(paper="a4"), {"paper": None}) == PrintSettings(paper="a4")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"paper": "a3"}, "--paper: `a3` is not one of the choices; write a4 or letter"),
        ({"skip_labels": -1}, "--skip-labels: -1 is not from 0"),
        ({"back_offset": "3mm"}, "not two lengths"),
        ({"offset": "3,0"}, "no unit"),
        ({"offset": "9in,0"}, "limit"),
        ({"labels": " "}, "needs a value"),
        ({"papr": "a4"}, "did you mean `paper`"),
    ],
)
def test_a_bad_flag_is_refused_plainly(flags, message):
    with pytest.raises(ValueError, match=message):
        apply_flags(PrintSettings(), flags)
