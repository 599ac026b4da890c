"""Sheets that fold like a concertina, so that one printed side gives an outside and an inside.

From the top, the panels are a cover, two for the contents and, on a fold-up, a shield. The
contents fold face to face; the cover and the shield fold back, and so face out.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import ceil
from typing import NamedTuple

from printgen.drawing.geometry import UNPRINTABLE, Box, Size

CLEARANCE = 12.0  # for a folded sheet to slide into its envelope
_MOST_LAYERS_ACROSS = 3
_RAGGED_EDGE = 6.0  # of the security pattern, which is too thin there to hide a word
_SMALL_NOTE_LIP = 30.0  # its cover needs the depth more than its contents do


class Crease(NamedTuple):
    y: float
    forward: bool  # the printed sides meet


@dataclass(frozen=True)
class Concertina:
    """The geometry of one folded sheet: its cover, contents, shield and creases."""

    size: Size
    panels: int
    across: int = 1  # it is then folded in this many from side to side
    cut_out: bool = False
    lip: float = 0  # how far the cover and the shield reach past the contents
    tab: float = 0  # the cover's depth, if it is less than a panel
    stapled: bool = False

    @property
    def _panel(self) -> float:
        if self.tab:
            return (self.size.height - self.tab) / 2
        return (self.size.height - 2 * self.lip) / self.panels

    @property
    def folded(self) -> Size:
        """Its size once it is folded."""
        return Size(self.size.width / self.across, self._panel + self.lip)

    @property
    def cover(self) -> Box:
        return Box(0, 0, self.folded.width, self.tab or self.folded.height)

    @property
    def contents(self) -> Box:
        return Box(0, self.cover.height, self.size.width, 2 * self._panel)

    @property
    def shield(self) -> Box | None:
        """The last of four panels, which hides the contents from behind. None if it has three."""
        return Box(0, self.creases[-1].y, *self.folded) if self.panels == 4 else None

    @property
    def creases(self) -> list[Crease]:
        top = self.cover.height
        return [Crease(top + n * self._panel, forward=n == 1) for n in range(self.panels - 1)]


def fold_up(paper: Size) -> Concertina:
    """Return a whole sheet that folds into its own envelope.

    The edges that no printer can mark overhang the contents, so that the security pattern lies over
    every word.
    """
    return Concertina(paper, panels=4, lip=UNPRINTABLE + _RAGGED_EDGE)


def note_sizes(paper: Size) -> tuple[Concertina, ...]:
    """Return the sizes of stapled note: a quarter, an upright half and the whole of a sheet.

    Each folds as a fold-up does.
    """
    whole, (width, height) = replace(fold_up(paper), stapled=True), paper
    quarter = replace(whole, size=Size(width / 2, height / 2), lip=_SMALL_NOTE_LIP)
    return quarter, replace(whole, size=Size(width / 2, height)), whole


def note_corners(notes: Sequence[Concertina], paper: Size) -> list[tuple[int, float, float]]:
    """Return the page, `x` and `y` of each note.

    A note fills the last gap of its size, so that none is wasted.
    """
    gaps: dict[Size, tuple[int, float, float]] = {}
    pages = count()

    def take(size: Size) -> tuple[int, float, float]:
        if size == paper:
            return next(pages), 0, 0
        if size in gaps:
            return gaps.pop(size)
        is_half = size.height == paper.height
        page, x, y = take(paper if is_half else Size(size.width, paper.height))
        gaps[size] = (page, size.width, 0) if is_half else (page, x, size.height)
        return page, x, y

    return [take(note.size) for note in notes]


def strip_of(sheet: Concertina, tab: float, contents: float) -> Concertina:
    """Return a strip of an insert's sheet, which folds in the same way under a shallow cover.

    `tab` is the cover's depth, and `contents` the depth that the words need.
    """
    height = tab + max(ceil(contents), 2 * tab)
    return replace(sheet, size=Size(sheet.size.width, height), tab=tab)


def insert_for(paper: Size, envelope: Size, printable: Size) -> Concertina:
    """Return an insert that folds to fit the envelope.

    It is a whole sheet if a few folds will do; for a small envelope, it is a strip to cut out.
    """
    room = Size(max(envelope) - CLEARANCE, min(envelope) - CLEARANCE)
    for across in range(1, _MOST_LAYERS_ACROSS + 1):
        sheet = Concertina(paper, 3, across)
        if sheet.folded.fits_in(room):
            return sheet
    strip = Size(min(room.width, printable.width), min(3 * room.height, printable.height))
    return Concertina(strip, 3, cut_out=True)
