"""The kinds of file in an event: what the reader finds in each, and how to rewrite it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePosixPath

from printgen.diagnostics import Problems
from printgen.editing.encoding import encoded
from printgen.editing.entry_lists import WrittenEntry, key_for, pack, unpack
from printgen.editing.errors import EditError
from printgen.editing.forms import forms
from printgen.editing.yaml_rewrite import rewrite
from printgen.editing.yaml_tree import Data, NotYamlError, YamlSpan, parse
from printgen.inputs import event_files
from printgen.inputs.decoding import TextFile, decode_file
from printgen.inputs.event_files import SourceFile
from printgen.inputs.markdown_file import front_matter_lines, has_front_matter
from printgen.inputs.nodes import Node, Record
from printgen.inputs.yaml_file import parse_yaml
from printgen.model.parsing.field_names import field_named
from printgen.reading.files import parse_file
from printgen.reading.ignored import NOTHING, Ignored
from printgen.reading.parsed_file import ParsedFile
from printgen.reading.section_names import (
    section_named,
    section_of_folder,
)
from printgen.text.spelling import key_of

Entries = Mapping[str, Sequence[WrittenEntry]]  # by section
SETTINGS = {"theme": ("theme", "words"), "words": ("words",)}  # what each file in layouts/ holds


@dataclass(frozen=True, eq=False)
class EventFile:
    """One file's bytes, and what the reader finds in them.

    Only the subclasses can be changed by a form. A workbook or a Word document is a plain
    `EventFile`.
    """

    source: SourceFile
    data: bytes
    _parsed: dict[Ignored, ParsedFile] = field(default_factory=dict, init=False)

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def is_of_layouts(self) -> bool:
        return self.name.lower().startswith("layouts/")

    @property
    def is_editable(self) -> bool:
        return False

    @property
    def is_broken(self) -> bool:
        """Whether the file is text that forms cannot change until it is mended as text."""
        return False

    @property
    def is_text(self) -> bool:
        """Whether the file can be edited as text: it is YAML, or Markdown that is an entry."""
        is_markdown = self.source.suffix in event_files.MARKDOWN
        return isinstance(self, TextEventFile) or (is_markdown and bool(self.parsed().entries))

    def parsed(self, ignored: Ignored = NOTHING) -> ParsedFile:
        """Return what a build reads in this file."""
        if ignored not in self._parsed:
            self._parsed[ignored] = parse_file(self.source, self.data, ignored)
        return self._parsed[ignored]

    @cached_property
    def decoded(self) -> TextFile | None:
        return decode_file(self.data, self.name, Problems())

    @property
    def text(self) -> str:
        return self.decoded.text if self.decoded else self.data.decode("utf-8", "replace")

    def with_data(self, data: bytes) -> "EventFile":
        return event_file(self.source, data)

    def with_text(self, text: str) -> "EventFile":
        """Return the file with other text, keeping its encoding and line ends if it can."""
        old = self.decoded or TextFile("", "utf-8", "\n")
        return self.with_data(encoded(text, self.name, old, self.data if self.decoded else b""))

    def written(self, section: str) -> Sequence[WrittenEntry]:
        """Return a section's entries as they are spelt here, one for each that the reader finds."""
        raise EditError(f"{self.name} cannot be changed here.", "Open it, and change it there.")

    def with_entries(self, changed: Entries, is_plain: bool) -> "EventFile":
        """Return the file with other entries. `is_plain` asks for the least ambiguous spelling."""
        raise NotImplementedError


class TextEventFile(EventFile):
    """A YAML or Markdown file, which forms can change as long as it parses."""

    @cached_property
    def _roots(self) -> list[YamlSpan] | None:
        with suppress(NotYamlError):
            return self._spans(self.decoded.text) if self.decoded else None
        return None

    @cached_property
    def _written(self) -> Entries:
        if self._roots is None:
            raise EditError(f"{self.name} cannot be read as it is.", "Mend it as text first.")
        return self._entries([root.data for root in self._roots])

    @property
    def is_editable(self) -> bool:
        return self._roots is not None

    @property
    def is_broken(self) -> bool:
        return self._roots is None

    def written(self, section: str) -> Sequence[WrittenEntry]:
        found = self._written.get(section, ())
        if len(found) != sum(name == section for name, _ in self.parsed().entries) and self.data:
            raise self._cannot_be_changed()
        return found

    def with_entries(self, changed: Entries, is_plain: bool) -> EventFile:
        assert self._roots is not None, "`written` comes first"
        try:
            text, roots = self._rewritten(self._roots, changed, is_plain)
        except NotYamlError:
            raise self._cannot_be_changed() from None
        new = self.with_text(text)
        vars(new)["_roots"] = roots  # fills the cached property, to spare parsing it again
        return new

    def _cannot_be_changed(self) -> EditError:
        message = f"That change cannot be made to {self.name} without disturbing the rest of it."
        return EditError(message, "Make it in the file's text.")

    def _spans(self, text: str) -> list[YamlSpan] | None:
        return parse(text)

    def _entries(self, documents: list[Data]) -> Entries:
        raise NotImplementedError

    def _rewritten(
        self, roots: list[YamlSpan], changed: Entries, is_plain: bool
    ) -> tuple[str, list[YamlSpan]]:
        raise NotImplementedError


