"""Renders Jinja templates to XML. Text is escaped; prose and pictures go in by number."""

from collections.abc import Iterable, Mapping, MutableMapping
from functools import lru_cache
from typing import Any, NamedTuple, Protocol
from xml.etree.ElementTree import Element

from jinja2 import BaseLoader, Environment, Template, TemplateError
from markupsafe import Markup, escape

from printgen.bundle import LAYOUTS
from printgen.prose.tree import Image, Prose, Spans
from printgen.prose.wording import Words
from printgen.templates.compiling import OPTIONS, template_code
from printgen.templates.errors import LayoutError

# Placeholders in the XML. They are Unicode noncharacters, which no event's text may contain.
REFERENCE_START, REFERENCE_END = "\ufdd0", "\ufdd1"
LINE_BREAK, PAGE, PAGES, REVISION = "\ufdd2", "\ufdd3", "\ufdd4", "\ufdd5"

_NO_EVENT = "calibration.xml"  # it is printed without one

Blanks = tuple[tuple[str, str | int], ...]


class Rendered(NamedTuple):
    """A template's XML, with the prose and pictures that it refers to by number."""

    xml: str
    references: list[Prose | Image]
    root: Element | None = None  # when the XML has been parsed already, to check it


class Renderer(Protocol):
    """Anything that renders a template by name: `Templates` or `OwnTemplates`."""

    def render(self, name: str, variables: Mapping[str, object]) -> Rendered: ...
    def with_words(self, words: Words) -> "Renderer": ...


def bundled_sources() -> dict[str, str]:
    """Return the text of each bundled template that an event can replace, by file name."""
    paths = sorted(LAYOUTS.glob("*.xml"), key=lambda path: path.stem)
    return {path.name: path.read_text(encoding="utf-8") for path in paths if path.name != _NO_EVENT}


class Templates:
    """Renders the bundled templates, which are trusted and so need no sandbox."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._references: list[Prose | Image] = []
        self.environment = Environment(loader=_BundledLoader(), finalize=self._finalize, **OPTIONS)
        self.environment.globals.update(WordingFunctions(words).functions(), **PLACEHOLDERS)

    def __reduce__(self) -> tuple[object, ...]:
        return Templates, (self._words,)

    def render(self, name: str, variables: Mapping[str, object]) -> Rendered:
        self._references = []
        template = self.environment.get_template(f"{name}.xml")
        try:
            return Rendered(template.render(variables), self._references)
        except TemplateError as error:  # such as a list of phrases that an event made too short
            hint = "compare the event's own wording with what `printgen layouts words` writes"
            raise LayoutError(f"{name}.xml cannot be filled in: {error}", hint) from error

    def with_words(self, words: Words) -> "Templates":
        return Templates(words)

    def _finalize(self, value: object) -> object:
        """Convert a value that a template prints. Prose and pictures become numbered references."""
        if type(value) is str:
            return value.replace("\n", LINE_BREAK)
        if isinstance(value, (Prose, Image)):
            self._references.append(value)
            return f"{REFERENCE_START}{len(self._references) - 1}{REFERENCE_END}"
        return "" if value is None else value


PLACEHOLDERS = {"page": PAGE, "pages": PAGES, "revision": REVISION}


class _BundledLoader(BaseLoader):
    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        return Template.from_code(environment, template_code(LAYOUTS / name), globals or {})


class WordingFunctions:
    """The functions with which a template looks up the fixed wording."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._cached_phrase = lru_cache(maxsize=4096)(self._marked_up_phrase)

    def functions(self) -> dict[str, object]:
        return {"say": self.say, "each": self.each, "listing": self.listing}

    def say(self, key: str, /, **blanks: object) -> Markup:
        """Return a phrase as markup, with its blanks filled."""
        return self._cached_phrase(key, _filled(blanks) if blanks else ())

    def each(self, key: str, /, **blanks: object) -> list[Markup]:
        """Return each item of a phrase that is a list, as markup."""
        return [_marked_up(spans) for spans in self._words.each(key, **dict(_filled(blanks)))]

    def listing(self, names: Iterable[object], last: str = "and") -> str:
        """Join names as a list in a sentence, such as "A, B and C"."""
        return self._words.listing([str(_plain(name)) for name in names], last)

    def _marked_up_phrase(self, key: str, blanks: Blanks) -> Markup:
        return _marked_up(self._words.spans(key, **dict(blanks)))


def _filled(blanks: Mapping[str, object]) -> Blanks:
    return tuple([(name, _plain(value)) for name, value in blanks.items()])


def _plain(value: object) -> str | int:
    if type(value) is int:
        return value
    # One phrase may fill a blank in another, and must not be escaped twice.
    return value.striptags() if isinstance(value, Markup) else "" if value is None else str(value)


def _marked_up(spans: Spans) -> Markup:
    parts = []
    for text, bold, italic in spans:
        part = str(escape(text))
        parts.append(f"<b>{part}</b>" if bold else f"<i>{part}</i>" if italic else part)
    return Markup("".join(parts).strip("\n").replace("\n", LINE_BREAK))
