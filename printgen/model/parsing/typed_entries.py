"""The validator: checks one entry, as typed, against its declared fields.

The event's sections and the files in layouts/ all go through `read_entry`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from typing import Any

from printgen.diagnostics import Hint, Location, Problems, did_you_mean
from printgen.diagnostics.fixes import RenameField, SetField
from printgen.inputs.nodes import BLANK, Listing, Node, Pair, Record, Scalar, report_twice
from printgen.model.parsing.declarations import Declared, fields_of
from printgen.model.parsing.field_names import field_named, guards_of, nearest_field
from printgen.text.spelling import key_of, quoted, suggest

NO_SYSTEM = SetField("system", "none", entry="event")
_NO_SPACE = re.compile(r"([A-Za-z_]+):(\S.*)")


@dataclass(eq=False)
class TypedEntry:
    """One entry as its author typed it: checked, but with no reference or default filled in."""

    entry: type[Declared]
    record: Record
    pairs: dict[str, Pair] = field(default_factory=dict)  # each field's key and value in the file
    values: dict[str, Any] = field(default_factory=dict)  # of those that could be read
    places: dict[str, Location] = field(default_factory=dict)  # of those that are not empty
    failed: set[str] = field(default_factory=set)  # those that an error was reported for
    subject: str = ""  # what messages call it
    invictus: bool = True  # False in an event with `system: none`
    number: int = 0  # of its node, among those of its section
    id: str = ""  # `identify` gives one to every entry of a list section, even a faulty one
    is_duplicate: bool = False  # it asks for the id of an earlier entry, which is an error

    @property
    def location(self) -> Location:
        return self.record.location

    def text(self, name: str) -> Scalar:
        """Return the value of a text field, or a blank if it was not given."""
        value: Scalar = self.values.get(name, BLANK)
        return value

    def place_of(self, name: str) -> Location:
        """Return where a field was typed, or where the entry starts if it was not given."""
        return self.places.get(name, self.location)


@dataclass
class Reading:
    """The field that is being read, for a kind's `read` to report problems in."""

    problems: Problems
    typed: TypedEntry
    field: str = ""
    key: Scalar | None = None  # within a mapping of the author's own names

    def error(self, code: str, message: str, location: Location, hint: str | Hint) -> None:
        """Report an error, and mark the field as failed so that it is not also called missing."""
        self.typed.failed.add(self.field)
        self.problems.error(code, message, location, hint)

    def about(self, message: str) -> str:
        """Return the message with the names of the field and its entry in front."""
        return f"`{self.field}` of {self.typed.subject}: {message}"

    def inner(self, entry: type[Declared], node: Node, subject: str = "") -> TypedEntry | None:
        """Read an entry that is written inside this field."""
        return read_entry(entry, node, self.problems, subject, self.typed.invictus)


def read_entry(
    entry: type[Declared], node: Node, problems: Problems, subject: str = "", invictus: bool = True
) -> TypedEntry | None:
    """Check a node against an entry's declared fields, and report what is wrong.

    Return the entry without its faulty values, or None if the node is no entry at all.
    """
    if isinstance(node, Listing):
        message = f"this is a list, where one {entry.noun} should be"
        problems.error(
            "wrong-shape", message, node.location, Hint("take away a hyphen or brackets", "")
        )
        return None
    record = node if isinstance(node, Record) else _named_alone(entry, node, problems)
    return _read_record(entry, record, problems, subject, invictus) if record else None


def read_merged(
    entry: type[Declared],
    nodes: Iterable[Node],
    place: Location,
    problems: Problems,
    invictus: bool = True,
) -> TypedEntry:
    """Read one entry from several nodes, since its fields may be spread over several files."""
    pairs: list[Pair] = []
    for node in nodes:
        record = node if isinstance(node, Record) else _named_alone(entry, node, problems)
        pairs += record.pairs if record else ()
    return _read_record(entry, Record(tuple(pairs), place), problems, invictus=invictus)


