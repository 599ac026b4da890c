"""A cache bounded by the size of what it holds, so that reading an event again is cheap."""

from collections.abc import Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Memo(Generic[Value]):
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._spent = 0
        self._values: dict[Hashable, Value] = {}

    def get(self, key: Hashable) -> Value | None:
        return self._values.get(key)

    def put(self, key: Hashable, value: Value, size: int) -> Value:
        size += 100
        if self._spent + size > self._budget:
            self._values = {}
            self._spent = 0
        if size <= self._budget:
            self._values[key] = value
            self._spent += size
        return value
