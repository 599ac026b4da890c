"""The errors that say why a change was refused.

The event's own files are as they were, unless the message names some that took the change.
"""

from typing import Literal, NotRequired, Unpack

from typing_extensions import TypedDict

from printgen.diagnostics.hints import Hint, for_app
from printgen.editing.forms import Value


class BothVersions(TypedDict):
    """What was typed here, and what someone else has saved meanwhile."""

    mine: Value
    theirs: Value
    stamp: NotRequired[str]  # of a file that is edited as text
    # What a field becomes for each answer, with the changes of both that do not clash.
    results: NotRequired[dict[Literal["mine", "theirs", "both"], Value]]


class Question(TypedDict, total=False):
    """What a form needs in order to ask the author what to do."""

    clash: BothVersions


class EditError(Exception):
    """A change that was refused, in two sentences for the author."""

    def __init__(self, message: str, hint: str = "", **question: Unpack[Question]) -> None:
        super().__init__(message)
        self.message, self.hint, self.question = message, hint, question


class MissingError(EditError):
    """The entry, file or version is not there."""


class ClashError(EditError):
    """Someone else has changed the same thing. `question["clash"]` holds both."""


def as_sentence(hint: str | Hint) -> str:
    """Word a problem's advice for the app, with a capital and a full stop."""
    text = for_app(hint)
    return text and f"{text[0].upper()}{text[1:]}{'' if text.endswith('?') else '.'}"
