"""Which section a key, file, folder or worksheet is named after.

In YAML every section and field can be written. Elsewhere only those of the event's format count,
since organisers keep tables of their own called `locations.csv`, and columns called `email`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from printgen.model.event import SECTIONS
from printgen.model.parsing.declarations import fields_of
from printgen.model.parsing.field_names import field_named
from printgen.model.sections.details import FORMAT
from printgen.text.spelling import key_of, suggest

_OTHER_NAMES = {section.also: name for name, section in SECTIONS.items() if section.also}


@dataclass(frozen=True)
class SectionNames:
    """The names of sections and fields that one format knows."""

    format: int

    @cached_property
    def lists(self) -> list[str]:
        return [name for name, s in SECTIONS.items() if s.is_list and s.since <= self.format]

    def section(self, name: str) -> str | None:
        key = "" if name.startswith(("_", ".")) else key_of(name[:80])
        key = _OTHER_NAMES.get(key, key)
        return key if key in SECTIONS and SECTIONS[key].since <= self.format else None

    def is_field(self, section: str | None, heading: str) -> bool:
        """Of that section, or with None of any list."""
        entries = (SECTIONS[name].entry for name in ([section] if section else self.lists))
        named = ((entry, field_named(entry, heading)) for entry in entries)
        return any(name and fields_of(entry)[name].since <= self.format for entry, name in named)

    def best_for(self, keys: Sequence[str]) -> str:
        """The list that has the most of these fields."""
        return max(self.lists, key=lambda name: sum(self.is_field(name, k) for k in keys[:100]))

    def meant(self, name: str) -> str | None:
        """The list that a name holds, or is a slip for."""
        within = (self.section(word) for word in key_of(name).split("_"))
        return next((s for s in within if s in self.lists), None) or suggest(name, self.lists)

    def of_folder(self, file_name: str) -> str | None:
        """The section of a file that is one entry."""
        *folders, file = file_name.split("/")
        is_readme = key_of(file.rpartition(".")[0]) == "readme"
        named = () if is_readme else map(self.section, folders[::-1])
        return next((found for found in named if found in self.lists or found == "event"), None)


FIRST, NEWEST = SectionNames(1), SectionNames(FORMAT)
