"""Whatever stops a build, and whenever, the folder ends up as one whole build."""

import errno
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from printgen.output import exchange, lock
from printgen.output.errors import OutputError
from printgen.output.folder import OutputFolder, read_manifest
from printgen.output.paths import WORK
from printgen.output.record import mark_printed
from tests.output import builds
from tests.output.builds import NEW, OLD, PART, build, fault_at, snapshot

SITUATIONS = ["first", "ours-alone", "shared", "partial"]


def prepare(place, situation):
    shutil.rmtree(place, ignore_errors=True)
    place.mkdir()
    if situation != "first":
        build(place / "out", OLD)
        build(place / "out", PART, partial=True)
    if situation == "shared":
        (place / "out" / "players" / "notes.txt").write_bytes(b"mine")
    return place / "out"


def before_and_after(place, situation):
    folder = prepare(place, situation)
    before = snapshot(place)
    build(folder, NEW, partial=situation == "partial")
    return before, snapshot(place)


def killed(folder, step, job):
    command = [sys.executable, builds.__file__, str(folder), str(step), job]
    result = subprocess.run(command, capture_output=True, check=False)
    assert result.stderr == b""
    return result.returncode != 0


def can_exchange(place):
    (place / "a").mkdir()
    return exchange.swap_whole_folder(place / "a", [], {})


@pytest.mark.parametrize("situation", SITUATIONS)
def test_a_kill_at_every_step(tmp_path, situation):
    place = tmp_path / "place"
    before, after = before_and_after(place, situation)
    in_one_step = situation != "shared" and can_exchange(tmp_path)
    seen = set()
    for step in count(1):
        folder = prepare(place, situation)
        if not killed(folder, step, "partial" if situation == "partial" else "full"):
            break
        shown = snapshot(place, hidden=False)
        files = {path: data for path, data in shown.items() if data is not None}
        whole = [{p: d for p, d in s.items() if d is not None} for s in (before, after)]
        assert files in whole or not in_one_step, step
        if files not in whole:  # then no manifest vouches for the mixture
            assert read_manifest(folder / ("partial" if situation == "partial" else "")) is None
            with pytest.raises(OutputError, match="has not finished"):
                mark_printed(tmp_path, folder, "vigil")
        with OutputFolder(folder, partial=False):
            pass
        recovered = snapshot(place)
        assert recovered in ({"out": None, **before}, before, after), step
        seen.add(recovered == after)
        build(folder, NEW, partial=situation == "partial")
        assert snapshot(place) == after, step
    assert seen == {False, True}


def test_a_kill_at_every_step_of_the_recovery_from_a_kill(tmp_path):
    place, wreck = tmp_path / "place", tmp_path / "wreck"
    folder = prepare(place, "shared")
    before = snapshot(place)
    with fault_at(0, None) as changes:
        build(folder, NEW)
    last_move = len(changes) - changes[::-1].index("replace")
    assert killed(prepare(place, "shared"), last_move, "full")
    assert (folder / "start-here.pdf").read_bytes() == b"new"
    place.rename(wreck)
    for step in count(1):
        shutil.copytree(wreck, place)
        was_killed = killed(folder, step, "recover")
        with OutputFolder(folder, partial=False):
            pass
        assert snapshot(place) == before, step
        shutil.rmtree(place)
        if not was_killed:
            break
    assert step > 10


@pytest.mark.parametrize("situation", SITUATIONS)
@pytest.mark.parametrize("exchanging", [True, False])
def test_a_full_disk_at_every_write(tmp_path, monkeypatch, situation, exchanging):
    if not exchanging:
        monkeypatch.setattr(exchange, "swap_whole_folder", lambda *_: False)
    before, after = before_and_after(tmp_path / "place", situation)
    refusals = 0

    def full():
        if tried[-1] not in ("unlink", "rmdir"):
            raise OSError(errno.ENOSPC, "No space left on device")

    for step in count(1):
        folder = prepare(tmp_path / "place", situation)
        try:
            with fault_at(step, full) as tried:
                build(folder, NEW, partial=situation == "partial")
        except OutputError as error:
            refusals += 1
            assert "disk is full" in error.message
            assert ".printgen" not in error.message
            assert snapshot(tmp_path / "place") == before, step
        else:
            assert snapshot(tmp_path / "place") == after, step
        if len(tried) < step:
            break
    assert refusals > len(NEW)


