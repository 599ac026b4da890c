"""What `printgen.build` gives back, or raises."""

from dataclasses import dataclass
from pathlib import Path

from printgen.diagnostics import Diagnostic


@dataclass(frozen=True)
class BuildResult:
    """A finished build: its folder, the files written there, and any warnings."""

    folder: Path
    files: tuple[Path, ...]
    warnings: tuple[Diagnostic, ...]


class BuildError(Exception):
    """Raised when a build writes nothing, because of the event's problems or a failed write."""

    def __init__(self, diagnostics: tuple[Diagnostic, ...]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(f"{d.file}:{d.line}: {d.message}" for d in self.diagnostics)
