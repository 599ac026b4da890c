"""Finds, reads and writes `printed.json`, the record of what has gone out."""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.diagnostics import Hint, Location, Problems
from printgen.diagnostics.fixes import SetAside, StartAfresh
from printgen.disk import OutputError, delete, write_atomically
from printgen.model.event import Event
from printgen.output.origin import stands_for_folder, yaml_files
from printgen.output.paths import is_link
from printgen.reprints.joining import joined
from printgen.reprints.migration import from_format_1, from_format_2
from printgen.reprints.stored import RECORD_FORMAT, Record, record_bytes

if TYPE_CHECKING:
    from pydantic import TypeAdapter

LARGEST_RECORD = 200_000_000  # bytes: what the largest event allowed would fill, with every set
RECORD_NAME = re.compile(r"(?:.+\.)?printed(?:\.(?!sync-conflict-)(?P<run>[^.]+))?\.json")
# Each write also leaves a copy here, under a name of its own, which no sync or zip can replace.
COPIES = ".printgen-record"


def record_path(event_path: Path, run: str = "") -> Path:
    """Return the record's path, whether the event is named by its folder or by its main file."""
    paths = record_paths(event_path, run)
    return next(filter(os.path.lexists, paths), paths[0])


def records_on_disk(event_path: Path) -> dict[str, Path]:
    """Return every record that the event has, by the id of its run."""
    names: list[str] = []
    with suppress(OSError):
        names = [path.name for path in record_path(event_path).parent.glob("*printed*.json")]
    runs = sorted({found["run"] or "" for name in names if (found := RECORD_NAME.fullmatch(name))})
    return {run: path for run in runs if (path := record_path(event_path, run)).is_file()}


def has_own_record(file: Path) -> bool:
    """Return whether the file was printed as an event by itself, and not as part of its folder."""
    return any(path == _beside(file, run) for run, path in records_on_disk(file).items())


def record_paths(event_path: Path, run: str) -> list[Path]:
    """List where the record may be, starting with the path that suits how the event was named."""
    if event_path.is_dir():
        files = [file for file in yaml_files(event_path) if stands_for_folder(file)]
        return [event_path / _name(run), *(_beside(file, run) for file in files)]
    of_folder = [event_path.with_name(_name(run))] * stands_for_folder(event_path)
    return [_beside(event_path, run), *of_folder]


def _name(run: str) -> str:
    return f"printed.{run}.json" if run else "printed.json"


def _beside(file: Path, run: str) -> Path:
    return file.with_name(f"{file.stem}.{_name(run)}")


def warn_of_unused_records(event_path: Path, event: Event, problems: Problems) -> None:
    """Warn of print records beside the event that this build, or any of its runs, does not use.

    If one were overlooked, numbers and codes that are on paper could be given out again.
    """
    run = event.details.run
    used = record_path(event_path, run)
    if event_path.is_dir():
        others = [_beside(file, run) for file in yaml_files(event_path)]
    else:
        others = [event_path.with_name(_name(run))]
    for other in others:
        if other != used and other.is_file():
            message = f"{other.name} records a printing, but this build goes by {used.name}"
            hint = f"if it is this event's latest, rename it to {used.name}; if not, move it away"
            problems.warn("other-record", message, Location(other.name), hint)
    known = {"", *(one.id.casefold() for one in event.runs)}
    for id, other in records_on_disk(event_path).items() if event.runs else ():
        if id.casefold() not in known:
            message = f"{other.name} records a printing of the run '{id}', which is not in `runs`"
            advice = (
                f"if that run was renamed, give it `id: {id}`; if it is over, move the file away"
            )
            aside = Hint(
                advice, "if that run is over, set its record aside", fix=SetAside(other.name)
            )
            problems.warn("other-record", message, Location(other.name), aside)


def warn_of_other_event(event_path: Path, record: Record, event: Event, problems: Problems) -> None:
    """Warn if the record was made for an event with another id.

    It may only have a new title, but a copied folder brings the first event's record along.
    """
    if record.marking and record.event not in ("", id := event.details.id):
        name = record_path(event_path, event.details.run).name
        message = f"{name} records a printing of '{record.event}', and this event is '{id}'"
        hint = Hint(
            "if only its title has changed, all is well; if this is a new event, delete that file",
            "if only its title has changed, all is well, and this ends with the next printing",
            fix=StartAfresh(),
        )
        problems.warn("other-record", message, event.details.place_of("title"), hint)


