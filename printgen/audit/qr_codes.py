"""Scans the QR codes on a PDF's pages, as a phone would, and checks where they lead."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2

from printgen.audit.page_text import TextRun
from printgen.audit.reading import LinkArea
from printgen.audit.text_matching import squashed
from printgen.pdfium_lock import PDFIUM_LOCK
from printgen.rules.dice import Tier

_SCALE = 3  # pixels to a point, which gives the finest code five to a module
_SMALLEST = 30  # points across
_COLUMN = 50  # points: things whose left edges differ by more stand in different columns


class Code(NamedTuple):
    """A QR code, and where its top left corner is."""

    page: int
    y: float
    x: float
    address: str  # empty for a code that cannot be scanned
    link: str = ""  # where a click on it leads


class Fault(NamedTuple):
    page: int
    address: str
    said: str  # completes "<the file>, page <n> "


def scan(path: Path, links: Sequence[LinkArea], wanted: Sequence[str]) -> list[Code]:
    """Return a PDF's QR codes.

    Every code that printgen draws has a square link over it, so only those squares are looked at,
    unless a `wanted` address has lost its link. Any other code is in a picture of the author's.
    """
    squares = [
        link for link in links if abs(link.width - link.height) < 0.1 < link.width - _SMALLEST
    ]
    if not squares and not wanted:
        return []
    found = []
    with PDFIUM_LOCK, pypdfium2.PdfDocument(path.read_bytes()) as document:
        for link in squares:
            seen = [address for address, *_ in _codes_on(document[link.page - 1], link)]
            found.append(Code(link.page, link.y, link.x, "".join(seen[:1]), link.address))
        lost = set(wanted) - {code.address for code in found}
        for number, page in enumerate(document if lost else (), 1):
            found += (Code(number, y, x, text) for text, x, y in _codes_on(page) if text in lost)
    # The link over a code's caption may happen to be square too.
    scanned = {code.link for code in found if code.address}
    return [code for code in found if code.address or code.link not in scanned]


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


def headings(pages: Sequence[Sequence[TextRun]], addresses: Mapping[str, str]) -> list[Code]:
    """Return where each tier's heading stands, with the address that belongs under it.

    `addresses` are by the tier's name, and its heading is that name in the largest type. There are
    none unless every tier has one.
    """
    found = []
    for name, address in addresses.items():
        named = [
            (run.size, Code(number, run.y, run.x, address))
            for number, runs in enumerate(pages, 1)
            for run in runs
            if squashed(run.text) == squashed(name)
        ]
        if not named:
            return []
        found.append(max(named, key=lambda one: one[0])[1])
    return found


def faults(
    codes: Sequence[Code], site: str, wanted: Sequence[str], heads: Sequence[Code]
) -> Iterator[Fault]:
    """Yield each QR code that is unreadable, missing or leads to the wrong place.

    `wanted` is every address, if the layout is known, and `heads` are its tiers' headings.
    """
    tiers, unmet = tier_addresses(site) if site else [], set(wanted)
    for code in codes:
        is_publishers = code.address in wanted and code.address not in tiers  # it may be anywhere
        allowed = [code.address] if is_publishers else _address_for(code, heads) or wanted
        unmet -= {code.address, code.link, *(allowed if len(allowed) == 1 else ())}
        is_tier = any(code.address.endswith(f"/{tier.value}/") for tier in Tier)
        if not code.address:
            said = f"for {code.link} that cannot be scanned"
        elif code.link and code.link != code.address:
            said = f"that leads to {code.address}, under a link to {code.link}"
        elif allowed and code.address not in allowed:
            said = f"that leads to {code.address}, where there should be {' or '.join(allowed)}"
        elif tiers and is_tier and code.address not in tiers:
            said = f"that leads to {code.address}, which is no page of {site}"
        else:
            continue
        yield Fault(code.page, code.address or code.link, f"has a QR code {said}")
    for address in sorted(unmet):
        page = next((head.page for head in heads if head.address == address), 1)
        yield Fault(page, address, f"lacks the QR code for {address}")


def _address_for(code: Code, heads: Sequence[Code]) -> list[str]:
    """Return the address of the last heading above a code in its column, on whatever page."""
    above = [head for head in heads if (head.page, head.y) < (code.page, code.y)]
    nearest = min((abs(head.x - code.x) for head in above), default=0)
    column = sorted(head for head in above if abs(head.x - code.x) < nearest + _COLUMN)
    return [head.address for head in column[-1:]]
