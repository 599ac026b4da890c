"""Problems as the browser shows them."""

from collections.abc import Iterable
from traceback import format_exception
from typing import Any

from printgen.app.hints import without_commands
from printgen.diagnostic_text import harmless
from printgen.diagnostics import Diagnostic, Location

_MOST_SHOWN = 200
_AROUND = 60  # characters quoted on each side of a fault
_CRASH = "crash"

# Any message, place or quoted line may hold a secret, so these stand in for them.
_DOES_NOT_FIT = (
    "something does not fit on the chosen stock",
    "choose larger stock, or ask a storyteller to shorten it",
)
_SPOILER_FREE = {"text-overflow": _DOES_NOT_FIT, "stock-too-small": _DOES_NOT_FIT}
# These speak of stock, the printer or the output folder, and never of the story.
_SPOIL_NOTHING = {
    "card-overhangs",
    "combat-card-enlarged",
    "label-overhangs",
    "offset-too-large",
    "other-build",
    "output",
    "settings-changed",
    "skip-labels",
    "stock-too-large",
    "unknown-stock",
}
_FOR_A_STORYTELLER = (
    "the details are hidden, since they may give away a secret",
    "ask a storyteller to open the event and look",
)


def problems_report(problems: Iterable[Diagnostic], spoiler_free: bool) -> dict[str, Any]:
    listed = sorted(problems, key=lambda problem: problem.severity != "error")
    errors = sum(problem.severity == "error" for problem in listed)
    if spoiler_free:
        kinds = dict.fromkeys(map(_without_secrets, listed))
        shown = [dict(zip(("severity", "message", "hint"), kind, strict=True)) for kind in kinds]
    else:
        shown = [_shown(problem) for problem in listed[:_MOST_SHOWN]]
    return {"errors": errors, "warnings": len(listed) - errors, "problems": shown}


def crash_problem(error: Exception) -> Diagnostic:
    """The traceback travels as the lines of its place."""
    place = Location("", lines=tuple(format_exception(error)))
    hint = "undo the last change or save again; please report this, with the details"
    return Diagnostic("error", _CRASH, "printgen itself failed on this save", hint, place)


def _without_secrets(problem: Diagnostic) -> tuple[str, str, str]:
    if problem.code in _SPOIL_NOTHING:
        return problem.severity, problem.message, without_commands(problem.hint)
    return problem.severity, *_SPOILER_FREE.get(problem.code, _FOR_A_STORYTELLER)


def _shown(problem: Diagnostic) -> dict[str, Any]:
    place = problem.location
    if problem.code == _CRASH:
        return problem.as_json() | {"details": "".join(place.lines)}
    hint = without_commands(problem.hint)
    return problem.as_json() | {"hint": hint, "place": place.shown, "quote": _quote(place)}


def _quote(location: Location) -> list[str] | None:
    """The source line: before the fault, the fault, and after it."""
    if (source := location.source()) is None:
        return None
    line, index = source
    end = index + min(location.length, 2 * _AROUND)
    before = ("…" if index > _AROUND else "") + line[max(0, index - _AROUND) : index]
    after = line[end : end + _AROUND] + ("…" if end + _AROUND < len(line) else "")
    return [harmless(part) for part in (before, line[index:end], after)]
