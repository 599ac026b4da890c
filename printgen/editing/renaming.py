"""Keeps every mention meaning the entry that it meant, when names change."""

from collections import Counter, defaultdict
from collections.abc import Container
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printgen.editing.changes import Edits, with_edits
from printgen.editing.contents import EventContents
from printgen.editing.names import Mention, Names, Target, respelt
from printgen.editing.values import Value
from printgen.text.spelling import key_of


class Following(NamedTuple):
    """What must be done to `contents` for the mentions to follow, and what cannot be."""

    contents: EventContents
    edits: Edits
    left: Counter[str]  # how many mentions cannot follow, in each file

    def done(self, event: Path) -> EventContents:
        return with_edits(self.contents, event, self.edits) if self.edits else self.contents

    @property
    def note(self) -> str:
        files, count = ", ".join(self.left), self.left.total()
        mentions = "1 mention" if count == 1 else f"{count} mentions"
        return f"{mentions} in {files} could not follow, and must be changed there." * bool(count)


def following(
    before: Names, contents: EventContents, keys: Container[str] | None = None
) -> Following:
    """In the entries with those `keys`, or else in all."""
    after = Names(contents)
    edits: defaultdict[str, dict[str, Value]] = defaultdict(dict)
    left: Counter[str] = Counter()

    def spell(file: str, is_read_only: bool, mention: Mention) -> str | None:
        was, now = before.target(mention), after.target(mention)
        if not was:
            return None
        if now and now.identity == was.identity:
            return None if is_read_only else _location_renamed(mention, was, before, after)
        new = None if is_read_only else _spelling(mention, was, before, after)
        left[file] += not new
        return new

    for entry in contents.entries.values() if not after.are_like(before) else ():
        if keys is not None and entry.key not in keys:
            continue
        speller = partial(spell, entry.file, entry.is_read_only)
        for name, value in before.values(entry).items():
            if (new := respelt(entry.form.fields[name], value, speller)) != value:
                edits[entry.key][name] = new
    return Following(contents, edits, +left)


def _location_renamed(mention: Mention, was: Target, before: Names, after: Names) -> str | None:
    """Its old name still finds it if its id is kept, but a form shows the field as it is typed."""
    if mention.sections != ("locations",) or mention.typed == was.id:
        return None
    old, new = (names.spellings(was.identity)[1] for names in (before, after))
    found = after.target(mention._replace(typed=new)) if new and new != old else None
    return new if found and found.identity == was.identity and "," not in new else None


def _spelling(mention: Mention, was: Target, before: Names, after: Names) -> str | None:
    """By id if it was by id, by short name if it was by short name, and so on; or else by id."""
    who, candidates = before.who(mention), [was.id]
    if new := after.spellings(was.identity):
        pairs = list(zip(before.spellings(was.identity), new, strict=True))
        candidates = [now for old, now in pairs if old == who]
        like = (now for old, now in pairs if key_of(old) == key_of(who))
        candidates += [*(now.lower() if who.islower() else now for now in like), new[0]]
    form = " ".join(mention.typed.split()).removeprefix(who)
    for name in candidates:
        now = after.target(mention._replace(typed=name + form))
        if name and not {*name} & {*"[],;"} and now and now.identity == was.identity:
            return name + form
    return None
