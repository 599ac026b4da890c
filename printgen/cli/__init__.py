"""Arguments and terminal output. Commands import the rest only when run, to keep --help quick."""

import gc
from typing import Annotated

import typer

from printgen.cli.audit import audit
from printgen.cli.balance import balance
from printgen.cli.build import build, check
from printgen.cli.calibrate import calibrate
from printgen.cli.export import export
from printgen.cli.init import init
from printgen.cli.layouts import layouts
from printgen.cli.mark_printed import mark_printed
from printgen.cli.odds import odds
from printgen.cli.preview import preview
from printgen.cli.schema import schema
from printgen.cli.stock import stock
from printgen.cli.terminal import prepare_streams, say

app = typer.Typer(
    name="printgen",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for _command in (
    init,
    check,
    preview,
    balance,
    build,
    audit,
    mark_printed,
    export,
    odds,
    calibrate,
    stock,
    layouts,
    schema,
):
    app.command()(_command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"printgen {version('printgen')}")
        raise typer.Exit


@app.callback()
def _printgen(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Turn YAML into the paper for a game of Invictus.

    New here? `printgen build` prints the example, and `printgen init my-event` starts your own.
    """


def main() -> None:
    prepare_streams()
    try:
        app(prog_name="printgen")
    finally:
        gc.freeze()  # or Python would search a large build for garbage on its way out