class YamlFile(TextEventFile):
    """A YAML file of the event, whose top-level keys name sections."""

    def has_section(self, section: str) -> bool:
        """Return whether the file has that section's key, even with nothing under it."""
        return (
            section in self._written if self.is_editable else section in dict(self.parsed().entries)
        )

    def _lists(self, documents: list[Data]) -> Iterator[tuple[str, int, str, Data]]:
        """Yield each section's name, with its document's number, its key and its value."""
        for number, document in enumerate(documents):
            seen = set()
            for key, data in document.items() if isinstance(document, dict) else ():
                if (section := section_named(key)) and section not in seen:
                    seen.add(section)
                    yield section, number, key, data

    def _entries(self, documents: list[Data]) -> Entries:
        found: dict[str, list[WrittenEntry]] = {}
        for section, number, _, data in self._lists(documents):
            listed = unpack(forms()[section].entry, data, _shorthand(section))
            found.setdefault(section, []).extend(replace(one, document=number) for one in listed)
        return found

    def _rewritten(
        self, roots: list[YamlSpan], changed: Entries, is_plain: bool
    ) -> tuple[str, list[YamlSpan]]:
        wanted = [dict(r.data) if isinstance(r.data, dict) else r.data for r in roots]
        lists = list(self._lists(wanted))
        for section, entries in changed.items():
            own = [found[1:] for found in lists if found[0] == section]
            if not own:
                if not wanted or not isinstance(wanted[-1], dict) or not wanted[-1]:
                    wanted.append({})
                own = [(len(wanted) - 1, section, "")]
            for number, key, old in own:
                numbers = (number, -1) if number == own[-1][0] else (number,)
                kept = [one for one in entries if one.document in numbers]
                document = wanted[number]
                assert isinstance(document, dict)
                if kept or old:
                    document[key] = pack(forms()[section].entry, old, kept, _shorthand(section))
        return rewrite(self.text, roots, wanted, _is_field)


class LayoutsFile(TextEventFile):
    """layouts/theme.yaml or layouts/words.yaml, each document of which is one set of fields."""

    @property
    def _sections(self) -> tuple[str, ...]:
        return SETTINGS[key_of(PurePosixPath(self.name).stem)]

    def parsed(self, ignored: Ignored = NOTHING) -> ParsedFile:
        if not self._parsed:
            documents = parse_yaml(self.text, self.name, Problems())
            records = [n for n in documents.nodes if isinstance(n, Record)] if documents else []
            entries: list[tuple[str, Node]] = [
                (name, n) for name in self._sections for n in records
            ]
            self._parsed[NOTHING] = ParsedFile(self.name, entries=entries)
        return self._parsed[NOTHING]

    def _entries(self, documents: list[Data]) -> Entries:
        own = [WrittenEntry(d, document=n) for n, d in enumerate(documents) if isinstance(d, dict)]
        return dict.fromkeys(self._sections, own)

    def _rewritten(
        self, roots: list[YamlSpan], changed: Entries, is_plain: bool
    ) -> tuple[str, list[YamlSpan]]:
        wanted = [root.data for root in roots]
        for one in (one for entries in changed.values() for one in entries):
            if one.document < 0:
                wanted.append({"format": "1", **one.fields})
            else:
                wanted[one.document] = one.fields
        return rewrite(self.text, roots, wanted, _is_field)


