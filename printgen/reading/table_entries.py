"""Reads the entries in a table or a workbook."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from printgen.diagnostics import Hint, Problems
from printgen.diagnostics.fixes import SetAside
from printgen.inputs import tables
from printgen.inputs.decoding import decode
from printgen.inputs.delimited import parse_delimited
from printgen.inputs.yaml_survey import report_too_many
from printgen.model.event import SECTIONS
from printgen.model.parsing.field_names import field_named
from printgen.reading.merged_rows import joined_at_merges
from printgen.reading.parsed_file import ParsedFile, ReadTable, most_entries
from printgen.reading.section_names import (
    best_section_for,
    is_field_of,
    section_meant,
    section_named,
)
from printgen.reading.unseen_cells import checked_for_unseen
from printgen.text.spelling import key_of, quoted

_FORM_HEADING = re.compile(
    r"time ?stamp|zeitstempel|horodateur|marca temporal|completion time"
    r"|submi(?:tted|ssion).*|.* .*\?",
    re.IGNORECASE,
)
_SIGNUP_HINT = Hint(
    "to cast from its answers, name it `signups` and give it to `printgen cast --signups`; "
    "if it says who plays whom, name it `cast` and head two columns `character` and `player`",
    "to cast from its answers, take it out of the event and drop it under Players",
)


def read_delimited(data: bytes, file: ParsedFile) -> None:
    """Add the entries of a table such as a CSV file to `file`. Its name gives their section."""
    stem = PurePosixPath(file.name).stem
    section = section_named(stem)
    heard = file.problems if section else Problems()
    if (text := decode(data, file.name, heard)) is not None:
        is_field = partial(is_field_of, section)
        if grid := parse_delimited(text, file.name, is_field, heard):
            _read_grid(grid, section, stem, file)


def read_workbook(data: bytes, file: ParsedFile) -> None:
    """Add the entries of each worksheet that is named after a section to `file`.

    If the workbook is named after a section and no worksheet is, the spare one whose headings fit
    best is read as that section.
    """
    from printgen.inputs.workbook import parse_workbook

    stem = PurePosixPath(file.name).stem
    own = section_named(stem)

    def admit(top: tables.Worksheet, rows: int) -> bool:
        """Return whether a worksheet is short enough to read, and report it if not."""
        section = section_named(top.sheet or "") or own or ""
        if file.ignored.covers(file.name, top.sheet):
            return True
        index, score = tables.find_header(top.rows, partial(is_field_of, section))
        if is_over := score > 0 and rows - index - 1 > most_entries(section):
            place = top.place(top.rows[index][0] + most_entries(section) + 1, 1)
            report_too_many(section, most_entries(section), place, file.problems)
        return not is_over

    grids = [g for g in parse_workbook(data, file.name, admit, file.problems) or () if g.rows]
    grids = [grid for grid in grids if not file.ignored.covers(file.name, grid.sheet)]
    sections = [section_named(grid.sheet or "") for grid in grids]
    spare = [index for index, section in enumerate(sections) if section is None]
    if own and own not in sections and spare:
        is_field = partial(is_field_of, own)
        sections[max(spare, key=lambda n: tables.find_header(grids[n].rows, is_field)[1])] = own
    for grid, section in zip(grids, sections, strict=True):
        _read_grid(grid, section, grid.sheet or "", file)


def _read_grid(grid: tables.Worksheet, section: str | None, title: str, file: ParsedFile) -> None:
    if section_named(section or title) == "signups":
        return  # a table of that name holds the answers themselves, for `printgen cast`
    if not grid.rows or (section == "cast" and _is_not_a_cast(grid, file)):
        return
    if not section:
        _report_unread(grid, title, file)
        return
    file.tables.append(ReadTable(section, grid.place(1, 1)))
    entry = SECTIONS[section].entry

    def is_ignored(heading: str) -> bool:
        return file.ignored.covers(file.name, grid.sheet, heading)

    def is_field(heading: str) -> bool:
        return is_field_of(section, heading) and not is_ignored(heading)

    tables.report_floating(grid, is_field, file.problems)
    plain = replace(grid, obscured={})  # those cells are judged below, by who would read them
    if SECTIONS[section].is_list:
        example = "`character` and `player`" if section == "cast" else f"`{entry.name_field}`"
        rows = tables.records(plain, is_field, file.problems, example)
        rows = checked_for_unseen(entry, rows, grid, file.problems)
        records = joined_at_merges(entry, rows, grid, file.problems)
    else:
        rows = tables.settings_record(plain, is_field, file.problems)
        records = checked_for_unseen(entry, rows, grid, file.problems)
    for number, record in enumerate(records):
        if file.ignored.items:
            record = replace(
                record, pairs=tuple(p for p in record.pairs if not is_ignored(p.key.text))
            )
        file.entries.append((section, record))
        if number > most_entries(section):
            break


def _is_not_a_cast(grid: tables.Worksheet, file: ParsedFile) -> bool:
    """Report a `cast` table that holds entries or sign-up answers, and return whether it does.

    It also reports a true cast whose `name` column may have been meant for the players.
    """
    number, headings = grid.rows[tables.find_header(grid.rows, partial(is_field_of, None))[0]]
    meant = best_section_for(headings)
    own = [h for h in headings if is_field_of(meant, h) and not is_field_of("cast", h)]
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
        file.problems.error("cast-renames", message, place, hint)
    return False


def _is_from_a_form(headings: Sequence[str]) -> bool:
    """Return whether the headings are a sign-up form's: a time of submission, or a question."""
    return any(_FORM_HEADING.fullmatch(heading[:200].strip()) for heading in headings[:500])


def _report_unread(grid: tables.Worksheet, title: str, file: ParsedFile) -> None:
    """Warn of a table that is named after no section, if it looks meant for the event."""
    path = PurePosixPath(grid.file)
    # A table in characters/, or a second worksheet of characters.xlsx.
    around = section_named(path.stem) or section_named(path.parent.name)
    is_like = around and tables.find_header(grid.rows, partial(is_field_of, around))[1] > 1
    near = section_meant(title) or (around if is_like else None)
    index, score = tables.find_header(grid.rows, partial(is_field_of, None))
    headings = grid.rows[index][1][:500]
    if {"character", "player"} <= {field_named(SECTIONS["cast"].entry, h) for h in headings}:
        near = near or "cast"
    is_answers = _is_from_a_form(headings) and re.search(
        "(?i)character|play|role|part", " ".join(headings)
    )
    if near or is_answers or score > 2:
        message = f"the table {quoted(title)} is not named after a section, so it is not read"
        rename = f"name it `{near}`" if near else "name it after its section"
        hint = Hint(
            rename,
            f"{rename}, or set it aside if it is your own",
            fix=None if grid.sheet else SetAside(file.name),
        )
        if is_answers and near in (None, "cast", "signups"):
            hint = replace(_SIGNUP_HINT, fix=hint.fix)
        hint = replace(
            hint, text=f"{hint.text}, or start its name with _ to say that it is your own"
        )
        file.problems.warn("unread-file", message, grid.place(1, 1), hint)
