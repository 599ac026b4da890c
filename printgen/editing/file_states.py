"""Remembers the states that each text file has been in, and which came from which.

When two versions of a file meet, as after a late sync, this finds the state that both started
from. `Lineage` knows the parents of what printgen wrote, on any computer. Those of any other
state are judged from its words. Too old a guess only leads to a question, while too new a guess
would lose words, so every doubt is settled in favour of the older.
"""

import gzip
import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache
from math import inf
from pathlib import Path

from printgen.disk import OutputError, write_atomically
from printgen.editing import descent
from printgen.editing.descent import Lines
from printgen.editing.lineage import Lineage, version_id
from printgen.text.shared_ends import shared_ends

_MOST = 200  # states of one file
_MOST_COMPARED = 20  # earlier states, against a change that both sides happened to make
_FORMAT = 1


@dataclass
class State:
    """One state of a file. `parents` are the numbers of those that it was made from."""

    number: int
    digest: str
    parents: list[int]
    is_own: bool = False  # it was written by this app
    is_certain: bool = True  # whether its parents are known, and not judged from its words
    is_half_typed: bool = False  # the next state only goes on with the same line
    is_settled: bool = False  # its words have been merged, or let go on purpose


class FileStates:
    """The states of all of an event's files. Without a folder they last until the app stops."""

    def __init__(self, event_folder: Path, folder: Path | None) -> None:
        self._folder, self._files = folder, dict[str, FileHistory]()
        self.lineage = Lineage(event_folder, folder)

    def of(self, name: str) -> "FileHistory":
        if name not in self._files:
            own = self._folder and self._folder / version_id(name, b"")
            self._files[name] = FileHistory(name, own, self.lineage)
        return self._files[name]


