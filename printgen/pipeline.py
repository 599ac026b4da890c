"""The stages in order. A check is a build that writes nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from printgen.checks.canton import check_canton
from printgen.checks.playable import check_playable
from printgen.checks.text import check_text
from printgen.diagnostics import Location, Problems
from printgen.gather.document import Document
from printgen.gather.job import Gatherer, Job, Progress, Selection
from printgen.gather.supplies import choose_supplies
from printgen.layout.compositor import Compositor
from printgen.layout.pens import FontCase
from printgen.layout.setting import Typecase
from printgen.loading import Loaded, default_output, load
from printgen.look.faults import LayoutError
from printgen.manifest import Manifest, OutputFile, PrintRecord
from printgen.options import Options, find_people
from printgen.output.errors import OutputError
from printgen.output.folder import OutputFolder
from printgen.pdf.faces import load_face
from printgen.pdf.writer import write_pdf
from printgen.pieces.piles import ENVELOPE_PILES, Piles


@dataclass
class Plan:
    """A build, in memory: laid out and imposed, but not yet drawn. It has no files after errors."""

    problems: Problems
    loaded: Loaded | None = None
    job: Job = field(default_factory=Job)
    site: Mapping[str, bytes] = field(default_factory=dict)
    partial: bool = False
    settings: Mapping[str, str] = field(default_factory=dict)

    def failed(self, strict: bool = False) -> bool:
        return self.problems.has_errors or (strict and len(self.problems) > 0)

    def pdf(self, document: Document) -> bytes:
        assert self.loaded
        language = self.loaded.words.say("language")
        return write_pdf(document.pages, document.title, language, document.duplex)

    def manifest(self) -> Manifest:
        assert self.loaded
        event, job = self.loaded.event, self.job
        files = [document.listed() for document in job.documents]
        files += (OutputFile(path, "public") for path in self.site)
        packets = {person.id: person.packet for person in event.people.values()}
        codes = {envelope.id: envelope.code for envelope in event.envelopes}
        record = PrintRecord(tuple(job.filed), packets, codes, self.settings)
        return Manifest(tuple(files), event.details.id, self.partial, record, tuple(job.withdrawn))


def _quietly(task: str, done: int, total: int) -> None:
    pass


class Press:
    """Plans builds. Planning one event again sets only the pieces that changed."""

    def __init__(self, progress: Progress = _quietly) -> None:
        self._progress = progress
        self._compositor: Compositor | None = None
        self._made_for: object = None

    def plan(self, path: Path, options: Options, skip: Sequence[Path] = ()) -> Plan:
        problems = Problems()
        loaded = load(path, problems, options.flags, skip)
        if loaded is None:
            return Plan(problems)
        event, look = loaded.event, loaded.look
        compositor = self._compositor_for(loaded)
        check_text(event, problems, compositor.case.fonts.covers)
        if not problems.has_errors:  # half an event would raise false alarms
            check_canton(event, problems)
            check_playable(event, problems)
        selection = _selection(loaded, options, problems)
        piles = Piles(event, look.theme, look.words)
        compositor.begin(piles.public.details())
        supplies = choose_supplies(look.catalogue, event.settings, problems)
        if selection.since:
            _compare_settings(selection.since.settings, supplies.chosen, problems)
        stages = event, piles, look.words, compositor, supplies, selection, problems
        try:
            job = Gatherer(*stages, self._progress).gather()
        except LayoutError as error:
            place = error.location or event.details.location
            problems.error("layout", error.message, place, error.hint)
        _report_missing_glyphs(compositor.case.fonts, problems)
        if problems.has_errors:
            return Plan(problems, loaded)
        site: Mapping[str, bytes] = {}
        if selection.wants("site"):
            from printgen.web.site import site_files

            site = site_files(event, look.words, look.theme.colours)
        if not job.documents and not site:
            message = "this event has nothing to print of what was asked for"
            hint = "ask for other files"
            if event.envelopes and any(stem.startswith("envelope") for stem in selection.only):
                style = event.settings.envelope_style
                hint = f"with `envelope_style: {style}`, ask for {','.join(ENVELOPE_PILES[style])}"
            problems.error("nothing-to-print", message, Location("--only"), hint)
        return Plan(problems, loaded, job, site, selection.partial, supplies.chosen)

    def write(self, plan: Plan, output: Path | None) -> Path | None:
        """Where the files landed; if they did not, None, and an error in the plan."""
        assert plan.loaded
        try:
            with OutputFolder(output or default_output(plan.loaded.event), plan.partial) as folder:
                for path, data in self._files(plan):
                    folder.write(path, data)
                return folder.commit(plan.manifest())
        except OutputError as error:
            plan.problems.error("output", error.message, Location(str(error.path)), error.hint)
            return None

    def _files(self, plan: Plan) -> Iterator[tuple[str, bytes]]:
        done, total = 0, sum(len(document.pages) for document in plan.job.documents)
        for document in plan.job.documents:
            self._progress("Drawing", done, total)
            yield document.path, plan.pdf(document)
            done += len(document.pages)
        yield from plan.site.items()

    def _compositor_for(self, loaded: Loaded) -> Compositor:
        look, ink_saver = loaded.look, loaded.event.settings.ink_saver
        # A piece that is remembered would not report its missing glyphs again.
        stale = self._compositor is None or self._compositor.case.fonts.missing
        if stale or self._made_for != (look.fingerprint, ink_saver):
            case = Typecase(look.theme, FontCase(look.theme, load_face), ink_saver)
            self._compositor = Compositor(look.templates, case)
            self._made_for = look.fingerprint, ink_saver
        assert self._compositor
        return self._compositor


def _selection(loaded: Loaded, options: Options, problems: Problems) -> Selection:
    selection = Selection(options.only, find_people(loaded.event, options.people, problems))
    if options.changed and loaded.record is None and not problems.has_errors:
        message = "nothing is marked as printed yet, so there is nothing to compare with"
        hint = "run `printgen mark-printed` after printing a build, and before changing the event"
        problems.error("nothing-printed", message, Location("--changed"), hint)
    return replace(selection, since=loaded.record) if options.changed else selection


def _compare_settings(then: Mapping[str, str], now: Mapping[str, str], problems: Problems) -> None:
    """A flag that is forgotten on a reprint would put it on other stock than the first run."""
    if differing := [name for name in now if then.get(name, now[name]) != now[name]]:
        listed = "; ".join(f"{name} was {then[name]} and is {now[name]}" for name in differing)
        message = f"this is not set up as the last printing was: {listed}"
        hint = (
            "unless you mean it, give the same flags, or keep them in the event's `print` section"
        )
        problems.warn("settings-changed", message, Location("--changed"), hint)


def _report_missing_glyphs(fonts: FontCase, problems: Problems) -> None:
    """The last guard, for wording and layouts. An author's own text was reported in its place."""
    if fonts.missing and not any(problem.code == "missing-glyph" for problem in problems):
        named = ", ".join(f"{c} (U+{ord(c):04X})" for c in sorted(fonts.missing)[:8])
        hint = "take it out of the wording or layout, or add a font under `fonts: fallback:`"
        place = Location("layouts/theme.yaml")
        problems.error("missing-glyph", f"no font has {named}", place, hint)
