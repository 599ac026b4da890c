"""All of an event's entries at one moment, as the build's own reader finds and identifies them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from printgen.diagnostics import Problems
from printgen.editing.errors import MissingError
from printgen.editing.files import SETTINGS, EventFile, LayoutsFile
from printgen.editing.forms import Form, Value, forms
from printgen.editing.names import Names
from printgen.editing.values import as_text, data_of, fields_in, value_of
from printgen.inputs.event_files import SourceFile
from printgen.inputs.nodes import Node, Record, is_blank
from printgen.model.event import SECTIONS
from printgen.model.mentionable import enrol
from printgen.model.parsing.declarations import Declared, cached, fields_of
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import read_merged
from printgen.prose.wording import Words, bundled_words
from printgen.reading.default_words import default_words
from printgen.reading.event import resolver_for, typed_sections
from printgen.reading.files import GatheredFiles, gather
from printgen.reading.format_1 import Clash, find_clashes
from printgen.reading.ignored import Ignored
from printgen.reading.locating import key_of_entry
from printgen.reading.parsed_file import ParsedFile
from printgen.text.odd_characters import one_line
from printgen.theme.words_file import WordsFile, WordsMerger

# The fields that decide what an entry is called, and so what each name means.
_NAMING = {"id", "formerly", "short_name", "aliases", "code", "pronouns", "player", "items"}
_NAMING |= {"name", "system", "format", "holder"}


class FilePart(NamedTuple):
    """An entry's fields in one file. `number` counts that file's entries of the same section."""

    file: EventFile
    number: int
    node: Node


@dataclass(frozen=True, eq=False)
class StoredEntry:
    """One entry as its files hold it.

    It has several `parts` if its section is no list, or if a document fills it in. `nodes` are
    those parts as the reader has merged them.
    """

    form: Form
    id: str  # empty if its section is no list
    parts: tuple[FilePart, ...]
    nodes: tuple[Node, ...]

    @cached_property
    def key(self) -> str:
        return key_of_entry(self.section, self.id)

    @property
    def section(self) -> str:
        return self.form.name

    @property
    def file(self) -> str:
        return self.parts[0].file.name if self.parts else ""

    @property
    def is_read_only(self) -> bool:
        """Whether no field can be changed until one of its files is mended as text."""
        return any(part.file.is_broken for part in self.parts)

    @property
    def is_ordinary(self) -> bool:
        """Whether all of it is in one file that forms can change."""
        return len(self.parts) == 1 and self.parts[0].file.is_editable

    @cached_property
    def linked(self) -> dict[str, str]:
        """The fields that a document or a spreadsheet gives, each with that file's name."""
        fixed = {p.file.name for p in self.parts if not (p.file.is_editable or p.file.is_broken)}
        given = self.given.items() if fixed else ()
        places = ((name, node.location.file) for name, node in given if not is_blank(node))
        return {name: file for name, file in places if file in fixed}

    def part_with(self, name: str) -> FilePart | None:
        """Return the first part that has the field, or the key that is no field."""
        having = (part for part in self.parts if name in fields_in(self.form.entry, part.node))
        linked = self.linked.get(name)
        # A blank cell gives nothing, so its field is free to be written elsewhere.
        return next((p for p in having if p.file.name == linked or _takes(p.file, linked)), None)

    @cached_property
    def given(self) -> dict[str, Node]:
        """The entry's nodes by field, or by the key as typed where that is no field."""
        own = (fields_in(self.form.entry, node) for node in self.nodes[::-1])
        return {name: node for fields in own for name, node in fields.items()}

    def text(self, name: str) -> str:
        """Return one short field on one line, which is quicker than all the `values`."""
        node = self.given.get(name)
        return one_line(value_of(self.form.fields[name], node)) if node else ""

    @cached_property
    def name(self) -> str:
        return self.text(self.form.entry.name_field)[:200]

    @cached_property
    def values(self) -> dict[str, Value]:
        own = (value_of(self.form.control, node) for node in self.nodes[::-1])
        return {name: value for values in own for name, value in values.items()}

    @property
    def unknown(self) -> dict[str, str]:
        """The text under each key that is no field, leaving out keys that start with `_`."""
        entry = self.form.entry if self.section not in SETTINGS else forms()["theme"].entry
        others = (key for key in reversed(self.given) if key and not field_named(entry, key))
        return {key: as_text(data_of(self.given[key])) for key in others if key[0] != "_"}


