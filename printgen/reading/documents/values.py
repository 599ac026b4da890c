"""Turns a field's blocks into the value that its kind takes: prose, a list, or named texts."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from printgen.diagnostics import Location, Problems
from printgen.inputs.documents.blocks import PICTURE, Document, DocumentBlock, plain
from printgen.inputs.nodes import Listing, Node, Pair, Record, Scalar
from printgen.model.parsing.declarations import Field
from printgen.model.sections.notebooks import Page, trigger_field
from printgen.reading.documents.headings import LINE_END, rank_of
from printgen.text.odd_characters import tidy
from printgen.text.spelling import key_of, quoted

_TYPED_MARKER = re.compile(r"(?:[•·◦▪●‣]|\\?[*–] |\\?- (?![0-9])|[0-9]{1,2}\\?[.)] ) *")
_DIVIDER = re.compile(r"(?:[-*_] *){3,}")
_NAMED = re.compile(r"(.{1,100}?)(?::|\s[*\u200b]*\\?[-–—](?=[\s*])|—)(.*)", re.DOTALL)
_PAGE = re.compile(r"(.+?):(?=[\s*\u200b])(.*)")  # a space follows its colon, as none does in 22:15
_COLUMN_HEADINGS = {"who", "name", "character", "contact", "person", "field", "attribute", "stat"}
_COLUMN_HEADINGS |= {"when", "open_when", "cost"}


class _Named(NamedTuple):
    name: Scalar
    blocks: list[DocumentBlock]


def split_label(markdown: str, pattern: re.Pattern[str] = _NAMED) -> tuple[str, str] | None:
    """Split a line into the plain words before its colon or dash and the Markdown after it.

    Return None if it has no label. Emphasis may run across the colon.
    """
    if not (match := pattern.match(markdown)) or "![" in match[1]:
        return None
    head, rest = markdown[: match.start(2)], match[2]
    marks = re.findall(r"(?<!\\)\*+", head)
    if len(marks) % 2:
        closing = re.match(r"\u200b?\*+\u200b?", rest)
        rest = rest[closing.end() :] if closing else marks[-1] + rest.lstrip()
    return plain(match[1]), rest.lstrip(" \t\u00a0\u2028\n")


def value_of(
    field: Field, blocks: list[DocumentBlock], document: Document, problems: Problems
) -> Node:
    """Return a field's blocks as the node that its kind reads, as if it had been typed in YAML."""
    kind, place = field.kind, document.place(blocks[0], blocks[-1])
    if kind.name == "prose":
        return _prose(blocks, document)
    blocks = [block for block in blocks if not _DIVIDER.fullmatch(block.text)]
    if kind.name == "prose list":
        return Listing(tuple(_prose(item, document) for item in _items(blocks)), place)
    if kind.name in ("contacts", "entries"):
        is_by_line = kind.holds is Page and all(rank_of(block) is None for block in blocks[:1])
        named = list((_pages if is_by_line else _named)(field, blocks, document, problems))
        texts = ((one.name, _prose(one.blocks, document, one.name.location)) for one in named)
        if not kind.holds:
            return Record(tuple(Pair(*pair) for pair in texts), place)
        return Listing(tuple(_in_place(field, *pair) for pair in texts), place)
    if kind.name == "picture" and (picture := PICTURE.fullmatch(plain(document.markdown(blocks)))):
        return Scalar(picture[1], place)
    lines = [(line, document.place(block)) for block in blocks for line in _lines(block)]
    if kind.name == "things" and any(": " in plain(line) for line, _ in lines):
        return Listing(tuple(_thing(field, line, at) for line, at in lines), place)
    text = "\n".join(plain(line) for line, _ in lines)
    if PICTURE.search(text):
        message = f"`{field.name}` cannot hold a picture with its words"
        problems.error("wrong-shape", message, place, "move the picture to a paragraph of its own")
    if kind.refers_to:
        text = re.sub(r"\[\[([^\[\]]+)\]\]", r"\1", text)
    return _scalar(text, place.narrowed_to(text.partition("\n")[0]))


def _scalar(text: str, place: Location) -> Scalar:
    """Return tidied text as a node. Its control characters were reported as the file was read."""
    return Scalar(tidy(text, place, Problems()), place)


def _prose(
    blocks: list[DocumentBlock], document: Document, otherwise: Location | None = None
) -> Scalar:
    place = document.place(blocks[0], blocks[-1]) if blocks else otherwise or document.whole
    return _scalar(document.markdown(blocks), place)


def _paragraph(block: DocumentBlock, text: str, line: int = 0) -> DocumentBlock:
    """Return a piece of a block's text as a paragraph, at the block's place or on `line`."""
    first, last = (line, line) if line else (block.line, block.last_line)
    return DocumentBlock("paragraph", text, first, last)


