"""What differs from the paper that is already printed, and the slip that says what to do."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from printgen.gather.files import IN_A_PLAYERS_FILE, packet_pile
from printgen.manifest import Filed, PieceKey, PrintRecord

Action = Literal["swap", "add", "take-out", "move", "post"]


@dataclass(frozen=True)
class Change:
    action: Action
    was: Filed | None
    now: Filed | None

    @property
    def piece(self) -> Filed:
        piece = self.now or self.was
        assert piece
        return piece


def changes(
    record: PrintRecord, pieces: Iterable[Filed], covered: Callable[[Filed], bool]
) -> list[Change]:
    """A printed piece that is missing from `pieces` is withdrawn only if it is `covered`."""
    printed: dict[PieceKey, Filed] = {piece.key: piece for piece in record.pieces}
    found = []
    for now in pieces:
        was = printed.pop(now.key, None)
        if was is None:
            found.append(Change("add", None, now))
        elif was.revision != now.revision:
            found.append(Change("swap", was, now))
        elif was != now:
            found.append(Change("move", was, now))
    found += (Change("take-out", was, None) for was in printed.values() if covered(was))
    return _one_cast_list(found)


def _one_cast_list(found: list[Change]) -> list[Change]:
    """Any recast changes the who's who. One copy on the wall beats opening every packet for it.

    A packet whose rules summary is reprinted has a new name in every footer, so it gets its own.
    """
    renewed = {c.piece.owner for c in found if c.now and c.piece.kind.endswith("-rules")}
    return [
        Change("post", change.was, change.now)
        if (change.action, change.piece.kind) == ("swap", "cast-list")
        and change.piece.owner not in {None, *renewed}
        else change
        for change in found
    ]


def stale_players(found: Iterable[Change]) -> set[str]:
    """Whose own PDF now differs by more than the who's who."""
    return {
        change.piece.owner
        for change in found
        if change.piece.owner
        and change.action != "post"
        and packet_pile(change.piece.kind) in IN_A_PLAYERS_FILE
    }


@dataclass(frozen=True)
class Whereabouts:
    packet: int | None
    inside: str | None


@dataclass(frozen=True)
class SlipLine:
    """Pieces are named by kind and revision mark, so that the slip spoils nothing."""

    action: str
    kind: str
    was: str
    now: str
    old_copies: int
    copies: int


@dataclass(frozen=True)
class SlipSection:
    packet: int | None
    name: str
    envelope: str | None
    old_code: str | None  # when the envelope on the table still bears another
    whole: str  # add, swap or take-out, when that goes for the whole packet or envelope
    was_at: Whereabouts | None  # of an envelope
    now_at: Whereabouts | None
    lines: tuple[SlipLine, ...]


_Holder = tuple[str | None, int | None]


def slip_sections(
    found: list[Change], record: PrintRecord, names: Mapping[int, str]
) -> tuple[SlipSection, ...]:
    """One for each envelope to open, then each packet, then the walls and the storyteller."""
    printed: dict[_Holder, list[Filed]] = {}
    for piece in record.pieces:
        printed.setdefault(_holder(piece), []).append(piece)
    grouped: dict[_Holder, list[Change]] = {}
    for change in found:
        if change.action != "post":
            grouped.setdefault(_holder(change.piece), []).append(change)
    sections = []
    for (envelope, packet), own in grouped.items():
        before = printed.get((envelope, packet), [])
        was = before[0] if envelope and before else None
        now = next((change.now for change in own if envelope and change.now), None)
        lines = tuple(
            SlipLine(
                c.action,
                c.piece.kind,
                c.was.revision if c.was else "",
                c.now.revision if c.now else "",
                c.was.copies if c.was else 0,
                c.now.copies if c.now else 0,
            )
            for c in own
            if c.action != "move"
        )
        code = now.envelope if now else was.envelope if was else None
        section = SlipSection(
            packet,
            names.get(packet or 0, ""),
            code,
            was.envelope if was and was.envelope != code else None,
            _whole(own, len(before)) if envelope or packet else "",
            Whereabouts(was.packet, was.inside) if was else None,
            Whereabouts(now.packet, now.inside) if now else None,
            lines,
        )
        sections.append(section)
    return tuple(sorted(sections, key=_turn))


def _whole(own: list[Change], printed: int) -> str:
    if not printed:
        return "add"
    if sum(change.action in ("swap", "take-out") for change in own) < printed:
        return ""
    return "swap" if any(change.now for change in own) else "take-out"


def _turn(section: SlipSection) -> tuple[int, int]:
    """An envelope is got out before what holds it is withdrawn, or its code is used again."""
    if section.envelope:
        return 0, {"take-out": 1, "add": 2}.get(section.whole, 0)
    return (1, section.packet) if section.packet else (2, 0)


def _holder(piece: Filed) -> _Holder:
    """The envelope, by id since a code may change, or else the packet that it lies in."""
    return (piece.id.partition("/")[0], None) if piece.envelope else (None, piece.packet)
