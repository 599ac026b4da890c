"""A form is one entry as written: its fields are known and typed, but nothing is resolved yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, SkipValidation
from pydantic.json_schema import SkipJsonSchema

from printgen.diagnostics import Location, Problems
from printgen.sources.nodes import NOWHERE, Listing, Node, Pair, Record, Scalar
from printgen.sources.spelling import key_of, quoted, suggest
from printgen.sources.yaml_file import report_twice

# Other words for a field, which hold wherever a form has that field and not the other word.
SYNONYMS = {
    "color": "colour",
    "wonders": "marvels",
    "wonder": "marvels",
    "marvel": "marvels",
    "trait": "traits",
    "item": "items",
    "goal": "goals",
    "secret": "secrets",
    "contact": "contacts",
    "note": "notes",
    "content": "contents",
    "consequences": "consequence",
    "pronoun": "pronouns",
    "player_name": "player",
    "offices": "office",
    "alias": "aliases",
    "ability": "abilities",
    "archetype": "archetypes",
    "virtue": "virtues",
    "hunter": "hunters",
    "kas": "ka",
}
# What people call a field when they have not read the manual. These are only suggested.
_GUESSES = {
    "name": ("title", "character"),
    "title": ("name",),
    "character": ("name",),
    "character_name": ("name", "character"),
    "description": ("text", "appearance", "concept", "label", "introduction"),
    "text": ("contents", "background", "description", "appearance"),
    "backstory": ("background",),
    "image": ("portrait", "sigil"),
    "picture": ("portrait", "image"),
    "location": ("venue",),
    "equipment": ("gear",),
}


@dataclass
class Origin:
    """Where a form was written, and which of its fields could not be read."""

    location: Location = NOWHERE
    places: dict[str, Location] = field(default_factory=dict)
    failed: set[str] = field(default_factory=set)
    stem: str = ""
    subject: str = ""

    def place_of(self, field_name: str) -> Location:
        return self.places.get(field_name, self.location)


class Form(BaseModel):
    model_config = ConfigDict(arbitrary_types_allowed=True, defer_build=True)

    noun: ClassVar[str]
    name_field: ClassVar[str] = "name"
    main_field: ClassVar[str] = "notes"  # what the body of a Markdown file fills
    required: ClassVar[tuple[str, ...]] = ()

    origin: SkipJsonSchema[SkipValidation[Origin]]


@dataclass
class Reading:
    """What a field's reader needs in order to complain."""

    problems: Problems
    origin: Origin
    form: type[Form]
    field: str = ""

    def error(self, code: str, message: str, location: Location, hint: str) -> None:
        self.origin.failed.add(self.field)
        self.problems.error(code, message, location, hint)

    def about(self, message: str) -> str:
        return f"`{self.field}` of {self.origin.subject}: {message}"


AnyForm = TypeVar("AnyForm", bound=Form)


@cache
def field_names(form: type[Form]) -> tuple[str, ...]:
    names = (name for name in form.model_fields if name != "origin")
    return tuple(sorted(names, key=lambda name: name in ("id", "notes", "silence")))


@cache
def _spellings(form: type[Form]) -> Mapping[str, str]:
    names = field_names(form)
    spellings = {word: name for word, name in SYNONYMS.items() if name in names}
    spellings |= {name: name for name in names}
    return {word.replace("_", ""): name for word, name in spellings.items()}


def field_named(form: type[Form], key: str) -> str | None:
    """The field that a key or heading plainly is, whatever its case and spacing."""
    if key.startswith("_"):
        return None
    return _spellings(form).get(key_of(key[:80]).replace("_", ""))


def fill(form: type[AnyForm], node: Node, problems: Problems) -> AnyForm | None:
    """The form, with defaults for whatever is wrong in it. None if the node is no entry at all."""
    if isinstance(node, Listing):
        message = f"this is a list, where one {form.noun} should be"
        problems.error("wrong-shape", message, node.location, "take away a hyphen or brackets")
        return None
    if isinstance(node, Scalar):
        node = Record((Pair(Scalar(form.name_field, node.location), node),), node.location)
    origin = Origin(node.location, stem=node.stem)
    given: dict[str, Pair] = {}
    unknown = []
    for pair in node.pairs:
        name = field_named(form, pair.key.text)
        if name is None:
            unknown.append(pair)
        elif name in given:
            report_twice(given[name].key, pair.key, problems)
        else:
            given[name] = pair
    values: dict[str, Any] = {"origin": origin}
    for name, (_, value) in given.items():
        if not isinstance(value, Scalar) or value.text or value.comment:
            values[name] = value
            origin.places[name] = value.location
    title = values.get(form.name_field)
    is_named = isinstance(title, Scalar) and 0 < len(title.text) <= 60
    origin.subject = " ".join(title.text.split()) if title and is_named else f"this {form.noun}"
    for pair in unknown:
        _report_unknown(form, pair, origin, problems)
    filled = form.model_validate(values, context=Reading(problems, origin, form))
    require(filled, form.required, problems)
    return filled


def require(form: Form, names: tuple[str, ...], problems: Problems, hint: str = "") -> None:
    origin = form.origin
    absent = [n for n in names if (v := getattr(form, n)) is None or not (v or v == 0)]
    missing = [name for name in absent if name not in origin.failed]
    origin.failed.update(missing)
    if missing:
        listed = " or ".join(f"`{name}`" for name in missing)
        how = "fill in that column" if origin.location.cell is not None else f"add `{missing[0]}:`"
        how += " to the front matter, between two lines of ---" if origin.stem else ""
        message = f"{origin.subject} has no {listed}"
        problems.error("missing-field", message, origin.location, hint or how)


@lru_cache(maxsize=1024)
def _nearest_field(form: type[Form], key: str) -> str | None:
    names = field_names(form)
    guess = next((name for name in _GUESSES.get(key, ()) if name in names), None)
    return guess or suggest(key, names)


def _report_unknown(form: type[Form], pair: Pair, origin: Origin, problems: Problems) -> None:
    key = pair.key
    if key.text.startswith("_"):
        return
    near = _nearest_field(form, key_of(key.text[:40]))
    fields = f"the fields are {', '.join(field_names(form))}"
    if key.in_cell:
        message = f"the column {quoted(key.text)} is not a field, so it is not read"
        own = f"if it is your own, start its heading with _; {fields}"
        problems.warn(
            "unknown-column", message, key.location, f"did you mean `{near}`?" if near else own
        )
        return
    if near and near not in origin.places:
        origin.failed.add(near)
    hint = f"did you mean `{near}`?" if near else fields
    line = key.location.lines[key.location.line - 1] if key.location.lines else ""
    if line[: key.location.column - 1].rstrip().endswith(",") and not pair.value:
        hint = "inside { }, a comma ends the text: put the whole text in quotes"
    elif ":" in key.text:
        hint = "put a space after the colon"
    message = f"{quoted(key.text)} is not a field of {origin.subject}"
    problems.error("unknown-field", message, key.location, hint)
