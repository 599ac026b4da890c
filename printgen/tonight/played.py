"""`played.json`: every tap of the night. A tap is on disk before any phone is shown it."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from filelock import FileLock
from pydantic import ValidationError

from printgen.disk import OutputError, move, write_atomically, writing
from printgen.reprints.record import record_path, record_paths
from printgen.tonight.night import LoggedTap, Night
from printgen.tonight.taps import SentTap, Stored, Tap, TapRefusedError, Undoing

FORMAT = 1
MOST_TAPS = 20_000
LARGEST = 20_000_000  # bytes
PLAYED_NAME = re.compile(r"(?:.+\.)?played(?:\.(?P<run>[^.]+))?\.json")
_LOCK_PATIENCE = 3  # seconds
_FULL = "The record of the night is full."


class _Document(Stored):
    format: int
    taps: list[LoggedTap]


def played_path(event_path: Path, run: str = "") -> Path:
    """Return where the record of the night is, or will be: beside the print record."""
    ending = f".{run}.json" if run else ".json"
    paths = [
        path.with_name(f"{path.name.removesuffix(f'printed{ending}')}played{ending}")
        for path in (record_path(event_path, run), *record_paths(event_path, run))
    ]
    return next(filter(os.path.lexists, paths), paths[0])


def played_on_disk(event_path: Path) -> list[Path]:
    """Return the record of each night on which the event was played."""
    names = (path.name for path in played_path(event_path).parent.glob("*played*.json"))
    runs = sorted({found["run"] or "" for name in names if (found := PLAYED_NAME.fullmatch(name))})
    return [path for run in runs if (path := played_path(event_path, run)).is_file()]


def notes_of_every_night(event_path: Path) -> dict[str, list[tuple[datetime, str]]]:
    """Return when each note was made and what it says, by the key of whom it is about."""
    notes = defaultdict(list)
    for path in played_on_disk(event_path):
        for logged, note in Night(read_taps(path)).notes:
            notes[note.person].append((logged.at, note.text))
    return {key: sorted(found, key=lambda note: note[0]) for key, found in notes.items()}


def read_taps(path: Path) -> list[LoggedTap]:
    """Read a record's taps, of which a missing file has none. Raise `OutputError` if damaged."""
    if not os.path.lexists(path):
        return []
    hint = "restore it from a copy, or move it out of the event's folder to start afresh"
    try:
        if not path.is_file() or path.stat().st_size > LARGEST:
            reason = f"it is not a file of up to {LARGEST // 1_000_000} MB"
        elif not isinstance(document := json.loads(path.read_bytes()), dict):
            reason = "it is not such a record"
        elif isinstance(version := document.get("format"), int) and version > FORMAT:
            reason, hint = f"it has format {version}, from a newer printgen", "upgrade printgen"
        else:
            return _Document.model_validate(document).taps
    except ValidationError as error:
        reason = f"it is damaged at {'/'.join(map(str, error.errors()[0]['loc'][:2]))}"
    except (ValueError, RecursionError):
        reason = "it is not valid JSON"
    except OSError as error:
        reason = error.strerror or str(error)
    raise OutputError(f"{path.name}, the record of the night, cannot be read: {reason}", hint, path)


class Played:
    """One night's record and the `Night` that follows from it. Only one thread may use it at once.

    Another printgen may have the same file open, so each change starts from what is on disk.
    """

    def __init__(self, path: Path, lock: Path) -> None:
        self.path, self._lock = path, FileLock(lock, _LOCK_PATIENCE)
        self.taps: list[LoggedTap] = []
        self.night = Night()
        self._seen: tuple[int, ...] | None = None
        self._reworded: Callable[[Tap], Tap] = lambda tap: tap
        self.catch_up()

    def read_through(self, reworded: Callable[[Tap], Tap]) -> None:
        """Work the night out from each tap as `reworded` gives it. The record is not changed."""
        self._reworded = reworded
        self._replay()

    def _replay(self) -> None:
        self.night = Night(t.model_copy(update={"tap": self._reworded(t.tap)}) for t in self.taps)

    def catch_up(self) -> bool:
        """Read the file again if something else has changed it, and return whether it had."""
        if (status := self._status()) == self._seen:
            return False
        self.taps, self._seen = read_taps(self.path), status
        self._replay()
        return True

    def add(self, sent: SentTap) -> None:
        """Carry out a tap and save it. After `TapRefusedError` or `OutputError` it is void."""
        with writing(self.path), self._lock:
            self.catch_up()
            if isinstance(sent.tap, Undoing):
                self._undo(sent.tap)
            elif not any(logged.id == sent.id for logged in self.taps):
                if len(self.taps) >= MOST_TAPS:
                    raise TapRefusedError(_FULL)
                at = datetime.now().astimezone().replace(microsecond=0)
                at -= timedelta(seconds=sent.waited)
                logged = LoggedTap(id=sent.id, at=at, words=sent.words, tap=sent.tap)
                if self.night.apply(logged):
                    self._save([*self.taps, logged])

    def _undo(self, undoing: Undoing) -> None:
        if not any(logged.id == undoing.tap for logged in self.taps):
            raise TapRefusedError("That tap is not in the record.")
        change = {"undone": undoing.undone}
        self._save([t.model_copy(update=change) if t.id == undoing.tap else t for t in self.taps])
        self._replay()

    def _save(self, taps: list[LoggedTap]) -> None:
        lines = ",\n".join(logged.model_dump_json(exclude_defaults=True) for logged in taps)
        data = f'{{"format": {FORMAT}, "taps": [\n{lines}\n]}}\n'.encode()
        try:
            if len(data) > LARGEST:
                raise TapRefusedError(_FULL)
            write_atomically(self.path, data)
        except (OutputError, TapRefusedError):
            self._replay()
            raise
        self.taps, self._seen = taps, self._status()

    def _status(self) -> tuple[int, ...]:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_ino, status.st_mtime_ns, status.st_size
        return ()


def set_aside(path: Path) -> Path:
    """Rename a record so that it is no longer read, and return its new path."""
    aside = path.with_name(f"_{path.stem} {datetime.now():%Y-%m-%d %H%M%S}.json")
    with writing(path):
        move(path, aside)
    return aside
