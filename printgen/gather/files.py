"""The files of the output folder, in the order that they are printed."""

from typing import Literal, NamedTuple

from printgen.manifest import Audience

Medium = Literal["paper", "labels", "badges", "cards", "envelopes", "folded"]


class FileKind(NamedTuple):
    folder: str
    audience: Audience
    medium: Medium
    two_sided: bool = False  # when the printer can


PILES = {
    "packets": FileKind("print", "organiser", "paper", two_sided=True),
    "combat-cards": FileKind("print", "organiser", "cards", two_sided=True),
    "cards": FileKind("print", "organiser", "cards"),
    "badges": FileKind("print", "organiser", "badges"),
    "packet-labels": FileKind("print", "organiser", "labels"),
    "envelope-labels": FileKind("print", "organiser", "labels"),
    "envelope-inserts": FileKind("print", "organiser", "folded"),
    "envelopes": FileKind("print", "organiser", "envelopes"),
    "orders": FileKind("print", "public", "paper"),
    "signs": FileKind("print", "public", "paper"),
    "binder": FileKind("storyteller", "storyteller", "paper", two_sided=True),
    "ka": FileKind("storyteller", "storyteller", "paper"),
    "narrator-moves": FileKind("storyteller", "storyteller", "paper"),
}
IN_A_PLAYERS_FILE = ("packets", "combat-cards", "cards")
TAKES_THE_USED_SHEET = ("envelope-labels", "packet-labels", "badges")  # the first that is printed
STEMS = ("start-here", *PILES, "players", "site")


def packet_pile(kind: str) -> str:
    """The pile that a player's piece of this kind is printed in."""
    if f"{kind}s" in PILES:
        return f"{kind}s"
    return "cards" if kind.endswith("-card") else "packets"
