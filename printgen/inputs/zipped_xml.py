"""Reads a zip of XML files, as Word and LibreOffice save, within the limits on size."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, ParseError, fromstring

from printgen import limits
from printgen.diagnostics import Location, Problems

_DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, EOFError, OSError, LookupError, ValueError)


class TooLargeError(Exception):
    """A file is over a limit once it is unpacked. The message names the limit."""


class ZippedXml:
    """An open zip of XML files, which counts what is read from it against the limits."""

    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {p.filename.replace("\\", "/").lower(): p for p in self._archive.infolist()}
        self.unpacked = self.pixels = self._elements = 0  # so far

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        # Other methods unpack without bound, whatever size the part states.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(name)
        self.unpacked += part.file_size
        if self.unpacked > limits.UNPACKED_BYTES:
            raise TooLargeError("40 MB")
        with self._archive.open(part) as file:
            return file.read(part.file_size)

    def xml(self, name: str) -> Element:
        """Parse one part as XML, dropping its namespaces, which differ between editions."""
        data = self.read(name)
        # No office program writes entities, and they can make a small file vast.
        if b"<!DOCTYPE" in data.replace(b"\0", b""):
            raise ValueError(name)
        self._elements += data.count(b"<") - data.count(b"</") + data.count(b'="') // 4
        if self._elements > limits.ELEMENTS:
            raise TooLargeError(f"{limits.ELEMENTS:,} paragraphs, cells and changes of style")
        return without_namespaces(data)


def without_namespaces(xml: bytes) -> Element:
    """Parse XML, and drop the namespace from each tag and attribute."""
    root = fromstring(xml)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if attributes := element.items():
            element.attrib = {key.rpartition("}")[2]: value for key, value in attributes}
    return root


@contextmanager
def reporting_damage(name: str, kind: str, code: str, problems: Problems) -> Iterator[None]:
    """Catch an error from reading a damaged or oversized file, and report it as a problem.

    The caller goes on after the `with` block.
    """
    try:
        yield
    except TooLargeError as error:
        message = f"unpacked, {name} is over the limit of {error} for one file"
        hint = "make its pictures smaller, or split it into several files"
        problems.error("file-too-large", message, Location(name), hint)
    except (*_DAMAGE, RuntimeError, OverflowError):  # a password, or nesting without end
        message = f"{name} is damaged, has a password, or is not really {kind}"
        hint = f"open it, and save it again as {kind} with no password"
        problems.error(code, message, Location(name), hint)
