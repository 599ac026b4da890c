"""Prose as an editor holds it: parsed, with its mentions and pictures not yet filled in.

What prose cannot hold, such as two spaces together or an empty paragraph, is dropped as a block is
made. So two texts that print alike have equal blocks.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from printgen.diagnostics import Location, Problems
from printgen.prose import tree
from printgen.prose.markdown import parse_markdown, parse_passages
from printgen.prose.placeholders import PLACEHOLDER, REFERENCE, Placeholder
from printgen.text.odd_characters import LINE_BREAK, one_line, tidy

APART = "\u200b"  # prints nothing, and keeps two characters from being read as one mark

# In a script such as Thai it is the author's own, and says where a line may break.
_APART_FROM_A_MARK = re.compile(rf"(?<![^\x00-\xbf]){APART}|{APART}(?![^\x00-\xbf])")
_IN_CAPTION = re.compile(rf"\\(\[\[)|{REFERENCE}")


class Run(NamedTuple):
    """Some text in one style, or one mention, whose text is what is between its brackets."""

    text: str
    bold: bool = False
    italic: bool = False
    is_mention: bool = False


Lines = tuple[tuple[Run, ...], ...]


class Block(NamedTuple):
    """One block of prose. A list is the items that stand together."""

    kind: Literal[
        "paragraph", "heading", "item", "quote", "table", "row", "cell", "picture", "divider"
    ]
    detail: str = ""  # a heading's level, an item's number, a cell's alignment or a picture's path
    lines: Lines = ()
    blocks: tuple["Block", ...] = ()


class Passage(NamedTuple):
    """An outermost block or item of a text, and how it is typed there."""

    blocks: tuple[Block, ...]  # several if it has pictures in it
    text: str
    gap: str  # all from its end to the next passage


@lru_cache(maxsize=128)  # one save reads the same texts several times
def read_blocks(source: str, keep_lines: bool = False) -> tuple[Block, ...]:
    """Parse Markdown into blocks. Raises `TooDeepError`."""
    parsed = parse_markdown(source, keep_lines)
    return tuple(_blocks(parsed.blocks, parsed.placeholders))


@lru_cache(maxsize=8)
def read_passages(source: str) -> tuple[Passage, ...]:
    """Parse Markdown into passages. Raises `TooDeepError`."""
    found, placeholders = parse_passages(source)
    lines, passages = source.split("\n"), []
    ends = [*(line for _, line in found[1:]), len(lines)]
    for (block, start), end in zip(found, ends, strict=False):
        whole = "\n".join(lines[start:end]) + "\n"
        text = whole[: whole.find("\n", len(whole.rstrip()))]
        if blocks := tuple(_blocks([block], placeholders)):
            passages.append(Passage(blocks, text, whole[len(text) :]))
    return tuple(passages)


def runs_in(blocks: Iterable[Block]) -> Iterator[Run]:
    """Yield every run, at any depth."""
    for block in blocks:
        yield from (run for line in block.lines for run in line)
        yield from runs_in(block.blocks)


def worded(kind: Literal["paragraph", "heading"], detail: str, runs: Iterable[Run]) -> list[Block]:
    """Return a paragraph or a heading, or nothing if it has no words."""
    lines = lines_of(runs)
    return [Block(kind, detail, lines)] if lines else []


def holding(kind: Literal["item", "quote"], detail: str, blocks: Iterable[Block]) -> list[Block]:
    """Return an item or a quote, or nothing if it is empty."""
    inner = tuple(blocks)
    return [Block(kind, detail, blocks=inner)] if inner else []


def table(alignments: Sequence[str], rows: Iterable[Iterable[Iterable[Run]]]) -> Block:
    """Return a table. Raises `ValueError` unless each row has a cell for each alignment."""

    def cells(row: Iterable[Iterable[Run]]) -> tuple[Block, ...]:
        pairs = zip(alignments, row, strict=True)
        return tuple(Block("cell", alignment, lines_of(runs)) for alignment, runs in pairs)

    return Block("table", blocks=tuple(Block("row", blocks=cells(row)) for row in rows))


def picture(path: str, caption: Iterable[Run]) -> Block:
    """Return a picture, whose caption is one line with no emphasis."""
    runs = list(_joined(Run(re.sub(r"\s", " ", r.text), is_mention=r.is_mention) for r in caption))
    # Nothing else would keep a backslash from escaping the mention that follows it.
    runs = [run._replace(text=re.sub(r"\\\[*$", r"\g<0> ", run.text)) for run in runs]
    return Block("picture", one_line(path), lines_of(runs))


def lines_of(runs: Iterable[Run]) -> Lines:
    """Part runs at their newlines, and drop the spaces and blank lines that would not print."""
    lines: list[list[Run]] = [[]]
    for run in _joined(runs):
        if run.is_mention:
            lines[-1].append(run._replace(text=one_line(_tidied(run.text)) or " "))
        else:
            first, *others = (run._replace(text=text) for text in _tidied(run.text).split("\n"))
            lines[-1].append(first)
            lines += ([other] for other in others)
    spaced = [tuple(_joined(_spaced(line))) for line in lines]
    used = [number for number, line in enumerate(spaced) if line]
    return tuple(spaced[used[0] : used[-1] + 1]) if used else ()


def _tidied(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    # The bars keep its ends from being trimmed. A control code takes two passes to go.
    for _ in range(2):
        text = tidy(f"|{text}|", Location(""), Problems())[1:-1]
    text = text.replace(LINE_BREAK, "\n").replace("\t", " ")
    return _APART_FROM_A_MARK.sub("", text) if APART in text else text


def _joined(runs: Iterable[Run]) -> Iterator[Run]:
    for (bold, italic, is_mention), group in groupby(
        (run for run in runs if run.text), lambda run: (run.bold, run.italic, run.is_mention)
    ):
        alike = list(group)
        yield from alike if is_mention else [Run("".join(run.text for run in alike), bold, italic)]


def _spaced(line: list[Run]) -> Iterator[Run]:
    """Yield a line's runs, giving each space between two of them the style that they share."""
    last, gap = None, ""
    for run in line:
        words = run.text if run.is_mention else run.text.strip()
        lead, _, trail = run.text.partition(words) if words else (run.text, "", "")
        gap += lead
        if words:
            if last and gap:
                yield Run(_one_space(gap), last.bold and run.bold, last.italic and run.italic)
            yield run._replace(text=_one_space(words))
            last, gap = run, trail


