"""Finds the headings in prose that name another field, and moves what is under one there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.editing.contents import StoredEntry
from printgen.editing.forms import Control, Value
from printgen.editing.values import blank, node_of, value_of
from printgen.model.parsing.declarations import fields_of
from printgen.model.parsing.field_names import field_named
from printgen.prose.editable import Block, lines_of, read_blocks
from printgen.prose.markdown import TooDeepError
from printgen.prose.writing import write_markdown

_BOLD_LINE = 7  # its rank, which is below that of every heading


class FieldHeading(NamedTuple):
    """A heading that names the field `to`. It and its blocks run from `start` to before `end`."""

    words: str
    to: str
    start: int
    end: int


def field_headings(entry: StoredEntry, field: str, is_invictus: bool) -> Iterator[FieldHeading]:
    """Yield each heading in a prose field whose words could be moved to the field that it names."""
    if entry.form.fields[field].kind.name != "prose":
        return
    try:
        blocks = read_blocks(entry.values.get(field, ""))
    except TooDeepError:
        return
    ranks = {n: rank for n, block in enumerate(blocks) if (rank := _rank(block))}
    words = {n: "".join(run.text for run in blocks[n].lines[0]).strip(": ") for n in ranks}
    named = {n: to for n in ranks if (to := field_named(entry.form.entry, words[n][:80]))}
    named = {n: to for n, to in named.items() if _takes_blocks(entry.form.fields[to])}
    for start, to in named.items():
        ends = (n for n in ranks if n > start and (ranks[n] <= ranks[start] or n in named))
        end = next(ends, len(blocks))
        is_offered = to != field and (is_invictus or not fields_of(entry.form.entry)[to].invictus)
        if is_offered and _fits(entry.form.fields[to], blocks[start + 1 : end]):
            yield FieldHeading(words[start], to, start, end)


def with_words_moved(entry: StoredEntry, field: str, heading: FieldHeading) -> dict[str, Value]:
    """Return the new values of both fields. The heading itself goes."""
    source, control = entry.values[field], entry.form.fields[heading.to]
    old: Value = entry.values.get(heading.to) or blank(control)
    blocks = read_blocks(source)
    moved = blocks[heading.start + 1 : heading.end]
    is_text = control.shape == "text"
    new = f"{old}\n\n{write_markdown(moved, source)}" if is_text else [*old, *_rows(control, moved)]
    kept = write_markdown(blocks[: heading.start] + blocks[heading.end :], source)
    return {field: kept, heading.to: new}


def _rank(block: Block) -> int | None:
    if block.kind == "heading" and len(block.lines) == 1:
        return int(block.detail)
    is_one_line = block.kind == "paragraph" and len(block.lines) == 1
    is_bold = is_one_line and all(run.bold or run.text == ":" for run in block.lines[0])
    return _BOLD_LINE if is_bold else None


def _takes_blocks(control: Control) -> bool:
    return control.kind.name in ("prose", "prose list", "contacts", "things")


def _fits(control: Control, blocks: Sequence[Block]) -> bool:
    """Return whether the blocks have the field's shape: names in a list, or `Name: words`."""
    if control.kind.name in ("prose", "prose list") or not blocks:
        return bool(blocks)
    texts = _texts(blocks)
    if any("\n" in text for text in texts):
        return False
    if control.shape == "mapping":
        return all(":" in text[:80] for text in texts)
    return all(block.kind == "item" for block in blocks) and max(map(len, texts)) < 80


def _rows(control: Control, blocks: Sequence[Block]) -> Value:
    if control.kind.name == "prose list":
        return _texts(blocks)
    return value_of(control, node_of("\n".join(_texts(blocks, is_plain=True))))


def _texts(blocks: Sequence[Block], is_plain: bool = False) -> list[str]:
    """Return the Markdown of each block, without an item's bullet.

    `is_plain` takes the emphasis off a leading name, which is about to be looked up.
    """
    rows = (block.blocks if block.kind == "item" else (block,) for block in blocks)
    return [write_markdown([_name_plain(one) if is_plain else one for one in row]) for row in rows]


def _name_plain(block: Block) -> Block:
    if block.kind != "paragraph":
        return block
    runs = list(block.lines[0])
    for n, run in enumerate(runs):
        runs[n] = run._replace(bold=False, italic=False, is_mention=False)
        if ":" in run.text:
            break
    return block._replace(lines=lines_of(runs))
