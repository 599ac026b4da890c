"""Loads an event together with its own layouts and the record of what was printed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from printgen.diagnostics import Problems
from printgen.drawing.marks import Face
from printgen.model.event import Event, Numbering
from printgen.model.sections.print_settings import apply_flags
from printgen.prose.wording import Words
from printgen.reading.event import read_event
from printgen.reading.layouts import Layouts, read_layouts
from printgen.reprints.record import read_record, warn_of_other_event, warn_of_unused_records
from printgen.reprints.stored import Record


@dataclass(frozen=True)
class Loaded:
    """An event, with its path, its layouts and its print record if it has one."""

    path: Path
    event: Event
    layouts: Layouts
    record: Record | None

    @property
    def marking(self) -> str:
        """The id of the last printing that was marked, or an empty string if none has been."""
        return self.record.marking if self.record else ""

    @property
    def words(self) -> Words:
        return self.layouts.words


def load(
    path: Path,
    problems: Problems,
    flags: Mapping[str, object] | None = None,
    skip: Sequence[Path] = (),
    run: str = "",
) -> Loaded | None:
    """Read an event, its layouts and its print record, and apply the print settings in `flags`.

    It reads as much as it can even after errors, so that one run reports them all.
    """
    layouts = read_layouts(path if path.is_dir() else path.parent, problems, _open_font)
    record_of = cache(lambda run: read_record(path, problems, run))

    def numbering(run: str) -> Numbering:
        record = record_of(run)
        return Numbering(record.packets, record.codes, record.local_name) if record else Numbering()

    event = read_event(path, problems, layouts.words, numbering, skip, run)
    if event is None:
        return None
    warn_of_unused_records(path, event, problems)
    if record := record_of(event.details.run):
        warn_of_other_event(path, record, event, problems)
    event = replace(event, settings=apply_flags(event.settings, flags or {}))
    return Loaded(path, event, layouts if event.is_invictus else layouts.for_system_none(), record)


def _open_font(path: Path) -> Face:
    from printgen.pdf.faces import load_face  # only an event with its own fonts waits for reportlab

    return load_face(path)


def default_output(event: Event) -> Path:
    return Path("output", output_name(event))


def output_name(event: Event) -> str:
    """Return the name of the event's output folder: its id, and its run's if it has one."""
    return "-".join(filter(None, (event.details.id, event.details.run)))
