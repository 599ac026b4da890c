"""A file that has been read, and its text sorted by the piece on which it stands."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from printgen.audit.audiences import Viewer, Viewers
from printgen.audit.page_text import TextRun, paragraphs
from printgen.audit.reading import FileText
from printgen.audit.wanted import Wanted
from printgen.output.manifest import Placement
from printgen.pieces.keys import PieceKey
from printgen.text.word_runs import folded

Heirs = Mapping[Viewer, Viewers]  # who each holder that the event no longer has is now, if anyone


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

    def for_numbers(self, with_footer: bool) -> str:
        """Return the text to search for numbers, with a space between runs to keep cells apart.

        The footer is left out unless `with_footer` is set: it has numbers too, and may part a
        table's row.
        """
        mark = folded(self.placement.revision) if self.placement else ""
        feet = (run.baseline for run in self.runs[::-1] if mark in folded(run.text))
        foot = None if with_footer else next(feet, None)
        return " ".join(run.text for run in self.runs if run.baseline != foot)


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
    heirs: Heirs = field(default_factory=dict)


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
            around = (
                one for one, left, top, w, h in boxes if 0 <= x - left <= w and 0 <= y - top <= h
            )
            next(around, rest).runs.append(run)
        yield from (*areas, rest)
