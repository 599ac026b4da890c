"""The pages on the event format say what the readers do."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from printgen.cli import app
from printgen.model.event import SECTIONS
from tests.inputs.test_tables import table
from tests.model import manual
from tests.model.events import envelope, read_files, write

DOCS = Path(__file__).parents[2] / "docs" / "reference"
FORMAT = (DOCS / "format.md").read_text("utf-8")
SPREADSHEETS = (DOCS / "spreadsheets.md").read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def rows_under(page, heading):
    """The rows of the table whose first line starts with this, without the rule."""
    first, _, *rest = page[page.index(heading) :].partition("\n\n")[0].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in (first, *rest)]


def problems_in(folder, files):
    write(folder, files)
    return json.loads(CliRunner().invoke(app, ["check", "--json", str(folder)]).stdout)[
        "diagnostics"
    ]


@pytest.mark.parametrize("example", blocks(FORMAT, "yaml"), ids=lambda text: text.split(":")[0])
def test_each_yaml_example_is_an_event_with_no_problems(tmp_path, example):
    assert problems_in(tmp_path, {"event.yaml": example}) == []


def test_the_table_and_the_markdown_example(tmp_path):
    files = {"characters.csv": table(rows_under(SPREADSHEETS, "| name |"))}
    assert problems_in(tmp_path / "a", {**files, "gear.csv": "name\nGun\nRope"}) == []
    (tmp_path / "b" / "pictures").mkdir(parents=True)
    Image.new("RGB", (600, 600)).save(tmp_path / "b" / "pictures" / "abbie.png")
    (example,) = blocks(SPREADSHEETS, "markdown")
    assert problems_in(tmp_path / "b", {"characters/abbie.md": example}) == []


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
def test_the_tables_of_fields_are_as_declared(page):
    is_fresh = page.read_text("utf-8") == manual.renewed(page)
    assert is_fresh, "run `python -m tests.model.manual`"


def test_every_field_is_in_a_table():
    assert manual.undescribed() == []


def test_the_main_prose_of_each_folder():
    for folders, field in rows_under(SPREADSHEETS, "| Folder |")[1:]:
        for section in re.findall(r"\w+", folders):
            assert f"`{SECTIONS[section].entry.main_field}`" == field


def test_each_way_of_quoting_works(tmp_path):
    for _, line in rows_under(FORMAT, "| | Write |")[1:]:
        value = re.fullmatch(r"`\{?\w+: (.*?)\}?`", line)[1]
        box = envelope(tmp_path, f"label: {value}").exported["envelopes"][0]
        assert box["label"] == value[1:-1]


def test_the_reference_example_follows_the_casting(tmp_path):
    example = next(text for text in blocks(FORMAT, "yaml") if "cast:" in text)
    carl = read_files(tmp_path, {"event.yaml": example}).clean.heroes[1]
    assert carl.background.text == "Abel Thorne saved your life. He has not forgotten."
