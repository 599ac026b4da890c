"""Between what a file holds, in any shape that printgen reads, and the one shape that a form uses.

A text is a string, a list is a list, a mapping is a list of `[key, value]`, and a record is a
dictionary of the fields that are given.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from printgen.diagnostics import Location, Problems
from printgen.editing.entry_lists import Written, as_fields, key_for, pack, unpack
from printgen.editing.errors import EditError
from printgen.editing.forms import Control
from printgen.editing.yaml_rewrite import match_up
from printgen.editing.yaml_tree import Data
from printgen.inputs.nodes import NOWHERE, Record, Scalar
from printgen.model.parsing import shapes
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.typed_entries import Reading, TypedEntry
from printgen.model.sections.notebooks import Page, page_from
from printgen.model.sections.section import Located
from printgen.text.spelling import quoted
from printgen.theme.settings_files import known_as

Value: TypeAlias = Any

_BLANK_LINES_AROUND = re.compile(r"\A\s*\n|\n\s*+\Z|\A\s+\Z")


def blank(control: Control) -> Value:
    return "" if control.shape == "text" else {} if control.shape == "record" else []


def unheard() -> Reading:
    """For reading a value whose problems are reported elsewhere."""
    return Reading(Problems(), TypedEntry(Located, Record((), NOWHERE)))


def value_of(control: Control, data: Data, in_cell: bool = False) -> Value:
    if control.shape == "text":
        return _text(control, data)
    if control.shape == "mapping":
        pairs = _pairs(control, data)
        return [[key, value_of(control.inner(key), one)] for key, _, one in pairs if key or one]
    if control.record:
        fields = as_fields(data, control.record.name_field)
        named = {field_named(control.record, key) or "": fields[key] for key in reversed(fields)}
        known = (name for name in control.fields if name in named)
        found = {name: value_of(control.fields[name], named[name], in_cell) for name in known}
        return {name: value for name, value in found.items() if value}
    item = control.inner()
    if item.record and not (isinstance(data, str) and control.kind.refers_to):
        return [_thing(control, one) for one in _things(control, data)]
    if isinstance(data, str):
        is_prose = control.kind.read is shapes.texts
        scalar = Scalar(data, Location("", cell=data if in_cell else None))
        return [one.text for one in (shapes.texts if is_prose else shapes.names)(scalar, unheard())]
    values = (value_of(item, one) for one in (data if isinstance(data, list) else [data]))
    return [value for value in values if value]


def data_for(control: Control, value: Value, old: Data) -> Data:
    """The data that holds a value, as like the `old` as it can be."""
    if control.shape == "text":
        return str(value)
    if control.shape == "mapping":
        return _mapping_for(control, value, old)
    if control.record:
        was = value_of(control, old)
        changes = {k: value.get(k, "") for k in (*was, *value) if value.get(k) != was.get(k)}
        fields = as_fields(old or {}, control.record.name_field)
        return with_values(control, fields, changes) if changes or not old else old
    if isinstance(old, str):
        for text in (old, *value[:1]) if old else ():
            if isinstance(text, str) and value_of(control, text) == value:
                return text
    item = control.inner()
    if not item.record:
        return [data_for(item, one, "") for one in value]
    things = [] if isinstance(old, str) and control.kind.refers_to else _things(control, old)
    found = match_up([_thing(control, thing) for thing in things], value)
    entries = [
        _thing_for(control, one, Written({}) if number is None else things[number])
        for number, one in zip(found, value, strict=True)
    ]
    is_kept = isinstance(old, list) or (isinstance(old, dict) and str not in map(type, value))
    return pack(item.record, old if is_kept else [], entries, _shorthand(control))


def with_values(
    control: Control, fields: dict[str, Data], values: Mapping[str, Value]
) -> dict[str, Data]:
    """A cleared field keeps its place, since it is most likely about to be typed again."""
    assert control.record
    fields = dict(fields)
    for name, value in values.items():
        key = key_for(control.record, fields, name)
        if name not in control.fields:
            fields.pop(name, None)
        elif value:
            fields[key] = data_for(control.fields[name], value, fields.get(key, ""))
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
    """A value from outside, as it will read back. Raises `EditError` if it has the wrong shape."""
    if value == "":
        return blank(control)
    if control.shape == "text" and isinstance(value, str):
        return _BLANK_LINES_AROUND.sub("", re.sub("\r\n?", "\n", value))
    if control.record and isinstance(value, dict) and value.keys() <= control.fields.keys():
        given = ((name, cleaned(control.fields[name], value[name])) for name in value)
        return {name: one for name, one in given if one}
    if control.shape == "list" and isinstance(value, list):
        is_name = [isinstance(one, str) and bool(control.kind.refers_to) for one in value]
        controls = (Control(control.kind) if name else control.inner() for name in is_name)
        return [one for one in map(cleaned, controls, value) if one not in ("", [])]
    if control.shape == "mapping" and isinstance(value, list) and all(map(_is_pair, value)):
        pairs = [[key.strip("\r\n"), cleaned(control.inner(key), one)] for key, one in value]
        # A known key that is blank goes back to its default.
        pairs = [[key, one] for key, one in pairs if one or (key and key not in control.fields)]
        for key, count in Counter(key for key, _ in pairs).items():
            if count > 1:
                twice = f"{quoted(key)} is given twice" if key else "Two rows have no name"
                raise EditError(f"{twice} in {control.label}.", "Change one of the two.")
        return pairs
    raise EditError(f"{control.label or 'This field'} cannot hold that.", "Reload the page.")


def texts_in(value: Value) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts_in(inner)


def as_text(data: Data) -> str:
    """What was most likely typed, where YAML has made a list or a mapping of it."""
    if isinstance(data, list):
        return f"[{', '.join(map(as_text, data))}]"
    if isinstance(data, dict):
        return "\n".join(f"{key}: {as_text(value)}".strip() for key, value in data.items())
    return data


def _is_pair(pair: object) -> bool:
    return isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], str)


def _text(control: Control, data: Data) -> str:
    if isinstance(data, str):
        return data if data.strip() else ""
    parts = [as_text(one) for one in data] if isinstance(data, list) else []
    if control.kind.name in ("cards", "offset"):
        pairs = (f"{key} {as_text(data[key])}" for key in data) if isinstance(data, dict) else parts
        return (" " if control.kind.name == "cards" else "; ").join(pairs)
    is_listed = control.kind.name == "prose" and len(parts) > 1
    return "\n".join(f"- {part}" for part in parts) if is_listed else as_text(data)


def _shorthand(control: Control) -> str:
    """`Name: text` stands for two fields, in things that are always written in place."""
    return "text" if "text" in control.inner().fields and not control.kind.refers_to else ""


def _things(control: Control, data: Data) -> list[Written]:
    entry = control.inner().record
    assert entry
    if isinstance(data, str) and entry is Page:
        lines = shapes.split(Scalar(data, NOWHERE), "[\n\u2028]")
        return [Written({**page_from(line.text)}) for line in lines]
    if isinstance(data, str) and _shorthand(control):
        return [Written({entry.name_field: name, "text": text}) for name, text in _lines(data)]
    return list(unpack(entry, data, _shorthand(control)))


def _thing(control: Control, thing: Written) -> Value:
    is_name = control.kind.refers_to and isinstance(thing.source, str | list)
    return as_text(thing.source or "") if is_name else value_of(control.inner(), thing.fields)


def _thing_for(control: Control, value: Value, old: Written) -> Written:
    item = control.inner()
    assert item.record
    if isinstance(value, str):
        return Written({item.record.name_field: value}, value, is_changed=False)
    if control.kind.refers_to and isinstance(old.source, str | list):
        old = Written({})
    fields = data_for(item, value, old.fields)
    assert isinstance(fields, dict)
    return old.with_fields(fields)


def _lines(text: str, separators: str = "[\n\u2028]") -> Iterator[tuple[str, str]]:
    for line in shapes.split(Scalar(text, NOWHERE), separators):
        name, _, value = line.text.partition(":")
        yield name.strip(), value.strip()


Path: TypeAlias = tuple[str, ...]


def _pairs(control: Control, data: Data, above: Path = ()) -> Iterator[tuple[str, Path, Data]]:
    """Each key as the form knows it, the keys that lead to it in the file, and its value."""
    if isinstance(data, list):
        yield from (pair for item in data for pair in _pairs(control, item))
    elif isinstance(data, str):
        is_numbers = control.inner().kind.name == "whole"
        lines = _lines(data, r"[\n\u2028;]|(?<=[0-9]), +") if is_numbers else _lines(data)
        yield from ((key, (key,), value) for key, value in lines)
    else:
        for key, value in data.items():
            path = (*above, key)
            if control.inner().kind.name == "phrase" and isinstance(value, dict):
                yield from _pairs(control, value, path)
            else:
                name = ".".join(path)
                is_exact = name in control.fields
                yield name if is_exact else known_as(name, control.fields) or name, path, value


def _mapping_for(control: Control, pairs: Value, old: Data) -> Data:
    was = {key: (path, data) for key, path, data in _pairs(control, old)}
    if control.fields:  # a form shows known keys in an order of its own
        order = {key: number for number, key in enumerate(was)}
        pairs = sorted(pairs, key=lambda pair: order.get(pair[0], len(order)))
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        (*above, last), data = was.get(key, ((key,), ""))
        within = mapping
        for heading in above:
            within = within.setdefault(heading, {})
        is_same = isinstance(data, str) and value_of(control.inner(key), data) == value
        within[last] = data if is_same else data_for(control.inner(key), value, data)
    if not isinstance(old, list) or not old:
        return mapping
    # A list of small mappings stays one, and those that shared an item still do.
    items = {key: n for n, item in enumerate(old) for key, _, _ in _pairs(control, item)}
    listed: list[dict[str, Data]] = []
    for before, key in zip((None, *mapping), mapping, strict=False):
        if key not in items or items.get(before or "") != items[key] or not listed:
            listed.append({})
        listed[-1][key] = mapping[key]
    kept = {repr(value_of(control, item)): item for item in old if isinstance(item, str)}
    return [kept.get(repr(value_of(control, item)), item) for item in listed]
