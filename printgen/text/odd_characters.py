"""Removes or replaces the unseen characters that word processors and the web leave in text."""

import re
import unicodedata

from printgen.diagnostics import Location, Problems
from printgen.text.writing_systems import DIRECTION_MARKS, EMOJI, HAS_COMPLEX, JOINERS

LINE_BREAK = "\u2028"
DOTS = "•·◦▪●‣"
# Word's other bullets are private characters of Wingdings. Before a number, one may be a suit.
_DINGBAT = r"[\uf021-\uf0ff](?=\t|[ \u00a0]++[^\s0-9])"
# What starts an item of a list, as people type it and as word processors paste it.
BULLET = (
    rf"(?:[-*–]|[0-9]{{1,2}}[.)]|{_DINGBAT})[ \t\u00a0]+"
    rf"|[{DOTS}\uf0b7][ \t\u00a0]*|-(?=[A-Z][a-z])"
)
_DINGBAT_BULLET = re.compile(rf"^([ \t]*+){_DINGBAT}", re.MULTILINE)

_ILLEGAL = "\x00-\x08\x0e-\x1d\x7f-\x84\x86-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff"
# A class with many members beyond U+FFFF is slow, so those are matched as one range and sifted.
_MAYBE_ILLEGAL = re.compile(f"[{_ILLEGAL}\U0001fffe-\U0010ffff]")
_UNSEEN = (
    *(0x034F, 0x061C, 0x180E, 0x200C, 0x200D, 0x200E, 0x200F, 0xFEFF),
    *range(0x202A, 0x202F),  # directions of writing
    *range(0x2060, 0x2070),  # joiners, and more directions
    *range(0x180B, 0x180E),  # variation selectors, here and below
    *range(0xFE00, 0xFE10),
    *range(0xE0100, 0xE01F0),
)
_MEANT = {
    **dict.fromkeys(map(chr, _UNSEEN), ""),
    **dict.fromkeys(map(chr, (0x1680, *range(0x2000, 0x200B), 0x205F, 0x3000)), " "),
    **dict.fromkeys("\u2007\u202f", "\u00a0"),
    **dict.fromkeys("\v\x85", LINE_BREAK),
    **dict.fromkeys("\f\u2029", "\n\n"),
    "\r": "\n",
    # Word's own no-break and optional hyphens, and its bullet from the Symbol font.
    **dict(zip("\x1e\x1f\uf0b7", "-\u00ad•", strict=True)),
}
_ODD = re.compile(
    f"{EMOJI}|[{''.join(c for c in _MEANT if c <= chr(0xFFFF))}\U000e0100-\U000e01ef]"
)
_MOST_REPORTED = 20


def tidy(text: str, location: Location, problems: Problems) -> str:
    """Return text in NFC, with unseen characters removed or replaced, and report illegal ones.

    The only odd characters left are tabs, U+00A0, U+00AD, U+200B and U+2028. Text in a script that
    needs them keeps its joiners and direction marks too, as does an emoji.
    """
    if text.isascii() and text.replace("\n", "").isprintable():
        return text.strip("\n").rstrip()
    text = without_illegal(text, location, problems).replace("\r\n", "\n")
    text = _DINGBAT_BULLET.sub(r"\1•", text)
    kept = JOINERS + DIRECTION_MARKS if HAS_COMPLEX(text.replace("\u061c", "")) else ""
    text = _ODD.sub(
        lambda match: match[0] if match[0] in kept else _MEANT.get(match[0], match[0]), text
    )
    text = unicodedata.normalize("NFC", text).strip("\n").rstrip()
    return text if text.strip(" \t\n\u00a0\u00ad\u200b\u2028") else ""


def without_illegal(text: str, location: Location, problems: Problems) -> str:
    """Report control characters and noncharacters, and replace each with an unseen U+2060."""
    found = sorted(filter(_is_illegal, set(_MAYBE_ILLEGAL.findall(text))))
    for character in found[:_MOST_REPORTED]:
        problems.error(
            "control-character",
            f"U+{ord(character):04X} is a control code, which cannot be printed",
            location.narrowed_to(character),
            "delete it; if you cannot see it, type the words on each side of it again",
        )
    return text.translate(dict.fromkeys(map(ord, found), "\u2060")) if found else text


def _is_illegal(character: str) -> bool:
    return ord(character) <= 0xFFFF or ord(character) & 0xFFFE == 0xFFFE


def one_line(text: str) -> str:
    """Return tidied text as a single line with plain spaces."""
    if text.isascii():
        return " ".join(text.split())
    text = text.replace("\u00ad", "").replace("\u200b", "")
    return unicodedata.normalize("NFC", " ".join(text.split()))
