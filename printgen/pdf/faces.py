"""Loads a font file, for HarfBuzz to shape with and for reportlab to embed."""

import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

import uharfbuzz
from reportlab.pdfbase.ttfonts import SUBSETN, TTFont

from printgen.pdf.shaping import INTRICATE, SYNTAX, WordShaper

_RESERVED = frozenset(map(ord, f"{SYNTAX}{INTRICATE}\0\u00a0"))  # the last two by reportlab
# What a string cannot hold as it is, or reportlab cannot in a form.
ESCAPED = frozenset((*b"()\\\r\n\x7f", *range(0x18, 0x20)))
_SPACE = 32  # which reportlab puts in every subset
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<00> <FF>
endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""
_LONGEST_BLOCK = 100  # entries of a CMap


class TrueTypeFace(TTFont):
    """A font that HarfBuzz shapes with and reportlab embeds.

    reportlab subsets a font by character, so each glyph gets a private character for each text that
    it stands for. A PDF's ToUnicode maps give the text back.
    """

    def __init__(self, font: Any, name: str, source: tuple[Path, bool]) -> None:
        self._source = source
        self._font, data = font, font.face.blob.data
        # reportlab embeds only static TrueType outlines, so any other font is redrawn. It parses a
        # stub of one glyph, and each subset is drawn when a PDF needs it.
        if is_redrawn := font.face.has_var_data or "glyf" not in font.face.table_tags:
            from printgen.pdf.outlines import as_true_type

            data = as_true_type(font, "Font", [0])
        super().__init__(f"printgen-{name}", BytesIO(data), asciiReadable=False)
        face: Any = self.face
        if is_redrawn:
            face.makeSubset = lambda codes: as_true_type(
                font, "Font", [face.charToGlyph.get(code, 0) for code in codes]
            )
        # Two files may carry one name, and a PDF needs each of its fonts to have its own.
        face.name = re.sub(rb"[^A-Za-z0-9-]", b"", face.name) + b"-" + name.encode()
        face.filename = name
        self.characters = frozenset(map(chr, font.face.unicodes))
        self._shapers: dict[tuple[float, str, bool], WordShaper] = {}
        self._codes: dict[tuple[int, str], str] = {}
        self._texts: dict[int, str] = {}
        self._unused = (code for code in count() if code not in _RESERVED)
        self._lock = Lock()
        face.charToGlyph, face.charWidths = {}, {}
        self._assign(_SPACE, font.get_nominal_glyph(_SPACE) or 0, " ")

    def __reduce__(self) -> tuple[object, ...]:
        return load_face, self._source  # each process has its own private characters

    def shaper(self, tracking: float, language: str, right_to_left: bool) -> WordShaper:
        key = tracking, language, right_to_left
        if key not in self._shapers:
            self._shapers[key] = shaper = WordShaper(self._font, self._code_for, *key)
            shaper.source = self.shaper, key
        return self._shapers[key]

    def embed(self, code: str, doc: Any) -> tuple[int, int]:
        """Add a glyph to the PDF `doc`, and return its subset and its place in that subset.

        `code` is the glyph's private character. Places are given out in order of use.
        """
        ((subset, (place,)),) = self.splitString(code, doc)
        state = self.state[doc]
        while state.nextCode in ESCAPED:  # passed over, so that common letters need no escape
            state.subsets[0] += [_SPACE] * (state.nextCode > _SPACE)
            state.nextCode += 1
        return subset, place

    def addObjects(self, doc: Any) -> None:
        """Write the font into `doc`, with ToUnicode maps that give each glyph's real text."""
        face: Any = self.face
        subsets = self.state[doc].subsets
        super().addObjects(doc)
        for number, subset in enumerate(subsets):
            name = b"toUnicodeCMap:" + SUBSETN(number) + b"+" + face.name
            doc.idToObject[name.decode()].content = self._to_unicode(subset)

    def _code_for(self, glyph: int, text: str) -> str:
        """Return the private character for a glyph and its text, assigning one if it is new."""
        if (glyph, text) not in self._codes:
            with self._lock:
                self._assign(next(self._unused), glyph, text)
        return self._codes[glyph, text]

    def _assign(self, code: int, glyph: int, text: str) -> None:
        face: Any = self.face
        face.charToGlyph[code] = glyph
        face.charWidths[code] = self._font.get_glyph_h_advance(glyph) * 1000 / face.unitsPerEm
        self._texts[code] = text.encode("utf-16-be").hex()
        self._codes.setdefault((glyph, text), chr(code))

    def _to_unicode(self, subset: Sequence[int]) -> str:
        entries = [f"<{n:02x}> <{self._texts[code]}>\n" for n, code in enumerate(subset) if code]
        blocks = [entries[n : n + _LONGEST_BLOCK] for n in range(0, len(entries), _LONGEST_BLOCK)]
        return _TO_UNICODE.format(
            "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        )


# Keyed by content: a PDF cannot hold one font twice, and an event may have a copy of one of ours.
_FACES: WeakValueDictionary[str, TrueTypeFace] = WeakValueDictionary()


def load_face(path: Path, bold: bool = False) -> TrueTypeFace:
    """Load a font file, or return it from the cache if the file has not changed.

    `bold` sets a variable font's weight. Raises ValueError if the font cannot be embedded.
    """
    status = path.stat()
    return _load_face(path, bold, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=32)
def _load_face(path: Path, bold: bool, changed: int, size: int) -> TrueTypeFace:
    """Read and parse a font file. `changed` and `size` serve only as the cache's key."""
    try:
        data = path.read_bytes()
        name, font = hashlib.sha256(data).hexdigest()[:12], uharfbuzz.Font(uharfbuzz.Face(data))
        if font.face.has_var_data:  # its own default may be Thin
            font.set_variations({"wght": 700 if bold else 400})
            name += "b" if bold else ""
        face = _FACES.get(name) or _FACES.setdefault(name, TrueTypeFace(font, name, (path, bold)))
        face._source = path, bold  # an earlier copy of the file may have gone
        return face
    except Exception as error:  # a damaged font fails anywhere in reportlab's parser
        raise ValueError(str(error)) from error
