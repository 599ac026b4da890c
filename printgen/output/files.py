"""Writing, moving and deleting single files, which another program may be holding open."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from printgen.output.errors import writing

# A virus scanner or OneDrive opens each new file for a moment, and Windows then refuses to move it.
RETRIES = 40
PAUSE = 0.05  # seconds
Result = TypeVar("Result")


def write_atomically(path: Path, data: bytes) -> None:
    """Gives `path` all of `data`, or raises OutputError and leaves the disk as it was.

    Missing folders are made, and a file keeps its permissions. A link at `path` is replaced, not
    written through.
    """
    draft = path.parent / f".printgen-{os.urandom(4).hex()}"  # events skip dotted names
    with writing(path), making_folder(path.parent):
        try:
            with draft.open("xb") as file:
                with suppress(OSError):  # it is new, or the drive has no permissions
                    shutil.copymode(path, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            move(draft, path)
        except BaseException:
            with suppress(OSError):
                delete(draft)
            raise


@contextmanager
def making_folder(folder: Path) -> Iterator[None]:
    """Makes a folder and its parents. Those that it made and that stay empty are removed again."""
    missing = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        for path in missing:
            with suppress(OSError):
                path.rmdir()


def move(source: Path, target: Path) -> None:
    """Renames a file, over any file at `target`."""
    retry(lambda: source.replace(target), PermissionError)


def delete(file: Path) -> None:
    try:
        file.unlink()
    except PermissionError:
        if not file.is_symlink():
            file.chmod(0o600)  # Windows lets a read-only file be moved, but not deleted
        retry(file.unlink, PermissionError)


def retry(action: Callable[[], Result], *errors: type[OSError]) -> Result:
    """Calls `action` until it raises none of `errors`, for about two seconds."""
    for _ in range(RETRIES):
        with suppress(*errors):
            return action()
        time.sleep(PAUSE)
    return action()
