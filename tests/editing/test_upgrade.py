"""Each thing that meant something else in format 1 stops the event, and `upgrade` keeps it."""

import json

import pytest
from typer.testing import CliRunner

from printgen.cli import app
from tests.documents.test_saved import SAVED
from tests.documents.word import docx
from tests.editing.styles import snapshot
from tests.inputs.test_tables import workbook
from tests.model.events import write

STATS = "physicality: 4, influence: 4, thought: 4, hope: 4"
PEOPLE = f"characters:\n  - {{name: Shamar Jones, {STATS}}}\n  - {{name: Bo, {STATS}}}\n"
LETTER = "---\ntitle: A\nto: bo\n---\n"
CAST = [["character", "player", "Email"], ["Bo", "Jo", "jo@example.org"]]


def first(section, field):
    return lambda event: event[section][0][field] if event[section] else None


def bo(field):
    return lambda event: event["characters"][1][field]


# The files, what the error names, where to look, and what is there in format 1 and in format 2.
CLASHES = {
    "table": (
        {"locations.csv": "name\nAttic\n"},
        "locations.csv",
        first("locations", "name"),
        None,
        "Attic",
    ),
    "folder": (
        {"npcs/len.md": "---\nname: Len\n---\n"},
        "npcs/len.md",
        first("npcs", "name"),
        None,
        "Len",
    ),
    "inner folder": (
        {"handouts/plots/a.md": "---\ntitle: A\nto: bo\n---\nHi."},
        "handouts/plots",
        first("handouts", "title"),
        "A",
        ...,
    ),
    "worksheet": (
        {
            "plan.xlsx": workbook(
                Clocks=[["name", "segments"], ["Dawn", 4]], Locations=[["name"], ["Attic"]]
            )
        },
        "`Locations`",
        lambda event: (len(event["clocks"]), len(event["locations"])),
        (1, 0),
        (1, 1),
    ),
    "column": (
        {"cast.csv": "\n".join(map(",".join, CAST))},
        "`Email`",
        lambda event: (event["cast"][0]["player"], event["cast"][0]["email"]),
        ("Jo", ""),
        ("Jo", "jo@example.org"),
    ),
    "workbook's column": (
        {"cast.xlsx": workbook(Sheet1=CAST)},
        "`Email`",
        lambda event: (event["cast"][0]["player"], event["cast"][0]["email"]),
        ("Jo", ""),
        ("Jo", "jo@example.org"),
    ),
    "document": (
        {"characters/bo.docx": docx("You row.")},
        "bo.docx",
        bo("background"),
        "",
        "You row.",
    ),
    "ods": (
        {"plot.ods": (SAVED / "plot.ods").read_bytes()},
        "plot.ods",
        lambda event: len(event["envelopes"]) > 0,
        False,
        ...,
    ),
    "heading": (
        {"handouts/a.md": LETTER + "Dear all.\n\n# Notes\n\nBo did it.\n"},
        "handouts/a.md",
        lambda event: "Bo did it." in event["handouts"][0]["text"],
        True,
        False,
    ),
    "anchors": (
        {
            "more.yaml": f"signups: &usual {{{STATS}}}\n"
            f"ka: [{{<<: *usual, name: Cy, power: 3, toughness: 3}}]"
        },
        "`signups`",
        first("ka", "name"),
        "Cy",
        ...,
    ),
    "holder": (
        {"more.yaml": "envelopes: [{title: Box, cost: 1D, contents: Hi., holder: Shamar}]"},
        "`Shamar`",
        first("envelopes", "holder"),
        "shamar-jones",
        ...,
    ),
}


def run(command, folder, *more):
    return CliRunner().invoke(app, [command, str(folder), *more], catch_exceptions=False)


def exported(folder):
    result = run("export", folder)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("kind", CLASHES)
@pytest.mark.parametrize("stated", ["", "event: {format: 1}\n"])
def test_a_clash_stops_the_event_and_upgrade_keeps_the_old_meaning(tmp_path, kind, stated):
    files, named, look, then, _ = CLASHES[kind]
    write(tmp_path, {"event.yaml": stated + PEOPLE} | files)
    before = snapshot(tmp_path)
    (problem,) = json.loads(run("check", tmp_path, "--json").stdout)["diagnostics"]
    assert (problem["code"], problem["severity"]) == ("ambiguous-format", "error")
    assert named in problem["message"]
    assert "printgen upgrade" in problem["hint"] and "format: 2" in problem["hint"]
    assert snapshot(tmp_path) == before

    assert run("upgrade", tmp_path).exit_code == 0
    event = exported(tmp_path)
    assert (event["event"]["format"], look(event)) == (2, then)
    after = snapshot(tmp_path)
    assert set(before.values()) <= set(after.values()), "a file was changed with no copy kept"
    assert "nothing to upgrade" in run("upgrade", tmp_path).output
    assert snapshot(tmp_path) == after


@pytest.mark.parametrize("kind", [kind for kind, case in CLASHES.items() if case[-1] is not ...])
def test_saying_format_2_takes_the_new_meaning(tmp_path, kind):
    files, _, look, _, now = CLASHES[kind]
    write(tmp_path, {"event.yaml": "event: {format: 2}\n" + PEOPLE} | files)
    assert look(exported(tmp_path)) == now


@pytest.mark.parametrize("command", ["build", "export", "balance", "audit", "mark-printed", "mail"])
def test_every_command_stops_with_one_error_that_names_every_clash(tmp_path, command):
    event = tmp_path / "event"
    write(event, {"event.yaml": PEOPLE} | CLASHES["table"][0] | CLASHES["heading"][0])
    before = snapshot(tmp_path)
    result = run(command, event)
    assert result.exit_code == 1 and result.output.count("error[") == 1
    assert all(part in result.output for part in ("ambiguous-format", "locations.csv", "a.md"))
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    "stated",
    [
        {"event.yaml": PEOPLE, "more.yaml": "Event: {Format: 2}\n"},
        {"event.csv": "title,format\nVigil,2\n", "people.yaml": PEOPLE},
    ],
)
def test_the_format_counts_wherever_it_is_stated(tmp_path, stated):
    write(tmp_path, stated | CLASHES["column"][0])
    assert exported(tmp_path)["cast"][0]["email"] == "jo@example.org"


def test_an_event_with_no_clash_is_read_as_it_is_and_is_not_written_to(tmp_path):
    text = (
        PEOPLE + f"  - {{name: Themes, {STATS}}}\ncast: [{{character: Bo, email: jo@example.org}}]"
    )
    write(tmp_path, {"event.yaml": text, "handouts/a.md": LETTER + "# Dear all\n\nHello."})
    before = snapshot(tmp_path)
    assert exported(tmp_path)["cast"][0]["email"] == "jo@example.org"
    result = run("upgrade", tmp_path)
    assert result.exit_code == 0 and "nothing to upgrade" in result.output
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("item", ["Email", "cast.xlsx/email", "cast.xlsx/Sheet1/Email"])
def test_ignore_names_a_column_with_as_much_of_its_path_as_one_likes(tmp_path, item):
    top = f"event: {{format: 2, ignore: [{item}, Drafts]}}\n"
    write(
        tmp_path,
        {"event.yaml": top + PEOPLE, "drafts/a.yaml": "[", **CLASHES["workbook's column"][0]},
    )
    (casting,) = exported(tmp_path)["cast"]
    assert (casting["player"], casting["email"]) == ("Jo", "")
