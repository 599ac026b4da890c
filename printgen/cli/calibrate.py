"""`printgen calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from printgen.cli import settings
from printgen.cli.common import fail
from printgen.cli.terminal import say

_NAME = "calibration.pdf"
Flip = Annotated[
    str,
    typer.Option(metavar="long-edge|short-edge|off", help="The flip to test, or off for one side."),
]
Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="PATH", help="A folder, or a name ending in .pdf.")
]


def calibrate(
    output: Output = Path("output"),
    paper: settings.Paper = None,
    duplex: Flip = "long-edge",
    offset: settings.Offset = None,
    back_offset: settings.BackOffset = None,
) -> None:
    """Make a test sheet that measures a printer's drift."""
    from printgen.gather.calibration import calibration_pages
    from printgen.layout.compositor import Compositor
    from printgen.layout.pens import FontCase
    from printgen.layout.setting import Typecase
    from printgen.look.stock import bundled_catalogue
    from printgen.look.templates import Templates
    from printgen.look.theme import bundled_theme
    from printgen.model.event import PrintSettings
    from printgen.model.settings import apply_flags
    from printgen.output.errors import OutputError, writing
    from printgen.pdf.faces import load_face
    from printgen.pdf.writer import write_pdf
    from printgen.wording import bundled_words

    flags = {"paper": paper, "duplex": duplex, "offset": offset, "back_offset": back_offset}
    try:
        chosen = apply_flags(PrintSettings(), flags)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    theme, words = bundled_theme(), bundled_words()
    compositor = Compositor(Templates(words), Typecase(theme, FontCase(theme, load_face), True))
    sheet = bundled_catalogue().papers[chosen.paper or "a4"]
    pages = calibration_pages(compositor, words, sheet, chosen)
    data = write_pdf(pages, words.say("calibration.title"), words.say("language"), chosen.duplex)
    path = output if output.suffix.casefold() == ".pdf" else output / _NAME
    try:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    except OutputError as error:
        fail(error.message, error.hint)
    flip = chosen.duplex.replace("-", " ")
    sides = "on one side" if chosen.duplex == "off" else f"on both sides, flipped on the {flip}"
    say(f"Wrote {path}")
    say(f"Print it on {sheet.name} paper at actual size, {sides}. It says what to do next.")
