"""The steps from the table as recorded to the table that the event wants, in a workable order.

Each step is carried out on a model of the table as it is written down. So a step describes things
as the organiser will find them by then, and the model ends as the next record.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from printgen.output.manifest import PrintedPiece
from printgen.pieces.files import CARDS, PACKETS
from printgen.pieces.keys import PieceKey
from printgen.pieces.kinds import badge, cast_list, character_sheet, hero_sheet
from printgen.pieces.kinds.envelope_insert import INSERT
from printgen.pieces.kinds.envelope_label import DIRECT, LABEL
from printgen.pieces.kinds.stapled_note import NOTE
from printgen.reprints.changes import Change, compare, make
from printgen.reprints.slip import SlipLine, SlipSection, Whereabouts
from printgen.reprints.table import Holder, Tabletop, folded_as, is_outside

_SHEETS = (character_sheet.KIND.name, hero_sheet.KIND.name)


@dataclass
class Reprint:
    """Works out one swap slip, changing `table` towards `wanted` as it goes."""

    table: Tabletop
    wanted: Tabletop
    names: Mapping[int, str]  # by packet
    wants_file: Callable[[str], bool]
    only_packets: Collection[int]  # none means all, and everything else too
    two_sided: bool
    cards_resized: bool
    is_harmless: Callable[[PrintedPiece], bool]  # whether an old who's who may stay in a packet
    posted_cast: PrintedPiece
    still_good: Collection[tuple[PieceKey, str]]  # by key and mark, but for someone's absence
    piece_names: Mapping[tuple[str, str, str], str]  # by kind, id and section

    sections: list[SlipSection] = field(default_factory=list, init=False)
    printed: list[PrintedPiece] = field(default_factory=list, init=False)
    post_cast: bool = field(default=False, init=False)

    def run(self) -> None:
        """Work out every step, filling in `sections`, `printed` and `post_cast`.

        What an envelope goes into is made before it, and what it leaves is withdrawn after it.
        """
        table, wanted = self.table, self.wanted
        self._matches = table.match(wanted, (one.code or "" for one in wanted.envelopes))
        self._wanted_as = {own: one for one, own in self._matches.items()}
        self._relies_on_the_wall = False
        self._withdrawn: set[str | None] = set()  # the owners of packets
        packets = [*table.packets.values(), *wanted.packets.values()]
        self._has_disguises = any(sum(map(_is_badge, one.pieces)) > 1 for one in packets)
        numbers = sorted({*table.packets, *wanted.packets})
        packets = [table.packet(n) for n in numbers if self._is_chosen(table.packet(n))]
        made_up = [packet for packet in packets if packet.pieces]
        self._renews = any(map(self._gains_or_loses_a_badge, made_up))
        for packet in [packet for packet in packets if not packet.pieces]:
            self._packet(packet)
        for envelope in wanted.outer_first():
            self._envelope(envelope)
        for envelope in reversed(table.outer_first()):
            is_chosen = self._is_chosen(envelope) and self._wants_all(envelope.pieces)
            if envelope not in self._wanted_as and is_chosen:
                self._withdraw_envelope(envelope)
        for packet in made_up:
            self._packet(packet)
        for room in sorted({*table.rooms, *wanted.rooms} - {""}):
            self._room(room)
        self._elsewhere()

    def _gains_or_loses_a_badge(self, packet: Holder) -> bool:
        """Return whether a packet's number of badges changes, as it does with its disguises.

        Everyone then gets a new sheet and badge, so that the slip does not single it out.
        """
        assert packet.packet
        wanted = self.wanted.packet(packet.packet).pieces
        was, now = (sum(map(_is_badge, pieces)) for pieces in (packet.pieces, wanted))
        files = (PACKETS.stem, badge.FILE.stem)
        return bool(was and now) and was != now and all(map(self.wants_file, files))

    def _is_chosen(self, holder: Holder) -> bool:
        *_, outermost = holder.outwards()
        return not self.only_packets or outermost.packet in self.only_packets

    def _wants_all(self, pieces: Iterable[PrintedPiece]) -> bool:
        return all(self.wants_file(piece.file) for piece in pieces)

    def _chosen(self, changes: list[Change], is_chosen: bool = True) -> list[Change]:
        """Put off until `later` each change that is outside this build's selection."""
        for change in changes:
            if change.is_made and not (is_chosen and self.wants_file(change.piece.file)):
                change.action = "later"
        return changes

    def _make(self, holder: Holder, changes: list[Change]) -> tuple[SlipLine, ...]:
        self.printed += make(holder, changes, self.two_sided)
        self._relies_on_the_wall |= any(change.action == "posted" for change in changes)
        return tuple(self._line(change) for change in changes if change.is_made)

    def _line(self, change: Change) -> SlipLine:
        piece = change.piece
        name = self.piece_names.get((piece.kind, piece.id, piece.section), "")
        return replace(_line(change), name=name)

    def _spare(self, changes: list[Change]) -> list[Change]:
        """Leave in place each piece that would be right if nobody were absent."""
        for change in changes:
            was = change.was
            if was and change.is_made and (was.key, was.revision) in self.still_good:
                change.action = "posted" if change.now else "keep"
        return changes

    def _packet(self, packet: Holder) -> None:
        assert packet.packet
        was, wanted = packet.pieces, self.wanted.packet(packet.packet).pieces
        changes = compare(was, wanted)
        self._recount_cards(changes)
        self._leave_to_the_wall(self._spare(self._chosen(changes)))
        has_new_badge = any(c.is_made and _is_badge(c.piece) for c in changes)
        for change in (c for c in changes if c.action in ("same", "posted")):
            is_renewed = self._renews and change.piece.kind in _SHEETS
            if is_renewed or (_is_badge(change.piece) and (self._renews or has_new_badge)):
                change.action = "swap"
        lines = self._make(packet, changes)
        lines = tuple(map(_without_old_sheet, lines)) if self._renews else lines
        lines = _one_line_for_badges(lines) if self._has_disguises else lines
        if not lines:
            return
        whole = "" if was else "add"
        if was and all(change.is_made for change in changes):
            whole = "swap" if wanted else "take-out"
        if whole == "take-out":
            self._move_out_of(packet)
            self._withdrawn |= {piece.owner for piece in was}
        name = self.names.get(packet.packet, "")
        self.sections.append(SlipSection(packet.packet, name, whole=whole, lines=lines))

    def _leave_to_the_wall(self, changes: list[Change]) -> None:
        """Leave an outdated but harmless who's who in place, for the posted one to correct.

        One who's who on the wall beats opening every packet for a new player's name.
        """
        # If no other sheet is as it was, the footer or the type is new, and so is the who's who.
        intact = {change.piece.file for change in changes if change.action == "same"}
        for change in changes:
            is_cast = (change.action, change.piece.kind) == ("swap", cast_list.KIND.name)
            if is_cast and change.was and change.piece.file in intact:
                change.action = "posted" if self.is_harmless(change.was) else "swap"

    def _recount_cards(self, changes: list[Change]) -> None:
        """Mark for reprinting the unchanged cards that now run to more or fewer faces.

        A sheet lists how many cards its packet has, so the two are printed together.
        """
        new_sheets = any(c.action == "swap" and c.piece.file == PACKETS.stem for c in changes)
        for change in changes:
            was, now = change.was, change.piece
            if was and change.action == "same" and now.file == CARDS.stem:
                may_differ = new_sheets and (self.cards_resized or now.faces > 1)
                if was.faces != now.faces if was.faces else may_differ:
                    change.action = "recount"

    def _envelope(self, wanted: Holder) -> None:
        envelope = self._matches.get(wanted) or Holder(code=wanted.code)
        is_chosen = self._is_chosen(wanted) or self._is_chosen(envelope)
        if not is_chosen or not any(self.wants_file(piece.file) for piece in wanted.pieces):
            return
        is_new, old_code = not envelope.pieces, envelope.code
        is_note = (wanted if is_new else envelope).folded_as == "stapled"
        was_at = None if is_new else _whereabouts(envelope)
        changes = compare(envelope.pieces, wanted.pieces)
        paper = [c for c in changes if c.piece.kind in (LABEL.name, INSERT.name, NOTE.name)]
        if any(map(is_outside, envelope.pieces)) and envelope.folded_as != wanted.folded_as:
            cards = self._chosen([change for change in changes if change not in paper])
            lines = self._change_style(envelope, paper, cards)
        else:
            lines = self._make(envelope, self._chosen(changes))
        if wanted not in self._matches:
            self.table.envelopes.append(envelope)
            self._matches[wanted], self._wanted_as[envelope] = envelope, wanted
        if is_new or any(c.is_made and c.now and is_outside(c.now) for c in changes):
            envelope.code = wanted.code
        envelope.within = self.table.place_for(wanted, envelope, self._matches)
        if lines or was_at != _whereabouts(envelope):
            section = SlipSection(
                envelope=envelope.code,
                old_code=old_code if old_code != envelope.code else None,
                whole="add" if is_new else "",
                was_at=was_at,
                now_at=_whereabouts(envelope),
                lines=lines,
                stapled=is_note,
            )
            self.sections.append(section)

    def _change_style(
        self, envelope: Holder, paper: list[Change], cards: list[Change]
    ) -> tuple[SlipLine, ...]:
        """Change an envelope to or from a fold-up or a note, and return the slip's lines.

        Its outside and inside change together.
        """
        old, new = [c.was for c in paper if c.was], [c.now for c in paper if c.now]
        is_wanted = self._wants_all(new)
        for change in paper:
            change.action = "swap" if is_wanted else "later"
        self._make(envelope, paper + cards)
        lines = [_line(change) for change in cards if change.is_made]
        if not is_wanted:
            return tuple(lines)
        outside = next(filter(is_outside, new))
        style = folded_as(outside) or ("direct" if outside.file == DIRECT.file.stem else "labels")
        marks = ", ".join(piece.revision for piece in old)
        first = SlipLine(f"to-{style}", outside.kind, marks, outside.revision)
        inside = [_line(Change("add", None, piece)) for piece in new if piece is not outside]
        return (first, *inside, *lines)

    def _withdraw_envelope(self, envelope: Holder) -> None:
        self._move_out_of(envelope)
        at, is_note = _whereabouts(envelope), envelope.folded_as == "stapled"
        if lines := self._make(envelope, compare(envelope.pieces, [])):
            section = SlipSection(
                envelope=envelope.code, whole="take-out", was_at=at, lines=lines, stapled=is_note
            )
            self.sections.append(section)
        self.table.envelopes.remove(envelope)

    def _move_out_of(self, holder: Holder) -> None:
        """Move the envelopes that are still in a holder to the storyteller, before it is withdrawn.

        Those that this slip does not otherwise cover must not leave the game with it.
        """
        for envelope in self.table.envelopes_in(holder):
            was_at, envelope.within = _whereabouts(envelope), None
            now_at = _whereabouts(envelope)
            self.sections.append(
                SlipSection(
                    envelope=envelope.code,
                    was_at=was_at,
                    now_at=now_at,
                    stapled=envelope.folded_as == "stapled",
                )
            )

    def _room(self, id: str) -> None:
        room, wanted = self.table.room(id), self.wanted.room(id).pieces
        # A room that has been renamed is still known by its old name until this is done.
        names = dict.fromkeys(piece.room_name for piece in (*wanted, *room.pieces))
        changes = self._chosen(compare(room.pieces, wanted), not self.only_packets)
        if lines := self._make(room, changes):
            self.sections.append(SlipSection(room=" / ".join(names), lines=lines))

    def _elsewhere(self) -> None:
        """Update the storyteller's papers, and then the posted who's who.

        That one is posted, even if the event does not ask for it, when an old who's who has been
        left in place.
        """
        place, posted = self.table.room(""), self.posted_cast
        was, wanted = place.pieces, self.wanted.room("").pieces
        on_wall, for_wall = ([p for p in some if p.key == posted.key] for some in (was, wanted))
        rest = ([piece for piece in some if piece.key != posted.key] for some in (was, wanted))
        changes = self._chosen(compare(*rest), not self.only_packets)
        self._leave_to_the_wall(self._spare(changes))
        kept = [c for c in changes if c.action == "keep" and c.piece.owner in self._withdrawn]
        lines = (*map(_line, kept), *self._make(place, changes))
        if self._relies_on_the_wall or any(p.revision == posted.revision for p in on_wall):
            for_wall = [posted]
        changes, wall = compare(on_wall, for_wall), Holder()
        if self._relies_on_the_wall:
            self.post_cast = any(change.is_made for change in changes)
        else:
            self._chosen(changes, not self.only_packets)
        own = self._make(wall, changes)
        lines += own if on_wall or not self.post_cast else ()
        place.pieces += wall.pieces
        if lines:
            self.sections.append(SlipSection(lines=lines))


