"""Serves the event's site to a frame on the Pages screen.

It is sandboxed with no origin, so that its scripts cannot use the app's routes.
"""

import re
import secrets
from http import HTTPStatus
from pathlib import PurePosixPath

from starlette.responses import Response

from printgen.app.guard import SITE_PATH
from printgen.app.routing import Call, Refusal, Routes

routes = Routes(of_event=False)

_HEADERS = {
    "Content-Security-Policy": "sandbox allow-scripts; connect-src 'none'; frame-ancestors 'self'",
    "Cross-Origin-Opener-Policy": "unsafe-none",
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Access-Control-Allow-Origin": "null",  # for its fonts
}
_MEDIA_TYPES = {".html": "text/html", ".png": "image/png", ".jpg": "image/jpeg", ".ttf": "font/ttf"}
_POLICY = re.compile(rb'<meta http-equiv="Content-Security-Policy"[^>]*>')


@routes.get(SITE_PATH + "{key}/{path:path}")
def site_file(call: Call) -> Response:
    """Send a file from the site of the open event whose `site_key` is in the address."""
    path = f"site/{call.params['path']}"
    path += "index.html" if path.endswith("/") else ""
    for session in list(call.workspace.sessions.values()):
        is_its_key = secrets.compare_digest(ascii(call.params["key"]), ascii(session.site_key))
        if is_its_key and (snapshot := session.live.snapshot) and path in snapshot.site:
            media_type = _MEDIA_TYPES.get(PurePosixPath(path).suffix, "text/plain")
            data = snapshot.site[path]
            shown = _for_a_sandbox(data) if media_type == "text/html" else data
            return Response(shown, media_type=media_type, headers=_HEADERS)
    raise Refusal("The site has no such page.", "", HTTPStatus.NOT_FOUND)


def _for_a_sandbox(page: bytes) -> bytes:
    """Name this computer in a page's policy, since to WebKit a sandbox's 'self' matches nothing."""
    here = b"http://127.0.0.1:* http://localhost:*"
    return _POLICY.sub(lambda tag: tag[0].replace(b"&#39;self&#39;", here), page, count=1)
