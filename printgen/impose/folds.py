"""Sheets that fold like a concertina, so that one printed side gives an outside and an inside.

From the top, the panels are a cover, two for the contents and, on a fold-up, a shield. The
contents fold face to face; the cover and the shield fold back, and so face out.
"""

from dataclasses import dataclass
from typing import NamedTuple

from printgen.impose.grid import UNPRINTABLE, Box, Size

CLEARANCE = 12.0  # for a folded sheet to slide into its envelope
_MOST_LAYERS_ACROSS = 3


class Crease(NamedTuple):
    y: float
    forward: bool  # the printed sides meet


@dataclass(frozen=True)
class Concertina:
    size: Size
    panels: int
    across: int = 1  # it is then folded in this many from side to side
    cut_out: bool = False
    lip: float = 0  # how far the cover and the shield reach past the contents

    @property
    def _panel(self) -> float:
        return (self.size.height - 2 * self.lip) / self.panels

    @property
    def folded(self) -> Size:
        return Size(self.size.width / self.across, self._panel + self.lip)

    @property
    def cover(self) -> Box:
        return Box(0, 0, *self.folded)

    @property
    def contents(self) -> Box:
        return Box(0, self.folded.height, self.size.width, 2 * self._panel)

    @property
    def shield(self) -> Box | None:
        return Box(0, self.creases[-1].y, *self.folded) if self.panels == 4 else None

    @property
    def creases(self) -> list[Crease]:
        return [Crease(self.lip + n * self._panel, forward=n == 2) for n in range(1, self.panels)]


def fold_up(paper: Size) -> Concertina:
    """The edges that no printer can mark overhang, so that pattern lies over every word."""
    return Concertina(paper, panels=4, lip=UNPRINTABLE)


def insert_for(paper: Size, envelope: Size, printable: Size) -> Concertina:
    """A whole sheet if a few folds will do; for a small envelope, a strip to cut out."""
    room = Size(max(envelope) - CLEARANCE, min(envelope) - CLEARANCE)
    for across in range(1, _MOST_LAYERS_ACROSS + 1):
        sheet = Concertina(paper, 3, across)
        if sheet.folded.fits_in(room):
            return sheet
    strip = Size(min(room.width, printable.width), min(3 * room.height, printable.height))
    return Concertina(strip, 3, cut_out=True)
