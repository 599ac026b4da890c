"""Says what a mention prints, for the form to show in its place."""

import re
from collections.abc import Iterator

from typing_extensions import TypedDict

from printgen.editing.names import Mention, Names
from printgen.model.parsing.pronouns import Pronouns
from printgen.prose.placeholders import REFERENCE
from printgen.text.odd_characters import one_line

_EXAMPLES = dict(
    zip(Pronouns._fields, ("_ knows", "ask _", "_ key", "it is _", "by _"), strict=True)
)
_CHOICES = (
    *("is/are", "was/were", "has/have", "does/do", "brother/sister/sibling"),
    *("son/daughter/child", "father/mother/parent", "husband/wife/spouse", "man/woman/person"),
)


class MentionWords(TypedDict):
    words: str
    id: str  # of what it names
    is_sound: bool


class WordOffer(TypedDict):
    """A word that follows someone's pronouns. `form` comes after the full stop in its mention."""

    form: str
    words: str
    example: str


def words_of(typed: str, names: Names) -> MentionWords:
    """Return what `[[typed]]` prints, or if it cannot be printed, the best words for it."""
    mention = Mention(typed)
    if not (target := names.target(mention)):
        return {"words": typed, "id": "", "is_sound": False}
    who, words = names.who(mention), names.printed(typed)
    form = one_line(typed).removeprefix(who).strip(". ")
    if words == who and form.lower() not in ("", "name", "short_name"):  # as a failure prints
        return {"words": f"{names.printed(who)} ({form})", "id": target.id, "is_sound": False}
    return {"words": words or typed, "id": target.id, "is_sound": True}


def with_mentions_read(text: str, names: Names) -> str:
    """Return a text with the words of each mention in its place."""
    return re.sub(REFERENCE, lambda match: words_of(match["reference"], names)["words"], text)


def quote_as_read(quote: tuple[str, str, str], names: Names) -> tuple[str, str, str]:
    """Return a quote of Markdown with roughly the printed words on each side of its match."""
    before, after = (re.sub(r"[*#\\]+", "", with_mentions_read(one, names)) for one in quote[::2])
    return before, quote[1], after


def word_offers(person: str, names: Names) -> Iterator[WordOffer]:
    """Yield the words that can be mentioned for the person with that id."""
    for form in (*_EXAMPLES, *_CHOICES):
        words = names.printed(f"{person}.{form}")
        example = f"“{_EXAMPLES[form].replace('_', words)}”" if form in _EXAMPLES else form
        yield {"form": form, "words": words, "example": example.replace("/", ", ")}
