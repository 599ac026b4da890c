"""Answers the phones. It is apart from the app, and has no route that edits the event.

Whatever it sends is already in memory, so no request ever names a file.
"""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from functools import cache
from http import HTTPStatus
from pathlib import PurePosixPath

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from printgen.bundle import LAYOUTS, STATIC
from printgen.diagnostics.hints import for_app
from printgen.disk import OutputError
from printgen.tonight import bounds
from printgen.tonight.played import MOST_TAPS
from printgen.tonight.shared_night import SharedNight
from printgen.tonight.taps import SentTap, TapRefusedError
from printgen.web_server import MEDIA_TYPES

STORYTELLERS = "/storytellers/"
HEARTBEAT = 8  # seconds; a phone that hears nothing for much longer says so

_HEADERS = {
    "Cache-Control": "no-cache",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",  # the key is in the address
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_SECRET_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'",
}
_FONTS = ("AtkinsonHyperlegibleNext-Regular", "AtkinsonHyperlegibleNext-Bold", "DejaVuSans")
_NO_PAGE = "There is no such page. Scan the code again, or ask whoever is running printgen."


@cache
def _front_end() -> dict[str, bytes]:
    """Return the files of the storytellers' pages, by their paths beneath the key."""
    names = ("storytellers.js", "storytellers.css", "preact.js")
    return {
        "": (STATIC / "storytellers.html").read_bytes(),
        **{name: (STATIC / name).read_bytes() for name in names},
        **{f"fonts/{n}.ttf": (LAYOUTS / "fonts" / f"{n}.ttf").read_bytes() for n in _FONTS},
    }


class PhoneApp:
    """Gives anyone the files in `site`, and the storytellers' pages to whoever has the key.

    `is_near` says whether an address is on the local network. `on_visit` is told the address of
    each device that is given a page, and the host that it asked for.
    """

    def __init__(
        self, is_near: Callable[[str], bool], on_visit: Callable[[str, str], None]
    ) -> None:
        self.site: Mapping[str, bytes] = {}
        self.storytellers: tuple[str, SharedNight] | None = (
            None  # with their key, while they are on
        )
        self._is_near, self._on_visit = is_near, on_visit
        self._public_rate = bounds.RateLimit(burst=100, each_second=20)
        self._keyed_rate = bounds.RateLimit(burst=600, each_second=200)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._answer(Request(scope, receive))
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        await response(scope, receive, send)

    async def _answer(self, request: Request) -> Response:
        path, address = request.scope["path"], request.client.host if request.client else ""
        key, slash, route = path.removeprefix(STORYTELLERS).partition("/")
        night = self._night_for(key)
        if not self._is_near(address):
            return _refusal(HTTPStatus.FORBIDDEN, "printgen answers only the local network.")
        if not (self._keyed_rate if night else self._public_rate).allows(address):
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS, "Too many requests. Wait a moment.")
        sizes = (len(name) + len(value) for name, value in request.headers.raw)
        if len(path) + len(request.scope["query_string"]) + sum(sizes) > bounds.LARGEST_HEAD:
            return _refusal(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "That is too long.")
        if night and request.method == "POST" and route == "tap":
            response = await _tap(request, night)
        elif request.method not in ("GET", "HEAD"):
            return _refusal(HTTPStatus.NOT_FOUND, _NO_PAGE)
        elif night and slash:
            response = await self._storytellers_page(request, key, route, night)
        else:
            response = RedirectResponse(f"{path}/") if night else self._site_page(path)
        if night:
            response.headers.update(_SECRET_HEADERS)
        if response.status_code == HTTPStatus.OK:
            self._on_visit(address, request.headers.get("Host", ""))
        return response

    def _night_for(self, key: str) -> SharedNight | None:
        right, night = self.storytellers or ("", None)
        # compare_digest takes constant time, but raises for a string that is not ASCII.
        return night if secrets.compare_digest(ascii(key), ascii(right)) else None

    def _site_page(self, path: str) -> Response:
        if f"site{path}/index.html" in self.site:
            return RedirectResponse(f"{path}/")
        name = f"site{path}index.html" if path.endswith("/") else f"site{path}"
        return _file(name, self.site.get(name))

    async def _storytellers_page(
        self, request: Request, key: str, route: str, night: SharedNight
    ) -> Response:
        match route:
            case "night":
                seen = request.query_params.get("seen", "")
                await night.wait_for_news(seen, HEARTBEAT)
                if self._night_for(key) is not night:  # it was changed during the wait
                    return _refusal(HTTPStatus.NOT_FOUND, _NO_PAGE)
                if night.stamp == seen:
                    return Response(status_code=HTTPStatus.NO_CONTENT)
                return Response(night.view, media_type="application/json")
            case "book":
                return JSONResponse(night.edition.book)
            case "absences":
                return JSONResponse(await run_in_threadpool(night.absences))
            case "taps" | "every-tap":
                most = 30 if route == "taps" else MOST_TAPS
                return JSONResponse(await run_in_threadpool(night.taps, most))
        pictures = night.edition.html.pictures
        return _file(route or "index.html", _front_end().get(route, pictures.get(route)))


async def _tap(request: Request, night: SharedNight) -> Response:
    """Save a tap. A phone tries again after a status of 500 or more, and gives up after others."""
    body = bytearray()
    try:
        async with asyncio.timeout(bounds.BODY_PATIENCE):
            async for chunk in request.stream():
                body += chunk
                if len(body) > bounds.LARGEST_BODY:
                    return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That is too long.")
        view = await run_in_threadpool(night.add, SentTap.model_validate_json(body))
        return Response(view, media_type="application/json")
    except (TimeoutError, ClientDisconnect):
        return _refusal(HTTPStatus.GATEWAY_TIMEOUT, "It did not all arrive.")
    except ValidationError:
        return _refusal(HTTPStatus.BAD_REQUEST, "printgen did not understand it. Reload the page.")
    except TapRefusedError as error:
        return _refusal(HTTPStatus.CONFLICT, str(error))
    except OutputError as error:
        message = f"{error.message}. On the laptop, {for_app(error.hint)}."
        return _refusal(HTTPStatus.INSUFFICIENT_STORAGE, message)


def _file(name: str, data: bytes | None) -> Response:
    if data is None:
        return _refusal(HTTPStatus.NOT_FOUND, _NO_PAGE)
    return Response(data, media_type=MEDIA_TYPES[PurePosixPath(name).suffix])


def _refusal(status: HTTPStatus, message: str) -> Response:
    """Return a refusal that ends the connection, so that no more of the request is read."""
    return PlainTextResponse(message, status, {"Connection": "close"})
