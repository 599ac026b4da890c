"""Pictures, checked once so that drawing them cannot fail later."""

import warnings
from functools import lru_cache
from pathlib import Path

from printgen.diagnostics import Location, Problems
from printgen.prose import Image
from printgen.sources import limits
from printgen.sources.paths import confine
from printgen.sources.spelling import quoted

# Pillow would hand some other formats, such as EPS, to an outside program.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)


class _TooLargeError(Exception):
    pass


def read_image(
    folder: Path, typed_path: str, relative_to: Path, location: Location, problems: Problems
) -> Image | None:
    """The picture at a path that `confine` allows, or None with an error."""
    path = confine(folder, typed_path, relative_to, location, problems)
    if path is None:
        return None
    try:
        status = path.stat()
        width, height, digest = _measure(path, status.st_size, status.st_mtime_ns)
    except _TooLargeError as error:
        message = f"{quoted(typed_path)} is over the limit of {error} for a picture"
        problems.error("image-too-large", message, location, "3,000 pixels across fills a page")
    except Exception:  # Pillow raises errors of many kinds on a damaged file.
        message = f"{quoted(typed_path)} is damaged, or is not a picture that printgen can read"
        problems.error("unreadable-image", message, location, "save it again as PNG or JPEG")
    else:
        return Image(typed_path, width, height, digest, path)
    return None


@lru_cache(maxsize=4096)
def _measure(path: Path, size: int, _changed: int) -> tuple[int, int, str]:
    import hashlib

    from PIL import Image as Pillow

    if size > limits.IMAGE_BYTES:
        raise _TooLargeError("100 MB")
    with warnings.catch_warnings(), path.open("rb") as file:
        warnings.simplefilter("ignore")
        try:
            picture = Pillow.open(file, formats=_FORMATS)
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
        file.seek(0)
        return width, height, hashlib.file_digest(file, "sha256").hexdigest()
