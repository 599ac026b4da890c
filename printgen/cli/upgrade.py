"""`printgen upgrade`."""

from printgen.cli.common import EventArgument, fail, find_event, load_or_exit
from printgen.cli.terminal import say


def upgrade(event: EventArgument = None) -> None:
    """Move an event from format 1 to 2, keeping its meaning."""
    from printgen.editing import upgrade as upgrading
    from printgen.editing.errors import EditError

    path = find_event(event)
    try:
        done = upgrading.upgrade(path)
    except EditError as error:
        fail(f"the event was not upgraded: {error.message}", error.hint)
    for sentence in done:
        say(sentence)
    load_or_exit(path)  # an event that cannot be read may hold clashes that were not seen
    if not done:
        say("There is nothing to upgrade: this event is read as it is.")
