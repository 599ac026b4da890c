"""The built program, which PRINTGEN_PROGRAM names. On Linux, one for Windows runs under Wine."""

import os
from pathlib import Path

import httpx
import pytest

from printgen.app.guard import KEY_HEADER
from tests.app.running import until

PROGRAM = Path(os.environ.get("PRINTGEN_PROGRAM", "")).resolve()
FOR_WINDOWS = PROGRAM.suffix == ".exe"
UNDER_WINE = FOR_WINDOWS and os.name != "nt"
WINE = ["wine"] if UNDER_WINE else []
PATIENCE = 180  # seconds

needs_program = pytest.mark.skipif(
    "PRINTGEN_PROGRAM" not in os.environ, reason="no program is named"
)


def as_it_sees(path):
    return f"Z:{path}".replace("/", "\\") if UNDER_WINE else str(path)


def new_user(folder):
    """The environment of a user whose browser only notes each address, in the file `opened`."""
    browser, notes = folder / ("browser.bat" if FOR_WINDOWS else "browser"), folder / "opened"
    shell = f'#!/bin/sh\necho "$1 $LD_LIBRARY_PATH" >>"{notes}"\n'
    browser.write_text(f'@echo %* >>"{as_it_sees(notes)}"\n' if FOR_WINDOWS else shell, "ascii")
    browser.chmod(0o700)
    notes.touch()
    own = dict.fromkeys(("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), folder)
    places = {name: as_it_sees(path) for name, path in (own | {"BROWSER": browser}).items()}
    if UNDER_WINE:
        del places["HOME"], places["XDG_DATA_HOME"]
    return os.environ | places | {"LD_LIBRARY_PATH": ""}


def opened(folder, count):
    """The addresses that this user's browser has opened, once there are that many."""
    until(lambda: (folder / "opened").read_text().count("\n") == count, PATIENCE)
    return (folder / "opened").read_text().split()


def call(address, route, body=None):
    """Asks one of the start page's routes, of the app that gave this address."""
    url = httpx.URL(address)
    return (
        httpx.request(
            "GET" if body is None else "POST",
            url.copy_with(path=f"/api/{route}", query=None),
            json=body,
            headers={KEY_HEADER: url.params["key"]},
            trust_env=False,
            timeout=PATIENCE,
        )
        .raise_for_status()
        .json()
    )
