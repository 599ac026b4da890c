"""The one-page order that goes to a copy shop with the files to print."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from printgen.pieces.piece import Piece, Slug
from printgen.printjob.document import PdfDocument
from printgen.printjob.proofs import Proof
from printgen.printjob.start_here import print_plan
from printgen.printjob.supplies import Supplies
from printgen.prose.wording import Words
from printgen.typeset.typesetter import Typesetter

TICKET_NAME = "00-ticket.pdf"
_KIND = "shop-ticket"


@dataclass(frozen=True)
class TicketLine:
    name: str
    medium: str  # paper, card, avery, ready-cut or envelopes
    stock: str
    duplex: str
    pages: int
    sheets: int
    finish: str


@dataclass(frozen=True)
class ShopTicket:
    paper: str
    in_colour: bool
    lines: tuple[TicketLine, ...]


def shop_names(documents: Sequence[PdfDocument]) -> dict[str, str]:
    """Return the name under which each file goes to the shop, by its path.

    The names are numbered, so that they sort as the ticket lists them.
    """
    numbered = enumerate((document.path for document in documents), 1)
    return {path: f"{number:02}-{PurePosixPath(path).name}" for number, path in numbered}


def shop_ticket(
    documents: Sequence[PdfDocument], supplies: Supplies, typesetter: Typesetter, words: Words
) -> PdfDocument:
    jobs = {job.path: job for job in print_plan(documents, supplies).jobs}
    lines = []
    for document, name in zip(documents, shop_names(documents).values(), strict=True):
        medium, stock, finish = "paper", "", ""
        if job := jobs.get(document.path):
            medium, stock, finish = "avery" if job.avery else job.medium, job.stock, job.finish
        counts = document.duplex, len(document.pages), document.sheets
        lines.append(TicketLine(name, medium, stock, *counts, finish))
    view = ShopTicket(supplies.paper.name, not supplies.settings.ink_saver, tuple(lines))
    title = words.say("ticket.title")
    piece = Piece(kind=_KIND, id=_KIND, view=view, slug=Slug("shop"), title=title)
    ticket = PdfDocument(_KIND, TICKET_NAME, title, "organiser")
    ticket.add_sheets([Proof(piece, typesetter.pages(piece, supplies.paper.size))])
    return ticket
