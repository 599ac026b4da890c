"""What a build wrote and where each piece goes: the contents of `manifest.json`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Audience = Literal["public", "player", "organiser", "storyteller"]
Side = Literal["front", "back"]
PieceKey = tuple[str, str, str | None]


@dataclass(frozen=True, slots=True)
class Placement:
    """One page or face of a piece. Its box is in points from the page's top left corner."""

    kind: str
    id: str
    owner: str | None
    revision: str
    side: Side
    page: int
    box: tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class OutputFile:
    path: str  # inside the output folder, with forward slashes
    audience: Audience
    pages: int = 0
    pieces: tuple[Placement, ...] = ()


@dataclass(frozen=True, slots=True)
class Filed:
    """A piece of paper and where the organiser put it: enough to find it again and swap it."""

    kind: str
    id: str
    owner: str | None
    revision: str
    packet: int | None = None  # it lies in this packet
    envelope: str | None = None  # it is on, or in, the envelope with this code
    inside: str | None = None  # and that envelope lies in this one
    copies: int = 1

    @property
    def key(self) -> PieceKey:
        return self.kind, self.id, self.owner


@dataclass(frozen=True)
class PrintRecord:
    """What is on paper: the contents of `printed.json`, or one build's share of it."""

    pieces: tuple[Filed, ...] = ()
    packets: Mapping[str, int] = field(default_factory=dict)  # by person's id
    codes: Mapping[str, str] = field(default_factory=dict)  # by envelope's id
    settings: Mapping[str, str] = field(default_factory=dict)  # that a reprint should match


@dataclass(frozen=True)
class Manifest:
    files: tuple[OutputFile, ...] = ()
    event: str = ""  # the event's id
    partial: bool = False
    record: PrintRecord = field(default_factory=PrintRecord)
    withdrawn: tuple[PieceKey, ...] = ()  # what a swap slip says to take out
