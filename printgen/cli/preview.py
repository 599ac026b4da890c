"""`printgen preview`."""

import errno
import os
from contextlib import suppress
from time import strftime
from typing import TYPE_CHECKING, Annotated

import typer

from printgen.cli.common import EventArgument, fail, find_event, tally
from printgen.cli.terminal import say, say_aside

if TYPE_CHECKING:
    from printgen.pipeline import Plan

Port = Annotated[
    int,
    typer.Option(min=0, max=65535, metavar="N", help="The port.", show_default="any free one"),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only say the address.")]


def preview(event: EventArgument = None, port: Port = 0, no_browser: NoBrowser = False) -> None:
    """Show pages and problems in a browser, as you save."""
    import webbrowser
    from threading import Thread

    from printgen.preview.live import Live
    from printgen.preview.server import Server

    path = find_event(event)
    if not os.path.exists(path):  # noqa: PTH110, as it never raises
        fail(f"there is no file or folder {path}", "`printgen init my-event` starts an event")
    live = Live(path, _tell)
    try:
        server = Server(live, port)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        reason = (
            "is in use, perhaps by another preview" if busy else f"is refused: {error.strerror}"
        )
        fail(f"port {port} {reason}", "choose another, or leave out --port to take a free one")
    with server, suppress(KeyboardInterrupt):
        Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            say(f"The preview is at {server.address}")
            say("Save a file to see it change. Ctrl-C stops it.")
            if not no_browser:  # some browsers do not return until they are closed
                Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
            live.run()
        finally:
            server.shutdown()
    say("\nStopped.")


def _tell(result: "Plan | Exception") -> None:
    with suppress(OSError):  # nobody may be reading the terminal any more
        if isinstance(result, Exception):
            say_aside(f"{strftime('%H:%M:%S')}  printgen itself failed. The page has the details.")
        else:
            say(f"{strftime('%H:%M:%S')}  {tally(result.problems)}.")
