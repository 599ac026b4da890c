"""What the swap slip's template is given. It has only public names, so spoils nothing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Whereabouts:
    """The packet or envelope that an envelope lies in. With neither, the storyteller has it."""

    packet: int | None
    inside: str | None


@dataclass(frozen=True)
class SlipLine:
    """One instruction: the phrase `slip.action.<action>`.

    Every new instruction is a line, because an event's old copy of the template prints any line.
    """

    action: str
    kind: str
    was: str
    now: str = ""
    old_copies: int = 1
    copies: int = 1
    file: str = ""  # the stem of the one that the piece is printed in
    section: str = ""
    name: str = ""  # the piece's own, if anyone may know it


@dataclass(frozen=True)
class SlipSection:
    """The slip's instructions for one packet, envelope or room, or else its notes."""

    packet: int | None = None
    name: str = ""
    envelope: str | None = None
    old_code: str | None = None  # when the envelope on the table still bears another
    whole: str = ""  # add, swap or take-out, when that goes for the whole packet or envelope
    was_at: Whereabouts | None = None  # of an envelope
    now_at: Whereabouts | None = None
    lines: tuple[SlipLine, ...] = ()
    room: str = ""
    stapled: bool = False  # its envelope is a stapled note
    notes: bool = False  # its lines are things to know, and move no paper


@dataclass(frozen=True)
class StaleFile:
    """A player's PDF, the brochure or the site, of which an outdated copy may be about."""

    path: str
    name: str
    player: str
    secret: bool  # it has words that are no longer for that player
    is_owed: bool = True  # there is a new one to send
    moved_players: tuple[str, ...] = ()  # who may have read it, and now play another part
