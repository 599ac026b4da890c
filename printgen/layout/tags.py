"""A rendered template as a tree of tags, and the reading of their attributes."""

import hashlib
import re
from collections.abc import Collection, Hashable, Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from printgen.layout.blocks import ALIGNMENTS, Block
from printgen.look.faults import LayoutError
from printgen.look.templates import REFERENCE_END, REFERENCE_START, Rendered
from printgen.prose import Image, Prose

REFERENCE = re.compile(f"{REFERENCE_START}([0-9]+){REFERENCE_END}")
_LONGEST = 2000.0  # points; far beyond any paper
# Attributes that say something, as against those that only style it.
_CONTENT = ("count", "filled", "heavy", "segments", "value", "address", "of")
_SAYS = frozenset(_CONTENT)
# No vowels, so no words; nothing that reads as another in a dim room.
_REVISION_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"


# Standing type: headings, labels and rules that were set for one piece, kept for the next.
Standing = dict[Hashable, dict[Hashable, Block]]


class Tree(NamedTuple):
    root: Element
    references: list[Prose | Image]
    standing: Standing

    def image(self, tag: Element, attribute: str) -> Image | None:
        found = REFERENCE.fullmatch(tag.get(attribute, ""))
        image = self.references[int(found[1])] if found else None
        return image if isinstance(image, Image) else None

    def digest(self) -> bytes:
        """Of what the piece says, so that restyling a layout reprints nothing."""
        words = " ".join(" ".join(self.root.itertext()).split())
        saying = (tag.attrib for tag in self.root.iter() if not _SAYS.isdisjoint(tag.attrib))
        words += "".join(given[key] + "," for given in saying for key in _CONTENT if key in given)
        return hashlib.sha256(f"{words}{self.references!r}".encode()).digest()


def parse(rendered: Rendered, standing: Standing | None = None) -> Tree:
    try:
        root = fromstring(rendered.xml.strip()) if rendered.root is None else rendered.root
    except ParseError as error:
        hint = "every tag must be closed, and & and < are written &amp; and &lt;"
        raise LayoutError(f"the layout is not well formed: {error}", hint) from error
    return Tree(root, rendered.references, {} if standing is None else standing)


def revision_mark(digests: Iterable[bytes]) -> str:
    number = int.from_bytes(hashlib.sha256(b"".join(digests)).digest()[:8])
    base = len(_REVISION_LETTERS)
    return "".join(_REVISION_LETTERS[number // base**place % base] for place in range(5))


def numbers(tag: Element, attribute: str) -> list[float]:
    typed = tag.get(attribute, "")
    try:
        values = [float(part) for part in typed.split()]
    except ValueError:
        values = [-1]
    if not all(0 <= value <= _LONGEST for value in values):
        message = f'{attribute}="{typed}" on <{tag.tag}> is not a number from 0 to {_LONGEST:g}'
        raise LayoutError(message, "lengths are plain numbers of points, such as 12", tag)
    return values


def number(tag: Element, attribute: str, default: float = 0) -> float:
    values = numbers(tag, attribute) if attribute in tag.attrib else None
    return values[0] if values else default


def choice(tag: Element, attribute: str, choices: Collection[str], default: str) -> str:
    typed = tag.get(attribute) or default
    if typed not in choices:
        message = f'<{tag.tag}> cannot have {attribute}="{typed}"'
        raise LayoutError(message, f"use one of: {', '.join(choices)}", tag)
    return typed


def valign(tag: Element) -> float:
    if "valign" not in tag.attrib:
        return 0.0
    return ALIGNMENTS[choice(tag, "valign", ("top", "middle", "bottom"), "top")]


def flag(tag: Element, attribute: str) -> bool:
    if attribute not in tag.attrib:
        return False
    return choice(tag, attribute, ("yes", "no", "True", "False"), "no") in ("yes", "True")
