"""What `printgen open` and `printgen preview` share."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printgen.cli.common import fail

if TYPE_CHECKING:
    from socket import socket

    from printgen.app.workspace import Workspace

Port = Annotated[
    int,
    typer.Option(min=0, max=65535, metavar="N", help="The port.", show_default="any free one"),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only say the address.")]

_TICK = 0.25  # seconds between looks for Ctrl-C, which on Windows does not end a wait


def require(event: Path, hint: str) -> None:
    if not os.path.exists(event):  # noqa: PTH110, as it never raises
        fail(f"there is no file or folder {event}", hint)


def listen_or_exit(port: int) -> "socket":
    from printgen.app.server import listen

    try:
        return listen(port)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        reason = "is in use, perhaps by printgen" if busy else f"is refused: {error.strerror}"
        fail(f"port {port} {reason}", "choose another, or leave out --port to take a free one")


def serve(workspace: "Workspace", to_open: str | None) -> None:
    """Until Ctrl-C, or Quit on the page."""
    import webbrowser
    from threading import Thread

    from printgen.app.garbage import sweeping_at_rest

    with suppress(KeyboardInterrupt), sweeping_at_rest() as sweep_if_due:
        if to_open:  # some browsers do not return until they are closed
            Thread(target=webbrowser.open, args=[to_open], daemon=True).start()
        while not workspace.quit.wait(_TICK):
            sweep_if_due()
