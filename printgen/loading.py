"""An event with everything beside it: its own look, and the record of what was printed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.diagnostics import Problems
from printgen.look.read import Look, read_look
from printgen.manifest import PrintRecord
from printgen.marks import Face
from printgen.model import read_event
from printgen.model.event import Event, Numbering
from printgen.model.settings import apply_flags
from printgen.output.record import read_record
from printgen.wording import Words


@dataclass(frozen=True)
class Loaded:
    path: Path
    event: Event
    look: Look
    record: PrintRecord | None

    @property
    def words(self) -> Words:
        return self.look.words


def load(
    path: Path,
    problems: Problems,
    flags: Mapping[str, object] | None = None,
    skip: Sequence[Path] = (),
) -> Loaded | None:
    """As much of it as can be read, even after errors, so that one run reports them all."""
    look = read_look(path if path.is_dir() else path.parent, problems, _open_font)
    record = read_record(path, problems)
    numbering = Numbering(record.packets, record.codes) if record else None
    event = read_event(path, problems, look.words, numbering, skip)
    if event is None:
        return None
    event = replace(event, settings=apply_flags(event.settings, flags or {}))
    return Loaded(path, event, look, record)


def _open_font(path: Path) -> Face:
    from printgen.pdf.faces import load_face  # only an event with its own fonts waits for reportlab

    return load_face(path)


def default_output(event: Event) -> Path:
    return Path("output", event.details.id)