def _named_alone(entry: type[Declared], node: Node, problems: Problems) -> Record | None:
    """Return a record with a lone value as its name, or report why the value cannot be one."""
    if not isinstance(node, Scalar) or not entry.name_field:
        message = f"this {entry.noun} must hold fields, each on a line as `name: value`"
        problems.error("wrong-shape", message, node.location, Hint(_listing(entry), ""))
        return None
    # To YAML, `title:Vigil` is all one text.
    if (match := _NO_SPACE.match(node.text)) and field_named(entry, match[1]):
        hint = f"write {match[1]}: {match[2].split()[0][:40]}{' ...' * (' ' in match[2])}"
        location = node.location.narrowed_to(":")
        problems.error("yaml-syntax", "a space must follow this colon", location, hint)
        return None
    return Record((Pair(Scalar(entry.name_field, node.location), node),), node.location)


def _read_record(
    entry: type[Declared],
    record: Record,
    problems: Problems,
    subject: str = "",
    invictus: bool = True,
) -> TypedEntry:
    typed, unknown = TypedEntry(entry, record, invictus=invictus), []
    for pair in record.pairs:
        name = field_named(entry, pair.key.text)
        if name is None:
            unknown.append(pair)
        elif typed.pairs.setdefault(name, pair) is not pair:
            report_twice(typed.pairs[name].key, pair.key, problems)
        elif isinstance(pair.value, Scalar) and pair.value.broken:
            typed.failed.add(name)
        elif not isinstance(pair.value, Scalar) or pair.value.text or pair.value.comment:
            typed.places[name] = pair.value.location
    title = typed.pairs[entry.name_field].value if entry.name_field in typed.places else None
    if isinstance(title, Scalar) and 0 < len(title.text) <= 60:
        subject = " ".join(title.text.split())
    typed.subject = subject or f"this {entry.noun}"
    for pair in unknown:
        _report_unknown(typed, pair, problems)
    fields = {name: one for name, one in fields_of(entry).items() if invictus or not one.invictus}
    for name in list(typed.places):
        if name not in fields:
            _report_invictus_only(typed, name, problems)
            continue
        value = fields[name].kind.read(typed.pairs[name].value, Reading(problems, typed, name))
        if value is not None:
            typed.values[name] = value
    require(typed, [name for name in fields if fields[name].required], problems)
    return typed


def lacks_column(typed: TypedEntry, names: tuple[str, ...], problems: Problems) -> bool:
    """Return whether the entry's table has a column for none of these fields, and report it.

    The error is the same for every row, so it is shown once.
    """
    entry, headings = typed.entry, typed.record.headings[:500]
    if not headings or any(field_named(entry, h.text) in names for h in headings):
        return False
    strangers = (h for h in headings if h and not field_named(entry, h.text))
    near = next((h for h in strangers if nearest_field(entry, h.text[:40]) in names), None)
    message = f"this table has no column {' or '.join(f'`{name}`' for name in names)}"
    hint = f"change {quoted(near.text)} to `{names[0]}`" if near else "add one, with that heading"
    problems.error("missing-field", message, (near or headings[0]).location, hint)
    return True


def require(typed: TypedEntry, names: Iterable[str], problems: Problems, hint: str = "") -> None:
    """Report those of the fields that are not given, unless an error already explains it."""
    absent = [name for name in names if not (value := typed.values.get(name)) and value != 0]
    missing = [name for name in absent if name not in typed.failed]
    typed.failed.update(missing)
    missing = [name for name in missing if hint or not lacks_column(typed, (name,), problems)]
    if not missing:
        return
    location = typed.location
    how, in_app = f"add {', '.join(f'`{name}:`' for name in missing)}", "fill it in"
    if location.cell is not None:
        how = "fill in this cell" if len(missing) == 1 else "fill in those cells"
        in_app = how
        cells = (h for h in typed.record.headings if field_named(typed.entry, h.text) == missing[0])
        if heading := next(cells, None):
            location = replace(location, column=heading.location.column, cell="", length=1)
    elif location.headings:
        lines = ", ".join(f"`{name.replace('_', ' ').capitalize()}: ...`" for name in missing)
        how = f"add {lines} at its top, each on its own line"
        if typed.record.stem:
            how += "; or if it fills in an entry from another file, name it after that entry's id"
        in_app = f"add it to {location.file}, on a line of its own at the top"
    elif typed.record.stem:
        how += " to the front matter, between two lines of ---"
    elif typed.entry.name_field in missing and len(typed.places) == 1:
        how += "; or if this field belongs to the entry above, take away its hyphen"
    fix = None
    if len(missing) > 1 and all(fields_of(typed.entry)[name].invictus for name in missing):
        how += "; or if the game is not Invictus, add `system: none` under `event`"
        in_app, fix = "fill them in, unless the game is not Invictus", NO_SYSTEM
    message = f"{typed.subject} has no {' or '.join(f'`{name}`' for name in missing)}"
    problems.error(
        "missing-field", message, location, hint or Hint(how, in_app, fix=fix), missing[0]
    )


