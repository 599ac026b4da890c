"""All the text in a finished file: what shows on its pages, and what travels with it unseen."""

import json
import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pypdf import PageObject, PdfReader
from pypdf.generic import DictionaryObject, IndirectObject, StreamObject, TextStringObject

from printgen.audit.page_text import Block, PageReader

_INLINE = {"a", "b", "br", "em", "i", "span", "strong"}
_LARGEST_TEXT = 20_000_000

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # damage is reported as a finding


class Unreadable(Exception):
    pass


@dataclass
class Contents:
    """A web page, or any other text, is one page."""

    pages: list[list[Block]] = field(default_factory=list)
    unseen: list[tuple[str, str]] = field(default_factory=list)  # where it is, and what it says
    two_sided: bool = False


def read_file(path: Path) -> Contents:
    try:
        return _read_pdf(path) if path.suffix.lower() == ".pdf" else _read_text(path)
    except OSError as error:
        raise Unreadable(error.strerror or "it cannot be opened") from error
    except Exception as error:  # a damaged PDF fails anywhere in pypdf's parser
        raise Unreadable("it is damaged, or locked with a password") from error


def _read_pdf(path: Path) -> Contents:
    pdf, reader = PdfReader(path), PageReader()
    contents = Contents([reader.blocks(page) for page in pdf.pages])
    preferences = pdf.viewer_preferences
    contents.two_sided = str(preferences and preferences.duplex).startswith("/Duplex")
    shown = {page.indirect_reference.idnum for page in pdf.pages if page.indirect_reference}
    numbers = [(n, generation) for generation, table in pdf.xref.items() for n in table]
    for number, generation in (*numbers, *((n, 0) for n in pdf.xref_objStm)):
        thing: Any = pdf.get_object(IndirectObject(number, generation, pdf)) if number else None
        contents.unseen += _strings(thing, "the file's properties")
        if not isinstance(thing, DictionaryObject):
            continue
        if thing.get("/Subtype") == "/Form" and number not in reader.drawn:
            texts = reader.form_text(thing, pdf.pages[0])
            contents.unseen += (("a drawing that no page shows", text) for text in texts)
        elif thing.get("/Type") == "/Page" and number not in shown:
            page = PageObject(pdf)
            page.update(thing)
            contents.unseen += (("a deleted page", block.text) for block in reader.blocks(page))
        elif isinstance(thing, StreamObject) and thing.get("/Type") in _CARRIED:
            text = thing.get_data().decode("utf-8", "replace")
            contents.unseen.append((_CARRIED[thing["/Type"]], text))
    return contents


_CARRIED: dict[object, str] = {
    "/Metadata": "the file's properties",
    "/EmbeddedFile": "an attachment",
}


def _strings(thing: object, place: str) -> Iterator[tuple[str, str]]:
    """Every string in an object, whatever its key, so that no corner of the format is missed."""
    if isinstance(thing, TextStringObject):
        yield place, unquote(thing) if place == "a link" else str(thing)
    elif isinstance(thing, dict) and thing.get("/Type") != "/Font":
        if "/URI" in thing:
            place = "a link"
        elif "/Rect" in thing:
            place = "a comment"
        elif "/Title" in thing and "/Parent" in thing:
            place = "a bookmark"
        for value in dict.values(thing):
            yield from _strings(value, place)
    elif isinstance(thing, list):
        for value in list.__iter__(thing):
            yield from _strings(value, place)


def _read_text(path: Path) -> Contents:
    with path.open("rb") as file:
        data = file.read(_LARGEST_TEXT)
    is_wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    if b"\0" in data and not is_wide:  # a picture or a font
        return Contents()
    text = data.decode("utf-16" if is_wide else "utf-8", "replace")
    if path.suffix.lower() not in (".html", ".htm"):
        return Contents([[Block(0, 0, text)]])
    page = _WebPage()
    page.feed(text)
    page.close()
    return Contents([[Block(0, 0, block) for block in page.blocks if block.strip()]], page.unseen)


class _WebPage(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks = [""]
        self.unseen: list[tuple[str, str]] = []
        self._in_code = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_code = tag in ("script", "style")
        self.unseen += (("the page's source", unquote(value)) for _, value in attrs if value)
        if tag == "br":
            self.blocks[-1] += "\n"
        elif tag not in _INLINE:
            self.blocks.append("")

    def handle_endtag(self, tag: str) -> None:
        self._in_code = False
        if tag not in _INLINE:
            self.blocks.append("")

    def handle_data(self, data: str) -> None:
        if not self._in_code:
            self.blocks[-1] += data
            return
        try:
            texts = list(_values(json.loads(data)))
        except ValueError:
            texts = [data]
        self.unseen += (("the page's source", text) for text in texts)

    def handle_comment(self, data: str) -> None:
        self.unseen.append(("the page's source", data))


def _values(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _values(value)
