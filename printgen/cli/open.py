"""`printgen open`."""

import errno
import os
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printgen.cli.common import RunOption, fail, run_or_exit
from printgen.cli.terminal import saying_in_background

if TYPE_CHECKING:
    from socket import socket

    from printgen.app.workspace import Workspace

Port = Annotated[
    int,
    typer.Option(min=0, max=65535, metavar="N", help="The port.", show_default="any free one"),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only say the address.")]
StopAfter = Annotated[
    float,
    typer.Option(
        min=0,
        metavar="MINUTES",
        help="Stop once no tab has been open for this long.",
        show_default="never",
    ),
]

_TICK = 0.25  # seconds between looks for Ctrl-C, which on Windows does not end a wait
EventArgument = Annotated[
    Path | None,
    typer.Argument(
        metavar="[EVENT]",
        help="A YAML file or a folder. Without it, the app opens on its start page.",
        show_default=False,
    ),
]


def open_app(
    event: EventArgument = None,
    run: RunOption = None,
    port: Port = 0,
    no_browser: NoBrowser = False,
    stop_after: StopAfter = 0,
) -> None:
    """Write, check and print an event in a browser."""
    import webbrowser

    from printgen.app.instances import Instances
    from printgen.app.server import Server, address, listen
    from printgen.app.session import remember_run
    from printgen.app.workspace import Workspace, event_folder, own_folder
    from printgen.inputs.paths import real

    if event and not os.path.exists(event):  # noqa: PTH110, as it never raises
        hint = "`printgen open` alone lets you find an event, or start one"
        fail(f"there is no file or folder {event}", hint)
    if run and event:
        remember_run(event_folder(own_folder(), event), run_or_exit(event, run))
    elif run:
        raise typer.BadParameter("name the event too", param_hint="--run")
    instances = Instances(own_folder())
    with saying_in_background() as say, ExitStack() as stack:
        with instances.starting():
            if found := instances.find(event and real(event), port):
                say(f"printgen is already running at {found}")
            else:
                try:
                    listener = listen(port or instances.last_port())
                except OSError:
                    listener = listen_or_exit(port)
                workspace = Workspace(own_folder())
                server = stack.enter_context(Server(workspace, listener))
                stack.enter_context(instances.running(server.port, server.key))
                own = address(server.port, server.key, workspace.open(event) if event else "")
        if found:
            if not no_browser:
                webbrowser.open(found)
            return
        say(f"printgen is at {own}")
        say("To stop it, choose Quit in its menu, or press Ctrl-C here.")
        serve(workspace, None if no_browser else own, 60 * stop_after)
        say("\nStopped.")


def listen_or_exit(port: int) -> "socket":
    """Open a listening socket on `port`, or exit with the reason why it cannot be had."""
    from printgen.app.server import listen

    try:
        return listen(port)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        reason = "is in use, perhaps by printgen" if busy else f"is refused: {error.strerror}"
        fail(f"port {port} {reason}", "choose another, or leave out --port to take a free one")


def serve(workspace: "Workspace", to_open: str | None, patience: float = 0) -> None:
    """Open `to_open` in a browser, then wait for Ctrl-C or Quit, collecting garbage when idle.

    With `patience`, it also returns once nobody has used the app for that many seconds.
    """
    import webbrowser
    from threading import Thread

    from printgen.app.absence import Absence
    from printgen.app.garbage import sweeping_at_rest

    absence = Absence(workspace, patience)
    with suppress(KeyboardInterrupt), sweeping_at_rest() as sweep_if_due:
        if to_open:  # some browsers do not return until they are closed
            Thread(target=webbrowser.open, args=[to_open], daemon=True).start()
        while not workspace.quit.wait(_TICK) and not (patience and absence.is_too_long()):
            sweep_if_due()
