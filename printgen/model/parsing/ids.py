"""Ids, which name files too, and the directories in which references find them."""

import re
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from printgen.diagnostics import Location, Problems
from printgen.inputs.nodes import Scalar
from printgen.model.parsing import shapes
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of, quoted, suggest, words_of

_DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_LONGEST_BYTES = 100
_MOST_SUGGESTIONS = 50


def slug(name: str) -> str:
    """The name in lower case with hyphens, as a file name that every system allows."""
    return _legal("-".join(words_of(name.lower())), name)


def _legal(identifier: str, name: str) -> str:
    if _DEVICES.fullmatch(identifier):
        return identifier + "_"
    encoded = identifier.encode()
    if 0 < len(encoded) <= _LONGEST_BYTES:
        return identifier
    start = encoded[: _LONGEST_BYTES - 9].decode(errors="ignore").rstrip("-")
    return f"{start or 'x'}-{zlib.crc32(name.encode()):08x}"


def id_of(typed: TypedEntry) -> str:
    """Empty if the entry has nothing to be known by."""
    given = one_line(typed.text("id").text or typed.record.stem)
    if given:
        return _legal(given, given) if re.fullmatch(r"\w[\w-]*", given) else slug(given)
    name = one_line(typed.text(typed.entry.name_field).text)
    return slug(name) if name else ""


def identify(written: Iterable[TypedEntry], problems: Problems) -> dict[str, TypedEntry]:
    """Entries by id, in order. A second entry with one id is an error, and is set apart."""
    identified: dict[str, TypedEntry] = {}
    first: dict[str, TypedEntry] = {}
    for number, typed in enumerate(written, 1):
        if not (identifier := id_of(typed)):
            continue
        # Without regard to case, as two file names would be on Windows.
        earlier = first.setdefault(identifier.casefold(), typed)
        if earlier is not typed:
            report_same_id(identifier, earlier, typed, problems)
            identifier = f"{identifier}~{number}"
        identified[identifier] = typed
    return identified


def report_same_id(
    identifier: str, first: TypedEntry, second: TypedEntry, problems: Problems
) -> None:
    message = f"two entries have the id `{identifier}`: this one and the one at {_id_place(first)}"
    hint = "remove one, or give one of them a different name or an `id` of its own"
    problems.error("duplicate-id", message, _id_place(second), hint)


def _id_place(typed: TypedEntry) -> Location:
    return typed.places.get("id") or typed.place_of(typed.entry.name_field)


def unused_id(identifier: str, used: set[str]) -> str:
    """The id, numbered if it is taken. It is added to `used`."""
    unused, number = identifier, 1
    while unused in used:
        number = number + 1 if number < 20 else max(number + 1, len(used))
        unused = f"{identifier}-{number}"
    used.add(unused)
    return unused


def is_duplicate(identifier: str) -> bool:
    return "~" in identifier


@dataclass(eq=False)
class Directory:
    """The entries that a reference may mean. An id beats a name, and a name a short name."""

    noun: str
    advice: str  # the hint when nothing is spelt nearly the same
    _ids: set[str] = field(default_factory=set)
    _ranks: dict[str, tuple[int, list[str]]] = field(default_factory=dict)
    _spellings: dict[str, None] = field(default_factory=dict)

    def add(self, identifier: str, *ranked_names: Iterable[str]) -> None:
        if is_duplicate(identifier):
            return
        self._ids.add(identifier)
        for rank, names in enumerate(((identifier,), *ranked_names)):
            for name in filter(None, names):
                self._spellings[name] = None
                key = _key(name)
                best, holders = self._ranks.get(key, (rank + 1, []))
                if rank < best:
                    self._ranks[key] = (rank, [identifier])
                elif rank == best and identifier not in holders[-1:]:
                    holders.append(identifier)

    def matches(self, typed: str) -> list[str]:
        if typed in self._ids:
            return [typed]
        key = _key(typed)
        for spelling in (key, key.removeprefix("the_"), f"the_{key}"):
            if spelling in self._ranks:
                return self._ranks[spelling][1]
        return []

    def has_id(self, typed: str) -> bool:
        return typed in self._ids

    @property
    def spellings(self) -> Collection[str]:
        return self._spellings


def _key(name: str) -> str:
    return key_of(name) or one_line(name)


@dataclass
class Finder:
    """Looks references up, and explains those that fail."""

    problems: Problems
    is_complete: bool
    _hints: dict[tuple[str, str], str] = field(default_factory=dict)

    def one(self, name: Scalar, *directories: Directory) -> str | None:
        found = self.among(name, directories) if name else None
        return found[1] if found else None

    def each(self, names: Iterable[Scalar], *among: Directory) -> Iterator[tuple[Directory, str]]:
        for name in names:
            parts = [name]
            if "," in name.text and not any(d.matches(name.text) for d in among):
                parts = list(shapes.split(name, ","))
            yield from (found for part in parts if (found := self.among(part, among)))

    def among(self, name: Scalar, among: Sequence[Directory]) -> tuple[Directory, str] | None:
        found = [(d, identifier) for d in among for identifier in d.matches(name.text)[:6]]
        if len(found) > 1:
            found = [(d, name.text) for d in among if d.has_id(name.text)] or found
        if len(found) == 1:
            return found[0]
        if found:
            listed = " or ".join(f"the {d.noun} `{identifier}`" for d, identifier in found)
            message = f"{quoted(name.text)} could be {listed}"
            hint = "write the id of the one that you mean, or give it an `id` of its own"
            self.problems.error("ambiguous-reference", message, name.location, hint)
        elif self.is_complete:
            nouns = dict.fromkeys(d.noun for d in among if d.advice)
            message = f"there is no {' or '.join(nouns)} {quoted(name.text)}"
            hint = self._hint(name.text, among)
            self.problems.error("unknown-reference", message, name.location, hint)
        return None

    def _hint(self, typed: str, among: Sequence[Directory]) -> str:
        key = (among[0].noun, typed)
        if key not in self._hints and len(self._hints) < _MOST_SUGGESTIONS:
            spellings = [spelling for directory in among for spelling in directory.spellings]
            word = key_of(typed)
            near = suggest(typed, spellings)
            near = near or next((s for s in spellings if word in key_of(s).split("_")), None)
            self._hints[key] = f"did you mean {quoted(near)}?" if near else among[0].advice
        return self._hints.get(key, among[0].advice)
