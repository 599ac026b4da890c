"""The printer's test sheet as a PDF. It is made without an event."""

from printgen.model.event import PrintSettings
from printgen.pdf.faces import load_face
from printgen.pdf.writer import write_pdf
from printgen.printjob.calibration import calibration_pages
from printgen.prose.wording import bundled_words
from printgen.templates.rendering import Templates
from printgen.theme.stock import Paper
from printgen.theme.styles import bundled_theme
from printgen.typeset.fonts import FontSet
from printgen.typeset.style_context import ThemeStyles
from printgen.typeset.typesetter import Typesetter


def calibration_pdf(paper: Paper, settings: PrintSettings) -> bytes:
    """Return the printer's test sheet as a PDF, in the bundled theme and wording."""
    theme, words = bundled_theme(), bundled_words()
    fonts = FontSet(theme, load_face, words.say("language"))
    typesetter = Typesetter(Templates(words), ThemeStyles(theme, fonts, True))
    pages = calibration_pages(typesetter, words, paper, settings)
    return write_pdf(pages, words.say("calibration.title"), words.say("language"), settings.duplex)
