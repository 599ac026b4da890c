"""`printgen balance`."""

from printgen.cli.common import EventArgument, JsonOption, RunOption, emit_json, load_or_exit


def balance(
    event: EventArgument = None, run: RunOption = None, as_json: JsonOption = False
) -> None:
    """Say whether the cast can open the envelopes and win."""
    from printgen.balance import analyse, report
    from printgen.balance import as_json as document
    from printgen.cli.terminal import console, show_prose
    from printgen.prose.tree import Heading, Prose, Span

    loaded = load_or_exit(event, as_json, run=run)
    result = analyse(loaded.event)
    if as_json:
        emit_json(document(result))
        return
    blocks = tuple(
        block
        for section in report(result, loaded.event, loaded.words)
        for block in (Heading(1, (Span(section.title),)), *section.prose.blocks)
    )
    if blocks:
        show_prose(Prose(blocks))
    elif not loaded.event.is_invictus:
        console().print("There is nothing to balance: this event has no plots or envelopes.")
    else:
        console().print(
            "There is nothing to balance: this event has no characters, envelopes or encounters. "
            "For the dice game, try `printgen odds`."
        )
