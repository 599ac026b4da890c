"""Takes out of a paste from Google Docs the words that someone has suggested deleting.

Its HTML has the old words and the new side by side, unmarked. Only its "slice", which is a second
form on the clipboard, tells them apart.
"""

import json
import re
from itertools import accumulate
from typing import NamedTuple

from selectolax.lexbor import LexborNode

# The slice has marks of its own for pictures, tables and footnotes.
_UNCOUNTED = re.compile(r"[\s\x00-\x1f*\ue000-\uf8ff]")


class Suggestions(NamedTuple):
    """The text of a slice that has open suggestions, and which of its letters would be deleted."""

    text: str
    is_deleted: list[bool]


def suggestions_in(google_slice: str) -> Suggestions | None:
    """Return a slice's suggestions, or None if it has none or is not understood."""
    try:
        resolved = json.loads(json.loads(google_slice)["data"])["resolved"]
        deleted, inserted = (
            list(resolved.get(f"dsl_suggested{kind}", {}).get("sgsl_sugg", ()))
            for kind in ("deletions", "insertions")
        )
        if not any(deleted) and not any(inserted):
            return None
        # The marks are given where they change, and count in UTF-16.
        states = [*accumulate(deleted, lambda last, mark: last if mark is None else mark)] or [None]
        text = resolved["dsl_spacers"]
        places = accumulate((1 + (ord(letter) > 0xFFFF) for letter in text), initial=0)
        return Suggestions(text, [bool(states[min(n, len(states) - 1)]) for n in places])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def accepted_texts(body: LexborNode, suggestions: Suggestions) -> dict[int, str] | None:
    """Return each text node's words with the suggestions accepted, by the node's `mem_id`.

    Returns None if the HTML and the slice do not say the same.
    """
    (text, is_deleted), at, texts = suggestions, 0, {}
    for node in body.traverse(include_text=True):
        if not node.is_text_node or (node.parent and node.parent.tag == "style"):
            continue
        kept = []
        for letter in node.text_content or "":
            if not _UNCOUNTED.match(letter):
                while _UNCOUNTED.match(text, at):
                    at += 1
                if text[at : at + 1] != letter:
                    return None
            is_same = text[at : at + 1].replace("\u00a0", " ") == letter.replace("\u00a0", " ")
            if not (is_same and is_deleted[at]):
                kept.append(letter)
            at += is_same
        texts[node.mem_id] = "".join(kept)
    return texts
