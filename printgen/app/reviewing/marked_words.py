"""Words two versions of a value for a reader, and marks what differs between them."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import Literal

from printgen.editing.forms import Value
from printgen.editing.names import Mention, Names
from printgen.inputs.documents.blocks import plain
from printgen.prose.placeholders import REFERENCE

_AROUND = 10  # unchanged words that are shown on each side of a change
_MOST_WORDS = 60  # of a text that is wholly new
_MOST_COMPARED = 400  # words in a paragraph; a longer one is shown as replaced whole

Marked = list[tuple[Literal["same", "out", "in"], str]]


def wording_for(old: Value, new: Value, names: Names) -> Callable[[Value], str]:
    """Return how to word two versions: without prose's marks, unless only the marks differ."""

    def mention(found: re.Match[str]) -> str:
        typed = found["reference"]
        return f"@{names.printed(typed)}" if names.target(Mention(typed)) else found[0]

    def unmarked(value: Value) -> str:
        lines = (plain(re.sub("^#+ ", "", line)) for line in _as_text(value).split("\n"))
        return re.sub(REFERENCE, mention, "\n".join(lines))

    return _as_text if unmarked(old) == unmarked(new) else unmarked


def mark_words(old: str, new: str) -> Marked:
    """Return the words that go and come between two texts, with a few of those that stay."""
    marked: Marked = []
    before, after = (re.findall(r"[^\n]+\n*|\n+", text) for text in (old, new))
    for tag, i, j, k, m in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        out, come = (re.findall(r"\S+\s*", "".join(part)) for part in (before[i:j], after[k:m]))
        steps: Sequence[tuple[str, int, int, int, int]] = [(tag, 0, len(out), 0, len(come))]
        if tag == "replace" and max(len(out), len(come)) <= _MOST_COMPARED:
            bare = [[word.rstrip() for word in words] for words in (out, come)]
            steps = SequenceMatcher(None, bare[0], bare[1], autojunk=False).get_opcodes()
        for step, a, b, c, d in steps:
            if step == "equal":
                marked.append(("same", _shortened(come[c:d], _AROUND)))
            else:
                marked.append(("out", _shortened(out[a:b], _MOST_WORDS)))
                marked.append(("in", _shortened(come[c:d], _MOST_WORDS)))
    return [part for part in marked if part[1]]


def _shortened(words: list[str], ends: int) -> str:
    return "".join(words if len(words) <= 2 * ends + 2 else (*words[:ends], "… ", *words[-ends:]))


def _as_text(value: Value, depth: int = 0) -> str:
    if isinstance(value, str):
        return value
    parts = value.values() if isinstance(value, dict) else value
    return (": " if depth else "\n").join(_as_text(part, depth + 1) for part in parts)
