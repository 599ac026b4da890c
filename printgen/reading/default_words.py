"""The wording of an event that has none of its own."""

from functools import cache

from printgen.model.event import HEADINGS
from printgen.pieces.registry import PHRASES
from printgen.prose.wording import Words, bundled_words

# Phrases that are declared with what they name, and so are in no file of the rulebook.
DECLARED_PHRASES = {**PHRASES, **HEADINGS}
_SYSTEM_NONE = "system_none."


@cache
def default_words() -> Words:
    """Return the rulebook's phrases, with those that pieces and fields declare."""
    return Words({**bundled_words().phrases, **DECLARED_PHRASES})


def for_system_none(words: Words) -> Words:
    """Return the wording with each `system_none.` phrase in place of the one it stands in for.

    An event's own wording of a phrase stays, unless it has reworded the stand-in too.
    """
    phrases, usual = dict(words.phrases), default_words().phrases
    for key, phrase in words.phrases.items():
        name = key.removeprefix(_SYSTEM_NONE)
        if name != key and (phrase != usual[key] or phrases[name] == usual[name]):
            phrases[name] = phrase
    return Words(phrases)
