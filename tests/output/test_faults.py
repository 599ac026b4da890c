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

from printgen import disk as files
from printgen.disk import OutputError
from printgen.output import folder as output_folder
from printgen.output.folder import OutputFolder, read_manifest
from printgen.output.manifest import Manifest, OutputFile
from printgen.output.paths import WORK
from printgen.reprints.marking import mark_printed
from tests.output import builds
from tests.output.builds import NEW, OLD, PART, build, fault_at, scanner, snapshot
from tests.slow import slow

SITUATIONS = ["first", *slow("ours-alone"), "shared", "partial"]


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


def killed(place, step, job):
    """Leaves in `place` what was on the disk just before this step of the job, as a kill would."""
    left = []
    with fault_at(step, lambda: left.append(snapshot(place))):
        job()
    if left:
        restore(place, left[0])
    return bool(left)


def restore(place, contents):
    shutil.rmtree(place)
    place.mkdir()
    for path, data in sorted(contents.items()):
        if data is None:
            (place / path).mkdir()
        else:
            (place / path).write_bytes(data)


def recover(folder):
    with OutputFolder(folder, partial=False):
        pass


@pytest.mark.parametrize("situation", SITUATIONS)
def test_a_kill_at_every_step(tmp_path, situation):
    place = tmp_path / "place"
    before, after = before_and_after(place, situation)
    seen, folder = set(), place / "out"
    for step in count(1):
        restore(place, before)
        if not killed(place, step, lambda: build(folder, NEW, partial=situation == "partial")):
            break
        shown = snapshot(place, hidden=False)
        found = {path: data for path, data in shown.items() if data is not None}
        whole = [{p: d for p, d in s.items() if d is not None} for s in (before, after)]
        if found not in whole:  # then no manifest vouches for the mixture
            assert read_manifest(folder / ("partial" if situation == "partial" else "")) is None
            with pytest.raises(OutputError, match="has not finished"):
                mark_printed(tmp_path, folder, "vigil")
        recover(folder)
        recovered = snapshot(place)
        assert recovered in ({"out": None, **before}, before, after), step
        seen.add(recovered == after)
        build(folder, NEW, partial=situation == "partial")
        assert snapshot(place) == after, step
    assert seen == {False, True}


def test_a_real_kill_frees_the_lock_and_its_recovery_may_be_killed_too(tmp_path):
    place = tmp_path / "place"
    folder = prepare(place, "shared")
    before = snapshot(place)
    with fault_at(0, None) as changes:
        build(folder, NEW)
    last_move = len(changes) - changes[::-1].index("replace")
    restore(place, before)
    command = [sys.executable, builds.__file__, str(folder), str(last_move)]
    assert subprocess.run(command, capture_output=True, check=False).stderr == b""
    assert (folder / "start-here.pdf").read_bytes() == b"new"
    left = snapshot(place)
    assert f"out/{WORK}/under-way" in left
    for step in count(1):
        was_killed = killed(place, step, lambda: recover(folder))
        recover(folder)
        assert snapshot(place) == before, step
        if not was_killed:
            break
        restore(place, left)
    assert step > 10


@pytest.mark.parametrize("situation", SITUATIONS)
def test_a_full_disk_at_every_write(tmp_path, situation):
    before, after = before_and_after(tmp_path / "place", situation)
    refusals = 0

    def full():
        if tried[-1] not in ("unlink", "rmdir"):
            raise OSError(errno.ENOSPC, "No space left on device")

    for step in count(1):
        restore(tmp_path / "place", before)
        folder = tmp_path / "place" / "out"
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
        restore(tmp_path / "place", before)
        folder = tmp_path / "place" / "out"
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
    """Files added to this list cannot be moved, as when a program has them open on Windows."""
    held, replace = [], os.replace

    def refusing(source, target):
        if Path(source) in held or Path(target) in held:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        replace(source, target)

    monkeypatch.setattr(files, "PAUSE", 0)
    monkeypatch.setattr(os, "replace", refusing)
    return held


@pytest.mark.parametrize("situation", SITUATIONS)
def test_a_scanner_that_holds_every_file_for_a_second(tmp_path, monkeypatch, situation):
    _, after = before_and_after(tmp_path / "place", situation)
    folder = prepare(tmp_path / "place", situation)
    with scanner(monkeypatch, seconds=1):
        build(folder, NEW, partial=situation == "partial")
    assert snapshot(tmp_path / "place") == after


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to move an open file")
@pytest.mark.parametrize(
    ("held", "hint"), [("start-here.pdf", "close start-here.pdf"), (f"{WORK}/new-0", "OneDrive")]
)
def test_a_file_that_is_really_held_open(tmp_path, monkeypatch, held, hint):
    monkeypatch.setattr(files, "PAUSE", 0)
    folder = prepare(tmp_path / "place", "ours-alone")
    before = snapshot(tmp_path)
    with OutputFolder(folder, partial=False) as output:
        output.write("start-here.pdf", b"new")
        with (folder / held).open("rb"), pytest.raises(OutputError) as caught:
            output.commit(Manifest((OutputFile("start-here.pdf", "organiser"),)))
    assert hint in caught.value.hint
    assert snapshot(tmp_path) == before


def test_a_drive_whose_inode_numbers_change(tmp_path, monkeypatch):
    numbers = count(1)

    def renumbered(original):
        def status(*arguments, **options):
            mode, _, *rest = original(*arguments, **options)
            return os.stat_result((mode, next(numbers), *rest))

        return status

    _, after = before_and_after(tmp_path / "place", "ours-alone")
    folder = prepare(tmp_path / "place", "ours-alone")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fstat", renumbered(os.fstat))
        build(folder, NEW)
    assert snapshot(tmp_path / "place") == after


def test_a_drive_that_has_no_locks(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    _, after = before_and_after(tmp_path / "place", "ours-alone")
    folder = prepare(tmp_path / "place", "ours-alone")
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    build(folder, NEW)
    assert snapshot(tmp_path / "place") == after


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
    monkeypatch.setattr(output_folder, "LOCK_TIMEOUT", 0)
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
        list(pool.map(lambda rival: build(folder, rival), rivals))
    found = {path: data for path, data in snapshot(folder).items() if path.endswith(".pdf")}
    assert found in rivals
    assert {file.path for file in read_manifest(folder).files} == found.keys()
    assert snapshot(tmp_path) == snapshot(tmp_path, hidden=False)


def test_a_work_folder_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    iterdir, held = Path.iterdir, []

    def held_at_first(path):
        if path.name == WORK and not held:
            held.append(path)
            raise PermissionError(errno.EACCES, "Sharing violation", str(path))
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", held_at_first)
    build(tmp_path / "out", {"start-here.pdf": b"plan"})
    assert held and (tmp_path / "out" / "start-here.pdf").read_bytes() == b"plan"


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
