"""Reading a tagged file as a screen reader does: by its structure tree, in order."""

import ctypes
import re
from collections import defaultdict
from dataclasses import dataclass, field
from io import BytesIO

import pypdfium2
from pypdf import PdfReader
from pypdfium2 import raw

_LINE_END_HYPHEN = "\2"  # PDFium's, for a typed one too; the test events have none


@dataclass
class Node:
    kind: str
    alt: str = ""
    scope: str = ""
    address: str = ""
    pages: set = field(default_factory=set)
    children: list = field(default_factory=list)  # nodes, and text

    @property
    def spoken(self):
        return " ".join(re.sub("\u00ad\\s*", "", self._said()).split())

    def _said(self):
        said = self.alt or "".join(c if isinstance(c, str) else c._said() for c in self.children)
        return said if self.kind == "Span" else f" {said} "

    @property
    def nodes(self):
        return [child for child in self.children if isinstance(child, Node)]

    def all(self, kinds):
        found = [self] if re.fullmatch(kinds, self.kind) else []
        return found + [node for child in self.nodes for node in child.all(kinds)]

    def outline(self):
        """Nested tuples, with each paragraph or cell as its kind and its words."""
        blocks = [node for node in self.nodes if node.kind != "Span"]
        if self.alt or not blocks:
            return f"{self.kind}: {self.spoken}"
        return (self.kind, *(node.outline() for node in blocks))


def read_structure(pdf):
    reader, texts = PdfReader(BytesIO(pdf)), marked_text(pdf)
    pages = {page.indirect_reference.idnum: n for n, page in enumerate(reader.pages)}

    def read(element):
        scope = element.get("/A", {}).get("/Scope", "/")[1:]
        node = Node(element["/S"][1:], element.get("/Alt", ""), scope)
        for child in (child.get_object() for child in element["/K"]):
            if not isinstance(child, int) and "/S" in child:
                node.children.append(read(child))
                node.pages |= node.children[-1].pages
            elif not isinstance(child, int) and "/Obj" in child:
                node.address = child["/Obj"]["/A"]["/URI"]
            else:
                own, number = (
                    (element, child) if isinstance(child, int) else (child, child["/MCID"])
                )
                page = pages[own.raw_get("/Pg").idnum]
                node.children.append(texts[page, number])
                node.pages.add(page)
        return node

    return read(reader.root_object["/StructTreeRoot"]["/K"])


def marked_text(pdf):
    """By page and by number, as PDFium reads it. Text that is not marked has the number -1."""
    texts, buffer = defaultdict(str), (ctypes.c_ushort * 4096)()
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document):
            letters = page.get_textpage()
            for thing in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
                length = raw.FPDFTextObj_GetText(thing, letters, buffer, ctypes.sizeof(buffer))
                text = bytes(buffer)[: max(length - 2, 0)].decode("utf-16-le")
                texts[number, raw.FPDFPageObj_GetMarkedContentID(thing)] += text.replace(
                    _LINE_END_HYPHEN, "\u00ad"
                )
    return texts
