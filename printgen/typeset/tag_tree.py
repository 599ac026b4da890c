"""A rendered template as a tree of tags, and the reading of their attributes.

The values are trusted: `templates/validation.py` has checked an event's own templates, and a test
puts the bundled ones through it.
"""

import re
from collections.abc import Hashable
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from printgen.prose.tree import Image, Prose
from printgen.templates.errors import LayoutError
from printgen.templates.rendering import REFERENCE_END, REFERENCE_START, Rendered
from printgen.typeset.blocks import ALIGNMENTS, Block
from printgen.typeset.revision import content_digest

REFERENCE = re.compile(f"{REFERENCE_START}([0-9]+){REFERENCE_END}")

# Headings, labels and rules that many pieces share, by style and then by markup.
BlockCache = dict[Hashable, dict[Hashable, Block]]


class Tree(NamedTuple):
    """A parsed template, with the prose and pictures that its text refers to by number."""

    root: Element
    references: list[Prose | Image]
    block_cache: BlockCache

    def image(self, tag: Element, attribute: str) -> Image | None:
        """Return the picture that an attribute refers to, if it refers to one."""
        found = REFERENCE.fullmatch(tag.get(attribute, ""))
        image = self.references[int(found[1])] if found else None
        return image if isinstance(image, Image) else None

    def digest(self) -> bytes:
        return content_digest(self.root, self.references)


def parse(rendered: Rendered, block_cache: BlockCache | None = None) -> Tree:
    """Parse a rendered template as a tree, or raise LayoutError if it is not well formed."""
    try:
        root = fromstring(rendered.xml.strip()) if rendered.root is None else rendered.root
    except ParseError as error:
        hint = "every tag must be closed, and & and < are written &amp; and &lt;"
        raise LayoutError(f"the layout is not well formed: {error}", hint) from error
    return Tree(root, rendered.references, {} if block_cache is None else block_cache)


def numbers(tag: Element, attribute: str) -> list[float]:
    return [float(part) for part in tag.get(attribute, "").split()]


def number(tag: Element, attribute: str, default: float = 0) -> float:
    typed = tag.get(attribute)
    return float(typed) if typed else default


def valign(tag: Element) -> float:
    return ALIGNMENTS[tag.get("valign") or "top"]


def flag(tag: Element, attribute: str) -> bool:
    return tag.get(attribute) in ("yes", "True")
