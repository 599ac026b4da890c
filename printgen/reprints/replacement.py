"""Updates the model of the table for `--for` and `--only`, which print afresh, with no slip."""

from collections.abc import Iterable, Iterator

from printgen.prose.wording import Words
from printgen.reprints.table import Holder, Tabletop, is_outside, role


def replace_packets(
    table: Tabletop, printed: Tabletop, codes: Iterable[str], words: Words
) -> list[str]:
    """Put whole new packets and envelopes on the table in place of the old ones.

    Return the instructions for getting rid of the old.
    """
    matches = table.match(printed, codes)
    packets = [table.packet(number) for number, new in printed.packets.items() if new.pieces]
    old = [*packets, *matches.values()]
    notes = list(_clearing(table, old, words))
    for envelope in table.envelopes:
        envelope.within = None if envelope.within in old else envelope.within
    table.envelopes = [one for one in table.envelopes if one not in old] + printed.envelopes
    table.packets |= printed.packets
    return notes


def _clearing(table: Tabletop, old: list[Holder], words: Words) -> Iterator[str]:
    def place(envelope: Holder) -> str:
        outer = envelope.within or Holder()
        key = "inside" if outer.code else "packet" if outer.packet else "loose"
        return words.say(f"slip.place.{key}", code=outer.code, packet=outer.packet)

    for envelope in table.envelopes:
        if envelope.within in old and envelope not in old:
            yield words.say("plan.replace.rescue", code=envelope.code, place=place(envelope))
    for holder in old:
        if holder.packet and holder.pieces:
            yield words.say("plan.replace.packet", packet=holder.packet)
        elif holder.code and holder.within not in old:
            yield words.say("plan.replace.envelope", code=holder.code, place=place(holder))


def replace_pieces(
    table: Tabletop, printed: Tabletop, codes: Iterable[str], has_plan: bool
) -> None:
    """Replace the old copy of each printed piece, wherever it is. Nothing is moved or withdrawn.

    Without the plan, nothing says where a new envelope goes, so it waits with the storyteller.
    """
    matches = table.match(printed, codes)
    for room, new in printed.rooms.items():
        _put(new, table.room(room))
    for number, new in printed.packets.items():
        _put(new, table.packet(number))
    for new in printed.outer_first():
        if new not in matches and new.pieces:
            matches[new] = Holder(code=new.code)
            if has_plan:
                matches[new].within = table.place_for(new, matches[new], matches)
            table.envelopes.append(matches[new])
        if new.pieces:
            _put(new, matches[new])
        if any(map(is_outside, new.pieces)):
            matches[new].code = new.code


def _put(new: Holder, holder: Holder) -> None:
    wholes = {role(piece)[:2] for piece in new.pieces}  # every section goes with the rest
    torn = {piece.sheet for piece in holder.pieces if role(piece)[:2] in wholes} - {""}
    kept = [p for p in holder.pieces if role(p)[:2] not in wholes and p.sheet not in torn]
    holder.pieces = kept + new.pieces
