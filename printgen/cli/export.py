"""`printgen export`."""

from printgen.cli.common import EventArgument, RunOption, emit_json, load_or_exit


def export(event: EventArgument = None, run: RunOption = None) -> None:
    """Write the event as printgen understands it, as JSON."""
    from printgen.model.export import export as as_json

    emit_json(as_json(load_or_exit(event, run=run).event))
