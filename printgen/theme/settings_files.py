"""The declarations and reading that theme.yaml, words.yaml and stock.yaml share.

Each goes through the same validator as the event.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from printgen.diagnostics import Hint, Location, Problems, did_you_mean
from printgen.inputs.nodes import Listing, Node, Record, Scalar, report_twice
from printgen.inputs.values import parse_length
from printgen.model.parsing import kinds, shapes
from printgen.model.parsing.declarations import Declared, Kind, Readers, declare
from printgen.model.parsing.typed_entries import TypedEntry, is_newer_format, read_merged
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of, suggest

FORMAT = 1  # of every file in layouts/
_LONGEST_LISTING = 14
_MOST_VALUES = 4000

# A value whose meaning depends on its key, and so is read later.
UNREAD = Kind("unread", lambda node, _: node, {})
# A name or a path. Unlike printed text, it may have a `#comment` after it.
WORD = replace(
    kinds.NAME,
    read=lambda node, reading: (
        (node if isinstance(node, Scalar) else shapes.text(node, reading)) or None
    ),
)


def setting(kind: Kind, about: str, **options: Any) -> Any:
    """Declare a field of one of these files. It is public, since none of them holds a secret."""
    return declare(kind, Readers.PUBLIC, about, **options)


def length(least: float, most: float, hint: str) -> Kind:
    """Return the kind of field for a length from `least` to `most` points."""
    return kinds.number(least, most, parse_length, hint, unit=" points")


@dataclass(frozen=True, kw_only=True)
class SettingsFile(Declared):
    """The field that every settings file in layouts/ has: its `format`."""

    noun, name_field = "file", ""

    format: int = setting(kinds.whole(1), f"The version of this format: {FORMAT}")


def read_settings(entry: type[SettingsFile], node: Node | None, problems: Problems) -> TypedEntry:
    """Validate a settings file, and return its fields.

    There are none if it is absent, too large, or in a newer format.
    """
    nothing = TypedEntry(entry, Record((), Location("layouts")))
    if node is None:
        return nothing
    place, found = node.location, Problems()
    if any(_size(pair.value) > _MOST_VALUES for pair in getattr(node, "pairs", ())):
        message = f"{place.file} is over the limit of {_MOST_VALUES:,} values"
        problems.error("too-many-values", message, place, "keep only what you change")
        return nothing
    typed = read_merged(entry, [node], place, found)
    version = typed.values.get("format", FORMAT)
    if is_newer_format(place.file, version, FORMAT, typed.place_of("format"), problems):
        return nothing
    if typed.record.pairs and "format" not in typed.places:
        advice = "start it with `format: 1`, so that later versions of printgen read it rightly"
        hint = Hint(advice, "")
        first = typed.record.pairs[0].key.location
        problems.warn("no-format", f"{place.file} does not give its format", first, hint)
    for problem in found:
        problems.add(problem)
    return typed


def by_name(
    pairs: Iterable[tuple[Scalar, Any]], known: Callable[[str], str | None], problems: Problems
) -> Iterator[tuple[str, Scalar, Any]]:
    """Yield each pair's name, key and value, and report any name that comes twice.

    The name is what `known` makes of the key, or else the key as typed.
    """
    seen: dict[str, Scalar] = {}
    for key, value in pairs:
        name = known(key.text) or one_line(key.text)
        if seen.setdefault(name, key) is key:
            yield name, key, value
        else:
            report_twice(seen[name], key, problems)


def known_as(typed: str, known: Iterable[str]) -> str | None:
    """Return the known key that `typed` spells, whatever its case and spacing, or None.

    `color` counts as `colour`.
    """
    plain = key_of(typed).replace("color", "colour")
    return next((key for key in known if key_of(key).replace("color", "colour") == plain), None)


def hint_for(typed: str, known: Collection[str], otherwise: str | Hint = "") -> str | Hint:
    """Return advice for an unknown name: a near one, or `otherwise`, or a list of the known."""
    more = ", …" if len(known) > _LONGEST_LISTING else ""
    listed = f"use one of: {', '.join(list(known)[:_LONGEST_LISTING])}{more}"
    return did_you_mean(suggest(typed, known), otherwise or listed)


def _size(node: Node) -> int:
    if isinstance(node, Scalar):
        return 0
    inner = node.items if isinstance(node, Listing) else [pair.value for pair in node.pairs]
    return len(inner) + sum(map(_size, inner))
