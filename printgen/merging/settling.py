"""Merges the second versions of an event's files that need no question."""

from contextlib import suppress

from printgen.editing.editor import Editor
from printgen.editing.errors import EditError
from printgen.merging.applying import Choices
from printgen.merging.arrivals import Instructions, Review, SecondFile
from printgen.merging.differences import own_values
from printgen.merging.same_file import SecondVersion, second_versions


class Settler:
    """Tries each second version once, so that one which is brought back by Undo is asked about."""

    def __init__(self) -> None:
        self._tried: set[tuple[SecondVersion, int, bool]] = set()

    def settle(self, editor: Editor) -> tuple[list[str], list[SecondVersion]]:
        """Return a sentence on each version that was merged, and those that wait for the author."""
        notes = []
        editor.states.lineage.join()
        while untried := [
            v for v in second_versions(editor) if _attempt(editor, v) not in self._tried
        ]:
            version = untried[0]
            self._tried.add(_attempt(editor, version))
            copy = editor.contents().gathered.copies.get(version.copy)
            if copy and not copy.is_certain:
                continue  # its author may have made it, to start another entry
            with suppress(EditError):  # its review will say why
                arrival = SecondFile(version)
                review = arrival.review(editor, Instructions())
                if _needs_no_question(review, version, _is_ancestry_in_doubt(editor, version)):
                    arrival.take(editor, review, Choices())
                    notes += [f"Merged {version.title}."] * bool(review.differences)
        return notes, second_versions(editor)


def _attempt(editor: Editor, version: SecondVersion) -> tuple[SecondVersion, int, bool]:
    return (
        version,
        hash(editor.last_read.files[version.name].data),
        _is_ancestry_in_doubt(editor, version),
    )


def _is_ancestry_in_doubt(editor: Editor, version: SecondVersion) -> bool:
    """Return whether a co-writer's printgen may have yet to say what a version was made from."""
    history, now = editor.states.of(version.name), editor.last_read.files[version.name].data
    is_shared = editor.states.lineage.has_others()
    return is_shared and not (history.is_certain(now) and history.is_certain(version.data))


def _needs_no_question(review: Review, version: SecondVersion, is_in_doubt: bool) -> bool:
    """Return whether the two versions are alike, or each has changed other things.

    A file that has merely gone back to an earlier state may have been put back on purpose.
    """
    if not review.differences:
        return True
    if is_in_doubt or not review.incoming.has_ancestor or Choices().unanswered(review.differences):
        return False
    now = {key: own_values(entry) for key, entry in review.contents.entries.items()}
    return bool(version.copy) or any(now.get(key) != review.incoming.base.get(key) for key in now)
