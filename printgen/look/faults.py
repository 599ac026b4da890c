"""A mistake in a layout."""

from xml.etree.ElementTree import Element

from printgen.diagnostics import Location


class LayoutError(Exception):
    def __init__(self, message: str, hint: str, tag: Element | None = None) -> None:
        super().__init__(message)
        self.message, self.hint, self.tag = message, hint, tag

    @property
    def location(self) -> Location | None:
        return None
