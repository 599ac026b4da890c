"""Reports valid text that its author did not mean: words that are lost, or were not for print."""

import re
from collections.abc import Iterator
from dataclasses import replace

from printgen.diagnostics import Hint
from printgen.diagnostics.fixes import KeepAsText, MoveWords
from printgen.inputs.nodes import Scalar
from printgen.inputs.values import BadValueError, parse_flag
from printgen.inputs.yaml_help import quoting_hint
from printgen.model.parsing.declarations import Field, Readers, fields_of
from printgen.model.parsing.field_names import field_named, guards_of, nearest_field
from printgen.model.parsing.not_for_players import is_in_document, report_asides
from printgen.model.parsing.typed_entries import Reading
from printgen.text.spelling import CLOSE, key_of, quoted, suggest

_FIELD_NAME = re.compile(r" *+([A-Za-z_]+):(?!\S)")
_PROSE_KINDS = ("prose", "prose list", "contacts")
_OPEN = (Readers.PUBLIC, Readers.LABEL)
_SWITCH_IN_TEXT = re.compile(
    r"(?:^|(?<=[\s(\[]))(secret): *+(\w+)[.)\]]?$", re.IGNORECASE | re.MULTILINE
)

_LABELLED = re.compile(r"^[ *]*+([A-Za-z]{3,12})\**:\** ++([^\n\\]{1,60})\\?$", re.MULTILINE)

_FINISHED = re.compile(r"""[.!?…]["'”’)*_]*$""")
_UNFINISHED = re.compile(r"(?:^| )(?:the|an?|and|or|then|of|with|by|to|your|[Pp]ress|[Dd]ial)$")
_REMINDER = (
    r"(?:note to (?:my)?self|todo|tbd|fixme|(?:gm|st|storyteller|author)(?:'?s)? (?:note|only))\b"
)
_REMARK = re.compile(rf"#+ *(?:{_REMINDER}|(?:note|nb|see)\b)", re.IGNORECASE)


def check_text(node: Scalar, reading: Reading) -> None:
    """Report words lost to a YAML comment, and fields or private notes caught in a text."""
    field = fields_of(reading.typed.entry).get(reading.field)
    if node.comment:
        report_comment(node, node.comment, reading)
    elif node.remark and field and field.kind.texts and _continues_sentence(node, field):
        report_comment(node, node.remark, reading)
    if ":" in node.text and not (
        _report_secret_in_text(node, reading) or _report_guard_in_text(node, reading)
    ):
        _report_swallowed_field(node, reading)
    report_asides(node, reading)


def _continues_sentence(node: Scalar, field: Field) -> bool:
    """Return whether what follows a `#` reads as the rest of the sentence, and not as a comment."""
    words = node.remark.lstrip("#").split()
    if field.name == "notes" or _FINISHED.search(node.text) or _REMARK.match(node.remark):
        return False
    is_prose = field.kind.name in _PROSE_KINDS
    if _breaks_off(node.text, node.remark, is_prose):
        return True
    is_sentence = is_prose or sum(word.islower() for word in node.text.split()) > 1
    return (
        is_sentence
        and (len(words) != 1 or words[0][-1] in ".!?")
        and not "".join(words)[:1].isupper()
    )


def _breaks_off(text: str, comment: str, is_prose: bool) -> bool:
    """Return whether a text plainly stops short at a `#`, as in `the # of guests`."""
    is_keypad = is_prose and re.search(r"(?:[0-9] ?){3}$", text)
    return bool(_UNFINISHED.search(text) or is_keypad or re.match(r"#+ *of\b", comment))


def _is_surely_text(node: Scalar, comment: str, field: Field | None, is_on_its_line: bool) -> bool:
    """Return whether a comment is a part of its text, and not a remark that lacks its space."""
    if not field or not (field.kind.texts or field.name == "parts") or _REMARK.match(comment):
        return False
    if not is_on_its_line and not comment[1:2].isdigit():  # a heading is no sentence
        return not comment.lstrip("# ")[:1].islower() and not _FINISHED.search(comment)
    if re.match(r"#[0-9]|# [0-9]+$", comment) or (not node.text and " " not in comment):
        return True
    return _breaks_off(node.text, comment, field.kind.name in _PROSE_KINDS)


def report_comment(node: Scalar, comment: str, reading: Reading) -> None:
    """Report that YAML took words for a comment. It is an error if they were surely text."""
    location = node.location.narrowed_to(comment)
    hint = quoting_hint(f"{node.text} {comment}".strip())
    is_on_its_line = location is not node.location or not node.text
    if not is_on_its_line:
        hint = f"if it is a heading, write `{reading.field}: |`"
    if comment == node.remark:
        hint += "; or if it is a comment, put two spaces before the #"
    if not node.text:
        reading.typed.places.pop(reading.field, None)
    message = f"YAML takes {quoted(comment)} for a comment, so it is left out"
    fix = KeepAsText(node.text, f"{node.text} {comment}".strip()) if is_on_its_line else None
    field = fields_of(reading.typed.entry).get(reading.field)
    is_lost = _is_surely_text(node, comment, field, is_on_its_line)
    report = reading.problems.error if is_lost else reading.problems.warn
    in_app = "" if fix else "type it again in the text, if it belongs there"
    report("lost-comment", message, location, Hint(hint, in_app, fix=fix, may_silence=is_lost))


