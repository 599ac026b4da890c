"""A tagged file's structure tree, which gives its contents in the order of reading."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.sax.saxutils import escape

from reportlab.pdfbase import pdfdoc

from printgen.drawing.roles import CARD_TITLE, TITLE, Role
from printgen.pdf.painter import Bounds
from printgen.pdf.text_painter import pdf_string

_DEEPEST_HEADING = 6
_CELLS = ("TH", "TD")  # kept when empty, so that a table's columns line up
_HOLD_WORDS = ("TH", "TD", "Lbl", "LBody", "Link")  # and so need no paragraph of their own
_METADATA = """<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


class _Content(NamedTuple):
    """A stretch of marked content or, if it has an `annotation`, a link."""

    page: int
    number: int  # on its page, or among the file's links
    annotation: Any = None


class Element:
    """A node of the structure tree: a role, with the elements and content within it."""

    __slots__ = ("alt", "bounds", "children", "parts", "role")

    def __init__(self, role: Role, alt: str = "", bounds: Bounds | None = None) -> None:
        self.role, self.alt, self.bounds = role, alt, bounds
        self.children: list[Element | _Content] = []
        self.parts: dict[Role, Element] = {}  # the latest child of each role, which may be resumed

    def child(self, role: Role, alt: str = "", bounds: Bounds | None = None) -> "Element":
        """Add and return a child with this role, or return the child that the role resumes."""
        if role.resumes in self.parts:
            # An element in several parts has no single box.
            self.parts[role.resumes].bounds = None
            return self.parts[role.resumes]
        element = self.parts[role.resumes or role] = Element(role, alt, bounds)
        self.children.append(element)
        return element

    def tidied(self) -> list["Element | _Content"]:
        """Prune this subtree, and return what replaces it: itself, its children or nothing."""
        kind, children = self.role.kind, list["Element | _Content"]()
        for child in self.children:
            children += child.tidied() if type(child) is Element else (child,)
        if kind == "NonStruct" or not (children or kind in _CELLS or kind == "Document"):
            return children
        if kind in _HOLD_WORDS and children and type(first := children[0]) is Element:
            is_only = all(type(child) is _Content for child in children[1:])
            if is_only and first.role.kind == "P" and not first.alt:
                children[:1] = first.children
        self.children = children
        return [self]


class _Written(pdfdoc.PDFObject):
    """An object that is already in PDF's syntax.

    reportlab's own objects are slow when there are thousands.
    """

    __RefOnly__ = 1

    def __init__(self, document: Any, text: str = "") -> None:
        self.text = text
        number, _ = document.idToObjectNumberAndVersion[document.Reference(self).name]
        self.reference = f"{number} 0 R"

    def format(self, document: Any) -> bytes:
        return self.text.encode()


class StructureTree:
    """Gathers a PDF's structure while its pages are painted, and writes it at the end."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self.root = Element(Role("Document"))
        # From each stretch of content on each page, and from each link, back to its element.
        self._page_parents: list[list[str]] = []
        self._link_parents: list[str] = []
        self._pages: list[str] = []
        self._ranks: list[int] = []  # of the headings that are open in this piece

    def begin_page(self) -> None:
        self._page_parents.append([])

    def add_content(self, element: Element) -> int:
        """Add a stretch of this page's content to an element, and return its number (MCID)."""
        parents = self._page_parents[-1]
        element.children.append(_Content(len(self._page_parents) - 1, len(parents)))
        parents.append("")
        return len(parents) - 1

    def add_link(self, element: Element, annotation: Any, description: str) -> None:
        annotation["Contents"] = pdf_string(description)
        page = len(self._page_parents) - 1
        element.children.append(_Content(page, len(self._link_parents), annotation))
        self._link_parents.append("")

    def write(self, title: str) -> None:
        """Add the tree and the PDF/UA metadata to the file, once every page is drawn."""
        document = self._document
        for number, page in enumerate(document.Pages.pages):
            page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
            page.StructParents, page.Tabs = number, "/S"
            self._pages.append(self._reference(page))
        tree = _Written(document)
        self.root.tidied()
        root = self._element(self.root, tree.reference)
        parents = [*(f"[{' '.join(page)}]" for page in self._page_parents), *self._link_parents]
        numbered = "\n".join(f"{key} {parent}" for key, parent in enumerate(parents))
        tree.text = f"<</Type/StructTreeRoot/K {root}/ParentTree<</Nums[{numbered}]>>>>"
        kind = pdfdoc.PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
        metadata = _METADATA.format(escape(title)).encode()
        document.Catalog.Metadata = pdfdoc.PDFStream(kind, metadata, filters=[])
        document.Catalog.MarkInfo = pdfdoc.PDFDictionary({"Marked": "true"})
        document.Catalog.StructTreeRoot = tree

    def _element(self, element: Element, parent: str) -> str:
        """Write an element and all that it holds, and return its PDF reference."""
        written, role = _Written(self._document), element.role
        if role.kind == "Sect":
            self._ranks = []
        kind = f"H{self._level(role.rank)}" if role.kind == "H" else role.kind
        page = next((one.page for one in element.children if type(one) is _Content), None)
        text = f"<</Type/StructElem/S/{kind}/P {parent}"
        text += f"/K[{' '.join(self._children(element, written.reference, page))}]"
        if page is not None:
            text += f"/Pg {self._pages[page]}"
        if element.alt:
            text += f"/Alt{pdf_string(element.alt)}"
        if role.scope:
            text += f"/A<</O/Table/Scope/{role.scope}>>"
        elif element.bounds and kind == "Figure":
            text += f"/A<</O/Layout/BBox[{' '.join(f'{side:.2f}' for side in element.bounds)}]>>"
        written.text = f"{text}>>"
        return written.reference

    def _children(self, element: Element, own: str, page: int | None) -> Iterator[str]:
        for child in element.children:
            if isinstance(child, Element):
                yield self._element(child, own)
            elif child.annotation:
                self._link_parents[child.number] = own
                child.annotation["StructParent"] = len(self._pages) + child.number
                target = self._reference(child.annotation)
                yield f"<</Type/OBJR/Obj {target}/Pg {self._pages[child.page]}>>"
            else:
                self._page_parents[child.page][child.number] = own
                elsewhere = f"<</Type/MCR/MCID {child.number}/Pg {self._pages[child.page]}>>"
                yield str(child.number) if child.page == page else elsewhere

    def _level(self, rank: int) -> int:
        """Open a heading of this rank, and return its level.

        Each piece starts at level 1, and no level is skipped.
        """
        ranks = self._ranks
        if not ranks and rank == CARD_TITLE:
            rank = TITLE
        while ranks and ranks[-1] >= rank:
            ranks.pop()
        ranks.append(rank)
        return min(len(ranks), _DEEPEST_HEADING)

    def _reference(self, thing: Any) -> str:
        reference: bytes = self._document.Reference(thing).format(self._document)
        return reference.decode()
