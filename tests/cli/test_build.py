"""The commands, as a newcomer meets them, away from the checkout."""

import json
import os
import subprocess
import sys

import pytest

import printgen
from tests.paper import DATA
from tests.printjob.events import run as run_here

FAULTY = """\
event:
  title: The Vigil
characters:
  - name: Abbie Thorne
    physicality: 4
    influence: 3
    thought: 14
    hope: 2
    gaols: [Escape]
    contacts:
      Abby: Yourself.
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return run_here


@pytest.fixture
def run_apart(tmp_path):
    """In a process of its own."""

    def printgen_(*words, **environment):
        return subprocess.run(
            [sys.executable, "-m", "printgen", *map(str, words)],
            cwd=tmp_path,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
            capture_output=True,
            encoding=environment.get("PYTHONIOENCODING", "utf-8"),
        )

    return printgen_


def test_a_build_ends_with_what_it_wrote_and_what_to_open(run_apart, tmp_path):
    done = run_apart("build", DATA / "boar.yaml")
    assert done.returncode == 0
    assert "print/packets.pdf" in done.stdout
    first = done.stdout.splitlines()[-1].split("Open first: ")[1]
    assert tmp_path / first == tmp_path / "output" / "the-boar-hunt" / "start-here.pdf"
    assert (tmp_path / first).is_file()


def test_with_no_event_named_it_is_this_folder_or_else_the_example(run, tmp_path):
    done = run("export")
    assert "bundled example" in done.stderr
    assert json.loads(done.stdout)["event"]["title"] == "Supper for Thirteen"
    (tmp_path / "event.yaml").write_text("event:\n  title: Mine\n", encoding="utf-8")
    assert json.loads(run("export").stdout)["event"]["title"] == "Mine"


def test_every_error_is_shown_in_one_run_and_nothing_is_written(run_apart, tmp_path):
    (tmp_path / "event.yaml").write_text(FAULTY, encoding="utf-8")
    done = run_apart("build")
    assert done.returncode == 1
    assert "error[attribute-range]: Thought must be from 1 to 13" in done.stderr
    assert "--> event.yaml:7:14" in done.stderr
    assert "did you mean `goals`?" in done.stderr
    assert "Abby" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["event.yaml"]


def test_check_writes_one_json_document_and_no_file(run, tmp_path):
    (tmp_path / "event.yaml").write_text(FAULTY, encoding="utf-8")
    done = run("check", "--json")
    found = json.loads(done.stdout)["diagnostics"]
    assert done.exit_code == 1
    assert [(one["line"], one["column"]) for one in found] == [(7, 14), (9, 5), (11, 7)]
    assert all(one["hint"] and one["file"] == "event.yaml" for one in found)
    assert [path.name for path in tmp_path.iterdir()] == ["event.yaml"]


def test_a_warning_fails_only_a_strict_build(run, tmp_path):
    (tmp_path / "event.yaml").write_text("event:\n  title: TODO\n", encoding="utf-8")
    assert run("build", "--strict").exit_code == 1
    assert not (tmp_path / "output").exists()
    assert run("build").exit_code == 0


@pytest.mark.parametrize("words", ["--paper a5", "--only pakets", "--offset left", "--nonsense"])
def test_wrong_usage_exits_with_2(run, words):
    done = run("build", *words.split())
    assert done.exit_code == 2
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_a_console_that_cannot_show_a_suit_gets_its_letter(run_apart, encoding):
    done = run_apart("balance", DATA / "boar.yaml", PYTHONIOENCODING=encoding)
    assert done.returncode == 0
    assert "8D" in done.stdout


def test_help_loads_none_of_the_heavy_libraries(run_apart):
    imported = run_apart("--help", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "typer" in imported
    for library in ("reportlab", "pydantic", "jinja2", "networkx", "PIL", "pypdf", "rich"):
        assert f" {library}\n" not in imported


def test_from_python_errors_are_raised_with_their_places(tmp_path):
    (tmp_path / "event.yaml").write_text(FAULTY, encoding="utf-8")
    with pytest.raises(printgen.BuildError) as raised:
        printgen.build(tmp_path, tmp_path / "out")
    assert list(raised.value.diagnostics) == printgen.check(tmp_path)
    assert not (tmp_path / "out").exists()


def test_from_python_a_build_lists_its_files(tmp_path):
    result = printgen.build(DATA / "boar.yaml", tmp_path, only=["badges"], paper="letter")
    assert result.files == (tmp_path / "print" / "badges.pdf", tmp_path / "manifest.json")
    assert all(path.is_file() for path in result.files)


@pytest.mark.parametrize(
    ("flags", "hint"),
    [
        (["--only", "envelopes"], "ask for envelope-labels,envelope-inserts"),
        (["--envelope-size", "A7"], "did you mean `US A7`?"),
    ],
)
def test_a_near_miss_in_a_flag_names_what_was_meant(run, flags, hint):
    result = run("build", DATA / "boar.yaml", *flags)
    assert result.exit_code == 1 and hint in result.stderr
