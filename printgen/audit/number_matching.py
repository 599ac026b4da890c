"""Finds a number on a piece by the words and suits that stand beside it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from printgen.text.word_runs import folded

NUMBER = r"(<\d+>)"
HAND = r"((?:\+?<\d+>[♣♥♦♠])+)"
_DASH = re.compile(r"(?<=\d)(?:-| to )(?=\d)")
_MINUS = re.compile(r"(?<!\w)-(?=\d)")
_UNUSED = re.compile(r"[^\w<>♣♥♦♠+−–]")


def compact(text: str) -> str:
    """Reduce text to letters, suits, signs and bracketed numbers, as in `power<12>`.

    Then no line break matters.
    """
    text = _MINUS.sub("−", _DASH.sub("–", folded(text).replace("<", " ").replace(">", " ")))
    return _UNUSED.sub("", re.sub(r"\d+", r"<\g<0>>", text))


def legible(text: str) -> str:
    """Spell compact numbers as a message shows them: `+2`, `8♦ 2♣`."""
    return re.sub(r"(?<![+−–])<", " ", re.sub(r"(?<=[♣♥♦♠])\+", "", text)).translate(_BARE).strip()


_BARE = str.maketrans("", "", "<>")


def _all_groups(match: re.Match[str]) -> str:
    return ", ".join(map(legible, match.groups("")))


@dataclass(frozen=True)
class ShownNumber:
    """One or more numbers that a piece shows, and the ways in which they may stand there."""

    called: str
    value: str  # as `read` gives it; empty if the piece must not show one
    patterns: Sequence[str]  # over compact text, with a group round each number
    after: str = ""  # compact text that a pattern must follow, such as a name
    everywhere: bool = False  # every match must be right, and not only one of them
    required: bool = True  # the bundled layout shows it
    vital: bool = False  # any layout should show it
    read: Callable[[re.Match[str]], str] = _all_groups

    def readings(self, text: str) -> list[str]:
        """Return each value that compact text shows in this figure's place."""
        patterns = [re.compile(pattern) for pattern in self.patterns]
        if not self.after:
            return [self.read(match) for pattern in patterns for match in pattern.finditer(text)]
        matches = (
            pattern.match(text, at) for at in _ends(self.after, text) for pattern in patterns
        )
        return [self.read(match) for match in matches if match]


def _ends(part: str, text: str) -> Iterator[int]:
    at = -1
    while (at := text.find(part, at + 1)) >= 0:
        yield at + len(part)
