"""Writes edited prose as Markdown, in which whatever was not touched keeps its bytes.

Nothing is returned until the parser has read it back as the same blocks.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from typing import NamedTuple

from printgen.prose.block_markdown import gap_between, spell
from printgen.prose.editable import Block, Lines, Passage, read_blocks, read_passages
from printgen.prose.markdown import TooDeepError
from printgen.prose.word_processor_text import UNWRAPPED

_MOST_TRIES = 20
_QUOTED = re.compile(r"^[ \t>]*+", re.MULTILINE)
_ITEM = re.compile(r"^(?:(?:[-*+•]|[0-9]{1,3}[.)]) +)+", re.MULTILINE)
_LONG_LINE = re.compile(rf"^.{{{UNWRAPPED},}}+(?<! )(?=\n(?!\n))", re.MULTILINE)


class UnwritableError(Exception):
    """Raised when no Markdown would read back as the blocks."""


class _Part(NamedTuple):
    """A stretch of the new text. `number` is that of the old passage whose bytes it keeps."""

    blocks: tuple[Block, ...]
    number: int | None = None


def write_markdown(blocks: Sequence[Block], source: str = "") -> str:
    """Return Markdown for blocks that were made by editing `source`.

    Raises `UnwritableError` or `TooDeepError`.
    """
    wanted, old = tuple(blocks), tuple[Passage, ...]()
    with suppress(TooDeepError):
        if read_blocks(source) == wanted:
            return source
        old = read_passages(source)
    parts = list(_matched(wanted, old))
    for tries in range(_MOST_TRIES):
        text = _joined(parts, old, is_wary=tries > 0)
        if (found := read_blocks(text)) == wanted:
            return text
        if tries:
            parts = _with_one_respelt(parts, found)
    text = _joined([_Part((block,)) for block in wanted], (), is_wary=True)
    if read_blocks(text) != wanted:
        raise UnwritableError
    return text


def _matched(wanted: tuple[Block, ...], old: Sequence[Passage]) -> Iterator[_Part]:
    """Part the blocks into old passages, and single blocks that are new."""
    unused = defaultdict[Block, list[int]](list)
    for number, passage in enumerate(old):
        unused[passage.blocks[0]].append(number)
    at = 0
    while at < len(wanted):
        alike = unused[wanted[at]]
        whole = (n for n in alike if wanted[at : at + len(old[n].blocks)] == old[n].blocks)
        if (kept := next(whole, None)) is not None:
            alike.remove(kept)
        yield (part := _Part((wanted[at],)) if kept is None else _Part(old[kept].blocks, kept))
        at += len(part.blocks)


def _with_one_respelt(parts: list[_Part], found: tuple[Block, ...]) -> list[_Part]:
    """Give up the bytes of the old passage that is nearest to the first misreading."""
    at = wrong = 0
    while wrong < len(parts) and found[at : at + len(own := parts[wrong].blocks)] == own:
        at, wrong = at + len(own), wrong + 1
    kept = [n for n, part in enumerate(parts) if part.number is not None]
    if not kept:
        return parts
    n = min(kept, key=lambda n: (abs(n - wrong), -n))
    return [*parts[:n], *(_Part((block,)) for block in parts[n].blocks), *parts[n + 1 :]]


def _joined(parts: list[_Part], old: Sequence[Passage], is_wary: bool) -> str:
    """Join the parts into one text.

    A long line with another just below it makes the parser take every line for a paragraph.
    `is_wary` leaves nothing that depends on that, and adds no such line.
    """
    texts = list(_texts(parts, old))
    for n, (above, below) in enumerate(pairwise(parts)):
        gap = gap_between(above.blocks[-1], below.blocks[0])
        if above.number is not None and below.number == above.number + 1:
            is_risky = is_wary and above.blocks[-1].kind == below.blocks[0].kind == "paragraph"
            gap = gap if is_risky else old[above.number].gap
        texts[n] += gap
    for n, part in enumerate(parts):
        if is_wary and part.number is None:
            texts[n] = _LONG_LINE.sub(r"\g<0>  ", texts[n])
    return "".join(texts)


def _texts(parts: list[_Part], old: Sequence[Passage]) -> Iterator[str]:
    """Yield each part's Markdown. A new item has the bullet that its list has."""
    kept = {part.number for part in parts}
    typed = dict(one for n, passage in enumerate(old) if n not in kept for one in _inside(passage))
    for _, group in groupby(parts, lambda part: part.blocks[0].kind):
        alike = list(group)
        marks = (old[part.number].text.lstrip()[:1] for part in alike if part.number is not None)
        bullet = next((mark for mark in marks if mark in ("-", "*", "+", "•")), "-")
        for part in alike:
            if part.number is not None:
                yield old[part.number].text
            elif text := spell(part.blocks[0], bullet, typed):
                yield text
            else:
                raise UnwritableError


def _inside(passage: Passage) -> Iterator[tuple[Lines, str]]:
    """Yield each paragraph inside an item or a quote, with how it is typed."""
    kind = passage.blocks[0].kind
    if kind in ("item", "quote"):
        for text in _ITEM.sub("\n", _QUOTED.sub("", passage.text)).split("\n\n"):
            blocks = read_blocks(text, keep_lines=kind == "quote")
            if [block.kind for block in blocks] == ["paragraph"]:
                yield blocks[0].lines, text.strip("\n")
