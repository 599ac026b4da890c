"""Whether words from an event's look can be printed as they are meant."""

import unicodedata
from collections.abc import Callable

from printgen.diagnostics import Location, Problems

_NOT_DRAWN = frozenset("\u00a0\u00ad\u200b")
# Scripts whose letters join, stack or change places, by the first word of their Unicode names.
_SHAPED = frozenset(
    {
        *("DEVANAGARI", "BENGALI", "GURMUKHI", "GUJARATI", "ORIYA", "TAMIL", "TELUGU", "KANNADA"),
        *("MALAYALAM", "SINHALA", "THAI", "LAO", "TIBETAN", "MYANMAR", "KHMER", "MONGOLIAN"),
        *("BALINESE", "JAVANESE", "SUNDANESE", "BUGINESE", "BATAK", "LIMBU", "LEPCHA", "CHAM"),
        *("CHAKMA", "MEETEI", "TAI", "PHAGS-PA", "BRAHMI", "ARABIC", "HEBREW", "SYRIAC"),
    }
)

Covers = Callable[[str], bool]  # whether any font has a character


def needs_shaping(character: str) -> bool:
    is_right_to_left = unicodedata.bidirectional(character) in ("R", "AL", "AN")
    return is_right_to_left or unicodedata.name(character, "?").split()[0] in _SHAPED


def check_printable(text: str, place: Location, covers: Covers, problems: Problems) -> bool:
    """Reports the first character that cannot be."""
    for character in dict.fromkeys(text):
        if character.isascii() or character in _NOT_DRAWN:
            continue
        if needs_shaping(character):
            script = unicodedata.name(character, "this").split()[0].title()
            message = f"printgen cannot set {script} script: it would be out of order or unjoined"
            hint = "write it in Latin letters"
            problems.error("unsupported-script", message, place.narrowed_to(character), hint)
            return False
        if not covers(character):
            message = f"no font has {character} (U+{ord(character):04X})"
            hint = "put a .ttf font that has it in layouts/, and name it under `fonts: fallback:`"
            problems.error("missing-glyph", message, place.narrowed_to(character), hint)
            return False
    return True
