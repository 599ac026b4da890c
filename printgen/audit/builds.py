"""Audits an output folder against its event: the full build, `partial/` and the drafts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2s
from pathlib import Path
from typing import Protocol

from printgen.audit import other_files, reprinted_sections, staleness
from printgen.audit.areas import File, key_of
from printgen.audit.build_reader import BuildReader, reading_build
from printgen.audit.drafts import WRITE_AGAIN, DraftReader, drafts_in
from printgen.audit.findings import BUILD_AGAIN, Finding, about, with_hint
from printgen.audit.inspection import Inspector
from printgen.audit.jobs import JOBS, check_jobs
from printgen.audit.known_texts import own_layouts, secrets_of
from printgen.audit.leak_search import leaks_in_name
from printgen.audit.memory import NO_MEMORY, Memory
from printgen.audit.other_files import MOVE_IT, files_in
from printgen.audit.reading import FileText, Unreadable, read_file
from printgen.audit.report import Report
from printgen.audit.wanted import Wanted, Wants
from printgen.diagnostics import Diagnostic, Hint, Location
from printgen.model.authored import authored
from printgen.model.event import Event
from printgen.output.drafts import MAIL
from printgen.output.manifest import Manifest, OutputFile
from printgen.output.manifest_file import MANIFEST, PARTIAL, read_manifest
from printgen.output.names import folded
from printgen.output.origin import OWN_FOLDERS, event_digest, other_run_message
from printgen.pieces.keys import PieceKey
from printgen.pieces.kinds import badge, packet_label
from printgen.pieces.kinds.cast_list import POSTED, is_posted
from printgen.pieces.kinds.envelope_insert import FOLD_UP, INSERT
from printgen.pieces.kinds.envelope_label import LABEL
from printgen.prose.wording import Words

Progress = Callable[[str, int, int], None]
_ON_REQUEST = {"badges": badge.FILE, "labels": packet_label.FILE}


class Auditable(Protocol):
    """What the audit needs of a loaded event: its path, its model and its wording.

    It is a protocol because the real loader reads fonts, and the audit may import no code that
    draws.
    """

    @property
    def path(self) -> Path: ...
    @property
    def event(self) -> Event: ...
    @property
    def words(self) -> Words: ...


def audit(
    loaded: Auditable, folder: Path, progress: Progress | None = None, memory: Memory = NO_MEMORY
) -> Report:
    """Read back the builds and drafts in `folder`, and report what is wrong with them.

    Files and pages that an earlier audit with the same `memory` has read are not read again.
    """
    return _Auditor(loaded, folder, progress, memory).audit()


def audit_mail(loaded: Auditable, folder: Path) -> Report:
    """Audit only the drafts in that output folder."""
    return _Auditor(loaded, folder, None, NO_MEMORY).audit_mail()


def audit_site(loaded: Auditable, folder: Path) -> Report:
    """Audit a folder that holds only `site/`, and has no manifest."""
    return _Auditor(loaded, folder, None, NO_MEMORY).audit_site()


class _Auditor:
    _reader: BuildReader  # of the build that is being checked

    def __init__(
        self, loaded: Auditable, folder: Path, progress: Progress | None, memory: Memory
    ) -> None:
        event, words, source = loaded.event, loaded.words, loaded.path
        self._event = event
        self._folder, self._progress, self._memory = folder, progress, memory
        self._texts = texts = authored(event)
        self._home = source if source.is_dir() else source.parent
        layouts = own_layouts(self._home)
        templates = {name: file for name, file in layouts.items() if name.endswith(".xml")}
        self._sources = sorted({text.location.file for text in texts})
        self._sources += (file.relative_to(self._home).as_posix() for file in layouts.values())
        self._digest = event_digest(event)
        self._wants = Wants(event, texts)
        self._secrets = secrets = secrets_of(event, texts, words, layouts)
        self._report = Report()
        own = {name.removesuffix(".xml") for name in templates}
        self._inspector = Inspector(event, texts, words, secrets, own, self._report, memory)

    def audit(self) -> Report:
        folder = self._folder
        top, later = read_manifest(folder), read_manifest(folder / PARTIAL)
        has_drafts = bool(drafts_in(folder / MAIL))
        if top is None and not any(files_in(folder)):
            hint = Hint(
                "run `printgen build` first, or name the output folder with -o",
                "make the files first",
            )
            no_build = about(str(folder), "no-build", f"{folder} holds no build", hint)
            found = [] if has_drafts else [no_build]
        elif top and top.event != self._event.details.id:
            message = f"{folder} holds a build of `{top.event}`, not of `{self._event.details.id}`"
            advice = (
                f"name that event, or another folder with -o; if it was renamed, {BUILD_AGAIN.text}"
            )
            hint = Hint(advice, BUILD_AGAIN.in_app)
            found = [about(str(folder / MANIFEST), "other-event", message, hint)]
        elif top and (message := other_run_message(folder, top.run, self._event)):
            found = [about(str(folder / MANIFEST), "other-event", message, OWN_FOLDERS)]
        else:
            found = list(self._builds(top, later))
        self._report.partial = _is_partial(top) or (top is None and has_drafts)
        return self._reported([*found, *self._mail()])

    def audit_mail(self) -> Report:
        return self._reported(self._mail())

    def audit_site(self) -> Report:
        files = tuple(OutputFile(path, "public") for path in files_in(self._folder))
        manifest = Manifest(files, partial=True)
        return self._reported(self._build(self._folder, manifest, is_partial=True))

    def _reported(self, found: Iterable[Finding]) -> Report:
        for finding in dict.fromkeys(found):
            file = Path(finding.file)
            is_inside = bool(finding.file) and self._folder in file.parents
            path = file.relative_to(self._folder).as_posix() if is_inside else ""
            said = finding.diagnostic.message.replace(str(self._folder), "")
            key = blake2s(ascii((said, finding.words)).encode(), digest_size=8).hexdigest()
            self._report.add(replace(finding, file=path, key=key))
        return self._report

    def _builds(self, top: Manifest | None, later: Manifest | None) -> Iterator[Finding]:
        """Check the full build, and then the one in `partial/`."""
        folder, partial = self._folder, self._folder / PARTIAL
        edit, later_edit = (
            staleness.edit_since(path, manifest, self._digest, self._home, self._sources)
            for path, manifest in ((folder, top), (partial, later))
        )
        found = self._build(folder, top, is_stale=bool(edit))
        if top and edit and later and _is_reprint(later):
            yield from staleness.as_replaced(found, folder, top)
        else:
            yield from staleness.blaming(edit, found)
        if later or any(files_in(partial)):
            found = self._build(partial, later, is_partial=True, is_stale=bool(later_edit))
            yield from staleness.blaming(later_edit, found)

    def _mail(self) -> Iterator[Finding]:
        """Check the drafts in `mail/` and their PDFs.

        The PDFs are read as a partial build's are, and each draft must carry one of them.
        """
        folder = self._folder / MAIL
        manifest, drafts = read_manifest(folder), drafts_in(folder)
        listed = {folder / file.path for file in manifest.files} if manifest else set()
        if not drafts:
            return
        is_stale = bool(manifest and listed and manifest.digest != self._digest)
        if is_stale:
            message = f"the event has changed since the drafts in {folder} were written"
            yield about(str(folder), "outdated-draft", message, WRITE_AGAIN)
        found = self._build(folder, manifest, is_partial=True, is_stale=is_stale)
        yield from (with_hint(finding, WRITE_AGAIN) for finding in found)
        reader = DraftReader(self._event, self._secrets, self._wants.players)
        for file in drafts:
            self._report.files += 1
            yield from reader.read(file)

    def _build(
        self,
        folder: Path,
        manifest: Manifest | None,
        is_partial: bool = False,
        is_stale: bool = False,
    ) -> Iterator[Finding]:
        """Check one build: its files, and then the jobs that are joined from them."""
        listed = {file.path: file for file in manifest.files} if manifest else {}
        # macOS and Windows may spell a name back in another form.
        present = {folded(path): path for path in files_in(folder)}
        files = self._wanted(manifest, [*listed, *present.values()])
        if is_partial and manifest is None:
            files = {path: [] for path in files if folded(path) in present}
        # A second process starts from the end, where the many short files are.
        files = dict(sorted(files.items(), key=lambda item: item[0].startswith("players/")))
        jobs = [folder / path for path in listed if path.startswith(JOBS)]
        pages, at_fault = sum(file.pages or 0 for file in listed.values()), set()
        with reading_build([folder / path for path in files], jobs, pages, self._memory) as reader:
            self._reader = reader
            for finding in self._files(folder, manifest, files, present, is_partial, is_stale):
                at_fault.add(finding.file)
                yield finding
            if manifest:
                paths = {path for path in listed if str(folder / path) in at_fault}
                self._report.files += len(jobs)
                yield from check_jobs(folder, manifest, paths, self._in_the_open, reader)

    def _in_the_open(self, shown: str, contents: FileText) -> Iterator[Finding]:
        return self._inspector.inspect(File(JOBS, shown, contents, (), None))

    def _files(
        self,
        folder: Path,
        manifest: Manifest | None,
        files: dict[str, list[Wanted]],
        present: dict[str, str],
        is_partial: bool,
        is_stale: bool,
    ) -> Iterator[Finding]:
        """Check each file that a build should have, then any other that lies with it."""
        listed = {file.path: file for file in manifest.files} if manifest else {}
        if manifest is None:
            shown = str(folder / MANIFEST)
            message = f"{shown} is missing or damaged, so whose each page is went unchecked"
            yield about(shown, "missing-manifest", message)
        for done, (path, wants) in enumerate(files.items()):
            if self._progress:
                self._progress("Reading", done, len(files))
            present.pop(folded(path), None)
            if not (folder / path).is_file():
                yield self._missing_file(str(folder / path), wants)
            elif manifest or not is_partial or not path.startswith("print/"):
                yield from self._file(folder, path, wants, listed.get(path), is_stale)
        for path in listed:
            if path.startswith("site/") and path not in files and folded(path) not in present:
                yield self._missing_file(str(folder / path), ())
        for path in sorted(present.values()):
            if path.startswith(JOBS) and (path in listed or manifest is None):
                continue
            if path in listed and listed[path].pieces:  # built, but no longer called for
                yield from self._file(folder, path, (), listed[path], is_stale)
                yield other_files.unexpected(path, folder / path)
            else:
                yield from self._other_file(folder, path, path in listed)

    def _wanted(self, manifest: Manifest | None, paths: list[str]) -> dict[str, list[Wanted]]:
        """Return the pieces that each file should hold, by path.

        They come from the event: only what a flag could have chosen is taken from the build itself.
        """
        listed = manifest.files if manifest else ()
        placed = {(file.path, key_of(piece)) for file in listed for piece in file.pieces}
        kinds = {(path, key[0]) for path, key in placed}
        settings = manifest.record.settings if manifest else {}
        style = _envelope_style(self._event, settings.get("envelope_style", ""), paths, placed)
        chosen: dict[str, object] = {"envelope_style": style}
        if packet := settings.get("packet"):
            chosen["packet"] = tuple(packet.split(","))
        # A small dice game has these only if their stock was asked for, perhaps by a flag.
        chosen |= {name: name for name, file in _ON_REQUEST.items() if file.path in paths}
        files = self._wants.files(chosen)
        omitted = settings.get("omit", "").split(",") if manifest else self._event.settings.omit
        for path in [path for path in files if _stem(path) in omitted and path not in paths]:
            del files[path]
        if not _is_partial(manifest):
            return files
        if (POSTED.file.path, POSTED.name) in kinds and not is_posted(self._event):
            files[POSTED.file.path].append(self._wants.posted_cast())
        swap = bool(manifest and _is_reprint(manifest))
        in_part = reprinted_sections.sections_left(manifest) if manifest else {}
        holders = {key[2] or key[1] for _, key in placed} | {None}

        def is_chosen(path: str, want: Wanted) -> bool:
            is_whole = path.startswith(("players/", "site/"))
            return is_whole or (path, want.key) in placed or (want.holder in holders and not swap)

        def as_printed(path: str, want: Wanted) -> Wanted:
            left = in_part.get(want.key)
            return reprinted_sections.beyond(want, left, self._folder, path) if left else want

        return {
            file.path: [
                as_printed(file.path, one) for one in files[file.path] if is_chosen(file.path, one)
            ]
            for file in listed
            if files.get(file.path)
        }

    def _missing_file(self, shown: str, wants: Sequence[Wanted]) -> Finding:
        place = wants[0].location if wants else Location(shown)
        found = Diagnostic("error", "missing-file", f"{shown} is missing", BUILD_AGAIN, place)
        return Finding(found, shown)

    def _file(
        self,
        folder: Path,
        path: str,
        wants: Sequence[Wanted],
        listed: OutputFile | None,
        is_stale: bool,
    ) -> Iterator[Finding]:
        shown = str(folder / path)
        try:
            contents = self._reader.text(folder / path)
        except Unreadable as error:
            yield about(shown, "unreadable-file", f"{shown} cannot be read: {error}")
            return
        self._report.files += 1
        if contents.is_opaque:
            message = f"{shown} holds something that the build did not put there, and is not text"
            yield about(shown, "unreadable-file", message)
        placements = None
        if path.endswith(".pdf"):
            self._report.pages += len(contents.pages)
            if listed and listed.pages == len(contents.pages):
                placements = listed.pieces
            elif listed:
                message = f"{shown} has {len(contents.pages)} pages, but was built with"
                yield about(shown, "page-count", f"{message} {listed.pages}")
        built = listed.pieces if listed else ()
        owner = self._wants.players.get(path)
        if not owner and path.startswith("players/"):
            owner = next((piece.owner for piece in built if piece.owner), None)
        file = File(path, shown, contents, wants, placements, owner, built, is_stale)
        yield from self._inspector.inspect(file)

    def _other_file(self, folder: Path, path: str, is_listed: bool) -> Iterator[Finding]:
        """Check a file that the event does not call for, and that has no listed pieces.

        Nobody is known to be its reader, so it may hold only what is public.
        """
        file = folder / path
        if other_files.is_bundled_font(file):
            return
        contents = FileText(is_opaque=True)
        with suppress(Unreadable):
            contents = read_file(file)
        found = list(leaks_in_name(path, str(file), self._secrets))
        self._report.files += 1
        found += self._inspector.inspect(File(path, str(file), contents, (), None))
        hint = f"do not print, send or publish this file; {MOVE_IT}"
        yield from (with_hint(finding, hint) for finding in found)
        is_as_built = (
            other_files.is_site_picture(file) if contents.has_pictures else not contents.is_opaque
        )
        if not (is_listed and is_as_built):
            yield from other_files.stray_file_findings(
                path, file, contents, self._home, self._folder
            )


def _stem(path: str) -> str:
    """Return the name by which `omit` knows a file."""
    return path.partition("/")[0] if path.startswith(("players/", "site/")) else Path(path).stem


def _envelope_style(
    event: Event, built: str, paths: list[str], placed: set[tuple[str, PieceKey]]
) -> str:
    """Work out which envelope style a build used, chiefly from the files and pieces that it has."""
    asked, kinds = event.settings.envelope_style, {(path, key[0]) for path, key in placed}
    if (built or asked) == "stapled":
        return "stapled"
    labels, inserts, envelopes = (kind.file.path for kind in (LABEL, INSERT, FOLD_UP))
    if labels in paths:
        return "labels"
    if (envelopes, INSERT.name) in kinds:
        return "fold-up"
    if envelopes in paths:
        return "direct" if inserts in paths or (envelopes, LABEL.name) in kinds else "fold-up"
    return "labels" if inserts in paths and asked in ("fold-up", "stapled") else asked


def _is_reprint(manifest: Manifest) -> bool:
    return any(piece.kind == "swap-slip" for file in manifest.files for piece in file.pieces)


def _is_partial(manifest: Manifest | None) -> bool:
    return bool(manifest and manifest.partial)
