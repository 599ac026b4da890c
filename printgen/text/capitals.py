"""Sets words in capitals, unless that would change what they say."""

import re

# Any letter that is not Latin, and the Latin ones whose capital is another letter's.
_CHANGED = re.compile(r"[^\W\d_A-Za-zÀ-ÖØ-Þà-öø-İĲ-ňŊ-žƀ-ɏḀ-ẕẠ-ỿ]")
_DOTTED_I = ("tr", "az")  # whose I is the capital of another letter than i


def in_capitals(text: str, language: str) -> str:
    """Return text in capitals, or as typed if it has a letter such as η, whose capital reads H."""
    if language.partition("-")[0] in _DOTTED_I or (not text.isascii() and _CHANGED.search(text)):
        return text
    return text.upper()
