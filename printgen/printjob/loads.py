"""Sorts the files into `jobs/`: one for each load of the printer, by paper and by sides."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from printgen.model.parsing.ids import slug
from printgen.output.manifest import OutputFile
from printgen.pieces.kinds import binder
from printgen.pieces.registry import FILES
from printgen.printjob.document import PdfDocument
from printgen.printjob.imposition.slots import Duplex
from printgen.theme.stock import is_avery

COVER = "stack-cover"  # the stem, and the kind, of a sheet that hides the storytellers' papers


class Paper(NamedTuple):
    """What is put in the printer."""

    medium: str  # paper, card, ready-cut or envelopes
    stock: str = ""

    @property
    def avery(self) -> bool:
        """Whether it is Avery's. Any other maker is part of the stock's name."""
        return self.medium == "ready-cut" and is_avery(self.stock)


@dataclass(frozen=True)
class Load:
    """One file of `jobs/`, and the files and covers that are joined to make it."""

    path: str
    paper: Paper
    parts: tuple[PdfDocument, ...]

    @property
    def stem(self) -> str:
        return PurePosixPath(self.path).stem

    @property
    def duplex(self) -> Duplex:
        return self.parts[0].duplex

    @property
    def for_storytellers(self) -> bool:
        return self.parts[0].audience == "storyteller"

    @property
    def pages(self) -> int:
        return sum(len(part.pages) for part in self.parts)

    @property
    def sheets(self) -> int:
        return sum(part.sheets for part in self.parts)

    def piles(self) -> Iterator[tuple[int, PdfDocument]]:
        """Yield each file with the number of the job's sheet on which it begins."""
        sheet = 1
        for part in self.parts:
            if part.stem != COVER:
                yield sheet, part
            sheet += part.sheets

    def listed(self) -> OutputFile:
        """Return this job's entry for the manifest."""
        audience = self.parts[0].audience if self.for_storytellers else "organiser"
        parts = tuple(part.path for _, part in self.piles())
        return OutputFile(self.path, audience, self.pages, parts=parts)


def paper_of(document: PdfDocument) -> Paper:
    """Return what a file is printed on."""
    stock, kind = document.proofs[0].stock, FILES[document.stem].medium
    if not stock or kind == "paper":  # whatever is to be cut from it
        return Paper("paper")
    if kind == "envelopes" or stock.grid:
        return Paper("envelopes" if kind == "envelopes" else "ready-cut", stock.name)
    return Paper("card" if kind in ("cards", "badges") else "paper")


def loads_of(
    documents: Iterable[PdfDocument], cover: Callable[[Duplex, bool], PdfDocument]
) -> list[Load]:
    """Return the jobs for those files that are printed, with the storytellers' last.

    `cover` makes a sheet for one end of a storytellers' job, given the job's `duplex` and whether
    it is the last sheet.
    """
    piles: dict[tuple[bool, Paper, Duplex], list[PdfDocument]] = {}
    for one in (one for one in documents if one.stem in FILES and FILES[one.stem].printed):
        piles.setdefault((one.audience == "storyteller", paper_of(one), one.duplex), []).append(one)
    papers = list(dict.fromkeys(paper for _, paper, _ in piles))
    loads = []
    for number, key in enumerate(sorted(piles, key=lambda k: (k[0], papers.index(k[1]))), 1):
        is_secret, paper, duplex = key
        parts = sorted(piles[key], key=lambda part: not part.skipped)  # the used sheet is fed first
        name = "storytellers" if is_secret else _name(paper, parts)
        if is_secret:
            first = parts[0].proofs[0].piece
            has_cover = first.kind == binder.KIND.name and not first.section
            parts = [*([] if has_cover else [cover(duplex, False)]), *parts, cover(duplex, True)]
        sides = "" if duplex == "off" else "-both-sides"
        loads.append(Load(f"jobs/{number}-{name}{sides}.pdf", paper, tuple(parts)))
    return loads


def _name(paper: Paper, parts: list[PdfDocument]) -> str:
    if paper.medium != "ready-cut":
        return paper.medium
    return slug(f"{FILES[parts[0].stem].medium} {paper.stock}")
