"""Writes pages as one PDF, which holds nothing from any other file's pages."""

import hashlib
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from threading import Lock
from weakref import WeakKeyDictionary

from cachetools import LRUCache
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from printgen.bundle import LAYOUTS
from printgen.drawing.marks import Bookmark, Drawing, Link, Mark, Picture, Placed
from printgen.pdf.faces import load_face
from printgen.pdf.painter import Painter
from printgen.pdf.stencils import Stencil, stencil_of
from printgen.pdf.tagged_painter import TaggedPainter
from printgen.prose.tree import Image
from printgen.prose.wording import Words

_DUPLEX = {
    "off": "/Simplex",
    "long-edge": "/DuplexFlipLongEdge",
    "short-edge": "/DuplexFlipShortEdge",
}
_REPORTLAB = Lock()  # its settings, and each font's read position, are global
_LISTED_MARKS: WeakKeyDictionary[Drawing, list[Mark]] = WeakKeyDictionary()
_COMPRESSED: LRUCache[bytes, bytes] = LRUCache(12_000_000, getsizeof=len)  # by the stream's digest


def write_pdf(
    pages: Sequence[Drawing],
    title: str,
    language: str,
    duplex: str = "off",
    *,
    spoken: Words | None = None,
    picks_tray: bool = False,
) -> bytes:
    """Return the pages as a PDF. The same pages always give the same bytes.

    Bookmarks come from the marks on the pages. With `spoken`, the file is tagged for screen
    readers, in those words. `picks_tray` asks the printer for paper of each page's own size.
    """
    with _binary_streams():
        canvas = _new_canvas(title, language, duplex, picks_tray)
        contents = _FileIndex(pages)
        tagged = spoken and TaggedPainter(canvas, contents.picture_widths, spoken)
        painter = tagged or Painter(canvas, contents.picture_widths)
        repeated = () if tagged else _repeated(pages)  # each copy needs tags of its own
        forms: dict[Stencil, str] = {}
        level = -1
        for number, page in enumerate(pages):
            canvas.setPageSize((page.width, page.height))
            if tagged:
                tagged.tree.begin_page()
            for mark in page.marks:
                stencil = None
                if type(mark) is Placed and not tagged:
                    stencil = stencil_of(mark, page.height)
                if stencil and stencil in repeated:
                    if stencil not in forms:
                        forms[stencil] = f"page{len(forms)}"
                        canvas.beginForm(forms[stencil])
                        painter.paint(Drawing(0, 0, [mark]), 0, page.height)
                        canvas.endForm()
                    canvas.doForm(forms[stencil])
                elif not (stencil and painter.paint_stencil(stencil)):
                    painter.paint(Drawing(0, 0, [mark]), 0, page.height)
            for index, bookmark in enumerate(contents.bookmarks[number]):
                level = min(bookmark.level, level + 1)  # reportlab refuses a skipped level
                canvas.bookmarkPage(f"{number}.{index}")
                canvas.addOutlineEntry(bookmark.title, f"{number}.{index}", level, closed=True)
            canvas.showPage()
        if tagged:
            tagged.tree.write(title)
        data: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
        return data


class _QuickCompression(pdfdoc.PDFStreamFilterZCompress):
    """A zlib filter twice as fast as reportlab's, for files that are a twentieth larger."""

    def encode(self, text: str | bytes) -> bytes:
        data = text.encode() if isinstance(text, str) else text
        if (compressed := _COMPRESSED.get(digest := hashlib.sha256(data).digest())) is None:
            compressed = zlib.compress(data, 3)
            if len(compressed) < _COMPRESSED.maxsize:
                _COMPRESSED[digest] = compressed
        return compressed


@contextmanager
def _binary_streams() -> Iterator[None]:
    """Lock reportlab, and have it write binary, quickly compressed streams meanwhile."""
    with _REPORTLAB:
        before = rl_config.useA85, pdfdoc.PDFZCompress
        rl_config.useA85, pdfdoc.PDFZCompress = 0, _QuickCompression()
        try:
            yield
        finally:
            rl_config.useA85, pdfdoc.PDFZCompress = before


def _new_canvas(title: str, language: str, duplex: str, picks_tray: bool) -> Canvas:
    # Left to itself the canvas names Helvetica, unembedded, on every page.
    first_font = load_face(LAYOUTS / "fonts" / "Cinzel-Bold.ttf")
    pdfmetrics.registerFont(first_font)
    canvas = Canvas(
        BytesIO(),
        invariant=1,
        pageCompression=1,
        initialFontName=first_font.fontName,  # type: ignore[arg-type]
        lang=language,
        pdfVersion=(1, 7),
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("printgen")
    preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX[duplex], "DisplayDocTitle": "true"}
    if picks_tray:
        preferences["PickTrayByPDFSize"] = "true"
    canvas.setCatalogEntry("ViewerPreferences", pdfdoc.PDFDictionary(preferences))
    return canvas


def _repeated(pages: Sequence[Drawing]) -> set[Stencil]:
    """Return the pages that many packets share, to be stored once. A form cannot hold a link.

    They are compared by what they show, so it is all one which build or process set each copy.
    """
    uses = Counter(
        stencil_of(mark, page.height)
        for page in pages
        for mark in page.marks
        if type(mark) is Placed
        and (mark.drawing.width, mark.drawing.height) == (page.width, page.height)
        and not any(type(one) is Link for one in _listed_marks(mark.drawing))
    )
    return {stencil for stencil, count in uses.items() if count > 2}


class _FileIndex:
    """A file's bookmarks and picture sizes, found before any page is drawn."""

    def __init__(self, pages: Sequence[Drawing]) -> None:
        self.picture_widths: dict[Image, float] = {}
        self.bookmarks: list[list[Bookmark]] = []
        for page in pages:
            found: list[Mark] = []
            for mark in page.marks:
                found += _listed_marks(mark.drawing) if type(mark) is Placed else [mark]
            self.bookmarks.append([mark for mark in found if type(mark) is Bookmark])
            for picture in (mark for mark in found if type(mark) is Picture):
                widest = self.picture_widths.get(picture.image, 0)
                self.picture_widths[picture.image] = max(widest, picture.width)


def _listed_marks(drawing: Drawing) -> list[Mark]:
    """Return the bookmarks, pictures and links in a drawing that is placed on a page."""
    if (found := _LISTED_MARKS.get(drawing)) is None:
        found = _LISTED_MARKS[drawing] = _gather(drawing, [])
    return found


def _gather(drawing: Drawing, found: list[Mark]) -> list[Mark]:
    for mark in drawing.marks:
        if type(mark) is Placed:
            _gather(mark.drawing, found)
        elif type(mark) in (Bookmark, Picture, Link):
            found.append(mark)
    return found
