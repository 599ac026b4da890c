"""A command that shares its work with a second process gives just what it gives alone."""

import os
import subprocess
import sys
from functools import partial

import pytest

from printgen.second_process import SETTING
from tests.paper import character, write_event

CAN_FORK = sys.platform == "linux"
WAYS = ["spawn", *["fork"] * CAN_FORK]
DEATHS = [*((way, "tuple") for way in WAYS), *[("fork", "PdfDocument")] * CAN_FORK]  # at which task
# The first process waits for the second to do every task, so its results are sure to be used.
PROGRAM = """
import os, sys, time
from printgen import second_process
from printgen.audit import build_reader
from printgen.cli import main
from printgen.printjob import drawn_files, setting

for module in (build_reader, drawn_files, setting):
    vars(module).update({name: 1 for name in vars(module) if name.startswith("_FEWEST")})
take, fatal = second_process.SharedTasks.take, os.environ["FATAL"]

def take_late(self, number):
    if self._pipe and type(self._tasks[0]).__name__ == fatal:
        self._process.kill()
        self._process.join()
    while self._pipe:
        self._receive()
    result = take(self, number)
    if result:
        open(os.environ["USED"], "a").write(type(result).__name__ + " ")
    return result

second_process.SharedTasks.take = take_late
main()
"""


def run(folder, way, *arguments, fatal=""):
    settings = {SETTING: way, "FATAL": fatal, "USED": str(folder / f"used-{way}")}
    command = [sys.executable, "-c", PROGRAM, *arguments]
    environment = os.environ | settings
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=300)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in found}


def event(folder, **more):
    people = [
        character(name, background=f"{name} kept the **oar**, שלום. " * 30, gear=[{"name": "Gun"}])
        for name in ("Abbie Thorne", "Carl Okafor", "Dee Marsh", "Émile Roux")
    ]
    letter = {"title": "Letter", "cost": "1♦", "contents": "Burn it tonight.", "holder": "abbie"}
    write_event(folder / "event", characters=people, envelopes=[letter | more])


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.slow
def test_the_files_and_their_audit_are_those_of_one_process(tmp_path, way):
    event(tmp_path)
    build, audit = (partial(run, tmp_path, "off", verb, "event") for verb in ("build", "audit"))
    assert build("-o", "alone")[0] == 0
    assert run(tmp_path, way, "build", "event", "-o", "shared")[0] == 0
    assert files(tmp_path / "shared") == files(tmp_path / "alone")
    first, second, third, *_ = sorted((tmp_path / "shared/players").iterdir())
    first.write_bytes(second.read_bytes())
    third.write_bytes(b"damaged")
    found = run(tmp_path, way, "audit", "event", "-o", "shared", "--json")
    assert found == audit("-o", "shared", "--json")
    assert "leak" in found[1] and "unreadable-file" in found[1]
    used = {"Recording", "FileText", *["bytes"] * (way == "fork")}
    assert set((tmp_path / f"used-{way}").read_text().split()) == used
    assert not (tmp_path / "used-off").exists()


@pytest.mark.parametrize("way", WAYS)
def test_a_piece_that_does_not_fit_is_reported_alike(tmp_path, way):
    event(tmp_path, label="Far too many words for one label. " * 200)
    alone = run(tmp_path, "off", "check", "event")
    assert alone[0] == 1 and "text-overflow" in alone[1] + alone[2]
    assert run(tmp_path, way, "check", "event") == alone


@pytest.mark.parametrize(("way", "task"), DEATHS)
def test_a_second_process_that_dies_is_an_error_and_the_last_output_stays(tmp_path, way, task):
    event(tmp_path)
    assert run(tmp_path, "off", "build", "event", "-o", "out")[0] == 0
    before = files(tmp_path / "out")
    event(tmp_path, contents="Keep it.")
    code, _, said = run(tmp_path, way, "build", "event", "-o", "out", fatal=task)
    assert code == 1 and "second process stopped" in said and "Traceback" not in said
    assert files(tmp_path / "out") == before
