"""Text, lists and mappings out of a node, whether it came from YAML or from one cell."""

import re
from collections.abc import Iterator
from dataclasses import replace

from printgen.model.form import AnyForm, Reading, field_named, fill
from printgen.sources.characters import BULLET, DOTS
from printgen.sources.nodes import Listing, Node, Pair, Record, Scalar
from printgen.sources.spelling import quoted
from printgen.sources.yaml_help import quoting_hint

_BULLET = re.compile(rf"^(?:[-*–][ \t\u00a0]+|[{DOTS}][ \t\u00a0]*|-(?=[A-Z][a-z]))")
_LISTED = re.compile(BULLET)
_RESTRICTED_FIELD = re.compile(
    r" *+(background|briefing|consequences?|contacts?|contents?|goals?|notes|secrets?):(?!\S)",
    re.IGNORECASE,
)
_PUBLIC_PROSE = ("concept", "label", "description", "introduction")


def text(node: Node, reading: Reading) -> Scalar | None:
    if isinstance(node, Scalar):
        if node.comment:
            warn_of_comment(node, reading)
        if node.location.last_line > node.location.line and ":" in node.text:
            _warn_of_swallowed_field(node, reading)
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
    reading.error("wrong-shape", reading.about(cause), location, hint)
    return None


def _warn_of_swallowed_field(node: Scalar, reading: Reading) -> None:
    """A secret that is indented too far joins the text above it, which may be public."""
    for number, line in _later_lines(node):
        if not (match := _RESTRICTED_FIELD.match(line)) or f"{match[1]}:" not in node.text:
            continue
        typed, name = match[1], field_named(reading.form, match[1])
        # In private prose, `Goals:` is most likely a heading, and harmless if it is not.
        is_field = typed == name or reading.field in _PUBLIC_PROSE
        if name and is_field and name not in reading.origin.places:
            message = f"`{typed}:` is indented into `{reading.field}`, so is printed as part of it"
            move = "line it up with the other fields"
            if reading.origin.stem and not line.startswith(" "):
                message = f"`{typed}:` is below the front matter, so is printed as prose"
                move = "move it up between the lines of ---"
            location = replace(node.location, line=number, column=match.start(1) + 1)
            hint = f"{move}, or add `silence: field-in-text`"
            reading.problems.warn("field-in-text", message, location.narrowed_to(typed), hint)


def _later_lines(node: Scalar) -> Iterator[tuple[int, str]]:
    """The lines of the file after a value's first, with their numbers."""
    at = node.location
    return enumerate(at.lines[at.line : at.last_line], at.line + 1)


def _warn_of_swallowed_item(node: Scalar, reading: Reading) -> None:
    for number, line in _later_lines(node) if node.folded else ():
        if re.match(r" *- +[^\sa-z]", line):
            message = "this line is indented further than the item above, so it is joined to it"
            hint = "line its hyphen up with the others"
            location = replace(node.location, line=number, column=line.index("-") + 1, length=1)
            reading.problems.warn("joined-items", message, location, hint)


def warn_of_comment(node: Scalar, reading: Reading) -> None:
    location = node.location.narrowed_to(node.comment)
    hint = quoting_hint(f"{node.text} {node.comment}".strip())
    if location is node.location and node.text:
        hint = f"if it is a heading, write `{reading.field}: |`"
    if not node.text:
        reading.origin.places.pop(reading.field, None)
    message = f"YAML takes {quoted(node.comment)} for a comment, so it is left out"
    reading.problems.warn("lost-comment", message, location, hint)


def texts(node: Node, reading: Reading) -> tuple[Scalar, ...]:
    """A list of prose. Punctuation never splits it."""
    if isinstance(node, Scalar) and node.in_cell:
        return tuple(split(node, "[\n\u2028]"))
    if isinstance(node, Scalar) and "\n" in node.text and _LISTED.match(node.text):
        # A list that was pasted in with its own bullets or numbers.
        text(node, reading)
        parts = split(node, rf"\n(?={BULLET})")
        return tuple(replace(part, text=_without_marker(part.text)) for part in parts)
    for item in node.items if isinstance(node, Listing) else ():
        if isinstance(item, Scalar):
            _warn_of_swallowed_item(item, reading)
    return tuple(found for item in items(node) if (found := text(item, reading)))


def _without_marker(item: str) -> str:
    return re.sub(r"^[0-9]{1,2}[.)]\s+", "", item)


def names(node: Node, reading: Reading) -> tuple[Scalar, ...]:
    if isinstance(node, Scalar):
        text(node, reading)
        return tuple(split(node, "[\n\u2028;]"))
    return texts(node, reading)


def items(node: Node) -> tuple[Node, ...]:
    return node.items if isinstance(node, Listing) else (node,)


def split(node: Scalar, separators: str) -> Iterator[Scalar]:
    rest = node.location
    for part in re.split(separators, node.text):
        if part := _BULLET.sub("", part.strip()):
            rest = rest.narrowed_to(part)
            yield Scalar(part, rest)


def pairs(node: Node, reading: Reading, bare_names: bool = True) -> Iterator[Pair]:
    """A mapping, a list of small mappings, or one `Name: value` to a line."""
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


def entries(form: type[AnyForm], node: Node, shorthand: str = "") -> Iterator[Node]:
    """The entries of a list, where `Name: {fields}` may stand for `{name: Name, fields}`.

    With `shorthand`, `Name: text` stands for a name and that one field.
    """
    for item in items(node):
        if isinstance(item, Scalar) and not item.text and not item.comment:
            continue
        if not isinstance(item, Record) or not _is_by_name(form, item, shorthand):
            yield item
            continue
        for key, value in item.pairs:
            rest = (Pair(Scalar(shorthand, key.location), value),)
            fields = value.pairs if isinstance(value, Record) else rest
            is_named = any(field_named(form, pair.key.text) == form.name_field for pair in fields)
            label = Pair(Scalar("id" if is_named else form.name_field, key.location), key)
            last_line = max(value.location.last_line, key.location.line)
            yield Record((label, *fields), replace(key.location, last_line=last_line))


def _is_by_name(form: type[AnyForm], record: Record, shorthand: str) -> bool:
    return bool(record.pairs) and all(
        field_named(form, key.text) is None
        and (isinstance(value, Record) or (shorthand and isinstance(value, Scalar)))
        for key, value in record.pairs
    )


def owned(form: type[AnyForm], node: Node, reading: Reading) -> tuple[Scalar | AnyForm, ...]:
    """Things that are each either named, or written in place."""
    if isinstance(node, Scalar):
        return names(node, reading)
    found = (
        fill(form, item, reading.problems) if isinstance(item, Record) else text(item, reading)
        for item in entries(form, node)
    )
    return tuple(thing for thing in found if thing)


def described(form: type[AnyForm], node: Node, reading: Reading) -> tuple[AnyForm, ...]:
    """Things that have a name and a text, and are always written in place."""
    if isinstance(node, Scalar):
        lines = ((key, value, key.location) for key, value in pairs(node, reading))
        node = Listing(
            tuple(
                Record((Pair(Scalar("name", at), key), Pair(Scalar("text", at), value)), at)
                for key, value, at in lines
            ),
            node.location,
        )
    found = (fill(form, item, reading.problems) for item in entries(form, node, "text"))
    return tuple(thing for thing in found if thing)
