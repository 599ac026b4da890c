"""Gathers every text that the files could hold, the author's and printgen's, with its readers."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from printgen.audit.audiences import ANYONE, THE_ORGANISER, THE_WEB, Audiences
from printgen.audit.leaks import Passage, Secrets
from printgen.bundle import LAYOUTS
from printgen.diagnostics import Problems
from printgen.model.authored import Authored
from printgen.model.event import Event
from printgen.prose.wording import BLANK, Words
from printgen.reading.layouts_folder import LayoutsFolder, find_layouts_folder

_SIGNATURES = "printgen; ReportLab PDF Library - (opensource); pypdf; anonymous; unspecified"
_FILE_NAMES = "print players storyteller site partial index html pdf fonts pictures png jpeg"
_MARKUP = re.compile(r"\{#.*?#\}|<[^<>]*>", re.DOTALL)


def own_layouts(home: Path) -> dict[str, Path]:
    """Return the templates and settings in an event's folder, by the names a build gives them."""
    folder, bundled = find_layouts_folder(home), [file.name for file in LAYOUTS.glob("*.xml")]
    return LayoutsFolder(home, folder, bundled, Problems()).files if folder else {}


def secrets_of(
    event: Event, texts: Sequence[Authored], words: Words, layouts: Mapping[str, Path]
) -> Secrets:
    """Index an event's texts and printgen's fixed wording for the search for leaks.

    `layouts` are the event's own.
    """
    audiences = Audiences(event)
    passages = [
        Passage(line, readers, text)
        for text in texts
        for readers in [audiences.readers(text)]
        for line in text.text.split("\n")
    ]
    passages += (Passage(text, frozenset({ANYONE})) for text in _wording(event, words))
    for reader, files in (
        (THE_ORGANISER, filter(None, (LAYOUTS / "stock.yaml", layouts.get("stock.yaml")))),
        (THE_WEB, sorted([*LAYOUTS.glob("site/*"), *LAYOUTS.glob("fonts/*.txt")])),
    ):
        passages += (Passage(text, frozenset({reader})) for text in _texts(files))
    templates = (file for name, file in layouts.items() if name.endswith(".xml"))
    return Secrets(passages, [_MARKUP.sub(" ", text) for text in _texts(templates)])


def _wording(event: Event, words: Words) -> Iterator[str]:
    """Yield the public words that a build prints and the author may not have written."""
    for key, phrase in words.phrases.items():
        for item in (phrase,) if isinstance(phrase, str) else phrase:
            yield from BLANK.split(str(item).replace("*", ""))[::2]
        if key.startswith("file."):
            yield key.removeprefix("file.")
    yield from (_SIGNATURES, *_FILE_NAMES.split())
    # Public, and printed, but not always written by the author.
    yield event.details.printed_site.partition("://")[2]
    yield from (envelope.code for envelope in event.envelopes_by_id.values())
    for order in event.orders:
        yield from (order.name, order.short_name, *order.aliases)


def _texts(files: Iterable[Path]) -> Iterator[str]:
    for file in files:
        with suppress(OSError):
            yield file.read_text(encoding="utf-8", errors="replace")
