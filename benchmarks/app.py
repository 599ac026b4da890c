"""Times the app in Chromium, from the end of typing to the fresh page, and follows its memory.

    python benchmarks/app.py [--runs 9] [--saves 200] [--sizes example,300]

It needs the `dev` extra, Chromium on PATH, and Linux or macOS. The clock starts at the last key, or
for another program's save just before the file is written. "In view" stops it at the frame that
shows the new picture of the character's first page. "All checked" stops it when the whole event is
rebuilt and its problems are listed.
"""

import argparse
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from events import write_event
from playwright.sync_api import Page, sync_playwright

from printgen.bundle import EXAMPLES

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
SAVES_BETWEEN_RESTS = 5  # at a rest, the whole event's build is let finish
START_CLOCKS = """() => {
  const picture = () => document.querySelector("figure img")?.src;
  const busy = () => document.getElementById("tally").ariaBusy === "true";
  const when = (done) => new Promise((resolve) => {
    const look = () => done() ? resolve(Date.now()) : requestAnimationFrame(look);
    look();
  });
  const old = picture();
  const once = {capture: true, once: true};
  addEventListener("beforeinput", () => { window.typed = Date.now(); }, once);
  window.fresh = when(() => picture() && picture() !== old);
  window.checked = window.fresh.then(() => when(() => !busy()));
}"""


def prepare(folder: Path, size: str) -> tuple[Path, str]:
    """The file with the first player's story, and a pattern for the start of that story."""
    if size == "example":
        shutil.copytree(EXAMPLES / "parlor", folder)
        return min((folder / "characters").glob("*.md")), r"(?s)\A---.*?\n---\s*"
    write_event(folder, int(size))
    return folder / "characters.yaml", r"background: ['\"]?"


@contextmanager
def running(folder: Path, peaks: list[float]) -> Iterator[tuple[str, psutil.Process]]:
    """With a home of its own. Its peak memory in MB is added to `peaks` as it ends."""
    command = [sys.executable, "-m", "printgen", "open", str(folder), "--no-browser"]
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME"), f"{folder}-home")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | home) as app:
        try:
            yield app.stdout.readline().split()[-1], psutil.Process(app.pid)
        finally:
            app.terminate()
            usage = os.wait4(app.pid, 0)[2]
            peaks.append(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def settle(page: Page) -> None:
    page.wait_for_selector("figure img")
    page.wait_for_selector("#tally[aria-busy=false]")
    assert not page.locator("#tally.error").count(), "the edit broke the event"
    page.wait_for_timeout(500)


def type_a_word(page: Page, word: str = "So ") -> float:
    """In one stroke, so that it is one save however slow the machine."""
    page.keyboard.insert_text(word)
    return page.evaluate("window.typed") / 1000


def save_a_word(file: Path, start: str) -> float:
    text, count = re.subn(start, r"\g<0>So ", file.read_text("utf-8"), count=1)
    assert count, f"{file} has no {start}"
    saved = time.time()
    file.write_text(text, "utf-8")
    return saved


def timed(page: Page, app: psutil.Process, edit: Callable[[], float]) -> tuple[float, float, float]:
    """Seconds until it is in view, the server's processor time by then, and until checked."""
    settle(page)
    page.evaluate(START_CLOCKS)
    used = sum(app.cpu_times()[:2])
    began = edit()
    fresh = page.evaluate("window.fresh") / 1000 - began
    used = sum(app.cpu_times()[:2]) - used
    return fresh, used, page.evaluate("window.checked") / 1000 - began


def memory_over(page: Page, app: psutil.Process, saves: int) -> Iterator[str]:
    """Resident size after each quarter of the saves. No two give the same page."""
    for save in range(1, saves + 1):
        page.evaluate(START_CLOCKS)
        page.keyboard.press("Shift+Home")
        type_a_word(page, f"Take {save}. ")
        page.evaluate("window.fresh")
        if save % SAVES_BETWEEN_RESTS == 0:
            settle(page)
        if save % max(saves // 4, 1) == 0:
            yield f"{app.memory_info().rss / 1e6:.0f} MB"


def measure(page: Page, folder: Path, size: str, runs: int, saves: int) -> str:
    """Prints its rows of the table of times, and returns its row of the table of memory."""
    file, start = prepare(folder, size)
    peaks: list[float] = []
    with running(folder, peaks) as (address, app):
        page.goto(f"{address}#/pages")  # it opens on the first player
        page.get_by_role("link", name="Edit", exact=True).click()
        page.locator("[data-field=background] [role=textbox]").focus()
        page.keyboard.press("ControlOrMeta+Home")
        edits = {
            "typed in Write": lambda: type_a_word(page),
            "saved by another program": lambda: save_a_word(file, start),
        }
        for name, edit in edits.items():
            fresh, used, whole = zip(*(timed(page, app, edit) for _ in range(runs)), strict=True)
            figures = statistics.median(fresh), max(fresh), *map(statistics.median, (used, whole))
            print(f"| {size} | {name} | {' | '.join(f'{s:.2f} s' for s in figures)} |", flush=True)
        page.reload()
        page.locator("[data-field=background] [role=textbox]").focus()
        page.keyboard.press("ControlOrMeta+Home")
        settle(page)
        sizes = list(memory_over(page, app, saves))
        page.goto("about:blank")
    return f"| {size} | {' | '.join(sizes)} | {peaks[0]:.0f} MB |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--saves", type=int, default=200)
    parser.add_argument("--sizes", default="example,300")
    asked = parser.parse_args()
    program = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if program is None:
        raise SystemExit("there is no Chromium on PATH")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=program)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(600_000)
        print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()},")
        print(f"Chromium {browser.version}; {asked.runs} edits for each row\n")
        print("| Event | Edit | In view, median | Worst | Server's processor time | All checked |")
        print("|---|---|--:|--:|--:|--:|")
        rows = [
            measure(page, Path(scratch, size), size, asked.runs, asked.saves)
            for size in asked.sizes.split(",")
        ]
        quarters = " | ".join(f"After {asked.saves // 4 * n} saves" for n in range(1, 5))
        print(f"\n| Event | {quarters} | Peak |", "|---|--:|--:|--:|--:|--:|", *rows, sep="\n")


if __name__ == "__main__":
    main()
