"""Pages into pictures, by way of a real PDF, whose digest is the page's address."""

import hashlib
from collections import OrderedDict
from io import BytesIO
from threading import Lock

import pypdfium2
from PIL.Image import Image

from printgen.marks import Bookmark, Drawing
from printgen.pdf.writer import write_pdf

_PAGES_KEPT = 200
_MOST_PIXELS = 16_000_000
_PDFIUM = Lock()  # it is not thread-safe, even across documents


class Pictures:
    def __init__(self) -> None:
        self._pdfs: OrderedDict[str, bytes] = OrderedDict()
        self._lock = Lock()
        self._is_closed = False

    def address(self, page: Drawing) -> str:
        """The same for as long as the page looks the same."""
        marks = [mark for mark in page.marks if type(mark) is not Bookmark]
        pdf = write_pdf([Drawing(page.width, page.height, list(marks))], "", "en")
        address = hashlib.sha256(pdf).hexdigest()[:32]
        with self._lock:
            self._pdfs[address] = pdf
            self._pdfs.move_to_end(address)
            if len(self._pdfs) > _PAGES_KEPT:
                self._pdfs.popitem(last=False)
        return address

    def png(self, address: str, dpi: int) -> bytes | None:
        with _PDFIUM:
            pdf = None if self._is_closed else self._pdfs.get(address)
            if pdf is None:
                return None
            picture = _render(pdf, dpi)
        encoded = BytesIO()
        picture.save(encoded, "PNG", compress_level=1)
        return encoded.getvalue()

    def close(self) -> None:
        """Waits for the picture in hand, since pdfium is taken down as the program ends."""
        with _PDFIUM:
            self._is_closed = True


def _render(pdf: bytes, dpi: int) -> Image:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        scale = min(dpi / 72, (_MOST_PIXELS / page.get_width() / page.get_height()) ** 0.5)
        bitmap = page.render(scale=scale)
        picture: Image = bitmap.to_pil().convert("RGB")
        bitmap.close()  # now, under the lock, and not whenever it is collected
        return picture
