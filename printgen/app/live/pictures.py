"""Draws pages as pictures, by way of a one-page PDF whose digest is the page's address."""

import hashlib
from io import BytesIO
from threading import Lock

import pypdfium2
from cachetools import LRUCache
from PIL.Image import Image

from printgen.drawing.marks import Bookmark, Drawing
from printgen.pdf.writer import write_pdf
from printgen.pdfium_lock import PDFIUM_LOCK

_BYTES_KEPT = 8_000_000
_LEAST_KEPT = 60
_MOST_PIXELS = 16_000_000


class Pictures:
    """A cache of one-page PDFs by address, from which pictures are drawn on request."""

    def __init__(self) -> None:
        self._pdfs: LRUCache[str, bytes] = LRUCache(_BYTES_KEPT, getsizeof=_counted_size)
        # A save leaves most pages in view as the same objects, so their PDFs need no rewriting.
        self._addresses: LRUCache[Drawing, str] = LRUCache(_LEAST_KEPT // 2)
        self._lock = Lock()
        self._is_closed = False

    def address(self, page: Drawing) -> str:
        """Store a page as a PDF, and return its address, which changes only if its look does."""
        with self._lock:
            if self._pdfs.get(known := self._addresses.get(page, "")):
                return known
        marks = [mark for mark in page.marks if type(mark) is not Bookmark]
        pdf = write_pdf([Drawing(page.width, page.height, list(marks))], "", "en")
        address = hashlib.sha256(pdf).hexdigest()[:32]
        with self._lock:
            self._pdfs[address], self._addresses[page] = pdf, address
        return address

    def png(self, address: str, dpi: int) -> bytes | None:
        """Draw the page at an address as a PNG, or return None if it is no longer stored."""
        with self._lock:
            pdf = self._pdfs.get(address)
        with PDFIUM_LOCK:
            if pdf is None or self._is_closed:
                return None
            picture = _render(pdf, dpi)
        encoded = BytesIO()
        picture.save(encoded, "PNG", compress_level=1)
        return encoded.getvalue()

    def close(self) -> None:
        """Wait for the picture in hand and draw no more, since pdfium is shut down at exit."""
        with PDFIUM_LOCK:
            self._is_closed = True


def _counted_size(pdf: bytes) -> int:
    """Return a PDF's size for the cache, capped so that a windowful of pages always fits."""
    return min(len(pdf), _BYTES_KEPT // _LEAST_KEPT)


def _render(pdf: bytes, dpi: int) -> Image:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        scale = min(dpi / 72, (_MOST_PIXELS / page.get_width() / page.get_height()) ** 0.5)
        bitmap = page.render(scale=scale)
        picture: Image = bitmap.to_pil().convert("RGB")
        bitmap.close()  # now, under the lock, and not whenever it is collected
        return picture
