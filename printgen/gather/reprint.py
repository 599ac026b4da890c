"""What differs from the paper that is already printed, and the slip that says what to do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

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


def changes(record: PrintRecord, pieces: Iterable[Filed], complete: bool) -> list[Change]:
    """Unless `pieces` is `complete`, one that is missing from it has not been withdrawn."""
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
    if complete:
        found += (Change("take-out", was, None) for was in printed.values())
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


@dataclass(frozen=True)
class SlipSection:
    packet: int | None
    name: str
    envelope: str | None
    whole: str  # add or take-out, when that goes for the whole packet or envelope
    was_at: Whereabouts | None  # of an envelope
    now_at: Whereabouts | None
    lines: tuple[SlipLine, ...]


def slip_sections(
    found: list[Change], record: PrintRecord, pieces: Iterable[Filed], names: Mapping[int, str]
) -> tuple[SlipSection, ...]:
    """One for each envelope to open, then each packet, then the walls and the storyteller."""
    before, after = ({_holder(p) for p in group} for group in (record.pieces, pieces))
    grouped: dict[tuple[str | None, int | None], list[Change]] = {}
    for change in found:
        if change.action != "post":
            grouped.setdefault(_holder(change.piece), []).append(change)
    sections = []
    for key in sorted(grouped, key=lambda key: (not key[0], key[1] is None, key[1] or 0)):
        (envelope, packet), own = key, grouped[key]
        was_at, now_at = (
            next((Whereabouts(p.packet, p.inside) for p in side if p and envelope), None)
            for side in ([c.was for c in own], [c.now for c in own])
        )
        was_code = next((c.was.envelope for c in own if c.was), None)
        is_new = key not in before and not was_code
        whole = "" if not any(key) else "add" if is_new else "" if key in after else "take-out"
        lines = tuple(
            SlipLine(
                c.action,
                c.piece.kind,
                c.was.revision if c.was else "",
                c.now.revision if c.now else "",
            )
            for c in own
            if c.action != "move"
        )
        name = names.get(packet or 0, "")
        sections.append(SlipSection(packet, name, envelope, whole, was_at, now_at, lines))
    return tuple(sections)


def _holder(piece: Filed) -> tuple[str | None, int | None]:
    """The envelope, or else the packet, that must be opened to reach it."""
    return piece.envelope, None if piece.envelope else piece.packet
