"""What the windowless program shows, with a script standing in for printgen."""

import os
import sys
import webbrowser
from contextlib import suppress

import pytest

from standalone import windowless

ADDRESS = "http://127.0.0.1:1/?key=abc"

pytestmark = [
    pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script"),
    pytest.mark.filterwarnings("ignore:subprocess .* is still running"),  # as it should be
]


@pytest.fixture
def shown(tmp_path, monkeypatch):
    """Starts it with a script as printgen, or with none, and returns each message box's text."""
    monkeypatch.setattr(sys, "executable", str(tmp_path / "printgen-app"))
    monkeypatch.setattr(sys, "argv", ["printgen-app"])

    def start(script, has_browser=True):
        boxes = []
        monkeypatch.setattr(windowless, "show", boxes.append)
        monkeypatch.setattr(webbrowser, "open", lambda address: has_browser and address == ADDRESS)
        if script:
            (tmp_path / "printgen").write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / "printgen").chmod(0o700)
        with suppress(SystemExit):
            windowless.main()
        return boxes

    return start


def test_a_good_start_shows_nothing_and_asks_the_app_to_stop_when_left(shown, tmp_path):
    assert shown(f"echo \"$@\" >'{tmp_path}/asked'; echo 'printgen is at {ADDRESS}'") == []
    assert (tmp_path / "asked").read_text() == "open --stop-after 30 --no-browser\n"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo 'ImportError: DLL load failed' >&2; exit 1", "DLL load failed"),
        ("exit 7", "status 7"),
        ("", "No such file"),
    ],
)
def test_a_failure_is_shown_with_its_cause(shown, script, cause):
    [box] = shown(script)
    assert box.startswith("printgen could not start") and cause in box


def test_a_crash_is_shown_without_its_traceback(shown):
    report = """Traceback (most recent call last):
  File "launcher.py", line 37, in <module>
  File "pyimod02_importers.py", line 457, in exec_module
ModuleNotFoundError: No module named yaml
[PYI-276:ERROR] Failed to execute script launcher due to unhandled exception!"""
    [box] = shown(f"echo '{report}'; exit 1")
    assert box.split("\n\n")[1] == "ModuleNotFoundError: No module named yaml"


def test_a_start_that_hangs_is_given_up(shown, monkeypatch):
    monkeypatch.setattr(windowless, "_PATIENCE", 0.1)
    [box] = shown("exec sleep 60")
    assert "not ready" in box


def test_with_no_browser_it_shows_the_address(shown):
    [box] = shown(f"echo 'printgen is at {ADDRESS}'", has_browser=False)
    assert ADDRESS in box
