"""Redraws the manual's pictures from real builds and the real app: `python -m docs.pictures.draw`.

Name some of the `DRAWINGS` to redraw only those. The app's need `chromium` on the PATH.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

import printgen
from docs.pictures.draw_screens import HERE, save, the_example, the_last_tram
from printgen.bundle import EXAMPLES

TABLE = "#2b2522"
GAP = 8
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
    save(name, table)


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


def side_by_side(name: str, dpi: int, *pages: tuple[Path, int]) -> None:
    """Whole pages, each given by its file and its number."""
    pictures = []
    for file, number in pages:
        with pypdfium2.PdfDocument(file) as document:
            pictures.append(document[number - 1].render(scale=dpi / 72).to_pil())
    width = sum(picture.width + GAP for picture in pictures) + GAP
    strip = Image.new("RGB", (width, max(one.height for one in pictures) + 2 * GAP), "#cccccc")
    x = GAP
    for picture in pictures:
        strip.paste(picture, (x, GAP))
        x += picture.width + GAP
    save(name, strip)


def envelopes(scratch: Path) -> None:
    event = EXAMPLES / "minimal"
    usual = printgen.build(event, scratch / "usual").folder
    folded = printgen.build(event, scratch / "folded", envelope_style="fold-up").folder
    files = usual / "print/envelope-labels.pdf", usual / "print/envelope-inserts.pdf"
    side_by_side("envelopes.png", 42, *((f, 1) for f in (*files, folded / "print/envelopes.pdf")))


def calibration(scratch: Path) -> None:
    subprocess.run([sys.executable, "-m", "printgen", "calibrate", "-o", scratch], check=True)
    side_by_side("calibration.png", 54, *((scratch / "calibration.pdf", side) for side in (1, 2)))


DRAWINGS = overview, first_envelope, envelopes, calibration, the_last_tram, the_example

if __name__ == "__main__":
    for drawing in DRAWINGS:
        if drawing.__name__ in sys.argv or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as folder:
                drawing(Path(folder))
