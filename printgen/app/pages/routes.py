"""The routes of the Pages screen, and of the pages that other screens show."""

from dataclasses import replace
from http import HTTPStatus

from starlette.responses import Response
from typing_extensions import TypedDict

from printgen.app.guard import SITE_PATH
from printgen.app.live.snapshot import Files, Snapshot
from printgen.app.modes import EVERY_MODE, Mode
from printgen.app.pages.contents import View, contents, find_entry
from printgen.app.pages.entry_pages import entry_pages
from printgen.app.pages.file_pages import file_pages, refreshed
from printgen.app.pages.page import PagePicture
from printgen.app.pages.page_search import Spot, find_words
from printgen.app.printing import downloads
from printgen.app.printing.builds import Builds
from printgen.app.routing import Call, Refusal, Routes, file_response

routes = Routes()

_DPI = range(24, 601)
_BINDER = "storyteller/binder.pdf"
_CHAPTERS = {"encounters": "fights", "clocks": "clocks", "plots": "plots"}  # of the binder


class ListedView(TypedDict):
    view: str
    group: str
    name: str
    note: str
    mark: str
    file: str


class ContentsView(TypedDict):
    views: list[ListedView]
    site: str


class PageView(TypedDict):
    key: str
    caption: str
    group: str
    width: float
    height: float
    unset: bool
    picture: str | None


class PagesView(ListedView):
    """A view's heading and pages. Its `name` is empty if the event has no such view."""

    old: bool  # these pages are from before an error
    pages: list[PageView]
    found: Spot | None  # where the words that were asked for are printed


@routes.get("/contents", EVERY_MODE)
def list_contents(call: Call) -> ContentsView:
    session = call.session
    snapshot, files = session.live.snapshot, session.live.files
    views = (
        contents(snapshot.event, files.documents, session.mode is Mode.PRINT) if snapshot else []
    )
    return {"views": list(map(_listed_view, views)), "site": f"{SITE_PATH}{session.site_key}/"}


@routes.get("/pages", EVERY_MODE)
def list_pages(call: Call) -> PagesView:
    """Return a view's heading and pages, all from one reading of the event.

    The pages whose keys are in `near`, or failing that the one numbered `at`, get a picture's
    address. With `words`, the reply also says where those are printed.
    """
    live, name, at = call.session.live, call.query.get("view", ""), call.query.get("at", "")
    with live.pausing_build():
        is_built, snapshot, files = live.is_built, live.snapshot, live.files
        spoiler_free = call.session.mode is Mode.PRINT
        view, pages = (
            _find_view(name, snapshot, files, spoiler_free)
            if snapshot
            else (View(name, "", ""), [])
        )
        near = set(call.query.getlist("near"))
        shown = [page for page in pages if page.key in near]
        pictures = {}
        for page in shown or pages[: int(at) + 1 if at.isdecimal() else 1][-1:]:
            drawing = (
                refreshed(page, snapshot)
                if snapshot and page.proofs and not is_built
                else page.drawing
            )
            pictures[page.key] = call.session.pictures.address(drawing) if drawing else None
        listed = [_page_view(page, pictures.get(page.key)) for page in pages]
        is_old = view.file in files.old and any(page.proofs for page in pages)
        spot = find_words(call.query.get("words", ""), pages)
        return {**_listed_view(view), "old": is_old, "pages": listed, "found": spot}


@routes.get("/picture/{address}/{dpi:int}", EVERY_MODE)
def picture(call: Call) -> Response:
    """Send a page's picture as a PNG, by the address that `list_pages` gave it."""
    address, dpi = call.params["address"], call.params["dpi"]
    with call.session.live.pausing_build():
        png = call.session.pictures.png(address, dpi) if dpi in _DPI else None
    if png is None:
        raise Refusal("There is no such picture.", "", HTTPStatus.NOT_FOUND)
    return Response(png, media_type="image/png")


@routes.get("/download", EVERY_MODE)
def download(call: Call) -> Response:
    """Send a view's PDF, freshly made and audited.

    `name` is the name that the reader saw on the view. If that has changed, nothing is sent.
    """
    plan = call.session.live.final_plan()
    if plan is None or plan.loaded is None:
        message = "Nothing was downloaded, because the event has errors."
        raise Refusal(message, "Mend them, and try again.", HTTPStatus.CONFLICT)
    documents = {document.path: document for document in plan.job.documents}
    asked = call.query.get("view"), call.query.get("name")
    for view in contents(plan.loaded.event, documents, call.session.mode is Mode.PRINT):
        if (view.view, view.name) == asked and view.file:
            document, anyway = documents[view.file], "anyway" in call.query
            builds = call.session.part(Builds, plan.loaded.event.details.run)
            with builds.lock:
                if document.stem != "players":
                    return file_response(*downloads.one_pdf(builds, document, anyway))
                person = plan.loaded.event.people[document.proofs[0].piece.owner or ""]
                return file_response(*downloads.player_pdf(builds, person.id, person.name, anyway))
    message = "Nothing was downloaded, because that file has just been renamed or removed."
    raise Refusal(message, "Choose it again.", HTTPStatus.NOT_FOUND)


def _find_view(
    name: str, snapshot: Snapshot, files: Files, spoiler_free: bool
) -> tuple[View, list[PagePicture]]:
    """Return the view called `name`, and its pages.

    A view that the event does not have comes back with no name.
    """
    section, _, id = name.partition("/")
    listed = (v for v in contents(snapshot.event, files.documents, spoiler_free) if v.view == name)
    view = next(listed, View(name, "", ""))
    if section == "file" and view.file:
        return view, file_pages(files.documents[view.file])
    entry = None if spoiler_free else find_entry(snapshot.event, section, id)
    if entry is None:
        return view, []
    pages = entry_pages(entry, snapshot)
    if not pages and section in _CHAPTERS and _BINDER in files.documents:
        return View(name, "", "the binder", file=_BINDER), [
            page
            for page in file_pages(files.documents[_BINDER])
            if any(getattr(p.piece.view, "section", "") == _CHAPTERS[section] for p in page.proofs)
        ]
    title = next(
        filter(None, (getattr(entry, one, "") for one in ("name", "title", "time", "id"))), ""
    )
    return replace(view, name=title), pages


def _page_view(page: PagePicture, picture: str | None) -> PageView:
    return {
        "key": page.key,
        "caption": page.caption,
        "group": page.group,
        "width": page.size.width,
        "height": page.size.height,
        "unset": page.drawing is None,
        "picture": picture,
    }


def _listed_view(view: View) -> ListedView:
    return ListedView(
        view=view.view,
        group=view.group,
        name=view.name,
        note=view.note,
        mark=view.mark,
        file=view.file,
    )
