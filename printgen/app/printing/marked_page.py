"""Draws a page of a finished PDF, with some of its words marked as by a highlighter."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import pypdfium2
from PIL import Image, ImageChops, ImageDraw

from printgen.pdfium_lock import PDFIUM_LOCK

_SCALE = 2  # pixels to a point
_MARGIN = 2  # points round the letters
_YELLOW = (255, 221, 110)
_RUN = 3  # words are sought a few at a time, since a column's end or a hyphen may part them


def marked_page(pdf: bytes, number: int, words: str) -> bytes | None:
    """Return a PNG of the page with that number, from 1, or None if there is no such page."""
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        if not 1 <= number <= len(document):
            return None
        page = document[number - 1]
        bitmap = page.render(_SCALE)
        paper, height = bitmap.to_pil().convert("RGB"), page.get_height()
        bitmap.close()
        boxes = list(_boxes(page.get_textpage(), words.split()))
    ink = Image.new("RGB", paper.size, "white")
    for left, bottom, right, top in boxes:
        edges = left - _MARGIN, height - top - _MARGIN, right + _MARGIN, height - bottom + _MARGIN
        ImageDraw.Draw(ink).rectangle([edge * _SCALE for edge in edges], _YELLOW)
    picture = BytesIO()
    ImageChops.multiply(paper, ink).save(picture, "PNG", compress_level=1)
    return picture.getvalue()


def _boxes(text: Any, words: list[str]) -> Iterator[tuple[float, float, float, float]]:
    for start in range(max(len(words) - _RUN, 0) + 1 if words else 0):
        searcher = text.search(" ".join(words[start : start + _RUN]))
        while found := searcher.get_next():
            yield from map(text.get_rect, range(text.count_rects(*found)))
