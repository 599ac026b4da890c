"""Finds which of the author's texts each piece must print, according to the declarations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from printgen.model.authored import Authored
from printgen.pieces.registry import KINDS
from printgen.pieces.subjects import Subject


class PrintedTexts:
    """An index of the author's texts, by the kind of piece and the entry that they belong to."""

    def __init__(self, texts: Iterable[Authored]) -> None:
        self._texts: dict[tuple[str, int], list[Authored]] = defaultdict(list)
        also = [(field, kind.name) for kind in KINDS for field in kind.prints]
        for text in texts:
            for kind in {*text.declared.on, *(k for field, k in also if field == text.field)}:
                self._texts[kind, id(text.entry)].append(text)

    def on(self, kind: str, subject: Subject[Any]) -> Iterator[Authored]:
        """Yield the texts that a piece of this kind must print for this subject."""
        left_out = {(id(entry), field) for entry, field in subject.without}
        # By identity: two cards may be equal, and one may be in several hands.
        for entry in dict.fromkeys(map(id, (subject.entry, *subject.also))):
            texts = self._texts.get((kind, entry), ())
            yield from (text for text in texts if (entry, text.field) not in left_out)
