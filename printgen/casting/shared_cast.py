"""Gives one run the players who were cast before the event had runs."""

from pathlib import Path

from printgen.casting.other_runs import RunEvents
from printgen.casting.saving import cast_entries, own_player_edits
from printgen.disk import write_atomically
from printgen.editing import changes
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.editor import Editor
from printgen.editing.errors import EditError
from printgen.editing.forms import Value, forms
from printgen.model.sections.people import PEOPLE
from printgen.reprints.record import record_path


def unassigned_players(contents: EventContents) -> list[str]:
    """Return the players who belong to no run, if they look like a cast from before the runs.

    A few among many who have a run are taken to play in every one.
    """
    entries = (one for section in ("cast", *PEOPLE) for one in contents.of(section))
    played = [one for one in entries if one.text("player")]
    shared = [one.text("player") for one in played if not _run_of(one)]
    return shared if any(contents.of("runs")) and 2 * len(shared) > len(played) else []


def _run_of(entry: StoredEntry) -> str:
    return entry.text("run") if entry.section == "cast" else ""


def give_to_run(editor: Editor, events: RunEvents, run: str) -> None:
    """Move every shared player, with what was changed for them, into one run's cast.

    Raises `EditError`, having written nothing, if that cannot be done for them all.
    """
    shared, own = events.of(""), events.of(run)

    def changed(contents: EventContents) -> EventContents:
        theirs, ours = cast_entries(contents, shared), cast_entries(contents, own)
        edits: dict[str, dict[str, Value]] = {}
        added: list[dict[str, Value]] = []
        for part, person in shared.people.items():
            entry, taken = theirs.get(part), ours.get(part)
            if not (person.player or person.absent):
                continue
            if entry and not entry.is_ordinary:
                message = f"{person.name} has a row in {entry.file}, which is never rewritten."
                raise EditError(message, "Give that table a column `run`, and fill it in there.")
            edits |= own_player_edits(contents, person)
            player = person.typed.text("player").text if person.typed else ""
            if taken is entry and entry:
                edits[entry.key] = {"run": run, "player": entry.text("player") or player}
            elif taken is entry:
                added.append({"character": part, "run": run, "player": player})
            elif taken:  # the run has an entry of its own already
                details = ("player", "email", "player_pronouns", "large_print", "absent")
                given = {name: entry.text(name) for name in details} if entry else {}
                edits |= {entry.key: dict.fromkeys(details, "")} if entry else {}
                if not taken.text("player"):
                    given["player"] = given.get("player") or player
                    edits[taken.key] = {k: v for k, v in given.items() if v and not taken.text(k)}
        if added:
            contents = changes.with_many_new(contents, forms()["cast"], added)
        return changes.with_edits(contents, edits)

    editor.change("giving the cast to a run", changed)
    _copy_print_record(events.path, run)


def _copy_print_record(event: Path, run: str) -> None:
    """Let a run keep the packet numbers and codes that were printed for its players."""
    shared, own = record_path(event), record_path(event, run)
    if shared.is_file() and not own.exists():
        write_atomically(own, shared.read_bytes())
