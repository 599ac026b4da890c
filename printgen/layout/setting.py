"""The theme's styles, settled for one piece: its colour, its scale, and large print."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printgen.layout.pens import NO_BREAK_SPACE, FontCase, Lettering
from printgen.layout.quotes import curl
from printgen.layout.text import Text
from printgen.look.theme import Theme, rgb
from printgen.marks import Bookmark, Colour, Run

SMALLEST_TYPE = 8.0
LARGE_PRINT, SMALLEST_LARGE_PRINT = 18.0, 16.0


@dataclass(frozen=True)
class Setting:
    own: Colour  # the piece's own colour: its Order's, or else the accent
    large_print: bool = False
    scale: float = 1.0  # of everything, to suit the stock
    squeeze: float = 1.0  # of the words alone, to make them fit
    floor: float = SMALLEST_TYPE


class Voice(NamedTuple):
    """How words look at one point in a template. Tags inherit it from those around them."""

    style: str = "body"
    colour: str = ""
    align: float = 0.0
    bold: bool = False
    italic: bool = False


Phrase = tuple[str, Voice]


class Typecase:
    """Turns words and a voice into text. One serves a whole build."""

    def __init__(self, theme: Theme, fonts: FontCase, ink_saver: bool) -> None:
        self.theme, self.fonts, self.ink_saver = theme, fonts, ink_saver
        colours = {**theme.colours, **(theme.ink_saver if ink_saver else {})}
        self.colours = {name: rgb(colour) for name, colour in colours.items()}
        self._letterings: dict[Setting, dict[Voice, Lettering]] = {}

    def letterings(self, setting: Setting) -> dict[Voice, Lettering]:
        return self._letterings.setdefault(setting, {})


class Hand:
    """The typecase, in use on one piece at one size."""

    def __init__(self, case: Typecase, setting: Setting) -> None:
        self.case, self.setting = case, setting
        self.styles = case.theme.styles
        self.colours = {**case.colours, "own": setting.own}
        self._letterings = case.letterings(setting)

    def length(self, points: float) -> float:
        return points * self.setting.scale

    def spacing(self, points: float) -> float:
        return points * self.setting.scale * self.setting.squeeze

    def size(self, voice: Voice) -> float:
        return self.lettering(voice).size

    def lettering(self, voice: Voice) -> Lettering:
        if voice not in self._letterings:
            self._letterings[voice] = self._settled(voice)
        return self._letterings[voice]

    def text(
        self,
        phrases: Sequence[Phrase],
        voice: Voice,
        scale: float = 1.0,
        bookmark: Bookmark | None = None,
    ) -> Text:
        fonts, runs = self.case.fonts, list[Run]()
        curled, start = curl("".join([words for words, _ in phrases])), 0
        for words, own_voice in phrases:
            words, start = curled[start : start + len(words)], start + len(words)
            lettering = self.lettering(own_voice)
            if scale != 1:
                lettering = lettering._replace(size=self._floored(lettering.size, scale))
            if self.styles[own_voice.style].capitals and not self.setting.large_print:
                words = words.upper()
            runs += fonts.runs(words, lettering)
        style = self.styles[voice.style]
        runs = runs or fonts.runs(NO_BREAK_SPACE, self.lettering(voice))
        text = Text(runs, fonts.advances, style.leading, voice.align, bookmark)
        text.before, text.after = self.spacing(style.before), self.spacing(style.after)
        text.keep = style.keep
        return text

    def _floored(self, size: float, scale: float) -> float:
        return max(round(size * scale * 4) / 4, min(size, self.setting.floor))

    def _settled(self, voice: Voice) -> Lettering:
        style, setting = self.styles[voice.style], self.setting
        colour = self.colours[voice.colour or style.colour]
        size, family = style.size, style.font
        bold, italic = style.bold or voice.bold, style.italic != voice.italic
        if setting.large_print:
            size = style.large or max(size, LARGE_PRINT)
            family, italic = "sans", False
            bold = bold or voice.italic or style.font == "display"  # emphasis must still show
        size = self._floored(size, setting.scale * (1 if style.steady else setting.squeeze))
        return Lettering(
            family,
            size,
            colour,
            colour if min(colour) > 0.9 else self.colours["red_suit"],
            bold,
            italic,
            0 if setting.large_print else round(style.tracking * size, 2),
            sans_first=setting.large_print,
        )
