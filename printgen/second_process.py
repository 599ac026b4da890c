"""Shares a list of tasks with a second process, so that a command uses two cores.

The caller takes the tasks from the front, and the second process takes them from the back until
the two meet. So neither waits for the other to start, and the work needs no dividing in advance.
"""

import gc
import io
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from printgen.disk import OutputError

Task = TypeVar("Task")
Result = TypeVar("Result")

SETTING = "PRINTGEN_SECOND_PROCESS"  # `off`, or `spawn` to start it as Windows does
_FREE, _MINE, _THEIRS = range(3)
_GAVE_UP = -1
_is_allowed = False


def allow() -> None:
    """Let this program's main thread start second processes. A library's caller is not asked to."""
    global _is_allowed
    _is_allowed = True


class SharedTasks(Generic[Task, Result]):
    """Tasks of which a second process may do some."""

    def __init__(self, tasks: Sequence[Task]) -> None:
        self._tasks = tasks
        self._owners: Any = bytearray(len(tasks))
        self._results: dict[int, Result] = {}
        self._process: Any = None
        self._pipe: Any = None
        self._sender: threading.Thread | None = None
        self._received = io.BytesIO()
        self._unpickler = pickle.Unpickler(self._received)

    def take(self, number: int) -> Result | None:
        """Return the second process's result for a task, or None if the caller must do it.

        A task that raises there is left to the caller too, so errors come in their usual order.
        Raises `OutputError` if the second process has died.
        """
        # With no lock, both may take the same task. That wastes a moment, and does no harm.
        if self._owners[number] == _FREE:
            self._owners[number] = _MINE
        while self._pipe and (
            self._pipe.poll() or (self._owners[number] == _THEIRS and number not in self._results)
        ):
            self._receive()
        return self._results.pop(number, None)

    def _receive(self) -> None:
        try:
            message = self._pipe.recv_bytes()
        except (EOFError, OSError):
            hint = f"try again; if memory is short, close other programs or set {SETTING}=off"
            said = "printgen's second process stopped before it had finished"
            raise OutputError(said, hint, Path()) from None
        _refill(self._received, message)
        number, result = self._unpickler.load()
        if number == _GAVE_UP:
            self._stop()
        else:
            self._results[number] = result

    def _start(self, work: Callable[[Task], Result], method: str) -> None:
        import multiprocessing

        context: Any = multiprocessing.get_context(method)
        self._owners = context.RawArray("b", len(self._tasks))
        mine, theirs = context.Pipe()
        inherited = (work, self._tasks, mine) if method == "fork" else None
        message = b"" if inherited else pickle.dumps((work, self._tasks))
        process = context.Process(target=_serve, args=(theirs, self._owners, inherited))
        with theirs:
            process.start()
        self._process, self._pipe = process, mine
        if not inherited:  # it cannot read until it has started, which is not worth waiting for
            self._sender = threading.Thread(target=_send, args=(mine, message), daemon=True)
            self._sender.start()

    def _stop(self) -> None:
        if self._pipe:
            self._process.kill()  # it writes nothing, so it has nothing to finish
            self._process.join()
            if self._sender:
                self._sender.join()
            self._pipe.close()
            self._pipe = None


@contextmanager
def sharing(
    work: Callable[[Task], Result], tasks: Sequence[Task], *, fork: bool, spawn: bool
) -> Iterator[SharedTasks[Task, Result]]:
    """Have a second process call `work` on the last of the tasks, until the block ends.

    `work` must change no file. `fork` and `spawn` say whether it pays to start the process in that
    way. A spawned one must import its modules, and be sent `work` and the tasks as a pickle.
    """
    shared = SharedTasks[Task, Result](tasks)
    method = _start_method()
    try:
        if (method == "fork" and fork) or (method == "spawn" and spawn):
            with suppress(OSError):  # no process to be had, so the caller does it all
                shared._start(work, method)
        yield shared
    finally:
        shared._stop()


def _start_method() -> str:
    """Return how to start a second process here, or "" if there is to be none."""
    asked = os.environ.get(SETTING)
    if not _is_allowed or asked == "off" or threading.current_thread() != threading.main_thread():
        return ""
    if not asked and (os.cpu_count() or 1) < 2:
        return ""
    # A fork copies the locks that other threads hold, and macOS's own libraries start threads.
    is_safe = sys.platform == "linux" and threading.active_count() == 1
    return "fork" if is_safe and asked != "spawn" else "spawn"


def _serve(pipe: Any, owners: Any, inherited: tuple[Any, Any, Any] | None) -> None:
    """Do the free tasks from the last to the first, and send each result. Never returns."""
    from concurrent.futures import ThreadPoolExecutor

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the first process to answer
    gc.disable()
    sys.setswitchinterval(0.0002)  # or the first process would wait for the rest of a message
    if inherited:
        inherited[2].close()  # so that sending fails once the first process has gone
    written = io.BytesIO()
    pickler = pickle.Pickler(written)  # one for all, so that what results share is sent once
    with ThreadPoolExecutor(1) as sender:  # the first process may be too busy to read
        with suppress(Exception):
            work, tasks = inherited[:2] if inherited else pickle.loads(pipe.recv_bytes())
            for number in reversed(range(len(tasks))):
                if owners[number] != _FREE:
                    break
                owners[number] = _THEIRS
                _refill(written, b"")
                pickler.dump((number, work(tasks[number])))
                sender.submit(_send_or_exit, pipe, written.getvalue())
        sender.submit(_send_or_exit, pipe, pickle.dumps((_GAVE_UP, None)))
    os._exit(0)  # with none of the tidying that belongs to the first process


def _send(pipe: Any, message: bytes) -> None:
    with suppress(OSError):
        pipe.send_bytes(message)


def _send_or_exit(pipe: Any, message: bytes) -> None:
    try:
        pipe.send_bytes(message)
    except OSError:
        os._exit(0)


def _refill(buffer: io.BytesIO, data: bytes) -> None:
    buffer.seek(0)
    buffer.truncate()
    buffer.write(data)
    buffer.seek(0)
