"""Parses Markdown into blocks of prose. Whatever is not understood is kept as typed."""

import re
from collections.abc import Iterator
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from cachetools import LRUCache, cached

from printgen import limits
from printgen.prose.placeholders import PLACEHOLDER, Placeholder, take_out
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
_ADDED_RULE = re.compile(r" *\|(?:-\|)+")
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
    return ParsedMarkdown(_blocks(iter(_tokens(text)), keep_lines), placeholders, len(source))


def parse_passages(source: str) -> tuple[list[tuple[ProseBlock, int]], tuple[Placeholder, ...]]:
    """Parse Markdown, and give each block the index of the source's line on which it starts.

    Each item of an outermost list is given as a list of its own.
    """
    text, placeholders = take_out(source)
    tokens, origins, found = _tokens(text), _origins(text, placeholders, source), []
    start = 0
    for end, token in enumerate(tokens, 1):
        if token.level == 0 and "_list_" in token.type:
            start = end
        elif token.nesting < 1 and token.level == (token.type == "list_item_close"):
            own, lines = iter(tokens[start:end]), tokens[start].map
            assert lines
            blocks = (ItemList(tuple(_items(own, False))),) if token.level else _blocks(own, False)
            found += [(block, origins[lines[0]]) for block in blocks]
            start = end
    return found, placeholders


def _origins(text: str, placeholders: tuple[Placeholder, ...], source: str) -> list[int]:
    """Return, for each line that `take_out` made, the index of the source's line that it is from.

    That function adds blank lines and the rules of tables, and a placeholder may swallow lines.
    """
    typed, origins, at = source.split("\n"), [], 0
    for line in text.split("\n"):
        while at < len(typed) - 1 and not typed[at].strip():
            at += 1
        origins.append(at)
        if line.strip() and (line == typed[at] or not _ADDED_RULE.fullmatch(line)):
            taken = (placeholders[int(number)] for number in PLACEHOLDER.findall(line))
            swallowed = sum((one.text + one.caption).count("\n") for one in taken)
            at = min(at + 1 + swallowed, len(typed) - 1)
    return origins


def _tokens(text: str) -> list["Token"]:
    tokens: list[Token] = []
    _parser().block.parse(text, _parser(), {}, tokens)
    # Beyond its own limit, markdown-it drops the rest of the text without a word.
    if any(token.level > limits.NESTING for token in tokens):
        raise TooDeepError
    return tokens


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
    while (token := next(tokens, None)) and token.type == "list_item_open":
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
    tokens = _parser().inline.parse(text, _parser(), {}, [])
    for token in _with_blanks_kept(tokens) if "_" in text else tokens:
        if token.nesting:
            depth[token.tag] += token.nesting
        elif token.content:
            style = (depth["strong"] > 0, depth["em"] > 0)
            if not runs or runs[-1][1:] != style:
                runs.append(([], *style))
            runs[-1][0].append(token.content)
    return tuple(Span("".join(parts), bold, italic) for parts, bold, italic in runs)


def _with_blanks_kept(tokens: list["Token"]) -> list["Token"]:
    """Turn back into text each pair of underscores that has no letter or digit between them."""
    opened: list[tuple[Token, int]] = []
    worded = 0  # how many tokens so far have a letter or a digit
    for token in tokens:
        if token.nesting > 0:
            opened.append((token, worded))
        elif token.nesting < 0:
            opening, before = opened.pop()
            if before == worded and "_" in token.markup:
                for mark in opening, token:
                    mark.nesting, mark.content = 0, mark.markup
        else:
            worded += any(map(str.isalnum, token.content))
    return tokens
