"""Words problems for the browser, where a fix is a button and nobody types a command."""

import re
from collections.abc import Iterable
from hashlib import blake2s
from traceback import format_exception
from typing import NotRequired

from typing_extensions import TypedDict

from printgen.diagnostics import Diagnostic, Location, Severity, fixes
from printgen.diagnostics.hints import as_hint, for_app
from printgen.diagnostics.terminal_text import escape_for_terminal
from printgen.editing.forms import forms, label_of
from printgen.inputs.event_files import MARKDOWN, YAML

_MOST_SHOWN = 500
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


Quote = tuple[str, str, str]  # before some words, the words, and after them


class ProblemPlace(TypedDict):
    file: str
    line: int
    shown: str
    quote: Quote | None


class Problem(TypedDict):
    """A problem as the browser shows it.

    In an event that is open for printing alone, it has only the first three fields.
    """

    severity: Severity
    message: str
    hint: str
    code: NotRequired[str]
    id: NotRequired[str]  # by which its fix is asked for
    key: NotRequired[str]  # of its entry, or empty
    field: NotRequired[str]
    fix: NotRequired[str]  # the words on the button that mends it, or empty
    copy: NotRequired[str]  # the file whose review the fix opens
    may_silence: NotRequired[bool]
    place: NotRequired[ProblemPlace]
    details: NotRequired[str]


class ProblemsReport(TypedDict):
    errors: int
    warnings: int
    problems: list[Problem]


def problems_report(problems: Iterable[Diagnostic], spoiler_free: bool) -> ProblemsReport:
    """Count the problems and word them for the browser, errors first.

    With `spoiler_free`, whatever might give away a secret is replaced by general words.
    """
    listed = sorted(problems, key=lambda problem: problem.severity != "error")
    errors = sum(problem.severity == "error" for problem in listed)
    if spoiler_free:
        kinds = dict.fromkeys(map(_without_secrets, listed))
        shown = [Problem(severity=one, message=message, hint=hint) for one, message, hint in kinds]
    else:
        shown = [_shown(problem) for problem in listed[:_MOST_SHOWN]]
    return {"errors": errors, "warnings": len(listed) - errors, "problems": shown}


def id_of_problem(problem: Diagnostic) -> str:
    """Return a name for a problem that outlasts edits to other parts of its file."""
    said = problem.code, problem.message, problem.entry, problem.field, problem.fix
    return blake2s(ascii(said).encode(), digest_size=8).hexdigest()


def crash_problem(error: Exception) -> Diagnostic:
    """Return a problem that reports a crash of printgen itself.

    The traceback is carried in the `lines` of its location.
    """
    place = Location("", lines=tuple(format_exception(error)))
    hint = "undo the last change or save again; please report this, with the details"
    return Diagnostic("error", _CRASH, "printgen itself failed on this save", hint, place)


def _without_secrets(problem: Diagnostic) -> tuple[Severity, str, str]:
    """Return a problem's severity, with a message and hint that give away no secret."""
    if problem.code in _SPOIL_NOTHING:
        return problem.severity, problem.message, for_app(problem.advice)
    return problem.severity, *_SPOILER_FREE.get(problem.code, _FOR_A_STORYTELLER)


def _shown(problem: Diagnostic) -> Problem:
    """Word a problem in full for the browser, with its place and its button."""
    at = problem.location
    is_in_form = bool(problem.entry) and at.file.lower().endswith((*YAML, *MARKDOWN))
    shown = Problem(
        severity=problem.severity,
        message=_with_labels(problem.message, problem),
        hint=_with_labels(for_app(problem.advice), problem),
        code=problem.code,
        id=id_of_problem(problem),
        key=problem.entry,
        field=problem.field,
        fix=_button(problem, is_in_form),
        may_silence=(is_in_form and problem.severity == "warning")
        or (bool(problem.entry) and as_hint(problem.advice).may_silence),
    )
    if isinstance(problem.fix, fixes.CompareVersions):
        shown["copy"] = problem.fix.copy
    if problem.code == _CRASH:
        shown["details"] = "".join(at.lines)
    elif at.file and not at.file.startswith("--"):  # a flag is the command line's
        shown["place"] = {"file": at.file, "line": at.line, "shown": at.shown, "quote": _quote(at)}
    return shown


def _with_labels(text: str, problem: Diagnostic) -> str:
    """Put a form's labels in the place of the `marked` names of its fields."""
    form = forms().get(problem.entry.partition("/")[0])
    if not form or problem.field not in ("", *form.fields) or problem.location.cell is not None:
        return text
    return re.sub(
        r"`(\w+)`", lambda m: form.fields[m[1]].label if m[1] in form.fields else m[0], text
    )


def _button(problem: Diagnostic, is_in_form: bool) -> str:
    """Return the words on the button that mends a problem, or an empty string if none can."""
    match problem.fix:
        case fixes.SetAside(file):
            return f"Set {file} aside"
        case fixes.StartAfresh():
            return "This is a new event"
        case fixes.CompareVersions():
            return "Compare them"
        case fixes.SetField("system", "none"):
            return "This game is not Invictus"
        case _ if not is_in_form:
            return ""
        case fixes.SetField("id"):
            return "They are meant to be two"
        case fixes.SetField(field, value):
            return f"Set {label_of(field)} to {value}"
        case fixes.RenameField() | fixes.Respell():
            return f"Change it to {problem.suggestion}"
        case fixes.KeepAsText():
            return "Keep it as it was typed"
        case fixes.MoveWords(field="secret"):
            return "Make it secret"
        case fixes.MoveWords(field=field):
            return f"Move it to {label_of(field)}"
        case fixes.UseMention():
            return "Change it to the new name"
    return ""


def _quote(location: Location) -> Quote | None:
    """Return the source line in three parts: before the fault, the fault, and after it."""
    if (source := location.source()) is None:
        return None
    line, index = source
    end = index + min(location.length, 2 * _AROUND)
    before = ("…" if index > _AROUND else "") + line[max(0, index - _AROUND) : index]
    after = line[end : end + _AROUND] + ("…" if end + _AROUND < len(line) else "")
    return (
        escape_for_terminal(before),
        escape_for_terminal(line[index:end]),
        escape_for_terminal(after),
    )
