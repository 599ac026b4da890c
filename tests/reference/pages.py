"""Draws the first page of each kind of piece. `python -m tests.reference.pages` renews images/."""

import json
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageFilter
from typer.testing import CliRunner

from printgen.app.printing.downloads import ticket_for
from printgen.cli import app
from printgen.options import Options
from printgen.pipeline import BuildSession

IMAGES = Path(__file__).with_name("images")
# Drawn this many times too fine and then averaged, a page hardly depends on PDFium's smoothing.
_OVERSAMPLING = 4
_TOLERANCE = 16  # of 255 levels


def first_pages(folder):
    """Builds the sample event there. For each kind: a PDF, a page's number, and a box or None."""
    (folder / "event").mkdir()
    shutil.copy(IMAGES.with_name("event.yaml"), folder / "event")
    with chdir(folder):
        _run("build event -o full")
        ticket = _shop_ticket(folder)
        _run("calibrate -o calibration")
        _run("mark-printed event -o full")
        Path("event/late.yaml").write_text("heroes: [{name: Late Comer}]", encoding="utf-8")
        _run("build event -o changed --changed")
    pages = {
        "calibration": (next(folder.glob("calibration/**/*.pdf")), 1, None),
        "shop-ticket": (ticket, 1, None),
        "stack-cover": (next(folder.glob("full/jobs/*-storytellers.pdf")), 0, None),  # its last
    }
    for output in (folder / "full", folder / "changed"):
        for file in json.loads((output / "manifest.json").read_text("utf-8"))["files"]:
            for piece in file.get("pieces", ()):
                is_back = piece["kind"] == "item-card" and piece.get("side") == "back"
                kind = "card-back" if is_back else piece["kind"]
                pages.setdefault(kind, (output / file["path"], piece["page"], piece["box"]))
    return pages


def _shop_ticket(folder):
    session, path = BuildSession(), folder / "ticket.pdf"
    path.write_bytes(ticket_for(session, session.plan(folder / "event", Options())))
    return path


def _run(command):
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def draw(pdf, number, box, **options):
    """One pixel to the point. `options` are PDFium's."""
    with pypdfium2.PdfDocument(pdf) as document:
        fine = (
            document[(number - 1) % len(document)].render(scale=_OVERSAMPLING, **options).to_pil()
        )
        page = fine.reduce(_OVERSAMPLING).convert("RGB")
    return page.crop((box[0], box[1], box[0] + box[2], box[1] + box[3])) if box else page


def difference(one, other):
    """The box around all that differs by more than smoothing explains, or None."""
    if one.size != other.size:
        return 0, 0, *one.size
    blurred = (image.convert("RGB").filter(ImageFilter.BoxBlur(1)) for image in (one, other))
    return ImageChops.difference(*blurred).point(lambda level: level > _TOLERANCE).getbbox()


def renew():
    """An image that still matches is left alone, so that the repository grows little."""
    with tempfile.TemporaryDirectory() as folder:
        drawn = {IMAGES / f"{k}.png": draw(*page) for k, page in first_pages(Path(folder)).items()}
    for path in set(IMAGES.glob("*.png")) - drawn.keys():
        path.unlink()
    for path, image in drawn.items():
        if not path.exists() or difference(image, Image.open(path)):
            image.quantize(48, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)
            print(f"Renewed {path.name}")


if __name__ == "__main__":
    renew()
