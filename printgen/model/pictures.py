"""Lists the pictures that an event shows."""

from collections.abc import Iterable, Iterator

from printgen.model.event import Event
from printgen.model.parsing.declarations import fields_of
from printgen.model.sections.section import Located
from printgen.prose.tree import Figure, Image, ItemList, ListItem, Paragraph, Prose, Quote

_HAS_NONE = {str, int, bool, type(None), Paragraph}  # nearly all values, so ruled out first


def pictures_in(event: Event) -> Iterator[Image]:
    """Yield every picture, whether it is a field's whole value or stands in prose."""
    return _among(entry for _, entry in event.entries())


def _among(values: Iterable[object]) -> Iterator[Image]:
    for value in values:
        if type(value) in _HAS_NONE or not value:
            continue
        match value:
            case Prose(inner) | ItemList(inner) | Quote(inner) | ListItem(_, inner):
                yield from _among(inner)
            case Image():
                yield value
            case Figure(image):
                yield image
            case Located():
                fields = fields_of(type(value)).values()
                yield from _among([getattr(value, field.attribute) for field in fields])
            case object(text=Prose() as prose):  # a contact, or a part in a plot
                yield from _among(prose.blocks)
            case tuple():
                yield from _among(value)
