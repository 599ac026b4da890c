"""Sheets that fold like a concertina, so that one printed side gives an outside and an inside.

From the top, the panels are a cover, two for the contents and, on a fold-up, a shield. The
contents fold face to face; the cover and the shield fold back, and so face out.
"""

from dataclasses import dataclass
from typing import NamedTuple

from printgen.impose.grid import Box, Size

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

    @property
    def folded(self) -> Size:
        return Size(self.size.width / self.across, self.size.height / self.panels)

    @property
    def cover(self) -> Box:
        return Box(0, 0, *self.folded)

    @property
    def contents(self) -> Box:
        return Box(0, self.folded.height, self.size.width, 2 * self.folded.height)

    @property
    def shield(self) -> Box | None:
        return Box(0, 3 * self.folded.height, *self.folded) if self.panels == 4 else None

    @property
    def creases(self) -> list[Crease]:
        return [Crease(n * self.folded.height, forward=n == 2) for n in range(1, self.panels)]


def fold_up(paper: Size) -> Concertina:
    return Concertina(paper, panels=4)


def insert_for(paper: Size, envelope: Size, printable: Size) -> Concertina:
    """A whole sheet if a few folds will do; for a small envelope, a strip to cut out."""
    room = Size(max(envelope) - CLEARANCE, min(envelope) - CLEARANCE)
    for across in range(1, _MOST_LAYERS_ACROSS + 1):
        sheet = Concertina(paper, 3, across)
        if sheet.folded.fits_in(room):
            return sheet
    strip = Size(min(room.width, printable.width), min(3 * room.height, printable.height))
    return Concertina(strip, 3, cut_out=True)
