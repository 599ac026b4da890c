"""Prepares pictures for the web: upright, phone-sized, and without metadata such as GPS."""

import hashlib
from io import BytesIO

from printgen.inputs.images import upright
from printgen.prose.tree import Image

LONGEST_SIDE = 1200  # pixels


def web_picture(image: Image) -> tuple[str, bytes]:
    """Return a file name and the bytes of a picture, resized for the web.

    The name is a hash, so that the author's own file name is not published.
    """
    picture, is_photograph = upright(image, LONGEST_SIDE)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    file, extension = BytesIO(), "jpeg" if is_photograph else "png"
    picture.save(file, extension)
    return f"{hashlib.sha256(file.getvalue()).hexdigest()[:12]}.{extension}", file.getvalue()
