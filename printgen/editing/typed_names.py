"""People's names that were typed out in prose, where they follow no rename or recast."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.forms import Control
from printgen.editing.names import Names
from printgen.editing.values import Value, texts_in
from printgen.model.parsing.short_names import short_name_of

# A mention, a picture, a link's address and a web address hold no name to be replaced.
_PASSED_OVER = r"\[\[.*?\]\]|(?:!\[.*?)?\]\(.*?\)|https?://\S+"
_AROUND = 30  # letters quoted on each side


class TypedOut(NamedTuple):
    quotes: list[tuple[str, str, str]]  # before each name, the name, and after it
    value: Value  # the field's, with mentions in their place


def full_names(contents: EventContents, names: Names) -> dict[str, str]:
    """The mention that prints each. A name of one word may be an ordinary word as well."""
    ids: dict[str, list[str]] = {}
    for entry in contents.entries.values():
        if (role := names.role(entry)) and role.name and " " in role.name.text:
            ids.setdefault(role.name.text, []).append(entry.id)
    return {name: f"[[{found[0]}]]" for name, found in ids.items() if len(found) == 1}


def former_names(
    contents: EventContents, names: Names, entry: StoredEntry, former: str
) -> dict[str, str]:
    """A person's name before a change, and its short form, unless someone still answers to it."""
    roles = filter(None, map(names.role, contents.entries.values()))
    spelt = [(role.name.text, role.short_name.text) for role in roles if role.name]
    in_use = {word for name, short in spelt for word in (name, short, *name.split())}
    mentions = {short_name_of(former): f"[[{entry.id}.short_name]]", former: f"[[{entry.id}]]"}
    is_person = names.role(entry) is not None
    return {old: new for old, new in mentions.items() if is_person and old and old not in in_use}


def typed_out(entry: StoredEntry, mentions: Mapping[str, str]) -> dict[str, TypedOut]:
    """By field. `mentions` gives the names to look for, each with its mention."""
    whole = "\n".join(text for value in entry.values.values() for text in texts_in(value))
    present = sorted((name for name in mentions if name in whole), key=len, reverse=True)
    if not present:
        return {}
    either = "|".join(map(re.escape, present))
    pattern = re.compile(rf"{_PASSED_OVER}|(?<![^\W_])(?P<name>{either})(?![^\W_])")
    found, quotes = {}, list[tuple[str, str, str]]()

    def mention(match: re.Match[str]) -> str:
        if not match["name"]:
            return match[0]
        text, (start, end) = match.string, match.span()
        quotes.append((text[max(0, start - _AROUND) : start], match[0], text[end : end + _AROUND]))
        return mentions[match[0]]

    for name, value in entry.values.items():
        new = _in_prose(entry.form.fields[name], value, lambda text: pattern.sub(mention, text))
        if quotes:
            found[name] = TypedOut(quotes.copy(), new)
            quotes.clear()
    return found


def _in_prose(control: Control, value: Value, changed: Callable[[str], str]) -> Value:
    if isinstance(value, str):
        return changed(value) if control.kind.name == "prose" else value
    if isinstance(value, dict):
        return {key: _in_prose(control.fields[key], one, changed) for key, one in value.items()}
    if control.shape == "mapping":
        return [[key, _in_prose(control.inner(key), one, changed)] for key, one in value]
    return [_in_prose(control.inner(), one, changed) for one in value]
