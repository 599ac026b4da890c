"""Serves the manual, at the paths that it has in `docs/`, so that its links work unchanged."""

from pathlib import Path

from jinja2 import Environment
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from printgen.app.help.manual import guide_pages, manual_files, manual_page
from printgen.web_server import MEDIA_TYPES


def help_file(request: Request) -> Response:
    """Return a page of the manual with the guide's contents beside it, or one of its pictures."""
    path = request.path_params["path"]
    file = manual_files().get(path)
    if not file:
        return Response(status_code=404)
    if file.suffix != ".md":
        return Response(file.read_bytes(), media_type=MEDIA_TYPES[file.suffix])
    source = Path(__file__).with_name("page.html").read_text("utf-8")
    template = Environment(autoescape=True).from_string(source)
    return HTMLResponse(template.render(page=manual_page(path), guide=guide_pages()))
