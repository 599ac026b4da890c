"""Reads the paragraphs and tables that a Word document shows, with tracked changes accepted.

Only what is named here is read. So comments, deleted words, a field's code and a picture's
description have no way in.
"""

import posixpath
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from printgen.inputs.documents.blocks import embed
from printgen.inputs.documents.runs import TextRun
from printgen.inputs.documents.word_letters import chosen_in, letters_of
from printgen.inputs.documents.word_pictures import as_shown
from printgen.inputs.documents.word_styles import (
    ListCounters,
    Properties,
    Styles,
    how_obscured,
    is_on,
    properties_of,
)
from printgen.inputs.zipped_xml import ZippedXml
from printgen.text.spelling import quoted

_IS_CONTENTS = "sdtPr/*/docPartGallery[@val='Table of Contents']"
_ACCEPTED = ("ins", "moveTo")
_DELETED = ("del", "moveFrom", "cellDel")
_WRAPPERS = {*_ACCEPTED, "sdt", "sdtContent", "customXml", "smartTag", "hyperlink", "fldSimple"}
_WRAPPERS |= {"dir", "bdo", "ruby", "rubyBase"}
CONTENTS = "the table of contents"
PROMPT = "the prompt of a box that is not filled in"
_UNREADABLE = {
    "contents": CONTENTS,
    "chart": "a chart",
    "relIds": "a diagram",
    "textpath": "WordArt",
}
_UNREADABLE |= {"oMath": "an equation", "oMathPara": "an equation", "contentPart": "handwriting"}
_UNREADABLE |= {"prompt": PROMPT}
_UNREADABLE |= {"altChunk": "an inserted file", "subDoc": "an inserted file"}


@dataclass
class WordParagraph:
    """One paragraph's runs of text, its role, and what in it needs a warning."""

    runs: list[TextRun] = field(default_factory=list)
    rank: int | None = None  # as a heading
    label: str | None = None  # as an item: its number, or "" for a bullet
    level: int = 0  # of an item
    is_quote: bool = False
    box: object = None  # the same for all the paragraphs of one text box
    left_out: list[str] = field(default_factory=list)  # what it shows that cannot be printed
    is_changed: bool = False  # it has tracked changes
    has_hidden: bool = False  # some of its words are hidden

    @property
    def words(self) -> str:
        return "".join(run.text for run in self.runs if not run.is_markdown)


class WordTable(NamedTuple):
    """A table as rows of cells, each of which is a list of paragraphs."""

    rows: list[list[list[WordParagraph]]]


class _Around(NamedTuple):
    """What text takes from the table or text box that it is in."""

    links: dict[str, tuple[str, str]]  # of its part of the file
    run: Properties
    may_be_dark: bool


