"""Pictures made fit for a PDF: upright, in RGB, and no finer than a printer can use."""

from functools import lru_cache
from io import BytesIO

from PIL import Image as Pillow
from PIL import ImageOps
from reportlab.lib.utils import ImageReader

from printgen.prose import Image

DOTS_PER_POINT = 300 / 72


def prepare(image: Image, width: float) -> ImageReader:
    """`width` is the widest that it is printed in this file."""
    pixels = max(1, min(image.width, round(width * DOTS_PER_POINT)))
    return ImageReader(BytesIO(_resample(image, pixels)))


@lru_cache(maxsize=64)
def _resample(image: Image, width: int) -> bytes:
    size = width, max(1, round(image.height * width / image.width))
    with Pillow.open(BytesIO(image.read())) as opened:
        is_photograph = opened.format in ("JPEG", "MPO")
        opened.draft(None, (max(size), max(size)))
        picture = ImageOps.exif_transpose(opened)
    if picture.mode.startswith("I"):  # 16-bit grey would otherwise clip to white
        picture = picture.point(lambda level: level / 256).convert("L")
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    encoded = BytesIO()
    resized = picture.resize(size, Pillow.Resampling.LANCZOS)
    resized.save(encoded, "JPEG" if is_photograph else "PNG", quality=92, compress_level=1)
    return encoded.getvalue()
