"""Noticing that an event's files have changed.

The system's notices are quick, but some are lost (on a network drive, or when the folder itself is
replaced) and many are noise. So a notice, or a quiet second, only prompts a look at the files.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from threading import Event

import watchfiles

from printgen.output.paths import WORK
from printgen.output.record import record_path
from printgen.sources import limits
from printgen.sources.folder import is_output

_SETTLE_MS = 20  # of silence, for an editor to finish a save of several steps
_LONGEST_BURST_MS = 400
_QUIET_MS = 1000
_NEVER_READ = ("~", "#", ".bak", ".crswap", ".log", ".pdf", ".swp", ".tmp", "___")
_PICTURES = (".bmp", ".gif", ".jfif", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp")
_BESIDE_ONE_FILE = 5000  # its folder may be a whole home folder


class Watcher:
    """Make it before the first build, so that no save falls between the two."""

    def __init__(self, event: Path) -> None:
        self._event = event.resolve()
        self._is_folder = event.is_dir()
        self._folder = self._event if self._is_folder else event.parent.resolve()
        self._named = {str(self._folder / path.name) for path in (event, record_path(event))}
        self._files = self._survey()

    def changes(self, stop: Event) -> Iterator[None]:
        for noticed in self._notices(stop):
            if self.has_changed(noticed):
                yield

    def has_changed(self, noticed: frozenset[str] = frozenset()) -> bool:
        before, self._files = self._files, self._survey()
        # Some disks keep times to the second or worse, so a notice of a known file counts too.
        return before != self._files or not noticed.isdisjoint(before)

    def _notices(self, stop: Event) -> Iterator[frozenset[str]]:
        paths = [self._folder]
        if not self._is_folder and (self._folder / "layouts").is_dir():
            paths.append(self._folder / "layouts")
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
        most = 2 * limits.FILES if self._is_folder else _BESIDE_ONE_FILE
        found = (entry.path for entry in islice(self._entries(), most) if self._is_read(entry))
        files = {}
        for path in (*found, *(() if self._is_folder else self._named)):
            with suppress(OSError):
                status = os.stat(path)  # noqa: PTH116, as a Path for each file is slow
                files[path] = status.st_mtime_ns, status.st_size
        return files

    def _entries(self) -> Iterator[os.DirEntry[str]]:
        """Nearest first. Names that start with _ are kept, since pictures may be filed there."""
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
        name = entry.name.lower()
        if name.endswith(_NEVER_READ) or entry.is_dir(follow_symlinks=False):
            return False
        in_layouts = entry.path.startswith(f"{self._folder / 'layouts'}{os.sep}")
        return self._is_folder or in_layouts or name.endswith(_PICTURES)
