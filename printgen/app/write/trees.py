"""Converts between prose's blocks and the tree that the browser's editor holds.

The tree is ProseMirror's JSON, by the schema in `frontend/src/screens/write/prose/schema.ts`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NotRequired, cast

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from printgen.prose import editable
from printgen.prose.editable import Block, Lines, Run

_LAST_NUMBER = 999  # a longer one is read as a year
_MENTION = re.compile(r"[^\[\]]{1,200}")


class TreeMark(TypedDict):
    type: Literal["bold", "italic"]


class TreeAttributes(TypedDict, total=False):
    level: Literal[1, 2, 3, 4, 5, 6]  # of a heading
    sign: Literal["", ".", ")"]  # after a list's numbers, or none for bullets
    start: int  # a list's first number
    number: int | None  # of an item that does not follow on from the one above
    align: Literal["left", "centre", "right"]
    path: str  # of a picture
    typed: str  # between a mention's brackets


class TreeNode(TypedDict):
    type: str
    attrs: NotRequired[TreeAttributes]
    content: NotRequired[list["TreeNode"]]
    marks: NotRequired[list[TreeMark]]
    text: NotRequired[str]


class ProseTree(TypedDict):
    """A whole text. `source` is the Markdown that it was read from, before any editing."""

    type: Literal["doc"]
    content: list[TreeNode]
    source: str


_PROSE_TREE = TypeAdapter(ProseTree)


def tree_of(blocks: Sequence[Block], source: str) -> ProseTree:
    return {"type": "doc", "content": _nodes(blocks) or [{"type": "paragraph"}], "source": source}


def blocks_of(sent: object) -> tuple[tuple[Block, ...], str]:
    """Return a tree's blocks and its source. Raises `ValueError` if it is not a sound tree."""
    tree = _PROSE_TREE.validate_python(sent)
    return tuple(_blocks(tree["content"])), tree["source"]


def _nodes(blocks: Iterable[Block]) -> list[TreeNode]:
    nodes: list[TreeNode] = []
    for sign, group in groupby(blocks, lambda one: one.detail[-1:] if one.kind == "item" else None):
        alike = list(group)
        nodes += map(_node, alike) if sign is None else [_list(alike)]
    return nodes


def _list(items: list[Block]) -> TreeNode:
    numbers = [int(item.detail[:-1] or n) for n, item in enumerate(items, 1)]
    content: list[TreeNode] = [
        {
            "type": "item",
            "attrs": {"number": number if n and number != numbers[n - 1] + 1 else None},
            "content": _nodes(item.blocks),
        }
        for n, (item, number) in enumerate(zip(items, numbers, strict=True))
    ]
    attrs = TreeAttributes(sign="", start=numbers[0])
    if marker := items[0].detail:
        attrs["sign"] = "." if marker.endswith(".") else ")"
    return {"type": "list", "attrs": attrs, "content": content}


def _node(block: Block) -> TreeNode:
    node = TreeNode(type=block.kind, content=list(_inline(block.lines)) or _nodes(block.blocks))
    if block.kind == "cell":
        node["content"] = [{"type": "paragraph", "content": node["content"]}]
        node["attrs"] = cast(TreeAttributes, {"align": block.detail})
    elif block.kind == "heading":
        node["attrs"] = cast(TreeAttributes, {"level": int(block.detail)})
    elif block.kind == "picture":
        node["attrs"] = {"path": block.detail}
    return node


def _inline(lines: Lines) -> Iterator[TreeNode]:
    for number, line in enumerate(lines):
        if number:
            yield {"type": "line_break"}
        for text, bold, italic, is_mention in line:
            node: TreeNode = (
                {"type": "mention", "attrs": {"typed": text}}
                if is_mention
                else {"type": "text", "text": text}
            )
            if bold or italic:
                node["marks"] = [TreeMark(type="bold")] * bold + [TreeMark(type="italic")] * italic
            yield node


def _blocks(nodes: Iterable[TreeNode]) -> Iterator[Block]:
    for node in nodes:
        attrs = node.get("attrs", {})
        match node["type"]:
            case "paragraph":
                yield from editable.worded("paragraph", "", _runs(node))
            case "heading":
                yield from editable.worded("heading", str(attrs.get("level", 1)), _runs(node))
            case "quote":
                yield from editable.holding("quote", "", _blocks(_inside(node)))
            case "list":
                yield from _items(node)
            case "table":
                yield _table(node)
            case "picture" if attrs.get("path", "").strip():
                yield editable.picture(attrs["path"], _runs(node))
            case "divider" if not _inside(node):
                yield Block("divider")
            case other:
                raise ValueError(other)


def _items(listed: TreeNode) -> Iterator[Block]:
    attrs = listed.get("attrs", {})
    sign, number = attrs.get("sign", ""), attrs.get("start", 1) - 1
    for item in _inside(listed, "item"):
        own = item.get("attrs", {}).get("number")
        number = number + 1 if own is None else own
        if sign and not 0 <= number <= _LAST_NUMBER:
            raise OverflowError(_LAST_NUMBER)
        yield from editable.holding("item", sign and f"{number}{sign}", _blocks(_inside(item)))


def _table(node: TreeNode) -> Block:
    def runs(cell: TreeNode) -> Iterator[Run]:
        for paragraph in _inside(cell, "paragraph"):
            yield from (*_runs(paragraph), Run("\n"))

    rows = [_inside(row, "cell") for row in _inside(node, "row")]
    if not rows or not rows[0]:
        raise ValueError("table")
    alignments = [cell.get("attrs", {}).get("align", "left") for cell in rows[0]]
    return editable.table(alignments, (map(runs, row) for row in rows))


def _runs(holder: TreeNode) -> Iterator[Run]:
    for node in _inside(holder):
        marks = [mark["type"] for mark in node.get("marks", ())]
        bold, italic = "bold" in marks, "italic" in marks
        match node:
            case {"content": [_, *_]}:
                raise ValueError(node["type"])
            case {"type": "text", "text": str(text)}:
                yield Run(text, bold, italic)
            case {"type": "line_break"}:
                yield Run("\n")
            case {"type": "mention", "attrs": {"typed": str(typed)}} if _MENTION.fullmatch(typed):
                yield Run(typed, bold, italic, is_mention=True)
            case _:
                raise ValueError(node["type"])


def _inside(node: TreeNode, only: str = "") -> list[TreeNode]:
    """Return a node's content. Words in the wrong place are refused, as they would be lost."""
    content = node.get("content", [])
    if "text" in node or (only and any(inner["type"] != only for inner in content)):
        raise ValueError(node["type"])
    return content
