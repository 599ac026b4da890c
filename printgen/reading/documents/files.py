"""The entries in a Word or Markdown file."""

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
from printgen.reading.section_names import FIRST, NEWEST
from printgen.text.odd_characters import tidy
from printgen.text.spelling import key_of, quoted


def section_of_word(name: str) -> str | None:
    """That of its folder, or else of its own name. rules.docx is most likely the organiser's."""
    own = NEWEST.section(PurePosixPath(name).stem)
    return NEWEST.of_folder(name) or (own if own in NEWEST.lists or own == "event" else None)


def read_word(data: bytes, file: ParsedFile) -> None:
    from printgen.inputs.documents.word import parse_word

    section = section_of_word(file.name)
    document = parse_word(data, file.name, file.problems) if section else None
    if not section or not document:
        return
    file.pictures, file.is_document = document.pictures, True
    file.unpacked = document.size - sum(map(len, document.pictures.values()))
    entry, stem = SECTIONS[section].entry, _stem(file.name)
    groups = [document.blocks] if document.blocks else []
    if SECTIONS[section].is_list and not NEWEST.of_folder(file.name):
        groups, stem = list(split_entries(entry, document, file.problems)), ""
    for blocks in groups:
        record = read_document_entry(entry, blocks, document, stem, file.problems)
        file.entries.append((section, record))
    if not document.blocks:
        _report_empty(file)


def read_markdown(data: bytes, file: ParsedFile) -> None:
    name, names, path = file.name, file.names, PurePosixPath(file.name)
    if key_of(path.stem) == "readme":
        return
    section = names.of_folder(name)
    text = decode(data, name, file.problems if section else Problems())
    if text is not None and not text.strip() and section and names == NEWEST:
        _report_empty(file)
    if not text or not text.strip():
        return
    if section:
        if record := parse_entry(text, name, file.problems):
            file.entries.append((section, _with_body(section, *record, text, file)))
    elif NEWEST.of_folder(name):
        file.passed_over[f"the folder {path.parent}"] = Location(name)
    else:
        own = names.section(path.stem)
        near = own if own in names.lists or own == "event" else None
        if (near := near or names.meant(path.parent.name)) or has_front_matter(text):
            report_astray(name, near, file.problems)


def report_astray(name: str, near: str | None, problems: Problems) -> None:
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
    """`body` is all that is below the front matter, not yet tidied."""
    entry, stem, is_old = SECTIONS[section].entry, _stem(file.name), file.names == FIRST
    kind = Record if is_old else DocumentRecord
    if body is None:
        return kind(front.pairs, front.location, stem)
    at = body.location
    text = markdown.with_pictures_out(body.text, file.pictures)
    looked = markdown.as_it_looked(text)
    if not is_old or markdown.is_from_google(body.text):
        if contents := markdown.CONTENTS_LINE.search(text):
            place = at.narrowed_to(contents[0])
            file.problems.warn(
                "left-out", "the table of contents is not printed", place, "delete it"
            )
        text = looked
    elif "\\[\\[" in text and looked.count("[[") > text.count("[["):
        file.passed_over[f"the escaped references of {file.name}"] = at.narrowed_to("\\[\\[")
    prose = replace(body, text=tidy(text, at, file.problems))
    document = Document(list(markdown.blocks_of(text, at.line)), front.location)
    heard = Problems() if is_old else file.problems
    if document.blocks and not is_old and not has_front_matter(whole):
        record = read_document_entry(entry, document.blocks, document, stem, heard)
    else:
        pairs = read_fields(entry, document.blocks, document, heard)
        record = DocumentRecord(pairs, front.location, stem)
    fields = [pair.key for pair in record.pairs if pair.key.text != entry.main_field]
    file.is_document = bool(file.pictures or (fields and not is_old))
    if fields and not is_old:
        return replace(record, pairs=front.pairs + record.pairs, location=front.location)
    for key in fields[:1]:
        file.passed_over[f"the heading {quoted(key.text)} of {file.name} as a field"] = key.location
    main = Pair(Scalar(entry.main_field, at), prose)
    return kind((*front.pairs, main), front.location, stem)
