"""Times making the files again in one process, after a one-word edit to one character's story.

    python benchmarks/rebuilding.py FOLDER [--runs 3]

FOLDER is as `speed.prepare` leaves it. The sheets are timed in turn with a warm `typst.Compiler`.
The whole build and its audit are timed against their own first time.
"""

import argparse
import json
import re
import shutil
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from printgen.app.garbage import sweeping_at_rest
from printgen.bundle import LAYOUTS
from printgen.options import Options, read_options
from printgen.outgoing import release
from printgen.pipeline import BuildSession

WORDS = ("Then ", "So ", "Yet ", "And ", "But ", "Now ", "Still ")


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def add_word(file: Path, start: str, run: int) -> None:
    """Put a word at the start of one story. Each run has another, spread through the cast."""
    text = file.read_text("utf-8")
    places = [match.end() for match in re.finditer(start, text)]
    at = places[len(places) * (2 * run % 5 + 1) // 6]
    file.write_text(text[:at] + WORDS[run % len(WORDS)] + text[at:], "utf-8")


def maker(event: Path, options: Options, audits: bool) -> Callable[[], None]:
    session, output = BuildSession(), event.with_name(f"{event.name}-out")

    def passed(report, folder: Path) -> None:
        assert report.verdict == "passed", list(report.problems)[:3]

    def make() -> None:
        plan = session.plan_into(event, options, output)
        assert not plan.failed() and session.write(plan, output)
        if audits:
            release(plan.loaded, output, "printer", [], passed)

    return make


def sheets(folder: Path, runs: int) -> dict[str, float]:
    import typst

    event = shutil.copytree(folder / "event", folder / "sheets", dirs_exist_ok=True)
    make = maker(event, read_options(["packets"], None, False, {"packet": "sheet"}, None), False)
    fonts = {"font_paths": [str(LAYOUTS / "fonts")], "ignore_system_fonts": True}
    compiler = typst.Compiler(str(folder / "sheets.typ"), **fonts)
    make()
    compiler.compile()
    ours, theirs = [], []
    for run in range(runs):
        add_word(event / "characters.yaml", r"background: ['\"]?", run)
        add_word(folder / "sheets.json", r'"background": \[\[\["', run)
        ours.append(seconds(make))
        theirs.append(seconds(lambda: compiler.compile(output=str(folder / "typst.pdf"))))
    return {"again": statistics.median(ours), "Typst": statistics.median(theirs)}


def whole(folder: Path, runs: int) -> dict[str, float]:
    event = shutil.copytree(folder / "event", folder / "whole", dirs_exist_ok=True)
    make = maker(event, Options(), True)
    first, again = seconds(make), []
    for run in range(runs):
        add_word(event / "characters.yaml", r"background: ['\"]?", run)
        again.append(seconds(make))
    return {"first": first, "again": statistics.median(again)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", choices=("sheets", "whole"))
    asked = parser.parse_args()
    for part in (sheets, whole):
        if asked.only in (None, part.__name__):
            with sweeping_at_rest():  # as in the app
                print(json.dumps(part(asked.folder.resolve(), asked.runs)), flush=True)
