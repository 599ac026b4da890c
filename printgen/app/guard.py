"""Refuses every request but those of the app's own page, and adds security headers.

The app needs this because it holds every secret of the event, and writes files.
"""

import hashlib
import secrets
from http import HTTPStatus
from http.client import HTTP_PORT

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

SITE_PATH = "/site/"
KEY_HEADER = "Printgen-Key"

_HEADERS = {
    "Cache-Control": "no-store",  # a browser's cache is on disk
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; "
    "style-src 'self'; img-src 'self' blob:; font-src 'self'; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_FOREIGN = "printgen answers only its own page. Type its address into the browser to open it."
_NO_KEY = "This address lacks printgen's key. Start printgen again, and it will open the right one."


class Guard:
    """Refuses a request that lacks the key, or that comes from another site.

    A browser sends its cookies to every port of a host. So the cookie holds only a pass to the
    app's own pages, scripts and fonts, and each request under `api/` must bring the key itself.
    """

    def __init__(self, app: ASGIApp, port: int, key: str) -> None:
        self._app, self._key = app, key
        self._cookie, self._pass = f"printgen-{port}", hashlib.sha256(key.encode()).hexdigest()
        endings = (f":{port}", "") if port == HTTP_PORT else (f":{port}",)
        self._hosts = {name + ending for name in ("127.0.0.1", "localhost") for ending in endings}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        refusal = self._refusal(request)
        brings_key = not refusal and _matches(request.query_params.get("key"), self._key)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if brings_key:
                    cookie = f"{self._cookie}={self._pass}; Path=/; HttpOnly; SameSite=Strict"
                    headers.append("Set-Cookie", cookie)
            await send(message)

        answer = PlainTextResponse(refusal, HTTPStatus.FORBIDDEN) if refusal else self._app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, request: Request) -> str:
        """Return the reason to refuse a request, or an empty string if it may pass.

        Host and origin are checked as well as the key, since another site can point its own name at
        this machine, or have a browser send a request to it.
        """
        hosts = [host.lower() for host in request.headers.getlist("Host")]
        if len(hosts) != 1 or hosts[0] not in self._hosts:
            return _FOREIGN
        origin = f"http://{hosts[0]}"
        # The event's site is shown with no origin and no cookie. Its address has its own key.
        if request.scope["path"].startswith(SITE_PATH):
            return "" if request.headers.get("Origin", origin) in (origin, "null") else _FOREIGN
        if request.headers.get("Origin", origin) != origin:
            return _FOREIGN
        # WebKit calls a link to a new tab cross-site, even from the app's own page. Whoever opens
        # a tab cannot read it, and a GET changes nothing.
        opens_tab = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
        is_own = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        if not (is_own or opens_tab):
            return _FOREIGN
        return "" if self._is_admitted(request) else _NO_KEY

    def _is_admitted(self, request: Request) -> bool:
        """Return whether a request has the key, or has the cookie and needs no more."""
        # A link cannot send a header, and some routes have a `key` of their own, hence `access`.
        offered = request.headers.get(KEY_HEADER), *map(request.query_params.get, ("key", "access"))
        if any(_matches(one, self._key) for one in offered):
            return True
        has_pass = _matches(request.cookies.get(self._cookie), self._pass)
        return has_pass and "api" not in request.scope["path"].split("/")


def _matches(offered: str | None, secret: str) -> bool:
    # compare_digest takes constant time, but raises for a string that is not ASCII.
    return bool(offered) and secrets.compare_digest(ascii(offered), ascii(secret))
