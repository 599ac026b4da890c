"""Reads what openpyxl's reader misses: Strict workbooks, total rows, pictures and text boxes."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_IN_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3}[0-9]{1,7})"[^<>]{0,100} vm="')


def as_transitional(data: bytes) -> bytes:
    """Convert a Strict Open XML workbook to an ordinary one, and leave any other alone.

    Only the namespaces need to change.
    """
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    if not any(_STRICT.search(xml) for name, xml in parts.items() if name.endswith(".rels")):
        return data
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml))
    return copy.getvalue()


def total_rows(archive: zipfile.ZipFile, sheet: str) -> Iterator[int]:
    """Yield the numbers of the rows that Excel's own tables mark as their totals."""
    for table in _related(archive, sheet, "table"):
        if table.get("totalsRowCount", "0") != "0":
            yield int(re.sub(".*[A-Z$]", "", table.get("ref", "0")))


def floating(archive: zipfile.ZipFile, sheet: str) -> Iterator[tuple[int, int, str]]:
    """Yield the row and column of each picture's or text box's top left, and which it is."""
    for anchor in (one for drawing in _related(archive, sheet, "drawing") for one in drawing):
        row, column = (anchor.findtext(f".//{{*}}from/{{*}}{edge}") for edge in ("row", "col"))
        has_words = any(run.text for run in anchor.iterfind(".//{*}sp//{*}t"))
        if row and column and (has_words or anchor.find(".//{*}pic") is not None):
            yield int(row) + 1, int(column) + 1, "text box" if has_words else "picture"


def pictures_in_cells(xml: bytes) -> set[str]:
    """Return the cells, such as `F2`, that hold a picture. Each is saved as #VALUE!."""
    return {cell.decode() for cell in _IN_CELL.findall(xml)} if b' vm="' in xml else set()


def _related(archive: zipfile.ZipFile, part: str, kind: str) -> Iterator[ElementTree.Element]:
    folder, name = posixpath.split(part)
    names, listing = set(archive.namelist()), f"{folder}/_rels/{name}.rels"
    links = ElementTree.fromstring(archive.read(listing)) if listing in names else ()
    targets = {
        link.get("Target", "") for link in links if link.get("Type", "").endswith(f"/{kind}")
    }
    paths = {posixpath.normpath(posixpath.join(folder, target)).lstrip("/") for target in targets}
    return (ElementTree.fromstring(archive.read(path)) for path in sorted(paths & names))
