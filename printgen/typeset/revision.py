"""Revision marks: five letters that change when, and only when, a piece's words do.

Marks are on paper and in `printed.json`, so the text that is hashed is a stored format. Changing
one letter of it would have every organiser reprint everything. Prose that gains a feature must be
written as before wherever it does not use that feature.
"""

import hashlib
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from printgen.prose import tree as prose
from printgen.prose.tree import Image, Prose

# Attributes that say something, as against those that only style it.
_CONTENT = ("count", "filled", "heavy", "segments", "value", "address", "of")
# No vowels, so no words; nothing that reads as another in a dim room.
_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"
_ESCAPES = {"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"}


def revision_mark(digests: Iterable[bytes]) -> str:
    """Return the five-letter mark for these digests."""
    number = int.from_bytes(hashlib.sha256(b"".join(digests)).digest()[:8])
    return "".join(_LETTERS[number // len(_LETTERS) ** n % len(_LETTERS)] for n in range(5))


def content_digest(root: Element, references: Sequence[Prose | Image]) -> bytes:
    """Hash what a rendered template says, so that restyling it reprints nothing."""
    words = " ".join(" ".join(root.itertext()).split())
    values = (tag.attrib[key] for tag in root.iter() for key in _CONTENT if key in tag.attrib)
    held = ", ".join(
        _image(one) if isinstance(one, Image) else f"Prose(blocks={_blocks(one.blocks)})"
        for one in references
    )
    return hashlib.sha256(f"{words}{''.join(v + ',' for v in values)}[{held}]".encode()).digest()


def _blocks(blocks: Iterable[prose.ProseBlock]) -> str:
    return _listed(map(_block, blocks))


def _block(block: prose.ProseBlock) -> str:
    match block:
        case prose.Paragraph():
            return f"Paragraph(spans={_spans(block.spans)})"
        case prose.Heading():
            return f"Heading(level={block.level}, spans={_spans(block.spans)})"
        case prose.ItemList():
            items = (
                f"ListItem(marker={_quoted(item.marker)}, blocks={_blocks(item.blocks)})"
                for item in block.items
            )
            return f"ItemList(items={_listed(items)})"
        case prose.Quote():
            return f"Quote(blocks={_blocks(block.blocks)})"
        case prose.Table():
            rows = _listed(_listed(map(_spans, row)) for row in block.rows)
            return f"Table(alignments={_listed(map(_quoted, block.alignments))}, rows={rows})"
        case prose.Figure():
            return f"Figure(image={_image(block.image)}, caption={_quoted(block.caption)})"
        case prose.Divider():
            return "Divider()"


def _spans(spans: prose.Spans) -> str:
    return _listed(f"Span(text={_quoted(s.text)}, bold={s.bold}, italic={s.italic})" for s in spans)


def _image(image: Image) -> str:
    size = f"width={image.width}, height={image.height}"
    return f"Image(name={_quoted(image.name)}, {size}, digest={_quoted(image.digest)})"


def _listed(parts: Iterable[str]) -> str:
    """Write items as Python writes a tuple."""
    items = list(parts)
    return f"({', '.join(items)}{',' * (len(items) == 1)})"


def _quoted(text: str) -> str:
    """Quote text as `repr` does. It is written out here because it is part of the stored format."""
    quote = '"' if "'" in text and '"' not in text else "'"
    if "\\" in text or not text.isprintable():
        text = "".join(map(_escaped, text))
    return quote + text.replace(quote, "\\" + quote) + quote


def _escaped(letter: str) -> str:
    if letter in _ESCAPES or letter.isprintable():
        return _ESCAPES.get(letter, letter)
    code = ord(letter)
    if code <= 0xFF:
        return f"\\x{code:02x}"
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
