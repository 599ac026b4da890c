import pytest
from typer.testing import CliRunner

from printgen.bundle import LAYOUTS
from printgen.cli import app
from printgen.reading.starters import purpose, starters
from tests.theme.events import event_with


def run(*words):
    return CliRunner().invoke(app, ["layouts", *map(str, words)], catch_exceptions=False)


def test_it_lists_each_file_with_what_it_is_for():
    lines = [line.split(None, 1) for line in run().stdout.splitlines()]
    assert ["badge", purpose(starters()["badge.xml"])] in lines
    assert all(map(purpose, starters().values())), "start each template with a {# comment #}"


@pytest.mark.parametrize("name", ["character-sheet", "Character Sheet", "character_sheet.xml"])
def test_it_copies_into_the_current_event(tmp_path, monkeypatch, name):
    monkeypatch.chdir(event_with(tmp_path, {}))
    assert run(name).exit_code == 0
    copy, original = (f / "character-sheet.xml" for f in (tmp_path / "layouts", LAYOUTS))
    assert copy.read_text("utf-8") == original.read_text("utf-8")


def test_a_single_file_keeps_its_layouts_beside_it(tmp_path):
    assert run("theme", event_with(tmp_path, {}) / "event.yaml").exit_code == 0
    assert (tmp_path / "layouts/theme.yaml").is_file()


@pytest.mark.parametrize("there", ["theme.yaml", "Theme.yml"])
def test_it_never_overwrites_or_doubles_a_file(tmp_path, there):
    result = run("theme", event_with(tmp_path, {there: "mine"}))
    assert result.exit_code == 1 and "never overwrites" in result.stderr
    assert [path.read_text() for path in (tmp_path / "layouts").iterdir()] == ["mine"]


def test_it_writes_nothing_without_a_known_name_and_an_event(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    misspelt = run("bagde")
    assert misspelt.exit_code == 2 and "`badge`" in misspelt.stderr
    assert [run("badge").exit_code, run("badge", "nowhere").exit_code] == [1, 1]
    assert list(tmp_path.iterdir()) == []
