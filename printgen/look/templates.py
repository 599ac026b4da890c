"""Jinja2 templates into XML text. Users' words go in escaped, and prose by reference."""

from collections.abc import Iterable, Mapping, MutableMapping
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple, Protocol
from xml.etree.ElementTree import Element

from jinja2 import BaseLoader, Environment, StrictUndefined, Template, TemplateError
from markupsafe import Markup, escape

from printgen.bundle import LAYOUTS
from printgen.look.faults import LayoutError
from printgen.prose import Image, Prose, Spans
from printgen.wording import Words

# Unicode noncharacters, which the readers keep out of every event, stand for what text cannot say.
REFERENCE_START, REFERENCE_END = "\ufdd0", "\ufdd1"
LINE_BREAK, PAGE, PAGES, REVISION = "\ufdd2", "\ufdd3", "\ufdd4", "\ufdd5"

_NO_EVENT = "calibration.xml"  # it is printed without one

Blanks = tuple[tuple[str, str | int], ...]


class Rendered(NamedTuple):
    xml: str
    references: list[Prose | Image]
    root: Element | None = None  # when the XML has been parsed already, to check it


class Renderer(Protocol):
    def render(self, name: str, variables: Mapping[str, object]) -> Rendered: ...


def bundled_sources() -> dict[str, str]:
    """The text of each template that an event can replace, by its file's name."""
    paths = sorted(LAYOUTS.glob("*.xml"), key=lambda path: path.stem)
    return {path.name: path.read_text(encoding="utf-8") for path in paths if path.name != _NO_EVENT}


class Templates:
    """The bundled templates. They are ours, so they run here and at full speed."""

    def __init__(self, words: Words) -> None:
        self._references: list[Prose | Image] = []
        self.environment = Environment(loader=_Bundled(), finalize=self._finalize, **OPTIONS)
        self.environment.globals.update(Phrasebook(words).functions(), **STAMPS)

    def render(self, name: str, variables: Mapping[str, object]) -> Rendered:
        self._references = []
        template = self.environment.get_template(f"{name}.xml")
        try:
            return Rendered(template.render(variables), self._references)
        except TemplateError as error:  # such as a list of phrases that an event made too short
            hint = "compare the event's own wording with what `printgen layouts words` writes"
            raise LayoutError(f"{name}.xml cannot be filled in: {error}", hint) from error

    def _finalize(self, value: object) -> object:
        if type(value) is str:
            return value.replace("\n", LINE_BREAK)
        if isinstance(value, (Prose, Image)):
            self._references.append(value)
            return f"{REFERENCE_START}{len(self._references) - 1}{REFERENCE_END}"
        return "" if value is None else value


OPTIONS: Mapping[str, Any] = {
    "autoescape": True,
    "undefined": StrictUndefined,
    "auto_reload": False,
    "trim_blocks": True,
    "lstrip_blocks": True,
}
STAMPS = {"page": PAGE, "pages": PAGES, "revision": REVISION}


class _Bundled(BaseLoader):
    """Compiles a template once, however many events one process builds."""

    _code: dict[tuple[str, str], CodeType] = {}  # noqa: RUF012

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        path = LAYOUTS / name
        key = name, path.read_text(encoding="utf-8")
        if key not in self._code:
            self._code[key] = environment.compile(key[1], name, str(path))
        return Template.from_code(environment, self._code[key], globals or {})


class Phrasebook:
    """The fixed wording, as templates ask for it."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._said = lru_cache(maxsize=4096)(self._marked_up_phrase)

    def functions(self) -> dict[str, object]:
        return {"say": self.say, "each": self.each, "listing": self.listing}

    def say(self, key: str, /, **blanks: object) -> Markup:
        return self._said(key, _filled(blanks) if blanks else ())

    def each(self, key: str, /, **blanks: object) -> list[Markup]:
        return [_marked_up(spans) for spans in self._words.each(key, **dict(_filled(blanks)))]

    def listing(self, names: Iterable[object], last: str = "and") -> str:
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
