"""Reads a document's blocks as entries: a title, short fields at the top, headings as fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from printgen.diagnostics import Hint, Problems
from printgen.inputs.documents.blocks import PICTURE, TITLE, Document, DocumentBlock, plain
from printgen.inputs.nodes import Pair, Record, Scalar
from printgen.model.parsing.declarations import Declared, fields_of
from printgen.reading.documents.headings import (
    LINE_END,
    PRIVATE,
    FieldBlocks,
    FieldSplitter,
    field_of,
    rank_of,
    unnumbered,
)
from printgen.reading.documents.values import split_label, value_of
from printgen.reading.section_names import (
    section_named,
)
from printgen.text.odd_characters import tidy
from printgen.text.spelling import key_of, quoted
from printgen.text.storyteller_labels import is_for_storytellers

_FIELD_LINE = re.compile(r"([^:.,!?]{1,50}):(.*)", re.DOTALL)
_STORY = ("story", "your_story", "backstory", "history", "biography")
_ADDED_TO = ("prose", "prose list", "contacts", "entries", "things")  # other kinds cannot repeat


@dataclass(slots=True, eq=False)
class DocumentRecord(Record):
    """An entry read from a document, which may fill in an entry from another file.

    If that entry has a name already, this one's title may turn out to be prose.
    """

    title: Scalar | None = None
    untitled: tuple[Pair, ...] = ()  # its fields in that case
    is_titled: bool = False  # by a true title, and not by a heading that happens to be first


def read_document_entry(
    entry: type[Declared],
    blocks: list[DocumentBlock],
    document: Document,
    stem: str,
    problems: Problems,
) -> DocumentRecord:
    """Read one entry from blocks that have no front matter, taking any title as its name."""
    first = next((b for b in blocks if PICTURE.sub("", b.text).strip()), blocks[0])
    place = document.place(blocks[0], blocks[-1])

    def pairs_of(own: list[DocumentBlock], heard: Problems) -> tuple[Pair, ...]:
        parts, rest = _split_top_fields(entry, own)
        return read_fields(entry, rest, document, heard, parts, is_strict=True)

    if not _is_title(entry, first):
        return DocumentRecord(pairs_of(blocks, problems), place, stem)
    rival = _rival_title(entry, first, blocks, stem)
    if rival and (rival.kind, rival.rank) == (first.kind, first.rank) and _starts_as(rival, stem):
        rest = [block for block in blocks if block is not first]
        return read_document_entry(entry, rest, document, stem, problems)
    at = document.place(first)
    words = plain(first.content)
    title = Scalar(
        tidy(unnumbered(words) if entry.name_field == "name" else words, at, Problems()), at
    )
    pairs = pairs_of([block for block in blocks if block is not first], problems)
    untitled = _with_heading(entry, first, pairs, document)
    if isinstance(name := Record(pairs, place).get(entry.name_field), Scalar):
        if is_part_of(title.text, name.text):
            return DocumentRecord(pairs, place, stem)
        # A line `Name: Hal` is plainer than any title, which is then printed as a heading.
        return DocumentRecord(untitled, place, stem)
    if rival and "goals" in fields_of(entry):
        either = f"{quoted(words)} or {quoted(plain(rival.content))}"
        message = f"the name could be {either}, as Google Docs puts a tab's name above the title"
        advice = "delete the one that is no name, or put a line `Name: …` under the first"
        problems.error(
            "duplicate-key",
            message,
            at,
            Hint(advice, "delete the one that is no name", may_silence=True),
        )
    named = Pair(Scalar(entry.name_field, at), title)
    is_titled = first.kind == "heading" and first.rank == TITLE
    return DocumentRecord(
        (named, *pairs), place, stem, title=title, untitled=untitled, is_titled=is_titled
    )


def _rival_title(
    entry: type[Declared], first: DocumentBlock, blocks: list[DocumentBlock], stem: str
) -> DocumentBlock | None:
    """Return the line below a top heading, if it may be the title and the heading a tab's name.

    It is another top heading, or it starts as the file's name does. There is none if the heading
    shares a word with the file's name.
    """
    below = next((block for block in blocks if block.line > first.line), None)
    if not stem or not below or (first.kind, first.rank) != ("heading", 1):
        return None
    if not _is_title(entry, below) or key_of(plain(below.content)) in _STORY:
        return None
    if any(is_part_of(word, plain(first.content)) for word in key_of(stem).split("_")):
        return None
    is_top = (below.kind, below.rank) == ("heading", 1)
    return below if is_top or _starts_as(below, stem) else None


def _starts_as(block: DocumentBlock, stem: str) -> bool:
    return f"{key_of(plain(block.content))}_".startswith(f"{key_of(stem)}_")


def is_part_of(words: str, name: str) -> bool:
    """Return whether the words occur whole in a name, as `Hal` does in `Hal Brandt`."""
    return bool(key_of(words)) and f"_{key_of(words)}_" in f"_{key_of(name)}_"


def _is_title(entry: type[Declared], block: DocumentBlock) -> bool:
    if rank_of(block) is None or entry.name_field in ("", entry.main_field):
        return False
    words = plain(block.content)
    if block.kind == "heading" and block.rank == TITLE:
        return True
    is_other = field_of(entry, words) or _is_an_aside(entry, words) or words.endswith(":")
    return fields_of(entry)[entry.name_field].required and not is_other


def _is_an_aside(entry: type[Declared], heading: str) -> bool:
    return is_for_storytellers(heading, True, "goals" in fields_of(entry))


def _with_heading(
    entry: type[Declared], heading: DocumentBlock, pairs: tuple[Pair, ...], document: Document
) -> tuple[Pair, ...]:
    """Return the fields with a heading put back at the start of the main prose."""
    at = document.place(heading)
    main = next((p.value for p in pairs if p.key.text == entry.main_field), Scalar("", at))
    assert isinstance(main, Scalar)
    prose = Scalar(
        tidy(f"{heading.text}\n\n{main.text}", at, Problems()), at.through(main.location)
    )
    others = (pair for pair in pairs if pair.value is not main)
    return (*others, Pair(Scalar(entry.main_field, at), prose))


def read_fields(
    entry: type[Declared],
    blocks: list[DocumentBlock],
    document: Document,
    problems: Problems,
    top: list[FieldBlocks] | None = None,
    is_strict: bool = False,
) -> tuple[Pair, ...]:
    """Part blocks among the fields that their headings name, and return each with its value.

    `top` has the fields already found at the top. `is_strict` is as for `FieldSplitter`.
    """
    fields, parts, first = fields_of(entry), list[FieldBlocks](), dict[str, FieldBlocks]()
    for part in [*(top or ()), *FieldSplitter(entry, document, problems, is_strict).parts(blocks)]:
        if part.name in first and fields[part.name].kind.name in _ADDED_TO:
            first[part.name].blocks.extend(part.blocks)
        elif part.blocks:
            parts.append(part)
            first.setdefault(part.name, part)
    pairs = []
    for name, start, own in parts:
        own.sort(key=lambda block: block.line)
        key = Scalar(name, document.place(own[0] if name == entry.main_field else start))
        pairs.append(Pair(key, value_of(fields[name], own, document, problems)))
    return tuple(pairs)


def _split_top_fields(
    entry: type[Declared], blocks: list[DocumentBlock]
) -> tuple[list[FieldBlocks], list[DocumentBlock]]:
    """Return the fields that lines and tables give at the top, and the blocks that are left."""
    parts: list[FieldBlocks] = []
    rest: list[DocumentBlock] = []
    for number, block in enumerate(blocks):
        lines = list(_labelled(entry, block))
        if not lines or not all(label for label, _, _ in lines):
            # A picture, a subtitle or a small heading may be above them, and is prose.
            words = plain(PICTURE.sub("", block.content))
            is_subtitle = len(words) < 80 and not words.endswith((".", ",", "!", "?", ":"))
            is_subtitle &= not (field_of(entry, words) or _is_an_aside(entry, words))
            if words and (parts or len(rest) > 3 or not is_subtitle):
                return parts, rest + blocks[number:]
        if not any(field_of(entry, label) for label, _, _ in lines):
            rest.append(block)
            continue
        for label, value, line in lines:
            if named := field_of(entry, label):
                parts.append(
                    FieldBlocks(named.name, line, [replace(line, text=value)] if value else [])
                )
            else:
                rest.append(line)
    return parts, rest


def _labelled(
    entry: type[Declared], block: DocumentBlock
) -> Iterator[tuple[str, str, DocumentBlock]]:
    """Yield each line or row of a block as its label, if any, its value and a whole paragraph."""
    if block.kind == "table":
        rows = [(row, block.last_line - n) for n, row in enumerate(block.rows[::-1])][::-1]
        if len(rows) == 2 and all(field_of(entry, cell) for cell in rows[0][0]):
            rows = [(pair, block.last_line) for pair in zip(*block.rows, strict=False)]
        for number, ((label, *values), line) in enumerate(rows if len(rows[0][0]) == 2 else ()):
            value, label = " ".join(values), label.rstrip(": ")
            if (label or value) and (number or key_of(plain(value)) != "value"):
                text = f"{label}: {value}" if label and value else label or value
                yield plain(label) or " ", value, DocumentBlock("paragraph", text, line, line)
    elif block.kind != "heading" and rank_of(block) is None:
        texts = re.split(rf"{LINE_END.pattern}(?=[^:.,!?\n\u2028]{{1,50}}:)", block.content)
        for number, text in enumerate(texts):
            line = min(block.line + number, block.last_line)
            label, value = split_label(text.rstrip(), _FIELD_LINE) or ("", "")
            named, (own, *more) = field_of(entry, label), LINE_END.split(value, maxsplit=1)
            # A line with no label carries on the one above it, unless that would make it public.
            if named and more and not (named.readers in PRIVATE and named.kind.name in _ADDED_TO):
                yield label, own.rstrip(), DocumentBlock("paragraph", text, line, line)
                yield " ", "", DocumentBlock("paragraph", more[0], line, block.last_line)
            else:
                yield (
                    label * (len(label.split()) < 4),
                    value,
                    DocumentBlock("paragraph", text, line, line),
                )


def split_entries(
    entry: type[Declared], document: Document, problems: Problems
) -> Iterator[list[DocumentBlock]]:
    """Yield the blocks of each entry, in a document that has one under each top-level heading."""
    blocks = document.blocks
    headings = [block for block in blocks if block.kind == "heading"]
    ranks = [heading.rank for heading in headings]
    if ranks and ranks.count(ranks[0]) == 1 and ranks[0] == min(ranks):
        words = plain(headings[0].content)
        others = (h for h in headings[1:] if not field_of(entry, h.content))
        is_named = any(section_named(word) for word in key_of(words).split("_"))
        if (ranks[0] == TITLE or is_named) and any(others):  # the title of the whole
            blocks = [block for block in blocks if block is not headings[0]]
            del headings[0], ranks[0]
    top = min(ranks, default=0)
    starts = {h.line for h in headings if h.rank == top and not _is_a_part(entry, h)}
    for block, below in pairwise(blocks):
        if block.kind == "heading" and block.rank == top and block.line not in starts:
            _report_if_an_entry(entry, block, below, document, problems)
    groups: list[list[DocumentBlock]] = [[]]
    for block in blocks:
        if block.line in starts:
            groups.append([])
        groups[-1].append(replace(block, rank=TITLE) if block.line in starts else block)
    hint = f"start each {entry.noun} with its name, in the style Heading 1"
    if groups[0] and not starts:
        message = f"{document.whole.file} has no heading that names a {entry.noun}"
        problems.error("no-header", message, document.place(groups[0][0]), hint)
    elif groups[0]:
        words = quoted(plain(groups[0][0].content))
        message = f"the text that starts {words} is above the first {entry.noun}, so is not read"
        problems.warn("left-out", message, document.place(groups[0][0]), f"delete it, or {hint}")
    yield from groups[1:]


def _is_a_part(entry: type[Declared], heading: DocumentBlock) -> bool:
    """Return whether a top-level heading names a part of the entry above, and not a new entry.

    A character may be called Hope, but not Goals.
    """
    named = field_of(entry, heading.content)
    is_long = named is not None and named.kind.name in _ADDED_TO
    return is_long or (
        is_for_storytellers(words := plain(heading.content), True, False) and " " in words
    )


def _report_if_an_entry(
    entry: type[Declared],
    heading: DocumentBlock,
    below: DocumentBlock,
    document: Document,
    problems: Problems,
) -> None:
    """Report a heading that was taken for a field, but seems to start an entry of its own.

    The sign is a short field just below it: a handout called Notes has its `To:` there.
    """
    named = (field_of(entry, label) for label, _, _ in _labelled(entry, below))
    if any(one and one.kind.name not in _ADDED_TO for one in named):
        words, noun = quoted(plain(heading.content)), entry.noun
        message = f"{words} is a field's name, so what follows is a part of the {noun} above"
        hint = f"if it is another {noun}, reword it; if not, make it a smaller heading"
        problems.error(
            "field-in-text", message, document.place(heading), Hint(hint, may_silence=True)
        )
