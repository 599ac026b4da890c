"""Pages into the bytes of one PDF. A file is drawn from its own pages alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from threading import Lock

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from printgen.bundle import LAYOUTS
from printgen.marks import Bookmark, Drawing, Link, Picture, Placed
from printgen.pdf.faces import load_face
from printgen.pdf.painter import Painter
from printgen.prose import Image

_DUPLEX = {
    "off": "Simplex",
    "long-edge": "DuplexFlipLongEdge",
    "short-edge": "DuplexFlipShortEdge",
}
_REPORTLAB = Lock()  # its settings, and each font's read position, are global


def write_pdf(pages: Sequence[Drawing], title: str, language: str, duplex: str = "off") -> bytes:
    """Bookmarks come from the marks on the pages. The same pages give the same bytes."""
    with _binary_streams():
        canvas = _new_canvas(title, language, duplex)
        survey = _Survey(pages)
        painter = Painter(canvas, survey.picture_widths)
        forms: dict[Drawing, str] = {}
        level = -1
        for number, page in enumerate(pages):
            canvas.setPageSize((page.width, page.height))
            for mark in page.marks:
                if type(mark) is Placed and mark.drawing in survey.repeated:
                    if mark.drawing not in forms:
                        forms[mark.drawing] = f"page{len(forms)}"
                        canvas.beginForm(forms[mark.drawing])
                        painter.paint(mark.drawing, 0, page.height)
                        canvas.endForm()
                    canvas.doForm(forms[mark.drawing])
                else:
                    painter.paint(Drawing(0, 0, [mark]), 0, page.height)
            for index, bookmark in enumerate(survey.bookmarks[number]):
                level = min(bookmark.level, level + 1)  # reportlab refuses a skipped level
                canvas.bookmarkPage(f"{number}.{index}")
                canvas.addOutlineEntry(bookmark.title, f"{number}.{index}", level, closed=True)
            canvas.showPage()
        data: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
        return data


@contextmanager
def _binary_streams() -> Iterator[None]:
    with _REPORTLAB:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before


def _new_canvas(title: str, language: str, duplex: str) -> Canvas:
    # Left to itself the canvas names Helvetica, unembedded, on every page.
    first_font = load_face(LAYOUTS / "fonts" / "Cinzel-Bold.ttf")
    pdfmetrics.registerFont(first_font)
    canvas = Canvas(
        BytesIO(),
        invariant=1,
        pageCompression=1,
        initialFontName=first_font.fontName,  # type: ignore[arg-type]
        lang=language,
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("printgen")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
    canvas.setViewerPreference("DisplayDocTitle", "true")
    return canvas


class _Survey:
    """What must be known of the whole file before its first page is drawn."""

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
                        seen[drawing] = self._look(drawing, drawing, [])
                    found += seen[drawing]
                    uses[drawing] += (drawing.width, drawing.height) == (page.width, page.height)
                elif type(mark) is Bookmark:
                    found.append(mark)
            self.bookmarks.append(found)
        # A page that every packet shares is stored once. A form cannot hold a link.
        self.repeated = {drawing for drawing, count in uses.items() if count > 2} - self._linked

    def _look(self, drawing: Drawing, root: Drawing, found: list[Bookmark]) -> list[Bookmark]:
        for mark in drawing.marks:
            if type(mark) is Placed:
                self._look(mark.drawing, root, found)
            elif type(mark) is Picture:
                widest = self.picture_widths.get(mark.image, 0)
                self.picture_widths[mark.image] = max(widest, mark.width)
            elif type(mark) is Link:
                self._linked.add(root)
            elif type(mark) is Bookmark:
                found.append(mark)
        return found
