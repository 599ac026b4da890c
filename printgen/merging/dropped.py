"""Reads dropped files as entries, and matches each with the one that it would fill in."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from printgen.disk import OutputError, write_atomically
from printgen.editing import changes
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.forms import Value, label_of
from printgen.editing.names import Mention
from printgen.editing.values import texts_in, value_of
from printgen.inputs.nodes import Record
from printgen.merging.incoming import Incoming, IncomingEntry, IncomingFile, Values
from printgen.merging.pictures import NewPictures
from printgen.merging.placing import PlacedFile, entry_named
from printgen.merging.versions_of_event import picture_carrier
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.ids import slug
from printgen.reading.documents.entries import DocumentRecord, is_part_of
from printgen.reading.documents.filling_in import fields_added
from printgen.text.spelling import quoted

NEW = "new"  # in place of a key: the entry is to be a new one


class DropMemory:
    """What each file gave when it was last brought in, which is the ancestor of its next version.

    For each field it keeps the value that was offered, and the value that was there before.
    """

    def __init__(self, own_folder: Path | None) -> None:
        self._path = own_folder and own_folder / "brought-in.json"
        self._files: dict[str, dict[str, dict[str, Value]]] = {}
        with suppress(OSError, ValueError):
            self._files = json.loads(self._path.read_bytes()) if self._path else {}

    def of(self, placed: PlacedFile) -> dict[str, dict[str, Value]]:
        return self._files.get(slug(placed.dropped.stem) + placed.dropped.suffix, {})

    def note(
        self,
        files: Sequence[PlacedFile],
        incoming: Incoming,
        before: EventContents,
        after: EventContents,
    ) -> None:
        for placed in files:
            self._files[slug(placed.dropped.stem) + placed.dropped.suffix] = {
                entry.source_key: {
                    "key": key,
                    "offered": entry.values,
                    "before": before.entries[key].values if key in before.entries else {},
                }
                for key, entry in incoming.entries.items()
                if entry.file == placed.dropped.name and key in after.entries
            }
        with suppress(OutputError):  # without it, the next version is asked about
            if self._path:
                write_atomically(self._path, json.dumps(self._files).encode())


def incoming_files(
    mine: EventContents,
    files: Sequence[PlacedFile],
    targets: Mapping[str, str],
    memory: DropMemory,
    retired: set[str],
) -> Incoming:
    """Return dropped files as `Incoming`.

    `targets` has the entry that the author has chosen for any of theirs, or `NEW`. No new entry
    gets one of the `retired` ids.
    """
    by_name = {one.file.name: one for one in files if one.file and not one.replaces}
    theirs = EventContents(mine.path, {}).with_files({n: one.file for n, one in by_name.items()})
    title = files[0].dropped.name if len(files) == 1 else f"{len(files)} files"
    incoming = Incoming(title, theirs.names, NewPictures())
    incoming.files = {
        one.replaces: IncomingFile(one.file, False) for one in files if one.replaces and one.file
    }
    taken = set(retired)
    for entry in (one for one in theirs.entries.values() if one.parts):
        placed = by_name[entry.parts[-1].file.name]
        last = memory.of(placed).get(entry.key, {})
        here = _entry_to_fill(mine, entry, targets.get(entry.key) or last.get("key"))
        here = None if here and here.key in incoming.entries else here
        if here and (linked := _linked_document(here, placed)):
            incoming.files[linked] = IncomingFile(
                mine.files[linked].with_data(placed.dropped.data), True
            )
            continue
        values = _values_of(entry, here, placed)
        key = here.key if here else _new_key(mine, entry, values, taken)
        values = picture_carrier(mine, theirs, incoming.pictures, {}, key)(entry, values)
        incoming.notes += _leave_out_linked(here, values)
        incoming.entries[key] = IncomingEntry(
            entry.key, values, placed.dropped.name, _headings(entry)
        )
        if here and last.get("key") == key:
            incoming.base[key] = _ancestor(here, last)
            if entry.form.entry.name_field not in values:
                incoming.base[key].pop(entry.form.entry.name_field, None)
    for placed in by_name.values():
        absent = (one for key, one in memory.of(placed).items() if key not in theirs.entries)
        incoming.base |= {one["key"]: {} for one in absent if one["key"] not in incoming.entries}
    incoming.notes += dict.fromkeys(_left_out(theirs, by_name))
    return incoming


def _entry_to_fill(mine: EventContents, entry: StoredEntry, said: str | None) -> StoredEntry | None:
    if not entry.form.is_list:
        return mine.entry(entry.key)
    if said == NEW:
        return None
    if said and said in mine.entries and mine.entry(said).section == entry.section:
        return mine.entry(said)
    if entry.form.entry.id_fields:
        meant = _identity(mine, entry)
        return next((one for one in mine.of(entry.section) if _identity(mine, one) == meant), None)
    named = entry_named(mine, entry.section, [entry.text("id"), entry.name])
    by_file = entry_named(mine, entry.section, [entry.id]) if _is_one_document(entry) else None
    return by_file or named


def _identity(mine: EventContents, entry: StoredEntry) -> list[object]:
    """Return what tells apart entries that have no name, such as a casting's character and run."""
    fields = (
        (entry.text(n), entry.form.fields[n].kind.refers_to) for n in entry.form.entry.id_fields
    )
    return [(to and mine.names.target(Mention(text, to))) or text for text, to in fields]


