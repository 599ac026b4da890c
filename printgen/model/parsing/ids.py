"""Gives entries their ids, which also name files, and finds the entry that a reference means."""

import re
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from printgen.diagnostics import Hint, Location, Problems, did_you_mean
from printgen.diagnostics.fixes import Respell, SetField
from printgen.inputs.nodes import Scalar
from printgen.model.parsing import shapes
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of, quoted, suggest, words_of

_DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_LONGEST_BYTES = 100
_MOST_SUGGESTIONS = 50
_ID_WORDS = 6


@lru_cache(maxsize=2**13)
def slug(name: str) -> str:
    """Return the name in lower case with hyphens, as a file name that every system allows."""
    return _as_file_name("-".join(words_of(name.lower())), name)


def _as_file_name(identifier: str, name: str) -> str:
    """Make an id safe as a file name: not empty, too long or the name of a Windows device."""
    if _DEVICES.fullmatch(identifier):
        return identifier + "_"
    encoded = identifier.encode()
    if 0 < len(encoded) <= _LONGEST_BYTES:
        return identifier
    start = encoded[: _LONGEST_BYTES - 9].decode(errors="ignore").rstrip("-")
    return f"{start or 'x'}-{zlib.crc32(name.encode()):08x}"


def id_of(typed: TypedEntry) -> str:
    """Return the id that an entry asks for, or "" if it has nothing to be known by."""
    if given := _given_id(typed):
        return _as_file_name(given, given) if re.fullmatch(r"\w[\w-]*", given) else slug(given)
    if fields := typed.entry.id_fields:
        words = " ".join(typed.text(name).text[:200] for name in fields).split()[:_ID_WORDS]
        return slug(" ".join(words)) if words else ""
    name = one_line(typed.text(typed.entry.name_field).text)
    return slug(name) if name else ""


def _given_id(typed: TypedEntry) -> str:
    return one_line(typed.text("id").text or typed.record.stem)


def identify(
    written: Iterable[TypedEntry], problems: Problems, fixed: Mapping[TypedEntry, str] = {}
) -> dict[str, TypedEntry]:
    """Give each entry its `id`, and return by id those that have something to be known by.

    Entries that ask for one id are numbered, so that the app can tell them apart while it is an
    error. It is no error for those with `id_fields`, whose first words may well be the same.
    `fixed` has the ids that are not the entries' own to choose.
    """
    asked = {typed: fixed.get(typed) or id_of(typed) for typed in written}
    first: dict[str, TypedEntry] = {}
    for typed, identifier in asked.items():
        if identifier and (_given_id(typed) or not typed.entry.id_fields):
            # Without regard to case, as two file names would be on Windows.
            typed.is_duplicate = first.setdefault(identifier.casefold(), typed) is not typed
    used = set(first)
    for typed, identifier in asked.items():
        if first.get(identifier.casefold()) is typed:
            typed.id = identifier
        else:
            typed.id = unused_id(
                identifier.casefold()
                if typed.is_duplicate
                else identifier or slug(typed.entry.noun),
                used,
            )
        if typed.is_duplicate:
            _report_same_id(first[identifier.casefold()], typed, problems)
    return {typed.id: typed for typed, identifier in asked.items() if identifier}


def _report_same_id(first: TypedEntry, second: TypedEntry, problems: Problems) -> None:
    message = f"two entries have the id `{first.id}`: this one and the one at {_id_place(first)}"
    hint = Hint(
        "remove one, or give one of them a different name or an `id` of its own",
        "delete one, unless they are meant to be two",
        fix=SetField("id", second.id),
    )
    problems.error("duplicate-id", message, _id_place(second), hint)


def _id_place(typed: TypedEntry) -> Location:
    return typed.places.get("id") or typed.place_of(typed.entry.name_field)


def unused_id(identifier: str, used: set[str]) -> str:
    """Return the id, numbered if it is already in `used`, and add the result to `used`."""
    unused, number = identifier, 1
    while unused in used:
        # Past 20, skip ahead, so that many entries with one id do not take quadratic time.
        number = number + 1 if number < 20 else max(number + 1, len(used))
        unused = f"{identifier}-{number}"
    used.add(unused)
    return unused


