"""Runs a web application from a thread, for the app and for the phones alike."""

import socket
from threading import Thread
from typing import Any

import uvicorn
from starlette.types import ASGIApp

# Listed here because on Windows, Python takes them from the registry, where they are often wrong.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpeg": "image/jpeg",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain",
}


def listen_at(host: str, port: int) -> socket.socket:
    """Open a listening socket. Port 0 takes a free one. Raises OSError if it cannot be had."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Or each answer's body would wait 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class ServerThread(Thread):
    """Serves an application on a listening socket, which it closes at the end.

    `settings` are uvicorn's.
    """

    def __init__(self, app: ASGIApp, listener: socket.socket, **settings: Any) -> None:
        usual: dict[str, Any] = {
            "loop": "asyncio",
            "http": "h11",
            "ws": "none",
            "lifespan": "off",
            "log_config": None,
            "log_level": "critical",  # a terminal that nobody reads would block the server
            "proxy_headers": False,
            "server_header": False,
            "timeout_graceful_shutdown": 2,
        }
        self._server = uvicorn.Server(uvicorn.Config(app, **usual | settings))
        super().__init__(target=self._server.run, args=[[listener]], daemon=True)

    def ask_to_stop(self) -> None:
        self._server.should_exit = True
