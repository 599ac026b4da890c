"""The kinds of field: for each, how it is read and what the JSON Schema says of it."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, PlainValidator, ValidationInfo, WithJsonSchema
from pydantic_core import PydanticUseDefault

from printgen.model import shapes
from printgen.model.form import Reading
from printgen.rules.cards import SUIT_SIZE, Cards, Suit
from printgen.sources import limits, values
from printgen.sources.nodes import BLANK, Listing, Node, Record, Scalar
from printgen.sources.spelling import key_of, quoted, suggest
from printgen.sources.values import BadValueError

Value = TypeVar("Value")
Reader = Callable[[Node, Reading], Any]

# Editors read `name: No` and `code: 451` as a switch and a number, though we read them as text.
_TEXT = {"type": ["string", "number", "boolean", "null"]}
_TEXTS = {"type": ["array", *_TEXT["type"]], "items": _TEXT}
_NUMERAL = r"^\s*[+-]?[0-9]+([.,]0+)?\s*$"


def read_by(reader: Reader) -> PlainValidator:
    """A reader reports its own problems and returns None, so the field keeps its default."""

    def validate(node: Node, info: ValidationInfo) -> Any:
        reading: Reading = info.context  # type: ignore[assignment]
        reading.field = info.field_name or ""
        value = reader(node, reading)
        if value is None:
            raise PydanticUseDefault
        return value

    return PlainValidator(validate)


def about(description: str, default: Any = BLANK) -> Any:
    return Field(default_factory=lambda: default, description=description)


def _parsed(parse: Callable[[str], Value], node: Node, reading: Reading) -> Value | None:
    scalar = node if isinstance(node, Scalar) else shapes.text(node, reading)
    try:
        return parse(scalar.text) if scalar else None
    except BadValueError as fault:
        reading.error("bad-value", reading.about(fault.message), node.location, fault.hint)
        return None


def _by(parse: Callable[[str], Any]) -> PlainValidator:
    return read_by(lambda node, reading: _parsed(parse, node, reading))


def _whole(node: Node, reading: Reading, least: int, most: int = limits.NUMBER) -> int | None:
    number = _parsed(values.parse_whole, node, reading)
    if number is None or least <= number <= most:
        return number
    message = reading.about(f"{number} is not from {least:,} to {most:,}")
    hint = f"the limit is {most:,}" if number > most else f"write {least:,} or more"
    reading.error("number-range", message, node.location, hint)
    return None


def _range(least: int, most: int = limits.NUMBER) -> dict[str, Any]:
    kinds = ["integer", "string", "null"]
    return {"type": kinds, "minimum": least, "maximum": most, "pattern": _NUMERAL}


def _attribute(node: Node, reading: Reading) -> int | None:
    number = _parsed(values.parse_whole, node, reading)
    if number is None or 1 <= number <= SUIT_SIZE:
        return number
    suit = values.parse_suit(reading.field)
    reading.error(
        "attribute-range",
        f"{reading.field.title()} must be from 1 to 13, but {reading.origin.subject} has {number}",
        node.location,
        f"a deck has only 13 {suit}" if number > 0 else "everyone has at least 1 in each attribute",
    )
    return None


def _cards(node: Node, reading: Reading) -> Cards | None:
    if isinstance(node, Scalar):
        typed = node.text
    else:
        parts = node.items if isinstance(node, Listing) else [x for p in node.pairs for x in p]
        found = [shapes.text(part, reading) for part in parts]
        if None in found:
            return None
        typed = " ".join(part.text for part in found if part)
    try:
        return values.parse_cards(typed) if typed else None
    except BadValueError as fault:
        reading.error("bad-cards", reading.about(fault.message), node.location, fault.hint)
        return None


def _colour(node: Node, reading: Reading) -> str | None:
    if isinstance(node, Scalar) and not node.text:
        code = node.comment.split()[0]
        message = f"YAML takes {quoted(code)} for a comment, though printgen uses it as the colour"
        if re.fullmatch("#([0-9A-Fa-f]{3}){1,2}", code):
            hint = f'put it in quotes: "{code}"'
            reading.problems.warn("lost-comment", message, node.location.narrowed_to(code), hint)
            return values.parse_colour(code)
        shapes.warn_of_comment(node, reading)
    return _parsed(values.parse_colour, node, reading)


def _offset(node: Node, reading: Reading) -> tuple[float, float] | None:
    if isinstance(node, Listing):
        node = Scalar(";".join(part.text for part in shapes.texts(node, reading)), node.location)
    return _parsed(values.parse_offset, node, reading)


def _chooser(options: tuple[str, ...], others: Mapping[str, str]) -> Callable[[str], str]:
    known = {key_of(word).replace("_", ""): word for word in options} | dict(others)

    def choose(text: str) -> str:
        if choice := known.get(key_of(text[:80]).replace("_", "")):
            return choice
        near = suggest(text, options)
        listed = f"{', '.join(options[:-1])} or {options[-1]}"
        hint = f"did you mean `{near}`?" if near else f"write {listed}"
        raise BadValueError(f"{quoted(text)} is not one of the choices", hint)

    return choose


def one_of(*options: str, **others: str) -> PlainValidator:
    """One of `options`. `others` are more words for them."""
    return _by(_chooser(options, others))


def choices(*options: object) -> WithJsonSchema:
    words = [option for option in options if isinstance(option, str)]
    cased = dict.fromkeys((*options, *(word.capitalize() for word in words), None))
    return WithJsonSchema({"enum": list(cased)})


def _offices(node: Node, reading: Reading) -> tuple[str, ...]:
    choose = _chooser(("synod", "magnate", "both"), {"thesynod": "synod", "themagnate": "magnate"})
    held = {
        _parsed(choose, word, reading)
        for name in shapes.names(node, reading)
        for word in shapes.split(name, r"[,/&+]|\band\b")
    }
    return tuple(office for office in ("synod", "magnate") if held & {office, "both"})


def _contacts(node: Node, reading: Reading) -> tuple[tuple[Scalar, Scalar], ...]:
    for item in shapes.items(node):
        if isinstance(item, Record) and {"name", "character"} & {k.text for k, _ in item.pairs}:
            message = reading.about("a contact has no fields")
            hint = "write who it is, a colon and the text: `Carl: He owes you money.`"
            reading.error("wrong-shape", message, item.location, hint)
            return ()
    found = ((key, shapes.text(value, reading)) for key, value in shapes.pairs(node, reading))
    return tuple((key, value) for key, value in found if value is not None)


def _ratings(node: Node, reading: Reading) -> tuple[tuple[Scalar, int], ...]:
    if isinstance(node, Scalar):
        lines = shapes.names(node, reading)
        parts = (part for line in lines for part in shapes.split(line, r"(?<=[0-9]), +"))
        node = Listing(tuple(parts), node.location)
    ratings = []
    for key, value in shapes.pairs(node, reading, bare_names=False):
        if not isinstance(value, Record | Listing) and not (key and value):
            message = reading.about("a rating needs both a name and a number of dice")
            reading.error("missing-field", message, key.location, "write, for example, Brawn: 2")
        elif (dice := _whole(value, reading, 0)) is not None:
            ratings.append((key, dice))
    return tuple(ratings)


def _codes(node: Node, reading: Reading) -> tuple[str, ...]:
    words = (word for name in shapes.names(node, reading) for word in name.text.split(","))
    return tuple(key_of(word).replace("_", "-") for word in words if key_of(word))


def _mapping_of(value: Mapping[str, Any]) -> WithJsonSchema:
    mapping = {"additionalProperties": dict(value)}
    kinds = ["object", "array", "string", "null"]
    return WithJsonSchema({"type": kinds, **mapping, "items": mapping})


Text = Annotated[Scalar, read_by(shapes.text), WithJsonSchema(_TEXT)]
Date = Annotated[
    Scalar, read_by(shapes.text), WithJsonSchema({"not": {"type": ["array", "object"]}})
]
Texts = Annotated[tuple[Scalar, ...], read_by(shapes.texts), WithJsonSchema(_TEXTS)]
Names = Annotated[tuple[Scalar, ...], read_by(shapes.names), WithJsonSchema(_TEXTS)]
Codes = Annotated[tuple[str, ...], read_by(_codes), WithJsonSchema(_TEXTS)]
Flag = Annotated[bool | None, _by(values.parse_flag), choices(True, False, "yes", "no")]
Attribute = Annotated[int | None, read_by(_attribute), WithJsonSchema(_range(1, SUIT_SIZE))]
FromZero = Annotated[int | None, read_by(lambda n, r: _whole(n, r, 0)), WithJsonSchema(_range(0))]
FromOne = Annotated[int | None, read_by(lambda n, r: _whole(n, r, 1)), WithJsonSchema(_range(1))]
Bonus = Annotated[
    int,
    read_by(lambda node, reading: _whole(node, reading, -limits.NUMBER)),
    WithJsonSchema(_range(-limits.NUMBER)),
]
SuitName = Annotated[
    Suit,
    _by(values.parse_suit),
    choices(*(word for suit in Suit for word in (suit.attribute, suit.value, suit.symbol))),
]
CardCounts = Annotated[
    Cards | None,
    read_by(_cards),
    WithJsonSchema({"type": ["string", "object", "array", "null"], "examples": ["8♦", "3♣ + 2♦"]}),
]
Colour = Annotated[str | None, read_by(_colour), WithJsonSchema(_TEXT)]
Offset = Annotated[tuple[float, float], read_by(_offset), WithJsonSchema(_TEXTS)]
Offices = Annotated[
    tuple[Literal["synod", "magnate"], ...],
    read_by(_offices),
    WithJsonSchema({**_TEXTS, "examples": ["synod", "magnate", "both"]}),
]
Contacts = Annotated[tuple[tuple[Scalar, Scalar], ...], read_by(_contacts), _mapping_of(_TEXT)]
Ratings = Annotated[tuple[tuple[Scalar, int], ...], read_by(_ratings), _mapping_of(_range(0))]
