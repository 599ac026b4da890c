"""Merges a document into the entry that it is named after, so prose and numbers can live apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from printgen.diagnostics import Problems
from printgen.inputs.nodes import BLANK, NOWHERE, Node, Pair, Record, Scalar, is_blank
from printgen.model.parsing.declarations import Declared
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.ids import id_of, slug
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.section import Section
from printgen.reading.documents.entries import DocumentRecord, is_part_of
from printgen.text.spelling import quoted


def _fillers(entry: type[Declared], nodes: Sequence[Node]) -> dict[int, int]:
    """Map the index of each document that fills in another entry to the index of that entry."""
    documents = [n for n, node in enumerate(nodes) if isinstance(node, DocumentRecord)]
    if not documents:
        return {}
    by_id: dict[str, int] = {}
    by_name: dict[str, int] = {}
    found = {}
    others = (n for n, node in enumerate(nodes) if not isinstance(node, DocumentRecord))
    # Of two documents, the one with front matter is the one that is filled in.
    for number in (*others, *sorted(documents, key=lambda n: bool(nodes[n].location.headings))):
        record = _as_record(entry, nodes[number])
        name = _text(entry, record, entry.name_field)
        values = {"id": _text(entry, record, "id"), entry.name_field: name}
        id_ = slug(id_of(TypedEntry(entry, record, values=values)))
        base = by_id.get(id_)
        if not record.stem and not values["id"]:  # it is under a heading, so it has only a name
            base = by_name.get(id_) if base is None else base
        is_elsewhere = base is not None and nodes[base].location.file != record.location.file
        if isinstance(record, DocumentRecord) and base is not None and is_elsewhere:
            found[number] = base
        elif name or values["id"] or record.stem:
            by_id.setdefault(id_, number)
            by_name.setdefault(slug(name.text), number)
    return found


def filled_in(
    section: Section[Any], nodes: Sequence[Node], problems: Problems
) -> Iterator[tuple[Node, list[int]]]:
    """Yield each entry with its documents merged in, and the indexes of the nodes that make it."""
    entry = section.entry
    if not section.is_list:  # its fields are merged anyway, so only a repeated title is in the way
        others = [_as_record(entry, n) for n in nodes if not isinstance(n, DocumentRecord)]
        names = [_text(entry, other, entry.name_field).text for other in others]
        for number, node in enumerate(nodes):
            yield (
                (
                    replace(node, pairs=fields_added(node, names))
                    if isinstance(node, DocumentRecord)
                    else node
                ),
                [number],
            )
        return
    found, documents = _fillers(entry, nodes), defaultdict[int, list[int]](list)
    for number, base in found.items():
        documents[base].append(number)
    for number, node in enumerate(nodes):
        for document in (nodes[one] for one in documents.get(number, ())):
            assert isinstance(document, DocumentRecord)
            node = _merged(entry, _as_record(entry, node), document, problems)
        if number not in found:
            yield node, [number, *documents.get(number, ())]


def _merged(
    entry: type[Declared], base: Record, document: DocumentRecord, problems: Problems
) -> Record:
    """Return an entry with a document's fields added, and report any that both give."""
    name = _text(entry, base, entry.name_field)
    pairs = list(base.pairs)
    for pair in fields_added(document, [name.text, document.stem] if name else []):
        field = field_named(entry, pair.key.text)
        first = next((p for p in pairs if field and field_named(entry, p.key.text) == field), None)
        if first and is_blank(first.value):
            pairs.remove(first)
        elif first and not is_blank(pair.value):
            texts = (slug(_text(entry, record, field or "").text) for record in (base, document))
            if field not in ("id", entry.name_field) or len(set(texts)) > 1:
                there = first.value.location
                message = f"{quoted(field or '')} is given twice: here and at {there}"
                hint = "keep one of them; or if one file is an old copy, start its name with _"
                problems.error("duplicate-key", message, pair.value.location, hint)
            continue
        elif first:
            continue
        pairs.append(pair)
    return replace(base, pairs=tuple(pairs))


def fields_added(document: DocumentRecord, names: list[str]) -> tuple[Pair, ...]:
    """Return the fields that a document adds to an entry that has one of these names already.

    A title that repeats the name is dropped. Any other becomes prose, unless it is a true title
    that gives a different name.
    """
    if document.title is None or not any(names):
        return document.pairs
    title = document.title.text
    if any(is_part_of(title, name) for name in names):
        return tuple(pair for pair in document.pairs if pair.value is not document.title)
    is_other_name = document.is_titled and not any(is_part_of(name, title) for name in names)
    return document.pairs if is_other_name else document.untitled


def _as_record(entry: type[Declared], node: Node) -> Record:
    if isinstance(node, Scalar):
        return Record((Pair(Scalar(entry.name_field, node.location), node),), node.location)
    return node if isinstance(node, Record) else Record((), NOWHERE)


def _text(entry: type[Declared], record: Record, field: str) -> Scalar:
    values = (value for key, value in record.pairs if field_named(entry, key.text) == field)
    return next((value for value in values if isinstance(value, Scalar)), BLANK)
