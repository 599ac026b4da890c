"""Renders an SVG drawing as a PNG picture.

A drawing is refused if it links to anything outside itself, or if any of its words would be lost.
"""

from base64 import b64decode
from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from printgen import limits
from printgen.bundle import LAYOUTS

LONGEST_SIDE = 2400  # pixels
_FONTS = LAYOUTS / "fonts"
_TO_PATHS = "in the program that drew it, turn the text into paths or outlines; or save it as PNG"


class SvgError(Exception):
    """A drawing that is refused. Its `args` are what is wrong with it, and what to do."""


@lru_cache(maxsize=8)
def svg_as_png(data: bytes) -> bytes:
    import resvg_py

    root = ElementTree.fromstring(data)
    _check(root)
    sans, serif = "DejaVu Sans", "EB Garamond"
    png = resvg_py.svg_to_bytes(
        # What was checked, and not the file, which another parser might read otherwise.
        ElementTree.tostring(root, "unicode"),
        width=LONGEST_SIDE,
        height=LONGEST_SIDE,
        dpi=96,
        skip_system_fonts=True,
        font_files=sorted(map(str, _FONTS.glob("*.ttf")), reverse=True),  # regular before bold
        font_family=serif,
        serif_family=serif,
        sans_serif_family=sans,
        monospace_family=sans,
    )
    return bytes(png)


def _check(root: Element) -> None:
    """Raise if a drawing is too large, links to a file, or has text that would not print."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def shapes(element: Element) -> int:
        used = (by_id[link] for link in _links(element) if link in by_id)
        return 1 + sum(map(shapes, [*element, *(used if _name(element.tag) == "use" else ())]))

    if shapes(root) > limits.SVG_SHAPES:
        raise SvgError(f"is over the limit of {limits.SVG_SHAPES:,} shapes", "save it as PNG")
    for element in root.iter():
        name = _name(element.tag)
        for link in _links(element) if name in ("image", "feImage", "use") else ():
            _check_link(link)
        # Beside a `switch`, the drawing has plain text to fall back on.
        for child in element if name != "switch" else ():
            if (
                _name(child.tag) in ("foreignObject", "flowRoot")
                and "".join(child.itertext()).strip()
            ):
                raise SvgError("has text of a kind that would be left out", _TO_PATHS)
        letters = set("".join("".join(element.itertext()).split())) if name == "text" else set()
        if missing := sorted(letter for letter in letters if ord(letter) not in _drawable()):
            raise SvgError(f"has text that no font of ours can print: {missing[0]}", _TO_PATHS)


def _check_link(link: str) -> None:
    from PIL import Image

    if link.startswith("data:"):
        data = BytesIO(b64decode(link.partition(",")[2]))
        width, height = Image.open(data, formats=("PNG", "JPEG", "GIF", "WEBP")).size
        if width * height > limits.PIXELS:
            raise Image.DecompressionBombError
    elif not link.startswith("#"):
        raise SvgError("links to another file", "save it again with its pictures embedded")


def _links(element: Element) -> Iterator[str]:
    return (value.strip() for key, value in element.attrib.items() if _name(key) == "href")


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


@cache
def _drawable() -> frozenset[int]:
    """Return the code points that the bundled fonts have."""
    import uharfbuzz

    faces = (uharfbuzz.Face(path.read_bytes()) for path in _FONTS.glob("*.ttf"))
    return frozenset(code for face in faces for code in face.unicodes)
