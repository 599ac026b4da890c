"""Reads the entries in a YAML file."""

from pathlib import PurePosixPath

from printgen.diagnostics import Problems, did_you_mean
from printgen.inputs.decoding import decode
from printgen.inputs.nodes import Node, Pair, Record, is_blank, report_twice
from printgen.inputs.yaml_file import parse_yaml
from printgen.model.event import SECTIONS
from printgen.model.parsing import shapes
from printgen.model.parsing.field_names import field_named
from printgen.reading.parsed_file import ParsedFile, most_entries
from printgen.reading.section_names import (
    LISTS,
    best_section_for,
    is_field_of,
    section_named,
)
from printgen.text.spelling import quoted, suggest

_SECTION_LIST = f"the sections are {', '.join(SECTIONS)}"


def read_yaml(data: bytes, file: ParsedFile) -> None:
    """Add the entries of each section in a YAML file to `file`, and report unknown sections."""
    problems = file.problems
    text = decode(data, file.name, problems)
    if text is None or not (
        documents := parse_yaml(text, file.name, problems, most_entries=most_entries)
    ):
        return
    for document in documents.nodes:
        if not isinstance(document, Record):
            section = _section_of_list(document, PurePosixPath(file.name).stem)
            message = "a YAML file must start with the name of a section"
            hint = f"add a line such as `{section}:` above this; {_SECTION_LIST}"
            problems.error("wrong-shape", message, document.location, hint)
            continue
        seen: dict[str, Pair] = {}
        for pair in document.pairs:
            key, value = pair
            named = section_named(key.text)
            is_anchored = _is_all_anchors(value, documents.anchor_lines)
            if named and is_anchored:
                file.anchored[named] = key
            if named is None:
                if not _is_own(pair, is_anchored):
                    _report_unknown_section(pair, problems)
            elif seen.setdefault(named, pair) is not pair:
                report_twice(seen[named].key, key, problems)
            elif SECTIONS[named].is_list:
                entries = shapes.entries(SECTIONS[named].entry, value, SECTIONS[named].shorthand)
                file.entries += ((named, entry) for entry in entries)
            else:
                file.entries += ((named, one) for one in shapes.items(value) if not is_blank(one))


def _section_of_list(node: Node, stem: str) -> str:
    first = next(iter(shapes.items(node)), None)
    keys = [pair.key.text for pair in first.pairs] if isinstance(first, Record) else []
    named = section_named(stem)
    return named if named and named in LISTS else best_section_for(keys)


def _is_all_anchors(node: Node, anchor_lines: frozenset[int]) -> bool:
    """Return whether a value, or each part of it, is there for aliases to copy from."""
    parts = [pair.value for pair in node.pairs] if isinstance(node, Record) else shapes.items(node)
    return node.location.line in anchor_lines or (
        bool(parts) and all(part.location.line in anchor_lines for part in parts)
    )


def _is_own(pair: Pair, is_anchored: bool) -> bool:
    """Return whether a key that is no section is the author's own, and not a misspelt section."""
    if pair.key.text.startswith(("_", ".", "x-", "$")):
        return True
    near = suggest(pair.key.text, SECTIONS)
    return is_anchored and not (near and _holds_entries_of(near, pair.value))


def _holds_entries_of(section: str, node: Node) -> bool:
    entry = SECTIONS[section].entry
    records = (one for one in shapes.entries(entry, node) if isinstance(one, Record))
    return any(
        field_named(entry, key.text) == entry.name_field for one in records for key, _ in one.pairs
    )


def _report_unknown_section(pair: Pair, problems: Problems) -> None:
    key = pair.key
    owner = next((name for name in SECTIONS if is_field_of(name, key.text)), None)
    near = suggest(key.text, SECTIONS)
    hint = did_you_mean(near, _SECTION_LIST)
    if owner and not near:
        hint = f"it is a field: indent it under a section, such as `{owner}:`"
    problems.error("unknown-section", f"{quoted(key.text)} is not a section", key.location, hint)
