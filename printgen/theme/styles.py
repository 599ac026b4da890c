"""The theme's colours, fonts and text styles, and the loading of the bundled ones."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from printgen.bundle import LAYOUTS, read_bundled
from printgen.drawing.marks import Colour
from printgen.inputs.values import parse_factor
from printgen.model.parsing.declarations import Declared, Kind
from printgen.model.parsing.kinds import FLAG, number
from printgen.prose.tree import Image
from printgen.theme.settings_files import WORD, length, setting


def type_size(least: float) -> Kind:
    """Return the kind of field for a size of type, from `least` to 120 points."""
    return length(least, 120, "smaller type cannot be read in a dim room, and larger does not fit")


def _factor(least: float, most: float) -> Kind:
    return number(least, most, parse_factor, "it is multiplied by the size of the type")


_SPACE = length(0, 144, "it is a space, such as 12 or 4mm")


@dataclass(frozen=True)
class Style(Declared):
    """How one kind of text is set."""

    noun, name_field = "style", ""

    font: str = setting(WORD, "One of the theme's fonts", default="serif")
    size: float = setting(type_size(7), "Points. Only small print may be under 8", default=12)
    large: float | None = setting(type_size(7), "In large print. Only small print may be under 16")
    leading: float = setting(_factor(0.9, 3), "Line spacing, times the size", default=1.25)
    colour: str = setting(
        WORD,
        "One of the theme's colours, or `own`: the piece's Order's, or else the accent",
        default="ink",
        also="color",
    )
    bold: bool = setting(FLAG, "In bold")
    italic: bool = setting(FLAG, "In italics")
    capitals: bool = setting(FLAG, "In capitals")
    tracking: float = setting(_factor(-0.05, 0.5), "Letter spacing, times the size", default=0)
    before: float = setting(_SPACE, "The space above", default=0)
    after: float = setting(_SPACE, "The space below", default=0)
    keep: bool = setting(FLAG, "It stays with what follows")
    steady: bool = setting(FLAG, "It is the last to shrink on a full label")


Cut = tuple[Path, bool]  # a font's file, and whether it is set bold, if it is variable


@dataclass(frozen=True)
class Family(Declared):
    """The files of one font."""

    noun, name_field = "font", "regular"

    regular: Path = setting(WORD, "The regular cut")
    bold: Path | None = setting(WORD, "The bold cut")
    italic: Path | None = setting(WORD, "The italic cut")
    bold_italic: Path | None = setting(WORD, "The bold italic cut")

    def cut(self, bold: bool, italic: bool) -> Cut:
        """Return the file that comes nearest to a weight and slant, paired with `bold`."""
        wanted = (bold and italic and self.bold_italic, bold and self.bold, italic and self.italic)
        return next((path for path in wanted if path), self.regular), bold


@dataclass(frozen=True)
class Theme:
    """An event's whole look: its colours, fonts, text styles, Orders' marks and logo."""

    colours: Mapping[str, str]
    ink_saver: Mapping[str, str]  # the colours that change when saving ink
    families: Mapping[str, Family]
    styles: Mapping[str, Style]
    orders: Mapping[str, Mapping[str, str]]  # each Order's colour and sigil, by id
    fallback: tuple[Family, ...] = ()
    logo: Image | None = field(default=None)


@cache
def bundled_theme() -> Theme:
    tree: dict[str, Any] = read_bundled(LAYOUTS / "theme.yaml")
    fonts = {name: files for name, files in tree["fonts"].items() if name != "fallback"}
    return Theme(
        colours=tree["colours"],
        ink_saver=tree["ink_saver"],
        families={
            name: Family(**{cut: LAYOUTS / "fonts" / file for cut, file in files.items()})
            for name, files in fonts.items()
        },
        styles={name: Style(**values) for name, values in tree["styles"].items()},
        orders=tree["orders"],
    )


@cache
def sigil_names() -> tuple[str, ...]:
    return tuple(name for name in read_bundled(LAYOUTS / "sigils.yaml") if name != "frame")


def rgb(colour: str) -> Colour:
    """Convert `#rrggbb` to red, green and blue, each from 0 to 1."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def lightness(colour: Colour) -> float:
    """Return the grey that a colour prints as, from 0 for black to 1 for white."""
    red, green, blue = colour
    return 0.299 * red + 0.587 * green + 0.114 * blue


def legible(colour: Colour) -> Colour:
    """Darken a colour, keeping its hue, until it suits headings on white paper, in grey too."""
    red, green, blue = colour
    factor = 0.42 / max(lightness(colour), 0.42)
    return red * factor, green * factor, blue * factor
