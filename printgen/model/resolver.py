"""Turns the text of a form into what is printed: lines, prose and pictures."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from printgen.diagnostics import Location, Problems
from printgen.model.casting import Cast
from printgen.model.event import NO_PROSE
from printgen.model.forms import NotedForm
from printgen.model.gather import Gathered
from printgen.model.holes import HOLE, HOLE_START, Hole
from printgen.model.ids import Finder
from printgen.model.markdown import TooDeepError, parse_markdown
from printgen.prose import (
    Block,
    Figure,
    Heading,
    Image,
    ItemList,
    ListItem,
    Paragraph,
    Prose,
    Quote,
    Spans,
    Table,
)
from printgen.sources import limits
from printgen.sources.characters import LINE_BREAK, one_line
from printgen.sources.images import read_image
from printgen.sources.nodes import Scalar

_STRAY_SPACE = re.compile("(?<! ) \n")  # two would be a line break
_BLANK_LINE = re.compile(r"(?<=[^\s|])\n(?=[^\s>|])")


class Resolver:
    def __init__(self, gathered: Gathered, problems: Problems) -> None:
        self.gathered = gathered
        self.problems = problems
        self.finder = Finder(problems, gathered.is_complete)
        self.cast = Cast(self.finder)
        self.line = self.cast.line

    def entry(self, identifier: str, form: NotedForm) -> dict[str, Any]:
        """The fields that every entry has."""
        origin = form.origin
        places = dict(origin.places)
        if "location" in places:
            places["where"] = places["location"]
        common = {"id": identifier, "location": origin.location, "places": places}
        return {**common, "notes": self.prose(form.notes), "silence": form.silence}

    def image(self, path: Scalar) -> Image | None:
        if not path:
            return None
        folder = self.gathered.folder
        start = self.gathered.folders.get(path.location.file, folder)
        return read_image(folder, one_line(path.text), start, path.location, self.problems)

    def prose(self, value: Scalar, kind: str = "") -> Prose:
        if not value:
            return NO_PROSE
        text = value.text
        if value.folded and "\n\n" not in text:
            # The author typed a blank line, and YAML made one newline of it.
            text = _BLANK_LINE.sub("\n\n", text)
        try:
            blocks, holes = parse_markdown(text, value.in_cell)
        except TooDeepError:
            message = f"these quotes and lists are over the limit of {limits.NESTING} levels"
            self.problems.error("too-deep", message, value.location, "indent them less deeply")
            return NO_PROSE
        if "[[" in text:
            self.cast.warn_of_open_brackets(value)
        if holes:
            blocks = tuple(_Filler(self, value, kind, holes).blocks(blocks))
        source = _STRAY_SPACE.sub("\n", value.text) if " \n" in value.text else value.text
        return Prose(blocks, source.replace(LINE_BREAK, "  \n"))


def joined(first: Prose, second: Prose) -> Prose:
    source = "\n\n".join(prose._source for prose in (first, second) if prose._source)
    return Prose(first.blocks + second.blocks, source)


@dataclass
class _Filler:
    resolver: Resolver
    value: Scalar
    kind: str
    holes: tuple[Hole, ...]
    _places: dict[str, Location] = field(default_factory=dict)

    def blocks(self, blocks: Iterable[Block]) -> Iterator[Block]:
        for block in blocks:
            figures: list[Figure] = []
            match block:
                case Paragraph(spans) if not any(HOLE_START in span.text for span in spans):
                    yield block
                case Paragraph(spans):
                    yield from self._paragraph(spans)
                case Heading(level, spans):
                    if filled := self._spans(spans, figures):
                        yield Heading(level, filled)
                case ItemList(items):
                    inner = (ListItem(i.marker, tuple(self.blocks(i.blocks))) for i in items)
                    yield ItemList(tuple(inner))
                case Quote(quoted):
                    yield Quote(tuple(self.blocks(quoted)))
                case Table(_, rows):
                    cells = (tuple(self._spans(cell, figures) for cell in row) for row in rows)
                    yield replace(block, rows=tuple(cells))
                case _:
                    yield block
            # A heading or a table has no room for a picture, so it follows.
            yield from figures

    def _paragraph(self, spans: Spans) -> Iterator[Block]:
        """A picture stands alone, so it parts the words on each side of it."""
        before = []
        for span in spans:
            start = 0
            for match in HOLE.finditer(span.text):
                if (hole := self.holes[int(match[1])]).kind == "picture":
                    before.append(span._replace(text=span.text[start : match.start()]))
                    if filled := self._spans(tuple(before), []):
                        yield Paragraph(filled)
                    yield from self._figure(hole)
                    before, start = [], match.end()
            before.append(span._replace(text=span.text[start:]) if start else span)
        if filled := self._spans(tuple(before), []):
            yield Paragraph(filled)

    def _spans(self, spans: Spans, figures: list[Figure]) -> Spans:
        def fill(match: re.Match[str]) -> str:
            hole = self.holes[int(match[1])]
            if hole.kind == "picture":
                figures.extend(self._figure(hole))
                return ""
            if hole.kind == "text":
                return hole.text
            return self.resolver.cast.print_reference(
                hole.text, lambda: self._place(hole.typed), self.kind
            )

        filled = [span._replace(text=HOLE.sub(fill, span.text)) for span in spans]
        if filled:
            filled[0] = filled[0]._replace(text=filled[0].text.lstrip(" \n"))
            filled[-1] = filled[-1]._replace(text=filled[-1].text.rstrip(" \n"))
        return tuple(span for span in filled if span.text)

    def _figure(self, hole: Hole) -> Iterator[Figure]:
        place = self._place(hole.typed)
        caption = self.resolver.line(Scalar(hole.caption, self.value.location), self.kind)
        if image := self.resolver.image(Scalar(hole.text or hole.typed or "()", place)):
            yield Figure(image, caption)

    def _place(self, typed: str) -> Location:
        if typed not in self._places:
            self._places[typed] = self.value.location.narrowed_to(typed.partition("\n")[0])
        return self._places[typed]
