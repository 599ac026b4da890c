"""Writes the table of options in docs/reference/commands.md: `python -m tests.cli.manual`."""

import re
from collections import defaultdict
from pathlib import Path

from typer.main import get_command

from printgen.cli import app
from printgen.model.parsing.declarations import fields_of
from printgen.model.sections.print_settings import PrintSettings

PAGE = Path(__file__).parents[2] / "docs" / "reference" / "commands.md"
MARK = "<!-- This table is written by `python -m tests.cli.manual`. -->\n\n"


def options():
    """Each option, with the commands that take it. The print settings have a table elsewhere."""
    commands_of = defaultdict(list)
    for name, command in get_command(app).commands.items():
        for option in command.params:
            is_setting = option.name in fields_of(PrintSettings) and name != "calibrate"
            if option.param_type_name == "option" and not is_setting:
                typed = f"{', '.join(option.opts)} {option.metavar or ''}".strip()
                commands_of[typed.replace("|", r"\|"), option.help].append(f"`{name}`")
    return [(f"`{typed}`", ", ".join(of), about) for (typed, about), of in commands_of.items()]


def page():
    rows = [("Option", "Commands", "Meaning"), ("---",) * 3, *options()]
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    old = rf"(?<={re.escape(MARK)})(\|.*\n)*"
    return re.sub(old, lambda _: table, PAGE.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
