"""Small builds, and ways to break one. Run as a script, it is a build that is killed midway."""

import errno
import os
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from printgen.output.folder import OutputFolder
from printgen.output.manifest import Manifest, OutputFile

OLD = {"start-here.pdf": b"old", "players/abbie.pdf": b"same", "gone/carl.pdf": b"old carl"}
NEW = {"start-here.pdf": b"new", "players/abbie.pdf": b"same", "site/soft/index.html": b"soft"}
PART = {"players/abbie.pdf": b"part"}


def build(folder, files, partial=False, **fields):
    with OutputFolder(folder, partial) as output:
        for path, data in files.items():
            output.write(path, data)
        listed = tuple(OutputFile(path, "organiser") for path in files)
        return output.commit(
            Manifest(listed, **{"event": "vigil", "source": folder.parent.name, **fields})
        )


def snapshot(folder, hidden=True):
    """Every file's bytes and every folder's name."""
    return {
        path.relative_to(folder).as_posix(): _contents(path)
        for path in folder.rglob("*")
        if hidden or not any(part.startswith(".") for part in path.relative_to(folder).parts)
    }


def _contents(path):
    if not path.is_file():
        return None
    return path.read_bytes() if path.stat().st_size else b""  # Windows may refuse to read a lock


@contextmanager
def fault_at(step, fault):
    """Calls `fault` before the change to the disk with this number. Yields the changes tried."""
    tried = []
    changes = [(os, name) for name in ("mkdir", "rmdir", "rename", "replace", "link", "unlink")]
    changes += [(os, "open"), (Path, "write_bytes")]
    originals = [(owner, name, getattr(owner, name)) for owner, name in changes]

    def watched(name, original):
        def change(*arguments, **options):
            tried.append(name)
            if len(tried) == step:
                if name == "write_bytes":
                    original(arguments[0], arguments[1][:2])
                fault()
            return original(*arguments, **options)

        return change

    for owner, name, original in originals:
        setattr(owner, name, watched(name, original))
    try:
        yield tried
    finally:
        for owner, name, original in originals:
            setattr(owner, name, original)


@contextmanager
def scanner(monkeypatch, seconds):
    """Refuses each move or deletion of a file until the caller has slept for so long."""
    slept = [0]

    def held(original):
        def change(path, *arguments, **options):
            if slept[0] < seconds and Path(path).name != "lock":
                raise PermissionError(errno.EACCES, "The file is being used by another process")
            slept[0] = 0
            return original(path, *arguments, **options)

        return change

    with monkeypatch.context() as patch:
        patch.setattr(time, "sleep", lambda pause: slept.append(slept.pop() + pause))
        patch.setattr(os, "replace", held(os.replace))
        patch.setattr(os, "unlink", held(os.unlink))
        yield


if __name__ == "__main__":
    # Signal 9 on POSIX; on Windows any number ends the process as abruptly.
    with fault_at(int(sys.argv[2]), lambda: os.kill(os.getpid(), 9)):
        build(Path(sys.argv[1]), NEW)
