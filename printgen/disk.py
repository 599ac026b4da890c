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
    """Turn a failed write within the block into an OutputError that explains it.

    `path` is the name by which the user knows the file.
    """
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
    """Return an OutputError that gives the likely cause of `error`, and what to do about it."""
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
    """Write all of `data` to `path`, or raise OutputError and leave the disk as it was.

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
    """Make a folder and its parents for the block, then remove any new ones that are empty."""
    missing = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        for path in missing:
            with suppress(OSError):
                path.rmdir()


def move(source: Path, target: Path) -> None:
    """Rename a file, replacing any at `target`. Retries while another program holds it."""
    retry(lambda: source.replace(target), PermissionError)


def delete(file: Path) -> None:
    """Delete a file, even a read-only one. Retries while another program holds it."""
    try:
        file.unlink()
    except PermissionError:
        if not file.is_symlink():
            file.chmod(0o600)  # Windows lets a read-only file be moved, but not deleted
        retry(file.unlink, PermissionError)


def retry(action: Callable[[], Result], *errors: type[OSError]) -> Result:
    """Call `action` until it raises none of `errors`, and return its result.

    After about two seconds it gives up, and the error is raised.
    """
    for _ in range(RETRIES):
        with suppress(*errors):
            return action()
        time.sleep(PAUSE)
    return action()
