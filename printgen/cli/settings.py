"""The `print` section's settings, as flags."""

from typing import Annotated, Any

import typer


def _flag(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help, show_default=False)


Paper = Annotated[str | None, _flag("a4|letter", "The paper. By default the stock's, or A4.")]
Duplex = Annotated[str | None, _flag("long-edge|short-edge|off", "Print on both sides.")]
Labels = Annotated[str | None, _flag("STOCK", "Label stock, such as 5163, L7163 or plain.")]
Badges = Annotated[str | None, _flag("STOCK", "Badge stock, such as 5395, L4785 or plain.")]
Cards = Annotated[str | None, _flag("STOCK", "A card size, such as poker, or ready-cut stock.")]
EnvelopeStyle = Annotated[str | None, _flag("labels|direct|fold-up", "How to make envelopes.")]
EnvelopeSize = Annotated[str | None, _flag("SIZE", "Such as DL, C6 or #10.")]
SkipLabels = Annotated[str | None, _flag("N", "Labels already gone from the first sheet.")]
Offset = Annotated[str | None, _flag("X,Y", "Move everything on stock, such as 1mm,-2mm.")]
BackOffset = Annotated[str | None, _flag("X,Y", "Move the backs of cards further, such as 3mm,0.")]
InkSaver = Annotated[
    bool | None, typer.Option("--ink-saver/--no-ink-saver", help="No colour and no tints.")
]
LargePrint = Annotated[
    bool | None, typer.Option("--large-print/--no-large-print", help="18 pt, for everyone.")
]
NAMES = (
    *("paper", "duplex", "labels", "badges", "cards", "envelope_style", "envelope_size"),
    *("skip_labels", "offset", "back_offset", "ink_saver", "large_print"),
)
