"""Works out the new values with which a problem's fix would mend an entry."""

import re
from collections.abc import Callable

from printgen.diagnostics import Diagnostic
from printgen.diagnostics.fixes import (
    KeepAsText,
    MoveWords,
    RenameField,
    Respell,
    SetField,
    UseMention,
)
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.forms import Value
from printgen.editing.names import Mention, Names, respelt
from printgen.editing.typed_names import typed_out
from printgen.editing.values import texts_in, value_of
from printgen.model.typed_names import old_names
from printgen.text.spelling import key_of


def mended(
    contents: EventContents, problem: Diagnostic
) -> tuple[StoredEntry, dict[str, Value]] | None:
    """Return the entry to change and its new values, or None if no form can make the fix."""
    fix, field = problem.fix, problem.field
    entry = contents.entries.get((isinstance(fix, SetField) and fix.entry) or problem.entry)
    if not entry or entry.is_read_only or field in entry.linked:
        return None
    if isinstance(fix, SetField):
        return entry, {fix.field: fix.value}
    if isinstance(fix, RenameField):
        meant = problem.suggestion
        if field not in entry.unknown or meant not in entry.form.fields or meant in entry.values:
            return None
        return entry, {field: "", meant: value_of(entry.form.fields[meant], entry.given[field])}
    if field not in entry.form.fields:
        return None
    value = contents.names.parted(entry.form, entry.values).get(field, "")
    new, others = value, dict[str, Value]()
    match fix:
        case KeepAsText(read="", meant=""):  # saving what the form shows puts it in quotes
            return (entry, {field: value}) if entry.form.fields[field].shape != "mapping" else None
        case KeepAsText(read, meant):
            new = (
                _each_text(value, lambda text: text.replace(read, meant, 1))
                if read
                else value or meant
            )
        case Respell(typed):
            new = _respelt(contents.names, entry, field, value, typed, problem.suggestion)
        case UseMention(name):
            names = old_names(contents.names.everyone).only(lambda old, _: old == name)
            new = typed_out(entry, field, names).value
        case MoveWords(words, to, moved) if to in entry.form.fields:
            pattern = re.compile(rf"\n* *{re.escape(words)}$| ?{re.escape(words)}", re.MULTILINE)
            new = _each_text(value, lambda text: pattern.sub("", text, 1))
            others = {to: f"{entry.values.get(to, '')}\n\n{moved}".strip()}
    return (entry, {field: new, **others}) if new != value else None


def _respelt(
    names: Names, entry: StoredEntry, field: str, value: Value, typed: str, meant: str
) -> Value:
    control = entry.form.fields[field]

    def spell(mention: Mention) -> str | None:
        who = names.who(mention)
        if key_of(who) == key_of(typed) and not names.target(mention):
            return mention.typed.replace(who, meant, 1)
        head, dot, form = mention.typed.rpartition(".")
        return head + dot + meant if dot and form == typed else None

    if list(texts_in(value)) == [typed] and control.shape != "mapping":
        return meant if control.shape == "text" else [meant]
    return respelt(control, value, spell)


def _each_text(value: Value, change: Callable[[str], str]) -> Value:
    """Change each text, but not a mapping's keys or the fields of what is written in place."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return value
    return [
        [one[0], _each_text(one[1], change)] if isinstance(one, list) else _each_text(one, change)
        for one in value
    ]
