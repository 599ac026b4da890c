"""Turns typed text into what is printed: lines, prose and pictures, with references filled in."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.inputs.images import checked_image, read_image
from printgen.inputs.nodes import Node, Scalar
from printgen.model.parsing.ids import Directory, Finder, identify
from printgen.model.parsing.references import Referents
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.prose.markdown import TooDeepError, parse_markdown
from printgen.prose.placeholders import PLACEHOLDER, PLACEHOLDER_START, Placeholder
from printgen.prose.tree import (
    Figure,
    Heading,
    Image,
    ItemList,
    ListItem,
    Paragraph,
    Prose,
    ProseBlock,
    Quote,
    Spans,
    Table,
)
from printgen.prose.wording import Words
from printgen.text.odd_characters import LINE_BREAK, one_line

_STRAY_SPACE = re.compile("(?<! ) \n")  # two would be a line break
_BLANK_LINE = re.compile(r"(?<=[^\s|])\n(?=[^\s>|])")


Value = TypeVar("Value")


@dataclass(frozen=True)
class Numbering:
    """The packet numbers and envelope codes, by id, that are on paper and so must not change."""

    packets: Mapping[str, int] = field(default_factory=dict)
    codes: Mapping[str, str] = field(default_factory=dict)
    local_name: str = ""  # in the QR codes


@dataclass
class EventFiles:
    """The nodes of each section, and the pictures, that were found in an event's files."""

    name: str  # of the event's own file or folder
    folder: Path
    sections: defaultdict[str, list[Node]] = field(default_factory=lambda: defaultdict(list))
    folders: dict[str, Path] = field(default_factory=dict)  # of each file, by its name
    pictures: dict[str, bytes] = field(default_factory=dict)  # inside documents, by their paths
    # False when entries may be missing, so that a reference to one is no second error.
    is_complete: bool = True


@dataclass
class Resolver:
    """All that a section needs to resolve its entries, for one reading of an event."""

    files: EventFiles
    typed: Mapping[str, Sequence[TypedEntry]]  # by section
    directory_makers: Mapping[str, Callable[["Resolver"], Directory]]  # by section
    words: Words
    numbering: Numbering
    problems: Problems

    def __post_init__(self) -> None:
        self.finder = Finder(self.problems, self.files.is_complete)
        self.cast = Referents(self.finder, self.words)
        self.line = self.cast.line
        self._made: dict[object, Any] = {}

    @property
    def is_invictus(self) -> bool:
        return all(details.values.get("system") != "none" for details in self.typed["event"])

    def once(self, make: Callable[["Resolver"], Value]) -> Value:
        """Return `make(self)`, calling it only the first time, so sections need no fixed order."""
        if make not in self._made:
            self._made[make] = make(self)
        value: Value = self._made[make]
        return value

    def identified(self, section: str) -> dict[str, TypedEntry]:
        """Return a section's entries by id, giving them their ids on the first call."""
        if section not in self._made:
            self._made[section] = identify(self.typed[section], self.problems)
        entries: dict[str, TypedEntry] = self._made[section]
        return entries

    def directories(self, *sections: str) -> list[Directory]:
        """Return the directories of those sections, each once. Characters and Heroes share one."""
        return list(dict.fromkeys(self.once(self.directory_makers[name]) for name in sections))

    def image(self, path: Scalar) -> Image | None:
        """Load the picture at a typed path. Return None if the path is blank or at fault."""
        if not path:
            return None
        if (data := self.files.pictures.get(path.text)) is not None:
            return checked_image(data, path.text, "a picture here", path.location, self.problems)
        folder = self.files.folder
        start = self.files.folders.get(path.location.file, folder)
        return read_image(folder, one_line(path.text), start, path.location, self.problems)

    def prose(self, value: Scalar, going_to: str = "") -> Prose:
        """Parse a value as Markdown, and fill in its references and pictures."""
        if not value:
            return Prose()
        text = with_paragraphs_kept(value.text) if value.folded else value.text
        try:
            blocks, placeholders, _ = parse_markdown(text, value.in_cell)
        except TooDeepError:
            message = f"these quotes and lists are over the limit of {limits.NESTING} levels"
            self.problems.error("too-deep", message, value.location, "nest them less deeply")
            return Prose()
        if "[[" in text:
            self.cast.report_open_brackets(value)
        if placeholders:
            blocks = tuple(_PlaceholderFiller(self, value, going_to, placeholders).blocks(blocks))
        source = _STRAY_SPACE.sub("\n", value.text) if " \n" in value.text else value.text
        return Prose(blocks, source.replace(LINE_BREAK, "  \n"))

    def advertised(self, value: Scalar, prose: Prose) -> Prose:
        """Return a value's prose for the brochure, where a reference to a player names no one.

        `prose` is the value as already resolved, which is reused if it cannot refer to a player.
        """
        return self.prose(value, "brochure") if "player" in value.text.casefold() else prose


