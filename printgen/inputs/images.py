"""Reads pictures, and checks each once so that drawing it cannot fail later."""

import hashlib
import re
import warnings
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from cachetools import LRUCache, cached

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.inputs.paths import confine
from printgen.inputs.svg import SvgError, svg_as_png
from printgen.prose.tree import Image
from printgen.text.spelling import quoted

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_ENDINGS = "avif bmp gif heic heif jfif jpeg jpg png svg tif tiff webp"
SUFFIXES = tuple(f".{ending}" for ending in _ENDINGS.split())
# Pillow would hand some other formats, such as EPS, to an outside program.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")
_PHOTOGRAPHS = ("JPEG", "MPO", "AVIF", "HEIF")
_IS_XML = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe)?\s*<")
_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)


class _TooLargeError(Exception):
    pass


def read_image(
    folder: Path, typed_path: str, relative_to: Path, location: Location, problems: Problems
) -> Image | None:
    """Return the picture at a path that `confine` allows, or None with an error."""
    path = confine(folder, typed_path, relative_to, location, problems)
    if path is None:
        return None
    return checked_image(path, typed_path, quoted(typed_path), location, problems)


def checked_image(
    source: Path | bytes, name: str, called: str, location: Location, problems: Problems
) -> Image | None:
    """Check and measure a picture, and return it, or None with an error.

    `source` is a file, or the bytes of a picture inside a document. `called` is its name in
    messages.
    """
    try:
        if isinstance(source, bytes):
            width, height, digest = _measure_embedded(source)
        else:
            status = source.stat()
            width, height, digest = _measure_file(source, status.st_size, status.st_mtime_ns)
    except _TooLargeError as error:
        message = f"{called} is over the limit of {error} for a picture"
        problems.error("image-too-large", message, location, "3,000 pixels across fills a page")
    except SvgError as error:
        fault, hint = error.args
        problems.error("unreadable-image", f"{called} {fault}", location, hint)
    except Exception:  # Pillow raises errors of many kinds on a damaged file.
        message = f"{called} is damaged, or is not a picture that printgen can read"
        problems.error("unreadable-image", message, location, "save it again as PNG or JPEG")
    else:
        return Image(name, width, height, digest, source)
    return None


def upright(image: Image, least: int) -> tuple["Pixels", bool]:
    """Return a picture's pixels the right way up, and whether it suits JPEG.

    They are RGB or RGBA, with no metadata. A large picture may be shrunk, but not below `least`
    pixels a side.
    """
    from PIL import ImageOps

    with _opened(image.read()) as opened:
        opened.draft(None, (least, least))
        picture = ImageOps.exif_transpose(opened)
    if picture.mode.startswith("I"):  # 16-bit grey would otherwise clip to white
        picture = picture.convert("I").point(lambda level: level / 256).convert("L")
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.info.clear()
    return picture, opened.format in _PHOTOGRAPHS and picture.mode == "RGB"


def suffix_for(data: bytes) -> str:
    """Return the file suffix for a picture's real format, judged by its bytes."""
    kind = "svg" if _IS_XML.match(data) else str(_opened(data).format).lower()
    return "." + {"jpeg": "jpg", "mpo": "jpg", "heif": "heic"}.get(kind, kind)


def _opened(data: bytes) -> "Pixels":
    from pi_heif import register_heif_opener
    from PIL import Image as Pillow

    register_heif_opener()
    if _IS_XML.match(data):
        if len(data) > limits.FILE_BYTES:
            raise _TooLargeError("20 MB of SVG")
        data = svg_as_png(data)
    return Pillow.open(BytesIO(data), formats=_FORMATS)


@lru_cache(maxsize=4096)
def _measure_file(path: Path, size: int, _changed: int) -> tuple[int, int, str]:
    """Measure a picture's file. `_changed` is there so that an edit misses the cache."""
    if size > limits.IMAGE_BYTES:
        raise _TooLargeError("100 MB")
    return _measure(path.read_bytes())


@cached(LRUCache(4096), key=lambda data: hashlib.sha256(data).digest(), lock=Lock())
def _measure_embedded(data: bytes) -> tuple[int, int, str]:
    return _measure(data)


def _measure(data: bytes) -> tuple[int, int, str]:
    """Decode a picture to prove it sound, and return its upright width, height and digest."""
    from PIL import Image as Pillow

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            picture = _opened(data)
        except Pillow.DecompressionBombError:
            raise _TooLargeError("100 megapixels") from None
        width, height = picture.size
        if width * height > limits.PIXELS:
            raise _TooLargeError("100 megapixels")
        picture.draft(None, (1, 1))
        picture.load()
        if picture.format == "TIFF":  # Pillow turns these upright as it loads them.
            width, height = picture.size
        elif picture.getexif().get(_ORIENTATION) in _ON_ITS_SIDE:
            width, height = height, width
        return width, height, hashlib.sha256(data).hexdigest()
