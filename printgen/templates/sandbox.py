"""The process that runs an event's own templates, which may be a stranger's.

Jinja's sandbox keeps them from Python, but bounds neither time nor memory; a process can be ended.
It is sent pickles and answers in JSON, so that nothing that it says can run in the caller.
"""

import _thread
import faulthandler
import json
import pickle
import re
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from jinja2 import FunctionLoader, TemplateNotFound, TemplateSyntaxError, Undefined, UndefinedError
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from printgen.prose.wording import BLANK, Words
from printgen.templates.compiling import OPTIONS
from printgen.templates.rendering import (
    LINE_BREAK,
    PLACEHOLDERS,
    REFERENCE_END,
    REFERENCE_START,
    WordingFunctions,
)
from printgen.templates.sandbox_values import ContentReference, Fields, NamedValues

MEMORY = 768 * 2**20
_GRACE = 1.0  # seconds for a template to heed its deadline, before the process ends
_LONGEST_REPEAT = 10_000_000


class _FaultError(Exception):
    """A template's mistake. The parent process chooses the message by `kind`."""

    def __init__(self, kind: str, name: str = "", choices: Iterable[str] = ()) -> None:
        self.details = {"kind": kind, "name": name, "choices": list(choices)}


class _CheckedWords(Words):
    """Wording that reports an unknown phrase or an unfilled blank as a template's mistake."""

    def phrase(self, key: str, blanks: Mapping[str, object]) -> tuple[str, ...]:
        try:
            items = super().phrase(key, blanks)
        except (KeyError, TypeError):
            plural = f"{key}.other" in self.phrases
            raise (
                _FaultError("blank", "count") if plural else _FaultError("phrase", str(key))
            ) from None
        for blank in BLANK.findall(" ".join(items)):
            if blank not in blanks:
                raise _FaultError("blank", blank)
        return items


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**"))

    def __init__(self, sources: Mapping[str, str], words: Words) -> None:
        loader = FunctionLoader(lambda n: (sources[n], n, None) if n in sources else None)
        super().__init__(loader=loader, finalize=self._printed, **OPTIONS)
        self.globals.update(WordingFunctions(words).functions(), **PLACEHOLDERS)
        del self.globals["lipsum"], self.filters["random"]  # a piece is the same every time
        self.numbers: list[int] = []

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Work out `*` or `**`, but refuse a huge one, which could not be interrupted."""
        sizes = [
            abs(v) if isinstance(v, int) else len(v) if hasattr(v, "__len__") else 1
            for v in (left, right)
        ]
        repeats = hasattr(left, "__len__") or hasattr(right, "__len__")
        if operator == "**":
            too_large = sizes[0].bit_length() * sizes[1] > 10_000
        else:
            too_large = sizes[0] * sizes[1] > (_LONGEST_REPEAT if repeats else 1 << 10_000)
        if too_large:
            raise MemoryError
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self._explain_if_undefined(super().getattr(obj, attribute), obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return self._explain_if_undefined(super().getitem(obj, argument), obj, argument)

    def _explain_if_undefined(self, value: object, owner: object, name: object) -> object:
        """Return `value`, or if it is undefined, one whose use fails with the owner's fields.

        The parent process suggests one of those fields in its hint.
        """
        if not isinstance(value, Undefined) or not isinstance(name, str):
            return value
        if name.startswith("_"):
            raise SecurityError(name)
        known = vars(owner) if isinstance(owner, (Fields, NamedValues, ContentReference)) else ()
        kind = "nothing" if owner is None else "field"
        fault = _FaultError(kind, name, (key for key in known if not key.startswith("_")))
        return self.undefined(obj=owner, name=name, exc=lambda _: fault)  # type: ignore[arg-type]

    def _printed(self, value: object) -> object:
        """Convert a value that a template prints, and refuse one that is not printable."""
        if isinstance(value, ContentReference):
            self.numbers.append(value._number)
            return f"{REFERENCE_START}{len(self.numbers) - 1}{REFERENCE_END}"
        if isinstance(value, (Markup, int, float, Undefined)):
            return value
        if isinstance(value, str):
            return value.replace("\n", LINE_BREAK)
        if value is not None:
            raise _FaultError("unprintable", "", vars(value) if isinstance(value, Fields) else ())
        return ""


class _Watchdog(threading.Thread):
    """Interrupts a template that is over its time or memory, so that its line can be named."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self._deadline: float | None = None
        signal.signal(signal.SIGINT, self._interrupted)

    def allow(self, seconds: float) -> None:
        """Set the deadline. The process ends if the template runs on `_GRACE` beyond it."""
        self._deadline = time.monotonic() + seconds
        # This needs no turn of the interpreter, so it ends even one long call into C.
        faulthandler.dump_traceback_later(seconds + _GRACE, exit=True)

    def cancel(self) -> None:
        self._deadline = None

    def run(self) -> None:
        while True:
            time.sleep(0.1)
            deadline = self._deadline
            if deadline and (time.monotonic() > deadline or _is_over_memory()):
                _thread.interrupt_main()

    def _interrupted(self, *_: object) -> None:
        if self._deadline:
            self.cancel()
            raise _FaultError("memory" if _is_over_memory() else "time")


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


def _is_over_memory() -> bool:
    """Return whether the process has outgrown `MEMORY`.

    Only macOS is checked, because it does not enforce the cap.
    """
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > MEMORY
    return False


def _render(sandbox: _Sandbox, name: str, variables: dict[str, object], longest: int) -> object:
    sandbox.numbers = []
    parts, length, began = [], 0, time.process_time()
    stream = sandbox.get_template(name).generate(variables)
    for part in stream:
        parts.append(part)
        length += len(part)
        if length > longest:
            # Thrown into the template, so that the traceback names the line that it had reached.
            stream.throw(_FaultError("size"))  # type: ignore[attr-defined]
    return {
        "xml": "".join(parts),
        "numbers": sandbox.numbers,
        "seconds": time.process_time() - began,
    }


def _fault(error: Exception, names: Iterable[str]) -> object:
    """Describe an error for the parent process. `names` are the variables that it may suggest."""
    frames = [(frame.f_code.co_filename, n) for frame, n in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, TemplateSyntaxError):
        frames.append((error.name or "", error.lineno))
    if isinstance(error, TemplateNotFound):
        error = _FaultError("template", str(error.name))
    elif isinstance(error, UndefinedError) and (
        word := re.search(r"'(\w+)' is undefined", str(error))
    ):
        error = _FaultError("variable", word[1], names)
    elif not isinstance(error, _FaultError):
        kinds = {SecurityError: "python", MemoryError: "memory", RecursionError: "recursion"}
        error = _FaultError(kinds.get(type(error), "other"), str(error)[:200])
    return {**error.details, "frames": frames[-200:]}


def main() -> None:
    """Render each request on standard input, and answer with a line of JSON, until input ends."""
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    watchdog = _Watchdog()
    watchdog.start()
    _cap_memory()
    sources, phrases = pickle.load(requests)
    sandbox = _Sandbox(sources, _CheckedWords(phrases))
    while True:
        try:
            seconds, longest = pickle.load(requests)
        except EOFError:  # the caller has gone
            return
        name, variables = pickle.load(requests)
        try:
            watchdog.allow(seconds)
            answer = _render(sandbox, name, variables, longest)
            watchdog.cancel()
        except Exception as error:
            watchdog.cancel()
            answer = _fault(error, (*variables, "say", "each", "listing", *PLACEHOLDERS))
        faulthandler.cancel_dump_traceback_later()
        answers.write(json.dumps(answer).encode("ascii") + b"\n")
        answers.flush()
