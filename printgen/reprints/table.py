"""The organiser's table: the packets, the envelopes, the rooms, and what lies in each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from printgen.output.manifest import PrintedPiece
from printgen.pieces.kinds.envelope_insert import FOLD_UP
from printgen.pieces.kinds.envelope_label import LABEL
from printgen.pieces.kinds.stapled_note import NOTE

_FOLDED = {(FOLD_UP.name, FOLD_UP.file.stem): "fold-up", (NOTE.name, NOTE.file.stem): "stapled"}


@dataclass(eq=False)
class Holder:
    """A packet, an envelope or, with neither number nor code, a room."""

    packet: int | None = None
    code: str | None = None  # as it is marked on the outside
    within: "Holder | None" = None  # an envelope that lies in nothing is with the storyteller
    pieces: list[PrintedPiece] = field(default_factory=list)

    @property
    def envelope_id(self) -> str:
        piece = next(filter(is_outside, self.pieces), next(iter(self.pieces), None))
        return piece.id.partition("/")[0] if piece else ""

    @property
    def folded_as(self) -> str:
        """`fold-up` or `stapled`, if it is its own paper and no real envelope."""
        return next(filter(None, map(folded_as, self.pieces)), "")

    def outwards(self) -> Iterator["Holder"]:
        """Yield this holder, then each thing that it lies in."""
        holder: Holder | None = self
        while holder:
            yield holder
            holder = holder.within


class Tabletop:
    """A model of where printed pieces lie: in packets, envelopes and rooms.

    Packets are known by their numbers and envelopes by their codes, as the organiser sees them.
    """

    def __init__(self, pieces: Iterable[PrintedPiece]) -> None:
        self.packets: dict[int, Holder] = {}
        self.rooms: dict[str, Holder] = {}  # by id; that of the walls and the storyteller is empty
        by_code: dict[str, Holder] = {}

        def envelope(code: str) -> Holder:
            return by_code.setdefault(code.casefold(), Holder(code=code))

        for piece in pieces:
            packet = self.packet(piece.packet) if piece.packet else None
            holder = envelope(piece.envelope) if piece.envelope else packet or self.room(piece.room)
            if piece.envelope and not holder.pieces:
                outer = envelope(piece.inside) if piece.inside else packet
                holder.within = None if outer and holder in outer.outwards() else outer
            holder.pieces.append(piece)
        self.envelopes = list(by_code.values())

    def packet(self, number: int) -> Holder:
        return self.packets.setdefault(number, Holder(packet=number))

    def room(self, id: str) -> Holder:
        return self.rooms.setdefault(id, Holder())

    def envelopes_in(self, holder: Holder) -> list[Holder]:
        return [envelope for envelope in self.envelopes if envelope.within is holder]

    def outer_first(self) -> list[Holder]:
        return sorted(self.envelopes, key=lambda one: sum(bool(h.code) for h in one.outwards()))

    def match(self, wanted: "Tabletop", codes: Iterable[str]) -> dict[Holder, Holder]:
        """Map each envelope of `wanted` to this table's, if any: by its code, or else its id.

        `codes` are all those in use. Matching by code first means that no two envelopes on the
        table ever bear one code, and that a new title changes only the paper.
        """
        in_use = {code.casefold() for code in codes}
        by_code = {(one.code or "").casefold(): one for one in self.envelopes}
        by_id = {one.envelope_id: one for code, one in by_code.items() if code not in in_use}
        by_id.pop("", None)
        found = (
            (one, by_code.get((one.code or "").casefold()) or by_id.get(one.envelope_id))
            for one in wanted.envelopes
        )
        return {one: own for one, own in found if own}

    def place_for(
        self, wanted: Holder, envelope: Holder, matches: dict[Holder, Holder]
    ) -> Holder | None:
        """Return the holder on this table in which `envelope` must lie to be placed like `wanted`.

        None stands for the storyteller, who also keeps it if that holder is not made yet or lies
        inside it.
        """
        outer = wanted.within
        place = outer and (self.packets.get(outer.packet) if outer.packet else matches.get(outer))
        return place if place and place.pieces and envelope not in place.outwards() else None

    def pieces(self) -> tuple[PrintedPiece, ...]:
        """Return every piece on the table, each with where it now lies."""
        packets = (self.packets[number] for number in sorted(self.packets))
        found = [piece for packet in packets for piece in packet.pieces]
        for envelope in self.envelopes:
            outer = envelope.within or Holder()
            found += (
                replace(piece, envelope=envelope.code, packet=outer.packet, inside=outer.code)
                for piece in envelope.pieces
            )
        return (*found, *(piece for room in self.rooms.values() for piece in room.pieces))


def is_outside(piece: PrintedPiece) -> bool:
    """Return whether the piece bears an envelope's code: a label, a fold-up or a stapled note."""
    return piece.kind == LABEL.name or bool(folded_as(piece))


def folded_as(piece: PrintedPiece) -> str:
    """Return `fold-up` or `stapled` for a piece that is its own envelope, and otherwise ""."""
    return _FOLDED.get((piece.kind, piece.file), "")


def role(piece: PrintedPiece) -> tuple[str, str, str]:
    """Return a key for what a piece is within its holder, whatever the holder is called."""
    return piece.kind, piece.id.partition("/")[2] if piece.envelope else piece.id, piece.section
