"""The `fields` of a view: those declared fields of its entry that its readers may see."""

from printgen.model.parsing.declarations import Readers
from printgen.model.sections.section import Located
from printgen.model.visible import VisibleFields, visible_fields

__all__ = ["VisibleFields", "all_fields", "owner_fields", "public_fields"]


def public_fields(entry: Located, *also: Readers) -> VisibleFields:
    """Return the fields that anyone, or anyone in the room, may see, and those for `also`."""
    return visible_fields(entry, Readers.PUBLIC, Readers.ROOM, *also)


def owner_fields(entry: Located) -> VisibleFields:
    """Return the fields that the entry's owner may see, including the public ones."""
    return public_fields(entry, Readers.OWNER)


def all_fields(entry: Located) -> VisibleFields:
    return visible_fields(entry, *Readers)
