"""The web server, on the loopback address alone."""

import secrets
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Self

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route

from printgen.app.guard import Guard
from printgen.app.help.routes import help_file
from printgen.app.screens import EVENT_ROUTES, SITE_ROUTES, START_ROUTES
from printgen.app.workspace import Workspace
from printgen.bundle import LAYOUTS, STATIC
from printgen.web_server import MEDIA_TYPES, ServerThread, listen_at


def listen(port: int) -> socket.socket:
    """Open a listening socket on the loopback address.

    Port 0 takes a free one. Raises OSError if the port cannot be had.
    """
    return listen_at("127.0.0.1", port)


class Server:
    """Serves from a thread of its own within a `with` block, and then closes the workspace."""

    def __init__(self, workspace: Workspace, listener: socket.socket) -> None:
        self.workspace, self.port = workspace, listener.getsockname()[1]
        self.key = secrets.token_urlsafe(24)
        app = Starlette(routes=_routes())
        app.state.workspace = workspace
        self._thread = ServerThread(Guard(app, self.port, self.key), listener)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._thread.ask_to_stop()
        self.workspace.close()
        self._thread.join()


def address(port: int, key: str = "", event: str = "") -> str:
    """Return the URL of the start page, or of the event with the id `event`."""
    path = f"/event/{event}/" if event else "/"
    return f"http://127.0.0.1:{port}{path}{f'?key={key}' if key else ''}"


def _routes() -> list[BaseRoute]:
    """Return every route of the app.

    No request names a file on disk: only those listed here can be had.
    """
    of_event = [route for routes in EVENT_ROUTES for route in routes.declared]
    return [
        Route("/static/{name}", _files(STATIC)),
        Route("/fonts/{name}", _files(LAYOUTS / "fonts")),
        Route("/help/{path:path}", help_file),
        *SITE_ROUTES.declared,
        Route("/", _page("start")),
        Mount("/api", routes=START_ROUTES.declared),
        Route("/event/{event}/", _page("event")),
        Mount("/event/{event}/api", routes=of_event),
    ]


def _page(kind: str) -> Callable[[Request], Awaitable[Response]]:
    """Return an endpoint that serves the front end's HTML, for the start page or an event."""

    async def endpoint(request: Request) -> Response:
        html = (STATIC / "index.html").read_text("utf-8")
        return Response(html.format(kind=kind), media_type="text/html")

    return endpoint


def _files(folder: Path) -> Callable[[Request], Response]:
    """Return an endpoint that serves by name the files of known types now in `folder`."""
    served = MEDIA_TYPES.keys() - {".html"}  # the one page is a template
    files = {file.name: file for file in folder.iterdir() if file.suffix in served}

    def endpoint(request: Request) -> Response:
        if file := files.get(request.path_params["name"]):
            return Response(file.read_bytes(), media_type=MEDIA_TYPES[file.suffix])
        return Response(status_code=404)

    return endpoint
