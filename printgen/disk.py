"""Writes, moves and deletes files that another program may hold open, and explains a failure."""

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from printgen.diagnostics import Hint

# A virus scanner or OneDrive opens each new file for a moment, and Windows then refuses to move it.
RETRIES = 40
PAUSE = 0.05  # seconds
Result = TypeVar("Result")
_FULL = {errno.ENOSPC, getattr(errno, "EDQUOT", errno.ENOSPC)}
_HELD_OPEN = (32, 33)  # Windows's sharing and lock violations


class OutputError(Exception):
    """A write that failed or was refused, with a hint at the fix."""

    def __init__(self, message: str, hint: str | Hint, path: Path) -> None:
        super().__init__(message, hint, path)
        self.message = message
        self.hint = hint
        self.path = path

    def __str__(self) -> str:
        return self.message


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns an OSError into an OutputError. `path` is the name that the user knows."""
    try:
        yield
    except OSError as error:
        raise _explain(error, path) from error
    except UnicodeEncodeError as error:
        hint = Hint(
            "run printgen with PYTHONUTF8=1 set, or use plain letters in the name",
            "use plain letters in the name",
        )
        raise OutputError(f"This system cannot spell the name {path}", hint, path) from error


def _explain(error: OSError, path: Path) -> OutputError:
    if error.errno in _FULL:
        message = f"The disk is full, so {path} could not be written"
        return OutputError(message, "free some space, then try again", path)
    hint = "check that you may write there, or choose another folder"
    if isinstance(error, FileExistsError | NotADirectoryError):
        message = f"{path} could not be written, because a file stands where a folder is needed"
        return OutputError(message, "move that file, or choose another folder", path)
    # Windows reports a file that a viewer holds open as a lack of permission.
    if error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY) and _is_file(path):
        message = f"{path} could not be replaced: it is open in another program, or protected"
        hint = (
            f"close {path.name} (and any preview of it), then try again; if it is not open, {hint}"
        )
        return OutputError(message, hint, path)
    if getattr(error, "winerror", None) in _HELD_OPEN:
        message = f"{path} could not be written, because another program is holding it"
        hint = "try again; if it goes on, choose a folder that OneDrive or the like leaves alone"
        return OutputError(message, hint, path)
    return OutputError(f"{path} could not be written: {error.strerror or error}", hint, path)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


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
