"""Reads a Word document's styles, and the properties of its runs, paragraphs and cells."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printgen import limits
from printgen.inputs.documents.blocks import TITLE
from printgen.inputs.looks import BLACK, WHITE, colour_of, mixed
from printgen.inputs.office_colours import share_of

Properties = Mapping[str, str]  # each by its tag, such as `b` or `vanish`

_OFF = ("0", "false", "off", "none", "nil")
_PLAIN_THEME_COLOURS = {"background1": "FFFFFF", "light1": "FFFFFF", "text1": "000000"}


def properties_of(element: Element | None) -> dict[str, str]:
    """Return the properties that an element's children set, as for a run or a paragraph.

    A tracked change keeps the old ones deeper down, so they are not read.
    """
    found: dict[str, str] = {}
    for child in () if element is None else element:
        if child.tag == "numPr":
            found |= properties_of(child)
        elif child.tag == "shd":
            found["shd"] = _shading(child)
        elif child.tag == "color":
            found["color"] = _colour(child, "val", "themeColor")
        elif child.tag == "rFonts":
            for letters in ("ascii", "hAnsi"):
                if font := child.get(f"{letters}Theme") or child.get(letters):
                    found[letters] = font
        elif child.tag == "textFill":  # whose `alpha` is how clear it is
            clear = max((share_of(e.get("val", "0")) for e in child.iter("alpha")), default=0)
            found["opacity"] = str(1 - clear if child.find("noFill") is None else 0)
        else:
            found[child.tag] = child.get("val", "1")
    return found


def is_on(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in _OFF


def _colour(element: Element, name: str, theme_name: str) -> str:
    """Return a colour's code. Word writes it out even for a theme's colour, but others may not."""
    code = element.get(name, "auto")
    return code if code != "auto" else _PLAIN_THEME_COLOURS.get(element.get(theme_name, ""), code)


def _shading(shading: Element) -> str:
    """Return the code of the colour that a fill and its pattern make together, or "0" for none."""
    pattern, fill = shading.get("val", "clear"), colour_of(_colour(shading, "fill", "themeFill"))
    dots = re.fullmatch("pct([0-9]{1,2})", pattern)
    share = int(dots[1]) / 100 if dots else float(pattern == "solid")
    if pattern == "nil" or not (fill or share):
        return "0"
    colour = mixed(
        colour_of(_colour(shading, "color", "themeColor")) or BLACK, fill or WHITE, share
    )
    return bytes(round(level * 255) for level in colour).hex()


class WordStyle(NamedTuple):
    """A style's names and properties, with all that it inherits."""

    names: tuple[str, ...]  # in lower case, its own first
    paragraph: Properties
    run: Properties
    # Of a table's style: the shading and text of each part, such as `firstRow` or `wholeTable`.
    regions: Mapping[str, Properties] = {}

    def rank(self, paragraph: Properties) -> int | None:
        """Return the rank of a paragraph in this style as a heading, or None if it is not one.

        Built-in styles have English names, whatever the document's language.
        """
        for name in self.names:
            if match := re.fullmatch(r"title|heading ?([1-9])|subtitle|toc heading", name):
                return int(match[1]) if match[1] else TITLE if name == "title" else None
        level = int(paragraph.get("outlineLvl", 9))
        return level + 1 if 0 <= level < 9 else None

    def is_called(self, pattern: str) -> re.Match[str] | None:
        """Match a regular expression against the whole of the style's own name."""
        return re.fullmatch(pattern, self.names[0]) if self.names else None


class Styles:
    """A document's styles, by id."""

    def __init__(self, root: Element) -> None:
        self._elements = {style.get("styleId"): style for style in root.iterfind("style")}
        self._styles: dict[str | None, WordStyle] = {}
        self.defaults = properties_of(root.find("docDefaults/rPrDefault/rPr"))
        usual = root.find("style[@type='paragraph'][@default='1']")
        self.usual = None if usual is None else usual.get("styleId")

    def get(self, id_: str | None, depth: int = 0) -> WordStyle:
        """Return a style with all that it inherits. An unknown id gives one with no properties."""
        if id_ is None or depth > limits.NESTING:
            return WordStyle((), {}, {})
        if id_ not in self._styles:
            element = self._elements.get(id_, Element("style"))
            own = properties_of(element)
            base = self.get(own.get("basedOn"), depth + 1)
            self._styles[id_] = WordStyle(
                (own.get("name", id_).lower(), *base.names[: limits.NESTING]),
                {**base.paragraph, **properties_of(element.find("pPr"))},
                {**base.run, **properties_of(element.find("rPr"))},
                _regions(element, base.regions),
            )
        return self._styles[id_]


def _regions(style: Element, inherited: Mapping[str, Properties]) -> dict[str, Properties]:
    regions = dict(inherited)
    for part in (style, *style.iterfind("tblStylePr")) if style.get("type") == "table" else ():
        name = "wholeTable" if part is style else part.get("type", "")
        own = properties_of(part.find("tblPr")) | properties_of(part.find("tcPr"))
        own |= {
            k: v for k, v in properties_of(part.find("rPr")).items() if k in ("color", "vanish")
        }
        regions[name] = {**regions.get(name, {}), **own}
    return regions
