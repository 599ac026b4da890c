"""Runs the stages of a build in order. A check is a build that writes nothing."""

from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from printgen.checks.canton import check_canton
from printgen.checks.namesakes import check_namesakes
from printgen.checks.old_names import check_old_names
from printgen.checks.packet_pages import check_packet_pages
from printgen.checks.playable import check_playable
from printgen.checks.printable_text import check_text
from printgen.checks.repeated_secrets import check_repeated_secrets
from printgen.diagnostics import Hint, Location, Problems
from printgen.disk import OutputError
from printgen.options import Options, check_omitted, find_people
from printgen.output.drafts import MAIL, has_outdated_drafts, remove_drafts
from printgen.output.earlier_builds import EarlierBuilds, earlier_builds, warn_of_other_build
from printgen.output.folder import OutputFolder
from printgen.output.manifest import Manifest, OutputFile
from printgen.output.origin import event_digest, source_name
from printgen.pdf.faces import load_face
from printgen.pdf.writer import write_pdf
from printgen.pieces.piles import Piles
from printgen.printjob.document import PdfDocument
from printgen.printjob.drawn_files import DrawnFiles
from printgen.printjob.job import Job, JobBuilder, Progress, Selection
from printgen.printjob.loads import Load
from printgen.printjob.supplies import choose_supplies
from printgen.reading.loading import Loaded, default_output, load
from printgen.reprints.entering import with_made
from printgen.reprints.history import History
from printgen.reprints.migration import with_folder
from printgen.reprints.passages import Passages
from printgen.reprints.record import record_path, update_record
from printgen.reprints.stored import Record
from printgen.templates.errors import LayoutError, add_set_aside_advice
from printgen.theme.scripts import ADD_A_FONT
from printgen.typeset.fonts import FontSet
from printgen.typeset.hyphenation import names_to_keep_whole
from printgen.typeset.style_context import ThemeStyles
from printgen.typeset.typesetter import Typesetter


@dataclass
class Plan:
    """A build, in memory: laid out and imposed, but not yet drawn. It has no files after errors."""

    problems: Problems
    loaded: Loaded | None = None
    job: Job = field(default_factory=Job)
    site: Mapping[str, bytes] = field(default_factory=dict)
    partial: bool = False
    earlier: EarlierBuilds = field(default_factory=EarlierBuilds)

    def failed(self, strict: bool = False) -> bool:
        """Return whether there are errors or, with `strict`, any warnings either."""
        return self.problems.has_errors or (strict and len(self.problems) > 0)

    def pdf(self, document: PdfDocument | Load, drawn: Mapping[str, bytes] = {}) -> bytes:
        """Return the bytes of one of the plan's PDFs.

        A job is joined from the files that have been `drawn`, which are given by path.
        """
        assert self.loaded
        if isinstance(document, Load):
            from printgen.pdf.joining import join_pdfs

            parts = ((one.title, drawn.get(one.path) or self.pdf(one)) for one in document.parts)
            return join_pdfs(parts, f"{document.stem} · {self.loaded.event.details.title}")
        words = self.loaded.words
        return write_pdf(
            document.pages,
            document.title,
            words.say("language"),
            document.duplex,
            spoken=words if document.on_screen else None,
            picks_tray=document.on_envelopes,
        )

    def manifest(self) -> Manifest:
        """Return the manifest of this build: its files, its source, and what it would record."""
        assert self.loaded
        event, job = self.loaded.event, self.job
        files = [document.listed() for document in job.documents]
        files += (load.listed() for load in job.loads)
        files += (OutputFile(path, "public") for path in self.site)
        source = source_name(self.loaded.path), event_digest(event), event.details.run
        manifest = Manifest(tuple(files), event.details.id, self.partial, job.record, *source)
        manifest = replace(manifest, follows=self.loaded.marking, notices=tuple(job.notices))
        if job.table is None:
            return manifest
        return replace(
            manifest,
            table=job.table,
            outdated_files=tuple(job.outdated_files),
        )


def _no_progress(task: str, done: int, total: int) -> None:
    pass


