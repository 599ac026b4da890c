"""Warns of words for players that `print: packet` leaves in nobody's packet."""

from printgen.checks.silence import warn_unless_silenced
from printgen.diagnostics import Hint, Problems
from printgen.model.event import Entry, Event


def check_packet_pages(event: Event, problems: Problems) -> None:
    """Warn of each handout or Order's briefing whose page is left out of the packets.

    This is easy to miss, since either may be written long after the pages were chosen.
    """

    def warn(page: str, what: str, entry: Entry, field: str) -> None:
        if page not in event.settings.packet:
            message = f"no player gets {what}, since `packet` leaves out `{page}`"
            hint = Hint(f"add `{page}` to `packet`, under `print`", "tick that page under Print")
            place = entry.place_of(field)
            warn_unless_silenced(problems, "not-in-packet", message, place, hint, entry)

    for handout in event.handouts:
        if handout.readers and not handout.cue:
            warn("handouts", handout.title, handout, "title")
    joined = {character.order for character in event.characters}
    for order in event.orders:
        if order.briefing and order.id in joined:
            warn("order", f"the briefing of {order.name}", order, "briefing")
