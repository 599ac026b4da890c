"""One file, written whole or not at all."""

import errno
import os

import pytest

from printgen.disk import OutputError, write_atomically
from tests.links import link
from tests.output.builds import scanner, snapshot


def test_it_makes_folders_and_leaves_only_the_file(tmp_path):
    write_atomically(tmp_path / "a" / "b.yaml", b"one\r\ntwo\n")
    assert snapshot(tmp_path) == {"a": None, "a/b.yaml": b"one\r\ntwo\n"}


def test_a_private_file_stays_private(tmp_path):
    (file := tmp_path / "event.yaml").touch(0o600)
    mode = file.stat().st_mode
    write_atomically(file, b"new")
    assert (file.read_bytes(), file.stat().st_mode) == (b"new", mode)


def test_nothing_is_written_through_a_link(tmp_path):
    (tmp_path / "mine").write_bytes(b"mine")
    link(tmp_path / "link", tmp_path / "mine")
    write_atomically(tmp_path / "link", b"new")
    assert snapshot(tmp_path) == {"mine": b"mine", "link": b"new"}


@pytest.mark.parametrize("name", ["old.pdf", "new/folder/new.pdf"])
@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize(
    ("fault", "raised"),
    [(OSError(errno.ENOSPC, "No space"), OutputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failure_changes_nothing(tmp_path, monkeypatch, name, step, fault, raised):
    def fail(*_):
        raise fault

    (tmp_path / "old.pdf").write_bytes(b"old")
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(raised):
        write_atomically(tmp_path / name, b"new")
    assert snapshot(tmp_path) == {"old.pdf": b"old"}


def test_a_scanner_is_waited_for_but_not_for_ever(tmp_path, monkeypatch):
    with scanner(monkeypatch, seconds=1.5):
        write_atomically(tmp_path / "a.pdf", b"first")
    with scanner(monkeypatch, seconds=3), pytest.raises(OutputError, match="another program"):
        write_atomically(tmp_path / "a.pdf", b"second")
    assert snapshot(tmp_path) == {"a.pdf": b"first"}
