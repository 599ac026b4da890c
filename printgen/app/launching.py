"""Opens a file in the program that the user's system keeps for its kind."""

import os
import sys
from pathlib import Path

import typer


def launch(file: Path) -> bool:
    """Open a file as a double-click would, and return whether any program took it."""
    if sys.platform != "win32":
        return typer.launch(str(file)) == 0
    try:
        os.startfile(file)  # typer would run `start`, which is a word of the shell and no program
    except OSError:
        return False
    return True
