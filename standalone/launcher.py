"""The program in the folder. A double-click opens the app; arguments make it the command line."""

import multiprocessing
import os
import sys
from pathlib import Path

from printgen.templates import SANDBOX_ARGUMENT
from standalone.windowless import OPEN


def main() -> None:
    multiprocessing.freeze_support()  # a worker process runs this program too, and ends here
    arguments = sys.argv[1:]
    if arguments == [SANDBOX_ARGUMENT]:
        from printgen.templates import sandbox

        sandbox.main()
        return

    from printgen import cli

    # The browser and the PDF viewer must load the system's libraries, not this folder's.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the sandbox finds them for itself

    is_dropped_on = len(arguments) == 1 and Path(arguments[0]).is_absolute()
    if not arguments or is_dropped_on:
        sys.argv[1:1] = OPEN
    cli.main()


main()
