"""Works out how Word draws a run of text, and the colour that lies behind it."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from printgen.inputs.documents.word_styles import Properties, WordStyle, is_on
from printgen.inputs.looks import BLACK, WHITE, Colour, Look, colour_of, how_obscured
from printgen.inputs.office_colours import SHIFTS, ThemeColours

SHAPES = ("wsp", "shape", "rect", "roundrect", "oval")

_NAMED = {"black": "000000", "white": "FFFFFF", "red": "FF0000", "green": "00FF00"}
_NAMED |= {"blue": "0000FF", "yellow": "FFFF00", "cyan": "00FFFF", "magenta": "FF00FF"}
_NAMED |= {f"dark{name.title()}": code.replace("FF", "80") for name, code in _NAMED.items()}
_NAMED |= {"darkGray": "808080", "lightGray": "C0C0C0"}
# The bits by which older files say which parts of a table's style are used.
_BITS = {"firstRow": 0x20, "lastRow": 0x40, "firstColumn": 0x80, "lastColumn": 0x100}
_BITS |= {"noHBand": 0x200, "noVBand": 0x400}


def look_of(run: Properties, behind: Colour | None) -> Look:
    """Return the look of a run with these properties, over a colour or a picture."""
    return _look_of(tuple(run.items()), behind)


@lru_cache(maxsize=1024)  # a document has many runs, and few looks
def _look_of(properties: tuple[tuple[str, str], ...], behind: Colour | None) -> Look:
    run = dict(properties)
    size = run.get("sz", "22")
    look = Look(
        bold=is_on(run, "b"),
        italic=is_on(run, "i"),
        is_underlined=is_on(run, "u"),
        is_struck=is_on(run, "strike") or is_on(run, "dstrike"),
        ink=colour_of(run.get("color")),
        behind=shaded(behind, run),
        opacity=1 if is_on(run, "outline") else float(run.get("opacity", 1)),
        size=float(size) / 2 if size.isdecimal() else 11,
        shift=SHIFTS.get(run.get("vertAlign", ""), ""),
    )
    highlight = colour_of(_NAMED.get(run.get("highlight", "")))
    return look.highlighted(highlight) if highlight else look


def shaded(behind: Colour | None, properties: Properties) -> Colour | None:
    """Return the colour of the shading of a run, paragraph or cell, or `behind` if it has none."""
    return colour_of(properties.get("shd")) or behind


def cell_properties(
    table: Element, style: WordStyle, row: tuple[int, int], column: tuple[int, int]
) -> dict[str, str]:
    """Return the shading and ink that a table's style gives to one cell.

    `row` and `column` are each the cell's place, from 0, and how many there are.
    """
    if not style.regions:
        return {}
    flags = next((look.attrib for look in table.iterfind("tblPr/tblLook")), {})
    bits = int(flags.get("val", "04A0"), 16)
    used = {k for k, bit in _BITS.items() if (is_on(flags, k) if k in flags else bits & bit)}
    whole = style.regions["wholeTable"]
    bands, edges = [], []
    for (at, count), way, short, band in (
        (column, "Column", "Col", "Vert"),
        (row, "Row", "Row", "Horz"),
    ):
        is_first, is_last = (
            at == 0 and f"first{way}" in used,
            at == count - 1 and f"last{way}" in used,
        )
        edges.append(f"first{short}" if is_first else f"last{short}" if is_last else "")
        if f"no{band[0]}Band" not in used and not edges[-1]:
            size = max(1, int(whole.get(f"tblStyle{short}BandSize", 1)))
            bands.append(f"band{(at - (f'first{way}' in used)) // size % 2 + 1}{band}")
    side, end = {"firstCol": "w", "lastCol": "e"}, {"firstRow": "n", "lastRow": "s"}
    corner = f"{end.get(edges[1])}{side.get(edges[0])}Cell"
    names = "wholeTable", *bands, *edges, corner
    return {key: value for name in names for key, value in style.regions.get(name, {}).items()}


def fill_of(shape: Element, theme: ThemeColours, behind: Colour | None) -> Colour | None:
    """Return the colour of a shape: `behind` if it is clear, and None if it is not one colour."""
    if shape.tag != "wsp":  # as older files draw it
        if shape.get("filled") in ("f", "false"):
            return behind
        name = shape.get("fillcolor", "white").partition(" ")[0]
        name = re.sub(r"^#(.)(.)(.)$", r"\1\1\2\2\3\3", name)
        return None if shape.find("fill[@type]") is not None else colour_of(_NAMED.get(name, name))
    for fill in shape.iterfind("spPr/*"):
        if fill.tag.endswith("Fill"):
            is_solid = fill.tag == "solidFill" and fill.find(".//alpha") is None
            return behind if fill.tag == "noFill" else theme.within(fill) if is_solid else None
    styled = shape.find("style/fillRef")
    return behind if styled is None or styled.get("idx") == "0" else theme.within(styled)


def is_cover(drawing: Element, theme: ThemeColours) -> bool:
    """Return whether a drawing is an empty black or white box that lies in front of the text."""
    for anchor in drawing.iterfind("anchor[wrapNone]"):
        is_hidden = any(is_on(label.attrib, "hidden") for label in anchor.iterfind("docPr"))
        if is_hidden or is_on(anchor.attrib, "behindDoc") or anchor.find(".//t") is not None:
            continue
        for shape in anchor.iterfind("graphic/graphicData/wsp/spPr/prstGeom[@prst='rect']/../.."):
            fill = fill_of(shape, theme, None)
            return any(how_obscured(Look(ink=ink, behind=fill)) for ink in (BLACK, WHITE))
    return False
