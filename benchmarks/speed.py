"""Times printgen and Typst, in turn and as whole processes, on the same character sheets.

    python benchmarks/speed.py [--runs 5] [--sizes 30,300,3000] [--release FOLDER]

It needs the `dev` extra, and Linux or macOS to read a process's peak memory.
"""

import argparse
import compileall
import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
LARGEST_FOR_TYPST = 300
QUOTED_WORDS = 20_000, 200_000
PRINTGEN = [sys.executable, "-m", "printgen"]
TYPST = """import sys, typst
typst.compile("sheets.typ", output="typst.pdf", font_paths=[sys.argv[1]], ignore_system_fonts=True)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    processor: float  # seconds, summed over the cores

    def __str__(self) -> str:
        return (
            f"{self.seconds:7.2f} s {self.megabytes:6.0f} MB {self.processor:7.2f} s of processor"
        )


def run(command: list[str], folder: Path) -> Cost:
    shutil.rmtree(folder / "out", ignore_errors=True)
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{command} failed")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Cost(seconds, megabytes, usage.ru_utime + usage.ru_stime)


def measure(commands: dict[str, list[str]], folder: Path, runs: int) -> dict[str, Cost]:
    """The median of each. They take turns, so that a busy moment falls on all alike."""
    rounds = [{name: run(line, folder) for name, line in commands.items()} for _ in range(runs)]
    return {
        name: Cost(*map(statistics.median, zip(*(costs[name] for costs in rounds), strict=True)))
        for name in commands
    }


def prepare(folder: Path, size: int) -> None:
    """The event, and for Typst the same sheets with the reading and the sums already done."""
    from events import write_event

    from printgen.diagnostics import Problems
    from printgen.reading.event import read_event
    from printgen.rules.cards import ladder

    write_event(folder / "event", size)
    if size > LARGEST_FOR_TYPST:
        return
    event = read_event(folder / "event", Problems())

    def spans(prose):
        return [paragraph.spans for paragraph in prose.blocks]

    sheets = [
        {
            "name": one.name,
            "packet": one.packet,
            "order": event.orders_by_id[one.order].name,
            "concept": spans(one.concept),
            "attributes": [(suit.attribute, suit.symbol, n) for suit, n in one.hand.items()],
            "hand": str(one.hand),
            "power": one.power().total,
            "toughness": one.toughness.total,
            "ladder": [
                (f"{r.low}–{r.high}", f"{r.wounds}♣") for r in ladder(one.toughness.total, 5)
            ],
            "assets": [(a.kind, a.name, f"+{a.power or a.toughness}") for a in one.assets],
            "background": spans(one.background),
            "goals": [spans(goal) for goal in one.goals],
            "secrets": [spans(secret) for secret in one.secrets],
            "contacts": [(event.people[c.person].name, spans(c.text)) for c in one.contacts],
        }
        for one in event.characters
    ]
    (folder / "sheets.json").write_text(json.dumps(sheets), encoding="utf-8")
    shutil.copy(HERE / "sheets.typ", folder)


def apart(code: str) -> None:
    """In a process of its own, because a child's peak memory starts at its parent's."""
    imports = "import events, speed; from pathlib import Path"
    subprocess.run([sys.executable, "-c", f"{imports}; {code}"], cwd=HERE, check=True)


def beside_release(release: Path, folder: Path, runs: int) -> None:
    """That release's own example, built by it and by this checkout."""
    build = ["-m", "printgen", "build", str(release / "content/examples/parlor"), "-o", "out"]
    pythons = {"now": sys.executable, "release": str(release / ".venv/bin/python")}
    costs = measure({name: [python, *build] for name, python in pythons.items()}, folder, runs)
    show("", costs)
    print(f"Now ÷ the release: {costs['now'].seconds / costs['release'].seconds:.2f} in time")


def long_quotation(folder: Path, runs: int) -> None:
    for words in QUOTED_WORDS:
        apart(f"events.write_quotation(Path({str(folder)!r}, 'quotation'), {words})")
        build = [*PRINTGEN, "build", "quotation", "-o", "out"]
        show(words, measure({"quotation": build}, folder, runs))


def show(size: object, costs: dict[str, Cost]) -> None:
    for name, cost in costs.items():
        print(f"{size:>6} {name:<9} {cost}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--sizes", default="30,300,3000")
    parser.add_argument("--release", type=Path, help="an earlier checkout, installed in its .venv")
    arguments = parser.parse_args()
    # An installed package has its bytecode; a checkout would be compiled on every run.
    compileall.compile_dir(HERE.parent / "printgen", quiet=1)
    print(f"Python {platform.python_version()}, Typst {version('typst')}, {os.cpu_count()} cores")
    costs: dict[int, dict[str, Cost]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        apart(f"events.write_event(Path({scratch!r}, 'crowd'), 100, envelopes=200)")
        example = str(HERE.parent / "content/examples/parlor")
        small = {
            "--help": [*PRINTGEN, "--help"],
            "example": [*PRINTGEN, "build", example, "-o", "out"],
            "balance": [*PRINTGEN, "balance", "crowd"],
        }
        show("", measure(small, Path(scratch), arguments.runs))
        if arguments.release:
            beside_release(arguments.release.resolve(), Path(scratch), arguments.runs)
        long_quotation(Path(scratch), arguments.runs)
        for size in map(int, arguments.sizes.split(",")):
            folder = Path(scratch, str(size))
            apart(f"speed.prepare(Path({str(folder)!r}), {size})")
            whole = [*PRINTGEN, "build", "event", "-o", "out"]
            commands = {
                "sheets": [*whole, "--only", "packets", "--packet", "sheet"],
                "whole": whole,
            }
            if size <= LARGEST_FOR_TYPST:
                commands["Typst"] = [
                    sys.executable,
                    "-c",
                    TYPST,
                    str(HERE.parent / "layouts/fonts"),
                ]
            costs[size] = measure(commands, folder, arguments.runs if "Typst" in commands else 1)
            show(size, costs[size])
    for size, own in costs.items():
        if "Typst" in own:
            seconds, memory, _ = (a / b for a, b in zip(own["sheets"], own["Typst"], strict=True))
            print(f"At {size}, sheets ÷ Typst: {seconds:.2f} in time, {memory:.2f} in memory")
        if size // 10 in costs:
            growth = own["whole"].seconds / costs[size // 10]["whole"].seconds
            print(f"The whole build, {size} ÷ {size // 10}: {growth:.1f} in time")


if __name__ == "__main__":
    main()