def _unmarked(block: DocumentBlock) -> Iterator[DocumentBlock]:
    """Yield a block without its bullet, or one block for each line that has a typed bullet."""
    if block.kind != "paragraph":
        yield _paragraph(block, block.content) if block.kind == "item" else block
        return
    texts = re.split(rf"[\n\u2028](?={_TYPED_MARKER.pattern})", block.text)
    for text in texts if _TYPED_MARKER.match(block.text) else [block.text]:
        marker = _TYPED_MARKER.match(text)
        yield _paragraph(block, text[marker.end() :] if marker else text)


def _items(blocks: list[DocumentBlock]) -> Iterator[list[DocumentBlock]]:
    """Yield the blocks of each list item: one paragraph or bullet, with any subheading above it."""
    held: list[DocumentBlock] = []
    for block in chain.from_iterable(map(_unmarked, blocks)):
        held.append(block)
        if block.kind != "heading":
            yield held
            held = []
    if held:
        yield held


def _rows(table: DocumentBlock) -> Iterator[DocumentBlock]:
    """Yield each row of a table as a paragraph `First cell: the others`, skipping a heading row."""
    for number, (name, *rest) in enumerate(table.rows):
        if number or key_of(plain(name)) not in _COLUMN_HEADINGS:
            others = "\u2028".join(filter(None, rest))
            text = f"{plain(name).rstrip(':')}: {others}" if name and others else name or others
            yield _paragraph(table, text, table.last_line - len(table.rows) + 1 + number)


def _lines(block: DocumentBlock) -> Iterator[str]:
    for one in _rows(block) if block.kind == "table" else [_paragraph(block, block.content)]:
        for line in filter(str.strip, LINE_END.split(one.text)):
            marker = _TYPED_MARKER.match(line := line.strip())
            yield line[marker.end() :] if marker else line


def _named(
    field: Field, blocks: list[DocumentBlock], document: Document, problems: Problems
) -> Iterator[_Named]:
    """Yield each name with its text, from `Kit: text`, a table's row or a subheading `Kit`."""
    above: _Named | None = None
    has_headings = any(block.kind == "heading" for block in blocks)
    for block in blocks:
        is_heading = block.kind == "heading" if has_headings else rank_of(block) is not None
        if is_heading:
            above = _Named(_name(plain(block.content).rstrip(":"), block, document), [])
            yield above
        elif above and (has_headings or not above.blocks or not split_label(block.content)):
            above.blocks.append(block)
        else:
            above = None
            for one in _rows(block) if block.kind == "table" else _each_line(block):
                if (found := split_label(one.text)) and len(found[0].split()) <= 8:
                    yield _Named(_name(found[0], one, document), [_paragraph(one, found[1])])
                elif block.kind != "paragraph" and len(one.text.split()) <= 4:
                    yield _Named(_name(plain(one.text), one, document), [])
                else:  # it is not joined to the one above, who may not be meant to read it
                    message = f"in `{field.name}`, {quoted(plain(one.text))} has no name before it"
                    hint = "start it with a name and a colon, or put it under a smaller heading"
                    problems.error("wrong-shape", message, document.place(one), hint)


def _pages(
    field: Field, blocks: list[DocumentBlock], document: Document, problems: Problems
) -> Iterator[_Named]:
    """Yield a notebook's pages, one to a line, so that none is sealed in with the one before it."""
    for block in blocks:
        for line in _lines(block):
            if found := split_label(line, _PAGE):
                yield _Named(_name(found[0], block, document), [_paragraph(block, found[1])])
            else:
                message = f"in `{field.name}`, {quoted(plain(line))} does not say what opens it"
                hint = "write `You see blood: its words`, or put each page under a smaller heading"
                problems.error("wrong-shape", message, document.place(block), hint)


def _each_line(block: DocumentBlock) -> Iterator[DocumentBlock]:
    """Split a paragraph before each line that starts with a name and a colon."""
    for one in _unmarked(block):
        starts = r"\\?[\n\u2028](?=[*\[\u200b]*[^\W\d_a-z][^:\n\u2028.,]{0,40}:)"
        yield from (replace(one, text=text.rstrip()) for text in re.split(starts, one.text))


def _name(words: str, block: DocumentBlock, document: Document) -> Scalar:
    words = re.sub(r"^\[\[([^\[\]]+)\]\]$", r"\1", words)
    return _scalar(words, document.place(block).narrowed_to(words))


def _in_place(field: Field, name: Scalar, text: Scalar) -> Record:
    """Return the record of an entry written in place, from its name or trigger and its text."""
    entry, at = field.kind.holds, name.location
    assert entry
    key = trigger_field(name.text) if entry is Page else entry.name_field
    pairs = Pair(Scalar(key, at), name), Pair(Scalar(entry.main_field, at), text)
    return Record(pairs, at.through(text.location))


def _thing(field: Field, line: str, place: Location) -> Node:
    """Read a line as the name of a thing in its section, or as `Name: text` written in place."""
    if ": " in plain(line) and (found := split_label(line, re.compile("(.+?):(.*)"))):
        return _in_place(field, _scalar(found[0], place), _scalar(found[1], place))
    return _scalar(plain(line).strip("[]"), place)
