"""Every text that the files could hold, with its readers: the author's, and printgen's own."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from printgen.audit.audiences import ANYONE, THE_ORGANISER, THE_WEB, Audiences
from printgen.audit.leaks import Passage, Secrets
from printgen.bundle import LAYOUTS
from printgen.model.authored import Authored
from printgen.model.event import Event
from printgen.wording import BLANK, Words

_SIGNATURES = "printgen; ReportLab PDF Library - (opensource); pypdf; anonymous; unspecified"
_FILE_NAMES = "print players storyteller site partial index html pdf fonts pictures png jpeg"
_MARKUP = re.compile(r"\{#.*?#\}|<[^<>]*>", re.DOTALL)


def secrets_of(event: Event, texts: Sequence[Authored], words: Words, layouts: Path) -> Secrets:
    """`layouts` is the event's own folder of them, if it has one."""
    audiences = Audiences(event)
    passages = [
        Passage(line, readers, text)
        for text in texts
        for readers in [audiences.readers(text)]
        for line in text.text.split("\n")
    ]
    passages += (Passage(text, frozenset({ANYONE})) for text in _wording(event, words))
    for reader, files in (
        (THE_ORGANISER, [LAYOUTS / "stock.yaml", layouts / "stock.yaml"]),
        (THE_WEB, sorted([*LAYOUTS.glob("site/*"), *LAYOUTS.glob("fonts/*.txt")])),
    ):
        passages += (Passage(text, frozenset({reader})) for text in _texts(files))
    own = [_MARKUP.sub(" ", text) for text in _texts(sorted(layouts.glob("*.xml")))]
    return Secrets(passages, own)


def _wording(event: Event, words: Words) -> Iterator[str]:
    for key, phrase in words.phrases.items():
        for item in (phrase,) if isinstance(phrase, str) else phrase:
            yield from BLANK.split(str(item).replace("*", ""))[::2]
        if key.startswith("file."):
            yield key.removeprefix("file.")
    yield from (_SIGNATURES, *_FILE_NAMES.split())
    # Public, and printed, but not always written by the author.
    yield event.details.site.removeprefix("https://")
    yield from (envelope.code for envelope in event.envelopes)
    for order in event.orders:
        yield from (order.name, order.short_name, *order.aliases)


def _texts(files: Sequence[Path]) -> Iterator[str]:
    for file in files:
        with suppress(OSError):
            yield file.read_text(encoding="utf-8", errors="replace")
