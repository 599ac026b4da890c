"""Reads all the text in a finished file: what its pages show, and what travels with it unseen."""

import json
import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree

from pypdf import PageObject, PdfReader
from pypdf.generic import DictionaryObject, IndirectObject, StreamObject, TextStringObject

from printgen.audit.memory import NO_MEMORY, Memory
from printgen.audit.page_digests import PageDigests, page_digests
from printgen.audit.page_text import TextRun, read_pages
from printgen.diagnostics import Problems
from printgen.inputs.decoding import decode

_INLINE = {"a", "b", "br", "em", "i", "span", "strong"}
_LARGEST_TEXT = 20_000_000
_PICTURE = re.compile(rb"(?s)\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftypavif|\x00\x00\x01\x00")
# The manifest and the print record, under any name.
_OUR_JSON = re.compile(r'\s*\{\s*"format".*"revision"', re.DOTALL)
_BINARY = re.compile(r"[\x00-\x08]")
_LEGIBLE = re.compile(rb"[\t\n\r -~]{12,}")
_DRAWS_FORM = re.compile(rb"(/[^\s/]+)\s+Do\b")
_END_OF_OBJECT = re.compile(rb"\n(?:stream|endobj)\s")
# A string, a name in disguise, or a type that _beside_the_pages looks into.
_WORDS_OR_CARRIER = re.compile(rb"[(#]|<[\s\w]*>|/(?:Form|Page|Image|Metadata|EmbeddedFile)\b")
# Keys whose strings are the format's own: a language, a date, a digest or a font's operators.
_SYNTAX = {"/Lang", "/CreationDate", "/ModDate", "/M", "/ID", "/CheckSum", "/DA"}
_XML_SYNTAX = ("{http://www.w3.org/XML/1998/namespace}lang",)
SPOKEN = "what a screen reader says"
_CARRIED: dict[object, str] = {
    "/Metadata": "the file's properties",
    "/EmbeddedFile": "an attachment",
}

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # damage is reported as a finding


class Unreadable(Exception):
    """A file whose text cannot be had. The message says why."""


class LinkArea(NamedTuple):
    """A place on a page that can be clicked, in points from the top left."""

    page: int
    x: float
    y: float
    width: float
    height: float
    address: str


@dataclass
class FileText:
    """The text of a file. A web page, or any other text file, is one page."""

    pages: list[list[TextRun]] = field(default_factory=list)
    unseen: list[tuple[str, str]] = field(default_factory=list)  # where it is, and what it says
    links: list[LinkArea] = field(default_factory=list)
    two_sided: bool = False
    has_pictures: bool = False
    is_opaque: bool = False  # it holds what may be packed or coded text
    made_by_printgen: bool = False  # a PDF, a manifest or a print record
    page_count: int = 0  # of a PDF, by its own list of them
    digests: PageDigests | None = None


def read_file(path: Path, memory: Memory = NO_MEMORY, by_page: bool = False) -> FileText:
    """Read all the text of a PDF, a web page or any other file, or raise `Unreadable`.

    With `by_page`, a PDF's pages get digests, by which `memory` knows them in a changed file too.
    """
    try:
        if not path.is_file():  # opening a pipe could wait for ever
            raise Unreadable("it is not an ordinary file")
        if path.suffix.lower() == ".pdf":
            return _read_pdf(path.read_bytes(), memory, by_page)
        with path.open("rb") as file:
            return _read_other(file.read(_LARGEST_TEXT + 1), path.name.lower())
    except OSError as error:
        raise Unreadable(error.strerror or "it cannot be opened") from error
    except Unreadable:
        raise
    except Exception as error:  # a damaged PDF fails anywhere in pypdf's parser
        raise Unreadable("it is damaged, or locked with a password") from error


def _read_pdf(data: bytes, memory: Memory, by_page: bool) -> FileText:
    key = bytes([by_page]) + sha256(data).digest()
    contents: FileText | None = memory.recall(key)
    if contents is None:
        pdf = PdfReader(BytesIO(data))
        contents = _beside_the_pages(pdf, data)
        contents.digests = page_digests(pdf) if by_page else None
        memory.keep(key, contents)
    if contents.digests:
        digests = contents.digests.pages
    else:  # each page is known by its place in this very file
        digests = [key + b"%d" % number for number in range(contents.page_count)]
    contents.pages = read_pages(data, digests, memory)
    return contents


def _beside_the_pages(pdf: PdfReader, data: bytes) -> FileText:
    """Read all of a PDF but the text that its pages show."""
    contents = FileText(page_count=len(pdf.pages))
    preferences = pdf.viewer_preferences
    contents.two_sided = str(preferences and preferences.duplex).startswith("/Duplex")
    contents.made_by_printgen = bool(pdf.metadata and pdf.metadata.creator == "printgen")
    contents.links = [link for n, page in enumerate(pdf.pages, 1) for link in _links(page, n)]
    shown = {page.indirect_reference.idnum for page in pdf.pages if page.indirect_reference}
    shown.update(number for page in pdf.pages for number in _forms_drawn(page))
    numbers = [
        (number, generation)
        for generation, table in pdf.xref.items()
        for number, offset in table.items()
        if _may_hold_words(data, offset)
    ]
    for number, generation in (*numbers, *((n, 0) for n in pdf.xref_objStm)):
        thing: Any = pdf.get_object(IndirectObject(number, generation, pdf)) if number else None
        contents.unseen += _strings(thing, "the file's properties")
        if not isinstance(thing, DictionaryObject):
            continue
        contents.has_pictures |= thing.get("/Subtype") == "/Image"
        if number in shown:
            continue
        if thing.get("/Subtype") == "/Form":
            text = pdf.pages[0].extract_xform_text(thing)  # type: ignore[arg-type]
            contents.unseen.append(("a drawing that no page shows", text))
        elif thing.get("/Type") == "/Page":
            page = PageObject(pdf)
            page.update(thing)
            contents.unseen.append(("a deleted page", page.extract_text()))
        elif isinstance(thing, StreamObject) and thing.get("/Type") in _CARRIED:
            carried = _read_carried(thing.get_data(), thing.get("/Type") == "/Metadata")
            contents.unseen += ((_CARRIED[thing["/Type"]], run.text) for run in carried.pages[0])
            contents.is_opaque |= carried.is_opaque or carried.has_pictures
    return contents


