"""Finds where an entry is mentioned, and where a person's former name is still typed out."""

import re
from collections.abc import Iterator

from printgen.app.problems import Quote
from printgen.app.write.mention_words import quote_as_read
from printgen.app.write.views import EntryName, name_of
from printgen.editing.contents import EventContents
from printgen.editing.typed_names import former_names_of, typed_out
from printgen.editing.values import texts_in

_STARTS_A_SENTENCE = re.compile(r"""(?:^|[.!?:\n])[\s"'“‘(*_>-]*$""")
# Names that are everyday words as well, in case the event does not use them as those.
_ALSO_WORDS = {
    *("april", "art", "august", "bill", "bob", "chase", "dawn", "don", "drew", "faith", "frank"),
    *("grace", "grant", "guy", "hope", "jack", "joy", "june", "mark", "may", "pat", "ray", "rich"),
    *("rob", "rose", "sue", "will", "black", "brown", "green", "grey", "white", "long", "young"),
}


class MentionPlace(EntryName):
    field: str


class FormerNamePlace(MentionPlace):
    number: int  # among those in its field
    quote: Quote
    is_likely: bool  # to be the name, and not an ordinary word
    locked_in: str  # the file, if no form can change it


def mentions_of(contents: EventContents, key: str) -> Iterator[MentionPlace]:
    """Yield each field of another entry that mentions the entry `key`."""
    names, wanted = contents.names, contents.entry(key)
    for other in (one for one in contents.entries.values() if one is not wanted):
        meant = ((field, names.target(m)) for field, m in names.mentions(other.form, other.values))
        for field in dict.fromkeys(
            field for field, target in meant if target and target.key == key
        ):
            yield {**name_of(other, names), "field": field}


def former_name_places(contents: EventContents, key: str) -> Iterator[FormerNamePlace]:
    """Yield each place where a former name of the person `key` is typed out.

    A place is marked unlikely if the name starts a sentence and is also an ordinary word.
    """
    search = former_names_of(contents, key)
    if not search.meanings:
        return
    texts = (text for entry in contents.entries.values() for text in texts_in(entry.values))
    words = _ALSO_WORDS.union(re.findall(r"(?<![\w\[-])[a-z]+(?![\w\]-])", "\n".join(texts)))
    for entry in contents.entries.values():
        for field in entry.values:
            for number, quote in enumerate(typed_out(entry, field, search).quotes):
                is_a_word = quote[1].lower() in words and _STARTS_A_SENTENCE.search(quote[0])
                yield {
                    **name_of(entry, contents.names),
                    "field": field,
                    "number": number,
                    "quote": quote_as_read(quote, contents.names),
                    "is_likely": not is_a_word,
                    "locked_in": entry.file if entry.is_read_only else entry.linked.get(field, ""),
                }
