"""Turns text that was pasted from a word processor into Markdown that prints as it looked."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from printgen.text.odd_characters import DOTS

_BULLET = re.compile(rf"^([ \t]*+)[{DOTS}][ \t\u00a0]++(?![{DOTS}\-–—])(?=\S)", re.MULTILINE)
_EMPTY_LINE = re.compile(r"^[ \t]*+\u00a0[ \t\u00a0]*+$", re.MULTILINE)
# Word puts a tab after a bullet or number. Its `o` and `§` are bullets in the fonts that it uses.
_ITEM = re.compile(
    rf"([ \t]*+)(?:(?P<bullet>[-*{DOTS}■□➢➤►❖Øü])|(?P<inner>[o○§])|(?P<number>[0-9]{{1,3}}[.)])"
    r"|(?P<letter>\(?(?:[A-Za-z]|[ivx]{2,4}|[IVX]{2,4}|[0-9]{1,2}(?:\.[0-9]{1,2})*)[.)]|[0-9]\.[0-9]\.[0-9]))\t++(?=\S)"
)
_MARKDOWN = re.compile(r"[ \t]*+(?:[|>#]|[-+*] |[0-9]+[.)] )|.* \|")
_SENTENCE_END = re.compile(r"""[.!?…:]["'”’)*_]* ?$""")
_SENTENCES = re.compile(r"""[a-z]{3}[.!?]["'”’]? +["'“‘]?[A-Z]""")
UNWRAPPED = 200  # letters: nobody who breaks their own lines leaves one so long


def as_markdown(source: str) -> str:
    """Rewrite pasted bullets, tabbed tables and one-line paragraphs as Markdown."""
    text = _EMPTY_LINE.sub("", source) if "\u00a0" in source else source
    lines = text.split("\n")
    is_unwrapped = any(
        len(line) > UNWRAPPED and after.strip() and _ends_sentence(line) and _SENTENCES.search(line)
        for line, after in pairwise(lines)
    )
    if is_unwrapped or "\t" in text:
        text = "\n".join(_paragraphs(list(_with_tables(lines)), is_unwrapped))
    return _BULLET.sub(r"\1- ", text)


def _ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-10:]))


def _is_row(line: str) -> bool:
    return "\t" in line.strip() and not _ITEM.match(line) and not _MARKDOWN.match(line)


def _with_tables(lines: list[str]) -> Iterator[str]:
    """Yield the lines, with each run of tab-separated rows made a table if its columns agree."""
    for is_rows, group in groupby(lines, _is_row):
        run = list(group)
        if not is_rows or len(run) == 1:
            yield from run
            continue
        # Two tabs together leave a cell empty, unless they are only there to line the columns up.
        rows = [line.split("\t") for line in run]
        if len(set(map(len, rows))) > 1:
            rows = [re.split("\t+", line.strip()) for line in run]
        if len(set(map(len, rows))) > 1:
            yield "  \n".join(run)
            continue
        head, *body = (
            "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row) + " |"
            for row in rows
        )
        yield from ("", head, "|" + "-|" * len(rows[0]), *body, "")


def _paragraphs(lines: list[str], is_unwrapped: bool) -> Iterator[str]:
    """Yield the lines, with pasted list items as Markdown and blank lines between paragraphs."""
    inside: str | None = None  # in a pasted list, the indent of what belongs to its latest item
    is_typed_list = False
    for before, line in pairwise(("", *lines)):
        item = _ITEM.match(line)
        if not item:
            is_typed_list = bool(_MARKDOWN.match(line) or _BULLET.match(line)) or (
                is_typed_list and line[:1] in " \t"
            )
            is_new = line.startswith("\t") or (is_unwrapped and not line.lstrip()[:1].islower())
            if not is_typed_list and (
                (is_new and _ends_sentence(before)) or (inside and line[:1] != " ")
            ):
                yield from ("", line.lstrip())
            else:
                yield line
            inside = inside if line[:1] == " " else None
        elif item["letter"]:
            yield from ("", f"{inside or ''}{item['letter']} {line[item.end() :]}")
            inside = inside or ""
        elif item["inner"]:
            yield f"{inside or ''}- {line[item.end() :]}"
        else:
            marker = f"{item[1]}{item['number'] or '-'} "
            # Markdown lets only the number 1 start a list straight after a paragraph.
            yield from [""] * (inside is None and not is_typed_list)
            yield marker + line[item.end() :]
            inside = re.sub(r"\S", " ", marker)
