"""The layout vocabulary: every tag and attribute that an event's own template may use.

It is public, so it may grow but never shrink. docs/reference/layouts.md is written from it.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple


class Attribute(NamedTuple):
    takes: str | tuple[str, ...]  # a key of VALUES, a name from the theme, or the choices
    about: str


class Tag(NamedTuple):
    """The declaration of one tag: what it may hold, its attributes, and where it may stand."""

    about: str
    holds: str  # "anything", "blocks", "nothing", or the one tag that it holds
    groups: tuple[str, ...] = ()
    own: Mapping[str, Attribute] = {}
    within: tuple[str, ...] = ()  # the only tags that it may stand in
    needs: str = ""  # an attribute that it cannot do without

    @property
    def attributes(self) -> dict[str, Attribute]:
        return {k: v for group in self.groups for k, v in GROUPS[group].items()} | {**self.own}


_NUMBER = r"(?:[0-9]{1,4}(?:\.[0-9]*)?|\.[0-9]+)"
VALUES = {
    kind: (re.compile(pattern.replace("N", _NUMBER), re.DOTALL), described)
    for kind, (pattern, described) in {
        "number": ("N", "a number from 0 to 2000, with no unit"),
        "whole number": ("[0-9]{1,4}", "a whole number from 0 to 2000"),
        "1 or 2 numbers": ("N( +N)?", "one or two numbers from 0 to 2000"),
        "2 numbers": ("N +N", "two numbers from 0 to 2000"),
        "1 to 4 numbers": ("N( +N){0,3}", "one to four numbers from 0 to 2000"),
        "number or auto": ("N|auto", "a number from 0 to 2000, or auto"),
        "yes or no": ("yes|no|True|False", "yes or no"),
        "shares": (
            r"(([1-9][0-9]?|auto)( +|$))+",
            "a share from 1 to 99, or auto, for each column",
        ),
        "alignments": (r"((left|centre|right)( +|$))+", "left, centre or right for each column"),
        "address": (r"https?://[^\s\ufdd0-\ufdd5]{1,1000}", "a web address that starts https://"),
        "text": ("[^\ufdd0-\ufdd5]+", "one line of plain text"),
        "picture": ("\ufdd0[0-9]+\ufdd1", "a picture, such as {{ event.logo }}"),
    }.items()
}

_A = Attribute
_FLAG = "yes or no"
_VALIGN = _A(("top", "middle", "bottom"), "Where its contents sit in any spare height")
GROUPS: Mapping[str, Mapping[str, Attribute]] = {
    "styling": {
        "style": _A("style", "A text style of the theme. Tags inside inherit it"),
        "colour": _A("colour", "A colour of the theme, or `own`: the piece's"),
        "align": _A(("left", "centre", "right"), "Of words and figures"),
    },
    "place": {
        "before": _A("number", "The least space above it"),
        "after": _A("number", "The least space below it"),
        "keep": _A(_FLAG, "Stays on the page of what follows"),
        "together": _A(_FLAG, "Moves to the next page whole, if a page can hold it"),
        "grow": _A(_FLAG, "Takes the spare height of its card, row or page"),
        "width": _A("number or auto", "In a row: so wide, or as wide as its contents"),
        "share": _A("number", "In a row: its share of the width that is left (1)"),
        "if-continued": _A(_FLAG, "In a card's head or foot: shown only when the card runs on"),
    },
    "flow": {"gap": _A("number", "The space between the things in it"), "valign": _VALIGN},
    "border": {
        "padding": _A("1 to 4 numbers", "Clockwise from the top, as in CSS"),
        "fill": _A("colour or none", "Its background"),
        "stroke": _A("colour or none", "Its outline"),
        "bar": _A("colour or none", "A thick line down its left side"),
        "weight": _A("number", "Of the outline (1)"),
        "radius": _A("1 or 2 numbers", "Of its corners, or of the top and the bottom ones"),
    },
    "root": {
        "format": _A(("1",), "The version of this vocabulary"),
        "colour": _A("colour or code", "What `own` means in this piece (`accent`)"),
    },
}

_BLOCK, _HOLDER = ("styling", "place"), ("styling", "place", "flow")
_REFLOW = _A(_FLAG, "In large print, set its cells one above another")
_SIZE = _A("number", "Its width and height")
ROOTS = ("page", "card", "footer")
INLINE = ("b", "i", "span", "br")

TAGS: Mapping[str, Tag] = {
    "page": Tag(
        "A piece that flows over whole sheets",
        "anything",
        ("styling", "flow", "root"),
        {
            "margin": _A("number", "Kept between 36 and 144 (48)"),
            "orientation": _A(("portrait", "landscape"), "Large print is always portrait"),
            "pages": _A("whole number", "Shrink a little, if that makes it this many pages"),
            "notes": _A("text", "Rule the rest of the last page, under this heading"),
        },
    ),
    "card": Tag(
        "A piece of a fixed size. Its words shrink to fit",
        "anything",
        ("styling", "flow", "border", "root"),
        {
            "design": _A(
                "2 numbers", "The width and height that it scales from, to suit the stock"
            ),
            "inset": _A("number", "From the cut to its border (9)"),
            "floor": _A("number", "The smallest type that it may shrink to; 8 at least"),
            "least": _A("number", "The least share of their size that its words shrink to (0.64)"),
            "continues": _A(_FLAG, "Words that do not fit run on to more cards"),
        },
    ),
    "footer": Tag("The foot of every sheet", "anything", ("flow", "root")),
    "head": Tag("The top of each card", "anything", ("styling", "flow"), within=("card",)),
    "foot": Tag("The foot of each card", "anything", ("styling", "flow"), within=("card",)),
    "text": Tag(
        "A paragraph",
        "anything",
        _HOLDER,
        {
            "lines": _A("whole number", "Shrink, down to half, before taking more lines than this"),
            "bookmark": _A(
                "whole number", "Its level among the PDF's bookmarks; 1 is under its piece"
            ),
            "name": _A("text", "Names a bookmark, for `<page-number>`"),
            "link": _A("address", "Where a click on it leads"),
        },
    ),
    "prose": Tag("An author's Markdown", "anything", _HOLDER),
    "b": Tag("Bold words", "anything"),
    "i": Tag("Italic words", "anything"),
    "span": Tag("Words in another style or colour", "anything", ("styling",)),
    "br": Tag("A line break", "nothing"),
    "stack": Tag("Things one above another", "anything", _HOLDER),
    "box": Tag(
        "A stack with a border",
        "anything",
        (*_HOLDER, "border"),
        {
            "height": _A("number", "Its least height"),
            "alt": _A("text", "What a screen reader says in place of all that it holds"),
        },
    ),
    "row": Tag(
        "Things side by side",
        "blocks",
        _HOLDER,
        {"between": _A("colour or none", "A line between its cells"), "reflow": _REFLOW},
    ),
    "columns": Tag(
        "Text that runs down one column and on to the next",
        "anything",
        _HOLDER,
        {"count": _A(("1", "2", "3", "4"), "(2)"), "gutter": _A("number", "Between columns (22)")},
    ),
    "aside": Tag(
        "A column on the right of the first page",
        "anything",
        ("styling", "flow"),
        {"width": _A("number", "(170)")},
        within=("columns",),
    ),
    "list": Tag(
        "A list",
        "item",
        _BLOCK,
        {
            "marker": _A(("bullet", "tick", "number"), "Before each item"),
            "gap": _A("number", "Between items (3)"),
        },
    ),
    "item": Tag("One item", "anything", ("styling", "flow"), within=("list",)),
    "table": Tag(
        "A table. Its heading repeats on each page",
        "tr",
        _BLOCK,
        {
            "columns": _A("shares", "Their widths, such as `auto 2 1`"),
            "align": _A("alignments", "One for each column; the last serves the rest"),
            "valign": _VALIGN,
            "look": _A(("lines", "grid", "plain"), "How it is ruled"),
            "padding": _A("number", "Above and below each row (3)"),
            "reflow": _REFLOW,
        },
    ),
    "tr": Tag(
        "A table's row",
        "td",
        ("styling",),
        {"heading": _A(_FLAG, "Makes the first row the heading")},
        within=("table",),
    ),
    "td": Tag("A table's cell", "anything", ("styling", "flow"), within=("tr",)),
    "break": Tag("Ends the page. It stands in a `<page>`, or a `<stack>` there", "nothing"),
    "space": Tag("Empty space", "nothing", ("place",), {"height": _A("number", "(0)")}),
    "rule": Tag(
        "A line across",
        "nothing",
        _BLOCK,
        {"weight": _A("number", "(0.5)"), "double": _A(_FLAG, "With a thin line under it")},
    ),
    "tick": Tag("A box to tick", "nothing", _BLOCK),
    "pips": Tag(
        "A run of boxes, circles or suits",
        "nothing",
        _BLOCK,
        {
            "count": _A("whole number", "How many"),
            "shape": _A(("box", "circle", "♣", "♥", "♦", "♠"), "Of each"),
            "size": _A("number", "Of a box or circle (12)"),
            "filled": _A("whole number", "How many of the first are marked"),
            "heavy": _A("whole number", "How many of the last are drawn heavily"),
            "group": _A("whole number", "A gap after each so many"),
        },
        needs="count",
    ),
    "clock": Tag(
        "A clock face",
        "nothing",
        _BLOCK,
        {
            "segments": _A("whole number", "(4)"),
            "filled": _A("whole number", "How many are shaded"),
            "size": _SIZE,
        },
    ),
    "bar": Tag(
        "A bar of a chart",
        "nothing",
        _BLOCK,
        {
            "value": _A("number", "Its length, in per cent"),
            "size": _A("number", "Its height (10)"),
            "fill": _A("colour or none", "(`shade`)"),
        },
    ),
    "sigil": Tag(
        "An Order's emblem",
        "nothing",
        _BLOCK,
        {"name": _A("sigil", "A drawn sigil, or a picture"), "size": _SIZE},
    ),
    "qr": Tag(
        "A QR code",
        "nothing",
        _BLOCK,
        {"address": _A("address", "Where it leads"), "size": _SIZE},
        needs="address",
    ),
    "image": Tag(
        "A picture, never out of proportion",
        "nothing",
        _BLOCK,
        {
            "of": _A("picture", "Such as `{{ event.logo }}`"),
            "size": _A("number", "Its greatest width"),
            "height": _A("number", "Its greatest height (120)"),
            "alt": _A("text", "What a screen reader says that it shows"),
        },
        needs="of",
    ),
    "page-number": Tag(
        "The page that a bookmark is on",
        "nothing",
        _BLOCK,
        {"of": _A("text", "The bookmark's name")},
        needs="of",
    ),
}
