"""Checks an event's own fonts once, so that embedding them cannot fail later."""

import logging
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from printgen.drawing.marks import Face

OpenFont = Callable[[Path], Face]  # raises ValueError for a font that cannot be embedded
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_LARGEST = 50_000_000
_ONE_FONT = (b"\0\1\0\0", b"true", b"OTTO")
_SUMMED = ("glyf", "loca", "CFF ", "CFF2", "hmtx", "hhea", "maxp", "cmap", "name", "post")
_NO_EMBEDDING, _LICENCE_BITS, _NO_SUBSETTING, _BITMAPS_ONLY = 0x2, 0xE, 0x100, 0x200
_GET_TTF = "download the .ttf or .otf edition of the font, and name that"
_DAMAGED = "is damaged, or is not a font", "download it again, and unzip it if need be"
_OTHER_KINDS = {
    b"ttcf": ("is a collection of fonts (.ttc)", "download the one that you want as a .ttf file"),
    b"wOFF": ("is a web font", _GET_TTF),
    b"wOF2": ("is a web font", _GET_TTF),
}

logging.getLogger("fontTools").addHandler(logging.NullHandler())  # damage is reported as an error


def font_fault(path: Path, open_font: OpenFont | None) -> tuple[str, str] | None:
    """Return what is wrong with a font's file and what to do about it, or None if nothing is."""
    try:
        if path.stat().st_size > _LARGEST:
            return "is over the limit of 50 MB for a font", "use one weight of it, for one language"
        data = path.read_bytes()
        if data[:4] not in _ONE_FONT:
            return _OTHER_KINDS.get(data[:4], _DAMAGED)
        if fault := _table_fault(data):
            return fault
        return _DAMAGED if open_font and not open_font(path).characters else None
    except OSError:
        return "cannot be read", "close any program that has it open"
    except Exception:  # fontTools raises errors of many kinds on a damaged file.
        return _DAMAGED


def is_variable(path: Path) -> bool:
    """Return whether the file is a variable font."""
    from fontTools.ttLib import TTFont

    with TTFont(path, lazy=True) as font:
        return "fvar" in font


def _table_fault(data: bytes) -> tuple[str, str] | None:
    from fontTools.ttLib import TTFont
    from fontTools.ttLib.sfnt import calcChecksum

    font = TTFont(BytesIO(data))
    if any(table in font for table in ("CBDT", "sbix", "COLR")):
        hint = "use a one-colour one; emoji need no font, since printgen has its own"
        return "is a colour font, which would print blank", hint
    summed = (table for table in _SUMMED if table in font)
    if any(calcChecksum(font.reader[t]) != font.reader.tables[t].checkSum for t in summed):
        return _DAMAGED
    licence = font["OS/2"].fsType if "OS/2" in font else 0
    if licence & _LICENCE_BITS == _NO_EMBEDDING or licence & _BITMAPS_ONLY:
        return "has a licence that forbids putting it in a PDF", "choose another font"
    if licence & _NO_SUBSETTING:
        fault = "has a licence that forbids putting only the letters that are used in a PDF"
        return fault, "choose another font"
    if "CFF " in font or "CFF2" in font:
        return None
    # reportlab reads a glyph that is made of others only when a PDF first needs it.
    table = font["glyf"]
    parts = {part for glyph in table.glyphs.values() for part in glyph.getComponentNames(table)}
    return None if parts <= table.keys() else _DAMAGED
