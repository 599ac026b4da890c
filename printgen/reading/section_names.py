"""Finds the section that a key, file, folder or worksheet is named after."""

from collections.abc import Sequence

from printgen.model.event import SECTIONS
from printgen.model.parsing.field_names import field_named
from printgen.text.spelling import key_of, suggest

LISTS = [name for name, section in SECTIONS.items() if section.is_list]
_OTHER_NAMES = {section.also: name for name, section in SECTIONS.items() if section.also}


def section_named(name: str) -> str | None:
    """Return the section that a name spells, whatever its case, or None."""
    key = "" if name.startswith(("_", ".")) else key_of(name[:80])
    key = _OTHER_NAMES.get(key, key)
    return key if key in SECTIONS else None


def is_field_of(section: str | None, heading: str) -> bool:
    """Return whether a heading names a field of that section, or with None of any list section."""
    names = [section] if section else LISTS
    return any(field_named(SECTIONS[name].entry, heading) for name in names)


def best_section_for(keys: Sequence[str]) -> str:
    """Return the list section that has the most of these fields."""
    return max(LISTS, key=lambda name: sum(is_field_of(name, key) for key in keys[:100]))


def section_meant(name: str) -> str | None:
    """Return the list section that a name holds, or is a misspelling of."""
    if key_of(name) == "notes":  # the commonest name for a worksheet of one's own
        return None
    return section_within(name) or suggest(name, LISTS)


def section_within(name: str) -> str | None:
    """Return the section of entries that a word in a name stands for, as in `my characters`."""
    within = (section_named(word) for word in key_of(name).split("_"))
    return next((one for one in within if one in LISTS), None)


def folder_sections(file_name: str) -> list[str]:
    """Return the sections that a document's folders are named after, nearest first."""
    *folders, file = file_name.split("/")
    is_readme = key_of(file.rpartition(".")[0]) == "readme"
    named = () if is_readme else map(section_named, folders[::-1])
    return [found for found in named if found and (found in LISTS or found == "event")]


def section_of_folder(file_name: str) -> str | None:
    """Return the section of a file that is one entry."""
    return next(iter(folder_sections(file_name)), None)
