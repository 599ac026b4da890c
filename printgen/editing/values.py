"""Converts between what the reader finds in a file and the one shape that a form uses.

A text is a string, a list is a list, a mapping is a list of `[key, value]`, and a record is a
dictionary of the fields that are given.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from printgen.diagnostics import Problems
from printgen.editing.entry_lists import WrittenEntry, as_fields, key_for, pack, unpack
from printgen.editing.errors import EditError
from printgen.editing.forms import Control, Value
from printgen.editing.yaml_rewrite import match_up
from printgen.editing.yaml_tree import Data
from printgen.inputs.nodes import NOWHERE, Listing, Node, Pair, Record, Scalar
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Declared
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.resolver import with_paragraphs_kept
from printgen.model.parsing.typed_entries import Reading, TypedEntry
from printgen.model.sections.section import Located
from printgen.text.odd_characters import tidy
from printgen.text.spelling import quoted
from printgen.theme.settings_files import known_as

_BLANK_LINES_AROUND = re.compile(r"\A\s*\n|\n\s*+\Z|\A\s+\Z")


def blank(control: Control) -> Value:
    """Return the empty value of a control's shape."""
    return "" if control.shape == "text" else {} if control.shape == "record" else []


def silent_reading() -> Reading:
    """Return a `Reading` that discards problems, for a value whose own are reported elsewhere."""
    return Reading(Problems(), TypedEntry(Located, Record((), NOWHERE)))


def value_of(control: Control, node: Node) -> Value:
    """Return a node as a form's value, parted as the reader parts it.

    What the reader would refuse is kept, so that it can be mended.
    """
    if control.shape == "text":
        return _text(control, node)
    if control.shape == "mapping":
        pairs = _pairs(control, node)
        return [
            [key, value_of(control.inner(key), one)] for key, _, one in pairs if key or data_of(one)
        ]
    if control.record:
        given = fields_in(control.record, node)
        found = {n: value_of(one, given[n]) for n, one in control.fields.items() if n in given}
        return {name: value for name, value in found.items() if value}
    item = control.inner()
    parts: Iterable[Node] | None = _read(control, node) if isinstance(node, Scalar) else None
    if parts is None:
        parts = (
            shapes.entries(item.record, node, _shorthand(control))
            if item.record
            else shapes.items(node)
        )
    is_named = bool(control.kind.refers_to)  # it may hold names as well as things in place
    values = (
        _text(item, part) if is_named and not isinstance(part, Record) else value_of(item, part)
        for part in parts
    )
    return [value for value in values if value or value == {}]


def fields_in(entry: type[Declared], node: Node) -> dict[str, Node]:
    """Return an entry's values by field, or by the key as typed where that is no field."""
    if not isinstance(node, Record):
        return {entry.name_field: node} if isinstance(node, Scalar) else {}
    return {field_named(entry, key.text) or key.text: value for key, value in node.pairs[::-1]}


def as_read(control: Control, value: Value) -> Value:
    """Return what the reader makes of a value when no file's spelling is in the way."""
    return value_of(control, node_of(data_for(control, value, ""))) if value else blank(control)


def data_of(node: Node) -> Data:
    """Return a node as plain texts, lists and dictionaries, without its places."""
    if isinstance(node, Scalar):
        return with_paragraphs_kept(node.text) if node.folded and "\n" in node.text else node.text
    if isinstance(node, Listing):
        return [data_of(item) for item in node.items]
    return {key.text: data_of(value) for key, value in node.pairs}


def node_of(data: Data) -> Node:
    """Return plain data as the node that the reader would make of it, with no place."""
    if isinstance(data, str):
        return Scalar(tidy(data, NOWHERE, Problems()), NOWHERE)
    if isinstance(data, list):
        return Listing(tuple(map(node_of, data)), NOWHERE)
    return Record(tuple(Pair(_key(key), node_of(one)) for key, one in data.items()), NOWHERE)


def _is_well_shaped(control: Control, data: Data) -> bool:
    """Return whether old data may be kept as it is spelt.

    In a list of texts, `- Find this: the oar` may not, since YAML reads it as a mapping.
    """
    if control.shape == "list" and not control.inner().record:
        return all(isinstance(one, str) for one in (data if isinstance(data, list) else [data]))
    return control.shape != "text"


