"""What `printgen layouts` lists, and the file that it copies into an event for each."""

import json
import re
from textwrap import indent

from printgen.bundle import LAYOUTS, RULEBOOK
from printgen.reading.default_words import DECLARED_PHRASES
from printgen.templates.rendering import bundled_sources
from printgen.theme import SETTINGS_FILES

_FIRST_COMMENT = re.compile(r'\{#\s*(?:format="1"\.)?(.*?)#\}|#(.*?)\n', re.DOTALL)
_MOST_SEEN = ("common", "packet")


def starters() -> dict[str, str]:
    """Return the text of each file that `printgen layouts` can copy, by its name."""
    texts = {name: (LAYOUTS / "starters" / name).read_text("utf-8") for name in SETTINGS_FILES}
    books = sorted(RULEBOOK.glob("*.yaml"), key=lambda path: (path.stem not in _MOST_SEEN, path))
    texts["words.yaml"] += "\n".join(indent(book.read_text("utf-8"), "  ") for book in books)
    texts["words.yaml"] += "\n  # What each piece, file and part of a page is called.\n"
    for key, phrase in DECLARED_PHRASES.items():
        texts["words.yaml"] += f"  {key}: {json.dumps(phrase, ensure_ascii=False)}\n"
    return texts | bundled_sources()


def purpose(text: str) -> str:
    """Return the comment that a starter file begins with, which says what the file is for."""
    comment = _FIRST_COMMENT.match(text)
    return " ".join((comment[1] or comment[2]).split()) if comment else ""
