"""A command that cannot write says so, with no traceback and no half-written file."""

import errno
import os
import subprocess
import sys

import pytest

from tests.output.builds import snapshot
from tests.printjob.events import run

# The system writes as much as fits and then refuses, as it does on a full disk.
ROOM_FOR_100_BYTES = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
from printgen.cli import main
main()
"""


def printgen(*arguments, start=("-m", "printgen"), **streams):
    command = [sys.executable, "-B", *start, *arguments]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    result = subprocess.run(command, env=buffered, stderr=subprocess.PIPE, text=True, **streams)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr and "Exception" not in result.stderr
    return result.stderr


@pytest.mark.parametrize("command", ["export", "balance", "layouts", "--help"])
def test_a_file_that_the_shell_made_is_left_empty(tmp_path, command):
    pytest.importorskip("resource")
    with (tmp_path / "result").open("wb") as file:
        said = printgen(command, start=("-c", ROOM_FOR_100_BYTES), stdout=file)
    assert "error: standard output could not be written" in said
    assert (tmp_path / "result").read_bytes() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_the_message_names_the_full_disk():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        assert "The disk is full, so standard output" in printgen("odds", "2", stdout=full)


def test_a_file_that_is_added_to_keeps_what_it_had(tmp_path):
    pytest.importorskip("resource")
    (tmp_path / "notes").write_bytes(b"mine\n")
    with (tmp_path / "notes").open("ab") as file:
        printgen("layouts", start=("-c", ROOM_FOR_100_BYTES), stdout=file)
    assert (tmp_path / "notes").read_bytes().startswith(b"mine\n")


@pytest.mark.parametrize("command", [["schema"], ["odds", "2"], ["--help"]])
def test_a_closed_pipe(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert "stopped before the end" in printgen(*command, stdout=pipe)


@pytest.mark.parametrize(
    "command",
    [["calibrate"], ["calibrate", "-o", "old.pdf"], ["init", "new"], ["layouts", "theme"]],
)
def test_a_command_that_writes_files_leaves_none(tmp_path, monkeypatch, command):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "event.yaml").write_bytes(b"event: {title: Vigil}")
    (tmp_path / "old.pdf").write_bytes(b"old")
    before = snapshot(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "fsync", full)
    result = run(*command)
    assert (result.exit_code, "error: The disk is full" in result.output) == (1, True)
    assert snapshot(tmp_path) == before
