"""Times each key that is typed in the middle of a long story, in Chromium.

    python benchmarks/typing_lag.py [--words 100,10000] [--keys 300]

It needs what `app.py` needs. "Work" is the processor time of the page's own thread, saves and
redrawn pages included. "To the frame" runs from a key's event to the end of the next drawing.
"""

import argparse
import json
import shutil
import statistics
import tempfile
from itertools import cycle, islice
from pathlib import Path

from app import CHROMIUM_NAMES, running
from playwright.sync_api import Page, sync_playwright

PARAGRAPH = "Wave {} broke on the **cold** sand, and [[ada]] counted *every* one of them. " * 4
TIME_KEYS = """() => {
  window.lags = [];
  addEventListener("keydown", ({timeStamp}) => requestAnimationFrame(() =>
    setTimeout(() => lags.push(performance.now() - timeStamp))), true);
}"""


def write_event(folder: Path, words: int) -> None:
    count = max(1, round(words / len(PARAGRAPH.split())))
    story = "\n\n".join(PARAGRAPH.format(*[n] * 4).strip() for n in range(count))
    details = {"title": "A long story", "format": 2, "system": "none"}
    event = {"event": details, "characters": [{"name": "Ada", "background": story}]}
    folder.mkdir()
    (folder / "event.yaml").write_text(json.dumps(event, indent=2), "utf-8")


def measure(page: Page, folder: Path, words: int, keys: int) -> str:
    write_event(folder, words)
    with running(folder, []) as (address, _):
        page.goto(f"{address}#/write/characters/ada")
        page.wait_for_selector(".beside figure img")
        paragraphs = page.locator("[data-field=background] [role=textbox] p")
        paragraphs.nth(paragraphs.count() // 2).click()
        page.evaluate(TIME_KEYS)
        browser = page.context.new_cdp_session(page)
        browser.send("Performance.enable", {"timeDomain": "threadTicks"})

        def worked() -> float:
            metrics = browser.send("Performance.getMetrics")["metrics"]
            return float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

        before = worked()
        page.keyboard.type("".join(islice(cycle("and so it went on "), keys)), delay=80)
        page.locator("#save-status", has_text="Saved").wait_for()
        work = (worked() - before) / keys * 1000
        lags = page.evaluate("lags")
        page.goto("about:blank")
    figures = work, statistics.median(lags), statistics.quantiles(lags, n=20)[-1], max(lags)
    return f"| {words:,} | {' | '.join(f'{one:.0f} ms' for one in figures)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--words", default="100,10000")
    parser.add_argument("--keys", type=int, default=300)
    asked = parser.parse_args()
    program = next(filter(None, map(shutil.which, CHROMIUM_NAMES)))
    print("| Words | Work for a key | To the frame | 95th percentile | At worst |")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page()
        for words in asked.words.split(","):
            print(measure(page, Path(scratch, words), int(words), asked.keys), flush=True)


if __name__ == "__main__":
    main()
