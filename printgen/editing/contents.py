"""All of an event's entries at one moment, each with a key that outlasts changes to it."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from printgen.editing.entry_lists import Written, key_for
from printgen.editing.errors import MissingError
from printgen.editing.files import SETTINGS, EventFile, in_own_format
from printgen.editing.forms import Form, forms
from printgen.editing.values import Value, as_text, value_of
from printgen.inputs.event_files import MARKDOWN, WORD
from printgen.inputs.nodes import NOWHERE, Node, Record, Scalar
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.ids import id_of, unused_id
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.reading.documents.filling_in import fillers
from printgen.text.odd_characters import one_line

Keys = Mapping[tuple[str, str], Sequence[str]]  # of each file's entries in each list section


class FilePart(NamedTuple):
    """An entry's fields in one file. It has several if its section is no list, or if a document
    fills it in."""

    file: EventFile
    written: Written


@dataclass(frozen=True, eq=False)
class StoredEntry:
    key: str
    form: Form
    parts: tuple[FilePart, ...]

    @property
    def section(self) -> str:
        return self.form.name

    @property
    def file(self) -> str:
        return self.parts[0].file.name if self.parts else ""

    @property
    def is_read_only(self) -> bool:
        is_filled_in = self.form.is_list and len(self.parts) > 1
        return is_filled_in or not all(part.file.is_editable for part in self.parts)

    def part_with(self, name: str) -> FilePart | None:
        """The first that has the field, or the key that is no field."""
        own = ((part, part.written.fields) for part in self.parts)
        return next(
            (p for p, fields in own if key_for(self.form.entry, fields, name) in fields), None
        )

    def text(self, name: str) -> str:
        """One short field, which is quicker than all the `values`."""
        fields = part.written.fields if (part := self.part_with(name)) else {}
        data = fields.get(key_for(self.form.entry, fields, name), "")
        return one_line(value_of(self.form.fields[name], data)) if data else ""

    @cached_property
    def name(self) -> str:
        return self.text(self.form.entry.name_field)[:200]

    @cached_property
    def id(self) -> str:
        """As typed, or from its name or its file's. Empty if it has none of those."""
        if not self.form.is_list:
            return self.key
        entry = self.form.entry
        values = {name: Scalar(self.text(name), NOWHERE) for name in ("id", entry.name_field)}
        return id_of(TypedEntry(entry, Record((), NOWHERE, self.parts[0].file.stem), values=values))

    @cached_property
    def values(self) -> dict[str, Value]:
        found: dict[str, Value] = {}
        for file, written in reversed(self.parts):
            in_cell = not file.is_editable and not file.is_broken
            found |= value_of(self.form.control, written.fields, in_cell)
        return found

    @property
    def unknown(self) -> dict[str, str]:
        """What is typed under keys that are no fields, apart from the author's own."""
        pairs = (pair for part in self.parts for pair in part.written.fields.items())
        entry = self.form.entry if self.section not in SETTINGS else forms()["theme"].entry
        return {k: as_text(v) for k, v in pairs if not field_named(entry, k) and k[:1] != "_"}


