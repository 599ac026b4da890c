"""Reads the paragraphs and tables that a Word document shows, with tracked changes accepted.

Only what is named here is read. So comments, deleted words, a field's code and a picture's
description have no way in.
"""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from printgen.inputs.documents.blocks import embed
from printgen.inputs.documents.paragraphs import (
    CONTENTS,
    MOST_COLUMNS,
    PROMPT,
    TextParagraph,
    TextPart,
    TextTable,
    boxed,
    divider,
    flattened,
)
from printgen.inputs.documents.word_letters import letters_of, shown_by_form_field
from printgen.inputs.documents.word_lists import ListCounters
from printgen.inputs.documents.word_looks import (
    SHAPES,
    cell_properties,
    fill_of,
    is_cover,
    look_of,
    shaded,
)
from printgen.inputs.documents.word_pictures import as_shown
from printgen.inputs.documents.word_styles import Properties, Styles, is_on, properties_of
from printgen.inputs.looks import WHITE, Colour, colour_of, how_obscured
from printgen.inputs.office_colours import ThemeColours
from printgen.inputs.zipped_xml import ZippedXml

_IS_CONTENTS = "sdtPr/*/docPartGallery[@val='Table of Contents']"
_ACCEPTED = ("ins", "moveTo")
_DELETED = ("del", "moveFrom", "cellDel")
_WRAPPERS = {*_ACCEPTED, "sdt", "sdtContent", "customXml", "smartTag", "hyperlink", "fldSimple"}
_WRAPPERS |= {"dir", "bdo", "ruby", "rubyBase"}
_UNREADABLE = {
    "contents": CONTENTS,
    "chart": "a chart",
    "relIds": "a diagram",
    "textpath": "WordArt",
}
_UNREADABLE |= {"oMath": "an equation", "oMathPara": "an equation", "contentPart": "handwriting"}
_UNREADABLE |= {"prompt": PROMPT}
_UNREADABLE |= {"altChunk": "an inserted file", "subDoc": "an inserted file"}


class _Around(NamedTuple):
    """What text takes from the table or text box that it is in."""

    links: dict[str, tuple[str, str]]  # of its part of the file
    run: Properties
    behind: Colour | None  # None if it is a picture


