"""The organiser's plan tells nothing of the story."""

import re

import pytest

from tests.cli.test_init import run
from tests.model.events import write
from tests.paper import build

EVENT = """\
event: {title: Case, format: 2, system: none}
characters:
  - {name: Ada Moss, %s}
  - {name: Bex Hart, %s}
locations: [{name: Library}]
signs: [{title: The rector's body, text: Cold., location: Library}]
"""
DISGUISE = "disguises: [{name: Sister Grey}]"
OTHER = "disguises: [{name: Brother Brown}]"


def built(folder, *own):
    write(folder / "event", {"event.yaml": EVENT % own})
    return build(folder / "event", folder / "out")


def test_the_plan_is_the_same_whoever_has_the_disguise(tmp_path):
    one, other = built(tmp_path / "a", DISGUISE, ""), built(tmp_path / "b", "", DISGUISE)
    assert one.text("start-here.pdf") == other.text("start-here.pdf")


@pytest.mark.parametrize(
    ("before", "one", "other"),
    [(("", ""), (DISGUISE, ""), ("", DISGUISE)), ((DISGUISE, OTHER), (DISGUISE, ""), ("", OTHER))],
)
def test_a_slip_is_the_same_whoever_gains_or_loses_a_disguise(tmp_path, before, one, other):
    slips = []
    for folder, after in ((tmp_path / "a", one), (tmp_path / "b", other)):
        built(folder, *before)
        run("mark-printed", str(folder / "event"), "-o", str(folder / "out"))
        write(folder / "event", {"event.yaml": EVENT % after})
        slip = build(folder / "event", folder / "out", changed=True).text("start-here.pdf")
        slips.append(re.sub(r"\b[0-9A-Z]{5}\b", "MARK", " ".join(slip.split())))
    assert slips[0] == slips[1]
    assert slips[0].count("take out the old one") == 2


def test_the_plan_names_a_sign_by_the_code_at_its_foot(tmp_path):
    output = built(tmp_path, "", "")
    plan = output.text("start-here.pdf")
    assert "rector" not in plan
    assert re.search(r"Signs:\s+(\S+)", plan)[1] in output.text("print/room-signs.pdf")


def test_a_card_does_not_unmask_whoever_shows_it(tmp_path):
    output = built(tmp_path, DISGUISE + ", gear: [{name: Pistol, text: Show it.}]", "")
    card = output.text("print/cards.pdf")
    assert "Pistol" in card and "Ada" not in card and "Packet" not in card
    assert re.search(r"Cards:\s+(\S+)", output.text("start-here.pdf"))[1] in card
