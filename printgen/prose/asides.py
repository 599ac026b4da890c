"""Finds the passages of a Markdown text that its author did not write for players."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from printgen.text.storyteller_labels import is_a_storyteller, is_for_storytellers

_LINE = re.compile("[^\n\u2028]+")
_PICTURE = re.compile(r"!\[[^\[\]]*+\]\([^()]*+\)")
_START = re.compile(r"(?:[\s>#•=–—+-]|[0-9]{1,2}(?:[.)]|(?:\.[0-9]+)+) )*+")
_HEADING = re.compile(r"^ {0,3}(#{1,6})(?!#)", re.MULTILINE)
# A label starts a line or a sentence, and ends at a colon or a dash.
_LABEL = re.compile(r"(?:^|(?<=[.!?] ))([^.!?:：—]{1,60}?)(?:[:：](?![0-9/])| [-–] |—)")
_LABEL_ENDS = (":", "：", "—", " - ", " – ")
_BRACKETED = re.compile(
    r"\\?[(\[{](?<!\[\[)(?!\[)((?:\[\[[^\[\]]*+\]\]|[^()\[\]{}]){1,2000}+)[)\]}]?"
)
# Marks that hide words in other programs. A Word document's come with backslashes.
_COMMENT = re.compile(
    r"\\?<\\?!(?:\\?-){2}(?s:.*?)(?:--\\?>|\Z)|(?<![%\d])%%(?!%)(?s:.+?)(?:%%|\Z)"
    r"|^ *+// ++\w[^/\n]*+$|^\[(?://|comment)\]: .*|/\\?\* [^*]++\*/"
    r"|(?:^ *+#+ *|^ *+|[(\[{] ?|(?<= )# )(?:note to (?:my)?self|fixme)\b.*"
    r"|(?:[(\[{] ?)?\b(?-i:TODO|TBD)(?:: | [-–] )\w.*",
    re.IGNORECASE | re.MULTILINE,
)
_MAY_HAVE_COMMENT = re.compile(r"!\\?-|%%|/[/*\\]|\]: |ote to|OTE TO|fixme|FIXME|TODO|TBD")
_UNDERLINE = re.compile(r"\n {0,3}(?:=+|-{3,}) *(?:\n|$)")
_LETTER = re.compile(r"[^\W\d_]")


class Aside(NamedTuple):
    """A passage as it was typed, and the words in it that give it away."""

    kind: Literal["label", "comment"]
    mark: str
    passage: str


@lru_cache(maxsize=2**14)  # after an edit, nearly every text is as it was
def find_asides(text: str, is_briefing: bool, is_name: bool = False) -> tuple[Aside, ...]:
    """Return each aside in a text. `is_briefing` is as for `is_for_storytellers`.

    What a label marks runs to the next heading of its rank, as nothing shows that it ends sooner.
    """
    return tuple(_asides(text, is_briefing, is_name))


def _asides(text: str, is_briefing: bool, is_name: bool) -> Iterator[Aside]:
    comments = list(_COMMENT.finditer(text))[:20] if _MAY_HAVE_COMMENT.search(text) else []
    for found in comments:
        yield Aside("comment", found[0].strip(), found[0].strip())
        text = text.replace(found[0], "", 1) if found[0].count("\n") else text
    done = 0
    for line in _LINE.finditer(text):
        if line.start() < done or any(one[0].strip() in line[0] for one in comments):
            continue
        if label := _label_in(line, is_briefing, is_name):
            start, done = _passage(line, label)
            yield Aside("label", label, text[start:done].strip())
        else:
            yield from _in_brackets(line[0], is_briefing)


def _label_in(line: re.Match[str], is_briefing: bool, is_name: bool) -> str:
    """Return the heading or label that keeps a line from players, or an empty string."""
    typed, text = line[0].strip(), line.string
    for cell in typed.split("|")[:40] if typed.startswith("|") else [typed]:
        words = _without_markup(cell)
        words = words[len(start[0]) if (start := _START.match(words)) else 0 :].strip()
        if len(words) <= 80:
            is_heading = bool(
                typed.startswith("#")
                or re.fullmatch(r"\*\*[^*]+\*\*:?|[^:]{1,25}:", typed)
                or _UNDERLINE.match(text, line.end())
            )
            # `Notes` over lines to write on hides nothing, and `Narrator:` may start a script.
            is_heading &= bool(_LETTER.search(text, line.end(), line.end() + 500))
            is_heading &= typed.startswith("#") or is_briefing or not is_a_storyteller(words)
            role = re.search(r"[(\[]!?([^()\[\]]+)[)\]]", words) if is_heading else None
            if is_for_storytellers(words, is_heading, is_briefing and not is_name) or (
                role and is_a_storyteller(role[1])
            ):
                return words.rstrip(":")
        for found in _LABEL.finditer(words) if any(end in words for end in _LABEL_ENDS) else ():
            if not re.search(r"[(\[{]", found[1]) and _is_label(found, is_briefing):
                return found[1].strip()
    return ""


def _without_markup(text: str) -> str:
    return _PICTURE.sub("", text).replace("*", "").replace("_", "").replace("\\", "")


def _is_label(found: re.Match[str], is_briefing: bool) -> bool:
    label, rest = found[1].strip(), found.string[found.end() :]
    if not is_a_storyteller(label):
        return is_for_storytellers(label, False, is_briefing) or (
            label[:1].isupper()
            and is_for_storytellers(" ".join(label.split()[:2]), False, False)
            and label.split()[1:2] != ["only"]
            and len(label.split()) < 6
        )
    # `GM: Jo and Sam` is a credit, `Narrator: …` may be a script, and `MJ:` someone's initials.
    is_sentence = sum(word.islower() for word in rest.split()[:12]) > 1
    return is_sentence and (label.upper() == "GM" or (is_briefing and label.lower() != "narrator"))


def _passage(line: re.Match[str], label: str) -> tuple[int, int]:
    """Return where the passage under a label starts and ends."""
    text, at = line.string, line[0].find(label)
    before = re.search(r".*[.!?] ", line[0][: max(at, 0)])
    start = line.start() + (before.end() if before and _LETTER.search(before[0]) else 0)
    rank = len(own[1]) if (own := _HEADING.match(line[0])) else 6
    later = (one.start() for one in _HEADING.finditer(text, line.end()) if len(one[1]) <= rank)
    return start, next(later, len(text))


def _in_brackets(line: str, is_briefing: bool) -> Iterator[Aside]:
    """Yield asides such as `[GM: he lies]`, and lines with a tag such as `(GM only)`."""
    for found in _BRACKETED.finditer(line) if "(" in line or "[" in line or "{" in line else ():
        words = _without_markup(found[1]).strip()
        label = _LABEL.match(words)
        if label and (
            is_a_storyteller(label[1]) or is_for_storytellers(label[1], False, is_briefing)
        ):
            yield Aside("comment", found[0], found[0])
            continue
        is_tag = found[0].lstrip("\\")[0] == "[" and found.start() < 8
        is_tag &= line[found.end() : found.end() + 1] != "(" and is_a_storyteller(words)
        if is_tag or is_for_storytellers(words, False, is_briefing):
            yield Aside("label", found[0], line.strip())
            return
