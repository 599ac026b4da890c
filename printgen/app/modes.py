"""What whoever opened an event may do with it."""

from enum import StrEnum


class Mode(StrEnum):
    FULL = "full"
    PRINT = "print"  # for an organiser who also plays, and must see no secret


EVERY_MODE = tuple(Mode)