class EventContents:
    """`files` are in the order in which they are read.

    An entry has the key that `keys` gives it, or else that of the entry `before` that it is most
    like, or else its section and id.
    """

    entries: dict[str, StoredEntry]
    _apart: dict[str, StoredEntry]  # as each file has them, before documents fill others in

    def __init__(
        self,
        files: Mapping[str, EventFile],
        before: "EventContents | None" = None,
        keys: Keys | None = None,
    ) -> None:
        self.files = files = in_own_format(files)
        self.keys: dict[tuple[str, str], list[str]] = {}
        lists: dict[tuple[str, str], list[StoredEntry]] = {}
        parts = defaultdict[str, list[FilePart]](list)
        for name, file in files.items():
            for section, written in file.entries.items():
                form, own = forms()[section], [FilePart(file, one) for one in written]
                if not form.is_list:
                    parts[section] += own
                elif before and before.files.get(name) is file:
                    lists[name, section] = [before._apart[k] for k in before.keys[name, section]]
                else:
                    given = (keys or {}).get((name, section), ())
                    given = given if len(given) == len(own) else [""] * len(own)
                    listed = zip(given, own, strict=True)
                    lists[name, section] = [StoredEntry(key, form, (part,)) for key, part in listed]
        everyone = [entry for entries in lists.values() for entry in entries]
        new_keys = _keys_for(everyone, before)
        by_section = defaultdict[str, list[StoredEntry]](list)
        for (name, section), entries in lists.items():
            keyed = [
                StoredEntry(new_keys[e], e.form, e.parts) if e in new_keys else e for e in entries
            ]
            self.keys[name, section] = [entry.key for entry in keyed]
            by_section[section] += keyed
        for section, form in forms().items():
            if not form.is_list:
                by_section[section] = [StoredEntry(section, form, tuple(parts[section]))]
        self._apart = {entry.key: entry for name in forms() for entry in by_section[name]}
        self.entries, self.fills = dict(self._apart), self._fills()
        for key, filled in self.fills.items():
            document, base = self.entries.pop(key), self.entries[filled]
            self.entries[filled] = StoredEntry(filled, base.form, (*base.parts, *document.parts))

    def _fills(self) -> dict[str, str]:
        """The key of each document that fills in another entry, and that entry's key."""
        found: dict[str, str] = {}
        suffixes = (*MARKDOWN, WORD)
        for section in {s for name, s in self.keys if self.files[name].source.suffix in suffixes}:
            nodes: dict[str, Node] = {}
            for name in (name for name, own in self.keys if own == section):
                own = [node for kind, node in self.files[name].nodes if kind == section]
                if len(own) == len(self.keys[name, section]):
                    nodes |= zip(self.keys[name, section], own, strict=True)
            keys, pairs = list(nodes), fillers(forms()[section].entry, list(nodes.values()))
            found |= {keys[document]: keys[base] for document, base in pairs.items()}
        return found

    def entry(self, key: str) -> StoredEntry:
        """By its key, or as `section/id`."""
        section, _, id_ = key.partition("/")
        found = self.entries.get(key) or next((e for e in self.of(section) if e.id == id_), None)
        if found is None or key == f"{section}/":
            raise MissingError("That entry is no longer in the event.", "See the earlier versions.")
        return found

    def of(self, section: str) -> Iterator[StoredEntry]:
        return (entry for entry in self.entries.values() if entry.section == section)

    def with_files(self, changed: Mapping[str, EventFile | None], keys: Keys) -> "EventContents":
        """None is a file that goes."""
        files = {name: file for name, file in {**self.files, **changed}.items() if file}
        if files.keys() - self.files.keys():
            files = dict(sorted(files.items(), key=lambda one: reading_order(one[0])))
        return EventContents(files, self, {**self.keys, **keys})


def reading_order(name: str) -> list[tuple[str, str]]:
    """As `find_files` lists them, but words.yaml is before the theme, which may have words."""
    parts = [(part.casefold(), part) for part in name.split("/")]
    is_words = name.lower().startswith("layouts/words")
    return [*parts[:-1], ("", "")] if is_words else parts


def _keys_for(entries: list[StoredEntry], before: EventContents | None) -> dict[StoredEntry, str]:
    """For those that have none."""
    used = {entry.key for entry in entries}
    lost = [entry for entry in entries if not entry.key]
    spare = [e for e in before._apart.values() if e.key not in used] if before and lost else []
    found: dict[StoredEntry, str] = {}
    marks: tuple[Callable[[StoredEntry], Hashable], ...] = (
        lambda entry: entry.id,
        lambda entry: _fields_but(entry, ""),
        lambda entry: _fields_but(entry, entry.form.entry.name_field),
    )
    for mark in marks:
        like: defaultdict[Hashable, deque[str]] = defaultdict(deque)
        for old in spare:
            if old.form.is_list and old.key not in used and (own := mark(old)):
                like[old.section, own].append(old.key)
        for entry in lost if like else ():
            if entry not in found and (same := like[entry.section, mark(entry)]):
                found[entry] = same.popleft()
                used.add(found[entry])
    # A key that has just gone is not given to a stranger.
    used.update(old.key for old in spare)
    fresh = (entry for entry in lost if entry not in found)
    return found | {entry: unused_id(f"{entry.section}/{entry.id or '~'}", used) for entry in fresh}


def _fields_but(entry: StoredEntry, name: str) -> str:
    fields = entry.parts[0].written.fields
    key = key_for(entry.form.entry, fields, name)
    rest = [pair for pair in fields.items() if pair[0] != key]
    return repr(rest) if rest or not name else ""
