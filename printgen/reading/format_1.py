"""Finds what meant one thing in format 1 and means another now. All that knows format 1 is here.

An event that does not say `format: 2` is read like any other, unless it has such a clash. Format 1
passed over the names that format 2 added, so that an organiser's own `locations.csv` or `email`
column stayed their own.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal

from printgen.diagnostics import Hint, Location, Problems
from printgen.diagnostics.fixes import ChooseFormat
from printgen.inputs import event_files
from printgen.inputs.documents import markdown
from printgen.inputs.event_files import SourceFile
from printgen.inputs.markdown_file import body_of, has_front_matter
from printgen.inputs.nodes import NOWHERE, Node, Record, Scalar
from printgen.model.event import SECTIONS
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.resolver import Resolver
from printgen.model.sections.groups import GROUP, everyone_directory
from printgen.reading.files import GatheredFiles
from printgen.reading.parsed_file import ParsedFile
from printgen.reading.section_names import folder_sections, section_named
from printgen.text.odd_characters import tidy
from printgen.text.spelling import quoted

CODE = "ambiguous-format"
_NEW_KINDS_OF_FILE = (event_files.WORD, event_files.ODS)
# The sections and fields that format 1 had. These lists never change.
_OLD_FIELDS = {
    "event": "title subtitle date venue canton introduction site format notes silence",
    "rules": "attribute_points spades_raise_bids max_danger_dice",
    "print": "paper duplex labels badges cards envelope_style envelope_size skip_labels "
    "offset back_offset ink_saver large_print",
    "characters": "name short_name pronouns player concept portrait items background goals "
    "secrets contacts large_print order office physicality influence thought hope "
    "gear traits marvels notes silence id",
    "heroes": "name short_name pronouns player concept portrait items background goals "
    "secrets contacts large_print attributes actions health harm exhaustion "
    "encumbered luck powers notes silence id",
    "gear": "name text power toughness attribute notes silence id",
    "traits": "name text power toughness attribute notes silence id",
    "marvels": "name text power toughness attribute notes silence id",
    "items": "name text image count notes silence id",
    "envelopes": "title code cost open_when label collaborate contents consequence items holder "
    "inside location only notes silence id",
    "ka": "name form appearance doorway weakness abilities image power toughness cards "
    "physicality influence thought hope gear traits marvels notes silence id",
    "orders": "name short_name aliases motto archetypes virtues description colour sigil "
    "briefing notes silence id",
    "handouts": "title text to notes silence id",
    "encounters": "name ka hunters location notes silence id",
    "moves": "tier text secret notes silence id",
    "clocks": "name segments filled text notes silence id",
    "cast": "character player name short_name pronouns large_print absent notes silence id",
}

_OLD_SECTIONS = frozenset(_OLD_FIELDS)


@dataclass(frozen=True)
class Clash:
    """One thing with two meanings. `name` is the column, key, folder or holder as it is typed."""

    kind: Literal["file", "folder", "worksheet", "column", "anchors", "prose", "holder"]
    location: Location
    said: str  # as a message names it
    name: str = ""


def find_clashes(path: Path, files: GatheredFiles, resolver: Resolver) -> list[Clash]:
    """Return the clashes of an event that is not known to be in format 2."""
    (details,) = resolver.typed["event"]
    is_named = not path.is_dir() and path.suffix.lower() in _NEW_KINDS_OF_FILE
    if details.values.get("format", 1) > 1 or "format" in details.failed or is_named:
        return []
    found = [clash for one in files.parsed.items() for clash in _in_file(*one)]
    return list({clash.said: clash for clash in (*found, *_holders(resolver))}.values())


def report_clashes(clashes: list[Clash], problems: Problems) -> None:
    """Report all the clashes as one error, which asks the author to choose a format."""
    message = (
        "this event is not marked as format 2, and these meant something else in format 1: "
        + "; ".join(clash.said for clash in clashes)
    )
    hint = Hint(
        "to have them read as the manual says, add `format: 2` under `event`\n"
        "to keep what they meant in format 1, run `printgen upgrade`",
        "Format 1 passed over such files and columns, and printed such headings for the player.",
        fix=ChooseFormat(),
    )
    problems.error(CODE, message, clashes[0].location, hint)


def prose_in_format_1(body: str, pictures: dict[str, bytes]) -> str:
    """Return what format 1 made of all that is below a Markdown file's front matter."""
    text = markdown.with_pictures_out(body, pictures)
    is_reworded = markdown.is_from_google(body)
    return tidy(markdown.without_export_marks(text) if is_reworded else text, NOWHERE, Problems())