@pytest.mark.parametrize("situation", SITUATIONS)
def test_ctrl_c_at_every_step(tmp_path, situation):
    def interrupt():
        raise KeyboardInterrupt

    before, after = before_and_after(tmp_path / "place", situation)
    for step in count(1):
        folder = prepare(tmp_path / "place", situation)
        try:
            with fault_at(step, interrupt):
                build(folder, NEW, partial=situation == "partial")
            break
        except KeyboardInterrupt:
            shown = snapshot(tmp_path / "place", hidden=False)
            assert shown == before or after.items() <= shown.items(), step
        build(folder, NEW, partial=situation == "partial")
        assert snapshot(tmp_path / "place") == after, step
    assert step > 10


@pytest.fixture
def hold_open(monkeypatch):
    """As on Windows, where folders cannot be exchanged and an open file cannot be moved."""
    held, replace = [], os.replace

    def refusing(source, target):
        if Path(source) in held or Path(target) in held:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        replace(source, target)

    monkeypatch.setattr(exchange, "swap_whole_folder", lambda *_: False)
    monkeypatch.setattr(os, "replace", refusing)
    return held


@pytest.mark.parametrize("path", ["start-here.pdf", "gone/carl.pdf", "partial/players/abbie.pdf"])
def test_a_locked_file_is_named_and_nothing_changes(tmp_path, hold_open, path):
    folder = prepare(tmp_path / "place", "ours-alone")
    before = snapshot(tmp_path)
    hold_open.append(folder / path)
    with pytest.raises(OutputError) as caught:
        build(folder, NEW)
    assert caught.value.path == folder / path
    assert f"close {Path(path).name}" in caught.value.hint
    assert snapshot(tmp_path) == before


def test_a_locked_file_that_has_not_changed_is_no_obstacle(tmp_path, hold_open):
    folder = prepare(tmp_path / "place", "ours-alone")
    hold_open.append(folder / "players/abbie.pdf")
    build(folder, NEW)
    assert NEW.items() <= snapshot(folder).items()


def test_a_second_build_is_refused_while_the_first_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE", 0)
    with OutputFolder(tmp_path / "out", partial=False) as first:
        first.write("a.pdf", b"first")
        before = snapshot(tmp_path / "out" / ".printgen-work").keys()
        with pytest.raises(OutputError, match="Another build"):
            build(tmp_path / "out", NEW)
        assert snapshot(tmp_path / "out" / ".printgen-work").keys() == before


@pytest.mark.parametrize("situation", ["first", "shared"])
def test_builds_at_once_take_turns(tmp_path, situation):
    folder = prepare(tmp_path / "place", situation)
    rivals = [{f"players/{n}.pdf": b"x", "start-here.pdf": b"%d" % n} for n in range(16)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda files: build(folder, files), rivals))
    found = {path: data for path, data in snapshot(folder).items() if path.endswith(".pdf")}
    assert found in rivals
    assert {file.path for file in read_manifest(folder).files} == found.keys()
    assert snapshot(tmp_path) == snapshot(tmp_path, hidden=False)


def test_a_build_that_leaves_just_as_the_next_arrives(tmp_path, monkeypatch):
    mkdir, raced = os.mkdir, []

    def there_and_then_gone(path, *mode):
        if Path(path).name == WORK and not raced:
            raced.append(path)
            raise FileExistsError(errno.EEXIST, "File exists", str(path))
        mkdir(path, *mode)

    monkeypatch.setattr(os, "mkdir", there_and_then_gone)
    build(tmp_path / "out", {"start-here.pdf": b"plan"})
    assert raced and (tmp_path / "out" / "start-here.pdf").read_bytes() == b"plan"
