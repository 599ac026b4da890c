"""Finds a secret that has been pasted, word for word, into a text that everyone reads."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from printgen.checks.silence import is_silenced
from printgen.diagnostics import Hint, Problems
from printgen.model.authored import Authored, authored
from printgen.model.event import Envelope, Event, Handout
from printgen.model.parsing.declarations import Readers
from printgen.text.spelling import quoted
from printgen.text.word_runs import REMEMBERED, RUN, runs, sentences, words_of

_CODE = "secret-in-public"


def check_repeated_secrets(event: Event, problems: Problems) -> None:
    """Report each public text that repeats a secret, naming both places."""
    public = []
    by_start = defaultdict[tuple[str, ...], list[tuple[str, Authored]]](list)
    for text in authored(event):
        if _is_public(text, event):
            public.append(text)
            continue
        for passage, fewest in _telling_passages(text):
            if start := _first_run(passage, fewest):
                by_start[start].append((passage, text))
    for text in public if by_start else ():
        words = words_of(text.text)
        whole = _spaced(words)
        likely = (one for run in dict.fromkeys(runs(words)) for one in by_start.get(run, ()))
        for passage, secret in likely:
            is_repeated = _spaced(words_of(passage)) in whole
            if is_repeated and not is_silenced(_CODE, text) and not is_silenced(_CODE, secret):
                message = (
                    f"everyone can read {quoted(passage)} here, "
                    f"but it is kept from them at {secret.location}"
                )
                hint = Hint("take it out of one of the two", may_silence=True)
                problems.error(_CODE, message, text.location.narrowed_to(passage), hint)
                break


@lru_cache(REMEMBERED)  # after an edit, nearly every passage is as it was
def _first_run(passage: str, fewest: int) -> tuple[str, ...]:
    """Return the words that a passage starts with, or none if it has fewer than `fewest`."""
    words = words_of(passage)
    return words[:RUN] if len(words) >= fewest else ()


def _spaced(words: tuple[str, ...]) -> str:
    return f" {' '.join(words)} "


def _is_public(text: Authored, event: Event) -> bool:
    entry, readers = text.entry, text.entry.readers_of(text.declared)
    if isinstance(entry, Handout) and readers is Readers.OWNER:
        return not entry.cue and len(entry.readers) >= max(2, len(event.people))
    if readers is Readers.LABEL:
        return not (isinstance(entry, Envelope) and entry.inside)
    return readers in (Readers.PUBLIC, Readers.ROOM)


def _telling_passages(text: Authored) -> Iterator[tuple[str, int]]:
    """Yield the passages that would give a text away, each with the fewest words that count.

    Any sentence of a `secrets` does. Other private prose often quotes public words, so only a whole
    paragraph counts, and none of a story or a briefing, which is apt to repeat the introduction.
    """
    readers = text.entry.readers_of(text.declared)
    if text.field == "secrets":
        yield from ((one, RUN) for one in (text.text, *sentences(text.text)))
    elif readers in (Readers.SEALED, Readers.STORYTELLER) or text.field in ("goals", "parts"):
        yield from ((one, 2 * RUN) for one in text.text.split("\n"))
