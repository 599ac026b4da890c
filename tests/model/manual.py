"""Writes the manual's tables of fields from their declarations: `python -m tests.model.manual`.

A table follows a comment that names its class, and perhaps a base class whose fields it leaves out.
"""

import re
from pathlib import Path

from printgen.model.event import SECTIONS
from printgen.model.parsing.declarations import Declared, Readers, fields_of
from printgen.rules.cards import Suit
from printgen.theme import stock_file, theme_file  # noqa: F401, as they declare fields too

DOCS = Path(__file__).parents[2] / "docs" / "reference"
PAGES = [DOCS / "format.md", DOCS / "themes.md"]
TABLE = re.compile(r"(<!-- fields of (\w+)(?: beyond (\w+))? -->\n)(?:\n(?:\|.*\n)+)?")
TAKES = {
    "files": "A list",
    "line": "Text",
    "name": "Text",
    "prose": "Prose",
    "whole": "A number",
    "lines": "A list",
    "codes": "A list",
    "prose list": "A list of prose",
    "picture": "A picture",
    "flag": "`true` or `false`",
    "cards": "Cards",
    "colour": "A colour",
    "reference": "A name",
    "references": "A list of names",
    "things": "A list: each named, or written in place",
    "contacts": "`Name: prose` for each",
    "ratings": "`Name: dice` for each",
    "stats": "`Name: text` for each",
    "stock": "A stock",
    "offset": "Two lengths",
}


def classes(base=Declared):
    found = {base.__name__: base}
    for subclass in base.__subclasses__():
        found |= classes(subclass) if subclass.__module__.startswith("printgen.") else {}
    return found


def takes(field):
    kind = field.kind
    if kind.choices:
        text = ", ".join(f"`{choice}`" for choice in kind.choices)
    elif kind.name == "entries":
        keys = filter(None, (kind.holds.name_field, kind.holds.main_field))
        text = f"A list, each with its {' and '.join(f'`{key}`' for key in keys)}"
    elif kind.limits:
        text = "{:,} to {:,}".format(*kind.limits)
    else:
        text = TAKES[kind.name]
    default = field.default.attribute if isinstance(field.default, Suit) else field.default
    is_worth_saying = default and isinstance(default, str | int | float) and not field.required
    return f"{text} (`{str(default).lower()}`)" if is_worth_saying else text


def table(entry, base, with_readers):
    rows = [["Field", "Readers", "Takes", "Meaning"], ["---"] * 4]
    for name, field in fields_of(entry).items():
        if name not in (fields_of(base) if base else ()):
            readers = entry.owner_noun if field.readers is Readers.OWNER else field.readers.value
            shown = f"**`{name}`**" if field.required else f"`{name}`"
            rows.append([shown, readers, takes(field), field.about])
    return "".join(f"| {' | '.join(r if with_readers else r[:1] + r[2:])} |\n" for r in rows)


def renewed(page):
    def written(match):
        entry, base = (classes().get(name) for name in match.groups()[1:])
        return f"{match[1]}\n{table(entry, base, page.stem == 'format')}"

    return TABLE.sub(written, page.read_text("utf-8"))


def undescribed():
    """The fields of the event's sections that no table of format.md has."""
    tables = [(classes()[m[2]], classes().get(m[3])) for m in TABLE.finditer(renewed(PAGES[0]))]
    return [
        (section.name, name)
        for section in SECTIONS.values()
        for name in fields_of(section.entry).keys() - {"notes", "silence"}
        if not any(
            issubclass(section.entry, entry)
            and name in fields_of(entry)
            and name not in (fields_of(base) if base else ())
            for entry, base in tables
        )
    ]


if __name__ == "__main__":
    for one in PAGES:
        one.write_text(renewed(one), "utf-8", newline="\n")
