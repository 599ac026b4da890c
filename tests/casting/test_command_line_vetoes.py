"""`cast` and `mail` break no veto in silence, even if the app is never opened."""

import os
from pathlib import Path

import pytest

from printgen.cli.cast import boards_of
from tests.app.running import edit
from tests.casting.test_mail import run

EVENT = """\
event: {title: Vigil, format: 2, system: none}
characters:
  - {id: ada, name: Ada Vale, themes: [romance]}
  - {id: bex, name: Bex Ash, themes: [grief]}
"""
TABLE = "player,email,choices,vetoes\nJo Park,jo@example.org,Ada,{}\nSam,sam@example.org,Bex,\n"
SOURCE, ANSWERS = Path("event/event.yaml"), Path("answers.csv")


@pytest.fixture(autouse=True)
def already_cast(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    SOURCE.parent.mkdir()
    SOURCE.write_text(EVENT)
    assert cast("grief", "--write").exit_code == 0


def cast(veto, *flags):
    ANSWERS.write_text(TABLE.format(veto))
    return run("cast", "event", "--signups", str(ANSWERS), *flags)


def drafts():
    assert run("mail", "event", "-o", "out").exit_code == 0
    return sorted(path.stem for path in Path("out/mail").glob("*.eml"))


def test_a_newer_veto_stops_cast_and_holds_the_draft_until_it_is_accepted_by_name():
    assert drafts() == ["ada", "bex"]
    stopped = cast("romance")
    assert stopped.exit_code == 1 and not stopped.stdout
    assert "Jo Park vetoed romance. They already play Ada Vale" in stopped.stderr
    assert cast("romance", "--accept", "Sam", "--write").exit_code == 1
    assert cast("romance", "--accept", "Jo Park").exit_code == 0  # but it is not saved
    assert drafts() == ["bex"]
    assert cast("romance", "--accept", "jo park", "--write").exit_code == 0
    assert cast("romance").exit_code == 0 and drafts() == ["ada", "bex"]
    assert cast("romance; Ada").exit_code == 1 and drafts() == ["bex"]


def test_a_veto_that_is_not_understood_holds_the_draft_until_it_is_rewritten():
    assert cast("no kissing").exit_code == 1 and drafts() == ["bex"]
    assert cast("none", "--write").exit_code == 0 and drafts() == ["ada", "bex"]


def test_an_edit_that_breaks_a_veto_holds_the_draft():
    edit(SOURCE, "[romance]", "[romance, grief]")
    assert "Jo Park vetoed grief" in run("mail", "event", "-o", "out").stdout
    assert drafts() == ["bex"]


def test_an_older_file_does_not_replace_the_apps_table_and_mail_waits_for_its_columns():
    board = boards_of(SOURCE.parent.resolve()).of("")
    board.take("newer.csv", TABLE.format("romance").encode())
    board.store()
    os.utime(ANSWERS, (0, 0))
    assert "newer sign-ups" in run("cast", "event", "--signups", str(ANSWERS), "--write").stderr
    assert drafts() == ["bex"]
    board.board.has_new_columns = True
    board.store()
    stopped = run("mail", "event", "-o", "out")
    assert stopped.exit_code == 1 and "may hold a veto" in stopped.stderr
