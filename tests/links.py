"""Symbolic links, which an ordinary Windows account cannot make."""

import os
from contextlib import suppress

import pytest


def link(path, target):
    """Makes the link, or skips the test."""
    with suppress(OSError if os.name == "nt" else ()):
        path.symlink_to(target, (path.parent / target).is_dir())
    if not path.is_symlink():  # Wine reports success, and makes nothing
        pytest.skip("this account cannot make links")
