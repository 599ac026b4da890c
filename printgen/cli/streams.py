"""Makes standard output and error cope with a missing ♦, a full disk or a closed pipe."""

import codecs
import errno
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from printgen.disk import OutputError, writing

_STAND_INS = {"♣": "C", "♥": "H", "♦": "D", "♠": "S", "–": "-", "—": "-", "−": "-", "·": "-"}
_STAND_INS |= {"‘": "'", "’": "'", "“": '"', "”": '"', "…": "...", "×": "x", "•": "*"}
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


def prepare_streams() -> None:
    """Wrap standard output and error, to replace what they cannot encode and explain failures."""
    codecs.register_error("printgen", _stand_in)
    sys.stdout = _Stream(sys.stdout, "standard output")
    sys.stderr = _Stream(sys.stderr, "standard error")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Replace characters that a stream cannot encode with ASCII look-alikes, or else escapes."""
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(c) or ascii(c)[1:-1] for c in missing), error.end


class _Stream:
    """A text stream whose first failed write raises OutputError, and whose later ones are dropped.

    A file that the shell made for it, as in `printgen export > event.json`, is then left empty.
    """

    def __init__(self, stream: Any, name: str) -> None:
        # A program that is started by a double-click may have no streams.
        self._stream = stream or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
        self._stream.reconfigure(errors="printgen")
        self._name = Path(name)
        status = os.fstat(self._stream.fileno())
        self._is_new_file = stat.S_ISREG(status.st_mode) and status.st_size == 0

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with writing(self._name):
            try:
                self._stream.write(text)
                self._stream.flush()
            except OSError as error:
                self._abandon()
                if error.errno not in _CLOSED_PIPE:
                    raise
                message = f"The program that was reading {self._name} stopped before the end"
                hint = "to keep all of it, send it to a file with >"
                raise OutputError(message, hint, self._name) from error
        return len(text)

    def _abandon(self) -> None:
        """Send all further output nowhere, and empty the file if it was empty at the start."""
        descriptor = self._stream.fileno()
        if self._is_new_file:
            with suppress(OSError):
                os.ftruncate(descriptor, 0)
                os.lseek(descriptor, 0, os.SEEK_SET)
        # Or Python would try to write the rest on its way out, and print a traceback.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), descriptor)
