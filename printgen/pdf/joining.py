"""Joins finished PDFs into one, page for page, with nothing drawn again."""

from collections.abc import Iterable
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject


def join_pdfs(parts: Iterable[tuple[str, bytes]], title: str) -> bytes:
    """Return one PDF with the pages of all the parts, each part under its own bookmark.

    The language and the printer's settings are those of the first part. The same parts always
    give the same bytes.
    """
    joined = PdfWriter()
    joined.pdf_header = "%PDF-1.7"
    joined.add_metadata({"/Title": title, "/Creator": "printgen"})
    for bookmark, data in parts:
        part, first = PdfReader(BytesIO(data)), len(joined.pages)
        for key in () if first else ("/Lang", "/ViewerPreferences"):
            joined.root_object[NameObject(key)] = part.root_object[key].clone(joined)
        for page in part.pages:
            joined.add_page(page=page, excluded_keys=("/StructParents",))
        if bookmark:
            joined.add_outline_item(title=bookmark, page_number=first)
    joined.write(written := BytesIO())
    return written.getvalue()
