"""Applies the theme's styles to text, at one piece's colour and scale."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printgen.drawing.marks import Bookmark, Colour, Run
from printgen.text.capitals import in_capitals
from printgen.text.writing_systems import COMPLEX, with_word_breaks
from printgen.theme.styles import Theme, rgb
from printgen.typeset.directions import has_right_to_left, runs_right_to_left
from printgen.typeset.even_type import Ceilings
from printgen.typeset.fonts import NO_BREAK_SPACE, FontSet, ResolvedStyle
from printgen.typeset.hyphenation import Hyphenator
from printgen.typeset.line_breaking import LineBreaker
from printgen.typeset.paragraphs import Text
from printgen.typeset.quotes import curl
from printgen.typeset.shaped_text import ShapedText
from printgen.typeset.tagging import rank_of

_CENTRED = 0.5
_TALL = re.compile(f"(?![א-ת])[{COMPLEX}]")  # with vowels above and below, as plain Hebrew has not
_TALL_LEADING = 1.5
_LARGE_LEADING = 1.3
SMALLEST_TYPE = 8.0
LARGE_PRINT, SMALLEST_LARGE_PRINT = 18.0, 16.0


@dataclass(frozen=True)
class PieceStyle:
    """The colour and sizes that apply to a whole piece."""

    own: Colour  # the piece's own colour: its Order's, or else the accent
    large_print: bool = False
    scale: float = 1.0  # of everything, to suit the stock
    squeeze: float = 1.0  # of the words alone, to make them fit
    floor: float = SMALLEST_TYPE  # the smallest type size
    ceilings: Ceilings = ()


class TextStyle(NamedTuple):
    """The style in force at one point in a template. Child tags inherit it."""

    style: str = "body"
    colour: str = ""
    align: float = 0.0
    bold: bool = False
    italic: bool = False


Phrase = tuple[str, TextStyle]


class ThemeStyles:
    """The theme with its fonts and colours loaded. One serves a whole build."""

    def __init__(
        self, theme: Theme, fonts: FontSet, ink_saver: bool, names: frozenset[str] = frozenset()
    ) -> None:
        self.theme, self.fonts, self.ink_saver = theme, fonts, ink_saver
        self.hyphenator = Hyphenator(fonts.language, names)
        colours = {**theme.colours, **(theme.ink_saver if ink_saver else {})}
        self.colours = {name: rgb(colour) for name, colour in colours.items()}
        self._resolved_styles: dict[PieceStyle, dict[TextStyle, ResolvedStyle]] = {}

    def resolved_styles(self, piece_style: PieceStyle) -> dict[TextStyle, ResolvedStyle]:
        return self._resolved_styles.setdefault(piece_style, {})


class StyleContext:
    """Scales lengths and styles text for one piece at one size."""

    def __init__(self, theme_styles: ThemeStyles, piece_style: PieceStyle) -> None:
        self.theme_styles, self.piece_style = theme_styles, piece_style
        self.styles = theme_styles.theme.styles
        self.colours = {**theme_styles.colours, "own": piece_style.own}
        self._resolved_styles = theme_styles.resolved_styles(piece_style)

    def length(self, points: float) -> float:
        """Scale a length to suit the stock."""
        return points * self.piece_style.scale

    def spacing(self, points: float) -> float:
        """Scale a gap to suit the stock, and squeeze it along with the words."""
        return points * self.piece_style.scale * self.piece_style.squeeze

    def size(self, text_style: TextStyle) -> float:
        return self.resolve(text_style).size

    def resolve(self, text_style: TextStyle) -> ResolvedStyle:
        if text_style not in self._resolved_styles:
            self._resolved_styles[text_style] = self._apply_theme(text_style)
        return self._resolved_styles[text_style]

    def text(
        self,
        phrases: Sequence[Phrase],
        text_style: TextStyle,
        scale: float = 1.0,
        bookmark: Bookmark | None = None,
        rank: int = 0,
    ) -> Text:
        """Build a paragraph from styled phrases, with its quotes curled and its fonts chosen.

        `rank` makes it a heading of that rank, whatever its style.
        """
        fonts, runs = self.theme_styles.fonts, list[Run]()
        typed, start = "".join([words for words, _ in phrases]), 0
        # English quotes would face the wrong way there, and Hebrew has straight ones in its words.
        curled = typed if has_right_to_left(typed) and runs_right_to_left(typed) else curl(typed)
        for words, own_style in phrases:
            words, start = curled[start : start + len(words)], start + len(words)
            resolved = self.resolve(own_style)
            if scale != 1:
                resolved = resolved._replace(size=self._floored(resolved.size, scale))
            if self.styles[own_style.style].capitals and not self.piece_style.large_print:
                words = in_capitals(words, fonts.language)
            runs += fonts.runs(with_word_breaks(words), resolved)
        style = self.styles[text_style.style]
        runs = runs or fonts.runs(NO_BREAK_SPACE, self.resolve(text_style))
        shaped = ShapedText(runs, fonts)
        balanced = style.keep or style.font == "display" or text_style.align == _CENTRED
        whole_words = balanced or text_style.align or self.piece_style.large_print
        hyphenator = None if whole_words else self.theme_styles.hyphenator
        breaker = LineBreaker(shaped, hyphenator, balanced)
        is_tall = not typed.isascii() and _TALL.search(typed)
        # Large print sets a serif style in a face with taller letters.
        is_enlarged = self.piece_style.large_print and style.font == "serif"
        leading = max(style.leading, _TALL_LEADING if is_tall else _LARGE_LEADING * is_enlarged)
        rank = rank or rank_of(text_style.style, style.keep or bool(bookmark))
        text = Text(shaped, breaker, text_style.style, leading, text_style.align, bookmark, rank)
        text.before, text.after = self.spacing(style.before), self.spacing(style.after)
        text.keep = style.keep
        return text

    def _floored(self, size: float, scale: float) -> float:
        """Scale a type size to the nearest quarter point, without shrinking it below the floor."""
        return max(round(size * scale * 4) / 4, min(size, self.piece_style.floor))

    def _apply_theme(self, text_style: TextStyle) -> ResolvedStyle:
        style, piece_style = self.styles[text_style.style], self.piece_style
        colour = self.colours[text_style.colour or style.colour]
        size, family = style.size, style.font
        bold, italic = style.bold or text_style.bold, style.italic != text_style.italic
        if piece_style.large_print:
            size = style.large or max(size, LARGE_PRINT)
            family, italic = "sans", False
            bold = bold or text_style.italic or style.font == "display"  # emphasis must still show
        size = self._floored(size, piece_style.scale * (1 if style.steady else piece_style.squeeze))
        size = min(size, dict(piece_style.ceilings).get(text_style.style, size))
        return ResolvedStyle(
            family,
            size,
            colour,
            colour if min(colour) > 0.9 else self.colours["red_suit"],
            bold,
            italic,
            0 if piece_style.large_print else round(style.tracking * size, 2),
            sans_first=piece_style.large_print,
        )
