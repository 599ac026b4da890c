"""Keeps what was read from files and pages, so that a later audit reads only what has changed.

Each thing is filed under a digest of all that it was worked out from. Leaks are looked for afresh
each time, since they depend on the whole event.
"""

import marshal
import pickle
import zlib
from hashlib import sha256
from threading import Lock
from typing import Any

from cachetools import LRUCache

_MOST_BYTES = 24_000_000  # about twice what 300 characters need


def key_for(*plain_values: Any) -> bytes:
    """Return a key that stands for some text and numbers, or lists of them."""
    return sha256(marshal.dumps(plain_values, 2)).digest()  # later versions note what is shared


class Memory:
    """What earlier audits have read, packed small. With no `room`, it keeps nothing."""

    def __init__(self, room: int = _MOST_BYTES) -> None:
        self._packed: LRUCache[bytes, bytes] = LRUCache(room, getsizeof=len)
        self._lock = Lock()

    def __reduce__(self) -> tuple[object, ...]:
        return Memory, (0,)  # another process would keep it for nobody

    def recall(self, key: bytes) -> Any:
        """Return a copy of what was kept under `key`, or None."""
        with self._lock:
            packed = self._packed.get(key)
        return packed and pickle.loads(zlib.decompress(packed))

    def keep(self, key: bytes, value: object) -> None:
        if room := self._packed.maxsize:
            packed = zlib.compress(pickle.dumps(value), 1)
            with self._lock:
                self._packed.update({key: packed} if len(packed) < room else {})


NO_MEMORY = Memory(0)
