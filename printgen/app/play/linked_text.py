"""Words the balance report for the screen, where each name leads to its entry."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from printgen.balance import ReportSection
from printgen.balance.report_text import ReportText
from printgen.model.event import Event
from printgen.prose.tree import ItemList, Paragraph, ProseBlock, Spans
from printgen.prose.wording import Words

# A name passes through the phrases as its number, between two code points that are no characters.
_START, _END = "\ufdd0", "\ufdd1"
_MARKED = re.compile(f"{_START}([0-9]+){_END}")
_MOST_ENVELOPES = 12

Line = list[tuple[str, bool, str]]  # runs of text, each bold or not, and with an entry's key or ""


class SectionWords(TypedDict):
    paragraphs: list[Line]
    bullets: list[Line]


class _Link(NamedTuple):
    key: str
    name: str


class LinkedText(ReportText):
    """Marks each name that it words, and turns the marks into links."""

    def __init__(self, event: Event, words: Words) -> None:
        self._marks: dict[_Link, str] = {}
        self._links: dict[str, _Link] = {}
        super().__init__(event, words)

    def entry(self, section: str, id_: str, name: str) -> str:
        link = _Link(f"{section}/{id_}", name)
        self._links[self._marks.setdefault(link, str(len(self._marks)))] = link
        return f"{_START}{self._marks[link]}{_END}"

    def envelopes(self, ids: Sequence[str]) -> str:
        """List envelopes, always with their titles."""
        return self.some(map(self.envelope, ids), len(ids), _MOST_ENVELOPES)

    def line(self, spans: Spans) -> Line:
        runs: Line = []
        for span in spans:
            for number, text in enumerate(_MARKED.split(span.text)):
                link = self._links.get(text) if number % 2 else None
                runs += [(link.name, span.bold, link.key) if link else (text, span.bold, "")]
        return [run for run in runs if run[0]]

    def section(self, section: ReportSection) -> SectionWords:
        """Return a section's paragraphs and bullets. The screen draws its own tables."""

        def lines(blocks: tuple[ProseBlock, ...]) -> list[Line]:
            return [self.line(block.spans) for block in blocks if isinstance(block, Paragraph)]

        lists = (block for block in section.prose.blocks if isinstance(block, ItemList))
        bullets = [line for block in lists for item in block.items for line in lines(item.blocks)]
        return {"paragraphs": lines(section.prose.blocks), "bullets": bullets}
