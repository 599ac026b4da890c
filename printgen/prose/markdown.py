"""Parses Markdown into blocks of prose. Whatever is not understood is kept as typed."""

import re
from collections.abc import Iterator
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from cachetools import LRUCache, cached

from printgen import limits
from printgen.prose.placeholders import Placeholder, take_out
from printgen.prose.tree import (
    Divider,
    Heading,
    ItemList,
    ListItem,
    Paragraph,
    ProseBlock,
    Quote,
    Span,
    Spans,
    Table,
)
from printgen.text.odd_characters import LINE_BREAK

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_HARD_BREAK = re.compile(r"(?:  |\\)\n")
_ALIGNMENTS: dict[str, Literal["left", "centre", "right"]] = {
    "text-align:center": "centre",
    "text-align:right": "right",
}


class TooDeepError(Exception):
    """Raised when quotes and lists are nested more deeply than `limits.NESTING`."""


class ParsedMarkdown(NamedTuple):
    """Parsed prose whose text still has placeholders in it."""

    blocks: tuple[ProseBlock, ...]
    placeholders: tuple[Placeholder, ...]
    length: int  # of its source


@cached(LRUCache(8_000_000, getsizeof=lambda draft: draft.length + 100), lock=Lock())
def parse_markdown(source: str, keep_lines: bool = False) -> ParsedMarkdown:
    """Parse Markdown into blocks, with placeholders for its references and pictures.

    With `keep_lines`, as for a spreadsheet's cell, every newline is a line break.
    """
    text, placeholders = take_out(source)
    tokens: list[Token] = []
    _parser().block.parse(text, _parser(), {}, tokens)
    # Beyond its own limit, markdown-it drops the rest of the text without a word.
    if any(token.level > limits.NESTING for token in tokens):
        raise TooDeepError
    return ParsedMarkdown(_blocks(iter(tokens), keep_lines), placeholders, len(source))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import table

    def whole_table(state: Any, start: int, end: int, silent: bool) -> bool:
        """Parse a table and keep each row's text, since markdown-it drops surplus cells."""
        first = len(state.tokens)
        found = table(state, start, end, silent)
        for token in state.tokens[first:]:
            if token.type == "tr_open":
                line = token.map[0]
                start = state.bMarks[line] + state.tShift[line]
                token.content = state.src[start : state.eMarks[line]]
        return found

    parser = MarkdownIt("zero", {"maxNesting": limits.NESTING + 5})
    parser.enable(["emphasis", "heading", "lheading", "list", "blockquote", "hr", "table"])
    parser.block.ruler.at("table", whole_table, {"alt": ["paragraph", "reference"]})
    return parser


def _blocks(tokens: Iterator["Token"], keep_lines: bool) -> tuple[ProseBlock, ...]:
    """Read blocks from the tokens, up to the token that closes the one just opened."""
    blocks: list[ProseBlock] = []
    for token in tokens:
        match token.type:
            case "paragraph_open" | "heading_open":
                spans = _spans(next(tokens).content, keep_lines)
                next(tokens)
                if spans and token.tag == "p":
                    blocks.append(Paragraph(spans))
                elif spans:
                    blocks.append(Heading(int(token.tag[1]), spans))
            case "bullet_list_open" | "ordered_list_open":
                blocks.append(ItemList(tuple(_items(tokens, keep_lines))))
            case "blockquote_open":
                blocks.append(Quote(_blocks(tokens, keep_lines=True) or (Paragraph((Span(">"),)),)))
            case "table_open":
                blocks.append(_table(tokens))
            case "hr":
                blocks.append(Divider())
            case _:
                break
    return tuple(blocks)


def _items(tokens: Iterator["Token"], keep_lines: bool) -> Iterator[ListItem]:
    while (token := next(tokens)).type == "list_item_open":
        marker = token.info + token.markup if token.info else ""
        yield ListItem(marker, _blocks(tokens, keep_lines))


def _table(tokens: Iterator["Token"]) -> Table:
    alignments: list[Literal["left", "centre", "right"]] = []
    lines = []
    while (token := next(tokens)).type != "table_close":
        if token.type == "th_open":
            alignments.append(_ALIGNMENTS.get(str(token.attrs.get("style")), "left"))
        elif token.type == "tr_open":
            lines.append(token.content.strip().removeprefix("|").removesuffix("|"))
    width = len(alignments)
    rows = ([*line.split("|", width - 1), *[""] * width][:width] for line in lines)
    return Table(tuple(alignments), tuple(tuple(_spans(c, True) for c in row) for row in rows))


def _spans(text: str, keep_lines: bool) -> Spans:
    text = text.replace("\t", " ").strip(f" \n{LINE_BREAK}")
    if "\n" in text:
        text = _HARD_BREAK.sub(LINE_BREAK, text) if "  \n" in text or "\\\n" in text else text
        text = text.replace("\n", LINE_BREAK if keep_lines else " ")
    if "  " in text:
        text = re.sub("  +", " ", text)
    if LINE_BREAK in text:
        text = re.sub(f" ?{LINE_BREAK} ?", "\n", text)
    if "*" in text or "_" in text:
        return _emphasised(text)
    return (Span(text),) if text.strip() else ()


def _emphasised(text: str) -> Spans:
    runs: list[tuple[list[str], bool, bool]] = []
    depth = {"strong": 0, "em": 0}
    for token in _parser().inline.parse(text, _parser(), {}, []):
        if token.nesting:
            depth[token.tag] += token.nesting
        elif token.content:
            style = (depth["strong"] > 0, depth["em"] > 0)
            if not runs or runs[-1][1:] != style:
                runs.append(([], *style))
            runs[-1][0].append(token.content)
    return tuple(Span("".join(parts), bold, italic) for parts, bold, italic in runs)