class EventContents:
    """The entries that the event at `path` has when it is made of the given `files`.

    The files need not be on the disk yet, and are in the order of reading. Entries that are the
    same as they were `before` are used again, with all that they have cached.
    """

    entries: dict[str, StoredEntry]

    def __init__(
        self, path: Path, files: Mapping[str, EventFile], before: "EventContents | None" = None
    ) -> None:
        self.path, self.files = path, files
        sources = [one.source for one in files.values() if not one.is_of_layouts]
        self.gathered = gather(path, sources, self._parse, Problems()) or GatheredFiles("", path)
        self._resolver, self.entries = self._identified(before.entries if before else {})
        self.names = Names(self._resolver)

    @cached_property
    def clashes(self) -> list[Clash]:
        """The clashes with format 1, which stop the event being read until they are settled."""
        return find_clashes(self.path, self.gathered, self._resolver)

    def entry(self, key: str) -> StoredEntry:
        if key not in self.entries:
            if not self.path.exists():
                message = f"The event is no longer at {self.path}."
                raise MissingError(message, "If you moved or renamed it, put it back.")
            if broken := [name for name, file in self.files.items() if file.is_broken]:
                raise MissingError(f"{broken[0]} has a slip in it, so cannot be read.", "Mend it.")
            raise MissingError("That entry is no longer in the event.", "See the earlier versions.")
        return self.entries[key]

    def of(self, section: str) -> Iterator[StoredEntry]:
        """Yield the entries of one section, in order."""
        return (entry for entry in self.entries.values() if entry.section == section)

    def with_files(self, changed: Mapping[str, EventFile | None]) -> "EventContents":
        """Return the contents with files added or replaced, or removed where given as None."""
        files = {name: file for name, file in {**self.files, **changed}.items() if file}
        if files.keys() - self.files.keys():
            files = dict(sorted(files.items(), key=lambda one: reading_order(one[0])))
        return EventContents(self.path, files, self)

    def _parse(self, source: SourceFile, ignored: Ignored) -> ParsedFile:
        return self.files[source.name].parsed(ignored)

    def _identified(
        self, known: Mapping[str, StoredEntry]
    ) -> tuple[Resolver, dict[str, StoredEntry]]:
        """Read just enough of each entry for the reader to give it an id, and list them by key."""
        gathered, parts = self.gathered, self._parts()
        naming = replace(gathered, sections=defaultdict(list))
        for name, nodes in gathered.sections.items():
            naming.sections[name] = [_naming_part(SECTIONS[name].entry, node) for node in nodes]
        typed = typed_sections(naming, Problems())
        resolver = resolver_for(naming, typed, self._words(), Problems())
        enrol(resolver)
        entries = []
        for name, form in forms().items():
            nodes, origins = gathered.sections[name], gathered.origins[name]
            if name in SETTINGS:
                own = tuple(
                    p for (_, section), some in parts.items() if section == name for p in some
                )
                entries.append(StoredEntry(form, "", own, tuple(part.node for part in own)))
            elif not form.is_list:
                own = tuple(parts[file, name][number] for ((file, number),) in origins)
                entries.append(StoredEntry(form, "", own, tuple(nodes)))
            for one in typed[name] if form.is_list else ():
                own = tuple(parts[file, name][number] for file, number in origins[one.number])
                entries.append(StoredEntry(form, one.id, own, (nodes[one.number],)))
        return resolver, {
            new.key: old if (old := known.get(new.key)) and old.parts == new.parts else new
            for new in entries
        }

    def _parts(self) -> dict[tuple[str, str], list[FilePart]]:
        """Return each file's entries, by the file's name and the section."""
        found = defaultdict[tuple[str, str], list[FilePart]](list)
        for name, file in self.files.items():
            parsed = (
                file.parsed()
                if isinstance(file, LayoutsFile)
                else self.gathered.parsed.get(file.source)
            )
            for section, node in parsed.entries if parsed else ():
                found[name, section].append(FilePart(file, len(found[name, section]), node))
        return found

    def _words(self) -> Words:
        """Return the event's wording, in which it may have other names for the major Orders."""
        layouts = (file for file in self.files.values() if isinstance(file, LayoutsFile))
        nodes = [
            node for file in layouts for name, node in file.parsed().entries if name == "words"
        ]
        merger = WordsMerger(default_words(), lambda _: True, Problems())
        for node in nodes:
            merger.read(read_merged(WordsFile, [node], node.location, Problems()))
        return merger.words() if nodes else bundled_words()


def _takes(file: EventFile, linked: str | None) -> bool:
    return not linked and (file.is_editable or file.is_broken)


def reading_order(name: str) -> list[tuple[str, str]]:
    """Return the key that sorts a file's name into the order of reading.

    That is the order of `find_files`, but with words.yaml before the theme, which may have words
    too.
    """
    parts = [(part.casefold(), part) for part in name.split("/")]
    is_words = name.lower().startswith("layouts/words")
    return [*parts[:-1], ("", "")] if is_words else parts


def _naming_part(entry: type[Declared], node: Node) -> Node:
    """Return an entry's node with only the fields that decide its id and its names."""
    if not isinstance(node, Record):
        return node
    wanted = _naming_fields(entry)
    pairs = tuple(pair for pair in node.pairs if field_named(entry, pair.key.text) in wanted)
    return Record(pairs, node.location, node.stem)


@cached
def _naming_fields(entry: type[Declared]) -> set[str]:
    return {*_NAMING, entry.name_field, *entry.id_fields}.intersection(fields_of(entry))