def with_paragraphs_kept(folded: str) -> str:
    """Restore the blank lines between paragraphs, which YAML's folding made single newlines."""
    return folded if "\n\n" in folded else _BLANK_LINE.sub("\n\n", folded)


def joined(first: Prose, second: Prose) -> Prose:
    """Return one prose that has the blocks of `first` and then those of `second`."""
    source = "\n\n".join(prose._source for prose in (first, second) if prose._source)
    return Prose(first.blocks + second.blocks, source)


@dataclass
class _PlaceholderFiller:
    """Puts the references, pictures and literal text back into one parsed value."""

    resolver: Resolver
    value: Scalar
    going_to: str
    placeholders: tuple[Placeholder, ...]
    _places: dict[str, Location] = field(default_factory=dict)

    def blocks(self, blocks: Iterable[ProseBlock]) -> Iterator[ProseBlock]:
        for block in blocks:
            figures: list[Figure] = []
            match block:
                case Paragraph(spans) if not any(PLACEHOLDER_START in span.text for span in spans):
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

    def _paragraph(self, spans: Spans) -> Iterator[ProseBlock]:
        """Fill in a paragraph, and split it at each picture, since a picture stands alone."""
        before = []
        for span in spans:
            start = 0
            for match in PLACEHOLDER.finditer(span.text):
                if (placeholder := self.placeholders[int(match[1])]).kind == "picture":
                    before.append(span._replace(text=span.text[start : match.start()]))
                    if filled := self._spans(tuple(before), []):
                        yield Paragraph(filled)
                    yield from self._figure(placeholder)
                    before, start = [], match.end()
            before.append(span._replace(text=span.text[start:]) if start else span)
        if filled := self._spans(tuple(before), []):
            yield Paragraph(filled)

    def _spans(self, spans: Spans, figures: list[Figure]) -> Spans:
        def fill(match: re.Match[str]) -> str:
            placeholder = self.placeholders[int(match[1])]
            if placeholder.kind == "picture":
                figures.extend(self._figure(placeholder))
                return ""
            if placeholder.kind == "text":
                return placeholder.text
            return self.resolver.cast.print_reference(
                placeholder.text, lambda: self._place(placeholder.typed), self.going_to
            )

        filled = [span._replace(text=PLACEHOLDER.sub(fill, span.text)) for span in spans]
        if filled:
            filled[0] = filled[0]._replace(text=filled[0].text.lstrip(" \n"))
            filled[-1] = filled[-1]._replace(text=filled[-1].text.rstrip(" \n"))
        return tuple(span for span in filled if span.text)

    def _figure(self, placeholder: Placeholder) -> Iterator[Figure]:
        place = self._place(placeholder.typed)
        caption = self.resolver.line(
            Scalar(placeholder.caption, self.value.location), self.going_to
        )
        if image := self.resolver.image(
            Scalar(placeholder.text or placeholder.typed or "()", place)
        ):
            yield Figure(image, caption)

    def _place(self, typed: str) -> Location:
        if typed not in self._places:
            self._places[typed] = self.value.location.narrowed_to(typed.partition("\n")[0])
        return self._places[typed]
