"""The JSON Schema with which editors complete and check an event's YAML."""

from typing import Any

from printgen.model.event import SECTIONS
from printgen.model.parsing.declarations import Declared, Field, fields_of
from printgen.model.sections.details import FORMAT

# printgen overlooks case and spacing in a key, and a schema cannot, so it lets those keys by.
_LOOSE_KEY = "[A-Z -]|^_|^<<$"


def json_schema() -> dict[str, Any]:
    entries: list[type[Declared]] = [section.entry for section in SECTIONS.values()]
    entries += [f.kind.holds for e in entries for f in fields_of(e).values() if f.kind.holds]
    sections: dict[str, Any] = {}
    for name, section in SECTIONS.items():
        schema = _list_of(section.entry) if section.is_list else _reference(section.entry)
        sections |= _named(name, section.also.split(), f"{section.about}.", schema)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "printgen event",
        "description": f"One YAML file of an event, in format {FORMAT}.",
        "type": ["object", "null"],
        "properties": sections,
        "patternProperties": {f"{_LOOSE_KEY}|^[.$]": {}},
        "additionalProperties": False,
        "definitions": {_title(entry): _definition(entry) for entry in entries},
    }


def _title(entry: type[Declared]) -> str:
    """Return the name of an entry's definition. It is fixed, as other schemas may point at it."""
    names = {"HouseRules": "Rules", "PrintSettings": "Print", "Casting": "Cast"}
    return names.get(entry.__name__, entry.__name__)


def _named(name: str, others: Any, description: str, schema: Any) -> dict[str, Any]:
    synonym = {**schema, "description": f"The same as `{name}`.", "doNotSuggest": True}
    return {name: {"description": description, **schema}} | dict.fromkeys(others, synonym)


def _reference(entry: type[Declared]) -> dict[str, Any]:
    return {"allOf": [{"$ref": f"#/definitions/{_title(entry)}"}]}


def _list_of(entry: type[Declared]) -> dict[str, Any]:
    """Return the schema for a list of entries, or one alone.

    Any other mapping has entries under their names, and is not checked.
    """
    is_one = {"type": "object", "anyOf": [{"required": ["name"]}, {"required": ["title"]}]}
    return {"items": _reference(entry), "if": is_one, "then": _reference(entry)}


def _property(field: Field) -> dict[str, Any]:
    schema = _list_of(field.kind.holds) if field.kind.holds else field.kind.schema
    description = f"{field.about}. Readers: {field.readers.value}."
    return _named(field.name, field.also, description, schema)


def _definition(entry: type[Declared]) -> dict[str, Any]:
    fields = fields_of(entry).values()
    definition = {
        "type": ["object", "string", "number", "null"],  # an entry may be its name alone
        "properties": {name: schema for f in fields for name, schema in _property(f).items()},
        "patternProperties": {_LOOSE_KEY: {}},
        "additionalProperties": False,
    }
    if required := [field.name for field in fields if field.required and not field.invictus]:
        is_exact = {"propertyNames": {"not": {"pattern": _LOOSE_KEY}}}
        # The event's `system` may be in another file, so one attribute is what asks for the rest.
        together = [field.name for field in fields if field.required and field.invictus]
        needs = {"dependencies": dict.fromkeys(together, together)} if together else {}
        definition |= {"if": is_exact, "then": {"required": required, **needs}}
    return definition
