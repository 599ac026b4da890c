"""Colours, fonts and text styles."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from printgen.bundle import LAYOUTS, read_bundled
from printgen.marks import Colour
from printgen.prose import Image


@dataclass(frozen=True)
class Style:
    font: str = "serif"
    size: float = 12
    leading: float = 1.25  # times the size
    colour: str = "ink"
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    tracking: float = 0  # times the size
    before: float = 0
    after: float = 0
    keep: bool = False  # stays with what follows it
    steady: bool = False  # the last to shrink on a full label
    large: float | None = None  # its size in large print


@dataclass(frozen=True)
class Family:
    regular: Path
    bold: Path | None = None
    italic: Path | None = None
    bold_italic: Path | None = None

    def file(self, bold: bool, italic: bool) -> Path:
        wanted = (bold and italic and self.bold_italic, bold and self.bold, italic and self.italic)
        return next((path for path in wanted if path), self.regular)


@dataclass(frozen=True)
class Theme:
    colours: Mapping[str, str]
    ink_saver: Mapping[str, str]  # the colours that change when saving ink
    families: Mapping[str, Family]
    styles: Mapping[str, Style]
    orders: Mapping[str, Mapping[str, str]]  # each Order's colour and sigil, by id
    fallback: tuple[Path, ...] = ()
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
    """From `#rrggbb`."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def lightness(colour: Colour) -> float:
    """The grey that it prints as."""
    red, green, blue = colour
    return 0.299 * red + 0.587 * green + 0.114 * blue


def legible(colour: Colour) -> Colour:
    """The same hue, dark enough for headings on white paper, in grey too."""
    red, green, blue = colour
    factor = 0.42 / max(lightness(colour), 0.42)
    return red * factor, green * factor, blue * factor
