"""The bounds on what any one device may ask of the listener."""

import asyncio
from collections import Counter
from time import monotonic

from cachetools import LRUCache
from uvicorn.protocols.http.h11_impl import H11Protocol

LARGEST_HEAD = 16_000  # bytes of a request's address and headers
LARGEST_BODY = 64_000
BODY_PATIENCE = 10  # seconds
CONNECTIONS_EACH = 32
CONNECTIONS = 200  # macOS lets a program hold only 256 files and sockets


class RateLimit:
    """Allows each address a burst of requests, and then so many each second."""

    def __init__(self, burst: int, each_second: int) -> None:
        self._burst, self._each_second = burst, each_second
        self._left: LRUCache[str, tuple[float, float]] = LRUCache(1024)

    def allows(self, address: str) -> bool:
        now = monotonic()
        left, then = self._left.get(address, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._each_second)
        self._left[address] = left - (left >= 1), now
        return left >= 1


class BoundedProtocol(H11Protocol):
    """HTTP that makes room for a new connection by dropping the greediest device's oldest.

    Refusing the new one instead would let one device, or a few that fell asleep, lock out the rest.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.opened, self.address = monotonic(), self.client[0] if self.client else ""
        live = [
            one
            for one in self.connections
            if isinstance(one, BoundedProtocol) and not one.transport.is_closing()
        ]
        for greediest, held in Counter(one.address for one in live).most_common(1):
            if held > CONNECTIONS_EACH or len(live) > CONNECTIONS:
                theirs = (one for one in live if one.address == greediest)
                min(theirs, key=lambda one: one.opened).transport.abort()
