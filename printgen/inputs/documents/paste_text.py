"""Reads the paragraphs and tables that pasted HTML shows."""

import binascii
import re
from base64 import b64decode
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from printgen import limits
from printgen.inputs.documents.blocks import TITLE, embed
from printgen.inputs.documents.list_labels import bullet_label, numeral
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
from printgen.inputs.documents.paste_styles import Css, PasteStyles, is_out_of_sight, look_inside
from printgen.inputs.looks import PALE, Look, how_obscured
from printgen.inputs.zipped_xml import TooLargeError
from printgen.text.odd_characters import LINE_BREAK

_BLOCK = re.compile(
    "html|body|p|div|h[1-6r]|li|[ou]l|d[dlt]|blockquote|pre|section|article|aside|header|footer|nav"
    "|main|address|center|figure|figcaption|details|summary|fieldset|legend|form|table|caption"
)
_NEVER_SHOWN = {"head", "script", "style", "title", "template", "noscript", "xml", "rt", "rp"}
_NEVER_SHOWN |= {"datalist", "dialog"}
_UNREADABLE = {"math": "an equation", "svg": "a drawn shape", "canvas": "a drawn shape"}
_UNREADABLE |= dict.fromkeys(("iframe", "object", "embed", "video", "audio"), "an inserted file")
_COMMENT_CLASSES = {"msocommentreference", "msocomanchor", "msocommenttext", "msocomtxt"}
_NOTES_APART = re.compile("(?:comment|footnote|endnote)(?:-list)?")
# Word and LibreOffice each name a note, and the links to it and back, in their own way.
_NOTE = re.compile("(?:ftn|edn|sd(?:foot|end)note)[0-9]+")
_TO_NOTE = re.compile(rf"#_?({_NOTE.pattern})(?:sym)?$")
_FROM_NOTE = re.compile("#(?:_(?:ftn|edn)ref[0-9]+|sd(?:foot|end)note[0-9]+anc)$")
_PICTURE = re.compile(r"data:image/(?:png|jpe?g|gif|webp|bmp|avif);base64,(.*)", re.DOTALL)
_LIST_TYPES = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_BULLETS = ("disc", "circle", "square", "none")


@dataclass
class _List:
    """A list whose items are being counted."""

    form: str
    level: int
    number: int  # of its next item
    step: int = 1


class _Around(NamedTuple):
    """What text takes from the elements that it is in."""

    look: Look
    keeps_lines: bool = False
    in_list: _List | None = None


@dataclass
class _Flow:
    """The parts read so far in the page, or in one cell, note or text box."""

    parts: list[TextPart] = field(default_factory=list)
    paragraph: TextParagraph = field(default_factory=TextParagraph)  # which is not yet ended
    below: list[TextPart] = field(default_factory=list)  # what must follow it
    has_drop_cap: bool = False  # the paragraph is only that, and the next block carries it on

    def end_paragraph(self) -> None:
        """Start a new paragraph in the same role. An item's label waits for its first words."""
        ended = self.paragraph
        has_text = any(run.text.strip() for run in ended.runs)
        if has_text or ended.needs_report or ended.has_hidden:
            self.parts.append(ended)
        self.parts += self.below
        self.below = []
        label = None if has_text else ended.label
        self.paragraph = TextParagraph([], ended.rank, label, ended.level, ended.is_quote)


