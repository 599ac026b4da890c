"""Starts the sandbox's process, asks it to render, and ends it."""

import json
import pickle
import subprocess
import sys
import time
import weakref
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import jinja2
import markupsafe

from printgen.prose.wording import Words
from printgen.templates import SANDBOX_ARGUMENT

SECONDS = 5.0
# Pieces share one budget of time, which each tops up to at most SECONDS. So many slow pieces
# run out of time, just as one very slow piece does.
_SECONDS_A_PIECE = 0.1
_BYTES_A_SECOND = 200_000
_START = "import sys; sys.path += sys.argv[1:]; from printgen.templates.sandbox import main; main()"


class SandboxProcess:
    """The parent's handle on the process that renders.

    The process starts on first use, and ends at a fault or with this object.
    """

    def __init__(self, sources: Mapping[str, str], words: Words) -> None:
        self._first_message = pickle.dumps((dict(sources), dict(words.phrases)))
        self._process: subprocess.Popen[bytes] | None = None
        self._saved = SECONDS

    def ask(self, request: bytes, longest: int) -> dict[str, Any]:
        """Render one template, and return an answer with its `xml` or with the `kind` of fault.

        `request` is the pickled name and variables, and `longest` limits the length of the XML.
        """
        first_message = b"" if self._process else self._first_message
        began, earned = time.monotonic(), len(request) / _BYTES_A_SECOND
        answer: dict[str, Any] = {}
        try:
            process = self._process or self._start()
            assert process.stdin and process.stdout
            process.stdin.write(
                first_message + pickle.dumps((self._saved + earned, longest)) + request
            )
            process.stdin.flush()
            answer = json.loads(process.stdout.readline())
        except (OSError, ValueError):
            late = time.monotonic() - began > self._saved
            answer = {"kind": "time" if late else "stopped"}
        finally:
            left = max(self._saved + earned - answer.get("seconds", 0), 0)
            self._saved = min(left + _SECONDS_A_PIECE, SECONDS)
            if "xml" not in answer and self._process:
                self._end()
                self._process, self._saved = None, SECONDS
        return answer

    def _start(self) -> "subprocess.Popen[bytes]":
        self._process = subprocess.Popen(
            [sys.executable, *_arguments()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=Path(sys.executable).parent,
        )
        self._end = weakref.finalize(self, _end, self._process)
        return self._process


def _arguments() -> list[str]:
    """Return the arguments that make this interpreter, or the standalone program, a sandbox.

    Either way it imports from printgen, Jinja and the standard library, never from an event.
    """
    if getattr(sys, "frozen", False):
        return [SANDBOX_ARGUMENT]
    homes = [Path(str(module.__file__)).resolve().parents[1] for module in (jinja2, markupsafe)]
    return ["-I", "-S", "-c", _START, *map(str, (Path(__file__).resolve().parents[2], *homes))]


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    for pipe in (process.stdin, process.stdout):
        with suppress(OSError):
            assert pipe
            pipe.close()
    process.wait()
