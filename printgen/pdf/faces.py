"""TrueType fonts: their widths for the typesetter, and their subsets for each file."""

import hashlib
import re
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from reportlab.pdfbase.ttfonts import TTFont

_BEYOND_UTF16 = re.compile(r"<([0-9A-F]{5,6})>")


class TrueTypeFace(TTFont):
    def __init__(self, data: bytes, name: str) -> None:
        super().__init__(f"printgen-{name}", BytesIO(data), asciiReadable=False)
        face: Any = self.face
        # Two files may carry one name, and a PDF needs each of its fonts to have its own.
        face.name = re.sub(rb"[^A-Za-z0-9-]", b"", face.name) + b"-" + name.encode()
        face.filename = name
        self.widths: dict[str, float] = {
            chr(code): face.charWidths[code] / 1000
            for code, glyph in face.charToGlyph.items()
            if glyph and code in face.charWidths
        }

    def addObjects(self, doc: Any) -> None:
        """reportlab maps emoji and rare Chinese to the wrong text; a PDF wants UTF-16 there."""
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = _BEYOND_UTF16.sub(_surrogates, stream.content)


# By content: a PDF cannot hold one font twice, and an event may have a copy of one of ours.
_FACES: WeakValueDictionary[str, TrueTypeFace] = WeakValueDictionary()


def _surrogates(match: re.Match[str]) -> str:
    return f"<{chr(int(match[1], 16)).encode('utf-16-be').hex().upper()}>"


def load_face(path: Path) -> TrueTypeFace:
    """Raises ValueError, with the reason, for a file that cannot be embedded."""
    status = path.stat()
    return _load_face(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=32)
def _load_face(path: Path, changed: int, size: int) -> TrueTypeFace:
    try:
        data = path.read_bytes()
        name = hashlib.sha256(data).hexdigest()[:12]
        return _FACES.get(name) or _FACES.setdefault(name, TrueTypeFace(data, name))
    except Exception as error:  # a damaged font fails anywhere in reportlab's parser
        raise ValueError(str(error)) from error
