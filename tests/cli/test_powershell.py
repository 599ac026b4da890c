"""Folders whose names PowerShell 5.1 has completed with a backslash."""

import os
import subprocess
import sys

import pytest

from printgen.cli.powershell import mend_arguments
from tests.printjob.events import run

# What PowerShell passes on, what Windows makes of that, and what was meant.
MANGLED = [
    (r'build "My Event\"', ["build", 'My Event"'], ["build", "My Event"]),
    (
        r'"My Event\" -o out --strict',
        ['My Event" -o out --strict'],
        ["My Event", "-o", "out", "--strict"],
    ),
    (r'"A B\" -o "C D" --strict', ['A B" -o C', "D --strict"], ["A B", "-o", "C D", "--strict"]),
    (
        r'"A B\" -o "C D\" --strict',
        ['A B" -o C', 'D"', "--strict"],
        ["A B", "-o", "C D", "--strict"],
    ),
]


@pytest.mark.parametrize(("_", "arrived", "meant"), MANGLED)
def test_the_arguments_are_those_that_were_typed(_, arrived, meant):
    assert mend_arguments(arrived) == meant


@pytest.mark.skipif(os.name != "nt", reason="only Windows splits a command line so")
@pytest.mark.parametrize(
    ("line", "meant"),
    [*((line, meant) for line, _, meant in MANGLED), (r'-o "C D\" "A B\"', ["-o", "C D", "A B"])],
)
def test_as_windows_really_splits_them(line, meant):
    command = f'"{sys.executable}" -c "import sys; print(*sys.argv[1:], sep=chr(10))" {line}'
    arrived = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert mend_arguments(arrived.splitlines()) == meant


@pytest.mark.parametrize("arguments", [[], [""], ["--for", 'Kit "the Knife" Lavery'], ['"Kit"']])
def test_real_quotation_marks_stay(arguments):
    assert mend_arguments(arguments) == arguments


@pytest.mark.skipif(os.name == "nt", reason="no name there holds a quotation mark")
def test_a_folder_that_is_really_named_so(tmp_path):
    (tmp_path / 'vinyl 12"').mkdir()
    for name in ('vinyl 12"', 'new 12" vinyl'):
        assert mend_arguments([str(tmp_path / name)]) == [str(tmp_path / name)]


def test_every_command_takes_such_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    both = ['My Event" -o My', 'Output"']
    for command in (
        ["init", 'My Event"'],
        ["layouts", "theme", 'My Event"'],
        ["stock", 'My Event"'],
        ["build", *both, "--only", "badges"],
        ["audit", *both],
        ["mark-printed", *both],
        ["calibrate", "-o", 'My Output"'],
    ):
        result = run(*command)
        assert result.exit_code == 0, result.output
    assert sorted(path.name for path in tmp_path.iterdir()) == ["My Event", "My Output"]
