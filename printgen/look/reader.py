"""What theme.yaml, words.yaml and stock.yaml share: keys, values and their mistakes."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TypeVar

from printgen.diagnostics import Location, Problems
from printgen.sources import Listing, Node, Pair, Record, Scalar, parse_length, parse_whole, suggest
from printgen.sources.characters import one_line
from printgen.sources.nodes import is_blank
from printgen.sources.spelling import key_of, quoted
from printgen.sources.values import BadValueError
from printgen.sources.yaml_file import report_twice
from printgen.sources.yaml_help import quoting_hint

FORMAT = 1
Value = TypeVar("Value")
_LONGEST_LISTING = 14
_MOST_VALUES = 4000


def check_format(typed: str, place: Location, problems: Problems) -> bool:
    """Whether the rest of the file can be understood."""
    try:
        version = parse_whole(typed)
    except BadValueError:
        version = 0
    if version > FORMAT:
        message = f"{place.file} is in format {version}, and this printgen reads format {FORMAT}"
        problems.error("newer-format", message, place, "install a newer printgen")
    elif version < 1:
        problems.error("bad-value", f"{quoted(typed)} is not a format", place, "the format is 1")
    return version <= FORMAT


def known_as(typed: str, known: Iterable[str]) -> str | None:
    """The key that `typed` plainly is, whatever its case, spacing or side of the Atlantic."""
    plain = key_of(typed).replace("color", "colour")
    return next((key for key in known if key_of(key).replace("color", "colour") == plain), None)


def hint_for(typed: str, known: Collection[str], otherwise: str = "") -> str:
    if near := suggest(typed, known):
        return f"did you mean `{near}`?"
    more = ", …" if len(known) > _LONGEST_LISTING else ""
    return otherwise or f"use one of: {', '.join(list(known)[:_LONGEST_LISTING])}{more}"


class Reader:
    """Each method reports what is wrong, and then gives nothing, so that reading goes on."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self._room = _MOST_VALUES

    def _has_room(self, count: int, place: Location) -> bool:
        if self._room >= 0 and count > self._room:
            message = f"{place.file} is over the limit of {_MOST_VALUES:,} values"
            hint = "keep only what differs from the bundled one"
            self.problems.error("too-many-values", message, place, hint)
        self._room -= count
        return self._room >= 0

    def file(self, node: Node | None, sections: Collection[str]) -> dict[str, Node]:
        if node is None:
            return {}
        pairs = node.pairs if isinstance(node, Record) else ()
        declared = next((value for key, value in pairs if key_of(key.text) == "format"), None)
        if declared is not None:
            typed = declared.text if isinstance(declared, Scalar) else "…"
            if not check_format(typed, declared.location, self.problems):
                return {}
        elif pairs:
            message = f"{node.location.file} does not give its format"
            hint = "start it with `format: 1`, so that later versions of printgen read it rightly"
            self.problems.warn("no-format", message, pairs[0].key.location, hint)
        return self.fields(node, ("format", *sections))

    def pairs(self, node: Node | None) -> tuple[Pair, ...]:
        if isinstance(node, Record):
            return node.pairs if self._has_room(len(node.pairs), node.location) else ()
        if node is not None and not is_blank(node):
            hint = "write each as `name: value` on a line of its own, indented under its heading"
            kind = "a list" if isinstance(node, Listing) else "one value"
            message = f"this is {kind}, where names with their values should be"
            self.problems.error("wrong-shape", message, node.location, hint)
        return ()

    def named(
        self, node: Node | None, known: Callable[[str], str | None]
    ) -> Iterator[tuple[str, Pair]]:
        """Each pair under its known name, or else as typed; and each name only once."""
        seen: dict[str, Scalar] = {}
        for pair in self.pairs(node):
            name = known(pair.key.text) or one_line(pair.key.text)
            if seen.setdefault(name, pair.key) is pair.key:
                yield name, pair
            else:
                report_twice(seen[name], pair.key, self.problems)

    def fields(self, node: Node | None, known: Collection[str], hint: str = "") -> dict[str, Node]:
        found = {}
        for name, (key, value) in self.named(node, lambda typed: known_as(typed, known)):
            if name in known:
                found[name] = value
            else:
                message = f"{quoted(key.text)} means nothing here"
                self.problems.error(
                    "unknown-field", message, key.location, hint_for(name, known, hint)
                )
        return found

    def scalar(self, node: Node) -> Scalar | None:
        if isinstance(node, Scalar) and node.text:
            return node
        place, hint = node.location, "give it a value, or delete the line"
        if isinstance(node, Scalar):
            hint = quoting_hint(node.comment) if node.comment else hint
            self.problems.error("bad-value", "this has no value", place, hint)
            return None
        typed = "".join(place.lines[place.line - 1 : place.line])[place.column - 1 :][
            : place.length
        ]
        if isinstance(node, Record) or typed.startswith("["):
            hint = quoting_hint(typed.strip())
        else:
            hint = "write one value, with no hyphen before it"
        self.problems.error("wrong-shape", "YAML does not read this as one value", place, hint)
        return None

    def text(self, node: Node) -> Scalar | None:
        """A value that is printed, so that a # in it may have been meant."""
        scalar = self.scalar(node)
        if scalar and scalar.comment:
            message = f"YAML takes {quoted(scalar.comment)} for a comment, so it is left out"
            hint = quoting_hint(f"{scalar.text} {scalar.comment}")
            self.problems.warn("lost-comment", message, scalar.location, hint)
        return scalar

    def items(self, node: Node) -> tuple[Node, ...]:
        if isinstance(node, Listing):
            return node.items if self._has_room(len(node.items), node.location) else ()
        return () if is_blank(node) else (node,)

    def parsed(self, node: Node, parse: Callable[[str], Value]) -> Value | None:
        scalar = self.scalar(node)
        try:
            return parse(scalar.text) if scalar else None
        except BadValueError as error:
            self.problems.error("bad-value", error.message, node.location, error.hint)
            return None

    def choice(self, node: Node, choices: Collection[str], what: str) -> str | None:
        def chosen(typed: str) -> str:
            if (name := known_as(typed, choices)) is None:
                raise BadValueError(f"there is no {what} {quoted(typed)}", hint_for(typed, choices))
            return name

        return self.parsed(node, chosen)

    def within(
        self,
        node: Node,
        name: str,
        limits: tuple[float, float],
        why: str,
        parse: Callable[[str], float] = parse_length,
    ) -> float | None:
        value, (least, most) = self.parsed(node, parse), limits
        if value is None or least <= value <= most:
            return value
        unit = " points" if parse is parse_length else ""
        message = f"`{name}` must be from {least:g} to {most:g}{unit}, but is {round(value, 2):g}"
        self.problems.error("number-range", message, node.location, why)
        return None
