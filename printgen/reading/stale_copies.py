"""Finds the second copies of an event's files that a sync service leaves, and reports them."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from printgen.diagnostics import Hint, Location, Problems
from printgen.diagnostics.fixes import CompareVersions, SetAside
from printgen.inputs.nodes import Listing, Node, Record, Scalar
from printgen.model.event import SECTIONS
from printgen.model.parsing.field_names import field_named
from printgen.reading.parsed_file import ParsedFile
from printgen.text.word_runs import words_of

_CONFLICT = "(?:[ck]onfli[ckt]|конфл[иі]кт|ristirii|ütköz|çakış|競合|冲突|衝突|충돌)"
_INSIDE = r"(?:[^()\[\]]|\([^()]*\))"  # a computer's name may have brackets of its own
_DATE = "20[0-9]{2}-?[01][0-9]-?[0-3][0-9]"
_NUMBER = r"(?: ?\([0-9]{1,3}\))?"
# The ends of names that only a sync service writes.
_CONFLICTED = re.compile(
    rf"(?: ?[(\[](?={_INSIDE}*{_CONFLICT})(?={_INSIDE}*(?:{_DATE}|conflicted|case con|sync con))"
    rf"{_INSIDE}+[)\]]"  # Dropbox, Nextcloud, Seafile, pCloud, Proton, Obsidian
    rf"|(?:\.sync-|_)conflict-{_DATE}[-\w]*"  # Syncthing, ownCloud
    r"|_[^_]+_[A-Z][a-z]{2}-[0-9-]+_\w*Conflict"  # Synology
    r"|\.conflict[0-9]*| ?\[conflict(?: [0-9]+)?\]|_conf\([0-9]+\)"  # Resilio, rclone, Google
    r"|(?-i:-(?:DESKTOP|LAPTOP)-[A-Z0-9]{7,8})(?:-[0-9]+)?"  # OneDrive
    rf"){_NUMBER}$",
    re.IGNORECASE,
)
# The ends that a person might have chosen too: brackets, a number, a word or a computer's name.
_DOUBTFUL = re.compile(
    rf" ?[(\[]{_INSIDE}+[)\]]| [0-9]{{1,2}}| [-–—] \w+(?: \w+)?{_NUMBER}| copy(?: [0-9]+)?"
    r"|-(?:[A-Z0-9-]*[A-Z]{2}[A-Z0-9-]*|.*(?:Mac|PC|Surface|ThinkPad).*)"
)


class StaleCopy(NamedTuple):
    """What a file is a copy of: nothing, if that has gone. Only a certain one is merged unasked."""

    original: str
    is_certain: bool = True


def conflicted_copy(name: str, names: Collection[str]) -> StaleCopy | None:
    """Return which of `names` a file is a conflicted copy of, if its name alone shows it is one."""
    path = PurePosixPath(name)
    stem = path.stem
    while (mark := _CONFLICTED.search(stem)) and mark.start():  # a copy may have a copy
        stem = stem[: mark.start()]
    if stem == path.stem:
        return None
    wanted = str(path.with_name(stem + path.suffix)).casefold()
    return StaleCopy(next((one for one in names if one.casefold() == wanted), ""))


def stale_copies(files: Mapping[str, ParsedFile]) -> dict[str, StaleCopy]:
    """Return the files that are second copies of others, by name.

    iCloud, Google Drive and OneDrive add only a number or a computer's name, and others write in
    any language. Such a file is a copy if it holds much the same as the file without that ending.
    """
    found = {}
    for name, file in files.items():
        if copy := conflicted_copy(name, files):
            if file.entries or (copy.original and files[copy.original].entries):
                found[name] = copy
        elif original := next(_alike(file, files), None):
            found[name] = StaleCopy(original, is_certain=False)
    return found


def report_stale_copy(name: str, copy: StaleCopy, problems: Problems, may_merge: bool) -> None:
    """Report a stale copy as an error that names both files."""
    message = f"{name} is a sync service's conflicted copy of {copy.original or 'a file now gone'}"
    keep = f"put what you need from it in {copy.original}, and delete it"
    otherwise = "if it is meant to be a file of its own, rename it"
    if not copy.is_certain:
        message = f"{name} seems to be a second copy of {copy.original}"
    if not copy.original:
        hint = Hint(f"delete it; or {otherwise}", otherwise, fix=SetAside(name))
    elif may_merge:
        in_app = "" if copy.is_certain else otherwise
        hint = Hint(
            f"{keep}, or merge them in `printgen open`; {otherwise}",
            in_app,
            fix=CompareVersions(name),
        )
    else:
        hint = Hint(keep, f"first put what you need from it in {copy.original}", fix=SetAside(name))
    problems.error("conflicted-copy", message, Location(name), hint)


def _alike(file: ParsedFile, files: Mapping[str, ParsedFile]) -> Iterator[str]:
    """Yield the files whose name a file adds a doubtful ending to, and whose entries it repeats."""
    stem, dot, suffix = file.name.rpartition(".")
    for cut in re.finditer(r"[-( \[]", stem):
        other = files.get(stem[: cut.start()] + dot + suffix)
        if other and other.entries and _DOUBTFUL.fullmatch(stem, cut.start()):
            # A table is read by its name, so `schedule (1).csv` has no entries to compare.
            is_unread = other.tables and not file.entries and "(" in stem[cut.start() :]
            if is_unread or _has_same_entries(file, other):
                yield other.name


def _has_same_entries(one: ParsedFile, other: ParsedFile) -> bool:
    """Return whether two files have an entry of one name, and most of one's words in common."""
    if not {*map(_identity, one.entries)} & {*map(_identity, other.entries)}:
        return False
    mine, theirs = ({w for _, node in f.entries for w in _words(node)} for f in (one, other))
    return 3 * len(mine & theirs) >= 2 * min(len(mine), len(theirs))


def _identity(entry: tuple[str, Node]) -> tuple[str, ...]:
    section, node = entry
    declared = SECTIONS[section].entry
    if not isinstance(node, Record):
        return section, *_words(node)
    naming = ("id", declared.name_field, *declared.id_fields)
    names = (value for key, value in node.pairs if field_named(declared, key.text) in naming)
    return section, *(word for name in names for word in _words(name))


def _words(node: Node, depth: int = 3) -> Iterator[str]:
    """Yield the words of a value, but not of its depths, where aliases could multiply them."""
    if isinstance(node, Scalar):
        yield from words_of(node.text[:5000])
    elif depth:
        inner = node.items if isinstance(node, Listing) else [pair.value for pair in node.pairs]
        yield from (word for one in inner[:50] for word in _words(one, depth - 1))