class PasteText:
    """Walks the HTML of one paste, and gathers its pictures on the way."""

    def __init__(self, page: LexborHTMLParser, styles: PasteStyles, texts: Mapping[int, str]):
        """`texts` has words to read in place of a text node's own, by its `mem_id`."""
        self._styles, self._texts = styles, texts
        self._notes = {n.id: n for n in page.css("div[id]") if _NOTE.fullmatch(n.id or "")}
        self._boxes: list[LexborHTMLParser] = []  # kept, so that no `mem_id` is used twice
        self._read_shapes: set[str] = set()
        self._pale = self._cells = 0
        self.pictures: dict[str, bytes] = {}
        self.has_hidden = False

    @property
    def is_mostly_pale(self) -> bool:
        """Whether most of the letters read so far were too pale to see."""
        return self._pale > 0

    def read(self, parent: LexborNode, look: Look) -> list[TextPart]:
        """Return the paragraphs and tables inside an element."""
        flow = _Flow()
        self._children(parent, flow, _Around(look))
        flow.end_paragraph()
        return flow.parts

    def _children(self, parent: LexborNode, flow: _Flow, around: _Around) -> None:
        is_folded = parent.tag == "details" and "open" not in parent.attributes
        for node in parent.iter(include_text=True):
            if is_folded and node.tag != "summary":
                continue
            if node.is_text_node:
                self._text(self._texts.get(node.mem_id, node.text_content or ""), flow, around)
            elif node.is_comment_node:
                self._word_comment(node.comment_content or "", flow, around)
            elif node.tag not in _NEVER_SHOWN:
                self._element(node, flow, around)

    def _text(self, text: str, flow: _Flow, around: _Around) -> None:
        if around.keeps_lines:
            text = re.sub("\r?\n", LINE_BREAK, text)
        text, runs = re.sub("[ \t\n\r\f]+", " ", text), flow.paragraph.runs
        if text == " " and (not runs or runs[-1].text.endswith(" ") or flow.has_drop_cap):
            return
        self._pale += len(text.strip()) * (1 if how_obscured(around.look) == PALE else -1)
        flow.paragraph.add(text, around.look)

    def _element(self, node: LexborNode, flow: _Flow, around: _Around) -> None:
        tag, css, attributes = node.tag or "", self._styles.of(node), node.attributes
        classes = set((attributes.get("class") or "").lower().split())
        is_block = bool(_BLOCK.fullmatch(tag)) or css.get("display") in ("block", "list-item")
        is_block &= not css.get("display", "").startswith("inline")
        is_block &= "float" not in css or css["float"] == "none" or tag != "span"  # a drop cap
        look = look_inside(css, around.look, not is_block)
        link = attributes.get("href") or ""
        if tag == "del" or "msodel" in classes:
            flow.paragraph.is_changed = True
        elif _is_apart(node, css, classes) or _FROM_NOTE.search(link):
            return
        elif is_out_of_sight(css) or "hidden" in attributes:
            self._hidden(node, flow)
        elif what := _unreadable(node, css, classes):
            flow.paragraph.left_out.append(what)
        elif (cited := _TO_NOTE.search(link)) and cited[1] in self._notes:
            note = self._notes.pop(cited[1])
            if not how_obscured(look):
                flow.paragraph.cite(self.read(note, Look(ink=None)), flow.below)
        elif css.get("mso-list") == "ignore":
            flow.paragraph.label = _word_label(node.text(), look.font)
        elif css.get("mso-element", "").startswith("dropcap") and tag == "div":
            flow.end_paragraph()
            for cap in flattened(self.read(node, look)):
                flow.paragraph.extend((run for run in cap.runs if run.text.strip()), [cap])
            flow.has_drop_cap = True
        elif tag in ("br", "img", "input", "select"):
            self._single(node, flow, look)
        elif "mso-tab-count" in css or "mso-spacerun" in css:
            self._text(" ", flow, around)
        else:
            if tag == "ins" or "msoins" in classes:
                flow.paragraph.is_changed = True
                look = look._replace(is_underlined=around.look.is_underlined)
            spaces = css.get("white-space")
            keeps_lines = spaces.startswith(("pre", "break")) if spaces else around.keeps_lines
            look = look._replace(is_link=True) if link else look
            around = _Around(look, keeps_lines, around.in_list)
            if is_block:
                self._block(node, css, classes, flow, around)
            else:
                self._children(node, flow, around)

    def _block(
        self, node: LexborNode, css: Css, classes: set[str], flow: _Flow, around: _Around
    ) -> None:
        if not flow.has_drop_cap:
            flow.end_paragraph()
        flow.has_drop_cap = False
        outer, paragraph = replace(flow.paragraph), flow.paragraph
        paragraph.rank = rank if (rank := _rank(node, classes)) is not None else paragraph.rank
        paragraph.is_quote |= node.tag == "blockquote" or any(
            "quot" in name for name in classes if name.startswith("mso")
        )
        if level := re.search("level([1-9])", css.get("mso-list", "")):
            paragraph.level = int(level[1]) - 1
        if node.tag in ("ol", "ul"):
            around = around._replace(in_list=_list_of(node, css, around.in_list))
        elif node.tag == "li":
            paragraph.label, paragraph.level = _count_item(node, css, around.in_list)
        if node.tag == "hr":
            flow.parts.append(divider())
        elif node.tag == "table":
            flow.parts += self._table(node, around.look)
        else:
            self._children(node, flow, around)
        flow.end_paragraph()
        label = outer.label if flow.paragraph.label is not None and node.tag != "li" else None
        flow.paragraph = TextParagraph([], outer.rank, label, outer.level, outer.is_quote)

    def _hidden(self, node: LexborNode, flow: _Flow) -> None:
        if node.text().strip():
            self.has_hidden = True
            if (rank := _rank(node, set())) is None:
                flow.paragraph.has_hidden = True
            else:
                flow.end_paragraph()
                flow.parts.append(TextParagraph(rank=rank, has_hidden=True))

    def _single(self, node: LexborNode, flow: _Flow, look: Look) -> None:
        """Read an element that has no text inside it to read: a break, a picture or a control."""
        attributes, look = node.attributes, look._replace(font="")
        kind = (attributes.get("type") or "text").lower()
        if node.tag == "br":
            flow.paragraph.add(LINE_BREAK, look)
        elif node.tag == "select":
            for option in (node.css("option[selected]") or node.css("option"))[:1]:
                flow.paragraph.add(" ".join(option.text().split()), look)
        elif node.tag == "input" and kind in ("checkbox", "radio"):
            flow.paragraph.add("☒" if "checked" in attributes else "☐", look)
        elif node.tag == "input":
            flow.paragraph.add(attributes.get("value") or "" if kind == "text" else "", look)
        elif look.is_hidden or attributes.get("aria-roledescription") == "checkbox":
            return
        elif attributes.get("v:shapes") not in self._read_shapes:
            flow.paragraph.show(self._picture(node), flow.below)

    def _picture(self, node: LexborNode) -> str:
        """Embed a picture and return its Markdown, or "" if the paste does not hold it as shown.

        Docs crops a picture by pulling it out of a frame, and what was cut off may be a secret.
        """
        css = self._styles.of(node)
        frame = self._styles.of(node.parent) if node.parent else {}
        if frame.get("overflow") == "hidden" and _is_larger(node, css, frame):
            return ""
        if data := _PICTURE.fullmatch(node.attributes.get("src") or ""):
            with suppress(binascii.Error, ValueError):
                return embed(b64decode(data[1] + "=="), self.pictures)
        return ""

    def _word_comment(self, comment: str, flow: _Flow, around: _Around) -> None:
        """Read a text box or note a tick box, which Word puts in comments for itself to read."""
        if comment.startswith("[if supportFields]") and "FORMCHECKBOX" in comment:
            flow.paragraph.left_out.append("a tick box")
        if not comment.startswith("[if gte vml") or "<v:textbox" not in comment:
            return
        self._boxes.append(page := LexborHTMLParser(comment))
        self._styles.match(page, comment.count("<"))
        for box in page.css(r"v\:textbox"):
            shape = box.parent or box
            fill = (shape.attributes.get("fillcolor") or "white").partition(" ")[0]
            css = {**self._styles.of(shape), "background-color": fill}
            self._read_shapes.add(shape.id or "")
            if css.get("visibility") != "hidden" and not how_obscured(around.look):
                flow.below += boxed(self.read(box, look_inside(css, Look(ink=None), False)))

    def _table(self, node: LexborNode, look: Look) -> Iterator[TextPart]:
        """Yield a table's caption, and then the table, with merged cells' places left empty."""
        for caption, inside in self._shown(node, look, "caption"):
            yield from self.read(caption, inside)
        table, covered = TextTable([]), dict[int, int]()  # by column, the last row that is covered
        for group, in_group in self._shown(node, look, "thead", "tbody", "tfoot"):
            for y, row in enumerate(child for child in group.iter() if child.tag == "tr"):
                css, cells = self._styles.of(row), list[list[TextPart]]()
                if is_out_of_sight(css) or "hidden" in row.attributes:
                    continue
                for cell, inside in self._shown(row, look_inside(css, in_group, False), "td", "th"):
                    x = next(x for x in count(len(cells)) if covered.get(x, -1) < y)
                    width = min(max(1, _number(cell, "colspan", 1)), MOST_COLUMNS)
                    last = y + (_number(cell, "rowspan", 1) or limits.ROWS) - 1
                    covered |= dict.fromkeys(range(x, min(x + width, MOST_COLUMNS)), last)
                    self._cells += x + width - len(cells)
                    if self._cells > limits.NODES:
                        raise TooLargeError(f"{limits.NODES:,} cells")
                    cells += [[] for _ in range(x + width - len(cells))]
                    cells[x] = self.read(cell, inside)
                table.add_row(cells)
            covered.clear()
        yield table

    def _shown(
        self, parent: LexborNode, look: Look, *tags: str
    ) -> Iterator[tuple[LexborNode, Look]]:
        """Yield the children with these tags that are not hidden, each with the look inside it."""
        for child in parent.iter():
            if child.tag in tags and "hidden" not in child.attributes:
                css = self._styles.of(child)
                if not is_out_of_sight(css):
                    yield child, look_inside(css, look, False)