class WordText:
    """Walks the XML of one Word document, and gathers its pictures on the way."""

    def __init__(self, package: ZippedXml) -> None:
        self._package = package
        self.pictures: dict[str, bytes] = {}
        self._shown: dict[object, str] = {}
        (main,) = (path for kind, path in self._links("").values() if kind == "officeDocument")
        self._root, links = package.xml(main), self._links(main)
        parts = {kind: path for kind, path in links.values() if path in package}
        styles, numbering, theme, fonts, settings = (
            package.xml(parts[kind]) if kind in parts else Element(kind)
            for kind in ("styles", "numbering", "theme", "fontTable", "settings")
        )
        self._styles, self._theme = Styles(styles), ThemeColours(theme)
        self._numbering = ListCounters(numbering, self._styles)
        self._symbol_fonts = {f.get("name") for f in fonts.iterfind("font/charset[@val='02']/..")}
        paper: Colour | None = WHITE
        is_drawn = "settings" not in parts or is_on(
            properties_of(settings), "displayBackgroundShape"
        )
        for background in self._root.iterfind("background") if is_drawn else ():
            is_plain = background.find(".//fill") is None
            paper = (colour_of(background.get("color")) or WHITE) if is_plain else None
        self._around = _Around(links, self._styles.defaults, paper)
        self._notes: dict[tuple[str, str | None], tuple[Element, _Around]] = {}
        for kind in parts.keys() & {"footnotes", "endnotes"}:
            around = self._around._replace(links=self._links(parts[kind]))
            for note in package.xml(parts[kind]):
                self._notes[f"{note.tag}Reference", note.get("id")] = note, around
        self._in_code: list[bool] = []  # for each open field, whether its result is yet to come
        self._is_changed = False

    def body(self) -> list[TextPart]:
        """Return the main text's paragraphs and tables. Raises `ValueError` if it is damaged."""
        (body,) = self._root.findall("body")
        blocks = list(self._blocks(body, self._around))
        if any(self._in_code):  # all that followed was taken for a field's code
            raise ValueError
        return blocks

    def margins(self) -> Iterator[tuple[str, list[TextParagraph]]]:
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

    def _blocks(self, parent: Element, around: _Around) -> Iterator[TextPart]:
        # At most one paragraph that the next one joins: a drop cap, or one whose end was deleted.
        held: list[TextParagraph] = []
        for element in self._children(parent):
            if element.tag == "p":
                paragraph, floating = self._paragraph(element, around)
                if held and (paragraph.rank is None or held[0].rank is not None):
                    first = held.pop()
                    first.extend(paragraph.runs, [paragraph])
                    if first.label is None:
                        first.label, first.level = paragraph.label, paragraph.level
                    paragraph = first
                is_open = not properties_of(element.find("pPr/rPr")).keys().isdisjoint(_DELETED)
                paragraph.is_changed |= is_open
                yield from (held.pop() for _ in held[:])
                is_open = (is_open and paragraph.rank is None) or _is_drop_cap(element)
                if is_open and paragraph.runs and not floating:
                    held.append(paragraph)
                else:
                    yield from (paragraph, *floating)
            elif element.tag == "tbl":
                yield from (held.pop() for _ in held[:])
                yield self._table(element, around)
            elif element.tag in _UNREADABLE:
                yield TextParagraph(left_out=[_UNREADABLE[element.tag]])
        yield from held

    def _table(self, element: Element, around: _Around) -> TextTable:
        own, table = properties_of(element.find("tblPr")), TextTable([])
        style = self._styles.get(own.get("tblStyle"))
        rows = [child for child in self._children(element) if child.tag == "tr"]
        for y, row in enumerate(rows):
            before = int(properties_of(row.find("trPr")).get("gridBefore", 0))
            cells: list[list[TextPart]] = [[] for _ in range(min(before, MOST_COLUMNS))]
            ground = shaded(around.behind, own | properties_of(row.find("tblPrEx")))
            in_row = [child for child in self._children(row) if child.tag == "tc"]
            for x, cell in enumerate(in_row):
                marks = properties_of(cell.find("tcPr"))
                styled = cell_properties(element, style, (y, len(rows)), (x, len(in_row)))
                run = {**around.run, **style.run, **{k: v for k, v in styled.items() if k != "shd"}}
                inside = _Around(around.links, run, shaded(ground, styled | marks))
                is_covered = any(marks.get(f"{way}Merge", "restart") != "restart" for way in "vh")
                cells.append([] if is_covered else list(self._blocks(cell, inside)))
                cells += [[] for _ in range(min(int(marks.get("gridSpan", 1)), MOST_COLUMNS) - 1)]
            table.add_row(cells)
        return table

    def _paragraph(self, element: Element, around: _Around) -> tuple[TextParagraph, list[TextPart]]:
        """Read a paragraph, and return it with the paragraphs that must follow it.

        Those are its text boxes, and whatever a heading has no room for.
        """
        own = properties_of(element.find("pPr"))
        style = self._styles.get(own.get("pStyle", self._styles.usual))
        marks = {**style.paragraph, **own}
        paragraph = TextParagraph(
            rank=style.rank(marks), is_quote=bool(style.is_called(".*quot.*"))
        )
        inherited = {**around.run, **style.run}
        around = around._replace(behind=shaded(around.behind, marks))
        floating: list[TextPart] = []
        for child in self._children(element):
            if child.tag in _UNREADABLE:
                paragraph.left_out.append(_UNREADABLE[child.tag])
            elif child.tag == "r":
                direct = properties_of(child.find("rPr"))
                named = self._styles.get(direct.get("rStyle"))
                properties = {**inherited, **named.run, **direct}
                # Between styles, hiding wins. Only the words' own setting can show them again.
                if "vanish" not in direct and is_on(inherited, "vanish"):
                    properties["vanish"] = "1"
                if any("link" in name for name in named.names):
                    properties["u"] = "none"
                self._run(child, properties, paragraph, floating, around)
        if style.is_called("toc ?[1-9]|toc heading|contents heading") and paragraph.words.strip():
            paragraph.runs, paragraph.left_out = [], [CONTENTS]
        if "numId" in marks and _is_counted(element, paragraph, inherited):
            level = self._numbering.level_of(marks)
            paragraph.label = self._numbering.label(marks["numId"], level)
            numbered = style.is_called("list (?:bullet|number) ([2-9])")
            paragraph.level = max(level, int(numbered[1]) - 1 if numbered else 0)
        paragraph.is_changed |= self._is_changed
        self._is_changed = False
        return paragraph, floating

    def _run(
        self,
        run: Element,
        properties: Properties,
        paragraph: TextParagraph,
        floating: list[TextPart],
        around: _Around,
    ) -> None:
        """Add what a run shows to `paragraph`, or to `floating` if it must follow it."""
        is_hidden = is_on(properties, "vanish") or not properties.keys().isdisjoint(_DELETED)
        look = look_of(properties, around.behind)
        for child in self._children(run):
            if child.tag == "fldChar":
                if not is_hidden and True not in self._in_code[-9:]:
                    paragraph.add(shown_by_form_field(child), look)
                step = child.get("fldCharType")
                if step != "begin":
                    del self._in_code[-1:]
                if step != "end":
                    self._in_code.append(step == "begin")
            elif is_hidden or True in self._in_code[-9:]:
                paragraph.has_hidden |= child.tag == "t" and is_on(properties, "vanish")
            elif child.tag == "r":
                own = {**properties, **properties_of(child.find("rPr"))}
                self._run(child, own, paragraph, floating, around)
            elif child.tag in ("drawing", "pict", "object"):
                if is_cover(child, self._theme):
                    paragraph.has_cover = True
                elif not self._drawing(child, paragraph, floating, around):
                    paragraph.left_out.append("a drawn shape")
            elif note := self._notes.pop((child.tag, child.get("id")), None):
                if not how_obscured(look):
                    paragraph.cite(self._blocks(*note), floating)
            else:
                for text, font in letters_of(child, properties):
                    is_symbol = font in self._symbol_fonts
                    paragraph.add(text, look._replace(font=font, is_symbol_font=is_symbol))

    def _drawing(
        self,
        drawing: Element,
        paragraph: TextParagraph,
        floating: list[TextPart],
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
            floating.append(divider())
        elif drawing.tag in _UNREADABLE:
            paragraph.left_out.append(_UNREADABLE[drawing.tag])
        elif drawing.tag == "OLEObject":
            paragraph.left_out.append("an object from another program")
        elif drawing.tag in ("pic", "imagedata"):
            paragraph.show(self._picture(drawing, around), floating)
        else:
            if drawing.tag in SHAPES:
                # A clear box may be a caption on a picture, or on another shape of its group.
                has_picture = any(run.is_markdown for run in paragraph.runs)
                under = None if has_picture else around.behind
                around = around._replace(behind=fill_of(drawing, self._theme, under))
            elif drawing.tag in ("wgp", "wpc", "group"):
                around = around._replace(behind=None)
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


def _is_counted(element: Element, item: TextParagraph, inherited: Properties) -> bool:
    """Return whether an item takes a number. An empty one does, unless its end is hidden too."""
    end = {**inherited, **properties_of(element.find("pPr/rPr"))}
    is_joined = not end.keys().isdisjoint(_DELETED) and item.rank is None
    is_shown = bool(item.words.strip()) or not is_on(end, "vanish")
    return is_shown and not is_joined and not _is_drop_cap(element)


def _is_drop_cap(paragraph: Element) -> bool:
    frames = (frame for own in paragraph[:1] for frame in own if frame.tag == "framePr")
    return any(is_on(frame.attrib, "dropCap") for frame in frames)
