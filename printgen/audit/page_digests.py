"""Sums up all that each page of a PDF shows, so that pages can be compared without reading them."""

import hashlib
from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PdfReader
from pypdf.generic import IndirectObject, StreamObject

_SHOWN = ("/Contents", "/Resources", "/MediaBox", "/CropBox", "/Rotate", "/Annots")
_NOT_SHOWN = {"/P", "/Parent", "/StructParent", "/Length"}


class PageDigests(NamedTuple):
    """A digest of each page of a PDF, and the sides on which it asks to be printed."""

    pages: list[bytes]
    sides: str


def page_digests(pdf: PdfReader | bytes) -> PageDigests:
    reader = PdfReader(BytesIO(pdf)) if isinstance(pdf, bytes) else pdf
    known: dict[int, bytes] = {}

    def digest(thing: Any) -> bytes:
        if isinstance(thing, int | float):
            return b"%.2f " % thing
        if isinstance(thing, dict):
            keys = sorted(thing.keys() - _NOT_SHOWN)
            parts = [key.encode() + digest(dict.__getitem__(thing, key)) for key in keys]
            parts += [thing._data] if isinstance(thing, StreamObject) else []
        elif isinstance(thing, list):
            parts = [digest(item) for item in thing]
        elif type(thing) is IndirectObject:
            if thing.idnum not in known:
                known[thing.idnum] = b""  # in case it leads back to itself
                known[thing.idnum] = digest(thing.get_object())
            return known[thing.idnum]
        else:
            return str(thing).encode()
        return hashlib.blake2s(b"".join(parts)).digest()

    pages = [digest([dict.get(page, key) for key in _SHOWN]) for page in reader.pages]
    preferences = reader.viewer_preferences
    return PageDigests(pages, str(preferences and preferences.duplex))
