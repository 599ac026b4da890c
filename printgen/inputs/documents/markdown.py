"""Parts Markdown into a document's blocks, and puts right what Google Docs adds to it."""

import binascii
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress

from printgen.inputs.documents.blocks import DocumentBlock, embed, plain
from printgen.inputs.documents.google_tabs import MAY_HAVE_TABS, tab_names
from printgen.text.odd_characters import LINE_BREAK

_DATA = r"<?data:image/[\w.+-]++;base64,([A-Za-z0-9+/=]*+)>?"
_PICTURE_DATA = re.compile(rf"^ {{0,3}}\[([^\]\n]{{1,100}})\]: *{_DATA} *$", re.MULTILINE)
_PICTURE = re.compile(rf"!\[[^\]\n]{{0,2000}}+\](?:\[([^\]\n]{{1,100}})\]|\({_DATA}\))")
_ANCHOR = re.compile(r"^(#{1,6} .*?)\{#[^\s{}]*+\} *+$", re.MULTILINE)
_EMPTY_HEADING = re.compile(r"^#{1,6} [ *]*+$", re.MULTILINE)
CONTENTS_LINE = re.compile(r"^[ *]*+\[[^\[\]\n]{1,300}+\]\(#[^\s()]*+\)[ *]*+$", re.MULTILINE)
_OWN_LINK = re.compile(r"\[([^\[\]\n]{1,300}+)\]\((?:#[^\s()]*+|\1)\)")
_FOOTNOTE = re.compile(r"^\[\^(\w{1,20})\]: *(.*)$", re.MULTILINE)
_ESCAPED_REFERENCE = re.compile(r"\\\[(\**)\\\[([^\[\]\n]{1,200}?)\\\](\**)\\\]")

_HEADING = re.compile(r" ?(#{1,6}) +(?!of )\S")
_UNDERLINE = re.compile(r" {0,3}(?:(=+)|--+) *")
_ITEM = re.compile(r" ?(?:[-*+•]|[0-9]{1,3}[.)])[ \t]++(?![-* ]*+$)\S")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+")


def is_from_google(text: str) -> bool:
    """Return whether the text has the picture data or heading anchors of Google Docs."""
    return bool(_PICTURE_DATA.search(text) or _ANCHOR.search(text))


def with_pictures_out(text: str, pictures: dict[str, bytes]) -> str:
    """Move pictures that are written into the text as data to `pictures`.

    The text that is returned names them by path, and each of its lines keeps its number.
    """
    defined = {label: _embedded(data, pictures) for label, data in _PICTURE_DATA.findall(text)}

    def picture(match: re.Match[str]) -> str:
        return defined.get(match[1], match[0]) if match[1] else _embedded(match[2], pictures)

    return _PICTURE.sub(picture, _PICTURE_DATA.sub("", text))


def _embedded(encoded: str, pictures: dict[str, bytes]) -> str:
    data = b""  # which is reported as a damaged picture
    with suppress(binascii.Error):
        data = b64decode(encoded + "==")
    return embed(data, pictures)


def without_export_marks(text: str) -> str:
    """Return exported Markdown as its document looked in the editor.

    Anchors, tabs' names and the table of contents go, references are unescaped, and footnotes are
    put in place.
    """

    def reference(match: re.Match[str]) -> str:
        """Unescape one reference, moving any unpaired stars outside it.

        Emphasis that starts or ends inside it must still pair with its other half.
        """
        name, stars = f"[[{plain(match[2])}]]", re.findall(r"(?<!\\)\*+", match[0])
        if len(stars) != 1:
            return name
        before = match.string[max(0, match.start() - 2000) : match.start()].rpartition("\n")[2]
        is_open = before.removeprefix("* ").count(stars[0]) % 2
        return f"{name}{stars[0]}" if is_open else f"{stars[0]}{name}"

    text = _EMPTY_HEADING.sub("", _ANCHOR.sub(lambda match: match[1].rstrip(), text))
    text = _OWN_LINK.sub(r"\1", CONTENTS_LINE.sub("", text))
    if MAY_HAVE_TABS.search(text):
        tabs = {b.line for b in tab_names(list(blocks_of(text, 0))) if b.line == b.last_line}
        text = "\n".join("" if n in tabs else line for n, line in enumerate(text.split("\n")))
    text = _ESCAPED_REFERENCE.sub(reference, text)
    text = re.sub(r"(?m)^&nbsp; *$", "", text)
    cited = set(re.findall(r"\[\^(\w{1,20})\](?!:)", text))
    notes = {label: note.strip() for label, note in _FOOTNOTE.findall(text) if label in cited}
    text = _FOOTNOTE.sub(lambda match: "" if match[1] in notes else match[0], text)
    return re.sub(
        r"\[\^(\w{1,20})\]", lambda m: f" ({notes.pop(m[1])})" if m[1] in notes else m[0], text
    )


def blocks_of(text: str, first_line: int) -> Iterator[DocumentBlock]:
    """Yield the blocks of a Markdown text, numbering its lines from `first_line`."""
    lines, start = text.split("\n"), 0
    while start < len(lines):
        if not lines[start].strip():
            start += 1
            continue
        end, rank = _extent(lines, start)
        own = lines[start:end]
        source, first, last = "\n".join(own), first_line + start, first_line + end - 1
        if rank:
            yield DocumentBlock("heading", source, first, last, rank)
        elif len(own) > 1 and _TABLE_RULE.fullmatch(own[1]):
            yield DocumentBlock(
                "table", source, first, last, rows=tuple(map(_cells, own[:1] + own[2:]))
            )
        else:
            yield DocumentBlock("item" if _ITEM.match(own[0]) else "paragraph", source, first, last)
        start = end


def _extent(lines: list[str], start: int) -> tuple[int, int]:
    """Return the line after the block that starts here, and its rank as a heading, or 0."""
    if heading := _HEADING.match(lines[start]):
        return start + 1, len(heading[1])
    is_item, end = bool(_ITEM.match(lines[start])), start + 1
    if not is_item and end < len(lines) and (underline := _UNDERLINE.fullmatch(lines[end])):
        return end + 1, 1 if underline[1] else 2
    for number in range(start + 1, len(lines)):
        line = lines[number]
        if not line.strip():
            continue
        is_inside = is_item and line.startswith(("  ", "\t"))
        if not is_inside and (number > end or _HEADING.match(line) or _ITEM.match(line)):
            break
        end = number + 1
    return end, 0


def _cells(line: str) -> tuple[str, ...]:
    cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line.strip()))
    return tuple(re.sub(" *<br ?/?> *", LINE_BREAK, cell.strip()) for cell in cells)
