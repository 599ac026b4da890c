"""Joins the rows of a worksheet that one merged name cell spans into a single entry.

Authors merge a name down several rows to give each item of a list a row of its own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from printgen.diagnostics import Problems
from printgen.inputs.grid import Worksheet
from printgen.inputs.nodes import Pair, Record, Scalar
from printgen.model.parsing.declarations import Declared, fields_of
from printgen.model.parsing.field_names import field_named


def joined_at_merges(
    entry: type[Declared], records: Iterable[Record], grid: Worksheet, problems: Problems
) -> Iterator[Record]:
    """Yield the rows as entries, joining each row to the one above if they share a name cell."""
    # Two moves or cues may have one text, since neither is known by it.
    if not grid.merged or entry.name_field == "text":
        yield from records
        return
    above: Record | None = None
    for record in records:
        own = [
            p
            for p in record.pairs
            if (p.value.location.line, p.key.location.column) not in grid.merged
        ]
        given, all_given = (
            {field_named(entry, p.key.text) for p in some} for some in (own, record.pairs)
        )
        if above and entry.name_field in all_given - given and "id" not in given:
            for pair in own:
                above = _with_cell(entry, above, pair, problems)
            continue
        if above:
            yield above
        above = record
    if above:
        yield above


def _with_cell(entry: type[Declared], record: Record, pair: Pair, problems: Problems) -> Record:
    """Return a record with a later row's cell added. Only a list may have several values."""
    name = field_named(entry, pair.key.text)
    first, more = record.get(pair.key.text), pair.value
    if not isinstance(first, Scalar) or not isinstance(more, Scalar):
        return replace(record, pairs=(*record.pairs, pair))
    if name is None or first.text == more.text:
        return record
    if fields_of(entry)[name].kind.default != ():
        message = (
            f"cells merged down these rows make them one {entry.noun}, which has `{name}` twice"
        )
        hint = "put it all in one cell; or if they are two, unmerge them and name each"
        problems.error("duplicate-key", message, more.location, hint)
        return record
    text = f"{first.text}\n{more.text}"
    both = Scalar(text, replace(first.location, cell=text), broken=first.broken or more.broken)
    return replace(
        record, pairs=tuple(Pair(p.key, both) if p.value is first else p for p in record.pairs)
    )
