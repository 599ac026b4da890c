"""Values as typed, each with its place. Nodes are cached and shared, so never change one."""

from dataclasses import dataclass
from typing import NamedTuple

from printgen.diagnostics import Hint, Location, Problems
from printgen.text.spelling import quoted


@dataclass(slots=True, eq=False)
class Scalar:
    """One value as typed, with its place.

    It is always text: only the field that it lands in knows whether `0451` is a number.
    """

    text: str
    location: Location
    comment: str = ""  # a YAML comment that looks like part of the value, such as `#3`
    folded: bool = False  # YAML joined its lines, and left one newline for each blank line
    broken: bool = False  # a cell with no usable value, which is reported already
    remark: str = ""  # any other comment that follows it after one space, and so may be its end

    def __bool__(self) -> bool:
        return bool(self.text)

    @property
    def in_cell(self) -> bool:
        return self.location.cell is not None


@dataclass(slots=True, eq=False)
class Listing:
    """A list of nodes, with its place."""

    items: tuple["Node", ...]
    location: Location


class Pair(NamedTuple):
    key: Scalar
    value: "Node"


@dataclass(slots=True, eq=False)
class Record:
    """A set of keys and values: a YAML mapping, a table's row, or a Markdown file.

    A mapping has its `<<` merged in.
    """

    pairs: tuple[Pair, ...]
    location: Location
    stem: str = ""  # a Markdown file's name
    headings: tuple[Scalar, ...] = ()  # a table's, including those over this row's empty cells

    def get(self, key: str) -> "Node | None":
        return next((pair.value for pair in self.pairs if pair.key.text == key), None)


Node = Scalar | Listing | Record

NOWHERE = Location("event")
BLANK = Scalar("", NOWHERE)


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


def report_twice(first: Scalar, second: Scalar, problems: Problems) -> None:
    """Report a key that is given twice, at the second place."""
    message = f"{quoted(second.text)} is given twice: here and at {first.location}"
    hint = Hint(
        "keep one of them; if a new entry starts here, it needs a hyphen before its first field",
        "keep one of them",
    )
    if second.in_cell:
        hint = Hint("keep one of them; a list goes in one cell, with one item to a line")
    problems.error("duplicate-key", message, second.location, hint)
