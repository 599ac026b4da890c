"""The changes that are certain to mend a problem, as data. The app offers each as a button."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SetField:
    """Give a field a value. `entry` is a key, if the field is not of the problem's own entry."""

    field: str
    value: str
    entry: str = ""


@dataclass(frozen=True)
class RenameField:
    """Move what is under a misspelt key to the field that the problem suggests."""


@dataclass(frozen=True)
class Respell:
    """Replace a misspelt name, choice or form of a mention with the problem's suggestion."""

    typed: str


@dataclass(frozen=True)
class KeepAsText:
    """Keep what YAML misread as the text that was typed, with `meant` in place of `read`."""

    read: str = ""
    meant: str = ""


@dataclass(frozen=True)
class MoveWords:
    """Take words out of the problem's field, and put `value` in another field in their place."""

    words: str
    field: str
    value: str


@dataclass(frozen=True)
class UseMention:
    """Replace a name that was typed out with a mention, such as `[[ada.short_name]]`."""

    name: str
    mention: str


@dataclass(frozen=True)
class SetAside:
    """Rename one of the event's files, so that it is kept but no longer read."""

    file: str


@dataclass(frozen=True)
class StartAfresh:
    """Set aside the records of every run, which came with a copy of another event."""


@dataclass(frozen=True)
class CompareVersions:
    """Review a stale copy of a file beside its original, and merge the two."""

    copy: str


@dataclass(frozen=True)
class ChooseFormat:
    """Keep the meaning that the event had in format 1, or take the one that it has now."""


Fix = (
    SetField
    | RenameField
    | Respell
    | KeepAsText
    | MoveWords
    | UseMention
    | SetAside
    | StartAfresh
    | CompareVersions
    | ChooseFormat
)
