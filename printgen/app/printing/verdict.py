"""What the audit made of some files."""

import os
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from printgen.app.problems import ProblemsReport, problems_report
from printgen.diagnostics import Diagnostic, Location, Severity
from printgen.diagnostics.hints import for_app
from printgen.printjob.job import Progress
from printgen.reading.loading import Loaded

# An event's own layout may leave words out on purpose, and no secret gets out that way.
_OMISSIONS = {"missing-text", "missing-piece"}
Finding = tuple[Severity, str, str, str]  # severity, code, message and hint


def as_problems(findings: list[Finding]) -> list[Diagnostic]:
    return [Diagnostic(*finding, Location("")) for finding in findings]


class VerdictView(ProblemsReport):
    result: Literal["passed", "omissions", "failed"]
    files: int
    pages: int
    is_sure: bool


class Verdict(BaseModel):
    files: int
    pages: int
    findings: list[Finding]
    is_sure: bool = False  # that no secret is astray

    @property
    def errors(self) -> set[str]:
        return {code for severity, code, _, _ in self.findings if severity == "error"}

    @property
    def forbids_printing(self) -> bool:
        return bool(self.errors - _OMISSIONS)

    def shown(self, spoiler_free: bool) -> VerdictView:
        return {
            "result": "failed"
            if self.forbids_printing
            else "omissions"
            if self.errors
            else "passed",
            "files": self.files,
            "pages": self.pages,
            "is_sure": self.is_sure,
            **problems_report(as_problems(self.findings), spoiler_free),
        }


def read_back(loaded: Loaded, folder: Path, progress: Progress) -> Verdict:
    from printgen.audit.builds import audit  # large, and not needed while writing

    report = audit(loaded, folder, progress)
    within = f"{folder}{os.sep}"
    findings = [
        (
            found.severity,
            found.code,
            found.message.replace(within, "the file "),
            for_app(found.advice),
        )
        for found in report.problems
    ]
    is_sure = report.verdict == "passed"
    return Verdict(files=report.files, pages=report.pages, findings=findings, is_sure=is_sure)
