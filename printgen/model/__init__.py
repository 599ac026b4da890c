"""The typed event, its references and its casting."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from printgen.model.read import read_event

__all__ = ["read_event"]


def __getattr__(name: str) -> object:
    """Whoever wants only the event's types should not wait for pydantic and the readers."""
    if name != "read_event":
        raise AttributeError(name)
    from printgen.model.read import read_event

    return read_event
