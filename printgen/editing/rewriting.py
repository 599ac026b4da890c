"""Spells a change into an event's files, and proves with the reader that they say what was meant.

Every change to entries passes through `rewritten`. It never touches the disk.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from printgen.editing.contents import EventContents, FilePart, StoredEntry
from printgen.editing.entry_lists import WrittenEntry
from printgen.editing.errors import EditError
from printgen.editing.files import EventFile
from printgen.editing.forms import Control, Value
from printgen.editing.values import as_read, blank, data_of, with_values

Edits = Mapping[str, Mapping[str, Value]]  # new values, by an entry's key and then by field
NEW_ENTRY = ""  # stands for the key of one that is being added, which the reader has yet to choose


class _ReadsBackError(EditError):
    """The new bytes would not be read as what was meant."""


@dataclass
class Rewrite:
    """One attempt at a change: the lists of entries that some files are to hold."""

    old: EventContents
    is_plain: bool
    lists: defaultdict[EventFile, dict[str, list[WrittenEntry]]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    gone: list[str] = field(default_factory=list)  # the names of files
    meant: defaultdict[str, dict[str, Value]] = field(default_factory=lambda: defaultdict(dict))

    def listed(self, file: EventFile, section: str) -> list[WrittenEntry]:
        """Return a file's entries of one section, each with its key, for the caller to change."""
        if section not in self.lists[file]:
            own = ((p, e.key) for e in self.old.of(section) for p in e.parts if p.file is file)
            keys = {part.number: key for part, key in own}
            written = enumerate(file.written(section))
            self.lists[file][section] = [replace(w, key=keys.get(n, "")) for n, w in written]
        return self.lists[file][section]

    def set(self, entry: StoredEntry, part: FilePart, values: Mapping[str, Value]) -> None:
        """Give an entry those values, in one of its parts or in a new one that follows them."""
        listed = self.listed(part.file, entry.section)
        if part.number == len(listed):
            listed.append(WrittenEntry({}, key=entry.key))
        old = listed[part.number]
        new = with_values(entry.form.control, old.fields, values, self.is_plain)
        listed[part.number] = old.with_fields(new)
        self.meant[entry.key] |= values


def rewritten(old: EventContents, change: Callable[[Rewrite], None]) -> EventContents:
    """Make a change in the author's own spelling, or in a plainer one if that is read wrongly.

    Every entry keeps its id. Raises `EditError` if no spelling would be read as it was meant.
    """
    try:
        return _attempt(Rewrite(old, is_plain=False), change)
    except _ReadsBackError:
        return _attempt(Rewrite(old, is_plain=True), change)


def check_read_back(old: EventContents, new: EventContents, meant: Edits) -> None:
    """Raise unless each entry that is in both has the `meant` values, and otherwise its old ones.

    A value's field decides who may read it, so no words have gained a reader either.
    """
    for key, entry in new.entries.items():
        was = old.entries.get(key)
        if was is entry and key not in meant:
            continue
        is_locked = entry.is_read_only and not (was and was.is_read_only)
        if is_locked or not entry.linked.keys().isdisjoint(
            meant.get(key, {}).keys() - _linked(was)
        ):
            raise _would_differ(entry)
        if key not in meant and (not was or _is_spelt_alike(was, entry)):
            continue
        given = meant.get(key, {})
        for name, control in entry.form.fields.items():
            before = was.values.get(name) if was else None
            wanted = as_read(control, given[name]) if name in given else before or blank(control)
            found = entry.values.get(name, blank(control))
            if name != "id" and _in_order(control, found) != _in_order(control, wanted):
                raise _would_differ(entry)


def _attempt(rewrite: Rewrite, change: Callable[[Rewrite], None]) -> EventContents:
    """Apply a change in one spelling, and raise unless the result reads back as it was meant."""
    change(rewrite)
    old = rewrite.old
    keys = {
        (p.file.name, e.section, p.number): e.key for e in old.entries.values() for p in e.parts
    }
    files: dict[str, EventFile | None] = dict.fromkeys(rewrite.gone)
    for file, lists in rewrite.lists.items():
        files[file.name] = file.with_entries(lists, rewrite.is_plain)
        for section, listed in lists.items():
            keys |= {(file.name, section, n): one.key for n, one in enumerate(listed)}
    new = old.with_files(files)
    if new.gathered.ignored != old.gathered.ignored:  # an edit to `ignore` changes what is read
        return new
    new = _with_ids_kept(new, keys, rewrite.is_plain)
    listed_keys = {w.key for lists in rewrite.lists.values() for ws in lists.values() for w in ws}
    touched = {file.name for file in rewrite.lists} | set(rewrite.gone)
    for key, entry in old.entries.items():
        if key not in new.entries and (key in listed_keys or entry.file not in touched):
            raise _would_differ(entry)
    if lost := listed_keys.difference(new.entries, old.entries, [""]):
        message = f"{min(lost).partition('/')[2]} cannot be added as it is."
        raise _ReadsBackError(message, "Give it another name.")
    added = [key for key in new.entries if key not in old.entries]
    if NEW_ENTRY in rewrite.meant:
        if len(added) != 1:
            raise _ReadsBackError("That entry cannot be added as it is.", "Give it another name.")
        rewrite.meant[added[0]] = rewrite.meant[NEW_ENTRY]
    check_read_back(old, new, rewrite.meant)
    return new


def _with_ids_kept(
    new: EventContents, keys: Mapping[tuple[str, str, int], str], is_plain: bool
) -> EventContents:
    """Write out the id of each entry that would otherwise get another.

    `keys` gives the key that each should have, by its file, its section and its position there.
    """

    def key_meant(entry: StoredEntry) -> str:
        part = entry.parts[0]
        return keys.get((part.file.name, entry.section, part.number)) or entry.key

    moved = [e for e in new.entries.values() if e.form.is_list and key_meant(e) != e.key]
    if not moved:
        return new
    rewrite = Rewrite(new, is_plain)
    for entry in moved:
        rewrite.set(entry, entry.parts[0], {"id": key_meant(entry).partition("/")[2]})
    new = new.with_files({f.name: f.with_entries(ws, is_plain) for f, ws in rewrite.lists.items()})
    for entry in (e for e in new.entries.values() if e.form.is_list and key_meant(e) != e.key):
        raise EditError(f"Another entry is already known as {entry.name}.", "Choose another name.")
    return new


def _linked(entry: StoredEntry | None) -> set[str]:
    return set(entry.linked if entry else ())


def _is_spelt_alike(one: StoredEntry, other: StoredEntry) -> bool:
    return list(map(data_of, one.nodes)) == list(map(data_of, other.nodes))


def _in_order(control: Control, value: Value) -> Value:
    """Sort a mapping's known keys, since a form shows those in an order of its own."""
    is_keyed = control.shape == "mapping" and control.fields
    return sorted(value, key=lambda pair: pair[0]) if is_keyed else value


def _would_differ(entry: StoredEntry) -> EditError:
    message = f"That cannot be saved in {entry.file} so that it reads back as it was typed."
    return _ReadsBackError(message, "Reword it, or undo what was just typed.")
