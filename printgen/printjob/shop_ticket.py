"""The one-page order that goes to a copy shop with the files to print."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from printgen.pieces.piece import Piece, Slug
from printgen.printjob.document import PdfDocument
from printgen.printjob.loads import Load
from printgen.printjob.proofs import Proof
from printgen.printjob.start_here import PrintJob, print_plan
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
    piles: tuple[PrintJob, ...] = ()  # of a job, each with the sheet on which it begins


@dataclass(frozen=True)
class ShopTicket:
    paper: str
    in_colour: bool
    lines: tuple[TicketLine, ...]


def shop_name(path: str) -> str:
    """Return the name under which a file goes to the shop. They sort as the ticket lists them."""
    return PurePosixPath(path).name


def shop_ticket(
    plan: PdfDocument | None,
    loads: Sequence[Load],
    supplies: Supplies,
    typesetter: Typesetter,
    words: Words,
) -> PdfDocument:
    """Make the ticket for some jobs, and for the plan or slip that goes with them."""
    lines = []
    for load, job in zip(loads, print_plan((), loads, supplies).loads, strict=True):
        medium = "avery" if job.avery else job.medium
        counts = job.duplex, load.pages, job.sheets
        lines.append(TicketLine(shop_name(job.path), medium, job.stock, *counts, "", job.piles))
    if plan:
        counts = "off", len(plan.pages), plan.sheets
        lines.append(TicketLine(shop_name(plan.path), "paper", "", *counts, ""))
    view = ShopTicket(supplies.paper.name, not supplies.settings.ink_saver, tuple(lines))
    title = words.say("ticket.title")
    piece = Piece(kind=_KIND, id=_KIND, view=view, slug=Slug("shop"), title=title)
    ticket = PdfDocument(_KIND, TICKET_NAME, title, "organiser")
    ticket.add_sheets([Proof(piece, typesetter.pages(piece, supplies.paper.size))])
    return ticket
