"""The files to print, in order, each with what to load and what to do with it afterwards."""

from pydantic import BaseModel

from printgen.diagnostics import Problems
from printgen.pieces.registry import FILES
from printgen.pipeline import Plan
from printgen.printjob.document import PdfDocument
from printgen.printjob.start_here import PrintJob, print_plan
from printgen.printjob.supplies import Supplies, choose_supplies
from printgen.prose.wording import Words
from printgen.reading.default_words import default_words, for_system_none
from printgen.reading.loading import Loaded

# The title and purpose of the file that comes first, by whether the build is partial.
_FIRST = {
    False: ("Start here", "The shopping list and the stuffing plan."),
    True: ("Swap slip", "What to swap, add and take out."),
}


class FileRow(BaseModel):
    """One file to print, with what to load for it and what to do afterwards."""

    path: str
    title: str
    load: str
    sides: str
    sheets: int
    unit: str  # what is fed to the printer: a sheet or an envelope
    then: str
    skipped: int
    has_secrets: bool
    digest: str = ""  # once it has been written


def supplies_of(loaded: Loaded) -> Supplies:
    """Return the paper and stock that the event's settings choose, ignoring any problems."""
    return choose_supplies(loaded.layouts.catalogue, loaded.event.settings, Problems())


def for_paper(plan: Plan) -> list[PdfDocument]:
    """Return the plan's documents that are to be printed.

    Players' own PDFs and the brochure are left out, since they are sent.
    """
    sent = {"players", *(stem for stem, file in FILES.items() if not file.printed)}
    return [document for document in plan.job.documents if document.stem not in sent]


def file_rows(plan: Plan) -> list[FileRow]:
    """Return a row for each of the plan's files that is to be printed, in order."""
    assert plan.loaded
    words, documents = default_words(), for_paper(plan)
    words = words if plan.loaded.event.is_invictus else for_system_none(words)
    printing = print_plan(documents, supplies_of(plan.loaded))
    jobs = {job.path: job for job in printing.jobs}
    rows = []
    for document in documents:
        job = jobs.get(document.path)
        title, then = _title_and_finish(job, words) if job else _FIRST[plan.partial]
        medium = "paper" if job is None else "avery" if job.avery else job.medium
        stock, duplex = job.stock if job else "", document.duplex
        row = FileRow(
            path=document.path,
            title=title,
            load=words.say(f"plan.medium.{medium}", paper=printing.paper, stock=stock),
            sides="one side"
            if duplex == "off"
            else f"both sides, {words.say(f'plan.flip.{duplex}')}",
            sheets=document.sheets,
            unit="envelope" if medium == "envelopes" else "sheet",
            then=then,
            skipped=document.skipped,
            has_secrets=job is not None and document.audience != "public",
        )
        rows.append(row)
    return rows


def _title_and_finish(job: PrintJob, words: Words) -> tuple[str, str]:
    then = f"plan.finish.{job.finish}" if job.finish else f"plan.purpose.{job.stem}"
    return words.say(f"file.{job.stem}"), words.say(then, stock=job.stock)