class BuildSession:
    """Plans and writes builds. Planning an event again sets only the pieces that changed."""

    def __init__(self, progress: Progress = _no_progress) -> None:
        self._progress = progress
        self._typesetter: Typesetter | None = None
        self._made_for: object = None
        self._drawn = DrawnFiles()

    def plan(self, path: Path, options: Options, skip: Sequence[Path] = ()) -> Plan:
        """Read, check and lay out an event, without looking at any output folder."""
        problems = Problems()
        loaded = load(path, problems, options.flags, skip, options.run)
        return self._plan(loaded, options, problems, EarlierBuilds()) if loaded else Plan(problems)

    def plan_into(self, path: Path, options: Options, output: Path | None) -> Plan:
        """Plan a build for `write`, taking account of the earlier builds in the output folder.

        A partial build can then say which files there it puts out of date.
        """
        problems = Problems()
        loaded = load(path, problems, options.flags, [output] if output else [], options.run)
        if loaded is None:
            return Plan(problems)
        earlier = EarlierBuilds()
        if not problems.has_errors:
            folder = output or default_output(loaded.event)
            warn_of_other_build(folder, path, loaded.event, problems)
            is_full = not (options.only or options.people or options.changed)
            record = loaded.record or Record(is_old=True)
            mail_only = is_full and not (record.is_old and record.marking)
            earlier = earlier_builds(folder, path, loaded.event, mail_only)
            if record.is_old:
                loaded = replace(loaded, record=with_folder(record, earlier))
        return self._plan(loaded, options, problems, earlier)

    def _plan(
        self, loaded: Loaded, options: Options, problems: Problems, earlier: EarlierBuilds
    ) -> Plan:
        """Check a loaded event, then set and impose the pieces that `options` ask for."""
        event, layouts = loaded.event, loaded.layouts
        typesetter = self.typesetter_for(loaded)
        check_text(event, problems, typesetter.theme_styles.fonts.covers)
        check_old_names(event, problems)
        check_repeated_secrets(event, problems)
        if not problems.has_errors:  # half an event would raise false alarms
            check_namesakes(event, problems)
            check_canton(event, problems)
            check_playable(event, problems)
            check_packet_pages(event, problems)
        selection = _selection(loaded, options, problems)
        piles = Piles(event, layouts.theme, layouts.words)
        typesetter.begin(piles.public.details())
        supplies = choose_supplies(layouts.catalogue, event.settings, problems)
        if selection.since:
            _compare_settings(selection.since.settings, supplies.chosen, problems)
        site_of_event = cache(lambda: _site(loaded))
        passages = Passages(event, piles.subjects())
        history = History(
            event,
            loaded.record or Record(),
            earlier,
            passages,
            supplies.chosen,
            site_of_event,
            piles.not_emailed(),
        )
        if not problems.has_errors and not selection.since:  # a swap slip gives its own warning
            history.warn_of_secrets(problems)
        stages = event, piles, layouts.words, typesetter, supplies, selection, problems
        try:
            job = JobBuilder(*stages, self._progress).build(history)
        except LayoutError as error:
            place = error.location or event.details.location
            hint = add_set_aside_advice(error.hint, place.file) if error.location else error.hint
            problems.error("layout", error.message, place, hint)
        _report_missing_glyphs(typesetter.theme_styles.fonts, event.details.location, problems)
        if problems.has_errors:
            return Plan(problems, loaded)
        site = site_of_event() if selection.wants("site") else {}
        if not job.documents and not site:
            message = "this event has nothing to print of what was asked for"
            hint = "ask for other files"
            sealed = ("envelope", "stapled")
            if event.seals and any(stem.startswith(sealed) for stem in selection.only):
                style = event.settings.envelope_style
                stems = [stem for stem in piles.stems() if stem.startswith(sealed)]
                hint = f"with `envelope_style: {style}`, ask for {','.join(stems)}"
            place = Location("--only") if selection.only else event.settings.place_of("omit")
            problems.error("nothing-to-print", message, place, Hint(hint, "ask for other files"))
        return Plan(problems, loaded, job, site, selection.partial, earlier)

    def write(self, plan: Plan, output: Path | None) -> Path | None:
        """Draw the plan's files into the output folder, and return the folder where they landed.

        Email drafts that are now out of date are removed. If the write fails, this adds an error to
        the plan and returns None.
        """
        assert plan.loaded
        output, manifest = output or default_output(plan.loaded.event), plan.manifest()
        try:
            with OutputFolder(output, plan.partial) as folder, closing(self._files(plan)) as files:
                for path, data in files:
                    folder.write(path, data)
                if has_outdated_drafts(output, manifest):
                    remove_drafts(output)
                    message = f"the drafts in {output / MAIL} were out of date, and are removed"
                    hint = Hint(
                        "write them again with `printgen mail`, which says whose have changed",
                        "write them again, under Players",
                    )
                    plan.problems.warn("outdated-draft", message, Location(MAIL), hint)
                landed = folder.commit(manifest)
        except OutputError as error:
            plan.problems.error("output", error.message, Location(str(error.path)), error.hint)
            return None
        self._drawn.landed(landed)
        _enter_as_made(plan.loaded, manifest, plan.problems)
        return landed

    def _files(self, plan: Plan) -> Generator[tuple[str, bytes], None, None]:
        """Yield the path and bytes of each file."""
        assert plan.loaded
        wording = plan.loaded.words.phrases, plan.loaded.event.details.title
        yield from self._drawn.draw(plan.job, wording, plan.pdf, self._progress)
        yield from plan.site.items()

    def typesetter_for(self, loaded: Loaded) -> Typesetter:
        """Return a typesetter for the event, reusing the last one and its cache if still valid."""
        layouts, ink_saver = loaded.layouts, loaded.event.settings.ink_saver
        # Start afresh after missing glyphs, since a cached piece would not report them again.
        stale = self._typesetter is None or self._typesetter.theme_styles.fonts.missing
        language, people = layouts.words.say("language"), loaded.event.people.values()
        names = names_to_keep_whole(language, (f"{one.name} {one.player}" for one in people))
        if stale or self._made_for != (layouts.fingerprint, ink_saver, names):
            fonts = FontSet(layouts.theme, load_face, language)
            theme_styles = ThemeStyles(layouts.theme, fonts, ink_saver, names)
            self._typesetter = Typesetter(layouts.templates, theme_styles)
            self._made_for = layouts.fingerprint, ink_saver, names
        assert self._typesetter
        return self._typesetter


