"""Times a tap on the storytellers' pages, from one phone's finger to the last of nine others.

    python benchmarks/tonight.py [--runs 20] [--sizes example,300]

It needs the `dev` extra and Chromium on PATH. Each phone is a Chromium page, 320 px wide, with
connections of its own. All are on loopback, so the time of a real Wi-Fi is not counted. The record
already holds a long night's taps. "Shown" runs from the click until the last page has drawn it,
though all ten browsers share this computer. "Delivered" leaves the browsers out.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
from app import CHROMIUM_NAMES
from events import write_event
from playwright.sync_api import Browser, sync_playwright

from printgen.bundle import EXAMPLES

PHONES = 10
EARLIER_TAPS = 1_000
HERE = "document.querySelector('.card .chip:last-child')"
WATCH = f"""() => {{
  const before = {HERE}.ariaPressed;
  window.shown = new Promise((resolve) => {{
    const watcher = new MutationObserver(() => {{
      if ({HERE}.ariaPressed === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => resolve(Date.now()));
    }});
    watcher.observe(document.body, {{subtree: true, attributes: true}});
  }});
}}"""
TAP = f"() => {{ const now = Date.now(); {HERE}.click(); return now; }}"


def write_long_night(event: Path) -> None:
    taps = [
        {
            "id": str(n),
            "at": "2030-01-01T20:00:00Z",
            "words": "Done: a cue of the usual length, ticked or unticked",
            "tap": {"kind": "cue", "cue": f"schedule/{n % 40}", "done": n % 3 > 0},
        }
        for n in range(EARLIER_TAPS)
    ]
    (event / "played.json").write_text(json.dumps({"format": 1, "taps": taps}))


def time_taps(browser: Browser, address: str, runs: int) -> list[float]:
    """Return the seconds until each tap at the door showed on every other phone."""
    phones = [browser.new_page(viewport={"width": 320, "height": 640}) for _ in range(PHONES)]
    for phone in phones:
        phone.goto(f"{address}#door", timeout=120_000)
        phone.wait_for_selector(".prose", state="attached", timeout=120_000)
    times = []
    for run in range(runs):
        time.sleep(0.5)
        others = phones.copy()
        tapper = others.pop(run % PHONES)
        for phone in others:
            phone.evaluate(WATCH)
        tapped = tapper.evaluate(TAP)
        times.append((max(phone.evaluate("window.shown") for phone in others) - tapped) / 1000)
    for phone in phones:
        phone.close()
    return times


def time_answers(address: str, runs: int) -> list[float]:
    """Return the seconds until each tap's news had reached nine waiting clients with no browser."""
    with (
        httpx.Client(base_url=address, trust_env=False, timeout=60) as client,
        ThreadPoolExecutor(PHONES) as pool,
    ):

        def wait(seen: str) -> float:
            assert client.get("night", params={"seen": seen}).json()["stamp"] != seen
            return time.perf_counter()

        person, times = client.get("book").json()["people"][0]["key"], []
        for run in range(runs):
            seen = client.get("night").json()["stamp"]
            waiting = [pool.submit(wait, seen) for _ in range(PHONES - 1)]
            time.sleep(0.2)
            tap, tapped = {"kind": "note", "person": person, "text": "Limps"}, time.perf_counter()
            client.post("tap", json={"id": f"n{run}", "words": "", "tap": tap}).raise_for_status()
            times.append(max(one.result() for one in waiting) - tapped)
        return times


def measure(browser: Browser, size: str, runs: int, folder: Path) -> list[list[float]]:
    event = folder / "event"
    if size == "example":
        shutil.copytree(EXAMPLES / "parlor", event)
    else:
        write_event(event, int(size))
    write_long_night(event)
    own = dict.fromkeys(("XDG_DATA_HOME", "LOCALAPPDATA", "HOME"), str(folder / "own"))
    flags = ("--host", "127.0.0.1", "--port", "0", "--storytellers")
    command = [sys.executable, "-m", "printgen", "tonight", event, *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | own
    ) as server:
        try:
            line = next(line for line in server.stdout if "/storytellers/" in line)
            address = re.search(r"http\S+", line)[0]
            return [time_answers(address, runs), time_taps(browser, address, runs)]
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--sizes", default="example,300")
    options = parser.parse_args()
    program = next(filter(None, map(shutil.which, CHROMIUM_NAMES)))
    print("| Event | Delivered | At worst | Shown | At worst |\n|---|--:|--:|--:|--:|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        for size in options.sizes.split(","):
            with tempfile.TemporaryDirectory() as folder:
                times = measure(browser, size, options.runs, Path(folder))
            name = "The example" if size == "example" else f"{size} characters"
            cells = (f"{how(each):.2f} s" for each in times for how in (statistics.median, max))
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
        browser.close()


if __name__ == "__main__":
    main()