def _report_secret_in_text(node: Scalar, reading: Reading) -> bool:
    """Report `secret: true` inside a text, where it hides nothing. Return whether it was found."""
    if "secret" not in fields_of(reading.typed.entry) or "secret" in reading.typed.places:
        return False
    for match in _SWITCH_IN_TEXT.finditer(node.text):
        try:
            is_secret = parse_flag(match[2])
        except BadValueError:
            continue
        if is_secret:
            message = f"{quoted(match[0])} is part of `{reading.field}`, so it hides nothing"
            hint = "make it a field of its own, lined up with the others"
            if node.in_cell:
                hint = "take it out, and write `yes` in a column headed `secret`"
            elif node.location.headings:
                hint = "move it to the top of the document, on a line of its own"
            elif is_in_document(node):
                hint = "give it a line of its own between the lines of ---"
            reading.typed.failed.add("secret")
            in_app = None if node.in_cell or node.location.headings else ""
            advice = Hint(hint, in_app, fix=MoveWords(match[0], "secret", "true"))
            reading.problems.error(
                "field-in-text", message, node.location.narrowed_to(match[0]), advice
            )
            return True
    return False


def _report_guard_in_text(node: Scalar, reading: Reading) -> bool:
    """Report a line such as `when: after` inside a text, where it holds nothing back.

    Return whether there is one. A letter may have a line `When: Tuesday`, which is no field.
    """
    entry, fields = reading.typed.entry, fields_of(reading.typed.entry)
    guards = [name for name in guards_of(entry) if name not in reading.typed.places]
    is_prose = reading.field in fields and fields[reading.field].kind.name in _PROSE_KINDS
    for match in _LABELLED.finditer(node.text) if guards and is_prose else ():
        name = field_named(entry, match[1]) or nearest_field(entry, match[1])
        if name not in guards or not suggest(match[1], [name], CLOSE):
            continue
        kind, value = fields[name].kind, key_of(match[2])
        if kind.name == "flag":
            is_value = value in ("yes", "true")
        else:
            is_value = value in kind.choices if kind.choices else name == "cue" or "_" not in value
        if is_value or (match[1] == name and not kind.choices and kind.name != "flag"):
            message = f"{quoted(match[0])} is part of `{reading.field}`, so it holds nothing back"
            advice = f"make it the field `{name}`"
            if is_in_document(node):
                advice = f"write it as `{name}:` among the fields at the top"
            fix = MoveWords(match[0], name, match[2])
            place = node.location.narrowed_to(match[1])
            hint = Hint(advice, fix=fix, may_silence=True)
            reading.problems.error("field-in-text", message, place, hint)
            return True
    return False


def _report_swallowed_field(node: Scalar, reading: Reading) -> None:
    """Report a field that has become part of the text above it, as when indented too far.

    It is an error, unless it names a field such as `when`, with which a line of a letter may start.
    """
    entry, fields = reading.typed.entry, fields_of(reading.typed.entry)
    # A Word document's labels are looked at as it is parted among its fields.
    for number, line in () if node.location.headings else _later_lines(node):
        if not (match := _FIELD_NAME.match(line)) or f"{match[1]}:" not in node.text:
            continue
        typed, name = match[1], field_named(entry, match[1])
        if not name or name in reading.typed.places or typed.lower() == "note":
            continue
        is_public = _would_widen(fields[name], fields.get(reading.field))
        # In private prose, `Goals:` is most likely a heading, and harmless if it is not.
        is_last = line.startswith(" ") and node.text.endswith("\n" + line.strip())
        if not is_public and not (typed == name and (_is_private(fields[name]) or is_last)):
            continue
        message = f"`{typed}:` is indented into `{reading.field}`, so is printed as part of it"
        move = "line it up with the other fields"
        if is_in_document(node) and not line.startswith(" "):
            message = f"`{typed}:` is below the front matter, so is printed as prose"
            move = "move it up between the lines of ---"
        location = replace(node.location, line=number, column=match.start(1) + 1)
        report = reading.problems.warn if fields[name].holds_back else reading.problems.error
        hint = Hint(move, f"move those words to `{name}`", may_silence=True)
        report("field-in-text", message, location.narrowed_to(typed), hint)


def _is_private(field: Field) -> bool:
    """Return whether a field holds private prose, or makes something private."""
    return field.holds_back or (field.readers not in _OPEN and field.kind.name in _PROSE_KINDS)


def _would_widen(inner: Field, outer: Field | None) -> bool:
    """Return whether a field would have more readers as a part of another's prose."""
    if not outer or outer.kind.name not in _PROSE_KINDS or not _is_private(inner):
        return False
    is_notes = inner.readers is Readers.STORYTELLER and not inner.holds_back
    return outer.readers in _OPEN or (is_notes and outer.readers is not Readers.STORYTELLER)


def _later_lines(node: Scalar) -> Iterator[tuple[int, str]]:
    """Return the lines of the file that a value covers after its first, with their numbers."""
    at = node.location
    return enumerate(at.lines[at.line : at.last_line], at.line + 1)


def report_swallowed_item(node: Scalar, reading: Reading) -> None:
    """Report a list item that is indented so far that YAML joined it to the one above."""
    for number, line in _later_lines(node) if node.folded else ():
        if re.match(r" *- +[^\sa-z]", line):
            message = "this line is indented further than the item above, so it is joined to it"
            hint = f"line its hyphen up with the one on line {node.location.line}, or move that one"
            location = replace(node.location, line=number, column=line.index("-") + 1, length=1)
            advice = Hint(hint, "make it an item of its own", may_silence=True)
            reading.problems.error("joined-items", message, location, advice)
