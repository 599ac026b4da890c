"""Reads the styles of an OpenDocument spreadsheet, as far as they change what a cell shows."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from printgen import limits
from printgen.inputs.looks import Look, colour_of


class OdsLooks:
    """The styles of cells, of stretches of text and of worksheets, by name."""

    def __init__(self, styles: Iterable[Element]) -> None:
        self._styles = {style.get("name"): style for style in styles}
        self._looks: dict[tuple[str | None, Look], Look] = {}

    def is_sheet_hidden(self, name: str | None) -> bool:
        style = self._styles.get(name)
        return style is not None and style.find("table-properties[@display='false']") is not None

    def inside(self, name: str | None, outer: Look, depth: int = 0) -> Look:
        """Return the look of text in a style, given the look of what is round it."""
        if (style := self._styles.get(name)) is None or depth > limits.NESTING:
            return outer
        if (name, outer) not in self._looks:
            look = self.inside(style.get("parent-style-name"), outer, depth + 1)
            for cell in style.iterfind("table-cell-properties[@background-color]"):
                look = look._replace(behind=colour_of(cell.get("background-color")) or outer.behind)
            for text in style.iterfind("text-properties"):
                look = _with_text_properties(look, text.attrib)
            self._looks[name, outer] = look
        return self._looks[name, outer]


def _with_text_properties(look: Look, own: dict[str, str]) -> Look:
    if line := own.get("text-line-through-style"):
        look = look._replace(is_struck=line != "none")
    if own.get("use-window-font-color") == "true":
        look = look._replace(ink=None)
    elif ink := colour_of(own.get("color")):
        look = look._replace(ink=ink)
    if font := own.get("font-family") or own.get("font-name"):
        # A font that is declared twice has a digit added to its name.
        look = look._replace(
            font=re.sub(r"(?<=[a-z])[0-9]$|(?<= [0-9])[0-9]$", "", font.strip("'"))
        )
    if size := re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)pt", own.get("font-size", "")):
        look = look._replace(size=float(size[1]))
    if position := own.get("text-position"):
        is_level, is_low = position.startswith("0%"), position.startswith(("sub", "-"))
        look = look._replace(shift="" if is_level else "lowered" if is_low else "raised")
    return look
