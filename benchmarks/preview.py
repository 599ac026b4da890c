"""Times the preview in Chromium, from a save to the fresh page in view.

    python benchmarks/preview.py [--runs 5] [--sizes example,300]

It needs the `test` extra, and Chromium on PATH. The clock starts just before the file is written.
"In view" stops it at the frame that shows the new picture of the character's first page. "All
checked" stops it when the whole event is rebuilt and its problems are listed.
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
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from events import write_event
from playwright.sync_api import Page, sync_playwright

from printgen.bundle import EXAMPLES

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
START_CLOCKS = """figure => {
  const picture = () => figure.querySelector("img")?.src;
  const busy = () => document.body.classList.contains("busy");
  const when = (done) => new Promise((resolve) => {
    const look = () => done() ? resolve(Date.now()) : requestAnimationFrame(look);
    look();
  });
  const old = picture();
  const fresh = when(() => picture() && picture() !== old);
  window.clocks = Promise.all([fresh, fresh.then(() => when(() => !busy()))]);
}"""


def prepare(folder: Path, size: str) -> tuple[Path, str]:
    """The file with the story to edit, and a pattern for the start of that story."""
    if size == "example":
        shutil.copytree(EXAMPLES / "parlor", folder)
        return min((folder / "characters").glob("*.md")), r"(?s)\A---.*?\n---\s*"
    write_event(folder, int(size))
    return folder / "characters.yaml", r"background: ['\"]?"


@contextmanager
def previewing(folder: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "printgen", "preview", str(folder), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


def settle(page: Page) -> None:
    page.wait_for_selector("body:not(.busy) figure img")
    page.wait_for_selector("figure[aria-busy]", state="detached")
    page.wait_for_timeout(500)


def time_edit(page: Page, file: Path, start: str) -> list[float]:
    """Puts one more word at `start`."""
    text, count = re.subn(start, r"\g<0>So ", file.read_text("utf-8"), count=1)
    assert count, f"{file} has no {start}"
    settle(page)
    page.locator("figure").first.evaluate(START_CLOCKS)
    saved = time.time()
    file.write_text(text, "utf-8")
    stops = page.evaluate("window.clocks")
    assert not page.locator("#tally.error").count(), "the edit broke the event"
    return [stop / 1000 - saved for stop in stops]


def measure(page: Page, folder: Path, size: str, runs: int) -> None:
    story = prepare(folder, size)
    edits = {"one story": story, "the title": (folder / "event.yaml", r"(?m)^  title: ['\"]?")}
    with previewing(folder) as address:
        page.goto(address)  # it opens on the first player, whose story is the one edited
        for view in ("player", "packets.pdf"):
            if view != "player":
                page.click("a[data-view='file/print/packets.pdf']")
                page.wait_for_selector("#name:text-is('Packets')")
            for name, edit in edits.items():
                fresh, whole = zip(*(time_edit(page, *edit) for _ in range(runs)), strict=True)
                figures = statistics.median(fresh), max(fresh), statistics.median(whole)
                seconds = " | ".join(f"{figure:.2f} s" for figure in figures)
                print(f"| {size} | {view} | {name} | {seconds} |", flush=True)
        page.goto("about:blank")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--sizes", default="example,300")
    arguments = parser.parse_args()
    program = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if program is None:
        raise SystemExit("there is no Chromium on PATH")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=program)
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.set_default_timeout(600_000)
        print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()},")
        print(f"Chromium {browser.version}; {arguments.runs} saves for each row\n")
        print("| Event | View | Edit | In view, median | In view, worst | All checked, median |")
        print("|---|---|---|--:|--:|--:|")
        for size in arguments.sizes.split(","):
            measure(page, Path(scratch, size), size, arguments.runs)


if __name__ == "__main__":
    main()