def read_record(event_path: Path, problems: Problems, run: str = "") -> Record | None:
    """Read the print record, or return None if nothing has gone out.

    A record that cannot be read also gives None, with an error.
    """
    path = record_path(event_path, run)
    if not os.path.lexists(path):
        return None
    place = Location(path.name)
    try:
        document, data = _load(path)
        version = document.get("format")
        if isinstance(version, int) and version > RECORD_FORMAT:
            message = f"{path.name} has format {version}, from a newer printgen than this one"
            problems.error("record-format", message, place, "upgrade printgen")
            return None
        record = _understand(document, data)
        return reduce(joined, _newer_copies(path, record), record)
    except json.JSONDecodeError as error:
        reason, place = "it is not valid JSON", Location(path.name, error.lineno, error.colno)
    except (UnicodeError, RecursionError):
        reason = "it is not valid JSON"
    except OSError as error:
        reason = error.strerror or str(error)
    except ValueError as error:
        reason = str(error)
    message = f"{path.name}, the record of what was printed, cannot be read: {reason}"
    hint = Hint(
        "restore it from a copy, or delete it and print everything afresh",
        "restore it from a copy, or set it aside and print everything afresh",
        fix=SetAside(path.name),
    )
    problems.error("record-damaged", message, place, hint)
    return None


def update_record(
    event_path: Path, run: str, change: Callable[[Record], Record], known: Record | None = None
) -> Record:
    """Apply a change to the record as it is on disk now, and store the result if it differs.

    `known` is the record as a build found it, which may have more than a file of an earlier format.
    Raise `OutputError` if the record cannot be read or written.
    """
    path, problems = record_path(event_path, run), Problems()
    stored = read_record(event_path, problems, run)
    for problem in problems:
        raise OutputError(problem.message, problem.advice, path)
    old = stored or Record(is_old=True)
    new = change(known if known and old.is_old and known.lineage == old.lineage else old)
    if new == old:
        return old
    new = new.as_next_state()
    data, copies = record_bytes(new), _copies_of(path)
    write_atomically(path, data)
    with suppress(OutputError, OSError):  # the record itself is safe
        for id, copy in copies.items():
            if id in new.lineage or not stored or stored.is_old:
                delete(copy)
        if not is_link(path.parent / COPIES):
            write_atomically(path.parent / COPIES / f"{path.name}.{new.lineage[-1]}", data)
    return new


def _copies_of(path: Path) -> dict[str, Path]:
    """Return the copies that writes of a record have left, by the id of their state."""
    folder = path.parent / COPIES
    with suppress(OSError):
        copies = () if is_link(folder) else sorted(folder.iterdir())
        return {copy.suffix[1:]: copy for copy in copies if copy.stem == path.name}
    return {}


def _newer_copies(path: Path, record: Record) -> Iterator[Record]:
    """Yield the states of a record that its file lacks, as when an older file has replaced it."""
    for id, copy in _copies_of(path).items():
        if id not in record.lineage:
            with suppress(OSError, ValueError, RecursionError):  # it may be half synced
                other = _understand(*_load(copy))
                is_related = not set(other.lineage).isdisjoint(record.lineage)
                if is_related or (other.event == record.event and not record.is_old):
                    yield other


def _load(path: Path) -> tuple[dict[str, object], bytes]:
    if Path(os.path.realpath(path)).parent != Path(os.path.realpath(path.parent)):
        raise ValueError("it is a link to another folder")
    if not path.is_file():
        raise ValueError("it is not a file")
    if path.stat().st_size > LARGEST_RECORD:
        raise ValueError(f"it is over {LARGEST_RECORD // 1_000_000} MB")
    document = json.loads(data := path.read_bytes())
    if not isinstance(document, dict):
        raise ValueError("it is not a print record")
    return document, data


def _understand(document: dict[str, object], data: bytes) -> Record:
    from pydantic import ValidationError

    if (version := document.get("format")) not in range(1, RECORD_FORMAT + 1):
        raise ValueError(f"its format is not from 1 to {RECORD_FORMAT}")
    for key in ("packets", "codes", "pieces"):
        if key not in document:
            raise ValueError(f"it has no {key}")
    try:
        record = _adapter().validate_python(document)
    except ValidationError as error:
        raise ValueError(f"its {error.errors()[0]['loc'][0]} are damaged") from error
    if any(number < 1 for number in record.packets.values()):
        raise ValueError("a packet's number is below 1")
    if version == RECORD_FORMAT:
        return record
    return from_format_2(from_format_1(record) if version == 1 else record, data)


@cache
def _adapter() -> "TypeAdapter[Record]":
    from pydantic import TypeAdapter

    return TypeAdapter(Record)
