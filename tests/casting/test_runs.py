import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import printgen
from printgen.cli import app
from printgen.editing.editor import Editor

STATS = "physicality: 5, influence: 3, thought: 4, hope: 2"
EVENT = f"""\
event: {{title: T, date: In May, venue: The hall}}
characters:
  - {{id: ada, name: Ada Vale, {STATS}}}
  - {{id: bex, name: Bex Vale, {STATS}}}
runs:
  - {{name: Saturday, date: 3 May}}
  - {{name: Sunday Night, venue: The boathouse}}
cast:
  - {{character: ada, player: Sam, email: sam@example.org, run: saturday}}
  - {{character: ada, player: Jo, email: jo@example.org, large_print: true}}
  - {{character: bex, name: Bea Vale}}
"""


@pytest.fixture(autouse=True)
def event(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("event.yaml").write_text(EVENT)


def run(*words):
    return CliRunner().invoke(app, words, catch_exceptions=False)


def exported(*flags):
    return json.loads(run("export", *flags).stdout)


def players(*flags):
    return [(one["name"], one["player"], one["email"]) for one in exported(*flags)["cast"]]


def test_a_runs_entry_replaces_the_shared_one_and_its_date_the_events():
    assert players("--run", "Saturday")[0] == ("Ada Vale", "Sam", "sam@example.org")
    assert players()[0] == players("--run", "sunday night")[0]
    assert players()[0] == ("Ada Vale", "Jo", "jo@example.org")
    saturday, sunday = exported("--run", "saturday"), exported("--run", "sunday-night")
    assert not saturday["characters"][0]["large_print"]
    assert (saturday["event"]["date"], saturday["event"]["venue"]) == ("3 May", "The hall")
    assert (sunday["event"]["date"], sunday["event"]["venue"]) == ("In May", "The boathouse")


@pytest.mark.parametrize(
    "command",
    ["check", "build", "balance", "audit", "export", "mark-printed", "open ."],
)
def test_every_command_refuses_a_run_that_there_is_not(command):
    result = run(*command.split(), "--run", "../monday")
    assert result.exit_code == 1 and "choose from: saturday, sunday-night" in result.stderr
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("line", "code"),
    [("run: saturday", "cast-twice"), ("run: saturdy", "unknown-reference")],
)
def test_a_fault_in_one_run_is_found_from_any(line, code):
    Path("event.yaml").write_text(f"{EVENT}  - {{character: Ada, {line}}}\n")
    errors = [p for p in printgen.check(".", run="sunday-night") if p.severity == "error"]
    assert [(error.code, error.line) for error in errors] == [(code, 12)]


def test_each_run_has_its_own_folder_and_record():
    assert "mark-printed --run saturday" in run("build", "--run", "Saturday").stdout
    assert printgen.build(".", run="Sunday Night").folder == Path("output/t-sunday-night")
    assert run("audit", "--run", "saturday").exit_code == 0
    for command in ("mark-printed", "audit"):
        mixed = run(command, "--run", "saturday", "-o", "output/t-sunday-night")
        assert mixed.exit_code == 1 and "built for the run 'sunday-night'" in mixed.stderr
    assert run("mark-printed", "--run", "saturday").exit_code == 0
    assert [path.name for path in Path().glob("printed*")] == ["printed.saturday.json"]
    assert "Nothing has changed" in run("build", "--changed", "--run", "saturday").stdout
    assert "nothing-printed" in run("build", "--changed", "--run", "sunday-night").stderr
    shared = run("build", "--only", "badges", "-o", "output/t-saturday").stderr
    assert "runs are: saturday, sunday-night" in shared and "other-build" in shared

    Editor(Path()).set("runs/saturday", {"name": "Opening night"})
    assert exported("--run", "Opening night")["event"]["run"] == "saturday"
    Path("event.yaml").write_text(EVENT.replace("aturday", "abbath"))
    assert "id: saturday" in run("check").stderr


def test_casting_one_run_changes_no_other(tmp_path):
    Path("signups.csv").write_text("player,email,choices\nKim,kim@example.org,Bea\n")
    before = players(), players("--run", "saturday")
    assert (
        run("cast", "--signups", "signups.csv", "--write", "--run", "Sunday Night").exit_code == 0
    )
    assert (players(), players("--run", "saturday")) == before
    assert players("--run", "sunday-night")[1] == ("Bea Vale", "Kim", "kim@example.org")
