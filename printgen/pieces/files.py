"""`PrintFile`, a PDF of the output folder, and the files that several kinds of piece share."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from printgen.pieces.keys import Audience

Medium = Literal["paper", "labels", "badges", "cards", "envelopes", "folded", "signs"]


@dataclass(frozen=True)
class PrintFile:
    """One pile of paper, printed together."""

    stem: str  # its name without `.pdf`, which `--only` takes
    title: str  # in English: the phrase `file.<stem>`
    _: KW_ONLY
    place: int  # files are printed from the lowest to the highest
    audience: Audience = "organiser"
    medium: Medium = "paper"
    two_sided: bool = False  # when the printer can
    emailed: bool = False  # a player's pieces in it are in their own PDF too
    in_packets: bool = True  # or else the storyteller keeps a player's pieces until they are due
    on_screen: bool = False  # it is sent out as it is, so it is tagged for screen readers
    printed: bool = True  # or else it is only sent out, and is in no plan, record or slip
    purpose: str = "Keep in order."  # said if it needs no cutting: `plan.purpose.<stem>`

    @property
    def path(self) -> str:
        return f"{'storyteller' if self.audience == 'storyteller' else 'print'}/{self.stem}.pdf"


def for_the_wall(stem: str, title: str, place: int) -> PrintFile:
    """Declare a public file whose pages are put up at the venue."""
    return PrintFile(stem, title, place=place, audience="public", purpose="Put up at the venue.")


def for_storytellers(stem: str, title: str, place: int, two_sided: bool = False) -> PrintFile:
    """Declare a file that only the storytellers may read."""
    purpose = "To the storyteller, unread."
    return PrintFile(
        stem, title, place=place, audience="storyteller", two_sided=two_sided, purpose=purpose
    )


PACKETS = PrintFile("packets", "Packets", place=10, two_sided=True, emailed=True)
CARDS = PrintFile("cards", "Cards", place=30, medium="cards", emailed=True)
STAPLED = PrintFile("stapled", "Stapled notes", place=85, medium="folded")
ENVELOPES = PrintFile("envelopes", "Envelopes", place=80, medium="envelopes")
SIGNS = for_the_wall("signs", "Signs", 100)
HANDOUTS = PrintFile(
    "handouts", "Handouts for envelopes and rooms", place=87, purpose="Sort them by their codes."
)
CUED = PrintFile(
    "cued",
    "Cued handouts",
    place=90,
    two_sided=True,
    in_packets=False,
    purpose="To the storyteller, unread.",
)
