"""Notices when an event's files have changed.

The system's notices are quick, but some are lost (on a network drive, or when the folder itself is
replaced) and many are noise. So a notice, or a quiet second, only prompts a look at the files.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from threading import Event, Lock, RLock

import watchfiles

from printgen import limits
from printgen.inputs import images
from printgen.inputs.event_files import is_output
from printgen.output.paths import WORK
from printgen.reading.layouts_folder import find_layouts_folder
from printgen.reprints.record import records_on_disk
from printgen.tonight.played import PLAYED_NAME

_SETTLE_MS = 20  # of silence, for an editor to finish a save of several steps
_LONGEST_BURST_MS = 400
_QUIET_MS = 1000
_NEVER_READ = ("~", "#", ".bak", ".crswap", ".log", ".pdf", ".swp", ".tmp", "___")
_BESIDE_ONE_FILE = 5000  # its folder may be a whole home folder


class Watcher:
    """Watches an event's files, by comparing their times and sizes with the last look.

    Make it before the first build, so that no save falls between the two.
    """

    def __init__(self, event: Path) -> None:
        self._event = event.resolve()
        self._is_folder = event.is_dir()
        self._folder = self._event if self._is_folder else event.parent.resolve()
        self._named = self._folder / event.name
        self._files = self._survey()
        self._caught: dict[str, bytes] = {}  # the digests of files whose notices are yet to come
        self._lock = Lock()
        self.held_off = RLock()  # while anyone holds it, `changes` does not look

    def changes(self, stop: Event) -> Iterator[None]:
        """Yield once each time the files change, until `stop` is set."""
        for noticed in self._notices(stop):
            with self.held_off:
                has_changed = self.has_changed(noticed)
            if has_changed:
                yield

    def has_changed(self, noticed: frozenset[str] = frozenset()) -> bool:
        """Return whether any file has changed since the last look.

        `noticed` has the paths that the system has just reported.
        """
        with self._lock:
            before, self._files = self._files, self._survey()
            if before != self._files:
                self._caught = {}
                return True
            # Some disks keep times to the second or worse, so a notice of a known file counts too.
            return any(self._caught.get(p) != _digest(p) for p in noticed if p in before)

    def catch_up(self) -> bool:
        """Look at the files now, and return whether any has changed.

        The changes are remembered, so that their notices do not count again when they arrive.
        """
        with self._lock:
            before, self._files = self._files, self._survey()
            self._caught |= {
                path: _digest(path) for path, _ in self._files.items() - before.items()
            }
            return before != self._files

    def _notices(self, stop: Event) -> Iterator[frozenset[str]]:
        """Yield the paths in each burst of the system's notices, and none after a quiet spell.

        If the system cannot watch the folder, this falls back to polling.
        """
        paths = [self._folder]
        if not self._is_folder and (layouts := find_layouts_folder(self._folder)):
            paths.append(layouts)
        with suppress(OSError, RuntimeError):  # such as the system's limit on watches
            for changes in watchfiles.watch(
                *paths,
                watch_filter=None,
                debounce=_LONGEST_BURST_MS,
                step=_SETTLE_MS,
                stop_event=stop,
                rust_timeout=_QUIET_MS,
                yield_on_timeout=True,
                recursive=self._is_folder,
                ignore_permission_denied=True,
            ):
                yield frozenset(path for _, path in changes)
        while not stop.wait(_LONGEST_BURST_MS / 1000):
            yield frozenset()

    def _survey(self) -> dict[str, tuple[int, int]]:
        """Return the modification time and size of each file that the event may be read from."""
        most = 2 * limits.FILES if self._is_folder else _BESIDE_ONE_FILE
        found = (entry.path for entry in islice(self._entries(), most) if self._is_read(entry))
        files = {}
        for path in (*found, *map(str, self._named_files())):
            with suppress(OSError):
                status = os.stat(path)  # noqa: PTH116, as a Path for each file is slow
                files[path] = status.st_mtime_ns, status.st_size
        return files

    def _named_files(self) -> list[Path]:
        """Return a one-file event's own file and print records, or nothing for a folder."""
        return [] if self._is_folder else [self._named, *records_on_disk(self._named).values()]

    def _entries(self) -> Iterator[os.DirEntry[str]]:
        """Yield the folder's contents, nearest first, but not what is hidden or in output folders.

        Names that start with _ are kept, since pictures may be filed there.
        """
        folders = [str(self._folder)]
        for folder in folders:  # grows as it goes
            with suppress(OSError), os.scandir(folder) as listing:
                for entry in listing:
                    if entry.name.startswith((".", "~$")):
                        continue
                    if entry.is_dir(follow_symlinks=False) and not self._is_output(entry):
                        folders.append(entry.path)
                    yield entry

    def _is_output(self, folder: os.DirEntry[str]) -> bool:
        path = Path(folder.path)
        if path.parent == self._folder and path.name.lower() == "output":
            return True
        # Until its first build is done, an output folder has only the work in progress to show.
        return os.path.lexists(path / WORK) or is_output(self._folder, path)

    def _is_read(self, entry: os.DirEntry[str]) -> bool:
        """Return whether the event might read this file, judging by its name and folder."""
        name = entry.name.lower()
        if name.endswith(_NEVER_READ) or entry.is_dir(follow_symlinks=False):
            return False
        if PLAYED_NAME.fullmatch(name):  # or each tap on a phone would start a build
            return False
        in_layouts = entry.path.lower().startswith(f"{self._folder / 'layouts'}{os.sep}".lower())
        return self._is_folder or in_layouts or name.endswith(images.SUFFIXES)


def _digest(path: str) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113, as opening a named pipe would wait for ever
        return b""
    try:
        with Path(path).open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()
    except OSError:
        return b""
