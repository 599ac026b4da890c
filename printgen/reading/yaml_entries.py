"""The entries in a YAML file."""

from pathlib import PurePosixPath

from printgen.diagnostics import Problems
from printgen.inputs.decoding import decode
from printgen.inputs.nodes import Node, Pair, Record, is_blank, report_twice
from printgen.inputs.yaml_file import parse_yaml
from printgen.model.event import SECTIONS
from printgen.model.parsing import shapes
from printgen.reading.parsed_file import ParsedFile, most_entries
from printgen.reading.section_names import FIRST, NEWEST
from printgen.text.spelling import quoted, suggest

_SECTION_LIST = f"the sections are {', '.join(SECTIONS)}"


def read_yaml(data: bytes, file: ParsedFile) -> None:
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
            named = NEWEST.section(key.text)
            is_own = not FIRST.section(key.text) and _is_own(pair, documents.anchor_lines)
            if named and is_own:
                file.only_anchors[named] = key.location
            if named is None:
                if not is_own:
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
    named = NEWEST.section(stem)
    return named if named and named in NEWEST.lists else NEWEST.best_for(keys)


def _is_own(pair: Pair, anchor_lines: frozenset[int]) -> bool:
    """Whether a key is marked as the author's, or is there only for aliases to copy from."""
    key, node = pair
    parts = [pair.value for pair in node.pairs] if isinstance(node, Record) else shapes.items(node)
    is_all_anchors = node.location.line in anchor_lines or (
        bool(parts) and all(part.location.line in anchor_lines for part in parts)
    )
    return key.text.startswith(("_", ".", "x-", "$")) or (
        is_all_anchors and not suggest(key.text, filter(FIRST.section, SECTIONS))
    )


def _report_unknown_section(pair: Pair, problems: Problems) -> None:
    key = pair.key
    owner = next((name for name in SECTIONS if NEWEST.is_field(name, key.text)), None)
    near = suggest(key.text, SECTIONS)
    hint = f"did you mean `{near}`?" if near else _SECTION_LIST
    if owner and not near:
        hint = f"it is a field: indent it under a section, such as `{owner}:`"
    problems.error("unknown-section", f"{quoted(key.text)} is not a section", key.location, hint)
