"""The `runs` section: the times that the event is played, each with a cast of its own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printgen.diagnostics import Hint, Location
from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import LINE
from printgen.model.parsing.resolver import Resolver, joined
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.details import DATE, Details
from printgen.model.sections.section import Entry, Section, directory_of, notes_field
from printgen.prose.tree import Prose
from printgen.text.spelling import quoted

PUBLIC = Readers.PUBLIC


@dataclass(frozen=True, kw_only=True)
class Run(Entry):
    noun = "run"

    name: str = declare(LINE, PUBLIC, "Such as `Saturday`", on="", required=True)
    date: str = declare(DATE, PUBLIC, "Printed in place of the event's", on="")
    venue: str = declare(LINE, PUBLIC, "Printed in place of the event's", on="")
    notes: Prose = notes_field(on="")


SECTION = Section(
    "runs",
    Run,
    "The times that the event is played",
    shorthand="date",
    directory=directory_of("runs", "run", "use the name of an entry in `runs`", "name"),
)


def find_run(name: str, resolver: Resolver) -> str:
    """Return the id of the run with that name, or "" if none was asked for or it is not found.

    A name that fits no run, or several, is an error unless entries may be missing.
    """
    (directory,) = resolver.directories("runs")
    found = directory.matches(name) if name else [""]
    if len(found) == 1:
        return found[0]
    if resolver.files.is_complete:
        ids = ", ".join(resolver.identified("runs"))
        hint = f"choose from: {ids}" if ids else "this event has no `runs`, so leave out --run"
        message = f"there is {'more than one' if found else 'no'} run {quoted(name)}"
        resolver.problems.error(
            "unknown-run", message, Location("--run"), Hint(hint, "choose another run")
        )
    return ""


def castings_by_run(resolver: Resolver) -> Iterator[tuple[str, TypedEntry]]:
    """Yield each entry of `cast` as (run id, entry). The id is empty if it is for every run."""
    for casting in resolver.typed["cast"]:
        name = casting.text("run")
        run = resolver.finder.one(name, *resolver.directories("runs"))
        if run or not name:
            yield run or "", casting


def at_run(details: Details, run: Run) -> Details:
    """Return the details with the run's date and venue, and its notes after the event's."""
    own = [name for name in ("date", "venue") if getattr(run, name)]
    return replace(
        details,
        run=run.id,
        date=run.date or details.date,
        venue=run.venue or details.venue,
        notes=joined(details.notes, run.notes),
        places={**run.places, **details.places, **{name: run.places[name] for name in own}},
    )
