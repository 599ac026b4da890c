"""Matches a build's players and envelopes to those of the event, after renames and deletions."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from printgen.audit.areas import File, Heirs, areas_of, key_of
from printgen.audit.audiences import (
    Audiences,
    Viewer,
    disguise_of,
    holder_of,
    opener_of,
    player,
    reader_of,
    viewers_of,
)
from printgen.audit.reading import Unreadable, read_file
from printgen.audit.text_matching import PrintedText
from printgen.model.authored import Authored
from printgen.model.event import Event
from printgen.output.manifest import OutputFile
from printgen.pieces.files import CUED, PACKETS
from printgen.pieces.subjects import Room


def heirs_in(
    folder: Path, files: Collection[OutputFile], event: Event, texts: Sequence[Authored]
) -> Heirs:
    """Map each holder that the build has and the event lacks to the one that it has become.

    A newcomer is taken for an old holder renamed if that holder's paper has at least half of the
    newcomer's private passages. A player with no such heir maps to nobody.
    """
    now = {*map(player, event.people), *map(disguise_of, event.people)}
    now |= {reader_of(file.path, id) for id in event.people for file in (PACKETS, CUED)}
    rooms = [Room(place.id, place.name).holder for place in event.locations]
    now |= {side(id) for id in (*event.envelopes_by_id, *rooms) for side in (holder_of, opener_of)}
    groups = {viewers_of(file.path, key_of(piece)) for file in files for piece in file.pieces}
    gone = {viewer for group in groups if group.isdisjoint(now) for viewer in group}
    if not gone:
        return {}
    audiences = Audiences(event)
    private: dict[Viewer, list[str]] = defaultdict(list)
    newcomers = now.difference(*groups)
    for text in texts:
        for viewer in audiences.readers(text) & newcomers:
            private[viewer] += text.text.split("\n")
    heirs = {viewer: frozenset[Viewer]() for viewer in gone if viewer[0] == "player"}
    for viewer, paper in _paper_of(gone, folder, files).items():
        shares = {
            new: sum(map(paper.holds, passages)) / len(passages)
            for new, passages in private.items()
            if new[0] == viewer[0]
        }
        if shares and shares[heir := max(shares, key=shares.__getitem__)] >= 0.5:
            heirs[viewer] = frozenset({heir})
    return heirs


def _paper_of(
    viewers: set[Viewer], folder: Path, files: Collection[OutputFile]
) -> dict[Viewer, PrintedText]:
    """Read the text of every piece that each of those viewers sees."""
    runs: dict[Viewer, list[str]] = defaultdict(list)
    for file in files:
        theirs = {key: viewers_of(file.path, key) & viewers for key in map(key_of, file.pieces)}
        if any(theirs.values()):
            with suppress(Unreadable):
                read = File(file.path, "", read_file(folder / file.path), (), file.pieces)
                for area in areas_of(read):
                    for viewer in theirs[area.key] if area.key else ():
                        runs[viewer] += (run.text for run in area.runs)
    return {viewer: PrintedText(own) for viewer, own in runs.items()}
