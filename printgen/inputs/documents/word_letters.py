"""Finds the letters that one element of a Word run stands for."""

import re
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from printgen.inputs.documents.word_styles import Properties, is_on, properties_of
from printgen.text.odd_characters import LINE_BREAK

_LETTERS = {"tab": " ", "ptab": " ", "br": LINE_BREAK, "cr": LINE_BREAK}
_LETTERS |= {"noBreakHyphen": "-", "softHyphen": "\u00ad"}


def shown_by_form_field(field_start: Element) -> str:
    """Return an old form's tick box, or the option chosen in its drop-down list, or else "".

    The document's text does not repeat them.
    """
    for box in map(properties_of, field_start.iterfind("ffData/checkBox")):
        return "☒" if is_on(box, "checked" if "checked" in box else "default") else "☐"
    menu = properties_of(field_start.find("ffData/ddList"))
    chosen = int(menu.get("result", menu.get("default", 0)))
    options = field_start.findall("ffData/ddList/listEntry")
    return "".join(option.get("val", "") for option in options[chosen : chosen + 1])


def letters_of(element: Element, run: Properties) -> Iterator[tuple[str, str]]:
    """Yield the text of one element of a run, each stretch with its font.

    Word has one font for ASCII, and another for the letters beyond it.
    """
    if element.tag == "t":
        text = re.sub("[\t\n\r]", " ", element.text or "")
        first, other = run.get("ascii", ""), run.get("hAnsi", "")
        if first == other or text.isascii():
            yield text, first
            return
        for is_ascii, letters in groupby(text, str.isascii):
            yield "".join(letters), first if is_ascii else other or first
    elif element.tag == "sym":
        yield chr(int(element.get("char", "FFFC"), 16)), element.get("font") or run.get("ascii", "")
    elif element.tag in _LETTERS:
        yield _LETTERS[element.tag], ""
