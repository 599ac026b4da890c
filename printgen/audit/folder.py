"""An output folder against its event: the full build, and any later one in `partial/`."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from printgen.audit import wanted
from printgen.audit.findings import BUILD_AGAIN, Finding, about, with_hint
from printgen.audit.inspection import File, Inspector, key_of
from printgen.audit.reading import Unreadable, read_file
from printgen.audit.vocabulary import secrets_of
from printgen.audit.wanted import Wanted, Wants
from printgen.diagnostics import Diagnostic, Location, Problems
from printgen.manifest import Manifest, OutputFile, PieceKey
from printgen.model.authored import authored
from printgen.model.event import Event
from printgen.output.documents import MANIFEST, PARTIAL, read_manifest
from printgen.output.names import folded
from printgen.wording import Words

Progress = Callable[[str, int, int], None]
_OURS = ("players", "print", "site")  # others' files in storyteller/ can give nothing away
_EXPLAINED_BY_AN_EDIT = ("missing-text", "missing-piece", "missing-file", "leak")


@dataclass
class Report:
    problems: Problems = field(default_factory=Problems)
    files: int = 0
    pages: int = 0
    passages: int = 0
    partial: bool = False  # the folder holds only part of the event


def audit(
    event: Event, words: Words, source: Path, folder: Path, progress: Progress | None = None
) -> Report:
    """`source` is the event's own file or folder."""
    return _Auditor(event, words, source, progress).audit(folder)


class _Auditor:
    def __init__(self, event: Event, words: Words, source: Path, progress: Progress | None) -> None:
        self._event, self._progress = event, progress
        texts = list(authored(event))
        self._home = source if source.is_dir() else source.parent
        layouts = self._home / "layouts"
        own_layouts = sorted(layouts.glob("*.xml"))
        self._sources = sorted({text.location.file for text in texts})
        self._sources += (f"layouts/{file.name}" for file in own_layouts)
        self._wants = Wants(event, texts)
        secrets = secrets_of(event, texts, words, layouts)
        self._inspector = Inspector(event, words, secrets, bool(own_layouts))
        self._report = Report()

    def audit(self, folder: Path) -> Report:
        top, later = read_manifest(folder), read_manifest(folder / PARTIAL)
        if top is None and not any(_files_in(folder)):
            hint = "run `printgen build` first, or name the output folder with -o"
            found = [about(str(folder), "no-build", f"{folder} holds no build", hint)]
        elif top and top.event != self._event.details.id:
            message = f"{folder} holds a build of `{top.event}`, not of `{self._event.details.id}`"
            hint = f"name that event, or another folder with -o; if it was renamed, {BUILD_AGAIN}"
            found = [about(str(folder / MANIFEST), "other-event", message, hint)]
        else:
            found = list(self._build(folder, top))
            if top and later:
                found = list(_unless_replaced(found, top, later, folder / PARTIAL))
            newest = folder / PARTIAL if later else folder
            found = self._noting_edits(found, folder, warn=newest == folder)
            if later or any(_files_in(folder / PARTIAL)):
                own = list(self._build(folder / PARTIAL, later, is_partial=True))
                found += self._noting_edits(own, folder / PARTIAL, warn=True)
        for finding in found:
            self._report.problems.add(finding.diagnostic)
        self._report.passages, self._report.partial = self._inspector.passages, _is_partial(top)
        return self._report

    def _build(
        self, folder: Path, manifest: Manifest | None, is_partial: bool = False
    ) -> Iterator[Finding]:
        listed = {file.path: file for file in manifest.files} if manifest else {}
        # macOS and Windows may spell a name back in another form.
        present = {folded(path): path for path in _files_in(folder)}
        if manifest is None:
            shown = str(folder / MANIFEST)
            message = f"{shown} is missing or damaged, so whose each page is went unchecked"
            yield about(shown, "missing-manifest", message)
        files = self._wanted(manifest, [*listed, *present.values()])
        if is_partial and manifest is None:
            files = {path: [] for path in files if folded(path) in present}
        paths = list(dict.fromkeys([*files, *(p for p in listed if p.startswith("site/"))]))
        for done, path in enumerate(paths):
            if self._progress:
                self._progress("Reading", done, len(paths))
            present.pop(folded(path), None)
            if not (folder / path).is_file() or ".." in path.split("/"):
                yield self._missing_file(str(folder / path), files.get(path, ()))
            elif manifest or not is_partial or not path.startswith("print/"):
                yield from self._file(folder, path, files.get(path, ()), listed.get(path))
            if path not in files:
                yield from self._inspector.name_leaks(path, str(folder / path))
        for path in sorted(present.values()):
            yield from self._stranger(folder, path)

    def _wanted(self, manifest: Manifest | None, paths: list[str]) -> dict[str, list[Wanted]]:
        """Only what a flag could have chosen is taken from the build itself."""
        listed = manifest.files if manifest else ()
        placed = {(file.path, key_of(piece)) for file in listed for piece in file.pieces}
        kinds = {(path, key[0]) for path, key in placed}
        style = _envelope_style(self._event.settings.envelope_style, paths, kinds)
        posted = (wanted.SIGNS, "cast-list") in kinds
        if not _is_partial(manifest):
            return self._wants.files(style, posted if manifest else None)
        in_packets = any(kind == "cast-list" and path != wanted.SIGNS for path, kind in kinds)
        files = self._wants.files(style, False if in_packets else None)
        files[wanted.SIGNS] += [self._wants.posted_cast()] if posted else []
        swap = (wanted.START_HERE, "swap-slip") in kinds
        holders = {key[2] or key[1] for _, key in placed} | {None}

        def is_chosen(path: str, want: Wanted) -> bool:
            is_whole = path.startswith(("players/", "site/"))
            return is_whole or (path, want.key) in placed or (want.holder in holders and not swap)

        return {
            file.path: [want for want in files[file.path] if is_chosen(file.path, want)]
            for file in listed
            if files.get(file.path)
        }

    def _missing_file(self, shown: str, wants: Sequence[Wanted]) -> Finding:
        place = wants[0].location if wants else Location(shown)
        found = Diagnostic("error", "missing-file", f"{shown} is missing", BUILD_AGAIN, place)
        return Finding(found, shown, wants[0].key if wants else None)

    def _file(
        self, folder: Path, path: str, wants: Sequence[Wanted], listed: OutputFile | None
    ) -> Iterator[Finding]:
        shown = str(folder / path)
        try:
            contents = read_file(folder / path)
        except Unreadable as error:
            yield about(shown, "unreadable-file", f"{shown} cannot be read: {error}")
            return
        self._report.files += 1
        placements = None
        if path.endswith(".pdf"):
            self._report.pages += len(contents.pages)
            if listed and listed.pages == len(contents.pages):
                placements = listed.pieces
            elif listed:
                message = f"{shown} has {len(contents.pages)} pages, but was built with"
                yield about(shown, "page-count", f"{message} {listed.pages}")
        owner = self._wants.players.get(path)
        yield from self._inspector.inspect(File(path, shown, contents, wants, placements, owner))

    def _stranger(self, folder: Path, path: str) -> Iterator[Finding]:
        """Nobody is known to be its reader, so it may hold only what is public."""
        shown, hint = str(folder / path), "move it out of the output folder, or delete it"
        if path.lower().endswith(".pdf") and path.startswith("players/"):
            message = f"{shown} is not the file of anyone who is playing"
            yield about(shown, "unexpected-file", message, hint)
        elif path.lower().endswith(".pdf") and not path.startswith("site/"):
            message = f"{shown} is no part of this build, and could be printed by mistake"
            yield about(shown, "unexpected-file", message, hint, "warning")
        found = *self._inspector.name_leaks(path, shown), *self._file(folder, path, (), None)
        yield from (with_hint(finding, hint) for finding in found)

    def _noting_edits(self, found: list[Finding], folder: Path, warn: bool) -> list[Finding]:
        built = _changed_at(folder / MANIFEST)
        edited = [file for file in self._sources if 0 < built < _changed_at(self._home / file)]
        if not edited:
            return found
        hint = f"the event was edited after this build, which may be why; {BUILD_AGAIN}"
        found = [
            with_hint(f, hint) if f.diagnostic.code in _EXPLAINED_BY_AN_EDIT else f for f in found
        ]
        message = f"{edited[0]} was saved after {folder} was built"
        note = about(edited[0], "edited-since-build", message, BUILD_AGAIN, "warning")
        return [note, *found] if warn else found