def data_for(control: Control, value: Value, old: Data) -> Data:
    """Return the data that holds a value, spelt as like the `old` as it can be."""
    if old and value_of(control, node_of(old)) == value and _is_well_shaped(control, old):
        return old
    if control.shape == "text":
        return str(value)
    if control.shape == "mapping":
        return _mapping_for(control, value, old)
    if control.record:
        was = value_of(control, node_of(old))
        changes = {k: value.get(k, "") for k in (*was, *value) if value.get(k) != was.get(k)}
        return with_values(control, as_fields(old or {}, control.record.name_field), changes)
    is_one = isinstance(old, str) and old and len(value) == 1 and isinstance(value[0], str)
    if is_one and value_of(control, node_of(value[0])) == value:
        return str(value[0])
    item = control.inner()
    if not item.record:
        return [data_for(item, one, "") for one in value]
    things = [] if isinstance(old, str) else list(unpack(item.record, old, _shorthand(control)))
    found = match_up([_thing(control, thing) for thing in things], value)
    entries = [
        _thing_for(control, one, WrittenEntry({}) if number is None else things[number])
        for number, one in zip(found, value, strict=True)
    ]
    is_kept = isinstance(old, list) or (isinstance(old, dict) and str not in map(type, value))
    return pack(item.record, old if is_kept else [], entries, _shorthand(control))


def with_values(
    control: Control, fields: dict[str, Data], values: Mapping[str, Value], is_plain: bool = False
) -> dict[str, Data]:
    """Return an entry's data with those values, in the author's own spelling unless `is_plain`.

    A cleared field keeps its place, since it is most likely about to be typed again.
    """
    assert control.record
    fields = dict(fields)
    for name, value in values.items():
        key = key_for(control.record, fields, name)
        if name not in control.fields:
            fields.pop(name, None)
        elif value:
            fields[key] = data_for(
                control.fields[name], value, "" if is_plain else fields.get(key, "")
            )
        elif key in fields and name not in ("id", control.record.name_field):
            fields[key] = ""
            if key == next(reversed(fields)) and len(fields) > 1:
                del fields[key]
        elif name == "id":
            fields.pop(key, None)
        elif key in fields:
            fields[key] = ""
    return fields


def cleaned(control: Control, value: Value) -> Value:
    """Tidy a value from outside into what will be read back once it is saved.

    Raises `EditError` if it has the wrong shape, or gives a key twice.
    """
    if value == "":
        return blank(control)
    if control.shape == "text" and isinstance(value, str):
        return _tidied(_BLANK_LINES_AROUND.sub("", re.sub("\r\n?", "\n", value)))
    if control.record and isinstance(value, dict) and value.keys() <= control.fields.keys():
        given = ((name, cleaned(control.fields[name], value[name])) for name in value)
        return {name: one for name, one in given if one}
    if control.shape == "list" and isinstance(value, list):
        is_name = [isinstance(one, str) and bool(control.kind.refers_to) for one in value]
        controls = (Control(control.kind) if name else control.inner() for name in is_name)
        return [one for one in map(cleaned, controls, value) if one not in ("", [])]
    if control.shape == "mapping" and isinstance(value, list) and all(map(_is_pair, value)):
        pairs = [
            [_tidied(key.strip("\r\n")), cleaned(control.inner(key), one)] for key, one in value
        ]
        # A known key that is blank goes back to its default.
        pairs = [[key, one] for key, one in pairs if one or (key and key not in control.fields)]
        for key, count in Counter(key for key, _ in pairs).items():
            if count > 1:
                twice = f"{quoted(key)} is given twice" if key else "Two rows have no name"
                raise EditError(f"{twice} in {control.label}.", "Change one of the two.")
        return pairs
    raise EditError(f"{control.label or 'This field'} cannot hold that.", "Reload the page.")


def texts_in(value: Value) -> Iterator[str]:
    """Yield every text in a value, at any depth."""
    if isinstance(value, str):
        yield value
    else:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts_in(inner)


def as_text(data: Data) -> str:
    """Return the text that was most likely typed, where YAML made a list or a mapping of it."""
    if isinstance(data, list):
        return f"[{', '.join(map(as_text, data))}]"
    if isinstance(data, dict):
        return "\n".join(f"{key}: {as_text(value)}".strip() for key, value in data.items())
    return data


def _is_pair(pair: object) -> bool:
    return isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], str)


def _tidied(text: str) -> str:
    return tidy(text, NOWHERE, Problems())


def _key(text: str) -> Scalar:
    return Scalar(_tidied(text), NOWHERE)


