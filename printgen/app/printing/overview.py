"""Works out what the Print screen shows of the printing. None of it is a secret."""

from pydantic import BaseModel, NonNegativeInt
from typing_extensions import TypedDict

from printgen.app.printing.builds import Builds, options_for
from printgen.app.printing.file_rows import FileRow, file_rows, for_paper, supplies_of
from printgen.app.printing.last_build import LastBuild, Scope
from printgen.app.printing.stock_choices import Choice, StockView, of_stock
from printgen.app.printing.verdict import VerdictView, as_problems
from printgen.app.problems import Problem, problems_report
from printgen.pieces.registry import FILES
from printgen.pipeline import Plan
from printgen.printjob.start_here import SwapSlip
from printgen.reprints.sent import PUBLISHED
from printgen.reprints.slip import StaleFile
from printgen.reprints.stored import Way


class PrintChoices(BaseModel):
    """What the organiser has chosen on the screen, if anything."""

    scope: Scope | None = None
    used: NonNegativeInt = 0
    sheet: str = ""  # the `key` of the sheet on which that many labels were clicked


class PileView(TypedDict):
    path: str
    title: str
    first_sheet: int
    sheets: int
    then: str
    has_secrets: bool


class FileView(TypedDict):
    path: str
    title: str
    load: str
    sides: str
    sheets: int
    unit: str
    then: str
    skipped: int
    has_secrets: bool
    ticked: bool
    piles: list[PileView]


class Markable(TypedDict):
    """A build that can be marked as printed."""

    id: str
    made: float
    files: list[FileView]


class BuildView(Markable):
    is_marked: bool
    folder: str
    verdict: VerdictView


class SetView(TypedDict):
    """Files that have left to be printed, and are not yet marked."""

    id: str
    way: Way
    when: float
    titles: list[str]  # none if it is the whole event


class UsedSheet(StockView):
    key: str
    file: str
    used: int
    is_reset: bool  # labels were counted on other stock


class SinceMarked(TypedDict):
    marked: float | None
    has_news: bool
    sheets: int
    packets: list[int]
    envelopes: list[str]
    stale: list[str]
    told: list[str]  # what has gone out with words that are now secret


class PlayerName(TypedDict):
    id: str
    name: str
    player: str
    packet: int


class Printing(TypedDict):
    scope: Scope
    build: BuildView | None  # only while its files match the event and the choices
    earlier: Markable | None
    sets: list[SetView]  # newest first, but for the files of `build` or `earlier`
    planned: list[FileView]
    problems: list[Problem]
    sheet: UsedSheet | None
    since: SinceMarked | None
    has_site: bool
    players: list[PlayerName]


