"""Finds the letters that one element of a Word run stands for."""

import re
from xml.etree.ElementTree import Element

from printgen.inputs.documents.word_styles import Properties, properties_of
from printgen.text.odd_characters import LINE_BREAK

_LETTERS = {"tab": " ", "ptab": " ", "br": LINE_BREAK, "cr": LINE_BREAK}
_LETTERS |= {"noBreakHyphen": "-", "softHyphen": "\u00ad"}
_SYMBOLS = {
    "symbol": dict(zip(b"\xa7\xa8\xa9\xaa\xb7\xac\xae\xb4\xb0\xb1-", "♣♦♥♠•←→×°±−", strict=True)),
    "wingdings": dict(zip(b"JL\xdf\xe0\xe7\xe8\xa7\x9f\xfc", "☺☹←→←→▪•✓", strict=True)),
}
_SHIFTED = {
    "superscript": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "subscript": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}


def chosen_in(field_start: Element) -> list[str]:
    """Return the option chosen in an old form's drop-down list, as a list of one or none.

    The document's text does not repeat it.
    """
    chosen = int(properties_of(field_start.find("ffData/ddList")).get("result", 0))
    options = field_start.findall("ffData/ddList/listEntry")
    return [option.get("val", "") for option in options[chosen : chosen + 1]]


def letters_of(element: Element, look: Properties) -> str:
    """Return the text of one element of a run: its words, a symbol, a space or a break."""
    if element.tag == "t":
        text = re.sub("[\t\n\r]", " ", element.text or "")
        shift = _SHIFTED.get(look.get("vertAlign", ""))
        return text.translate(shift) if shift else text
    if element.tag == "sym":
        code = int(element.get("char", "3F"), 16)
        return _SYMBOLS.get(element.get("font", "").lower(), {}).get(code & 0xFF) or chr(code)
    return _LETTERS.get(element.tag, "")
