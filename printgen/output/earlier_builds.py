"""What an output folder holds before a build is written to it."""

from dataclasses import dataclass
from pathlib import Path

from printgen.diagnostics import Hint, Location, Problems
from printgen.model.event import Event
from printgen.output.drafts import MAIL
from printgen.output.manifest import Manifest
from printgen.output.manifest_file import PARTIAL, our_manifest, read_manifest
from printgen.output.origin import (
    OWN_FOLDERS,
    event_digest,
    is_from_elsewhere,
    other_run_message,
    source_name,
)


@dataclass(frozen=True)
class EarlierBuilds:
    full: Manifest | None = None
    partial: Manifest | None = None
    mail: Manifest | None = None  # of the last drafts, even once they have been removed


def earlier_builds(
    folder: Path, event_path: Path, event: Event, mail_only: bool = False
) -> EarlierBuilds:
    """Read the manifests in an output folder, keeping only those of this event and run."""

    def own(inner: Path) -> Manifest | None:
        one = read_manifest(inner)
        is_own = (
            one
            and one.run == event.details.run
            and not is_from_elsewhere(one, source_name(event_path), event_digest(event))
        )
        return one if is_own else None

    builds = () if mail_only else filter(None, map(own, (folder, folder / PARTIAL)))
    by_kind = {one.partial: one for one in builds}
    return EarlierBuilds(by_kind.get(False), by_kind.get(True), own(folder / MAIL))


def warn_of_other_build(folder: Path, event_path: Path, event: Event, problems: Problems) -> None:
    """Warn if the folder holds a build of another event or another run.

    Two copies of an event have one title, and so one output folder unless told otherwise.
    """
    document = our_manifest(folder) or {}
    found = Manifest(source=str(document.get("source", "")), digest=str(document.get("digest")))
    if found.source and is_from_elsewhere(found, source_name(event_path), event_digest(event)):
        message = f"{folder} already held a build from '{found.source}', which is another event"
        hint = Hint(
            "give each event a folder of its own with -o; if it was only renamed, all is well",
            "the new files have taken its place",
        )
        problems.warn("other-build", message, Location(str(folder)), hint)
    elif document and (message := other_run_message(folder, str(document.get("run", "")), event)):
        problems.warn("other-build", message, Location(str(folder)), OWN_FOLDERS)
