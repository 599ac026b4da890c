"""A character's own `stats`: whatever numbers or words the game rates them by."""

from collections.abc import Iterator
from typing import NamedTuple

from printgen.inputs.nodes import Listing, Node, Scalar, report_twice
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Kind
from printgen.model.parsing.kinds import TEXT_SCHEMA, mapping_schema
from printgen.model.parsing.typed_entries import Reading
from printgen.text.spelling import key_of, quoted


class Stat(NamedTuple):
    name: str
    value: str


def _read(node: Node, reading: Reading) -> Iterator[tuple[Scalar, Scalar]]:
    first: dict[str, Scalar] = {}
    if isinstance(node, Scalar):  # `Wits: 3, Nerve: 2`, or one to a line
        node = Listing(
            tuple(shapes.split(node, r"[\n\u2028]|[,;] *(?=[^,;:\n]+: )")), node.location
        )
    for name, given in shapes.pairs(node, reading, bare_names=False):
        if (value := shapes.text(given, reading)) is None:
            continue
        if not (name and value):
            message = reading.about(f"{quoted(name.text or value.text)} needs a name and a value")
            reading.error("missing-field", message, name.location, "write, for example, Nerve: 3")
        elif (earlier := first.setdefault(key_of(name.text) or name.text, name)) is not name:
            report_twice(earlier, name, reading.problems)
        else:
            yield name, value


STATS = Kind(
    "stats",
    lambda node, reading: tuple(_read(node, reading)),
    mapping_schema(TEXT_SCHEMA),
    default=(),
    resolve=lambda stats, _, resolver: tuple(Stat(*map(resolver.line, stat)) for stat in stats),
    texts=lambda stats, read: (
        (text, typed.location)
        for stat, pair in zip(stats, read, strict=True)
        for text, typed in zip(stat, pair, strict=True)
    ),
    export=dict,
)
