"""Redraws the manual's pictures of pages from real builds: python docs/pictures/draw.py"""

import json
import re
import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

import printgen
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
    lesson = (HERE.parent / "first-event.md").read_text("utf-8")
    envelope = re.findall(r"```yaml\n(.*?)```", lesson, re.DOTALL)[0]
    text = event.read_text("utf-8").replace("envelopes:\n", f"envelopes:\n{envelope}")
    event.write_text(text, "utf-8")
    build = printgen.build(event, scratch / "first").folder
    label = piece(build, "print/envelope-labels.pdf", "envelope-label", scale=SCALE * 1.5)
    spread("first-envelope.png", (454, 194), (label, 16, 16))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        overview(Path(folder))
        first_envelope(Path(folder))
