"""Scans the QR codes on a PDF's pages, as a phone would, and checks where they lead."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2

from printgen.audit.reading import LinkArea
from printgen.pdfium_lock import PDFIUM_LOCK
from printgen.rules.dice import Tier

_SCALE = 3  # pixels to a point, which gives the finest code five to a module
_SMALLEST = 30  # points across
_COLUMN = 50  # points: codes whose left edges differ by more stand in different columns


class Code(NamedTuple):
    page: int
    address: str  # empty for a code that cannot be scanned
    link: str = ""  # where a click on it leads


def scan(path: Path, links: Sequence[LinkArea], whole_pages: bool) -> list[Code]:
    """Return a PDF's QR codes in order of page, then column.

    Every code that printgen draws has a square link over it, so unless `whole_pages` is set, only
    those squares are looked at.
    """
    squares = [
        link for link in links if abs(link.width - link.height) < 0.1 < link.width - _SMALLEST
    ]
    if not squares and not whole_pages:
        return []
    found: list[tuple[float, float, Code]] = []
    with PDFIUM_LOCK, pypdfium2.PdfDocument(path.read_bytes()) as document:
        for link in squares:
            seen = [address for address, *_ in _codes_on(document[link.page - 1], link)]
            found.append((link.x, link.y, Code(link.page, "".join(seen[:1]), link.address)))
        for number, page in enumerate(document if whole_pages else (), 1):
            for address, x, y in _codes_on(page):
                if not any(link.page == number and link.holds(x, y) for link in squares):
                    found.append((x, y, Code(number, address)))
    found.sort(key=lambda one: (one[2].page, one[0] // _COLUMN, one[1]))
    return [code for *_, code in found]


def _codes_on(page: Any, within: LinkArea | None = None) -> list[tuple[str, float, float]]:
    import zxingcpp

    width, height = page.get_size()
    crop = [0.0] * 4
    if within:
        right, bottom = within.x + within.width, within.y + within.height
        crop = [max(0, edge) for edge in (within.x, height - bottom, width - right, within.y)]
    if crop[0] + crop[2] >= width - 1 or crop[1] + crop[3] >= height - 1:  # off the paper
        return []
    bitmap = page.render(_SCALE, crop=crop, grayscale=True)
    codes = zxingcpp.read_barcodes(bitmap.to_pil(), zxingcpp.barcode_formats_from_str("QRCode"))
    corners = [(code.text, code.position.top_left) for code in codes]
    bitmap.close()
    return [(address, corner.x / _SCALE, corner.y / _SCALE) for address, corner in corners]


def tier_addresses(site: str) -> list[str]:
    """Return the address of the site's page for each tier of moves.

    `site` may name the front page's own file.
    """
    folder = re.sub(r"(?i)/index\.html?$", "", site).rstrip("/")
    return [f"{folder}/{tier.value}/" for tier in Tier]


def faults(codes: Sequence[Code], site: str, wanted: Sequence[str] | None) -> Iterator[str]:
    """Describe each QR code that is unreadable, missing or leads to the wrong place.

    Each description completes "<the file>, ". `wanted` is every address in order, if the layout is
    known.
    """
    tiers = tier_addresses(site) if site else []
    for code, meant in zip(codes, [*(wanted or ()), *[""] * len(codes)], strict=False):
        where = f"page {code.page} has a QR code"
        is_tier = any(code.address.endswith(f"/{tier.value}/") for tier in Tier)
        if not code.address:
            yield f"{where} for {code.link} that cannot be scanned"
        elif code.link and code.link != code.address:
            yield f"{where} that leads to {code.address}, under a link to {code.link}"
        elif wanted is not None and code.address != meant:
            yield f"{where} that leads to {code.address}, where there should be {meant or 'none'}"
        elif tiers and is_tier and code.address not in tiers:
            yield f"{where} that leads to {code.address}, which is no page of {site}"
    for address in (wanted or ())[len(codes) :]:
        yield f"on the Narrator's sheet, lacks the QR code for {address}"
