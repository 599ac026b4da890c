"""Jinja2 templates into XML text. Users' words go in escaped, and prose by reference."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol

from jinja2 import BaseLoader, FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from printgen.bundle import LAYOUTS
from printgen.prose import Image, Prose, Spans
from printgen.wording import Words

# Unicode noncharacters, which the readers keep out of every event, stand for what text cannot say.
REFERENCE_START, REFERENCE_END = "\ufdd0", "\ufdd1"
LINE_BREAK, PAGE, PAGES, REVISION = "\ufdd2", "\ufdd3", "\ufdd4", "\ufdd5"


class Rendered(NamedTuple):
    xml: str
    references: list[Prose | Image]


class Renderer(Protocol):
    def render(self, name: str, variables: Mapping[str, object]) -> Rendered: ...


class Templates:
    def __init__(self, words: Words, loader: BaseLoader | None = None) -> None:
        self._words = words
        self._references: list[Prose | Image] = []
        self.environment = ImmutableSandboxedEnvironment(
            loader=loader or FileSystemLoader(LAYOUTS, encoding="utf-8"),
            autoescape=True,
            undefined=StrictUndefined,
            finalize=self._finalize,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.environment.globals.update(
            say=self._say,
            each=self._each,
            listing=self._listing,
            page=PAGE,
            pages=PAGES,
            revision=REVISION,
        )

    def render(self, name: str, variables: Mapping[str, object]) -> Rendered:
        self._references = []
        xml = self.environment.get_template(f"{name}.xml").render(variables)
        return Rendered(xml, self._references)

    def _finalize(self, value: object) -> object:
        if type(value) is str:
            return value.replace("\n", LINE_BREAK)
        if isinstance(value, Prose | Image):
            self._references.append(value)
            return f"{REFERENCE_START}{len(self._references) - 1}{REFERENCE_END}"
        return "" if value is None else value

    def _say(self, key: str, /, **blanks: object) -> Markup:
        # One phrase may fill a blank in another, and must not be escaped twice.
        plain = {k: v.striptags() if isinstance(v, Markup) else v for k, v in blanks.items()}
        return _marked_up(self._words.spans(key, **plain))

    def _each(self, key: str, /, **blanks: object) -> list[Markup]:
        return [_marked_up(spans) for spans in self._words.each(key, **blanks)]

    def _listing(self, names: Iterable[str], last: str = "and") -> str:
        plain = [name.striptags() if isinstance(name, Markup) else name for name in names]
        return self._words.listing(plain, last)


def _marked_up(spans: Spans) -> Markup:
    parts = []
    for text, bold, italic in spans:
        part = str(escape(text.strip("\n").replace("\n", LINE_BREAK)))
        parts.append(f"<b>{part}</b>" if bold else f"<i>{part}</i>" if italic else part)
    return Markup("".join(parts))
