"""A file that has been read, and its text sorted by the piece on which it stands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from printgen.audit.number_matching import PagedRun
from printgen.audit.page_text import TextRun, paragraphs
from printgen.audit.reading import FileText
from printgen.audit.text_matching import squashed
from printgen.audit.wanted import Wanted
from printgen.output.manifest import Placement
from printgen.pieces.keys import PieceKey


@dataclass
class Area:
    """The text on one page, card or label of a piece.

    With no placement, it is the text on a page that belongs to no piece.
    """

    page: int
    placement: Placement | None
    runs: list[TextRun] = field(default_factory=list)

    @cached_property
    def paragraphs(self) -> list[str]:
        return paragraphs(self.runs)

    @property
    def text(self) -> str:
        return "\n".join(self.paragraphs)

    @property
    def key(self) -> PieceKey | None:
        return key_of(self.placement) if self.placement else None

    @property
    def section(self) -> str:
        return self.placement.section if self.placement else ""

    def body(self, footer: str) -> list[PagedRun]:
        """Return the runs but for the footer, which has numbers too and may part a table's row.

        It is drawn last, and ends on the line of the revision mark. `footer` is the author's words
        in it, which may take more lines.
        """
        runs, mark = self.runs, squashed(self.placement.revision) if self.placement else ""
        foot = next((run for run in runs[::-1] if mark in squashed(run.text)), None)
        if foot:
            end = next(at for at, run in enumerate(runs) if run.baseline == foot.baseline)
            words, size = squashed(footer), foot.size
            while end and runs[end - 1].size == size and _is_among(runs[end - 1].text, words):
                end -= 1
            runs = [*runs[:end], *(run for run in runs[end:] if run.size != size)]
        return [(self.page, run) for run in runs]


def _is_among(text: str, words: str) -> bool:
    return all(squashed(part).rstrip("-") in words for part in text.split("·"))


ByPiece = dict[PieceKey | None, list[Area]]


@dataclass(frozen=True)
class File:
    """One file that has been read, and what should be in it."""

    path: str  # within its build
    shown: str  # the whole path, as the user would type it
    contents: FileText
    wants: Sequence[Wanted]
    placements: Sequence[Placement] | None  # None when the manifest is no guide to it
    owner: str | None = None  # of a player's own file
    built: Sequence[Placement] = ()  # what the build put in it, wherever that now is
    is_stale: bool = False  # the event has changed since it was built


def key_of(placement: Placement) -> PieceKey:
    return placement.kind, placement.id, placement.owner


def areas_of(file: File) -> Iterator[Area]:
    """Sort each page's text into an area for each piece placed there, and one for the rest."""
    placed: dict[int, list[Placement]] = defaultdict(list)
    for placement in file.placements or ():
        placed[placement.page].append(placement)
    for number, runs in enumerate(file.contents.pages, 1):
        areas, rest = [Area(number, one) for one in placed[number]], Area(number, None)
        boxes = [(area, *one.box) for area, one in zip(areas, placed[number], strict=True)]
        for run in runs:
            x, y = run.x, run.y
            for area, left, top, width, height in boxes:
                if 0 <= x - left <= width and 0 <= y - top <= height:
                    area.runs.append(run)
                    break
            else:
                rest.runs.append(run)
        yield from (*areas, rest)