def _in_file(file: SourceFile, parsed: ParsedFile) -> Iterator[Clash]:
    whole = Clash("file", Location(file.name), f"the file {file.name}")
    if file.suffix in _NEW_KINDS_OF_FILE:
        yield from [whole] if parsed.entries or parsed.tables else ()
    elif file.suffix in event_files.MARKDOWN:
        yield from _in_markdown(file, parsed, whole)
    elif parsed.tables:
        yield from _in_tables(file, parsed, whole)
    for section, key in parsed.anchored.items():
        if section not in _OLD_SECTIONS:
            yield Clash("anchors", key.location, f"`{key.text}` in {file.name}", key.text)


def _in_markdown(file: SourceFile, parsed: ParsedFile, whole: Clash) -> Iterator[Clash]:
    sections = folder_sections(file.name)
    if sections and _OLD_SECTIONS.isdisjoint(sections):
        yield from [whole] if parsed.entries or parsed.problems.has_errors else ()
    elif sections and sections[0] not in _OLD_SECTIONS:  # such as characters/npcs/porter.md
        folders = PurePosixPath(file.name).parents
        folder = next(str(one) for one in folders if section_named(one.name) == sections[0])
        yield Clash("folder", whole.location, f"the folder {folder}", folder)
    for section, node in parsed.entries if sections[:1] and sections[0] in _OLD_SECTIONS else ():
        assert isinstance(node, Record)
        entry, lines = SECTIONS[section].entry, node.location.lines
        if section != "orders" and not has_front_matter("\n".join(lines)):
            continue  # format 1 refused it, for want of a name
        body = body_of("\n".join(lines))
        top = len(lines) - body.count("\n")  # the line on which it starts
        below = [pair for pair in node.pairs if body and pair.key.location.line >= top]
        texts = [(k.text, v.text if isinstance(v, Scalar) else None) for k, v in below]
        if body and texts != [(entry.main_field, prose_in_format_1(body, {}))]:
            key = next((k for k, _ in below if k.text != entry.main_field), None)
            what = f"the heading {quoted(key.text)}" if key else "the links, notes or escapes"
            yield Clash("prose", key.location if key else whole.location, f"{what} in {file.name}")


def _in_tables(file: SourceFile, parsed: ParsedFile, whole: Clash) -> Iterator[Clash]:
    new = [table.location for table in parsed.tables if table.section not in _OLD_SECTIONS]
    if len(new) == len(parsed.tables) and section_named(file.path.stem) not in _OLD_SECTIONS:
        yield whole
        return
    for at in new:
        yield Clash("worksheet", at, f"the worksheet {quoted(at.sheet or '')} of {file.name}")
    for section, node in parsed.entries:
        for key in _new_columns(section, node) if section in _OLD_SECTIONS else ():
            sheet = f"{quoted(key.location.sheet)} in " if key.location.sheet else ""
            said = f"the column {quoted(key.text)} of {sheet}{file.name}"
            yield Clash("column", key.location, said, key.text)


def _new_columns(section: str, row: Node) -> Iterator[Scalar]:
    for key, _ in row.pairs if isinstance(row, Record) else ():
        name = field_named(SECTIONS[section].entry, key.text)
        if name and name not in _OLD_FIELDS[section].split():
            yield key


def _holders(resolver: Resolver) -> Iterator[Clash]:
    """Yield each holder that was a person in format 1, and could now be a group as well."""
    people, orders = resolver.directories(*GROUP.refers_to)
    groups = orders, resolver.once(everyone_directory)
    for typed in (*resolver.typed["envelopes"], *resolver.typed["notebooks"]):
        for name in typed.values.get("holder", ()):
            is_exact = people.has_id(name.text) and not any(g.has_id(name.text) for g in groups)
            if (
                people.matches(name.text)
                and any(g.matches(name.text) for g in groups)
                and not is_exact
            ):
                said = f"the holder {quoted(name.text)} at {name.location}"
                yield Clash("holder", name.location, said, name.text)
