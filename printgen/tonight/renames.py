"""Reads an earlier tap in the event's present names, so that a rename loses nothing of the night.

A rename in the app keeps the entry's id. One in a text editor may not, and `formerly` is followed.
"""

import re
from typing import Any

from printgen.model.event import Entry, Event
from printgen.model.parsing.ids import slug
from printgen.tonight.taps import Entrant, Tap

_KEYS = ("cue", "person", "by", "fighter", "target")  # the fields of taps that hold a key
_IDS = {"plot": "plots", "clock": "clocks", "fight": "encounters"}


class Renames:
    """Called with a tap, it returns the tap as it would be made now."""

    def __init__(self, event: Event) -> None:
        self._entries = {
            f"{section}/{entry.id}": entry
            for section, entry in event.entries()
            if isinstance(entry, Entry)
        }
        self._keys = {
            old: key
            for key, entry in self._entries.items()
            for name in entry.formerly
            if (old := f"{key.partition('/')[0]}/{slug(name)}") not in self._entries
        }

    def __call__(self, tap: Tap) -> Tap:
        return tap.model_copy(update={name: self._field(name, value) for name, value in tap})

    def _field(self, name: str, value: Any) -> Any:
        if name in _KEYS:
            return self._key(value)
        if name in _IDS:
            return self._id(value, _IDS[name])
        match name:
            case "envelope":  # perhaps with a notebook's page after `#`, and a holder after `@`
                value = re.sub(
                    "^[^@#]+", lambda it: self._id(it[0], "envelopes", "notebooks"), value
                )
                holders = "characters", "heroes", "npcs"
                return re.sub("(?<=@)[^#]+", lambda it: self._id(it[0], *holders), value)
            case "targets":
                return {self._key(one): self._key(target) for one, target in value.items()}
            case "entrants":
                return [self._entrant(one) for one in value]
        return value

    def _key(self, key: str) -> str:
        return self._keys.get(key, key)

    def _id(self, id_: str, *sections: str) -> str:
        keys = (self._key(f"{section}/{id_}") for section in sections)
        return next((self._entries[key].id for key in keys if key in self._entries), id_)

    def _entrant(self, entrant: Entrant) -> Entrant:
        """Return a fighter under their present name. A KA's key ends in its fight and number."""
        entry = self._entries.get(self._key("/".join(entrant.key.split("/")[:2])))
        name, number = getattr(entry, "name", entrant.name), f" {entrant.key.rpartition('/')[2]}"
        if entrant.is_ka and name != entrant.name and entrant.name.endswith(number):
            name += number
        return entrant.model_copy(update={"key": self._key(entrant.key), "name": name})
