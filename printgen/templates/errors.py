"""A mistake in a layout, and where it was typed."""

from xml.etree.ElementTree import Element

from printgen.diagnostics import Location


class PlacedTag(Element):
    """A tag from an event's own layout, which knows its place in the template."""

    location: Location
    end: Location  # of its closing tag


class LayoutError(Exception):
    def __init__(self, message: str, hint: str, at: Element | Location | None = None) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint
        place = at.location if isinstance(at, PlacedTag) else at
        self.location = place if isinstance(place, Location) else None
