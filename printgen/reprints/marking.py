"""Marks a build, or a set that went to a shop, as printed."""

import os
from pathlib import Path
from time import time
from typing import NamedTuple

from printgen.diagnostics import Hint
from printgen.disk import OutputError
from printgen.model.event import Event
from printgen.output import journal
from printgen.output.earlier_builds import earlier_builds
from printgen.output.manifest import Manifest
from printgen.output.manifest_file import MANIFEST, PARTIAL, read_manifest
from printgen.output.origin import (
    OWN_FOLDERS,
    event_digest,
    is_from_elsewhere,
    other_run_message,
    source_name,
)
from printgen.reprints.entering import follows, with_marked
from printgen.reprints.migration import with_folder
from printgen.reprints.record import record_path, update_record
from printgen.reprints.stored import Record

_AGAIN = "make the files again"


class Marked(NamedTuple):
    """The result of marking a build as printed."""

    record: Record
    manifest: Manifest  # the build that was just recorded
    edited_since: bool  # the event no longer says what it did for that build


def mark_printed(event_path: Path, folder: Path, event: Event) -> Marked:
    """Enter the latest build in the folder in the event's record.

    Raise `OutputError` if there is no such build, if it is another event's or run's, or if the
    record cannot be read or has been marked since a partial build was made from it.
    """
    manifest = _latest_build(folder)
    if manifest.event != event.details.id:
        message = f"{folder} holds a build of '{manifest.event}', not of '{event.details.id}'"
        raise OutputError(message, Hint("name this event's output folder with -o", _AGAIN), folder)
    digest, run = event_digest(event), event.details.run
    if message := other_run_message(folder, manifest.run, event):
        raise OutputError(message, OWN_FOLDERS, folder)
    if is_from_elsewhere(manifest, source_name(event_path), digest):
        message = f"{folder} holds a build from '{manifest.source}', which is another event"
        advice = (
            "give each event an output folder of its own with -o, and build this one there. "
            "If it is unchanged since you printed it, there is no need to print again"
        )
        raise OutputError(message, Hint(advice, _AGAIN), folder)

    def mark(record: Record) -> Record:
        if not follows(record, manifest):
            name = record_path(event_path, run).name
            message = f"{name} has changed since the build in {folder} was made from it"
            raise OutputError(message, "build again, and follow the new start-here.pdf", folder)
        if record.is_old:
            record = with_folder(record, earlier_builds(folder, event_path, event))
        return with_marked(record, manifest, time())

    record = update_record(event_path, run, mark)
    return Marked(record, manifest, edited_since=manifest.digest not in ("", digest))


def mark_set(event_path: Path, run: str, id: str) -> Record:
    """Mark one of the record's sets as printed, or raise `OutputError` if it has no such set."""

    def mark(record: Record) -> Record:
        for one in reversed(record.sets):
            if one.id == id:
                return with_marked(record, one.build, time())
        message = "Those files are no longer waiting to be marked as printed"
        raise OutputError(message, _AGAIN, record_path(event_path, run))

    return update_record(event_path, run, mark)


def _latest_build(folder: Path) -> Manifest:
    if journal.is_under_way(folder):
        message = f"The last build into {folder} has not finished"
        raise OutputError(message, Hint("run printgen build again first", _AGAIN), folder)
    later = read_manifest(folder / PARTIAL)
    if later and later.partial:
        return later
    if not later and os.path.lexists(folder / PARTIAL / MANIFEST):
        folder /= PARTIAL  # recording the older build instead would be a silent mistake
    elif manifest := read_manifest(folder):
        return manifest
    message = f"{folder} holds no build that can be read, so there is nothing to record"
    raise OutputError(
        message, Hint("run printgen build first, or name its folder with -o", _AGAIN), folder
    )