class MarkdownFile(TextEventFile):
    """A Markdown file that holds one entry: its front matter, and then its main prose."""

    @property
    def _section(self) -> str:
        return section_of_folder(self.name) or ""

    def _front(self, documents: list[Data]) -> dict[str, Data]:
        return next((document for document in documents if isinstance(document, dict)), {})

    def _spans(self, text: str) -> list[YamlSpan] | None:
        """Parse the front matter, or return None if a form could not show this file.

        That is so if the front matter is not one mapping, or if the main prose is both in it and
        below it.
        """
        roots = parse(_parts(text)[1])
        if any(root.data and not isinstance(root.data, dict) for root in roots):
            return None
        entry, front = forms()[self._section].entry, self._front([root.data for root in roots])
        is_twice = key_for(entry, front, entry.main_field) in front and _parts(self.text)[3]
        return None if is_twice or len(roots) > 1 else roots

    def _entries(self, documents: list[Data]) -> Entries:
        body, main = _parts(self.text)[3], forms()[self._section].entry.main_field
        fields = self._front(documents) | ({main: body} if body else {})
        return {self._section: [WrittenEntry(fields)]} if self.text.strip() else {}

    def _rewritten(
        self, roots: list[YamlSpan], changed: Entries, is_plain: bool
    ) -> tuple[str, list[YamlSpan]]:
        (written,) = changed[self._section]
        opening, front, closing, body, ending = _parts(self.text)
        fields, main = dict(written.fields), forms()[self._section].entry.main_field
        old = self._front([root.data for root in roots])
        # Below the front matter, a heading may start another field.
        new_body = "" if main in old or is_plain else str(fields.pop(main, ""))
        if fields != old:
            if not fields or not old:  # a mapping with nothing in it has no text to keep
                front, roots = "".join(re.findall(r"(?m)^#.*\n", front)), []
            front, roots = rewrite(front, roots, [fields] if fields else [], _is_field)
        if not opening and (front or not new_body or has_front_matter(new_body)):
            opening, closing = "---\n", f"---\n{closing}"
        if new_body and not body:
            closing, ending = closing.rstrip() + "\n" * bool(opening), "\n"
        text = opening + front + closing + new_body + (ending if new_body or not body else "")
        if _parts(text)[1::2] != (front, new_body):
            raise NotYamlError
        return text, roots


def event_file(source: SourceFile, data: bytes) -> EventFile:
    """Wrap a file's bytes in the class that suits it.

    Markdown is left as a plain `EventFile` if it is in no section's folder, or is read as a
    document.
    """
    if source.name.lower().startswith("layouts/"):
        is_settings = key_of(source.path.stem) in SETTINGS and source.suffix != ".xml"
        return (LayoutsFile if is_settings else EventFile)(source, data)
    if source.suffix in event_files.YAML:
        return YamlFile(source, data)
    is_entry = source.suffix in event_files.MARKDOWN and section_of_folder(source.name)
    is_plain = is_entry and not parse_file(source, data, NOTHING).is_document
    return (MarkdownFile if is_plain else EventFile)(source, data)


def with_prose_in_front(file: EventFile, prose: str) -> EventFile:
    """Return a Markdown file with that prose in its front matter, and nothing below."""
    as_text, section = MarkdownFile(file.source, file.data), section_of_folder(file.name) or ""
    (written,) = as_text.written(section)
    fields = written.fields | {forms()[section].entry.main_field: prose}
    return as_text.with_entries({section: [written.with_fields(fields)]}, is_plain=True)


def _parts(text: str) -> tuple[str, str, str, str, str]:
    """Split Markdown text into five parts that join up to the whole.

    They are the opening line, the front matter, all from there to the prose, the prose, and the
    rest.
    """
    opening = front = closing = ""
    if has_front_matter(text):
        top, end = front_matter_lines(text)
        if end is None:
            raise NotYamlError
        lines = re.findall(r".*\n|.+", text)
        opening, front, closing = "".join(lines[:top]), "".join(lines[top:end]), lines[end]
    rest = text[len(opening + front + closing) :]
    if not rest.strip():
        return opening, front, closing + rest, "", ""
    start = rest.rfind("\n", 0, len(rest) - len(rest.lstrip())) + 1
    end = f"{rest}\n".index("\n", len(rest.rstrip()))
    return opening, front, closing + rest[:start], rest[start:end], rest[end:]


def _shorthand(section: str) -> str | None:
    form = forms()[section]
    return form.shorthand if form.is_list else None


def _is_field(key: str) -> bool:
    return any(field_named(form.entry, key) for form in forms().values())
