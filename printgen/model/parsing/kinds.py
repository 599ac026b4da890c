"""The kinds of field that several sections share: how each is read, resolved and described."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, TypeVar

from printgen import limits
from printgen.diagnostics import Hint, Location, did_you_mean
from printgen.diagnostics.fixes import KeepAsText, Respell
from printgen.inputs import values
from printgen.inputs.nodes import Listing, Node, Record, Scalar, is_blank
from printgen.inputs.values import BadValueError
from printgen.model.parsing import mistakes, shapes
from printgen.model.parsing.declarations import Declared, Kind
from printgen.model.parsing.typed_entries import Reading, TypedEntry
from printgen.prose.tree import Prose
from printgen.rules.cards import Cards, Suit
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of, quoted, suggest

if TYPE_CHECKING:  # `--help` lists the print settings, and must not wait for the resolver
    from printgen.model.parsing.resolver import Resolver

Value = TypeVar("Value")

# Editors read `name: No` and `code: 451` as a switch and a number, though we read them as text.
TEXT_SCHEMA = {"type": ["string", "number", "boolean", "null"]}
LIST_SCHEMA = {"type": ["array", *TEXT_SCHEMA["type"]], "items": TEXT_SCHEMA}
_NUMERAL = r"^\s*[+-]?[0-9]+([.,]0+)?\s*$"


def mapping_schema(value: Mapping[str, Any]) -> dict[str, Any]:
    """Return the JSON Schema for `Name: value` pairs, as a mapping, a list or one text."""
    mapping = {"additionalProperties": dict(value)}
    return {"type": ["object", "array", "string", "null"], **mapping, "items": mapping}


def _choice_schema(*options: object) -> dict[str, Any]:
    capitalised = (option.capitalize() for option in options if isinstance(option, str))
    return {"enum": list(dict.fromkeys((*options, *capitalised, None)))}


def parsed(parse: Callable[[str], Value], node: Node, reading: Reading) -> Value | None:
    """Return a node's text converted by `parse`, or report its `BadValueError` and return None."""
    scalar = node if isinstance(node, Scalar) else shapes.text(node, reading)
    try:
        return parse(scalar.text) if scalar else None
    except BadValueError as fault:
        reading.error("bad-value", reading.about(fault.message), node.location, fault.hint)
        return None


def _each_text(value: tuple[Any, ...], read: Any) -> Iterator[tuple[Any, Location | None]]:
    # An Order's own list follows the built-in one, so the two are matched from the end.
    pairs = list(zip_longest(value[::-1], (read or ())[::-1]))[: len(value)]
    return ((text, typed.location if typed else None) for text, typed in reversed(pairs))


LINE = Kind(
    "line",
    shapes.text,
    TEXT_SCHEMA,
    default="",
    resolve=lambda text, _, resolver: resolver.line(text),
    texts=lambda text, _: [(text, None)],
)
PROSE = replace(
    LINE, name="prose", default=Prose(), resolve=lambda text, _, resolver: resolver.prose(text)
)
LINES = Kind(
    "lines",
    shapes.names,
    LIST_SCHEMA,
    default=(),
    resolve=lambda lines, _, resolver: tuple(map(resolver.line, lines)),
    texts=_each_text,
)
PROSE_LIST = replace(
    LINES,
    name="prose list",
    read=shapes.texts,
    resolve=lambda texts, _, resolver: tuple(map(resolver.prose, texts)),
)
# Text that names something, such as an id or a stock, and is not printed as an author's words.
NAME = Kind(
    "name",
    shapes.text,
    TEXT_SCHEMA,
    resolve=lambda text, *_: one_line(text.text) or None,
    for_templates=False,
)
NAMES = replace(
    LINES,
    resolve=lambda names, *_: tuple(one_line(name.text) for name in names),
    texts=None,
    for_templates=False,
)
PICTURE = Kind(
    "picture", shapes.text, TEXT_SCHEMA, resolve=lambda path, _, resolver: resolver.image(path)
)
FLAG = Kind(
    "flag",
    lambda node, reading: parsed(values.parse_flag, node, reading),
    _choice_schema(True, False, "yes", "no"),
    default=False,
)
SUIT = Kind(
    "choice",
    lambda node, reading: parsed(values.parse_suit, node, reading),
    _choice_schema(*(word for suit in Suit for word in (suit.attribute, suit.value, suit.symbol))),
    choices=tuple(suit.attribute for suit in Suit),
)


