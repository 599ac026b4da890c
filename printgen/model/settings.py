"""The `print` section, and the flags that override it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from printgen.diagnostics import Location, Problems
from printgen.model.event import PrintSettings
from printgen.model.form import field_names, fill
from printgen.model.forms import PrintForm
from printgen.sources.characters import one_line, tidy
from printgen.sources.nodes import Pair, Record, Scalar
from printgen.sources.spelling import quoted, suggest


def resolve_settings(form: PrintForm) -> PrintSettings:
    return PrintSettings(location=form.origin.location, places=form.origin.places, **_given(form))


def apply_flags(settings: PrintSettings, flags: Mapping[str, object]) -> PrintSettings:
    """`flags` are by field name, as typed or as Python values; None is a flag that was not given.

    Numbers in an offset are points. Raises `ValueError` for a value that `print` would refuse.
    """
    for name, value in flags.items():
        if name not in field_names(PrintForm):
            near = suggest(name, field_names(PrintForm))
            hint = f": did you mean `{near}`?" if near else ""
            raise ValueError(f"{quoted(name)} is not a print setting{hint}")
        if value is None:
            continue
        location = Location("--" + name.replace("_", "-"))
        problems = Problems()
        typed = Scalar(tidy(_as_typed(value), location, problems), location)
        if not typed:
            raise ValueError(f"{location.file} needs a value")
        form = fill(PrintForm, Record((Pair(Scalar(name, location), typed),), location), problems)
        for problem in problems:
            message = problem.message.removeprefix(f"`{name}` of this {PrintForm.noun}: ")
            raise ValueError(f"{location.file}: {message}; {problem.hint}")
        assert form is not None
        settings = replace(settings, places={**settings.places, name: location}, **_given(form))
    return settings


def _as_typed(value: object) -> str:
    if isinstance(value, tuple | list):
        return ";".join(f"{v:f}pt" if isinstance(v, int | float) else str(v) for v in value)
    return str(value)


def _given(form: PrintForm) -> dict[str, Any]:
    values = {name: getattr(form, name) for name in form.origin.places}
    return {
        name: (one_line(value.text) or None) if isinstance(value, Scalar) else value
        for name, value in values.items()
    }
