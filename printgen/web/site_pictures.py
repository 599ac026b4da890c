"""Pictures made fit to publish: upright, phone-sized, and without a camera's notes of place."""

import hashlib
from io import BytesIO

from printgen.prose import Image

LONGEST_SIDE = 1200  # pixels


def web_picture(image: Image) -> tuple[str, bytes]:
    """A file name that tells nothing of the author's own, and the file."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    with Pillow.open(BytesIO(image.read())) as original:
        is_photograph = original.format in ("JPEG", "MPO")
        picture = ImageOps.exif_transpose(original)
    if picture.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white
        picture = picture.convert("I").point(lambda level: level / 256)
    picture = picture.convert("RGB" if is_photograph else "RGBA")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info.clear()
    file, extension = BytesIO(), "jpeg" if is_photograph else "png"
    picture.save(file, extension)
    return f"{hashlib.sha256(file.getvalue()).hexdigest()[:12]}.{extension}", file.getvalue()
