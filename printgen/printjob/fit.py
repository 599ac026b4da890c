"""Checks that the print settings suit the pieces that are being printed."""

from collections.abc import Iterable

from printgen.diagnostics import Hint, Problems
from printgen.printjob.document import PdfDocument
from printgen.printjob.proofs import Proof
from printgen.printjob.supplies import Supplies
from printgen.typeset.cards import INSIDE_A_CUT


def check_skip(label: Proof, supplies: Supplies, problems: Problems) -> None:
    """Report an error if `skip_labels` would skip a whole sheet or more.

    `label` is the first to go on the part-used sheet.
    """
    assert label.stock
    skip, capacity = (
        supplies.settings.skip_labels,
        label.stock.laid_out(supplies.paper.size).capacity,
    )
    if skip >= capacity:
        message = f"a sheet of {label.stock.name} has {capacity} labels, so cannot skip {skip}"
        hint = "count the used labels on the first sheet only"
        problems.error("skip-labels", message, supplies.settings.place_of("skip_labels"), hint)


def check_offsets(documents: Iterable[PdfDocument], supplies: Supplies, problems: Problems) -> None:
    """Report an error if `offset` or `back_offset` pushes any piece's words off the paper."""
    settings = supplies.settings
    if not any((*settings.offset, *settings.back_offset)):
        return
    for document in documents:
        for placed in document.placements:
            page, (x, y, width, height) = document.pages[placed.page - 1], placed.box
            if max(-x, -y, x + width - page.width, y + height - page.height) > INSIDE_A_CUT:
                back = placed.side == "back" and any(settings.back_offset)
                setting = "back_offset" if back else "offset"
                message = f"`{setting}` pushes words off the paper in {document.path}"
                hint = Hint(
                    "printers drift by a few mm at most: `printgen calibrate` measures it",
                    "printers drift by a few mm at most: the test sheet under Print measures it",
                )
                problems.error("offset-too-large", message, settings.place_of(setting), hint)
                return


def check_sealed_cards(cards: Iterable[Proof], supplies: Supplies, problems: Problems) -> None:
    """Warn, once, if a card is too large for the envelope that it is sealed in."""
    settings, envelope = supplies.settings, supplies.envelope
    if settings.envelope_style == "fold-up":
        return
    for card in cards:
        if card.piece.envelope and card.stock and not card.stock.cell.fits_in(envelope.size):
            message = (
                f"the cards for envelope {card.piece.envelope} "
                f"will not go into a {envelope.name} envelope unless they are folded"
            )
            hint = "choose a larger `envelope_size`, or smaller `cards`"
            problems.warn("card-overhangs", message, settings.place_of("envelope_size"), hint)
            return
