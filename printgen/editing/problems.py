"""Which entry and field each problem is in, and the change that mends it where that is certain."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from printgen.checks.recast import whole_words
from printgen.diagnostics import NEEDS_NEWER_FORMAT, Diagnostic, Location
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.files import EventFile, TextEventFile
from printgen.editing.forms import forms
from printgen.editing.names import Mention, Names, respelt
from printgen.editing.values import Value, blank, texts_in, value_of
from printgen.inputs.nodes import Record
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.mistakes import SWITCH_IN_TEXT
from printgen.model.sections.details import FORMAT
from printgen.text.spelling import key_of, suggest

_MEANT = re.compile(r"did you mean `([^`]+)`\?")
_QUOTED = re.compile(r"`([^`]+)`")


class FieldPlace(NamedTuple):
    key: str | None = None
    field: str | None = None  # or a key that is no field


class _Mark(NamedTuple):
    start: tuple[str, int, int]
    last_line: int
    place: FieldPlace


class Placer:
    """Remembers where it put each problem, for while the files are ahead of the last build."""

    def __init__(self) -> None:
        self._places: dict[Diagnostic, FieldPlace] = {}

    def place(
        self, problems: Iterable[Diagnostic], contents: EventContents
    ) -> dict[Diagnostic, FieldPlace]:
        marks: dict[str, list[_Mark]] = {}
        texts: dict[int, str] = {}
        places = {}
        for problem in problems:
            file, lines = contents.files.get(problem.file), problem.location.lines
            if id(lines) not in texts:
                texts[id(lines)] = "\n".join(lines)
            if not file or (isinstance(file, TextEventFile) and texts[id(lines)] != file.text):
                places[problem] = self._places.get(problem, FieldPlace())
                continue
            if file.name not in marks:
                marks[file.name] = sorted(_marks(file, contents), key=lambda mark: mark.start)
            places[problem] = _place(problem, marks[file.name], contents)
        self._places = places
        return places


def _start(location: Location) -> tuple[str, int, int]:
    return location.sheet or "", location.line, location.column


def _marks(file: EventFile, contents: EventContents) -> Iterator[_Mark]:
    for section in file.entries:
        form, nodes = forms()[section], [node for name, node in file.nodes if name == section]
        keys = contents.keys.get((file.name, section), [section] * len(nodes))
        for key, node in zip(keys, nodes, strict=True) if len(keys) == len(nodes) else ():
            whole, key = node.location, contents.fills.get(key, key)
            last_line = max(whole.line, whole.last_line)
            own = None if isinstance(node, Record) else form.entry.name_field
            if section != "words" or "words" in file.name.lower():
                yield _Mark(_start(whole), last_line, FieldPlace(key, own))
            for typed, value in node.pairs if isinstance(node, Record) else ():
                at = value.location if typed.in_cell else typed.location
                name = field_named(form.entry, typed.text)
                is_own = name in form.fields or (not name and section != "words")
                # A field that `<<` brings is typed in an earlier entry.
                if is_own and (_start(at) >= _start(whole) or typed.in_cell):
                    yield _Mark(
                        _start(at), max(at.line, last_line), FieldPlace(key, name or typed.text)
                    )


def _place(problem: Diagnostic, marks: list[_Mark], contents: EventContents) -> FieldPlace:
    start = _start(problem.location)
    number = bisect_right(marks, start, key=lambda mark: mark.start) - 1
    if number < 0 or problem.line > marks[number].last_line or marks[number].start[0] != start[0]:
        return FieldPlace()
    place = marks[number].place
    # An entry starts where its first key does.
    near = marks[max(0, number - 1) : number + 1]
    is_whole = any(mark.start == start and not mark.place.field for mark in near)
    if problem.code in ("missing-field", "no-readers") or is_whole:
        entry = contents.entry(place.key or "")
        named = (name for name in _QUOTED.findall(problem.message) if name in entry.form.fields)
        control = entry.form.fields.get(place.field or "")
        if not is_whole and control and control.shape != "text":
            return place  # it is something inside that field that lacks one
        is_key = problem.code in ("unknown-field", "duplicate-id") or problem.location.cell
        return FieldPlace(place.key, next(named, place.field if is_key else None))
    return place


def fix_for(problem: Diagnostic, entry: StoredEntry, field: str | None, names: Names) -> Any:
    """A label, and the arguments for `Editor.set`; or None."""
    values = names.values(entry)
    found = None if entry.is_read_only else _fix(problem, entry, field or "", values, names)
    if not found:
        return None
    label, new = found
    fields = entry.form.fields
    was = {name: values.get(name, blank(fields[name])) for name in new if name in fields}
    return {"label": label, "request": {"key": entry.key, "values": new, "was": was}}


def _fix(
    problem: Diagnostic, entry: StoredEntry, field: str, values: dict[str, Value], names: Names
) -> tuple[str, dict[str, Value]] | None:
    fields, code = entry.form.fields, problem.code
    if code == NEEDS_NEWER_FORMAT:
        return f"Read it, by moving to format {FORMAT}", {"format": str(FORMAT)}
    meant = match[1] if (match := _MEANT.fullmatch(problem.hint)) else ""
    quoted = _QUOTED.findall(problem.message)
    if field in entry.unknown and meant in fields and meant not in values:
        part = entry.part_with(field)
        # A mere guess at a field could make a secret public.
        if code == "unknown-field" and part and suggest(field, [meant]):
            value = value_of(fields[meant], part.written.fields[field])
            return f"Change it to {meant}", {field: "", meant: value}
    if field in fields and (mended := _reworded(problem, entry, field, values)):
        return mended
    if re.search(rf"`silence: \[?{code}\]?`", problem.hint) and "silence" in fields:
        return "It is deliberate", {"silence": [*values.get("silence", ()), code]}
    if field not in fields:
        return None
    control, value = fields[field], values.get(field, "")
    is_words = (control.item or control).kind.name in ("line", "prose")
    if code == "wrong-shape" and is_words and "must hold" not in problem.message:
        return ("Keep it as text", {field: value}) if control.shape != "mapping" else None
    if code == "lost-comment" and control.shape == "text" and (source := problem.location.source()):
        line, column = source
        if line[column:].startswith("#") and line[:column].rstrip().endswith(value or ":"):
            whole = f"{value} {line[column:].rstrip()}".strip()
            return "Keep it as part of the text", {field: whole}
    if not meant or not quoted or meant.endswith("...") or not suggest(quoted[-1], [meant]):
        return None

    def spell(mention: Mention) -> str | None:
        who = names.who(mention)
        if key_of(who) == key_of(quoted[-1]) and not names.target(mention):
            return mention.typed.replace(who, meant, 1)
        head, dot, form = mention.typed.rpartition(".")
        return head + dot + meant if dot and form == quoted[-1] else None

    new = value
    if code == "unknown-reference":
        new = respelt(control, value, spell)
    elif code == "bad-value" and list(texts_in(value)) == [quoted[-1]]:
        new = meant if control.shape == "text" else [meant]
    return (f"Change it to {meant}", {field: new}) if new != value else None


def _reworded(
    problem: Diagnostic, entry: StoredEntry, field: str, values: dict[str, Value]
) -> tuple[str, dict[str, Value]] | None:
    """A fix that changes the marked words of a text."""
    fields, code, value = entry.form.fields, problem.code, values.get(field, "")
    line, column = problem.location.source() or ("", 0)
    marked = line[column : column + problem.location.length]
    label, others = "", dict[str, Value]()
    new: Value = value
    if code == "old-name":
        name, reference = (_QUOTED.findall(text)[0] for text in (problem.message, problem.hint))
        # A short name that starts the full one is left for the full one's own fix.
        pattern = re.compile(whole_words(name).pattern + r"(?! [A-Z])" * (" " not in name))
        new = _each_text(
            value, lambda text: pattern.sub(lambda m: reference if m["name"] else m[0], text)
        )
        label = f"Change it to {reference}"
    elif code == "lost-comment" and fields[field].shape != "text" and marked.startswith("#"):
        before = line[:column].rstrip()
        new = _each_text(
            value, lambda text: f"{text} {marked}" if text and before.endswith(f" {text}") else text
        )
        label = "Keep it as part of the text"
    elif code == "lost-backslash":
        read = marked.replace("\\n", "\n").replace("\\t", "\t")
        label, new = (
            "Keep the backslash",
            _each_text(value, lambda text: text.replace(read, marked)),
        )
    elif code == "field-in-text" and "secret" in fields and SWITCH_IN_TEXT.fullmatch(marked):
        label, new, others = "Make it secret", _without(marked, value), {"secret": "true"}
    elif code == "printed-comment" and marked.startswith(("#", "//")) and "notes" in fields:
        notes = f"{values.get('notes', '')}\n\n{marked.lstrip('#/ ')}".strip()
        label, new, others = "Move it to the notes", _without(marked, value), {"notes": notes}
    return (label, {field: new, **others}) if new != value else None


def _without(words: str, value: Value) -> Value:
    pattern = re.compile(rf"\n? *{re.escape(words)}$", re.MULTILINE)
    return _each_text(value, lambda text: pattern.sub("", text, 1))


def _each_text(value: Value, change: Callable[[str], str]) -> Value:
    """The keys of a mapping are left alone, and so are the fields of what is written in place."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return value
    return [
        [one[0], _each_text(one[1], change)] if isinstance(one, list) else _each_text(one, change)
        for one in value
    ]
