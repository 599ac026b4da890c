"""Lists the pictures that an event shows."""

from collections.abc import Iterator

from printgen.model.event import Event
from printgen.model.parsing.declarations import fields_of
from printgen.model.sections.section import Located
from printgen.prose.tree import Figure, Image, ItemList, ListItem, Paragraph, Prose, Quote


def pictures_in(event: Event) -> Iterator[Image]:
    """Yield every picture, whether it is a field's whole value or stands in prose."""
    for _, entry in event.entries():
        yield from _within(entry)


def _within(value: object) -> Iterator[Image]:
    match value:
        case str() | int() | None | Paragraph():  # nearly all, so they are ruled out first
            pass
        case Image():
            yield value
        case Located():
            for field in fields_of(type(value)).values():
                yield from _within(getattr(value, field.attribute))
        case Figure(image):
            yield image
        case ItemList(inner) | Prose(inner) | Quote(inner) | ListItem(_, inner):
            yield from _within(inner)
        case object(text=Prose() as prose):  # a contact, or a part in a plot
            yield from _within(prose)
        case tuple():
            for item in value:
                yield from _within(item)
