"""The steps that can be undone and done again. Each keeps only the bytes that it changed."""

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple
from zlib import crc32

from printgen.editing.contents import EventContents
from printgen.editing.disk import differences
from printgen.editing.errors import EditError
from printgen.editing.files import EventFile, event_file
from printgen.inputs.event_files import SourceFile
from printgen.text.shared_ends import shared_ends

_MOST_STEPS = 200
_CONTEXT = 80  # bytes on each side, by which a change is found again after others have been made
PAUSE = 2.0  # seconds without typing that end a step


class OvertakenError(EditError):
    """A step can no longer be undone or redone, as its text has been changed from outside."""


class _Patch(NamedTuple):
    """The bytes that one write changed in one file, with some context on each side."""

    source: SourceFile
    start: int
    sides: tuple[bytes | None, bytes | None]  # before and after; None for no file
    sums: tuple[int, int]  # of the whole file


@dataclass
class Step:
    """One step of the undo history: a change, or a run of typing, as patches to files."""

    label: str
    key: str  # of the entry to show
    patches: list[_Patch]
    typing: Hashable
    time: float

    def applied(self, contents: EventContents, forwards: bool) -> EventContents:
        """Return the contents with this step redone if `forwards`, or else undone.

        If a file has changed since, the patch goes wherever its bytes are found exactly once.
        Failing that, raises `OvertakenError`.
        """
        data: dict[SourceFile, bytes | None] = {}
        for source, start, sides, sums in self.patches if forwards else self.patches[::-1]:
            file = contents.files.get(source.name)
            now = data.get(source, file.data if file else None)
            old, new = sides if forwards else sides[::-1]
            is_same = now is not None and crc32(now) == sums[not forwards]
            if now == old:
                data[source] = new
            elif now and old and new is not None and (is_same or now.count(old) == 1):
                start = start if is_same else now.index(old)
                data[source] = now[:start] + new + now[start + len(old) :]
            else:
                message = f"That part of {source.name} has since been changed outside the app."
                raise OvertakenError(message, "See the earlier versions.")
        files: dict[str, EventFile | None] = {
            source.name: None if one is None else event_file(source, one)
            for source, one in data.items()
        }
        return contents.with_files(files)


class Steps:
    """The undo history: the steps that are done, and those undone that can be redone."""

    def __init__(self) -> None:
        self.done: deque[Step] = deque(maxlen=_MOST_STEPS)
        self.undone: deque[Step] = deque()

    def add(
        self, old: EventContents, new: EventContents, label: str, key: str, typing: Hashable
    ) -> None:
        """Record a change, and forget the steps that could have been redone.

        Changes with the same `typing`, and no pause between them, are one step.
        """
        changed = differences(old, new).items()
        patches = [_patch((new.files.get(n) or old.files[n]).source, *pair) for n, pair in changed]
        last = self.done[-1] if self.done and not self.undone else None
        if not (last and typing and last.typing == typing and monotonic() < last.time + PAUSE):
            self.done.append(last := Step(label, key, [], typing, 0))
        last.patches += patches
        last.label, last.time = label, monotonic()
        self.undone.clear()


def _patch(source: SourceFile, old: bytes | None, new: bytes | None) -> _Patch:
    sums = crc32(old or b""), crc32(new or b"")
    if old is None or new is None:
        return _Patch(source, 0, (old, new), sums)
    head, tail = (max(0, length - _CONTEXT) for length in shared_ends(old, new))
    return _Patch(source, head, (old[head : len(old) - tail], new[head : len(new) - tail]), sums)
