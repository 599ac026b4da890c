"""Draws a build's PDFs, reusing any that the last build drew from the very same pages."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printgen.drawing.marks import Mark, Shape
from printgen.printjob.document import PdfDocument
from printgen.printjob.job import Job, Progress
from printgen.printjob.loads import Load
from printgen.second_process import sharing

_FEWEST_PAGES_TO_FORK = 40

File = PdfDocument | Load
Draw = Callable[[File, Mapping[str, bytes]], bytes]  # given the files so far, by path


class _Drawn(NamedTuple):
    source: object  # all that its bytes depend on
    digest: bytes


class DrawnFiles:
    """Remembers what each PDF of the last build was drawn from. Its bytes stay on the disk."""

    def __init__(self) -> None:
        self._folder = Path()
        self._landed: dict[str, _Drawn] = {}
        self._pending: dict[str, _Drawn] = {}

    def draw(
        self, job: Job, wording: object, draw: Draw, progress: Progress
    ) -> Iterator[tuple[str, bytes]]:
        """Yield the path and bytes of each PDF. `wording` is all else that `draw` depends on."""
        players = [one for one in job.documents if one.stem == "players"]
        piles = [one for one in job.documents if one.stem != "players"]
        files: list[File] = [*piles, *job.loads, *players]  # a job is joined from its piles
        drawn: dict[str, bytes] = {}
        self._pending = {}
        done, total = 0, sum(len(document.pages) for document in job.documents)
        # Sending the pages to a spawned process would take nearly as long as drawing them.
        pays = len(files) > 2 and total >= _FEWEST_PAGES_TO_FORK
        with sharing(lambda file: draw(file, drawn), files, fork=pays, spawn=False) as shared:
            for number, file in enumerate(files):
                progress("Drawing", min(done, total - 1), total)
                source = wording, _source(file)
                data = shared.take(number) or self._reused(file.path, source) or draw(file, drawn)
                self._pending[file.path] = _Drawn(source, hashlib.sha256(data).digest())
                if number < len(piles):
                    drawn[file.path] = data
                done += len(file.pages) if isinstance(file, PdfDocument) else 0
                yield file.path, data

    def landed(self, folder: Path) -> None:
        """Note that the files which were last drawn are now in `folder`."""
        self._folder, self._landed, self._pending = folder, self._pending, {}

    def _reused(self, path: str, source: object) -> bytes | None:
        """Return the last build's file, if it has the same source and nobody has altered it."""
        if (last := self._landed.get(path)) and last.source == source:
            with suppress(OSError):
                data = (self._folder / path).read_bytes()
                return data if hashlib.sha256(data).digest() == last.digest else None
        return None


def _source(file: File) -> object:
    """Return what a file is drawn from. A piece's drawings compare by identity, which is quick."""
    if isinstance(file, Load):
        return file.path, [_source(part) for part in file.parts]
    pages = [(page.width, page.height, list(map(_comparable, page.marks))) for page in file.pages]
    return file.title, file.duplex, file.on_screen, file.on_envelopes, pages


def _comparable(mark: Mark) -> object:
    """Return a mark with its type, and with a guide's outline by value, since each is made anew."""
    if type(mark) is Shape:
        return *mark[:2], mark.outline.segments, *mark[3:]
    return type(mark), mark
