"""Compares one build with what came before it: the print record, and the output folder."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from printgen.diagnostics import Hint, Problems
from printgen.model.authored import Authored
from printgen.model.event import Event
from printgen.output.earlier_builds import EarlierBuilds
from printgen.output.manifest import PrintedPiece, PrintRecord, SentFile
from printgen.output.manifest_file import record_digest
from printgen.output.names import player_paths
from printgen.pieces.keys import PieceKey
from printgen.pieces.kinds import cast_list
from printgen.reprints import sent
from printgen.reprints.passages import Passages
from printgen.reprints.sent import BROCHURE, PUBLISHED
from printgen.reprints.slip import SlipLine, StaleFile


@dataclass
class History:
    """What has been printed, made or sent for an event, as one build finds it.

    It also makes that build's own records.
    """

    event: Event
    stored: PrintRecord | None
    earlier: EarlierBuilds
    passages: Passages
    settings: Mapping[str, str]
    site: Callable[[], Mapping[str, bytes]]
    not_emailed: Collection[PieceKey]
    downloaded: PrintRecord  # what the app has handed out, which is in no folder of ours

    def __post_init__(self) -> None:
        builds = self.earlier.full, self.earlier.partial
        self.record = self.stored or PrintRecord()
        self._full = builds[0].record if builds[0] else PrintRecord()
        self._partial = builds[1].record if builds[1] else PrintRecord()
        self._texts = {**self._full.texts, **self._partial.texts, **self.record.texts}
        mail = self.earlier.mail.record if self.earlier.mail else PrintRecord()
        self._handed_out = (*mail.sent, *self.downloaded.sent)
        self._texts |= {**mail.texts, **self.downloaded.texts, **self.passages.public}
        self.superseded = self._made_as_asked()
        self._texts = {**self.superseded.texts, **self._texts}
        self._paths = player_paths(self.event.people)
        self._people = {self._paths[person.id]: person for person in self.event.present}

    def _made_as_asked(self) -> PrintRecord:
        """Return the files that the last slip asked for, in each version made since."""
        owed, files, texts = self.record.owed, list[SentFile](), dict[str, str]()
        for build in filter(None, (self.earlier.full, self.earlier.partial) if owed else ()):
            if build.follows == record_digest(self.stored):
                for made in (build.superseded, build.record):
                    files += (file for file in made.sent if file.path in owed)
                    texts |= made.texts
        marks = {mark for file in files for mark in file.words.split() if mark in texts}
        return PrintRecord(sent=tuple(dict.fromkeys(files)), texts={m: texts[m] for m in marks})

    @property
    def codes(self) -> list[str]:
        return [envelope.code for envelope in self.event.copies]

    def with_words(self, piece: PrintedPiece) -> PrintedPiece:
        """Add the fingerprints of its passages to a who's who. Any other piece stays as it is."""
        is_cast = piece.kind == cast_list.KIND.name
        return replace(piece, words=self.passages.on_cast_list) if is_cast else piece

    def files(self, pieces: Iterable[PrintedPiece], with_site: bool) -> list[SentFile]:
        """Return records of the players' PDFs that these pieces make, and perhaps of the site."""
        emailed = (piece for piece in pieces if piece.key not in self.not_emailed)
        own = sent.players_files(emailed, self._paths).items()
        files = [replace(file, words=self.passages.of(owner)) for owner, file in own]
        site = self.site() if with_site else {}
        return files + ([sent.site_file(site, self.passages.on_site)] if site else [])

    def brochure(self, revision: str) -> SentFile:
        return SentFile(BROCHURE, revision, words=self.passages.on_brochure)

    def as_record(self, pieces: Iterable[PrintedPiece], files: Iterable[SentFile]) -> PrintRecord:
        """Make a print record of those pieces and files, with the event's numbers and codes."""
        pieces, files = tuple(pieces), tuple(files)
        lists = {piece.words for piece in pieces} | {file.words for file in files}
        marks = {mark for words in lists for mark in words.split()}
        return PrintRecord(
            pieces,
            {person.id: person.packet for person in self.event.people.values()},
            {envelope.id: envelope.code for envelope in self.event.envelopes}
            | {notebook.recorded_as: notebook.code for notebook in self.event.notebooks},
            self.settings,
            self.event.details.id,
            files,
            {mark: self._texts[mark] for mark in marks if mark in self._texts},
        )

    def is_harmless(self, cast: PrintedPiece) -> bool:
        """Return whether an old who's who is known to hold nothing that is now secret.

        The first release did not record a who's who's words, so none of its lists counts as
        harmless.
        """
        return bool(cast.words) and not self._secret_in(cast.words)

    def _secret_in(self, words: str, path: str = "") -> Authored | None:
        reader = self._people[path].id if path in self._people else None
        return self.passages.secret_given_away(words, self._texts, reader)

    def warn_of_secrets(self, problems: Problems) -> None:
        """Warn of words that are now secret, but were printed or sent for other readers.

        There is one warning for each secret, however many copies of it are about.
        """
        lists = {piece.words for piece in self.record.pieces if piece.words}
        found = [(self._secret_in(words), "the who's who") for words in sorted(lists)]
        for file in (*self.record.sent, *self.superseded.sent, *self._handed_out):
            if file.path in PUBLISHED or file.path in self._people:
                found.append((self._secret_in(file.words, file.path), file.path))
        places: dict[int, tuple[Authored, dict[str, None]]] = {}
        for secret, place in found:
            if secret:
                places.setdefault(id(secret), (secret, {}))[1][place] = None
        for secret, copies in places.values():
            first, *rest = copies
            more = f" and {len(rest)} more" if rest else ""
            message = f"words of this `{secret.field}` were printed for other readers, in {first}"
            says = "says what to take back; what has been read is out"
            hint = Hint(
                f"`printgen build --changed` {says}", f"the slip from Print only the changes {says}"
            )
            problems.warn("words-now-secret", message + more, secret.location, hint)

    def review(
        self, now: Sequence[SentFile], people: frozenset[str]
    ) -> tuple[list[SentFile], list[StaleFile]]:
        """Return what to record of the PDFs, brochure and site, and which of them are stale.

        This is for a slip, which need not make them again. `now` has them as they would be made,
        and `people`, unless it is empty, limits the review to their PDFs.
        """
        made = *self.superseded.sent, *self._full.sent, *self._partial.sent
        copies = sent.versions_in_circulation(self.record, made)
        # A file that was handed out is the one that its player has. The other copies' words are
        # kept with it, since they may have been read too.
        for file in self._handed_out:
            every_word = " ".join(copy.words for copy in (*copies.get(file.path, ()), file))
            copies[file.path] = [replace(file, words=every_word.strip())]
        recorded = {file.path: file for file in self.record.sent}
        has_pdfs = any(path not in PUBLISHED for path in copies)
        files, stale = list[SentFile](), list[StaleFile]()
        for file in now:
            person, old = self._people.get(file.path), copies.get(file.path, [])
            is_chosen = not people or (person and person.id in people)
            if not is_chosen or not (old or (person and has_pdfs)):
                files += filter(None, [recorded.get(file.path)])
                continue
            # An older PDF may have been read, so its words are kept until a slip warns of them.
            every = filter(None, (*old, recorded.get(file.path)))
            words = {mark for copy in every for mark in copy.words.split()}
            secret = {mark for mark in words if self._secret_in(mark, file.path)}
            is_secret = bool(secret)
            may_tell = any(not copy.words and copy.cast != file.cast for copy in old)
            is_stale = is_secret or may_tell or {copy.revision for copy in old} != {file.revision}
            last = sent.last_made(old, file, is_stale)
            kept = words.union(last.words.split()) - secret
            files.append(replace(last, words=" ".join(sorted(kept))))
            if is_stale:
                names = (person.name, person.player) if person else ("", "")
                stale.append(StaleFile(file.path, *names, is_secret))
        for path in sorted(copies.keys() - {file.path for file in now}) if not people else ():
            if path in PUBLISHED and any(self._secret_in(copy.words) for copy in copies[path]):
                stale.append(StaleFile(path, "", "", secret=True))
        return files, stale

    def notes(
        self, printed: Iterable[PrintedPiece], after: Iterable[PrintedPiece], stale: list[StaleFile]
    ) -> Iterator[SlipLine]:
        """Yield what the organiser should know before following a slip.

        `printed` is what the slip prints, and `after` is the table once it has been followed.
        """
        if self.record.is_approximate:
            yield note("earlier-release")
        before = self.earlier.partial
        if before and before.table and before.follows == record_digest(self.stored):
            marks = {piece.revision for piece in (*printed, *self.record.pieces)}
            if any(piece.revision not in marks for piece in before.record.pieces):
                yield note("unmarked")
        left = {(piece.owner, piece.revision) for piece in after}
        gone = {p.words for p in self.record.pieces if (p.owner, p.revision) not in left}
        if any(map(self._secret_in, gone)):
            yield note("cast-secret")
        if secret := [file.path for file in stale if file.secret and file.path not in PUBLISHED]:
            yield note("pdf-secret", ", ".join(secret))
        for file in (file for file in stale if file.path in PUBLISHED):
            yield note(PUBLISHED[file.path] + "-secret" * file.secret)

    def outdated(self, now: PrintRecord, is_whole: bool) -> tuple[list[PieceKey], list[str]]:
        """Return the pieces and files in which the earlier full build differs from `now`."""
        if not self.earlier.full:
            return [], []
        keys, paths = sent.outdated(self._full, now, is_whole)
        if (before := self.earlier.partial) and not is_whole:
            keys |= set(before.outdated) - {piece.key for piece in now.pieces}
            paths |= set(before.outdated_files)
        return sorted(keys, key=str), sorted(paths)


def note(action: str, about: str = "") -> SlipLine:
    """Make a slip's line that tells the organiser something, and moves no paper."""
    return SlipLine(action, "swap-slip", about)
