"""Keeps the event as it was each time that it was sent to someone, in its folder `_shared`.

A zip carries the newest of these states, which names all the earlier ones. When the zip comes
back, the newest state that both sides know is what both started from. Earlier states never
travel, so a zip holds no words that have been deleted.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from printgen import limits
from printgen.disk import OutputError, delete, write_atomically
from printgen.editing.contents import EventContents
from printgen.editing.disk import folder_of
from printgen.editing.files import event_file
from printgen.inputs.event_files import SourceFile
from printgen.inputs.paths import is_inside
from printgen.merging.versions_of_event import digest_of

FOLDER = "_shared"
_MOST = 30  # states that are kept
_ID = re.compile(r"[0-9a-f]{16}")


class SharedState(BaseModel):
    """An event at one moment: its text files, and the digest of every file that was sent."""

    format: int = 1
    earlier: list[str]  # the ids of the states that it has all of
    texts: dict[str, str]
    digests: dict[str, str]


class Ancestor(NamedTuple):
    contents: EventContents
    digests: dict[str, str]


def note_sending(contents: EventContents, sent: Mapping[str, bytes]) -> tuple[str, bytes]:
    """Record the event as it is being sent in those files, and return one more to go with them."""
    known = states_of(contents.path)
    texts = {name: f.text for name, f in contents.files.items() if f.is_text and name in sent}
    digests = {name: digest_of(data) for name, data in sent.items()}
    state = SharedState(earlier=_all_ids(known), texts=texts, digests=digests)
    by_age = sorted(known, key=lambda id_: len(known[id_].earlier))
    for id_ in by_age[-1:]:
        is_same = known[id_].digests == digests and {id_, *known[id_].earlier} == {*state.earlier}
        state = known[id_] if is_same else state
    data = state.model_dump_json().encode()
    path = _folder(contents.path) / f"{digest_of(data)[:16]}.json"
    with suppress(OutputError, OSError):  # a folder that cannot be written can still be sent
        write_atomically(path, data)
        for id_ in by_age[:-_MOST]:
            delete(path.with_stem(id_))
    return f"{FOLDER}/{path.name}", data


def note_merged(event: Path, other: Path) -> None:
    """Keep the other side's states, so that the next merge starts from what this one took."""
    for id_ in states_of(other).keys() - states_of(event).keys():
        name = f"{id_}.json"
        write_atomically(_folder(event) / name, (_folder(other) / name).read_bytes())


def are_related(event: Path, other: Path) -> bool:
    return not set(_all_ids(states_of(event))).isdisjoint(_all_ids(states_of(other)))


def common_ancestor(mine: EventContents, other: Path) -> Ancestor | None:
    """Return the newest state that both sides know of, if either still has it."""
    own, theirs = states_of(mine.path), states_of(other)
    common, held = set(_all_ids(own)).intersection(_all_ids(theirs)), theirs | own
    found = [held[id_] for id_ in sorted(common) if id_ in held]
    if not found:
        return None
    state, folder = max(found, key=lambda one: len(one.earlier)), folder_of(mine.path)
    files = {
        name: event_file(SourceFile(folder / name, name), text.encode("utf-8", "replace"))
        for name, text in state.texts.items()
    }
    return Ancestor(EventContents(mine.path, {}).with_files(files), state.digests)


def states_of(event: Path) -> dict[str, SharedState]:
    """Return an event's shared states by id, leaving out any that cannot be read."""
    found: dict[str, SharedState] = {}
    for path in sorted(_folder(event).glob("*.json")):
        with suppress(OSError, ValueError, RecursionError, ValidationError):
            is_small = path.stat().st_size <= limits.EVENT_BYTES
            if _ID.fullmatch(path.stem) and is_small and is_inside(folder_of(event), path):
                state = SharedState.model_validate(json.loads(path.read_bytes()))
                found |= {path.stem: state} if state.format == 1 else {}
    return found


def _all_ids(states: dict[str, SharedState]) -> list[str]:
    return sorted({id_ for own, state in states.items() for id_ in (own, *state.earlier)})


def _folder(event: Path) -> Path:
    """Return the folder of states. Events that are single files may have theirs side by side."""
    own = event.parent / FOLDER / event.stem
    is_unpacked = event.is_dir() or (not own.is_dir() and any(own.parent.glob("*.json")))
    return folder_of(event) / FOLDER if is_unpacked else own