class Overview:
    """Settles what to print, from the organiser's choices, the last build and the print record.

    `scope` is everything or only the changes, and `used` is how many labels of `stock` to skip.
    """

    def __init__(self, builds: Builds, whole: Plan, wishes: PrintChoices) -> None:
        assert whole.loaded
        self._builds, self._whole, self._loaded = builds, whole, whole.loaded
        current = builds.current(whole)
        changes = self._plan("changes", 0) if whole.loaded.marking else None
        self._changes = None if changes is None or changes.failed() else changes
        self._has_news = bool(self._changes and self._changes.job.moves_paper)
        self.scope: Scope = "changes" if self._has_news else "all"
        if wishes.scope in ("all", self.scope):  # with no news, there are no changes to ask for
            self.scope = wishes.scope or self.scope
        elif current:
            self.scope = current.scope
        self._build = current if current and current.scope == self.scope else None
        self._sheet = self._part_used_sheet()
        self.stock, latest = self._sheet[1].value if self._sheet else "", builds.latest()
        self.used = latest.still_skipped(self.stock) if latest else 0
        if self._build and not self._build.is_marked:
            self.used = self._build.skipped
        key = self._key(self._sheet[1]) if self._sheet else ""
        if key and wishes.sheet == key:
            builds.keep_used(key, wishes.used)
        if self._sheet and key in builds.history.used:
            self.used = min(builds.history.used[key], len(self._sheet[1].cells) - 1)
            if self._build and self._build.skipped != self.used:
                self._build = current = None
        self._earlier = None if current else latest

    def shown(self) -> Printing:
        """Return all that the screen shows: the build, the planned files and what has changed."""
        builds, plan = self._builds, self._plan(self.scope, self.used)
        known = {problem.code for problem in self._whole.problems}
        problems = [problem for problem in plan.problems if problem.code not in known]
        if self._build:  # its warnings include those about the output folder
            problems = as_problems(self._build.warnings)
        return {
            "scope": self.scope,
            "build": self._build_view(self._build) if self._build else None,
            "earlier": _unmarked(self._earlier) if self._earlier else None,
            "sets": self._sets(),
            "planned": [_file(row, False) for row in file_rows(plan)],
            "problems": problems_report(problems, builds.spoiler_free)["problems"],
            "sheet": self._used_sheet(*self._sheet) if self._sheet else None,
            "since": self._since(self._changes) if self._changes else None,
            "has_site": bool(self._whole.site),
            "players": [
                {
                    "id": person.id,
                    "name": person.name,
                    "player": person.player,
                    "packet": person.packet,
                }
                for person in self._loaded.event.present
            ],
        }

    def _sets(self) -> list[SetView]:
        """Return the sets that may be on paper, unless the screen offers to mark them already."""
        record, latest = self._loaded.record, self._build or self._earlier
        found: dict[str, SetView] = {}
        for one in sorted(record.sets if record else (), key=lambda one: one.way == "shop"):
            is_latest = one.way == "printer" and latest and one.when >= latest.made
            if not is_latest and (one.way != "download" or self._loaded.marking):
                stems = (stem for stem in one.stems if one.build.partial and stem in FILES)
                titles = [FILES[stem].title for stem in stems] or ["Swap slip"] * one.build.partial
                found[one.id] = {"id": one.id, "way": one.way, "when": one.when, "titles": titles}
        return sorted(found.values(), key=lambda one: -one["when"])

    def _plan(self, scope: Scope, used: int) -> Plan:
        if scope == "all" and used == self._loaded.event.settings.skip_labels:
            return self._whole
        return self._builds.plan(self._whole, options_for(scope, used))

    def _part_used_sheet(self) -> tuple[str, Choice] | None:
        """Return the title and stock of the one file that can start on a part-used sheet."""
        for document in reversed(for_paper(self._plan(self.scope, 0))):
            file = FILES.get(document.stem)
            if file and file.medium in ("labels", "badges") and (stock := document.proofs[0].stock):
                sheet = of_stock(stock, supplies_of(self._loaded))
                return (file.title, sheet) if stock.grid and len(sheet.cells) > 1 else None
        return None

    def _key(self, sheet: Choice) -> str:
        """Return the key under which a count of used labels is kept.

        A count holds for one stock, and only until the printing is marked.
        """
        return f"{sheet.value}/{self._builds.record}"

    def _used_sheet(self, title: str, sheet: Choice) -> UsedSheet:
        key, latest = self._key(sheet), self._builds.latest()
        counts = [n for other, n in self._builds.history.used.items() if other != key]
        counts += (
            [latest.still_skipped(latest.sheet)] if latest and latest.sheet != self.stock else []
        )
        is_reset = any(counts) and not self.used
        return {"key": key, "file": title, "used": self.used, "is_reset": is_reset, **sheet.view}

    def _build_view(self, build: LastBuild) -> BuildView:
        return {
            **_markable(build),
            "is_marked": build.is_marked,
            "folder": str(self._builds.session.folder / build.landed),
            "verdict": build.verdict.shown(self._builds.spoiler_free),
        }

    def _since(self, changes: Plan) -> SinceMarked:
        """Summarise the swap slip: what has changed since the last printing was marked."""
        documents = for_paper(changes)
        slip = documents[0].proofs[0].piece.view
        assert isinstance(slip, SwapSlip)
        return {
            "marked": self._loaded.record.marked or None if self._loaded.record else None,
            "has_news": self._has_news,
            "sheets": sum(row.sheets for row in file_rows(changes)) if documents[1:] else 0,
            "packets": [part.packet for part in slip.sections if part.packet and not part.envelope],
            "envelopes": [part.envelope for part in slip.sections if part.envelope],
            "stale": [file.name for file in slip.stale],
            "told": [_whose(file) for file in changes.job.stale if file.secret],
        }


def _whose(file: StaleFile) -> str:
    if file.path in PUBLISHED:
        return f"the {PUBLISHED[file.path]}"
    return f"the PDF made for {file.name or file.player or 'a deleted character'}"


def _unmarked(build: LastBuild) -> Markable | None:
    """Return the view of an out-of-date build, if it can still be marked as printed.

    It may have been printed before it went out of date.
    """
    return None if build.is_marked or build.verdict.forbids_printing else _markable(build)


def _markable(build: LastBuild) -> Markable:
    files = [_file(row, row.digest in build.ticked) for row in build.files]
    return {"id": build.id, "made": build.made, "files": files}


def _file(row: FileRow, ticked: bool) -> FileView:
    return FileView(
        path=row.path,
        title=row.title,
        load=row.load,
        sides=row.sides,
        sheets=row.sheets,
        unit=row.unit,
        then=row.then,
        skipped=row.skipped,
        has_secrets=row.has_secrets,
        ticked=ticked,
        piles=[
            PileView(
                path=pile.path,
                title=pile.title,
                first_sheet=pile.first_sheet,
                sheets=pile.sheets,
                then=pile.then,
                has_secrets=pile.has_secrets,
            )
            for pile in row.piles
        ],
    )
