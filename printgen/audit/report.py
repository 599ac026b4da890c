"""The result of an audit. Its diagnostics quote secrets; its verdict and summary never do."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from printgen.audit.findings import Finding
from printgen.diagnostics import Problems, counted

# What a finding means, in words that tell nothing of the story. The gravest come first.
_MEANINGS = {
    "A secret is where the wrong people could read it": ("leak", "shared-sheet"),
    "A draft must not be sent": ("wrong-draft", "outdated-draft"),
    "Something in the site's folder should not be published": ("private-file",),
    "A number is wrong or missing": ("wrong-number", "missing-number"),
    "A QR code leads to the wrong place, or nowhere": ("wrong-qr-code",),
    "Words, pieces or files are missing": ("missing-text", "missing-piece", "missing-file"),
    "A file is damaged, or is not as it was built": (
        "wrong-piece",
        "blank-piece",
        "page-count",
        "unreadable-file",
        "missing-manifest",
    ),
    "The folder holds no build of this event": ("no-build", "other-event"),
    "The folder holds a file that is no part of the build": ("unexpected-file", "unchecked-file"),
    "The event has changed since some files were built": (
        "edited-since-build",
        "replaced-by-partial",
    ),
}
CODES = [code for codes in _MEANINGS.values() for code in codes]
# A picture may show a secret, and an old file may hold one that the event no longer has.
_LEAVE_DOUBT = {"unchecked-file", "edited-since-build", "replaced-by-partial"}
_SURE = "No file repeats the words of a field that its readers may not see."
_UNSURE = "Found no leak, but cannot rule one out."
_UNSEEN = "Not looked for: a secret that is reworded, in a picture, or typed where others may read."


@dataclass
class Report:
    """An audit's problems, and counts of what it looked at."""

    problems: Problems = field(default_factory=Problems)
    findings: list[Finding] = field(default_factory=list)  # each problem, with its page and words
    files: int = 0
    pages: int = 0
    passages: int = 0
    numbers: int = 0
    numbers_not_found: int = 0  # on the event's own layouts, which need not show them
    qr_codes: int = 0
    partial: bool = False  # the folder holds only part of the event

    def add(self, finding: Finding) -> None:
        self.findings.append(finding)
        self.problems.add(finding.diagnostic)

    def blocking(self, accepted: Collection[str] = ()) -> list[Finding]:
        """Return the errors, but for those whose keys a storyteller has accepted."""
        errors = (one for one in self.findings if one.diagnostic.severity == "error")
        return [one for one in errors if one.key not in accepted]

    @property
    def verdict(self) -> Literal["passed", "unsure", "failed"]:
        """The outcome: `failed` on any error, and otherwise `passed` or `unsure`.

        It is `unsure` when no fault was found, but a secret could be astray unseen.
        """
        if self.problems.has_errors:
            return "failed"
        return "unsure" if _LEAVE_DOUBT & {found.code for found in self.problems} else "passed"

    def summary(self) -> list[str]:
        """Sum up the audit in sentences that a player may read: they name and quote nobody."""
        counts = Counter(found.code for found in self.problems)
        totals = {text: sum(counts[code] for code in codes) for text, codes in _MEANINGS.items()}
        lines = [f"{text} ({counted(n, 'finding')})." for text, n in totals.items() if n]
        if self.verdict != "failed":
            lines += (self._found(), _SURE if self.verdict == "passed" else _UNSURE, _UNSEEN)
        if self.numbers_not_found:
            count = counted(self.numbers_not_found, "number")
            lines.append(f"{count} went unchecked, on layouts of the event's own.")
        return lines

    def _found(self) -> str:
        counts = {"passage": self.passages, "number": self.numbers, "QR code": self.qr_codes}
        *first, last = [counted(n, noun) for noun, n in counts.items() if n] or ["no passages"]
        listed = f"{', '.join(first)} and {last}" if first else last
        if self.verdict == "unsure":
            return f"Looked for {listed}."
        return f"Found {listed}, as the event gives them."