def _is_apart(node: LexborNode, css: Css, classes: set[str]) -> bool:
    """Return whether an element is a comment, or a note, which is read where it is cited."""
    role = css.get("mso-element") or css.get("mso-special-character", "")
    is_note = node.tag == "div" and _NOTE.fullmatch(node.id or "")
    return bool(_NOTES_APART.fullmatch(role) or is_note or classes & _COMMENT_CLASSES)


def _unreadable(node: LexborNode, css: Css, classes: set[str]) -> str:
    """Return the name of an element that shows but is not printed, or "" for any other."""
    attributes = node.attributes
    role = css.get("mso-element") or (attributes.get("title") if node.tag == "div" else "")
    if role in ("header", "footer"):
        return f"the page {role}"
    if (node.id or "").startswith("Table of Contents") or any("msotoc" in c for c in classes):
        return CONTENTS
    if attributes.get("showingplchdr") == "t" or "msoplaceholdertext" in classes:
        return PROMPT
    return _UNREADABLE.get(node.tag or "", "")


def _rank(node: LexborNode, classes: set[str]) -> int | None:
    if "msotitle" in classes or (node.tag == "p" and "title" in classes):
        return TITLE
    if node.attributes.get("role") == "heading":
        return min(9, max(1, _number(node, "aria-level", 1)))
    return int(rank[1]) if (rank := re.fullmatch("h([1-6])", node.tag or "")) else None