def _unless_replaced(
    found: list[Finding], top: Manifest, later: Manifest, partial: Path
) -> Iterator[Finding]:
    """After an edit and a reprint, the full build is bound to differ in the reprinted pieces."""
    before = {piece.key: piece.revision for piece in top.record.pieces}
    now = {key_of(piece): piece.revision for file in later.files for piece in file.pieces}
    now |= {piece.key: piece.revision for piece in later.record.pieces}
    replaced: set[PieceKey] = {key for key in now if now[key] != before.get(key)}
    withdrawn = set(later.withdrawn)
    replaced |= withdrawn
    # The file of a player who has left is nobody's now, so all that is in it would seem to leak.
    left = {
        str(partial.parent / file.path)
        for file in top.files
        if file.audience == "player" and withdrawn.issuperset(map(key_of, file.pieces))
    }
    for finding in found:
        if finding.piece not in replaced and finding.path not in left:
            yield finding
            continue
        message = f"{finding.path} is out of date: {partial} has later pieces"
        hint = f"before you print or send this file, {BUILD_AGAIN}"
        yield about(finding.path, "replaced-by-partial", message, hint, "warning")


def _envelope_style(asked: str, paths: list[str], kinds: set[tuple[str, str]]) -> str:
    if wanted.LABELS in paths:
        return "labels"
    if (wanted.ENVELOPES, "envelope-insert") in kinds:
        return "fold-up"
    if wanted.ENVELOPES in paths:
        is_direct = wanted.INSERTS in paths or (wanted.ENVELOPES, "envelope-label") in kinds
        return "direct" if is_direct else "fold-up"
    return "labels" if wanted.INSERTS in paths and asked == "fold-up" else asked


def _is_partial(manifest: Manifest | None) -> bool:
    return bool(manifest and manifest.partial)


def _files_in(folder: Path) -> Iterator[str]:
    """Whatever might be printed, sent or published along with a build."""
    with suppress(OSError):
        yield from (p.name for p in folder.iterdir() if p.suffix.lower() == ".pdf" and p.is_file())
    for name in _OURS:
        for parent, _, names in os.walk(folder / name):
            files = (Path(parent, name) for name in names if not name.startswith("."))
            yield from (file.relative_to(folder).as_posix() for file in files if file.is_file())


def _changed_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
