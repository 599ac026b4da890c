"""Prepares pictures for a PDF: upright, in RGB, and at most 300 dots to the inch."""

from functools import lru_cache
from io import BytesIO

from PIL import Image as Pillow
from reportlab.lib.utils import ImageReader

from printgen.inputs.images import upright
from printgen.prose.tree import Image

DOTS_PER_POINT = 300 / 72


def prepare(image: Image, width: float) -> ImageReader:
    """Resample a picture for embedding. `width` is its widest use in this PDF, in points."""
    pixels = max(1, min(image.width, round(width * DOTS_PER_POINT)))
    return ImageReader(BytesIO(_resample(image, pixels)))


@lru_cache(maxsize=64)
def _resample(image: Image, width: int) -> bytes:
    size = width, max(1, round(image.height * width / image.width))
    picture, is_photograph = upright(image, max(size))
    encoded = BytesIO()
    resized = picture.resize(size, Pillow.Resampling.LANCZOS)
    resized.save(encoded, "JPEG" if is_photograph else "PNG", quality=92, compress_level=1)
    return encoded.getvalue()
