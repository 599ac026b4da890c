"""Writes the tables of docs/reference/layouts.md: `python -m tests.templates.manual`."""

import re
import shutil
import tempfile
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints
from unittest.mock import patch

from typer.testing import CliRunner

import printgen
from printgen.app.printing.downloads import ticket_for
from printgen.bundle import EXAMPLES
from printgen.cli import app
from printgen.model.visible import VisibleFields
from printgen.options import Options
from printgen.pipeline import BuildSession
from printgen.prose.tree import Image, Prose
from printgen.templates.rendering import Templates, bundled_sources
from printgen.templates.sandbox_values import public_fields
from printgen.templates.vocabulary import GROUPS, TAGS

PAGE = Path(__file__).parents[2] / "docs" / "reference" / "layouts.md"
MARK = "<!-- The rest is written by `python -m tests.templates.manual`. -->\n"
PLAIN = {str: "text", int: "number", float: "number", bool: "yes/no", Prose: "prose"}
PLAIN |= {Image: "picture", VisibleFields: "fields"}
HOLDS = {"anything": "words, tags", "blocks": "tags", "nothing": "nothing"}


def print_everything(folder):
    """Both examples, a reprint, an old plan and a ticket, which between them use every template."""
    for name in ("parlor", "tabletop"):
        event, output = folder / name, folder / f"{name}-output"
        shutil.copytree(EXAMPLES / name, event, dirs_exist_ok=True)
        printgen.build(event, output, strict=True)
    assert CliRunner().invoke(app, ["mark-printed", str(event), "-o", str(output)]).exit_code == 0
    (event / "late.yaml").write_text("heroes: [{name: Late Comer}]", encoding="utf-8")
    printgen.build(event, output, changed=True)
    (folder / "parlor/layouts").mkdir(exist_ok=True)
    (folder / "parlor/layouts/start-here.xml").write_text('<page format="1">Print.</page>', "utf-8")
    printgen.check(folder / "parlor")
    session = BuildSession()
    ticket_for(session, session.plan(event, Options()))


def variables_given():
    """The types of each template's variables, as real builds pass them."""
    given, render = {}, Templates.render

    def recording(self, name, variables):
        for key, value in variables.items():
            given.setdefault(name, {}).setdefault(key, {})[type(value)] = None
        return render(self, name, variables)

    with patch.object(Templates, "render", recording), tempfile.TemporaryDirectory() as folder:
        print_everything(Path(folder))
    return given


def described(hint, views):
    """A type in a few words. Adds to `views` those that have fields."""
    origin, parts = get_origin(hint), [part for part in get_args(hint) if part is not ...]
    if origin in (Union, UnionType):
        known = " or ".join(described(part, views) for part in parts if part is not NoneType)
        return known + "?" * (NoneType in parts)
    if origin is Literal:
        return " or ".join(f'"{part}"' for part in parts)
    if origin:
        return f"[{', '.join(described(part, views) for part in parts)}]"
    if isinstance(hint, type) and issubclass(hint, Enum):
        return " or ".join(f'"{member.value}"' for member in hint)
    if hint in PLAIN or not public_fields(hint):
        return PLAIN.get(hint, "text")
    if hint not in views:
        views.append(hint)
    return name_of(hint)


def name_of(view):
    return view.__name__.strip("_").removesuffix("View")


def field_types(view):
    hints = get_type_hints(view)
    for name in public_fields(view):
        yield name, hints.get(name) or get_type_hints(getattr(view, name).fget)["return"]


def table(heading, rows):
    lines = [heading, ["---"] * len(heading), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def attribute_rows(owner, attributes):
    for n, (name, (takes, about)) in enumerate(attributes.items()):
        shown = takes if isinstance(takes, str) else ", ".join(f"`{word}`" for word in takes)
        yield "" if n else owner, f"`{name}`", shown, about


def reference():
    given, views, templates = variables_given(), [], []
    for file, source in bundled_sources().items():
        name, root = file.removesuffix(".xml"), re.search(r"<(page|card|footer)\b", source)
        assert bool(root) == (name in given), f"`print_everything` must use {file}"
        variables = [
            f"`{key}` {' or '.join(described(kind, views) for kind in kinds)}"
            for key, kinds in given.get(name, {}).items()
        ]
        own = [text for text in variables if not text.startswith(("`event`", "`large_print`"))]
        macros = ", ".join(f"`{m}`" for m in re.findall(r"\{%-? macro (\w+)", source))
        templates.append(
            (f"`{name}`", f"`<{root[1]}>`" if root else "macros", ", ".join(own) or macros)
        )
    fields = [  # `views` grows as it goes
        (name_of(view), ", ".join(f"`{k}` {described(t, views)}" for k, t in field_types(view)))
        for view in views
    ]
    tags = [
        (f"`<{name}>`", tag.about, HOLDS.get(tag.holds, f"`<{tag.holds}>`"), ", ".join(tag.groups))
        for name, tag in TAGS.items()
    ]
    owners = {**GROUPS, **{f"`<{name}>`": tag.own for name, tag in TAGS.items()}}
    attributes = [row for owner in owners.items() for row in attribute_rows(*owner)]
    return f"""
## Tags

{table(("Tag", "What it is", "Holds", "Shared attributes"), tags)}
## Attributes

Lengths are points, 72 to the inch. A default is in brackets, and an empty value gives it.

{table(("Of", "Attribute", "Takes", "What it does"), attributes)}
## Templates

Each also has `event` (Event) and `large_print` (yes/no).

{table(("Template", "Root", "Variables or macros"), templates)}
## Fields

`[Thing]` is a list of them, and `?` marks what may be absent. `fields` has the entry's own
[fields](format.md) by the names that an author types, such as `piece.fields.background`: its words,
pictures and numbers, and only those that the piece's readers may see.

{table(("Of", "Fields"), sorted(fields))}"""


def page():
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + reference()


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
