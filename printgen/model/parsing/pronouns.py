"""Works out the five forms of a pronoun, from however few of them were typed."""

import re
from typing import NamedTuple


class Pronouns(NamedTuple):
    they: str
    them: str
    their: str
    theirs: str
    themself: str

    @property
    def is_plural(self) -> bool:
        return self.they == "they"


THEY = Pronouns("they", "them", "their", "theirs", "themself")
_KNOWN = (
    THEY,
    Pronouns("she", "her", "her", "hers", "herself"),
    Pronouns("he", "him", "his", "his", "himself"),
    Pronouns("it", "it", "its", "its", "itself"),
)
ADVICE = "write she/her, he/him, they/them, or all five forms, such as xe/xem/xyr/xyrs/xemself"


def parse_pronouns(typed: str) -> Pronouns | None:
    """Return all five forms of the typed pronouns, or None if they cannot be worked out.

    Blank means they/them. With a mixture such as `she/they`, the first is used in sentences.
    """
    words = [word for word in re.split(r"[\s/,()\\]+", typed.lower()) if word]
    if not words:
        return THEY
    is_familiar = all(any(word in known for known in _KNOWN) for word in words)
    if len(words) == 5 and typed.count("/") == 4:
        return Pronouns(*words)
    return next((k for k in _KNOWN if k.they == words[0]), None) if is_familiar else None
