"""The JSON Schema with which editors complete and check an event's YAML."""

from typing import Any

from printgen.model.form import SYNONYMS, Form
from printgen.model.forms import LIST_SECTIONS, SECTIONS, AbilityForm

_ABOUT = {
    "event": "The event's title, date and introduction.",
    "rules": "House rules. Each is off unless given.",
    "print": "Paper, stock and printer settings. The flag of the same name wins.",
    "characters": "The characters of the card game.",
    "heroes": "The Heroes of the dice game.",
    "gear": "Gear that characters and KA list by name.",
    "traits": "Traits that characters and KA list by name.",
    "marvels": "Marvels that characters and KA list by name.",
    "items": "Items that characters, Heroes and envelopes list by name.",
    "envelopes": "Sealed challenges and clues.",
    "ka": "The monsters.",
    "orders": "Minor Orders, and additions to the five major ones.",
    "handouts": "Papers for chosen readers.",
    "encounters": "Fights, which the balance report plays out.",
    "moves": "Additions to the Narrator's move tables.",
    "clocks": "The storytellers' clocks.",
    "cast": "Who plays whom in this run of the event.",
}
# printgen overlooks case and spacing in a key, and a schema cannot, so it lets those keys by.
_LOOSE_KEY = "[A-Z -]|^_|^<<$"


def json_schema() -> dict[str, Any]:
    forms: list[type[Form]] = [*SECTIONS.values(), AbilityForm]
    sections = {
        name: {"description": _ABOUT[name]}
        | (_list_of(_title(form)) if name in LIST_SECTIONS else _reference(_title(form)))
        for name, form in SECTIONS.items()
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "printgen event",
        "description": "One YAML file of an Invictus event, in format 1.",
        "type": ["object", "null"],
        "properties": _with_synonyms(sections),
        "patternProperties": {f"{_LOOSE_KEY}|^[.$]": {}},
        "additionalProperties": False,
        "definitions": {_title(form): _definition(form) for form in forms},
    }


def _title(form: type[Form]) -> str:
    return form.__name__.removesuffix("Form")


def _reference(title: str) -> dict[str, Any]:
    return {"allOf": [{"$ref": f"#/definitions/{title}"}]}


def _list_of(title: str) -> dict[str, Any]:
    """A list of entries, or one alone. Any other mapping has entries under their names."""
    is_one = {"type": "object", "anyOf": [{"required": ["name"]}, {"required": ["title"]}]}
    return {"items": _reference(title), "if": is_one, "then": _reference(title)}


def _definition(form: type[Form]) -> dict[str, Any]:
    properties = form.model_json_schema()["properties"]
    for schema in properties.values():
        schema.pop("title", None)
        if "x-list-of" in schema:
            schema |= _list_of(schema.pop("x-list-of"))
    definition = {
        "type": ["object", "string", "number", "null"],  # an entry may be its name alone
        "properties": _with_synonyms(properties),
        "patternProperties": {_LOOSE_KEY: {}},
        "additionalProperties": False,
    }
    if form.required:
        is_exact = {"propertyNames": {"not": {"pattern": _LOOSE_KEY}}}
        definition |= {"if": is_exact, "then": {"required": list(form.required)}}
    return definition


def _with_synonyms(properties: dict[str, Any]) -> dict[str, Any]:
    is_sections = "event" in properties
    return properties | {
        word: properties[name] | {"description": f"The same as `{name}`.", "doNotSuggest": True}
        for word, name in SYNONYMS.items()
        if name in properties
        and word not in properties
        and (not is_sections or word in ("wonders", "kas"))
    }
