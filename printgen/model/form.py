"""A form is one entry as written: its fields are known and typed, but nothing is resolved yet."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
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
    "♣": ("physicality",),
    "♥": ("influence",),
    "♦": ("thought",),
    "♠": ("hope",),
}
_NO_SPACE = re.compile(r"([A-Za-z_]+):(\S.*)")


@dataclass
class Origin:
    """Where a form was written, and which of its fields could not be read."""

    location: Location = NOWHERE
    places: dict[str, Location] = field(default_factory=dict)
    failed: set[str] = field(default_factory=set)
    stem: str = ""
    subject: str = ""
    headings: tuple[Scalar, ...] = ()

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


@lru_cache(maxsize=4096)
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
        if lacks_space(form, node, problems):
            return None
        node = Record((Pair(Scalar(form.name_field, node.location), node),), node.location)
    origin = Origin(node.location, stem=node.stem, headings=node.headings)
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
        if isinstance(value, Scalar) and value.broken:
            origin.failed.add(name)
        elif not isinstance(value, Scalar) or value.text or value.comment:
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


def lacks_space(form: type[Form], name: Scalar, problems: Problems) -> bool:
    """To YAML, `title:Vigil` is all one text, which would be taken for the entry's name."""
    match = _NO_SPACE.match(name.text)
    if not match or not field_named(form, match[1]):
        return False
    hint = f"write {match[1]}: {match[2].split()[0][:40]}{' ...' * (' ' in match[2])}"
    location = name.location.narrowed_to(":")
    problems.error("yaml-syntax", "a space must follow this colon", location, hint)
    return True


def lacks_column(form: Form, names: tuple[str, ...], problems: Problems) -> bool:
    """If the entry's table has a column for none of these fields, says so once for all its rows."""
    headings = form.origin.headings
    if not headings or any(field_named(type(form), h.text) in names for h in headings[:500]):
        return False
    strangers = (h for h in headings[:500] if h and not field_named(type(form), h.text))
    near = next((h for h in strangers if _nearest_field(type(form), h.text[:40]) in names), None)
    message = f"this table has no column {' or '.join(f'`{name}`' for name in names)}"
    hint = f"change {quoted(near.text)} to `{names[0]}`" if near else "add one, with that heading"
    problems.error("missing-field", message, (near or headings[0]).location, hint)
    return True


def require(form: Form, names: tuple[str, ...], problems: Problems, hint: str = "") -> None:
    origin = form.origin
    absent = [n for n in names if (v := getattr(form, n)) is None or not (v or v == 0)]
    missing = [name for name in absent if name not in origin.failed]
    origin.failed.update(missing)
    missing = [name for name in missing if hint or not lacks_column(form, (name,), problems)]
    if not missing:
        return
    location = origin.location
    how = f"add {', '.join(f'`{name}:`' for name in missing)}"
    if location.cell is not None:
        how = "fill in this cell" if len(missing) == 1 else "fill in those cells"
        cells = (h for h in origin.headings if field_named(type(form), h.text) == missing[0])
        if heading := next(cells, None):
            location = replace(location, column=heading.location.column, cell="", length=1)
    elif origin.stem:
        how += " to the front matter, between two lines of ---"
    elif form.name_field in missing and len(origin.places) == 1:
        how += "; or if this field belongs to the entry above, take away its hyphen"
    message = f"{origin.subject} has no {' or '.join(f'`{name}`' for name in missing)}"
    problems.error("missing-field", message, location, hint or how)


@lru_cache(maxsize=1024)
def _nearest_field(form: type[Form], typed: str) -> str | None:
    names, key = field_names(form), key_of(typed) or typed
    guess = next((name for name in _GUESSES.get(key, ()) if name in names), None)
    return guess or suggest(key, names)


def _report_unknown(form: type[Form], pair: Pair, origin: Origin, problems: Problems) -> None:
    key = pair.key
    if key.text.startswith("_"):
        return
    near = _nearest_field(form, key.text[:40])
    fields = f"the fields are {', '.join(field_names(form))}"
    if key.in_cell:
        message = f"the column {quoted(key.text)} is not a field, so it is not read"
        own = f"if it is your own, start its heading with _; {fields}"
        hint = f"did you mean `{near}`?" if near else own
        if near and key.text[-1].isdigit():
            hint += " A list goes in one column, with one item to a line of the cell"
        problems.warn("unknown-column", message, key.location, hint)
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
