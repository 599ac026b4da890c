"""Takes out of prose whatever Markdown must not read, leaving a numbered placeholder for each.

References and pictures are filled in after parsing, so that a name such as `*Star*` is never read
as emphasis, and a parse can be kept while the casting changes.
"""

import re
from typing import Literal, NamedTuple

from printgen.prose.number_signs import with_signs_kept
from printgen.prose.word_processor_text import as_markdown

PLACEHOLDER_START = "\ufdd0"
PLACEHOLDER = re.compile("\ufdd0([0-9]+)\ufdd1")
REFERENCE = r"\[\[(?P<reference>[^\[\]]{1,200})\]\]"

_TAKEN = re.compile(
    r"\\(?P<escaped>[!-/:-@\[\]-`{-~])"
    rf"|{REFERENCE}"
    r"|!\[(?P<caption>(?:\\[\[\]](?![\[(])|[^\[\]]|\[\[[^\[\]]{1,200}\]\]){0,2000}+)\]"
    r"\((?P<target>(?:[^()\n]|\([^()\n]{0,100}\)){1,1000}+)\)"
)
# In a Windows path or a web address, no backslash is an escape and no underscore is emphasis.
_PATH = re.compile(
    r"(?:(?<![A-Za-z])[A-Za-z]:\\|\\\\)[^\s|\[\]]*+(?:(?: [\w()]++){1,3}\\[^\s|\[\]]*+)*+"
    r"|https?://[^\s|\[\]]*+"
)
_STARS = re.compile(r"\*(?<=[A-Za-z0-9]\*)\**+(?=[A-Za-z0-9])")
_STARRED_OUT = re.compile(r"(?<![A-Za-z])[A-Za-z]\*[A-Za-z]++\*[A-Za-z]")
_WORD_WITH_STAR = re.compile(r"(?<!\S)[^\s*]*+\*\S*")
# Blanks to fill in, or digits that are masked: `(___)`, `[_]`, `£___.__`, `**/**/****`.
_BLANK = re.compile(
    r"(?<=[(\[])_++(?=[)\]])"
    r"|(?<!\w)_{4,}+(?=[^\w\s])|(?<=[^\w\s>])_{4,}+(?!\w)"
    r"|(?<!\w)_++(?:[-/:.,]_++)++(?!\w)"
    r"|(?<!\S)\*{2,}+([-/])\*{2,}+\1\**+"
)
# A year, a lone sign, `# of` or Morse at the start of a line is no list and no heading.
_FALSE_MARKER = re.compile(
    r"^([ >]*+)([0-9]{4,}[.)](?= )|(?:[0-9]+[.)]|[-+*]|#+)(?= *$)"
    r"|#(?= of )|-(?= [- /]*+\.[-. /]*+$))",
    re.MULTILINE,
)
_TITLED = re.compile(r'(.*\S) +"(.*)"')


class Placeholder(NamedTuple):
    """One thing taken out of prose before parsing: literal text, a reference or a picture."""

    kind: Literal["text", "reference", "picture"]
    text: str  # the words themselves, what is between the brackets, or the path
    typed: str = ""
    caption: str = ""


def take_out(source: str) -> tuple[str, tuple[Placeholder, ...]]:
    """Return the Markdown to parse, with placeholders in it, and what each one stands for."""
    placeholders: list[Placeholder] = []

    def placeholder(taken: Placeholder) -> str:
        placeholders.append(taken)
        return f"\ufdd0{len(placeholders) - 1}\ufdd1"

    def literal(text: str) -> str:
        return placeholder(Placeholder("text", text))

    def path(match: re.Match[str]) -> str:
        return re.sub(r"\\[*_]?|(?<=[/.])[*_]+", lambda sign: literal(sign[0]), match[0])

    def restored(text: str) -> str:
        return PLACEHOLDER.sub(lambda match: placeholders[int(match[1])].text, text)

    def taken(match: re.Match[str]) -> str:
        if match["escaped"]:
            return literal(match["escaped"])
        if match["reference"]:
            return placeholder(
                Placeholder("reference", restored(match["reference"]), restored(match[0]))
            )
        target, caption = restored(match["target"]).strip(), restored(match["caption"])
        caption = re.sub(r"\\([\[\]])(?!\[)", r"\1", caption)
        if titled := _TITLED.fullmatch(target):
            target, caption = titled[1], f"{caption} {titled[2]}"
        return placeholder(Placeholder("picture", target.strip("<>"), target, caption))

    def stars(word: re.Match[str]) -> str:
        """Protect the stars in a word from being read as emphasis, unless they mark it.

        `7*7` is a sum, and `f*ck` and `M*A*S*H` are words, but `un*like*ly` is emphasis.
        """
        is_word = len(re.findall(r"\*+", word[0])) == 1 or _STARRED_OUT.search(word[0])

        def star(run: re.Match[str]) -> str:
            is_sum = (word[0][run.start() - 1] + word[0][run.end()]).isdigit()
            return literal(run[0]) if is_word or is_sum else run[0]

        return _STARS.sub(star, word[0])

    text = as_markdown(with_signs_kept(source, literal))
    # Most prose has no path and no star within a word, and these patterns are slow to find that.
    if "\\" in text or "://" in text:
        text = _PATH.sub(path, text)
    text = _TAKEN.sub(taken, text)
    if "_" in text or "**/" in text or "**-" in text:
        text = _BLANK.sub(lambda match: literal(match[0]), text)
    if _STARS.search(text):
        text = _WORD_WITH_STAR.sub(stars, text)
    text = _FALSE_MARKER.sub(lambda match: match[1] + literal(match[2]), text)
    return text, tuple(placeholders)
