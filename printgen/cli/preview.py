"""`printgen preview`."""

from time import strftime

from printgen.cli.common import EventArgument, RunOption, find_event, run_or_exit, tally
from printgen.cli.serving import NoBrowser, Port, listen_or_exit, require, serve
from printgen.cli.terminal import saying_in_background


def preview(
    event: EventArgument = None,
    run: RunOption = None,
    port: Port = 0,
    no_browser: NoBrowser = False,
) -> None:
    """Show pages and problems in a browser, as you save."""
    from printgen.app.server import Server, address
    from printgen.app.workspace import PreviewWorkspace

    path = find_event(event)
    require(path, "`printgen init my-event` starts an event")
    run = run_or_exit(path, run)
    listener = listen_or_exit(port)
    own = address(listener.getsockname()[1])
    with saying_in_background() as say:
        say(f"The preview is at {own}")
        say("Save a file to see it change. Ctrl-C stops it.")
        workspace = PreviewWorkspace(
            path, lambda problems: say(f"{strftime('%H:%M:%S')}  {tally(problems)}."), run
        )
        with Server(workspace, listener):
            serve(workspace, None if no_browser else own)
        say("\nStopped.")
