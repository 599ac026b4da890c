"""An event's files, of whatever kind, sorted into sections of entries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from printgen.diagnostics import Diagnostic, Location, Problems
from printgen.model import shapes
from printgen.model.form import field_named
from printgen.model.forms import LIST_SECTIONS, MAPPING_SECTIONS, SECTIONS
from printgen.sources import folder, limits, tables
from printgen.sources.delimited import parse_delimited
from printgen.sources.folder import SourceFile
from printgen.sources.markdown_file import has_front_matter, parse_entry
from printgen.sources.memo import Memo
from printgen.sources.nodes import Node, Pair, Record, is_blank
from printgen.sources.spelling import key_of, quoted, suggest
from printgen.sources.text import decode, read_bytes
from printgen.sources.yaml_file import parse_yaml, report_twice
from printgen.sources.yaml_survey import report_too_many

_OTHER_NAMES = {"wonders": "marvels", "kas": "ka"}
_SAVE_AS = {
    **dict.fromkeys((".xls", ".xlsb", ".ods", ".numbers", ".gsheet"), "an .xlsx workbook or CSV"),
    **dict.fromkeys(
        (".doc", ".docx", ".odt", ".rtf", ".pages", ".gdoc", ".txt", ".json"),
        "YAML, a CSV table, or Markdown files in a folder named after the section",
    ),
}
_LOSE_NO_ENTRY = {"yaml-syntax", "control-character", "broken-cell", "surplus-cell"}
_SECTION_LIST = f"the sections are {', '.join(SECTIONS)}"

Found = list[tuple[str, Node]]
_READ: Memo[tuple[bytes, Found, tuple[Diagnostic, ...]]] = Memo(10_000_000)


@dataclass
class Gathered:
    folder: Path
    sections: defaultdict[str, list[Node]] = field(default_factory=lambda: defaultdict(list))
    folders: dict[str, Path] = field(default_factory=dict)  # of each file, by its name
    # False when entries may be missing, so that a reference to one is no second error.
    is_complete: bool = True


def section_named(name: str) -> str | None:
    key = "" if name.startswith(("_", ".")) else key_of(name[:80])
    return key if key in SECTIONS else _OTHER_NAMES.get(key)


def gather(path: Path, skip: Sequence[Path], problems: Problems) -> Gathered | None:
    is_folder = path.is_dir()
    gathered = Gathered(path if is_folder else path.parent)
    name = path.name.encode("utf-8", "replace").decode("utf-8")
    files = folder.find_files(path, skip, problems) if is_folder else [SourceFile(path, name)]
    if files is None:
        return None
    readable = [file for file in files if file.suffix in folder.READABLE or not is_folder]
    if _has_too_many_entry_files(readable, problems):
        return None
    _report_other_formats(files, problems)
    gathered.is_complete = not problems.has_errors
    is_read = False
    for file in readable:
        if not is_folder and file.suffix in _SAVE_AS:
            continue
        found, diagnostics = _read(file)
        for diagnostic in diagnostics:
            problems.add(diagnostic)
        errors = {diagnostic.code for diagnostic in diagnostics if diagnostic.severity == "error"}
        gathered.is_complete &= not (errors - _LOSE_NO_ENTRY if found else errors)
        may_be_empty = file.suffix in folder.YAML or section_named(file.path.stem) is not None
        is_read |= bool(found) or (may_be_empty and not errors)
        gathered.folders[file.name] = file.path.parent
        for section, node in found:
            gathered.sections[section].append(node)
        if not _is_within_limits(gathered, problems):
            return None
    if not is_read and not problems.has_errors:
        message = f"there is no event in {name or 'this folder'}"
        hint = "an event is a YAML file, or a folder with one in it; `printgen init` starts one"
        if not is_folder and files[0].suffix not in folder.YAML:
            hint = "name the event's folder; a table alone must be named after its section"
        elif is_folder and folder.is_output(path, path):
            hint = "this folder holds a build; name the event, and give this folder with -o"
        problems.error("no-event", message, Location(name or "."), hint)
    return gathered if is_read else None


def _most_entries(name: str) -> int:
    section = section_named(name)
    if section is None:
        return limits.NODES
    return limits.PEOPLE if section in ("characters", "heroes") else limits.ENTRIES


def _is_within_limits(gathered: Gathered, problems: Problems) -> bool:
    for section, nodes in gathered.sections.items():
        if len(nodes) > (most := _most_entries(section)):
            report_too_many(section, most, nodes[most].location, problems)
            return False
    return True


def _has_too_many_entry_files(files: list[SourceFile], problems: Problems) -> bool:
    """Counting them takes far less time than reading them."""
    counts: Counter[str] = Counter()
    for file in files if len(files) > limits.PEOPLE else ():
        if file.suffix in folder.MARKDOWN and (section := _section_of_markdown(file.name)):
            counts[section] += 1
            if counts[section] > (most := _most_entries(section)):
                report_too_many(section, most, Location(file.name), problems)
                return True
    return False


def _read(file: SourceFile) -> tuple[Found, tuple[Diagnostic, ...]]:
    problems = Problems()
    data = read_bytes(file.path, file.name, problems)
    if data is None:
        return [], tuple(problems)
    known = _READ.get(file.name)
    if known is None or known[0] != data:
        found = list(_parse(file, data, problems))
        known = _READ.put(file.name, (data, found, tuple(problems)), len(data) + 500 * len(found))
    return known[1:]


def _parse(file: SourceFile, data: bytes, problems: Problems) -> Iterable[tuple[str, Node]]:
    if file.suffix in folder.WORKBOOKS:
        return _from_workbook(data, file.name, problems)
    stem = PurePosixPath(file.name).stem
    if file.suffix in folder.MARKDOWN:
        return _from_markdown(data, file.name, problems)
    if file.suffix in folder.DELIMITED:
        section = section_named(stem)
        heard = problems if section else Problems()
        text = decode(data, file.name, heard)
        is_field = partial(_is_field, section)
        grid = None if text is None else parse_delimited(text, file.name, is_field, heard)
        return _from_grid(grid, section, stem, problems) if grid else ()
    text = decode(data, file.name, problems)
    return () if text is None else _from_yaml(text, file.name, problems)


def _from_yaml(text: str, name: str, problems: Problems) -> Iterator[tuple[str, Node]]:
    documents = parse_yaml(text, name, problems, most_entries=_most_entries)
    for document in documents.nodes if documents else ():
        if not isinstance(document, Record):
            section = _section_of_list(document, PurePosixPath(name).stem)
            message = "a YAML file must start with the name of a section"
            hint = f"add a line such as `{section}:` above this; {_SECTION_LIST}"
            problems.error("wrong-shape", message, document.location, hint)
            continue
        seen: dict[str, Pair] = {}
        for pair in document.pairs:
            key, value = pair
            named = section_named(key.text)
            if named is None:
                holds_anchors = documents and _is_all_anchors(value, documents.anchor_lines)
                is_own = holds_anchors and not suggest(key.text, SECTIONS)
                if not is_own and not key.text.startswith(("_", ".", "x-", "$")):
                    _report_unknown_section(pair, problems)
            elif seen.setdefault(named, pair) is not pair:
                report_twice(seen[named].key, key, problems)
            elif named in LIST_SECTIONS:
                shorthand = "player" if named == "cast" else ""
                yield from ((named, e) for e in shapes.entries(SECTIONS[named], value, shorthand))
            else:
                yield from ((named, item) for item in shapes.items(value) if not is_blank(item))


def _section_of_list(node: Node, stem: str) -> str:
    first = next(iter(shapes.items(node)), None)
    keys = [pair.key.text for pair in first.pairs] if isinstance(first, Record) else []
    named = section_named(stem)
    return named if named and named in LIST_SECTIONS else _best_section(keys)


def _best_section(keys: Sequence[str]) -> str:
    return max(LIST_SECTIONS, key=lambda name: sum(_is_field(name, key) for key in keys[:100]))


def _is_all_anchors(node: Node, anchor_lines: frozenset[int]) -> bool:
    """Whether a section is there only for aliases to copy from, so that none of it is lost."""
    parts = [pair.value for pair in node.pairs] if isinstance(node, Record) else shapes.items(node)
    return node.location.line in anchor_lines or (
        bool(parts) and all(part.location.line in anchor_lines for part in parts)
    )


def _report_unknown_section(pair: Pair, problems: Problems) -> None:
    key = pair.key
    owner = next((name for name, form in SECTIONS.items() if field_named(form, key.text)), None)
    near = suggest(key.text, SECTIONS)
    hint = f"did you mean `{near}`?" if near else _SECTION_LIST
    if owner and not near:
        hint = f"it is a field: indent it under a section, such as `{owner}:`"
    problems.error("unknown-section", f"{quoted(key.text)} is not a section", key.location, hint)


def _is_field(section: str | None, heading: str) -> bool:
    forms = (SECTIONS[section],) if section else LIST_SECTIONS.values()
    return any(field_named(form, heading) for form in forms)


def _from_workbook(data: bytes, name: str, problems: Problems) -> Iterator[tuple[str, Node]]:
    from printgen.sources.workbook import parse_workbook

    own = section_named(PurePosixPath(name).stem)

    def admit(top: tables.Grid, rows: int) -> bool:
        section = section_named(top.sheet or "") or own or ""
        index, score = tables.find_header(top.rows, partial(_is_field, section))
        if is_over := score > 0 and rows - index - 1 > _most_entries(section):
            place = top.place(top.rows[index][0] + _most_entries(section) + 1, 1)
            report_too_many(section, _most_entries(section), place, problems)
        return not is_over

    grids = [grid for grid in parse_workbook(data, name, admit, problems) or () if grid.rows]
    sections = [section_named(grid.sheet or "") for grid in grids]
    spare = [index for index, section in enumerate(sections) if section is None]
    if own and own not in sections and spare:
        is_field = partial(_is_field, own)
        sections[max(spare, key=lambda n: tables.find_header(grids[n].rows, is_field)[1])] = own
    for grid, section in zip(grids, sections, strict=True):
        yield from _from_grid(grid, section, grid.sheet or "", problems)


def _from_grid(
    grid: tables.Grid, section: str | None, title: str, problems: Problems
) -> Iterator[tuple[str, Node]]:
    is_field = partial(_is_field, section)
    if section == "cast" and grid.rows:
        number, headings = grid.rows[tables.find_header(grid.rows, partial(_is_field, None))[0]]
        meant = _best_section(headings)
        own = [h for h in headings if _is_field(meant, h) and not is_field(h)]
        if len(own) > 2 and "character" not in map(key_of, headings):
            message = f"`cast` says who plays whom, but this table has the columns of `{meant}`"
            problems.error("wrong-shape", message, grid.place(number, 1), f"name it `{meant}`")
            return
    if section:
        read = tables.settings_record if section in MAPPING_SECTIONS else tables.records
        for number, record in enumerate(read(grid, is_field, problems)):
            yield section, record
            if number > _most_entries(section):
                break
    elif grid.rows:
        path = PurePosixPath(grid.file)
        # A table in characters/, or a second worksheet of characters.xlsx.
        around = section_named(path.stem) or section_named(path.parent.name)
        is_like = around and tables.find_header(grid.rows, partial(_is_field, around))[1] > 1
        near = _section_meant(title) or (around if is_like else None)
        if near or tables.find_header(grid.rows, is_field)[1] > 2:
            message = f"the table {quoted(title)} is not named after a section, so it is not read"
            rename = f"name it `{near}`" if near else "name it after its section"
            hint = f"{rename}, or start its name with _ to say that it is your own"
            problems.warn("unread-file", message, grid.place(1, 1), hint)


def _section_meant(name: str) -> str | None:
    within = (section_named(word) for word in key_of(name).split("_"))
    return next((s for s in within if s in LIST_SECTIONS), None) or suggest(name, LIST_SECTIONS)


def _section_of_markdown(name: str) -> str | None:
    *folders, file = name.split("/")
    named = () if key_of(file.rpartition(".")[0]) == "readme" else map(section_named, folders[::-1])
    return next((found for found in named if found in LIST_SECTIONS or found == "event"), None)


def _from_markdown(data: bytes, name: str, problems: Problems) -> Iterator[tuple[str, Node]]:
    path = PurePosixPath(name)
    if key_of(path.stem) == "readme":
        return
    section = _section_of_markdown(name)
    text = decode(data, name, problems if section else Problems())
    if not text or not text.strip():
        return
    if section:
        if record := parse_entry(text, name, SECTIONS[section].main_field, problems):
            yield section, record
        return
    own = section_named(path.stem)
    near = (own if own in LIST_SECTIONS or own == "event" else None) or _section_meant(
        path.parent.name
    )
    if near or has_front_matter(text):
        message = f"{name} is not in a folder named after a section, so it is not read"
        move = f"give each entry a file in a folder such as {near or 'characters'}/"
        hint = f"{move}, or start its name with _ to say that it is your own"
        problems.warn("unread-file", message, Location(name), hint)


def _report_other_formats(files: list[SourceFile], problems: Problems) -> None:
    converted = {f.path.with_suffix("") for f in files if f.suffix in folder.READABLE}
    for file in files:
        if file.suffix not in _SAVE_AS or file.path.with_suffix("") in converted:
            continue
        path = PurePosixPath(file.name)
        message = f"printgen cannot read {file.suffix} files, so {file.name} is not read"
        hint = f"save it as {_SAVE_AS[file.suffix]}; or start its name with _ to have it skipped"
        if PurePosixPath(path.stem).suffix.lower() in folder.READABLE:
            hint = f"take {file.suffix} off the end of its name"
        elif len(files) > 1 and section_named(path.stem) not in LIST_SECTIONS:
            # rules.docx and print.txt are most likely the organiser's own.
            is_entry = section_named(path.parent.name) in LIST_SECTIONS
            if section_named(path.stem) == "event" or (is_entry and key_of(path.stem) != "readme"):
                problems.warn("unread-file", message, Location(file.name), hint)
            continue
        problems.error("unreadable-format", message, Location(file.name), hint)
