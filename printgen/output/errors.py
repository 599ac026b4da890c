"""Why something could not be written, in words that an organiser can act on."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_FULL = {errno.ENOSPC, getattr(errno, "EDQUOT", errno.ENOSPC)}
_HELD_OPEN = (32, 33)  # Windows's sharing and lock violations


class OutputError(Exception):
    """A write that failed or was refused, with a hint at the fix."""

    def __init__(self, message: str, hint: str, path: Path) -> None:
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
        hint = "run printgen with PYTHONUTF8=1 set, or use plain letters in the name"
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
