"""What has come from elsewhere, put in the terms of the event that it is to join."""

from dataclasses import dataclass, field
from pathlib import Path

from printgen.editing.files import EventFile
from printgen.editing.forms import Value
from printgen.editing.names import Names
from printgen.merging.pictures import NewPictures

Values = dict[str, Value]


@dataclass
class IncomingEntry:
    """One entry from elsewhere. `source_key` is what it is known by there."""

    source_key: str
    values: Values
    file: str = ""  # the dropped file that it is from
    headings: dict[str, str] = field(default_factory=dict)  # what gave each field, as typed


@dataclass
class IncomingFile:
    """A document, spreadsheet or template that is taken whole or not at all. None deletes it."""

    file: EventFile | None
    is_clash: bool  # it has changed here too


@dataclass
class Incoming:
    """Entries by the key that each has or would have here, and what both sides started from.

    With `has_ancestor`, `base` is the whole of the earlier event. Otherwise it holds only those
    fields whose earlier values are known.
    """

    title: str
    names: Names  # what mentions mean there
    pictures: NewPictures
    entries: dict[str, IncomingEntry] = field(default_factory=dict)
    base: dict[str, Values] = field(default_factory=dict)
    has_ancestor: bool = False
    is_other_event: bool = False  # so an entry with the same id may be someone else
    is_ticked: bool = True  # whether its differences are taken unless the author says otherwise
    files: dict[str, IncomingFile] = field(default_factory=dict)
    spent_files: list[str] = field(default_factory=list)  # which go once they are merged
    kept_files: dict[str, EventFile] = field(default_factory=dict)  # other copies, for later
    records: dict[Path, bytes] = field(default_factory=dict)  # print records that are newer there
    notes: list[str] = field(default_factory=list)  # on what is left out
