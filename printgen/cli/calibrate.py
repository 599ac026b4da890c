"""`printgen calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from printgen.cli.settings import with_print_flags
from printgen.cli.terminal import say

_NAME = "calibration.pdf"
Flip = Annotated[
    str,
    typer.Option(metavar="long-edge|short-edge|off", help="The flip to test, or off for one side."),
]
Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="PATH", help="A folder, or a name ending in .pdf.")
]


@with_print_flags("paper", "offset", "back_offset")
def calibrate(
    output: Output = Path("output"),
    duplex: Flip = "long-edge",
    **flags: object,
) -> None:
    """Make a test sheet that measures a printer's drift."""
    from printgen.calibration_sheet import calibration_pdf
    from printgen.disk import write_atomically
    from printgen.model.event import PrintSettings
    from printgen.model.sections.print_settings import apply_flags
    from printgen.theme.stock import bundled_catalogue

    try:
        chosen = apply_flags(PrintSettings(), flags | {"duplex": duplex})
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    sheet = bundled_catalogue().papers[chosen.paper or "a4"]
    path = output if output.suffix.casefold() == ".pdf" else output / _NAME
    write_atomically(path, calibration_pdf(sheet, chosen))
    flip = chosen.duplex.replace("-", " ")
    sides = "on one side" if chosen.duplex == "off" else f"on both sides, flipped on the {flip}"
    say(f"Wrote {path}")
    say(f"Print it on {sheet.name} paper at actual size, {sides}. It says what to do next.")
    say("Here its numbers are --offset and --back-offset, such as --offset 2mm,-1mm.")
