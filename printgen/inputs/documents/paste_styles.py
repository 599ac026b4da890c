"""Works out how each element of pasted HTML looked, from its tag and its CSS."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError
from tinycss2.color4 import parse_color

from printgen import limits
from printgen.inputs.looks import BLACK, WHITE, Colour, Look, Shift, mixed
from printgen.inputs.zipped_xml import TooLargeError

Css = Mapping[str, str]  # an element's own properties, in lower case

_TAGS = {
    **dict.fromkeys(("b", "strong"), ("font-weight", "bold")),
    **dict.fromkeys(("i", "em", "cite", "dfn", "var"), ("font-style", "italic")),
    **dict.fromkeys(("s", "strike"), ("text-decoration", "line-through")),
    "u": ("text-decoration", "underline"),
    "sup": ("vertical-align", "super"),
    "sub": ("vertical-align", "sub"),
    "pre": ("white-space", "pre"),
    "mark": ("background-color", "yellow"),
}
_ATTRIBUTES = {"color": "color", "text": "color", "bgcolor": "background-color"}
_ATTRIBUTES |= {"face": "font-family"}
_SAME_AS = {"text-decoration-line": "text-decoration", "list-style": "list-style-type"}
_SHIFTS: dict[str, Shift] = {"super": "raised", "sub": "lowered"}
_POINTS = {"pt": 1, "px": 0.75, "rem": 12, "in": 72, "cm": 28.35, "mm": 2.835, "": 0.75}
_LENGTH = re.compile(r"(-?[0-9]{0,9}\.?[0-9]{1,20})([a-z%]*)")
_FONT = re.compile(r"(.*?)(?<![^ ])([0-9.]+[a-z%]+|0)(?: ?/ ?\S+)? (.+)")
_SEARCH = re.compile(r"~(?!=)|:has\(")
_MOST_MATCHING = 100_000_000  # selectors times tags
_LIMIT = "500,000 characters of styles, or has too many rules for its length"


class PasteStyles:
    """The style sheets of one paste, and the properties that they give each element."""

    def __init__(self, page: LexborHTMLParser, tags: int) -> None:
        self._parsed: dict[str, tuple[Css, Css]] = {}
        self._matched: dict[int, list[tuple[Css, Css]]] = {}
        self._length = self._matches = self._work = 0
        rules = [rule for sheet in page.css("style") for rule in self._rules_in(sheet.text())]
        self._rules = sorted(rules, key=lambda rule: _weight(rule[0]))
        self.match(page, tags)

    def match(self, page: LexborHTMLParser, tags: int) -> None:
        """Find the elements of a page, which has so many tags, to which each rule applies."""
        for selector, _ in self._rules:
            # Each of these has the matcher go through many elements for every one that it tries.
            searches = len(_SEARCH.findall(selector))
            self._work += (tags + 500) * max(1, tags) ** min(searches, 9)
        if self._work > _MOST_MATCHING:
            raise TooLargeError(_LIMIT)
        for selector, declared in self._rules:
            with suppress(SelectolaxError):  # a browser skips such a rule too
                for node in page.css(selector):
                    self._matched.setdefault(node.mem_id, []).append(declared)
                    self._matches += 1
            if self._matches > limits.NODES:
                raise TooLargeError(_LIMIT)

    def of(self, node: LexborNode) -> Css:
        """Return an element's own properties. Styles win over tags, as Docs puts all in a `<b>`."""
        attributes = node.attributes
        css = dict([_TAGS[node.tag]] if node.tag in _TAGS else [])
        for name in attributes.keys() & _ATTRIBUTES.keys():
            css[_ATTRIBUTES[name]] = re.sub(
                "^(?=[0-9a-f]{6}$)", "#", (attributes[name] or "").lower()
            )
        layers = [
            *self._matched.get(node.mem_id, ()),
            self._declared(attributes.get("style") or ""),
        ]
        for importance in (0, 1):
            for layer in layers:
                css |= layer[importance]
        return css

    def _rules_in(self, sheet: str) -> Iterator[tuple[str, tuple[Css, Css]]]:
        self._count(sheet)
        for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                declared = self._declared(tinycss2.serialize(rule.content))
                for selector in re.split(r",(?![^()]{0,200}\))", tinycss2.serialize(rule.prelude)):
                    yield selector.strip(), declared

    def _declared(self, text: str) -> tuple[Css, Css]:
        """Return the ordinary properties that some CSS declares, and the important ones."""
        if text not in self._parsed:
            self._count(text)
            found: tuple[dict[str, str], dict[str, str]] = {}, {}
            for one in tinycss2.parse_blocks_contents(text, skip_comments=True):
                if one.type == "declaration":
                    found[one.important].update(_longhand(one.lower_name, one.value))
            self._parsed[text] = found
        return self._parsed[text]

    def _count(self, css: str) -> None:
        self._length += len(css)
        if self._length > limits.PASTE_STYLES:
            raise TooLargeError(_LIMIT)


