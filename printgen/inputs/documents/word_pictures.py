"""Crops and turns a picture as Word shows it.

The file holds all of a picture that was cropped, including any secret that was cut off.
"""

import warnings
from collections.abc import Mapping
from io import BytesIO

from printgen import limits
from printgen.inputs.zipped_xml import TooLargeError, ZippedXml

_SIDES = {"l": "cropleft", "t": "croptop", "r": "cropright", "b": "cropbottom"}


def as_shown(
    data: bytes, crop: Mapping[str, str], turn: Mapping[str, str], package: ZippedXml
) -> bytes | None:
    """Return a picture cropped, flipped and turned as in Word, or None if that fails."""
    left, top, right, bottom = (_share(crop, *names) for names in _SIDES.items())
    angle = int(turn.get("rot", 0)) / 60_000
    flips = [turn.get(name) in ("1", "true") for name in ("flipH", "flipV")]
    if not any((left, top, right, bottom, angle, *flips)):
        return data
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP"))
            kind = "JPEG" if picture.format in ("JPEG", "MPO") and not angle % 90 else "PNG"
            package.pixels += picture.width * picture.height
            if package.pixels > limits.PIXELS:
                raise TooLargeError("100 megapixels of cropped or turned pictures")
            picture = ImageOps.exif_transpose(picture)
            width, height = picture.size
            box = left * width, top * height, (1 - right) * width, (1 - bottom) * height
            picture = picture.crop(box).convert("RGB" if kind == "JPEG" else "RGBA")
            picture = ImageOps.mirror(picture) if flips[0] else picture
            picture = ImageOps.flip(picture) if flips[1] else picture
            picture = picture.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
            picture.save(shown := BytesIO(), kind, quality=95, compress_level=1)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return shown.getvalue()


def _share(crop: Mapping[str, str], name: str, old_name: str) -> float:
    """Return how much is cut from one side, from 0 to 1. Word has had four ways to write it."""
    typed = crop.get(name) or crop.get(old_name, "0")
    whole = {"%": 100, "f": 65_536}.get(typed[-1:], 100_000 if name in crop else 1)
    return min(1.0, max(0.0, float(typed.rstrip("%f")) / whole))
