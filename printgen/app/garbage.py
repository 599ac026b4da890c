"""Keeps the app's memory from growing over a long run, without making the user wait."""

import ctypes
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic, process_time

_YOUNG_ONLY = 20_000, 10, 2**30  # thresholds at which Python never starts a full collection
_REST = 10.0  # seconds
_IDLING = 0.5  # seconds of processor time, within a rest
_LEAST_WORK, _MOST_WORK = 5.0, 120.0  # seconds of processor time between sweeps
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def share_one_heap() -> None:
    """Make glibc use one heap for all threads, and give large blocks back when they are freed.

    Otherwise each thread's own heap would keep the room it once needed for pictures and files.
    """
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 512 * 1024)


@contextmanager
def sweeping_after() -> Iterator[None]:
    """Free the garbage that the block makes, as soon as the block ends.

    The PDF libraries leave cycles that are as large as the files, and cannot wait for a rest.
    Older objects are not searched, so this is quick.
    """
    gc.freeze()
    try:
        yield
    finally:
        gc.collect()
        gc.unfreeze()


@contextmanager
def sweeping_at_rest() -> Iterator[Callable[[], None]]:
    """Put off full garbage collections until the app is idle.

    Yields a function that collects if it is due, and must be called every moment or so.

    Collecting a large event stops everything for a second, and Python would do it every few saves,
    between the typing and its page. So it waits for a rest, though not for ever.
    """
    swept_at, rest_began, used_before_rest = process_time(), monotonic(), process_time()

    def sweep_if_due() -> None:
        nonlocal swept_at, rest_began, used_before_rest
        used = process_time()
        if used - used_before_rest > _IDLING:
            rest_began, used_before_rest = monotonic(), used
        if used - swept_at > (_LEAST_WORK if monotonic() - rest_began > _REST else _MOST_WORK):
            gc.collect()
            swept_at = process_time()

    usual = gc.get_threshold()
    gc.set_threshold(*_YOUNG_ONLY)
    try:
        yield sweep_if_due
    finally:
        gc.set_threshold(*usual)
