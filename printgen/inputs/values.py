"""Parses numbers, switches, cards, lengths and colours, in the ways that people write them.

Each parser raises `BadValueError`, a `ValueError` whose text is a plain message.
"""

import re

from printgen import limits
from printgen.diagnostics import Hint
from printgen.diagnostics.hints import for_terminal
from printgen.inputs import cell_words
from printgen.rules.cards import Cards, Suit
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of, quoted


class BadValueError(ValueError):
    def __init__(self, message: str, hint: str | Hint) -> None:
        super().__init__(f"{message}: {for_terminal(hint)}")
        self.message = message
        self.hint = hint


_FULL_WIDTH = {0xFF01 + n: ord("!") + n for n in range(94)}
_WHOLE = re.compile(r"([+-]?) ?([0-9]{1,18})(?:[.,]0{1,2}|\.0{4,})?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9](\.[0-9]{1,15})?[eE][+-]?0?0?[0-9]")
_YES = {"yes", "y", "on", "1", "1.0", "x", "✓", "✔", "☑", *cell_words.TRUE}
_NO = {"no", "n", "off", "0", "0.0", "☐", *cell_words.FALSE}
_POINTS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0, '"': 72.0, "inch": 72.0, "pt": 1.0}
_LENGTH = re.compile(r'([+-]?(?:[0-9]{1,9}(?:[.,][0-9]*)?|\.[0-9]+)) ?(mm|cm|inch|in|"|pt)?')
# The private characters are the suits of the Symbol font, as Word and Excel insert them.
_SUITS = {
    name: suit
    for suit, names in (
        (Suit.CLUBS, "♣ ♧ \uf0a7 c club clubs physicality"),
        (Suit.HEARTS, "♥ ♡ ❤ \uf0a9 h heart hearts influence"),
        (Suit.DIAMONDS, "♦ ♢ ◆ ◇ ◊ \uf0a8 d diamond diamonds thought"),
        (Suit.SPADES, "♠ ♤ \uf0aa s spade spades hope"),
    )
    for name in names.split()
}
_CARD_FORM = "write a number and a suit, such as 8♦, 8D, 8 diamonds or 3♣ + 2♦"


def _plain(text: str) -> str:
    text = one_line(text).translate(_FULL_WIDTH).lower()
    return text.replace("−", "-").replace("–", "-").replace("\ufe0f", "").replace("\ufe0e", "")


def parse_whole(text: str) -> int:
    match = _WHOLE.fullmatch(text) or _WHOLE.fullmatch(_plain(text))
    if not match and _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    if not match:
        raise BadValueError(
            f"{quoted(text)} is not a whole number", "write digits alone, such as 5"
        )
    return int(match[1] + match[2])


def parse_factor(text: str) -> float:
    """Parse a number that has no unit, and may have a decimal point or comma."""
    if not re.fullmatch(r"[+-]?([0-9]{1,9}([.,][0-9]*)?|\.[0-9]+)", text):
        hint = "write one such as 1.25, with no unit"
        raise BadValueError(f"{quoted(text)} is not a number", hint)
    return float(text.replace(",", "."))


def parse_flag(text: str) -> bool:
    word = _plain(text)
    if word not in _YES and word not in _NO:
        raise BadValueError(f"{quoted(text)} is neither yes nor no", "write true or false")
    return word in _YES


def parse_suit(text: str) -> Suit:
    if (suit := _SUITS.get(_plain(text))) is None:
        raise BadValueError(
            f"{quoted(text)} is not an attribute", "write Physicality, Influence, Thought or Hope"
        )
    return suit


def parse_cards(text: str) -> Cards:
    """Parse a number of cards: `8♦`, `♦8`, `3 clubs + 2D` and the like."""
    fault = f"{quoted(text)} is not a number of cards"
    if re.search(r"[0-9] ?\?|\? ?[0-9]", text):
        raise BadValueError(
            fault, "Excel turns a suit into ? in a plain CSV: write 8D, or save as CSV UTF-8"
        )
    tokens = re.findall(r"[0-9]+(?:[.][0-9]+)?|[a-z]+|[^\s,;:+&×]", _plain(text).rstrip("."))
    tokens = [token for token in tokens if token not in ("and", "x", "of", "card", "cards")]
    if not tokens or len(tokens) % 2:
        raise BadValueError(fault, _CARD_FORM)
    counts: dict[Suit, int] = {}
    for first, second in zip(tokens[::2], tokens[1::2], strict=True):
        number, name = (second, first) if first in _SUITS else (first, second)
        if name not in _SUITS or not re.fullmatch("[0-9]+", number):
            raise BadValueError(fault, _CARD_FORM)
        if _SUITS[name] in counts:
            raise BadValueError(f"{quoted(text)} names one suit twice", _CARD_FORM)
        if len(number) > 9 or int(number) > limits.NUMBER:
            raise BadValueError(f"{quoted(text)} is over the limit of 1,000 cards", _CARD_FORM)
        counts[_SUITS[name]] = int(number)
    if not any(counts.values()):
        raise BadValueError(f"{quoted(text)} is no cards at all", _CARD_FORM)
    return Cards(**{str(suit): count for suit, count in counts.items()})


def parse_length(text: str, bare_unit: str | None = "pt") -> float:
    """Parse a length, and return it in points.

    A number alone is in `bare_unit`. If that is None, it is refused unless it is 0.
    """
    match = _LENGTH.fullmatch(_plain(text))
    hint = "write a number and mm, cm, in or pt, such as 3mm"
    if not match:
        raise BadValueError(f"{quoted(text)} is not a length", hint)
    number, unit = float(match[1].replace(",", ".")), match[2] or bare_unit
    if unit is None and number:
        raise BadValueError(f"{quoted(text)} has no unit", hint)
    return number * _POINTS[unit or "pt"]


def parse_offset(text: str) -> tuple[float, float]:
    """Parse two lengths such as `3mm,0`, and return how far right and down, in points."""
    plain = _plain(text).strip("[]()")
    # A comma may be a decimal one, so the surest separators are tried first.
    splits = (r";", r", |(?<=[a-z\"]),", r",", r" (?=[-+.0-9])")
    parts = next((two for split in splits if len(two := re.split(split, plain)) == 2), None)
    if parts is None:
        raise BadValueError(
            f"{quoted(text)} is not two lengths", "write how far right and down, such as 3mm,0"
        )
    right, down = (parse_length(part, None) for part in parts)
    if max(abs(right), abs(down)) > 2 * _POINTS["in"]:
        raise BadValueError(
            f"{quoted(text)} is over the limit of 2 inches", "printers drift by a few mm at most"
        )
    return right, down


def parse_colour(text: str) -> str:
    """Parse `#rgb`, `#rrggbb` or a CSS name, and return it as `#rrggbb`."""
    if match := re.fullmatch("#([0-9a-f]{3})|#?([0-9a-f]{6})", _plain(text)):
        return "#" + (match[2] or "".join(digit * 2 for digit in match[1]))
    from PIL import ImageColor

    name = key_of(text).replace("_", "")
    if name not in ImageColor.colormap:
        raise BadValueError(
            f"{quoted(text)} is not a colour",
            Hint(
                'write a name such as darkred, or a code in quotes such as "#8b1a1a"',
                "write a name such as darkred, or a code such as #8b1a1a",
            ),
        )
    return "#" + bytes(ImageColor.getrgb(name)).hex()
