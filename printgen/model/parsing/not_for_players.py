"""Reports words that would reach a player, but were plainly not meant to.

Each is an error that the entry's `silence` can accept.
"""

import re
from collections.abc import Iterator

from printgen.diagnostics import Hint
from printgen.diagnostics.fixes import MoveWords
from printgen.inputs.event_files import MARKDOWN, WORD
from printgen.inputs.nodes import Pair, Scalar
from printgen.inputs.values import BadValueError, parse_flag
from printgen.model.parsing.declarations import Field, Readers, fields_of
from printgen.model.parsing.typed_entries import Reading
from printgen.prose.asides import Aside, find_asides
from printgen.text.spelling import quoted

_MOST_REPORTED = 20  # in one text
_STRUCK = re.compile(r"(?<!~)~~(?=[^\s~])[^~]++(?<=\S)~~(?!~)|<(?:del|s|strike)>[^<]++</")
_HASH_LINE = re.compile(r"^ *+(# [^\n]*+)|(?<=[.!?] )(# [^\W\d][^\n]*+)", re.MULTILINE)
_COMMENT_MARKS = re.compile(r"^(?:<!--|%%|/\*|[#/(\[{ ])+|(?:-->|%%|\*/)$")


def is_in_document(node: Scalar) -> bool:
    return node.location.file.lower().endswith((*MARKDOWN, WORD))


def report_asides(node: Scalar, reading: Reading) -> None:
    """Report storytellers' asides, comments and struck-out words in a text that players get."""
    fields = fields_of(reading.typed.entry)
    field = fields.get(reading.field)
    secret = reading.typed.pairs.get("secret")  # which may not be read yet
    if not field or "notes" not in fields or not reaches_players(field, secret):
        return
    if ("~" in node.text or "<" in node.text) and (struck := _STRUCK.search(node.text)):
        message = f"{quoted(struck[0])} is not crossed out on paper, but printed as typed"
        location = node.location.narrowed_to(struck[0].partition("\n")[0])
        reading.problems.error(
            "struck-text", message, location, Hint("delete it", may_silence=True)
        )
    is_briefing = "goals" in fields or field.name in ("parts", "briefing")
    asides = list(find_asides(node.text, is_briefing, is_name=field.kind.name == "line"))
    if "#" in node.text and not node.in_cell and not is_in_document(node):
        known = " ".join(aside.passage for aside in asides)
        asides += (one for one in _yaml_comments(node.text) if one.mark.strip("# ") not in known)
    for aside in asides[:_MOST_REPORTED]:
        _report(aside, node, reading, may_move=field.kind.name != "line")


def reaches_players(field: Field, secret: Pair | None) -> bool:
    """Return whether players get a field's words, given its entry's `secret` as it was typed."""
    if not field.kind.texts and field.name != "parts":
        return False
    if field.readers in (Readers.STORYTELLER, Readers.ORGANISER):
        return field.name == "aftermath"  # which players get when the game is over
    try:
        return not (secret and isinstance(secret.value, Scalar) and parse_flag(secret.value.text))
    except BadValueError:
        return True


def _report(aside: Aside, node: Scalar, reading: Reading, may_move: bool) -> None:
    code, moved, what = "storyteller-heading", aside.passage, "it and what follows it"
    message = f"{quoted(aside.mark)} looks meant for storytellers, but players would read it"
    if aside.kind == "comment":
        code, moved, what = "printed-comment", _COMMENT_MARKS.sub("", moved).strip(), "it"
        moved = moved.rstrip(")]}") if aside.passage[0] in "([{" else moved
        message = f"{quoted(aside.mark)} looks like a note to yourself, but players would read it"
    advice = f"move {what} to `notes`, which only storytellers read"
    if is_in_document(node):
        advice = f"put {what} under a heading `Notes`, which only storytellers read"
    fix = MoveWords(aside.passage, "notes", moved) if may_move else None
    in_app = advice if node.location.headings else f"move {what} to `notes`"
    place = node.location.narrowed_to(aside.mark.partition("\n")[0])
    reading.problems.error(code, message, place, Hint(advice, in_app, fix=fix, may_silence=True))


def _yaml_comments(text: str) -> Iterator[Aside]:
    """Yield what would be a comment anywhere else in YAML, and reads as one.

    A Markdown heading is not a sentence, and has something under it.
    """
    for match in _HASH_LINE.finditer(text):
        typed = match[1] or match[2]
        words = typed.split()[1:]
        if not match[2] and (not words or not words[0][0].isalpha() or words[0] == "of"):
            continue
        small = sum(word.islower() for word in words)
        is_comment = small > 2 and (words[0].islower() or words[-1].endswith("."))
        if match.end() == len(text) and match.start():
            is_comment = words[0].islower() or small > 1
        if match[2] or is_comment:
            yield Aside("comment", typed, typed)
