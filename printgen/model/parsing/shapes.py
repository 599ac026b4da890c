"""Reads text, lists and mappings out of a node, whether it came from YAML or from one cell."""

import re
from collections.abc import Iterator
from dataclasses import replace

from printgen.diagnostics import Hint
from printgen.diagnostics.fixes import KeepAsText
from printgen.inputs.nodes import Listing, Node, Pair, Record, Scalar
from printgen.inputs.yaml_help import quoting_hint
from printgen.model.parsing import mistakes
from printgen.model.parsing.declarations import Declared
from printgen.model.parsing.field_names import are_names, field_named
from printgen.model.parsing.not_for_players import report_asides
from printgen.model.parsing.typed_entries import Reading, TypedEntry
from printgen.prose.number_signs import signed_lines
from printgen.text.odd_characters import BULLET, DOTS
from printgen.text.spelling import quoted

_BULLET = re.compile(rf"^(?:[-*–][ \t\u00a0]+|[{DOTS}][ \t\u00a0]*|-(?=[A-Z][a-z]))")
_LISTED = re.compile(BULLET)


def text(node: Node, reading: Reading) -> Scalar | None:
    """Return a node as text, checked for mistakes. Report a list or a mapping, and return None."""
    if isinstance(node, Scalar):
        mistakes.check_text(node, reading)
        return node
    location = node.location
    typed = location.lines[location.line - 1][location.column - 1 :] if location.lines else ""
    typed = typed[: location.length].strip()
    if typed.startswith(("[", "{")):
        cause = f"text that starts with {typed[0]} is read as a list or a mapping"
        hint = quoting_hint(typed)
    elif isinstance(node, Record):
        cause, hint = "a colon and a space make this a mapping, not text", quoting_hint(typed)
    else:
        cause = "this is a list, not text"
        hint = f"to print it as a list, write `{reading.field}: |` above it"
    reading.error("wrong-shape", reading.about(cause), location, Hint(hint, "", fix=KeepAsText()))
    return None


def texts(node: Node, reading: Reading) -> tuple[Scalar, ...]:
    """Read a list of prose from a list, a cell's lines or pasted bullets, never at punctuation."""
    if isinstance(node, Scalar) and node.in_cell:
        report_asides(node, reading)
        return tuple(split(node, "[\n\u2028]"))
    if isinstance(node, Scalar) and "\n" in node.text and _LISTED.match(node.text):
        # A list that was pasted in with its own bullets or numbers.
        text(node, reading)
        parts = split(node, rf"\n(?={BULLET})")
        return tuple(replace(part, text=_without_marker(part.text)) for part in parts)
    for item in node.items if isinstance(node, Listing) else ():
        if isinstance(item, Scalar):
            mistakes.report_swallowed_item(item, reading)
    return tuple(found for item in items(node) if (found := text(item, reading)))


def _without_marker(item: str) -> str:
    return re.sub(r"^[0-9]{1,2}[.)]\s+", "", item)


def names(node: Node, reading: Reading) -> tuple[Scalar, ...]:
    """Read a list of short texts. A single text is split at line breaks and semicolons."""
    if isinstance(node, Scalar):
        text(node, reading)
        return tuple(split(node, "[\n\u2028;]"))
    return texts(node, reading)


def items(node: Node) -> tuple[Node, ...]:
    """Return the items of a list, or any other node as the only item."""
    return node.items if isinstance(node, Listing) else (node,)


def split(node: Scalar, separators: str) -> Iterator[Scalar]:
    """Split a text at the pattern `separators`, and yield each part without its bullet."""
    rest = node.location
    parts = [part.strip() for part in re.split(separators, node.text)]
    signed = signed_lines(parts)
    for number, typed in enumerate(parts):
        if part := typed if number in signed else _BULLET.sub("", typed):
            rest = rest.narrowed_to(part)
            yield Scalar(part, rest)


def pairs(node: Node, reading: Reading, bare_names: bool = True) -> Iterator[Pair]:
    """Yield the pairs of a mapping, a list of small mappings, or lines of `Name: value`.

    With `bare_names`, a line may be a name alone, whose value is blank.
    """
    for item in items(node):
        if isinstance(item, Record):
            yield from item.pairs
        elif found := text(item, reading):
            for line in split(found, "[\n\u2028]"):
                name, colon, value = (part.strip() for part in line.text.partition(":"))
                # Words that run on from the line above are not a name.
                runs_on = name[:1].islower() and " " in name and ":" in found.text
                if name and (colon or (bare_names and not runs_on)):
                    key = Scalar(name, replace(line.location, length=len(name)))
                    yield Pair(key, Scalar(value, line.location.narrowed_to(value)))
                else:
                    message = reading.about(f"{quoted(line.text)} is not `Name: value`")
                    hint = "write a name, a colon and the whole of its value on each line"
                    reading.error("wrong-shape", message, line.location, hint)


def entries(entry: type[Declared], node: Node, shorthand: str = "") -> Iterator[Node]:
    """Yield the entries of a list, where `Name: {fields}` may stand for `{name: Name, fields}`.

    With `shorthand`, `Name: text` stands for a name and that one field.
    """
    for item in items(node):
        if isinstance(item, Scalar) and not item.text and not item.comment:
            continue
        if not isinstance(item, Record) or not _is_by_name(entry, item, shorthand):
            yield item
            continue
        for key, value in item.pairs:
            rest = (Pair(Scalar(shorthand, key.location), value),)
            fields = value.pairs if isinstance(value, Record) else rest
            is_named = any(field_named(entry, pair.key.text) == entry.name_field for pair in fields)
            label = Pair(Scalar("id" if is_named else entry.name_field, key.location), key)
            last_line = max(value.location.last_line, key.location.line)
            yield Record((label, *fields), replace(key.location, last_line=last_line))


def _is_by_name(entry: type[Declared], record: Record, shorthand: str) -> bool:
    shapes = (Record, Scalar) if shorthand else Record
    return all(isinstance(value, shapes) for _, value in record.pairs) and are_names(
        entry, (key.text for key, _ in record.pairs), shorthand
    )


def owned(entry: type[Declared], node: Node, reading: Reading) -> tuple[Scalar | TypedEntry, ...]:
    """Read a list of things, each of which is either a name or an entry written in place."""
    if isinstance(node, Scalar):
        return names(node, reading)
    found = (
        reading.inner(entry, item) if isinstance(item, Record) else text(item, reading)
        for item in entries(entry, node)
    )
    return tuple(thing for thing in found if thing)


def described(entry: type[Declared], node: Node, reading: Reading) -> tuple[TypedEntry, ...]:
    """Read a list of entries written in place, where `Name: text` gives a name and main text."""
    main = entry.main_field
    if isinstance(node, Scalar):
        lines = ((key, value, key.location) for key, value in pairs(node, reading))
        node = Listing(
            tuple(
                Record((Pair(Scalar("name", at), key), Pair(Scalar(main, at), value)), at)
                for key, value, at in lines
            ),
            node.location,
        )
    found = (reading.inner(entry, item) for item in entries(entry, node, main))
    return tuple(thing for thing in found if thing)
