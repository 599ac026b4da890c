"""Arguments and terminal output. Commands import the rest only when run, to keep --help quick."""

import gc
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from printgen import second_process
from printgen.cli.audit import audit
from printgen.cli.balance import balance
from printgen.cli.build import build, check
from printgen.cli.calibrate import calibrate
from printgen.cli.cast import cast
from printgen.cli.common import fail
from printgen.cli.ending import ending_quickly
from printgen.cli.export import export
from printgen.cli.init import init
from printgen.cli.layouts import layouts
from printgen.cli.mail import mail
from printgen.cli.mark_printed import mark_printed
from printgen.cli.odds import odds
from printgen.cli.open import open_app
from printgen.cli.powershell import mend_arguments
from printgen.cli.schema import schema
from printgen.cli.stock import stock
from printgen.cli.streams import prepare_streams
from printgen.cli.terminal import say
from printgen.cli.tonight import tonight
from printgen.cli.upgrade import upgrade
from printgen.disk import OutputError


class _Commands(TyperGroup):
    """The group of commands, which mends their arguments and explains any failed write."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, mend_arguments(args))

    def main(self, *arguments: Any, **options: Any) -> Any:
        try:
            return super().main(*arguments, **options)
        except OutputError as error:
            fail(error.message, error.hint)


app = typer.Typer(
    name="printgen",
    cls=_Commands,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command("open")(open_app)
for _command in (
    init,
    check,
    balance,
    cast,
    mail,
    build,
    audit,
    mark_printed,
    tonight,
    export,
    odds,
    calibrate,
    stock,
    layouts,
    schema,
    upgrade,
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
    """Write a game of Invictus, or another LARP, and print all its paper.

    New here? `printgen open` opens the app, and `printgen build` prints the example.
    """


def main() -> None:
    """Run the command line."""
    prepare_streams()
    second_process.allow()
    gc.set_threshold(100_000)  # collect seldom: each pass walks the whole of a large event
    with ending_quickly():
        app(prog_name="printgen")
