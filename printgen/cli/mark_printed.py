"""`printgen mark-printed`."""

from printgen.bundle import EXAMPLES
from printgen.cli.common import EventArgument, OutputOption, as_typed, counted, fail, load_or_exit
from printgen.cli.terminal import say


def mark_printed(event: EventArgument = None, output: OutputOption = None) -> None:
    """Record the latest build as printed, for `build --changed`."""
    from printgen.loading import default_output
    from printgen.output import record
    from printgen.output.errors import OutputError

    loaded = load_or_exit(event, skip=[output] if output else [])
    if event is None and loaded.path.is_relative_to(EXAMPLES):
        hint = (
            "for an event of your own, name it: `printgen mark-printed my-event`. If you printed "
            "the example, first copy it with `printgen init my-event --from parlor`; "
            "there is no need to print again"
        )
        fail("the bundled example keeps no record of what was printed", hint)
    try:
        folder = output or default_output(loaded.event)
        manifest = record.mark_printed(loaded.path, folder, loaded.event.details.id).manifest
    except OutputError as error:
        fail(error.message, error.hint)
    pieces = counted(len(manifest.record.pieces), "piece")
    build = "a partial build" if manifest.partial else "the full build"
    say(f"Recorded {pieces}, from {build}, in {record.record_path(loaded.path)}")
    where = as_typed(event) + (f" -o{as_typed(output)}" if output else "")
    if manifest.partial and loaded.record is None:
        say("Nothing else is recorded as printed. If you have printed the whole event, run:")
        say(f"  printgen build{where}\n  printgen mark-printed{where}")
    say(f"After any change, print just the difference with: printgen build{where} --changed")
    say("Give it the same print flags as this build, or keep those in the event's `print` section.")
