"""Reads a Word document into blocks of Markdown, and warns of what it shows that is not read."""

import re

from printgen.diagnostics import Problems
from printgen.inputs.documents.block_writer import document_of
from printgen.inputs.documents.blocks import Document
from printgen.inputs.documents.google_tabs import tab_names
from printgen.inputs.documents.paragraphs import TextParagraph
from printgen.inputs.documents.word_text import WordText
from printgen.inputs.zipped_xml import ZippedXml, reporting_damage
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of, quoted

_PAGE_NUMBER = re.compile(r"(?i)\W*(?:(?:page|p\.)\W*)?[0-9]*(?:\W*of\W*[0-9]*|\W+[0-9]+)?\W*")


def parse_word(data: bytes, name: str, problems: Problems) -> Document | None:
    """Read a .docx file as a document, or return None with an error."""
    with reporting_damage(name, "a Word document (.docx)", "unreadable-document", problems):
        package = ZippedXml(data)
        text = WordText(package)
        body = text.body()
        pictures, margins = dict(text.pictures), list(text.margins())
        document = document_of(body, name, pictures, problems)
        tabs = {block.line for block in tab_names(document.blocks)}
        document.blocks = [block for block in document.blocks if block.line not in tabs]
        document.size = package.unpacked
        _report_margins(document, margins, problems)
        return document
    return None


def _report_margins(
    document: Document, margins: list[tuple[str, list[TextParagraph]]], problems: Problems
) -> None:
    """Warn of each header or footer, unless it holds only a page number or the title."""
    title = document.whole.lines[document.blocks[0].line - 1 if document.blocks else 0]
    for kind, paragraphs in margins:
        words = [one_line(p.words) for p in paragraphs if not _PAGE_NUMBER.fullmatch(p.words[:60])]
        words = [text for text in words if key_of(text) != key_of(title[:200])]
        if words or any(run.is_markdown for p in paragraphs for run in p.runs):
            what = quoted(" ".join(words)) if words else "a picture"
            message = f"the page {kind} is not printed, and it holds {what}"
            hint = "move it into the text, or delete it"
            problems.warn("left-out", message, document.lines(1, 1), hint)
