"""Remembers the states that each text file has been in, and which came from which.

When two versions of a file meet, as after a late sync, this finds the state that both started
from. A state that was written here follows the one before it. The parent of one that came from
outside has to be inferred from its lines. Too old a guess only leads to a question, while too new
a guess would lose words, so every doubt is settled in favour of the older.
"""

import gzip
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path

from printgen.disk import OutputError, write_atomically

_MOST = 200  # states of one file
_FORMAT = 1


@dataclass
class State:
    """One state of a file. `parents` are the numbers of those that it was made from."""

    number: int
    digest: str
    parents: list[int]
    is_own: bool = False  # it was written by this app
    is_settled: bool = False  # its words have been merged, or let go on purpose


class FileStates:
    """The states of all of an event's files. Without a folder they last until the app stops."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._files = folder, dict[str, FileHistory]()

    def of(self, name: str) -> "FileHistory":
        if name not in self._files:
            own = self._folder and self._folder / _digest(name.encode("utf-8", "replace"))
            self._files[name] = FileHistory(own)
        return self._files[name]


class FileHistory:
    """The states of one file, oldest first."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._states = folder, dict[int, State]()
        self._unstored: dict[str, bytes] = {}
        with suppress(OSError, ValueError, TypeError, KeyError):
            index = json.loads((folder / "states.json").read_bytes()) if folder else {}
            if index["format"] == _FORMAT:
                self._states = {one["number"]: State(**one) for one in index["states"]}

    def note_write(self, old: bytes, new: bytes) -> None:
        """Record that this app has changed the file."""
        last = self._last_is(old)
        parents = [last.number]
        if self._is_half_typed(last, old, new):
            parents = self._states.pop(last.number).parents
        self._add(new, parents, is_own=True)

    def note_outside(self, old: bytes, new: bytes) -> None:
        """Record that another program has changed the file."""
        self._last_is(old)
        self._last_is(new)

    def note_merge(self, other: bytes) -> None:
        """Record that the present state has all that is wanted of another version."""
        if not self._states:
            return
        last, found = self._last(), self._state_of(other)
        merged = found or self._add(other, self._parents_of(other))
        merged.is_settled = True
        self._add(self._data(last), [last.number, merged.number], last.is_own)

    def overwritten(self, now: bytes) -> bytes | None:
        """Return a state that was written here, if `now` was made without its changes."""
        if not any(state.is_own for state in self._states.values()):
            return None
        kept = self._lineage([self._last_is(now).number])
        kept |= self._lineage([state.number for state in self._states.values() if state.is_settled])
        lost = [one for one in self._states.values() if one.is_own and one.number not in kept]
        return self._data(lost[-1]) if lost else None

    def common_ancestor(self, now: bytes, other: bytes) -> bytes | None:
        """Return the newest state that the present one and another version both came from."""
        if not self._states:
            return None
        own, found = self._last_is(now), self._state_of(other)
        common = self._lineage([own.number])
        common &= self._lineage([found.number] if found else self._parents_of(other))
        return self._data(self._states[max(common)]) if common else None

    def _last(self) -> State:
        return next(reversed(self._states.values()))

    def _last_is(self, data: bytes) -> State:
        """Return the newest state, after adding `data` as one from outside if it differs."""
        if self._states and self._last().digest == _digest(data):
            return self._last()
        return self._add(data, self._parents_of(data))

    def _state_of(self, data: bytes) -> State | None:
        digest = _digest(data)
        return next((state for state in self._states.values() if state.digest == digest), None)

    def _is_half_typed(self, last: State, old: bytes, new: bytes) -> bool:
        """Return whether the last state only has a line that was still being typed."""
        if not last.is_own or len(last.parents) != 1 or last.parents[0] not in self._states:
            return False
        added = _lines(old) - _lines(self._data(self._states[last.parents[0]]))
        return bool(added) and added == _lines(old) - _lines(new)

    def _parents_of(self, data: bytes) -> list[int]:
        """Infer which state a version from outside was made from. It may be like none."""
        if not self._states:
            return []
        lines, last = _lines(data), self._last()
        if self._has_all_since_the_last_outside(lines):
            return [last.number]
        shared, apart = {}, {}
        for state in self._states.values():
            own = _lines(self._data(state))
            shared[state.number] = (own & lines).total()
            apart[state.number] = own.total() - 2 * shared[state.number]
        # Each of these measures can be fooled by a coincidence, but seldom both at once.
        number = min(max(shared, key=shared.__getitem__), min(apart, key=apart.__getitem__))
        is_related = apart[number] <= shared[number]
        may_be_older = len(self._states) >= _MOST and number == next(iter(self._states))
        return [number] if is_related and not may_be_older else []

    def _has_all_since_the_last_outside(self, lines: Counter[bytes]) -> bool:
        """Return whether the lines show the newest changes, which spares reading every state."""
        newest, *earlier = reversed(self._states.values())
        start = next((state for state in earlier if not state.is_own), None)
        added = _lines(self._data(newest)) - _lines(self._data(start)) if start else None
        return bool(added and added <= lines and self._adds_all(newest, lines))

    def _adds_all(self, state: State, lines: Counter[bytes]) -> bool:
        """Return whether the lines have a state's own changes, where those are only removals."""
        own = _lines(self._data(state))
        parents = (self._states[n] for n in state.parents if n in self._states)
        removed = (line for one in parents for line in _lines(self._data(one)) - own)
        return all(lines[line] <= own[line] for line in removed)

    def _lineage(self, numbers: list[int]) -> set[int]:
        found, waiting = set[int](), list(numbers)
        while waiting:
            if (number := waiting.pop()) in self._states and number not in found:
                found.add(number)
                waiting += self._states[number].parents
        return found

    def _add(self, data: bytes, parents: list[int], is_own: bool = False) -> State:
        state = State(max(self._states, default=0) + 1, _digest(data), parents, is_own)
        self._states[state.number], self._unstored[state.digest] = state, data
        for number in list(self._states)[:-_MOST]:
            del self._states[number]
        used = {one.digest for one in self._states.values()}
        self._unstored = {digest: one for digest, one in self._unstored.items() if digest in used}
        with suppress(OutputError, OSError):  # they are still held until the app stops
            self._store(used)
        return state

    def _store(self, used: set[str]) -> None:
        if self._folder is None:
            return
        for digest, data in self._unstored.items():
            write_atomically(self._folder / f"{digest}.gz", gzip.compress(data, 1))
        self._unstored.clear()
        index = {"format": _FORMAT, "states": list(map(asdict, self._states.values()))}
        write_atomically(self._folder / "states.json", json.dumps(index).encode())
        for path in self._unused(used):
            path.unlink()

    def _unused(self, used: set[str]) -> Iterator[Path]:
        assert self._folder
        return (path for path in self._folder.glob("*.gz") if path.stem not in used)

    def _data(self, state: State) -> bytes:
        """Return a state's bytes, or none if they are lost, so that it is like no other."""
        if self._folder and state.digest not in self._unstored:
            with suppress(OSError, EOFError):
                return gzip.decompress((self._folder / f"{state.digest}.gz").read_bytes())
        return self._unstored.get(state.digest, b"")


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def _lines(data: bytes) -> Counter[bytes]:
    return Counter(data.splitlines())
