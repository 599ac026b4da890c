import json

import pytest
from typer.testing import CliRunner

from printgen.cli import app

PEOPLE = "characters:\n  - {name: Abbie, physicality: 4, influence: 4, thought: 4, hope: 4}\n"
OWN_FILES = {
    "cast.csv": "character,player,Email,email\nAbbie,Jo,jo@example.org,\n",
    "signups.csv": "name,email,pronouns,notes\nJo,jo@example.org,she/her,Late\n",
}


def run(folder, files, *arguments):
    for name, text in files.items():
        (folder / name).write_text(text)
    return CliRunner().invoke(app, [arguments[0], str(folder), *arguments[1:]])


def test_format_1_passes_over_newer_names_with_one_warning_that_strict_allows(tmp_path):
    result = run(tmp_path, {"event.yaml": PEOPLE, **OWN_FILES}, "check", "--strict", "--json")
    (warning,) = json.loads(result.stdout)["diagnostics"]
    assert (result.exit_code, warning["code"]) == (0, "needs-newer-format")
    assert "does not read the column `Email` of cast.csv" in warning["message"]
    assert "`format: 2`" in warning["hint"]
    assert json.loads(run(tmp_path, {}, "export").stdout)["cast"][0]["email"] == ""


@pytest.mark.parametrize(
    "stated",
    [
        {"event.yaml": "event: {format: 2}\n" + PEOPLE},
        {"event.yaml": PEOPLE, "more.yaml": "Event: {Format: 2}\n"},
        {"event.csv": "title,format\nVigil,2\n", "people.yaml": PEOPLE},
    ],
)
def test_format_2_reads_them_wherever_it_is_stated(tmp_path, stated):
    table = {"cast.csv": "character,player,Email\nAbbie,Jo,jo@example.org\n"}
    result = run(tmp_path, stated | table, "export")
    assert json.loads(result.stdout)["cast"][0]["email"] == "jo@example.org"
    assert "needs-newer-format" not in result.stderr


def test_newer_fields_in_yaml_work_in_format_1(tmp_path):
    text = PEOPLE + "cast: [{character: Abbie, email: jo@example.org}]\n"
    exported = json.loads(run(tmp_path, {"event.yaml": text}, "export").stdout)
    assert exported["cast"][0]["email"] == "jo@example.org"


def test_a_format_1_key_that_only_holds_anchors_stays_the_authors_own(tmp_path):
    text = "signups: &usual {physicality: 4, influence: 4, thought: 4, hope: 4}\n"
    text += "characters:\n  - {<<: *usual, name: Abbie}\n"
    assert run(tmp_path, {"event.yaml": text}, "check", "--strict").exit_code == 0


def test_an_entry_may_still_be_headed_by_the_name_of_a_newer_field(tmp_path):
    text = "characters:\n  Themes: {physicality: 4, influence: 4, thought: 4, hope: 4}\n"
    exported = json.loads(run(tmp_path, {"event.yaml": text}, "export").stdout)
    assert exported["characters"][0]["name"] == "Themes"
