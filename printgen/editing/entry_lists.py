"""Takes a list of entries apart, and puts it together again in the shape that its author chose.

An entry may be its fields, its name alone, or `Name:` above its other fields.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from printgen.editing.errors import EditError
from printgen.editing.yaml_tree import Data
from printgen.model.parsing.declarations import Declared
from printgen.model.parsing.field_names import are_names, field_named
from printgen.model.parsing.ids import slug, unused_id


@dataclass(frozen=True, eq=False)
class WrittenEntry:
    """One entry's fields, under the keys that its author typed."""

    fields: dict[str, Data]
    source: "Data | None" = None  # what the file has, or had; None if the entry is new
    is_changed: bool = True
    heading: str = ""  # the field that stands above the others as `Name:`, if one does
    item: int = -1  # several entries with headings may share one item of a list
    document: int = -1  # of a YAML file; -1 for the last that has the section
    key: str = ""  # of the entry that it is or is part of; empty if the reader is to choose

    def with_fields(self, fields: dict[str, Data]) -> "WrittenEntry":
        """Return this entry with other fields, marked as changed if they differ."""
        if isinstance(self.source, list):
            raise EditError("This is a list, where one entry should be.", "Mend its file as text.")
        return self if fields == self.fields else replace(self, fields=fields, is_changed=True)


def key_for(entry: type[Declared], fields: dict[str, Data], name: str) -> str:
    """Return the key under which a field is typed, such as `Open when`, or else its name."""
    return next((key for key in fields if field_named(entry, key) == name), name)


def as_fields(data: Data, alone: str) -> dict[str, Data]:
    """Return data as a mapping of fields. Any other value fills the field named `alone`."""
    return data if isinstance(data, dict) else {alone: data}


def unpack(entry: type[Declared], data: Data, shorthand: str | None) -> Iterator[WrittenEntry]:
    """Yield each entry of a list, parted as `shapes.entries` parts them.

    With None for `shorthand`, no entry has a heading.
    """
    for number, item in enumerate(data if isinstance(data, list) else [data]):
        if isinstance(item, list):
            yield WrittenEntry({}, item, False)
        elif isinstance(item, str):
            yield from [WrittenEntry({entry.name_field: item}, item, False)] if item.strip() else ()
        elif not _has_headings(entry, item, shorthand):
            yield WrittenEntry(item, item, False)
        else:
            for key, value in item.items():
                own = as_fields(value, shorthand or "")
                is_named = key_for(entry, own, entry.name_field) in own
                heading = "id" if is_named else entry.name_field
                yield WrittenEntry({heading: key, **own}, value, False, heading, number)


def pack(
    entry: type[Declared], old: Data, entries: Sequence[WrittenEntry], shorthand: str | None
) -> Data:
    """Put entries together as a list's data, in the shape of the `old`. This undoes `unpack`."""
    is_mapping = isinstance(old, dict) and _has_headings(entry, old, shorthand)
    taken = {str(one.fields[one.heading]) for one in entries if one.heading and not one.is_changed}
    items: list[Data] = []
    shared: dict[str, Data] = {}
    for before, one in zip((None, *entries), entries, strict=False):
        if not is_mapping and not one.heading:
            items.append(_alone(entry, one))
            continue
        if not before or (not is_mapping and (one.item != before.item or not before.heading)):
            items.append(shared := {})
        key, value = _under_heading(entry, one, shorthand, taken)
        shared[key] = value
    if isinstance(old, list):
        for number, item in enumerate(old):
            if isinstance(item, str) and not item.strip():
                items.insert(number, item)
    elif len(items) == 1 and (shorthand is None or (old and type(old) is type(items[0]))):
        return items[0]
    return items


def _has_headings(entry: type[Declared], item: dict[str, Data], shorthand: str | None) -> bool:
    shapes = (dict, str) if shorthand else dict
    is_shaped = all(isinstance(value, shapes) for value in item.values())
    return shorthand is not None and is_shaped and are_names(entry, item, shorthand)


def _alone(entry: type[Declared], one: WrittenEntry) -> Data:
    """Return the data of an entry with no heading. A bare name stays one if it can."""
    if not one.is_changed and one.source is not None:
        return one.source
    name = one.fields.get(entry.name_field)
    is_name = isinstance(name, str) and name.strip() and ":" not in name and len(one.fields) == 1
    return name if name and is_name and isinstance(one.source, str) else one.fields


def _under_heading(
    entry: type[Declared], one: WrittenEntry, shorthand: str | None, taken: set[str]
) -> tuple[str, Data]:
    """Return an entry's heading and what goes under it, and add the heading to `taken`."""
    if one.heading and not one.is_changed and one.source is not None:
        return str(one.fields[one.heading]), one.source
    rest = dict(one.fields)
    name, id_ = key_for(entry, rest, entry.name_field), key_for(entry, rest, "id")
    for key in (id_, name) if one.heading == "id" else (name, id_):
        heading = rest.get(key)
        is_short = isinstance(heading, str) and 0 < len(heading) < 200 and "\n" not in heading
        if is_short and heading not in {*taken, "<<"} and not field_named(entry, str(heading)):
            del rest[key]
            break
    else:  # it has no name yet, or another's
        key, heading = id_, unused_id(f"new-{slug(entry.noun)}", taken)
        rest.pop(id_, None)
    taken.add(str(heading))
    if key == id_ and name not in rest:
        rest = {name: ""} | rest
    if shorthand and list(rest) == [shorthand] and not isinstance(one.source, dict):
        return str(heading), rest[shorthand]
    return str(heading), rest
