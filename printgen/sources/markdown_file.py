"""A Markdown file as one entry: its front matter, then its main prose."""

import re
from pathlib import PurePosixPath

from printgen.diagnostics import Location, Problems
from printgen.sources.characters import tidy
from printgen.sources.nodes import Pair, Record, Scalar
from printgen.sources.yaml_file import parse_yaml

_OPENING = re.compile(r"\s*-{3,}[^\S\n]*(\n|$)")
_CLOSING = re.compile(r"-{3,}\s*|\.\.\.\s*")
_FORM = "start the file with a line of ---, then fields such as `name: Abbie`, then --- again"


def has_front_matter(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse_entry(text: str, name: str, main_field: str, problems: Problems) -> Record | None:
    lines = tuple(text.split("\n"))
    location = Location(name, lines=lines, last_line=len(lines))
    pairs: tuple[Pair, ...] = ()
    start = 0
    if opening := _OPENING.match(text):
        top = opening[0].rstrip().count("\n") + 1
        end = next((n for n in range(top, len(lines)) if _CLOSING.fullmatch(lines[n])), None)
        if end is None:
            problems.error("front-matter", "the front matter is never closed", location, _FORM)
            return None
        documents = parse_yaml("\n" * top + "\n".join(lines[top:end]), name, problems, lines)
        if documents is None:
            return None
        for node in documents.nodes:
            if not isinstance(node, Record):
                message = "the front matter is not a set of fields"
                problems.error("front-matter", message, node.location, _FORM)
                return None
            pairs += node.pairs
        start = end + 1
    start = next((n for n in range(start, len(lines)) if lines[n].strip()), len(lines))
    if start < len(lines):
        place = Location(name, start + 1, 1, len(lines[start]), None, lines, len(lines))
        body = Scalar(tidy("\n".join(lines[start:]), place, problems), place)
        pairs += (Pair(Scalar(main_field, place), body),)
    stem = tidy(PurePosixPath(name).stem, location, Problems())
    return Record(pairs, location, stem)
