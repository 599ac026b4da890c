"""The verdict of an audit, in a form that can be stored and shown."""

from http import HTTPStatus
from typing import Literal

from pydantic import BaseModel

from printgen.app.faults import Fault
from printgen.app.problems import ProblemsReport, problems_report
from printgen.app.routing import Refusal
from printgen.diagnostics import Diagnostic, Location, Severity

# An event's own layout may leave words out on purpose, and no secret gets out that way.
_OMISSIONS = {"missing-text", "missing-piece"}
_ASK_A_STORYTELLER = "A storyteller can open the event, look at the page, and choose to go on."
Finding = tuple[Severity, str, str, str]  # severity, code, message and hint


def as_problems(findings: list[Finding]) -> list[Diagnostic]:
    """Turn stored findings back into diagnostics, which have no place."""
    return [Diagnostic(*finding, Location("")) for finding in findings]


class VerdictView(ProblemsReport):
    result: Literal["passed", "omissions", "failed"]
    files: int
    pages: int
    is_sure: bool
    is_accepted: bool
    faults: list[Fault]  # none in an event that is open for printing alone


class Verdict(BaseModel):
    """What the audit found in a build, and how many files and pages it read."""

    files: int
    pages: int
    findings: list[Finding]
    is_sure: bool = False  # that nothing went unread or is out of date
    faults: list[Fault] = []  # the errors among the findings
    is_accepted: bool = False  # a storyteller has chosen to go on despite every one of them

    @property
    def errors(self) -> set[str]:
        """The codes of the errors that were found, unless they have been accepted."""
        found = () if self.is_accepted else self.findings
        return {code for severity, code, _, _ in found if severity == "error"}

    @property
    def forbids_printing(self) -> bool:
        """Whether there is any error worse than missing words or pieces."""
        return bool(self.errors - _OMISSIONS)

    def shown(self, spoiler_free: bool) -> VerdictView:
        """Return the verdict as the browser shows it."""
        findings = [(*one[:3], "") for one in self.findings] if self.is_accepted else self.findings
        return {
            "result": "failed"
            if self.forbids_printing
            else "omissions"
            if self.errors
            else "passed",
            "files": self.files,
            "pages": self.pages,
            "is_sure": self.is_sure,
            "is_accepted": self.is_accepted,
            "faults": [] if spoiler_free else self.faults,
            **problems_report(as_problems(findings), spoiler_free),
        }

    def refusal(self, message: str, spoiler_free: bool) -> Refusal:
        """Return the refusal to hand the files out, from which the browser offers to go on."""
        shown = self.shown(spoiler_free)
        return Refusal(
            message,
            _ASK_A_STORYTELLER if spoiler_free and self.forbids_printing else "",
            HTTPStatus.CONFLICT,
            problems=shown["problems"],
            result=shown["result"],
            faults=shown["faults"],
        )
