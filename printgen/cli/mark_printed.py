"""`printgen mark-printed`."""

from typing import Annotated

import typer

from printgen.bundle import EXAMPLES
from printgen.cli.common import (
    EventArgument,
    OutputOption,
    RunOption,
    fail,
    load_or_exit,
    repeat_arguments,
    warn_if_no_run,
)
from printgen.cli.terminal import say
from printgen.diagnostics import counted

Shop = Annotated[
    bool, typer.Option("--shop", help="Record the set that was last zipped for a copy shop.")
]


def mark_printed(
    event: EventArgument = None,
    output: OutputOption = None,
    run: RunOption = None,
    shop: Shop = False,
) -> None:
    """Record the latest build as printed, for `build --changed`."""
    from printgen.reading.loading import default_output
    from printgen.reprints import marking
    from printgen.reprints.record import record_path

    loaded = load_or_exit(event, skip=[output] if output else [], run=run)
    if event is None and loaded.path.is_relative_to(EXAMPLES):
        hint = (
            "for an event of your own, name it: `printgen mark-printed my-event`. If you printed "
            "the example, first copy it with `printgen init my-event --from parlor`; "
            "there is no need to print again"
        )
        fail("the bundled example keeps no record of what was printed", hint)
    folder, run = output or default_output(loaded.event), loaded.event.details.run
    warn_if_no_run(loaded.event)
    if shop:
        sets = [one for one in loaded.record.sets if one.way == "shop"] if loaded.record else []
        if not sets:
            fail("no set is at a copy shop", "leave out --shop, to record the latest build")
        manifest, edited_since = sets[-1].build, False
        record = marking.mark_set(loaded.path, run, sets[-1].id)
    else:
        record, manifest, edited_since = marking.mark_printed(loaded.path, folder, loaded.event)
    pieces = counted(len(manifest.record.pieces), "piece")
    build = "a partial build" if manifest.partial else "the full build"
    build = "the copy shop's set" if shop else build
    say(f"Recorded {pieces}, from {build}, in {record_path(loaded.path, run)}")
    where = repeat_arguments(event, output, run)
    if manifest.partial and not loaded.marking:
        say("Nothing else is recorded as printed. If you have printed the whole event, run:")
        say(f"  printgen build{where}\n  printgen mark-printed{where}")
    if not shop and any(one.way == "shop" for one in record.sets):
        say("Another set went to a copy shop. If that is the paper that you have, run:")
        say(f"  printgen mark-printed{where} --shop")
    if edited_since:
        say("The event has been edited since that build, so some of that paper may be out of date.")
    say(f"After any change, print just the difference with: printgen build{where} --changed")
    say("Give it the same print flags as this build, or keep those in the event's `print` section.")
