"""Keeps earlier versions of an event's text files, in a folder outside it.

A version is a small JSON file that names each file's digest. Each different file is kept once.
"""

import gzip
import json
import re
import zlib
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from time import time_ns
from typing import Any

from typing_extensions import TypedDict

from printgen.disk import write_atomically
from printgen.editing.contents import EventContents
from printgen.editing.errors import MissingError
from printgen.editing.files import EventFile, event_file
from printgen.inputs.event_files import SourceFile

MOST = 300
_FORMAT = 1


class Version(TypedDict):
    id: str
    time: str
    label: str


class Versions:
    """The store of one event's earlier versions. The oldest go once there are too many."""

    def __init__(self, folder: Path, event_folder: Path) -> None:
        self._folder, self._event_folder = folder, event_folder

    def keep(self, contents: EventContents, label: str) -> None:
        """Save the event's text files as a version, unless they are the same as the newest.

        Raises `OutputError` if it cannot be written.
        """
        files = {n: f.data for n, f in contents.files.items() if f.is_text}
        digests = {name: sha256(data).hexdigest() for name, data in files.items()}
        ids = self._ids()
        if ids and self._read(ids[0]).get("files") == digests:
            return
        for name, digest in digests.items():
            if not (path := self._folder / f"{digest}.gz").exists():
                write_atomically(path, gzip.compress(files[name], 3))
        time = datetime.now().astimezone().isoformat(timespec="seconds")
        version = {"format": _FORMAT, "time": time, "label": label, "files": digests}
        id_ = max(time_ns(), int(ids[0]) + 1 if ids else 0)
        write_atomically(self._folder / f"{id_}.json", json.dumps(version).encode())
        if len(ids) >= MOST + MOST // 10:
            self._forget(ids[MOST - 1 :])

    def listed(self) -> list[Version]:
        """Return the versions that can be read, newest first."""
        versions = ((id_, self._read(id_)) for id_ in self._ids())
        return [{"id": id_, "time": v["time"], "label": v["label"]} for id_, v in versions if v]

    def contents(self, id_: str, now: EventContents) -> EventContents:
        """Return the event as it was, with its spreadsheets and Word files as they are now."""
        version = self._read(id_) if id_ in self._ids() else {}
        files: dict[str, EventFile | None] = {
            name: None for name, file in now.files.items() if file.is_text
        }
        try:
            for name, digest in version["files"].items():
                data = gzip.decompress((self._folder / f"{digest}.gz").read_bytes())
                file = now.files.get(name)
                source = file.source if file else SourceFile(self._event_folder / name, name)
                files[name] = file if file and file.data == data else event_file(source, data)
        except (KeyError, OSError, EOFError, zlib.error) as error:
            raise MissingError("That version can no longer be read.", "Try another.") from error
        return now.with_files(files)

    def _ids(self) -> list[str]:
        stems = (path.stem for path in self._folder.glob("*.json"))
        return sorted((s for s in stems if re.fullmatch("[0-9]+", s)), key=int, reverse=True)

    def _read(self, id_: str) -> dict[str, Any]:
        with suppress(OSError, ValueError):
            version = json.loads((self._folder / f"{id_}.json").read_bytes())
            if isinstance(version, dict) and version.get("format") == _FORMAT:
                return version
        return {}

    def _forget(self, ids: list[str]) -> None:
        """Delete those versions, and every stored file that no other version uses."""
        with suppress(OSError):
            for id_ in ids:
                (self._folder / f"{id_}.json").unlink()
            kept = [self._read(id_) for id_ in self._ids()]
            if not all(kept):  # one that cannot be read now may use any of the files
                return
            used = {digest for version in kept for digest in version["files"].values()}
            for path in self._folder.glob("*.gz"):
                if path.stem not in used:
                    path.unlink()
