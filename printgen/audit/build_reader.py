"""Reads the files of one build, with a second process where that pays."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from pathlib import Path

from printgen.audit.memory import Memory
from printgen.audit.page_digests import PageDigests, page_digests
from printgen.audit.reading import FileText, Unreadable, read_file
from printgen.second_process import SharedTasks, sharing

_FEWEST_PAGES_TO_FORK, _FEWEST_PAGES_TO_SPAWN = 40, 200

_Task = tuple[Path, bool]  # a file, and whether it is a job, of which only the digests are wanted


class BuildReader:
    """Reads a build's files. It is quickest if they are asked for in the order given."""

    def __init__(
        self, tasks: Sequence[_Task], shared: SharedTasks[_Task, FileText | None], memory: Memory
    ) -> None:
        self._turns = {task: turn for turn, task in enumerate(tasks)}
        self._shared, self._memory = shared, memory
        self._digests: dict[Path, PageDigests | None] = {}

    def text(self, file: Path) -> FileText:
        """Return all the text of a file, or raise `Unreadable`."""
        contents = self._read((file, False))
        self._digests[file] = contents.digests
        return contents

    def digests(self, file: Path) -> PageDigests:
        """Return the digests of a PDF's pages. A damaged file may raise anything."""
        found = self._digests.get(file) or self._read((file, True)).digests
        assert found
        return found

    def _read(self, task: _Task) -> FileText:
        turn = self._turns.pop(task, None)
        return (None if turn is None else self._shared.take(turn)) or _read(self._memory, task)


@contextmanager
def reading_build(
    files: Sequence[Path], jobs: Sequence[Path], pages: int, memory: Memory
) -> Iterator[BuildReader]:
    """Start reading a build's files and then its jobs, which have that many `pages` in all."""
    tasks = [*((file, False) for file in files), *((job, True) for job in jobs)]
    fork, spawn = pages >= _FEWEST_PAGES_TO_FORK, pages >= _FEWEST_PAGES_TO_SPAWN
    with sharing(partial(_try_to_read, memory), tasks, fork=fork, spawn=spawn) as shared:
        yield BuildReader(tasks, shared, memory)


def _read(memory: Memory, task: _Task) -> FileText:
    file, is_job = task
    if not is_job:  # a player's file is short, and is in no job
        return read_file(file, memory, by_page=file.parent.name != "players")
    data = file.read_bytes()
    key = b"job" + sha256(data).digest()
    if not (digests := memory.recall(key)):
        memory.keep(key, digests := page_digests(data))
    return FileText(digests=digests)


def _try_to_read(memory: Memory, task: _Task) -> FileText | None:
    with suppress(Unreadable):  # the first process tries it again, and reports it
        return _read(memory, task) if task[0].is_file() else None
    return None
