"""What the event says must be on paper: each file, each piece in it, and the words on each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from printgen.diagnostics import Location
from printgen.model.authored import Authored
from printgen.model.event import Envelope, Event, Person
from printgen.output.names import player_paths
from printgen.pieces.declaration import PieceKind
from printgen.pieces.files import PACKETS
from printgen.pieces.keys import PieceKey
from printgen.pieces.kinds import cast_list
from printgen.pieces.registry import kinds_in_order
from printgen.pieces.subjects import Subject
from printgen.pieces.texts import PrintedTexts
from printgen.rules.dice import Tier

START_HERE = "start-here.pdf"
SITE, NARRATOR = "site", "narrator-moves"  # kinds of piece


@dataclass(frozen=True)
class Wanted:
    """One piece that a file should hold, with the texts that should be on it."""

    key: PieceKey
    called: str
    location: Location
    texts: Sequence[Authored] = ()
    holder: str | None = None  # the person, envelope or room that it goes with
    copies: int = 1
    on_sheets: bool = False  # its words may be on any of its owner's sheets
    entry: object = None  # what it is about
    is_whole: bool = True  # or else only some of its sections were reprinted


class Wants:
    """Works out from an event which pieces each file should hold."""

    def __init__(self, event: Event, texts: Iterable[Authored]) -> None:
        self._event = event
        self._texts = PrintedTexts(texts)
        self._own_files = player_paths(event.people)
        self.players = {self._own_files[person.id]: person.id for person in event.present}

    def files(self, chosen: Mapping[str, Any]) -> dict[str, list[Wanted]]:
        """Return the pieces that each file should hold, by path.

        `chosen` has the print settings that the build used in place of the event's own.
        """
        event = replace(self._event, settings=replace(self._event.settings, **chosen))
        files: dict[str, list[Wanted]] = defaultdict(list)
        files[START_HERE].append(self._of_the_event("start-here", "the plan"))
        for kind in kinds_in_order(event):
            for subject in kind.subjects_in(event):
                wants = [self._wanted(kind, subject)] if subject.copies else []
                if kind.cover and (cover := self._wanted(kind.cover, subject)).texts:
                    wants.insert(0, cover)
                if subject.printed:
                    files[kind.file.path] += wants
                if subject.owner and kind.file.emailed and subject.emailed:
                    files[self._own_files[subject.owner]] += wants
        for tier in ("", *(tier.value for tier in Tier)) if event.is_invictus else ():
            moves = [move for move in event.moves if not move.secret and tier in ("", move.tier)]
            path = f"site/{tier}/index.html" if tier else "site/index.html"
            files[path].append(self._of_the_event(SITE, "the page", moves))
        return files

    def posted_cast(self) -> Wanted:
        return self._wanted(cast_list.POSTED, cast_list.on_the_wall(self._event))

    def _wanted(self, kind: PieceKind[Any], subject: Subject[Any]) -> Wanted:
        holder = subject.holder
        return Wanted(
            (kind.name, subject.id, subject.owner),
            _called(kind, subject),
            (subject.entry if subject.name else holder or subject.entry).location,
            list(self._texts.on(kind.name, subject)),
            holder.id if holder else subject.room.holder if subject.room.id else None,
            subject.copies,
            on_sheets=kind.file is PACKETS,
            entry=subject.entry,
        )

    def _of_the_event(self, kind: str, called: str, also: Sequence[Any] = ()) -> Wanted:
        details = self._event.details
        texts = list(self._texts.on(kind, Subject(details, also=also)))
        return Wanted((kind, kind, None), called, details.location, texts)


def _is_its_holder(subject: Subject[Any]) -> bool:
    holder = subject.holder
    return subject.entry is (holder.entries[0] if isinstance(holder, Envelope) else holder)


def _called(kind: PieceKind[Any], subject: Subject[Any]) -> str:
    """Name a piece for a message.

    For example: `Ada's item card for Candle`, `E2's insert` or `the order poster for Shamar`.
    """
    holder, title = subject.holder, kind.title
    whose = "the"
    if isinstance(holder, Person | Envelope):
        whose = f"{holder.name if isinstance(holder, Person) else holder.code}'s"
    name = subject.name or (subject.id if subject.id != kind.name else "")
    about = f" for {name}" if name and not _is_its_holder(subject) else ""
    return f"{whose} {title if title[:2].isupper() else title.lower()}{about}"