def _enter_as_made(loaded: Loaded, build: Manifest, problems: Problems) -> None:
    """Enter a build in the record once anything is printed, since its files may be sent by hand.

    A record of an earlier format is left as it is, unless a slip has asked for files.
    """
    record, run = loaded.record, loaded.event.details.run
    if not record or not record.marking or (record.is_old and not record.owed):
        return
    try:
        update_record(loaded.path, run, lambda old: with_made(old, build), record)
    except OutputError as error:
        message = f"a later slip will not know of these files: {error.message}"
        problems.warn("output", message, Location(record_path(loaded.path, run).name), error.hint)


def _site(loaded: Loaded) -> Mapping[str, bytes]:
    from printgen.site.pages import site_files

    return site_files(loaded.event, loaded.words, loaded.layouts.theme.colours)


def _selection(loaded: Loaded, options: Options, problems: Problems) -> Selection:
    people, settings = find_people(loaded.event, options.people, problems), loaded.event.settings
    check_omitted(settings, problems)
    selection = Selection(options.only, people, omitted=frozenset(settings.omit) - options.only)
    if options.changed and not loaded.marking and not problems.has_errors:
        message = "nothing is marked as printed yet, so there is nothing to compare with"
        hint = Hint(
            "run `printgen mark-printed` after printing a build, and before changing the event",
            "print everything first, and mark it as printed",
        )
        problems.error("nothing-printed", message, Location("--changed"), hint)
    is_slip = options.changed and loaded.marking
    return replace(selection, since=loaded.record) if is_slip else selection


def _compare_settings(then: Mapping[str, str], now: Mapping[str, str], problems: Problems) -> None:
    """Warn of print settings that differ from those of the last printing.

    A flag that is forgotten on a reprint would put it on other stock than the first run.
    """
    if differing := [name for name in now if then.get(name, now[name]) != now[name]]:
        listed = "; ".join(f"{name} was {then[name]} and is {now[name]}" for name in differing)
        message = f"this is not set up as the last printing was: {listed}"
        hint = Hint(
            "unless you mean it, give the same flags, or keep them in the event's `print` section",
            "unless you mean it, choose the same again",
        )
        problems.warn("settings-changed", message, Location("--changed"), hint)


def _report_missing_glyphs(fonts: FontSet, place: Location, problems: Problems) -> None:
    """Report characters in the wording or templates that no font has.

    Those in an author's own text have already been reported where they were typed.
    """
    codes = {problem.code for problem in problems}
    if fonts.missing and codes.isdisjoint(("missing-glyph", "unsupported-script")):
        named = ", ".join(f"{c} (U+{ord(c):04X})" for c in sorted(fonts.missing)[:8])
        hint = Hint(
            "take it out, or add a font under `fonts: fallback:` in layouts/theme.yaml", ADD_A_FONT
        )
        problems.error("missing-glyph", f"no font has {named}", place, hint)
