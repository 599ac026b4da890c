"""What each writing system needs before it can be set. ICU is imported only for those that do."""

import re
from functools import cache
from importlib.util import find_spec

# Each of these is the inside of a character class.
RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# Thai, Lao, Tibetan, Burmese and Khmer put no spaces between words.
UNSPACED = "\u0e00-\u109f\u1780-\u17ff"
# Their letters join, stack or change places.
COMPLEX = (
    f"{RIGHT_TO_LEFT}\u0900-\u109f\u1700-\u1aaf\u1b00-\u1c7f\ua800-\uaaff\uabc0-\uabff"
    "\U00011000-\U00011fff"
)
JOINERS = "\u200c\u200d"
DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069"

_EMOJI_MARKS = "\ufe0f" + "".join(map(chr, range(0xE0020, 0xE0080)))  # and the tags of a flag
_PICTOGRAPH = f"[\u2190-\u2bff\U0001f000-\U0001faff][{_EMOJI_MARKS}\U0001f3fb-\U0001f3ff]*"
# A pattern for one that may take several characters: a flag, a key, or pictographs joined.
EMOJI = (
    "[\U0001f1e6-\U0001f1ff]{2}|[#*0-9]\ufe0f?\u20e3"
    f"|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})+|(?=[\U0001f000-\U0001faff]){_PICTOGRAPH}"
)

HAS_COMPLEX = re.compile(f"[{COMPLEX}]").search
NOT_DRAWN = frozenset(f" \n\u00a0\u00ad\u200b{JOINERS}{DIRECTION_MARKS}{_EMOJI_MARKS}")
_UNSPACED = re.compile(f"[{UNSPACED}]+")
_NEEDS_ICU = re.compile(f"[{RIGHT_TO_LEFT}{UNSPACED}]")


@cache
def has_icu() -> bool:
    return find_spec("icu") is not None


def lacks_support(character: str) -> bool:
    """Return whether a character needs the `scripts` extra, and that is not installed."""
    return bool(_NEEDS_ICU.match(character)) and not has_icu()


def with_word_breaks(text: str) -> str:
    """Put a zero-width space between the words of an unspaced script, if ICU is installed."""
    return _UNSPACED.sub(_break_words, text) if not text.isascii() and has_icu() else text


def _break_words(match: re.Match[str]) -> str:
    import icu

    breaks = icu.BreakIterator.createLineInstance(icu.Locale.getRoot())
    breaks.setText(match[0])
    stops = list(breaks)
    return "\u200b".join(match[0][a:b] for a, b in zip([0, *stops], stops, strict=False))
