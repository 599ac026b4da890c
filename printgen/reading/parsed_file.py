"""What one of an event's files holds."""

from dataclasses import dataclass, field

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.inputs.nodes import Node
from printgen.model.event import SECTIONS
from printgen.reading.section_names import NEWEST, SectionNames


@dataclass
class ParsedFile:
    """It is kept between readings, so nothing may change it once it is made."""

    name: str
    names: SectionNames
    entries: list[tuple[str, Node]] = field(default_factory=list)  # each after its section
    problems: Problems = field(default_factory=Problems)
    passed_over: dict[str, Location] = field(default_factory=dict)  # what a newer format reads
    # Newer sections that format 1 took for the author's own, since aliases copy from them.
    only_anchors: dict[str, Location] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)  # inside it, by their paths
    unpacked: int = 0  # bytes of text, in a Word document
    is_document: bool = False  # it has headings as fields, or pictures, so no form can edit it


def most_entries(name: str) -> int:
    section = NEWEST.section(name)
    return SECTIONS[section].most if section else limits.NODES
