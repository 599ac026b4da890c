"""The error for a mistake in a layout, and the tag that knows where it was typed."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from printgen.diagnostics import Location
from printgen.diagnostics.fixes import SetAside
from printgen.diagnostics.hints import Hint, as_hint


class PlacedTag(Element):
    """A tag from an event's own layout, which knows its place in the template."""

    location: Location
    end: Location  # of its closing tag


class LayoutError(Exception):
    """A mistake in a layout, with a hint, and with its place if `at` gives one."""

    def __init__(self, message: str, hint: str, at: Element | Location | None = None) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint
        place = at.location if isinstance(at, PlacedTag) else at
        self.location = place if isinstance(place, Location) else None


def add_set_aside_advice(advice: str | Hint, file: str) -> Hint:
    """Extend the advice on an event's own template with an offer to use the bundled one."""
    hint = as_hint(advice)
    aside = "or to print with the bundled template, set this one aside: start its name with _"
    in_app = "set this template aside, to print with printgen's own"
    return replace(hint, text=f"{hint.text}\n{aside}", in_app=in_app, fix=SetAside(file))
