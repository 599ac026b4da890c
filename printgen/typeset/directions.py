"""Works out the direction and order of right-to-left text, alone or among other text."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from printgen.text.writing_systems import RIGHT_TO_LEFT, has_icu

RIGHT_TO_LEFT_MARK, _LEFT_TO_RIGHT_MARK = "\u200f", "\u200e"
_LANGUAGES = frozenset(("ar", "ckb", "dv", "fa", "he", "ps", "sd", "syr", "ug", "ur", "yi"))
_ANY_RIGHT_TO_LEFT = re.compile(f"[{RIGHT_TO_LEFT}{RIGHT_TO_LEFT_MARK}]")
_FIRST_LETTERS = re.compile(r"([^\W\d_])\S*")
_AFTER_RIGHT_TO_LEFT = re.compile(
    rf"(?<=[{RIGHT_TO_LEFT}])(?:(?![{RIGHT_TO_LEFT}])[\W\d_])++(?![{RIGHT_TO_LEFT}])"
)
_DIGIT = re.compile("[0-9]")
_BEYOND_UTF16 = re.compile("[\U00010000-\U0010ffff]")
_STAND_INS = {"L": "a", "R": "\u05d0", "AL": "\u0627", "NSM": "\u0300", "EN": "1", "AN": "\u0661"}
_MOST_WORDS = 0.8


def is_right_to_left_language(language: str) -> bool:
    return language.partition("-")[0].lower() in _LANGUAGES


def has_right_to_left(text: str) -> bool:
    """Return whether text has right-to-left characters, and ICU is there to order them."""
    return not text.isascii() and bool(_ANY_RIGHT_TO_LEFT.search(text)) and has_icu()


def runs_right_to_left(text: str) -> bool:
    """Return whether a paragraph as a whole runs from right to left.

    It goes the way of its first word, unless most of its words go the other. So an English sentence
    may start with a Hebrew name. A direction mark at its start decides outright.
    """
    if text.startswith((RIGHT_TO_LEFT_MARK, "\u061c", _LEFT_TO_RIGHT_MARK)):
        return text[0] != _LEFT_TO_RIGHT_MARK
    words = [bool(_ANY_RIGHT_TO_LEFT.match(first)) for first in _FIRST_LETTERS.findall(text)]
    if not words:
        return False
    return 2 * sum(words) >= len(words) if words[0] else sum(words) > _MOST_WORDS * len(words)


def levels_of(text: str, right_to_left: bool) -> Sequence[int]:
    """Return each character's level, by Unicode's bidirectional algorithm.

    Odd levels run leftwards.
    """
    import icu

    # ICU gives a level for each UTF-16 unit, so a character that takes two is swapped for one that
    # takes one.
    text = _BEYOND_UTF16.sub(
        lambda match: _STAND_INS.get(unicodedata.bidirectional(match[0]), "!"), text
    )
    if not right_to_left:
        # Left to itself, the algorithm would put the 3 of "pay דוד 3♣" in front of the name.
        text = _AFTER_RIGHT_TO_LEFT.sub(lambda match: _DIGIT.sub("a", match[0]), text)
    paragraph = icu.Bidi()
    paragraph.setPara(icu.UnicodeString(text), int(right_to_left))
    return tuple(paragraph.getLevels())


def visual_order(levels: Sequence[int]) -> list[int]:
    """Return the indexes of a line's runs from left to right, given their levels."""
    order = list(range(len(levels)))
    # Unicode's rule L2: from the highest level down, reverse each stretch at that level or above.
    for level in range(max(levels, default=0), 0, -1):
        groups = groupby(order, lambda index: levels[index] >= level)  # noqa: B023
        order = [n for turned, group in groups for n in list(group)[:: -1 if turned else 1]]
    return order
