"""`printgen open`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from printgen.cli.common import RunOption, run_or_exit
from printgen.cli.serving import NoBrowser, Port, listen_or_exit, require, serve
from printgen.cli.terminal import saying_in_background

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
) -> None:
    """Write, check and print an event in a browser."""
    import webbrowser

    from printgen.app.instances import Instances
    from printgen.app.server import Server, address, listen
    from printgen.app.session import remember_run
    from printgen.app.workspace import AppWorkspace, event_folder, own_folder
    from printgen.inputs.paths import real

    if event:
        require(event, "`printgen open` alone lets you find an event, or start one")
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
                workspace = AppWorkspace(own_folder())
                server = stack.enter_context(Server(workspace, listener))
                stack.enter_context(instances.running(server.port, server.key))
                own = address(server.port, server.key, workspace.open(event) if event else "")
        if found:
            if not no_browser:
                webbrowser.open(found)
            return
        say(f"printgen is at {own}")
        say("To stop it, choose Quit in its menu, or press Ctrl-C here.")
        serve(workspace, None if no_browser else own)
        say("\nStopped.")