def number(
    least: float, most: float, parse: Callable[[str], float], hint: str = "", unit: str = ""
) -> Kind:
    """Return the kind for a number from `least` to `most`, which `parse` reads."""

    def read(node: Node, reading: Reading) -> float | None:
        value = parsed(parse, node, reading)
        if value is None or least <= value <= most:
            return value
        message = reading.about(f"{round(value, 2):,} is not from {least:,} to {most:,}{unit}")
        usual = f"the limit is {most:,}" if value > most else f"write {least:,} or more"
        reading.error("number-range", message, node.location, hint or usual)
        return None

    return Kind("number", read, TEXT_SCHEMA, limits=(least, most))


def whole(least: int, most: int = limits.NUMBER) -> Kind:
    """Return the kind for a whole number from `least` to `most`."""
    schema = {"type": ["integer", "string", "null"], "minimum": least, "maximum": most}
    kind = number(least, most, values.parse_whole)
    return replace(kind, name="whole", schema=schema | {"pattern": _NUMERAL})


def choice(*options: str, hint: str = "", **others: str) -> Kind:
    """Return the kind for one of `options`. `others` maps further words to their options."""
    known = {key_of(word).replace("_", ""): word for word in options} | others

    def choose(text: str) -> str:
        if text in options:
            return text
        if chosen := known.get(key_of(text[:80]).replace("_", "")):
            return chosen
        near = suggest(text, options)
        listed = f"{', '.join(options[:-1])} or {options[-1]}"
        advice = did_you_mean(near, hint or f"write {listed}", Respell(text))
        raise BadValueError(f"{quoted(text)} is not one of the choices", advice)

    # An editor reads `off` as false.
    schema = _choice_schema(*options, *([False] if "off" in options else []))
    return Kind("choice", lambda *given: parsed(choose, *given), schema, choices=options)


def reference(*sections: str) -> Kind:
    """Return the kind for a field that names one entry of those sections, and holds its id."""

    def resolve(name: Scalar, _: TypedEntry, resolver: "Resolver") -> str | None:
        return resolver.finder.one(name, *resolver.directories(*sections))

    return replace(NAME, name="reference", resolve=resolve, refers_to=sections)


def references(*sections: str) -> Kind:
    """Return the kind for a field that names entries of those sections, and holds their ids."""

    def resolve(names: list[Scalar], _: TypedEntry, resolver: "Resolver") -> tuple[str, ...]:
        return tuple(
            id_ for _, id_ in resolver.finder.each(names, *resolver.directories(*sections))
        )

    return Kind(
        "references",
        shapes.names,
        LIST_SCHEMA,
        (),
        resolve,
        for_templates=False,
        refers_to=sections,
    )


def named(value: Kind) -> Kind:
    """Return the kind for a mapping with keys of the author's own, read as (key, value) pairs."""

    def read(node: Node, reading: Reading) -> list[tuple[Scalar, Any]]:
        if is_blank(node):
            return []
        if not isinstance(node, Record):
            message = reading.about("this must hold names, each with its value")
            hint = "write each as `name: value` on a line of its own, indented under its heading"
            reading.error("wrong-shape", message, node.location, hint)
            return []
        within = ((key, one, replace(reading, field=key.text, key=key)) for key, one in node.pairs)
        return [(key, value.read(one, own)) for key, one, own in within]

    schema = {"type": "object", "additionalProperties": dict(value.schema)}
    return Kind("named", read, schema, each=value)


def entry(declared: type[Declared]) -> Kind:
    """Return the kind for one mapping of declared fields, read as a `TypedEntry`."""

    def read(node: Node, reading: Reading) -> TypedEntry | None:
        node = Record((), node.location) if is_blank(node) else node
        if isinstance(node, Record) and reading.key:
            node = replace(node, location=reading.key.location)
        return reading.inner(declared, node, quoted(reading.field))

    return Kind("entry", read, {}, record=declared)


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


CARDS = Kind(
    "cards",
    _cards,
    {"type": ["string", "object", "array", "null"], "examples": ["8♦", "3♣ + 2♦"]},
    for_templates=False,
)


def colour(warn_if_unquoted: bool) -> Kind:
    """Return the kind for a colour, read as `#rrggbb`.

    YAML takes a code with no quotes for a comment, but that code is still used as the colour.
    """

    def read(node: Node, reading: Reading) -> str | None:
        if isinstance(node, Scalar) and not node.text and node.comment:
            code = node.comment.split()[0]
            if not re.fullmatch("#([0-9A-Fa-f]{3}){1,2}", code):
                mistakes.report_comment(node, node.comment, reading)
                return None
            node = Scalar(code, node.location.narrowed_to(code))
            if warn_if_unquoted:
                message = (
                    f"YAML takes `{code}` for a comment, though printgen uses it as the colour"
                )
                hint = Hint(f'put it in quotes: "{code}"', "", fix=KeepAsText())
                reading.problems.warn("lost-comment", message, node.location, hint)
        return parsed(values.parse_colour, node, reading)

    return Kind("colour", read, TEXT_SCHEMA)
