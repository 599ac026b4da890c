"""Takes out of prose whatever Markdown must not read, leaving a numbered hole for each.

References and pictures are filled in after parsing, so that a name such as `*Star*` is never read
as emphasis, and a parse can be kept while the casting changes.
"""

import re
from typing import Literal, NamedTuple

from printgen.sources.characters import DOTS

HOLE_START = "\ufdd0"
HOLE = re.compile("\ufdd0([0-9]+)\ufdd1")
REFERENCE = r"\[\[(?P<reference>[^\[\]]{1,200})\]\]"

_TAKEN = re.compile(
    r"\\(?P<escaped>[!-/:-@\[\]-`{-~])"
    rf"|{REFERENCE}"
    r"|!\[(?P<caption>(?:[^\[\]]|\[\[[^\[\]]{1,200}\]\]){0,2000}+)\]"
    r"\((?P<target>(?:[^()\n]|\([^()\n]{0,100}\)){1,1000}+)\)"
)
# In a Windows path or a web address, no backslash is an escape and no underscore is emphasis.
_PATH = re.compile(
    r"(?:(?<![A-Za-z])[A-Za-z]:\\|\\\\)[^\s|\[\]]*+(?:(?: [\w()]++){1,3}\\[^\s|\[\]]*+)*+"
    r"|https?://[^\s|\[\]]*+"
)
_STARS = re.compile(r"(?<=[A-Za-z0-9])\*++(?=[A-Za-z0-9])")
_WORD_WITH_STAR = re.compile(r"(?<!\S)[^\s*]*+\*\S*")
# A year, a sum, a lone sign, `# of` or Morse at the start of a line is no list and no heading.
_FALSE_MARKER = re.compile(
    r"^([ >]*+)([0-9]{4,}[.)](?= )|\+(?= +[0-9])|(?:[0-9]+[.)]|[-+*]|#+)(?= *$)"
    r"|#(?= of )|-(?= [- /]*+\.[-. /]*+$))",
    re.MULTILINE,
)
_PASTED_BULLET = re.compile(rf"^([ \t]*+)[{DOTS}][ \t\u00a0]++(?![{DOTS}\-–—])(?=\S)", re.MULTILINE)
_EMPTY_LINE = re.compile(r"^[ \t]*+\u00a0[ \t\u00a0]*+$", re.MULTILINE)
_TITLED = re.compile(r'(.*\S) +"(.*)"')


class Hole(NamedTuple):
    kind: Literal["text", "reference", "picture"]
    text: str  # the words themselves, what is between the brackets, or the path
    typed: str = ""
    caption: str = ""


def take_out(source: str) -> tuple[str, tuple[Hole, ...]]:
    holes: list[Hole] = []

    def hole(taken: Hole) -> str:
        holes.append(taken)
        return f"\ufdd0{len(holes) - 1}\ufdd1"

    def literal(text: str) -> str:
        return hole(Hole("text", text))

    def path(match: re.Match[str]) -> str:
        return re.sub(r"\\[*_]?|(?<=[/.])[*_]+", lambda sign: literal(sign[0]), match[0])

    def restored(text: str) -> str:
        return HOLE.sub(lambda match: holes[int(match[1])].text, text)

    def taken(match: re.Match[str]) -> str:
        if match["escaped"]:
            return literal(match["escaped"])
        if match["reference"]:
            return hole(Hole("reference", restored(match["reference"]), restored(match[0])))
        target, caption = restored(match["target"]).strip(), restored(match["caption"])
        if titled := _TITLED.fullmatch(target):
            target, caption = titled[1], f"{caption} {titled[2]}"
        return hole(Hole("picture", target.strip("<>"), target, caption))

    def stars(word: re.Match[str]) -> str:
        """`7*7` is a sum and `f*ck` a word, but `un*like*ly` is emphasis."""
        is_alone = len(re.findall(r"\*+", word[0])) == 1

        def star(run: re.Match[str]) -> str:
            is_sum = (word[0][run.start() - 1] + word[0][run.end()]).isdigit()
            return literal(run[0]) if is_alone or is_sum else run[0]

        return _STARS.sub(star, word[0])

    text = source
    if "\u00a0" in text:
        text = _EMPTY_LINE.sub("", text)
    if any(dot in text for dot in DOTS):
        text = _PASTED_BULLET.sub(r"\1- ", text)
    if "\\" in text or "://" in text:
        text = _PATH.sub(path, text)
    if "\\" in text or "[" in text:
        text = _TAKEN.sub(taken, text)
    if "*" in text and re.search(r"\*(?<=[A-Za-z0-9]\*)\**+[A-Za-z0-9]", text):
        text = _WORD_WITH_STAR.sub(stars, text)
    if re.search(r"\n[ >]*+[-+*#0-9]", f"\n{text}"):
        text = _FALSE_MARKER.sub(lambda match: match[1] + literal(match[2]), text)
    return text, tuple(holes)