def _one_space(text: str) -> str:
    return re.sub("  +", " ", text) if "  " in text else text


def _blocks(blocks: Iterable[tree.ProseBlock], taken: Sequence[Placeholder]) -> Iterator[Block]:
    """Yield parsed blocks with their placeholders put back, parted at pictures as they print."""
    for block in blocks:
        pictures: list[Block] = []
        match block:
            case tree.Paragraph(spans):
                for _, same in groupby(_parts(spans, taken), type):
                    yield from worded("paragraph", "", _without_pictures(same, pictures))
                    yield from pictures
                    pictures.clear()
            case tree.Heading(level, spans):
                runs = _without_pictures(_parts(spans, taken), pictures)
                yield from worded("heading", str(level), runs)
            case tree.ItemList(items):
                for marker, inner in ((item.marker, item.blocks) for item in items):
                    number = marker and f"{int(marker[:-1])}{marker[-1]}"
                    yield from holding("item", number, _blocks(inner, taken))
            case tree.Quote(inner):
                yield from holding("quote", "", _blocks(inner, taken))
            case tree.Table(alignments, rows):
                cells = [[_without_pictures(_parts(c, taken), pictures) for c in r] for r in rows]
                yield table(alignments, cells)
            case _:
                yield Block("divider")
        yield from pictures


def _without_pictures(parts: Iterable[Run | Block], pictures: list[Block]) -> list[Run]:
    """Return the runs among the parts, and add the others to `pictures`."""
    parts = list(parts)
    pictures += (part for part in parts if isinstance(part, Block))
    return [part for part in parts if isinstance(part, Run)]


def _parts(spans: tree.Spans, taken: Sequence[Placeholder]) -> Iterator[Run | Block]:
    for text, bold, italic in spans:
        for number, part in enumerate(PLACEHOLDER.split(text)):
            one = taken[int(part)] if number % 2 else Placeholder("text", part)
            if one.kind == "picture":
                yield picture(one.text, _caption(one.caption))
            else:
                yield Run(one.text, bold, italic, one.kind == "reference")


def _caption(typed: str) -> Iterator[Run]:
    for number, part in enumerate(_IN_CAPTION.split(one_line(typed))):
        yield Run(part or "", is_mention=number % 3 == 2)
