"""Writes pages as one PDF, which holds nothing from any other file's pages."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from threading import Lock

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from printgen.bundle import LAYOUTS
from printgen.drawing.marks import Bookmark, Drawing, Link, Picture, Placed
from printgen.pdf.faces import load_face
from printgen.pdf.painter import Painter
from printgen.pdf.tagged_painter import TaggedPainter
from printgen.prose.tree import Image
from printgen.prose.wording import Words

_DUPLEX = {
    "off": "/Simplex",
    "long-edge": "/DuplexFlipLongEdge",
    "short-edge": "/DuplexFlipShortEdge",
}
_REPORTLAB = Lock()  # its settings, and each font's read position, are global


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
        repeated = () if tagged else contents.repeated  # each copy needs tags of its own
        forms: dict[Drawing, str] = {}
        level = -1
        for number, page in enumerate(pages):
            canvas.setPageSize((page.width, page.height))
            if tagged:
                tagged.tree.begin_page()
            for mark in page.marks:
                if type(mark) is Placed and mark.drawing in repeated:
                    if mark.drawing not in forms:
                        forms[mark.drawing] = f"page{len(forms)}"
                        canvas.beginForm(forms[mark.drawing])
                        painter.paint(mark.drawing, 0, page.height)
                        canvas.endForm()
                    canvas.doForm(forms[mark.drawing])
                else:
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
        return zlib.compress(text.encode() if isinstance(text, str) else text, 3)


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


class _FileIndex:
    """A file's bookmarks, picture sizes and repeated pages, found before any page is drawn."""

    def __init__(self, pages: Sequence[Drawing]) -> None:
        self.picture_widths: dict[Image, float] = {}
        self.bookmarks: list[list[Bookmark]] = []
        self._linked: set[Drawing] = set()
        seen: dict[Drawing, list[Bookmark]] = {}
        uses: Counter[Drawing] = Counter()
        for page in pages:
            found: list[Bookmark] = []
            for mark in page.marks:
                if type(mark) is Placed:
                    drawing = mark.drawing
                    if drawing not in seen:
                        seen[drawing] = self._visit(drawing, drawing, [])
                    found += seen[drawing]
                    uses[drawing] += (drawing.width, drawing.height) == (page.width, page.height)
                elif type(mark) is Bookmark:
                    found.append(mark)
            self.bookmarks.append(found)
        # A page that every packet shares is stored once. A form cannot hold a link.
        self.repeated = {drawing for drawing, count in uses.items() if count > 2} - self._linked

    def _visit(self, drawing: Drawing, root: Drawing, found: list[Bookmark]) -> list[Bookmark]:
        for mark in drawing.marks:
            if type(mark) is Placed:
                self._visit(mark.drawing, root, found)
            elif type(mark) is Picture:
                widest = self.picture_widths.get(mark.image, 0)
                self.picture_widths[mark.image] = max(widest, mark.width)
            elif type(mark) is Link:
                self._linked.add(root)
            elif type(mark) is Bookmark:
                found.append(mark)
        return found
