"""One build at a time in a folder. The system frees the lock when a killed build dies."""

import errno
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from printgen.output.errors import OutputError
from printgen.output.paths import WORK, is_link

LOCK = "lock"
PATIENCE = 10.0  # seconds


class FolderLock:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._path = root / WORK / LOCK
        self._descriptor: int | None = None

    def acquire(self) -> None:
        if is_link(self._path):
            work = self._path.parent
            raise OutputError(f"{work} leads out of the output folder", "delete it", work)
        deadline = time.monotonic() + PATIENCE
        while not self._try(last_chance=time.monotonic() > deadline):
            time.sleep(0.05)

    def release(self) -> None:
        if self._descriptor is None:
            return
        # Windows cannot delete an open file; elsewhere, closing first would let two builds in.
        if sys.platform == "win32":
            self._close()
        try:
            with suppress(OSError):
                self._path.unlink()
                self._path.parent.rmdir()
        finally:
            self._close()

    def _try(self, last_chance: bool) -> bool:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
            # The last holder may have deleted the file that we opened.
            if _lock(self._descriptor) and os.path.samestat(
                os.fstat(self._descriptor), self._path.stat()
            ):
                return True
        except (FileNotFoundError, FileExistsError) as error:
            # The last holder may have removed its folder just as we looked for it.
            self._close()
            if last_chance or (isinstance(error, FileExistsError) and _is_blocked(self._path)):
                raise
        except BaseException:
            self._close()
            with suppress(OSError):
                self._path.parent.rmdir()
            raise
        self._close()
        if last_chance:
            message = f"Another build is writing to {self._root}"
            raise OutputError(message, "let it finish, then try again", self._root)
        return False

    def _close(self) -> None:
        if self._descriptor is not None:
            descriptor, self._descriptor = self._descriptor, None
            os.close(descriptor)


def _is_blocked(path: Path) -> bool:
    return any(folder.is_file() or folder.is_symlink() for folder in path.parents[:2])


def _lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some network drives have no locks at all, which is no reason to print nothing.
        return error.errno not in (errno.EACCES, errno.EAGAIN, errno.EDEADLK)
    return True