def _read_carried(data: bytes, is_metadata: bool) -> FileText:
    """Read a stream that travels in a PDF. The tags of its XML metadata are not text."""
    with suppress(ElementTree.ParseError):
        if is_metadata:
            builder = ElementTree.TreeBuilder(insert_comments=True)
            root = ElementTree.fromstring(data, ElementTree.XMLParser(target=builder))
            given = (item for tag in root.iter() for item in tag.attrib.items())
            texts = [value for name, value in given if name not in _XML_SYNTAX]
            texts += (text for tag in root.iter() for text in (tag.text, tag.tail) if text)
            return FileText([list(map(TextRun, texts))])
    return _read_other(data, "")


def _may_hold_words(data: bytes, offset: int) -> bool:
    """Tell from its raw bytes whether the PDF object at `offset` is worth parsing.

    Most objects are fonts and pages' operators, and pypdf is slow to parse them.
    """
    end = _END_OF_OBJECT.search(data, offset)
    return not end or bool(_WORDS_OR_CARRIER.search(data, offset, end.start()))


def _links(page: Any, number: int) -> Iterator[LinkArea]:
    for link in (annotation.get_object() for annotation in page.annotations or ()):
        if "/A" in link and "/URI" in link["/A"]:
            left, bottom, right, top = map(float, link["/Rect"])
            box = left, float(page.mediabox.top) - top, right - left, top - bottom
            yield LinkArea(number, *box, str(link["/A"]["/URI"]))


def _forms_drawn(page: Any) -> Iterator[int]:
    """Yield the object number of each form that a page draws. It may list others as well."""
    resources = page["/Resources"] if "/Resources" in page else {}  # noqa: SIM401, get leaves a reference
    if "/XObject" in resources and (operators := page.get_contents()) is not None:
        for name in _DRAWS_FORM.findall(operators.get_data()):
            if form := resources["/XObject"].get(name.decode("latin-1")):
                yield form.indirect_reference.idnum


def _strings(thing: object, place: str) -> Iterator[tuple[str, str]]:
    """Yield every string in a PDF object, with the kind of place in which it lies.

    Every key but a font's and the format's own is looked at, so that no corner is missed.
    """
    if isinstance(thing, TextStringObject):
        yield place, unquote(thing) if place == "a link" else str(thing)
    elif isinstance(thing, dict) and thing.get("/Type") != "/Font":
        if "/URI" in thing:
            place = "a link"
        elif "/Rect" in thing:
            place = "a comment"
        elif "/Title" in thing and "/Parent" in thing:
            place = "a bookmark"
        for key, value in dict.items(thing):
            if key not in _SYNTAX:
                yield from _strings(value, SPOKEN if key == "/Alt" else place)
    elif isinstance(thing, list):
        for value in list.__iter__(thing):
            yield from _strings(value, place)


def _read_other(data: bytes, name: str) -> FileText:
    text = decode(data, name, Problems()) if len(data) <= _LARGEST_TEXT else None
    if text is None or _BINARY.search(text):
        legible = [TextRun(part.decode()) for part in _LEGIBLE.findall(data.replace(b"\0", b""))]
        is_picture = bool(_PICTURE.match(data)) or name == "thumbs.db"
        # macOS leaves these beside files, and they hold only names.
        is_listing = name == ".ds_store" or data.startswith(b"\0\5\x16\7")
        return FileText(
            [legible], has_pictures=is_picture, is_opaque=not (is_picture or is_listing)
        )
    if not name.endswith((".html", ".htm")):
        runs = [TextRun(text)]
        with suppress(ValueError, RecursionError):
            runs += map(TextRun, _values(json.loads(text)))  # with its escapes undone
        is_ours = bool(_OUR_JSON.match(text))
        return FileText([runs], has_pictures=name.endswith(".svg"), made_by_printgen=is_ours)
    page = _WebPage()
    page.feed(text)
    page.close()
    return FileText([[TextRun(text) for text in page.paragraphs if text.strip()]], page.unseen)


class _WebPage(HTMLParser):
    """Sorts the text of an HTML file into what a browser shows and what it does not."""

    def __init__(self) -> None:
        super().__init__()
        self.paragraphs = [""]
        self.unseen: list[tuple[str, str]] = []
        self._in_code = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_code = tag in ("script", "style")
        self.unseen += (("the page's source", unquote(value)) for _, value in attrs if value)
        if tag == "br":
            self.paragraphs[-1] += "\n"
        elif tag not in _INLINE:
            self.paragraphs.append("")

    def handle_endtag(self, tag: str) -> None:
        self._in_code = False
        if tag not in _INLINE:
            self.paragraphs.append("")

    def handle_data(self, data: str) -> None:
        if not self._in_code:
            self.paragraphs[-1] += data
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
