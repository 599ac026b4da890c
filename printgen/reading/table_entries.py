"""The entries in a table or a workbook."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from printgen.diagnostics import Problems
from printgen.inputs import tables
from printgen.inputs.decoding import decode
from printgen.inputs.delimited import parse_delimited
from printgen.inputs.nodes import Record
from printgen.inputs.yaml_survey import report_too_many
from printgen.model.event import SECTIONS
from printgen.model.parsing.field_names import field_named
from printgen.reading.merged_rows import joined_at_merges
from printgen.reading.parsed_file import ParsedFile, most_entries
from printgen.reading.section_names import NEWEST
from printgen.text.spelling import key_of, quoted

_FORM_HEADING = re.compile(
    r"time ?stamp|zeitstempel|horodateur|marca temporal|completion time"
    r"|submi(?:tted|ssion).*|.* .*\?",
    re.IGNORECASE,
)
_SIGNUP_HINT = (
    "to cast from its answers, name it `signups` and give it to `printgen cast --signups`; "
    "if it says who plays whom, name it `cast` and head two columns `character` and `player`"
)


def read_delimited(data: bytes, file: ParsedFile) -> None:
    stem = PurePosixPath(file.name).stem
    section = file.names.section(stem)
    heard = file.problems if section else Problems()
    if (text := decode(data, file.name, heard)) is not None:
        is_field = partial(file.names.is_field, section)
        if grid := parse_delimited(text, file.name, is_field, heard):
            _read_grid(grid, section, stem, file)


def read_workbook(data: bytes, file: ParsedFile) -> None:
    from printgen.inputs.workbook import parse_workbook

    names, stem = file.names, PurePosixPath(file.name).stem
    own = names.section(stem)

    def admit(top: tables.Worksheet, rows: int) -> bool:
        section = names.section(top.sheet or "") or own or ""
        index, score = tables.find_header(top.rows, partial(names.is_field, section))
        if is_over := score > 0 and rows - index - 1 > most_entries(section):
            place = top.place(top.rows[index][0] + most_entries(section) + 1, 1)
            report_too_many(section, most_entries(section), place, file.problems)
        return not is_over

    grids = [g for g in parse_workbook(data, file.name, admit, file.problems) or () if g.rows]
    sections = [names.section(grid.sheet or "") for grid in grids]
    spare = [index for index, section in enumerate(sections) if section is None]
    if own and own not in sections and spare:
        is_field = partial(names.is_field, own)
        sections[max(spare, key=lambda n: tables.find_header(grids[n].rows, is_field)[1])] = own
    is_newer = not own and NEWEST.section(stem)
    for grid, section in zip(grids, sections, strict=True):
        _read_grid(grid, section, stem if is_newer else grid.sheet or "", file)


def _read_grid(grid: tables.Worksheet, section: str | None, title: str, file: ParsedFile) -> None:
    if NEWEST.section(section or title) == "signups":
        return  # a table of that name holds the answers themselves, for `printgen cast`
    if not grid.rows or (section == "cast" and _is_not_a_cast(grid, file)):
        return
    if not section:
        _report_unread(grid, title, file)
        return
    entry, is_field = SECTIONS[section].entry, partial(file.names.is_field, section)
    tables.report_floating(grid, is_field, file.problems)
    if SECTIONS[section].is_list:
        example = "`character` and `player`" if section == "cast" else f"`{entry.name_field}`"
        rows = tables.records(grid, is_field, file.problems, example)
        records = joined_at_merges(entry, rows, grid, file.problems)
    else:
        records = tables.settings_record(grid, is_field, file.problems)
    for number, record in enumerate(records):
        is_newest = file.names == NEWEST
        file.entries.append((section, record if is_newest else _as_before(record, section, file)))
        if number > most_entries(section):
            break


def _as_before(record: Record, section: str, file: ParsedFile) -> Record:
    """Without the columns that are fields only in a newer format."""
    pairs = []
    for pair in record.pairs:
        heading = pair.key.text
        if file.names.is_field(section, heading) or not NEWEST.is_field(section, heading):
            pairs.append(pair)
        else:
            what = f"the column {quoted(heading)} of {file.name}"
            file.passed_over.setdefault(what, pair.key.location)
    return replace(record, pairs=tuple(pairs))


def _is_not_a_cast(grid: tables.Worksheet, file: ParsedFile) -> bool:
    is_field = file.names.is_field
    number, headings = grid.rows[tables.find_header(grid.rows, partial(is_field, None))[0]]
    meant = file.names.best_for(headings)
    own = [h for h in headings if is_field(meant, h) and not is_field("cast", h)]
    if len(own) > 2 and "character" not in map(key_of, headings):
        message = f"`cast` says who plays whom, but this table has the columns of `{meant}`"
        file.problems.error("wrong-shape", message, grid.place(number, 1), f"name it `{meant}`")
        return True
    fields = {field_named(SECTIONS["cast"].entry, heading): heading for heading in headings[:500]}
    if "character" not in fields and _is_from_a_form(headings):
        message = "this table looks like the answers to a sign-up form, and not like a cast"
        place = grid.place(number, 1, headings[0])
        file.problems.error(
            "no-header" if fields.keys() == {None} else "missing-field",
            message,
            place,
            _SIGNUP_HINT,
        )
        return True
    if "character" in fields and "name" in fields and "player" not in fields:
        message = "this column renames the characters, and the table has no column `player`"
        hint = "if these are the players, head it `player`; if not, add an empty column `player`"
        place = grid.place(number, headings.index(fields["name"]) + 1, fields["name"])
        file.problems.warn("cast-renames", message, place, hint)
    return False


def _is_from_a_form(headings: Sequence[str]) -> bool:
    """A form adds the time of each answer, and heads its columns with its questions."""
    return any(_FORM_HEADING.fullmatch(heading[:200].strip()) for heading in headings[:500])


def _report_unread(grid: tables.Worksheet, title: str, file: ParsedFile) -> None:
    if NEWEST.section(title):
        sheet = f"the worksheet {quoted(grid.sheet)} of " if grid.sheet else ""
        file.passed_over[sheet + file.name] = grid.place(1, 1)
        return
    names, path = file.names, PurePosixPath(grid.file)
    # A table in characters/, or a second worksheet of characters.xlsx.
    around = names.section(path.stem) or names.section(path.parent.name)
    is_like = around and tables.find_header(grid.rows, partial(names.is_field, around))[1] > 1
    near = names.meant(title) or (around if is_like else None)
    index, score = tables.find_header(grid.rows, partial(names.is_field, None))
    headings = grid.rows[index][1][:500]
    if {"character", "player"} <= {field_named(SECTIONS["cast"].entry, h) for h in headings}:
        near = near or "cast"
    is_answers = _is_from_a_form(headings) and re.search(
        "(?i)character|play|role|part", " ".join(headings)
    )
    if near or is_answers or score > 2:
        message = f"the table {quoted(title)} is not named after a section, so it is not read"
        rename = f"name it `{near}`" if near else "name it after its section"
        rename = _SIGNUP_HINT if is_answers and near in (None, "cast", "signups") else rename
        hint = f"{rename}, or start its name with _ to say that it is your own"
        file.problems.warn("unread-file", message, grid.place(1, 1), hint)
