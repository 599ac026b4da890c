"""The preview's web server. It holds every secret, so it answers its own page and nobody else.

No request names a file on disk: every answer comes from memory.
"""

import json
import os
import re
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qs, quote, unquote

from printgen.bundle import LAYOUTS
from printgen.preview.live import Live
from printgen.preview.pictures import Pictures

_PAGE = Path(__file__).parent / "page"
_FONTS = (
    "Cinzel-Bold.ttf",
    "AtkinsonHyperlegibleNext-Regular.ttf",
    "AtkinsonHyperlegibleNext-Bold.ttf",
)
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_HEADERS = {
    "Cache-Control": "no-store",  # a browser's cache is on disk
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_PICTURE = re.compile(r"/picture/([0-9a-f]{32})-([1-9][0-9]{1,2})\.png")
_PATIENCE = 20  # seconds that a request for news is held open


class Answer(NamedTuple):
    body: bytes
    type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    save_as: str = ""


def _refusal(status: HTTPStatus, reason: str) -> Answer:
    return Answer(f"{reason}\n".encode(), status=status)


def _json(document: object) -> Answer:
    return Answer(json.dumps(document).encode(), "application/json")


_NOT_FOUND = _refusal(HTTPStatus.NOT_FOUND, "The preview has nothing of that name.")


class Server(ThreadingTCPServer):
    """Raises OSError if the port cannot be had. Port 0 takes a free one."""

    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use

    def __init__(self, live: Live, port: int) -> None:
        self._live, self._pictures, self.is_closed = live, Pictures(), False
        super().__init__(("127.0.0.1", port), _Handler)
        port = self.server_address[1]
        self.address = f"http://127.0.0.1:{port}/"
        endings = (f":{port}", "") if port == 80 else (f":{port}",)
        self.hosts = {name + ending for name in ("127.0.0.1", "localhost") for ending in endings}
        files = [*_PAGE.iterdir(), *(LAYOUTS / "fonts" / name for name in _FONTS)]
        self._fixed = {
            f"/{file.name}".removesuffix("index.html"): Answer(file.read_bytes(), _TYPES[suffix])
            for file in files
            if (suffix := file.suffix) in _TYPES
        }

    def server_close(self) -> None:
        self.is_closed = True
        self._pictures.close()
        super().server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # a browser may hang up at any time
            super().handle_error(request, client_address)

    def answer(self, path: str, query: dict[str, list[str]]) -> Answer:
        if path == "/state":
            return _json(self._live.state(query.get("seen", [""])[0], _PATIENCE))
        if path.startswith("/download/"):
            return self._download(path.removeprefix("/download/"))
        with self._live.reading():
            return self._fixed.get(path) or self._read(path, query)

    def _read(self, path: str, query: dict[str, list[str]]) -> Answer:
        edition, view, keys = self._live.edition, query.get("view", [""])[0], query.get("key", [])
        if match := _PICTURE.fullmatch(path):
            png = self._pictures.png(match[1], int(match[2]))
            return Answer(png, "image/png") if png else _NOT_FOUND
        if path == "/contents":
            return _json(edition.contents() if edition else [])
        if path == "/looking":
            self._live.look_at(view, frozenset(keys))
            return _json(None)
        leaves = edition.leaves(view) if edition else {}
        if path == "/leaves":
            return _json(
                [
                    {"key": leaf.key, "caption": leaf.caption, "group": leaf.group}
                    | {"width": leaf.drawing.width, "height": leaf.drawing.height}
                    for leaf in leaves.values()
                ]
            )
        if path == "/address" and keys and keys[0] in leaves:
            return _json(self._pictures.address(leaves[keys[0]].drawing))
        return _NOT_FOUND

    def _download(self, path: str) -> Answer:
        edition = self._live.settled()
        if edition is None:
            return _refusal(HTTPStatus.CONFLICT, "The event has errors. Mend them, and try again.")
        if path not in edition.documents:
            return _NOT_FOUND
        pdf = edition.plan.pdf(edition.documents[path])
        return Answer(pdf, "application/pdf", save_as=path.rpartition("/")[2])


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if not self._is_our_own():
            reason = f"The preview answers only itself. Type {self.server.address} to open it."
            answer = _refusal(HTTPStatus.FORBIDDEN, reason)
        else:
            try:
                answer = self.server.answer(unquote(path), parse_qs(query))
            except Exception as error:  # such as an old page's picture, since deleted
                reason = f"That cannot be drawn ({type(error).__name__})."
                answer = _refusal(HTTPStatus.INTERNAL_SERVER_ERROR, reason)
        if self.server.is_closed:  # a connection that is kept open outlives the listening socket
            self.close_connection = True
        else:
            self._send(answer)

    do_HEAD = do_GET

    def _send(self, answer: Answer) -> None:
        self.send_response(answer.status)
        self.send_header("Content-Type", answer.type)
        self.send_header("Content-Length", str(len(answer.body)))
        if answer.save_as:
            name = quote(answer.save_as)
            self.send_header("Content-Disposition", f"attachment; filename*=UTF-8''{name}")
        # An unread body would otherwise be taken for a second request, with headers of its own.
        if "Content-Length" in self.headers or "Transfer-Encoding" in self.headers:
            self.send_header("Connection", "close")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(answer.body)

    def _is_our_own(self) -> bool:
        """Another site can point its own name at this machine, or have a browser ask for it."""
        hosts = [host.lower() for host in self.headers.get_all("Host", [])]
        return (
            len(hosts) == 1
            and hosts[0] in self.server.hosts
            and self.headers.get("Origin", f"http://{hosts[0]}") == f"http://{hosts[0]}"
            and self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        )

    def end_headers(self) -> None:
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        super().end_headers()

    def version_string(self) -> str:
        return "printgen"

    def log_message(self, format: str, *args: Any) -> None:
        pass