def _is_one_document(entry: StoredEntry) -> bool:
    node = entry.parts[0].node
    return isinstance(node, DocumentRecord) and bool(node.stem)


def _linked_document(here: StoredEntry, placed: PlacedFile) -> str:
    """Return the entry's own document, if the dropped file is another of its kind."""
    own = (part for part in here.parts if not part.file.is_editable)
    same = (p for p in own if isinstance(p.node, DocumentRecord) and p.node.stem)
    is_one = placed.reading and not placed.reading.is_several
    return next(
        (p.file.name for p in same if is_one and p.file.source.suffix == placed.dropped.suffix), ""
    )


def _values_of(entry: StoredEntry, here: StoredEntry | None, placed: PlacedFile) -> Values:
    values, node, name = dict(entry.values), entry.nodes[0], entry.form.entry.name_field
    if here and here.name and isinstance(node, DocumentRecord):  # its title may repeat the name
        earlier = texts_in(here.values.get("formerly", []))
        pairs = fields_added(node, [here.name, node.stem, *earlier])
        values = value_of(entry.form.control, Record(pairs, node.location))
    elif here and is_part_of(entry.name, here.name):  # a row may go by a first name
        values.pop(name, None)
    elif not here and not entry.name and _is_one_document(entry) and name in entry.form.fields:
        values[name] = placed.dropped.stem
    given = {field: value for field, value in values.items() if value}
    return {field: value for field, value in given.items() if field not in ("id", "format")}


def _new_key(mine: EventContents, entry: StoredEntry, values: Values, taken: set[str]) -> str:
    name = values.get(entry.form.entry.name_field, "")
    is_own = entry.text("id") or entry.form.entry.id_fields or entry.section == "orders"
    id_ = changes.new_id(mine, entry.form, entry.id if is_own else name, taken)
    taken.add(id_)
    return f"{entry.section}/{id_}"


def _leave_out_linked(here: StoredEntry | None, values: Values) -> Iterator[str]:
    for name, file in here.linked.items() if here else ():
        if here and values.pop(name, here.values.get(name)) != here.values.get(name):
            yield f"{label_of(name)} of {here.name} comes from {file}, so it is left as it is."


def _ancestor(here: StoredEntry, last: Mapping[str, Value]) -> Values:
    """Return what was last offered, but not for a field that never took it or has been undone."""
    return {
        name: offered
        for name, offered in last["offered"].items()
        if (now := here.values.get(name)) == offered or now != last["before"].get(name)
    }


def _headings(entry: StoredEntry) -> dict[str, str]:
    """Return the heading or label that gave each field, as it was typed."""
    found = {}
    for part in entry.parts:
        for key, _ in part.node.pairs if isinstance(part.node, Record) else ():
            name, typed = field_named(entry.form.entry, key.text), key.text
            if isinstance(part.node, DocumentRecord):
                line = source[0] if (source := key.location.source()) else ""
                is_unheaded = name in (entry.form.entry.main_field, entry.form.entry.name_field)
                typed = "" if is_unheaded else line.partition(":")[0].strip("#*_| ")[:60]
            found[name or ""] = typed
    return found


def _left_out(theirs: EventContents, files: Mapping[str, PlacedFile]) -> Iterator[str]:
    """Yield a sentence on each thing in the files that will not be in an entry as it stands."""
    for name, placed in files.items():
        for problem in theirs.files[name].parsed().problems:
            yield f"{placed.dropped.name}: {problem.message.replace(name, 'it')}."
    for entry in (one for one in theirs.entries.values() if one.parts):
        called = files[entry.file].dropped.name
        for typed in entry.unknown:
            yield f"{called}: {quoted(typed)} names no field, and is left out."
