"""How a stretch of text looks, and so which words its author saw.

Word documents, pastes and spreadsheets are all judged by these rules.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from printgen.inputs.symbol_fonts import as_unicode, draws_symbols

Colour = tuple[float, float, float]  # red, green and blue, each from 0 to 1
Shift = Literal["", "raised", "lowered"]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (1, 1, 1)
CROSSED_OUT = "crossed-out"
PALE = "white"

_LEAST_SIZE = 2.5  # in points
_LEAST_CONTRAST = 1.5
# WCAG's contrast adds 0.05 for stray light, by which dark grey on black would count as legible.
_STRAY_LIGHT = 0.15
_OTHER_HUE = 0.65  # so far apart in red, green or blue, colours of one lightness can be told apart
_SHIFTED = {
    "raised": str.maketrans("0123456789+-−=()nx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ"),
    "lowered": str.maketrans("0123456789+-−=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ"),
}
_SUM = re.compile(r"[-−+=()0-9nx\s]*")


class Look(NamedTuple):
    """All that decides whether text can be seen, and which letters it shows."""

    bold: bool = False
    italic: bool = False
    is_underlined: bool = False
    is_link: bool = False
    is_struck: bool = False
    is_hidden: bool = False  # it is not drawn at all
    ink: Colour | None = None  # None if the program picks one that can be read
    behind: Colour | None = WHITE  # None if it is a picture
    opacity: float = 1
    size: float = 11  # in points
    font: str = ""
    is_symbol_font: bool = False  # by the file's own account
    shift: Shift = ""

    @property
    def is_emphasised(self) -> bool:
        """Whether it prints in italic. Underlining does, unless it marks a link."""
        red, green, blue = self.ink or BLACK
        is_link = self.is_link or (blue > 0.5 and blue - 0.2 > max(red, green))
        return self.italic or (self.is_underlined and not is_link)

    def highlighted(self, colour: Colour) -> "Look":
        """Return this look under a highlighter, which turns no automatic ink white."""
        return self._replace(ink=self.ink or BLACK, behind=colour)


@lru_cache(maxsize=1024)
def how_obscured(look: Look) -> str:
    """Return a word for how text was put out of sight, such as `white`, or "" if it can be read."""
    if look.is_struck:
        return CROSSED_OUT
    if look.is_hidden or look.opacity < 0.1:
        return "invisible"
    if look.size < _LEAST_SIZE:
        return "tiny"
    if look.ink is None or look.behind is None:
        return ""
    ink = mixed(look.ink, look.behind, look.opacity)
    darker, lighter = sorted(_luminance(colour) + _STRAY_LIGHT for colour in (ink, look.behind))
    apart = max(abs(one - other) for one, other in zip(ink, look.behind, strict=True))
    if lighter / darker >= _LEAST_CONTRAST or apart >= _OTHER_HUE:
        return ""
    return PALE if min(ink) > 0.7 else "blacked-out"


def letters_shown(text: str, look: Look) -> str:
    """Return text with its symbols and raised or lowered figures as the Unicode they look like."""
    if text.isascii() and not (look.shift or look.is_symbol_font or draws_symbols(look.font)):
        return text
    text = as_unicode(text, look.font, look.is_symbol_font)
    if not look.shift:
        return text
    table = _SHIFTED[look.shift]
    if _SUM.fullmatch(text):
        return text.translate(table)
    return re.sub("[0-9]+", lambda digits: digits[0].translate(table), text)


@lru_cache(maxsize=1024)
def colour_of(code: str | None) -> Colour | None:
    """Return the colour of a code such as `FF0000`, `#ff0000` or `FFFF0000`, or else None."""
    if not (match := re.fullmatch("#?(?:[0-9a-f]{2})?([0-9a-f]{6})", (code or "").lower())):
        return None
    red, green, blue = bytes.fromhex(match[1])
    return red / 255, green / 255, blue / 255


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    """Return the blend that has this share of `colour`, and the rest of `other`."""
    red, green, blue = (a * share + b * (1 - share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def _luminance(colour: Colour) -> float:
    red, green, blue = (float(max(0, level) ** 2.2) for level in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
