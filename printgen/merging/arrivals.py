"""Something that has arrived and waits to be reviewed, and the taking of it as one step."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printgen.disk import write_atomically
from printgen.editing.contents import EventContents
from printgen.editing.editor import Editor, Saved
from printgen.editing.errors import EditError
from printgen.editing.files import EventFile
from printgen.merging import shared_states
from printgen.merging.applying import Choices, with_merged
from printgen.merging.differences import Difference, find_differences
from printgen.merging.dropped import DropMemory, incoming_files
from printgen.merging.incoming import Incoming
from printgen.merging.links import keep_copy, with_files_linked
from printgen.merging.placing import DroppedFile, PlacedFile, Reading, place_file
from printgen.merging.returned import incoming_folder
from printgen.merging.same_file import SecondVersion, incoming_file, without_copies
from printgen.reprints.record import records_on_disk


@dataclass
class Instructions:
    """How the author says that dropped files are to be taken."""

    readings: dict[str, Reading] = field(default_factory=dict)  # by a file's name
    targets: dict[str, str] = field(default_factory=dict)  # by an entry's key in those files
    keeps_link: bool = False


@dataclass
class Review:
    """What an arrival would do to the event as it is now."""

    contents: EventContents
    incoming: Incoming
    differences: list[Difference]
    files: Sequence[PlacedFile] = ()
    keeps_link: bool = False
    version: SecondVersion | None = None  # if what arrived is a version of one of the event's files
    _last: tuple[Choices, EventContents] | None = None

    def result(self, choices: Choices) -> EventContents:
        """Return the event as these choices would leave it. Nothing is written."""
        if not self._last or self._last[0] != choices:
            if self.keeps_link:
                new = with_files_linked(self.contents, self.files, self.incoming)
            else:
                new = with_merged(self.contents, self.incoming, self.differences, choices)
            self._last = choices, new
        return self._last[1]


class Arrival:
    """Dropped files, another event or a second version of a file."""

    def review(self, editor: Editor, told: Instructions) -> Review:
        raise NotImplementedError

    def take(self, editor: Editor, review: Review, choices: Choices) -> Saved:
        """Write the chosen differences as one step. Whatever loses a clash stays in History."""
        incoming, old, new = review.incoming, review.contents, review.result(choices)
        if any(answer != "theirs" for answer in choices.answers.values()):
            theirs = Choices(choices.ticks, dict.fromkeys(choices.answers, "theirs"))
            editor.keep_version(review.result(theirs), f"With the words of {incoming.title}")
        changed = [one for key, one in new.entries.items() if one is not old.entries.get(key)]
        incoming.pictures.write(one.values for one in changed)
        now = editor.last_read
        for file in _lost_files(now, new, incoming.spent_files):
            keep_copy(editor.folder, file)
        version = (
            review.version if review.version and now.files[review.version.name].is_text else None
        )
        if version:
            editor.states.of(version.name).note_arrival(now.files[version.name].data, version.data)
        editor.write(new, f"bringing in {incoming.title}")
        for path, data in incoming.records.items():
            write_atomically(path, data)
        if version:
            editor.states.of(version.name).note_merge(version.data)
        self._note_taken(editor, review)
        taken = choices.taken(review.differences)
        keys = (key for one in taken for key in (one.here, one.id) if key in new.entries)
        said = f"Brought in {incoming.title}." if taken else "Nothing was changed."
        return Saved(next(keys, ""), said)

    def _note_taken(self, editor: Editor, review: Review) -> None:
        """Remember what was offered, as the ancestor of whatever comes from there next."""


def _lost_files(old: EventContents, new: EventContents, spent: list[str]) -> list[EventFile]:
    """Return the files that a merge replaces or deletes, and that History would not keep."""
    changed = (file for name, file in old.files.items() if new.files.get(name) is not file)
    return [file for file in changed if not file.is_text or file.name in spent]


def _review_of(
    contents: EventContents, incoming: Incoming, version: SecondVersion | None = None
) -> Review:
    return Review(contents, incoming, find_differences(contents, incoming), version=version)


@dataclass
class DroppedFiles(Arrival):
    """Documents, spreadsheets or YAML. `shown` is the section on the screen as they came."""

    files: list[DroppedFile]
    memory: DropMemory
    shown: str = ""

    def review(self, editor: Editor, told: Instructions) -> Review:
        contents = editor.contents()
        if (version := self._as_second_version(editor)) is not None:
            return _review_of(contents, incoming_file(editor, version), version)
        placed = [
            place_file(contents, number, file, told.readings.get(file.name), self.shown)
            for number, file in enumerate(self.files)
        ]
        incoming = incoming_files(contents, placed, told.targets, self.memory, editor.retired_ids())
        if told.keeps_link:  # the files' words then replace whatever is there
            known = (key for key in incoming.entries if key in contents.entries)
            incoming.base = {
                key: {
                    n: contents.entry(key).values.get(n, "") for n in incoming.entries[key].values
                }
                for key in known
            }
        differences = find_differences(contents, incoming)
        return Review(contents, incoming, differences, placed, told.keeps_link)

    def _as_second_version(self, editor: Editor) -> SecondVersion | None:
        """Return a lone file as a version of the event's own, if it was made from that one."""
        for name, own in editor.last_read.files.items() if len(self.files) == 1 else ():
            (file,) = self.files
            is_namesake = (own.source.path.stem, own.source.suffix) == (file.stem, file.suffix)
            history = editor.states.of(name) if is_namesake and own.is_editable else None
            if history and history.common_ancestor(own.data, file.data) is not None:
                return SecondVersion(name, file.data, title=file.name)
        return None

    def _note_taken(self, editor: Editor, review: Review) -> None:
        if not review.keeps_link:
            self.memory.note(review.files, review.incoming, review.contents, editor.last_read)


@dataclass
class OtherEvent(Arrival):
    """An event elsewhere on the disk. `is_copying` says that it is only a source of entries."""

    title: str
    path: Path
    is_copying: bool = False
    _last: tuple[Review, list[bytes]] | None = field(default=None, compare=False)

    def review(self, editor: Editor, told: Instructions) -> Review:
        contents = editor.contents()
        records = [path.read_bytes() for path in records_on_disk(editor.event).values()]
        if not self._last or self._last[0].contents is not contents or self._last[1] != records:
            incoming = incoming_folder(self.title, contents, self.path, self.is_copying)
            self._last = _review_of(contents, incoming), records
        return self._last[0]

    def _note_taken(self, editor: Editor, review: Review) -> None:
        if review.incoming.has_ancestor:
            shared_states.note_merged(editor.event, self.path)


@dataclass
class SecondFile(Arrival):
    """A conflicted copy, or what another program has saved over."""

    version: SecondVersion

    def review(self, editor: Editor, told: Instructions) -> Review:
        contents, (name, data, copy, _) = editor.contents(), self.version
        is_there = not copy or (copy in contents.files and contents.files[copy].data == data)
        if name not in contents.files or not is_there:
            raise EditError(f"{copy or name} has changed or gone meanwhile.", "Look again.")
        incoming = incoming_file(editor, self.version)
        others = [one for one in contents.files if one not in without_copies(contents).files]
        incoming.kept_files = {one: contents.files[one] for one in others if one != copy}
        return _review_of(without_copies(contents), incoming, self.version)
