"""An event's own fonts, checked once so that embedding them cannot fail later."""

import struct
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from printgen.marks import Face

OpenFont = Callable[[Path], Face]  # raises ValueError for a font that cannot be embedded
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_LARGEST = 50_000_000
_TRUE_TYPE = (b"\0\1\0\0", b"true")
_SUMMED = (b"glyf", b"loca", b"hmtx", b"hhea", b"maxp", b"cmap", b"name", b"post")
_NO_EMBEDDING, _LICENCE_BITS = 2, 14
_GLYPH_HEADER, _MORE_PARTS = 10, 0x20
_SCALES = ((0x08, 2), (0x40, 4), (0x80, 8))  # each flag of a part, and the bytes that it adds
_GET_TTF = "download the TrueType (.ttf) edition of the font, and name that"
_DAMAGED = "is damaged, or is not a font", "download the .ttf file again, and unzip it if need be"
_OTHER_KINDS = {
    b"OTTO": ("has PostScript (CFF) outlines, which printgen cannot embed", _GET_TTF),
    b"ttcf": ("is a collection of fonts (.ttc)", "download the one that you want as a .ttf file"),
    b"wOFF": ("is a web font", _GET_TTF),
    b"wOF2": ("is a web font", _GET_TTF),
}


def font_fault(path: Path, open_font: OpenFont | None) -> tuple[str, str] | None:
    """What is wrong with the file, and what to do."""
    try:
        if path.stat().st_size > _LARGEST:
            return "is over the limit of 50 MB for a font", "use one weight of it, for one language"
        data = path.read_bytes()
        if data[:4] not in _TRUE_TYPE:
            return _OTHER_KINDS.get(data[:4], _DAMAGED)
        if fault := _table_fault(data):
            return fault
        return _DAMAGED if open_font and not open_font(path).widths else None
    except OSError:
        return "cannot be read", "close any program that has it open"
    except (ValueError, KeyError, struct.error):
        return _DAMAGED


def _table_fault(data: bytes) -> tuple[str, str] | None:
    (count,) = struct.unpack_from(">H", data, 4)
    entries = struct.iter_unpack(">4sIII", data[12 : 12 + 16 * count])
    tables = {name: (total, start, length) for name, total, start, length in entries}
    if b"CFF " in tables or b"CFF2" in tables:
        return _OTHER_KINDS[b"OTTO"]
    if tables.keys() & {b"CBDT", b"sbix", b"COLR"}:
        return (
            "is a colour font, which would print blank",
            "use a one-colour one, such as Noto Emoji",
        )
    for name in _SUMMED:
        total, start, length = tables[name]
        table = data[start : start + length]
        table += bytes(-len(table) % 4)
        if sum(struct.unpack(f">{-(-length // 4)}I", table)) % 2**32 != total:
            return _DAMAGED
    if b"OS/2" in tables:
        (licence,) = struct.unpack_from(">H", data, tables[b"OS/2"][1] + 8)
        if licence & _LICENCE_BITS == _NO_EMBEDDING:
            return "has a licence that forbids putting it in a PDF", "choose another font"
    head, loca, glyf, maxp = (
        data[start : start + length]
        for _, start, length in map(tables.__getitem__, (b"head", b"loca", b"glyf", b"maxp"))
    )
    (glyphs,), is_long = struct.unpack_from(">H", maxp, 4), head[50:52] != b"\0\0"
    starts = struct.unpack_from(f">{glyphs + 1}{'I' if is_long else 'H'}", loca)
    bounds = pairwise(start if is_long else 2 * start for start in starts)
    sound = (a <= b <= len(glyf) and _is_sound(glyf[a:b], glyphs) for a, b in bounds)
    return None if all(sound) else _DAMAGED


def _is_sound(glyph: bytes, glyphs: int) -> bool:
    """A glyph that is made of others is read only when a PDF first needs it."""
    if not glyph or glyph[0] < 0x80:
        return not glyph or len(glyph) >= _GLYPH_HEADER
    at, flags = _GLYPH_HEADER, _MORE_PARTS
    while flags & _MORE_PARTS:
        flags, part = struct.unpack_from(">HH", glyph, at)
        if part >= glyphs:
            return False
        at += (8 if flags & 1 else 6) + next((n for bit, n in _SCALES if flags & bit), 0)
    return True
