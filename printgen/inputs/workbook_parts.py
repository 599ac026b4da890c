"""Reads what openpyxl's reader misses: odd packages, total rows, pictures and text boxes."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

from printgen import limits

_TARGET = re.compile(rb'(?:Target|PartName)="([^"<>]{1,300})"')
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_IN_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3}[0-9]{1,7})"[^<>]{0,100} vm="')


def as_ordinary(data: bytes) -> bytes:
    """Rewrite a workbook that is Strict Open XML, or that spells a part's name in two ways.

    Only the namespaces need to change. The standard ignores the case of names; openpyxl does not.
    """
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    by_key = {name.replace("\\", "/").lower(): xml for name, xml in parts.items()}
    missing = sorted({n for n in _names_in_use(by_key) if n not in parts and n.lower() in by_key})
    is_strict = any(_STRICT.search(xml) for name, xml in by_key.items() if name.endswith(".rels"))
    if not is_strict and not missing:
        return data
    parts |= {name: by_key[name.lower()] for name in missing}
    if sum(map(len, parts.values())) > limits.UNPACKED_BYTES * 2:
        raise ValueError(missing)
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml))
    return copy.getvalue()


def _names_in_use(parts: dict[str, bytes]) -> Iterator[str]:
    """Yield each name by which a part, or the list of its links, may be asked for."""
    yield from ("[Content_Types].xml", "xl/styles.xml", "xl/theme/theme1.xml")
    for key, xml in parts.items():
        base = posixpath.dirname(posixpath.dirname(key))
        for target in _TARGET.findall(xml) if key.endswith((".rels", "].xml")) else ():
            path = posixpath.normpath(posixpath.join(base, target.decode())).lstrip("/")
            folder, name = posixpath.split(path)
            yield from (path, f"{folder}/_rels/{name}.rels")


def shared_strings(archive: zipfile.ZipFile) -> bytes:
    """Return the XML of the texts that cells share, which is empty if there are none."""
    for part in ElementTree.fromstring(archive.read("[Content_Types].xml")):
        if part.get("ContentType", "").endswith(".sharedStrings+xml"):
            return archive.read(part.get("PartName", "").lstrip("/"))
    return b""


def total_rows(archive: zipfile.ZipFile, sheet: str) -> Iterator[int]:
    """Yield the numbers of the rows that Excel's own tables mark as their totals."""
    for table in related(archive, sheet, "table"):
        if table.get("totalsRowCount", "0") != "0":
            yield int(re.sub(".*[A-Z$]", "", table.get("ref", "0")))


def floating(archive: zipfile.ZipFile, sheet: str) -> Iterator[tuple[int, int, str]]:
    """Yield the row and column of each picture's or text box's top left, and which it is."""
    for anchor in (one for drawing in related(archive, sheet, "drawing") for one in drawing):
        row, column = (anchor.findtext(f".//{{*}}from/{{*}}{edge}") for edge in ("row", "col"))
        has_words = any(run.text for run in anchor.iterfind(".//{*}sp//{*}t"))
        if row and column and (has_words or anchor.find(".//{*}pic") is not None):
            yield int(row) + 1, int(column) + 1, "text box" if has_words else "picture"


def pictures_in_cells(xml: bytes) -> set[str]:
    """Return the cells, such as `F2`, that hold a picture. Each is saved as #VALUE!."""
    return {cell.decode() for cell in _IN_CELL.findall(xml)} if b' vm="' in xml else set()


def related(archive: zipfile.ZipFile, part: str, kind: str) -> Iterator[ElementTree.Element]:
    """Return the parts of one kind, such as `table`, that a part links to."""
    folder, name = posixpath.split(part)
    names, listing = set(archive.namelist()), f"{folder}/_rels/{name}.rels"
    links = ElementTree.fromstring(archive.read(listing)) if listing in names else ()
    targets = {
        link.get("Target", "") for link in links if link.get("Type", "").endswith(f"/{kind}")
    }
    paths = {posixpath.normpath(posixpath.join(folder, target)).lstrip("/") for target in targets}
    return (ElementTree.fromstring(archive.read(path)) for path in sorted(paths & names))