def _text(control: Control, node: Node) -> str:
    if isinstance(data := data_of(node), str):
        return data
    parts = [as_text(one) for one in data] if isinstance(data, list) else []
    if control.kind.name in ("cards", "offset"):
        pairs = (f"{key} {as_text(data[key])}" for key in data) if isinstance(data, dict) else parts
        return (" " if control.kind.name == "cards" else "; ").join(pairs)
    is_listed = control.kind.name == "prose" and len(parts) > 1
    return "\n".join(f"- {part}" for part in parts) if is_listed else as_text(data)


def _read(control: Control, text: Scalar) -> list[Any] | None:
    """Part one text into items or pairs by the field's own reader. None if that refuses it."""
    reading = silent_reading()
    parts = control.kind.read(text, reading) if text else ()
    return None if reading.typed.failed else [_as_node(part) for part in parts or ()]


def _as_node(part: object) -> Any:
    if isinstance(part, tuple):
        return tuple(map(_as_node, part))
    if isinstance(part, TypedEntry):
        return part.record
    return part if isinstance(part, Scalar) else Scalar(str(part), NOWHERE)


def _shorthand(control: Control) -> str:
    """Return the field that `Name: text` fills, for things that are always written in place."""
    entry = control.inner().record
    return entry.main_field if entry and entry.name_field and not control.kind.refers_to else ""


def _thing(control: Control, thing: WrittenEntry) -> Value:
    """Return the form's value for one item of a list: a name, or an entry written in place."""
    is_name = control.kind.refers_to and isinstance(thing.source, str | list)
    return (
        as_text(thing.source or "") if is_name else value_of(control.inner(), node_of(thing.fields))
    )


def _thing_for(control: Control, value: Value, old: WrittenEntry) -> WrittenEntry:
    """Return one item of a list with a new value, spelt as like the `old` as it can be."""
    item = control.inner()
    assert item.record
    if isinstance(value, str):
        return WrittenEntry({item.record.name_field: value}, value, is_changed=False)
    if control.kind.refers_to and isinstance(old.source, str | list):
        old = WrittenEntry({})
    fields = data_for(item, value, old.fields)
    assert isinstance(fields, dict)
    return old.with_fields(fields)


Path: TypeAlias = tuple[str, ...]


def _pairs(control: Control, node: Node, above: Path = ()) -> Iterator[tuple[str, Path, Node]]:
    """Yield each key as the form knows it, the keys that lead to it in the file, and its value."""
    if isinstance(node, Listing):
        yield from (pair for item in node.items for pair in _pairs(control, item))
    elif isinstance(node, Scalar):
        lines = (line.text.partition(":")[::2] for line in shapes.split(node, "[\n\u2028]"))
        refused = ((_key(key), _key(value.strip())) for key, value in lines)
        yield from ((key.text, (key.text,), one) for key, one in _read(control, node) or refused)
    else:
        for key, value in node.pairs:
            path = (*above, key.text)
            if control.inner().kind.name == "phrase" and isinstance(value, Record):
                yield from _pairs(control, value, path)
            else:
                name = ".".join(path)
                is_exact = name in control.fields
                yield name if is_exact else known_as(name, control.fields) or name, path, value


def _mapping_for(control: Control, pairs: Value, old: Data) -> Data:
    """Return the data for a mapping's pairs, keeping the keys and nesting of the `old`."""
    was = {key: (path, data_of(one)) for key, path, one in _pairs(control, node_of(old))}
    if control.fields:  # a form shows known keys in an order of its own
        order = {key: number for number, key in enumerate(was)}
        pairs = sorted(pairs, key=lambda pair: order.get(pair[0], len(order)))
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        (*above, last), data = was.get(key, ((key,), ""))
        within = mapping
        for heading in above:
            within = within.setdefault(heading, {})
        within[last] = data_for(control.inner(key), value, data)
    if not isinstance(old, list) or not old:
        return mapping
    # A list of small mappings stays one, and those that shared an item still do.
    items = {key: n for n, item in enumerate(old) for key, _, _ in _pairs(control, node_of(item))}
    listed: list[dict[str, Data]] = []
    for before, key in zip((None, *mapping), mapping, strict=False):
        if key not in items or items.get(before or "") != items[key] or not listed:
            listed.append({})
        listed[-1][key] = mapping[key]
    kept = {repr(value_of(control, node_of(item))): item for item in old if isinstance(item, str)}
    return [kept.get(repr(value_of(control, node_of(item))), item) for item in listed]