class FileHistory:
    """The states of one file, oldest first."""

    def __init__(self, name: str, folder: Path | None, lineage: Lineage) -> None:
        self._name, self._folder, self._lineage = name, folder, lineage
        self._states: dict[int, State] = {}
        self._unstored: dict[str, bytes] = {}
        with suppress(OSError, ValueError, TypeError, KeyError):
            index = json.loads((folder / "states.json").read_bytes()) if folder else {}
            if index["format"] == _FORMAT:
                self._states = {one["number"]: State(**one) for one in index["states"]}

    def note_write(self, old: bytes, new: bytes) -> None:
        """Record that this app has changed the file."""
        last = self._last_is(old)
        last.is_half_typed = self._is_half_typed(last, old, new)
        self._lineage.note(self._id(new), last.digest)
        self._add(new, [last.number], is_own=True)

    def note_outside(self, old: bytes, new: bytes) -> None:
        """Record that another program has changed the file."""
        self._last_is(old)
        self._last_is(new)
        if any(state.is_own for state in self._states.values()):
            self._lineage.share()

    def note_arrival(self, now: bytes, other: bytes) -> None:
        """Record another version before it is merged, while its parents can still be judged."""
        last = self._last_is(now)
        if not self._state_of(other):
            self._add_outside(other)
            self._add(now, [last.number], last.is_own)

    def note_merge(self, other: bytes) -> None:
        """Record that the present state has all that is wanted of a version that has arrived."""
        last, digest = self._last(), self._id(other)
        merged = [state for state in self._states.values() if state.digest == digest]
        for state in merged:
            state.is_settled = True
        last.parents += [state.number for state in merged if state is not last]
        self._lineage.note(last.digest, digest)
        self._lineage.share()
        self._store()

    def overwritten(self, now: bytes) -> bytes | None:
        """Return a state that was written here, if `now` was made without its changes."""
        if not any(state.is_own for state in self._states.values()):
            return None
        last = self._last_is(now)
        self._learn_parents()
        kept = [last.number, *(state.number for state in self._states.values() if state.is_settled)]
        kept = list(self._ancestry(kept))
        lost = [one for one in self._states.values() if one.is_own and one.number not in kept]
        return self._data(lost[-1]) if lost else None

    def common_ancestor(self, now: bytes, other: bytes) -> bytes | None:
        """Return the newest state that the present one and another version both came from."""
        if not self._states:
            return None
        own = self._last_is(now)
        self._learn_parents()
        found = self._state_of(other)
        common = self._ancestry([own.number])
        common &= self._ancestry([found.number] if found else self._parents_of(other)[0])
        return self._data(self._states[max(common)]) if common else None

    def is_certain(self, data: bytes) -> bool:
        """Return whether a version's parents are known, and not judged from its words."""
        self._learn_parents()
        found = self._state_of(data)
        return found.is_certain if found else bool(self._told_parents(self._id(data)))

    def _id(self, data: bytes) -> str:
        return version_id(self._name, data)

    def _last(self) -> State:
        return next(reversed(self._states.values()))

    def _last_is(self, data: bytes) -> State:
        """Return the newest state, after adding `data` as one from outside if it differs."""
        if self._states and self._last().digest == self._id(data):
            return self._last()
        return self._add_outside(data)

    def _add_outside(self, data: bytes) -> State:
        parents, is_certain = self._parents_of(data)
        return self._add(data, parents, is_certain=is_certain)

    def _state_of(self, data: bytes) -> State | None:
        digest = self._id(data)
        return next(
            (state for state in reversed(self._states.values()) if state.digest == digest), None
        )

    def _is_half_typed(self, last: State, old: bytes, new: bytes) -> bool:
        """Return whether the last state only has a line that was still being typed."""
        if not last.is_own or len(last.parents) != 1 or last.parents[0] not in self._states:
            return False
        added = _lines_beyond(old, self._data(self._states[last.parents[0]]))
        return bool(added) and added == _lines_beyond(old, new)

    def _learn_parents(self) -> None:
        """Correct the parents that were judged, where another computer's list has come since."""
        doubtful = [state for state in self._states.values() if not state.is_certain]
        for state in doubtful[-_MOST_COMPARED:] if self._lineage.has_others() else ():
            if parents := self._told_parents(state.digest, before=state.number):
                state.parents, state.is_certain = parents, True

    def _told_parents(self, digest: str, before: float = inf) -> list[int]:
        """Return the states from which printgen made a version, if it made it."""
        told = self._lineage.parents()
        own = {state.digest: n for n, state in self._states.items() if n < before}
        found, seen, waiting = list[int](), set[str](), [digest] * (digest in told)
        while waiting:
            if (one := waiting.pop()) not in seen:
                seen.add(one)
                found += [own[one]] if one in own else []
                waiting += told.get(one, ())
        return found

    def _parents_of(self, data: bytes) -> tuple[list[int], bool]:
        """Return the states that a version from outside was made from, and whether that is sure."""
        parents = self._told_parents(self._id(data))
        return (parents, True) if parents else (self._judged_parents(data), False)

    def _judged_parents(self, data: bytes) -> list[int]:
        """Return the newest states whose changes a version shows. There may be none."""
        version, parents, covered = descent.lines_of(data), [], set[int]()
        lines = cache(lambda number: descent.lines_of(self._data(self._states[number])))
        for state in reversed(self._states.values()):
            if state.number not in covered and self._leads_to(state, version, lines):
                parents.append(state.number)
                covered |= self._ancestry([state.number])
        return parents

    def _leads_to(self, state: State, version: Lines, lines: Callable[[int], Lines]) -> bool:
        own, known = lines(state.number), [n for n in state.parents if n in self._states]
        if not known:  # if its parents have been forgotten, the version may be older than it
            return not state.parents and descent.are_related(version, own)
        if len(known) > 1:
            return False  # the parents of a merge are judged one by one instead
        earlier = sorted(self._ancestry(known))[-_MOST_COMPARED:]
        is_shown = descent.shows_additions(version, own, lines(known[0]))
        return is_shown and descent.is_nearest(version, own, [lines(n) for n in earlier])

    def _ancestry(self, numbers: list[int]) -> set[int]:
        found, waiting = set[int](), list(numbers)
        while waiting:
            if (number := waiting.pop()) in self._states and number not in found:
                found.add(number)
                waiting += self._states[number].parents
        return found

    def _add(
        self, data: bytes, parents: list[int], is_own: bool = False, is_certain: bool = True
    ) -> State:
        state = State(max(self._states, default=0) + 1, self._id(data), parents, is_own, is_certain)
        self._states[state.number], self._unstored[state.digest] = state, data
        if len(self._states) > _MOST:
            self._forget_one()
        self._store()
        return state

    def _forget_one(self) -> None:
        """Drop the oldest state that was half typed, or else the oldest of all."""
        older = list(self._states.values())[: -_MOST // 4]
        gone = next((state for state in older if state.is_half_typed), older[0])
        del self._states[gone.number]
        for state in self._states.values():
            if gone.number in state.parents and gone.is_half_typed:
                state.parents = [*(n for n in state.parents if n != gone.number), *gone.parents]

    def _store(self) -> None:
        used = {one.digest for one in self._states.values()}
        self._unstored = {digest: one for digest, one in self._unstored.items() if digest in used}
        if self._folder is None:
            return
        with suppress(OutputError, OSError):  # they are still held until the app stops
            for digest, data in self._unstored.items():
                write_atomically(self._folder / f"{digest}.gz", gzip.compress(data, 1))
            self._unstored.clear()
            index = {"format": _FORMAT, "states": list(map(asdict, self._states.values()))}
            write_atomically(self._folder / "states.json", json.dumps(index).encode())
            for path in [path for path in self._folder.glob("*.gz") if path.stem not in used]:
                path.unlink()

    def _data(self, state: State) -> bytes:
        """Return a state's bytes, or none if they are lost, so that it is like no other."""
        if self._folder and state.digest not in self._unstored:
            with suppress(OSError, EOFError):
                return gzip.decompress((self._folder / f"{state.digest}.gz").read_bytes())
        return self._unstored.get(state.digest, b"")


def _lines_beyond(data: bytes, other: bytes) -> Counter[bytes]:
    """Return the lines that `data` has more often than `other`."""
    head, tail = shared_ends(data, other)
    start, end = data.rfind(b"\n", 0, head) + 1, data.find(b"\n", len(data) - tail) + 1
    tail = len(data) - end if end else 0
    return _lines(data[start : len(data) - tail]) - _lines(other[start : len(other) - tail])


def _lines(data: bytes) -> Counter[bytes]:
    return Counter(data.splitlines())
