"""Why a change was not made. Nothing has been written when one of these is raised."""


class EditError(Exception):
    """Two sentences for the author. `more` is what a form needs in order to ask them what to do."""

    def __init__(self, message: str, hint: str = "", **more: object) -> None:
        super().__init__(message)
        self.message, self.hint, self.more = message, hint, more


class MissingError(EditError):
    """The entry, file or version is not there."""


class ClashError(EditError):
    """Someone else has changed the same thing. `more["clash"]` holds both."""


def as_sentence(hint: str) -> str:
    """A diagnostic's hint has no capital and no full stop."""
    return hint and f"{hint[0].upper()}{hint[1:]}."
