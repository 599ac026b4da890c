"""One picture in a view: a page of a file, or one side of a piece."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.drawing.geometry import Size
from printgen.drawing.marks import Drawing
from printgen.printjob.proofs import Proof

_UNSET = Size(260, 110)


@dataclass(frozen=True)
class PagePicture:
    """A page to show, with its caption.

    Its `key` outlasts edits, so that the reader's place can be kept by it.
    """

    key: str
    caption: str
    drawing: Drawing | None  # None for a piece that cannot be set
    group: str = ""
    proofs: tuple[Proof, ...] = ()  # what is printed on a file's page
    sheet: int | None = None  # which of its proof's pages it is, if it is a whole one

    @property
    def size(self) -> Size:
        return Size(self.drawing.width, self.drawing.height) if self.drawing else _UNSET


def sides(proof: Proof) -> Iterator[tuple[str, str, Drawing]]:
    """Yield each side of a proof as a lasting name, a name to show, and its drawing."""
    faces = proof.composed.faces
    for number, face in enumerate(faces):
        yield str(number), f"{number + 1} of {len(faces)}" if len(faces) > 1 else "", face
    for number, (_, cover) in enumerate(proof.covers):
        yield f"outside-{number}", "outside", cover
    if proof.composed.back:
        yield "back", "back", proof.composed.back


def joined(*parts: str) -> str:
    """Join the parts that are not empty with middle dots, for a caption."""
    return " · ".join(filter(None, parts))
