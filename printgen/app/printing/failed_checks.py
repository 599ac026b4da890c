"""Keeps the pages on which an audit found a fault, and the faults that a storyteller accepted."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from printgen.app.faults import Fault
from printgen.app.printing.verdict import Verdict
from printgen.app.session import Session
from printgen.diagnostics.hints import for_app
from printgen.disk import write_atomically

if TYPE_CHECKING:  # the audit is large, and not needed while writing
    from printgen.audit.findings import Finding
    from printgen.audit.report import Report

_LOOK = "look at the page, and mend the event or its layout, or choose to go on"
_EARLIER_COPIES = 60  # enough for the last build's, while downloads fail after it


class FailedChecks:
    """Turns one event's audits into verdicts. What it keeps outlasts a restart."""

    def __init__(self, session: Session) -> None:
        self._folder, self._lock = session.own_folder / "failed-checks", Lock()
        self._list = self._folder / "accepted.txt"
        self._accepted: set[str] = set()
        with suppress(OSError):
            self._accepted = set(self._list.read_text("ascii", "replace").split())

    def judge(self, report: "Report", folder: Path) -> Verdict:
        """Return the verdict on the files in `folder`, and keep a copy of each PDF at fault."""
        from printgen.audit.findings import BUILD_AGAIN
        from printgen.audit.report import CODES

        def worded(message: str) -> str:
            return message.replace(f"{folder}{os.sep}", "the file ")

        def hint(found: "Finding") -> str:
            """Return the advice. These files are new, so they would come out the same again."""
            advice = for_app(found.diagnostic.advice)
            return advice.replace(for_app(BUILD_AGAIN), _LOOK) if found.page else advice

        errors = sorted(report.blocking(), key=lambda one: CODES.index(one.diagnostic.code))
        copies = self._keep(folder, {one.file for one in errors if one.page})
        verdict = Verdict(
            files=report.files,
            pages=report.pages,
            findings=[
                (one.severity, one.code, worded(one.message), hint(found))
                for found in report.findings
                for one in [found.diagnostic]
            ],
            is_sure=report.verdict == "passed",
            faults=[
                Fault(
                    key=one.key,
                    code=one.diagnostic.code,
                    message=worded(one.diagnostic.message),
                    file=one.file,
                    page=one.page or 0,
                    words=" ".join(one.words.split()),
                    pdf=copies.get(one.file, "") if one.page else "",
                )
                for one in errors
            ],
        )
        verdict.is_accepted = self.has_accepted(verdict)
        return verdict

    def accept(self, keys: Iterable[str]) -> None:
        """Let files leave with these faults, and with no others."""
        with self._lock:
            accepted = self._accepted | set(keys)
            write_atomically(self._list, "\n".join(sorted(accepted)).encode())
            self._accepted = accepted

    def accepted(self) -> frozenset[str]:
        return frozenset(self._accepted)

    def has_accepted(self, verdict: Verdict) -> bool:
        """Return whether the verdict has faults, and all of them have been accepted."""
        return bool(verdict.faults) and all(one["key"] in self._accepted for one in verdict.faults)

    def copy_of(self, digest: str) -> Path:
        return self._folder / f"{digest}.pdf"

    def _keep(self, folder: Path, paths: set[str]) -> dict[str, str]:
        """Copy those files, since a download's are deleted at once. Return their digests."""
        digests = {}
        with self._lock, suppress(OSError):  # the verdict stands without a picture
            earlier = sorted(self._folder.glob("*.pdf"), key=lambda file: -file.stat().st_mtime)
            for file in earlier[_EARLIER_COPIES:]:
                file.unlink()
            for path in (path for path in paths if path.lower().endswith(".pdf")):
                data = (folder / path).read_bytes()
                digest = hashlib.sha256(data).hexdigest()
                self._folder.mkdir(parents=True, exist_ok=True)
                self.copy_of(digest).write_bytes(data)
                digests[path] = digest
        return digests
