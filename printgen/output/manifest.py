"""What a build wrote and where each piece goes: the contents of `manifest.json`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from printgen.pieces.keys import Audience, PieceKey

Side = Literal["front", "back"]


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
    section: str = ""


@dataclass(frozen=True, slots=True)
class OutputFile:
    path: str  # inside the output folder, with forward slashes
    audience: Audience
    pages: int = 0
    pieces: tuple[Placement, ...] = ()
    parts: tuple[str, ...] = ()  # of a job: the paths of the files that it is joined from


@dataclass(frozen=True, slots=True)
class PrintedPiece:
    """A piece of paper and where the organiser put it: enough to find it again and swap it."""

    kind: str
    id: str
    owner: str | None
    revision: str
    packet: int | None = None  # it lies in this packet
    envelope: str | None = None  # it is on, or in, the envelope with this code
    inside: str | None = None  # and that envelope lies in this one
    copies: int = 1
    file: str = ""  # the stem of the file that it was printed from
    faces: int = 0  # the pages, cards or folded sheets of one copy
    sheet: str = ""  # the same for pieces of one owner that share paper
    words: str = ""  # fingerprints of its passages, if an outdated copy may be left in place
    section: str = ""  # its letter, if it is one section of a longer piece
    room: str = ""  # the id of the room that it is put in
    room_name: str = ""
    code: str = ""  # what it bears in place of its revision mark
    # These two say how it can share a page as it is printed, and are not stored.
    depth: float = field(default=1, compare=False)  # how much of one its last page takes
    fills_gaps: bool = field(default=False, compare=False)  # it may go back to an earlier one

    @property
    def key(self) -> PieceKey:
        return self.kind, self.id, self.owner


@dataclass(frozen=True, slots=True)
class SentFile:
    """A player's PDF, the brochure or the site, which may have been sent out."""

    path: str
    revision: str  # of all of it but the who's who
    cast: str = ""  # the revision of its who's who
    words: str = ""  # fingerprints of its passages, with spaces between them
    owed: bool = False  # a slip has asked for it to be made again
    owner: str = ""  # the id of its character
    players: tuple[str, ...] = ()  # for whom it has been made
    when: float = 0  # it was downloaded or put in a draft, in seconds since 1970

    @property
    def version(self) -> tuple[str, str]:
        return self.revision, self.cast


@dataclass(frozen=True)
class PrintRecord:
    """Paper on the table and files to send: one build's share of the record, or all of it."""

    pieces: tuple[PrintedPiece, ...] = ()
    packets: Mapping[str, int] = field(default_factory=dict)  # by person's id
    codes: Mapping[str, str] = field(default_factory=dict)  # by envelope's id
    settings: Mapping[str, str] = field(default_factory=dict)  # that a reprint should match
    event: str = ""  # the event's id
    sent: tuple[SentFile, ...] = ()
    texts: Mapping[str, str] = field(default_factory=dict)  # public passages, by fingerprint
    is_approximate: bool = False  # it was migrated from a record that said less of each piece
    local_name: str = ""  # the name on the local network to which the QR codes lead

    @property
    def owed(self) -> set[str]:
        """The paths of the files that a slip has asked to be made again."""
        return {file.path for file in self.sent if file.owed}


@dataclass(frozen=True)
class Manifest:
    """One build: its files, the event that it came from, and its share of the print record."""

    files: tuple[OutputFile, ...] = ()
    event: str = ""  # the event's id
    partial: bool = False
    record: PrintRecord = field(default_factory=PrintRecord)
    source: str = ""  # the name of the event's folder or file, without its path
    digest: str = ""  # of all that the event said
    run: str = ""  # its id
    follows: str = ""  # the id of the marking that it started from
    # What marking it settles about files that went out earlier. Each has the version that is
    # `owed`, and the `words` and `players` that the organiser has been warned of.
    notices: tuple[SentFile, ...] = ()
    # Files that a slip asked for, as earlier builds made them. Only record format 2 wrote this.
    superseded: PrintRecord = field(default_factory=PrintRecord)
    # These two are for drafts, and go by the path of the PDF.
    letters: Mapping[str, str] = field(default_factory=dict)  # a digest of the address and words
    changed: tuple[str, ...] = ()  # from earlier drafts
    # The rest are for a partial build.
    table: PrintRecord | None = None  # the whole table, once its paper is in place
    outdated_files: tuple[str, ...] = ()  # of the full build beside it
