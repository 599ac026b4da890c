"""Reads a Word document's styles, and works out the numbers of its lists."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printgen import limits
from printgen.inputs.documents.blocks import TITLE

Properties = Mapping[str, str]  # each by its tag, such as `b` or `vanish`

_OFF = ("0", "false", "off", "none", "nil")
_ROMAN = (("c", 100), ("xc", 90), ("l", 50), ("xl", 40), ("x", 10), ("ix", 9), ("v", 5), ("iv", 4))


def properties_of(element: Element | None) -> dict[str, str]:
    """Return the properties that an element's children set, as for a run or a paragraph.

    A tracked change keeps the old ones deeper down, so they are not read.
    """
    found: dict[str, str] = {}
    for child in () if element is None else element:
        if child.tag == "numPr":
            found |= properties_of(child)
        elif child.tag == "shd":
            fill = child.get("fill", "auto").upper()
            found["shd"] = "0" if fill in ("AUTO", "FFFFFF") else fill
        else:
            found[child.tag] = child.get("val", "1")
    return found


def is_on(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in _OFF


def how_obscured(look: Properties) -> str:
    """Return how text is made unreadable: crossed-out, blacked-out or white. "" if it is not."""
    colour = look.get("color", "auto").upper()
    if is_on(look, "strike") or is_on(look, "dstrike"):
        return "crossed-out"
    if look.get("highlight") == "black":
        return "blacked-out" if colour in ("AUTO", "000000") else ""
    if colour == look.get("shd") and not is_on(look, "highlight"):
        return "blacked-out"
    return "white" if colour == "FFFFFF" and not is_on(look, "shd") else ""


class WordStyle(NamedTuple):
    """A style's names and properties, with all that it inherits."""

    names: tuple[str, ...]  # in lower case, its own first
    paragraph: Properties
    run: Properties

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

    def is_shaded(self, id_: str | None) -> bool:
        """Return whether a table's style may colour any of its cells."""
        element = self._elements.get(id_, Element("style"))
        base = self._elements.get(properties_of(element).get("basedOn"), element)
        return any(is_on(properties_of(e), "shd") for one in (element, base) for e in one.iter())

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
            )
        return self._styles[id_]


class ListCounters:
    """Counts the items of each list in order, since Word stores no item's number."""

    def __init__(self, root: Element) -> None:
        kinds = {
            kind.get("abstractNumId", ""): {lvl.get("ilvl"): lvl for lvl in kind.iterfind("lvl")}
            for kind in root.iterfind("abstractNum")
        }
        self._lists = {one.get("numId"): one for one in root.iterfind("num")}
        self._kinds = defaultdict(dict, kinds)
        self._counts: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self._started: set[tuple[str, int]] = set()

    def label(self, list_id: str, level: int) -> str | None:
        """Count the next item of a list, and return what it shows, such as `3.` or `b)`.

        Returns "" for a bullet, and None if the paragraph is not shown as an item.
        """
        if (own := self._lists.get(list_id)) is None:
            return None
        kind = properties_of(own).get("abstractNumId", "")
        override = own.find(f"lvlOverride[@ilvl='{level}']")
        counts, form = self._counts[kind], self._form(own, kind, level)
        restart = properties_of(override).get("startOverride")
        if restart and (list_id, level) not in self._started:
            counts[level] = int(restart)
        else:
            counts[level] = counts.get(level, int(form.get("start", 1)) - 1) + 1
        self._started.add((list_id, level))
        for deeper in [n for n in counts if n > level]:
            del counts[deeper]
        if form.get("numFmt", "bullet") in ("bullet", "none"):
            return None if form.get("numFmt") == "none" else ""

        def number(match: re.Match[str]) -> str:
            at = int(match[1]) - 1
            return _numeral(counts.get(at, 1), self._form(own, kind, at).get("numFmt", ""))

        return re.sub("%([1-9])", number, form.get("lvlText", f"%{level + 1}.")[:40])

    def _form(self, own: Element, kind: str, level: int) -> Properties:
        changed = own.find(f"lvlOverride[@ilvl='{level}']/lvl")
        return properties_of(self._kinds[kind].get(str(level)) if changed is None else changed)


def _numeral(number: int, form: str) -> str:
    text = str(number)
    if form.endswith("Letter") and 0 < number < 400:
        text = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
    elif form.endswith("Roman") and 0 < number < 400:
        text = ""
        for letters, worth in (*_ROMAN, ("i", 1)):
            text, number = text + letters * (number // worth), number % worth
    return text.upper() if form.startswith("upper") else text
