"""Turns the resolved event into plain data for JSON, with no paths, positions or times."""

from typing import Any

from printgen.model.event import ATTRIBUTES, Disguise, Event
from printgen.model.parsing.declarations import exported_attributes, fields_of
from printgen.model.sections.belongings import Belonging
from printgen.model.sections.section import Located
from printgen.prose.tree import Image, Prose, source_of
from printgen.rules.cards import Cards, Suit

FORMAT = 1  # of this document, which only ever gains keys
_PLAIN = {str, int, bool, type(None)}


def export(event: Event) -> dict[str, Any]:
    document: dict[str, Any] = {"format": FORMAT}
    for attribute, section in ATTRIBUTES.items():
        held = getattr(event, attribute)
        document[section.name] = list(map(_entry, held)) if section.is_list else _entry(held)
    return document


def _entry(entry: Located) -> dict[str, Any]:
    data = {name: getattr(entry, name) for name in ("id",) if hasattr(entry, name)}
    for name, field in fields_of(type(entry)).items():
        value = getattr(entry, field.attribute)
        data[name] = field.kind.export(value) if field.kind.export else value
    data |= {name: getattr(entry, name) for name in exported_attributes(type(entry))}
    shown = entry.exported(data).items()
    return {name: value if type(value) in _PLAIN else _value(value) for name, value in shown}


def _value(value: object) -> Any:
    match value:
        case Prose():
            return source_of(value)
        case Image():
            return value.name.replace("\\", "/")
        case Cards():
            return {suit.value: count for suit, count in value.items()}
        case Suit():
            return value.attribute
        case Belonging() | Disguise():
            return _entry(value) if value.in_place else value.id
        case Located():
            return _entry(value)
        case tuple():
            return list(map(_value, value))
    return value