def _is_badge(piece: PrintedPiece) -> bool:
    return piece.kind == badge.KIND.name


def _without_old_sheet(line: SlipLine) -> SlipLine:
    """Leave out the mark of a player's old sheet, which would tell whose has really changed."""
    is_sheet = line.action == "swap" and line.kind in _SHEETS
    return replace(line, action="renew", was="") if is_sheet else line


def _one_line_for_badges(lines: tuple[SlipLine, ...]) -> tuple[SlipLine, ...]:
    """Put one line in the place of a packet's badges, so as not to tell who has two."""
    own = [line for line in lines if line.kind == badge.KIND.name]
    first = next((line for line in own if line.now), None)
    if first is None:
        return lines
    return *(line for line in lines if line not in own), replace(first, action="badges", was="")


def _whereabouts(envelope: Holder) -> Whereabouts:
    outer = envelope.within or Holder()
    return Whereabouts(outer.packet, outer.code)


def _line(change: Change) -> SlipLine:
    def count(piece: PrintedPiece | None) -> int:
        faces = piece.faces if piece and change.action == "recount" else 1
        return piece.copies * faces if piece else 0

    was, now = (piece.code or piece.revision if piece else "" for piece in (change.was, change.now))
    counts = count(change.was), count(change.now)
    piece = change.piece
    return SlipLine(change.action, piece.kind, was, now, *counts, piece.file, piece.section)
