"""The fields of an entry that some readers may see, for a piece's view to hold."""

import copyreg
from collections import namedtuple
from collections.abc import Callable
from functools import cache
from typing import Any, NewType

from printgen.model.parsing.declarations import Readers, fields_of
from printgen.model.sections.section import Located

# A named tuple of text, prose, pictures and numbers, by the names that an author types.
VisibleFields = NewType("VisibleFields", tuple[object, ...])


def visible_fields(entry: Located, *readers: Readers) -> VisibleFields:
    """Return the fields of an entry that these readers may see, as a named tuple.

    A template can thus print a newly declared field, and can never reach a forbidden one.
    """
    values = {
        name: getattr(entry, field.attribute)
        for name, field in fields_of(type(entry)).items()
        if field.kind.for_templates and entry.readers_of(field) in readers
    }
    return VisibleFields(_record(tuple(values))(**values))


@cache
def _record(names: tuple[str, ...]) -> Callable[..., Any]:
    record = namedtuple("Fields", names)  # type: ignore[misc]
    copyreg.pickle(record, lambda values: (_filled, (names, tuple(values))))  # for a second process
    return record


def _filled(names: tuple[str, ...], values: tuple[object, ...]) -> Any:
    return _record(names)(*values)
