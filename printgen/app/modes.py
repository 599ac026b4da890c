"""The modes in which an event can be open: in full, or for printing alone."""

from enum import StrEnum


class Mode(StrEnum):
    FULL = "full"
    PRINT = "print"  # for an organiser who also plays, and must see no secret


EVERY_MODE = tuple(Mode)
