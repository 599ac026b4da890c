"""An event's own copy of any template of the first release works beside the bundled ones."""

import re
import shutil
from pathlib import Path

import pytest

import printgen
from printgen.bundle import LAYOUTS
from tests.paper import build, character, squashed, write_event
from tests.printjob.events import run

RELEASED = Path(__file__).parent / "format-1/layouts"
EVERYTHING = Path(__file__).parents[1] / "reference"
MACROS = sorted(path.name for path in RELEASED.glob("*parts.xml"))
PAGES = sorted({path.name for path in RELEASED.glob("*.xml")} - {*MACROS, "calibration.xml"})


def with_copies(folder, names):
    (folder / "layouts").mkdir(exist_ok=True)
    for name in names:
        shutil.copy(RELEASED / name, folder / "layouts")
    return folder


def signatures(path):
    return set(re.findall(r"macro (\w+\(.*?\)) -?%\}", path.read_text("utf-8")))


@pytest.mark.parametrize("name", MACROS)
def test_a_released_macro_keeps_its_arguments(name):
    assert signatures(RELEASED / name) <= signatures(LAYOUTS / name)


# No page imports another, so one event can try them all.
@pytest.mark.parametrize("names", [PAGES, *([name] for name in MACROS)], ids=["pages", *MACROS])
@pytest.mark.slow
def test_each_copy_prints_an_event_that_has_every_kind_of_piece(tmp_path, names):
    event = tmp_path / "e"
    event.mkdir()
    shutil.copy(EVERYTHING / "event.yaml", event)
    assert {one.code for one in printgen.check(with_copies(event, names))} <= {"field-not-printed"}


def test_old_pages_pass_the_audit_and_make_a_slip(tmp_path):
    ann = character("Ann", background="You rowed.")
    event, out = with_copies(write_event(tmp_path / "e", characters=[ann]), PAGES), tmp_path / "o"
    build(event, out, strict=True)
    assert run("audit", event, "-o", out).exit_code == 0
    assert run("mark-printed", event, "-o", out).exit_code == 0
    write_event(event, characters=[ann | {"background": "You swam."}])
    assert "takeout" in squashed(build(event, out, changed=True).text("start-here.pdf"))


@pytest.mark.parametrize(
    ("name", "unprinted"),
    [
        ("character-sheet.xml", ["stats"]),
        ("sheet-parts.xml", ["costume", "parts"]),
        ("binder.xml", ["costume", "name", "parts", "stats"]),
    ],
)
def test_check_warns_of_each_new_field_that_a_copy_never_prints(tmp_path, name, unprinted):
    ann = character("Ann", stats={"Nerve": 3}, costume="A veil.")
    plots = [{"name": "The Debt", "parts": {"Ann": "You owe it."}}]
    found = printgen.check(
        with_copies(write_event(tmp_path, characters=[ann], plots=plots), [name])
    )
    assert sorted(one.message.split("`")[1] for one in found) == unprinted
    assert all(f"layouts/{name}" in one.message and one.line > 1 for one in found)


def test_an_old_plan_is_followed_by_the_stapled_notes(tmp_path):
    note = {"title": "Memory", "code": "N7", "style": "stapled", "cost": "2D", "contents": "Hi."}
    event = write_event(tmp_path / "e", characters=[character("Ann")], envelopes=[note])
    plan = build(with_copies(event, ["start-here.xml"]), tmp_path / "o").text("start-here.pdf")
    assert "N7" in plan and "staple" in plan.partition("N7")[0][-900:]
