"""Tells printgen on other computers which version of a file each of ours was made from.

Once a folder is seen to be shared, each computer keeps one list in `_shared/lineage`. Only that
computer writes it, so a sync service never finds it in conflict. It holds digests, and no words.
"""

import secrets
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from printgen.disk import OutputError, write_atomically
from printgen.inputs.paths import is_inside

FOLDER = "_shared/lineage"
_MOST_LINES = 4000
_MOST_BYTES = 1_000_000  # of another computer's list

Parents = dict[str, set[str]]


def version_id(name: str, data: bytes) -> str:
    return sha256(name.encode("utf-8", "replace") + b"\0" + data).hexdigest()[:20]


class Lineage:
    """The parents of each version that printgen has written, on this computer or another."""

    def __init__(self, event_folder: Path, own_folder: Path | None) -> None:
        self._event_folder, self._shared = event_folder, event_folder / FOLDER
        kept = next(own_folder.glob("*.txt"), None) if own_folder else None
        self._name = kept.name if kept else f"{secrets.token_hex(6)}.txt"
        self._own = own_folder and own_folder / self._name
        self._lines = _lines_in(kept) if kept else []

    def note(self, version: str, parent: str) -> None:
        self._lines = [*self._lines[-_MOST_LINES:], f"{version} {parent}"]
        self._write(self._own)
        if self._shared.is_dir():
            self.share()

    def share(self) -> None:
        """Put this computer's list in the event's folder, from now on."""
        if self._own and is_inside(self._event_folder, self._shared):
            self._write(self._shared / self._name)

    def join(self) -> None:
        """Share this computer's list if another computer has begun to."""
        if self._shared.is_dir() and self._lines and not (self._shared / self._name).exists():
            self.share()

    def has_others(self) -> bool:
        return bool(self._others())

    def parents(self) -> Parents:
        found = defaultdict[str, set[str]](set)
        lists: Iterable[list[str]] = (self._lines, *map(_lines_in, self._others()))
        for line in (line for lines in lists for line in lines):
            version, _, parent = line.partition(" ")
            found[version].add(parent)
        return dict(found)

    def _others(self) -> list[Path]:
        return [path for path in self._shared.glob("*.txt") if path.name != self._name]

    def _write(self, path: Path | None) -> None:
        with suppress(OutputError, OSError):  # without it, descent is judged from the words
            if path:
                write_atomically(path, "".join(f"{line}\n" for line in self._lines).encode())


def _lines_in(path: Path) -> list[str]:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= _MOST_BYTES:
            return path.read_text("ascii", "replace").splitlines()
    return []
