"""Reads what was copied in another program as blocks of prose."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from printgen.app.routing import Refusal
from printgen.app.write.typed_values import refuse_if_long
from printgen.diagnostics import Problems
from printgen.editing.errors import EditError, as_sentence
from printgen.inputs.documents.paste import parse_paste
from printgen.inputs.nodes import NOWHERE
from printgen.prose.editable import Block, read_blocks, runs_in
from printgen.text.odd_characters import tidy

# A long line that stops in mid-sentence was wrapped by a mail program or an editor.
_WRAPPED = re.compile(r"^([^\n|\t]{55,100}[\w,;]) ?\n(?=[a-z]{2}|[aI] )", re.MULTILINE)


class Pasted(NamedTuple):
    """The blocks to put in, and what the author should know of anything that was left out."""

    blocks: tuple[Block, ...]
    notes: list[str]


def read_paste(html: str, text: str, google: str, store: Callable[[bytes], str]) -> Pasted:
    """Read the clipboard's HTML as a document, or else its plain text.

    `store` saves a picture and returns its path. Raises `Refusal` or `TooDeepError`.
    """
    problems = Problems()
    document = parse_paste(html, problems, google) if html else None
    notes = [f"{as_sentence(one.message)} {as_sentence(one.advice)}".strip() for one in problems]
    if html and not document:
        raise Refusal(" ".join(notes))
    # Where HTML has words that were not to be seen, the plain text has them too.
    if not document or not (document.blocks or notes):
        refuse_if_long(len(text))
        return Pasted(_plain(text), [])
    markdown = document.markdown(document.blocks)
    refuse_if_long(len(markdown) // 2)  # before parsing, and allowing for its marks
    blocks = read_blocks(markdown)
    refuse_if_long(sum(len(run.text) for run in runs_in(blocks)))

    def with_pictures_stored(some: Iterable[Block]) -> Iterator[Block]:
        for block in some:
            if block.kind != "picture" or block.detail not in document.pictures:
                inner = tuple(with_pictures_stored(block.blocks))
                yield from [block._replace(blocks=inner)] * bool(inner or not block.blocks)
                continue
            try:
                yield block._replace(detail=store(document.pictures[block.detail]))
            except EditError as error:
                notes.append(f"A picture was left out: {error.message} {error.hint}")

    return Pasted(tuple(with_pictures_stored(blocks)), notes)


def _plain(typed: str) -> tuple[Block, ...]:
    """Read plain text with its lines kept. With no blank line in it, each is a paragraph."""
    text = tidy(re.sub(r"\r\n?", "\n", typed), NOWHERE, Problems()).strip("\n")
    blocks = read_blocks(_WRAPPED.sub(r"\1 ", text), keep_lines=True)
    if "\n\n" in text:
        return blocks
    parted = (
        [block._replace(lines=(line,)) for line in block.lines if line]
        if block.kind == "paragraph"
        else [block]
        for block in blocks
    )
    return tuple(block for some in parted for block in some)
