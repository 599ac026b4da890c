"""Redraws glyphs as a TrueType font, for fonts that reportlab cannot embed as they are."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable


def as_true_type(font: Any, name: str, glyphs: Sequence[int]) -> bytes:
    """Redraw some glyphs of a HarfBuzz font as a TrueType file.

    In the result, byte n shows `glyphs[n]`.
    """
    em, names = font.face.upem, [f"g{place}" for place in range(len(glyphs))]
    drawn = {".notdef": TTGlyphPen(None).glyph()}
    for own, glyph in zip(names, glyphs, strict=True):
        font.draw_glyph_with_pen(glyph, Cu2QuPen(pen := TTGlyphPen(None), em / 2000))
        drawn[own] = pen.glyph()
    builder = FontBuilder(em)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(drawn))
    builder.setupGlyf(drawn)
    advances = zip(drawn, map(font.get_glyph_h_advance, [0, *glyphs]), strict=True)
    builder.setupHorizontalMetrics({n: (a, getattr(drawn[n], "xMin", 0)) for n, a in advances})
    extents = font.get_font_extents("ltr")
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    builder.setupCharacterMap({})
    by_byte = CmapSubtable.newSubtable(6)
    vars(by_byte).update(platformID=1, platEncID=0, language=0, cmap=dict(enumerate(names)))
    builder.font["cmap"].tables = [by_byte]
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupPost(keepGlyphNames=False)
    builder.font.save(file := BytesIO())
    return file.getvalue()
