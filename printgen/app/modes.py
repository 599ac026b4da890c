"""What whoever opened an event may do with it."""

from enum import StrEnum


class Mode(StrEnum):
    FULL = "full"
    PRINT = "print"  # for an organiser who also plays, and must see no secret
    PREVIEW = "preview"  # sees everything, and writes nothing


EVERY_MODE = (Mode.FULL, Mode.PRINT, Mode.PREVIEW)
PRINTING_MODES = (Mode.FULL, Mode.PRINT)