def is_newer_format(
    what: str, version: float, known: int, at: Location, problems: Problems
) -> bool:
    """Report a format that is newer than this printgen reads, and return whether it is.

    If so, whatever else seems wrong with the file may be right, and should not be reported.
    """
    if version > known:
        message = f"{what} is in format {version:g}, and this printgen reads format {known}"
        problems.error("newer-format", message, at, "install a newer printgen")
    return version > known


def _listing(entry: type[Declared], invictus: bool = True) -> str:
    names = (name for name, one in fields_of(entry).items() if invictus or not one.invictus)
    return f"the fields are {', '.join(names)}"


def _report_invictus_only(typed: TypedEntry, name: str, problems: Problems) -> None:
    fields, place = fields_of(typed.entry), typed.places.pop(name)
    typed.failed.add(name)
    if fields[name].kind.name == "cards":
        message = (
            f"{typed.subject} has a `{name}`, which is paid in the playing cards of Invictus, "
            "and with `system: none` nobody holds any"
        )
        instead = "open_when" if "open_when" in fields else typed.entry.main_field
        problems.error("invictus-only", message, place, f"say what it takes in `{instead}` instead")
        return
    message = f"`{name}` belongs to Invictus, so with `system: none` it is not printed"
    hint = "take it out" + ", or move it to `stats`" * ("stats" in fields)
    problems.warn("invictus-only", message, place, hint)


def _harm_of_slip(typed: TypedEntry, heading: str, meant: str) -> str:
    """Say what is lost if a column was meant for a field that has none. Empty if nothing is."""
    if any(field_named(typed.entry, h.text) == meant for h in typed.record.headings[:500]):
        return ""
    if meant in guards_of(typed.entry):
        return f"players would get what `{meant}` would hold back"
    field = fields_of(typed.entry)[meant]
    key = key_of(heading[:40])
    is_slip = sorted(key) == sorted(meant) or SequenceMatcher(None, key, meant).ratio() > 0.8
    return f"nobody would have any `{meant}`" * (is_slip and not field.required)


def _report_unknown(typed: TypedEntry, pair: Pair, problems: Problems) -> None:
    key = pair.key
    if key.text.startswith("_"):
        return
    near, fields = nearest_field(typed.entry, key.text[:40]), _listing(typed.entry, typed.invictus)
    if key.in_cell:
        message = f"the column {quoted(key.text)} is not a field, so it is not read"
        own = f"if it is your own, start its heading with _; {fields}"
        advice = ""
        if near and key.text[-1].isdigit():
            advice = "A list goes in one column, with one item to a line of the cell"
        if near and (harm := _harm_of_slip(typed, key.text, near)):
            typed.failed.add(near)
            advice = f"{advice} If it is your own, start its heading with _".strip()
            message += f", and {harm}"
            problems.error("unknown-column", message, key.location, Hint(advice, None, near))
        else:
            problems.warn(
                "unknown-column", message, key.location, Hint(advice, None, near) if near else own
            )
        return
    if near and near not in typed.places:
        typed.failed.add(near)
    # A mere guess at a field is not offered as a fix, since it could make a secret public.
    is_certain = near and near not in typed.places and suggest(key.text, [near])
    hint = did_you_mean(near, Hint(fields, ""), RenameField() if is_certain else None)
    line = key.location.lines[key.location.line - 1] if key.location.lines else ""
    if line[: key.location.column - 1].rstrip().endswith(",") and not pair.value:
        hint = Hint("inside { }, a comma ends the text: put the whole text in quotes", "")
    elif ":" in key.text:
        hint = Hint("put a space after the colon", "")
    message = f"{quoted(key.text)} is not a field of {typed.subject}"
    problems.error("unknown-field", message, key.location, hint, key.text)
