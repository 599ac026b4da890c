"""Draws the pictures in printing.md, from the example: `python docs/pictures/draw_printing.py`."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

import printgen
from printgen.bundle import EXAMPLES

GAP = 8


def page(pdf, number, dpi):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[number - 1].render(scale=dpi / 72).to_pil().convert("RGB")


def save(name, pages):
    size = sum(p.width + GAP for p in pages) + GAP, max(p.height for p in pages) + 2 * GAP
    strip, x = Image.new("RGB", size, "#cccccc"), GAP
    for one in pages:
        strip.paste(one, (x, GAP))
        x += one.width + GAP
    small = strip.quantize(64, Image.Quantize.FASTOCTREE)
    small.save(Path(__file__).with_name(name), optimize=True)


def main(folder):
    usual = printgen.build(EXAMPLES / "parlor", folder / "usual").folder / "print"
    folded = printgen.build(
        EXAMPLES / "parlor", folder / "folded", only="envelopes", envelope_style="fold-up"
    ).folder
    shown = usual / "envelope-labels.pdf", usual / "envelope-inserts.pdf"
    save("envelopes.png", [page(pdf, 1, 42) for pdf in (*shown, folded / "print/envelopes.pdf")])
    subprocess.run([sys.executable, "-m", "printgen", "calibrate", "-o", folder], check=True)
    save("calibration.png", [page(folder / "calibration.pdf", side, 54) for side in (1, 2)])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
