"""Reads a sign-up file and proposes a casting from it, for `printgen cast`."""

from pathlib import Path

from printgen.casting.columns import Mapped
from printgen.casting.other_runs import RunEvents, other_run
from printgen.casting.proposal import Proposal
from printgen.casting.signups import read_signups, remembered
from printgen.casting.solving import propose
from printgen.casting.unread_columns import report_doubtful, report_unread
from printgen.casting.vetoes import Settled
from printgen.casting.wishes import Wishes
from printgen.diagnostics import Problems
from printgen.inputs.decoding import read_bytes


def propose_from_file(
    events: RunEvents, path: Path, mapped: Mapped, settled: Settled, problems: Problems
) -> Proposal | None:
    """Return the best casting for the sign-ups at `path`, or None if there are errors.

    `mapped` overrides the headings that the event remembers. Any wish not kept gets a warning.
    """
    event, name = events.event, path.name.encode("utf-8", "replace").decode("utf-8")
    data = read_bytes(path, name, problems)
    mapped = {**remembered(event), **mapped}
    table = None if data is None else read_signups(data, name, mapped, problems)
    if not (table and table.signups):
        return None
    wishes = Wishes(event, table, problems, settled)
    report_unread(table, wishes.names, problems)
    report_doubtful(table, problems)
    others = [other_run(events.of(run)) for run in events.others(event.details.run)]
    saved = Proposal(event, wishes, wishes.kept, others)
    proposal = None if problems.has_errors else propose(saved, problems)
    if proposal is None:
        return None
    for part, player in proposal.cast.items():
        for broken in filter(
            None, (proposal.broken_veto(part), *proposal.other_broken_wishes(part))
        ):
            assert player.location
            hint = "whoever is already in `cast` is kept, so take someone out, or tell them"
            problems.warn("wish-not-kept", broken.removesuffix("."), player.location, hint)
    return proposal