@dataclass(eq=False)
class Directory:
    """An index of the entries that a reference may mean, by id and by name.

    An id beats a name, and a name a short name. A former name ties with all of them, so a name that
    has passed from one entry to another is reported as ambiguous.
    """

    noun: str
    advice: str | Hint  # the hint when nothing is spelt nearly the same
    _ids: set[str] = field(default_factory=set)
    _ranks: dict[str, tuple[int, list[str]]] = field(default_factory=dict)
    _former: dict[str, list[str]] = field(default_factory=dict)
    _spellings: dict[str, None] = field(default_factory=dict)

    def add_entry(self, typed: TypedEntry, *ranked_names: Iterable[str]) -> None:
        """Add an entry by its id, those names and its `formerly`. A duplicate is left out."""
        if not typed.is_duplicate:
            self.add(typed.id, *ranked_names)
            for name in former_names(typed):
                self._former.setdefault(_key(name), []).append(typed.id)

    def add(self, identifier: str, *ranked_names: Iterable[str]) -> None:
        """Add an id and the groups of names that find it. An earlier group beats a later one."""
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
        """Return the ids of the entries that a name could mean."""
        if typed in self._ids:
            return [typed]
        for key in _keys(typed):
            found = self._ranks[key][1] if key in self._ranks else []
            if key in self._former:
                return list(dict.fromkeys(found + self._former[key]))
            if found:
                return found
        return []

    def has_former_name(self, typed: str) -> bool:
        return bool(self._former) and any(key in self._former for key in _keys(typed))

    def has_id(self, typed: str) -> bool:
        return typed in self._ids

    @property
    def spellings(self) -> Collection[str]:
        return self._spellings


def former_names(typed: TypedEntry) -> list[str]:
    return [one_line(name.text) for name in typed.values.get("formerly", ())]


def _keys(name: str) -> tuple[str, str, str]:
    """Return the keys to try for a name: as typed, without a leading `the`, and with one."""
    key = _key(name)
    return key, key.removeprefix("the_"), f"the_{key}"


def _key(name: str) -> str:
    return key_of(name) or one_line(name)


@dataclass
class Finder:
    """Looks references up, and explains those that fail."""

    problems: Problems
    is_complete: bool
    _hints: dict[tuple[str, str], str | Hint] = field(default_factory=dict)

    def one(self, name: Scalar, *directories: Directory) -> str | None:
        """Return the id that a name means, or None if it is blank or cannot be resolved."""
        found = self.among(name, directories) if name else None
        return found[1] if found else None

    def each(self, names: Iterable[Scalar], *among: Directory) -> Iterator[tuple[Directory, str]]:
        """Yield the directory and id for each name. An unknown name is split at its commas."""
        for name in names:
            parts = [name]
            if "," in name.text and not any(d.matches(name.text) for d in among):
                parts = list(shapes.split(name, ","))
            yield from (found for part in parts if (found := self.among(part, among)))

    def among(self, name: Scalar, among: Sequence[Directory]) -> tuple[Directory, str] | None:
        """Return the directory and id that a name means, or report why it has none.

        An unknown name is not reported if entries may be missing, as `is_complete` says.
        """
        found = [(d, identifier) for d in among for identifier in d.matches(name.text)[:6]]
        if len(found) > 1:
            found = [(d, name.text) for d in among if d.has_id(name.text)] or found
        if len(found) == 1:
            return found[0]
        if found:
            listed = " or ".join(f"the {d.noun} `{identifier}`" for d, identifier in found)
            message = f"{quoted(name.text)} could be {listed}"
            hint = Hint(
                "write the id of the one that you mean, or give it an `id` of its own",
                "choose the one that you mean",
            )
            self.problems.error("ambiguous-reference", message, name.location, hint)
        elif self.is_complete:
            nouns = dict.fromkeys(d.noun for d in among if d.advice)
            message = f"there is no {' or '.join(nouns)} {quoted(name.text)}"
            self.problems.error(
                "unknown-reference", message, name.location, self._hint(name.text, among)
            )
        return None

    def _hint(self, typed: str, among: Sequence[Directory]) -> str | Hint:
        key = (among[0].noun, typed)
        if key not in self._hints and len(self._hints) < _MOST_SUGGESTIONS:
            spellings = [spelling for directory in among for spelling in directory.spellings]
            word = key_of(typed)
            near = suggest(typed, spellings)
            near = near or next((s for s in spellings if word in key_of(s).split("_")), None)
            fix = Respell(typed) if near and suggest(typed, [near]) else None
            self._hints[key] = did_you_mean(near, among[0].advice, fix)
        return self._hints.get(key, among[0].advice)
