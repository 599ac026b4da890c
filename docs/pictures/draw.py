"""Redraws the manual's pictures from real builds and the real app: python docs/pictures/draw.py

The app's need Playwright, and `chromium` on the PATH.
"""

import json
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter
from playwright.sync_api import Page, expect, sync_playwright

import printgen
from printgen.app.server import Server, address, listen
from printgen.app.workspace import Workspace
from printgen.bundle import EXAMPLES

HERE = Path(__file__).parent
TABLE = "#2b2522"
SCALE = 1.25  # pixels to a point


def piece(build: Path, path: str, kind: str, index: int = 0, scale: float = SCALE) -> Image.Image:
    """One piece, cut from its page along the box that the manifest gives."""
    files = json.loads((build / "manifest.json").read_text("utf-8"))["files"]
    (pieces,) = (file["pieces"] for file in files if file["path"] == path)
    found = [one for one in pieces if one["kind"] == kind][index]
    with pypdfium2.PdfDocument(build / path) as document:
        page = document[found["page"] - 1].render(scale=scale).to_pil().convert("RGB")
    x, y, width, height = (round(length * scale) for length in found["box"])
    return page.crop((x, y, x + width, y + height))


def spread(name: str, size: tuple[int, int], *pieces: tuple[Image.Image, int, int]) -> None:
    """Pieces laid on a table, each at its place in points."""
    table = Image.new("RGB", tuple(round(length * SCALE) for length in size), TABLE)
    for picture, x, y in pieces:
        left, top = round(x * SCALE), round(y * SCALE)
        shadow = Image.new("L", table.size)
        shadow.paste(110, (left, top + 2, left + picture.width, top + picture.height + 4))
        table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(6)))
        table.paste(picture, (left, top))
    table.quantize(128, Image.Quantize.FASTOCTREE).save(HERE / name, optimize=True)


def overview(scratch: Path) -> None:
    build = printgen.build(EXAMPLES / "parlor", scratch / "parlor").folder
    moves = piece(build, "storyteller/narrator-moves.pdf", "narrator-moves", scale=SCALE * 0.695)
    spread(
        "overview.png",
        (1252, 890),
        (piece(build, "players/fenn.pdf", "character-sheet"), 24, 24),
        (piece(build, "print/envelope-labels.pdf", "envelope-label", 4), 643, 24),
        (piece(build, "print/envelope-labels.pdf", "envelope-label", 6), 947, 24),
        (piece(build, "print/combat-cards.pdf", "combat-card", 2), 643, 166),
        (piece(build, "print/combat-cards.pdf", "combat-card", 3), 845, 166),
        (piece(build, "print/cards.pdf", "asset-card", 3), 1048, 166),
        (moves, 643, 452),
    )


def first_envelope(scratch: Path) -> None:
    event = Path(shutil.copytree(EXAMPLES / "minimal", scratch / "lighthouse"), "event.yaml")
    lesson = (HERE.parent / "reference/text-editor.md").read_text("utf-8")
    envelope = re.findall(r"```yaml\n(.*?)```", lesson, re.DOTALL)[0]
    text = event.read_text("utf-8").replace("envelopes:\n", f"envelopes:\n{envelope}")
    event.write_text(text, "utf-8")
    build = printgen.build(event, scratch / "first").folder
    label = piece(build, "print/envelope-labels.pdf", "envelope-label", scale=SCALE * 1.5)
    spread("first-envelope.png", (454, 194), (label, 16, 16))


@contextmanager
def browsing(workspace: Workspace, event: Path | None = None, place: str = "") -> Iterator[Page]:
    with Server(workspace, listen(0)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 740})
        opened = workspace.open(event) if event else ""
        page.goto(address(server.port, server.key, opened) + place)
        yield page


def screen(name: str, page: Page) -> None:
    page.wait_for_timeout(3000)  # for the pages' pictures
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(HERE / name, optimize=True)


def example_on_screen(scratch: Path) -> None:
    event = Path(shutil.copytree(EXAMPLES / "parlor", scratch / "supper"))
    with browsing(Workspace(scratch / "own"), event, "#/write/characters/fenn") as page:
        page.locator(".beside img").first.wait_for()
        page.get_by_role("heading", name="Only this player").evaluate("it => it.scrollIntoView()")
        screen("app.png", page)
    with browsing(Workspace(scratch / "own"), event, "#/pages/characters/fenn") as page:
        page.get_by_text("Up to date").wait_for()
        screen("pages.png", page)


def first_event(scratch: Path) -> None:
    """Follows the lesson of that name."""
    (folder := scratch / "tram").mkdir()
    (folder / "event.yaml").write_text("event: {format: 2, title: The Last Tram}\n", "utf-8")
    with browsing(Workspace(scratch / "own"), folder) as page:

        def add(button: str, name: str, values: dict[str, object]) -> None:
            page.get_by_role("button", name=button).click()
            page.get_by_role("dialog").get_by_role("textbox").fill(name)
            page.keyboard.press("Enter")
            expect(page.locator(".form h1")).to_have_text(name)
            for label, value in values.items():
                page.get_by_label(label, exact=True).fill(str(value))

        ida = {"Pronouns": "she/her", "Physicality": 3, "Influence": 6, "Thought": 7, "Hope": 4}
        add("Write the first character", "Ida Marsh", ida | {"Background": "It is your last run."})
        tomas = ida | {"Pronouns": "he/him", "Physicality": 7, "Influence": 4, "Thought": 5}
        story = "You were driving on the night that the girl vanished. Nobody knows but"
        add("New character", "Tomas Reed", tomas | {"Background": story})
        page.get_by_role("heading", name="Only this player").evaluate("it => it.scrollIntoView()")
        page.keyboard.type(" @ida", delay=100)
        screen("first-character.png", page)
        page.keyboard.press("Enter")
        box = {"Cost in diamonds": 4, "Label": "It rattles.", "Contents": "A child's ticket."}
        add("Write the first envelope", "The Lost Property Box", box)
        expect(page.locator("#save-status")).to_have_text("Saved")
        page.get_by_role("link", name="Print", exact=True).click()
        page.get_by_role("button", name="Make the files").click()
        page.locator(".panel.passed").wait_for()
        screen("first-printing.png", page)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        overview(Path(folder))
        first_envelope(Path(folder))
        example_on_screen(Path(folder))
        first_event(Path(folder))
