"""Reads pasted HTML as a document, by the same rules as a Word file."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.inputs.documents.block_writer import document_of
from printgen.inputs.documents.blocks import Document
from printgen.inputs.documents.paste_styles import PasteStyles
from printgen.inputs.documents.paste_suggestions import accepted_texts, suggestions_in
from printgen.inputs.documents.paste_text import PasteText
from printgen.inputs.looks import BLACK, Look
from printgen.inputs.zipped_xml import TooLargeError

_NAME = "the paste"
_TAG = re.compile(r"<(/?)([A-Za-z][^\s/<>]{0,50}+)([^<>]*+)")
_QUOTED = re.compile("\"[^\"]*+\"|'[^']*+'")
_MOST_ATTRIBUTES = 200
_NEED_NO_END = re.compile(
    "p|li|d[dt]|t[dhr]|t(?:head|body|foot)|col(?:group)?|opt(?:ion|group)|r[pt]"
    "|[bh]r|wbr|img|input|meta|link|base|area|source|track|embed|param"
)
_REOPENED = re.compile("[abisu]|em|strong|font|big|small|code|nobr|strike|tt")
# These programs pick a light ink on dark shading by themselves, and a browser does not.
_FROM_OFFICE = re.compile(r"(?i)schemas-microsoft-com:office|content=.?(?:Libre|Open)Office")
# Chrome and Safari write out the colours that they drew, but may leave out the page's own.
_FROM_BROWSER = "-webkit-text-stroke-width"


def parse_paste(html: str, problems: Problems, google_slice: str = "") -> Document | None:
    """Read the HTML that is on a clipboard as a document, or return None with an error.

    `google_slice` is the clipboard's `application/x-vnd.google-docs-document-slice-clip+wrapped`.
    """
    try:
        if max(len(html), len(google_slice)) > limits.PASTE_BYTES:
            raise TooLargeError(f"{limits.PASTE_BYTES // 1_000_000} MB")
        return _read(html, google_slice, problems)
    except TooLargeError as error:
        message = f"{_NAME} is over the limit of {error}"
    except RecursionError:
        message = f"{_NAME} has too many things inside one another"
    hint = "paste it in smaller parts, or as plain text"
    problems.error("file-too-large", message, Location(_NAME), hint)
    return None


def _read(html: str, google_slice: str, problems: Problems) -> Document:
    tags = _count_tags(html)
    page = LexborHTMLParser(html.encode(errors="replace"))
    assert page.root is not None  # the parser makes one for any text
    styles, texts = PasteStyles(page, tags), None
    if suggestions := suggestions_in(google_slice):
        texts = accepted_texts(page.body or page.root, suggestions)
        message = f"{_NAME} has open suggestions, " + (
            "and holds both the old words and the new" if texts is None else "read as if accepted"
        )
        hint = "accept or reject them in Google Docs, and paste again"
        problems.warn("tracked-changes", message, Location(_NAME), hint)
    text = PasteText(page, styles, texts or {})
    is_ink_unknown = _FROM_BROWSER in html or _FROM_OFFICE.search(html)
    parts = text.read(page.root, Look(ink=None if is_ink_unknown else BLACK))
    if _FROM_BROWSER in html and text.is_mostly_pale:
        text = PasteText(page, styles, texts or {})
        parts = text.read(page.root, Look(behind=BLACK))
    document = document_of(parts, _NAME, text.pictures, problems)
    if text.has_hidden and not document.blocks:
        message = f"the hidden text of {_NAME} is not printed"
        problems.warn("left-out", message, Location(_NAME), "to print it, make it plain")
    return document


def _count_tags(html: str) -> int:
    """Return how many tags there are, and raise if they would swamp the parser.

    Its time grows with the square of their depth, of a tag's attributes and of a menu's options.
    It also copies each unended `<b>` and the like into every later paragraph.
    """
    count = depth = reopened = options = copies = 0
    unended = Counter[str]()
    for count, (end, name, rest) in enumerate(map(re.Match.groups, _TAG.finditer(html)), 1):
        name = name.lower()
        is_empty = rest.endswith("/") and (":" in name or unended["svg"])
        if not _NEED_NO_END.fullmatch(name) and not is_empty and (unended[name] or not end):
            step = -1 if end else 1
            unended[name] += step
            depth += step
            reopened += step * bool(_REOPENED.fullmatch(name))
        options += name == "option" and not end
        copies += reopened + options * (name == "option")
        if count > limits.PASTE_TAGS:
            raise TooLargeError(f"{limits.PASTE_TAGS:,} HTML tags")
        if copies > limits.NODES:
            raise TooLargeError(f"{limits.NODES:,} steps to read its unended tags and its menus")
        if (
            len(rest) > 2000
            and len(re.findall(r"[^\s/]+", _QUOTED.sub(" ", rest))) > _MOST_ATTRIBUTES
        ):
            raise TooLargeError(f"{_MOST_ATTRIBUTES} attributes in one HTML tag")
        if depth > limits.PASTE_DEPTH:
            raise TooLargeError(f"{limits.PASTE_DEPTH} things inside one another")
    return count
