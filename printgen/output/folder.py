"""The output folder: a build lands whole or not at all, and nobody else's files are touched."""

import errno
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from printgen.diagnostics import Hint
from printgen.disk import OutputError, delete, making_folder, retry, writing
from printgen.output import journal
from printgen.output.manifest import Manifest
from printgen.output.manifest_file import (
    MANIFEST,
    PARTIAL,
    listed_paths,
    manifest_bytes,
    our_manifest,
    read_manifest,
)
from printgen.output.names import folded
from printgen.output.paths import WORK, files_inside, folders_of, is_link, is_plain

__all__ = ["OutputFolder", "read_manifest"]

LOCK_TIMEOUT = 10.0  # seconds
_LOCK = "lock"
_NO_LOCKS = (errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)
_MOVE_IT = Hint(
    "move it somewhere else, or choose another folder with -o", "move it somewhere else"
)


class OutputFolder:
    """Writes one build to the output folder, all at once.

    In a `with` block, `write` each file and then `commit`. Leaving early changes nothing.
    """

    def __init__(self, folder: Path, partial: bool) -> None:
        self._folder = folder
        self._root = Path(os.path.realpath(folder))
        self._partial = partial
        self._staged: dict[str, Path] = {}

    def __enter__(self) -> Self:
        with writing(self._folder), ExitStack() as stack:
            stack.enter_context(making_folder(self._root))
            stack.enter_context(_locked(self._root))
            self._recover()
            self._held = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        # What cannot be tidied now, the next build will; the first error matters more.
        with self._held, suppress(OSError, OutputError):
            self._recover()

    def write(self, path: str, data: bytes) -> None:
        """Stage a file, which takes its place at `path` only on `commit`."""
        if not is_plain(path) or path in self._staged or path.split("/")[0] == PARTIAL:
            raise ValueError(f"{path!r} is not a free path inside the output folder")
        # No real name until it is whole, so that nobody prints or mails half a file.
        staged = self._root / WORK / f"new-{len(self._staged)}"
        with writing(self._folder / path):
            os.fsencode(path)
            staged.write_bytes(data)
        self._staged[path] = staged

    def commit(self, manifest: Manifest) -> Path:
        """Put the build in place and return where: the folder, or `partial/` inside it."""
        # A file that no manifest listed would pass for someone else's ever after.
        if odd := self._staged.keys() ^ {file.path for file in manifest.files}:
            raise ValueError(f"the manifest and the files written differ in {sorted(odd)}")
        self.write(MANIFEST, manifest_bytes(replace(manifest, partial=self._partial)))
        with writing(self._folder):
            whole, old = self._earlier_builds()
            prefix = f"{PARTIAL}/" if self._partial and whole else ""
            old = [path for path in old if path.startswith(prefix)]
            staged = {prefix + path: file for path, file in self._staged.items()}
            self._refuse_to_overwrite(old, staged)
            journal.swap(self._root, old, staged)
        return self._folder / prefix

    def _earlier_builds(self) -> tuple[bool, list[str]]:
        """Return whether the folder holds a full build, and the files in it that are ours."""
        top, later = our_manifest(self._root), our_manifest(self._root / PARTIAL)
        paths = listed_paths(top) if top else []
        if later and later.get("partial"):
            paths += [f"{PARTIAL}/{path}" for path in listed_paths(later)]
        paths.sort(key=lambda path: path not in (MANIFEST, f"{PARTIAL}/{MANIFEST}"))
        return bool(top and not top.get("partial")), files_inside(self._root, paths)

    def _refuse_to_overwrite(self, old: list[str], new: Iterable[str]) -> None:
        for name in folders_of(new):
            found, shown = self._root / name, self._folder / name
            if is_link(found):
                message = f"{shown} is a link, and printgen writes only inside the output folder"
                raise OutputError(message, _MOVE_IT, shown)
            if found.exists() and not found.is_dir():
                raise OutputError(f"{shown} is a file, where a folder is needed", _MOVE_IT, shown)
        ours = set(old)
        # On Windows and macOS, Abbie.pdf is our own abbie.pdf.
        spelt = {folded(path): self._root / path for path in old}
        for path in reversed(list(new)):  # the manifest first: if it is foreign, so is the rest
            found, shown = self._root / path, self._folder / path
            if path in ours or not os.path.lexists(found):
                continue
            if not is_link(found) and folded(path) in spelt and found.samefile(spelt[folded(path)]):
                continue
            if found.name == MANIFEST:
                message = f"{shown} is damaged, or is not one that this printgen may replace"
                hint = Hint(
                    "choose another folder with -o, or delete this one if it holds only old output",
                    "delete that folder if it holds only old output",
                )
                raise OutputError(message, hint, shown)
            message = f"{shown} is in the way, and no earlier build lists it as printgen's"
            raise OutputError(message, _MOVE_IT, shown)

    def _recover(self) -> None:
        """Settle any swap, then remove the temporary files of this build or of a killed one."""
        journal.settle(self._root)
        # Windows will not list the folder while the build before this one is trying to remove it.
        for entry in retry(lambda: list((self._root / WORK).iterdir()), PermissionError):
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            elif entry.name != _LOCK:
                with writing(entry):
                    delete(entry)


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    """Keep other builds out of the folder. The system frees the lock of a build that is killed."""
    path = root / WORK / _LOCK
    if is_link(path.parent) or is_link(path):
        raise OutputError(f"{path.parent} leads out of the output folder", "delete it", path.parent)
    lock = FileLock(path, timeout=LOCK_TIMEOUT)
    with ExitStack() as cleanup:
        cleanup.callback(_if_possible, path.parent.rmdir)
        try:
            # The build before this one removes the lock's folder as it leaves.
            retry(lock.acquire, FileNotFoundError, FileExistsError, PermissionError)
        except Timeout:
            message = f"Another build is writing to {root}"
            raise OutputError(message, "let it finish, then try again", root) from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:  # some network drives have none, and are still used
                raise
        cleanup.callback(_if_possible, lock.release)
        # Deleted while it is held, or two builds could get in. On Windows, release deletes it.
        cleanup.callback(_if_possible, path.unlink)
        yield


def _if_possible(action: Callable[[], None]) -> None:
    with suppress(OSError):
        action()
