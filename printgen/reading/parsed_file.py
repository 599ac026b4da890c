"""What one of an event's files holds."""

from dataclasses import dataclass, field
from typing import NamedTuple

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.inputs.nodes import Node, Scalar
from printgen.model.event import SECTIONS
from printgen.reading.ignored import NOTHING, Ignored
from printgen.reading.section_names import (
    section_named,
)


class ReadTable(NamedTuple):
    """A table or a worksheet that was taken for a section's."""

    section: str
    location: Location


@dataclass
class ParsedFile:
    """The entries, pictures and problems found in one file.

    It is cached between readings, so nothing may change it once it is made.
    """

    name: str
    ignored: Ignored = NOTHING
    entries: list[tuple[str, Node]] = field(default_factory=list)  # each after its section
    problems: Problems = field(default_factory=Problems)
    tables: list[ReadTable] = field(default_factory=list)
    # The key of each section whose every entry has an anchor that an alias copies from.
    anchored: dict[str, Scalar] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)  # inside it, by their paths
    unpacked: int = 0  # bytes of text, in a Word document
    is_document: bool = False  # it has headings as fields, or pictures, so no form can edit it


def most_entries(name: str) -> int:
    """Return the most entries that a section may have, or the general limit for any other name."""
    section = section_named(name)
    return SECTIONS[section].most if section else limits.NODES
