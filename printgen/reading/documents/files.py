"""Reads the entries in a Word or Markdown file."""

from dataclasses import replace
from pathlib import PurePosixPath

from printgen.diagnostics import Location, Problems
from printgen.inputs.decoding import decode
from printgen.inputs.documents import markdown
from printgen.inputs.documents.blocks import Document
from printgen.inputs.markdown_file import has_front_matter, parse_entry
from printgen.inputs.nodes import NOWHERE, Pair, Record, Scalar
from printgen.model.event import SECTIONS
from printgen.reading.documents.entries import (
    DocumentRecord,
    read_document_entry,
    read_fields,
    split_entries,
)
from printgen.reading.parsed_file import ParsedFile
from printgen.reading.section_names import (
    LISTS,
    section_meant,
    section_named,
    section_of_folder,
)
from printgen.text.odd_characters import tidy
from printgen.text.spelling import key_of


def section_of_word(name: str) -> str | None:
    """Return the section of a Word document, from its folder's name or else its own, or None.

    Only a list section or `event` counts, since rules.docx is most likely the organiser's own.
    """
    own = section_named(PurePosixPath(name).stem)
    return section_of_folder(name) or (own if own in LISTS or own == "event" else None)


def read_word(data: bytes, file: ParsedFile) -> None:
    """Add a Word document's entries to `file`: one, or several if it is named after a list."""
    from printgen.inputs.documents.word import parse_word

    section = section_of_word(file.name)
    document = parse_word(data, file.name, file.problems) if section else None
    if not section or not document:
        return
    file.pictures, file.is_document = document.pictures, True
    file.unpacked = document.size - sum(map(len, document.pictures.values()))
    entry, stem = SECTIONS[section].entry, _stem(file.name)
    groups = [document.blocks] if document.blocks else []
    if SECTIONS[section].is_list and not section_of_folder(file.name):
        groups, stem = list(split_entries(entry, document, file.problems)), ""
    for blocks in groups:
        record = read_document_entry(entry, blocks, document, stem, file.problems)
        file.entries.append((section, record))
    if not document.blocks:
        _report_empty(file)


def read_markdown(data: bytes, file: ParsedFile) -> None:
    """Add a Markdown file's entry to `file`, or warn if it seems to be in the wrong folder."""
    name, path = file.name, PurePosixPath(file.name)
    if key_of(path.stem) == "readme":
        return
    section = section_of_folder(name)
    text = decode(data, name, file.problems if section else Problems())
    if text is not None and not text.strip() and section:
        _report_empty(file)
    if not text or not text.strip():
        return
    if section:
        if record := parse_entry(text, name, file.problems):
            file.entries.append((section, _with_body(section, *record, text, file)))
    else:
        own = section_named(path.stem)
        near = own if own in LISTS or own == "event" else None
        if (near := near or section_meant(path.parent.name)) or has_front_matter(text):
            report_astray(name, near, file.problems)


def report_astray(name: str, near: str | None, problems: Problems) -> None:
    """Warn that a document is unread, being in no section's folder. `near` is one to suggest."""
    message = f"{name} is not in a folder named after a section, so it is not read"
    move = f"give each entry a file in a folder such as {near or 'characters'}/"
    hint = f"{move}, or start its name with _ to say that it is your own"
    problems.warn("unread-file", message, Location(name), hint)


def _report_empty(file: ParsedFile) -> None:
    hint = "write in it, or start its name with _ to have it skipped"
    file.problems.warn("unread-file", f"{file.name} shows no text", Location(file.name), hint)


def _stem(name: str) -> str:
    return tidy(PurePosixPath(name).stem, NOWHERE, Problems())


def _with_body(
    section: str, front: Record, body: Scalar | None, whole: str, file: ParsedFile
) -> Record:
    """Return a Markdown file's entry: its front matter, with the fields that its body gives.

    `body` is all that is below the front matter, not yet tidied.
    """
    entry, stem, problems = SECTIONS[section].entry, _stem(file.name), file.problems
    if body is None:
        return DocumentRecord(front.pairs, front.location, stem)
    at = body.location
    text = markdown.with_pictures_out(body.text, file.pictures)
    if contents := markdown.CONTENTS_LINE.search(text):
        place = at.narrowed_to(contents[0])
        problems.warn("left-out", "the table of contents is not printed", place, "delete it")
    text = markdown.without_export_marks(text)
    prose = replace(body, text=tidy(text, at, problems))
    document = Document(list(markdown.blocks_of(text, at.line)), front.location)
    if document.blocks and not has_front_matter(whole):
        record = read_document_entry(entry, document.blocks, document, stem, problems)
    else:
        pairs = read_fields(entry, document.blocks, document, problems)
        record = DocumentRecord(pairs, front.location, stem)
    has_fields = any(pair.key.text != entry.main_field for pair in record.pairs)
    file.is_document = bool(file.pictures or has_fields)
    if has_fields:
        return replace(record, pairs=front.pairs + record.pairs, location=front.location)
    main = Pair(Scalar(entry.main_field, at), prose)
    return DocumentRecord((*front.pairs, main), front.location, stem)
