"""Keeps what has been worked out from an event, for as long as that event is in memory."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import finalize

from printgen.model.event import Event

Value = TypeVar("Value")


def once_per_event(work_out: Callable[[Event], Value]) -> Callable[[Event], Value]:
    """Cache a function's answer for each event, until that event is freed.

    The answer must not refer to the event, or neither would ever be freed.
    """
    answers: dict[int, Value] = {}  # by identity, since an event is slow to hash

    @wraps(work_out)
    def remembered(event: Event) -> Value:
        if id(event) not in answers:
            answers[id(event)] = work_out(event)
            finalize(event, lambda key: answers.pop(key, None), id(event))
        return answers[id(event)]

    return remembered
