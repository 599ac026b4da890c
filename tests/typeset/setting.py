"""Setting one paragraph, without an event around it."""

from functools import cache

from printgen.drawing.marks import BLACK, Drawing, Placed
from printgen.pdf.faces import load_face
from printgen.pdf.writer import write_pdf
from printgen.theme.styles import bundled_theme
from printgen.typeset.fonts import FontSet
from printgen.typeset.style_context import PieceStyle, StyleContext, TextStyle, ThemeStyles

READERS = ("pypdf", "poppler", "pdfium")


def context_of(theme, language="en", large_print=False):
    styles = ThemeStyles(theme, FontSet(theme, load_face, language), ink_saver=False)
    return StyleContext(styles, PieceStyle(BLACK, large_print))


@cache
def bundled(language="en", large_print=False):
    return context_of(bundled_theme(), language, large_print)


def paragraph(words, style="body", context=None, **look):
    text_style = TextStyle(style, **look)
    return (context or bundled()).text([(words, text_style)], text_style)


def drawn_lines(text, width):
    return text.whole(width).marks[0].lines


def lines_of(text, width):
    """The words of each line. An added hyphen is U+00AD."""
    lines = {}
    for line in drawn_lines(text, width):
        lines[line.baseline] = lines.get(line.baseline, "") + "".join(t for t, _ in line.runs)
    return list(lines.values())


def pdf_of(*texts, width=500):
    marks, y = [], 20
    for text in texts:
        marks.append(Placed(20, y, text.whole(width)))
        y += text.whole(width).height + 12
    return write_pdf([Drawing(width + 40, y + 20, marks)], "Test", "en")
