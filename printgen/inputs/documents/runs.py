"""Turns a word processor's runs of text into Markdown that prints just what they say."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printgen.text.odd_characters import LINE_BREAK

_APART = "\u200b"  # prints nothing, and keeps two characters from being read as one mark
_REFERENCE = re.compile(r"(\[\[[^\[\]]{1,200}\]\])")
_MARK = re.compile(r"[*_|~<`]|!(?=\[)|\](?=\()|(?<!\S)#")
_BLOCK_MARK = re.compile(r"^[-+>=:]|(?<=^[0-9])[.)]|(?<=^[0-9]{2})[.)]|(?<=^[0-9]{3})[.)]")
_MARKED_ADDRESS = re.compile(r"(https?:)(?=//\S{0,2000}[\\*])")
_PUNCTUATION = ".,:;?()\"'“”‘’«»–—…/"
_SPACE = f" \t\u00a0{LINE_BREAK}"


class TextRun(NamedTuple):
    """A stretch of text in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    is_markdown: bool = False  # it needs no escaping, as with a picture


def markdown_of(runs: Sequence[TextRun]) -> str:
    """Return a paragraph's runs as Markdown, escaping whatever would be taken for a mark."""
    joined, parts = list(_joined(runs)), []
    for number, (words, bold, italic, is_markdown) in enumerate(joined):
        core = words.strip(_SPACE)
        lead, _, trail = words.partition(core) if core else (words, "", "")
        core = core if is_markdown else _escaped(core)
        if core and (stars := "*" * (2 * bold + italic)):
            before, after = joined[number - 1 : number], joined[number + 1 : number + 2]
            opening = stars if lead or _is_clear(before, -1) else _APART + stars + _APART
            closing = stars if trail or _is_clear(after, 0) else _APART + stars + _APART
            core = opening + core + closing
        parts += [lead, core, trail]
    text = _MARKED_ADDRESS.sub(rf"\1{_APART}", "".join(parts).strip(_SPACE))
    return _BLOCK_MARK.sub(r"\\\g<0>", text, count=1)


def _is_clear(neighbours: list[TextRun], edge: int) -> bool:
    """Return whether stars beside this end of a run are sure to be taken for marks."""
    return all(
        run.text[edge] in _SPACE or (run.text[edge] in _PUNCTUATION and not any(run[1:]))
        for run in neighbours
    )


def _escaped(text: str) -> str:
    parts = _REFERENCE.split(text)
    for number in range(0, len(parts), 2):
        # Prose has no escape for a backslash.
        parts[number] = _MARK.sub(r"\\\g<0>", parts[number].replace("\\", f"{_APART}\\{_APART}"))
    return "".join(parts)


def _joined(runs: Sequence[TextRun]) -> Iterator[TextRun]:
    """Join neighbouring runs of one style. A reference takes the style of its first letter."""
    text = "".join(run.text for run in runs)
    if "[[" in text and len({run[1:] for run in runs}) > 1:
        styles = [style for run in runs for style in [run[1:]] * len(run.text)]
        for match in _REFERENCE.finditer(text):
            styles[match.start() : match.end()] = [styles[match.start() + 2]] * len(match[0])
        runs, start = [], 0
        for style, same in groupby(styles):
            end = start + sum(1 for _ in same)
            runs.append(TextRun(text[start:end], *style))
            start = end
    for style, alike in groupby(filter(lambda run: run.text, runs), lambda run: run[1:]):
        yield TextRun("".join(run.text for run in alike), *style)
