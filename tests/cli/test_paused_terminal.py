"""A terminal takes no output after Ctrl-S, or on Windows while text is selected in it."""

import os
import re
import subprocess
import sys

import httpx
import pytest

from tests.app.running import PATIENCE, edit, until


def test_the_preview_goes_on_following_saves(tmp_path):
    termios = pytest.importorskip("termios")
    event = tmp_path / "event.yaml"
    event.write_text("event: {title: First}", "utf-8")
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "printgen", "preview", event, "--no-browser"]
    with open(screen) as shown, subprocess.Popen(command, stdout=terminal) as preview:  # noqa: PTH123
        try:
            state = re.search(r"http\S+", shown.readline())[0] + "api/state"
            termios.tcflow(terminal, termios.TCOOFF)
            with httpx.Client(trust_env=False, timeout=PATIENCE) as http:
                for old, new in [("First", "First"), ("First", "Second"), ("Second", "Third")]:
                    edit(event, old, new)
                    until(lambda title=new: http.get(state).json()["title"] == title)
        finally:
            preview.kill()
            os.close(terminal)
