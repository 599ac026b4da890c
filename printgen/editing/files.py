"""One file of an event, as entries. Changing its entries makes another, and writes nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath

from printgen.diagnostics import Problems
from printgen.editing.encoding import encoded
from printgen.editing.entry_lists import Written, as_fields, key_for, pack, unpack
from printgen.editing.errors import EditError
from printgen.editing.forms import forms
from printgen.editing.yaml_rewrite import rewrite
from printgen.editing.yaml_tree import Data, NotYamlError, YamlSpan, parse
from printgen.inputs import event_files
from printgen.inputs.decoding import TextFile, decode_file
from printgen.inputs.event_files import SourceFile
from printgen.inputs.markdown_file import front_matter_lines, has_front_matter
from printgen.inputs.nodes import NOWHERE, Listing, Node, Pair, Record, Scalar
from printgen.inputs.yaml_file import parse_yaml
from printgen.model.parsing.field_names import field_named
from printgen.reading.files import names_for, parse_file
from printgen.reading.section_names import NEWEST, SectionNames
from printgen.text.spelling import key_of

Entries = Mapping[str, Sequence[Written]]  # by section
SETTINGS = {"theme": ("theme", "words"), "words": ("words",)}  # what each file in layouts/ holds


@dataclass(frozen=True, eq=False)
class EventFile:
    """A file that can only be shown, such as a spreadsheet or a Word document."""

    source: SourceFile
    data: bytes
    names: SectionNames = NEWEST  # YAML can hold any section, whatever the format

    @property
    def is_editable(self) -> bool:
        return False

    @property
    def is_broken(self) -> bool:
        """Whether it is text, and must be mended as text."""
        return False

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def stem(self) -> str:
        """The id that its name gives to its entry."""
        return next((node.stem for _, node in self.nodes[:1] if isinstance(node, Record)), "")

    @property
    def pictures(self) -> Mapping[str, bytes]:
        """Those that are inside it, by their paths."""
        is_document = self.source.suffix in (*event_files.MARKDOWN, event_files.WORD)
        return parse_file(self.source, self.data, self.names).pictures if is_document else {}

    @property
    def is_text(self) -> bool:
        """Whether it is YAML, or Markdown that is an entry."""
        is_markdown = self.source.suffix in event_files.MARKDOWN
        return isinstance(self, TextEventFile) or (is_markdown and bool(self.nodes))

    @cached_property
    def nodes(self) -> list[tuple[str, Node]]:
        """Its entries as a build reads them, each after its section."""
        return parse_file(self.source, self.data, self.names).entries

    @cached_property
    def entries(self) -> Entries:
        return self._as_built()

    def _as_built(self) -> Entries:
        found = defaultdict(list)
        for section, node in self.nodes:
            fields = as_fields(_data_of(node), forms()[section].entry.name_field)
            found[section].append(Written(fields))
        return dict(found)

    def with_entries(self, changed: Entries) -> "EventFile":
        raise EditError(f"{self.name} cannot be changed here.", "Open it, and change it there.")


@dataclass(frozen=True, eq=False)
class TextEventFile(EventFile):
    """A file that can be changed, unless it does not parse."""

    @property
    def stem(self) -> str:
        return ""

    @cached_property
    def decoded(self) -> TextFile | None:
        return decode_file(self.data, self.name, Problems())

    @cached_property
    def _roots(self) -> list[YamlSpan] | None:
        with suppress(NotYamlError):
            return self._parsed(self.decoded.text) if self.decoded else None
        return None

    @property
    def is_editable(self) -> bool:
        return self._roots is not None

    @property
    def is_broken(self) -> bool:
        return self._roots is None

    @cached_property
    def entries(self) -> Entries:
        if self._roots is None:
            return self._as_built()
        return self._entries([root.data for root in self._roots])

    def with_entries(self, changed: Entries) -> EventFile:
        if self._roots is None:
            raise EditError(f"{self.name} cannot be read as it is.", "Mend it as text first.")
        try:
            text, roots = self._rewritten(self._roots, changed)
        except NotYamlError:
            message = (
                f"That change cannot be made to {self.name} without disturbing the rest of it."
            )
            raise EditError(message, "Make it in the file's text.") from None
        new = self.with_text(text)
        vars(new)["_roots"] = roots  # which spares parsing it once more
        return new

    def with_text(self, text: str) -> "TextEventFile":
        old = self.decoded or TextFile("", "utf-8", "\n")
        return replace(self, data=encoded(text, self.name, old, self.data if self.decoded else b""))

    @property
    def text(self) -> str:
        return self.decoded.text if self.decoded else self.data.decode("utf-8", "replace")

    def _parsed(self, text: str) -> list[YamlSpan] | None:
        return parse(text)

    def _entries(self, documents: list[Data]) -> Entries:
        raise NotImplementedError

    def _rewritten(self, roots: list[YamlSpan], changed: Entries) -> tuple[str, list[YamlSpan]]:
        raise NotImplementedError


class YamlFile(TextEventFile):
    def _lists(self, documents: list[Data]) -> Iterator[tuple[str, int, str, Data]]:
        """Each section, with its document's number, its key and its value."""
        for number, document in enumerate(documents):
            seen = set()
            for key, data in document.items() if isinstance(document, dict) else ():
                if (section := NEWEST.section(key)) and section not in seen:
                    seen.add(section)
                    yield section, number, key, data

    def _entries(self, documents: list[Data]) -> Entries:
        found: dict[str, list[Written]] = {}
        for section, number, _, data in self._lists(documents):
            listed = unpack(forms()[section].entry, data, _shorthand(section))
            found.setdefault(section, []).extend(replace(one, document=number) for one in listed)
        return found

    def _rewritten(self, roots: list[YamlSpan], changed: Entries) -> tuple[str, list[YamlSpan]]:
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

    @cached_property
    def nodes(self) -> list[tuple[str, Node]]:
        documents = parse_yaml(self.text, self.name, Problems())
        records = [n for n in documents.nodes if isinstance(n, Record)] if documents else []
        return [(section, node) for section in self._sections for node in records]

    def _entries(self, documents: list[Data]) -> Entries:
        own = [Written(d, document=n) for n, d in enumerate(documents) if isinstance(d, dict)]
        return dict.fromkeys(self._sections, own)

    def _rewritten(self, roots: list[YamlSpan], changed: Entries) -> tuple[str, list[YamlSpan]]:
        wanted = [root.data for root in roots]
        for one in (one for entries in changed.values() for one in entries):
            if one.document < 0:
                wanted.append({"format": "1", **one.fields})
            else:
                wanted[one.document] = one.fields
        return rewrite(self.text, roots, wanted, _is_field)