def look_inside(css: Css, outer: Look, is_inline: bool) -> Look:
    """Return the look of the text in an element, given the look of the text around it."""
    if not css:
        return outer
    look, lines = outer, css.get("text-decoration", "")
    if (weight := css.get("font-weight", "inherit")) != "inherit":
        look = look._replace(bold=bool(re.match("bold|[6-9][0-9]{2}", weight)))
    if (slant := css.get("font-style", "inherit")) != "inherit":
        look = look._replace(italic=slant.startswith(("italic", "oblique")))
    if (font := css.get("font-family", "inherit")) != "inherit":
        look = look._replace(font=re.split("[,;]", font)[0].strip("\"' ").title())
    if (visibility := css.get("visibility")) in ("hidden", "collapse", "visible"):
        look = look._replace(is_hidden=visibility != "visible")
    if ink := _colour(css.get("color", "")):
        is_automatic = css.get("mso-color-alt") == "windowtext" or css["color"] == "windowtext"
        look = look._replace(
            ink=None if is_automatic else mixed(ink[0], look.behind or WHITE, ink[1])
        )
    if (fill := css.get("background-color")) == "currentcolor":
        look = look.highlighted(look.ink or BLACK)
    elif (ground := _colour(css.get("mso-highlight") or fill or "")) and ground[1]:
        colour = mixed(ground[0], look.behind or WHITE, ground[1])
        is_highlight = is_inline and "mso-shading" not in css
        look = look.highlighted(colour) if is_highlight else look._replace(behind=colour)
    # Inline, a picture is only a squiggle under a misspelt word, or the like.
    if not is_inline and "(" in css.get("background-image", ""):
        look = look._replace(behind=None)
    size, opacity = (
        _points(css.get("font-size", ""), look.size),
        _LENGTH.match(css.get("opacity", "")),
    )
    return look._replace(
        is_underlined=look.is_underlined or "underline" in lines,
        is_struck=look.is_struck or "line-through" in lines,
        shift=_SHIFTS.get(css.get("vertical-align", ""), look.shift) if is_inline else look.shift,
        size=look.size if size is None else size,
        opacity=look.opacity
        * (min(1, float(opacity[1]) / (100 if opacity[2] else 1)) if opacity else 1),
    )


def is_out_of_sight(css: Css) -> bool:
    """Return whether an element is not drawn, is shrunk to nothing or is moved off the page."""
    if css.get("display") == "none" or css.get("mso-hide") in ("all", "screen"):
        return True
    sizes = (_points(css.get(name, "")) for name in ("width", "height", "max-height"))
    if css.get("overflow") in ("hidden", "clip") and any(n is not None and n < 1 for n in sizes):
        return True
    return any((_points(css.get(name, "")) or 0) < -700 for name in ("left", "top", "text-indent"))


def _longhand(name: str, tokens: list[object]) -> Iterator[tuple[str, str]]:
    """Yield the properties that one declaration sets, with their values."""
    value = " ".join(tinycss2.serialize(tokens).lower().split())[:500]
    if name == "background":
        parts = (tinycss2.serialize([token]).lower() for token in tokens)
        yield "background-color", next((p for p in parts if _colour(p) or p == "currentcolor"), "")
        yield "background-image", value if re.search(r"url\(|gradient\(", value) else ""
    elif name == "font" and (font := _FONT.fullmatch(value)):
        yield "font-weight", "bold" if re.search("bold|[6-9]00", font[1]) else "normal"
        yield "font-style", "italic" if "italic" in font[1] else "normal"
        yield from (("font-size", font[2]), ("font-family", font[3]))
    else:
        yield _SAME_AS.get(name, name), value


def _colour(value: str) -> tuple[Colour, float] | None:
    """Return a colour and how opaque it is, or None if the value is not one."""
    found = (
        parse_color({"windowtext": "black", "window": "white"}.get(value, value)) if value else None
    )
    if found is None or isinstance(found, str):
        return None
    if found.space in ("lab", "lch", "oklab", "oklch"):  # of which only the lightness is taken
        grey = (found.coordinates[0] or 0) / (1 if found.space.startswith("ok") else 100)
        return (grey, grey, grey), found.alpha
    levels = (found.to("srgb") if found.space in ("hsl", "hwb") else found).coordinates
    red, green, blue = (min(1, max(0, level or 0)) for level in levels)
    return (red, green, blue), found.alpha


def _points(length: str, em: float = 12) -> float | None:
    if not (match := _LENGTH.fullmatch(length)):
        return None
    unit = {**_POINTS, "em": em, "%": em / 100}.get(match[2])
    return None if unit is None else float(match[1]) * unit


def _weight(selector: str) -> tuple[int, int, int]:
    """Return a selector's specificity: its ids, its classes and the like, and its tags."""
    tags = re.findall(r"(?:^|[\s>+~])[A-Za-z]", selector)
    return selector.count("#"), sum(map(selector.count, ".[:")), len(tags)
