"""Spells one block of prose as Markdown, with no more escapes than it needs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import groupby, pairwise
from typing import NamedTuple

from printgen.prose.editable import APART, Block, Lines, Run, read_blocks
from printgen.text.odd_characters import LINE_BREAK

_MARK = re.compile(r"[*_|]|[\[!](?=\[|$)|#(?!\w)")
_OPENING = re.compile(r"[\[!](?=\[)")  # which could be closed in another block
_BLOCK_MARK = re.compile(r"^(?:[-+](?![^\W_])|[>=#])|^([0-9]+)[.)](?= |$)")
_NO_LETTER_FIRST = re.compile(r"^(?!\*)(?=[\W\d_]|of )")
_BARE_BAR, _ESCAPED_BAR = re.compile(r"(?<!\\)\|"), r"\\|"
_RULES = {"left": "---", "centre": ":-:", "right": "--:"}


class Care(IntEnum):
    """How much is done to keep words from being read as marks."""

    LITTLE = 0  # only brackets and the start of a line are escaped
    ESCAPES = 1
    ALL = 2  # what has no escape, such as a backslash, is set apart by an unseen character


def spell(block: Block, bullet: str, typed: Mapping[Lines, str]) -> str | None:
    """Return the plainest Markdown that reads back as the block, or None if none does.

    `typed` has the author's own spelling of paragraphs that may be inside it.
    """
    for known in (typed, {}) if typed else (typed,):
        for care in Care:
            # A dash before a number may be its sign, and a dot never is.
            for own in dict.fromkeys((bullet, "•")):
                text = _Speller(care, known).block(block, own)
                if read_blocks(text) == (block,):
                    return text
    return None


def gap_between(above: Block, below: Block) -> str:
    """Return the newlines that part two blocks: one within a list, and otherwise two."""
    is_one_list = above.kind == below.kind == "item" and above.detail[-1:] == below.detail[-1:]
    return "\n" if is_one_list else "\n\n"


class _Speller(NamedTuple):
    care: Care
    typed: Mapping[Lines, str]
    is_quoted: bool = False

    def block(self, block: Block, bullet: str = "-") -> str:
        match block.kind:
            case "paragraph":
                return self.typed.get(block.lines) or self._paragraph(block.lines)
            case "heading":
                return f"{'#' * int(block.detail)} {LINE_BREAK.join(map(self._line, block.lines))}"
            case "item":
                marker = f"{block.detail or bullet} "
                return marker + re.sub(r"\n(?=.)", "\n" + " " * len(marker), self._inner(block))
            case "quote":
                lines = self._replace(is_quoted=True)._inner(block).split("\n")
                return "\n".join(f"> {line}" if line else ">" for line in lines)
            case "table":
                head, *body = map(self._row, block.blocks)
                rule = "|".join(_RULES[cell.detail] for cell in block.blocks[0].blocks)
                return "\n".join((head, f"|{rule}|", *body))
            case "picture":
                caption = "".join(_in_caption(run) for line in block.lines for run in line)
                return f"![{caption}]({block.detail})"
            case _:
                return "___" if self.care else "---"

    def _inner(self, holder: Block) -> str:
        parts = [self.block(holder.blocks[0])]
        for above, below in pairwise(holder.blocks):
            is_close = holder.kind == below.kind == "item" and above.kind == "paragraph"
            is_close &= below.detail[:-1] in ("", "1")  # no other number may follow a paragraph
            parts += ["\n" if is_close else gap_between(above, below), self.block(below)]
        return "".join(parts)

    def _paragraph(self, lines: Lines) -> str:
        text = self._line(lines[0])
        for above, line in pairwise(lines):
            # An empty line would end the paragraph.
            newline = "\n" if self.is_quoted else "  \n"
            text += (newline if above else LINE_BREAK) + self._line(line)
        return text

    def _row(self, row: Block) -> str:
        cells = (LINE_BREAK.join(map(self._words, cell.lines)) for cell in row.blocks)
        return f"| {' | '.join(_BARE_BAR.sub(_ESCAPED_BAR, cell) for cell in cells)} |"

    def _line(self, runs: Sequence[Run]) -> str:
        """Spell words at the start of a line, where more of them could be taken for marks."""
        text = self._words(runs)
        if self.care is Care.ALL:
            return _NO_LETTER_FIRST.sub(APART, text)
        return _BLOCK_MARK.sub(lambda mark: f"{mark[1] or ''}\\{mark[0][-1]}", text)

    def _words(self, runs: Sequence[Run]) -> str:
        styled = list(self._styled(runs))
        parts = []
        for number, (text, stars) in enumerate(styled):
            lead, core, trail = text.partition(text.strip()) if text.strip() else (text, "", "")
            opening = closing = stars if core else ""
            if opening and self.care is Care.ALL:
                before = lead or (styled[number - 1][0][-1] if number else " ")
                after = trail or (styled[number + 1][0][0] if styled[number + 1 :] else " ")
                opening = stars if before.isspace() else APART + stars + APART
                closing = stars if after.isspace() else APART + stars + APART
            parts += [lead, opening, core, closing, trail]
        return "".join(parts)

    def _styled(self, runs: Sequence[Run]) -> Iterator[tuple[str, str]]:
        """Yield each stretch of one style, with the stars that mark it."""
        for stars, alike in groupby(runs, lambda run: "*" * (2 * run.bold + run.italic)):
            parts = (f"[[{r.text}]]" if r.is_mention else self._escaped(r.text) for r in alike)
            yield "".join(parts), stars

    def _escaped(self, text: str) -> str:
        if self.care is Care.ALL:
            text = _set_apart(text)
        return (_MARK if self.care else _OPENING).sub(r"\\\g<0>", text)


def _in_caption(run: Run) -> str:
    if run.is_mention:
        return f"[[{run.text}]]"
    # A caption is unescaped twice: as Markdown, and then as a line that may have mentions in it.
    text = _set_apart(run.text.replace("[[", "\\[["))
    return re.sub(r"[\[\]]", rf"\\\g<0>{APART}", text)


def _set_apart(text: str) -> str:
    """Keep backslashes and web addresses from changing how the marks beside them are read."""
    return text.replace("\\", f"{APART}\\{APART}").replace("://", f":{APART}//")