def _list_of(node: LexborNode, css: Css, outer: _List | None) -> _List:
    usual = _LIST_TYPES.get(node.attributes.get("type") or "", "decimal")
    form = _form(css) or (usual if node.tag == "ol" else "disc")
    level = outer.level + 1 if outer else 0
    if "reversed" in node.attributes:
        items = sum(child.tag == "li" for child in node.iter())
        return _List(form, level, _number(node, "start", items), -1)
    return _List(form, level, _number(node, "start", 1))


def _count_item(node: LexborNode, css: Css, own: _List | None) -> tuple[str, int]:
    """Count an item of a list, and return its label and its level."""
    own = own or _List("disc", 0, 1)
    number, form = _number(node, "value", own.number), _form(css) or own.form
    own.number = number + own.step
    level = _number(node, "aria-level", _number(node, "data-aria-level", own.level + 1)) - 1
    if ticked := node.attributes.get("aria-checked"):
        label = "☒" if ticked == "true" else "☐"
    else:
        label = "" if form in _BULLETS or form[0] in "\"'" else f"{numeral(number, form)}."
    return label, min(8, max(0, level))


def _form(css: Css) -> str:
    words = css.get("list-style-type", "").split()
    return next((w for w in words if not re.match(r"(?:in|out)side|inherit|initial|url\(", w)), "")


def _word_label(marker: str, font: str) -> str:
    """Return the label of an item from Word, which writes out each one's bullet or number."""
    marker = " ".join(marker.split())[:40]
    is_bullet = (
        len(marker) < 2 and not marker.isdecimal() and not re.fullmatch("[A-Za-np-z]", marker)
    )
    return bullet_label(marker, font) if is_bullet or "dings" in font.lower() else marker


def _is_larger(picture: LexborNode, css: Css, frame: Css) -> bool:
    """Return whether a picture is wider or taller than its frame."""
    for way in ("width", "height"):
        own = re.match("[0-9]{1,9}", css.get(way) or picture.attributes.get(way) or "")
        room = re.match("[0-9]{1,9}(?=[.0-9]*px)", frame.get(way, ""))
        if own and room and int(own[0]) > int(room[0]) + 1:
            return True
    return False


def _number(node: LexborNode, attribute: str, default: int) -> int:
    match = re.match(r"\s*(-?[0-9]{1,9})", node.attributes.get(attribute) or "")
    return int(match[1]) if match else default
