"""The jobs to print, in order, each with what to load and what to do with it afterwards."""

from pydantic import BaseModel

from printgen.diagnostics import Problems
from printgen.pieces.registry import FILES
from printgen.pipeline import Plan
from printgen.printjob.document import PdfDocument
from printgen.printjob.start_here import JoinedJob, PrintJob, print_plan
from printgen.printjob.supplies import Supplies, choose_supplies
from printgen.prose.wording import Words
from printgen.reading.default_words import default_words, for_system_none
from printgen.reading.loading import Loaded

# The title and purpose of the file that comes first, by whether the build is partial.
_FIRST = {
    False: ("Start here", "The shopping list and the stuffing plan."),
    True: ("Swap slip", "What to swap, add and take out."),
}
_PLAYERS = "Players’ papers"
_STORYTELLERS = "Storytellers’ papers"


class PileRow(BaseModel):
    """One of the files that a job is joined from, which can also be printed alone."""

    path: str
    title: str
    first_sheet: int
    sheets: int
    then: str
    has_secrets: bool
    digest: str = ""


class FileRow(BaseModel):
    """One job to print, or the plan, with what to load for it and what to do afterwards."""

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
    piles: list[PileRow] = []

    @property
    def files(self) -> list["FileRow | PileRow"]:
        return [self, *self.piles]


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
    """Return a row for the plan or slip, and then one for each job."""
    assert plan.loaded
    words = default_words()
    words = words if plan.loaded.event.is_invictus else for_system_none(words)
    printing = print_plan((), plan.job.loads, supplies_of(plan.loaded))
    rows = [_job_row(job, printing.paper, words) for job in printing.loads]
    if first := first_file(plan):
        title, then = _FIRST[plan.partial]
        row = FileRow(
            path=first.path,
            title=title,
            load=words.say("plan.medium.paper", paper=printing.paper),
            sides="one side",
            sheets=first.sheets,
            unit="sheet",
            then=then,
            skipped=0,
            has_secrets=False,
        )
        rows.insert(0, row)
    return rows


def first_file(plan: Plan) -> PdfDocument | None:
    """Return the organiser's plan or swap slip, unless it is omitted."""
    return next((one for one in plan.job.documents if one.stem == "start-here"), None)


def _job_row(job: JoinedJob, paper: str, words: Words) -> FileRow:
    piles = [_pile_row(pile, job.for_storytellers, words) for pile in job.piles]
    titles = [pile.title for pile in piles]
    title = words.listing(titles) if job.medium != "paper" or len(piles) == 1 else _PLAYERS
    medium, number = "avery" if job.avery else job.medium, job.path[len("jobs/") :].split("-")[0]
    both = "" if job.duplex == "off" else words.say(f"plan.flip.{job.duplex}")
    return FileRow(
        path=job.path,
        title=f"{number}. {_STORYTELLERS if job.for_storytellers else title}",
        load=words.say(f"plan.medium.{medium}", paper=paper, stock=job.stock),
        sides=f"both sides, {both}" if both else "one side",
        sheets=job.sheets,
        unit="envelope" if medium == "envelopes" else "sheet",
        then=words.say("plan.unread") if job.for_storytellers else "",
        skipped=job.piles[0].skipped,
        has_secrets=any(pile.has_secrets for pile in piles),
        piles=piles,
    )


def _pile_row(pile: PrintJob, for_storytellers: bool, words: Words) -> PileRow:
    then = f"plan.finish.{pile.finish}" if pile.finish else f"plan.purpose.{pile.stem}"
    return PileRow(
        path=pile.path,
        title=words.say(f"file.{pile.stem}"),
        first_sheet=pile.first_sheet,
        sheets=pile.sheets,
        then="" if for_storytellers else words.say(then, stock=pile.stock),
        has_secrets=FILES[pile.stem].audience != "public",
    )
