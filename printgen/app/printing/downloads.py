"""Makes the downloads that leave the organiser's machine: PDFs, the site and the shop's zip.

Each is built from the event as it now is, and leaves by `outgoing.release`.
"""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from printgen.app.printing.builds import Builds, options_for
from printgen.app.printing.file_rows import file_rows, first_file, supplies_of
from printgen.app.routing import Refusal
from printgen.disk import writing
from printgen.model.event import Event
from printgen.model.parsing.ids import slug
from printgen.model.published import has_brochure
from printgen.options import Options
from printgen.pipeline import BuildSession, Plan
from printgen.printjob.document import PdfDocument
from printgen.printjob.shop_ticket import TICKET_NAME, shop_name, shop_ticket
from printgen.reading.loading import output_name
from printgen.reprints.stored import Way


class Download(NamedTuple):
    data: bytes
    name: str
    media_type: str = "application/zip"


def player_file_name(event: Event, id: str) -> str:
    """Return a name for a player's PDF from the character's present name, unlike any other's."""
    person = event.people[id]
    is_shared = sum(slug(one.name) == slug(person.name) for one in event.people.values()) > 1
    words = f"{person.name} {person.player} {person.packet}" if is_shared else person.name
    return f"{slug(words)}.pdf"


def player_pdf(builds: Builds, id: str, name: str, anyway: bool) -> Download:
    """Make and audit one player's PDF. `name` guards against an id that has changed hands."""

    def check_name(plan: Plan) -> None:
        if not plan.loaded or getattr(plan.loaded.event.people.get(id), "name", None) != name:
            message = "Nothing was downloaded, because that character has just been renamed."
            raise Refusal(message, "Choose them again.", HTTPStatus.CONFLICT)

    options = Options(frozenset({"players"}), (id,))
    plan, files = _build_afresh(builds, options, "download", anyway, check_name)
    assert plan.loaded
    [data] = files.values()
    return Download(data, player_file_name(plan.loaded.event, id), "application/pdf")


def one_pdf(builds: Builds, document: PdfDocument, anyway: bool) -> Download:
    """Make and audit one file of the whole build, other than a player's PDF."""
    _, files = _build_afresh(builds, Options(frozenset({document.stem})), "download", anyway)
    return Download(files[document.path], document.path.rpartition("/")[2], "application/pdf")


def brochure_pdf(builds: Builds) -> Download:
    """Make and audit the brochure, or refuse if the event has none."""
    whole = builds.plan_or_refuse()
    assert whole.loaded
    if not has_brochure(whole.loaded.event):
        hint = "Give your characters a teaser first."
        raise Refusal("There is no brochure yet.", hint, HTTPStatus.CONFLICT)
    _, files = _build_afresh(builds, Options(frozenset({"brochure"})), "download", anyway=False)
    [data] = files.values()
    return Download(data, f"{output_name(whole.loaded.event)}-brochure.pdf", "application/pdf")


def site_zip(builds: Builds, anyway: bool) -> Download:
    """Make and audit the Narrator's site, and return it as a zip."""
    plan, files = _build_afresh(builds, Options(frozenset({"site"})), "download", anyway)
    return zipped(plan, "site", {path.removeprefix("site/"): data for path, data in files.items()})


def shop_zip(builds: Builds, id: str) -> Download:
    """Make the build `id` again for a copy shop, and return it as a zip with a job ticket.

    It skips no used labels, and does not allow for the drift of the organiser's printer.
    """
    build = builds.offered(id)
    if build.is_marked:  # a build of the changes would now find none
        message = "Those files are already marked as printed."
        raise Refusal(message, "Make the files again first.", HTTPStatus.CONFLICT)
    options = options_for(build.scope, 0, offset=(0, 0), back_offset=(0, 0))
    anyway = bool(build.verdict.errors)
    # The event may have changed meanwhile.
    plan, files = _build_afresh(builds, options, "shop", anyway, lambda _: builds.offered(id))
    with builds.session.live.builder() as builder:
        ticket = ticket_for(builder, plan)
    named = {shop_name(path): data for path, data in files.items()}
    return zipped(plan, "copy-shop", {TICKET_NAME: ticket} | named)


def ticket_for(builder: BuildSession, plan: Plan) -> bytes:
    """Return the copy shop's job ticket as a PDF. `builder` is the session that made the plan."""
    assert plan.loaded
    supplies, typesetter = supplies_of(plan.loaded), builder.typesetter_for(plan.loaded)
    ticket = shop_ticket(first_file(plan), plan.job.loads, supplies, typesetter, plan.loaded.words)
    return plan.pdf(ticket)


def _build_afresh(
    builds: Builds,
    options: Options,
    way: Way,
    anyway: bool,
    confirm: Callable[[Plan], object] = lambda plan: None,
) -> tuple[Plan, dict[str, bytes]]:
    """Build and release some files, and return the plan and their bytes by path.

    They are made in a temporary folder, so that the build that is being printed stays the latest.
    `confirm` may refuse them before anything is recorded.
    """
    builds.plan_or_refuse()
    with writing(builds.own_folder), builds.working():
        builds.own_folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=builds.own_folder) as folder:
            plan, landed = builds.write(options, Path(folder) / "download")
            confirm(plan)
            paths = [*(one.path for one in plan.job.documents), *plan.site]
            paths = [row.path for row in file_rows(plan)] if way == "shop" else paths
            message = "Nothing was downloaded, because the files failed their check."
            return plan, builds.release(plan, landed, way, paths, builds.check(message, anyway))


def zipped(plan: Plan, purpose: str, files: Mapping[str, bytes]) -> Download:
    """Pack files into a zip that is named after the event and `purpose`."""
    assert plan.loaded
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return Download(packed.getvalue(), f"{output_name(plan.loaded.event)}-{purpose}.zip")
