"""The form in which the browser is told of an error that the audit found."""

from typing_extensions import TypedDict


class Fault(TypedDict):
    """An error from the audit, with what a storyteller needs to judge it. It may quote a secret."""

    key: str  # by which it is accepted
    code: str
    message: str
    file: str
    page: int  # from 1, or 0 for a file as a whole
    words: str
    pdf: str  # the digest by which a picture of the page is asked for, or empty