class WordText:
    """Walks the XML of one Word document, and gathers its pictures on the way."""

    def __init__(self, package: ZippedXml) -> None:
        self._package = package
        self.pictures: dict[str, bytes] = {}
        self._shown: dict[object, str] = {}
        (main,) = (path for kind, path in self._links("").values() if kind == "officeDocument")
        self._root, links = package.xml(main), self._links(main)
        parts = {kind: path for kind, path in links.values() if path in package}
        styles, numbering = (
            package.xml(parts[kind]) if kind in parts else Element(kind)
            for kind in ("styles", "numbering")
        )
        self._styles, self._numbering = Styles(styles), ListCounters(numbering)
        paper = self._root.find("background")
        is_dark = paper is not None and paper.get("color", "FFFFFF").upper() != "FFFFFF"
        self._around = _Around(links, self._styles.defaults, is_dark)
        self._notes: dict[tuple[str, str | None], tuple[Element, _Around]] = {}
        for kind in parts.keys() & {"footnotes", "endnotes"}:
            around = self._around._replace(links=self._links(parts[kind]))
            for note in package.xml(parts[kind]):
                self._notes[f"{note.tag}Reference", note.get("id")] = note, around
        self._in_code: list[bool] = []  # for each open field, whether its result is yet to come
        self._is_changed = False

    def body(self) -> list[WordParagraph | WordTable]:
        """Return the main text's paragraphs and tables. Raises `ValueError` if it is damaged."""
        (body,) = self._root.findall("body")
        blocks = list(self._blocks(body, self._around))
        if any(self._in_code):  # all that followed was taken for a field's code
            raise ValueError
        return blocks

    def margins(self) -> Iterator[tuple[str, list[WordParagraph]]]:
        """Yield "header" or "footer" and its paragraphs, for each one that is in use."""
        used = {e.get("id") for e in self._root.iterfind(".//sectPr/*")}
        for id_, (kind, path) in self._around.links.items():
            if kind in ("header", "footer") and id_ in used and path in self._package:
                around = self._around._replace(links=self._links(path))
                yield kind, list(flattened(self._blocks(self._package.xml(path), around)))

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """Return the kind and path of each part that this one names, by id.

        Links that lead outside the file are left out.
        """
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = {}
        for link in self._package.xml(listing) if listing in self._package else ():
            if link.get("TargetMode") != "External":
                path = posixpath.normpath(posixpath.join(folder, unquote(link.attrib["Target"])))
                links[link.attrib["Id"]] = link.attrib["Type"].rpartition("/")[2], path.lstrip("/")
        return links

    def _children(self, parent: Element) -> Iterator[Element]:
        """Yield an element's children out of whatever wraps them, without deleted ones."""
        for child in parent:
            self._is_changed |= child.tag in _ACCEPTED or child.tag in _DELETED
            if child.tag == "AlternateContent":  # the same thing, for newer and older programs
                is_known = any(e.tag in ("r", "p", "drawing") for e in child.iterfind("Choice/*"))
                for choice in child[:1] if is_known else child[-1:]:
                    yield from self._children(choice)
            elif child.tag == "sdt" and child.find(_IS_CONTENTS) is not None:
                yield Element("contents")
            elif child.tag == "sdt" and _is_unfilled(child):
                yield Element("prompt")
            elif child.tag in _WRAPPERS:
                yield from self._children(child)
            elif child.tag in ("tr", "tc"):
                marks = properties_of(child.find(f"{child.tag}Pr"))
                is_deleted = not marks.keys().isdisjoint(_DELETED)
                self._is_changed |= is_deleted
                if not is_deleted and not is_on(marks, "hidden"):
                    yield child
            else:
                yield child

    def _blocks(self, parent: Element, around: _Around) -> Iterator[WordParagraph | WordTable]:
        # At most one paragraph, whose end was deleted, so that the next one joins it.
        held: list[WordParagraph] = []
        for element in self._children(parent):
            if element.tag == "p":
                paragraph, floating = self._paragraph(element, around)
                if held and paragraph.rank is None:
                    first = held.pop()
                    first.runs += paragraph.runs
                    first.left_out += paragraph.left_out
                    paragraph = first
                is_open = not properties_of(element.find("pPr/rPr")).keys().isdisjoint(_DELETED)
                paragraph.is_changed |= is_open
                yield from (held.pop() for _ in held[:])
                if is_open and paragraph.runs and paragraph.rank is None and not floating:
                    held.append(paragraph)
                else:
                    yield from (paragraph, *floating)
            elif element.tag == "tbl":
                yield from (held.pop() for _ in held[:])
                yield self._table(element, around)
            elif element.tag in _UNREADABLE:
                yield WordParagraph(left_out=[_UNREADABLE[element.tag]])
        yield from held

    def _table(self, table: Element, around: _Around) -> WordTable:
        own = properties_of(table.find("tblPr"))
        run = {**around.run, **self._styles.get(own.get("tblStyle")).run}
        is_dark = (
            around.may_be_dark or is_on(own, "shd") or self._styles.is_shaded(own.get("tblStyle"))
        )
        rows = []
        for row in (child for child in self._children(table) if child.tag == "tr"):
            before = int(properties_of(row.find("trPr")).get("gridBefore", 0))
            cells: list[list[WordParagraph]] = [[] for _ in range(min(before, 63))]
            for cell in (child for child in self._children(row) if child.tag == "tc"):
                marks = properties_of(cell.find("tcPr"))
                inside = _Around(around.links, run, is_dark or is_on(marks, "shd"))
                is_covered = marks.get("vMerge", "restart") != "restart"
                cells.append([] if is_covered else list(flattened(self._blocks(cell, inside))))
                cells += [[] for _ in range(min(int(marks.get("gridSpan", 1)), 63) - 1)]
            # Word allows 63 columns, so any more cells are put together in the last.
            rows.append(cells[:62] + [[p for cell in cells[62:] for p in cell]] * (len(cells) > 62))
        return WordTable(rows)

    def _paragraph(
        self, element: Element, around: _Around
    ) -> tuple[WordParagraph, list[WordParagraph]]:
        """Read a paragraph, and return it with the paragraphs that must follow it.

        Those are its text boxes, and whatever a heading has no room for.
        """
        own = properties_of(element.find("pPr"))
        style = self._styles.get(own.get("pStyle", self._styles.usual))
        marks = {**style.paragraph, **own}
        paragraph = WordParagraph(
            rank=style.rank(marks), is_quote=bool(style.is_called(".*quot.*"))
        )
        inherited = {**around.run, **style.run}
        floating: list[WordParagraph] = []
        for child in self._children(element):
            if child.tag in _UNREADABLE:
                paragraph.left_out.append(_UNREADABLE[child.tag])
            elif child.tag == "r":
                direct = properties_of(child.find("rPr"))
                named = self._styles.get(direct.get("rStyle"))
                look = {**inherited, **named.run, **direct}
                # Between styles, hiding wins. Only the words' own setting can show them again.
                if "vanish" not in direct and is_on(inherited, "vanish"):
                    look["vanish"] = "1"
                if any("link" in name for name in named.names) or "color" in look:
                    look["u"] = "none"
                is_marked = look.get("highlight", "none") not in ("none", "white")
                if not is_on(look, "shd"):
                    look["shd"] = "1" if around.may_be_dark or is_marked else "0"
                    look |= {"shd": marks["shd"]} if is_on(marks, "shd") else {}
                self._run(child, look, paragraph, floating, around)
        if style.is_called("toc ?[1-9]|toc heading|contents heading") and paragraph.words.strip():
            paragraph.runs, paragraph.left_out = [], [CONTENTS]
        if paragraph.words.strip() and "numId" in marks:
            level = max(0, min(8, int(marks.get("ilvl", 0))))
            paragraph.label = self._numbering.label(marks["numId"], level)
            numbered = style.is_called("list (?:bullet|number) ([2-9])")
            paragraph.level = max(level, int(numbered[1]) - 1 if numbered else 0)
        paragraph.is_changed, self._is_changed = self._is_changed, False
        return paragraph, floating

    def _run(
        self,
        run: Element,
        look: Properties,
        paragraph: WordParagraph,
        floating: list[WordParagraph],
        around: _Around,
    ) -> None:
        """Add what a run shows to `paragraph`, or to `floating` if it must follow it."""
        is_hidden = is_on(look, "vanish") or not look.keys().isdisjoint(_DELETED)
        how = how_obscured(look)
        for child in self._children(run):
            if child.tag == "fldChar":
                if not is_hidden and not how:
                    paragraph.runs += map(TextRun, chosen_in(child))
                step = child.get("fldCharType")
                if step != "begin":
                    del self._in_code[-1:]
                if step != "end":
                    self._in_code.append(step == "begin")
            elif is_hidden or True in self._in_code[-9:]:
                paragraph.has_hidden |= child.tag == "t" and is_on(look, "vanish")
            elif child.tag == "r":
                own = {**look, **properties_of(child.find("rPr"))}
                self._run(child, own, paragraph, floating, around)
            elif child.tag in ("drawing", "pict", "object"):
                if not self._drawing(child, paragraph, floating, around._replace(may_be_dark=True)):
                    paragraph.left_out.append("a drawn shape")
            elif note := self._notes.pop((child.tag, child.get("id")), None):
                if not how:
                    self._note(list(flattened(self._blocks(*note))), paragraph, floating)
            elif (text := letters_of(child, look)).strip() and how:
                paragraph.left_out.append(f"the {how} text {quoted(text)}")
            elif text:
                paragraph.runs.append(
                    TextRun(text, is_on(look, "b"), is_on(look, "i") or is_on(look, "u"))
                )

    def _note(
        self, note: list[WordParagraph], paragraph: WordParagraph, floating: list[WordParagraph]
    ) -> None:
        """Put a footnote or endnote by the words that cite it, so that it has the same readers.

        It goes in brackets, or below them if they are a heading.
        """
        if paragraph.rank is not None:
            floating += (replace(one, rank=None) for one in note)
            return
        runs = [run for one in note for run in (TextRun(" "), *one.runs)]
        while runs and not runs[0].text.strip():
            del runs[0]
        if runs:
            paragraph.runs += [
                TextRun(" ("),
                runs[0]._replace(text=runs[0].text.lstrip()),
                *runs[1:],
            ]
            paragraph.runs.append(TextRun(")"))
        paragraph.left_out += (what for one in note for what in one.left_out)
        self._is_changed |= any(one.is_changed for one in note)

    def _drawing(
        self,
        drawing: Element,
        paragraph: WordParagraph,
        floating: list[WordParagraph],
        around: _Around,
    ) -> bool:
        """Read a drawing's pictures and text boxes, and note what cannot be printed.

        Returns False if nothing in it was read, noted or hidden.
        """
        labels = (
            *drawing.iterfind("docPr"),
            *drawing.iterfind("cNvPr"),
            *drawing.iterfind("*/cNvPr"),
        )
        is_hidden = any(is_on(label.attrib, "hidden") for label in labels)
        if is_hidden or "visibility:hidden" in drawing.get("style", "").replace(" ", ""):
            return True
        if drawing.tag == "txbxContent":
            floating += boxed(self._blocks(drawing, around))
        elif drawing.get("hr") == "t":
            floating.append(WordParagraph([TextRun("* * *", is_markdown=True)]))
        elif drawing.tag in _UNREADABLE:
            paragraph.left_out.append(_UNREADABLE[drawing.tag])
        elif drawing.tag == "OLEObject":
            paragraph.left_out.append("an object from another program")
        elif drawing.tag in ("pic", "imagedata"):
            if picture := self._picture(drawing, around):
                run = TextRun(picture, is_markdown=True)
                if paragraph.rank is None:
                    paragraph.runs.append(run)
                else:
                    floating.append(WordParagraph([run]))
            else:
                paragraph.left_out.append("a picture that is only linked, or is of a rare kind")
        else:
            inside = self._children(drawing)
            return sum(self._drawing(child, paragraph, floating, around) for child in inside) > 0
        return True

    def _picture(self, picture: Element, around: _Around) -> str:
        """Embed a picture and return its Markdown, or "" if it cannot be read."""
        source = next(picture.iter("blip"), picture)
        _, path = around.links.get(source.get("embed") or source.get("id", ""), ("", ""))
        if path not in self._package or path.lower().endswith((".emf", ".wmf")):
            return ""
        crop, turn = (next(picture.iter(tag), source).attrib for tag in ("srcRect", "xfrm"))
        key = path, *crop.items(), *turn.items()
        if key not in self._shown:
            data = as_shown(self._package.read(path), crop, turn, self._package)
            self._shown[key] = embed(data, self.pictures) if data else ""
        return self._shown[key]


def _is_unfilled(control: Element) -> bool:
    """Return whether a content control shows only its prompt.

    One round a table's row or cell does not count, and is read, so that the columns stay put.
    """
    is_cell = any(child.tag in ("tr", "tc") for child in control.iterfind("sdtContent/*"))
    return is_on(properties_of(control.find("sdtPr")), "showingPlcHdr") and not is_cell


def boxed(blocks: Iterable[WordParagraph | WordTable]) -> list[WordParagraph]:
    """Return the paragraphs of the blocks, marked as belonging to one text box."""
    box = object()
    return [replace(paragraph, box=box) for paragraph in flattened(blocks)]


def flattened(blocks: Iterable[WordParagraph | WordTable]) -> Iterator[WordParagraph]:
    """Yield the paragraphs of the blocks, with those of a table cell by cell."""
    for block in blocks:
        if isinstance(block, WordTable):
            yield from (paragraph for row in block.rows for cell in row for paragraph in cell)
        else:
            yield block
