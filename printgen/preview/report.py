"""Problems as the page shows them."""

from collections.abc import Iterable
from traceback import format_exception
from typing import Any

from printgen.diagnostics import Diagnostic, Location
from printgen.show import harmless

_MOST_SHOWN = 200
_AROUND = 60  # characters quoted on each side of a fault


def problems_report(problems: Iterable[Diagnostic]) -> dict[str, Any]:
    listed = sorted(problems, key=lambda problem: problem.severity != "error")
    errors = sum(problem.severity == "error" for problem in listed)
    shown = [_shown(problem) for problem in listed[:_MOST_SHOWN]]
    return {"errors": errors, "warnings": len(listed) - errors, "problems": shown}


def crash_report(error: Exception) -> dict[str, Any]:
    problem = {
        "severity": "error",
        "message": "printgen itself failed on this save",
        "hint": "undo the last change or save again; please report this, with the details",
        "details": "".join(format_exception(error)),
    }
    return {"errors": 1, "warnings": 0, "problems": [problem]}


def _shown(problem: Diagnostic) -> dict[str, Any]:
    return problem.as_json() | {"place": problem.location.shown, "quote": _quote(problem.location)}


def _quote(location: Location) -> list[str] | None:
    """The source line: before the fault, the fault, and after it."""
    if (source := location.source()) is None:
        return None
    line, index = source
    end = index + min(location.length, 2 * _AROUND)
    before = ("…" if index > _AROUND else "") + line[max(0, index - _AROUND) : index]
    after = line[end : end + _AROUND] + ("…" if end + _AROUND < len(line) else "")
    return [harmless(part) for part in (before.lstrip(), line[index:end], after)]
