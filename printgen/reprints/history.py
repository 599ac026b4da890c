"""Compares one build with the record of what has gone out, and makes its own share of that."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from printgen.diagnostics import Hint, Problems
from printgen.model.authored import Authored
from printgen.model.event import Event
from printgen.output.earlier_builds import EarlierBuilds
from printgen.output.manifest import PrintedPiece, PrintRecord, SentFile
from printgen.output.names import player_paths
from printgen.pieces.keys import PieceKey
from printgen.pieces.kinds import cast_list
from printgen.reprints import sent
from printgen.reprints.entering import after
from printgen.reprints.passages import Passages
from printgen.reprints.readers import Readers
from printgen.reprints.sent import BROCHURE, PUBLISHED
from printgen.reprints.slip import SlipLine, StaleFile
from printgen.reprints.stored import Record


@dataclass
class History:
    """What has been printed, made or sent for an event, as one build finds it.

    Only `outdated` looks at the output folder, and none of that reaches a slip.
    """

    event: Event
    record: Record
    earlier: EarlierBuilds
    passages: Passages
    settings: Mapping[str, str]
    site: Callable[[], Mapping[str, bytes]]
    not_emailed: Collection[PieceKey]

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {**self.record.texts, **self.passages.public}

    @cached_property
    def _readers(self) -> Readers:
        return Readers(self.event, self.record, self.passages, self._texts)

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
        files = []
        for owner, file in sent.players_files(emailed, player_paths(self.event.people)).items():
            players = tuple(filter(None, [self.event.people[owner].player]))
            files.append(replace(file, words=self.passages.of(owner), owner=owner, players=players))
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
            local_name=self.event.details.local_name,
        )

    def is_harmless(self, cast: PrintedPiece) -> bool:
        """Return whether an old who's who is known to hold nothing that is now secret.

        The first release did not record a who's who's words, so none of its lists counts as
        harmless.
        """
        return bool(cast.words) and not self._in_public(cast.words)

    def _in_public(self, words: str) -> Collection[Authored]:
        """Return the secrets that paper with these fingerprints gives away to anyone."""
        return self.passages.given_away(words, self._texts, None).values()

    def warn_of_secrets(self, problems: Problems) -> None:
        """Warn of words that are now secret, but were printed or sent for other readers.

        There is one warning for each secret, however many copies of it are about.
        """
        lists = sorted({piece.words for piece in self.record.pieces if piece.words})
        found = [(secret, "the who's who") for words in lists for secret in self._in_public(words)]
        for file in self.record.sent:
            found += ((secret, file.path) for secret in self._readers.secrets_in(file).values())
        places: dict[int, tuple[Authored, dict[str, None]]] = {}
        for secret, place in found:
            places.setdefault(id(secret), (secret, {}))[1][place] = None
        says = "says what to take back; what has been read is out"
        hint = Hint(
            f"`printgen build --changed` {says}", f"the slip from Print only the changes {says}"
        )
        if not self.record.marking:
            hint = Hint("if that was sent, the secret is out. Marking a printing ends this warning")
        for secret, copies in places.values():
            first, *rest = copies
            more = f" and {len(rest)} more" if rest else ""
            message = f"words of this `{secret.field}` were printed for other readers, in {first}"
            problems.warn("words-now-secret", message + more, secret.location, hint)

    def notices(self, is_full: bool) -> list[SentFile]:
        """Return what marking a build with no slip settles.

        That is who has been renamed and, for a full build, the secrets that it has warned of.
        """
        found = []
        for file in self.record.sent:
            told = " ".join(self._readers.secrets_in(file)) if is_full else ""
            reader = self._readers.of(file)
            if told or (reader and file.path != self._readers.paths[reader.id]):
                found.append(SentFile(file.path, "", words=told, owner=reader.id if reader else ""))
        return found

    def review(
        self, now: Sequence[SentFile], people: frozenset[str]
    ) -> tuple[list[SentFile], list[StaleFile]]:
        """Return a slip's notices about the PDFs, brochure and site, and those that it must name.

        `now` has them as they would be made, and `people`, unless it is empty, limits the review
        to their PDFs.
        """
        copies: dict[str, list[SentFile]] = {}
        for copy in (*self.record.sent, *self.record.made):
            copies.setdefault(copy.path, []).append(copy)
        has_pdfs, fresh = any(path not in PUBLISHED for path in copies), {f.path: f for f in now}
        notices, stale = list[SentFile](), list[StaleFile]()
        for path in {**fresh, **copies}:
            file, old = fresh.get(path), copies.get(path, [])
            out = after(*old) if old else SentFile(path, "")
            person = self._readers.of(out)
            is_chosen = not people or (person and person.id in people)
            if not is_chosen or not (old or (person and has_pdfs)):
                continue
            secrets, moved = self._readers.secrets_in(out), self._readers.moved_players(out)
            is_owed = bool(file and (secrets or sent.differs(file, old)))
            if is_owed or secrets or moved or (person and not file):
                version, owner = (file or out).version, person.id if person else ""
                notices.append(SentFile(path, *version, " ".join(secrets), is_owed, owner, moved))
            if is_owed or secrets or moved:
                names = (person.name, person.player) if person else ("", ", ".join(out.players))
                stale.append(StaleFile(path, *names, bool(secrets), is_owed, moved))
        return notices, stale

    def notes(
        self, printed: Iterable[PrintedPiece], after: Iterable[PrintedPiece], stale: list[StaleFile]
    ) -> Iterator[SlipLine]:
        """Yield what the organiser should know before following a slip.

        `printed` is what the slip prints, and `after` is the table once it has been followed.
        """
        if self.record.is_approximate:
            yield note("earlier-release")
        if self.record.is_forked:
            yield note("marked-twice")
        marks = {piece.revision for piece in printed}
        at_shops = (one.build.record.pieces for one in self.record.sets if one.way == "shop")
        if any({piece.revision for piece in pieces} != marks for pieces in at_shops):
            yield note("at-the-shop")
        elif set(self.record.unmarked) - marks:
            yield note("unmarked")
        left = {(piece.owner, piece.revision) for piece in after}
        gone = {p.words for p in self.record.pieces if (p.owner, p.revision) not in left}
        if any(map(self._in_public, gone)):
            yield note("cast-secret")
        if secret := [file.path for file in stale if file.secret and file.path not in PUBLISHED]:
            yield note("pdf-secret", ", ".join(secret))
        if moved := dict.fromkeys(name for file in stale for name in file.moved_players):
            yield note("recast", ", ".join(moved))
        for file in (file for file in stale if file.path in PUBLISHED):
            yield note(PUBLISHED[file.path] + "-secret" * file.secret)

    def outdated(self, now: PrintRecord, is_whole: bool) -> list[str]:
        """Return the files in which the full build on disk differs from `now`."""
        if not self.earlier.full:
            return []
        paths = sent.outdated(self.earlier.full.record, now, is_whole)
        if (before := self.earlier.partial) and not is_whole:
            paths |= set(before.outdated_files)
        return sorted(paths)


def note(action: str, about: str = "") -> SlipLine:
    """Make a slip's line that tells the organiser something, and moves no paper."""
    return SlipLine(action, "swap-slip", about)
