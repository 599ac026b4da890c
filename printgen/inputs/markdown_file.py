"""Parts a Markdown file into its front matter and the text below it."""

import re
from itertools import dropwhile

from printgen.diagnostics import Location, Problems
from printgen.inputs.nodes import Pair, Record, Scalar
from printgen.inputs.yaml_file import parse_yaml

_OPENING = re.compile(r"\s*-{3,}[^\S\n]*(\n|$)")
_CLOSING = re.compile(r"-{3,}\s*|\.\.\.\s*")
_FORM = "start the file with a line of ---, then fields such as `name: Abbie`, then --- again"


def has_front_matter(text: str) -> bool:
    return bool(_OPENING.match(text))


def front_matter_lines(text: str) -> tuple[int, int | None]:
    """Return the numbers, from 0, of the line after the opening `---` and the closing line.

    The second is None if the front matter is never closed.
    """
    lines = text.split("\n")
    top = next(n for n, line in enumerate(lines) if line.strip()) + 1
    return top, next((n for n in range(top, len(lines)) if _CLOSING.fullmatch(lines[n])), None)


def body_of(text: str) -> str:
    """Return all that is below the front matter, from its first line that is not blank."""
    lines = text.split("\n")
    end = front_matter_lines(text)[1] if has_front_matter(text) else -1
    below = () if end is None else lines[end + 1 :]
    return "\n".join(dropwhile(lambda line: not line.strip(), below))


def parse_entry(text: str, name: str, problems: Problems) -> tuple[Record, Scalar | None] | None:
    """Return the front matter's fields, and any text below it just as it was typed.

    Returns None, with an error, if the front matter cannot be read.
    """
    lines = tuple(text.split("\n"))
    location = Location(name, lines=lines, last_line=len(lines))
    pairs: tuple[Pair, ...] = ()
    if has_front_matter(text):
        top, end = front_matter_lines(text)
        if end is None:
            problems.error("front-matter", "the front matter is never closed", location, _FORM)
            return None
        # Blank lines stand for those above, so that places have the file's own line numbers.
        documents = parse_yaml("\n" * top + "\n".join(lines[top:end]), name, problems, lines)
        if documents is None:
            return None
        for node in documents.nodes:
            if not isinstance(node, Record):
                message = "the front matter is not a set of fields"
                problems.error("front-matter", message, node.location, _FORM)
                return None
            pairs += node.pairs
    if not (body := body_of(text)):
        return Record(pairs, location), None
    first = len(lines) - body.count("\n")
    place = Location(name, first, 1, len(lines[first - 1]), None, lines, len(lines))
    return Record(pairs, location), Scalar(body, place)
