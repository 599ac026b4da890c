"""Small builds, and a way to break one at any step. Run as a script, it is a build to be killed."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path

from printgen.manifest import Manifest, OutputFile
from printgen.output import exchange
from printgen.output.folder import OutputFolder

OLD = {"start-here.pdf": b"old", "players/abbie.pdf": b"same", "gone/carl.pdf": b"old carl"}
NEW = {"start-here.pdf": b"new", "players/abbie.pdf": b"same", "site/soft/index.html": b"soft"}
PART = {"players/abbie.pdf": b"part"}


def build(folder, files, partial=False, **fields):
    with OutputFolder(folder, partial) as output:
        for path, data in files.items():
            output.write(path, data)
        listed = tuple(OutputFile(path, "organiser") for path in files)
        return output.commit(Manifest(listed, **{"event": "vigil", **fields}))


def snapshot(folder, hidden=True):
    """Every file's bytes and every folder's name."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
        if hidden or not any(part.startswith(".") for part in path.relative_to(folder).parts)
    }


@contextmanager
def fault_at(step, fault):
    """Calls `fault` before the change to the disk with this number. Yields the changes tried."""
    tried = []
    changes = [(os, name) for name in ("mkdir", "rmdir", "rename", "replace", "link", "unlink")]
    changes += [(os, "open"), (Path, "write_bytes"), (exchange, "_exchange")]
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


def _build_until_killed(folder, step, job):
    # Signal 9 on POSIX; on Windows any number ends the process as abruptly.
    with fault_at(step, lambda: os.kill(os.getpid(), 9)):
        if job == "recover":
            with OutputFolder(folder, partial=False):
                return
        build(folder, NEW, partial=job == "partial")


if __name__ == "__main__":
    _build_until_killed(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
