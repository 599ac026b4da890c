"""Times all that a user waits for, and then each target side by side with what it is held to.

    python benchmarks/speed.py [--runs 3] [--sizes example,game,30,300] [--release FOLDER]

It needs the `dev` extra, and Linux or macOS to read a process's peak memory.
"""

import argparse
import compileall
import json
import os
import platform
import runpy
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
BESIDE_TYPST = 300  # characters
PARTS = ("waiting", "cold", "warm", "release")
COMPILING = "printgen/templates/compiling.py"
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


def apart(code: str) -> str:
    """Run code in a process of its own, because a child's peak memory starts at its parent's."""
    command = [sys.executable, "-c", f"from pathlib import Path; {code}"]
    return subprocess.run(command, cwd=HERE, check=True, stdout=subprocess.PIPE, text=True).stdout


def memory_in_all(command: list[str], folder: Path) -> float:
    """Return the sum of the peak resident sizes of a command's processes that overlap, in MB.

    A page that a fork shares is counted twice. Sampling takes time, so this run is not timed.
    """
    import psutil

    process, most = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            family = process, *process.children(recursive=True)
            most = max(most, sum(one.memory_info().rss for one in family))
        time.sleep(0.02)
    return most / 1e6


def waiting(scratch: Path, sizes: list[str]) -> None:
    for size in sizes:
        apart(f"import waiting; waiting.prepare(Path({str(scratch / size)!r}), {size!r})")
    for way in ("command_line", "the_app"):
        code = "import json, waiting; print(json.dumps(waiting.{}(Path({!r}))))"
        columns = [json.loads(apart(code.format(way, str(scratch / size)))) for size in sizes]
        print(f"\n| {way} | {' | '.join(sizes)} |\n|---|{'--:|' * len(sizes)}")
        for name in columns[0]:
            print(f"| {name} | {' | '.join(f'{one[name]:.2f}' for one in columns)} |", flush=True)


def cold(folder: Path, runs: int) -> None:
    sheets = [*PRINTGEN, "build", "event", "-o", "out", "--only", "packets", "--packet", "sheet"]
    commands = {
        "Typst": [sys.executable, "-c", TYPST, str(HERE.parent / "layouts/fonts")],
        "sheets": sheets,
        **{way: ["env", f"PRINTGEN_SECOND_PROCESS={way}", *sheets] for way in ("spawn", "off")},
    }
    costs = measure(commands, folder, runs)
    for name in ("sheets", "spawn"):
        in_all = max(costs[name].megabytes, memory_in_all(commands[name], folder))
        costs[name] = costs[name]._replace(megabytes=in_all)
    print(f"\n{BESIDE_TYPST} sheets from cold, and their ratios to Typst's time and memory")
    for name, cost in costs.items():
        seconds, memory, _ = (a / b for a, b in zip(cost, costs["Typst"], strict=True))
        print(f"{name:<9} {cost} {seconds:6.2f} {memory:6.2f}", flush=True)


def warm(folder: Path, runs: int) -> None:
    print("\nAgain after a one-word edit, in one process")
    for part, other in (("sheets", "Typst"), ("whole", "first")):
        command = [sys.executable, str(HERE / "rebuilding.py"), str(folder), f"--only={part}"]
        times = json.loads(subprocess.check_output([*command, f"--runs={runs}"]))
        again, theirs = times["again"], times[other]
        print(
            f"{part:<9} {again:.2f} s ÷ {other} {theirs:.2f} s = {again / theirs:.2f}", flush=True
        )


def beside_release(release: Path, folder: Path, runs: int) -> None:
    """Build and audit that release's own example, with it and with this checkout."""
    runpy.run_path(str(release / COMPILING))["compile_ahead"](release / "layouts")
    compileall.compile_dir(release, quiet=1)
    example = shlex.quote(str(release / "content/examples/parlor"))
    both = " && ".join(
        f"{shlex.join(PRINTGEN)} {verb} {example} -o out" for verb in ("build", "audit")
    )
    settings = {
        "release": f"PYTHONPATH={release}",
        "now": f"PYTHONPATH={HERE.parent}",
        "spawn": "PRINTGEN_SECOND_PROCESS=spawn",
    }
    costs = measure(
        {n: ["env", one, "sh", "-c", both] for n, one in settings.items()}, folder, runs
    )
    print("\nThe release's example, built and audited")
    for name, cost in costs.items():
        print(f"{name:<9} {cost} {cost.seconds / costs['release'].seconds:6.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--sizes", default="example,game,30,300")
    parser.add_argument("--parts", default=",".join(PARTS))
    parser.add_argument("--release", type=Path, help="an earlier checkout")
    asked = parser.parse_args()
    parts = asked.parts.split(",")
    # An installed package has its templates and its bytecode compiled already.
    runpy.run_path(str(HERE.parent / COMPILING))["compile_ahead"](HERE.parent / "layouts")
    for package in ("printgen", "layouts/compiled"):
        compileall.compile_dir(HERE.parent / package, quiet=1)
    print(f"Python {platform.python_version()}, Typst {version('typst')}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as scratch:
        large = Path(scratch, "large")
        if {"cold", "warm"} & set(parts):
            apart(f"import speed; speed.prepare(Path({str(large)!r}), {BESIDE_TYPST})")
        steps = {
            "waiting": lambda: waiting(Path(scratch), asked.sizes.split(",")),
            "cold": lambda: cold(large, asked.runs),
            "warm": lambda: warm(large, asked.runs),
            "release": lambda: beside_release(asked.release.resolve(), Path(scratch), asked.runs),
        }
        for part in (part for part in parts if part != "release" or asked.release):
            steps[part]()
            print(f"Load over the last minute: {os.getloadavg()[0]:.1f}", flush=True)


if __name__ == "__main__":
    main()
