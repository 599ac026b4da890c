"""Every tagged file passes PDF/UA-1. `.ci/run` installs veraPDF, and names it."""

import os
import subprocess

import pytest

from tests.paper import build
from tests.pdf.tagged_event import write_tagged_event

PROGRAM = os.environ.get("PRINTGEN_VERAPDF")
pytestmark = pytest.mark.skipif(not PROGRAM, reason="PRINTGEN_VERAPDF does not name veraPDF")


def test_tagged_files_pass_and_an_untagged_one_fails(tmp_path, pytestconfig):
    hard = write_tagged_event(tmp_path / "hard")
    events = [hard, *sorted((pytestconfig.rootpath / "content/examples").iterdir())]
    for event in events:
        build(event, tmp_path / "out" / event.name)
        build(event, tmp_path / "out" / f"{event.name}-large", large_print=True, only=["players"])
    files = sorted((tmp_path / "out").rglob("*.pdf"))
    tagged = [file for file in files if b"/StructTreeRoot" in file.read_bytes()]
    assert {file for file in files if file.parent.name == "players"} <= set(tagged)
    untagged = tmp_path / "out/hard/start-here.pdf"
    command = [PROGRAM, "--flavour", "ua1", "--format", "text", "--verbose", *tagged, untagged]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert [file for file in tagged if f"PASS {file}" not in report] == [], report
    assert f"FAIL {untagged}" in report
