"""Ends a command's process without freeing its objects one by one."""

import atexit
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def ending_quickly() -> Iterator[None]:
    """End the process as soon as the block's command exits, without freeing its objects.

    Exit handlers still run. Python's own way out would add a twentieth to a large build.
    """
    try:
        yield
    except SystemExit as ending:
        if not isinstance(ending.code, int) or threading.active_count() > 1:
            raise
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(ending.code)
