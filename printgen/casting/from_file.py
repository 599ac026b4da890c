"""Reads a sign-up file and proposes a casting from it, for `printgen cast`."""

from pathlib import Path

from printgen.casting.columns import FIELDS, Mapped
from printgen.casting.proposal import Proposal, propose
from printgen.casting.signups import read_signups
from printgen.casting.wishes import Wishes
from printgen.diagnostics import Problems
from printgen.inputs.decoding import read_bytes
from printgen.model.event import Event


def remembered(event: Event) -> Mapped:
    """Return the headings that the event's `signups` section maps to each field."""
    return {field: headings for field in FIELDS if (headings := getattr(event.signups, field))}


def propose_from_file(
    event: Event, path: Path, mapped: Mapped, problems: Problems
) -> Proposal | None:
    """Return the best casting for the sign-ups at `path`, or None if there are errors.

    `mapped` overrides the headings that the event remembers. Any wish not kept gets a warning.
    """
    name = path.name.encode("utf-8", "replace").decode("utf-8")
    data = read_bytes(path, name, problems)
    mapped = {**remembered(event), **mapped}
    table = None if data is None else read_signups(data, name, mapped, problems)
    wishes = Wishes(event, table, problems) if table and table.signups else None
    if wishes is None or problems.has_errors:
        return None
    proposal = propose(Proposal(event, wishes, wishes.kept), problems)
    if proposal is None:
        return None
    for part, player in proposal.cast.items():
        for broken in proposal.broken(part):
            assert player.location
            hint = "whoever is already in `cast` is kept, so take someone out, or tell them"
            problems.warn("wish-not-kept", broken.removesuffix("."), player.location, hint)
    return proposal
