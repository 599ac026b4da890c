"""The fixed wording: every sentence that printgen prints and no author wrote.

A phrase has a dotted key, such as `sheet.goals`. It may hold `{name}` blanks, `**bold**` and
`*italic*`. A phrase with `one` and `other` under it is chosen by its `count` blank.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from printgen.bundle import RULEBOOK, read_bundled
from printgen.prose.tree import Span, Spans

Phrase = str | tuple[str, ...]
BLANK = re.compile(r"\{([a-z_]+)\}")
_EMPHASIS = re.compile(r"\*\*(.+?)\*\*|\*(\S.*?)\*")


class Words:
    """A set of phrases by key, which fills in their blanks."""

    def __init__(self, phrases: Mapping[str, Phrase]) -> None:
        self.phrases = phrases

    def say(self, key: str, /, **blanks: object) -> str:
        """Return a phrase as plain text, with its blanks filled."""
        return "".join(span.text for span in self.spans(key, **blanks))

    def spans(self, key: str, /, **blanks: object) -> Spans:
        """Return a phrase with its emphasis. What fills a blank is never read as emphasis."""
        return _fill("\n".join(self.phrase(key, blanks)), blanks)

    def each(self, key: str, /, **blanks: object) -> tuple[Spans, ...]:
        """Return the items of a phrase that is a list, with their blanks filled."""
        return tuple(_fill(item, blanks) for item in self.phrase(key, blanks))

    def phrase(self, key: str, blanks: Mapping[str, object]) -> tuple[str, ...]:
        """Return a phrase's items, or the phrase as one item, with the blanks not yet filled."""
        if key not in self.phrases and "count" in blanks:
            key += ".one" if blanks["count"] == 1 else ".other"
        phrase = self.phrases[key]
        return (phrase,) if isinstance(phrase, str) else phrase

    def listing(self, names: list[str] | tuple[str, ...], last: str = "and") -> str:
        """Join names as `A, B and C`, or with `last="or"` as `A, B or C`."""
        if len(names) < 2:
            return "".join(names)
        return self.say(f"list.{last}", first=", ".join(names[:-1]), last=names[-1])


@cache
def bundled_words() -> Words:
    """Return the phrases in printgen's own rulebook files."""
    files = sorted(RULEBOOK.glob("*.yaml"))
    return Words({key: phrase for file in files for key, phrase in _flatten(read_bundled(file))})


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Phrase]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, tuple(value) if isinstance(value, list) else value


def _fill(phrase: str, blanks: Mapping[str, object]) -> Spans:
    def blank(match: re.Match[str]) -> str:
        return str(blanks.get(match[1], match[0]))

    return tuple(
        Span(BLANK.sub(blank, span.text), span.bold, span.italic) for span in _emphasis(phrase)
    )


@cache
def _emphasis(phrase: str) -> Spans:
    parts = _EMPHASIS.split(phrase)  # plain, bold and italic in turn, since it has two groups
    return tuple(Span(text, n % 3 == 1, n % 3 == 2) for n, text in enumerate(parts) if text)