class MarkdownFile(TextEventFile):
    """One entry: its front matter, and then its main prose."""

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    @property
    def _section(self) -> str:
        return self.names.of_folder(self.name) or ""

    def _front(self, documents: list[Data]) -> dict[str, Data]:
        return next((document for document in documents if isinstance(document, dict)), {})

    def _parsed(self, text: str) -> list[YamlSpan] | None:
        """Prose both in the front matter and below it is an error that a form cannot show."""
        roots = parse(_parts(text)[1])
        if any(root.data and not isinstance(root.data, dict) for root in roots):
            return None
        entry, front = forms()[self._section].entry, self._front([root.data for root in roots])
        is_twice = key_for(entry, front, entry.main_field) in front and _parts(self.text)[3]
        return None if is_twice or len(roots) > 1 else roots

    def _entries(self, documents: list[Data]) -> Entries:
        body, main = _parts(self.text)[3], forms()[self._section].entry.main_field
        fields = self._front(documents) | ({main: body} if body else {})
        return {self._section: [Written(fields)]} if self.text.strip() else {}

    def _rewritten(self, roots: list[YamlSpan], changed: Entries) -> tuple[str, list[YamlSpan]]:
        (written,) = changed[self._section]
        opening, front, closing, body, ending = _parts(self.text)
        fields, main = dict(written.fields), forms()[self._section].entry.main_field
        old = self._front([root.data for root in roots])
        new_body = "" if main in old else str(fields.pop(main, ""))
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


def event_file(source: SourceFile, data: bytes, names: SectionNames = NEWEST) -> EventFile:
    """Markdown that is in no section's folder is no entry, and is left alone."""
    if source.name.lower().startswith("layouts/"):
        return LayoutsFile(source, data)
    if source.suffix in event_files.YAML:
        return YamlFile(source, data)
    is_entry = source.suffix in event_files.MARKDOWN and names.of_folder(source.name)
    is_plain = is_entry and not parse_file(source, data, names).is_document
    return (MarkdownFile if is_plain else EventFile)(source, data, names)


def format_of(files: Mapping[str, EventFile]) -> SectionNames:
    details = (one.fields for file in files.values() for one in file.entries.get("event", ()))
    texts = [(k, v) for fields in details for k, v in fields.items() if isinstance(v, str)]
    pairs = tuple(Pair(Scalar(key, NOWHERE), Scalar(text, NOWHERE)) for key, text in texts)
    return names_for([Record(pairs, NOWHERE)])


def in_own_format(files: Mapping[str, EventFile]) -> dict[str, EventFile]:
    """The format that an event states decides which of its tables and folders are read."""
    names = format_of(files)
    return {
        name: file
        if file.names == names or file.source.suffix in event_files.YAML
        else event_file(file.source, file.data, names)
        for name, file in files.items()
    }


def _parts(text: str) -> tuple[str, str, str, str, str]:
    """The opening line, the front matter, all from there to the prose, the prose, and the rest."""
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


def _data_of(node: Node) -> Data:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Listing):
        return [_data_of(item) for item in node.items]
    return {key.text: _data_of(value) for key, value in node.pairs}
