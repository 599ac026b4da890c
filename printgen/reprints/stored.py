"""What `printed.json` holds: all that has been printed, sent, downloaded or given to a shop."""

import hashlib
from dataclasses import dataclass, field, fields, replace
from typing import Literal

from printgen.output.manifest import Manifest, PrintRecord, SentFile
from printgen.output.manifest_file import Json, encoded, fields_json, given, record_json

RECORD_FORMAT = 3

Way = Literal["printer", "shop", "download", "mail"]  # by which files leave printgen


@dataclass(frozen=True)
class PaperSet:
    """Files that have left to be printed, with all that is needed to mark them as printed."""

    id: str  # the same for any two sets that would leave the same paper on the table
    way: Way
    when: float  # seconds since 1970
    stems: tuple[str, ...]  # of its files
    build: Manifest  # without its files


@dataclass(frozen=True)
class Record(PrintRecord):
    """The record of one run. Its `pieces` are on the table, and its `sent` are with their readers.

    A slip follows from this and the event alone, so it is the same on any computer.
    """

    made: tuple[SentFile, ...] = ()  # by later builds, from whose folder they may have been sent
    unmarked: tuple[str, ...] = ()  # the revision marks of reprints made since the last marking
    sets: tuple[PaperSet, ...] = ()  # oldest first
    marking: str = ""  # the id of the last marking that changed the table, if there has been one
    marked: float = 0  # when, in seconds since 1970
    is_forked: bool = False  # another marking was made elsewhere meanwhile, and is lost
    lineage: tuple[str, ...] = ()  # the id of each state that this one includes, its own last
    is_old: bool = field(default=False, compare=False)  # its format is earlier, or it has no file

    @property
    def paper(self) -> PrintRecord:
        """What is on the table, with its numbers, codes and settings."""
        own = {one.name: getattr(self, one.name) for one in fields(PrintRecord)}
        return replace(PrintRecord(**own), sent=(), texts={})

    def with_paper(self, paper: PrintRecord) -> "Record":
        """Return the record with another table, and the same files sent."""
        own = {one.name: getattr(paper, one.name) for one in fields(PrintRecord)}
        return replace(replace(self, **own), sent=self.sent, texts={**self.texts, **paper.texts})

    def includes(self, other: "Record") -> bool:
        """Return whether this is `other`, or a later state of it."""
        return set(other.lineage[-1:]) <= set(self.lineage)

    def as_next_state(self) -> "Record":
        """Return the record ready to store: with an id of its own, and no unused texts."""
        lists = {one.words for one in self.pieces} | {f.words for f in (*self.sent, *self.made)}
        marks = {mark for words in lists for mark in words.split()}
        now = replace(self, texts={m: text for m, text in self.texts.items() if m in marks})
        return replace(now, lineage=(*now.lineage, short_digest(record_bytes(now))), is_old=False)


def short_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def record_bytes(record: Record) -> bytes:
    return encoded(
        {
            "format": RECORD_FORMAT,
            **given(marking=record.marking, marked=record.marked, is_forked=record.is_forked),
            **record_json(record),
            **given(made=list(map(fields_json, record.made)), unmarked=record.unmarked),
            **given(sets=list(map(_set_json, record.sets))),
            "lineage": record.lineage,
        }
    )


def _set_json(one: PaperSet) -> Json:
    build = one.build
    kept = {"event": build.event, "partial": build.partial, "follows": build.follows}
    kept |= {"record": record_json(build.record), "notices": list(map(fields_json, build.notices))}
    kept |= given(table=build.table and record_json(build.table))
    return {"id": one.id, "way": one.way, "when": one.when, "stems": one.stems, "build": kept}
