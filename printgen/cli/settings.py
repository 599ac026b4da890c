"""Gives a command a flag for each setting of the `print` section."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import Annotated, Any, TypeVar

import typer

from printgen.model.parsing.declarations import Field, fields_of
from printgen.model.sections.print_settings import PrintSettings

Command = TypeVar("Command", bound=Callable[..., None])
_METAVARS = {"whole": "NUMBER", "offset": "RIGHT,DOWN"}


def with_print_flags(*names: str) -> Callable[[Command], Command]:
    """Return a decorator that gives a command a flag for each named print setting, or for all.

    The command takes them as `**flags`, with None for any that is not given.
    """

    def decorate(command: Command) -> Command:
        fields, own = fields_of(PrintSettings), signature(command).parameters.values()
        parameters = [p for p in own if p.kind != Parameter.VAR_KEYWORD]
        parameters += (
            Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=_flag(fields[name]))
            for name in names or fields
        )
        # Typer finds a command's options in its signature and annotations.
        vars(command)["__signature__"] = signature(command).replace(parameters=parameters)
        command.__annotations__ = {p.name: p.annotation for p in parameters}
        return command

    return decorate


def _flag(field: Field) -> Any:
    """Return the annotation from which Typer makes a setting's flag."""
    about, flag = f"{field.about.replace('`', '')}.", field.name.replace("_", "-")
    if field.kind.name == "flag":
        return Annotated[bool | None, typer.Option(f"--{flag}/--no-{flag}", help=about)]
    choices = ("," if field.kind.name == "pages" else "|").join(field.kind.choices)
    metavar = choices or _METAVARS.get(field.kind.name) or field.kind.name.upper()
    return Annotated[str | None, typer.Option(metavar=metavar, help=about, show_default=False)]
